//! Everything that has a name and may have a key. Menus, buttons, the keyboard and the help all read it here.
//!
//! Each handler has an enum of its own and matches all of it, so a command does not compile until it is handled.

use eframe::egui::{Context, Event, Id, Key, KeyboardShortcut, ModifierNames, Modifiers, Popup, Response};

use crate::language::{Text, text};
use crate::window::locale::say;
use crate::window::navigation::{Page, Tab};
use crate::window::theme::Icon;

/// With Ctrl, or ⌘ on a Mac.
const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

/// With Shift too.
const fn shifted(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// With Shift alone.
const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// How a command shows, and its keys, of which the first is the one that is shown.
pub struct Description {
    pub icon: Icon,
    pub keys: &'static [KeyboardShortcut],
    pub name: Text,
    pub help: Text,
}

macro_rules! commands {
    ($($handler:ident($group:ident) {
        $($command:ident: $icon:ident, [$($with:ident($key:ident)),*], $name:expr, $help:expr;)+
    })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($handler($group)),+ }

        impl Command {
            pub const ALL: &[Self] = &[$($(Self::$handler($group::$command)),+),+];

            pub fn description(self) -> Description {
                match self {
                    $($(Self::$handler($group::$command) => Description {
                        icon: Icon::$icon,
                        keys: const { &[$($with(Key::$key)),*] },
                        name: $name,
                        help: $help,
                    }),+),+
                }
            }
        }

        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $group { $($command),+ }

            impl From<$group> for Command {
                fn from(command: $group) -> Self {
                    Self::$handler(command)
                }
            }
        )+
    };
}

commands! {
    App(AppCommand) {
        ShowBoard: Grid2X2, [command(Num1)], text!("tab-board"), text!("do-show-board-help");
        ShowSymmetry: FlipHorizontal2, [command(Num2)], text!("tab-symmetry"), text!("do-show-symmetry-help");
        ShowSearch: Network, [command(Num3)], text!("tab-search"), text!("do-show-search-help");
        ShowSheet: ClipboardList, [command(Num4)], text!("tab-sheet"), text!("do-show-sheet-help");
        NewGame: Plus, [command(N)], text!("do-new-game"), text!("do-new-game-help");
        Open: FolderOpen, [command(O)], text!("do-open"), text!("do-open-help");
        RecentGames: History, [command(R)], text!("do-recent-games"), text!("do-recent-games-help");
        Save: Save, [command(S)], text!("do-save"), text!("do-save-help");
        SaveAs: SaveAll, [shifted(S)], text!("do-save-as"), text!("do-save-as-help");
        ExportBoard: Image, [], text!("do-export-board"), text!("do-export-board-help");
        CopyPosition: Copy, [command(C)], text!("do-copy-position"), text!("do-copy-position-help");
        CopyGame: Copy, [], text!("do-copy-game"), text!("do-copy-game-help");
        Paste: ClipboardPaste, [command(V)], text!("do-paste"), text!("do-paste-help");
        Undo: Undo2, [command(Z)], text!("do-undo"), text!("do-undo-help");
        Redo: Redo2, [command(Y), shifted(Z)], text!("do-redo"), text!("do-redo-help");
        ZoomIn: ZoomIn, [command(Plus), command(Equals)], text!("do-zoom-in"), text!("do-zoom-in-help");
        ZoomOut: ZoomOut, [command(Minus)], text!("do-zoom-out"), text!("do-zoom-out-help");
        ZoomReset: Scan, [command(Num0)], text!("do-zoom-reset"), text!("do-zoom-reset-help");
        Present: Presentation, [plain(F9)], text!("do-present"), text!("do-present-help");
        Help: CircleQuestionMark, [plain(F1)], text!("do-help"), text!("do-help-help");
        Rules: BookOpen, [], text!("do-rules"), text!("do-rules-help");
        PrepareExam: ClipboardList, [], text!("do-prepare-exam"), text!("do-prepare-exam-help");
    }
    Board(BoardCommand) {
        BestMove: Sparkles, [plain(Space)], text!("do-best-move"), text!("do-best-move-help");
        PointLeft: ArrowLeft, [shift(ArrowLeft)], text!("do-point-left"), text!("do-point-help");
        PointRight: ArrowRight, [shift(ArrowRight)], text!("do-point-right"), Text::default();
        PointUp: ArrowUp, [shift(ArrowUp)], text!("do-point-up"), Text::default();
        PointDown: ArrowDown, [shift(ArrowDown)], text!("do-point-down"), Text::default();
        Confirm: CornerDownLeft, [plain(Enter)], text!("do-confirm"), text!("do-confirm-help");
        Leave: X, [plain(Escape)], text!("do-leave"), text!("do-leave-help");
        ShowLine: Footprints, [plain(W)], text!("do-show-line"), text!("do-show-line-help");
        ShowThreats: Radar, [plain(O)], text!("do-show-threats"), text!("do-show-threats-help");
        NextPuzzle: ArrowRight, [plain(P)], text!("do-next-puzzle"), text!("do-next-puzzle-help");
        TakeBack: RotateCcw, [], text!("do-take-back"), text!("do-take-back-help");
        ShowSolution: Eye, [plain(S)], text!("do-show-solution"), text!("do-show-solution-help");
        Retry: RotateCcw, [plain(R)], text!("do-retry"), text!("do-retry-help");
        NextMistake: CircleAlert, [plain(N)], text!("do-next-mistake"), text!("do-next-mistake-help");
        GoToStart: ChevronsLeft, [plain(Home)], text!("do-go-to-start"), text!("do-go-to-start-help");
        GoBack: ChevronLeft, [plain(ArrowLeft)], text!("do-go-back"), text!("do-go-back-help");
        GoForward: ChevronRight, [plain(ArrowRight)], text!("do-go-forward"), text!("do-go-forward-help");
        GoToEnd: ChevronsRight, [plain(End)], text!("do-go-to-end"), text!("do-go-to-end-help");
        PreviousVariation: ChevronUp, [plain(ArrowUp)],
            text!("do-previous-variation"), text!("do-previous-variation-help");
        NextVariation: ChevronDown, [plain(ArrowDown)], text!("do-next-variation"), text!("do-next-variation-help");
        PromoteLine: CornerLeftUp, [], text!("do-promote-line"), text!("do-promote-line-help");
        DeleteMove: Trash2, [], text!("do-delete-move"), text!("do-delete-move-help");
    }
    Steps(StepCommand) {
        Previous: ChevronLeft, [plain(ArrowLeft)], text!("do-previous-step"), text!("do-previous-step-help");
        Next: ChevronRight, [plain(ArrowRight)], text!("do-next-step"), text!("do-next-step-help");
    }
    Tree(TreeCommand) {
        SelectParent: ChevronUp, [plain(ArrowUp)], text!("do-select-parent"), text!("do-select-parent-help");
        SelectChild: ChevronDown, [plain(ArrowDown)], text!("do-select-child"), text!("do-select-child-help");
        SelectLeft: ChevronLeft, [plain(ArrowLeft)], text!("do-select-left"), text!("do-select-beside-help");
        SelectRight: ChevronRight, [plain(ArrowRight)], text!("do-select-right"), text!("do-select-beside-help");
        SelectRoot: ChevronsUp, [plain(Home)], text!("do-select-root"), text!("do-select-root-help");
        FoldNode: FoldVertical, [plain(Enter)], text!("do-fold-node"), text!("do-fold-node-help");
        PlayReplay: Play, [plain(Space)], text!("do-play-replay"), text!("do-play-replay-help");
        RestartReplay: SkipBack, [], text!("do-restart-replay"), text!("do-restart-replay-help");
        StepBack: StepBack, [plain(B)], text!("do-step-back"), text!("do-step-back-help");
        StepForward: StepForward, [plain(N)], text!("do-step-forward"), text!("do-step-forward-help");
        StepOver: RedoDot, [plain(O)], text!("do-step-over"), text!("do-step-over-help");
        NextCutOff: Scissors, [], text!("do-next-cut-off"), text!("do-next-cut-off-help");
        NextTableHit: Database, [], text!("do-next-table-hit"), text!("do-next-table-hit-help");
        LeaveReplay: SkipForward, [plain(End)], text!("do-leave-replay"), text!("do-leave-replay-help");
    }
    Sheet(SheetCommand) {
        MarkAnswers: CheckCheck, [command(Enter)], text!("do-mark-answers"), text!("do-mark-answers-help");
        LoadAnswers: FileInput, [], text!("do-load-answers"), text!("do-load-answers-help");
        EarlierAnswers: History, [], text!("do-earlier-answers"), text!("do-earlier-answers-help");
        AllQuestions: ArrowLeft, [plain(Escape)], text!("do-all-questions"), text!("do-all-questions-help");
    }
}

impl Command {
    /// Whether its keys work on `page`.
    pub fn works_on(self, page: Page) -> bool {
        match self {
            Self::App(_) => true,
            Self::Board(_) => page.tab() == Tab::Board,
            Self::Steps(_) => page == Page::NormalForm,
            Self::Tree(_) => page == Page::Tree,
            Self::Sheet(_) => page == Page::Sheet,
        }
    }
}

impl AppCommand {
    pub const fn showing(tab: Tab) -> Self {
        match tab {
            Tab::Board => Self::ShowBoard,
            Tab::Symmetry => Self::ShowSymmetry,
            Tab::Search => Self::ShowSearch,
            Tab::Sheet => Self::ShowSheet,
        }
    }
}

/// What the keyboard asks for.
pub enum Input {
    Command(Command),
    /// A hex digit, which names a piece or a cell.
    Digit(u8),
    Paste(String),
}

/// What has the keyboard focus, and so keeps some keys for itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Nothing,
    /// It uses the arrows, Space, Enter and Escape.
    Control,
    /// It uses every plain key and the clipboard.
    Field {
        has_own_undo: bool,
    },
}

impl Focus {
    fn of(context: &Context) -> Self {
        let focused = context.memory(|memory| memory.focused());
        if context.text_edit_focused() {
            Self::Field { has_own_undo: focused != context.data(|data| data.get_temp(shared_undo_id())) }
        } else if focused.is_some() || Popup::is_any_open(context) {
            Self::Control
        } else {
            Self::Nothing
        }
    }

    fn keeps(self, command: Command, shortcut: KeyboardShortcut) -> bool {
        let is_plain = !shortcut.modifiers.command && !matches!(shortcut.logical_key, Key::F1 | Key::F9);
        let is_letter = shortcut.logical_key.name().len() == 1;
        match (self, command) {
            (Self::Nothing, _) => false,
            (Self::Field { has_own_undo }, Command::App(AppCommand::Undo | AppCommand::Redo)) => has_own_undo,
            (Self::Field { .. }, Command::App(AppCommand::CopyPosition | AppCommand::Paste)) => true,
            (Self::Field { .. }, _) => is_plain,
            (Self::Control, _) => is_plain && !is_letter && !shortcut.modifiers.shift,
        }
    }
}

fn shared_undo_id() -> Id {
    Id::unique("the field that shares its undo")
}

/// Lets Undo and Redo be the tab's while `field` has the focus, since the tab records what is typed there.
pub fn share_undo(field: &Response) {
    if field.has_focus() {
        field.ctx.data_mut(|data| data.insert_temp(shared_undo_id(), field.id));
    }
}

/// Takes from this frame's events those that are for `page` and not for a control. A field does not get a paste that
/// is `too_much_for_a_field`.
pub fn take_input(context: &Context, page: Page, too_much_for_a_field: impl Fn(&str) -> bool) -> Vec<Input> {
    let focus = Focus::of(context);
    let is_typing = matches!(focus, Focus::Field { .. });
    let mut taken = Vec::new();
    let mut last_key = None;
    let mut interpret = |event: &Event| match event {
        &Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
            last_key = physical_key;
            let by_place = || physical_key.filter(|&key| digit_of(key).is_some());
            let (command, shortcut) = bound(page, modifiers, key).or_else(|| bound(page, modifiers, by_place()?))?;
            (!focus.keeps(command, shortcut)).then_some(Input::Command(command))
        }
        // The top row of a French keyboard types &, é, " and so on unless Shift is held.
        Event::Text(typed) if page.tab() == Tab::Board && !is_typing => {
            let by_place = last_key.take().and_then(digit_of);
            by_place.or_else(|| u8::from_str_radix(typed, 16).ok().filter(|&digit| digit < 16)).map(Input::Digit)
        }
        Event::Copy if !is_typing => Some(Input::Command(AppCommand::CopyPosition.into())),
        Event::Paste(text) if !is_typing || too_much_for_a_field(text) => Some(Input::Paste(text.clone())),
        _ => None,
    };
    for event in context.input_mut(|input| std::mem::take(&mut input.events)) {
        match interpret(&event) {
            Some(input) => taken.push(input),
            None => context.input_mut(|input| input.events.push(event)),
        }
    }
    taken
}

fn digit_of(key: Key) -> Option<u8> {
    key.name().parse().ok()
}

fn bound(page: Page, held: Modifiers, key: Key) -> Option<(Command, KeyboardShortcut)> {
    // Where a digit or a sign needs Shift depends on the layout.
    let may_need_shift = digit_of(key).is_some() || matches!(key, Key::Plus | Key::Minus | Key::Equals);
    let held = Modifiers { shift: held.shift && !may_need_shift, ..held };
    let in_scope = Command::ALL.iter().filter(|command| command.works_on(page));
    let mut bindings =
        in_scope.flat_map(|&command| command.description().keys.iter().map(move |&shortcut| (command, shortcut)));
    bindings.find(|(_, shortcut)| shortcut.logical_key == key && held.matches_exact(shortcut.modifiers))
}

/// The command's key, as this platform and this language name it: Ctrl+Maj+S, ⇧⌘S.
pub fn key_name(context: &Context, command: Command) -> Option<String> {
    let KeyboardShortcut { modifiers, logical_key } = command.description().keys.first()?;
    let is_mac = context.os().is_mac();
    let shift = say(text!("key-shift"));
    let names = if is_mac { ModifierNames::SYMBOLS } else { ModifierNames { shift: &shift, ..ModifierNames::NAMES } };
    let held = names.format(modifiers, is_mac);
    let key = say(cap(*logical_key));
    Some(if held.is_empty() { key } else { [held, key].join(names.concat) })
}

/// What is written on the key.
fn cap(key: Key) -> Text {
    match key {
        Key::Space => text!("key-space"),
        Key::Enter => text!("key-enter"),
        Key::Escape => text!("key-escape"),
        Key::Home => text!("key-home"),
        Key::End => text!("key-end"),
        Key::ArrowLeft => '←'.into(),
        Key::ArrowRight => '→'.into(),
        Key::ArrowUp => '↑'.into(),
        Key::ArrowDown => '↓'.into(),
        _ => key.symbol_or_name().into(),
    }
}

//! The commands, each with where it works, its icon, its keys, its name and its help.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};

use crate::language::{Text, text};
use crate::window::page::{Page, Tab};
use crate::window::theme::Icon;

/// Where a command's keys work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    On(Page),
}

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

macro_rules! commands {
    ($($scope:expr => { $($command:ident: $icon:ident, [$($with:ident($key:ident)),*], $name:expr, $help:expr;)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($($command),+),+ }

        impl Command {
            pub const ALL: &[Self] = &[$($(Self::$command),+),+];

            pub const fn scope(self) -> Scope {
                use Scope::{Everywhere, On};
                match self { $($(Self::$command)|+ => $scope),+ }
            }

            pub const fn icon(self) -> Icon {
                match self { $($(Self::$command => Icon::$icon),+),+ }
            }

            /// The first is the one that is shown.
            pub const fn keys(self) -> &'static [KeyboardShortcut] {
                match self { $($(Self::$command => const { &[$($with(Key::$key)),*] }),+),+ }
            }

            pub fn name(self) -> Text {
                match self { $($(Self::$command => $name),+),+ }
            }

            pub fn help(self) -> Text {
                match self { $($(Self::$command => $help),+),+ }
            }
        }
    };
}

commands! {
    Everywhere => {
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
        ToggleSettings: PanelLeft, [], text!("do-toggle-settings"), text!("do-toggle-settings-help");
        ToggleDetails: PanelRight, [], text!("do-toggle-details"), text!("do-toggle-details-help");
        Present: Presentation, [plain(F9)], text!("do-present"), text!("do-present-help");
        Help: CircleQuestionMark, [plain(F1)], text!("do-help"), text!("do-help-help");
    }
    On(Page::Board) => {
        BestMove: Sparkles, [plain(Space)], text!("do-best-move"), text!("do-best-move-help");
        PointLeft: ArrowLeft, [shift(ArrowLeft)], text!("do-point-left"), text!("do-point-help");
        PointRight: ArrowRight, [shift(ArrowRight)], text!("do-point-right"), Text::default();
        PointUp: ArrowUp, [shift(ArrowUp)], text!("do-point-up"), Text::default();
        PointDown: ArrowDown, [shift(ArrowDown)], text!("do-point-down"), Text::default();
        Confirm: CornerDownLeft, [plain(Enter)], text!("do-confirm"), text!("do-confirm-help");
        Leave: X, [plain(Escape)], text!("do-leave"), text!("do-leave-help");
        ShowLine: Footprints, [plain(W)], text!("do-show-line"), text!("do-show-line-help");
        OpenLines: Radar, [plain(O)], text!("do-open-lines"), text!("do-open-lines-help");
        NextHints: Eye, [plain(H)], text!("do-next-hints"), text!("do-next-hints-help");
        PlayEngine: Play, [plain(G)], text!("do-play-engine"), text!("do-play-engine-help");
        Puzzle: Puzzle, [plain(P)], text!("do-puzzle"), text!("do-puzzle-help");
        OtherPuzzleLength: Ruler, [plain(L)], text!("do-other-length"), text!("do-other-length-help");
        ShowSolution: Eye, [plain(S)], text!("do-show-solution"), text!("do-show-solution-help");
        Retry: RotateCcw, [plain(R)], text!("do-retry"), text!("do-retry-help");
        Review: SearchCheck, [plain(V)], text!("do-review"), text!("do-review-help");
        NextMistake: CircleAlert, [plain(N)], text!("do-next-mistake"), text!("do-next-mistake-help");
        Rematch: Repeat, [plain(M)], text!("do-rematch"), text!("do-rematch-help");
        Comment: MessageSquare, [plain(K)], text!("do-comment"), text!("do-comment-help");
        GoToStart: ChevronsLeft, [plain(Home)], text!("do-go-to-start"), text!("do-go-to-start-help");
        GoBack: ChevronLeft, [plain(ArrowLeft)], text!("do-go-back"), text!("do-go-back-help");
        GoForward: ChevronRight, [plain(ArrowRight)], text!("do-go-forward"), text!("do-go-forward-help");
        GoToEnd: ChevronsRight, [plain(End)], text!("do-go-to-end"), text!("do-go-to-end-help");
        PreviousVariation: ChevronUp, [plain(ArrowUp)],
            text!("do-previous-variation"), text!("do-previous-variation-help");
        NextVariation: ChevronDown, [plain(ArrowDown)], text!("do-next-variation"), text!("do-next-variation-help");
        PromoteLine: CornerLeftUp, [], text!("do-promote-line"), text!("do-promote-line-help");
        DeleteMove: Trash2, [], text!("do-delete-move"), text!("do-delete-move-help");
        EditPosition: Pencil, [], text!("do-edit-position"), text!("do-edit-position-help");
    }
    On(Page::NormalForm) => {
        PreviousStep: ChevronLeft, [plain(ArrowLeft)], text!("do-previous-step"), text!("do-previous-step-help");
        NextStep: ChevronRight, [plain(ArrowRight)], text!("do-next-step"), text!("do-next-step-help");
    }
    On(Page::Tree) => {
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
    On(Page::Written) => {
        MarkAnswers: CheckCheck, [command(Enter)], text!("do-mark-answers"), text!("do-mark-answers-help");
        LoadAnswers: FileInput, [], text!("do-load-answers"), text!("do-load-answers-help");
        EarlierAnswers: History, [], text!("do-earlier-answers"), text!("do-earlier-answers-help");
        AllQuestions: ArrowLeft, [plain(Escape)], text!("do-all-questions"), text!("do-all-questions-help");
    }
}

impl Command {
    pub const fn showing(tab: Tab) -> Self {
        match tab {
            Tab::Board => Self::ShowBoard,
            Tab::Symmetry => Self::ShowSymmetry,
            Tab::Search => Self::ShowSearch,
            Tab::Sheet => Self::ShowSheet,
        }
    }
}

//! The record of the game: its title, its moves a turn to a row, its comment, and the buttons that go through it.

use eframe::egui::{Align2, Button, Frame, Id, Rect, RichText, TextEdit, Ui, UiBuilder, Vec2, vec2};

use crate::analysis::Mistake;
use crate::game::{Entry, Game, Move, Position, Remark, StepId};
use crate::language::{Text, text};
use crate::window::command::{AppCommand, BoardCommand};
use crate::window::locale::say;
use crate::window::state::{Change, RemarkField};
use crate::window::theme::{Palette, font, size, space, stroke};
use crate::window::view::View;
use crate::window::widgets::{self, Described, PlayerNames};

/// Deeper variations are not set further in.
const MAX_RAILS: usize = 3;
/// For the number of the turn and the name of its player.
const LABEL_WIDTH: f32 = 96.0;

/// For the word before the picture of a gift.
const VERB_WIDTH: f32 = 56.0;

/// A placement and the gift after it, or just one of them where a line starts or ends between the two.
struct Turn {
    depth: usize,
    moves: Vec<(StepId, Move)>,
}

/// What the title, the comment and the buttons take.
const AROUND_MOVES: f32 = 5.0 * size::ROW;
const LEAST_MOVES_HEIGHT: f32 = 5.0 * size::ROW;

#[derive(Default)]
pub struct Record {
    /// What is being typed, with the spaces that a remark does not keep.
    draft: Option<(RemarkField, String)>,
    /// The place that the list last scrolled to, and the height that it had then.
    listed: Option<(StepId, f32)>,
}

impl Record {
    /// In `height`, if that leaves room for a few moves.
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, height: f32) {
        let game = view.lab.game();
        let is_own_game = view.lab.referee().exercise().is_none();
        ui.separator();
        if is_own_game {
            self.remark(ui, view, RemarkField::Title, game.title());
        }
        let height = (height - AROUND_MOVES).max(LEAST_MOVES_HEIGHT);
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| self.moves(ui, view));
        if is_own_game {
            self.remark(ui, view, RemarkField::Comment, game.comment(game.current()));
        }
        buttons(ui, view);
    }

    fn moves(&mut self, ui: &mut Ui, view: &View<'_>) {
        let game = view.lab.game();
        if game.is_empty() {
            widgets::scrolling(ui, "no moves", |ui| ui.weak(text!("no-move-yet")));
            return;
        }
        let rows = rows(game);
        ui.spacing_mut().item_spacing.y = stroke::THIN;
        ui.spacing_mut().interact_size.y = size::ROW - space::HAIR;
        ui.spacing_mut().button_padding = vec2(space::TIGHT, 0.0);
        let now = (game.current(), ui.available_height());
        let has_moved = self.listed.replace(now) != Some(now);
        let is_current = |row: &Turn| row.moves.iter().any(|&(step, _)| step == game.current());
        let reveal = has_moved.then(|| rows.iter().position(is_current).unwrap_or(0));
        widgets::long_list(ui, "moves", size::ROW, rows.len(), reveal, |ui, index| show_row(ui, view, &rows[index]));
    }

    fn remark(&mut self, ui: &mut Ui, view: &View<'_>, field: RemarkField, kept: &Remark) {
        let draft = self.draft.take_if(|(drafted, _)| *drafted == field).map(|(_, draft)| draft);
        let mut typed = draft.filter(|draft| Remark::new(draft) == *kept).unwrap_or_else(|| kept.to_string());
        let (name, hint, font) = match field {
            RemarkField::Title => (text!("remark-title"), text!("remark-untitled"), font::bold(font::MONO)),
            RemarkField::Comment => (text!("remark-comment"), text!("remark-on-move"), font::regular(font::MONO)),
        };
        let edit =
            TextEdit::singleline(&mut typed).id(Id::unique(field)).font(font).frame(Frame::NONE).hint_text(say(hint));
        let response = ui.add(edit.char_limit(Remark::MAX_CHARACTERS).desired_width(f32::INFINITY)).named(name);
        if response.changed() {
            view.ask(Change::TypeRemark(field, Remark::new(&typed)));
        }
        if response.has_focus() {
            self.draft = Some((field, typed));
        } else if !kept.is_empty() {
            response.on_hover_text(kept.as_str());
        }
    }
}

/// The place before the current one.
pub fn back(game: &Game) -> Option<StepId> {
    game.arrival(game.current()).map(|(before, _)| before)
}

pub fn forward(game: &Game) -> Option<StepId> {
    game.continuations(game.current()).first().copied()
}

/// Another move from the same position.
pub fn sibling(game: &Game, offset: isize) -> Option<StepId> {
    let siblings = game.continuations(back(game)?);
    let place = siblings.iter().position(|&step| step == game.current())?;
    siblings.get(place.checked_add_signed(offset)?).copied()
}

fn buttons(ui: &mut Ui, view: &View<'_>) {
    let game = view.lab.game();
    let referee = view.lab.referee();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::HAIR;
        view.icon_button(ui, BoardCommand::GoToStart, back(game).is_some());
        view.icon_button(ui, BoardCommand::GoBack, back(game).is_some());
        view.icon_button(ui, BoardCommand::GoForward, forward(game).is_some());
        view.icon_button(ui, BoardCommand::GoToEnd, forward(game).is_some());
        if referee.exercise().is_some() {
            return;
        }
        ui.add_space(space::GAP);
        view.icon_button(ui, AppCommand::Undo, view.lab.history().can_undo());
        view.icon_button(ui, AppCommand::Redo, view.lab.history().can_redo());
        if referee.is_free() {
            ui.add_space(space::GAP);
            widgets::menu(ui, text!("record-lines"), |ui| {
                view.menu_item(ui, BoardCommand::PromoteLine, game.is_in_variation());
                view.menu_item(ui, BoardCommand::DeleteMove, back(game).is_some());
            });
        }
    });
}

fn rows(game: &Game) -> Vec<Turn> {
    let mut rows = Vec::<Turn>::new();
    let mut depth = 0;
    let mut awaits_gift = false;
    for entry in game.outline() {
        match (entry, rows.last_mut()) {
            (Entry::Move(step, play), Some(row)) if awaits_gift => row.moves.push((step, play)),
            (Entry::Move(step, play), _) => rows.push(Turn { depth, moves: vec![(step, play)] }),
            (Entry::Open, _) => depth += 1,
            (Entry::Close, _) => depth -= 1,
        }
        awaits_gift = matches!(entry, Entry::Move(_, Move::Place(_)));
    }
    rows
}

/// A Ui of its own for one place in a row.
fn place(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect))
}

fn show_row(ui: &mut Ui, view: &View<'_>, row: &Turn) {
    let palette = Palette::of(ui);
    let game = view.lab.game();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), size::ROW));
    let (mut label, moves) = rect.split_left_right_at_x(rect.left() + LABEL_WIDTH);
    for _ in 0..row.depth.min(MAX_RAILS) {
        let rail = rect.y_range().expand(stroke::THIN / 2.0);
        ui.painter().vline(label.left() + stroke::THIN, rail, (stroke::MEDIUM, palette.faint));
        label.min.x += space::TIGHT;
    }
    let (placement, gift) = moves.shrink2(vec2(0.0, stroke::THIN)).split_left_right_at_fraction(0.39);
    for (index, &(step, play)) in row.moves.iter().enumerate() {
        let Some((before, _)) = game.arrival(step) else { continue };
        let from = game.position_at(before);
        if index == 0 {
            paint_label(ui, label, game.position_at(step), view.names().name(from.player()));
        }
        let rect = if let Move::Give(_) = play { gift } else { placement };
        ListedMove { before, step, from, play, mistake: view.lab.referee().mistake(step) }.show(ui, view, rect);
    }
}

/// A turn has the number of the piece that it places.
fn paint_label(ui: &Ui, rect: Rect, after: Position, player: Text) {
    let palette = Palette::of(ui);
    let number = (Align2::RIGHT_CENTER, rect.left_center() + vec2(size::ICON - space::HAIR, 0.0));
    if let count @ 1.. = after.board().count().get() {
        widgets::paint_text(ui.painter(), number, count, font::regular(font::TINY), palette.faint);
    }
    let name = (Align2::LEFT_CENTER, rect.left_center() + vec2(size::ICON + space::TIGHT, 0.0));
    widgets::paint_text(ui.painter(), name, player, font::regular(font::SMALL), palette.text);
}

struct ListedMove {
    before: StepId,
    step: StepId,
    from: Position,
    play: Move,
    mistake: Option<Mistake>,
}

impl ListedMove {
    fn show(&self, ui: &mut Ui, view: &View<'_>, rect: Rect) {
        let palette = Palette::of(ui);
        let game = view.lab.game();
        let (rect, mark) = rect.split_left_right_at_x(rect.right() - size::ICON - space::HAIR);
        let colour = if self.mistake.is_some() { palette.bad } else { palette.text };
        let names = view.names();
        let has_verb = rect.width() >= VERB_WIDTH + rect.height() + space::PAD;
        let label = match self.play {
            Move::Place(cell) => cell.into(),
            Move::Give(_) if has_verb => names.gives(self.from.player()),
            Move::Give(_) => Text::default(),
        };
        let label = RichText::from(label).size(font::MONO).color(colour);
        let button = Button::selectable(self.step == game.current(), label).right_text("").gap(0.0);
        let button = place(ui, rect).add(button.truncate().min_size(rect.size())).named(self.name(names));
        if button.clicked() {
            view.ask(Change::GoTo(self.step));
        }
        if let Move::Give(piece) = self.play {
            let side = rect.height();
            let indent = if has_verb { VERB_WIDTH } else { space::TIGHT };
            let picture = Rect::from_min_size(rect.min + vec2(indent, 0.0), Vec2::splat(side));
            widgets::piece_icon(&mut place(ui, picture), piece, side);
            let beside = (Align2::LEFT_CENTER, picture.right_center() + vec2(space::HAIR, 0.0));
            widgets::paint_text(ui.painter(), beside, piece, font::regular(font::MONO), colour);
        }
        let comment = game.comment(self.step);
        if !comment.is_empty() {
            let corner = rect.right_top() + vec2(-space::TIGHT, space::TIGHT);
            ui.painter().circle_filled(corner, space::HAIR + stroke::THIN, palette.accent);
            button.on_hover_text(comment.as_str());
        }
        if let Some(mistake) = self.mistake {
            self.better_move(&mut place(ui, mark), view, mistake);
        }
    }

    fn better_move(&self, ui: &mut Ui, view: &View<'_>, Mistake { best, .. }: Mistake) {
        let outcome = view.names().outcome(best.outcome, self.from.player());
        let name = text!("move-better", better = best.play.name(), outcome = outcome);
        let mark = Button::new(widgets::strong('?').color(Palette::of(ui).bad)).frame_when_inactive(false);
        if ui.add(mark.min_size(ui.max_rect().size())).described(name).clicked() {
            view.ask(Change::GoTo(self.before));
            view.ask(Change::Play(vec![best.play]));
        }
    }

    fn name(&self, names: PlayerNames) -> Text {
        let number = self.from.board().count().get() + 1;
        let player = names.name(self.from.player());
        match self.mistake {
            None => text!("move-name", number = number, player = player, play = self.play.name()),
            Some(_) => text!("move-name-mistake", number = number, player = player, play = self.play.name()),
        }
    }
}

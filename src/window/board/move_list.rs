//! The moves of the game, with its variations and mistakes. A row takes the width that it is given, and no more.

use eframe::egui::{Align2, Button, Rect, RichText, Ui, UiBuilder, vec2};

use super::oracle::Oracle;
use crate::analysis::RatedMove;
use crate::game::{Entry, Game, Move, Position, StepId};
use crate::language::{Text, text};
use crate::window::state::Change;
use crate::window::theme::{Icon, Palette, font, size, space, stroke};
use crate::window::view::View;
use crate::window::widgets::{self, Described};

/// Deeper variations are not set further in.
const MAX_RAILS: usize = 3;

/// The gift and the placement of one piece, or just one of them where a variation starts or ends between the two.
struct Row {
    depth: usize,
    moves: Vec<(StepId, Move)>,
}

/// `listed` is the place that the list last scrolled to, and the height that it had then.
pub fn show(ui: &mut Ui, view: &View<'_>, oracle: &Oracle, listed: &mut Option<(StepId, f32)>) {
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
    let has_moved = listed.replace(now) != Some(now);
    let is_current = |row: &Row| row.moves.iter().any(|&(step, _)| step == game.current());
    let reveal = has_moved.then(|| rows.iter().position(is_current).unwrap_or(0));
    widgets::long_list(ui, "moves", size::ROW, rows.len(), reveal, |ui, index| {
        show_row(ui, view, oracle, &rows[index])
    });
}

fn rows(game: &Game) -> Vec<Row> {
    let mut rows = Vec::<Row>::new();
    let mut depth = 0;
    let mut awaits_placement = false;
    for entry in game.outline() {
        match (entry, rows.last_mut()) {
            (Entry::Move(step, play), Some(row)) if awaits_placement => row.moves.push((step, play)),
            (Entry::Move(step, play), _) => rows.push(Row { depth, moves: vec![(step, play)] }),
            (Entry::Open, _) => depth += 1,
            (Entry::Close, _) => depth -= 1,
        }
        awaits_placement = matches!(entry, Entry::Move(_, Move::Give(_)));
    }
    rows
}

/// A Ui of its own for one place in a row.
fn place(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect))
}

fn show_row(ui: &mut Ui, view: &View<'_>, oracle: &Oracle, row: &Row) {
    let palette = Palette::of(ui);
    let game = view.lab.game();
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), size::ROW));
    for _ in 0..row.depth.min(MAX_RAILS) {
        let rail = rect.y_range().expand(stroke::THIN / 2.0);
        ui.painter().vline(rect.left() + stroke::THIN, rail, (stroke::MEDIUM, palette.faint));
        rect.min.x += space::TIGHT;
    }
    let (label, moves) = rect.split_left_right_at_x(rect.left() + size::ICON + size::ROW + space::HAIR);
    let (gift, placement) = moves.shrink2(vec2(0.0, stroke::THIN)).split_left_right_at_fraction(0.48);
    for (index, &(step, play)) in row.moves.iter().enumerate() {
        let Some((before, _)) = game.arrival(step) else { continue };
        let from = game.position_at(before);
        if let (0, Some(piece)) = (index, from.hand().or(game.position_at(step).hand())) {
            let number = (Align2::RIGHT_CENTER, label.left_center() + vec2(size::ICON - space::HAIR, 0.0));
            widgets::paint_text(ui.painter(), number, piece_number(from), font::regular(font::TINY), palette.faint);
            let icon = label.with_min_x(label.left() + size::ICON).shrink(stroke::THIN);
            widgets::piece_icon(&mut place(ui, icon), piece, icon.height());
        }
        let better = oracle.of(from).and_then(|analysis| analysis.better_than(play));
        let rect = if let Move::Give(_) = play { gift } else { placement };
        ListedMove { before, step, from, play, better }.show(ui, view, rect);
    }
}

/// The number of the piece that is given or placed from `position`.
fn piece_number(position: Position) -> u8 {
    position.board().count().get() + 1
}

struct ListedMove {
    before: StepId,
    step: StepId,
    from: Position,
    play: Move,
    /// Present if it is a mistake.
    better: Option<RatedMove>,
}

impl ListedMove {
    fn show(&self, ui: &mut Ui, view: &View<'_>, rect: Rect) {
        let palette = Palette::of(ui);
        let mark_width = if self.better.is_some() { size::ICON + space::HAIR } else { 0.0 };
        let (rect, mark) = rect.split_left_right_at_x(rect.right() - mark_width);
        let colour = if self.better.is_some() { palette.bad } else { palette.text };
        let label = RichText::from(self.label()).size(font::MONO).color(colour);
        let button = Button::selectable(self.step == view.lab.game().current(), label).right_text("").gap(0.0);
        if place(ui, rect).add(button.truncate().min_size(rect.size())).described(self.name()).clicked() {
            view.ask(Change::GoTo(self.step));
        }
        let Some(better) = self.better else { return };
        let outcome = better.outcome.sentence(self.from.player());
        let name = text!("move-better", better = better.play.name(), outcome = outcome);
        let ui = &mut place(ui, mark);
        ui.spacing_mut().button_padding.x = 0.0;
        let bulb = Button::new(widgets::icon(Icon::Lightbulb).color(palette.good)).frame_when_inactive(false);
        if ui.add(bulb.min_size(mark.size())).described(name).clicked() {
            view.ask(Change::GoTo(self.before));
            view.ask(Change::Play(vec![better.play]));
        }
    }

    fn label(&self) -> Text {
        let initial = self.from.player().to_string().chars().next().unwrap_or_default();
        match self.play {
            Move::Give(piece) => text!("move-gives", player = initial, piece = piece),
            Move::Place(cell) => text!("move-places", player = initial, cell = cell),
        }
    }

    fn name(&self) -> Text {
        let number = piece_number(self.from);
        let player = self.from.player();
        match self.better {
            None => text!("move-name", number = number, player = player, play = self.play.name()),
            Some(_) => text!("move-name-mistake", number = number, player = player, play = self.play.name()),
        }
    }
}

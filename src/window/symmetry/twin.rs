//! One of two equivalent positions, to play on: its board and its unplaced pieces, with the value of each move.

use eframe::egui::{Rect, Role, Sense, Ui, Vec2, vec2};

use crate::analysis::Analysis;
use crate::drawing::Labels;
use crate::game::{Move, Outcome, Piece, Position, Value};
use crate::language::{Text, text};
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::widgets::{self, BoardView, badge, cell_rect, frame_of, words};

/// The most pieces in a row of the tray, unless the window is so low that it has a single row.
const TRAY_COLUMNS: usize = 8;
/// The height of a piece of the tray with its value, in widths.
const TRAY_ASPECT: f32 = 1.45;

pub struct Twin<'a> {
    pub name: &'a str,
    pub position: Position,
    pub labels: Labels,
    /// None while it is hidden, or not yet known.
    pub outcome: Option<Outcome>,
    /// The same, for the values of the moves.
    pub analysis: Option<&'a Analysis>,
    /// The move that is pointed at, here or in the other.
    pub lit: Option<Move>,
}

#[derive(Default)]
pub struct Touch {
    pub pointed: Option<Move>,
    pub played: Option<Move>,
}

impl Twin<'_> {
    /// As wide as `ui`, and in `height` if that leaves the board large enough.
    pub fn show(&self, ui: &mut Ui, height: f32) -> Touch {
        let position = self.position;
        let unplaced: Vec<Piece> = (!position.board().placed()).iter().collect();
        let is_tall = widgets::is_tall(ui);
        let has_two_rows = is_tall && unplaced.len() > TRAY_COLUMNS;
        let columns = if has_two_rows { unplaced.len().div_ceil(2) } else { unplaced.len().max(1) };
        let unit = (ui.available_width() / columns.max(TRAY_COLUMNS) as f32).floor();
        let tray_rows = if is_tall { 2.0 } else { 1.0 };
        let tray = tray_rows * TRAY_ASPECT * ui.available_width() / TRAY_COLUMNS as f32;
        let spare = height - tray - 2.0 * size::CONTROL;
        let side = ui.available_width().min(spare.max(size::PLOT)).floor();
        let mut touch = Touch::default();
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        self.heading(ui);
        self.board(ui, side, &mut touch);
        for pieces in unplaced.chunks(columns) {
            let (_, row) = ui.allocate_space(unit * vec2(pieces.len() as f32, TRAY_ASPECT));
            for (column, &piece) in pieces.iter().enumerate() {
                let place = Rect::from_min_size(row.min + vec2(unit * column as f32, 0.0), Vec2::splat(unit));
                self.unplaced(ui, piece, place, &mut touch);
            }
        }
        if let Some(analysis) = self.analysis.filter(|_| !position.is_finished()) {
            let count = |value| analysis.moves.iter().filter(|rated| rated.outcome.value == value).count();
            let [losses, draws, wins] = Value::ALL.map(count);
            ui.label(text!("twin-tally", wins = wins, draws = draws, losses = losses));
        }
        touch
    }

    /// Two lines, whatever is known, so that the board stays where it is.
    fn heading(&self, ui: &mut Ui) {
        let player = self.position.player();
        let title = match self.outcome {
            Some(outcome) => text!("twin-title", name = self.name, value = outcome.value, player = player),
            None => self.name.into(),
        };
        let title = ui.label(widgets::large(title));
        if let Some(outcome) = self.outcome {
            title.on_hover_text(outcome.sentence(player));
        }
        ui.weak(if self.position.is_finished() { text!("twin-over") } else { words::turn(self.position) });
    }

    fn board(&self, ui: &mut Ui, side: f32, touch: &mut Touch) {
        let lit = self.lit.and_then(Move::cell);
        let board = BoardView::new(self.position.board(), side).labels(self.labels).lit(lit.into_iter().collect());
        let (response, _) = board.show(ui, self.name.into());
        let Some(piece) = self.position.hand() else { return };
        for cell in self.position.board().empty_cells().iter() {
            let place = cell_rect(frame_of(response.rect), cell);
            let height = (0.28 * place.width()).max(space::PAD + space::HAIR);
            let mut badge = Rect::from_center_size(place.center(), Vec2::splat(height));
            if lit == Some(cell) {
                widgets::paint_piece(ui.painter(), piece, place, 0.8);
                badge = badge.translate(vec2(0.0, 0.32 * place.height()));
            }
            self.offer(ui, Move::Place(cell), place, badge, touch);
        }
    }

    /// The piece in hand stands out among the others, which cannot be given yet.
    fn unplaced(&self, ui: &mut Ui, piece: Piece, place: Rect, touch: &mut Touch) {
        let play = Move::Give(piece);
        let is_legal = self.position.play(play).is_ok();
        let is_held = self.position.hand() == Some(piece);
        let opacity = if is_legal || is_held { 1.0 } else { 0.3 };
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(opacity);
        widgets::paint_socket(&painter, place.scale_from_center(0.94), is_held || self.lit == Some(play));
        widgets::paint_piece(&painter, piece, place, 1.0);
        let badge = Rect::from_center_size(place.lerp_inside(vec2(0.5, 1.22)), 0.4 * place.size());
        if is_held {
            widgets::paint_icon(&painter, badge, Icon::Hand, Palette::of(ui).faint);
        } else if is_legal {
            self.offer(ui, play, place, badge, touch);
        }
    }

    /// Makes `place` a button that plays `play`, whose value is as high as `badge` and centred on it.
    fn offer(&self, ui: &Ui, play: Move, place: Rect, badge: Rect, touch: &mut Touch) {
        let outcome = self.analysis.and_then(|analysis| analysis.outcome_of(play));
        let id = |play: Move| ui.scope_id().with((self.name, play));
        let response = ui.interact(place, id(play), Sense::click());
        let name = || {
            let name = text!("twin-move", name = self.name, play = play.name());
            let sentence = outcome.map(|outcome| outcome.sentence(self.position.player()));
            Text::paragraph([name].into_iter().chain(sentence))
        };
        widgets::announce(&response, Role::Button, name);
        let response = response.on_hover_ui(|ui| {
            ui.label(name());
        });
        if let Some(outcome) = outcome {
            badge::paint(ui.painter(), badge.center(), badge.height(), outcome, false);
        }
        widgets::focus_ring(ui, &response);
        if response.hovered() || response.has_focus() {
            touch.pointed = Some(play);
        }
        if response.clicked() {
            touch.played = Some(play);
            // The button is about to go, and the keyboard would have to start again from the top of the window.
            let next = self.position.play(play).ok().and_then(|next| next.moves().next());
            if let Some(next) = next.filter(|_| response.has_focus()) {
                ui.memory_mut(|memory| memory.request_focus(id(next)));
            }
        }
    }
}

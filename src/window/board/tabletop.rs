//! The playing table: who is to do what, the piece in hand, the board and the tray.

use eframe::egui::{
    DragAndDrop, Id, LayerId, Layout, Order, Painter, Rect, Response, Role, Sense, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use super::gestures::{Editor, Gesture};
use super::heading;
use super::oracle::Preview;
use super::spot_art::SpotArt;
use super::winner::Winner;
use crate::analysis::Analysis;
use crate::drawing::{self, Frame};
use crate::game::{Cell, CellSet, Digit, Move, Outcome, Piece, Spot};
use crate::language::{Text, text};
use crate::window::speech::say;
use crate::window::theme::{on_board, radius, space, stroke};
use crate::window::view::View;
use crate::window::widgets::{cell_rect, frame_of, paint, paint_piece, to_colour};

/// How many placements of the best continuation are shown on the board.
const GHOSTS: usize = 4;
/// The height of the tray, as a share of the board's side.
const TRAY: f32 = 0.385;
/// What the heading's longest sentence needs.
const HEADING_WIDTH: f32 = 360.0;

pub struct Tabletop<'a> {
    pub view: &'a View<'a>,
    pub analysis: Option<&'a Analysis>,
    pub preview: Option<&'a Preview>,
    pub editor: Option<&'a Editor>,
}

#[derive(Default)]
pub struct Touch {
    pub gesture: Option<Gesture>,
    pub pointed: Option<Move>,
}

/// Where each part lies.
struct Places {
    hand: Rect,
    heading: Rect,
    board: Rect,
    tray: Rect,
}

impl Places {
    fn within(room: Rect) -> Self {
        let heading_height = (0.09 * room.height()).clamp(40.0, 72.0).round();
        let side = ((room.height() - heading_height - 2.0 * space::GAP) / (1.0 + TRAY)).min(room.width());
        let side = side.max(heading_height).floor();
        let whole =
            Rect::from_center_size(room.center(), vec2(side, heading_height + 2.0 * space::GAP + (1.0 + TRAY) * side));
        let board =
            Rect::from_min_size((whole.min + vec2(0.0, heading_height + space::GAP)).round(), Vec2::splat(side));
        let left = board.left().min(room.right() - HEADING_WIDTH).max(room.left());
        let hand = Rect::from_min_size([left, whole.top()].into(), Vec2::splat(heading_height));
        Self {
            hand,
            heading: Rect::from_x_y_ranges(hand.right() + space::GAP..=room.right(), hand.y_range()),
            board,
            tray: Rect::from_min_size(board.left_bottom() + vec2(0.0, space::GAP), vec2(side, TRAY * side)),
        }
    }

    fn spots(&self) -> impl Iterator<Item = (Spot, Rect)> {
        let frame = frame_of(self.board);
        let inside = self.tray.shrink2(vec2(0.1, 0.07) * frame.cell_size());
        let slot = inside.size() / vec2(8.0, 2.0);
        let in_tray = move |piece: Piece| {
            let offset = vec2((piece.number() % 8).into(), (piece.number() / 8).into()) * slot;
            (Spot::Tray(piece), Rect::from_min_size(inside.min + offset, slot))
        };
        let cells = Cell::all().rev().map(move |cell| (Spot::Cell(cell), cell_rect(frame, cell)));
        [(Spot::Hand, self.hand)].into_iter().chain(cells).chain(Piece::all().map(in_tray))
    }
}

impl Tabletop<'_> {
    pub fn show(&self, ui: &mut Ui) -> Touch {
        let lab = self.view.lab;
        let places = Places::within(ui.available_rect_before_wrap());
        let frame = frame_of(places.board);
        heading::show(
            &mut ui.new_child(UiBuilder::new().max_rect(places.heading).layout(Layout::default())),
            self.view,
            self.editor,
        );
        self.paint_board(ui.painter(), frame);
        ui.painter().rect_filled(places.tray, 0.18 * frame.cell_size(), to_colour(drawing::MAT));
        let mut touch = Touch::default();
        for (spot, rect) in places.spots() {
            self.spot(ui, spot, rect, &mut touch);
        }
        paint(ui.painter(), frame.labels(lab.position().board(), lab.preferences.labels));
        if let (Some(piece), Some(pointer)) = (DragAndDrop::payload::<Piece>(ui), ui.pointer_interact_pos()) {
            let above_all = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("dragged piece")));
            paint_piece(&above_all, *piece, Rect::from_center_size(pointer, Vec2::splat(frame.cell_size())), 0.9);
        }
        touch
    }

    fn paint_board(&self, painter: &Painter, frame: Frame) {
        let lab = self.view.lab;
        let position = lab.position();
        let light = |cells: CellSet, colour| paint(painter, cells.iter().map(|cell| frame.tile(cell, colour)));
        paint(painter, frame.mat(position.board()));
        if let Winner::Known(victory) = Winner::of(self.view) {
            // Lines that the generator completed after the win did not decide the game.
            light(position.board().winning_cells() & !victory.board.winning_cells(), on_board::LATER_LINE);
        } else {
            light(lab.game().last_placement().into_iter().collect(), on_board::LAST_MOVE);
        }
        if let Some(&Preview { play: Move::Give(piece), .. }) = self.view.veil.value(position, self.preview).flatten() {
            position.lines_won_by(piece).for_each(|threat| light(threat.line.cells(), on_board::THREAT));
        }
    }

    /// The piece that the previewed line puts on `cell`, and its number in that line.
    fn ghost(&self, cell: Cell) -> Option<(Piece, usize)> {
        let preview = self.preview?;
        let first = (preview.play, preview.from.play(preview.play).ok()?);
        let line = [first].into_iter().chain(preview.continuation.iter().copied());
        let mut placements = line.filter(|(play, _)| matches!(play, Move::Place(_))).take(GHOSTS).zip(1..);
        let ((_, after), number) = placements.find(|&((play, _), _)| play == Move::Place(cell))?;
        Some((after.board().piece_on(cell)?, number))
    }

    fn spot(&self, ui: &Ui, spot: Spot, rect: Rect, touch: &mut Touch) {
        let position = self.view.lab.position();
        let piece = spot.piece(position);
        let play = spot.play().filter(|&play| self.editor.is_none() && position.play(play).is_ok());
        let outcome = play.and_then(|play| self.analysis?.outcome_of(play));
        let is_active = self.editor.is_some() || play.is_some();
        let draggable = piece.filter(|_| is_active || spot == Spot::Hand);
        let mut sense = if is_active { Sense::click() } else { Sense::hover() };
        sense.set(Sense::DRAG, draggable.is_some());
        let response = ui.interact(rect, Id::unique(spot), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, is_active, say(self.name(spot, outcome))));

        if let Some(piece) = draggable {
            response.dnd_set_drag_payload(piece);
        }
        let dropped = response.dnd_release_payload().map(|piece| Gesture::Drop(*piece, spot));
        let clicked = (response.clicked() && is_active).then_some(Gesture::Click(spot));
        touch.gesture = touch.gesture.or(dropped).or(clicked);
        if response.contains_pointer() || response.has_focus() {
            touch.pointed = touch.pointed.or(play);
        }
        self.paint_spot(&SpotArt { painter: ui.painter(), spot, rect }, &response, outcome);
        if let (None, Some(piece)) = (play, piece) {
            response.on_hover_text(piece.description());
        }
    }

    fn paint_spot(&self, art: &SpotArt<'_>, response: &Response, outcome: Option<Outcome>) {
        let labels = self.view.lab.preferences.labels;
        let piece = art.spot.piece(self.view.lab.position());
        let is_held = piece.is_some() && self.editor.is_some_and(|editor| editor.held == piece);
        let is_previewed = self.preview.is_some_and(|preview| Some(preview.play) == art.spot.play());
        art.socket(piece.is_some(), is_held || is_previewed);
        if let Some(piece) = piece {
            art.piece(piece, if response.dragged() { 0.3 } else { 1.0 }, labels);
        }
        match (art.spot, piece) {
            (Spot::Tray(_), Some(piece)) => art.tray_labels(piece, labels, outcome.is_some()),
            (Spot::Hand, None) => art.empty_hand(response.ctx.global_style().visuals.weak_text_color()),
            _ => {}
        }
        let ghost = if let Spot::Cell(cell) = art.spot { self.ghost(cell) } else { None };
        if let Some((piece, number)) = ghost {
            art.ghost(piece, number);
        }
        if let (Some(outcome), Some(analysis)) = (outcome, self.analysis) {
            let stands_out = outcome == analysis.outcome && analysis.moves.iter().any(|other| other.outcome != outcome);
            art.outcome(outcome, stands_out, ghost.is_some());
        }
        if response.has_focus() {
            let ring = (stroke::THICK, on_board::LIGHT_INK);
            art.painter.rect_stroke(art.rect.shrink(stroke::THIN), radius::CONTROL, ring, StrokeKind::Inside);
        }
    }

    fn name(&self, spot: Spot, outcome: Option<Outcome>) -> Text {
        let position = self.view.lab.position();
        let name = match (spot, spot.piece(position)) {
            (Spot::Cell(cell), None) => text!("spot-empty-cell", cell = cell),
            (Spot::Cell(cell), Some(piece)) => text!("spot-cell", cell = cell, piece = piece),
            (Spot::Tray(piece), _) => piece.description(),
            (Spot::Hand, None) => text!("spot-empty-hand"),
            (Spot::Hand, Some(piece)) => text!("spot-hand", piece = piece.description()),
        };
        match outcome {
            Some(outcome) => text!("spot-with-outcome", spot = name, outcome = outcome.sentence(position.player())),
            None => name,
        }
    }
}

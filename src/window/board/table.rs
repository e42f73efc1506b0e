//! The playing table: who is to do what, the piece in hand, the board and the tray.

use eframe::egui::{
    Align, Color32, DragAndDrop, Id, Label, LayerId, Layout, Order, Painter, Rect, RichText, Role, Sense, StrokeKind,
    Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::gestures::{Editor, Gesture, Spot};
use super::oracle::Preview;
use super::spot_art::{POINTED, SpotArt};
use super::verdict;
use crate::analysis::Analysis;
use crate::drawing::{self, Colour, Frame};
use crate::game::{Cell, Digit, Move, Piece};
use crate::window::lab::Lab;
use crate::window::widgets::{self, cell_rect, frame_of, paint, paint_piece, to_colour, words};

const LAST_MOVE: Colour = Colour::hex(0xa5bba0);
const LATER_LINE: Colour = Colour::hex(0xb3b283);
const THREAT: Colour = Colour::hex(0xe08a5c);
/// How many placements of the best continuation are shown on the board.
const GHOSTS: usize = 4;
/// The heights of the heading and the tray, and the gaps around the board, as shares of the board's side.
const HEADING: f32 = 0.15;
const TRAY: f32 = 0.365;
const GAP: f32 = 0.025;

pub(super) struct Table<'a> {
    pub lab: &'a Lab,
    pub analysis: Option<&'a Analysis>,
    pub preview: Option<&'a Preview>,
    pub editor: Option<&'a Editor>,
}

#[derive(Default)]
pub(super) struct Touch {
    pub gesture: Option<Gesture>,
    pub pointed: Option<Move>,
}

impl Table<'_> {
    pub fn show(&self, ui: &mut Ui) -> Touch {
        let (room, total) = (ui.available_rect_before_wrap(), 1.0 + HEADING + TRAY + 2.0 * GAP);
        let side = room.width().min(room.height() / total).max(120.0).floor();
        let origin = (room.center() - vec2(side, side * total) / 2.0).round();
        let band =
            |top: f32, height: f32| Rect::from_min_size(origin + vec2(0.0, side * top), vec2(side, side * height));
        let (heading, board, tray) = (band(0.0, HEADING), band(HEADING + GAP, 1.0), band(total - TRAY, TRAY));
        let (hand, frame) = (Rect::from_min_size(heading.min, Vec2::splat(heading.height())), frame_of(board));

        let words = heading.with_min_x(hand.right() + 12.0).with_max_x(room.right());
        self.heading(&mut ui.new_child(UiBuilder::new().max_rect(words).layout(Layout::top_down(Align::Min))));
        self.paint_board(ui.painter(), frame);
        ui.painter().rect_filled(tray, 0.18 * frame.cell_size(), to_colour(drawing::MAT));

        let slot =
            vec2((tray.width() - 0.2 * frame.cell_size()) / 8.0, (tray.height() - 0.16 * frame.cell_size()) / 2.0);
        let tray_slot = |piece: Piece| {
            let offset = vec2(f32::from(piece.number() % 8) - 4.0, f32::from(piece.number() / 8) - 1.0) * slot;
            (Spot::Tray(piece), Rect::from_min_size(tray.center() + offset, slot))
        };
        let cell_slot = |cell| (Spot::Cell(cell), cell_rect(frame, cell));
        let mut touch = Touch::default();
        for (spot, rect) in
            [(Spot::Hand, hand)].into_iter().chain(Cell::all().rev().map(cell_slot)).chain(Piece::all().map(tray_slot))
        {
            self.spot(ui, spot, rect, &mut touch);
        }
        paint(ui.painter(), frame.labels(self.lab.position().board(), self.lab.settings.labels));
        if let (Some(piece), Some(pointer)) = (DragAndDrop::payload::<Piece>(ui), ui.pointer_interact_pos()) {
            let above_all = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("dragged piece")));
            paint_piece(&above_all, *piece, Rect::from_center_size(pointer, Vec2::splat(frame.cell_size())), 0.9);
        }
        touch
    }

    fn heading(&self, ui: &mut Ui) {
        let (title, detail) = match self.editor.map(|editor| editor.held) {
            Some(None) => ("Editing".to_owned(), "Drag or click any piece.".to_owned()),
            Some(Some(piece)) => {
                ("Editing".to_owned(), format!("Put piece {piece} on a cell, in hand or in the tray."))
            }
            None => verdict::situation(self.lab),
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(((ui.available_height() - 46.0) / 2.0).max(0.0));
        ui.label(widgets::strong(title, 19.0));
        ui.add(Label::new(RichText::new(detail).weak()).truncate());
    }

    fn paint_board(&self, painter: &Painter, frame: Frame) {
        let (game, position) = (self.lab.game(), self.lab.position());
        paint(painter, frame.mat(position.board()));
        if let Some((_, stop)) = verdict::winner(self.lab) {
            // Lines that the generator completed after the win did not decide the game.
            let later = position.board().winning_cells() & !stop.winning_cells();
            paint(painter, later.iter().map(|cell| frame.tile(cell, LATER_LINE)));
        }
        let mut earlier = std::iter::successors(game.arrival(game.current()), |&(before, _)| game.arrival(before));
        let last = earlier.find_map(|(_, play)| if let Move::Place(cell) = play { Some(cell) } else { None });
        paint(painter, last.filter(|_| !position.board().is_won()).map(|cell| frame.tile(cell, LAST_MOVE)));
        let Some(preview) = self.preview else { return };
        match preview.play {
            Move::Place(cell) => paint(painter, [frame.tile(cell, POINTED)]),
            Move::Give(piece) => {
                let threats = position.lines_won_by(piece).filter(|_| self.lab.settings.hints);
                paint(painter, threats.flat_map(|(line, _)| line.cells().iter()).map(|cell| frame.tile(cell, THREAT)));
            }
        }
    }

    /// The piece that the previewed line puts on `cell`, and its number in that line.
    fn ghost(&self, cell: Cell) -> Option<(Piece, usize)> {
        let preview = self.preview?;
        let line = [(preview.play, preview.from.play(preview.play).ok()?)]
            .into_iter()
            .chain(preview.continuation.iter().copied());
        let mut placements = line.filter(|(play, _)| matches!(play, Move::Place(_))).take(GHOSTS).zip(1..);
        let ((_, after), number) = placements.find(|&((play, _), _)| play == Move::Place(cell))?;
        Some((after.board().piece_on(cell)?, number))
    }

    fn spot(&self, ui: &Ui, spot: Spot, rect: Rect, touch: &mut Touch) {
        let position = self.lab.position();
        let (piece, play) =
            (spot.piece(position), spot.play().filter(|&play| self.editor.is_none() && position.play(play).is_ok()));
        let outcome = play.and_then(|play| self.analysis?.outcome_of(play));
        let is_draggable = piece.is_some() && (self.editor.is_some() || spot == Spot::Hand || play.is_some());
        let is_active = self.editor.is_some() || play.is_some();
        let mut sense = if is_active { Sense::click() } else { Sense::hover() };
        sense.set(Sense::DRAG, is_draggable);
        let response = ui.interact(rect, Id::unique(spot), sense);
        let name = match (spot, piece) {
            (Spot::Cell(cell), None) => format!("{cell}, empty"),
            (Spot::Cell(cell), Some(piece)) => format!("{cell}, piece {piece}"),
            (Spot::Tray(piece), _) => words::piece(piece),
            (Spot::Hand, piece) => format!("In hand: {}", piece.map_or("nothing".to_owned(), words::piece)),
        };
        let name =
            outcome.map_or(name.clone(), |outcome| format!("{name}. {}", words::outcome(position.player(), outcome)));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, is_active, &name));

        if let Some(piece) = piece.filter(|_| is_draggable) {
            response.dnd_set_drag_payload(piece);
        }
        let dropped = response.dnd_release_payload().map(|piece| Gesture::Drop(*piece, spot));
        touch.gesture = touch.gesture.or(dropped).or((response.clicked() && is_active).then_some(Gesture::Click(spot)));
        if response.contains_pointer() || response.has_focus() {
            touch.pointed = touch.pointed.or(play);
        }

        let is_held = piece.is_some() && self.editor.is_some_and(|editor| editor.held == piece);
        let is_lit = is_held || self.preview.is_some_and(|preview| Some(preview.play) == play);
        let art = SpotArt { painter: ui.painter(), spot, rect };
        art.piece(piece, is_lit, if response.dragged() { 0.3 } else { 1.0 }, self.lab.settings.labels);
        let ghost = if let Spot::Cell(cell) = spot { self.ghost(cell) } else { None };
        if let Some((piece, number)) = ghost {
            art.ghost(piece, number);
        }
        if let (Some(outcome), Some(analysis)) = (outcome, self.analysis) {
            let stands_out = outcome == analysis.outcome && analysis.moves.iter().any(|other| other.outcome != outcome);
            art.outcome(outcome, stands_out, ghost.is_some());
        }
        if response.has_focus() {
            ui.painter().rect_stroke(rect.shrink(1.0), 6, (2.5, Color32::WHITE), StrokeKind::Inside);
        }
        if play.is_none() && piece.is_some() {
            response.on_hover_text(piece.map(words::piece).unwrap_or_default());
        }
    }
}

//! The playing table: who is to do what, the piece in hand, the board and the tray.

use eframe::egui::{
    DragAndDrop, Id, LayerId, Layout, Order, Painter, Rect, Response, Role, Sense, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo,
};

use super::cast::Cast;
use super::gestures::{Editor, Gesture};
use super::heading::Heading;
use super::motion::Flight;
use super::open_lines;
use super::oracle::Preview;
use super::places::{self, Places};
use super::spot_art::{self, SpotArt};
use super::winner::Winner;
use crate::analysis::Analysis;
use crate::drawing::{self, Frame};
use crate::game::{Cell, CellSet, Line, Move, Outcome, Piece, Position, Spot};
use crate::language::{Text, text};
use crate::window::speech::say;
use crate::window::theme::{on_board, radius, stroke};
use crate::window::view::View;
use crate::window::widgets::{frame_of, paint, paint_piece, to_colour};

/// How many placements of the best continuation are shown on the board.
const GHOSTS: usize = 4;

pub struct Tabletop<'a> {
    pub view: &'a View<'a>,
    pub heading: Heading,
    pub winner: &'a Winner,
    pub analysis: Option<&'a Analysis>,
    pub preview: Option<&'a Preview>,
    /// The previewed move, and those that a symmetry makes equal to it.
    pub twins: &'a [Move],
    /// The lines that the panel's sentence names.
    pub named_lines: Vec<Line>,
    pub flight: Option<(Flight, f32)>,
    pub editor: Option<&'a Editor>,
}

#[derive(Default)]
pub struct Touch {
    pub gesture: Option<Gesture>,
    pub pointed: Option<Move>,
}

impl Tabletop<'_> {
    pub fn show(&self, ui: &mut Ui) -> Touch {
        let lab = self.view.lab;
        let places = Places::within(ui.available_rect_before_wrap());
        let frame = frame_of(places.board);
        self.heading.show(&mut ui.new_child(UiBuilder::new().max_rect(places.heading).layout(Layout::default())));
        self.paint_board(ui.painter(), frame);
        ui.painter().rect_filled(places.tray, 0.18 * frame.cell_size(), to_colour(drawing::MAT));
        let mut touch = Touch::default();
        for spot in places::spots() {
            self.spot(ui, spot, places.of(spot), &mut touch);
        }
        paint(ui.painter(), frame.labels(lab.position().board(), lab.labels()));
        if let Some((Flight { piece, from, to }, progress)) = self.flight {
            let [from, to] = [from, to].map(|spot| spot_art::piece_rect(spot, places.of(spot), lab.labels()));
            paint_piece(ui.painter(), piece, from.lerp_towards(&to, progress), 1.0);
        }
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
        if let Winner::Known(victory) = self.winner {
            // Lines that the generator completed after the win did not decide the game.
            light(position.board().winning_cells() & !victory.board.winning_cells(), on_board::LATER_LINE);
        } else {
            light(lab.game().last_placement().into_iter().collect(), on_board::LAST_MOVE);
        }
        self.named_lines.iter().for_each(|line| light(line.cells(), on_board::NAMED_LINE));
        let open = self.surveyed().into_iter().flat_map(|surveyed| surveyed.board().threats());
        for line in open.map(|threat| threat.line).chain(self.named_lines.iter().copied()) {
            open_lines::paint_stroke(painter, frame, line);
        }
    }

    /// The position whose open lines are shown, if any are: that after the placement being previewed.
    fn surveyed(&self) -> Option<Position> {
        let position = self.view.lab.position();
        let placed = self.preview.filter(|preview| preview.play.cell().is_some());
        let surveyed = placed.and_then(|preview| position.play(preview.play).ok()).unwrap_or(position);
        (self.view.lab.preferences.open_lines && !surveyed.is_finished()).then_some(surveyed)
    }

    /// The piece that the previewed line puts on `cell`, and its number in that line.
    fn ghost(&self, cell: Cell) -> Option<(Piece, usize)> {
        let preview = self.preview?;
        let first = (preview.play, preview.from.play(preview.play).ok()?);
        // The open lines are those after the first.
        let ghosts = if self.surveyed().is_some() { 1 } else { GHOSTS };
        let line = [first].into_iter().chain(preview.continuation.iter().copied());
        let mut placements = line.filter(|(play, _)| matches!(play, Move::Place(_))).take(ghosts).zip(1..);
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
        let asked = (response.secondary_clicked() && play.is_some()).then_some(Gesture::Why);
        touch.gesture = touch.gesture.or(dropped).or(clicked).or(asked);
        if response.contains_pointer() || response.has_focus() {
            touch.pointed = touch.pointed.or(play);
        }
        self.paint_spot(&SpotArt { painter: ui.painter(), spot, rect }, &response, outcome);
        if let (None, Some(piece)) = (play, piece) {
            response.on_hover_text(piece.description());
        }
    }

    fn paint_spot(&self, art: &SpotArt<'_>, response: &Response, outcome: Option<Outcome>) {
        let labels = self.view.lab.labels();
        let piece = art.spot.piece(self.view.lab.position());
        let is_held = piece.is_some() && self.editor.is_some_and(|editor| editor.held == piece);
        let is_previewed = self.preview.is_some_and(|preview| Some(preview.play) == art.spot.play());
        art.socket(piece.is_some(), is_held || is_previewed);
        if let Some(piece) = piece.filter(|&piece| self.flight.is_none_or(|(flight, _)| flight.piece != piece)) {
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
        if !is_previewed && art.spot.play().is_some_and(|play| self.twins.contains(&play)) {
            art.twin();
        }
        match (art.spot, self.surveyed()) {
            (Spot::Cell(cell), Some(surveyed)) => art.wanted(open_lines::wanted_on(surveyed.board(), cell)),
            (Spot::Tray(piece), Some(surveyed)) if surveyed.pool().contains(piece) => {
                art.safety(!surveyed.is_deadly(piece))
            }
            _ => {}
        }
        if response.has_focus() {
            let ring = (stroke::THICK, on_board::LIGHT_INK);
            art.painter.rect_stroke(art.rect.shrink(stroke::THIN), radius::CONTROL, ring, StrokeKind::Inside);
        }
    }

    /// What the overlay of open lines shows there.
    fn threat_on(&self, spot: Spot) -> Option<Text> {
        let surveyed = self.surveyed()?;
        match spot {
            Spot::Cell(cell) => {
                let traits = open_lines::wanted_on(surveyed.board(), cell);
                (!traits.is_empty()).then(|| text!("spot-wanted", traits = traits.either()))
            }
            Spot::Tray(piece) if surveyed.safe_gifts().contains(piece) => Some(text!("spot-safe")),
            Spot::Tray(piece) => surveyed.pool().contains(piece).then(|| text!("spot-deadly")),
            Spot::Hand => None,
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
        let name = match self.threat_on(spot) {
            Some(threat) => text!("spot-with-threat", spot = name, threat = threat),
            None => name,
        };
        match outcome {
            Some(outcome) => text!(
                "spot-with-outcome",
                spot = name,
                outcome = Cast::of(self.view.lab).outcome(outcome, position.player())
            ),
            None => name,
        }
    }
}

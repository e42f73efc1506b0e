//! The one board that can be played on, with its piece in hand and its tray.

use super::paint::paint;
use eframe::egui::emath::easing;
use eframe::egui::{
    Id, Label, LayerId, Layout, Order, Painter, Rect, Response, RichText, Role, Sense, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use super::board_view::cell_rect;
use super::paint::{frame_of, paint_piece, to_colour};
use super::spot_art::{SpotArt, paint_stroke, piece_rect, wanted_on};
use super::words::PlayerNames;
use crate::analysis::Analysis;
use crate::drawing::{self, Colour, Frame, Labels};
use crate::game::{Cell, CellSet, Digit, Line, Move, Outcome, Piece, Position, Spot, Traits};
use crate::language::{Text, text};
use crate::window::locale::say;
use crate::window::theme::{font, on_board, radius, size, space, stroke};

/// How many placements of a previewed line are shown on the board.
const GHOSTS: usize = 4;
const FLIGHT_SECONDS: f64 = 0.28;
/// The height of the tray, as a share of the board's side.
const TRAY: f32 = 0.385;

pub struct PlayTable<'a> {
    /// What tells it from another beside it.
    pub name: Option<&'a str>,
    pub position: Position,
    pub labels: Labels,
    pub names: PlayerNames,
    pub access: Access,
    /// None while the values of the moves are hidden, or not yet known.
    pub analysis: Option<&'a Analysis>,
    /// The move that is pointed at, and then the best play after it.
    pub preview: &'a [Move],
    /// The moves that a symmetry makes equal to the one pointed at.
    pub twins: &'a [Move],
    pub tints: Vec<(CellSet, Colour)>,
    /// The lines that a sentence names.
    pub named_lines: Vec<Line>,
    pub shows_threats: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Look,
    Play,
    /// Any piece can be moved anywhere. One may have been picked up.
    Arrange(Option<Piece>),
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Click(Spot),
    Drop(Piece, Spot),
    /// A right click on the move that is pointed at.
    Why,
}

#[derive(Default)]
pub struct Touch {
    pub gesture: Option<Gesture>,
    pub pointed: Option<Move>,
}

/// A piece on its way from the tray to the hand, from there to a cell, or back.
#[derive(Clone, Copy)]
struct Flight {
    piece: Piece,
    from: Spot,
    to: Spot,
    start: f64,
}

/// Where the hand, the heading, the board and the tray lie.
struct Places {
    hand: Rect,
    heading: Rect,
    board: Rect,
    tray: Rect,
}

impl Gesture {
    /// Dragging from the tray to a cell gives and places at once.
    pub fn moves(self, position: Position) -> Vec<Move> {
        match self {
            Self::Click(spot) => spot.play().into_iter().collect(),
            Self::Drop(piece, Spot::Cell(cell)) if position.hand() == Some(piece) => vec![Move::Place(cell)],
            Self::Drop(piece, Spot::Cell(cell)) if position.board().piece_on(cell).is_none() => {
                vec![Move::Give(piece), Move::Place(cell)]
            }
            Self::Drop(piece, Spot::Hand) if position.hand() != Some(piece) => vec![Move::Give(piece)],
            Self::Drop(..) | Self::Why => Vec::new(),
        }
    }
}

impl<'a> PlayTable<'a> {
    /// With nothing on it but the pieces.
    pub const fn new(position: Position, labels: Labels, names: PlayerNames, access: Access) -> Self {
        Self {
            name: None,
            position,
            labels,
            names,
            access,
            analysis: None,
            preview: &[],
            twins: &[],
            tints: Vec::new(),
            named_lines: Vec::new(),
            shows_threats: false,
        }
    }

    /// In all the room that is left, with a `title` and a `detail` beside the piece in hand.
    pub fn show(&self, ui: &mut Ui, title: Text, detail: Text) -> Touch {
        let places = Places::within(ui.available_rect_before_wrap());
        let frame = frame_of(places.board);
        heading(&mut ui.new_child(UiBuilder::new().max_rect(places.heading).layout(Layout::default())), title, detail);
        self.paint_board(ui.painter(), frame);
        ui.painter().rect_filled(places.tray, 0.18 * frame.cell_size(), to_colour(drawing::MAT));
        let flight = self.follow_flight(ui);
        let mut touch = Touch::default();
        // In the order in which Tab reaches them.
        for spot in
            [Spot::Hand].into_iter().chain(Cell::all().rev().map(Spot::Cell)).chain(Piece::all().map(Spot::Tray))
        {
            let art = SpotArt { painter: ui.painter(), spot, rect: places.of(spot) };
            let response = self.sense(ui, &art, &mut touch);
            self.paint_spot(&art, &response, flight.map(|flight| flight.piece));
        }
        paint(ui.painter(), frame.labels(self.position.board(), self.labels));
        if let Some(Flight { piece, from, to, start }) = flight {
            let progress = easing::cubic_out(((ui.input(|input| input.time) - start) / FLIGHT_SECONDS) as f32);
            let [from, to] = [from, to].map(|spot| piece_rect(spot, places.of(spot), self.labels));
            paint_piece(ui.painter(), piece, from.lerp_towards(&to, progress), 1.0);
            ui.request_repaint();
        }
        if let Some(Gesture::Drop(..)) = touch.gesture {
            // A piece that has been dragged does not fly there again.
            ui.data_mut(|data| data.remove::<(Position, Option<Flight>)>(self.id()));
        }
        touch
    }

    fn id(&self) -> Id {
        Id::unique(("play table", self.name))
    }

    fn follow_flight(&self, ui: &Ui) -> Option<Flight> {
        let now = ui.input(|input| input.time);
        let flight = match ui.data(|data| data.get_temp::<(Position, Option<Flight>)>(self.id())) {
            Some((shown, flight)) if shown == self.position => {
                flight.filter(|flight| now < flight.start + FLIGHT_SECONDS)
            }
            Some((shown, _)) => Flight::between(shown, self.position, now),
            None => None,
        };
        ui.data_mut(|data| data.insert_temp(self.id(), (self.position, flight)));
        flight
    }

    fn paint_board(&self, painter: &Painter, frame: Frame) {
        paint(painter, frame.mat(self.position.board()));
        let named = self.named_lines.iter().map(|line| (line.cells(), on_board::NAMED_LINE));
        for (cells, colour) in self.tints.iter().copied().chain(named) {
            paint(painter, cells.iter().map(|cell| frame.tile(cell, colour)));
        }
        let threats = self.surveyed().into_iter().flat_map(|surveyed| surveyed.board().threats());
        for line in threats.map(|threat| threat.line).chain(self.named_lines.iter().copied()) {
            paint_stroke(painter, frame, line);
        }
    }

    /// The position whose threats are shown, if any are: that after the placement being previewed.
    fn surveyed(&self) -> Option<Position> {
        let placement = self.preview.first().filter(|play| play.cell().is_some());
        let surveyed = placement.and_then(|&play| self.position.play(play).ok()).unwrap_or(self.position);
        (self.shows_threats && !surveyed.is_finished()).then_some(surveyed)
    }

    fn wanted_on(&self, spot: Spot) -> Traits {
        match (spot, self.surveyed()) {
            (Spot::Cell(cell), Some(surveyed)) => wanted_on(surveyed.board(), cell),
            _ => Traits::NONE,
        }
    }

    /// A badge says more than this, so a piece never has both.
    fn is_marked_deadly(&self, spot: Spot) -> bool {
        let (Spot::Tray(piece), Some(surveyed)) = (spot, self.surveyed()) else { return false };
        self.outcome(spot).is_none() && surveyed.pool().contains(piece) && surveyed.is_deadly(piece)
    }

    fn outcome(&self, spot: Spot) -> Option<Outcome> {
        self.analysis?.outcome_of(spot.play()?)
    }

    /// The piece that the previewed line puts on `spot`, and its number in that line.
    fn ghost(&self, spot: Spot) -> Option<(Piece, usize)> {
        // The threats are those after the first.
        let ghosts = if self.shows_threats { 1 } else { GHOSTS };
        let mut position = self.position;
        let mut number = 0;
        for &play in self.preview {
            number += usize::from(play.cell().is_some());
            if spot.play() == Some(play)
                && let Some(piece) = position.hand()
            {
                return (number <= ghosts).then_some((piece, number));
            }
            position = position.play(play).ok()?;
        }
        None
    }

    fn sense(&self, ui: &Ui, &SpotArt { spot, rect, .. }: &SpotArt<'_>, touch: &mut Touch) -> Response {
        let piece = spot.piece(self.position);
        let is_arranged = matches!(self.access, Access::Arrange(_));
        let play = spot.play().filter(|&play| !is_arranged && self.position.play(play).is_ok());
        let is_active = is_arranged || self.access == Access::Play && play.is_some();
        let draggable = piece.filter(|_| is_active || self.access == Access::Play && spot == Spot::Hand);
        let mut sense = if is_active { Sense::click() } else { Sense::hover() };
        sense.set(Sense::DRAG, draggable.is_some());
        let response = ui.interact(rect, self.id().with(spot), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, is_active, say(self.spoken_name(spot))));
        if let Some(piece) = draggable {
            response.dnd_set_drag_payload(piece);
        }
        if let Some((piece, pointer)) = draggable.filter(|_| response.dragged()).zip(ui.pointer_interact_pos()) {
            let above_all = ui.layer_painter(LayerId::new(Order::Tooltip, self.id()));
            paint_piece(&above_all, piece, Rect::from_center_size(pointer, Vec2::splat(size::THUMBNAIL)), 0.9);
        }
        let dropped = response.dnd_release_payload().map(|piece| Gesture::Drop(*piece, spot));
        let clicked = (response.clicked() && is_active).then_some(Gesture::Click(spot));
        let asked = (response.secondary_clicked() && play.is_some()).then_some(Gesture::Why);
        touch.gesture = touch.gesture.or(dropped).or(clicked).or(asked);
        if response.contains_pointer() || response.has_focus() {
            touch.pointed = touch.pointed.or(play);
        }
        match piece.filter(|_| play.is_none()) {
            Some(piece) => response.on_hover_text(piece.description()),
            None => response,
        }
    }

    fn paint_spot(&self, art: &SpotArt<'_>, response: &Response, flying: Option<Piece>) {
        let piece = art.spot.piece(self.position);
        let outcome = self.outcome(art.spot);
        let is_held = piece.is_some() && self.access == Access::Arrange(piece);
        let is_previewed = self.preview.first().is_some_and(|&play| Some(play) == art.spot.play());
        art.socket(piece.is_some(), is_held || is_previewed);
        if let Some(piece) = piece.filter(|&piece| flying != Some(piece)) {
            art.piece(piece, if response.dragged() { 0.3 } else { 1.0 }, self.labels);
        }
        match (art.spot, piece) {
            (Spot::Tray(_), Some(piece)) => art.tray_labels(piece, self.labels, outcome.is_some()),
            (Spot::Hand, None) => art.empty_hand(response.ctx.global_style().visuals.weak_text_color()),
            _ => {}
        }
        let ghost = self.ghost(art.spot);
        let wanted = self.wanted_on(art.spot);
        match ghost {
            Some((piece, number)) => art.ghost(piece, number),
            None => art.wanted(wanted),
        }
        if let (Some(outcome), Some(analysis)) = (outcome, self.analysis) {
            let stands_out = outcome == analysis.outcome && analysis.moves.iter().any(|other| other.outcome != outcome);
            art.outcome(outcome, stands_out, ghost.is_some(), !wanted.is_empty());
        }
        if !is_previewed && art.spot.play().is_some_and(|play| self.twins.contains(&play)) {
            art.twin();
        }
        if self.is_marked_deadly(art.spot) {
            art.deadly();
        }
        if response.has_focus() {
            let ring = (stroke::THICK, on_board::LIGHT_INK);
            art.painter.rect_stroke(art.rect.shrink(stroke::THIN), radius::CONTROL, ring, StrokeKind::Inside);
        }
    }

    fn spoken_name(&self, spot: Spot) -> Text {
        let place = match (spot, spot.piece(self.position)) {
            (Spot::Cell(cell), None) => text!("spot-empty-cell", cell = cell),
            (Spot::Cell(cell), Some(piece)) => text!("spot-cell", cell = cell, piece = piece),
            (Spot::Tray(piece), _) => piece.description(),
            (Spot::Hand, None) => text!("spot-empty-hand"),
            (Spot::Hand, Some(piece)) => text!("spot-hand", piece = piece.description()),
        };
        let wanted = self.wanted_on(spot);
        let parts = [
            self.name.map(Text::from),
            Some(place),
            (!wanted.is_empty()).then(|| text!("spot-wanted", traits = wanted.either())),
            self.is_marked_deadly(spot).then(|| text!("spot-deadly")),
        ];
        let name = Text::list(parts.into_iter().flatten());
        match self.outcome(spot) {
            Some(outcome) => {
                text!("spot-with-outcome", spot = name, outcome = self.names.outcome(outcome, self.position.player()))
            }
            None => name,
        }
    }
}

fn heading(ui: &mut Ui, title: Text, detail: Text) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(((ui.available_height() - 2.0 * size::LINE) / 2.0 - space::TIGHT).max(0.0));
    ui.add(Label::new(RichText::from(title).heading()).truncate());
    ui.add(Label::new(RichText::from(detail).size(font::MONO).weak()).truncate());
}

impl Flight {
    /// Only a single piece flies.
    fn between(before: Position, after: Position, start: f64) -> Option<Self> {
        let flights =
            Piece::all().map(|piece| Self { piece, from: spot_of(piece, before), to: spot_of(piece, after), start });
        let mut moved = flights.filter(|flight| flight.from != flight.to);
        moved.next().filter(|_| moved.next().is_none())
    }
}

fn spot_of(piece: Piece, position: Position) -> Spot {
    match position.board().cell_of(piece) {
        Some(cell) => Spot::Cell(cell),
        None if position.hand() == Some(piece) => Spot::Hand,
        None => Spot::Tray(piece),
    }
}

/// What the heading's longest sentence needs.
const HEADING_WIDTH: f32 = 360.0;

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

    fn of(&self, spot: Spot) -> Rect {
        let frame = frame_of(self.board);
        match spot {
            Spot::Hand => self.hand,
            Spot::Cell(cell) => cell_rect(frame, cell),
            Spot::Tray(piece) => {
                let inside = self.tray.shrink2(vec2(0.1, 0.07) * frame.cell_size());
                let slot = inside.size() / vec2(8.0, 2.0);
                let (row, column) = in_tray(piece);
                Rect::from_min_size(inside.min + vec2(column.into(), row.into()) * slot, slot)
            }
        }
    }
}

/// The row and the column of its place in the tray.
pub fn in_tray(piece: Piece) -> (u8, u8) {
    (piece.number() / 8, piece.number() % 8)
}

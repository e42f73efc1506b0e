//! A symmetry as pictures: where it sends each piece, each cell and each line, and all that from left to right.

use eframe::egui::{Align2, Painter, Rect, Response, RichText, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::game::{Cell, CellSet, Digit, Line, Piece, PieceSet, Position, Rules};
use crate::language::{Text, text};
use crate::symmetry::{BoardSymmetry, PieceSymmetry, Symmetry};
use crate::window::locale::say;
use crate::window::theme::{Palette, font, on_board, radius, size, space, stroke};
use crate::window::widgets::{self, BoardView, cell_rect, frame_of};

/// The width of a map of the pieces, in heights.
pub const ASPECT: f32 = 1.85;
/// From this width, a piece has room for its digit.
const LEAST_NUMBERED: f32 = 40.0;

/// Returns the piece whose place is under the pointer.
pub fn piece_map(ui: &mut Ui, pi: PieceSymmetry, height: f32, lit: PieceSet) -> Option<Piece> {
    let (rect, response) = ui.allocate_exact_size(vec2(ASPECT * height, height).floor(), Sense::hover());
    widgets::announce_arrows(&response, pi, || pi.description());
    let pitch = rect.size() / vec2(8.0, 2.0);
    let place = |piece: Piece| {
        let slot = vec2(f32::from(piece.number() % 8), f32::from(piece.number() / 8));
        Rect::from_min_size(rect.min + pitch * slot, pitch).shrink2(vec2(0.04, 0.03) * pitch)
    };
    let pointed = response.hover_pos().and_then(|pointer| Piece::all().find(|&piece| place(piece).contains(pointer)));
    for piece in Piece::all().filter(|_| ui.is_rect_visible(rect)) {
        let is_lit = lit.contains(piece) || pointed == Some(piece);
        paint_pair(ui.painter(), place(piece), [piece, pi.piece(piece)], is_lit);
    }
    if let Some(piece) = pointed {
        let [own, image] = [piece, pi.piece(piece)].map(|piece| say(piece.description()));
        response.on_hover_text_at_pointer(format!("{own}\n→ {image}"));
    }
    pointed
}

fn paint_pair(painter: &Painter, rect: Rect, [piece, image]: [Piece; 2], is_lit: bool) {
    let unit = rect.width();
    widgets::paint_socket(painter, rect, is_lit);
    for (piece, corner) in [(piece, Align2::LEFT_TOP), (image, Align2::LEFT_BOTTOM)] {
        let square = corner.align_size_within_rect(Vec2::splat(unit), rect);
        widgets::paint_piece(painter, piece, square, 1.0);
        if unit >= LEAST_NUMBERED {
            let place = corner.pos_in_rect(&rect.shrink2(vec2(1.5, 0.0)));
            painter.text(place, corner, piece, font::regular(font::TINY), on_board::DARK_INK);
        }
    }
    let arrow = [vec2(-0.13, -0.09), vec2(0.13, -0.09), vec2(0.0, 0.09)].map(|corner| rect.center() + unit * corner);
    painter.add(Shape::convex_polygon(arrow.into(), on_board::DARK_INK, Stroke::NONE));
}

pub fn pair(ui: &mut Ui, Symmetry { rho, pi }: Symmetry, width: f32) {
    let side = ((width - space::GAP) / (1.0 + ASPECT)).floor();
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = space::GAP;
        widgets::cell_arrows(ui, rho, side, CellSet::EMPTY);
        piece_map(ui, pi, side, PieceSet::EMPTY);
    });
}

/// Returns the cells of the line that is pointed at.
pub fn lines(ui: &mut Ui, rho: BoardSymmetry, rules: Rules) -> CellSet {
    let palette = Palette::of(ui);
    let mut pointed = CellSet::EMPTY;
    ui.spacing_mut().item_spacing.y = space::HAIR;
    for &line in rules.lines() {
        let image = rho.try_line(line);
        let text = match image {
            Some(image) => text!("mapping-line", line = line.name(), image = image.name()),
            None => text!("mapping-torn", square = line.name()),
        };
        let colour = if image == Some(line) { palette.faint } else { palette.text };
        if ui.label(RichText::from(text).color(colour)).contains_pointer() {
            pointed = line.cells();
        }
    }
    pointed
}

/// The share of its place that a cell fills.
const TILE: f32 = 0.78;

/// None if `rules` keep `rho`.
/// A square that `rho` tears apart.
pub fn torn_square(rho: BoardSymmetry, rules: Rules) -> Option<Line> {
    rho.torn_square().filter(|_| !rho.keeps(rules))
}

/// A frame round `square`, and the four cells that `rho` sends it to.
pub fn torn_picture(ui: &mut Ui, rho: BoardSymmetry, square: Line, side: f32) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    let name = text!("torn-picture", name = rho.name(), square = square.name());
    widgets::announce(&response, Role::Button, || name.clone());
    let place = |cell: Cell| cell_rect(frame_of(rect), cell);
    let scattered = rho.cells(square.cells());
    for cell in Cell::all() {
        let colour = if scattered.contains(cell) { palette.faint } else { palette.control };
        ui.painter().rect_filled(place(cell).scale_from_center(TILE), radius::MARK, colour);
    }
    let whole = square.cells().iter().map(place).fold(Rect::NOTHING, Rect::union);
    ui.painter().rect_stroke(whole, radius::MARK, (stroke::THIN, palette.text), StrokeKind::Middle);
    widgets::focus_ring(ui, &response);
    response.on_hover_text(name)
}

/// One pair at work: the position, ρ, π, and the image.
pub struct Pipeline {
    pub position: Position,
    pub symmetry: Symmetry,
    /// How far the pieces have come on their way to the image.
    pub progress: f32,
    /// Cells of the position.
    pub lit: CellSet,
}

impl Pipeline {
    /// Returns the cells of the position that are pointed at, in any of the four pictures.
    pub fn show(&self, ui: &mut Ui) -> CellSet {
        let Self { position, symmetry, progress, .. } = *self;
        let Symmetry { rho, pi } = symmetry;
        let board = position.board();
        let side = ((ui.available_width() - 3.0 * space::PAD) / (3.0 + ASPECT)).floor();
        let torn = torn_square(rho, position.rules()).filter(|_| self.lit.is_empty());
        let lit = torn.map_or(self.lit, Line::cells);
        let mut pointed = Vec::new();
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = space::PAD;
            stage(ui, side, 'γ'.into(), Some(position), |ui| {
                pointed.extend(BoardView::new(board, side).lit(lit).show(ui, text!("explore-original")).1);
                text!("explore-original-meaning")
            });
            stage(ui, side, text!("explore-cells"), None, |ui| {
                pointed.extend(widgets::cell_arrows(ui, rho, side, lit).1);
                rho.name()
            });
            stage(ui, ASPECT * side, text!("explore-pieces"), None, |ui| {
                let pieces = lit.iter().filter_map(|cell| board.piece_on(cell)).collect();
                pointed.extend(piece_map(ui, pi, side, pieces).and_then(|piece| board.cell_of(piece)));
                pi.description()
            });
            stage(ui, side, "π ∘ γ ∘ ρ⁻¹".into(), Some(symmetry.apply(position)), |ui| {
                let image = BoardView::new(board, side).lit(rho.cells(lit)).moving(symmetry, progress);
                pointed.extend(image.show(ui, text!("explore-image")).1.map(|cell| rho.inverse().cell(cell)));
                text!("explore-image-title")
            });
        });
        pointed.into_iter().collect()
    }
}

/// A title, with the piece in hand of `position`, and then a `picture`, which returns its caption.
fn stage(ui: &mut Ui, width: f32, title: Text, position: Option<Position>, picture: impl FnOnce(&mut Ui) -> Text) {
    widgets::column(ui, width, |ui| {
        ui.spacing_mut().item_spacing.y = space::HAIR;
        ui.spacing_mut().extra_text_line_spacing = 0.0;
        ui.horizontal(|ui| {
            ui.label(widgets::strong(title));
            widgets::in_hand(ui, position.and_then(Position::hand));
        });
        let caption = picture(ui);
        // Room for the longest name, so that nothing jumps under the pointer when another is chosen.
        ui.vertical(|ui| {
            ui.set_min_height(2.5 * size::LINE);
            ui.label(widgets::faint(caption));
        });
    });
}

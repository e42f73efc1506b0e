//! The multiplication table of the board symmetries. A colour tells the rearrangement, and a sign the square's symmetry.

use eframe::egui::ecolor::Hsva;
use eframe::egui::{Align2, Color32, Label, Mesh, Rect, Role, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::game::Rules;
use crate::language::text;
use crate::symmetry::{BoardSymmetry, Rearrangement, SquareSymmetry};
use crate::window::speech::say;
use crate::window::theme::{Icon, Palette, font, size, space, stroke};
use crate::window::widgets;

/// The height of its title and its legend.
pub const AROUND: f32 = 130.0;
/// Where the products start, in entries: after the headings and a gap.
const START: f32 = 1.3;

/// Returns the pair that was clicked.
pub fn show(ui: &mut Ui, rules: Rules, chosen: [BoardSymmetry; 2]) -> Option<[BoardSymmetry; 2]> {
    let group = rules.board_symmetries();
    let title = text!("products-title");
    ui.label(widgets::strong(title.clone()));
    // The two lists choose any pair from the keyboard.
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(ui.available_width()), Sense::CLICK);
    widgets::announce(&response, Role::Image, || title.clone());
    let table = Table { group, rect, unit: rect.width() / (group.len() as f32 + START) };
    let pointed = response.hover_pos().and_then(|pointer| table.pair_at(pointer - rect.min));
    if ui.is_rect_visible(rect) {
        table.paint(ui);
        table.cross(ui, chosen);
    }
    legend(ui, rules);
    let [first, second] = pointed?;
    let product = first.then(second).name();
    let sentence = text!("products-entry", first = first.name(), second = second.name(), product = product);
    pointed.filter(|_| response.on_hover_text_at_pointer(sentence).clicked())
}

struct Table {
    group: &'static [BoardSymmetry],
    rect: Rect,
    /// The side of an entry.
    unit: f32,
}

impl Table {
    /// With no row or no column, it is a heading.
    fn place(&self, row: Option<BoardSymmetry>, column: Option<BoardSymmetry>) -> Rect {
        let offset = |rho: Option<BoardSymmetry>| rho.map_or(0.0, |rho| START + rho.index() as f32);
        Rect::from_min_size(self.rect.min + self.unit * vec2(offset(column), offset(row)), Vec2::splat(self.unit))
    }

    fn pair_at(&self, offset: Vec2) -> Option<[BoardSymmetry; 2]> {
        let at = |offset: f32| {
            let index = offset / self.unit - START;
            self.group.get(index as usize).copied().filter(|_| index >= 0.0)
        };
        Some([at(offset.y)?, at(offset.x)?])
    }

    fn entries(&self) -> impl Iterator<Item = (Rect, BoardSymmetry)> {
        self.group.iter().flat_map(move |&rho| {
            let headings = [(self.place(Some(rho), None), rho), (self.place(None, Some(rho)), rho)];
            let products = self.group.iter().map(move |&next| (self.place(Some(rho), Some(next)), rho.then(next)));
            headings.into_iter().chain(products)
        })
    }

    /// All the tiles are one mesh, and each sign is laid out once: there are a thousand entries.
    fn paint(&self, ui: &Ui) {
        let painter = ui.painter();
        let ink = Palette::of(ui).text.gamma_multiply(0.7);
        let font = font::icons((0.62 * self.unit).round());
        let signs = SquareSymmetry::ALL
            .map(|square| painter.layout_no_wrap(char::from(sign(square)).into(), font.clone(), ink));
        let colours = Rearrangement::ALL.map(|first| colour(ui, first));
        let entries: Vec<_> = self.entries().collect();
        let mut tiles = Mesh::default();
        for &(place, rho) in &entries {
            tiles.add_colored_rect(place, colours[rho.rearrangement() as usize]);
        }
        painter.add(tiles);
        for (place, rho) in entries {
            let sign = &signs[rho.square() as usize];
            painter.galley(place.center() - sign.mesh_bounds.center().to_vec2(), sign.clone(), ink);
        }
    }

    /// Frames the row of `first` and the column of `second`, as far as their product.
    fn cross(&self, ui: &Ui, [first, second]: [BoardSymmetry; 2]) {
        let ink = Palette::of(ui).text;
        let product = self.place(Some(first), Some(second));
        for heading in [self.place(Some(first), None), self.place(None, Some(second))] {
            ui.painter().rect_stroke(heading.union(product), 0, (stroke::THIN, ink), StrokeKind::Middle);
        }
        ui.painter().rect_stroke(product, 0, (stroke::THICK, ink), StrokeKind::Middle);
    }
}

fn legend(ui: &mut Ui, rules: Rules) {
    let group = rules.board_symmetries();
    ui.spacing_mut().interact_size.y = size::LINE;
    ui.spacing_mut().item_spacing = vec2(space::PAD, space::HAIR);
    ui.horizontal_wrapped(|ui| {
        for first in group.iter().step_by(SquareSymmetry::ALL.len()).map(|rho| rho.rearrangement()) {
            let name = widgets::faint(first.name()).background_color(colour(ui, first)).color(Palette::of(ui).text);
            ui.add(Label::new(name).extend()).on_hover_text(first.definition());
        }
    });
    ui.horizontal_wrapped(|ui| {
        for square in SquareSymmetry::ALL {
            let name = say(square.name());
            let width = widgets::text_width(ui, square.name(), font::regular(font::SMALL));
            let (_, rect) = ui.allocate_space(vec2(size::ICON + width, size::LINE));
            let icon =
                Rect::from_center_size(rect.left_center() + vec2(font::SMALL / 2.0, 0.0), Vec2::splat(font::SMALL));
            let palette = Palette::of(ui);
            widgets::paint_icon(ui.painter(), icon, sign(square), palette.text);
            let anchor = (Align2::RIGHT_CENTER, rect.right_center());
            widgets::paint_text(ui.painter(), anchor, name, font::regular(font::SMALL), palette.faint);
        }
    });
}

/// Which way the cells go.
const fn sign(square: SquareSymmetry) -> Icon {
    match square {
        SquareSymmetry::Identity => Icon::Dot,
        SquareSymmetry::TurnRight => Icon::RotateCw,
        SquareSymmetry::HalfTurn => Icon::RefreshCw,
        SquareSymmetry::TurnLeft => Icon::RotateCcw,
        SquareSymmetry::MirrorSideways => Icon::MoveHorizontal,
        SquareSymmetry::MirrorUpDown => Icon::MoveVertical,
        SquareSymmetry::FlipFalling => Icon::MoveDiagonal,
        SquareSymmetry::FlipRising => Icon::MoveDiagonal2,
    }
}

/// Four tints that also differ in lightness.
fn colour(ui: &Ui, first: Rearrangement) -> Color32 {
    let (hue, strength) = match first {
        Rearrangement::Plain => return Palette::of(ui).card,
        Rearrangement::MiddleSwap => (0.12, 0.25),
        Rearrangement::InsideOut => (0.47, 0.35),
        Rearrangement::Both => (0.74, 0.45),
    };
    Palette::of(ui).card.lerp_to_gamma(Hsva::new(hue, 0.85, 0.5, 1.0).into(), strength)
}

//! The trees in sight as an SVG file, made from the very shapes that were painted.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::epaint::text::PlacedRow;
use eframe::egui::epaint::{ClippedShape, ColorMode, PathStroke, TextShape};
use eframe::egui::layers::{PaintList, ShapeIdx};
use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::settings;
use crate::drawing::Colour;
use crate::language::text;
use crate::trace::Tree;
use crate::window::locale::say;
use crate::window::theme::{Palette, font, size, space};

/// Where to find what one canvas has painted in this frame.
pub struct Snapshot {
    rect: Rect,
    /// Its places among the shapes of its layer.
    shapes: Range<usize>,
    tree: Arc<Tree>,
}

impl Snapshot {
    /// All that `ui` has painted of `tree` in `rect`, from shape `first` on.
    pub fn since(ui: &Ui, first: ShapeIdx, rect: Rect, tree: &Arc<Tree>) -> Self {
        let end = ui.painter().add(Shape::Noop);
        Self { rect, shapes: first.0..end.0, tree: Arc::clone(tree) }
    }
}

/// `snapshots` side by side, each whole and under its caption.
pub fn document(ui: &Ui, snapshots: &[Snapshot]) -> String {
    let palette = Palette::of(ui);
    let painted: Vec<ClippedShape> =
        ui.graphics(|layers| layers.get(ui.layer_id()).into_iter().flat_map(PaintList::all_entries).cloned().collect());
    let mut whole = Rect::ZERO;
    let mut trees = String::new();
    for Snapshot { rect, shapes, tree } in snapshots {
        let place = Rect::from_min_size(pos2(whole.right(), size::CONTROL), rect.size());
        whole = whole.union(place);
        let caption =
            say(text!("tree-caption", position = tree.root().position, settings = settings::name(tree.settings)));
        let caption = html_escape::encode_text(&caption);
        let Pos2 { x, y } = place.min + vec2(space::GAP, -space::GAP);
        let ink = paint("fill", palette.text);
        trees += &format!("<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{}\" {ink}>{caption}</text>\n", font::SMALL);
        let elements: String = painted[shapes.clone()].iter().map(|clipped| element(&clipped.shape)).collect();
        trees += &format!("<svg {} viewBox=\"{}\">\n{elements}</svg>\n", placed(place), view_box(*rect));
    }
    let size =
        format!("width=\"{:.0}\" height=\"{:.0}\" viewBox=\"{}\"", whole.width(), whole.height(), view_box(whole));
    let fonts = "font-family=\"DejaVu Sans Condensed, DejaVu Sans, Arial, sans-serif\"";
    let background = element(&Shape::rect_filled(whole, 0, palette.page));
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {fonts}>\n{background}{trees}</svg>\n")
}

/// The canvas paints no other kind of shape than these.
fn element(shape: &Shape) -> String {
    match shape {
        Shape::Rect(shape) => {
            let rounding = shape.corner_radius.nw;
            format!("<rect {} rx=\"{rounding}\" {}/>\n", placed(shape.rect), inks(shape.fill, shape.stroke))
        }
        Shape::LineSegment { points, stroke } => path(format!("M{}", listed(points)), Color32::TRANSPARENT, *stroke),
        Shape::Path(shape) => path(format!("M{}Z", listed(&shape.points)), shape.fill, solid(&shape.stroke)),
        Shape::CubicBezier(curve) => {
            let (start, rest) = curve.points.split_at(1);
            path(format!("M{}C{}", listed(start), listed(rest)), curve.fill, solid(&curve.stroke))
        }
        Shape::Text(text) => lines(text),
        _ => String::new(),
    }
}

fn path(steps: String, fill: Color32, stroke: Stroke) -> String {
    format!("<path d=\"{steps}\" {}/>\n", inks(fill, stroke))
}

/// Each line is held to its width, whichever font the reader has.
fn lines(TextShape { pos, galley, .. }: &TextShape) -> String {
    let Some(format) = galley.job.sections.first().map(|section| &section.format) else { return String::new() };
    let size = format.font_id.size;
    let weight = if format.font_id == font::bold(size) { "bold" } else { "normal" };
    let style = format!("font-size=\"{size}\" font-weight=\"{weight}\" {}", paint("fill", format.color));
    let line = |row: &PlacedRow| {
        let rect = row.rect().translate(pos.to_vec2());
        let Pos2 { x, y } = rect.left_center() + vec2(0.0, 0.35 * size);
        let width = rect.width();
        let words = row.text();
        let words = html_escape::encode_text(&words);
        let fitted = format!("textLength=\"{width:.1}\" lengthAdjust=\"spacingAndGlyphs\"");
        format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {fitted} {style}>{words}</text>\n")
    };
    galley.rows.iter().map(line).collect()
}

const fn solid(stroke: &PathStroke) -> Stroke {
    match stroke.color {
        ColorMode::Solid(color) => Stroke { width: stroke.width, color },
        ColorMode::UV(_) => Stroke::NONE,
    }
}

fn inks(fill: Color32, stroke: Stroke) -> String {
    format!("{} {} stroke-width=\"{:.1}\"", paint("fill", fill), paint("stroke", stroke.color), stroke.width)
}

fn paint(property: &str, colour: Color32) -> String {
    Colour(colour.to_srgba_unmultiplied()).as_svg(property)
}

fn listed(points: &[Pos2]) -> String {
    points.iter().map(|Pos2 { x, y }| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn placed(rect: Rect) -> String {
    let Pos2 { x, y } = rect.min;
    format!("x=\"{x:.1}\" y=\"{y:.1}\" width=\"{:.1}\" height=\"{:.1}\"", rect.width(), rect.height())
}

fn view_box(rect: Rect) -> String {
    format!("{:.1} {:.1} {:.1} {:.1}", rect.left(), rect.top(), rect.width(), rect.height())
}

//! The trees in sight as an SVG file, made from the very shapes that were painted.

use eframe::egui::epaint::text::PlacedRow;
use eframe::egui::epaint::{ClippedShape, ColorMode, PathStroke, TextShape};
use eframe::egui::layers::ShapeIdx;
use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui};

use super::scene::Scene;
use super::settings;
use crate::language::text;
use crate::window::speech::say;
use crate::window::theme::{Palette, font, size, space};

/// What one canvas has painted.
pub struct Snapshot {
    rect: Rect,
    shapes: Vec<ClippedShape>,
    /// Which search it is.
    caption: String,
}

impl Snapshot {
    /// All that `ui` has painted in `rect`, from shape `first` on.
    pub fn since(ui: &Ui, first: ShapeIdx, rect: Rect, scene: &Scene<'_>) -> Self {
        let shapes = ui.graphics(|layers| {
            layers.get(ui.layer_id()).into_iter().flat_map(|list| list.all_entries().skip(first.0)).cloned().collect()
        });
        let position = scene.tree.root().position;
        let caption = text!("tree-caption", position = position, settings = settings::name(scene.tree.settings));
        Self { rect, shapes, caption: say(caption) }
    }
}

/// `snapshots` where they stand on the screen, each under its caption.
pub fn document(snapshots: &[Snapshot], palette: &Palette) -> String {
    let drawn = snapshots.iter().fold(Rect::NOTHING, |all, snapshot| all.union(snapshot.rect));
    let whole = drawn.with_min_y(drawn.top() - size::CONTROL);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {} viewBox=\"{}\" \
         font-family=\"DejaVu Sans Condensed, DejaVu Sans, Arial, sans-serif\">\n",
        format_args!("width=\"{:.0}\" height=\"{:.0}\"", whole.width(), whole.height()),
        view_box(whole),
    );
    svg += &element(&Shape::rect_filled(whole, 0, palette.page));
    for Snapshot { rect, shapes, caption } in snapshots {
        let Pos2 { x, y } = Pos2::new(rect.left() + space::GAP, drawn.top() - space::GAP);
        let (caption, ink) = (html_escape::encode_text(caption), paint("fill", palette.text));
        svg += &format!("<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{}\" {ink}>{caption}</text>\n", font::SMALL);
        for run in shapes.chunk_by(|one, next| one.clip_rect == next.clip_rect) {
            let clip = run[0].clip_rect.intersect(*rect);
            let in_sight = run.iter().filter(|clipped| clipped.shape.visual_bounding_rect().intersects(clip));
            let elements: String = in_sight.map(|clipped| element(&clipped.shape)).collect();
            svg += &format!("<svg {} viewBox=\"{}\">\n{elements}</svg>\n", placed(clip), view_box(clip));
        }
    }
    svg + "</svg>\n"
}

/// The canvas paints no other kind of shape than these.
fn element(shape: &Shape) -> String {
    match shape {
        Shape::Rect(shape) => {
            let rounding = shape.corner_radius.nw;
            format!(
                "<rect {} rx=\"{rounding}\" {} {}/>\n",
                placed(shape.rect),
                paint("fill", shape.fill),
                outline(shape.stroke)
            )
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
    format!("<path d=\"{steps}\" {} {}/>\n", paint("fill", fill), outline(stroke))
}

/// Each line is held to its width, whichever font the reader has.
fn lines(TextShape { pos, galley, .. }: &TextShape) -> String {
    let Some(format) = galley.job.sections.first().map(|section| &section.format) else { return String::new() };
    let size = format.font_id.size;
    let weight = if format.font_id == font::bold(size) { "bold" } else { "normal" };
    let style = format!("font-size=\"{size}\" font-weight=\"{weight}\" {}", paint("fill", format.color));
    let line = |row: &PlacedRow| {
        let rect = row.rect().translate(pos.to_vec2());
        let (x, y, width) = (rect.left(), rect.center().y + 0.35 * size, rect.width());
        let words = row.text();
        let words = html_escape::encode_text(&words);
        format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" textLength=\"{width:.1}\" lengthAdjust=\"spacingAndGlyphs\" {style}>{words}</text>\n"
        )
    };
    galley.rows.iter().map(line).collect()
}

const fn solid(stroke: &PathStroke) -> Stroke {
    match stroke.color {
        ColorMode::Solid(color) => Stroke { width: stroke.width, color },
        ColorMode::UV(_) => Stroke::NONE,
    }
}

fn outline(stroke: Stroke) -> String {
    format!("{} stroke-width=\"{:.1}\"", paint("stroke", stroke.color), stroke.width)
}

fn paint(property: &str, colour: Color32) -> String {
    match colour.to_srgba_unmultiplied() {
        [_, _, _, 0] => format!("{property}=\"none\""),
        [red, green, blue, opacity] => {
            format!(
                "{property}=\"#{red:02x}{green:02x}{blue:02x}\" {property}-opacity=\"{:.2}\"",
                f32::from(opacity) / 255.0
            )
        }
    }
}

fn listed(points: &[Pos2]) -> String {
    points.iter().map(|Pos2 { x, y }| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn placed(rect: Rect) -> String {
    format!(
        "x=\"{:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{:.1}\"",
        rect.left(),
        rect.top(),
        rect.width(),
        rect.height()
    )
}

fn view_box(rect: Rect) -> String {
    format!("{:.1} {:.1} {:.1} {:.1}", rect.left(), rect.top(), rect.width(), rect.height())
}

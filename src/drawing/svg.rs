//! A position as an SVG file.

use super::picture::{self, HEIGHT, WIDTH};
use super::{Colour, Labels, Point, Shape};
use crate::game::Position;

/// A picture of `position` under `caption`, with its piece in hand and the pieces left. It is 512 units wide.
#[must_use]
pub fn svg(position: Position, labels: Labels, caption: &str) -> String {
    let shapes: String = picture::shapes(position, labels, caption).iter().map(element).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{HEIGHT}\" viewBox=\"0 0 {WIDTH} {HEIGHT}\" \
         font-family=\"DejaVu Sans, sans-serif\" text-anchor=\"middle\">\n<title>{position}</title>\n{shapes}</svg>\n"
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Tile { centre, side, rounding, fill } => {
            let Point { x, y } = centre.offset(-0.5, -0.5, *side);
            format!(
                "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{side:.1}\" height=\"{side:.1}\" rx=\"{rounding:.1}\" {}/>\n",
                fill.as_svg("fill")
            )
        }
        Shape::Polygon { points, fill } => {
            let points: Vec<String> = points.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}")).collect();
            format!("<polygon points=\"{}\" {}/>\n", points.join(" "), fill.as_svg("fill"))
        }
        Shape::Text { centre, size, text, fill } => {
            let Point { x, y } = centre.offset(0.0, 0.35, *size);
            let text = html_escape::encode_text(text);
            format!("<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" {}>{text}</text>\n", fill.as_svg("fill"))
        }
    }
}

impl Colour {
    /// The attributes that give this colour to `property`, which is `fill` or `stroke`.
    pub(crate) fn as_svg(self, property: &str) -> String {
        let Self([red, green, blue, opacity]) = self;
        let solid = format!("{property}=\"#{red:02x}{green:02x}{blue:02x}\"");
        match opacity {
            0 => format!("{property}=\"none\""),
            u8::MAX => solid,
            _ => format!("{solid} {property}-opacity=\"{:.2}\"", f32::from(opacity) / 255.0),
        }
    }
}

//! A board as an SVG file.

use super::{Colour, Frame, Labels, Point, Shape};
use crate::game::Board;

const SIDE: f32 = 512.0;

/// A picture of `board`, 512 units square. Its only text is the notation and the labels, which need no escaping.
pub fn svg(board: Board, labels: Labels) -> String {
    let frame = Frame { centre: Point { x: SIDE / 2.0, y: SIDE / 2.0 }, side: SIDE };
    let shapes: String = frame.shapes(board, labels).iter().map(element).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{SIDE}\" height=\"{SIDE}\" viewBox=\"0 0 {SIDE} {SIDE}\" \
         font-family=\"DejaVu Sans, sans-serif\" text-anchor=\"middle\">\n<title>{board}</title>\n{shapes}</svg>\n"
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Tile { centre, side, rounding, fill } => {
            let Point { x, y } = centre.offset(-0.5, -0.5, *side);
            format!(
                "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{side:.1}\" height=\"{side:.1}\" rx=\"{rounding:.1}\" {}/>\n",
                paint(*fill)
            )
        }
        Shape::Polygon { points, fill } => {
            let points: Vec<String> = points.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}")).collect();
            format!("<polygon points=\"{}\" {}/>\n", points.join(" "), paint(*fill))
        }
        Shape::Text { centre, size, text, fill } => {
            let Point { x, y } = centre.offset(0.0, 0.35, *size);
            format!("<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" {}>{text}</text>\n", paint(*fill))
        }
    }
}

fn paint(Colour([red, green, blue, opacity]): Colour) -> String {
    let fill = format!("fill=\"#{red:02x}{green:02x}{blue:02x}\"");
    if opacity == u8::MAX { fill } else { format!("{fill} fill-opacity=\"{:.2}\"", f32::from(opacity) / 255.0) }
}

//! A board as plain shapes. The window, SVG and PNG all draw from here.

mod board;
mod picture;
mod piece;
#[cfg(feature = "window")]
mod png;
mod shape;
mod svg;

pub use board::{Frame, Labels, MAT, SOCKET};
pub use piece::piece_shapes;
#[cfg(feature = "window")]
pub use png::png;
pub use shape::{Colour, Point, Shape};
pub use svg::svg;

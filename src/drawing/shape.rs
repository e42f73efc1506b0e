//! The few shapes that a board is made of.

/// A place in the picture: x runs right and y runs down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

/// Something to paint. Later shapes cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A square with rounded corners.
    Tile {
        /// Its middle.
        centre: Point,
        /// The length of a side.
        side: f32,
        /// The radius of its corners.
        rounding: f32,
        /// Its colour.
        fill: Colour,
    },
    /// A convex polygon, clockwise.
    Polygon {
        /// Its corners.
        points: Vec<Point>,
        /// Its colour.
        fill: Colour,
    },
    /// One line of text.
    Text {
        /// Its middle.
        centre: Point,
        /// The size of the font.
        size: f32,
        /// What it says.
        text: String,
        /// Its colour.
        fill: Colour,
    },
}

impl Point {
    /// This point moved by (`x`, `y`) times `unit`.
    pub fn offset(self, x: f32, y: f32, unit: f32) -> Self {
        Self { x: self.x + x * unit, y: self.y + y * unit }
    }
}

impl Colour {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 255).to_be_bytes())
    }

    /// The same colour with this opacity.
    pub const fn with_opacity(self, opacity: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], opacity])
    }
}

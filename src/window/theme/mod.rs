//! The look of the window: named sizes and colours, the fonts, and egui's style made from them.

pub mod font;
mod palette;
mod style;
mod tokens;

pub use lucide_icons::Icon;
pub use palette::{Palette, on_board};
pub use style::{Look, install};
pub use tokens::{radius, size, space, stroke};

//! The look of the window: named sizes and colours, the fonts, and egui's style made from them.

pub mod font;
pub mod on_board;
mod palette;
mod style;
mod tokens;

pub use lucide_icons::Icon;
pub use palette::Palette;
pub use style::{Look, install};
pub use tokens::{radius, size, space, stroke};

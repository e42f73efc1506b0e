//! The colours of what is drawn on a board, which looks the same in both themes.

use eframe::egui::Color32;

use super::palette::{Palette, hex};
use crate::drawing::Colour;
use crate::game::Value;

/// A cell that is pointed at, here or in a linked picture.
pub const POINTED: Colour = Colour::hex(0xbfe0da);
pub const LAST_MOVE: Colour = Colour::hex(0xa5bba0);
/// A line that the generator completed after the win.
pub const LATER_LINE: Colour = Colour::hex(0xb3b283);
/// A line that makes a move a losing one.
pub const NAMED_LINE: Colour = Colour::hex(0xd2a488);
/// The stroke through a line that lacks one piece.
pub const THREAT: Colour = Colour::hex(0xb8480e);
/// A move that a symmetry makes equal to the one pointed at.
pub const TWIN: Color32 = Palette::DARK.symmetry;
pub const DARK_INK: Color32 = hex(0x3a4d4c);
pub const LIGHT_INK: Color32 = Color32::WHITE;
/// Under light ink that crosses a piece.
pub const PLATE: Color32 = Color32::from_black_alpha(150);

pub const fn for_value(value: Value) -> Color32 {
    match value {
        Value::Draw => DARK_INK,
        _ => Palette::LIGHT.for_value(value),
    }
}

//! A mark, told by its shape as well as its colour.

use eframe::egui::Color32;

use crate::exam::Mark;
use crate::window::theme::{Icon, Palette};

pub const fn mark_style(palette: &Palette, mark: &Mark) -> (Icon, Color32) {
    match mark {
        Mark::Right => (Icon::Check, palette.good),
        Mark::Wrong(hint) if hint.follows.is_some() => (Icon::CornerDownRight, palette.faint),
        Mark::Wrong(_) => (Icon::X, palette.bad),
        Mark::Unreadable(_) => (Icon::TriangleAlert, palette.trouble),
        Mark::Missing => (Icon::Minus, palette.faint),
    }
}

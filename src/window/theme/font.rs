//! The bundled fonts and their sizes.

use std::sync::Arc;

use eframe::egui::{FontData, FontDefinitions, FontFamily, FontId};

pub const TINY: f32 = 11.0;
pub const SMALL: f32 = 12.0;
pub const MONO: f32 = 13.0;
pub const BODY: f32 = 14.0;
pub const LARGE: f32 = 16.0;
pub const HEADING: f32 = 18.0;

pub const fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub const fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, font, bytes) in [
        ("regular", regular(BODY), dejavu::sans_condensed::regular()),
        ("bold", bold(BODY), dejavu::sans_condensed::bold()),
        ("mono", mono(BODY), dejavu::sans_mono::regular()),
        ("icons", icons(BODY), lucide_icons::LUCIDE_FONT_BYTES),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(font.family, vec![name.to_owned(), "regular".to_owned()]);
    }
    fonts
}

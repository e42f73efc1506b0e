//! The bundled fonts and their sizes.

use std::sync::Arc;

use eframe::egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};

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
    // A condensed face would leave too little of the thin space between French thousands.
    let letters = FontTweak { thin_space_width: 0.75, ..FontTweak::default() };
    let symbols = FontTweak { y_offset_factor: 0.06, ..FontTweak::default() };
    for (name, font, bytes, tweak) in [
        ("regular", regular(BODY), dejavu::sans_condensed::regular(), &letters),
        ("bold", bold(BODY), dejavu::sans_condensed::bold(), &letters),
        ("mono", mono(BODY), dejavu::sans_mono::regular(), &letters),
        ("icons", icons(BODY), lucide_icons::LUCIDE_FONT_BYTES, &symbols),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak.clone())));
        fonts.families.insert(font.family, vec![name.to_owned(), "regular".to_owned()]);
    }
    fonts
}

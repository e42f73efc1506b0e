//! Fonts and colours, for light and dark.

use std::sync::Arc;

use eframe::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, Ui, vec2};
use serde::{Deserialize, Serialize};

use crate::game::Value;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Look {
    System,
    Light,
    Dark,
}

/// Good and bad are blue and vermilion, and always differ in shape or text too.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub page: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub border: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub accent: Color32,
    pub selection: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub gold: Color32,
    pub violet: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

impl Palette {
    /// Also for whatever is drawn on the board, which looks the same in both themes.
    pub const LIGHT: Self = Self {
        page: hex(0xf5f3ee),
        panel: hex(0xfcfbf8),
        card: hex(0xffffff),
        control: hex(0xebe8e0),
        border: hex(0xd8d4c9),
        text: hex(0x23282a),
        faint: hex(0x666c6c),
        accent: hex(0x22706a),
        selection: hex(0xcbe5e1),
        good: hex(0x1467b3),
        bad: hex(0xc44a0a),
        gold: hex(0xa87408),
        violet: hex(0x8254b8),
    };

    pub const DARK: Self = Self {
        page: hex(0x16191b),
        panel: hex(0x1e2224),
        card: hex(0x252a2d),
        control: hex(0x30373a),
        border: hex(0x3a4245),
        text: hex(0xe4e6e3),
        faint: hex(0x9aa3a3),
        accent: hex(0x6cc7bd),
        selection: hex(0x27504d),
        good: hex(0x67b2f5),
        bad: hex(0xf58a50),
        gold: hex(0xe8b94d),
        violet: hex(0xbb97e8),
    };

    pub fn of(ui: &Ui) -> Self {
        if ui.visuals().dark_mode { Self::DARK } else { Self::LIGHT }
    }

    pub fn for_value(&self, value: Value) -> Color32 {
        [self.bad, self.faint, self.good][value.index()]
    }
}

impl From<Look> for egui::ThemePreference {
    fn from(look: Look) -> Self {
        match look {
            Look::System => Self::System,
            Look::Light => Self::Light,
            Look::Dark => Self::Dark,
        }
    }
}

pub(super) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(super) fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    let faces = [
        ("regular", FontFamily::Proportional, dejavu::sans_condensed::regular()),
        ("bold", bold(0.0).family, dejavu::sans_condensed::bold()),
        ("mono", FontFamily::Monospace, dejavu::sans_mono::regular()),
    ];
    for (name, family, bytes) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.to_owned(), "regular".to_owned()]);
    }
    context.set_fonts(fonts);
    context.style_mut_of(Theme::Light, |style| apply(style, &Palette::LIGHT));
    context.style_mut_of(Theme::Dark, |style| apply(style, &Palette::DARK));
}

fn apply(style: &mut egui::Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
        (TextStyle::Heading, bold(18.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
        (vec2(8.0, 6.0), vec2(9.0, 4.0), vec2(36.0, 26.0));
    (spacing.icon_width, spacing.extra_text_line_spacing, spacing.tooltip_width) = (16.0, 2.0, 340.0);
    spacing.scroll = egui::style::ScrollStyle::thin();

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.faint_bg_color) = (palette.panel, palette.panel, palette.page);
    (visuals.extreme_bg_color, visuals.text_edit_bg_color) = (palette.page, Some(palette.card));
    (visuals.hyperlink_color, visuals.error_fg_color, visuals.weak_text_color) =
        (palette.accent, palette.bad, Some(palette.faint));
    (visuals.selection.bg_fill, visuals.selection.stroke) = (palette.selection, Stroke::new(1.0, palette.text));
    (visuals.window_stroke, visuals.slider_trailing_fill) = (Stroke::new(1.0, palette.border), true);
    // A blinking cursor would keep an idle window busy.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.panel, palette.border),
        (&mut widgets.inactive, palette.control, palette.border),
        (&mut widgets.hovered, palette.border, palette.faint),
        (&mut widgets.active, palette.selection, palette.accent),
        (&mut widgets.open, palette.border, palette.border),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, Stroke::new(1.0, outline));
        (widget.fg_stroke.color, widget.corner_radius, widget.expansion) = (palette.text, 5.into(), 0.0);
    }
}

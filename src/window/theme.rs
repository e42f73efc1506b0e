//! The look of the window: named sizes and colours, the fonts, and egui's style made from them.

use eframe::egui::style::{ScrollStyle, Spacing, Widgets};
use eframe::egui::{self, Color32, Stroke, Style, TextStyle, Theme, ThemePreference, Ui, Visuals, vec2};
pub use lucide_icons::Icon;
use serde::{Deserialize, Serialize};

use crate::game::Value;

/// Gaps and margins.
pub mod space {
    pub const HAIR: f32 = 2.0;
    pub const TIGHT: f32 = 4.0;
    pub const GAP: f32 = 8.0;
    pub const PAD: f32 = 12.0;
    pub const WIDE: f32 = 18.0;
}

/// Rounded corners.
pub mod radius {
    pub const MARK: f32 = 3.0;
    pub const CONTROL: f32 = 6.0;
    pub const CARD: f32 = 9.0;
}

/// The widths of lines.
pub mod stroke {
    pub const THIN: f32 = 1.0;
    pub const MEDIUM: f32 = 1.5;
    pub const THICK: f32 = 2.5;
}

/// Controls, pictures, panels and windows.
pub mod size {
    use eframe::egui::{Rangef, Vec2, vec2};

    pub const CONTROL: f32 = 26.0;
    pub const ROW: f32 = 24.0;
    /// A row of a table of figures.
    pub const LINE: f32 = 17.0;
    pub const ICON: f32 = 16.0;

    pub const THUMBNAIL: f32 = 76.0;
    pub const PICTURE: f32 = 112.0;
    pub const LARGE_PICTURE: f32 = 200.0;
    pub const PLOT: f32 = 140.0;

    pub const MENU: f32 = 280.0;
    pub const INSPECTOR: Rangef = Rangef { min: 330.0, max: 420.0 };
    pub const DIALOG: f32 = 620.0;
    /// A line of 120 characters of code.
    pub const CODE: f32 = 900.0;
    pub const TOOLTIP: f32 = 340.0;
    /// The longest line of prose that is easy to read.
    pub const PROSE: f32 = 760.0;

    /// With less room than this, as at a high zoom, the whole window scrolls.
    pub const LEAST_LAYOUT: Vec2 = vec2(1024.0, 560.0);
    pub const LEAST_WINDOW: Vec2 = vec2(640.0, 400.0);
    /// In a larger window everything is scaled up.
    pub const ROOMY_WINDOW: Vec2 = vec2(1440.0, 900.0);
}

/// The bundled fonts and their sizes.
pub mod font {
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
}

/// The colours of what is drawn on a board, which looks the same in both themes.
pub mod on_board {
    use eframe::egui::Color32;

    use crate::drawing::Colour;
    use crate::game::Value;
    use crate::window::theme::{Palette, hex};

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
}

/// The colours, for light and dark. Each has one meaning, and a shape or a word always says it too.
#[derive(Clone, Copy)]
pub struct Palette {
    pub page: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub border: Color32,
    pub text: Color32,
    pub faint: Color32,
    /// What is chosen, or can be.
    pub accent: Color32,
    /// Behind what is chosen.
    pub selection: Color32,
    /// It goes well for whoever did it: a winning move, a right answer.
    pub good: Color32,
    /// It goes badly: a losing move, a wrong answer.
    pub bad: Color32,
    /// Something could not be read or done.
    pub trouble: Color32,
    /// A completed line.
    pub won: Color32,
    /// Behind the work that one search did and the other did without.
    pub extra: Color32,
    pub pruning: Color32,
    pub memo: Color32,
    pub symmetry: Color32,
    pub ordering: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

impl Palette {
    pub const LIGHT: Self = Self {
        page: hex(0xf5f3ee),
        panel: hex(0xfcfbf8),
        card: hex(0xffffff),
        control: hex(0xebe8e0),
        border: hex(0xdcd8ce),
        text: hex(0x23282a),
        faint: hex(0x666c6c),
        accent: hex(0x22706a),
        selection: hex(0xcbe5e1),
        good: hex(0x1467b3),
        bad: hex(0xc44a0a),
        trouble: hex(0xb3203f),
        won: hex(0xa87408),
        extra: hex(0xfbe7a1),
        pruning: hex(0xb5479b),
        memo: hex(0x6650c4),
        symmetry: hex(0x4c8420),
        ordering: hex(0x86603f),
    };

    pub const DARK: Self = Self {
        page: hex(0x16191b),
        panel: hex(0x1e2224),
        card: hex(0x252a2d),
        control: hex(0x32393c),
        border: hex(0x3c4447),
        text: hex(0xe4e6e3),
        faint: hex(0x9aa3a3),
        accent: hex(0x6cc7bd),
        selection: hex(0x27504d),
        good: hex(0x67b2f5),
        bad: hex(0xf58a50),
        trouble: hex(0xff8097),
        won: hex(0xe8b94d),
        extra: hex(0x5c4d1c),
        pruning: hex(0xe08bd0),
        memo: hex(0xa596f5),
        symmetry: hex(0x97cc62),
        ordering: hex(0xc2a183),
    };

    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &Self::DARK } else { &Self::LIGHT }
    }

    pub const fn for_value(&self, value: Value) -> Color32 {
        match value {
            Value::Loss => self.bad,
            Value::Draw => self.faint,
            Value::Win => self.good,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    System,
    Light,
    Dark,
}

impl From<Look> for ThemePreference {
    fn from(look: Look) -> Self {
        match look {
            Look::System => Self::System,
            Look::Light => Self::Light,
            Look::Dark => Self::Dark,
        }
    }
}

pub fn install(context: &egui::Context) {
    context.set_fonts(font::definitions());
    context.style_mut_of(Theme::Light, |style| apply(style, &Palette::LIGHT));
    context.style_mut_of(Theme::Dark, |style| apply(style, &Palette::DARK));
    context.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // Zooming is among our commands.
        options.zoom_with_keyboard = false;
    });
}

fn apply(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, font::regular(font::SMALL)),
        (TextStyle::Body, font::regular(font::BODY)),
        (TextStyle::Button, font::regular(font::BODY)),
        (TextStyle::Monospace, font::mono(font::MONO)),
        (TextStyle::Heading, font::bold(font::HEADING)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    set_spacing(&mut style.spacing);
    set_colours(&mut style.visuals, palette);
    set_widgets(&mut style.visuals.widgets, palette);
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(space::GAP, space::GAP - space::HAIR);
    spacing.button_padding = vec2(space::GAP, space::TIGHT);
    spacing.interact_size = vec2(size::CONTROL, size::CONTROL);
    spacing.icon_width = size::ICON;
    spacing.icon_spacing = space::GAP - space::HAIR;
    spacing.extra_text_line_spacing = space::HAIR;
    spacing.tooltip_width = size::TOOLTIP;
    spacing.scroll = ScrollStyle { foreground_color: true, dormant_handle_opacity: 0.3, ..ScrollStyle::thin() };
}

fn set_colours(visuals: &mut Visuals, palette: &Palette) {
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(stroke::THIN, palette.border);
    visuals.faint_bg_color = palette.page;
    visuals.extreme_bg_color = palette.page;
    visuals.text_edit_bg_color = Some(palette.card);
    visuals.hyperlink_color = palette.accent;
    visuals.error_fg_color = palette.trouble;
    visuals.weak_text_color = Some(palette.faint);
    visuals.selection.bg_fill = palette.selection;
    visuals.selection.stroke = Stroke::new(stroke::THIN, palette.text);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep an idle window busy.
    visuals.text_cursor.blink = false;
}

fn set_widgets(widgets: &mut Widgets, palette: &Palette) {
    let states: [(_, Color32, Color32); 5] = [
        (&mut widgets.noninteractive, palette.panel, palette.border),
        (&mut widgets.inactive, palette.control, palette.border),
        (&mut widgets.hovered, palette.border, palette.faint),
        (&mut widgets.active, palette.selection, palette.accent),
        (&mut widgets.open, palette.border, palette.border),
    ];
    for (widget, fill, outline) in states {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(stroke::THIN, outline);
        widget.fg_stroke.color = palette.text;
        widget.corner_radius = radius::CONTROL.into();
        widget.expansion = 0.0;
    }
}

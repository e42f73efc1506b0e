//! egui's style, made from our tokens.

use eframe::egui::style::{ScrollStyle, Spacing, Widgets};
use eframe::egui::{self, Color32, Stroke, Style, TextStyle, Theme, ThemePreference, Visuals, vec2};
use serde::{Deserialize, Serialize};

use super::font;
use super::palette::Palette;
use super::tokens::{radius, size, space, stroke};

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

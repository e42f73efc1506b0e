//! Buttons and switches.

use eframe::egui::{
    Button, Checkbox, RadioButton, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, Vec2, Widget,
    WidgetInfo,
};

use super::prose::{self, paint_icon, text_width};
use crate::language::Text;
use crate::window::speech::say;
use crate::window::theme::{Icon, Palette, font, radius, size, space, stroke};

pub trait Described {
    /// What a screen reader calls it.
    fn named(self, name: Text) -> Self;

    /// The same, and its tooltip.
    fn described(self, name: Text) -> Self;
}

impl Described for Response {
    fn named(self, name: Text) -> Self {
        self.ctx.accesskit_node_builder(self.id, |node| node.set_label(say(name)));
        self
    }

    fn described(self, name: Text) -> Self {
        self.named(name.clone()).on_hover_text(name)
    }
}

/// Tells a screen reader what a painted widget is. `name` is worked out only if there is one.
pub fn announce(widget: &Response, role: Role, name: impl Fn() -> Text) {
    widget.widget_info(|| WidgetInfo::labeled(role, true, say(name())));
}

pub fn button(ui: &mut Ui, icon: Icon, name: Text) -> Response {
    ui.add(Button::new((prose::icon(icon), name.clone()))).named(name)
}

/// With its name if that leaves so much `spare` in the row, and as an icon otherwise.
pub fn folding_button(ui: &mut Ui, icon: Icon, name: Text, spare: f32) -> Response {
    let width = text_width(ui, name.clone(), font::regular(font::BODY)) + size::ICON + 3.0 * space::GAP;
    if width + spare <= ui.available_size_before_wrap().x {
        button(ui, icon, name)
    } else {
        icon_button(ui, icon, name, false)
    }
}

/// The button that a view is about.
pub fn main_button(ui: &mut Ui, icon: Icon, name: Text) -> Response {
    let palette = Palette::of(ui);
    let label = (prose::icon(icon).color(palette.panel), RichText::from(name.clone()).color(palette.panel));
    let response = ui.add(Button::new(label).fill(palette.accent)).named(name);
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(response.rect, radius::CONTROL, (stroke::MEDIUM, palette.text), StrokeKind::Outside);
    }
    response
}

/// A button with no frame until it is pointed at. The caller gives it a tooltip.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: Text, is_on: bool) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(ui.spacing().interact_size.y), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), say(name.clone())));
    if response.hovered() {
        ui.painter().rect_filled(rect, radius::CONTROL, palette.control);
    }
    let square = Rect::from_center_size(rect.center(), Vec2::splat(size::ICON));
    paint_icon(ui.painter(), square, icon, if is_on { palette.accent } else { palette.text });
    focus_ring(ui, &response);
    response
}

/// An icon button whose tooltip is its name.
pub fn tool(ui: &mut Ui, icon: Icon, name: Text) -> Response {
    icon_button(ui, icon, name.clone(), false).on_hover_text(name)
}

/// A ring round the picture that is chosen among several.
pub fn choice_ring(ui: &Ui, picture: &Response, width: f32) {
    let ring = picture.rect.expand(stroke::THIN);
    ui.painter().rect_stroke(ring, radius::MARK, (width, Palette::of(ui).accent), StrokeKind::Outside);
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let ring = Stroke::new(stroke::MEDIUM, Palette::of(ui).accent);
        ui.painter().rect_stroke(response.rect, radius::CONTROL, ring, StrokeKind::Inside);
    }
}

/// `changed` tells whether the user has switched it.
pub fn checkbox(ui: &mut Ui, mut is_on: bool, name: Text) -> Response {
    let label = RichText::from(name).color(Palette::of(ui).text);
    switch(ui, is_on, Checkbox::new(&mut is_on, label))
}

pub fn radio(ui: &mut Ui, is_on: bool, name: Text) -> Response {
    switch(ui, is_on, RadioButton::new(is_on, RichText::from(name).color(Palette::of(ui).text)))
}

/// Outlined when off and filled when on, so that it shows in both themes.
fn switch(ui: &mut Ui, is_on: bool, widget: impl Widget) -> Response {
    let palette = Palette::of(ui);
    let usual = ui.style().clone();
    let (fill, outline) = if is_on { (palette.accent, palette.accent) } else { (palette.card, palette.faint) };
    let states = &mut ui.visuals_mut().widgets;
    for (state, outline) in
        [(&mut states.inactive, outline), (&mut states.hovered, palette.text), (&mut states.active, palette.text)]
    {
        state.bg_fill = fill;
        state.bg_stroke = Stroke::new(stroke::THIN, outline);
        state.fg_stroke = Stroke::new(2.0 * stroke::THIN, palette.panel);
        state.corner_radius = radius::MARK.into();
    }
    let response = ui.add(widget);
    ui.set_style(usual);
    response
}

//! Buttons and switches.

use eframe::egui::{
    Align2, Button, Checkbox, ComboBox, RadioButton, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui,
    Vec2, Widget, WidgetInfo, vec2,
};

use super::prose::{self, paint_icon, paint_text, text_width};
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

/// Joined options of which one is on, or a list where they do not fit. Returns one that was clicked.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, chosen: T, options: &[(T, Text)]) -> Option<T> {
    let palette = Palette::of(ui);
    let font = font::regular(font::BODY);
    let width_of = |name: &Text| (text_width(ui, name.clone(), font.clone()) + 2.0 * space::GAP + space::TIGHT).ceil();
    let widths: Vec<f32> = options.iter().map(|(_, name)| width_of(name)).collect();
    let total: f32 = widths.iter().sum();
    if total > ui.max_rect().width() {
        return drop_down(ui, chosen, options);
    }
    let (id, whole) = ui.allocate_space(vec2(total, size::CONTROL));
    ui.painter().rect_filled(whole, radius::CONTROL, palette.control);
    let mut clicked = None;
    let mut left = whole.left();
    for (index, ((option, name), width)) in options.iter().zip(widths).enumerate() {
        // A menu stretches its rows.
        let width = width * whole.width() / total;
        let rect = Rect::from_x_y_ranges(left..=left + width, whole.y_range());
        left += width;
        let is_on = *option == chosen;
        let response = ui.interact(rect, id.with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_on, say(name.clone())));
        if is_on || response.hovered() {
            let fill = if is_on { palette.selection } else { palette.border };
            ui.painter().rect_filled(rect.shrink(stroke::THIN), radius::CONTROL, fill);
        }
        paint_text(ui.painter(), (Align2::CENTER_CENTER, rect.center()), name.clone(), font.clone(), palette.text);
        focus_ring(ui, &response);
        clicked = clicked.or(response.clicked().then_some(*option));
    }
    clicked
}

fn drop_down<T: Copy + PartialEq>(ui: &mut Ui, chosen: T, options: &[(T, Text)]) -> Option<T> {
    let (_, shown) = options.iter().find(|(option, _)| *option == chosen)?;
    let list = ComboBox::from_id_salt(ui.next_auto_id()).selected_text(shown.clone()).show_ui(ui, |ui| {
        let clicked =
            options.iter().filter(|(option, name)| ui.selectable_label(*option == chosen, name.clone()).clicked());
        clicked.map(|&(option, _)| option).last()
    });
    list.response.named(shown.clone());
    list.inner.flatten()
}

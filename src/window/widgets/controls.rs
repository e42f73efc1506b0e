//! Buttons, switches, choices and menus.

use eframe::egui::containers::menu::{MenuButton, SubMenuButton, is_in_menu};
use eframe::egui::{
    Button, Checkbox, Frame, Popup, PopupCloseBehavior, RadioButton, Response, RichText, Role, ScrollArea, Stroke,
    StrokeKind, TextWrapMode, Ui, Widget, WidgetInfo,
};

use super::prose;
use crate::language::{Text, text};
use crate::window::locale::say;
use crate::window::theme::{Icon, Palette, radius, size, space, stroke};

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

/// For the icons that everyone knows. The caller gives it a tooltip.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: Text) -> Response {
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, space::TIGHT + stroke::THIN);
    let button = ui.add(Button::new(prose::icon(icon)).frame_when_inactive(false));
    ui.spacing_mut().button_padding.x = padding;
    button.named(name)
}

/// An icon button whose tooltip is its name.
pub fn tool(ui: &mut Ui, icon: Icon, name: Text) -> Response {
    icon_button(ui, icon, name.clone()).on_hover_text(name)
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

/// A button that shows one of `options` and opens the list of all. Unlike a combo box, it works inside a menu.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, name: Text, chosen: T, options: &[(T, Text)]) -> T {
    let shown = options.iter().find(|(option, _)| *option == chosen).map(|(_, name)| name.clone()).unwrap_or_default();
    let button = Button::new((shown.clone(), prose::icon(Icon::ChevronDown)));
    let list = |ui: &mut Ui| open_list(ui, chosen, options.iter().cloned());
    let (response, list) = if is_in_menu(ui) {
        SubMenuButton::from_button(button).ui(ui, list)
    } else {
        MenuButton::from_button(button).ui(ui, list)
    };
    response.named(text!("stats-figure", name = name.clone(), figure = shown)).on_hover_text(name);
    list.and_then(|list| list.inner).unwrap_or(chosen)
}

/// Joined options of which one is on. Returns one that was clicked.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, chosen: T, options: &[(T, Text)]) -> Option<T> {
    let mut clicked = None;
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = space::GAP + space::HAIR;
        for (option, name) in options {
            let is_on = *option == chosen;
            let button =
                ui.add(Button::new(name.clone()).selected(is_on).stroke(Stroke::NONE).wrap_mode(TextWrapMode::Extend));
            button.widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), is_on, say(name.clone())));
            clicked = clicked.or(button.clicked().then_some(*option));
        }
    };
    let frame = Frame::new().fill(Palette::of(ui).control).corner_radius(radius::CONTROL);
    frame.show(ui, |ui| ui.horizontal(row));
    clicked
}

/// A button that opens a menu, which stays open while its controls are used.
pub fn menu(ui: &mut Ui, name: Text, contents: impl FnOnce(&mut Ui)) -> Response {
    let button = ui.add(Button::new((name.clone(), prose::icon(Icon::ChevronDown))).wrap()).named(name);
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(size::MENU);
        ui.set_max_height(0.8 * ui.content_rect().height());
        ScrollArea::vertical().show(ui, contents);
    });
    button
}

/// The rows of a list that has dropped down. Returns the one that was picked.
pub fn open_list<T: PartialEq>(ui: &mut Ui, chosen: T, options: impl Iterator<Item = (T, Text)>) -> Option<T> {
    let mut picked = None;
    for (option, name) in options {
        if ui.selectable_label(option == chosen, name).clicked() {
            picked = Some(option);
            // A list closes by itself after a click, but not after Enter.
            ui.close();
        }
    }
    picked
}

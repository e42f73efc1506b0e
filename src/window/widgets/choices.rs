//! A choice among a few named options.

use eframe::egui::containers::menu::{self, MenuButton, SubMenuButton};
use eframe::egui::{Align2, Button, ComboBox, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::buttons::{Described, focus_ring};
use super::prose::{icon, paint_text, text_width};
use crate::language::{Text, text};
use crate::window::speech::say;
use crate::window::theme::{Icon, Palette, font, radius, size, space, stroke};

/// A button that shows one of `options` and opens the list of all. Unlike a combo box, it works inside a menu.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, name: Text, chosen: T, options: &[(T, Text)]) -> T {
    let shown = options.iter().find(|(option, _)| *option == chosen).map(|(_, name)| name.clone()).unwrap_or_default();
    let button = Button::new((shown.clone(), icon(Icon::ChevronDown)));
    let list = |ui: &mut Ui| open_list(ui, chosen, options.iter().cloned());
    let (response, list) = if menu::is_in_menu(ui) {
        SubMenuButton::from_button(button).ui(ui, list)
    } else {
        MenuButton::from_button(button).ui(ui, list)
    };
    response.named(text!("stats-figure", name = name.clone(), figure = shown)).on_hover_text(name);
    list.and_then(|list| list.inner).unwrap_or(chosen)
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
    let list = ComboBox::from_id_salt(ui.next_auto_id()).selected_text(shown.clone());
    let list = list.show_ui(ui, |ui| open_list(ui, chosen, options.iter().cloned()));
    list.response.named(shown.clone());
    list.inner.flatten()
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

//! Panels, cards and headings.

use eframe::egui::{CentralPanel, Frame, Key, Margin, Modifiers, Panel, Rect, Response, RichText, ScrollArea, Ui};

use super::segmented;
use crate::game::Position;
use crate::window::theme::{Palette, bold};

/// What is left of the window, on the page's colour.
pub fn page(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::no_frame().frame(Frame::new().fill(Palette::of(ui).page).inner_margin(14)).show(ui, contents);
}

pub fn side_panel(ui: &mut Ui, panel: Panel, width: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(Margin::symmetric(14, 10));
    panel.resizable(false).exact_size(width).frame(frame).show(ui, contents);
}

/// A panel inside a page or another panel.
pub fn bare_panel(ui: &mut Ui, panel: Panel, contents: impl FnOnce(&mut Ui)) {
    panel.resizable(false).frame(Frame::NONE).show_separator_line(false).show(ui, contents);
}

/// What is left beside such a panel.
pub fn bare_rest(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::no_frame().show(ui, contents);
}

pub fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents);
}

/// A list of `count` rows of one height, of which only those in sight are drawn. Row `reveal` is brought into sight.
pub fn long_list(
    ui: &mut Ui,
    name: &str,
    height: f32,
    count: usize,
    reveal: Option<usize>,
    mut row: impl FnMut(&mut Ui, usize),
) {
    let pitch = height + ui.spacing().item_spacing.y;
    ScrollArea::vertical().id_salt(name).auto_shrink(false).animated(false).show_rows(
        ui,
        height,
        count,
        |ui, visible| {
            if let Some(wanted) = reveal {
                let top = ui.max_rect().top() + (wanted as f32 - visible.start as f32) * pitch;
                let with_neighbours =
                    Rect::from_x_y_ranges(ui.max_rect().x_range(), top - 2.0 * pitch..=top + 3.0 * pitch);
                ui.scroll_to_rect(with_neighbours, None);
                ui.request_repaint();
            }
            visible.for_each(|index| row(ui, index));
        },
    );
}

/// A row at the top of a tab that chooses among its views, with `more` after them.
pub fn view_bar<T: Copy + PartialEq>(ui: &mut Ui, view: &mut T, views: &[(T, &str)], more: impl FnOnce(&mut Ui, T)) {
    let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(Margin::symmetric(14, 7));
    Panel::top("views").frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            segmented(ui, view, views);
            ui.add_space(8.0);
            more(ui, *view);
        });
    });
}

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.card).stroke((1.0, palette.border)).corner_radius(8).inner_margin(12);
    let filled = |ui: &mut Ui| {
        ui.take_available_width();
        ui.vertical(contents).inner
    };
    frame.show(ui, filled).inner
}

pub fn dialog_frame(ui: &Ui) -> Frame {
    Frame::popup(ui.style()).corner_radius(10).inner_margin(18)
}

pub fn section(ui: &mut Ui, title: &str) -> Response {
    ui.add_space(8.0);
    ui.label(RichText::new(title).font(bold(13.0)).color(Palette::of(ui).accent))
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size))
}

/// Whether plain keys are shortcuts: no text field, dialog or menu wants them.
pub fn keys_are_free(ui: &Ui) -> bool {
    !ui.text_edit_focused() && !ui.any_popup_open() && ui.memory(|memory| memory.top_modal_layer().is_none())
}

/// Whether `key` was pressed with no control in focus, which would use arrows, Space and Enter itself.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    let is_free = keys_are_free(ui) && ui.memory(|memory| memory.focused().is_none());
    is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// The line above or below a board: its name, and its piece in hand.
pub fn caption(ui: &mut Ui, name: &str, meaning: &str, position: Position) {
    ui.horizontal(|ui| {
        ui.label(strong(name, 14.0)).on_hover_text(meaning);
        if let Some(piece) = position.hand() {
            super::piece_icon(ui, piece, 24.0);
            ui.label(RichText::new("in hand").small().weak());
        }
    });
}

//! Bars, pages, cards, lists and dialogs.

use eframe::egui::{
    Align, CentralPanel, CollapsingHeader, Frame, Grid, Id, Layout, Margin, Modal, Panel, Rect, Response, Role,
    ScrollArea, Sense, Sides, Ui, Vec2, WidgetInfo, vec2,
};

use super::controls::{focus_ring, tool};
use super::prose::strong;
use crate::language::{Text, text};
use crate::window::locale::say;
use crate::window::theme::{Icon, Palette, radius, size, space, stroke};

/// Keeps what is `pointed` at for the next frame, so that the pictures drawn before the pointed one light up too.
pub fn light<T: PartialEq>(ui: &Ui, lit: &mut T, pointed: T) {
    if *lit != pointed {
        *lit = pointed;
        ui.request_repaint();
    }
}

/// A strip along the top or the bottom.
pub fn bar(ui: &mut Ui, panel: Panel, contents: impl FnOnce(&mut Ui)) {
    let margin = Margin::from(vec2(space::PAD, space::GAP - space::HAIR));
    panel.resizable(false).frame(Frame::new().fill(Palette::of(ui).panel).inner_margin(margin)).show(ui, contents);
}

/// What is left of the window, on the page's colour.
pub fn page(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(Palette::of(ui).page).inner_margin(space::PAD);
    CentralPanel::no_frame().frame(frame).show(ui, contents);
}

pub fn scrolling<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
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
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).animated(false);
    area.show_rows(ui, height, count, |ui, visible| {
        if let Some(wanted) = reveal {
            let top = ui.max_rect().top() + (wanted as f32 - visible.start as f32) * pitch;
            let with_neighbours = Rect::from_x_y_ranges(ui.max_rect().x_range(), top - pitch..=top + 2.0 * pitch);
            ui.scroll_to_rect(with_neighbours, None);
            ui.request_repaint();
        }
        visible.for_each(|index| row(ui, index));
    });
}

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.card).stroke((stroke::THIN, palette.border));
    let filled = |ui: &mut Ui| {
        ui.take_available_width();
        ui.vertical(contents).inner
    };
    frame.corner_radius(radius::CARD).inner_margin(space::PAD).show(ui, filled).inner
}

/// `items` in as many equal columns as leave each `least_width`, in rows of about the same length.
pub fn grid<T>(ui: &mut Ui, least_width: f32, items: &[T], mut show: impl FnMut(&mut Ui, &T)) {
    let gap = ui.spacing().item_spacing.x;
    let fitting = (((ui.available_width() + gap) / (least_width + gap)) as usize).max(1);
    let columns = items.len().div_ceil(items.len().div_ceil(fitting).max(1)).max(1);
    for row in items.chunks(columns) {
        ui.columns(columns, |cells| {
            for (ui, item) in cells.iter_mut().zip(row) {
                ui.with_layout(Layout::top_down(Align::Min), |ui| show(ui, item));
            }
        });
    }
}

/// A compact table of figures.
pub fn table(name: impl std::hash::Hash + std::fmt::Debug) -> Grid {
    Grid::new(name).spacing([space::PAD, space::HAIR]).min_row_height(size::LINE).min_col_width(0.0)
}

/// A dialog that fits the window. `contents` is told the height that it may take. Returns whether it is to close.
pub fn dialog(ui: &Ui, title: Text, contents: impl FnOnce(&mut Ui, f32)) -> bool {
    dialog_of_width(ui, size::DIALOG, title, contents)
}

pub fn dialog_of_width(ui: &Ui, width: f32, title: Text, contents: impl FnOnce(&mut Ui, f32)) -> bool {
    let room = ui.content_rect().size() - Vec2::splat(2.0 * (space::WIDE + space::PAD));
    let frame = Frame::popup(ui.style()).corner_radius(radius::CARD).inner_margin(space::WIDE);
    let modal = Modal::new(Id::unique("dialog")).frame(frame).show(ui, |ui| {
        ui.set_width(width.min(room.x));
        let (_, close) = Sides::new().show(ui, |ui| ui.heading(title), |ui| tool(ui, Icon::X, text!("close")));
        if close.clicked() {
            ui.close();
        }
        contents(ui, room.y - size::CONTROL - space::PAD);
    });
    modal.should_close()
}

/// A column of a row.
pub fn column<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    aligned_column(ui, width, Align::Min, contents)
}

pub fn centred_column<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    aligned_column(ui, width, Align::Center, contents)
}

fn aligned_column<R>(ui: &mut Ui, width: f32, align: Align, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let width = width.floor();
    let filled = |ui: &mut Ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing = ui.global_style().spacing.item_spacing;
        contents(ui)
    };
    ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(align), filled).inner
}

/// What is folded until it is asked for.
pub fn fold<R>(ui: &mut Ui, title: Text, is_open_at_first: bool, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    let header = CollapsingHeader::new(strong(title.clone())).id_salt((title.to_string(), is_open_at_first));
    header.default_open(is_open_at_first).show_unindented(ui, contents).body_returned
}

/// A place of a fixed height, so that what is under it stays still whatever it says.
pub fn fixed_height(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui(vec2(ui.available_width(), height), |ui| scrolling(ui, name, contents));
}

/// A row of a long list, for the caller to paint on. It can be clicked, and shows whether it is chosen.
pub fn row(ui: &mut Ui, height: f32, is_chosen: bool, name: impl Fn() -> Text) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Row, true, is_chosen, say(name())));
    if is_chosen || response.hovered() {
        ui.painter().rect_filled(rect, radius::MARK, if is_chosen { palette.selection } else { palette.control });
    }
    focus_ring(ui, &response);
    response
}

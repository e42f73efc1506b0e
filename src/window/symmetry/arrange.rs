//! Columns side by side in a wide window, and one under the other on a projector.

use eframe::egui::{Align, Layout, Response, Ui, vec2};

use crate::language::Text;
use crate::window::theme::{Icon, size, space};
use crate::window::widgets;

/// Between two columns.
pub const GUTTER: f32 = 2.0 * space::PAD;
/// The width of a column of explanations.
pub const NOTES: f32 = 330.0;
/// From this width, a page has room for one beside its pictures.
const WIDE: f32 = 960.0;

/// What a page can show without scrolling.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: f32,
    pub height: f32,
}

impl Room {
    pub fn is_wide(self) -> bool {
        self.width >= WIDE
    }

    /// The widths of a column that wants `width` and of the one beside it. In a narrow room, each has it all.
    pub fn split(self, width: f32) -> (f32, f32) {
        if self.is_wide() { (width, self.width - width - GUTTER) } else { (self.width, self.width) }
    }

    /// Sets the columns of `contents` in a row if it is wide, and in a stack if not.
    pub fn arrange(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        if self.is_wide() {
            row(ui, contents);
        } else {
            ui.spacing_mut().item_spacing.y = space::WIDE;
            contents(ui);
        }
    }
}

/// A page that scrolls.
pub fn page(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui, Room)) {
    widgets::page(ui, |ui| {
        let height = ui.available_height();
        widgets::scrolling(ui, name, |ui| contents(ui, Room { width: ui.available_width() - space::TIGHT, height }));
    });
}

/// Columns with a gutter between them.
pub fn row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GUTTER;
        contents(ui);
    });
}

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

/// A button of the page bar, which is an icon alone where its name would start another row.
pub fn bar_button(ui: &mut Ui, icon: Icon, name: Text) -> Response {
    widgets::folding_button(ui, icon, name.clone(), size::CONTROL + space::WIDE).on_hover_text(name)
}

/// A paragraph under its title.
pub fn note(ui: &mut Ui, title: Text, body: Text) {
    ui.label(widgets::strong(title));
    ui.label(widgets::with_formulas(body));
}

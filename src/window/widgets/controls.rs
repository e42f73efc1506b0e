//! Buttons and fields.

use std::fmt::Display;
use std::ops::RangeInclusive;

use eframe::egui::{
    Button, CornerRadius, DragValue, Key, Label, Response, RichText, StrokeKind, TextEdit, TextStyle, Ui, vec2,
};

use crate::game::{Code, PieceCount};
use crate::notation::{Origin, PositionError, grouped, parse_number};
use crate::window::Tab;
use crate::window::lab::Lab;
use crate::window::theme::Palette;

/// The button that a view is about.
pub fn main_button(ui: &mut Ui, text: &str) -> Response {
    let palette = Palette::of(ui);
    let response = ui.add(Button::new(RichText::new(text).color(palette.panel)).fill(palette.accent));
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(response.rect, 5, (1.5, palette.text), StrokeKind::Outside);
    }
    response
}

pub fn icon_button(ui: &mut Ui, enabled: bool, icon: &str, name: &str) -> Response {
    let response = ui.add_enabled(enabled, Button::new(icon).min_size(vec2(30.0, 24.0))).accessible_name(name);
    response.on_hover_text(name).on_disabled_hover_text(name)
}

/// Joined buttons of which one is on. Returns whether one was clicked.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let mut clicked = false;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (k, &(option, text)) in options.iter().enumerate() {
            let (left, right) = (if k == 0 { 5 } else { 0 }, if k + 1 == options.len() { 5 } else { 0 });
            let corners = CornerRadius { nw: left, sw: left, ne: right, se: right };
            if ui.add(Button::new(text).selected(*chosen == option).corner_radius(corners)).clicked() {
                (*chosen, clicked) = (option, true);
            }
        }
    });
    clicked
}

/// A whole number to drag or type, after its symbol. Returns whether it has changed.
pub fn number(ui: &mut Ui, symbol: &str, meaning: &str, value: &mut u64, range: RangeInclusive<u64>) -> bool {
    let before = *value;
    let field = DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.2 + before as f64 / 200.0);
    let field = field.custom_formatter(|number, _| grouped(number as u64)).update_while_editing(false);
    let field = field.custom_parser(|text| parse_number(&text.replace(' ', "")).ok().map(|number| number as f64));
    ui.label(symbol).on_hover_text(meaning);
    ui.add(field).accessible_name(meaning).on_hover_text(format!("{meaning}. Drag, or click and type."));
    *value != before
}

pub fn pieces_field(ui: &mut Ui, symbol: &str, pieces: &mut PieceCount) -> bool {
    let mut count = pieces.get().into();
    let changed = number(ui, symbol, "The number of pieces", &mut count, 0..=16);
    *pieces = PieceCount::clamped(count as u8);
    changed
}

pub fn copy<T: Display>(ui: &Ui, lab: &mut Lab, what: &str, text: impl FnOnce(&Lab) -> T) {
    ui.copy_text(text(lab).to_string());
    lab.tell(format!("Copied {what}."));
}

/// s or h in decimal. A click copies it.
pub fn code_row(ui: &mut Ui, lab: &mut Lab, symbol: &str, code: Code) {
    let meaning = if symbol == "h" {
        "h: the least code among all equivalent positions"
    } else {
        "s: the board as one 80-bit number"
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 3.0;
        ui.add_sized([10.0, 20.0], Label::new(symbol)).on_hover_text(meaning);
        let button = Button::new(RichText::new(code.to_string()).monospace().size(11.5)).frame_when_inactive(false);
        if ui
            .add(button)
            .accessible_name(format!("Copy {symbol} = {code}"))
            .on_hover_text(format!("{meaning}. Click to copy it."))
            .clicked()
        {
            copy(ui, lab, symbol, |_| code);
        }
    });
}

/// Links that make `origin` the current position in another tab.
pub fn open_buttons(ui: &mut Ui, lab: &mut Lab, origin: Origin) {
    for tab in [Tab::Board, Tab::Symmetry, Tab::Search] {
        let name = format!("Open {origin} in {}", tab.title());
        if ui.link(tab.title()).accessible_name(&name).on_hover_text(name).clicked() {
            lab.open(origin, tab);
        }
    }
}

/// A field that shows a position until something else is typed in it.
#[derive(Default)]
pub struct PositionField {
    draft: Option<String>,
}

impl PositionField {
    /// What was typed, once Enter is pressed. A text that is not a position stays, to be corrected.
    pub fn show(&mut self, ui: &mut Ui, name: &str, current: &str) -> Option<Result<Origin, PositionError>> {
        let mut text = self.draft.clone().unwrap_or_else(|| current.to_owned());
        let field = TextEdit::singleline(&mut text).font(TextStyle::Monospace).desired_width(180.0).char_limit(200);
        let field = ui.add(field.margin(vec2(6.0, 4.0))).accessible_name(name);
        let field = field.on_hover_text("Type or paste a position, or gamma(42,3), and press Enter.");
        if field.changed() {
            self.draft = Some(text);
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let result = self.draft.as_deref().filter(|_| entered).map(str::parse);
        if matches!(result, Some(Err(_))) {
            field.request_focus();
        } else if !field.has_focus() {
            self.draft = None;
        }
        result
    }
}

//! Fields for numbers, positions and other text.

use std::ops::RangeInclusive;

use eframe::egui::{DragValue, Id, Key, Rect, Response, Role, Sense, TextEdit, TextStyle, Ui, vec2};

use super::controls::{Described, announce};
use super::prose::paint_icon;
use crate::game::{PieceCount, Position, Rules};
use crate::language::{Text, text};
use crate::notation::parse_number;
use crate::window::locale::say;
use crate::window::theme::{Icon, Palette, font, radius, size, space};

/// A line of symbols.
pub fn text_field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).font(TextStyle::Monospace).margin(vec2(space::GAP - space::HAIR, space::TIGHT))
}

pub fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A whole number to drag or type, after its label. Returns another if the user has chosen one.
pub fn number(
    ui: &mut Ui,
    label: impl Into<Text>,
    meaning: Text,
    shown: u64,
    range: RangeInclusive<u64>,
) -> Option<u64> {
    let mut value = shown;
    let field = DragValue::new(&mut value)
        .range(range)
        .clamp_existing_to_range(false)
        .speed(0.2 + shown as f64 / 200.0)
        .update_while_editing(false)
        .custom_formatter(|number, _| say(number as u64))
        .custom_parser(|text| parse_number(text).ok().map(|number| number as f64));
    ui.label(label.into()).on_hover_text(meaning.clone());
    ui.add(field).named(meaning.clone()).on_hover_text(text!("number-field-help", meaning = meaning));
    (value != shown).then_some(value)
}

pub fn pieces_field(ui: &mut Ui, symbol: &str, shown: PieceCount) -> Option<PieceCount> {
    let range = 0..=PieceCount::FULL.get().into();
    number(ui, symbol, text!("pieces-field"), shown.get().into(), range).map(|count| PieceCount::clamped(count as u8))
}

/// A field that shows a position until something else is typed in it.
#[derive(Default)]
pub struct PositionField {
    draft: Option<String>,
    was_refused: bool,
}

/// What has happened in a [`PositionField`].
pub enum Typed<T> {
    Read(T),
    /// The text stays, to be corrected.
    Refused(Text),
    /// The text that was refused has been changed or given up.
    Withdrawn,
}

impl PositionField {
    /// Enough for a position with a piece in hand.
    const WIDTH: f32 = 180.0;
    /// The same in smaller type.
    pub const LEAST_WIDTH: f32 = 154.0;
    const WIDTH_WITH_SQUARES: f32 = 244.0;
    /// Enough for a long game on one line.
    const MAX_CHARACTERS: usize = 100_000;

    pub fn show<T>(
        &mut self,
        ui: &mut Ui,
        name: Text,
        current: Position,
        read: impl FnOnce(&str) -> Result<T, Text>,
    ) -> Option<Typed<T>> {
        let mut text = self.draft.clone().unwrap_or_else(|| current.to_string());
        let width = match current.rules() {
            Rules::Classic => Self::WIDTH,
            Rules::Squares => Self::WIDTH_WITH_SQUARES,
        };
        let font = font::mono(if ui.available_width() < width { font::TINY } else { font::MONO });
        let field = ui.add(text_field(&mut text).font(font).desired_width(width).char_limit(Self::MAX_CHARACTERS));
        let field = field.named(name).on_hover_text(text!("position-field-help"));
        if field.changed() {
            self.draft = Some(text);
        }
        let entered = self.draft.as_deref().filter(|_| was_entered(&field)).map(read);
        if let Some(Err(why)) = entered {
            field.request_focus();
            self.was_refused = true;
            return Some(Typed::Refused(why));
        }
        if !field.has_focus() {
            self.draft = None;
        }
        let is_withdrawn = self.was_refused && (field.changed() || self.draft.is_none());
        self.was_refused &= !is_withdrawn;
        entered.and_then(Result::ok).map(Typed::Read).or(is_withdrawn.then_some(Typed::Withdrawn))
    }
}

/// A whole number to type or to step through, which may be blank.
pub struct Stepper {
    /// What stands in the field while it is blank.
    pub symbol: &'static str,
    pub name: Text,
    pub shown: Option<u64>,
    /// What a step leads to while it is blank.
    pub last: u64,
    pub most: u64,
    pub width: f32,
}

impl Stepper {
    /// Returns another number if the user has chosen one.
    pub fn show(self, ui: &mut Ui) -> Option<u64> {
        let id = Id::unique(("stepper", self.symbol));
        let draft = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
        let mut typed = draft.unwrap_or_else(|| self.shown.map(|shown| shown.to_string()).unwrap_or_default());
        let field =
            ui.add(text_field(&mut typed).id(id).hint_text(self.symbol).char_limit(12).desired_width(self.width));
        let number = parse_number(&typed).ok().filter(|&number| field.changed() && number <= self.most);
        ui.data_mut(|data| data.insert_temp(id, typed));
        field.described(self.name.clone());

        let (_, arrows) = ui.allocate_space(vec2(size::ICON, size::CONTROL));
        let (upper, lower) = arrows.split_top_bottom_at_fraction(0.5);
        let up = self.shown.map_or(Some(self.last), |shown| (shown < self.most).then(|| shown + 1));
        let down = self.shown.map_or(Some(self.last), |shown| shown.checked_sub(1));
        let raised = arrow(ui, upper, Icon::ChevronUp, text!("stepper-up", symbol = self.symbol));
        let lowered = arrow(ui, lower, Icon::ChevronDown, text!("stepper-down", symbol = self.symbol));
        number.or(up.filter(|_| raised)).or(down.filter(|_| lowered))
    }
}

/// Half the height of any stock button. Returns whether it was clicked.
fn arrow(ui: &Ui, rect: Rect, icon: Icon, name: Text) -> bool {
    let response = ui.interact(rect, Id::unique(name.to_string()), Sense::click());
    announce(&response, Role::Button, || name.clone());
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, radius::MARK, Palette::of(ui).control);
    }
    paint_icon(ui.painter(), rect, icon, Palette::of(ui).text);
    response.on_hover_text(name).clicked()
}

//! The few ways in which text and icons are set.

use std::fmt::Display;

use eframe::egui::{Align2, Color32, FontId, Label, Painter, Pos2, Rect, Response, RichText, Ui, Vec2, vec2};

use crate::language::Text;
use crate::window::speech::say;
use crate::window::theme::{Icon, Palette, font, size, space};

pub fn strong(text: impl Into<Text>) -> RichText {
    RichText::new(say(text)).font(font::bold(font::BODY))
}

/// The one thing that a view has to say.
pub fn large(text: impl Into<Text>) -> RichText {
    RichText::new(say(text)).font(font::bold(font::LARGE))
}

pub fn faint(text: impl Into<Text>) -> RichText {
    RichText::new(say(text)).small().weak()
}

pub fn mono(symbols: impl Display) -> RichText {
    RichText::new(symbols.to_string()).monospace()
}

pub fn small_mono(symbols: impl Display) -> RichText {
    RichText::new(symbols.to_string()).font(font::mono(font::SMALL))
}

/// `text` with no place to break a line inside a formula such as γ(42, d) or s mod S.
pub fn with_formulas(text: Text) -> String {
    const SIGNS: [&str; 7] = ["=", "mod", "·", "×", "−", "+", "/"];
    let text = say(text);
    let words: Vec<&str> = text.split(' ').collect();
    let mut bound = words[0].to_owned();
    for pair in words.windows(2) {
        let is_argument = pair[0].ends_with(',') && pair[0].matches('(').count() > pair[0].matches(')').count();
        let is_tied = is_argument || pair.iter().any(|word| SIGNS.contains(word));
        bound.push(if is_tied { '\u{a0}' } else { ' ' });
        bound.push_str(pair[1]);
    }
    bound
}

pub fn icon(icon: Icon) -> RichText {
    RichText::new(char::from(icon)).font(font::icons(size::ICON)).line_height(Some(size::ICON))
}

pub fn section(ui: &mut Ui, title: Text) -> Response {
    ui.add_space(space::GAP);
    ui.label(RichText::from(title).font(font::bold(font::SMALL)).color(Palette::of(ui).faint))
}

/// A message beside an icon, both in `colour`.
pub fn note(ui: &mut Ui, icon: Icon, colour: Color32, text: Text) {
    ui.horizontal_top(|ui| {
        let (_, place) = ui.allocate_space(vec2(size::ICON, size::LINE));
        paint_icon(ui.painter(), Rect::from_center_size(place.center(), Vec2::splat(size::ICON)), icon, colour);
        ui.add(Label::new(RichText::from(text).color(colour)).wrap());
    });
}

pub fn paint_icon(painter: &Painter, square: Rect, icon: Icon, colour: Color32) {
    let glyph = painter.layout_no_wrap(char::from(icon).into(), font::icons(square.height().round()), colour);
    painter.galley(square.center() - glyph.mesh_bounds.center().to_vec2(), glyph, colour);
}

pub fn paint_text(
    painter: &Painter,
    (anchor, place): (Align2, Pos2),
    text: impl Into<Text>,
    font: FontId,
    colour: Color32,
) -> Rect {
    painter.text(place, anchor, say(text), font, colour)
}

pub fn text_width(ui: &Ui, text: Text, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(say(text), font, Color32::PLACEHOLDER).size().x
}

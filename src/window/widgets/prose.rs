//! The few ways in which text and icons are set.

use std::fmt::Display;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, FontId, Label, Painter, Pos2, Rect, Response, RichText, Role, Sense, TextFormat, Ui, Vec2,
    vec2,
};

use super::controls::announce;
use super::paint::{paint_piece, paint_socket};
use crate::game::{Digit, Piece};
use crate::language::Text;
use crate::window::locale::say;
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

/// In a [`sentence`], the digit after this stands for the picture of that piece.
const PIECE_MARK: char = '\u{1}';

/// What has `piece` drawn in a [`sentence`]: players do not think in hex.
pub fn drawn(piece: Piece) -> Text {
    Text::verbatim(format_args!("{PIECE_MARK}{piece}"))
}

/// `text`, with its [`drawn`] pieces as pictures.
pub fn sentence(ui: &mut Ui, text: Text, font: FontId) {
    let text = say(text);
    let format = TextFormat { valign: Align::Center, ..TextFormat::simple(font, ui.visuals().text_color()) };
    // An unseen letter of the right width keeps the place of each picture.
    let blank = TextFormat {
        font_id: font::regular(size::ROW + space::HAIR),
        color: Color32::TRANSPARENT,
        line_height: Some(size::ROW),
        ..format.clone()
    };
    let mut runs = text.split(PIECE_MARK);
    let mut job = LayoutJob::single_section(runs.next().unwrap_or_default().to_owned(), format.clone());
    let mut pictures = Vec::new();
    for (digit, rest) in runs.filter_map(|run| run.split_at_checked(1)) {
        pictures.extend(
            u8::from_str_radix(digit, 16).ok().and_then(Piece::new).map(|piece| (job.text.chars().count(), piece)),
        );
        job.append("W", 0.0, blank.clone());
        job.append(rest, 0.0, format.clone());
    }
    job.wrap.max_width = ui.available_width();
    let galley = ui.painter().layout_job(job);
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
    announce(&response, Role::Label, || text.replace(PIECE_MARK, "").into());
    for (index, piece) in pictures {
        let place = galley.pos_from_cursor(eframe::egui::text::CCursor::new(index)).translate(rect.min.to_vec2());
        let square = Align2::LEFT_CENTER.anchor_size(place.left_center(), Vec2::splat(size::ROW - space::HAIR));
        paint_socket(ui.painter(), square, false);
        paint_piece(ui.painter(), piece, square, 1.0);
    }
    ui.painter().galley(rect.min, galley, Color32::PLACEHOLDER);
}

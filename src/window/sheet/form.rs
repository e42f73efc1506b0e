//! The exam's form: 11 questions by a, b and c.

use eframe::egui::{
    Align, Align2, CursorIcon, FontId, Id, Layout, Rect, Response, RichText, Role, Sense, StrokeKind, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use crate::exam::{Part, Question, Sheet};
use crate::generator::Seed;
use crate::window::theme::{Palette, bold};
use crate::window::widgets;

const MAX_WIDTH: f32 = 1080.0;
const HEADER: f32 = 22.0;

/// The form with its answers, or with blanks until `sheet` has come. Returns a part that was clicked.
pub(super) fn key(ui: &mut Ui, seed: Seed, sheet: Option<&Sheet>) -> Option<Part> {
    let remark = if seed == Seed::EXAMPLE {
        "It matches the 31 answers of the paper's example that we could check."
    } else {
        ""
    };
    show(ui, &format!("Answers for u0 = {seed}"), remark, |ui, part, rect| {
        let answer = sheet.map_or("…".to_owned(), |sheet| sheet.answer(part).to_string());
        let response = clickable(ui, rect, Id::unique(("part", part)), format!("{part}: {answer}"));
        parameters(ui, part, rect);
        let place = rect.left_center() + vec2(10.0, 8.0);
        ui.painter().text(place, Align2::LEFT_CENTER, answer, FontId::monospace(15.0), Palette::of(ui).text);
        response.clicked()
    })
}

/// Draws the form, with `cell` filling each part's place and telling whether it is to be opened.
pub(super) fn show(
    ui: &mut Ui,
    title: &str,
    remark: &str,
    mut cell: impl FnMut(&mut Ui, Part, Rect) -> bool,
) -> Option<Part> {
    let (room, palette, mut opened) = (ui.available_rect_before_wrap(), Palette::of(ui), None);
    let page = room.shrink2(vec2((room.width() - MAX_WIDTH).max(0.0) / 2.0, 0.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(page).layout(Layout::top_down(Align::Min)));
    ui.horizontal(|ui| {
        ui.heading(title);
        ui.label(RichText::new(remark).weak());
    });
    let row_height = ((ui.available_height() - HEADER - 2.0) / 11.0).clamp(44.0, 60.0).floor();
    widgets::scrolling(ui, "form", |ui| {
        let (_, table) = ui.allocate_space(vec2(ui.available_width(), HEADER + 11.0 * row_height));
        ui.painter().rect(table, 8, palette.card, (1.0, palette.border), StrokeKind::Inside);
        let width = (0.26 * table.width()).floor();
        let column = |k: usize| table.right() - (3 - k) as f32 * width;
        for (k, letter) in ["a", "b", "c"].into_iter().enumerate() {
            ui.painter().text(
                [column(k) + 10.0, table.top() + HEADER / 2.0].into(),
                Align2::LEFT_CENTER,
                letter,
                bold(13.0),
                palette.accent,
            );
        }
        for question in Question::all() {
            let top = table.top() + HEADER + f32::from(question.number() - 1) * row_height;
            let place = |left: f32, right: f32| Rect::from_x_y_ranges(left..=right, top..=top + row_height);
            ui.painter().hline(table.x_range(), top, (1.0, palette.border));
            opened = opened.or(heading(ui, question, place(table.left(), column(0))).then(|| question.parts()[0]));
            for (k, part) in question.parts().into_iter().enumerate() {
                opened = opened.or(cell(ui, part, place(column(k), column(k) + width)).then_some(part));
            }
        }
    });
    opened
}

/// A part's parameters, small, at the top of its place.
pub(super) fn parameters(ui: &Ui, part: Part, rect: Rect) {
    let place = rect.left_center() + vec2(10.0, -11.5);
    ui.painter().text(
        place,
        Align2::LEFT_CENTER,
        part.task().parameters(),
        FontId::proportional(11.0),
        Palette::of(ui).faint,
    );
}

fn heading(ui: &Ui, question: Question, rect: Rect) -> bool {
    let (palette, name) = (Palette::of(ui), format!("Question {}: {}", question.number(), question.title()));
    let response =
        clickable(ui, rect, Id::unique(("question", question)), name).on_hover_text(question.kind().statement());
    ui.painter().text(
        rect.left_center() + vec2(34.0, 0.0),
        Align2::RIGHT_CENTER,
        question.number(),
        bold(15.0),
        palette.accent,
    );
    ui.painter().text(
        rect.left_center() + vec2(46.0, 0.0),
        Align2::LEFT_CENTER,
        question.title(),
        FontId::proportional(14.0),
        palette.text,
    );
    response.clicked()
}

fn clickable(ui: &Ui, rect: Rect, id: Id, name: String) -> Response {
    let (response, palette) = (ui.interact(rect, id, Sense::click()), Palette::of(ui));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(
            rect.shrink(2.0),
            6,
            palette.selection.gamma_multiply(if response.has_focus() { 1.0 } else { 0.5 }),
        );
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

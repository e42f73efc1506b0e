//! The exam's form: 11 questions by a, b and c.

use eframe::egui::{
    Align2, CursorIcon, Id, Layout, Rect, Response, Role, Sense, StrokeKind, Ui, UiBuilder, pos2, vec2,
};

use crate::exam::{Part, Question, Sheet, Task};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::window::locale::say;
use crate::window::theme::{Palette, font, radius, size, space, stroke};
use crate::window::view::View;
use crate::window::widgets::{self, paint_text};

const MAX_WIDTH: f32 = 1120.0;
const ROW_HEIGHTS: [f32; 2] = [48.0, 60.0];
/// What the longest answer needs.
const LEAST_PART_WIDTH: f32 = 184.0;
/// From this width of a part, its answer is set larger.
const ROOMY_PART_WIDTH: f32 = 220.0;
/// What a question's number takes, and what its title needs beside that.
const NUMBER_WIDTH: f32 = 40.0;
const LEAST_TITLE_WIDTH: f32 = 110.0;

/// The form with its answers, or with blanks until `sheet` has come. Returns a part that was clicked.
pub fn key(ui: &mut Ui, view: &View<'_>, sheet: Option<&Sheet>) -> Option<Part> {
    let seed = view.lab.seed();
    let paper = view.lab.paper();
    let remark = if seed == Seed::EXAMPLE && paper.is_official() { text!("key-example") } else { Text::default() };
    let heading = |ui: &mut Ui| title(ui, text!("key-title", u0 = seed), remark);
    show(ui, heading, |ui, part, rect| {
        let answer = sheet.and_then(|sheet| view.veil.answer(paper.task(part), sheet.answer(part)));
        let answer = answer.map_or_else(|| '…'.into(), Text::from);
        let response =
            clickable(ui, rect, Id::unique(("part", part)), text!("key-part", part = part, answer = answer.clone()));
        let (above, below) = lines(rect);
        parameters(ui, paper.task(part), above);
        let font = font::mono(if rect.width() >= ROOMY_PART_WIDTH { font::LARGE - 1.0 } else { font::MONO });
        paint_text(ui.painter(), (Align2::LEFT_CENTER, below.left_center()), answer, font, Palette::of(ui).text);
        response.clicked()
    })
}

pub fn title(ui: &mut Ui, title: Text, remark: Text) {
    ui.horizontal_wrapped(|ui| {
        ui.heading(title);
        ui.weak(remark);
    });
}

/// Draws the form under its `heading`, with `cell` filling each part's place and telling whether it is to be opened.
pub fn show(
    ui: &mut Ui,
    heading: impl FnOnce(&mut Ui),
    mut cell: impl FnMut(&mut Ui, Part, Rect) -> bool,
) -> Option<Part> {
    let room = ui.available_rect_before_wrap();
    let page = room.shrink2(vec2((room.width() - MAX_WIDTH).max(0.0) / 2.0, 0.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(page).layout(Layout::default()));
    heading(ui);
    let [least, most] = ROW_HEIGHTS;
    let row_height = ((ui.available_height() - size::ROW - space::HAIR) / 11.0).clamp(least, most).floor();
    let mut opened = None;
    widgets::scrolling(ui, "form", |ui| {
        let palette = Palette::of(ui);
        let (_, table) = ui.allocate_space(vec2(ui.available_width(), size::ROW + 11.0 * row_height));
        ui.painter().rect(table, radius::CARD, palette.card, (stroke::THIN, palette.border), StrokeKind::Inside);
        let part_width = (0.255 * table.width()).max(LEAST_PART_WIDTH).floor();
        let columns = [3.0, 2.0, 1.0].map(|from_right| table.right() - from_right * part_width);
        for (left, letter) in columns.into_iter().zip(['a', 'b', 'c']) {
            let place = (Align2::LEFT_CENTER, pos2(left + space::GAP, table.top() + size::ROW / 2.0));
            paint_text(ui.painter(), place, letter, font::bold(font::MONO), palette.faint);
        }
        for question in Question::all() {
            let top = table.top() + size::ROW + f32::from(question.number() - 1) * row_height;
            let place = |left: f32, right: f32| Rect::from_x_y_ranges(left..=right, top..=top + row_height);
            ui.painter().hline(table.x_range(), top, (stroke::THIN, palette.border));
            if question_heading(ui, question, place(table.left(), columns[0])) {
                opened = Some(question.parts()[0]);
            }
            for (left, part) in columns.into_iter().zip(question.parts()) {
                if cell(ui, part, place(left, left + part_width)) {
                    opened = Some(part);
                }
            }
        }
    });
    opened
}

/// The two lines of a part's place: for its parameters, and for its answer.
pub fn lines(place: Rect) -> (Rect, Rect) {
    let inside = Rect::from_center_size(place.center(), vec2(place.width() - 2.0 * space::GAP, size::LINE + size::ROW));
    inside.split_top_bottom_at_y(inside.top() + size::LINE)
}

pub fn parameters(ui: &Ui, task: Task, line: Rect) {
    let place = (Align2::LEFT_CENTER, line.left_center());
    paint_text(ui.painter(), place, task.parameters(), font::regular(font::TINY), Palette::of(ui).faint);
}

fn question_heading(ui: &Ui, question: Question, rect: Rect) -> bool {
    let palette = Palette::of(ui);
    let name = text!("question-title", number = question.number(), title = question.title());
    let response = clickable(ui, rect, Id::unique(("question", question)), name.clone());
    let number = (Align2::RIGHT_CENTER, rect.left_center() + vec2(NUMBER_WIDTH - space::GAP, 0.0));
    paint_text(ui.painter(), number, question.number(), font::bold(font::BODY), palette.accent);
    let title_width = rect.width() - NUMBER_WIDTH - space::GAP;
    if title_width >= LEAST_TITLE_WIDTH {
        let title = ui.painter().layout(say(question.title()), font::regular(font::BODY), palette.text, title_width);
        ui.painter().galley(rect.left_center() + vec2(NUMBER_WIDTH, -title.size().y / 2.0), title, palette.text);
    }
    let statement = |ui: &mut Ui| {
        ui.label(widgets::strong(name));
        ui.label(widgets::with_formulas(question.kind().statement()));
    };
    response.on_hover_ui(statement).clicked()
}

fn clickable(ui: &Ui, rect: Rect, id: Id, name: Text) -> Response {
    let response = ui.interact(rect.shrink(space::HAIR), id, Sense::click());
    widgets::announce(&response, Role::Button, || name.clone());
    if response.hovered() {
        ui.painter().rect_filled(response.rect, radius::CONTROL, Palette::of(ui).selection.gamma_multiply(0.5));
    }
    widgets::focus_ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

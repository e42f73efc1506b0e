//! A row for each student, and a mark for each part.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, CursorIcon, Id, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use super::columns::{Columns, Figure};
use super::marking::Marking;
use super::place::Place;
use crate::class::{Script, Student};
use crate::exam::{Mark, Part, Question};
use crate::language::{Text, text};
use crate::notation::excerpt;
use crate::window::store::Roll;
use crate::window::theme::{Icon, Palette, font, radius, size, space, stroke};
use crate::window::widgets::{self, paint_icon, paint_text};

/// Returns a place that was clicked. Row `revealed` is brought into sight.
pub fn show(
    ui: &mut Ui,
    roll: &Roll,
    marking: &Marking,
    chosen: Option<Place>,
    revealed: Option<usize>,
) -> Option<Place> {
    let columns =
        Columns::fitting(ui.available_width(), if roll.class.has_answers() { Figure::Grade } else { Figure::Seed });
    ui.spacing_mut().item_spacing.y = 0.0;
    header(ui, columns, roll.size());
    let mut clicked = None;
    widgets::long_list(ui, "students", size::ROW, roll.size(), revealed, |ui, row| {
        let student = roll.student(row);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), size::ROW));
        if chosen.is_some_and(|chosen| chosen.row == row) {
            let band = rect.with_max_x(columns.figure_end(rect) + space::TIGHT);
            ui.painter().rect_filled(band, radius::MARK, Palette::of(ui).selection);
        }
        if name(ui, columns, rect, row, student, marking.script(row, student)).clicked() {
            clicked = Some(Place::start_of(row));
        }
        for place in Part::all().map(|part| Place { row, part }) {
            let response = cell(ui, columns.cell(rect, place.part), place, student, marking);
            if chosen == Some(place) || response.hovered() {
                let ring = (stroke::MEDIUM, Palette::of(ui).text);
                ui.painter().rect_stroke(response.rect, radius::MARK, ring, StrokeKind::Inside);
            }
            clicked = clicked.or(response.clicked().then_some(place));
        }
    });
    clicked
}

fn header(ui: &mut Ui, columns: Columns, students: usize) {
    let palette = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 2.0 * size::LINE));
    let (above, below) = rect.split_top_bottom_at_fraction(0.5);
    let write = |anchor, place, text: Text| {
        paint_text(ui.painter(), (anchor, place), text, font::regular(font::TINY), palette.faint);
    };
    write(Align2::LEFT_CENTER, below.left_center() + vec2(space::TIGHT, 0.0), text!("class-size", count = students));
    write(Align2::RIGHT_CENTER, pos2(columns.figure_end(rect), below.center().y), columns.figure.heading());
    for question in Question::all() {
        let middle = (Align2::CENTER_CENTER, columns.cell(above, question.parts()[1]).center());
        paint_text(ui.painter(), middle, question.number(), font::bold(font::SMALL), palette.accent);
        for part in question.parts() {
            write(Align2::CENTER_CENTER, columns.cell(below, part).center(), part.letter().into());
        }
    }
}

/// The name and its figure, with a warning where the grade is in doubt.
fn name(ui: &Ui, columns: Columns, rect: Rect, row: usize, student: &Student, script: Option<&Script>) -> Response {
    let palette = Palette::of(ui);
    let room = columns.name(rect);
    let mut job = LayoutJob::simple_singleline(student.name.clone(), font::regular(font::MONO), palette.text);
    job.wrap = TextWrapping::truncate_at_width(room.width() - size::ICON - space::TIGHT);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(room.left_center() + vec2(space::TIGHT, -galley.size().y / 2.0), galley, palette.text);
    if script.is_some_and(Script::is_in_doubt) {
        let square = Align2::RIGHT_CENTER.anchor_size(room.right_center(), Vec2::splat(font::BODY));
        paint_icon(ui.painter(), square, Icon::TriangleAlert, palette.trouble);
    }
    let (figure, label) = columns.figure.of(student, script);
    let end = (Align2::RIGHT_CENTER, pos2(columns.figure_end(rect), rect.center().y));
    let (font, colour) = if student.answers.is_empty() {
        (font::regular(font::MONO), palette.faint)
    } else {
        (font::bold(font::MONO), palette.text)
    };
    paint_text(ui.painter(), end, figure, font, colour);
    clickable(ui, room, Id::unique(("student", row)), Sense::click(), || label.clone())
}

fn cell(ui: &Ui, rect: Rect, place: Place, student: &Student, marking: &Marking) -> Response {
    let palette = Palette::of(ui);
    let rect = rect.shrink2(vec2(stroke::THIN / 2.0, stroke::THIN));
    let written = student.answers.text(place.part);
    let mark = marking.mark(place.row, student, place.part);
    let style = match mark {
        _ if written.is_empty() => None,
        None | Some(Mark::Missing) => Some((Icon::Ellipsis, palette.faint)),
        Some(mark) => Some(widgets::mark_style(palette, mark)),
    };
    let tint = if mark == Some(&Mark::Right) { 0.1 } else { 0.28 };
    let fill = style.map_or(palette.control, |(_, colour)| palette.page.lerp_to_gamma(colour, tint));
    ui.painter().rect_filled(rect, radius::MARK, fill);
    if let Some((icon, colour)) = style {
        let side = (rect.width() - space::HAIR).clamp(1.0, font::BODY);
        paint_icon(ui.painter(), Rect::from_center_size(rect.center(), Vec2::splat(side)), icon, colour);
    }
    let label = || {
        let mark = mark.map_or_else(|| text!("class-unmarked"), Mark::name);
        text!("class-cell", name = student.name.as_str(), part = place.part, mark = mark, written = excerpt(written))
    };
    // It takes no focus, since the answer's field has the keys that walk the grid.
    clickable(ui, rect, Id::unique(("class cell", place)), Sense::CLICK, label)
}

fn clickable(ui: &Ui, rect: Rect, id: Id, sense: Sense, label: impl Fn() -> Text) -> Response {
    let response = ui.interact(rect, id, sense);
    widgets::focus_ring(ui, &response);
    widgets::announce(&response, Role::Button, &label);
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
        ui.label(label());
    })
}

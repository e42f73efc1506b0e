//! A row for each student, and a mark for each part.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, CursorIcon, Id, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use super::Place;
use super::marking::Marking;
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

const NAME_WIDTHS: [f32; 2] = [130.0, 280.0];
/// The share of a wide grid that goes to the names.
const NAME_SHARE: f32 = 0.21;
const GRADE_WIDTH: f32 = 48.0;
const SEED_WIDTH: f32 = 96.0;
const MAX_CELL_WIDTH: f32 = 30.0;

/// What stands after each name.
#[derive(Clone, Copy)]
pub enum Figure {
    /// Until someone has answered.
    Seed,
    Grade,
}

/// Where the columns fall in a row.
#[derive(Clone, Copy)]
pub struct Columns {
    pub figure: Figure,
    name_width: f32,
    cell_width: f32,
}

impl Figure {
    const fn width(self) -> f32 {
        match self {
            Self::Seed => SEED_WIDTH,
            Self::Grade => GRADE_WIDTH,
        }
    }

    pub fn heading(self) -> Text {
        match self {
            Self::Seed => "u₀".into(),
            Self::Grade => text!("class-grade-heading"),
        }
    }

    /// That of `student`, and what a screen reader says of their row.
    pub fn of(self, student: &Student, script: Option<&Script>) -> (Text, Text) {
        let name = student.name.as_str();
        let figure = match (self, script) {
            (Self::Seed, _) => student.seed().map(Text::verbatim),
            (Self::Grade, Some(script)) if script.is_absent() => {
                return (text!("class-absent-short"), text!("class-row-absent", name = name));
            }
            (Self::Grade, Some(script)) => script.grade().map(|grade| Text::decimal(grade, 2)),
            (Self::Grade, None) => Some('…'.into()),
        };
        let figure = figure.unwrap_or_else(|| '–'.into());
        let label = match self {
            Self::Seed => text!("class-row-dealt", name = name, u0 = figure.clone()),
            Self::Grade => text!("class-row", name = name, grade = figure.clone()),
        };
        (figure, label)
    }
}

impl Columns {
    pub fn fitting(width: f32, figure: Figure) -> Self {
        let [least, most] = NAME_WIDTHS;
        let name_width = (NAME_SHARE * width).clamp(least, most).floor();
        // The last gap leaves room for the scroll bar.
        let room = width - name_width - figure.width() - 11.0 * space::TIGHT - space::GAP;
        Self { figure, name_width, cell_width: (room / Part::COUNT as f32).clamp(1.0, MAX_CELL_WIDTH) }
    }

    pub fn name(self, row: Rect) -> Rect {
        row.with_max_x(row.left() + self.name_width)
    }

    pub fn figure_end(self, row: Rect) -> f32 {
        row.left() + self.name_width + self.figure.width() - space::TIGHT
    }

    pub fn cell(self, row: Rect, part: Part) -> Rect {
        let gaps = f32::from(part.question().number()) * space::TIGHT;
        let left = row.left() + self.name_width + self.figure.width() + gaps + part.index() as f32 * self.cell_width;
        Rect::from_x_y_ranges(left..=left + self.cell_width, row.y_range())
    }
}

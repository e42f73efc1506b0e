//! One student's answer, to read with its diagnosis or to type.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::text_edit::TextEditState;
use eframe::egui::{Id, Key, Response, Ui};

use super::Place;
use super::marking::Marking;
use crate::class::{Script, Student};
use crate::exam::{Part, Submission};
use crate::language::{Text, text};
use crate::window::command::share_undo;
use crate::window::locale::say;
use crate::window::state::{Change, ClassField};
use crate::window::theme::{Icon, Palette, font, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, Described};

const NAME_WIDTH: f32 = 150.0;
const SEED_WIDTH: f32 = 96.0;

#[derive(Default)]
pub struct ScriptPanel {
    place: Option<Place>,
    to_focus: Option<ClassField>,
    row_to_reveal: Option<usize>,
}

impl ScriptPanel {
    /// What is open, if a class of so many `students` has it.
    pub fn place(&self, students: usize) -> Option<Place> {
        self.place.filter(|place| place.row < students)
    }

    pub const fn open(&mut self, place: Place) {
        self.place = Some(place);
        self.to_focus = Some(ClassField::Answer(place.part));
        self.row_to_reveal = Some(place.row);
    }

    /// For a student who is about to be added.
    pub fn open_name(&mut self, row: usize) {
        self.open(Place::start_of(row));
        self.to_focus = Some(ClassField::Name);
    }

    /// It waits until a class of so many `students` has that row.
    pub fn take_row_to_reveal(&mut self, students: usize) -> Option<usize> {
        self.row_to_reveal.take_if(|row| *row < students)
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, place: Place, marking: &Marking) {
        let student = view.lab.classes().current().student(place.row);
        ui.horizontal(|ui| self.fields(ui, view, place));
        widgets::scrolling(ui, "diagnosis", |ui| {
            ui.spacing_mut().item_spacing.y = space::HAIR;
            let script = marking.script(place.row, student);
            verdict(ui, view, place.part, student, script);
            script.inspect(|script| diagnosis(ui, script));
        });
    }

    fn fields(&mut self, ui: &mut Ui, view: &View<'_>, place: Place) {
        let Place { row, part } = place;
        if let Some(field) = self.to_focus.take() {
            focus(ui, field_id(row, field), field == ClassField::Name);
        }
        field(ui, view, row, ClassField::Name, NAME_WIDTH).named(text!("class-field-name"));
        ui.label("u₀");
        field(ui, view, row, ClassField::Seed, SEED_WIDTH).named(text!("class-field-seed"));
        ui.label(widgets::strong(part));
        let label = widgets::text_width(ui, text!("class-remove"), font::regular(font::BODY));
        let buttons = label + 2.0 * (size::CONTROL + ui.spacing().item_spacing.x) + space::PAD;
        let width = (ui.available_width() - buttons - space::WIDE).min(size::TOOLTIP);
        let answer =
            field(ui, view, row, ClassField::Answer(part), width).named(text!("class-field-answer", part = part));
        let students = view.lab.classes().current().size();
        if let Some(next) = walked(&answer, place).filter(|next| next.row < students) {
            self.open(next);
            ui.request_repaint();
        }
        if widgets::button(ui, Icon::UserMinus, text!("class-remove")).clicked() {
            view.ask(Change::RemoveStudent(row));
            self.place = None;
        }
        if widgets::tool(ui, Icon::X, text!("close")).clicked() {
            self.place = None;
        }
    }
}

/// What is `selected` is replaced by the next key.
fn focus(ui: &Ui, id: Id, is_selected: bool) {
    ui.memory_mut(|memory| memory.request_focus(id));
    if is_selected {
        let mut state = TextEditState::default();
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(Submission::MAX_ANSWER_BYTES))));
        state.store(ui, id);
    }
}

fn field_id(row: usize, field: ClassField) -> Id {
    Id::unique(("class field", row, field))
}

fn field(ui: &mut Ui, view: &View<'_>, row: usize, field: ClassField, width: f32) -> Response {
    let mut text = field.of(view.lab.classes().current().student(row)).to_owned();
    let edit = widgets::text_field(&mut text).id(field_id(row, field)).char_limit(Submission::MAX_ANSWER_BYTES);
    let edit = match field {
        ClassField::Answer(part) => edit.hint_text(say(part.question().kind().shape())),
        ClassField::Name | ClassField::Seed => edit,
    };
    let response = ui.add(edit.desired_width(width).background_color(Palette::of(ui).page));
    share_undo(&response);
    if response.changed() {
        view.ask(Change::TypeInClass(row, field, text));
    }
    response
}

/// Where a key leads from `place`: Enter to the next part, and the arrows to another student.
fn walked(field: &Response, place: Place) -> Option<Place> {
    let is_pressed = |key| field.has_focus() && field.ctx.input(|input| input.key_pressed(key));
    if widgets::was_entered(field) {
        let next = Part::all().nth(place.part.index() + 1);
        Some(next.map_or(Place::start_of(place.row + 1), |part| Place { part, ..place }))
    } else if is_pressed(Key::ArrowDown) {
        Some(Place { row: place.row + 1, ..place })
    } else if is_pressed(Key::ArrowUp) {
        Some(Place { row: place.row.checked_sub(1)?, ..place })
    } else {
        None
    }
}

/// What `part` asks, its mark, and the right answer.
fn verdict(ui: &mut Ui, view: &View<'_>, part: Part, student: &Student, script: Option<&Script>) {
    let task = view.lab.paper().task(part);
    let asked = text!("class-asked", title = part.question().title(), parameters = task.parameters());
    let Some((marks, key)) = script.and_then(|script| script.marks().zip(script.key())) else {
        ui.weak(asked);
        return;
    };
    let mark = marks.of(part);
    let expected = key.answer(part);
    let is_own_seed = student.seed() == Some(view.lab.seed());
    let expected = if is_own_seed { view.veil.answer(task, expected) } else { Some(expected) };
    let expected = expected.map_or_else(|| text!("hidden-in-practice"), Text::from);
    let (icon, colour) = widgets::mark_style(Palette::of(ui), mark);
    widgets::note(ui, icon, colour, text!("class-verdict", part = part, mark = mark.name(), expected = expected));
    ui.weak(Text::clauses([asked, marks.summary()]));
}

fn diagnosis(ui: &mut Ui, script: &Script) {
    let palette = Palette::of(ui);
    if !script.files.is_empty() {
        widgets::note(ui, Icon::FileText, palette.faint, text!("class-from-files", files = script.files.join(", ")));
    }
    for concern in &script.concerns {
        widgets::note(ui, Icon::TriangleAlert, palette.trouble, concern.into());
    }
    for finding in script.diagnosis() {
        widgets::note(ui, Icon::Lightbulb, palette.text, finding);
    }
}

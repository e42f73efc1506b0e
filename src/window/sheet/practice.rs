//! Practice: the form with the user's own answers, and their marks.

use std::sync::Arc;

use eframe::egui::{Align2, CursorIcon, Id, Rect, Role, ScrollArea, Sense, Sides, TextEdit, TextStyle, Ui, Vec2, vec2};

use super::form;
use crate::exam::{Mark, Marks, Note, PaperCode, Part, Sheet, Submission};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::window::command::{self, SheetCommand};
use crate::window::job::Job;
use crate::window::locale::say;
use crate::window::state::{Change, Lab};
use crate::window::theme::{Icon, Palette, font, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, Described};

/// What a part's parameters may take of the line that they share with its mark.
const PARAMETERS_WIDTH: f32 = 120.0;

/// Answers, with what they are for.
#[derive(Clone, PartialEq)]
struct Script {
    paper: PaperCode,
    seed: Seed,
    answers: Submission,
}

impl Script {
    fn is_for(&self, lab: &Lab) -> bool {
        self.seed == lab.seed() && self.paper == lab.paper().code()
    }
}

#[derive(Default)]
pub struct Practice {
    /// What was last handed in. A mark is shown only while its answer still reads the same.
    handed_in: Option<Script>,
    marking: Job<Script, Marks>,
    marks: Option<Arc<Marks>>,
    /// What the reader had to say of the file that was handed in.
    notes: Vec<Note>,
}

/// "9c: wrong", with the remark if there is one.
pub fn verdict(part: Part, mark: &Mark) -> Text {
    match mark.remark() {
        Some(remark) => text!("mark-with-remark", part = part, mark = mark.name(), remark = remark),
        None => text!("mark-of-part", part = part, mark = mark.name()),
    }
}

impl Practice {
    pub fn hand_in(&mut self, lab: &Lab) {
        self.handed_in =
            Some(Script { paper: lab.paper().code(), seed: lab.seed(), answers: lab.answers().current().clone() });
        self.marks = None;
        self.notes.clear();
    }

    pub fn show_notes(&mut self, notes: Vec<Note>) {
        self.notes = notes;
    }

    /// The mark of what is now written for `part`, if that has been marked.
    pub fn mark(&self, lab: &Lab, part: Part) -> Option<&Mark> {
        let is_unchanged = self.handed_in.as_ref()?.answers.text(part) == lab.answers().current().text(part);
        Some(self.outcome(lab)?.of(part)).filter(|_| is_unchanged)
    }

    fn outcome(&self, lab: &Lab) -> Option<&Marks> {
        self.marks.as_deref().filter(|_| self.handed_in.as_ref().is_some_and(|script| script.is_for(lab)))
    }

    /// Marks what was handed in, once `sheet` is there.
    pub fn keep_marking(&mut self, view: &View<'_>, sheet: Option<Arc<Sheet>>) {
        let lab = view.lab;
        let key = self.handed_in.clone().filter(|script| script.is_for(lab));
        if key.is_none() {
            self.notes.clear();
        }
        if let (Some(key), Some(sheet)) = (key, sheet) {
            self.marks = self.marking.long(view.jobs, text!("practice-marking"), key, move |script, tools| {
                Marks::new(&sheet, &script.answers, tools.solver, tools.progress)
            });
        }
    }

    /// Returns a part that is to be opened.
    pub fn form(&mut self, ui: &mut Ui, view: &View<'_>) -> Option<Part> {
        let lab = view.lab;
        let mut notes = std::mem::take(&mut self.notes);
        let marks = self.outcome(lab).filter(|_| Part::all().all(|part| self.mark(lab, part).is_some()));
        let remark = marks.map_or_else(|| text!("practice-hidden"), |marks| marks.summary());
        let first = marks.and_then(|marks| Some((marks.first_to_fix()?.0, marks.advice()?)));
        let mut advised = None;
        let heading = |ui: &mut Ui| {
            form::title(ui, text!("practice-title", u0 = lab.seed()), remark);
            advised = first.and_then(|(part, advice)| advice_card(ui, advice, part).then_some(part));
            notes_card(ui, &mut notes);
        };
        let opened = form::show(ui, heading, |ui, part, rect| self.cell(ui, view, part, rect));
        self.notes = notes;
        opened.or(advised)
    }

    fn cell(&self, ui: &mut Ui, view: &View<'_>, part: Part, rect: Rect) -> bool {
        let (above, below) = form::lines(rect);
        form::parameters(ui, view.lab.paper().task(part), above);
        let written = view.lab.answers().current().text(part);
        // A file may answer one part twice.
        let mut typed = written.lines().map(Text::from).reduce(either).map(say).unwrap_or_default();
        let id = Id::unique(("answer", view.lab.paper().code(), view.lab.seed(), part));
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let field = TextEdit::singleline(&mut typed)
            .id(id)
            .hint_text(if has_focus { say(part.question().kind().shape()) } else { String::new() })
            .font(TextStyle::Monospace)
            .char_limit(Submission::MAX_ANSWER_BYTES)
            .margin(vec2(space::TIGHT, space::HAIR))
            .align(Align2::LEFT_CENTER)
            .background_color(Palette::of(ui).page);
        let field = ui.place(below, field).named(text!("practice-field", part = part));
        command::share_undo(&field);
        if field.changed() {
            view.ask(Change::TypeAnswer(part, typed));
        }
        if widgets::was_entered(&field) {
            view.ask(SheetCommand::MarkAnswers);
        }
        opener(ui, part, self.mark(view.lab, part), above.with_min_x(above.left() + PARAMETERS_WIDTH))
    }
}

fn either(first: Text, second: Text) -> Text {
    text!("practice-either", first = first, second = second)
}

/// The mark of `part`, which opens its question. Returns whether it was clicked.
fn opener(ui: &Ui, part: Part, mark: Option<&Mark>, rect: Rect) -> bool {
    let palette = Palette::of(ui);
    let name = mark.map_or_else(|| text!("practice-open", part = part), |mark| verdict(part, mark));
    let response = ui.interact(rect, Id::unique(("open", part)), Sense::click());
    widgets::announce(&response, Role::Link, || name.clone());
    let square = |right: f32| {
        Rect::from_center_size([right - size::ICON / 2.0, rect.center().y].into(), Vec2::splat(font::BODY))
    };
    let chevron = if response.hovered() { palette.accent } else { palette.faint };
    widgets::paint_icon(ui.painter(), square(rect.right()), Icon::ChevronRight, chevron);
    if let Some(mark) = mark {
        let (icon, colour) = widgets::mark_style(palette, mark);
        let word = match mark.hint().and_then(|hint| hint.follows) {
            Some(cause) => text!("practice-after", part = cause),
            None if mark.slips().is_empty() => mark.name(),
            None => text!("practice-known-slip"),
        };
        let font = font::regular(font::SMALL);
        let mut right = rect.right() - size::ICON;
        if widgets::text_width(ui, word.clone(), font.clone()) + 2.0 * size::ICON < rect.width() {
            let place = (Align2::RIGHT_CENTER, [right, rect.center().y].into());
            right = widgets::paint_text(ui.painter(), place, word, font, colour).left();
        }
        widgets::paint_icon(ui.painter(), square(right), icon, colour);
    }
    widgets::focus_ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked()
}

/// What to fix first. Returns whether `part` is to be opened.
fn advice_card(ui: &mut Ui, advice: Text, part: Part) -> bool {
    widgets::card(ui, |ui| {
        let advice = |ui: &mut Ui| ui.label(widgets::strong(advice));
        let open = |ui: &mut Ui| widgets::button(ui, Icon::Wrench, text!("practice-fix", part = part));
        Sides::new().shrink_left().wrap().show(ui, advice, open).1.clicked()
    })
}

/// The lines of a file that were not used, until the user has seen enough of them.
fn notes_card(ui: &mut Ui, notes: &mut Vec<Note>) {
    if notes.is_empty() {
        return;
    }
    let tallest = 0.25 * ui.available_height();
    widgets::card(ui, |ui| {
        let close = |ui: &mut Ui| widgets::tool(ui, Icon::X, text!("dismiss"));
        let (_, close) = Sides::new().show(ui, |ui| ui.label(widgets::strong(text!("practice-notes"))), close);
        ScrollArea::vertical().id_salt("notes").max_height(tallest).min_scrolled_height(0.0).show(ui, |ui| {
            for note in notes.iter() {
                widgets::note(ui, Icon::TriangleAlert, Palette::of(ui).trouble, note.into());
            }
        });
        if close.clicked() {
            notes.clear();
        }
    });
}

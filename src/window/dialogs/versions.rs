//! The earlier versions of this u0's answers.

use eframe::egui::{Label, ScrollArea, Sides, Ui};
use jiff::Timestamp;

use crate::exam::{Part, Submission};
use crate::language::{Text, text};
use crate::window::state::Change;
use crate::window::store::Answers;
use crate::window::theme::{Icon, size};
use crate::window::view::View;
use crate::window::widgets::{self, Described};

/// How many of a version's differences are spelled out.
const SPELLED_OUT: usize = 3;

/// Returns whether it is to close.
pub fn show(ui: &Ui, view: &View<'_>) -> bool {
    let answers = view.lab.answers();
    widgets::dialog(ui, text!("versions-title", u0 = view.lab.seed()), |ui, height| {
        ui.weak(text!("versions-limit", limit = Answers::VERSION_LIMIT));
        if answers.earlier().next().is_none() {
            ui.label(text!("versions-none"));
        }
        let height = height - 2.0 * size::ROW;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (time, submission) in answers.earlier() {
                widgets::card(ui, |ui| entry(ui, view, time, &submission));
            }
        });
    })
}

fn entry(ui: &mut Ui, view: &View<'_>, time: Timestamp, submission: &Submission) {
    let date = widgets::when(time);
    let heading = |ui: &mut Ui| {
        ui.label(widgets::strong(date.clone()));
        ui.weak(text!("answer-count", count = submission.answered()));
    };
    let (_, button) = Sides::new().show(ui, heading, |ui| widgets::button(ui, Icon::Undo2, text!("versions-restore")));
    let differences = differences(submission, view.lab.answers().current());
    ui.add(Label::new(widgets::faint(differences)).wrap());
    if button.named(text!("versions-restore-dated", date = date, count = submission.answered())).clicked() {
        view.ask(Change::RestoreAnswers(submission.clone()));
        ui.close();
    }
}

/// What `version` has where the `current` answers have something else.
fn differences(version: &Submission, current: &Submission) -> Text {
    let differing: Vec<Part> = Part::all().filter(|&part| version.text(part) != current.text(part)).collect();
    let spelled = differing.iter().take(SPELLED_OUT).map(|&part| match version.text(part).lines().next() {
        Some(answer) => text!("versions-had", part = part, answer = answer),
        None => text!("versions-had-nothing", part = part),
    });
    let more = differing.len().checked_sub(SPELLED_OUT).filter(|&more| more > 0);
    Text::clauses(spelled.chain(more.map(|more| text!("versions-more", count = more))))
}

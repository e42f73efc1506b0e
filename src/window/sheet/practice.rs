//! Practice: the form with the user's own answers, and their marks.

use std::collections::HashSet;
use std::sync::Arc;

use eframe::egui::{Align, Color32, Key, Layout, Link, Rect, RichText, TextEdit, TextStyle, Ui, UiBuilder, vec2};

use super::form;
use crate::exam::{Mark, Marks, Part, Sheet, Submission};
use crate::generator::Seed;
use crate::window::file_dialog::{FileDialog, Wanted};
use crate::window::job::Job;
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets;

#[derive(Default)]
pub(super) struct Practice {
    /// What was last handed in. A mark is shown only while its answer still reads the same.
    handed_in: Option<(Seed, Submission)>,
    marking: Job<(Seed, Submission), Marks>,
    marks: Option<Arc<Marks>>,
    /// The answers that a loaded file has replaced.
    replaced: Option<(Seed, Submission)>,
    revealed: HashSet<(Seed, Part)>,
}

fn own_answers(lab: &Lab) -> Submission {
    lab.settings.answers.get(&lab.seed()).cloned().unwrap_or_default()
}

fn keep(lab: &mut Lab, submission: Submission) -> Option<Submission> {
    let seed = lab.seed();
    if submission.is_empty() {
        lab.settings.answers.remove(&seed)
    } else {
        lab.settings.answers.insert(seed, submission)
    }
}

pub(super) fn mark_style(palette: &Palette, mark: &Mark) -> (&'static str, Color32) {
    match mark {
        Mark::Right => ("✓", palette.good),
        Mark::Wrong(_) => ("✗", palette.bad),
        Mark::Unreadable(_) => ("?", palette.gold),
        Mark::Missing => ("–", palette.faint),
    }
}

impl Practice {
    pub fn controls(&mut self, ui: &mut Ui, lab: &mut Lab) {
        if widgets::main_button(ui, "Mark my answers").clicked() {
            self.hand_in(lab);
        }
        if ui.button("Load a file…").on_hover_text("A line like \"7a (12, 34, 56)\" for each answer").clicked() {
            lab.dialog = Some(FileDialog::open(Wanted::Answers));
        }
        let seed = lab.seed();
        if let Some((_, earlier)) =
            self.replaced.take_if(|(owner, _)| *owner == seed && ui.button("Bring back the earlier answers").clicked())
        {
            self.load(earlier, lab);
        }
    }

    pub fn load(&mut self, submission: Submission, lab: &mut Lab) {
        if let Some(named) = submission.seed().filter(|&named| named != lab.seed()) {
            lab.complain(format!("The file says u0 = {named}, and is being marked for u0 = {}.", lab.seed()));
        }
        self.replaced = keep(lab, submission).map(|earlier| (lab.seed(), earlier));
        self.hand_in(lab);
    }

    pub fn is_revealed(&self, seed: Seed, part: Part) -> bool {
        self.revealed.contains(&(seed, part))
    }

    pub fn reveal(&mut self, seed: Seed, part: Part) {
        self.revealed.insert((seed, part));
    }

    /// The mark of what is now written for `part`, if that has been marked.
    pub fn mark(&self, lab: &Lab, part: Part) -> Option<&Mark> {
        let (seed, handed_in) = self.handed_in.as_ref()?;
        let written = lab.settings.answers.get(seed).map_or("", |answers| answers.text(part));
        Some(self.marks.as_ref()?.of(part)).filter(|_| *seed == lab.seed() && handed_in.text(part) == written)
    }

    /// Returns a part that is to be opened.
    pub fn form(&mut self, ui: &mut Ui, lab: &mut Lab, sheet: Option<Arc<Sheet>>) -> Option<Part> {
        if let (Some(key), Some(sheet)) = (self.handed_in.clone().filter(|(seed, _)| *seed == lab.seed()), sheet) {
            self.marks = self.marking.long(&mut lab.jobs, "Marking", key, move |(_, answers), tools| {
                Marks::new(&sheet, &answers, tools.solver, tools.progress)
            });
        }
        if self.marking.has_stopped() {
            self.marking.show_absence(ui);
        }
        let is_current = Part::all().all(|part| self.mark(lab, part).is_some());
        let remark = self
            .marks
            .as_ref()
            .filter(|_| is_current)
            .map_or("The right answers are hidden.".to_owned(), ToString::to_string);
        form::show(ui, &format!("Your answers for u0 = {}", lab.seed()), &remark, |ui, part, rect| {
            self.cell(ui, lab, part, rect)
        })
    }

    fn hand_in(&mut self, lab: &Lab) {
        (self.handed_in, self.marks) = (Some((lab.seed(), own_answers(lab))), None);
    }

    fn cell(&mut self, ui: &mut Ui, lab: &mut Lab, part: Part, rect: Rect) -> bool {
        form::parameters(ui, part, rect);
        let field = Rect::from_min_size(rect.left_center() + vec2(8.0, -3.0), vec2(rect.width() - 16.0, 22.0));
        let ui = &mut ui.new_child(
            UiBuilder::new()
                .id_salt(part)
                .max_rect(rect.shrink2(vec2(8.0, 0.0)))
                .layout(Layout::right_to_left(Align::Min)),
        );
        let mut text =
            lab.settings.answers.get(&lab.seed()).map_or("", |answers| answers.text(part)).replace('\n', " or ");
        let edit = TextEdit::singleline(&mut text)
            .font(TextStyle::Monospace)
            .char_limit(Submission::MAX_ANSWER_BYTES)
            .background_color(Palette::of(ui).page);
        let edit = ui.place(field, edit.id_salt(lab.seed())).accessible_name(format!("Your answer to {part}"));
        if edit.changed() {
            let mut answers = own_answers(lab);
            answers.set(part, text);
            keep(lab, answers);
        }
        if edit.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            self.hand_in(lab);
        }
        let palette = Palette::of(ui);
        let (text, name, colour) =
            self.mark(lab, part).map_or(("open".to_owned(), format!("Open {part}"), palette.faint), |mark| {
                let (icon, colour) = mark_style(&palette, mark);
                let why = if mark.slips().is_empty() { "" } else { ": a known slip?" };
                let remark = mark.remark().map_or(String::new(), |remark| format!(", {remark}"));
                (format!("{icon} {}{why}", mark.word()), format!("{part} is {}{remark}", mark.word()), colour)
            });
        let label = Link::new(RichText::new(format!("{text} ›")).size(11.5).color(colour));
        let top = Rect::from_min_max(rect.left_center() + vec2(8.0, -20.0), field.right_top());
        let button =
            ui.new_child(UiBuilder::new().max_rect(top).layout(Layout::right_to_left(Align::Center))).add(label);
        button.accessible_name(&name).on_hover_text(&name).clicked()
    }
}

//! A question's part of the worked solution, which is shown only on request.

use eframe::egui::{Label, ScrollArea, Ui};

use crate::exam::{Dialect, Question};
use crate::language::{Text, text};
use crate::window::locale;
use crate::window::theme::{Icon, size};
use crate::window::view::{Action, View};
use crate::window::widgets;

#[derive(Default)]
pub struct Solution {
    is_open: bool,
    dialect: Dialect,
}

impl Solution {
    /// The button that opens it, and its dialog.
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, question: Question) {
        self.is_open |= widgets::button(ui, Icon::Lightbulb, text!("solution-open")).clicked();
        if self.is_open {
            let title = text!("solution-of", number = question.number());
            self.is_open = !widgets::dialog_of_width(ui, size::CODE, title, |ui, height| {
                let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                area.show(ui, |ui| self.contents(ui, view, question));
            });
        }
    }

    fn contents(&mut self, ui: &mut Ui, view: &View<'_>, question: Question) {
        let dialects = Dialect::ALL.map(|dialect| (dialect, Text::verbatim(dialect.name())));
        self.dialect = widgets::segmented(ui, self.dialect, &dialects).unwrap_or(self.dialect);
        let code = self.dialect.solution_of(question, locale::spoken());
        ui.label(widgets::strong(text!("solution-time", seconds = self.dialect.seconds_for(question))));
        ui.label(text!("solution-when-slow", advice = question.when_slow()));
        ui.horizontal_wrapped(|ui| {
            let copied = text!("solution-copied", dialect = self.dialect.name());
            if widgets::button(ui, Icon::Copy, text!("solution-copy-part")).clicked() {
                view.ask(Action::Copy(code.clone(), copied.clone()));
            }
            if widgets::button(ui, Icon::Copy, text!("solution-copy-all")).clicked() {
                view.ask(Action::Copy(self.dialect.solution(locale::spoken()), copied));
            }
        });
        ui.separator();
        ScrollArea::horizontal().show(ui, |ui| ui.add(Label::new(widgets::small_mono(code)).extend()));
    }
}

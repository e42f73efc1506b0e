//! Test cases to paste below one's own functions.

use eframe::egui::{CollapsingHeader, Popup, Ui};

use crate::exam::{Case, Dialect, Function};
use crate::language::{Text, text};
use crate::window::locale;
use crate::window::theme::Icon;
use crate::window::view::{Action, View};
use crate::window::widgets;

/// Enough to show what the cases are like. The file has them all.
const LISTED: usize = 6;

/// The cases of some functions.
#[derive(Default)]
pub struct Cases {
    functions: Vec<Function>,
    cases: Vec<Vec<Case>>,
}

/// A button that copies the tests of `functions`, in the language that is then chosen.
pub fn button(ui: &mut Ui, view: &View<'_>, functions: &[Function]) {
    let button = widgets::button(ui, Icon::FlaskConical, text!("cases-copy"));
    Popup::menu(&button.on_hover_text(text!("cases-copy-meaning"))).show(|ui| {
        for dialect in Dialect::ALL {
            if ui.button(text!("cases-for", dialect = dialect.name())).clicked() {
                let file = dialect.test_file(functions, locale::spoken());
                view.ask(Action::Copy(file, text!("cases-copied", dialect = dialect.name())));
                ui.close();
            }
        }
    });
}

impl Cases {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, suspects: &[Function]) {
        let functions: Vec<Function> = Function::TESTED.into_iter().filter(|one| suspects.contains(one)).collect();
        if functions.is_empty() {
            return;
        }
        if functions != self.functions {
            self.cases = functions.iter().copied().map(Case::all).collect();
            self.functions = functions;
        }
        widgets::section(ui, text!("cases-title"));
        button(ui, view, &self.functions);
        for (function, cases) in self.functions.iter().zip(&self.cases) {
            let title = text!("cases-of", function = function.name(), count = cases.len());
            let header = CollapsingHeader::new(title).id_salt(function.word());
            header.default_open(self.functions.len() == 1).show(ui, |ui| list(ui, cases));
        }
    }
}

fn list(ui: &mut Ui, cases: &[Case]) {
    for case in cases.iter().take(LISTED) {
        let arguments = Text::list(case.arguments.iter().map(Text::verbatim));
        ui.label(widgets::small_mono(format_args!("{}({arguments}) = {}", case.function.word(), case.expected)));
        ui.label(widgets::faint(case.tells.clone()));
    }
    if cases.len() > LISTED {
        ui.weak(text!("cases-more", count = cases.len() - LISTED));
    }
}

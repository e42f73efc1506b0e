//! The oral part: the model answers, with live evidence and links to the other tabs.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Button, FontId, Grid, Layout, Panel, TextFormat, Ui};

use crate::exam::oral::{self, OralQuestion, Remainders};
use crate::game::{PieceCount, Position};
use crate::notation::{Origin, grouped};
use crate::symmetry::{self, PaperConditions};
use crate::trace::{EXAMPLES, TableSize, Techniques};
use crate::window::job::Job;
use crate::window::lab::Lab;
use crate::window::widgets::{self, words};
use crate::window::{Tab, search, symmetry as symmetry_tab};

pub(super) struct Oral {
    questions: Vec<OralQuestion>,
    chosen: usize,
    counts: Job<(), (u64, u64, f64)>,
}

impl Default for Oral {
    fn default() -> Self {
        Self { questions: oral::questions(), chosen: 0, counts: Job::default() }
    }
}

impl Oral {
    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab) {
        widgets::bare_panel(ui, Panel::left("oral questions").exact_size(340.0), |ui| {
            widgets::scrolling(ui, "oral questions", |ui| {
                ui.set_width(322.0);
                ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                    for (index, question) in self.questions.iter().enumerate() {
                        let button = Button::selectable(
                            index == self.chosen,
                            format!("{}. {}", question.number, question.title),
                        )
                        .wrap();
                        if ui.add(button).clicked() {
                            self.chosen = index;
                        }
                    }
                });
            });
        });
        widgets::scrolling(ui, "oral answer", |ui| {
            ui.set_max_width(ui.available_width().min(760.0));
            widgets::card(ui, |ui| {
                let question = self.questions[self.chosen].clone();
                ui.heading(question.title);
                for paragraph in question.answer {
                    ui.add_space(4.0);
                    ui.label(prose(ui, &paragraph));
                }
                ui.add_space(8.0);
                self.evidence(ui, lab, question.number);
            });
        });
    }

    fn evidence(&mut self, ui: &mut Ui, lab: &mut Lab, number: usize) {
        let to_symmetry = |lab: &mut Lab, view| (lab.settings.tab, lab.views.symmetry) = (Tab::Symmetry, view);
        let to_search = |lab: &mut Lab, view, root: Position| {
            (lab.settings.tab, lab.views.search, lab.search_request) = (Tab::Search, view, Some(root))
        };
        match number {
            1 => self.listing_times(ui, lab),
            5 if ui.button("Watch the bare recurrence in Search").clicked() => {
                lab.settings.search.techniques = Techniques::NONE;
                to_search(lab, search::View::Tree, EXAMPLES[0].position());
            }
            6 => recovery(ui, lab),
            7 if ui.button("See all 32 and the 384 in Symmetry").clicked() => {
                to_symmetry(lab, symmetry_tab::View::Explore)
            }
            8 if ui.button("Open the counter-example in Symmetry").clicked() => {
                lab.set_up(Origin::Fixed(PaperConditions::counter_example()));
                to_symmetry(lab, symmetry_tab::View::NormalForm);
            }
            9 if ui.button("See each image's value in Symmetry").clicked() => {
                to_symmetry(lab, symmetry_tab::View::Explore)
            }
            10 if ui.button("Measure each technique in Search").clicked() => {
                let board = lab.seed().unwon(PieceCount::clamped(9)).next().unwrap_or_default();
                to_search(lab, search::View::Compare, board.into());
            }
            _ => {}
        }
    }

    fn listing_times(&mut self, ui: &mut Ui, lab: &mut Lab) {
        let counts = self.counts.quick(&mut lab.jobs, (), |(), _| {
            let (positions, classes) =
                symmetry::count().iter().fold((0, 0), |sum, count| (sum.0 + count.positions, sum.1 + count.classes));
            Ok((positions, classes, oral::boards_per_second()))
        });
        let Some(&(positions, classes, speed)) = counts.as_deref() else { return self.counts.show_absence(ui) };
        widgets::section(ui, &format!("On this machine, at {:.1} million boards a second on one thread", speed / 1e6));
        Grid::new("listing").spacing([18.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
            for (name, count) in
                [("Sequences", oral::sequence_count()), ("Positions", positions.into()), ("Classes", classes.into())]
            {
                ui.label(name);
                ui.monospace(format!("{:>35}", grouped(count)));
                ui.label(words::time(count as f64 / speed));
                ui.end_row();
            }
        });
    }
}

/// A paragraph in which backticks set positions apart.
fn prose(ui: &Ui, paragraph: &str) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (run, font) in
        paragraph.split('`').zip([FontId::proportional(15.0), FontId::monospace(14.0)].into_iter().cycle())
    {
        job.append(
            run,
            0.0,
            TextFormat { line_height: Some(21.0), ..TextFormat::simple(font, ui.visuals().text_color()) },
        );
    }
    job
}

fn recovery(ui: &mut Ui, lab: &Lab) {
    let position = lab.position();
    let is_empty = position.board().occupied().is_empty();
    let (name, board) = if is_empty {
        ("γ(0, 6)", lab.seed().gamma(0, PieceCount::clamped(6)))
    } else {
        ("the current position", position.board())
    };
    let (code, size) = (board.code(), TableSize::PAPER);
    let kept = Remainders::of(code, size);
    widgets::section(ui, &format!("For {name}, with S = {size}"));
    ui.monospace(format!(
        "s = {code}\na = s mod S   = {}\nb = s mod 2⁵⁶ = {}\n(2⁵⁶)⁻¹ mod S = {}\nk = (a − b) × (2⁵⁶)⁻¹ mod S = {}\nb \
         + k × 2⁵⁶ = {}",
        kept.slot,
        kept.low,
        kept.inverse(),
        kept.high(),
        kept.recover()
    ));
}

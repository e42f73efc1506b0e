//! Comparing a program's output with the working: the first n where it goes wrong, and all the others.

use eframe::egui::{Ui, vec2};

use super::picture;
use crate::exam::{Comparison, Difference, Listing, Task, Working};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::window::loading::Wanted;
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::view::{Action, View};
use crate::window::widgets;

#[derive(Default)]
pub struct OutputComparison {
    loaded: Option<Output>,
}

/// A program's output, and what it was loaded for.
struct Output {
    listing: Listing,
    task: Task,
    seed: Seed,
    comparison: Option<Comparison>,
    is_new: bool,
}

impl Output {
    fn comparison(&mut self, working: &Working) -> &Comparison {
        self.comparison.get_or_insert_with(|| self.listing.compare(working))
    }
}

impl OutputComparison {
    pub fn receive(&mut self, listing: Listing, task: Task, seed: Seed) {
        self.loaded = Some(Output { listing, task, seed, comparison: None, is_new: true });
    }

    pub fn listing(&self, task: Task, seed: Seed) -> Option<&Listing> {
        self.loaded.as_ref().filter(|output| output.task == task && output.seed == seed).map(|output| &output.listing)
    }

    /// The comparison of the output that is loaded for `working`, if it differs.
    pub fn differing(&mut self, working: &Working) -> Option<&Comparison> {
        Some(self.output_for(working)?.comparison(working)).filter(|comparison| !comparison.differences.is_empty())
    }

    fn output_for(&mut self, working: &Working) -> Option<&mut Output> {
        self.loaded.as_mut().filter(|output| output.task == working.task && output.seed == working.seed)
    }

    /// Returns the n to go to when an output has just been compared.
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, task: Task, working: Option<&Working>) -> Option<u64> {
        ui.add_space(space::TIGHT);
        if widgets::button(ui, Icon::FileInput, text!("tutor-check"))
            .on_hover_text(text!("tutor-check-meaning"))
            .clicked()
        {
            view.ask(Action::ChooseFile(Wanted::Listing(task)));
        }
        let working = working?;
        let output = self.output_for(working)?;
        let is_new = std::mem::take(&mut output.is_new);
        let comparison = output.comparison(working);
        let first = verdict(ui, view, working, comparison);
        for note in comparison.notes() {
            widgets::note(ui, Icon::TriangleAlert, Palette::of(ui).trouble, note);
        }
        ui.separator();
        first.filter(|_| is_new)
    }
}

fn verdict(ui: &mut Ui, view: &View<'_>, working: &Working, comparison: &Comparison) -> Option<u64> {
    let palette = Palette::of(ui);
    let pieces = working.task.pieces;
    let first = comparison.first_difference().and_then(|(n, _)| comparison.differences.iter().find(|one| one.n == n));
    if let Some(&difference) = first {
        let n = difference.n;
        ui.label(widgets::strong(text!("tutor-first-difference", n = Text::verbatim(n))).color(palette.bad));
        picture::show(ui, view, n, pieces, size::PICTURE, |_| ());
        values(ui, view, working, difference);
        ui.weak(text!("tutor-totals", wrong = comparison.wrong, missing = comparison.missing));
        return Some(n);
    }
    if let Some(n) = comparison.first_won_as_win {
        widgets::note(ui, Icon::Info, palette.text, text!("tutor-won-as-win", n = Text::verbatim(n)));
        picture::show(ui, view, n, pieces, size::PICTURE, |_| ());
        return Some(n);
    }
    if comparison.notes().is_empty() {
        widgets::note(ui, Icon::Check, palette.good, text!("tutor-all-agree"));
    } else {
        ui.label(text!("tutor-values-agree"));
    }
    None
}

pub fn differences(ui: &mut Ui, view: &View<'_>, working: &Working, comparison: &Comparison) {
    for shared in &comparison.shared {
        widgets::note(ui, Icon::Lightbulb, Palette::of(ui).text, shared.clone());
    }
    let height = size::LARGE_PICTURE;
    let width = picture::width(height).min(ui.available_width() - space::PAD);
    let columns = ((ui.available_width() / (width + space::PAD)) as usize).max(1);
    let rows: Vec<&[Difference]> = comparison.differences.chunks(columns).collect();
    widgets::long_list(ui, "differences", height, rows.len(), None, |ui, row| {
        ui.horizontal_top(|ui| {
            for &difference in rows[row] {
                ui.allocate_ui(vec2(width, height), |ui| {
                    ui.set_min_size(vec2(width, height));
                    picture::show(ui, view, difference.n, working.task.pieces, height, |ui| {
                        values(ui, view, working, difference);
                    });
                });
            }
        });
    });
}

/// The program's value and the right one.
pub fn values(ui: &mut Ui, view: &View<'_>, working: &Working, Difference { n, listed, right }: Difference) {
    ui.label(listed.map_or_else(|| text!("tutor-no-line"), |listed| text!("tutor-yours", value = listed.words())));
    let right = view.veil.value(working.seed.gamma(n, working.task.pieces).into(), right);
    ui.label(right.map_or_else(|| text!("tutor-right-hidden"), |right| text!("tutor-right", value = right.words())));
}

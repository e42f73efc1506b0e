//! Finding the first n where a student's program goes wrong.

use eframe::egui::Ui;

use super::picture;
use crate::exam::{Comparison, Listing, Task, Working};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::window::loading::Wanted;
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::view::{Action, View};
use crate::window::widgets;

#[derive(Default)]
pub struct Tutor {
    loaded: Option<Output>,
}

/// A program's output, and what it was loaded for.
struct Output {
    listing: Listing,
    task: Task,
    seed: Seed,
    comparison: Option<Comparison>,
}

impl Tutor {
    pub fn receive(&mut self, listing: Listing, task: Task, seed: Seed) {
        self.loaded = Some(Output { listing, task, seed, comparison: None });
    }

    pub fn listing(&self, task: Task, seed: Seed) -> Option<&Listing> {
        self.loaded.as_ref().filter(|output| output.task == task && output.seed == seed).map(|output| &output.listing)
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
        let output = self.loaded.as_mut().filter(|output| output.task == task && output.seed == working.seed)?;
        let is_new = output.comparison.is_none();
        let comparison = output.comparison.get_or_insert_with(|| output.listing.compare(working));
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
    if let Some((n, listed)) = comparison.first_difference() {
        ui.label(widgets::strong(text!("tutor-first-difference", n = Text::verbatim(n))).color(palette.bad));
        picture::show(ui, view, n, pieces, size::PICTURE, |_| ());
        ui.label(listed.map_or_else(|| text!("tutor-no-line"), |listed| text!("tutor-yours", value = listed.words())));
        let right = view.veil.value(working.seed.gamma(n, pieces).into(), working.observations[n as usize]);
        ui.label(
            right.map_or_else(|| text!("tutor-right-hidden"), |right| text!("tutor-right", value = right.words())),
        );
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

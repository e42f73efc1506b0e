//! Finding the first n where a student's program goes wrong.

use eframe::egui::Ui;

use super::working;
use crate::exam::{Comparison, Listing, Task, Working};
use crate::generator::Seed;
use crate::notation::grouped;
use crate::window::file_dialog::{FileDialog, Wanted};
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, words};

#[derive(Default)]
pub(super) struct Tutor {
    /// The output that was loaded, and what it was loaded for.
    loaded: Option<(Listing, Task, Seed)>,
    comparison: Option<Comparison>,
}

impl Tutor {
    pub fn receive(&mut self, listing: Listing, task: Task, seed: Seed) {
        *self = Self { loaded: Some((listing, task, seed)), comparison: None };
    }

    pub fn listing(&self, working: &Working) -> Option<&Listing> {
        let (listing, task, seed) = self.loaded.as_ref()?;
        ((*task, *seed) == (working.task, working.seed)).then_some(listing)
    }

    /// Returns the n to go to when an output has just been compared.
    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab, working: &Working) -> Option<u64> {
        let is_new = self.comparison.is_none();
        let comparison =
            self.listing(working).map(|listing| self.comparison.unwrap_or_else(|| listing.compare(working)));
        self.comparison = comparison.or(self.comparison);
        let mut first = None;
        widgets::card(ui, |ui| {
            let button = ui.button("Check my program's output…");
            if button
                .on_hover_text("A file with a line \"n value\" for each n. You are taken to the first n that differs.")
                .clicked()
            {
                lab.dialog = Some(FileDialog::open(Wanted::Listing(working.task.kind)));
            }
            first = comparison.and_then(|comparison| verdict(ui, lab, working, comparison));
        });
        first.filter(|_| is_new)
    }
}

fn verdict(ui: &mut Ui, lab: &mut Lab, working: &Working, comparison: Comparison) -> Option<u64> {
    let palette = Palette::of(ui);
    let Some((n, listed)) = comparison.first_difference() else {
        let Some(n) = comparison.first_won_as_win else {
            ui.colored_label(
                palette.good,
                "✓ Every n agrees. If your answer is wrong, the fault is in adding them up.",
            );
            return None;
        };
        let warning =
            format!("Every value is right, but from n = {n} on you list won positions as 1. They must not be counted.");
        ui.colored_label(palette.gold, warning);
        working::position(ui, lab, n, working.task.pieces, 130.0, |_| ());
        return Some(n);
    };
    let (wrong, missing) = (words::count(comparison.wrong as u64, "wrong value"), grouped(comparison.missing as u64));
    ui.label(widgets::strong(format!("First difference at n = {n}"), 14.0).color(palette.bad));
    let yours = listed.map_or("no line for it".to_owned(), |listed| listed.as_str().to_owned());
    let is_hidden = lab.hides(working.seed.gamma(n, working.task.pieces).into());
    working::position(ui, lab, n, working.task.pieces, 130.0, |ui| {
        ui.label(format!("Yours: {yours}"));
        ui.label(format!(
            "Right: {}",
            if is_hidden { "hints are off" } else { working.observations[n as usize].words() }
        ));
        ui.weak(format!("{wrong}, {missing} missing"));
    });
    Some(n)
}

//! The scan of n = 0 … N for one class: question 11.

use std::sync::Arc;

use eframe::egui::{RichText, StrokeKind, Ui, vec2};
use egui_plot::LineStyle;

use crate::analysis::{Match, Survey};
use crate::exam::{Kind, Part, Task};
use crate::game::{Board, Position};
use crate::generator::{Seed, Span};
use crate::notation::{Origin, grouped};
use crate::window::file_dialog::FileDialog;
use crate::window::job::Job;
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, BoardView};

const THUMBNAIL: f32 = 74.0;

pub(super) struct Scan {
    /// N.
    pub last: u64,
    job: Job<(Board, Seed, u64), Survey>,
}

impl Default for Scan {
    fn default() -> Self {
        Self { last: 10_000, job: Job::default() }
    }
}

impl Scan {
    pub const MAX_N: u64 = 1_000_000_000;

    pub fn survey(&mut self, lab: &mut Lab, board: Board) -> Option<Arc<Survey>> {
        let key = (board, lab.seed(), self.last);
        self.job.long(&mut lab.jobs, "Scanning", key, |(board, seed, last), tools| {
            Survey::new(board, seed, Span::up_to(last), tools.progress)
        })
    }

    /// `survey` is that of `target`, and `shown` the n being compared. Returns an n that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        lab: &mut Lab,
        origin: Origin,
        target: Position,
        survey: Option<&Survey>,
        shown: Option<u64>,
    ) -> Option<u64> {
        let pieces = target.board().count();
        widgets::section(ui, &format!("Which γ(n, {pieces}) are equivalent to A?"));
        let last = self.last;
        ui.horizontal(|ui| {
            widgets::number(ui, "n from 0 to", "N, the last n, up to a billion", &mut self.last, 0..=Self::MAX_N)
        });
        let is_question = |part: Part| {
            part.task().kind == Kind::Equivalents && origin == Origin::gamma(Task::REFERENCE_N, part.task().pieces)
        };
        if lab.settings.practice && Part::all().any(is_question) {
            ui.weak("This count is question 11, so it is hidden while Practice is on.");
            return None;
        }
        let Some(survey) = survey.filter(|_| last == self.last) else {
            self.job.show_absence(ui);
            return None;
        };
        let expected = survey.probability * (last + 1) as f64;
        ui.label(widgets::strong(format!("{} equivalent", grouped(survey.count)), 20.0));
        let predicted = match expected {
            ..0.05 => "next to none".to_owned(),
            ..100.0 => format!("{expected:.1}"),
            _ => grouped(expected.round() as u64),
        };
        let own = matches!(origin, Origin::Gamma { n, .. } if n <= last);
        ui.weak(format!(
            "The size of the class predicts {predicted} by chance{}.",
            if own { ", besides A's own n" } else { "" }
        ));
        if expected < 0.5 {
            ui.weak("So finding no other is expected: from d = 5 on, a class is a tiny share of the positions.");
        }
        if target.hand().is_some() {
            ui.weak("A γ(n, d) has no piece in hand, so the scan compares the boards alone.");
        }
        running_count(ui, survey, last, expected);
        list_buttons(ui, lab, survey);
        thumbnails(ui, survey, shown)
    }
}

fn running_count(ui: &mut Ui, survey: &Survey, last: u64, expected: f64) {
    let mut steps = vec![[0.0, 0.0]];
    for &(n, count) in &survey.running_count {
        steps.extend([[n as f64, steps[steps.len() - 1][1]], [n as f64, count as f64]]);
    }
    let palette = Palette::of(ui);
    ui.horizontal(|ui| widgets::legend(ui, [("found up to n", palette.accent), ("predicted", palette.faint)]));
    let shown = widgets::plot(ui, "running count", 130.0).include_y(2.0).show(ui, |plot| {
        plot.line(
            widgets::curve("predicted", vec![[0.0, 0.0], [last as f64, expected]], palette.faint)
                .style(LineStyle::dashed_loose()),
        );
        plot.line(widgets::curve("found up to n", steps, palette.accent));
    });
    shown.response.accessible_name("Plot of the running count");
}

fn list_buttons(ui: &mut Ui, lab: &mut Lab, survey: &Survey) {
    let list = || survey.listed.iter().map(|found| format!("{}\n", found.n)).collect::<String>();
    ui.horizontal(|ui| {
        if ui.button("Copy the list").clicked() {
            widgets::copy(ui, lab, "the list", |_| list());
        }
        if ui.button("Save the list…").clicked() {
            let list = list();
            lab.dialog =
                Some(FileDialog::save("Save the list", "matches.txt", move |out, _| out.write_all(list.as_bytes())));
        }
    });
    if survey.count > survey.listed.len() as u64 {
        let cap = grouped(Survey::MAX_LISTED as u64);
        ui.colored_label(
            Palette::of(ui).gold,
            format!("The list holds the first {cap}. The equiv command prints them all."),
        );
    }
}

fn thumbnails(ui: &mut Ui, survey: &Survey, shown: Option<u64>) -> Option<u64> {
    let (columns, mut clicked) = ((((ui.available_width() - 8.0) / (THUMBNAIL + 8.0)) as usize).max(1), None);
    widgets::long_list(ui, "matches", THUMBNAIL + 20.0, survey.listed.len().div_ceil(columns), None, |ui, row| {
        ui.horizontal_top(|ui| {
            ui.set_height(THUMBNAIL + 20.0);
            for found in survey.listed[row * columns..].iter().take(columns) {
                if ui.vertical(|ui| thumbnail(ui, found, shown == Some(found.n))).inner {
                    clicked = Some(found.n);
                }
            }
        });
    });
    clicked
}

/// Returns whether it was clicked.
fn thumbnail(ui: &mut Ui, found: &Match, is_shown: bool) -> bool {
    ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
    ui.set_width(THUMBNAIL);
    let (response, _) = BoardView::new(found.board, THUMBNAIL).clickable().show(ui, &format!("Match {}", found.n));
    if is_shown {
        ui.painter().rect_stroke(response.rect, 3, (3.0, Palette::DARK.gold), StrokeKind::Inside);
    }
    ui.label(RichText::new(grouped(found.n)).small());
    response.clicked()
}

//! The scan of n = 0 … N for one class: question 11.

use std::sync::Arc;

use eframe::egui::{ScrollArea, StrokeKind, Ui};
use egui_plot::LineStyle;

use crate::analysis::{Match, Survey};
use crate::files::FileKind;
use crate::game::{Board, Position};
use crate::generator::{Seed, Span};
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::window::job::Job;
use crate::window::preferences::FileTopic;
use crate::window::theme::{Icon, Palette, radius, size, space, stroke};
use crate::window::view::{Action, Export, View};
use crate::window::widgets::{self, BoardView, Described};

/// With fewer matches than this expected by chance, finding none is no surprise.
const FEW: f64 = 0.5;

pub struct Scan {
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

    /// None while it is running, or if it is hidden.
    pub fn survey(&mut self, view: &View<'_>, board: Board) -> Option<Arc<Survey>> {
        let key = view.veil.matches(board, (board, view.lab.seed(), self.last))?;
        self.job.long(view.jobs, text!("scan-running"), key, |(board, seed, last), tools| {
            Survey::new(board, seed, Span::up_to(last), tools.progress)
        })
    }

    /// `survey` is that of `target`, and `shown` the n being compared. Returns an n that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &View<'_>,
        origin: Origin,
        target: Position,
        survey: Option<&Survey>,
        shown: Option<u64>,
    ) -> Option<u64> {
        let last = self.last;
        let tallest = ui.available_height() - size::THUMBNAIL - size::CONTROL;
        ScrollArea::vertical().id_salt("scan").max_height(tallest).show(ui, |ui| {
            widgets::section(ui, text!("scan-title", pieces = target.board().count()));
            let typed =
                ui.horizontal(|ui| widgets::number(ui, text!("scan-range"), text!("scan-last"), last, 0..=Self::MAX_N));
            self.last = typed.inner.unwrap_or(last);
            ui.horizontal(|ui| {
                let count = survey.map_or_else(|| '…'.into(), |survey| text!("scan-count", count = survey.count));
                ui.label(widgets::large(count));
                survey.inspect(|survey| list_buttons(ui, view, survey));
            });
            survey.inspect(|survey| remarks(ui, survey, origin, target, last));
            widgets::fold(ui, text!("scan-chart"), false, |ui| running_count(ui, survey, last));
        });
        thumbnails(ui, &survey?.listed, shown)
    }
}

fn expected(survey: &Survey, last: u64) -> f64 {
    survey.probability * (last + 1) as f64
}

fn remarks(ui: &mut Ui, survey: &Survey, origin: Origin, target: Position, last: u64) {
    let expected = expected(survey, last);
    let amount = if expected < 100.0 { Text::decimal(expected, 1) } else { Text::from(expected.round() as u64) };
    let holds_own = origin.n().is_some_and(|n| n <= last);
    let prediction = if holds_own {
        text!("scan-predicts-others", amount = amount)
    } else {
        text!("scan-predicts", amount = amount)
    };
    let remarks = [
        Some(prediction),
        (expected < FEW).then(|| text!("scan-none-expected")),
        target.hand().map(|_| text!("scan-boards-alone")),
        (survey.count > survey.listed.len() as u64).then(|| text!("scan-list-limit", limit = Survey::MAX_LISTED)),
    ];
    ui.label(widgets::faint(Text::paragraph(remarks.into_iter().flatten())));
}

fn running_count(ui: &mut Ui, survey: Option<&Survey>, last: u64) {
    let palette = Palette::of(ui);
    let entries = [(text!("scan-found"), palette.symmetry), (text!("scan-predicted"), palette.faint)];
    widgets::legend_lines(ui, entries);
    let plot = widgets::plot(ui, "running count", size::PLOT).include_x(0.0).include_x(last as f64);
    let shown = plot.include_y(0.0).include_y(2.0).show(ui, |plot| {
        let Some(survey) = survey else { return };
        let mut steps = vec![[0.0, 0.0]];
        let mut before = 0.0;
        for &(n, count) in &survey.running_count {
            steps.extend([[n as f64, before], [n as f64, count as f64]]);
            before = count as f64;
        }
        let straight = vec![[0.0, 0.0], [last as f64, expected(survey, last)]];
        plot.line(widgets::curve(text!("scan-predicted"), straight, palette.faint).style(LineStyle::dashed_loose()));
        plot.line(widgets::curve(text!("scan-found"), steps, palette.symmetry));
    });
    shown.response.named(text!("scan-plot"));
}

fn list_buttons(ui: &mut Ui, view: &View<'_>, survey: &Survey) {
    let list = || survey.listed.iter().map(|found| format!("{}\n", found.n)).collect::<String>();
    if widgets::tool(ui, Icon::Copy, text!("scan-copy")).clicked() {
        view.ask(Action::Copy(list(), text!("scan-copied")));
    }
    if widgets::tool(ui, Icon::Save, text!("scan-save")).clicked() {
        let list = list();
        let kinds = [FileKind::Text, FileKind::Csv];
        view.ask(Export::new(FileTopic::Matches, &kinds, move |_, out, _| out.write_all(list.as_bytes())));
    }
}

fn thumbnails(ui: &mut Ui, matches: &[Match], shown: Option<u64>) -> Option<u64> {
    let columns = ((ui.available_width() / (size::THUMBNAIL + space::GAP)) as usize).max(1);
    let height = size::THUMBNAIL + size::LINE + space::HAIR;
    let mut clicked = None;
    widgets::long_list(ui, "matches", height, matches.len().div_ceil(columns), None, |ui, row| {
        ui.horizontal_top(|ui| {
            ui.set_height(height);
            for found in matches[row * columns..].iter().take(columns) {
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
    ui.spacing_mut().item_spacing.y = space::HAIR;
    ui.set_width(size::THUMBNAIL);
    let name = text!("scan-match", n = Text::verbatim(found.n));
    let (response, _) = BoardView::new(found.board, size::THUMBNAIL).clickable().show(ui, name);
    let palette = Palette::of(ui);
    if is_shown {
        ui.painter().rect_stroke(response.rect, radius::MARK, (stroke::THICK, palette.text), StrokeKind::Inside);
    }
    ui.label(widgets::faint(found.n).color(if is_shown { palette.text } else { palette.faint }));
    response.clicked()
}

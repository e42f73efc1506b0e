//! The Compare page: what each technique saves on this root, and on others as d falls.

use std::sync::Arc;

use eframe::egui::Ui;

use super::axis::Axis;
use super::growth;
use crate::analysis::ladder::{self, Cost, Curve, GROWTH_SAMPLE, Rung};
use crate::game::{Position, Rules, Value};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::trace::{Settings, Techniques};
use crate::window::job::{Job, QUIET};
use crate::window::theme::size;
use crate::window::view::{self, View};
use crate::window::widgets::{self, words};

/// The growth is measured within this share of the node budget.
const GROWTH_SHARE: u64 = 5;
/// What the table takes besides its bars.
const FIGURES_WIDTH: f32 = 450.0;
/// What the table and the headings take above the plot.
const ABOVE_PLOT: f32 = 440.0;

type Costs = Vec<(Rung, Cost)>;

#[derive(Default)]
pub struct Ladder {
    costs: Job<(Position, Settings), Costs>,
    /// What `costs` was last asked for.
    asked: Option<(Position, Settings)>,
    /// While it has given no result, the last frame in which it was seen to run alone.
    alone_at: Option<u64>,
    growth: Job<(Seed, Rules, Settings), Vec<Curve>>,
    start: Job<Rules, Value>,
}

impl Ladder {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, root: Position) {
        // Each rung has switches of its own, so changing those in the panel must not start the ladder again.
        let settings = Settings { techniques: Techniques::NONE, ..view.lab.search().settings.plain() };
        let costs = self.timed_alone(ui, view, (root, settings));
        let height = (ui.available_height() - ABOVE_PLOT).max(size::LARGE_PICTURE);
        widgets::scrolling(ui, "ladder", |ui| {
            widgets::card(ui, |ui| {
                ui.label(widgets::strong(text!("ladder-title")));
                let costs = costs.as_deref().map_or(&[][..], Vec::as_slice);
                table(ui, costs);
                view::stopped(ui, &mut self.costs);
                if view.lab.search().settings.foresight.is_some() {
                    ui.label(text!("ladder-other-order"));
                }
                remarks(ui, costs);
                if self.asked.is_none() {
                    ui.weak(text!("ladder-waiting"));
                }
            });
            if costs.is_some() {
                widgets::card(ui, |ui| self.growth(ui, view, root.rules(), settings, height));
            } else if self.growth.watch().is_some() {
                self.growth.clear();
            }
        });
    }

    /// The costs, timed while the window does no other work. Times that may have been disturbed are taken again.
    fn timed_alone(&mut self, ui: &Ui, view: &View<'_>, key: (Position, Settings)) -> Option<Arc<Costs>> {
        let frame = ui.cumulative_pass_nr();
        let has_company = view.jobs.running().len() > usize::from(self.costs.watch().is_some());
        let is_disturbed = self.alone_at.is_some_and(|seen| has_company || seen + 1 < frame);
        if is_disturbed || self.asked != Some(key) {
            self.costs.clear();
            self.alone_at = None;
            self.asked = view.jobs.is_idle().then_some(key);
        }
        if self.asked.is_none() {
            ui.request_repaint_after(QUIET);
            return None;
        }
        let costs = self.costs.long(view.jobs, text!("ladder-running"), key, |(root, settings), tools| {
            ladder::climb(root, settings, tools.progress)
        });
        self.alone_at = (costs.is_none() && self.costs.stop().is_none()).then_some(frame);
        costs
    }

    fn growth(&mut self, ui: &mut Ui, view: &View<'_>, rules: Rules, settings: Settings, height: f32) {
        let settings = Settings { max_nodes: settings.max_nodes.div_ceil(GROWTH_SHARE), ..settings };
        let key = (view.lab.seed(), rules, settings);
        let curves = self.growth.long(view.jobs, text!("growth-running"), key, |(seed, rules, settings), tools| {
            ladder::growth(seed, rules, settings, tools.progress)
        });
        let start = self
            .start
            .quick(view.jobs, rules, |rules, tools| tools.solver.try_value(Position::start(rules), tools.progress));
        ui.label(widgets::strong(text!("growth-title")));
        let reach = curves.as_deref().and_then(|curves| growth::reach(curves, settings.max_nodes));
        let ending = start.map(|value| empty_board(view, rules, *value));
        ui.label(Text::paragraph(reach.into_iter().chain(ending)));
        ui.label(widgets::faint(text!("growth-meaning", count = GROWTH_SAMPLE, nodes = settings.max_nodes)));
        view::stopped(ui, &mut self.growth);
        growth::plot(ui, curves.as_deref().map_or(&[], Vec::as_slice), height);
        ui.label(text!("growth-lesson"));
    }
}

/// What the solver finds at d = 0. Every game starts there, so it is a hint only until a piece is placed.
fn empty_board(view: &View<'_>, rules: Rules, value: Value) -> Text {
    let is_current = view.lab.position().board().occupied().is_empty();
    match value {
        _ if is_current && view.veil.value(Position::start(rules), ()).is_none() => text!("growth-empty-board-hidden"),
        Value::Draw => text!("growth-empty-board"),
        Value::Win | Value::Loss => text!("growth-empty-board-decided", value = value),
    }
}

/// A row for each rung, waiting for its cost if that is not among `costs`.
fn table(ui: &mut Ui, costs: &[(Rung, Cost)]) {
    let decades = costs.iter().map(|(_, cost)| cost.size().log10().ceil() as u32).fold(1, u32::max);
    let width = if costs.is_empty() { 0.0 } else { ui.available_width() - FIGURES_WIDTH };
    let axis = Axis { width, decades };
    widgets::table("ladder").show(ui, |ui| {
        for heading in [Text::default(), 'g'.into(), text!("stats-nodes")] {
            ui.label(widgets::faint(heading));
        }
        axis.marks(ui);
        ui.label(widgets::faint(text!("ladder-saved"))).on_hover_text(text!("ladder-saved-meaning"));
        ui.label(widgets::faint(text!("ladder-time"))).on_hover_text(text!("ladder-time-meaning"));
        ui.end_row();
        for (index, rung) in Rung::ALL.into_iter().enumerate() {
            ui.label(rung.name());
            if let Some((_, cost)) = costs.get(index) {
                let below = costs[..index].last().map(|(_, below)| below);
                row(ui, &axis, rung, below, cost);
            } else {
                ui.weak("…");
            }
            ui.end_row();
        }
    });
}

fn row(ui: &mut Ui, axis: &Axis, rung: Rung, below: Option<&Cost>, cost: &Cost) {
    ui.label(cost.value.map_or_else(|| '?'.into(), Text::from));
    match cost.estimate {
        Some(estimate) => ui
            .label(text!("ladder-estimate", estimate = words::two_figures(estimate)))
            .on_hover_text(text!("search-out-of-nodes-meaning", count = cost.nodes)),
        None => ui.label(Text::from(cost.nodes)).on_hover_text(rung.node_meaning()),
    };
    axis.bar(ui, rung, cost);
    ui.label(below.and_then(|below| saving(rung, below, cost)).unwrap_or_default());
    ui.label(if cost.value.is_some() { words::duration(cost.time) } else { '–'.into() });
}

fn saving(rung: Rung, below: &Cost, cost: &Cost) -> Option<Text> {
    let saving = rung.saving(below, cost)?;
    let factor = if saving < 10.0 { Text::decimal(saving, 2) } else { words::two_figures(saving) };
    let factor = text!("ladder-factor", factor = factor);
    Some(if below.estimate.is_some() { text!("ladder-estimate", estimate = factor) } else { factor })
}

/// Why a technique saved nothing, and what the figures are.
fn remarks(ui: &mut Ui, costs: &[(Rung, Cost)]) {
    let mut futilities: Vec<_> =
        costs.windows(2).filter_map(|pair| pair[1].0.futility(&pair[0].1, &pair[1].1)).collect();
    futilities.dedup();
    for futility in futilities {
        ui.label(Text::from(futility));
    }
    let estimated = costs.iter().any(|(_, cost)| cost.estimate.is_some()).then(|| text!("ladder-estimated"));
    let meanings = [Rung::Bare, Rung::Fast].map(Rung::node_meaning);
    ui.label(widgets::faint(Text::paragraph(meanings.into_iter().chain(estimated))));
}

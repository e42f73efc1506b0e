//! The Compare page: the ladder on this root, and how each rung's cost grows as d falls.

use eframe::egui::{Color32, Rect, Ui, vec2};
use egui_plot::{HoverPosition, MarkerShape, Points};

use crate::analysis::ladder::{self, Cost, Curve, GROWTH_SAMPLE, Rung};
use crate::game::Position;
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::trace::{Settings, Techniques};
use crate::window::job::Job;
use crate::window::speech::say;
use crate::window::theme::{Palette, radius, size, space};
use crate::window::view::{self, View};
use crate::window::widgets::{self, Described, words};

/// The growth is measured within this share of the node budget.
const GROWTH_SHARE: u64 = 5;
/// What the table takes besides its two bars.
const FIGURES_WIDTH: f32 = 400.0;
/// What the table and the headings take above the plot.
const ABOVE_PLOT: f32 = 370.0;

#[derive(Default)]
pub struct Ladder {
    costs: Job<(Position, Settings), Vec<(Rung, Cost)>>,
    growth: Job<(Seed, Settings), Vec<Curve>>,
}

const fn style(palette: &Palette, rung: Rung) -> (Color32, MarkerShape) {
    match rung {
        Rung::Bare => (palette.faint, MarkerShape::Circle),
        Rung::Pruning => (palette.pruning, MarkerShape::Square),
        Rung::Memo => (palette.memo, MarkerShape::Diamond),
        Rung::Symmetry => (palette.symmetry, MarkerShape::Plus),
        Rung::Ordering => (palette.ordering, MarkerShape::Up),
        Rung::Fast => (palette.text, MarkerShape::Down),
    }
}

impl Ladder {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, root: Position) {
        // Each rung has switches of its own, so changing those in the panel must not start the ladder again.
        let settings = Settings { techniques: Techniques::NONE, ..view.lab.search().settings };
        let costs = self.costs.long(view.jobs, text!("ladder-running"), (root, settings), |(root, settings), tools| {
            ladder::climb(root, settings, tools.progress)
        });
        // The ladder's times are taken with nothing else running.
        let curves = costs.as_ref().and_then(|_| {
            let key = (view.lab.seed(), Settings { max_nodes: settings.max_nodes.div_ceil(GROWTH_SHARE), ..settings });
            self.growth.long(view.jobs, text!("growth-running"), key, |(seed, settings), tools| {
                ladder::growth(seed, settings, tools.progress)
            })
        });
        let height = (ui.available_height() - ABOVE_PLOT).max(size::LARGE_PICTURE);
        widgets::scrolling(ui, "ladder", |ui| {
            widgets::card(ui, |ui| {
                ui.label(widgets::strong(text!("ladder-title")));
                table(ui, costs.as_deref().map_or(&[], Vec::as_slice));
                if costs.iter().flat_map(|costs| costs.iter()).any(|(_, cost)| cost.estimate.is_some()) {
                    ui.label(widgets::faint(text!("ladder-estimated")));
                }
                view::stopped(ui, &mut self.costs);
                ui.label(widgets::faint(Text::paragraph([Rung::Bare, Rung::Fast].map(Rung::node_meaning))));
            });
            widgets::card(ui, |ui| {
                ui.label(widgets::strong(text!("growth-title")));
                ui.label(widgets::faint(text!("growth-meaning", count = GROWTH_SAMPLE)));
                view::stopped(ui, &mut self.growth);
                growth(ui, curves.as_deref().map_or(&[], Vec::as_slice), height);
            });
        });
    }
}

/// A row for each rung, waiting for its cost if that is not among `costs`.
fn table(ui: &mut Ui, costs: &[(Rung, Cost)]) {
    let palette = Palette::of(ui);
    let bar_width = (ui.available_width() - FIGURES_WIDTH) / 2.0;
    let has_bars = bar_width >= size::THUMBNAIL;
    let nodes = |cost: &Cost| cost.nodes as f64;
    let time = |cost: &Cost| cost.time.as_micros() as f64;
    let decades = |amount: f64| (amount.max(1.0).log10() + 0.3) as f32;
    let bar = |ui: &mut Ui, rung: Rung, cost: &Cost, measure: fn(&Cost) -> f64| {
        let widest = costs.iter().map(|(_, cost)| decades(measure(cost))).fold(1.0, f32::max);
        let (_, room) = ui.allocate_space(vec2(bar_width, space::PAD));
        let rect = Rect::from_min_size(room.min, room.size() * vec2(decades(measure(cost)) / widest, 1.0));
        ui.painter().rect_filled(rect, radius::MARK, style(palette, rung).0);
    };
    widgets::table("ladder").show(ui, |ui| {
        let scale = has_bars.then(|| text!("ladder-log-scale"));
        let headings = [
            Some(Text::default()),
            Some('g'.into()),
            Some(text!("stats-nodes")),
            scale.clone(),
            Some(text!("stats-time")),
            scale,
        ];
        for heading in headings.into_iter().flatten() {
            ui.label(widgets::faint(heading));
        }
        ui.end_row();
        for rung in Rung::ALL {
            ui.label(rung.name());
            if let Some((_, cost)) = costs.iter().find(|(own, _)| *own == rung) {
                ui.label(cost.value.map_or_else(|| '?'.into(), Text::from));
                node_count(ui, rung, cost);
                has_bars.then(|| bar(ui, rung, cost, nodes));
                ui.label(words::duration(cost.time));
                has_bars.then(|| bar(ui, rung, cost, time));
            } else {
                ui.weak("…");
            }
            ui.end_row();
        }
    });
}

fn node_count(ui: &mut Ui, rung: Rung, cost: &Cost) {
    let Some(estimate) = cost.estimate else {
        ui.label(Text::from(cost.nodes)).on_hover_text(rung.node_meaning());
        return;
    };
    let label = ui.label(text!("ladder-estimate", estimate = words::two_figures(estimate)));
    label.on_hover_text(text!("search-out-of-nodes-meaning", count = cost.nodes));
}

fn growth(ui: &mut Ui, curves: &[Curve], height: f32) {
    let palette = Palette::of(ui);
    widgets::legend_lines(ui, Rung::ALL.map(|rung| (rung.name(), style(palette, rung).0)));
    let describe = |hover: &HoverPosition<'_>| {
        let (rung, point) = widgets::hovered_point(hover)?;
        let nodes = 10_f64.powf(point.y).round() as u64;
        Some(say(text!("growth-point", rung = rung, pieces = point.x.round() as u8, count = nodes)))
    };
    let plot = widgets::log_plot(ui, "growth", height).invert_x(true).include_x(15.0).include_x(10.0);
    let shown = plot.x_axis_label(text!("growth-axis")).label_formatter(describe).show(ui, |plot| {
        for Curve { rung, points } in curves {
            let (colour, shape) = style(palette, *rung);
            let points: Vec<[f64; 2]> =
                points.iter().map(|(pieces, nodes)| [pieces.get().into(), nodes.max(1.0).log10()]).collect();
            plot.line(widgets::curve(rung.name(), points.clone(), colour));
            plot.points(Points::new(say(rung.name()), points).color(colour).shape(shape).radius(3.5));
        }
    });
    shown.response.named(text!("growth-plot"));
}

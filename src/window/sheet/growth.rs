//! How the cost of each rung grows as d falls, and what lies at the end: oral question 10.

use eframe::egui::Ui;
use egui_plot::{HoverPosition, LineStyle, Points};

use crate::analysis::ladder::{self, Curve, GROWTH_SAMPLE, Rung};
use crate::game::{Position, Rules, Value};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::trace::{Settings, Techniques};
use crate::window::job::Job;
use crate::window::locale::say;
use crate::window::theme::{Palette, size};
use crate::window::view::View;
use crate::window::widgets::{self, Described};

/// Each curve stands this far to the right of the one before, so that equal ones all show.
const NUDGE: f64 = 0.07;

/// The nodes that the positions of one point may take together, as a share of the search's budget.
const BUDGET_SHARE: u64 = 5;

#[derive(Default)]
pub struct Growth {
    curves: Job<(Seed, Settings), Vec<Curve>>,
    start: Job<(), Value>,
}

impl Growth {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let own = view.lab.preferences.search.plain();
        let settings =
            Settings { techniques: Techniques::NONE, max_nodes: own.max_nodes.div_ceil(BUDGET_SHARE), ..own };
        let curves = self.curves.long(
            view.jobs,
            text!("growth-running"),
            (view.lab.seed(), settings),
            |(seed, settings), tools| ladder::growth(seed, Rules::Classic, settings, tools.progress),
        );
        let start =
            self.start.quick(view.jobs, (), |(), tools| tools.solver.try_value(Position::START, tools.progress));
        let curves = curves.as_deref().map_or(&[][..], Vec::as_slice);
        ui.label(widgets::strong(text!("growth-title")));
        let ending = start.map(|value| empty_board(view, Rules::Classic, *value));
        ui.label(Text::paragraph(reach(curves, settings.max_nodes).into_iter().chain(ending)));
        plot(ui, curves, size::LARGE_PICTURE + size::THUMBNAIL);
        ui.label(widgets::faint(text!("growth-meaning", count = GROWTH_SAMPLE, nodes = settings.max_nodes)));
        ui.label(text!("growth-lesson"));
    }
}

/// How far down the paper's search, the same with ordering, and the fast solver get within `budget` nodes.
fn reach(curves: &[Curve], budget: u64) -> Option<Text> {
    let least = |rung| Some(curves.iter().find(|curve| curve.rung == rung)?.points.last()?.0.get());
    let (paper, ordered, fast) = (least(Rung::Symmetry)?, least(Rung::Ordering)?, least(Rung::Fast)?);
    Some(text!("growth-how-far", nodes = budget, paper = paper, ordered = ordered, fast = fast))
}

fn plot(ui: &mut Ui, curves: &[Curve], height: f32) {
    let palette = Palette::of(ui);
    let reach = |Curve { rung, points }: &Curve| -> Text {
        points
            .last()
            .map_or_else(|| rung.name(), |(pieces, _)| text!("growth-reach", rung = rung.name(), pieces = pieces.get()))
    };
    widgets::legend_lines(ui, curves.iter().map(|curve| (reach(curve), widgets::rung_style(palette, curve.rung).0)));
    let describe = |hover: &HoverPosition<'_>| {
        let (rung, point) = widgets::hovered_point(hover)?;
        let nodes = 10_f64.powf(point.y).round() as u64;
        Some(say(text!("growth-point", rung = rung, pieces = point.x.round() as u8, count = nodes)))
    };
    let plot = widgets::log_plot(ui, "growth", height).invert_x(true).include_x(15.0).include_x(10.0);
    let shown = plot.x_axis_label(text!("growth-axis")).label_formatter(describe).show(ui, |plot| {
        for Curve { rung, points } in curves {
            let (colour, shape) = widgets::rung_style(palette, *rung);
            let nudge = NUDGE * (f64::from(*rung as u8) - f64::from(Rung::Memo as u8));
            let points: Vec<[f64; 2]> = points
                .iter()
                .map(|(pieces, nodes)| [f64::from(pieces.get()) - nudge, nodes.max(1.0).log10()])
                .collect();
            // Symmetry runs closest to the rung below, which shows through its dashes.
            let dashes = if *rung == Rung::Symmetry { LineStyle::dashed_loose() } else { LineStyle::Solid };
            plot.line(widgets::curve(rung.name(), points.clone(), colour).style(dashes));
            plot.points(Points::new(say(rung.name()), points).color(colour).shape(shape).radius(3.5));
        }
    });
    shown.response.named(text!("growth-plot"));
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

//! How the cost of each rung grows as d falls, and what lies at the end: oral question 10.

use eframe::egui::{Color32, Ui};
use egui_plot::{HoverPosition, LineStyle, MarkerShape, Points};

use crate::analysis::ladder::{Curve, Rung};
use crate::language::{Text, text};
use crate::window::speech::say;
use crate::window::theme::Palette;
use crate::window::widgets::{self, Described};

/// Each curve stands this far to the right of the one before, so that equal ones all show.
const NUDGE: f64 = 0.07;

pub const fn style(palette: &Palette, rung: Rung) -> (Color32, MarkerShape) {
    match rung {
        Rung::Bare => (palette.faint, MarkerShape::Circle),
        Rung::Pruning => (palette.pruning, MarkerShape::Square),
        Rung::Memo => (palette.memo, MarkerShape::Diamond),
        Rung::Symmetry => (palette.symmetry, MarkerShape::Plus),
        Rung::Ordering => (palette.ordering, MarkerShape::Up),
        Rung::Fast => (palette.text, MarkerShape::Down),
    }
}

/// How far down the paper's search, the same with ordering, and the fast solver get within `budget` nodes.
pub fn reach(curves: &[Curve], budget: u64) -> Option<Text> {
    let least = |rung| Some(curves.iter().find(|curve| curve.rung == rung)?.points.last()?.0.get());
    let (paper, ordered, fast) = (least(Rung::Symmetry)?, least(Rung::Ordering)?, least(Rung::Fast)?);
    Some(text!("growth-how-far", nodes = budget, paper = paper, ordered = ordered, fast = fast))
}

pub fn plot(ui: &mut Ui, curves: &[Curve], height: f32) {
    let palette = Palette::of(ui);
    let reach = |Curve { rung, points }: &Curve| -> Text {
        points
            .last()
            .map_or_else(|| rung.name(), |(pieces, _)| text!("growth-reach", rung = rung.name(), pieces = pieces.get()))
    };
    widgets::legend_lines(ui, curves.iter().map(|curve| (reach(curve), style(palette, curve.rung).0)));
    let describe = |hover: &HoverPosition<'_>| {
        let (rung, point) = widgets::hovered_point(hover)?;
        let nodes = 10_f64.powf(point.y).round() as u64;
        Some(say(text!("growth-point", rung = rung, pieces = point.x.round() as u8, count = nodes)))
    };
    let plot = widgets::log_plot(ui, "growth", height).invert_x(true).include_x(15.0).include_x(10.0);
    let shown = plot.x_axis_label(text!("growth-axis")).label_formatter(describe).show(ui, |plot| {
        for Curve { rung, points } in curves {
            let (colour, shape) = style(palette, *rung);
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

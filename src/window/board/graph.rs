//! The value through the game, always for Gauche, and the share of moves that keep it.

use eframe::egui::{RichText, Ui};
use egui_plot::{Bar, BarChart, GridMark, MarkerShape, Plot, PlotUi, Points, VLine};

use super::oracle::Oracle;
use crate::game::{Player, StepId};
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets;

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, oracle: &Oracle) {
    if !lab.settings.hints {
        return;
    }
    let (game, palette) = (lab.game(), Palette::of(ui));
    let line = game.line();
    // Without moves that lead to it, a won position does not tell who won.
    let has_value = |step: StepId| step != StepId::START || !game.position_at(step).board().is_won();
    let analyses = || {
        (0..)
            .map(f64::from)
            .zip(&line)
            .filter(|&(_, &step)| has_value(step))
            .filter_map(|(x, &step)| Some((x, oracle.of(game.position_at(step))?)))
    };
    let values: Vec<[f64; 2]> =
        analyses().map(|(x, analysis)| [x, i8::from(analysis.value_for(Player::Gauche)).into()]).collect();
    let mistakes: Vec<[f64; 2]> =
        values.windows(2).filter(|pair| pair[0][1] != pair[1][1]).map(|pair| pair[1]).collect();
    let shares = analyses()
        .filter_map(|(x, analysis)| {
            Some(Bar::new(x, analysis.share_keeping_value()?).width(0.7).fill(palette.accent.gamma_multiply(0.55)))
        })
        .collect();

    let chart = |ui: &Ui, name, height, marks: [(f64, &'static str); 3]| {
        let label = move |mark: GridMark, _: &_| {
            marks.iter().find(|(y, _)| *y == mark.value).map_or("", |(_, text)| text).to_owned()
        };
        let margin = 0.2 * (marks[2].0 - marks[0].0);
        widgets::plot(ui, name, height)
            .default_x_bounds(-0.7, line.len().max(12) as f64 - 0.3)
            .default_y_bounds(marks[0].0 - margin, marks[2].0 + margin)
            .auto_bounds(false)
            .reset()
            .show_axes([false, true])
            .show_grid([false, true])
            .show_x(false)
            .show_y(false)
            .y_axis_min_width(42.0)
            .y_grid_spacer(move |_| marks.map(|(value, _)| GridMark { value, step_size: 20.0 }).into())
            .y_axis_formatter(label)
    };
    let value_chart = chart(ui, "Value for Gauche", 74.0, [(-1.0, "loss"), (0.0, "draw"), (1.0, "win")]);
    let first = clickable(ui, "Value for Gauche", value_chart, &line, game.current(), |plot| {
        plot.line(widgets::curve("value", values.clone(), palette.accent).fill(0.0).fill_alpha(0.15));
        plot.points(Points::new("values", values).color(palette.accent).radius(1.8));
        plot.points(Points::new("mistakes", mistakes).color(palette.bad).shape(MarkerShape::Diamond).radius(5.0));
    });
    let share_chart = chart(ui, "Moves that keep the value", 56.0, [(0.0, "none"), (0.5, ""), (1.0, "all")]);
    let second = clickable(ui, "Moves that keep the value", share_chart, &line, game.current(), |plot| {
        plot.bar_chart(BarChart::new("share", shares).allow_hover(false));
    });
    if let Some(step) = first.or(second) {
        lab.go_to(step);
    }
}

/// Draws a chart over the moves of `line`, and returns the one that was clicked.
fn clickable<'a>(
    ui: &mut Ui,
    title: &str,
    chart: Plot<'a>,
    line: &[StepId],
    current: StepId,
    items: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> Option<StepId> {
    ui.label(RichText::new(title).small().weak());
    let (now, colour) = (line.iter().position(|&step| step == current).unwrap_or(0), Palette::of(ui).gold);
    let shown = chart.show(ui, move |plot| {
        plot.vline(VLine::new("now", now as f64).color(colour).width(1.5));
        items(plot);
    });
    let response = shown.response.accessible_name(format!("Graph: {title}"));
    let x = shown.transform.value_from_position(response.interact_pointer_pos()?).x;
    line.get((x.round() as usize).min(line.len() - 1)).copied()
}

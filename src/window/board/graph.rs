//! The value through the game, for the user or else for Gauche, and the share of moves that keep it.

use eframe::egui::Ui;
use egui_plot::{Bar, BarChart, GridMark, MarkerShape, PlotUi, Points, VLine};

use crate::analysis::Analysis;
use crate::game::StepId;
use crate::language::{Text, text};
use crate::window::locale::say;
use crate::window::state::{Change, Referee};
use crate::window::theme::{Palette, size, stroke};
use crate::window::view::View;
use crate::window::widgets::{self, Described};

/// A short game takes only part of the width, so that its bars stay narrow.
const LEAST_MOVES: usize = 12;

/// One place in the line whose value is known.
struct Point<'a> {
    x: f64,
    analysis: &'a Analysis,
    /// Whether the move that led here was a mistake.
    is_mistake: bool,
}

/// A graph over the moves of a line, with three named heights.
struct Chart {
    id: &'static str,
    title: Text,
    height: f32,
    levels: [(f64, Text); 3],
}

impl Chart {
    /// A click goes to that place in `line`.
    fn show<'a>(self, ui: &mut Ui, view: &View<'_>, line: &[StepId], items: impl FnOnce(&mut PlotUi<'a>) + 'a) {
        let Self { id, title, height, levels } = self;
        let heights = levels.each_ref().map(|&(height, _)| height);
        let margin = 0.2 * (heights[2] - heights[0]);
        let label = move |mark: GridMark, _: &_| {
            let level = levels.iter().find(|(height, _)| *height == mark.value);
            level.map(|(_, name)| say(name.clone())).unwrap_or_default()
        };
        let now = line.iter().position(|&step| step == view.lab.game().current()).unwrap_or(0);
        let cursor = VLine::new("now", now as f64).color(Palette::of(ui).accent).width(stroke::MEDIUM);
        let plot = widgets::plot(ui, id, height)
            .default_x_bounds(-0.7, line.len().max(LEAST_MOVES) as f64 - 0.3)
            .default_y_bounds(heights[0] - margin, heights[2] + margin)
            .auto_bounds(false)
            .reset()
            .show_axes([false, true])
            .show_grid([false, true])
            .show_x(false)
            .show_y(false)
            .y_axis_min_width(2.3 * size::ROW)
            .y_grid_spacer(move |_| heights.map(|value| GridMark { value, step_size: 20.0 }).into())
            .y_axis_formatter(label);
        let shown = plot.show(ui, move |plot| {
            plot.vline(cursor);
            items(plot);
        });
        if let Some(pointer) = shown.response.named(text!("graph-name", title = title)).interact_pointer_pos() {
            let index = shown.transform.value_from_position(pointer).x.round() as usize;
            view.ask(Change::GoTo(line[index.min(line.len() - 1)]));
        }
    }
}

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let palette = Palette::of(ui);
    let line = view.lab.game().line();
    let names = view.names();
    let title = names.engine.map_or_else(|| text!("graph-value"), |_| text!("graph-your-value"));
    let points = points(view.lab.referee(), &line);
    let place = |point: &Point<'_>| [point.x, i8::from(point.analysis.value_for(names.hero())).into()];
    let values: Vec<[f64; 2]> = points.iter().map(place).collect();
    let mistakes: Vec<[f64; 2]> = points.iter().filter(|point| point.is_mistake).map(place).collect();
    let levels = [(-1.0, text!("graph-loss")), (0.0, text!("graph-draw")), (1.0, text!("graph-win"))];
    ui.label(widgets::faint(title.clone()));
    Chart { id: "value", title: title.clone(), height: 2.6 * size::ROW, levels }.show(ui, view, &line, |plot| {
        plot.line(widgets::curve(title, values.clone(), palette.faint).fill(0.0).fill_alpha(0.12));
        plot.points(Points::new("values", values).color(palette.faint).radius(1.8));
        plot.points(Points::new("mistakes", mistakes).color(palette.bad).shape(MarkerShape::Diamond).radius(5.0));
    });
    widgets::fold(ui, text!("graph-share"), false, |ui| {
        let fill = palette.faint.gamma_multiply(0.5);
        let bar =
            |point: &Point<'_>| Some(Bar::new(point.x, point.analysis.share_keeping_value()?).width(0.7).fill(fill));
        let shares = BarChart::new("share", points.iter().filter_map(bar).collect()).allow_hover(false);
        let levels = [(0.0, text!("graph-none")), (0.5, Text::default()), (1.0, text!("graph-all"))];
        let chart = Chart { id: "share", title: text!("graph-share"), height: 2.3 * size::ROW, levels };
        chart.show(ui, view, &line, |plot| plot.bar_chart(shares));
    });
}

fn points<'a>(referee: &'a Referee, line: &[StepId]) -> Vec<Point<'a>> {
    let game = referee.game();
    let point = |(index, &step): (u32, &StepId)| {
        let position = game.position_at(step);
        // Without moves that lead to it, a won position does not tell who won.
        let analysis = referee.analysis(position).filter(|_| step != StepId::START || !position.board().is_won())?;
        Some(Point { x: index.into(), analysis, is_mistake: referee.mistake(step).is_some() })
    };
    (0..).zip(line).filter_map(point).collect()
}

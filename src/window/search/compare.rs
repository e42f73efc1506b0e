//! The Compare view: the ladder on this root, and how each rung's cost grows as d falls.

use eframe::egui::{Color32, Grid, Rect, RichText, Ui, vec2};
use egui_plot::{HoverPosition, MarkerShape, Points};

use crate::analysis::ladder::{self, Cost, Curve, GROWTH_SAMPLE, Rung};
use crate::game::Position;
use crate::generator::Seed;
use crate::notation::grouped;
use crate::trace::{Settings, Techniques};
use crate::window::job::Job;
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, words};

#[derive(Default)]
pub(super) struct Compare {
    ladder: Job<(Position, Settings), Vec<(Rung, Cost)>>,
    growth: Job<(Seed, Settings), Vec<Curve>>,
}

fn colour(palette: &Palette, rung: Rung) -> Color32 {
    [palette.faint, palette.bad, palette.gold, palette.violet, palette.good, palette.accent][rung as usize]
}

impl Compare {
    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab, root: Position) {
        // Each rung has switches of its own, so changing those in the panel must not start the ladder again.
        let settings = Settings { techniques: Techniques::NONE, ..lab.settings.search };
        let costs =
            self.ladder.long(&mut lab.jobs, "Climbing the ladder", (root, settings), |(root, settings), tools| {
                ladder::climb(root, settings, tools.progress)
            });
        // The ladder's times are taken with nothing else running.
        let key = (lab.seed(), Settings { max_nodes: settings.max_nodes.div_ceil(5), ..settings });
        let curves = costs.as_ref().and_then(|_| {
            self.growth.long(&mut lab.jobs, "Measuring the growth", key, |(seed, settings), tools| {
                ladder::growth(seed, settings, tools.progress)
            })
        });
        widgets::page(ui, |ui| {
            let height = (ui.available_height() - 330.0).max(200.0);
            widgets::scrolling(ui, "ladder", |ui| {
                widgets::card(ui, |ui| {
                    ui.label(widgets::strong("The ladder, on this root", 14.0));
                    match &costs {
                        Some(costs) => table(ui, costs),
                        None => self.ladder.show_absence(ui),
                    }
                });
                widgets::card(ui, |ui| {
                    ui.label(widgets::strong("Nodes per position as d falls: oral question 10", 14.0));
                    let caption = format!(
                        "The mean over the first {GROWTH_SAMPLE} unwon γ(n, d). A curve ends where they outgrow a \
                         fifth of the node budget together."
                    );
                    ui.label(RichText::new(caption).small().weak());
                    match &curves {
                        Some(curves) => growth(ui, curves, height),
                        None => self.growth.show_absence(ui),
                    }
                });
            });
        });
    }
}

fn table(ui: &mut Ui, costs: &[(Rung, Cost)]) {
    let (palette, bar_width) = (Palette::of(ui), ((ui.available_width() - 470.0) / 2.0).max(40.0));
    let decades = |amount: f64| (amount.max(1.0).log10() + 0.3) as f32;
    let (nodes, micros) =
        (|cost: &Cost| decades(cost.nodes as f64), |cost: &Cost| decades(cost.time.as_micros() as f64));
    let widest = |measure: &dyn Fn(&Cost) -> f32| costs.iter().map(|(_, cost)| measure(cost)).fold(1.0, f32::max);
    Grid::new("ladder").spacing([12.0, 3.0]).min_row_height(18.0).min_col_width(12.0).show(ui, |ui| {
        ["", "g", "nodes", "log scale", "time", "log scale", ""]
            .into_iter()
            .for_each(|heading| _ = ui.label(RichText::new(heading).small().weak()));
        ui.end_row();
        for &(rung, cost) in costs {
            let bar = |ui: &mut Ui, share: f32| {
                let (_, rect) = ui.allocate_space(vec2(bar_width, 11.0));
                ui.painter().rect_filled(
                    Rect::from_min_size(rect.min, rect.size() * vec2(share, 1.0)),
                    2,
                    colour(&palette, rung),
                );
            };
            ui.label(rung.name());
            ui.label(cost.value.map_or("?", |value| value.as_str()));
            ui.label(format!("{}{}", if cost.value.is_none() { "> " } else { "" }, grouped(cost.nodes)))
                .on_hover_text(format!("A node is {}.", rung.node_meaning()));
            bar(ui, nodes(&cost) / widest(&nodes));
            ui.label(words::duration(cost.time));
            bar(ui, micros(&cost) / widest(&micros));
            ui.label(
                RichText::new(
                    cost.estimate.map_or(String::new(), |size| format!("estimate: {}", words::roughly(size))),
                )
                .small()
                .weak(),
            );
            ui.end_row();
        }
    });
    let meanings =
        format!("A node is {}. For the fast solver it is {}.", Rung::Bare.node_meaning(), Rung::Fast.node_meaning());
    ui.label(RichText::new(meanings).small().weak());
}

fn growth(ui: &mut Ui, curves: &[Curve], height: f32) {
    let palette = Palette::of(ui);
    let shapes = [
        MarkerShape::Circle,
        MarkerShape::Square,
        MarkerShape::Diamond,
        MarkerShape::Plus,
        MarkerShape::Up,
        MarkerShape::Down,
    ];
    ui.horizontal(|ui| widgets::legend(ui, Rung::ALL.map(|rung| (rung.name(), colour(&palette, rung)))));
    let describe = |hover: &HoverPosition<'_>| {
        let HoverPosition::NearDataPoint { plot_name, position, .. } = hover else { return None };
        Some(format!("{plot_name}\nd = {:.0}: {} nodes", position.x, grouped(10_f64.powf(position.y).round() as u64)))
    };
    let plot = widgets::log_plot(ui, "growth", height)
        .invert_x(true)
        .x_axis_label("d, the pieces on the board")
        .label_formatter(describe);
    let shown = plot.show(ui, |plot| {
        for (Curve { rung, points }, shape) in curves.iter().zip(shapes) {
            let points: Vec<[f64; 2]> =
                points.iter().map(|(pieces, nodes)| [pieces.get().into(), nodes.max(1.0).log10()]).collect();
            plot.line(widgets::curve(rung.name(), points.clone(), colour(&palette, *rung)));
            plot.points(Points::new(rung.name(), points).color(colour(&palette, *rung)).shape(shape).radius(3.5));
        }
    });
    shown.response.accessible_name("Plot of nodes against d");
}

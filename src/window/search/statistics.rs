//! The Statistics view: the counts of one search.

use std::convert::identity;

use eframe::egui::{Color32, RichText, Ui};
use egui_plot::{Bar, BarChart};

use crate::notation::grouped;
use crate::trace::Report;
use crate::window::file_dialog::FileDialog;
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, words};

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, report: &Report) {
    let height = (ui.available_height() - 290.0).max(220.0);
    widgets::scrolling(ui, "statistics", |ui| {
        tiles(ui, report);
        ui.columns_const(|[left, right]| {
            widgets::card(left, |ui| nodes(ui, report, height));
            widgets::card(right, |ui| cut_offs(ui, report, height));
        });
        if ui.button("Export as CSV…").clicked() {
            let report = report.clone();
            lab.dialog =
                Some(FileDialog::save("Export the statistics", "statistics.csv", move |out, _| report.write_csv(out)));
        }
    });
}

fn tiles(ui: &mut Ui, report: &Report) {
    let counts = &report.statistics;
    let share = |part: u64, whole: u64| {
        if whole == 0 { "–".to_owned() } else { format!("{:.1}%", 100.0 * part as f64 / whole as f64) }
    };
    let tiles = [
        ("Nodes", grouped(counts.nodes()), "Evaluations of g(γ) or g(γ, p), the root included."),
        ("Cut-offs", grouped(counts.cut_offs()), "Nodes that stopped with moves untried."),
        (
            "By the first move",
            share(counts.first_move_cut_offs(), counts.cut_offs()),
            "The share of cut-offs that needed only one move.",
        ),
        ("Moves pruned", grouped(counts.moves_pruned), "The moves that cut-offs left untried."),
        (
            "Branching factor",
            format!("{:.2}", counts.branching_factor()),
            "The children per node of a regular tree with as many nodes and levels.",
        ),
        ("Table probes", grouped(counts.probes), "Looks in the table."),
        ("Table hits", grouped(counts.hits), "Looks that answered their node."),
        ("Table stores", grouped(counts.stores), "Entries written."),
        ("Overwrites", grouped(counts.overwrites), "Entries written over that of another position."),
        ("Time", words::duration(report.time), "On one thread, the recording of the tree included."),
    ];
    for row in tiles.chunks(5) {
        ui.columns_const(|columns: &mut [Ui; 5]| {
            for (ui, (name, figure, meaning)) in columns.iter_mut().zip(row) {
                widgets::card(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(RichText::new(*name).small().weak()).on_hover_text(*meaning);
                    ui.label(widgets::strong(figure, 16.0))
                        .accessible_name(format!("{name}: {figure}"))
                        .on_hover_text(*meaning);
                });
            }
        });
    }
}

/// A bar from `floor` to `top(count)` for each depth whose count is not zero.
fn bars(name: &str, counts: &[u64], floor: f64, top: fn(f64) -> f64, colour: Color32) -> BarChart {
    let bar = |(depth, &count): (u32, &u64)| {
        let bar = Bar::new(depth.into(), top(count as f64) - floor).base_offset(floor).fill(colour);
        bar.name(format!("{name}: {} at depth {depth}", grouped(count)))
    };
    let bars = (0..).zip(counts).filter(|(_, count)| **count > 0).map(bar).collect();
    BarChart::new(name, bars).color(colour).width(0.75).element_formatter(Box::new(|bar, _| bar.name.clone()))
}

fn nodes(ui: &mut Ui, report: &Report, height: f32) {
    ui.horizontal(|ui| ui.label(widgets::strong("Nodes by depth", 14.0)));
    // The bars start below 10⁰, so that a single node shows.
    let chart = bars("nodes", &report.statistics.nodes_by_depth, -0.25, f64::log10, Palette::of(ui).accent);
    let shown = widgets::log_plot(ui, "nodes by depth", height)
        .x_axis_label("moves from the root")
        .show(ui, |plot| plot.bar_chart(chart));
    shown.response.accessible_name("Plot of nodes by depth");
}

fn cut_offs(ui: &mut Ui, report: &Report, height: f32) {
    let (counts, palette) = (&report.statistics, Palette::of(ui));
    ui.horizontal(|ui| {
        ui.label(widgets::strong("Cut-offs by depth", 14.0));
        widgets::legend(ui, [("by the first move", palette.good), ("later", palette.bad)]);
    });
    let all = bars("cut-offs", &counts.cut_offs_by_depth, 0.0, identity, palette.bad);
    let first = bars("by the first move", &counts.first_move_cut_offs_by_depth, 0.0, identity, palette.good);
    let plot = widgets::plot(ui, "cut-offs by depth", height);
    let plot = plot
        .x_axis_label("moves from the root")
        .include_x(0.0)
        .include_x(counts.levels() as f64 - 1.0)
        .include_y(0.0)
        .include_y(2.0);
    let shown = plot.show(ui, |plot| [all, first].into_iter().for_each(|chart| plot.bar_chart(chart)));
    shown.response.accessible_name("Plot of cut-offs by depth");
}

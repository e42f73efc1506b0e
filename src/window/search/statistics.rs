//! The Statistics page: the counts of one search.

use std::convert::identity;

use eframe::egui::{Color32, Ui};
use egui_plot::{Bar, BarChart};

use crate::files::FileKind;
use crate::language::{Text, text};
use crate::trace::{Statistics, Tree};
use crate::window::preferences::FileTopic;
use crate::window::speech::{say, spoken};
use crate::window::theme::{Icon, Palette, size};
use crate::window::view::{Export, View};
use crate::window::widgets::{self, Described};

const LEAST_TILE_WIDTH: f32 = 130.0;
const LEAST_PLOT_WIDTH: f32 = 320.0;
/// What the tiles, the headings and the button take.
const AROUND_PLOTS: f32 = 280.0;

type Chart = fn(&mut Ui, &Statistics, f32);

pub fn show(ui: &mut Ui, view: &View<'_>, tree: &Tree) {
    let report = &tree.report;
    let height = (ui.available_height() - AROUND_PLOTS).max(size::LARGE_PICTURE);
    widgets::scrolling(ui, "statistics", |ui| {
        tiles(ui, &report.statistics, tree.settings.techniques.uses_table());
        let charts: [Chart; 2] = [nodes, cut_offs];
        widgets::grid(ui, LEAST_PLOT_WIDTH, &charts, |ui, chart| {
            widgets::card(ui, |ui| chart(ui, &report.statistics, height))
        });
        if widgets::button(ui, Icon::Download, text!("export-csv")).clicked() {
            let report = report.clone();
            let language = spoken();
            let kinds = [FileKind::Csv, FileKind::Text];
            view.ask(Export::new(FileTopic::Statistics, &kinds, move |_, out, _| report.write_csv(language, out)));
        }
    });
}

fn tiles(ui: &mut Ui, counts: &Statistics, has_table: bool) {
    let first_move_share = match counts.cut_offs() {
        0 => '–'.into(),
        all => text!("percent", amount = Text::decimal(100.0 * counts.first_move_cut_offs() as f64 / all as f64, 1)),
    };
    let mut tiles: Vec<(Text, Text, Text)> = vec![
        (text!("stats-nodes"), counts.nodes().into(), text!("stats-nodes-meaning")),
        (text!("stats-cut-offs"), counts.cut_offs().into(), text!("stats-cut-offs-meaning")),
        (text!("stats-first-move"), first_move_share, text!("stats-first-move-meaning")),
        (text!("stats-pruned"), counts.moves_pruned.into(), text!("stats-pruned-meaning")),
        (text!("stats-branching"), Text::decimal(counts.branching_factor(), 2), text!("stats-branching-meaning")),
    ];
    let of_table = [
        (text!("stats-probes"), counts.probes.into(), text!("stats-probes-meaning")),
        (text!("stats-hits"), counts.hits.into(), text!("stats-hits-meaning")),
        (text!("stats-stores"), counts.stores.into(), text!("stats-stores-meaning")),
        (text!("stats-overwrites"), counts.overwrites.into(), text!("stats-overwrites-meaning")),
    ];
    if has_table {
        tiles.extend(of_table);
    }
    widgets::card(ui, |ui| {
        widgets::grid(ui, LEAST_TILE_WIDTH, &tiles, |ui, (name, figure, meaning)| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(widgets::faint(name.clone())).on_hover_text(meaning.clone());
            let spoken = text!("stats-figure", name = name.clone(), figure = figure.clone());
            ui.label(widgets::large(figure.clone())).named(spoken).on_hover_text(meaning.clone());
        });
    });
}

/// A bar from `floor` to `top(count)` for each depth whose count is not zero.
fn bars(name: Text, counts: &[u64], floor: f64, top: fn(f64) -> f64, colour: Color32) -> BarChart {
    let bar = |(depth, &count): (u32, &u64)| {
        let bar = Bar::new(depth.into(), top(count as f64) - floor).base_offset(floor).fill(colour);
        bar.name(say(text!("stats-bar", name = name.clone(), count = count, depth = depth)))
    };
    let bars = (0..).zip(counts).filter(|(_, count)| **count > 0).map(bar).collect();
    BarChart::new(say(name), bars).color(colour).width(0.75).element_formatter(Box::new(|bar, _| bar.name.clone()))
}

fn nodes(ui: &mut Ui, counts: &Statistics, height: f32) {
    ui.horizontal(|ui| ui.label(widgets::strong(text!("stats-nodes-by-depth"))));
    // The bars start below 10⁰, so that a single node shows.
    let palette = Palette::of(ui);
    let colour = palette.card.lerp_to_gamma(palette.faint, 0.6);
    let chart = bars(text!("stats-nodes"), &counts.nodes_by_depth, -0.25, f64::log10, colour);
    let plot = widgets::log_plot(ui, "nodes by depth", height).x_axis_label(text!("stats-depth-axis"));
    let shown = plot.show(ui, |plot| plot.bar_chart(chart));
    shown.response.named(text!("graph-name", title = text!("stats-nodes-by-depth")));
}

fn cut_offs(ui: &mut Ui, counts: &Statistics, height: f32) {
    let palette = Palette::of(ui);
    let later = palette.card.lerp_to_gamma(palette.pruning, 0.4);
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::strong(text!("stats-cut-offs-by-depth")));
        widgets::legend(ui, [(text!("stats-first-move"), palette.pruning), (text!("stats-later"), later)]);
    });
    let all = bars(text!("stats-cut-offs"), &counts.cut_offs_by_depth, 0.0, identity, later);
    let first = bars(text!("stats-first-move"), &counts.first_move_cut_offs_by_depth, 0.0, identity, palette.pruning);
    let plot = widgets::plot(ui, "cut-offs by depth", height)
        .x_axis_label(text!("stats-depth-axis"))
        .include_x(0.0)
        .include_x(counts.levels() as f64 - 1.0)
        .include_y(0.0)
        .include_y(2.0);
    let shown = plot.show(ui, |plot| {
        plot.bar_chart(all);
        plot.bar_chart(first);
    });
    shown.response.named(text!("graph-name", title = text!("stats-cut-offs-by-depth")));
}

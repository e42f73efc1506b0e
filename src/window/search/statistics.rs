//! The Statistics page: how many nodes became how many, what each technique saves, and the counts of one search.

use std::convert::identity;

use eframe::egui::{Align2, Color32, Rect, Ui, pos2, vec2};
use egui_plot::{Bar, BarChart};

use super::too_large::TooLarge;
use crate::analysis::ladder::{self, Cost, Rung};
use crate::files::FileKind;
use crate::game::Position;
use crate::language::{Text, text};
use crate::trace::{Settings, Statistics, Techniques, Tree};
use crate::window::job::Job;
use crate::window::locale::{say, spoken};
use crate::window::preferences::FileTopic;
use crate::window::theme::{Palette, font, radius, size, space, stroke};
use crate::window::view::{Export, View};
use crate::window::widgets::{self, Described, paint_text, words};

const LEAST_TILE_WIDTH: f32 = 130.0;
const LEAST_PLOT_WIDTH: f32 = 320.0;

type Chart = fn(&mut Ui, &Statistics, f32);

#[derive(Default)]
pub struct StatisticsPage {
    bare: Job<(Position, Settings), Cost>,
    costs: Job<(Position, Settings), Vec<(Rung, Cost)>>,
}

impl StatisticsPage {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, tree: &Tree, too_large: &mut TooLarge) {
        // Each rung has switches of its own, so changing those of the search must not start them again.
        let key = (tree.root().position, Settings { techniques: Techniques::NONE, ..tree.settings.plain() });
        let bare = self.bare.long(view.jobs, text!("ladder-running"), key, |(root, settings), tools| {
            Rung::Bare.cost(root, settings, tools.progress)
        });
        // They are timed, so they wait until they are alone.
        let costs = if bare.is_some() {
            self.costs.long(view.jobs, text!("ladder-running"), key, |(root, settings), tools| {
                ladder::climb(root, settings, tools.progress)
            })
        } else {
            self.costs.clear();
            None
        };
        let costs = costs.as_deref().map_or(&[][..], Vec::as_slice);
        let counts = &tree.report.statistics;
        widgets::scrolling(ui, "statistics", |ui| {
            if tree.report.value.is_some() {
                ui.label(widgets::large(
                    bare.map_or_else(|| text!("node-count", count = counts.nodes()), |bare| saved(&bare, tree)),
                ));
            } else {
                too_large.show(ui, view, tree);
            }
            widgets::card(ui, |ui| {
                ui.label(widgets::strong(text!("ladder-title")));
                table(ui, costs);
                if tree.settings.foresight.is_some() {
                    ui.label(text!("ladder-other-order"));
                }
                remarks(ui, costs);
            });
            tiles(ui, counts, tree.settings.techniques.uses_table());
            let charts: [Chart; 2] = [nodes, cut_offs];
            widgets::grid(ui, LEAST_PLOT_WIDTH, &charts, |ui, chart| {
                widgets::card(ui, |ui| chart(ui, counts, size::LARGE_PICTURE))
            });
        });
    }
}

/// How many nodes became how many.
fn saved(bare: &Cost, tree: &Tree) -> Text {
    let count = tree.report.statistics.nodes();
    match bare.estimate {
        _ if tree.settings.techniques == Techniques::NONE => text!("stats-bare", count = count),
        Some(estimate) => text!("stats-saved-of-estimate", bare = words::two_figures(estimate), count = count),
        None => text!("stats-saved", bare = bare.nodes, count = count),
    }
}

pub fn export(tree: &Tree) -> Export {
    let report = tree.report.clone();
    let language = spoken();
    Export::new(FileTopic::Statistics, &[FileKind::Csv, FileKind::Text], move |_, out, _| {
        report.write_csv(language, out)
    })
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

/// What the table takes besides its bars.
const FIGURES_WIDTH: f32 = 450.0;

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

/// The logarithmic axis of that table. It is left out where there is no room for it.
struct Axis {
    width: f32,
    decades: u32,
}

impl Axis {
    fn room(&self, ui: &mut Ui) -> Option<Rect> {
        (self.width >= size::PICTURE)
            .then(|| ui.allocate_space(vec2(self.width, size::LINE)).1.shrink2(vec2(space::PAD, 0.0)))
    }

    fn x(&self, room: Rect, power: f32) -> f32 {
        room.left() + room.width() * power / self.decades as f32
    }

    fn powers(&self) -> impl Iterator<Item = u32> {
        let step = (self.decades as f32 * 2.0 * size::ROW / self.width).ceil().max(1.0);
        (0..=self.decades).step_by(step as usize)
    }

    fn marks(&self, ui: &mut Ui) {
        let Some(room) = self.room(ui) else { return };
        for power in self.powers() {
            let place = (Align2::CENTER_CENTER, pos2(self.x(room, power as f32), room.center().y));
            let mark = format!("10{}", words::superscript(power));
            paint_text(ui.painter(), place, mark, font::regular(font::SMALL), Palette::of(ui).faint);
        }
    }

    /// That of an estimate is pale.
    fn bar(&self, ui: &mut Ui, rung: Rung, cost: &Cost) {
        let Some(room) = self.room(ui) else { return };
        let palette = Palette::of(ui);
        for power in self.powers() {
            let x = self.x(room, power as f32);
            ui.painter().vline(x, room.y_range().expand(space::HAIR), (stroke::THIN, palette.border));
        }
        let end = self.x(room, cost.size().max(1.0).log10() as f32).max(room.left() + space::HAIR);
        let colour =
            widgets::rung_style(palette, rung).0.gamma_multiply(if cost.estimate.is_some() { 0.4 } else { 1.0 });
        ui.painter().rect_filled(room.with_max_x(end).shrink2(vec2(0.0, space::HAIR)), radius::MARK, colour);
    }
}

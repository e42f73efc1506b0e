//! The working of a counting question: a row for every n, a plot, and the position of the chosen row.

use std::sync::{Arc, Weak};

use eframe::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};

use super::picture;
use crate::exam::{Listing, Observation, Task, Working};
use crate::files::FileKind;
use crate::language::{Text, text};
use crate::window::locale::spoken;
use crate::window::preferences::FileTopic;
use crate::window::theme::{Icon, Palette, font, size, space};
use crate::window::view::{Export, View};
use crate::window::widgets::{self, Described};

const ROW_HEIGHT: f32 = 22.0;
const PLOTTED_POINTS: usize = 300;
/// Where n ends in a row, and where the board, its result and the user's own result start.
const COLUMNS: [f32; 4] = [58.0, 66.0, 212.0, 290.0];

#[derive(Default)]
pub struct Rows {
    filter: Option<Observation>,
    chosen: u64,
    scrolls_to_chosen: bool,
    digest: Digest,
}

/// What is derived from one working and one filter, kept so that a frame costs the same for any N.
#[derive(Default)]
struct Digest {
    working: Weak<Working>,
    filter: Option<Observation>,
    shown: Vec<u32>,
    running_counts: Vec<(Observation, Vec<[f64; 2]>)>,
}

struct Row {
    n: u64,
    /// None until it is known.
    seen: Option<Observation>,
    /// What the user's program printed.
    listed: Option<Observation>,
    is_chosen: bool,
}

const fn colour(palette: &Palette, seen: Observation) -> Color32 {
    match seen {
        Observation::Value(value) => palette.for_value(value),
        Observation::Yes => palette.text,
        Observation::No => palette.faint,
        Observation::Won => palette.won,
    }
}

/// Whether a row may be hidden. Sorting, plotting or saving the rows would then tell its value.
fn is_veiled(view: &View<'_>, task: Task) -> bool {
    view.veil.hides_a_game()
        && Observation::possible(task.kind).iter().any(|seen| matches!(seen, Observation::Value(_)))
}

impl Digest {
    fn new(working: &Arc<Working>, filter: Option<Observation>) -> Self {
        let passes = |seen: Observation| filter.is_none_or(|wanted| seen == wanted);
        let shown = (0..).zip(&working.observations).filter(|&(_, &seen)| passes(seen)).map(|(n, _)| n).collect();
        let counted = Observation::possible(working.task.kind).iter().filter(|&&seen| seen != Observation::No);
        let running_counts = counted.map(|&wanted| (wanted, running_count(&working.observations, wanted))).collect();
        Self { working: Arc::downgrade(working), filter, shown, running_counts }
    }
}

/// Points (n, how many of the observations up to n are `wanted`).
fn running_count(observations: &[Observation], wanted: Observation) -> Vec<[f64; 2]> {
    let mut passed = 0;
    let mut count = 0;
    let mut point = |part: &[Observation]| {
        passed += part.len();
        count += part.iter().filter(|&&seen| seen == wanted).count();
        [(passed - 1) as f64, count as f64]
    };
    observations.chunks(observations.len().div_ceil(PLOTTED_POINTS)).map(&mut point).collect()
}

impl Rows {
    pub fn jump_to(&mut self, n: u64) {
        self.chosen = n;
        self.filter = None;
        self.scrolls_to_chosen = true;
    }

    fn refresh(&mut self, task: Task, working: Option<&Arc<Working>>) {
        self.chosen = self.chosen.min(task.n);
        match working {
            Some(working)
                if self.digest.working.ptr_eq(&Arc::downgrade(working)) && self.digest.filter == self.filter => {}
            Some(working) => self.digest = Digest::new(working, self.filter),
            None => self.digest = Digest::default(),
        }
    }

    /// The chosen position, and the plot.
    pub fn details(&mut self, ui: &mut Ui, view: &View<'_>, task: Task, working: Option<&Arc<Working>>) {
        self.refresh(task, working);
        let palette = Palette::of(ui);
        widgets::section(ui, text!("counting-chosen"));
        picture::show(ui, view, self.chosen, task.pieces, size::LARGE_PICTURE, |_| ());
        if is_veiled(view, task) {
            return;
        }
        widgets::section(ui, text!("counting-plot"));
        let curves = &self.digest.running_counts;
        widgets::legend_lines(ui, curves.iter().map(|&(seen, _)| (seen.words(), colour(palette, seen))));
        let plot = widgets::plot(ui, "counts", size::PLOT).include_x(0.0).include_x(task.n as f64);
        let shown = plot.include_y(0.0).include_y(2.0).show(ui, |plot| {
            for (seen, points) in curves {
                plot.line(widgets::curve(seen.words(), points.clone(), colour(palette, *seen)));
            }
        });
        shown.response.named(text!("graph-name", title = text!("counting-plot")));
    }

    /// Until `working` has come, the rows are there without their results.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &View<'_>,
        task: Task,
        working: Option<&Arc<Working>>,
        listing: Option<&Listing>,
    ) {
        ui.horizontal_wrapped(|ui| self.controls(ui, view, task, working));
        self.refresh(task, working);
        let shown = working.map(|_| &self.digest.shown);
        let count = shown.map_or(task.n as usize + 1, Vec::len);
        let chosen_row =
            shown.map_or(self.chosen as usize, |shown| shown.partition_point(|&n| u64::from(n) < self.chosen));
        let reveal = std::mem::take(&mut self.scrolls_to_chosen).then_some(chosen_row);
        ui.label(widgets::faint(text!("counting-rows", count = count)));
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::long_list(ui, "rows", ROW_HEIGHT, count, reveal, |ui, index| {
            let n = shown.map_or(index as u64, |shown| shown[index].into());
            let row = Row {
                n,
                seen: working.map(|working| working.observations[n as usize]),
                listed: listing.and_then(|listing| listing.get(n)),
                is_chosen: n == self.chosen,
            };
            if row.show(ui, view, task) {
                self.chosen = n;
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui, view: &View<'_>, task: Task, working: Option<&Arc<Working>>) {
        let possible = Observation::possible(task.kind).iter().map(|&seen| (Some(seen), seen.words()));
        let filters: Vec<_> = [(None, text!("counting-all"))].into_iter().chain(possible).collect();
        let is_veiled = is_veiled(view, task);
        self.filter.take_if(|_| is_veiled);
        if let Some(filter) = ui.add_enabled_ui(!is_veiled, |ui| widgets::segmented(ui, self.filter, &filters)).inner {
            self.filter = filter;
            self.scrolls_to_chosen = true;
        }
        if let Some(n) = widgets::number(ui, "n", text!("counting-jump"), self.chosen, 0..=task.n) {
            self.jump_to(n);
        }
        let export = |ui: &mut Ui| widgets::button(ui, Icon::Download, text!("export-csv"));
        let is_clicked = ui
            .add_enabled(working.is_some() && !is_veiled, export)
            .on_hover_text(text!("counting-export-meaning"))
            .clicked();
        if let Some(working) = working.filter(|_| is_clicked).cloned() {
            let kinds = [FileKind::Csv, FileKind::Text];
            let language = spoken();
            view.ask(Export::new(FileTopic::Working, &kinds, move |_, out, _| working.write_csv(language, out)));
        }
    }
}

impl Row {
    /// Returns whether it was clicked.
    fn show(&self, ui: &mut Ui, view: &View<'_>, task: Task) -> bool {
        let palette = Palette::of(ui);

        let board = view.lab.seed().gamma(self.n, task.pieces);
        let unveiled = self.seen.and_then(|seen| match seen {
            Observation::Value(_) => view.veil.value(board.into(), seen),
            _ => Some(seen),
        });
        let (result, result_colour) = match unveiled {
            Some(seen) => (seen.words(), colour(palette, seen)),
            None if self.seen.is_some() => (text!("counting-hidden"), palette.faint),
            None => ('…'.into(), palette.faint),
        };
        let name = || text!("counting-row", n = Text::verbatim(self.n), board = board, result = result.clone());
        let response = widgets::row(ui, ROW_HEIGHT, self.is_chosen, name);
        let rect = response.rect;

        let [n, notation, right, own] = COLUMNS.map(|x| rect.left_center() + vec2(x, 0.0));
        let small = font::regular(font::SMALL);
        widgets::paint_text(ui.painter(), (Align2::RIGHT_CENTER, n), self.n, small.clone(), palette.faint);
        widgets::paint_text(
            ui.painter(),
            (Align2::LEFT_CENTER, notation),
            board,
            font::mono(font::SMALL),
            palette.text,
        );
        widgets::paint_text(ui.painter(), (Align2::LEFT_CENTER, right), result, small.clone(), result_colour);
        if let Some(listed) = self.listed.filter(|&listed| unveiled.is_some_and(|seen| !seen.accepts(listed))) {
            let cross = Rect::from_center_size(own + vec2(space::GAP, 0.0), Vec2::splat(font::BODY));
            widgets::paint_icon(ui.painter(), cross, Icon::X, palette.bad);
            let yours = text!("tutor-yours", value = listed.words());
            if cross.right() + widgets::text_width(ui, yours.clone(), small.clone()) < rect.right() {
                widgets::paint_text(
                    ui.painter(),
                    (Align2::LEFT_CENTER, cross.right_center()),
                    yours,
                    small,
                    palette.bad,
                );
            }
        }
        response.clicked()
    }
}

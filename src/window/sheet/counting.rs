//! The working of a counting question: a row for every n, a plot, and the position of the chosen row.

use std::sync::{Arc, Weak};

use eframe::egui::{Align, Align2, Color32, FontId, Layout, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::working;
use crate::exam::{Listing, Observation, Working};
use crate::notation::{Origin, grouped};
use crate::window::file_dialog::FileDialog;
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, words};

const ROW_HEIGHT: f32 = 22.0;
const PLOTTED_POINTS: usize = 300;

#[derive(Default)]
pub(super) struct Rows {
    filter: Option<Observation>,
    chosen: u64,
    scroll_to_chosen: bool,
    view: View,
}

/// What is derived from one working and one filter, kept so that a frame costs the same for any N.
#[derive(Default)]
struct View {
    source: (Weak<Working>, Option<Observation>),
    shown: Vec<u32>,
    running_counts: Vec<(Observation, Vec<[f64; 2]>)>,
}

fn colour(palette: &Palette, seen: Observation) -> Color32 {
    match seen {
        Observation::Value(value) => palette.for_value(value),
        Observation::Yes => palette.good,
        Observation::No => palette.faint,
        Observation::Won => palette.gold,
    }
}

impl View {
    fn new(working: &Arc<Working>, filter: Option<Observation>) -> Self {
        let observations = &working.observations;
        let shown = (0..)
            .zip(observations)
            .filter(|&(_, &seen)| filter.is_none_or(|wanted| seen == wanted))
            .map(|(n, _)| n)
            .collect();
        let running_count = |&wanted: &Observation| {
            let totals = observations.chunks(observations.len().div_ceil(PLOTTED_POINTS)).scan(
                [-1.0, 0.0],
                |[n, count], part| {
                    (*n, *count) =
                        (*n + part.len() as f64, *count + part.iter().filter(|&&seen| seen == wanted).count() as f64);
                    Some([*n, *count])
                },
            );
            (wanted, totals.collect())
        };
        let running_counts = Observation::possible(working.task.kind)
            .iter()
            .filter(|&&seen| seen != Observation::No)
            .map(running_count)
            .collect();
        Self { source: (Arc::downgrade(working), filter), shown, running_counts }
    }
}

impl Rows {
    pub fn jump_to(&mut self, n: u64) {
        (self.chosen, self.filter, self.scroll_to_chosen) = (n, None, true);
    }

    fn refresh(&mut self, working: &Arc<Working>) {
        self.chosen = self.chosen.min(working.task.n);
        if !self.view.source.0.ptr_eq(&Arc::downgrade(working)) || self.view.source.1 != self.filter {
            self.view = View::new(working, self.filter);
        }
    }

    /// The plot and the chosen position.
    pub fn side(&mut self, ui: &mut Ui, lab: &mut Lab, working: &Arc<Working>) {
        self.refresh(working);
        let palette = Palette::of(ui);
        widgets::card(ui, |ui| working::position(ui, lab, self.chosen, working.task.pieces, 104.0, |_| ()));
        widgets::card(ui, |ui| {
            ui.label(widgets::strong("The count up to n", 14.0));
            let entries = self.view.running_counts.iter().map(|&(seen, _)| (seen.words(), colour(&palette, seen)));
            ui.horizontal_wrapped(|ui| widgets::legend(ui, entries));
            let plot = widgets::plot(ui, "counts", 150.0).include_y(0.0).include_y(2.0);
            let shown = plot.show(ui, |plot| {
                for (seen, points) in &self.view.running_counts {
                    plot.line(widgets::curve(seen.words(), points.clone(), colour(&palette, *seen)));
                }
            });
            shown.response.accessible_name("Plot of the counts");
        });
    }

    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab, working: &Arc<Working>, listing: Option<&Listing>) {
        ui.set_max_width(ui.available_width() - 12.0);
        self.controls(ui, lab, working);
        self.refresh(working);
        ui.weak(format!("{}. Click one to see its board.", words::count(self.view.shown.len() as u64, "row")));
        ui.spacing_mut().item_spacing.y = 0.0;
        let chosen_row = self.view.shown.partition_point(|&n| u64::from(n) < self.chosen);
        let reveal = std::mem::take(&mut self.scroll_to_chosen).then_some(chosen_row);
        widgets::long_list(ui, "rows", ROW_HEIGHT, self.view.shown.len(), reveal, |ui, index| {
            let n = self.view.shown[index].into();
            if row(ui, lab, working, n, listing.and_then(|listing| listing.get(n)), (n == self.chosen, index % 2 == 0))
            {
                self.chosen = n;
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui, lab: &mut Lab, working: &Arc<Working>) {
        ui.horizontal_wrapped(|ui| {
            let possible = Observation::possible(working.task.kind).iter().map(|&seen| (Some(seen), seen.words()));
            self.scroll_to_chosen |= widgets::segmented(
                ui,
                &mut self.filter,
                &[(None, "all")].into_iter().chain(possible).collect::<Vec<_>>(),
            );
            let mut n = self.chosen;
            if widgets::number(ui, "n", "Jump to n", &mut n, 0..=working.task.n) {
                self.jump_to(n);
            }
            if ui.button("CSV…").on_hover_text("Save a row for every n.").clicked() {
                let working = Arc::clone(working);
                lab.dialog =
                    Some(FileDialog::save("Export the table", "working.csv", move |out, _| working.write_csv(out)));
            }
        });
    }
}

/// Returns whether it was clicked.
fn row(
    ui: &mut Ui,
    lab: &mut Lab,
    working: &Working,
    n: u64,
    listed: Option<Observation>,
    (is_chosen, is_even): (bool, bool),
) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (palette, board, seen) =
        (Palette::of(ui), working.seed.gamma(n, working.task.pieces), working.observations[n as usize]);
    let (result, result_colour) = match seen {
        Observation::Value(_) if lab.hides(board.into()) => ("hints are off", palette.faint),
        _ => (seen.words(), colour(&palette, seen)),
    };
    response.widget_info(|| WidgetInfo::selected(Role::Row, true, is_chosen, format!("n = {n}: {board}, {result}")));
    if is_chosen || response.has_focus() || is_even {
        ui.painter().rect_filled(
            rect,
            3,
            if is_chosen || response.has_focus() { palette.selection } else { palette.card },
        );
    }
    let write = |x: f32, anchor, text: String, font, colour| {
        ui.painter().text(rect.left_center() + vec2(x, 0.0), anchor, text, font, colour)
    };
    write(68.0, Align2::RIGHT_CENTER, grouped(n), FontId::proportional(13.0), palette.faint);
    write(82.0, Align2::LEFT_CENTER, board.to_string(), FontId::monospace(13.0), palette.text);
    write(246.0, Align2::LEFT_CENTER, result.to_owned(), FontId::proportional(13.0), result_colour);
    if let Some(listed) = listed.filter(|&listed| !seen.accepts(listed)) {
        write(
            324.0,
            Align2::LEFT_CENTER,
            format!("✗ yours {}", listed.as_str()),
            FontId::proportional(13.0),
            palette.bad,
        );
    }
    if is_chosen || response.contains_pointer() {
        let links = Rect::from_min_max(rect.right_top() - vec2(172.0, 0.0), rect.right_bottom());
        let builder = UiBuilder::new().id_salt(n).max_rect(links).layout(Layout::left_to_right(Align::Center));
        widgets::open_buttons(&mut ui.new_child(builder), lab, Origin::gamma(n, working.task.pieces));
    }
    response.clicked()
}

//! The class's results: its figures, and what calls for a look.

use eframe::egui::{Button, Popup, RichText, ScrollArea, Ui};
use egui_plot::{Bar, BarChart, GridMark};

use super::Place;
use crate::class::{Concern, Grades, Remark, Script, Unclaimed};
use crate::exam::Question;
use crate::language::{Text, text};
use crate::window::locale::say;
use crate::window::state::Change;
use crate::window::theme::{Icon, Palette, size};
use crate::window::view::View;
use crate::window::widgets;

/// So many remarks are listed. The exported grades have them all.
const MAX_REMARKS: usize = 100;

/// Returns the place of a remark that was clicked.
pub fn show(ui: &mut Ui, view: &View<'_>, summary: Option<&Summary>) -> Option<Place> {
    let roll = view.lab.classes().current();
    let mean = summary.and_then(|summary| summary.mean);
    if !roll.class.has_answers() {
        ui.label(text!("class-print-next"));
        ui.label(text!("class-no-answers-yet"));
    } else if summary.is_none() {
        ui.weak(text!("class-marking"));
    } else if let Some(mean) = mean {
        ui.label(widgets::large(text!("class-mean", mean = Text::decimal(mean, 2))));
    }
    let summary = summary?;
    if summary.absent > 0 && roll.class.has_answers() {
        ui.weak(text!("class-absent-count", count = summary.absent));
    }
    let clicked = to_check(ui, view, &summary.doubts);
    if mean.is_some() {
        figures(ui, summary);
    }
    if !roll.class.set_aside.is_empty() {
        widgets::section(ui, text!("class-set-aside"));
    }
    for remark in roll.class.set_aside.iter().take(MAX_REMARKS) {
        ui.weak(Text::from(remark));
    }
    clicked
}

fn figures(ui: &mut Ui, summary: &Summary) {
    widgets::section(ui, text!("class-spread", count = summary.spread.iter().sum::<usize>()));
    let spread = (0..).zip(summary.spread).map(band_bar).collect();
    bars(ui, "grades", spread, (0..=Script::FULL_GRADE).step_by(BAND.into()), 1.0);
    widgets::section(ui, text!("class-success-plot"));
    let success = |&(question, rate): &(Question, f64)| {
        let name = text!("class-success-bar", title = question.title(), rate = rate.round() as u32);
        Bar::new(question.number().into(), rate).width(0.8).name(say(name))
    };
    bars(ui, "success", summary.success.iter().map(success).collect(), Question::all().map(Question::number), 100.0);
    if !summary.slips.is_empty() {
        widgets::section(ui, text!("class-slips"));
    }
    for slip in &summary.slips {
        widgets::note(ui, Icon::Lightbulb, Palette::of(ui).text, slip.clone());
    }
}

fn band_bar((band, count): (u8, usize)) -> Bar {
    let name = text!("class-spread-bar", from = band * BAND, to = (band + 1) * BAND, count = count);
    Bar::new(f64::from(BAND) * (f64::from(band) + 0.5), count as f64).width(0.9 * f64::from(BAND)).name(say(name))
}

fn bars(ui: &mut Ui, name: &str, bars: Vec<Bar>, ticks: impl Iterator<Item = u8>, least_top: f64) {
    let colour = Palette::of(ui).accent;
    let ticks: Vec<GridMark> = ticks.map(|tick| GridMark { value: tick.into(), step_size: 1e3 }).collect();
    let bars = bars.into_iter().map(|bar| bar.fill(colour)).collect();
    let chart = BarChart::new(name, bars).element_formatter(Box::new(|bar, _| bar.name.clone()));
    let plot = widgets::plot(ui, name, size::PLOT).include_y(least_top).x_grid_spacer(move |_| ticks.clone());
    plot.show_grid([false, true]).show(ui, |plot| plot.bar_chart(chart));
}

/// It comes before the plots, and scrolls by itself so as to leave them in sight.
fn to_check(ui: &mut Ui, view: &View<'_>, doubts: &[(Place, Remark)]) -> Option<Place> {
    let roll = view.lab.classes().current();
    let lengths = [roll.joined.unclaimed.len(), doubts.len(), roll.class.remarks.len()];
    let count: usize = lengths.iter().sum();
    if count == 0 {
        return None;
    }
    let trouble = Palette::of(ui).trouble;
    let mut clicked = None;
    widgets::section(ui, text!("class-to-check-count", count = count));
    ScrollArea::vertical().id_salt("to check").max_height(size::LARGE_PICTURE).show(ui, |ui| {
        for unclaimed in roll.joined.unclaimed.iter().take(MAX_REMARKS) {
            widgets::note(ui, Icon::FileText, trouble, unclaimed.text.clone());
            if unclaimed.has_answers {
                Popup::menu(&widgets::button(ui, Icon::UserPlus, text!("class-give")))
                    .show(|ui| give(ui, view, unclaimed));
            }
        }
        for (place, remark) in doubts.iter().take(MAX_REMARKS) {
            let label = RichText::from(Text::from(remark)).color(trouble);
            if ui.add(Button::new(label).wrap().frame_when_inactive(false)).clicked() {
                clicked = Some(*place);
            }
        }
        for remark in roll.class.remarks.iter().take(MAX_REMARKS) {
            widgets::note(ui, Icon::FileText, trouble, remark.into());
        }
        let more: usize = lengths.iter().map(|length| length.saturating_sub(MAX_REMARKS)).sum();
        if more > 0 {
            ui.weak(text!("class-more-remarks", count = more));
        }
    });
    clicked
}

/// Those whom it may be from come first, and then those who have handed in nothing.
fn give(ui: &mut Ui, view: &View<'_>, unclaimed: &Unclaimed) {
    let scripts = &view.lab.classes().current().joined.scripts;
    let mut rows: Vec<usize> = (0..scripts.len()).collect();
    rows.sort_by_key(|row| (!unclaimed.candidates.contains(row), !scripts[*row].is_absent()));
    ScrollArea::vertical().max_height(size::LARGE_PICTURE).show(ui, |ui| {
        for row in rows {
            let student = &scripts[row].student;
            if ui.button(text!("class-give-item", name = student.name.as_str(), u0 = student.u0.as_str())).clicked() {
                view.ask(Change::Give(unclaimed.hand_in, row));
                ui.close();
            }
        }
    });
}

/// The width of a bar of grades, in points out of 20.
pub const BAND: u8 = 2;
const BANDS: usize = (Script::FULL_GRADE / BAND) as usize;

pub struct Summary {
    pub mean: Option<f64>,
    /// How many students have a grade in each band. The last includes 20.
    pub spread: [usize; BANDS],
    /// In percent.
    pub success: Vec<(Question, f64)>,
    pub slips: Vec<Text>,
    pub doubts: Vec<(Place, Remark)>,
    pub absent: usize,
}

impl Summary {
    pub fn of(grades: &Grades) -> Self {
        let mut spread = [0; BANDS];
        for grade in grades.counted().filter_map(Script::grade) {
            spread[usize::from(grade as u8 / BAND).min(BANDS - 1)] += 1;
        }
        Self {
            mean: grades.mean(),
            spread,
            success: Question::all().map(|question| (question, grades.success(question))).collect(),
            slips: grades.slip_lines().collect(),
            doubts: doubts(grades),
            absent: grades.scripts().iter().filter(|script| script.is_absent()).count(),
        }
    }
}

fn doubts(grades: &Grades) -> Vec<(Place, Remark)> {
    let mut doubts = Vec::new();
    for (row, script) in grades.scripts().iter().enumerate().filter(|(_, script)| script.is_in_doubt()) {
        let place = |concern: &Concern| concern.part().map_or(Place::start_of(row), |part| Place { row, part });
        doubts.extend(script.concerns.iter().map(place).zip(script.remarks()));
    }
    doubts
}

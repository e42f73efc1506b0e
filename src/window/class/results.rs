//! The class's grades and success as plots, its commonest slips, and what is to be checked.

use eframe::egui::{Button, RichText, ScrollArea, Ui};
use egui_plot::{Bar, BarChart, GridMark};

use super::place::Place;
use super::summary::{BAND, Summary};
use crate::class::{Remark, Script};
use crate::exam::Question;
use crate::language::{Text, text};
use crate::window::speech::say;
use crate::window::store::Roll;
use crate::window::theme::{Icon, Palette, size};
use crate::window::widgets;

/// So many remarks are listed. The exported grades have them all.
const MAX_REMARKS: usize = 100;

/// Returns the place of a remark that was clicked.
pub fn show(ui: &mut Ui, roll: &Roll, summary: Option<&Summary>) -> Option<Place> {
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
    let clicked = to_check(ui, &summary.doubts, &roll.remarks);
    if mean.is_some() {
        figures(ui, summary);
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
fn to_check(ui: &mut Ui, doubts: &[(Place, Remark)], on_files: &[Remark]) -> Option<Place> {
    let count = on_files.len() + doubts.len();
    if count == 0 {
        return None;
    }
    let trouble = Palette::of(ui).trouble;
    let mut clicked = None;
    widgets::section(ui, text!("class-to-check-count", count = count));
    ScrollArea::vertical().id_salt("to check").max_height(size::LARGE_PICTURE).show(ui, |ui| {
        for (place, remark) in doubts.iter().take(MAX_REMARKS) {
            let label = RichText::from(Text::from(remark)).color(trouble);
            if ui.add(Button::new(label).wrap().frame_when_inactive(false)).clicked() {
                clicked = Some(*place);
            }
        }
        for remark in on_files.iter().take(MAX_REMARKS.saturating_sub(doubts.len())) {
            widgets::note(ui, Icon::FileText, trouble, remark.into());
        }
        if count > MAX_REMARKS {
            ui.weak(text!("class-more-remarks", count = count - MAX_REMARKS));
        }
    });
    clicked
}

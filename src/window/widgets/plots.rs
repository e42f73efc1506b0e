//! Plots that stay put and read the same everywhere.

use eframe::egui::{Color32, RichText, Ui};
use egui_plot::{GridInput, GridMark, HoverPosition, Line, Plot};

use crate::notation::grouped;
use crate::window::theme::Palette;

/// A plot of whole numbers against whole numbers.
pub fn plot<'a>(ui: &Ui, name: &str, height: f32) -> Plot<'a> {
    let whole = |mark: GridMark, _: &_| grouped(mark.value as u64);
    Plot::new(name)
        .height(height)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .grid_color(Palette::of(ui).border)
        .grid_spacing(8.0..=12.0)
        .x_grid_spacer(|input| round_marks(if input.bounds.1 < 1e3 { 4.5 } else { 9.0 }, input))
        .y_grid_spacer(|input| round_marks(3.0, input))
        .y_axis_min_width(34.0)
        .x_axis_formatter(whole)
        .y_axis_formatter(whole)
        .label_formatter(|hover| describe(hover, |y| y))
}

/// The same, where y is the decimal logarithm of what is plotted.
pub fn log_plot<'a>(ui: &Ui, name: &str, height: f32) -> Plot<'a> {
    let decades = |input: GridInput| {
        let step = ((input.bounds.1 / 7.0).ceil() as usize).max(1);
        (0..=input.bounds.1 as u32)
            .step_by(step)
            .map(|power| GridMark { value: power.into(), step_size: 1e3 })
            .collect()
    };
    let power = |mark: GridMark, _: &_| super::words::power_of_ten(mark.value as u32);
    let plot = plot(ui, name, height).include_y(0.0).include_y(1.0).y_grid_spacer(decades).y_axis_formatter(power);
    plot.label_formatter(|hover| describe(hover, |y| 10_f64.powf(y)))
}

/// A line through `points`, every one of them drawn.
pub fn curve<'a>(name: &str, points: Vec<[f64; 2]>, colour: Color32) -> Line<'a> {
    Line::new(name, points).color(colour).width(2.0).allow_band(false)
}

/// What the colours mean. It stands outside the plot, where it hides no data.
pub fn legend<'a>(ui: &mut Ui, entries: impl IntoIterator<Item = (&'a str, Color32)>) {
    for (name, colour) in entries {
        ui.label(RichText::new(format!("■\u{a0}{}", name.replace(' ', "\u{a0}"))).small().color(colour));
    }
}

/// A few whole marks, 1, 2 or 5 times a power of ten apart, and at least `room` times the plot's finest step.
fn round_marks(room: f64, GridInput { bounds: (low, high), base_step_size }: GridInput) -> Vec<GridMark> {
    let least = (base_step_size * room).max((high - low) / 16.0).max(1.0);
    let unit = 10_f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * unit).find(|&step| step >= least).unwrap_or(10.0 * unit);
    let marks = ((low / step).ceil() as u64..=(high / step) as u64).take(20);
    marks.map(|k| GridMark { value: k as f64 * step, step_size: 100.0 * step }).collect()
}

fn describe(hover: &HoverPosition<'_>, amount: fn(f64) -> f64) -> Option<String> {
    let HoverPosition::NearDataPoint { plot_name, position, .. } = hover else { return None };
    Some(format!(
        "{plot_name}\n{} at {}",
        grouped(amount(position.y).round() as u128),
        grouped(position.x.round() as u64)
    ))
}

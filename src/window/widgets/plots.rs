//! Plots that stay put and read the same everywhere.

use egui_plot::{GridInput, GridMark, HoverPosition, Plot};

use crate::notation::grouped;

/// A plot of whole numbers against whole numbers.
pub fn plot<'a>(name: &str, height: f32) -> Plot<'a> {
    let whole = |mark: GridMark, _: &_| {
        if mark.value >= 0.0 && mark.value.fract() == 0.0 { grouped(mark.value as u64) } else { String::new() }
    };
    Plot::new(name)
        .height(height)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .grid_spacing(24.0..=400.0)
        .y_axis_min_width(34.0)
        .x_axis_formatter(whole)
        .y_axis_formatter(whole)
        .label_formatter(|hover| describe(hover, |y| y))
}

/// The same, where y is the decimal logarithm of what is plotted.
pub fn log_plot<'a>(name: &str, height: f32) -> Plot<'a> {
    let decades = |input: GridInput| {
        let step = ((input.bounds.1 / 7.0).ceil() as usize).max(1);
        (0..=input.bounds.1 as u32)
            .step_by(step)
            .map(|power| GridMark { value: power.into(), step_size: 1e3 })
            .collect()
    };
    let power = |mark: GridMark, _: &_| {
        let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
        format!("10{}", (mark.value as u32).to_string().bytes().filter_map(raised).collect::<String>())
    };
    let plot = plot(name, height).include_y(0.0).include_y(1.0).y_grid_spacer(decades).y_axis_formatter(power);
    plot.label_formatter(|hover| describe(hover, |y| 10_f64.powf(y)))
}

fn describe(hover: &HoverPosition<'_>, amount: fn(f64) -> f64) -> Option<String> {
    let HoverPosition::NearDataPoint { plot_name, position, .. } = hover else { return None };
    Some(format!(
        "{plot_name}\n{} at {}",
        grouped(amount(position.y).round() as u128),
        grouped(position.x.round() as u64)
    ))
}

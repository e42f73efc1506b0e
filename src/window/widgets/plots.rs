//! Plots that stay put and read the same everywhere.

use eframe::egui::{Align2, Color32, Rect, Role, Sense, Ui, Vec2, vec2};
use egui_plot::{AxisHints, GridInput, GridMark, HoverPosition, Line, MarkerShape, Plot, PlotPoint};

use super::controls::announce;
use super::prose::{paint_text, text_width};
use super::words;
use crate::analysis::ladder::Rung;
use crate::language::{Text, text};
use crate::window::locale::say;
use crate::window::theme::{Palette, font, radius, size, space};

/// A plot of whole numbers against whole numbers.
pub fn plot<'a>(ui: &Ui, name: &str, height: f32) -> Plot<'a> {
    let palette = Palette::of(ui);
    let whole = |mark: GridMark, _: &_| say(mark.value as u64);
    let axis =
        |hints: AxisHints<'a>| vec![hints.tick_label_font(font::regular(font::SMALL)).tick_label_color(palette.faint)];
    Plot::new(name)
        .height(height)
        .custom_x_axes(axis(AxisHints::new_x()))
        .custom_y_axes(axis(AxisHints::new_y()))
        .set_margin_fraction(vec2(0.1, 0.06))
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .grid_color(palette.border)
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
    let power = |mark: GridMark, _: &_| format!("10{}", words::superscript(mark.value as u32));
    plot(ui, name, height)
        .include_y(0.0)
        .include_y(1.0)
        .y_grid_spacer(decades)
        .y_axis_formatter(power)
        .label_formatter(|hover| describe(hover, |y| 10_f64.powf(y)))
}

/// A line through `points`, every one of them drawn.
pub fn curve<'a>(name: Text, points: Vec<[f64; 2]>, colour: Color32) -> Line<'a> {
    Line::new(say(name), points).color(colour).width(2.0).allow_band(false)
}

/// What the colours mean. It stands outside the plot, where it hides no data.
pub fn legend(ui: &mut Ui, entries: impl IntoIterator<Item = (Text, Color32)>) {
    const SWATCH: f32 = 10.0;
    let font = font::regular(font::SMALL);
    for (name, colour) in entries {
        let width = SWATCH + space::TIGHT + text_width(ui, name.clone(), font.clone());
        let (rect, response) = ui.allocate_exact_size(vec2(width, size::LINE), Sense::hover());
        announce(&response, Role::Label, || name.clone());
        let swatch = Rect::from_center_size(rect.left_center() + vec2(SWATCH / 2.0, 0.0), Vec2::splat(SWATCH));
        ui.painter().rect_filled(swatch, radius::MARK, colour);
        let place = (Align2::RIGHT_CENTER, rect.right_center());
        paint_text(ui.painter(), place, name, font.clone(), Palette::of(ui).faint);
    }
}

/// The same on lines of its own.
pub fn legend_lines(ui: &mut Ui, entries: impl IntoIterator<Item = (Text, Color32)>) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = size::LINE;
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal_wrapped(|ui| legend(ui, entries));
    });
}

/// The name of the curve under the pointer, and its nearest point.
pub fn hovered_point<'a>(hover: &HoverPosition<'a>) -> Option<(&'a str, PlotPoint)> {
    let HoverPosition::NearDataPoint { plot_name, position, .. } = *hover else { return None };
    Some((plot_name, position))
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
    let (curve, point) = hovered_point(hover)?;
    Some(say(text!("plot-point", curve = curve, amount = amount(point.y).round() as u128, n = point.x.round() as u64)))
}

/// The colour and the marker of one way to search.
pub const fn rung_style(palette: &Palette, rung: Rung) -> (Color32, MarkerShape) {
    match rung {
        Rung::Bare => (palette.faint, MarkerShape::Circle),
        Rung::Pruning => (palette.pruning, MarkerShape::Square),
        Rung::Memo => (palette.memo, MarkerShape::Diamond),
        Rung::Symmetry => (palette.symmetry, MarkerShape::Plus),
        Rung::Ordering => (palette.ordering, MarkerShape::Up),
        Rung::Fast => (palette.text, MarkerShape::Down),
    }
}

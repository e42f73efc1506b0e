//! Normal form: the steps from γ to h(γ), and the exam's three conditions.

use eframe::egui::{Button, Grid, Key, Label, Panel, RichText, Ui};

use crate::game::{Attribute, Position};
use crate::notation::Origin;
use crate::symmetry::{BoardSymmetry, PaperConditions, PieceSymmetry, Symmetry, normal_form, relabelled, words};
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, BoardView, Slide};

const TITLES: [&str; 5] = ["The position", "1  Move the cells", "2  Invert", "3  Sort the words", "4  Keep the least"];

#[derive(Default)]
pub(super) struct NormalSteps {
    step: usize,
    slide: Slide<(Position, usize)>,
}

/// What each step does to the position that the one before left.
fn steps(position: Position) -> [Symmetry; 5] {
    let Symmetry { rho, pi } = normal_form(position).symmetry;
    let (inversion, nothing) = (pi.inversion(), Symmetry::default());
    let sorting = inversion.inverse().then(pi);
    [
        nothing,
        Symmetry { rho, ..nothing },
        Symmetry { pi: inversion, ..nothing },
        Symmetry { pi: sorting, ..nothing },
        nothing,
    ]
}

impl NormalSteps {
    /// Returns whether the user asks to see this symmetry in Explore.
    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab) -> bool {
        let (position, mut explore) = (lab.position(), false);
        let steps = steps(position);
        let after = |count: usize| steps[..count].iter().fold(position, |position, step| step.apply(position));
        widgets::side_panel(ui, Panel::right("conditions"), 300.0, |ui| {
            widgets::scrolling(ui, "conditions", |ui| conditions(ui, lab))
        });
        widgets::page(ui, |ui| {
            let side = (0.44 * ui.available_width()).min(ui.available_height() - 130.0).floor();
            self.step = (self.step + usize::from(widgets::pressed(ui, Key::ArrowRight))).min(4);
            self.step = self.step.saturating_sub(widgets::pressed(ui, Key::ArrowLeft).into());
            widgets::segmented(ui, &mut self.step, &std::array::from_fn::<_, 5, _>(|step| (step, TITLES[step])));
            ui.add_space(6.0);
            let (step, before, now) = (self.step, after(self.step), after(self.step + 1));
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(side);
                    let view = BoardView::new(before.board(), side)
                        .moving(steps[step], self.slide.progress(ui, (position, step)));
                    let first = now.board().occupied().highest().filter(|_| step == 2);
                    view.lit(first.into_iter().collect()).labels(lab.settings.labels).show(ui, "This step");
                    widgets::caption(ui, &now.to_string(), "The position after this step", now);
                    widgets::code_row(ui, lab, if step == 4 { "h" } else { "s" }, now.board().code());
                    ui.horizontal(|ui| {
                        self.step -= usize::from(ui.add_enabled(step > 0, Button::new("◀ Back")).clicked());
                        self.step += usize::from(ui.add_enabled(step < 4, Button::new("Next ▶")).clicked());
                        explore = ui.link("See in Explore").clicked();
                    });
                });
                ui.add_space(8.0);
                ui.vertical(|ui| {
                    widgets::scrolling(ui, "step", |ui| explanation(ui, step, steps[step], before, position))
                });
            });
        });
        explore
    }
}

fn explanation(ui: &mut Ui, step: usize, symmetry: Symmetry, before: Position, original: Position) {
    let Symmetry { rho, pi } = symmetry;
    let inverted: Vec<&str> =
        Attribute::ALL.into_iter().rev().filter(|&attribute| pi.inverts(attribute)).map(Attribute::name).collect();
    ui.heading(TITLES[step].trim_start_matches(|c: char| !c.is_alphabetic()));
    ui.label(match step {
        0 => "Its class holds every position that the 12,288 symmetries make of it. The normal form is the one with \
              the least code s, so two positions are equivalent exactly when their normal forms are equal.\n\nThere \
              is no need to try them all: under each of the 32 board symmetries, two steps give the best relabelling. \
              We follow the one that wins."
            .to_owned(),
        1 => format!(
            "ρ = {rho}.\n\nThe occupied cells are the top 16 bits of s, so the winning board symmetry is among those \
             that push the pieces to the lowest-numbered cells."
        ),
        2 if inverted.is_empty() => "The first piece, on the highest occupied cell, is the next most significant part \
                                     of s. Nothing needs inverting to make it P(0)."
            .to_owned(),
        2 => format!(
            "The first piece, on the highest occupied cell, is the next most significant part of s. Inverting {} in \
             every piece makes it P(0).",
            inverted.join(", ")
        ),
        3 => format!(
            "The word wk is attribute k read from the highest occupied cell to the lowest. p3 weighs most, so it gets \
             the least word: w0 ≥ w1 ≥ w2 ≥ w3.\n\n{}",
            if pi == PieceSymmetry::IDENTITY { "They are in order already.".to_owned() } else { pi.to_string() }
        ),
        _ => "The same steps under each board symmetry give 32 codes. The least is h(γ).".to_owned(),
    });
    match step {
        2 | 3 => word_table(ui, before, symmetry.apply(before)),
        4 => candidates(ui, original),
        _ => return,
    }
    if before.hand().is_some() {
        ui.weak("The piece in hand is relabelled too. It is not part of s, and only breaks ties.");
    }
}

fn word_table(ui: &mut Ui, before: Position, after: Position) {
    ui.add_space(6.0);
    Grid::new("words").spacing([12.0, 3.0]).min_row_height(16.0).min_col_width(16.0).show(ui, |ui| {
        ["", "before", "after"].into_iter().for_each(|heading| _ = ui.weak(heading));
        ui.end_row();
        for (attribute, (old, new)) in Attribute::ALL.into_iter().zip(words(before).into_iter().zip(words(after))) {
            ui.label(format!("w{}", attribute.index()))
                .on_hover_text(format!("The {} of each piece, from the highest cell down", attribute.name()));
            let colour = if old == new { Palette::of(ui).text } else { Palette::of(ui).accent };
            ui.monospace(old);
            ui.label(RichText::new(new).monospace().color(colour));
            ui.end_row();
        }
    });
}

fn candidates(ui: &mut Ui, position: Position) {
    let mut codes = BoardSymmetry::ALL.map(|rho| (relabelled(rho.apply(position)), rho));
    codes.sort_unstable();
    ui.spacing_mut().item_spacing.y = 0.0;
    for (image, rho) in codes {
        let colour = if image == codes[0].0 { Palette::of(ui).accent } else { Palette::of(ui).faint };
        let row = format!("{:>25} {rho}", image.board().code());
        ui.add(Label::new(RichText::new(row).monospace().size(11.0).color(colour)).truncate());
    }
}

fn conditions(ui: &mut Ui, lab: &mut Lab) {
    let (board, palette) = (Position::from(lab.position().board()), Palette::of(ui));
    let (conditions, normal) = (PaperConditions::of(board), normal_form(board).position);
    widgets::section(ui, "The exam's three conditions");
    ui.weak("Oral question 8 says that they characterise the normal form. The current board:");
    for (is_met, text) in [
        (conditions.first_piece_is_zero, "(i) The highest occupied cell holds P(0)"),
        (conditions.words_are_sorted, "(ii) w0 ≥ w1 ≥ w2 ≥ w3"),
        (conditions.no_board_symmetry_lowers, "(iii) No board symmetry alone lowers s"),
    ] {
        ui.add_space(2.0);
        ui.label(text);
        ui.colored_label(if is_met { palette.good } else { palette.bad }, if is_met { "✓ met" } else { "✗ not met" });
    }
    ui.separator();
    ui.label(widgets::strong(
        if board == normal { "It is the normal form." } else { "It is not the normal form." },
        14.0,
    ));
    if board != normal && conditions.all_met() {
        ui.colored_label(
            palette.bad,
            "Yet it meets all three: the paper is mistaken. The pieces must be relabelled afresh under each board \
             symmetry.",
        );
    }
    let with_hand = normal_form(lab.position()).position;
    if ui.add_enabled(with_hand != lab.position(), Button::new("Go to the normal form")).clicked() {
        lab.set_up(Origin::Fixed(with_hand));
    }
    if ui.button("Show the counter-example").on_hover_text("It meets all three, and is not its normal form.").clicked()
    {
        lab.set_up(Origin::Fixed(PaperConditions::counter_example()));
    }
}

//! Equivalence: two positions side by side, with the proof either way.

use eframe::egui::{Button, Panel, RichText, Ui};

use super::scan::Scan;
use crate::analysis::Survey;
use crate::exam::{Kind, Part, Task};
use crate::game::{PieceCount, Position};
use crate::generator::Seed;
use crate::notation::Origin;
use crate::symmetry::{Symmetry, equivalence, normal_form};
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, BoardView, PositionField, Slide};

pub(super) struct Compare {
    pieces: PieceCount,
    /// A, unless it is γ(42, d).
    first: Option<Origin>,
    second: Second,
    /// The first match of this A under this u0, kept while a longer scan runs.
    first_found: Option<(Origin, Seed, u64)>,
    fields: [PositionField; 2],
    scan: Scan,
    slide: Slide<(Position, Position)>,
}

#[derive(Clone, Copy)]
enum Second {
    /// The first n that matches and is not A's own, whatever u0 is.
    FirstMatch,
    Numbered(u64),
    Other(Origin),
}

impl Default for Compare {
    fn default() -> Self {
        let (fields, scan, slide) = Default::default();
        Self {
            pieces: PieceCount::clamped(3),
            first: None,
            second: Second::FirstMatch,
            first_found: None,
            fields,
            scan,
            slide,
        }
    }
}

fn resolve(origin: Origin, seed: Seed) -> Position {
    origin.fitted_to(seed).position(seed).expect("a fitted origin has room for its piece in hand")
}

impl Compare {
    pub fn controls(&mut self, ui: &mut Ui) {
        ui.weak("Question");
        for part in Part::all().filter(|part| part.task().kind == Kind::Equivalents) {
            let Task { n, pieces, .. } = part.task();
            let is_shown = self.first.is_none() && (self.pieces, self.scan.last) == (pieces, n);
            if ui
                .add(Button::new(part.to_string()).selected(is_shown))
                .on_hover_text(part.task().parameters())
                .clicked()
            {
                (self.pieces, self.first, self.second, self.scan.last) = (pieces, None, Second::FirstMatch, n);
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab) {
        let first = self.first.unwrap_or(Origin::gamma(Task::REFERENCE_N, self.pieces));
        let a = resolve(first, lab.seed());
        let survey = self.scan.survey(lab, a.board());
        let numbered = |n| Origin::gamma(n, a.board().count());
        let second = match self.second {
            Second::FirstMatch => numbered(self.first_match(first, lab.seed(), survey.as_deref())),
            Second::Numbered(n) => numbered(n),
            Second::Other(origin) => origin,
        };
        let n = second.n();

        let width = (0.36 * ui.available_width()).clamp(370.0, 620.0);
        widgets::side_panel(ui, Panel::right("scan"), width, |ui| {
            if let Some(n) = self.scan.show(ui, lab, first, a, survey.as_deref(), n) {
                self.second = Second::Numbered(n);
            }
        });
        widgets::page(ui, |ui| {
            let side = ((ui.available_width() - 30.0) / 2.0).min(ui.available_height() - 340.0).max(200.0).floor();
            widgets::scrolling(ui, "compare", |ui| {
                self.numbers(ui, a, n, survey.as_deref());
                let b = resolve(second, lab.seed());
                let verdict = equivalence(a, b);
                let motion = verdict.ok().map(|witness| (a, witness, self.slide.progress(ui, (a, b))));
                ui.horizontal_top(|ui| {
                    if let Some(origin) = self.side(ui, lab, 0, first, side, None) {
                        self.first = Some(origin);
                    }
                    ui.add_space(8.0);
                    if let Some(origin) = self.side(ui, lab, 1, second, side, motion) {
                        self.second = Second::Other(origin);
                    }
                });
                ui.add_space(4.0);
                widgets::card(ui, |ui| match verdict {
                    Ok(witness) => self.proof(ui, witness),
                    Err(reason) => disproof(ui, &reason.to_string(), [a, b]),
                });
            });
        });
    }

    /// With no other match, or none known yet, it is the n after A's own.
    fn first_match(&mut self, first: Origin, seed: Seed, survey: Option<&Survey>) -> u64 {
        let own = first.n();
        let found = survey.and_then(|survey| survey.listed.iter().find(|found| Some(found.n) != own));
        let remembered = self.first_found.filter(|&(origin, u0, _)| (origin, u0) == (first, seed));
        self.first_found = found.map(|found| (first, seed, found.n)).or(remembered);
        self.first_found.map_or(own.map_or(0, |own| (own + 1).min(Scan::MAX_N)), |(.., n)| n)
    }

    fn numbers(&mut self, ui: &mut Ui, a: Position, n: Option<u64>, survey: Option<&Survey>) {
        ui.horizontal(|ui| {
            let (mut pieces, mut typed) = (a.board().count(), n.unwrap_or(0));
            if widgets::pieces_field(ui, "d", &mut pieces) {
                (self.pieces, self.first) = (pieces, None);
                self.second = if let Second::Other(_) = self.second { Second::FirstMatch } else { self.second };
            }
            if widgets::number(ui, "n", "The n of B", &mut typed, 0..=Scan::MAX_N) {
                self.second = Second::Numbered(typed);
            }
            let matches = || survey.into_iter().flat_map(|survey| &survey.listed).map(|found| found.n);
            let (previous, next) =
                (matches().rfind(|&other| Some(other) < n), matches().find(|&other| Some(other) > n));
            for (text, target) in [("◀ Previous match", previous), ("Next match ▶", next)] {
                let button = ui
                    .add_enabled(target.is_some(), Button::new(text))
                    .on_disabled_hover_text("The scan lists no such match.");
                if let (true, Some(target)) = (button.clicked(), target) {
                    self.second = Second::Numbered(target);
                }
            }
        });
    }

    /// One of the two positions. Returns another if the user has chosen one.
    fn side(
        &mut self,
        ui: &mut Ui,
        lab: &mut Lab,
        index: usize,
        origin: Origin,
        side: f32,
        motion: Option<(Position, Symmetry, f32)>,
    ) -> Option<Origin> {
        let (letter, position, mut chosen) = (["A", "B"][index], resolve(origin, lab.seed()), None);
        ui.vertical(|ui| {
            ui.set_width(side.max(272.0));
            let name =
                if let Origin::Gamma { .. } = origin { format!("{letter} = {origin}") } else { letter.to_owned() };
            widgets::caption(ui, &name, "γ(n, d) is the first d pieces of the exam's game number n.", position);
            let view = motion.map_or(BoardView::new(position.board(), side), |(from, witness, progress)| {
                BoardView::new(from.board(), side).moving(witness, progress)
            });
            view.labels(lab.settings.labels).show(ui, &name);
            ui.horizontal(|ui| {
                let typed = self.fields[index].show(ui, &format!("Position {letter}"), &position.to_string());
                match typed.map(|typed| typed.and_then(|origin| Ok(origin.position(lab.seed()).map(|_| origin)?))) {
                    Some(Ok(origin)) => chosen = Some(origin),
                    Some(Err(why)) => lab.complain(format!("That is not a position: {why}")),
                    None => {}
                }
                let name = format!("Use the current position as {letter}");
                if ui.button("Current").accessible_name(&name).on_hover_text(name).clicked() {
                    chosen = lab.document().shown_gamma(lab.seed()).or(Some(Origin::Fixed(lab.position())));
                }
            });
            ui.horizontal(|ui| {
                ui.weak("Open in");
                widgets::open_buttons(ui, lab, origin);
            });
        });
        chosen
    }

    fn proof(&mut self, ui: &mut Ui, Symmetry { rho, pi }: Symmetry) {
        ui.horizontal(|ui| {
            ui.label(widgets::strong("✓ Equivalent", 16.0).color(Palette::of(ui).good));
            ui.label("B = π ∘ A ∘ ρ⁻¹").on_hover_text("The piece p on cell c of A becomes π(p) on cell ρ(c) of B.");
            if ui.button("Replay").clicked() {
                self.slide.restart();
            }
        });
        let hex = |table: [u8; 16]| table.map(|entry| format!("{entry:x}")).join(" ");
        for (symbol, name, table, what) in
            [("ρ", rho.to_string(), rho.table(), "cell"), ("π", pi.to_string(), pi.table(), "piece")]
        {
            ui.label(format!("{symbol} = {name}")).on_hover_text(format!("What becomes of each {what}"));
            let rows = format!(
                "{what:<6}{}\n{:<6}{}",
                hex(std::array::from_fn(|k| k as u8)),
                format!("{symbol} →"),
                hex(table)
            );
            ui.label(RichText::new(rows).monospace().weak());
        }
    }
}

fn disproof(ui: &mut Ui, reason: &str, positions: [Position; 2]) {
    ui.label(widgets::strong(format!("✗ Not equivalent: {reason}"), 16.0).color(Palette::of(ui).bad));
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for ((ui, letter), position) in columns.iter_mut().zip(["A", "B"]).zip(positions) {
            let (form, name) = (normal_form(position), format!("Normal form of {letter}"));
            ui.vertical(|ui| {
                widgets::caption(ui, &name, "The position with the least code in its class", form.position);
                BoardView::new(form.position.board(), 112.0).show(ui, &name);
                ui.label(RichText::new(format!("h = {}", form.code())).monospace().size(11.5));
            });
        }
    });
}

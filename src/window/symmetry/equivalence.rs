//! Equivalence: two positions side by side, with the proof either way.

use crate::symmetry::Difference;
use eframe::egui::{Button, Label, RichText, Ui};

use super::maps;
use super::scan::Scan;
use crate::analysis::Survey;
use crate::exam::{Kind, Paper, Part, Task};
use crate::game::{PieceCount, Position, Rules};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::{Symmetry, equivalence};
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView, PositionField, Slide, words};

/// What the captions, the fields and the proof take, above and below the boards.
const AROUND_BOARDS: f32 = 375.0;

pub struct Equivalence {
    pieces: PieceCount,
    /// A, unless it is γ(42, d) under the rules of the current game.
    first: Option<Origin>,
    second: Second,
    /// The first match of this A under this u0, kept while a longer scan runs.
    first_found: Option<(Origin, Seed, u64)>,
    fields: [PositionField; 2],
    /// The γ(n, d) that was last in the bar.
    followed: Option<Origin>,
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

#[derive(Clone, Copy)]
enum Letter {
    A,
    B,
}

impl Default for Equivalence {
    fn default() -> Self {
        Self {
            pieces: PieceCount::clamped(3),
            first: None,
            second: Second::FirstMatch,
            first_found: None,
            fields: Default::default(),
            followed: None,
            scan: Scan::default(),
            slide: Slide::default(),
        }
    }
}

fn resolve(origin: Origin, seed: Seed) -> Position {
    origin.fitted_to(seed).position(seed).expect("a fitted origin has room for its piece in hand")
}

impl Equivalence {
    fn first(&self, rules: Rules) -> Origin {
        self.first.unwrap_or(Origin::gamma_under(Task::REFERENCE_N, self.pieces, rules))
    }

    /// The exam's questions are classic, whatever the `rules` of the current game.
    pub fn controls(&mut self, ui: &mut Ui, rules: Rules, paper: &Paper) {
        ui.weak(text!("equivalence-question"));
        for part in Part::all().filter(|part| part.question().kind() == Kind::Equivalents) {
            let Task { n, pieces, .. } = paper.task(part);
            let asked = Origin::gamma(Task::REFERENCE_N, pieces);
            let is_shown = self.first(rules) == asked && self.scan.last == n;
            let button = ui.add(Button::new(part.to_string()).selected(is_shown));
            if button.on_hover_text(paper.task(part).parameters()).clicked() {
                self.pieces = pieces;
                self.first = (rules != Rules::Classic).then_some(asked);
                self.second = Second::FirstMatch;
                self.scan.last = n;
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        self.follow_bar(view);
        let seed = view.lab.seed();
        let first = self.first(view.lab.rules());
        let a = resolve(first, seed);
        let survey = self.scan.survey(view, a.board());
        let numbered = |n| Origin::gamma_under(n, a.board().count(), a.rules());
        let second = match self.second {
            Second::FirstMatch => numbered(self.first_match(view, first, survey.as_deref())),
            Second::Numbered(n) => numbered(n),
            Second::Other(origin) => origin,
        };
        let is_scan_hidden = view.veil.matches(a.board(), ()).is_none();
        if !is_scan_hidden {
            view.inspector(ui, |ui| {
                if let Some(n) = self.scan.show(ui, view, first, a, survey.as_deref(), second.n()) {
                    self.second = Second::Numbered(n);
                }
            });
        }
        widgets::page(ui, |ui| {
            let tallest = (ui.available_height() - AROUND_BOARDS).max(size::PICTURE);
            widgets::scrolling(ui, "equivalence", |ui| {
                self.compare(ui, view, [first, second], survey.as_deref(), tallest);
                if is_scan_hidden {
                    widgets::note(ui, Icon::EyeOff, Palette::of(ui).faint, text!("scan-hidden"));
                }
            });
        });
    }

    /// Whenever another γ(n, d) is chosen in the bar, that is what is compared with γ(42, d).
    fn follow_bar(&mut self, view: &View<'_>) {
        let shown = view.lab.shown_gamma();
        if std::mem::replace(&mut self.followed, shown) != shown
            && let Some(Origin::Gamma { n, length, .. }) = shown
        {
            self.pieces = length;
            self.first = None;
            self.second = if n == Task::REFERENCE_N { Second::FirstMatch } else { Second::Numbered(n) };
        }
    }

    fn compare(
        &mut self,
        ui: &mut Ui,
        view: &View<'_>,
        [first, second]: [Origin; 2],
        survey: Option<&Survey>,
        tallest: f32,
    ) {
        let [a, b] = [first, second].map(|origin| resolve(origin, view.lab.seed()));
        let verdict = equivalence(a, b);
        if headline(ui, verdict) {
            self.slide.restart();
        }
        ui.horizontal(|ui| self.numbers(ui, a, second.n(), survey));
        let progress = self.slide.progress(ui, (a, b));
        let columns = [(Letter::A, first), (Letter::B, second)];
        widgets::grid(ui, PositionField::LEAST_WIDTH, &columns, |ui, &(letter, origin)| {
            let side = (ui.available_width() - space::GAP).min(tallest).floor();
            let board = match (letter, verdict) {
                (Letter::A, _) => BoardView::new(a.board(), side),
                (Letter::B, Ok(witness)) => BoardView::new(a.board(), side).moving(witness, progress),
                (Letter::B, Err(_)) => BoardView::new(b.board(), side),
            };
            match (self.column(ui, view, letter, origin, board), letter) {
                (None, _) => {}
                (Some(chosen), Letter::A) => self.first = Some(chosen),
                (Some(chosen), Letter::B) => self.second = Second::Other(chosen),
            }
        });
        widgets::card(ui, |ui| match verdict {
            Ok(symmetry) => witness(ui, symmetry),
            Err(_) => different(ui, view, [('A', a), ('B', b)]),
        });
    }

    /// With no other match, or none known yet, it is the n after A's own.
    fn first_match(&mut self, view: &View<'_>, first: Origin, survey: Option<&Survey>) -> u64 {
        let seed = view.lab.seed();
        let own = first.n();
        let found = survey.and_then(|survey| survey.listed.iter().find(|found| Some(found.n) != own));
        let remembered = self.first_found.filter(|&(origin, u0, _)| origin == first && u0 == seed);
        let remembered = view.veil.matches(resolve(first, seed).board(), remembered).flatten();
        self.first_found = found.map(|found| (first, seed, found.n)).or(remembered);
        let after_own = own.map_or(0, |own| (own + 1).min(Scan::MAX_N));
        self.first_found.map_or(after_own, |(.., n)| n)
    }

    fn numbers(&mut self, ui: &mut Ui, a: Position, n: Option<u64>, survey: Option<&Survey>) {
        if let Some(pieces) = widgets::pieces_field(ui, "d", a.board().count()) {
            self.pieces = pieces;
            self.first = None;
            if let Second::Other(_) = self.second {
                self.second = Second::FirstMatch;
            }
        }
        if let Some(typed) = widgets::number(ui, "n", text!("equivalence-n"), n.unwrap_or(0), 0..=Scan::MAX_N) {
            self.second = Second::Numbered(typed);
        }
        let matches = || survey.into_iter().flat_map(|survey| &survey.listed).map(|found| found.n);
        for (icon, name, target) in [
            (Icon::ChevronLeft, text!("equivalence-previous"), matches().rfind(|&other| Some(other) < n)),
            (Icon::ChevronRight, text!("equivalence-next"), matches().find(|&other| Some(other) > n)),
        ] {
            let button = ui.add_enabled(target.is_some(), |ui: &mut Ui| widgets::button(ui, icon, name));
            let button = button.on_disabled_hover_text(text!("equivalence-no-match"));
            if let Some(target) = target.filter(|_| button.clicked()) {
                self.second = Second::Numbered(target);
            }
        }
    }

    /// One of the two positions. Returns another if the user has chosen one.
    fn column(
        &mut self,
        ui: &mut Ui,
        view: &View<'_>,
        letter: Letter,
        origin: Origin,
        board: BoardView,
    ) -> Option<Origin> {
        let lab = view.lab;
        let symbol = ['A', 'B'][letter as usize];
        let position = resolve(origin, lab.seed());
        let name = match origin {
            Origin::Gamma { .. } => Text::verbatim(format_args!("{symbol} = {origin}")),
            Origin::Fixed(_) => symbol.into(),
        };
        widgets::caption(ui, name.clone(), text!("equivalence-gamma-meaning"), position);
        board.labels(lab.labels()).show(ui, name);
        let field = &mut self.fields[letter as usize];
        let typed = view.position_field(ui, field, text!("equivalence-field", letter = symbol), position);
        let link = ui.link(RichText::from(text!("equivalence-use-current", letter = symbol)).small());
        view.open_links(ui, origin);
        typed.or(link.clicked().then(|| lab.shown_gamma().unwrap_or(Origin::Fixed(lab.position()))))
    }
}

/// The width of the pictures of ρ and π.
const PICTURES: f32 = 420.0;

/// The verdict in a line. Returns whether the user asks to see the motion again.
fn headline(ui: &mut Ui, verdict: Result<Symmetry, Difference>) -> bool {
    if let Err(difference) = verdict {
        ui.horizontal(|ui| {
            ui.add(Label::new(widgets::large(text!("proof-not-equivalent", reason = &difference))).wrap())
        });
        return false;
    }
    let colour = Palette::of(ui).symmetry;
    let replay = ui.horizontal_wrapped(|ui| {
        ui.label(widgets::icon(Icon::Check).color(colour));
        ui.label(widgets::large(text!("proof-equivalent")).color(colour));
        ui.label("B = π ∘ A ∘ ρ⁻¹").on_hover_text(text!("proof-formula-meaning"));
        ui.link(text!("replay"))
    });
    replay.inner.clicked()
}

fn different(ui: &mut Ui, view: &View<'_>, positions: [(char, Position); 2]) {
    widgets::grid(ui, size::LARGE_PICTURE + size::ROW, &positions, |ui, &(letter, position)| {
        let name = text!("proof-normal-form", letter = letter);
        let Some(normal) = view.veil.normal_form(position) else {
            ui.label(widgets::strong(name));
            return widgets::note(ui, Icon::EyeOff, Palette::of(ui).faint, text!("hidden-in-practice"));
        };
        widgets::caption(ui, name.clone(), text!("proof-normal-form-meaning"), normal);
        BoardView::new(normal.board(), size::PICTURE).show(ui, name);
        view.normal_code_row(ui, normal.board());
    });
}

fn witness(ui: &mut Ui, symmetry: Symmetry) {
    let Symmetry { rho, pi } = symmetry;
    ui.horizontal_top(|ui| {
        maps::pair(ui, symmetry, PICTURES.min(ui.available_width() - size::LARGE_PICTURE));
        widgets::column(ui, ui.available_width(), |ui| {
            ui.label(text!("rho-is", name = rho.name()));
            ui.label(text!("pi-is", name = pi.description()));
            ui.label(widgets::faint(words::relabelling(pi)));
        });
    });
}

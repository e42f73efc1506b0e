//! Same game: a position beside its image, where a move in one plays its image in the other. It answers oral question 9.

use eframe::egui::{Ui, Vec2, vec2};

use super::arrange::{self, GUTTER};
use super::pair;
use super::twin::Twin;
use crate::analysis::Analysis;
use crate::game::{Attribute, Move, Position, Rules};
use crate::language::{Text, text};
use crate::symmetry::{BoardSymmetry, PieceSymmetry, Rearrangement, SquareSymmetry, Symmetry};
use crate::window::job::Job;
use crate::window::state::{Change, Goal};
use crate::window::theme::{Icon, Palette};
use crate::window::view::{self, Action, View};
use crate::window::widgets;

const NAMES: [&str; 2] = ["γ", "φ(γ)"];
/// The share of a wide page that the proof takes, between the two boards.
const PROOF_SHARE: f32 = 0.33;
/// Coprime to the size of either group, so that stepping by it visits every symmetry.
const STRIDE: usize = 1237;

pub struct SameGame {
    /// φ.
    pub symmetry: Symmetry,
    /// The move of γ that was pointed at in the last frame.
    lit: Option<Move>,
    /// The image is analysed in its own right: its values are not copied.
    analyses: Job<[Position; 2], [Analysis; 2]>,
}

impl Default for SameGame {
    fn default() -> Self {
        let rho = BoardSymmetry::new(Rearrangement::Plain, SquareSymmetry::TurnRight);
        let pi = PieceSymmetry::IDENTITY.toggled(Attribute::Colour);
        Self { symmetry: Symmetry { rho, pi }, lit: None, analyses: Job::default() }
    }
}

impl SameGame {
    pub fn controls(&mut self, ui: &mut Ui, view: &View<'_>) {
        let game = view.lab.game();
        let before = game.arrival(game.current()).map(|(step, _)| step);
        let back = |ui: &mut Ui| arrange::bar_button(ui, Icon::Undo2, text!("twin-back"));
        let back = ui.add_enabled(before.is_some(), back);
        if let Some(step) = before.filter(|_| back.clicked()) {
            view.ask(Change::GoTo(step));
        }
        if arrange::bar_button(ui, Icon::Shuffle, text!("twin-another")).clicked() {
            self.symmetry = another(self.symmetry, view.lab.rules());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let position = view.lab.position();
        if !self.symmetry.rho.keeps(position.rules()) {
            self.symmetry.rho = BoardSymmetry::new(Rearrangement::Plain, self.symmetry.rho.square());
        }
        let positions = [position, self.symmetry.apply(position)];
        let analyses = view.veil.outcome(position, positions).and_then(|positions| {
            self.analyses.quick(view.jobs, positions, |[own, image], tools| {
                let analyse = |position| Analysis::new(tools.solver, position, tools.progress);
                Ok([analyse(own)?, analyse(image)?])
            })
        });
        self.lit.take_if(|play| position.play(*play).is_err());
        let mut pointed = None;
        arrange::page(ui, "same game", |ui, room| {
            let (proof, boards) = room.split(PROOF_SHARE * room.width);
            room.arrange(ui, |ui| {
                arrange::row(ui, |ui| pointed = self.twins(ui, view, analyses.as_deref(), vec2(boards, room.height)));
                arrange::column(ui, proof, |ui| {
                    if let Some(hidden) = what_is_hidden(view) {
                        widgets::note(ui, Icon::EyeOff, Palette::of(ui).faint, hidden);
                    }
                    view::stopped(ui, &mut self.analyses);
                    widgets::card(ui, |ui| explain(ui, self.symmetry, position, self.lit));
                });
            });
        });
        widgets::light(ui, &mut self.lit, pointed);
    }

    /// γ and φ(γ), in `room`. Returns the move of γ that is pointed at on either.
    fn twins(&self, ui: &mut Ui, view: &View<'_>, analyses: Option<&[Analysis; 2]>, room: Vec2) -> Option<Move> {
        let position = view.lab.position();
        let mut pointed = None;
        for (side, there) in [Symmetry::default(), self.symmetry].into_iter().enumerate() {
            let analysis = analyses.map(|analyses| &analyses[side]);
            let twin = Twin {
                name: NAMES[side],
                position: there.apply(position),
                labels: view.lab.labels(),
                outcome: analysis.map(|analysis| analysis.outcome),
                analysis: view.veil.value(position, analysis).flatten(),
                lit: self.lit.map(|play| there.play(play)),
            };
            let touch = arrange::centred_column(ui, (room.x - GUTTER) / 2.0, |ui| twin.show(ui, room.y));
            let back = |play| there.inverse().play(play);
            pointed = pointed.or(touch.pointed.map(back));
            let Some(play) = touch.played else { continue };
            // In an exercise, the user could play the defender's moves too.
            match view.lab.study().open_exercise().map(|exercise| &exercise.goal) {
                Some(Goal::Win(_)) => view.ask(Action::Complain(text!("twin-puzzle"))),
                Some(Goal::Improve(..)) => view.ask(Action::Complain(text!("twin-exercise"))),
                None => view.ask(Change::Play(vec![back(play)])),
            }
        }
        pointed
    }
}

fn what_is_hidden(view: &View<'_>) -> Option<Text> {
    let position = view.lab.position();
    match (view.veil.outcome(position, ()), view.veil.value(position, ())) {
        (None, _) => Some(text!("explore-value-hidden")),
        (_, None) => Some(text!("hints-outcome-meaning")),
        _ => None,
    }
}

fn another(symmetry: Symmetry, rules: Rules) -> Symmetry {
    let all: Vec<Symmetry> = Symmetry::all().filter(|symmetry| symmetry.rho.keeps(rules)).collect();
    let index = all.iter().position(|&other| other == symmetry).unwrap_or_default();
    all[(index + STRIDE) % all.len()]
}

/// φ as two pictures, the move that is pointed at, and the proof.
fn explain(ui: &mut Ui, phi: Symmetry, position: Position, lit: Option<Move>) {
    let cells = lit.and_then(Move::cell).into_iter().collect();
    let pieces = lit.and_then(|play| play.piece().or(position.hand())).into_iter().collect();
    ui.label(widgets::strong("φ = (ρ, π)"));
    pair::show(ui, phi, ui.available_width(), pair::Lit { cells, pieces });
    ui.label(widgets::faint(text!("stabiliser-both", rho = phi.rho.name(), pi = phi.pi.description())));
    let correspondence = match lit {
        Some(play) => text!("twin-pair", play = play.name(), image = phi.play(play).name()),
        None if position.is_finished() => text!("twin-finished"),
        None => text!("twin-invitation"),
    };
    ui.label(widgets::strong(correspondence).color(Palette::of(ui).accent));
    ui.separator();
    arrange::note(ui, text!("twin-proof-title"), text!("twin-proof"));
}

//! Running a study: it finds the puzzle, judges each try, and plays out what is to be refuted.

use eframe::egui::Ui;

use super::oracle::Oracle;
use crate::analysis::{Puzzle, PuzzleLength, RatedMove, best_line};
use crate::game::{Move, Position, Rules, StepId};
use crate::window::job::Job;
use crate::window::state::{Ending, Exercise, Goal, StudyChange};
use crate::window::view::{self, View};

#[derive(Default)]
pub struct Coach {
    /// The puzzle that has been asked for, until it is found.
    order: Option<Order>,
    puzzle: Job<Order, Vec<Puzzle>>,
    line: Job<Position, Vec<(Move, Position)>>,
}

#[derive(Clone, Copy, PartialEq)]
struct Order {
    length: PuzzleLength,
    rules: Rules,
    seed: u64,
}

/// A move of an exercise that does not do what is asked.
#[derive(Clone, Copy)]
pub struct WrongTry {
    pub step: StepId,
    pub from: Position,
    pub played: RatedMove,
}

enum Standing {
    Seeking,
    Wrong(WrongTry),
    Solved,
}

impl Coach {
    pub fn order_puzzle(&mut self, length: PuzzleLength, view: &View<'_>) {
        self.order = Some(Order { length, rules: view.lab.rules(), seed: fastrand::u64(..) });
    }

    /// Returns the wrong try on the way to the position in sight, if there is one.
    pub fn update(&mut self, view: &View<'_>, oracle: &Oracle) -> Option<WrongTry> {
        self.deliver_puzzle(view);
        let study = view.lab.study();
        if study.demonstration.is_some() {
            self.play_out(view);
        }
        let exercise = study.open_exercise()?;
        match standing(exercise, oracle) {
            Standing::Seeking => {}
            Standing::Solved => view.ask(StudyChange::End(Ending::Solved)),
            Standing::Wrong(wrong) => {
                if exercise.attempt.is_none() {
                    view.ask(StudyChange::WrongTry);
                }
                self.play_out(view);
                return Some(wrong);
            }
        }
        None
    }

    fn deliver_puzzle(&mut self, view: &View<'_>) {
        let Some(order) = self.order else { return };
        let found = self.puzzle.quick(view.jobs, order, |Order { length, rules, seed }, tools| {
            Puzzle::find(tools.solver, length, rules, 1, seed, tools.progress)
        });
        if let Some(&[puzzle]) = found.as_deref().map(Vec::as_slice) {
            self.order = None;
            view.ask(StudyChange::Start(Goal::Win(puzzle)));
        }
    }

    fn play_out(&mut self, view: &View<'_>) {
        let game = view.lab.game();
        let end = game.position_at(game.end_of_line());
        if end.is_finished() {
            return;
        }
        if let Some(line) = self.line.quick(view.jobs, end, |end, tools| best_line(tools.solver, end, tools.progress)) {
            view.ask(StudyChange::Extend(end, line.iter().map(|&(play, _)| play).collect()));
        }
    }

    pub fn show_trouble(&mut self, ui: &mut Ui) {
        view::stopped(ui, &mut self.puzzle);
    }
}

fn standing(exercise: &Exercise, oracle: &Oracle) -> Standing {
    let game = &exercise.game;
    for step in game.path() {
        let Some((before, play)) = game.arrival(step) else { continue };
        let from = game.position_at(before);
        if from.player() != exercise.user() {
            continue;
        }
        let Some(outcome) = oracle.behind_the_veil(from).and_then(|analysis| analysis.outcome_of(play)) else { break };
        if !exercise.goal.accepts(outcome.value) {
            return Standing::Wrong(WrongTry { step, from, played: RatedMove { play, outcome } });
        }
        if matches!(exercise.goal, Goal::Improve(..)) || game.position_at(step).is_finished() {
            return Standing::Solved;
        }
    }
    Standing::Seeking
}

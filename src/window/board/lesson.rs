//! The panel's words during an exercise: what is asked, and how the last try went.

use eframe::egui::Ui;

use super::cast::Cast;
use super::explanation;
use super::subject::Subject;
use crate::analysis::{Attempt, RatedMove};
use crate::game::StepId;
use crate::language::{Text, text};
use crate::window::command::Command;
use crate::window::state::{Ending, Exercise, Goal};
use crate::window::theme::{Icon, Palette};
use crate::window::view::View;
use crate::window::widgets;

pub struct Lesson<'a> {
    pub exercise: &'a Exercise,
    pub is_wrong: bool,
    /// The move that was found is better than that of the game, and still not the best.
    pub missed_more: bool,
    pub subject: Option<&'a Subject>,
}

impl Lesson<'_> {
    pub fn show(&self, ui: &mut Ui, view: &View<'_>) {
        let palette = Palette::of(ui);
        let headline = widgets::large(self.headline());
        ui.label(match self.exercise.ending {
            Some(Ending::Solved) => headline.color(palette.good),
            None if self.is_wrong => headline.color(palette.bad),
            _ => headline,
        });
        if let Some(subject) = self.subject {
            explanation::show(ui, subject, Cast::of(view.lab));
        } else {
            ui.label(self.task());
        }
        if self.is_wrong {
            ui.label(widgets::faint(text!("lesson-refutation")));
        }
    }

    fn headline(&self) -> Text {
        let Exercise { goal, ending, attempt, .. } = self.exercise;
        match (goal, ending) {
            (Goal::Win(_), None) if self.is_wrong => text!("lesson-does-not-win"),
            (Goal::Improve(..), None) if self.is_wrong => text!("lesson-no-better"),
            (Goal::Win(puzzle), None) => text!("lesson-win-in", placements = puzzle.length.placements()),
            (Goal::Improve(..), None) => text!("lesson-find-better"),
            (Goal::Win(_), Some(Ending::Solved)) if *attempt == Some(Attempt::Solved) => text!("lesson-solved-at-once"),
            (Goal::Win(_), Some(Ending::Solved)) => text!("lesson-solved"),
            (Goal::Improve(..), Some(Ending::Solved)) if self.missed_more => text!("lesson-better-not-best"),
            (Goal::Improve(..), Some(Ending::Solved)) => text!("lesson-better"),
            (_, Some(Ending::Revealed)) => text!("lesson-solution"),
        }
    }

    fn task(&self) -> Text {
        match &self.exercise.goal {
            _ if self.exercise.ending.is_some() => Text::default(),
            Goal::Win(_) if self.exercise.game.current() == StepId::START => text!("lesson-one-cell"),
            Goal::Win(_) => text!("lesson-go-on"),
            Goal::Improve(mistakes, index) => {
                let RatedMove { play, outcome } = mistakes[*index].played;
                if outcome.winner(self.exercise.user()).is_some() {
                    text!("lesson-it-lost", play = play.name())
                } else {
                    text!("lesson-it-drew", play = play.name())
                }
            }
        }
    }

    pub fn buttons(&self, ui: &mut Ui, view: &View<'_>) {
        if let Some((icon, name)) = self.way_on() {
            view.offer(widgets::main_button(ui, icon, name), Command::Confirm);
        }
        if self.exercise.ending.is_none() {
            view.button(ui, Command::ShowSolution);
        } else if self.subject.and_then(Subject::winner_to_show).is_some() {
            view.folding_button(ui, Command::ShowLine, true);
        }
    }

    /// What [`Command::Confirm`] would do.
    fn way_on(&self) -> Option<(Icon, Text)> {
        match &self.exercise.goal {
            _ if self.is_wrong => Some((Icon::RotateCcw, text!("try-again"))),
            _ if self.exercise.ending.is_none() => None,
            Goal::Win(_) => Some((Icon::ArrowRight, text!("lesson-next-puzzle"))),
            goal if goal.next_mistake().is_some() => Some((Icon::ArrowRight, Command::NextMistake.name())),
            Goal::Improve(..) => Some((Icon::Check, text!("lesson-done"))),
        }
    }
}

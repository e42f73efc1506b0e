//! The engine as the other player.

use eframe::egui::Ui;

use crate::analysis::Level;
use crate::game::{Move, Player, Position};
use crate::window::job::Job;
use crate::window::state::{Change, Lab};
use crate::window::view::{self, View};

/// The engine waits this many seconds before each move, so that the eye can follow.
const PAUSE: f64 = 0.5;

#[derive(Default)]
pub struct Rival {
    choice: Job<(Position, Level), Option<Move>>,
    /// Where the last move led. Elsewhere the user is reviewing the game, and the engine only adds to the end of a line.
    invited: Option<Position>,
    /// The position that it is thinking about, and since when.
    thinking: Option<(Position, f64)>,
}

impl Rival {
    /// Lets it answer `moves`, which are about to be played from `position`.
    pub fn invite(&mut self, position: Position, moves: &[Move]) {
        self.invited = moves.iter().try_fold(position, |position, &play| position.play(play)).ok();
    }

    pub fn is_to_move(&self, lab: &Lab) -> bool {
        let position = lab.position();
        let is_at_end = lab.game().continuations(lab.game().current()).is_empty();
        let is_live = is_at_end || self.invited == Some(position);
        side(lab) == Some(position.player()) && !position.is_finished() && is_live
    }

    pub fn play(&mut self, ui: &Ui, view: &View<'_>) {
        if !self.is_to_move(view.lab) {
            *self = Self::default();
            return;
        }
        let position = view.lab.position();
        let now = ui.input(|input| input.time);
        let since = self.thinking.filter(|&(about, _)| about == position).map_or(now, |(_, since)| since);
        self.thinking = Some((position, since));
        let choice = self.choose(view);
        if now < since + PAUSE {
            ui.request_repaint_after_secs((since + PAUSE - now) as f32);
        } else if let Some(play) = choice {
            self.invite(position, &[play]);
            view.ask(Change::EnginePlays(play));
        }
    }

    /// In a study it never errs, and keeps to a line that has been played out.
    fn choose(&mut self, view: &View<'_>) -> Option<Move> {
        let level = match view.lab.study().game() {
            None => view.lab.preferences.level,
            Some(game) => match game.continuations(game.current()) {
                [next, ..] => return game.arrival(*next).map(|(_, play)| play),
                [] => Level::Perfect,
            },
        };
        *self.choice.quick(view.jobs, (view.lab.position(), level), |(position, level), tools| {
            level.choose(tools.solver, position, &mut fastrand::Rng::new(), tools.progress)
        })?
    }

    pub fn show_trouble(&mut self, ui: &mut Ui) {
        view::stopped(ui, &mut self.choice);
    }
}

/// The side that it plays. In a demonstration that is the winner's, whoever that is.
fn side(lab: &Lab) -> Option<Player> {
    lab.study().demonstration.as_ref().map(|demonstration| demonstration.winner).or(lab.engine())
}

//! The engine as the other player.

use eframe::egui::Ui;

use crate::analysis::Level;
use crate::game::{Move, Position, StepId};
use crate::window::job::Job;
use crate::window::lab::Lab;

/// The engine waits this many seconds before each move, so that the eye can follow.
const PAUSE: f64 = 0.4;

#[derive(Default)]
pub(super) struct Rival {
    choice: Job<(Position, Level), Option<Move>>,
    /// Where the last move led. Elsewhere the user is reviewing the game, and the engine only adds to the end of a line.
    invited: Option<(StepId, Position)>,
    /// The position that it is thinking about, and since when.
    thinking: Option<(Position, f64)>,
}

impl Rival {
    pub fn invite(&mut self, lab: &Lab) {
        self.invited = Some((lab.game().current(), lab.position()));
    }

    pub fn is_to_move(&self, lab: &Lab) -> bool {
        let (game, position) = (lab.game(), lab.position());
        let is_live = game.continuations(game.current()).is_empty() || self.invited == Some((game.current(), position));
        lab.settings.engine == Some(position.player()) && !position.is_finished() && is_live
    }

    pub fn play(&mut self, ui: &Ui, lab: &mut Lab) {
        if !self.is_to_move(lab) {
            (self.thinking, self.invited) = (None, None);
            return self.choice.clear();
        }
        let (position, now) = (lab.position(), ui.input(|input| input.time));
        let since = self.thinking.filter(|&(about, _)| about == position).map_or(now, |(_, since)| since);
        self.thinking = Some((position, since));
        let choice = self.choice.quick(&mut lab.jobs, (position, lab.settings.level), |(position, level), tools| {
            level.choose(tools.solver, position, &mut fastrand::Rng::new(), tools.progress)
        });
        if now < since + PAUSE {
            ui.request_repaint_after_secs((since + PAUSE - now) as f32);
        } else if let Some(&Some(play)) = choice.as_deref() {
            if let Err(why) = lab.extend_game(|game| game.play(play)) {
                lab.settings.engine = None;
                lab.complain(format!("The engine cannot go on: {why}."));
            }
            self.invite(lab);
            ui.request_repaint();
        }
    }

    pub fn show_trouble(&mut self, ui: &mut Ui) {
        if self.choice.has_stopped() {
            self.choice.show_absence(ui);
        }
    }
}

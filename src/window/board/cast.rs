//! What the players are called: Gauche and Droite, or you and the engine.

use crate::game::{Outcome, Player, Position};
use crate::language::{Text, text};
use crate::window::state::Lab;
use crate::window::widgets::words;

#[derive(Clone, Copy)]
pub struct Cast {
    engine: Option<Player>,
}

enum Role {
    You,
    Engine,
    Named,
}

impl Cast {
    pub fn of(lab: &Lab) -> Self {
        Self { engine: lab.engine() }
    }

    fn role(self, player: Player) -> Role {
        match self.engine {
            None => Role::Named,
            Some(engine) if engine == player => Role::Engine,
            Some(_) => Role::You,
        }
    }

    /// The side whose fortunes the graph follows.
    pub fn hero(self) -> Player {
        self.engine.map_or(Player::Gauche, Player::opponent)
    }

    pub fn name(self, player: Player) -> Text {
        match self.role(player) {
            Role::You => text!("cast-you"),
            Role::Engine => text!("cast-engine"),
            Role::Named => player.into(),
        }
    }

    /// The verb that follows the name.
    pub fn gives(self, player: Player) -> Text {
        match self.role(player) {
            Role::You => text!("cast-you-give"),
            Role::Engine | Role::Named => text!("move-gives"),
        }
    }

    pub fn turn(self, position: Position) -> Text {
        match (self.role(position.player()), position.hand()) {
            (Role::You, Some(_)) => text!("cast-you-place"),
            (Role::You, None) => text!("cast-you-choose"),
            (Role::Engine, Some(_)) => text!("cast-engine-places"),
            (Role::Engine, None) => text!("cast-engine-chooses"),
            (Role::Named, _) => words::turn(position),
        }
    }

    /// Who wins and when, if `outcome` is that of `player`.
    pub fn outcome(self, outcome: Outcome, player: Player) -> Text {
        match outcome.winner(player).map(|winner| self.role(winner)) {
            Some(Role::You) => text!("cast-you-win", placements = outcome.distance),
            Some(Role::Engine) => text!("cast-engine-wins", placements = outcome.distance),
            Some(Role::Named) | None => outcome.sentence(player),
        }
    }

    pub fn victory(self, winner: Player, pieces: u8) -> Text {
        match self.role(winner) {
            Role::You => text!("cast-you-won"),
            Role::Engine => text!("cast-engine-won"),
            Role::Named => text!("heading-won-by", player = winner, count = pieces),
        }
    }
}

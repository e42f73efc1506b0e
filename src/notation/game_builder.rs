//! Putting a game together in reading order, whichever text it is read from.

use super::GameFault;
use crate::game::{Game, Move, Position, Remark, StepId};

pub(super) struct Builder {
    game: Game,
    /// Where to go back to when each open variation closes.
    open: Vec<StepId>,
    here: Option<StepId>,
}

pub(super) fn remark(text: &str) -> Result<Remark, GameFault> {
    let remark = Remark::new(text);
    if remark.as_str().chars().count() > Remark::MAX_CHARACTERS { Err(GameFault::LongRemark) } else { Ok(remark) }
}

impl Builder {
    pub fn new(start: Position, title: Remark) -> Self {
        let mut game = Game::new(start);
        game.set_title(title);
        Self { game, open: Vec::new(), here: None }
    }

    pub fn play(&mut self, play: Move) -> Result<(), GameFault> {
        self.game.play(play).map_err(|why| GameFault::Illegal(play, why))
    }

    /// Adds to the comment on the last move.
    pub fn comment(&mut self, text: &str) -> Result<(), GameFault> {
        let earlier = self.game.comment(self.game.current());
        self.game.set_comment(remark(&format!("{earlier} {text}"))?);
        Ok(())
    }

    /// Starts a variation in place of the last move.
    pub fn open(&mut self) -> Result<(), GameFault> {
        let (before, _) = self.game.arrival(self.game.current()).ok_or(GameFault::Bracket)?;
        self.open.push(self.game.current());
        self.game.go_to(before);
        Ok(())
    }

    pub fn close(&mut self) -> Result<(), GameFault> {
        self.game.go_to(self.open.pop().ok_or(GameFault::Bracket)?);
        Ok(())
    }

    /// The game is to be looked at after the last move.
    pub fn mark_here(&mut self) {
        self.here = Some(self.game.current());
    }

    pub fn finish(mut self) -> Result<Game, GameFault> {
        self.game.go_to(self.here.unwrap_or(self.game.current()));
        if self.open.is_empty() { Ok(self.game) } else { Err(GameFault::Bracket) }
    }
}

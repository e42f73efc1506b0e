//! The one move that the panel explains.

use super::coach::WrongTry;
use super::oracle::Oracle;
use crate::analysis::{Mistake, RatedMove, Reason};
use crate::game::{Line, Move, Outcome, Player, Position, Value};
use crate::window::view::View;

pub struct Subject {
    pub occasion: Occasion,
    pub from: Position,
    pub rated: RatedMove,
    pub reason: Option<Reason>,
}

/// Why it is this move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    WrongTry,
    TurningPoint,
    Pointed,
    /// The last move, which lowered the value.
    Mistake,
    /// The last move of a demonstration, or the one that ended an exercise.
    Last,
    Best,
}

type Choice = (Occasion, Position, RatedMove);

impl Subject {
    pub fn choose(
        view: &View<'_>,
        oracle: &mut Oracle,
        wrong: Option<WrongTry>,
        pointed: Option<Move>,
    ) -> Option<Self> {
        let tried = wrong.map(|wrong| (Occasion::WrongTry, wrong.from, wrong.played));
        let (occasion, from, rated) = tried.or_else(|| in_game(view, oracle, pointed))?;
        // A draw needs a reason only where more was to be had.
        let is_a_plain_draw = rated.outcome.value == Value::Draw
            && matches!(occasion, Occasion::Pointed | Occasion::Last | Occasion::Best);
        let reason = if is_a_plain_draw { None } else { oracle.reason(view, from, rated.play) };
        Some(Self { occasion, from, rated, reason })
    }

    /// Who wins after it, if a line to the end would show more than the move itself.
    pub fn winner_to_show(&self) -> Option<Player> {
        let goes_on = self.from.play(self.rated.play).is_ok_and(|after| !after.is_finished());
        self.rated.outcome.winner(self.from.player()).filter(|_| goes_on && self.occasion != Occasion::WrongTry)
    }

    /// Its outcome, counted as the verdict above it is: a piece that has been placed is not still to place.
    pub fn outcome_from_here(&self) -> Outcome {
        let RatedMove { play, outcome } = self.rated;
        let is_placed = matches!(self.occasion, Occasion::Mistake | Occasion::Last) && play.cell().is_some();
        if is_placed && outcome.distance > 1 { Outcome { distance: outcome.distance - 1, ..outcome } } else { outcome }
    }

    /// The lines that its reason names, if they can be seen in `shown`.
    pub fn lines_in(&self, shown: Position) -> Vec<Line> {
        let is_in_sight = self.occasion == Occasion::Pointed || self.from.play(self.rated.play) == Ok(shown);
        self.reason.as_ref().filter(|_| is_in_sight && !shown.is_finished()).map(Reason::lines).unwrap_or_default()
    }
}

fn in_game(view: &View<'_>, oracle: &Oracle, pointed: Option<Move>) -> Option<Choice> {
    let game = view.lab.game();
    let of_mistake = |occasion, mistake: Mistake| (occasion, mistake.from, mistake.played);
    let rate = |occasion, from: Position, play| {
        Some((occasion, from, RatedMove { play, outcome: oracle.of(from)?.outcome_of(play)? }))
    };
    if game.position().is_finished() && view.lab.shows_own_game() {
        return Some(of_mistake(Occasion::TurningPoint, oracle.review(game)?.turning_point()?));
    }
    let last = game.arrival(game.current()).filter(|_| !view.lab.shows_own_game());
    (pointed.and_then(|play| rate(Occasion::Pointed, game.position(), play)))
        .or_else(|| Some(of_mistake(Occasion::Mistake, oracle.mistake(game, game.current())?)))
        .or_else(|| last.and_then(|(before, play)| rate(Occasion::Last, game.position_at(before), play)))
        .or_else(|| Some((Occasion::Best, game.position(), *oracle.of(game.position())?.moves.first()?)))
}

//! The one move that the inspector explains: its badge, whose it is, and its reason in words.

use std::sync::Arc;

use eframe::egui::{RichText, Ui};

use crate::analysis::{Analysis, Mistake, RatedMove, Reason};
use crate::game::{Line, Move, Position, StepId, Value};
use crate::language::{Text, text};
use crate::window::job::Job;
use crate::window::state::{Ending, Referee};
use crate::window::theme::{Palette, font};
use crate::window::view::View;
use crate::window::widgets::{self, PlayerNames, badge};

pub struct Explanation {
    pub occasion: Occasion,
    pub from: Position,
    pub rated: RatedMove,
    pub reason: Option<Reason>,
}

/// Why it is this move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    WrongTry,
    Pointed,
    /// It was played, leading to this place, and lowered the value.
    Mistake(StepId),
    /// It ended an exercise.
    Last,
    Best,
}

pub type ReasonJob = Job<(Position, Move), Option<Reason>>;

impl Explanation {
    pub fn choose(view: &View<'_>, job: &mut ReasonJob, pointed: Option<Move>) -> Option<Self> {
        let (occasion, from, rated) = subject(view.lab.referee(), pointed)?;
        // A draw needs a reason only where more was to be had.
        if rated.outcome.value == Value::Draw && !matches!(occasion, Occasion::WrongTry | Occasion::Mistake(_)) {
            return Some(Self { occasion, from, rated, reason: None });
        }
        let reason = job.quick(view.jobs, (from, rated.play), |(from, play), tools| {
            let Ok(after) = from.play(play) else { return Ok(None) };
            Ok(Reason::of(play, &Analysis::new(tools.solver, after, tools.progress)?))
        });
        Some(Self { occasion, from, rated, reason: reason.and_then(Arc::unwrap_or_clone) })
    }

    /// Whether a line to the end would show more than the move itself.
    pub fn has_a_line(&self) -> bool {
        self.from.play(self.rated.play).is_ok_and(|after| !after.is_finished())
    }

    /// The lines that its reason names, if they can be seen in `shown`.
    pub fn lines_in(&self, shown: Position) -> Vec<Line> {
        let is_in_sight = self.occasion == Occasion::Pointed || self.from.play(self.rated.play) == Ok(shown);
        self.reason.as_ref().filter(|_| is_in_sight && !shown.is_finished()).map(Reason::lines).unwrap_or_default()
    }

    /// The badge is the one that the move had on the board.
    pub fn show(&self, ui: &mut Ui, names: PlayerNames) {
        let outcome = self.rated.outcome;
        ui.horizontal(|ui| {
            badge::show(ui, outcome);
            widgets::sentence(ui, self.title(names), font::bold(font::MONO));
        });
        if matches!(self.occasion, Occasion::Pointed | Occasion::WrongTry) {
            let sentence = names.outcome(outcome, self.from.player());
            ui.label(RichText::from(sentence).size(font::MONO).color(Palette::of(ui).for_value(outcome.value)));
        }
        if let Some(reason) = &self.reason {
            widgets::sentence(ui, reason.sentence(widgets::drawn), font::regular(font::MONO));
        }
    }

    fn title(&self, names: PlayerNames) -> Text {
        let play = drawn_move(self.rated.play);
        match self.occasion {
            Occasion::WrongTry => text!("explain-try", play = play),
            Occasion::Pointed => text!("explain-pointed", play = play),
            Occasion::Mistake(_) => {
                let number = turn_number(self.from, self.rated.play);
                match names.engine {
                    None => text!("explain-mistake", player = self.from.player(), number = number, play = play),
                    Some(engine) if engine == self.from.player() => {
                        text!("explain-engine-mistake", number = number, play = play)
                    }
                    Some(_) => text!("explain-your-mistake", number = number, play = play),
                }
            }
            Occasion::Last => text!("explain-last", play = play),
            Occasion::Best if self.rated.outcome.value == Value::Loss => text!("explain-slowest-loss", play = play),
            Occasion::Best => text!("explain-best", play = play),
        }
    }
}

/// "give", with the piece drawn, or "place C(12)".
pub fn drawn_move(play: Move) -> Text {
    play.piece().map_or_else(|| play.name(), |piece| text!("move-name-give", piece = widgets::drawn(piece)))
}

/// A turn has the number of the piece that it places, as in the list of moves.
pub fn turn_number(from: Position, play: Move) -> u8 {
    from.board().count().get() + u8::from(play.cell().is_some())
}

fn subject(referee: &Referee, pointed: Option<Move>) -> Option<(Occasion, Position, RatedMove)> {
    let game = referee.game();
    let position = game.position();
    let of_mistake = |mistake: Mistake| (Occasion::Mistake(mistake.step), mistake.from, mistake.played);
    let rate = |occasion, from: Position, play| {
        Some((occasion, from, RatedMove { play, outcome: referee.analysis(from)?.outcome_of(play)? }))
    };
    if let Some(wrong) = referee.exercise().and_then(|exercise| exercise.wrong_try) {
        return Some((Occasion::WrongTry, wrong.from, wrong.played));
    }
    if position.is_finished() && referee.exercise().is_none() {
        // The mistake that is named is the one that a retry starts with.
        let to_retry = referee.mistakes_to_retry().first().copied();
        return to_retry.or_else(|| referee.mistakes()?.pop()).map(of_mistake);
    }
    let last = game
        .arrival(game.current())
        .filter(|_| referee.exercise().is_some_and(|exercise| exercise.ending == Some(Ending::Solved)));
    (pointed.and_then(|play| rate(Occasion::Pointed, position, play)))
        .or_else(|| last.and_then(|(before, play)| rate(Occasion::Last, game.position_at(before), play)))
        .or_else(|| referee.mistake(game.current()).map(of_mistake))
        .or_else(|| Some((Occasion::Best, position, *referee.analysis(position)?.moves.first()?)))
}

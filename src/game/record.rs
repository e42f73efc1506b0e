//! A game with its variations.

use std::iter::successors;

use super::steps::Steps;
use super::{Cell, EnginePlayer, IllegalMove, Move, Position, Remark, Rules, StepId};

/// A tree of legal moves from a starting position, and the place in it that is being looked at.
///
/// Two games are equal when they have the same players, moves and remarks, the same order of variations and
/// the same current place.
///
/// ```
/// use quarto_lab::game::{Digit, Game, Move, Piece, Position, StepId};
///
/// let give = |piece| Move::Give(Piece::from_low_bits(piece));
/// let mut game = Game::new(Position::START);
/// game.play(give(3))?;
/// game.go_to(StepId::START);
/// game.play(give(9))?;
/// assert!(game.is_in_variation());
/// game.delete_current();
/// assert_eq!(game.move_count(), 1);
/// # Ok::<(), quarto_lab::game::IllegalMove>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    steps: Steps,
    start: Position,
    current: StepId,
    title: Remark,
    engine: Option<EnginePlayer>,
}

impl Game {
    /// The most moves that a game holds, variations included.
    pub const MAX_MOVES: usize = 10_000;

    /// A game with no move yet.
    #[must_use]
    pub fn new(start: Position) -> Self {
        Self { steps: Steps::new(start), start, current: StepId::START, title: Remark::default(), engine: None }
    }

    /// The position before any move.
    #[must_use]
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The rules of all its positions.
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The place being looked at.
    #[must_use]
    pub const fn current(&self) -> StepId {
        self.current
    }

    /// The position there.
    #[must_use]
    pub fn position(&self) -> Position {
        self.position_at(self.current)
    }

    /// Whether `step` is one of its places, and has not been deleted.
    #[must_use]
    pub fn contains(&self, step: StepId) -> bool {
        self.steps.get(step).is_some()
    }

    /// The position at `step`, or the starting position if the game has no such place.
    #[must_use]
    pub fn position_at(&self, step: StepId) -> Position {
        self.steps.get(step).map_or(self.start, |step| step.position)
    }

    /// The place before `step` and the move from there, unless `step` is the start or has been deleted.
    #[must_use]
    pub fn arrival(&self, step: StepId) -> Option<(StepId, Move)> {
        self.steps.get(step)?.arrival
    }

    /// The places one move after `step`: the main line, then the variations.
    #[must_use]
    pub fn continuations(&self, step: StepId) -> &[StepId] {
        self.steps.get(step).map_or(&[], |step| &step.next)
    }

    /// Its positions, variations included, the main line first.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.places().map(|step| self.position_at(step))
    }

    /// How many moves it holds, variations included.
    #[must_use]
    pub fn move_count(&self) -> usize {
        self.steps.len() - 1
    }

    /// Whether it holds no move.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.move_count() == 0
    }

    /// Whether its moves have led to the end of the game at the current place.
    #[must_use]
    pub fn is_played_out(&self) -> bool {
        self.position().is_finished() && self.current != StepId::START
    }

    /// Whether it holds neither a move nor a remark.
    #[must_use]
    pub fn is_blank(&self) -> bool {
        self.is_empty() && self.remarks().next().is_none()
    }

    /// The places from the start to the current one.
    #[must_use]
    pub fn path(&self) -> Vec<StepId> {
        let mut path: Vec<StepId> = self.history().map(|(before, _)| before).collect();
        path.reverse();
        path.push(self.current);
        path
    }

    /// The line through the current place: from the start to it, then along the main continuation.
    #[must_use]
    pub fn line(&self) -> Vec<StepId> {
        let mut line = self.path();
        line.extend(successors(self.main_continuation(self.current), |&step| self.main_continuation(step)));
        line
    }

    /// The last place of that line.
    #[must_use]
    pub fn end_of_line(&self) -> StepId {
        successors(Some(self.current), |&step| self.main_continuation(step)).last().unwrap_or(self.current)
    }

    /// Whether the current place is off the main line.
    #[must_use]
    pub fn is_in_variation(&self) -> bool {
        !successors(Some(StepId::START), |&step| self.main_continuation(step)).any(|step| step == self.current)
    }

    /// The cell last filled on the way to the current place.
    #[must_use]
    pub fn last_placement(&self) -> Option<Cell> {
        self.history().find_map(|(_, play)| play.cell())
    }

    /// Its title.
    #[must_use]
    pub const fn title(&self) -> &Remark {
        &self.title
    }

    /// The comment on the move that led to `step`, or on the start.
    #[must_use]
    pub fn comment(&self, step: StepId) -> &Remark {
        self.steps.get(step).map_or(Remark::NONE, |step| &step.comment)
    }

    /// Its title and its comments, without the empty ones.
    pub fn remarks(&self) -> impl Iterator<Item = &Remark> {
        let comments = self.places().map(|step| self.comment(step));
        [&self.title].into_iter().chain(comments).filter(|remark| !remark.is_empty())
    }

    /// The engine, if that is one of its players.
    #[must_use]
    pub const fn engine(&self) -> Option<EnginePlayer> {
        self.engine
    }

    /// Says who plays it.
    pub const fn set_engine(&mut self, engine: Option<EnginePlayer>) {
        self.engine = engine;
    }

    /// The last place of its main line, which holds its result once it is over.
    #[must_use]
    pub fn end(&self) -> StepId {
        successors(Some(StepId::START), |&step| self.main_continuation(step)).last().unwrap_or(StepId::START)
    }

    /// Replaces its title.
    pub fn set_title(&mut self, title: Remark) {
        self.title = title;
    }

    /// Replaces the comment at the current place.
    pub fn set_comment(&mut self, comment: Remark) {
        self.steps.change(self.current, |step| step.comment = comment);
    }

    /// Looks at `step`, if it belongs to this game.
    pub fn go_to(&mut self, step: StepId) {
        if self.contains(step) {
            self.current = step;
        }
    }

    /// Plays from the current place. A known move is followed, and a new one branches.
    pub fn play(&mut self, play: Move) -> Result<(), IllegalMove> {
        let position = self.position().play(play)?;
        self.current = match self.continuation_to(self.current, position) {
            Some(known) => known,
            None if self.move_count() >= Self::MAX_MOVES => return Err(IllegalMove::TooManyMoves),
            None => self.steps.add(self.current, play, position),
        };
        Ok(())
    }

    /// Makes the line through the current place the main line.
    pub fn promote(&mut self) {
        for &[step, chosen] in self.line().array_windows() {
            self.steps.change(step, |step| step.next.sort_by_key(|&other| other != chosen));
        }
    }

    /// Removes the move that led here and all that follows it.
    pub fn delete_current(&mut self) {
        if let Some((before, _)) = self.arrival(self.current) {
            self.steps.remove(before, self.current);
            self.current = before;
        }
    }

    /// Each place before those that follow it, the main line first.
    pub(super) fn places(&self) -> impl Iterator<Item = StepId> {
        let mut waiting = vec![StepId::START];
        std::iter::from_fn(move || {
            let step = waiting.pop()?;
            waiting.extend(self.continuations(step).iter().rev());
            Some(step)
        })
    }

    /// The moves that led to the current place, the last first, each with the place that it left.
    fn history(&self) -> impl Iterator<Item = (StepId, Move)> {
        successors(self.arrival(self.current), |&(before, _)| self.arrival(before))
    }

    fn main_continuation(&self, step: StepId) -> Option<StepId> {
        self.continuations(step).first().copied()
    }

    pub(super) fn continuation_to(&self, step: StepId, position: Position) -> Option<StepId> {
        self.continuations(step).iter().copied().find(|&next| self.position_at(next) == position)
    }
}

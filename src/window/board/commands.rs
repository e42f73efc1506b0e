//! What the Board tab's commands, digits and gestures do.

use super::cursor::Direction;
use super::gestures::{Editor, Gesture};
use super::subject::Occasion;
use super::tab::BoardTab;
use super::{report, travel};
use crate::analysis::PuzzleLength;
use crate::game::{Digit, Game, Move, Piece, Player, Spot, StepId};
use crate::language::text;
use crate::window::command::Command;
use crate::window::preferences::Hints;
use crate::window::state::{Change, Ending, Goal, StudyChange};
use crate::window::view::{Action, View};

impl BoardTab {
    pub fn run(&mut self, command: Command, view: &View<'_>) {
        let lab = view.lab;
        let is_own_game = lab.shows_own_game();
        self.cursor.follow(lab.position());
        match command {
            Command::PointLeft => self.cursor.step(Direction::Left),
            Command::PointRight => self.cursor.step(Direction::Right),
            Command::PointUp => self.cursor.step(Direction::Up),
            Command::PointDown => self.cursor.step(Direction::Down),
            Command::Confirm => self.confirm(view),
            Command::Leave => self.leave(view),
            Command::BestMove => self.play_best(view),
            Command::ShowLine => self.show_line(view),
            Command::OpenLines => view.ask(Change::OpenLines(!lab.preferences.open_lines)),
            Command::NextHints if is_own_game => view.ask(Change::Hints(lab.hints().next())),
            Command::PlayEngine => self.play_engine(view),
            Command::Puzzle => self.coach.order_puzzle(lab.preferences.puzzles.level(), view),
            Command::OtherPuzzleLength => self.other_puzzle_length(view),
            Command::ShowSolution => self.show_solution(view),
            Command::Review | Command::NextMistake => self.next_mistake(view),
            Command::Retry => self.retry(view),
            Command::Rematch if lab.position().is_finished() && is_own_game => view.ask(Change::Rematch),
            Command::Comment if is_own_game => {
                self.cursor.take();
                self.remarks.open_comment();
            }
            Command::PromoteLine => view.ask(Change::PromoteLine),
            Command::DeleteMove => view.ask(Change::DeleteMove),
            Command::EditPosition if is_own_game => self.editor = self.editor.is_none().then(Editor::default),
            _ => {
                if let Some(step) = travel::target(lab.game(), command) {
                    view.ask(Change::GoTo(step));
                }
            }
        }
    }

    pub fn stop_editing(&mut self) {
        self.editor = None;
    }

    /// Digits name a cell if a piece is waiting to be put down, and a piece otherwise.
    pub fn type_digit(&mut self, digit: u8, view: &View<'_>) {
        self.cursor.follow(view.lab.position());
        let waiting = self.editor.as_ref().map_or(view.lab.position().hand(), |editor| editor.held);
        let spot = match waiting {
            Some(_) => self.cursor.type_cell(digit).map(Spot::Cell),
            None => Piece::new(digit).map(Spot::Tray),
        };
        if let Some(spot) = spot {
            self.make(Gesture::Click(spot), view);
        }
    }

    pub(super) fn make(&mut self, gesture: Gesture, view: &View<'_>) {
        match (&mut self.editor, gesture) {
            (_, Gesture::Why) => self.show_line(view),
            (Some(editor), _) => editor.make(gesture, view),
            (None, _) => self.play(gesture.moves(view.lab.position(), view.lab.engine().is_some()), view),
        }
    }

    fn play(&mut self, moves: Vec<Move>, view: &View<'_>) {
        let position = view.lab.position();
        let is_for_defender = view.lab.study().open_exercise().is_some_and(|open| open.user() != position.player());
        if !moves.is_empty() && !self.rival.is_to_move(view.lab) && !is_for_defender {
            self.rival.invite(position, &moves);
            view.ask(Change::Play(moves));
        }
    }

    fn play_best(&mut self, view: &View<'_>) {
        if view.lab.hints() != Hints::Moves {
            return view.ask(Action::Complain(text!("best-move-needs-hints")));
        }
        let best = self.oracle.of(view.lab.position()).and_then(|analysis| analysis.moves.first());
        if let (Some(best), None) = (best, &self.editor) {
            self.play(vec![best.play], view);
        }
    }

    fn confirm(&mut self, view: &View<'_>) {
        match self.cursor.take() {
            Some(Move::Place(cell)) => self.make(Gesture::Click(Spot::Cell(cell)), view),
            Some(Move::Give(piece)) => self.make(Gesture::Click(Spot::Tray(piece)), view),
            None if view.lab.study().demonstration.is_some() => self.run(Command::GoForward, view),
            None => self.go_on_with_exercise(view),
        }
    }

    fn go_on_with_exercise(&mut self, view: &View<'_>) {
        if self.take_back_wrong_try(view) {
            return;
        }
        let ended = view.lab.study().exercise.as_ref().filter(|exercise| exercise.ending.is_some());
        match ended.map(|exercise| &exercise.goal) {
            None => {}
            Some(Goal::Win(_)) => self.run(Command::Puzzle, view),
            Some(goal) => view.ask(goal.next_mistake().map_or(StudyChange::Leave, StudyChange::Start)),
        }
    }

    /// Returns whether there was one.
    fn take_back_wrong_try(&mut self, view: &View<'_>) -> bool {
        let Some(wrong) = self.situation(view).wrong else { return false };
        view.ask(Change::GoTo(wrong.step));
        view.ask(Change::DeleteMove);
        true
    }

    fn show_solution(&mut self, view: &View<'_>) {
        self.take_back_wrong_try(view);
        view.ask(StudyChange::End(Ending::Revealed));
    }

    fn leave(&mut self, view: &View<'_>) {
        if self.cursor.take().is_none() && self.editor.take().is_none() {
            view.ask(StudyChange::Leave);
        }
    }

    fn show_line(&mut self, view: &View<'_>) {
        let Some(subject) = self.situation(view).subject else { return };
        let Some(winner) = subject.winner_to_show() else { return };
        if subject.occasion == Occasion::TurningPoint {
            view.ask(StudyChange::Review);
        }
        view.ask(StudyChange::Demonstrate { from: subject.from, play: subject.rated.play, winner });
    }

    /// With every value in sight it would be no game.
    fn play_engine(&mut self, view: &View<'_>) {
        self.stop_editing();
        view.ask(Change::NewGame);
        view.ask(Change::Engine(view.lab.preferences.engine.or(Some(Player::Gauche))));
        if view.lab.preferences.hints == Hints::Moves && view.lab.preferences.engine.is_none() {
            view.ask(Change::Hints(Hints::Off));
        }
    }

    fn other_puzzle_length(&mut self, view: &View<'_>) {
        let length = match view.lab.study().exercise.as_ref().map(|exercise| &exercise.goal) {
            Some(Goal::Win(puzzle)) => puzzle.length,
            _ => view.lab.preferences.puzzles.level(),
        };
        self.coach.order_puzzle(length.longer().unwrap_or(PuzzleLength::Three), view);
    }

    /// After the last it goes round to the first.
    fn next_mistake(&mut self, view: &View<'_>) {
        let game = view.lab.game();
        if !view.lab.shows_own_game() {
            return;
        }
        if let Some(review) = self.oracle.review(game) {
            view.ask(StudyChange::Review);
            return view.ask(Change::GoTo(review.mistakes.first().map_or(StepId::START, |first| first.step)));
        }
        let mut line = game.line();
        line.rotate_left(game.path().len());
        if let Some(mistake) = line.into_iter().find_map(|step| self.oracle.mistake(game, step)) {
            view.ask(StudyChange::Review);
            view.ask(Change::GoTo(mistake.step));
        }
    }

    /// The mistakes of a game that is over, from any place in it where they are in sight.
    fn retry(&mut self, view: &View<'_>) {
        let mut game = Game::clone(&view.lab.document().game);
        if view.lab.hints() == Hints::Moves {
            game.go_to(game.end_of_line());
        }
        let mistakes = self.oracle.review(&game).map(|review| report::to_retry(view.lab, &review));
        if let Some(mistakes) = mistakes.filter(|mistakes| !mistakes.is_empty() && view.lab.study().exercise.is_none())
        {
            view.ask(StudyChange::Start(Goal::Improve(mistakes.into(), 0)));
        }
    }
}

//! Every way in which the shared state can change, and what each does.

use std::path::PathBuf;
use std::sync::Arc;

use super::Lab;
use super::exercise::{Exercise, Goal};
use super::search::SearchSetup;
use crate::analysis::PuzzleLength;
use crate::class::Student;
use crate::drawing::Labels;
use crate::exam::{Paper, Part, Submission};
use crate::game::{Game, Move, Piece, Position, Remark, Spot, StepId};
use crate::generator::Seed;
use crate::language::Language;
use crate::notation::Origin;
use crate::trace::Example;
use crate::window::document::Document;
use crate::window::navigation::Page;
use crate::window::preferences::Terms;
use crate::window::store::Roll;
use crate::window::theme::Look;

pub enum Change {
    Visit(Page),
    Seed(Seed),
    /// Starts a game with no moves, to look at its position.
    SetUp(Origin),
    /// Under the rules of the current one.
    NewGame,
    OpenGame(Document),
    /// This game has been written to this file.
    SavedAs(Document, PathBuf),
    Play(Vec<Move>),
    GoTo(StepId),
    /// Adds the best line from the position in sight.
    ShowLine,
    PromoteLine,
    DeleteMove,
    TypeRemark(RemarkField, Remark),
    /// In Set up, picks a piece up or lets go of it.
    Hold(Option<Piece>),
    Put(Piece, Spot),
    Terms(Terms),
    /// A match on the terms chosen, from this position.
    Start(Position),
    /// Takes the current game up again, as a match.
    Resume,
    /// Ends the match before its game is over.
    Stop,
    Rematch,
    Puzzle(PuzzleLength),
    Exercise(Goal),
    TakeBack,
    ShowSolution,
    Search(SearchSetup),
    /// None goes back to what was there before the first lesson.
    Lesson(Option<Example>),
    Paper(Paper),
    TypeAnswer(Part, String),
    /// Changes only the parts that these answers hold.
    LoadAnswers(Submission),
    RestoreAnswers(Submission),
    Reveal(Part),
    OpenClass(Arc<Roll>),
    /// By name.
    AddStudent(String),
    /// By row.
    RemoveStudent(usize),
    /// A hand-in and a student, by index.
    Give(usize, usize),
    TypeInClass(usize, ClassField, String),
    Undo,
    Redo,
    Practice(bool),
    ShowThreats(bool),
    Labels(Labels),
    Look(Look),
    Language(Option<Language>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RemarkField {
    Title,
    /// On the move that led to the current place.
    Comment,
}

/// What can be typed in a student's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClassField {
    Name,
    Seed,
    Answer(Part),
}

impl ClassField {
    pub fn of(self, student: &Student) -> &str {
        match self {
            Self::Name => &student.name,
            Self::Seed => &student.u0,
            Self::Answer(part) => student.answers.text(part),
        }
    }
}

/// Where a change types. Typing on in the same place is the same step to undo.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Typing {
    Remark(RemarkField),
    Answer(Part),
    Class(usize, ClassField),
}

impl Change {
    const fn typing(&self) -> Option<Typing> {
        match *self {
            Self::TypeRemark(field, _) => Some(Typing::Remark(field)),
            Self::TypeAnswer(part, _) => Some(Typing::Answer(part)),
            Self::TypeInClass(row, field, _) => Some(Typing::Class(row, field)),
            _ => None,
        }
    }
}

impl Lab {
    pub fn apply(&mut self, change: Change) {
        let typing = change.typing();
        let types_on = typing.is_some() && typing == self.typing;
        self.move_on();
        match change {
            Change::Visit(page) => self.visit(page),
            Change::Seed(seed) => self.set_seed(seed),
            Change::SetUp(origin) => self.set_up(origin),
            Change::NewGame => self.new_game(),
            Change::OpenGame(document) => self.replace(document),
            Change::SavedAs(saved, file) => self.set_file(&saved, file),
            Change::Play(moves) => self.play(&moves),
            Change::GoTo(step) => self.referee.go_to(step),
            Change::ShowLine => self.referee.order_line(),
            Change::PromoteLine => self.edit_game(|referee| referee.rearrange(Game::promote)),
            Change::DeleteMove => self.edit_game(|referee| referee.rearrange(Game::delete_current)),
            Change::TypeRemark(field, remark) => self.type_remark(field, remark, types_on),
            Change::Hold(piece) => self.hold(piece),
            Change::Put(piece, spot) => self.put(piece, spot),
            Change::Terms(terms) => self.preferences.terms = terms,
            Change::Start(position) => self.start_match(position, self.preferences.terms.engine_player()),
            Change::Resume => self.set_match(Some(self.preferences.terms.hints)),
            Change::Stop => self.set_match(None),
            Change::Rematch => self.rematch(),
            Change::Puzzle(length) => self.referee.order_puzzle(length),
            Change::Exercise(goal) => self.referee.start_exercise(goal),
            Change::TakeBack => self.referee.exercise_mut().into_iter().for_each(Exercise::take_back),
            Change::ShowSolution => {
                if let Some(exercise) = self.referee.exercise_mut() {
                    exercise.reveal(&mut self.preferences.puzzles);
                }
            }
            Change::Search(setup) => self.set_search(setup),
            Change::Lesson(example) => self.set_lesson(example),
            Change::Paper(paper) => self.open_paper(paper),
            Change::TypeAnswer(part, text) => self.type_answer(part, text, types_on),
            Change::LoadAnswers(loaded) => self.load_answers(&loaded),
            Change::RestoreAnswers(earlier) => self.replace_answers(earlier),
            Change::Reveal(part) => self.revealed.extend([(self.seed(), self.paper().task(part))]),
            Change::OpenClass(roll) => self.open_class(roll),
            Change::AddStudent(name) => self.add_student(&name),
            Change::RemoveStudent(row) => self.remove_student(row),
            Change::Give(hand_in, row) => self.edit_class(|class| class.give(hand_in, row)),
            Change::TypeInClass(row, field, text) => self.type_in_class(row, field, text, types_on),
            Change::Undo => self.undo(),
            Change::Redo => self.redo(),
            Change::Practice(is_on) => self.preferences.practice = is_on,
            Change::ShowThreats(is_on) => self.preferences.shows_threats = is_on,
            Change::Labels(labels) => self.preferences.labels = labels,
            Change::Look(look) => self.preferences.look = look,
            Change::Language(language) => self.preferences.language = language,
        }
        self.typing = typing;
        self.settle();
    }
}

//! Every way in which the shared state can change.

use std::path::PathBuf;
use std::sync::Arc;

use super::search::SearchSetup;
use super::study::StudyChange;
use crate::analysis::Level;
use crate::class::Student;
use crate::drawing::Labels;
use crate::exam::{Paper, Part, Submission};
use crate::game::{Move, Player, Remark, Rules, StepId};
use crate::generator::Seed;
use crate::language::Language;
use crate::notation::Origin;
use crate::window::document::Document;
use crate::window::preferences::Hints;
use crate::window::store::Roll;
use crate::window::theme::Look;

pub enum Change {
    Seed(Seed),
    /// Starts a game with no moves, to look at its position.
    SetUp(Origin),
    /// Under the rules of the current one.
    NewGame,
    /// Replays the current game under these rules.
    Rules(Rules),
    OpenGame(Document),
    /// The game has been written to this file.
    SavedAs(PathBuf),
    Play(Vec<Move>),
    /// The engine's move is undone with the user's move before it.
    EnginePlays(Move),
    GoTo(StepId),
    PromoteLine,
    DeleteMove,
    TypeRemark(RemarkField, Remark),
    /// Another game from the same start.
    Rematch,
    Study(StudyChange),
    Search(SearchSetup),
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
    Hints(Hints),
    OpenLines(bool),
    ShowExam(bool),
    Engine(Option<Player>),
    Level(Level),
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

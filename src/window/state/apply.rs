//! What each change does.

use super::change::Change;
use super::history::Memento;
use super::lab::Lab;
use crate::game::{Game, Position};
use crate::window::document::Document;
use crate::window::page::Tab;

impl Lab {
    /// Makes `change`, which the user asked for in `tab`.
    pub fn apply(&mut self, change: Change, tab: Tab) {
        let typing = self.typing;
        let typing_in_class = self.typing_in_class;
        let typing_remark = self.typing_remark;
        let is_studying = tab == Tab::Board && !self.shows_own_game();
        if !matches!(change, Change::EnginePlays(_)) {
            self.move_on();
        }
        match change {
            Change::Seed(seed) => self.set_seed(seed, tab),
            Change::SetUp(origin) => self.set_up(origin, tab),
            Change::NewGame => self.replace(Document::of_game(Game::new(Position::start(self.rules()))), tab),
            Change::Rules(rules) => self.set_rules(rules, tab),
            Change::OpenGame(document) => {
                self.dismiss_engine();
                self.replace(document, tab);
            }
            Change::SavedAs(path) => self.set_file(path),
            Change::Play(moves) => self.edit_game(tab, |game| moves.iter().try_for_each(|&play| game.play(play))),
            Change::EnginePlays(play) => self.play_for_engine(play),
            Change::GoTo(step) => self.go_to(step),
            Change::PromoteLine => self.rearrange_game(tab, Game::promote),
            Change::DeleteMove => self.rearrange_game(tab, Game::delete_current),
            Change::TypeRemark(field, remark) => self.type_remark(field, remark, typing_remark == Some(field)),
            Change::Rematch => self.rematch(tab),
            Change::Study(change) => self.study.apply(change, &mut self.preferences.puzzles),
            Change::Search(setup) if setup == self.search() => {}
            Change::Search(setup) => self.record(Memento::Search(setup), Tab::Search),
            Change::Paper(paper) => self.open_paper(paper),
            Change::TypeAnswer(part, text) => self.type_answer(part, text, typing == Some(part)),
            Change::LoadAnswers(loaded) => {
                let mut merged = self.answers().current().clone();
                merged.merge(&loaded, self.paper());
                self.replace_answers(merged);
            }
            Change::RestoreAnswers(earlier) => self.replace_answers(earlier),
            Change::Reveal(part) => self.revealed.extend([(self.seed(), self.paper().task(part))]),
            Change::OpenClass(roll) => self.open_class(roll),
            Change::AddStudent(name) => self.add_student(&name),
            Change::RemoveStudent(row) => self.remove_student(row),
            Change::Give(hand_in, row) => self.edit_class(|class| class.give(hand_in, row)),
            Change::TypeInClass(row, field, text) => {
                self.type_in_class(row, field, text, typing_in_class == Some((row, field)))
            }
            Change::Undo if is_studying => self.take_back(),
            Change::Redo if is_studying => {}
            Change::Undo => self.undo(tab),
            Change::Redo => self.redo(tab),
            Change::Practice(is_on) => self.preferences.practice = is_on,
            Change::Hints(hints) => self.set_hints(hints),
            Change::OpenLines(is_on) => self.preferences.open_lines = is_on,
            Change::ShowExam(is_on) => self.shows_exam = is_on,
            Change::Engine(side) => self.preferences.engine = side,
            Change::Level(level) => self.preferences.level = level,
            Change::Labels(labels) => self.preferences.labels = labels,
            Change::Look(look) => self.preferences.look = look,
            Change::Language(language) => self.preferences.language = language,
        }
        self.draw_veil();
    }
}

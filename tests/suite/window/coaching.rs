//! The Board tab as a coach: reasons, lines, the report, retries and puzzles.

use eframe::egui::{Key, Modifiers};
use quarto_lab::analysis::{Analysis, PuzzleLength, RatedMove};
use quarto_lab::game::{Player, Value};
use quarto_lab::language::Language;
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use quarto_lab::window::{Launch, Tab};

use quarto_lab::game::Rules;

use super::Window;
use crate::support::position;

/// C(2) wins, C(10) draws, and C(12) leaves no safe piece.
const DELICATE: &str = "4.7./1.2./.f68/...b:9";
/// Gauche gives a fourth short, round piece.
pub const LOST_BY_GAUCHE: &str = "0@0 1@1 2@2 3@3";

impl Window {
    /// The best first.
    pub fn rated_moves(&self) -> Vec<RatedMove> {
        Analysis::new(&Solver::new(), self.harness.state().position(), &Progress::default()).unwrap().moves
    }

    pub fn play_rated(&mut self, rated: RatedMove) {
        self.play(&rated.play.hex().to_string());
    }

    /// Plays the best moves of the side to act to the end. Returns how many pieces that placed.
    pub fn play_to_the_end(&mut self) -> u8 {
        let start = self.harness.state().position();
        while let Some(&best) = self.rated_moves().first() {
            self.play_rated(best);
            self.wait_for(start.player());
        }
        self.harness.state().position().board().count().get() - start.board().count().get()
    }

    fn point_at(&mut self, subject: &str) {
        let is_pointed = |window: &Self| window.shows(&format!("This move: {subject}"));
        for _ in 0..16 {
            self.harness.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
            self.settle();
            if is_pointed(self) {
                return;
            }
        }
        panic!("the keys never point at {subject}");
    }
}

/// The user is Gauche, and gives the fourth short, round piece.
pub fn lost_to_the_engine() -> Window {
    let mut window = Window::open(Tab::Board, "..../..../..../..10:2");
    window.start_match("The engine, and it starts", "None");
    window.play("23");
    window.wait_for(Player::Gauche);
    window
}

#[test]
fn the_first_screen_leads_to_the_rules_in_pictures() {
    let mut window = Window::open(Tab::Board, "");
    window.expect("g = 1 for Gauche");
    window.click("How to play");
    let pictures =
        window.texts().into_iter().filter_map(|text| Some(position(text.strip_prefix("An example: ")?).board()));
    let wins = pictures.map(|board| Rules::ALL.map(|rules| board.under(rules).is_won()));
    assert_eq!(wins.collect::<Vec<_>>(), [[false, false], [true, true], [false, true]]);
}

#[test]
fn the_keys_reach_a_move_s_reason_and_its_line_becomes_a_variation() {
    let mut window = Window::open(Tab::Board, DELICATE);
    window.expect("Then give d: the only winning choice.");
    window.point_at("place C(12)");
    window.expect("every piece left is");
    assert_eq!(window.position(), DELICATE);
    window.press(Key::W);
    assert_eq!(window.position(), "4.79/1.2./.f68/...b");
    window.press(Key::End);
    window.expect("Droite won on placement 10");
    window.command(Key::Z);
    assert!(window.harness.state().game().is_empty());
}

#[test]
fn threats_name_what_completes_each_line_and_never_mark_a_piece_that_has_a_badge() {
    let mut window = Window::open(Tab::Board, "..../..../..../.27e");
    assert!(!window.shows("wins here"));
    window.press(Key::O);
    window.expect("C(3), empty, a dark piece wins here");
    let marked = |window: &Window| window.texts().iter().filter(|name| name.contains("completes a line")).count();
    assert_eq!(marked(&window), 0);
    window.start_match("Two players", "Who wins");
    assert_eq!(marked(&window), 5);
}

#[test]
fn moves_that_are_the_same_are_said_to_be() {
    let mut window = Window::open(Tab::Board, "..../..../..../....:0");
    window.expect("the 16 moves come down to 2");
    window.point_at("place C(0)");
    window.expect("the 7 moves outlined");
}

#[test]
fn a_lost_game_is_reported_and_its_mistake_retried_with_hints_off() {
    let mut window = lost_to_the_engine();
    for told in ["The engine has won", "row 0", "Your mistake on turn 3: give 3", "You: 1 mistake. Engine: 0 mistakes."]
    {
        window.expect(told);
    }
    window.expect("You: give 3, a mistake");
    let game = window.game();
    window.press(Key::R);
    window.expect("On turn 3 you chose to give 3, which loses.");
    window.expect_none_of(&["wins in", "A draw", "Best move"]);
    window.play("4");
    window.expect("That is no better");
    window.expect("It completes row 0");
    window.press(Key::Enter);
    assert_eq!(window.position(), "..../..../..../.210");
    window.play("c");
    window.expect("Yes, that is better");
    window.press(Key::Enter);
    assert_eq!(window.game(), game);
}

#[test]
fn a_review_shows_the_values_of_that_game_alone_and_a_rematch_hides_them_again() {
    let mut window = lost_to_the_engine();
    window.click("Review");
    window.expect("Your mistake on turn 3: give 3");
    window.click_all(&["Play", "Rematch"]);
    window.expect("Your turn to place");
    window.expect("Hints are off");
}

#[test]
fn a_puzzle_of_each_length_is_solved_in_french_with_the_keys_and_the_results_are_kept() {
    fastrand::seed(75);
    let launch = Launch { language: Some(Language::French), ..Launch::default() };
    let mut window = Window::start(tempfile::tempdir().unwrap(), launch);
    let sample = window.game();
    window.press(Key::P);
    for length in PuzzleLength::ALL {
        window.click(&format!("En {}", length.placements()));
        window.expect(&format!("Gagnez en {} poses", length.placements()));
        window.expect_none_of(&["gagnez en", "gagne en", "Meilleur coup"]);
        assert_eq!(window.play_to_the_end(), length.placements());
        window.expect("Résolu du premier coup");
    }
    window.press(Key::Escape);
    assert_eq!(window.game(), sample);
    let mut window = window.restart();
    window.press(Key::P);
    window.expect("Win in 9 placements");
    window.expect("at the first try: 1 of 1");
}

#[test]
fn a_wrong_try_is_refuted_and_counts_once() {
    fastrand::seed(75);
    let mut window = Window::open(Tab::Board, "");
    window.press(Key::P);
    let puzzle = window.position();
    for wrong in window.rated_moves().split_off(1) {
        window.play_rated(wrong);
        window.expect("That does not win");
        window.expect(if wrong.outcome.value == Value::Loss { "The engine wins in" } else { "A draw" });
        window.press(Key::Enter);
        assert_eq!(window.position(), puzzle);
    }
    window.play_to_the_end();
    window.expect("at the first try: 0 of 1");
}

#[test]
fn undoing_a_wrong_try_forgets_it_and_a_puzzle_names_the_rule_with_squares() {
    fastrand::seed(75);
    let mut window = Window::open(Tab::Board, "..../..../..../....+squares");
    window.press(Key::P);
    window.expect("2×2 squares win");
    let wrong = window.rated_moves()[1];
    window.play_rated(wrong);
    window.expect("You: place");
    window.command(Key::Z);
    window.expect_none_of(&["You: place", "Engine: place"]);
}

#[test]
fn a_retry_that_draws_where_a_win_was_to_be_had_says_so() {
    let mut window = Window::open(Tab::Board, "");
    window.paste(&format!("{DELICATE} @12 0@8"));
    window.press(Key::R);
    window.expect("On turn 9 you chose to place C(12)");
    window.play("a");
    window.expect("Better, but there was a win");
}

#[test]
fn undoing_a_look_at_another_position_brings_the_match_back() {
    let mut window = lost_to_the_engine();
    window.paste(DELICATE);
    assert_eq!(window.harness.state().engine(), None);
    window.command(Key::Z);
    window.expect("The engine has won");
}

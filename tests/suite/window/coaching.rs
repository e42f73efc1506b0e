//! The Board tab as a coach: reasons, lines, the report, retries and puzzles.

use eframe::egui::{Key, Modifiers};
use quarto_lab::analysis::{Analysis, PuzzleLength, RatedMove};
use quarto_lab::game::{Player, Value};
use quarto_lab::language::Language;
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use quarto_lab::window::{Launch, Tab};

use super::Window;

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

    fn wait_for(&mut self, player: Player) {
        let position = |window: &Self| window.harness.state().position();
        while position(self).player() != player && !position(self).is_finished() {
            self.settle();
        }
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

fn lost_to_the_engine() -> Window {
    let mut window = Window::open(Tab::Board, "");
    window.paste(LOST_BY_GAUCHE);
    window.click("The engine; it starts");
    window.click("Off");
    window
}

#[test]
fn the_first_screen_is_a_player_s_and_offers_three_ways_on() {
    let mut window = Window::open(Tab::Board, "");
    window.expect("This game is a sample");
    window.expect_none_of(&["u₀", "g = ", "γ"]);
    window.click("For the exam");
    window.expect("g = ");
    window.click("Prepare the exam");
    window.expect("Answers for u₀");
    window.click("Board");
    window.click("Play the engine");
    window.expect("Choose for the engine");
    window.expect_none_of(&["sample", "Gauche", "A draw"]);
}

#[test]
fn the_keys_reach_a_move_s_reason_and_its_line_refutes_any_defence() {
    let mut window = Window::open(Tab::Board, DELICATE);
    window.point_at("place C(12)");
    window.expect("every piece left is");
    assert_eq!(window.position(), DELICATE);

    let mover = window.harness.state().position().player();
    window.press(Key::W);
    window.expect("The line to the end");
    let fork = window.position();
    for defence in window.rated_moves() {
        window.play_rated(defence);
        window.wait_for(mover);
        let end = window.harness.state().position();
        assert!(end.board().is_won() && end.player() == mover.opponent(), "{end}");
        (0..2).for_each(|_| window.press(Key::ArrowLeft));
        assert_eq!(window.position(), fork);
    }
    window.press(Key::Escape);
    assert_eq!(window.position(), DELICATE);
    assert!(window.harness.state().game().is_empty());
}

#[test]
fn the_overlay_names_what_completes_each_line_and_the_safe_pieces() {
    let mut window = Window::open(Tab::Board, "..../..../..../.27e");
    assert!(!window.shows("wins here"));
    window.press(Key::O);
    window.expect("C(3), empty, a dark piece wins here");
    let count =
        |text: &str| window.texts().iter().filter(|name| name.starts_with("Piece ") && name.contains(text)).count();
    assert_eq!((count("safe to give"), count("completes a line")), (8, 5));
}

#[test]
fn moves_that_are_the_same_are_said_to_be() {
    let mut window = Window::open(Tab::Board, "..../..../..../....:0");
    window.expect("the 16 moves come down to 2");
    window.point_at("place C(0)");
    window.expect("the 7 moves outlined");
}

#[test]
fn one_level_of_hints_gives_the_outcome_and_no_move_s() {
    let mut window = Window::open(Tab::Board, "4..5/3d.8/.be./.0.9");
    window.click("Outcome");
    let claims = window.texts().into_iter().filter(|text| text.contains("wins in") || text.contains("A draw"));
    assert_eq!(claims.collect::<Vec<_>>(), ["Droite wins in 7 placements"]);
    window.press(Key::Space);
    window.press(Key::W);
    assert!(window.harness.state().game().is_empty());
    window.expect_none_of(&["Best move", "The line to the end"]);
}

#[test]
fn a_lost_game_is_reported_and_its_mistake_retried_with_hints_off() {
    let mut window = lost_to_the_engine();
    for told in
        ["The engine has won", "row 0", "Decided on turn 3", "You: give 3", "You: 1 mistake. Engine: 0 mistakes."]
    {
        window.expect(told);
    }
    window.expect("You: give 3, a mistake");
    let game = window.game();
    window.press(Key::R);
    window.expect("Find a better move");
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
fn a_review_shows_the_values_of_that_game_alone_and_a_rematch_changes_sides() {
    let mut window = lost_to_the_engine();
    window.click("Review");
    window.expect("A mistake: give 3");
    window.press(Key::End);
    window.click("Rematch");
    window.expect("Choose for the engine");
    window.expect("Hints are off");
}

#[test]
fn a_puzzle_of_each_length_is_solved_in_french_with_the_keys_and_the_results_are_kept() {
    fastrand::seed(75);
    let launch = Launch { language: Some(Language::French), ..Launch::default() };
    let mut window = Window::start(tempfile::tempdir().unwrap(), launch);
    let sample = window.game();
    for (length, key) in PuzzleLength::ALL.into_iter().zip([Key::P, Key::L, Key::L, Key::L]) {
        window.press(key);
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
    window.expect("1 of 1 at the first try");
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
    window.expect("0 of 1 at the first try");
}

#[test]
fn undoing_a_wrong_try_forgets_it_and_a_puzzle_names_the_rule_with_squares() {
    fastrand::seed(75);
    let mut window = Window::open(Tab::Board, "..../..../..../....+squares");
    window.press(Key::P);
    window.expect("With squares");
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
    window.play("a");
    window.expect("Better, but a move wins");
}

#[test]
fn undoing_a_look_at_another_position_brings_the_match_back() {
    let mut window = lost_to_the_engine();
    window.paste(DELICATE);
    assert_eq!(window.harness.state().engine(), None);
    window.command(Key::Z);
    window.expect("The engine has won");
}

#[test]
fn a_puzzle_does_not_unveil_the_game_that_waits() {
    let mut window = Window::open(Tab::Search, "4..5/3d.8/.be./.0.9");
    ["Board", "Off", "Solve a puzzle", "Search"].iter().for_each(|name| window.click(name));
    window.expect_none_of(&["Node 0"]);
}

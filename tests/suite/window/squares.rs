use eframe::egui::Key;
use quarto_lab::game::{Game, Rules};
use quarto_lab::symmetry::BoardSymmetry;
use quarto_lab::window::Tab;

use super::Window;

const EMPTY: &str = "..../..../..../....";
/// Pieces 0 to 3 on the top left square.
const SQUARE: &str = "0f1e2b3a";

fn game_with_squares() -> Window {
    let mut window = Window::open(Tab::Board, EMPTY);
    window.click_all(&["Play", "Two players", "With squares", "Start"]);
    window.play(SQUARE);
    window
}

#[test]
fn a_square_wins_under_its_rule() {
    let window = game_with_squares();
    assert_eq!(window.position(), "01../23../..../....+squares");
    window.expect("top left square");
}

#[test]
fn the_rule_goes_with_a_restart_a_file_a_new_game_and_the_generator() {
    let mut window = game_with_squares().restart();
    window.command(Key::S);
    window.choose_file("squares.quarto");
    assert_eq!(window.read("squares.quarto").parse::<Game>().unwrap().rules(), Rules::Squares);
    window.command(Key::N);
    assert_eq!(window.position(), format!("{EMPTY}+squares"));
    window.enter("n, the game's number", "42");
    assert_eq!(window.position(), ".70./..../f.../....+squares");
}

#[test]
fn a_start_that_squares_would_have_ended_is_refused() {
    let mut window = Window::open(Tab::Board, "01../23../..../....:4");
    window.click_all(&["Set up", "With squares"]);
    window.expect("This position cannot occur under that rule");
    assert_eq!(window.position(), "01../23../..../....:4");
}

#[test]
fn explore_shows_24_symmetries_as_lost() {
    let mut window = Window::open(Tab::Symmetry, "01../2.../..../....:3+squares");
    window.expect("The 8 board symmetries");
    let lost: Vec<String> =
        window.texts().into_iter().filter(|text| text.contains(" is no symmetry: it breaks")).collect();
    assert_eq!(lost.len(), 24);
    for (rho, name) in BoardSymmetry::ALL[8..].iter().zip(&lost) {
        assert_eq!(*name, format!("{rho} is no symmetry: it breaks up the {}", rho.torn_square().unwrap()));
    }
    window.expect("g = 1");
    window.click(&lost[0]);
    window.expect("The image is another game");
    window.click("Where ρ sends each line");
    window.expect("top left square: broken up");
}

#[test]
fn only_the_8_images_can_be_played_on() {
    let mut window = Window::open(Tab::Symmetry, "gamma(30,12)");
    window.click_all(&["inside out, then turn right", "Play on this image"]);
    window.expect("φ(γ), C(0)");
    window.enter("Position", "gamma(30,12)+squares");
    window.click("Play on this image");
    window.expect_none_of(&["φ(γ), C(0)"]);
}

#[test]
fn equivalence_follows_the_game_and_the_exam_s_questions_stay_classic() {
    let mut window = Window::open(Tab::Symmetry, "gamma(0,3)+squares");
    window.click("Equivalence");
    window.expect("A = γ(42, 3)+squares");
    window.click("11a");
    window.expect("52 equivalent");
    assert!(!window.shows("γ(42, 3)+squares"));
}

#[test]
fn the_search_and_its_link_to_the_board_keep_the_rule() {
    let root = "01../2.../..../....:3+squares";
    let mut window = Window::open(Tab::Search, root);
    window.expect(root);
    window.click("Open in Board");
    assert_eq!(window.position(), root);
}

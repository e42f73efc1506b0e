use eframe::egui::Key;
use quarto_lab::game::{Game, Rules};
use quarto_lab::symmetry::BoardSymmetry;
use quarto_lab::window::Tab;

use super::Window;

const EMPTY: &str = "..../..../..../....";
/// Pieces 0 to 3 on the top left square, then piece 4 given.
const SQUARE_THEN_A_GIFT: &str = "0f1e2b3a4";

fn game_with_squares() -> Window {
    let mut window = Window::open(Tab::Board, EMPTY);
    window.play(SQUARE_THEN_A_GIFT);
    window.click("With squares");
    window
}

#[test]
fn a_game_is_replayed_under_the_other_rule_and_the_first_is_kept() {
    let mut window = game_with_squares();
    assert_eq!(window.position(), "01../23../..../....+squares");
    window.expect("top left square");
    window.command(Key::Z);
    assert_eq!(window.position(), "01../23../..../....:4");
    window.command(Key::R);
    window.expect("9 moves");
    window.expect("8 moves");
}

#[test]
fn the_rule_goes_with_a_restart_a_file_a_new_game_and_the_generator() {
    let mut window = game_with_squares().restart();
    window.command(Key::S);
    window.choose_file("squares.quarto");
    assert_eq!(window.read("squares.quarto").parse::<Game>().unwrap().rules(), Rules::Squares);
    window.command(Key::N);
    assert_eq!(window.position(), format!("{EMPTY}+squares"));
    window.click("For the exam");
    window.enter("The game's number", "42");
    window.expect("γ(42, 0)+squares");
}

#[test]
fn a_start_that_squares_would_have_ended_is_refused() {
    let mut window = Window::open(Tab::Board, "01../23../..../....:4");
    window.click("With squares");
    window.expect("This game cannot be played under that rule");
    assert_eq!(window.position(), "01../23../..../....:4");
}

#[test]
fn explore_shows_24_symmetries_as_lost() {
    let mut window = Window::open(Tab::Symmetry, "01../2.../..../....:3+squares");
    window.expect("The 8 board symmetries");
    let lost: Vec<String> = window.texts().into_iter().filter(|text| text.contains(" is lost: it tears")).collect();
    assert_eq!(lost.len(), 24);
    for (rho, name) in BoardSymmetry::ALL[8..].iter().zip(&lost) {
        assert_eq!(*name, format!("{rho} is lost: it tears the {} apart", rho.torn_square().unwrap()));
    }
    window.expect("g = 1");
    window.click(&lost[0]);
    window.expect("The image is another game");
    window.click("Where ρ sends each line");
    window.expect("top left square: torn apart");
}

#[test]
fn the_group_and_the_same_game_keep_to_the_8() {
    let mut window = Window::open(Tab::Symmetry, "gamma(30,12)");
    ["inside out, then turn right", "Play on this image"].iter().for_each(|name| window.click(name));
    window.enter("Position", "gamma(30,12)+squares");
    window.expect("Cells: turn right.");
    window.click("Group");
    assert!(!window.shows("middle swap"));
    window.click("Orbits");
    window.expect("C: 4 cells, each on 7 lines");
    window.click("Census");
    window.click("1; ");
    window.expect("/ 3,072 = 3 classes");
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

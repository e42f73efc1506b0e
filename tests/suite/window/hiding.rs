//! Hints off and practice hide what they should, in every tab.

use eframe::egui::{Key, Role};
use egui_kittest::kittest::NodeT;
use quarto_lab::game::Position;
use quarto_lab::solver::Solver;
use quarto_lab::symmetry::{Symmetry, normal_form};
use quarto_lab::trace::EXAMPLES;
use quarto_lab::window::Tab;

use super::Window;
use crate::support::position;

const VALUES: [&str; 5] = ["wins in", "A draw with", "g = ", "Graph", "Node 0"];

#[test]
fn hints_off_hides_this_game_s_values_in_every_tab() {
    let mut window = Window::open(Tab::Board, "gamma(1,8)");
    let outcome = Solver::new().outcome(window.harness.state().position());
    window.expect(&format!("g = {}", outcome.value.to_string().replace('-', "−")));
    window.click("Off");
    window.press(Key::Space);
    assert!(window.harness.state().game().is_empty());
    for clicks in [&["Board"][..], &["Symmetry"], &["Search", "Search the current position"]] {
        clicks.iter().for_each(|name| window.click(name));
        window.expect_none_of(&VALUES);
    }
    window.click("Answer sheet");
    window.click("9c:");
    window.expect(&format!("n = 1: {}, hints are off", window.position()));
}

#[test]
fn a_search_is_hidden_exactly_when_the_game_or_an_image_of_it_lies_below_its_root() {
    let root = EXAMPLES[1].position();
    let below = (0..4).fold(root, |position: Position, _| position.children().last().unwrap().1);
    let image = Symmetry::all().nth(5000).unwrap().apply(below);
    for (game, is_hidden) in [(below, true), (image, true), (position("gamma(1,12)"), false), (Position::START, false)]
    {
        let mut window = Window::open(Tab::Search, &root.to_string());
        window.enter("Position", &game.to_string());
        window.click("Board");
        window.click("Off");
        window.click("Search");
        assert_eq!(!window.shows("Node 0"), is_hidden, "{game}");
    }
}

#[test]
fn practice_hides_a_normal_form_whose_code_is_asked() {
    let mut window = Window::open(Tab::Symmetry, "gamma(0,6)");
    let normal = normal_form(position("gamma(0,6)")).position.to_string();
    ["Relabel each", "Normal form", "4. "].iter().for_each(|name| window.click(name));
    window.expect(&normal);
    ["Answer sheet", "Practice", "Symmetry", "Normal form"].iter().for_each(|name| window.click(name));
    window.expect_none_of(&[&normal, "4. ", "Go to the normal form", "See this symmetry"]);
    window.click("Explore");
    window.expect_none_of(&["Relabel each"]);
    window.click("Equivalence");
    window.enter("Position A", "gamma(0,6)");
    window.expect("Not equivalent");
    let is_picture_of_a = |node: &egui_kittest::Node<'_>| {
        let node = node.accesskit_node();
        node.role() == Role::Image && node.label().is_some_and(|name| name.contains("ormal form of A"))
    };
    assert!(window.shows("ormal form of A"));
    assert!(!window.harness.root().children_recursive().any(|node| is_picture_of_a(&node)));
    ["Normal form", "Show the counter-example", "4. "].iter().for_each(|name| window.click(name));
    window.expect("..../...0/1.../..2.");
}

#[test]
fn a_hidden_search_can_move_to_the_current_position_and_says_that_showing_it_gives_up_a_puzzle() {
    let mut window = Window::open(Tab::Search, "gamma(1,11)");
    ["Board", "Off", "Solve a puzzle", "Search", "Search the current position"]
        .iter()
        .for_each(|name| window.click(name));
    window.expect_none_of(&["Node 0", "Turn hints on", "Search the current position"]);
    window.click("Give up the puzzle and see the solution");
    window.expect("Node 0: root, 1");
}

#[test]
fn practice_hides_the_answers_that_other_tabs_would_give() {
    let mut window = Window::open(Tab::Board, "gamma(0,6)");
    let code = position("gamma(0,6)").board().code().to_string();
    let answers = [code.as_str(), "27485648669840486826160", "stops at ℓ = 14", "9 equivalent", "γ(1192, 3)"];
    answers[..3].iter().for_each(|answer| window.expect(answer));
    window.click("Answer sheet");
    window.click("Practice");
    for clicks in [&["Oral part", "6. "][..], &["Board"], &["Symmetry"], &["Normal form"], &["Equivalence"]] {
        clicks.iter().for_each(|name| window.click(name));
        window.expect_none_of(&answers);
    }
    window.enter("Position", "gamma(0,6)+squares");
    window.click("Board");
    window.expect_none_of(&answers);
    window.enter("Position", "gamma(0,15)");
    window.click("Board");
    window.expect_none_of(&["placement 14"]);
    window.click("Symmetry");
    window.enter("Position A", "gamma(1192,3)");
    window.expect_none_of(&["9 equivalent"]);

    ["Answer sheet", "Written part", "Open 9c", "Other parameters"].iter().for_each(|name| window.click(name));
    window.enter("The last n, up to a million", "101");
    window.expect_none_of(&["Result for", "n = 0:"]);
    window.click("Reveal the answer to 9c");
    window.expect("Result for");
}

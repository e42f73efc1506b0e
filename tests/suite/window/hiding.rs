//! Hints off and practice hide what they should, in every tab.

use eframe::egui::{Key, Role};
use egui_kittest::kittest::NodeT;
use quarto_lab::solver::Solver;
use quarto_lab::symmetry::normal_form;
use quarto_lab::window::Tab;

use super::Window;
use crate::support::position;

const VALUES: [&str; 5] = ["wins in", "A draw with", "g = ", "Graph", "Node 0"];

#[test]
fn hints_off_hides_this_game_s_values_in_every_tab() {
    let mut window = Window::open(Tab::Board, "gamma(1,8)");
    let outcome = Solver::new().outcome(window.harness.state().position());
    window.expect(&format!("g = {}", outcome.value.to_string().replace('-', "−")));
    window.start_match("Two players", "None");
    window.press(Key::Space);
    assert!(window.harness.state().game().is_empty());
    for clicks in [&["Board"][..], &["Symmetry"], &["Search"]] {
        clicks.iter().for_each(|name| window.click(name));
        window.expect_none_of(&VALUES);
    }
    window.click("Answer sheet");
    window.click("9c:");
    let row = format!("n = 1: {}, hints are off", window.position());
    for filter in ["all", "g = −1", "g = 0", "g = 1"] {
        window.click(filter);
        window.expect(&row);
    }
}

#[test]
fn practice_hides_a_normal_form_whose_code_is_asked() {
    let mut window = Window::open(Tab::Symmetry, "gamma(0,6)");
    let normal = normal_form(position("gamma(0,6)")).position.to_string();
    window.click_all(&["Relabel each", "Normal form", "4. "]);
    window.expect(&normal);
    window.click_all(&["Answer sheet", "Practice", "Symmetry", "Normal form"]);
    window.expect_none_of(&[&normal, "4. ", "Go to the normal form", "See this symmetry"]);
    window.click("Explore");
    window.expect_none_of(&["Relabel each"]);
    window.click("Equivalence");
    window.enter("Position A", "gamma(0,6)");
    window.enter("Position B", "gamma(1,6)");
    window.expect("Not equivalent");
    let is_picture_of_a = |node: &egui_kittest::Node<'_>| {
        let node = node.accesskit_node();
        node.role() == Role::Image && node.label().is_some_and(|name| name.contains("ormal form of A"))
    };
    assert!(window.shows("ormal form of A"));
    assert!(!window.harness.root().children_recursive().any(|node| is_picture_of_a(&node)));
    window.click_all(&["Normal form", "Show the counter-example", "4. "]);
    window.expect("..../...0/1.../..2.");
}

#[test]
fn seeing_the_search_of_a_puzzle_gives_it_up() {
    let mut window = Window::open(Tab::Search, "gamma(1,11)");
    window.click_all(&["Board", "Puzzles", "Search"]);
    window.expect_none_of(&["Node 0"]);
    window.click("Give up and see the solution");
    window.expect("Node 0: root, 1");
    window.click("Board");
    window.expect("at the first try: 0 of 1");
}

#[test]
fn preparing_the_exam_begins_unspoilt_and_then_goes_on() {
    let mut window = Window::open(Tab::Board, "");
    window.click("Prepare the exam");
    let u0 = window.field("u0");
    assert_ne!(u0, "75");
    window.expect(&format!("Your answers for u₀ = {u0}"));
    window.expect_none_of(&["1a: ("]);
    window.click_all(&["Oral", "2. "]);
    let hidden = window.texts().concat().len();
    window.click("Show the answer");
    assert!(window.texts().concat().len() > hidden + 100);
    window.click("3. ");
    window.expect("Show the answer");
    window.click_all(&["Board", "Prepare the exam"]);
    assert_eq!(window.field("u0"), u0);
}

#[test]
fn practice_hides_the_answers_that_other_tabs_would_give() {
    let mut window = Window::open(Tab::Board, "gamma(0,6)");
    let code = position("gamma(0,6)").board().code().to_string();
    let answers = [code.as_str(), "27485648669840486826160", "won at d = 14", "9 equivalent", "γ(1192, 3)"];
    answers[..3].iter().for_each(|answer| window.expect(answer));
    window.click("Answer sheet");
    window.click("Practice");
    for clicks in
        [&["Oral", "6. ", "Show the answer"][..], &["Board"], &["Symmetry"], &["Normal form"], &["Equivalence"]]
    {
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

    window.click_all(&["Answer sheet", "Sheet", "Open 9c", "Other parameters"]);
    window.enter("The last n, up to a million", "101");
    window.expect_none_of(&["Result for", "n = 0:"]);
    window.click("Reveal the answer to 9c");
    window.expect("Result for");
}

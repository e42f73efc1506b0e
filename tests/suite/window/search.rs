use eframe::egui::Role;
use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use quarto_lab::language::Text;
use quarto_lab::solver::Solver;
use quarto_lab::trace::{EXAMPLES, Example};
use quarto_lab::window::Tab;

use super::{Window, storm};
use crate::fuzz::rounds;

impl Window {
    fn on_example(example: Example) -> Self {
        let mut window = Self::open(Tab::Search, "");
        window.lesson(example);
        window
    }

    fn lesson(&mut self, example: Example) {
        self.click_all(&["Lessons", &format!("{}. {}", example as usize + 1, example.name())]);
    }

    /// It leaves the settings open.
    fn set_budget(&mut self, nodes: &str) {
        self.click_all(&["Statistics", "More settings"]);
        self.enter("The most nodes to search", nodes);
    }

    fn count(&self, text: &str) -> usize {
        self.texts().iter().filter(|shown| shown.contains(text)).count()
    }
}

#[test]
fn an_example_can_be_walked_and_opened() {
    let mut window = Window::on_example(Example::Pruning);
    window.expect("Droite can already force a draw elsewhere");
    window.press(Key::Home);
    window.expect("α −1→0");
    window.expect("Droite is already sure of this much");
    window.press(Key::ArrowDown);
    window.press(Key::ArrowRight);
    window.click("Open in Board");
    assert_eq!(window.harness.state().position(), Example::Pruning.position().children().nth(1).unwrap().1);
}

#[test]
fn a_node_and_its_panel_show_one_value_and_say_who_takes_the_min() {
    let mut window = Window::on_example(Example::Pruning);
    let nodes: Vec<String> =
        window.texts().into_iter().filter(|text| text.starts_with("Node ") && text.contains(": ")).collect();
    assert_eq!(nodes.len(), 34);
    for name in nodes {
        window.click(&name);
        window.expect(&format!("Value: {}", name.split(", ").nth(1).unwrap()));
        window.expect_none_of(&["Gauche takes max(", "Droite takes min("]);
    }
    window.lesson(Example::Recurrence);
    window.press(Key::ArrowDown);
    window.expect("Gauche takes min(");
}

#[test]
fn a_real_tree_is_readable_with_its_best_line_open_and_its_other_moves_folded() {
    let mut window = Window::open(Tab::Search, "gamma(5,7)");
    window.expect("full board");
    let sizes = |window: &Window| {
        window.harness.get_all_by_role(Role::TreeItem).map(|node| node.rect().size()).collect::<Vec<_>>()
    };
    let before = sizes(&window).len();
    window.click("4 more moves, = −1");
    assert_eq!(sizes(&window).len(), before + 4);
    window.click("Unfold node 1");
    assert!(sizes(&window).iter().all(|size| size.min_elem() >= 20.0));
}

#[test]
fn the_replay_shows_nothing_before_it_is_reached() {
    let mut window = Window::on_example(Example::Slots);
    window.click("Replay from the start");
    window.expect("Node 0: root, unfinished");
    window.expect("0 of 7 slots");
    assert_eq!((window.count(": pruned"), window.count("g = 0"), window.count("Node 1:")), (0, 0, 0));
    assert_eq!(window.count(": not reached"), 3);

    window.click("Step forward");
    window.expect("Node 1: give 3, unfinished");
    window.click("Skip the subtree");
    assert_eq!((window.count("unfinished"), window.count("0 of 7 slots")), (1, 0));
    window.click("Result");
    window.expect("g = 0 for Gauche");
    window.expect("overwrote");
    assert!(window.shows(": pruned") && !window.shows(": not reached"));
}

#[test]
fn a_table_hit_leads_to_its_writer() {
    let mut window = Window::on_example(Example::Symmetry);
    window.click("Next table hit");
    window.expect("nothing was searched here");
    window.click("Go to node");
    assert!(!window.shows("nothing was searched here"));
}

#[test]
fn the_fault_shows_both_results_and_leads_to_its_cause() {
    let mut window = Window::on_example(Example::Fault);
    window.press(Key::Home);
    window.expect("g = 0 for Droite");
    window.expect("really −1");
    assert!(!window.shows("This node believed it"));
    window.click("Go to the hit that caused it");
    window.expect("had proved only “at most a draw” for Droite, but stored “a draw”");
    window.click("Side by side");
    window.expect("g = −1 for Droite");
}

#[test]
fn the_fault_is_not_kept_and_the_comparison_ignores_it() {
    let mut window = Window::open(Tab::Search, &Example::Fault.position().to_string());
    window.set_budget("2000");
    window.enter("A position is stored only if it has at least this many empty cells", "2");
    window.click_all(&["Symmetry", "The order of moves", "Moves in increasing order", "Store bounds as values"]);
    assert_eq!(window.texts().iter().filter(|text| *text == "−1").count(), 6, "{:#?}", window.texts());
    window.click("Tree");
    window.expect("the result is wrong");
    let window = window.restart();
    window.expect("g = −1 for Droite");
    assert!(!window.shows("Bounds are stored as values"));
}

#[test]
fn two_searches_share_a_selection_and_mark_what_the_other_skipped() {
    let mut window = Window::on_example(Example::Order);
    window.expect("38 nodes");
    window.expect("17 nodes");
    assert_eq!(window.count(", skipped by the other search"), 38 - 17);
    window.click("Node 1: give d");
    assert_eq!(window.count("Droite tried all 3 cells"), 1);

    let clicks = ["Second search", "The order of moves", "Worst move first"];
    clicks.iter().for_each(|name| window.click(name));
    assert_eq!((window.count("17 nodes"), window.count(", skipped by the other search")), (0, 0));
}

#[test]
fn the_lessons_show_their_position_in_the_bar_and_leave_the_user_s_search_as_it_was() {
    let mut window = Window::open(Tab::Search, "gamma(0,11)");
    window.click_all(&["Techniques", "Pruning"]);
    window.press(Key::Escape);
    let verdict = |window: &Window| {
        (window.position(), window.texts().into_iter().find(|text| text.ends_with(" nodes")).unwrap())
    };
    let own = verdict(&window);
    window.lesson(EXAMPLES[0]);
    for example in &EXAMPLES[1..] {
        window.click("Next lesson");
        assert_eq!(window.field("Position"), example.position().to_string());
    }
    window.click("Leave the lessons");
    assert_eq!(verdict(&window), own);
    window.lesson(Example::Fault);
    assert_eq!(verdict(&window.restart()), own);
}

#[test]
fn the_trees_in_sight_export_as_svg_and_as_dot() {
    let mut window = Window::on_example(Example::Order);
    window.click("Export…");
    window.choose_file("trees.svg");
    let svg = window.read("trees.svg");
    let picture = resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
    assert!(picture.size().width() > 800.0);
    assert!(["Worst move first</text>", "Best move first</text>", ">max<"].iter().all(|text| svg.contains(text)));
    assert!(svg.matches("<rect").count() > 38 + 17);
    window.click("Export…");
    window.choose_file("tree.dot");
    assert!(window.read("tree.dot").starts_with("digraph"));
}

#[test]
fn the_search_follows_the_position_and_offers_the_best_line_when_that_is_too_large() {
    let mut window = Window::open(Tab::Search, "gamma(1,11)");
    window.set_budget("20000");
    window.enter("Position", "gamma(42,3)");
    window.expect("This position is too large");
    window.click("Export…");
    window.choose_file("counts.csv");
    assert!(window.read("counts.csv").contains("\nnodes,,20000\n"));
    window.click("Tree");
    window.expect(&format!("The selected node: {}", window.position()));
    window.click("Follow the best line until it fits");
    window.expect("g = 0 for");
    window.click("Board");
    window.press(Key::ArrowLeft);
    window.click("Search");
    window.expect("This position is too large");
}

#[test]
fn walking_down_opens_what_was_not_kept() {
    let mut window = Window::open(Tab::Search, "gamma(1,11)");
    window.set_budget("1100000");
    window.click("Tree");
    window.enter("Position", "..../..../..../....");
    (0..32).for_each(|_| window.press(Key::ArrowDown));
    window.expect("The board is full with no winning line");
}

#[test]
fn statistics_say_what_each_rung_saves_and_why_one_does_not() {
    let mut window = Window::open(Tab::Search, "gamma(0,11)");
    window.set_budget("200000");
    window.expect("nodes become");
    ["plain recurrence", "+ pruning", "+ memo", "+ symmetry", "+ ordering", "fast solver"]
        .iter()
        .for_each(|text| window.expect(text));
    assert_eq!(window.texts().iter().filter(|text| text.starts_with("× ")).count(), 4);
    window.expect("nothing here: normal forms brought");
    window.click_all(&["Answer sheet", "Oral", "10. "]);
    window.expect("the paper's search gets down to d = ");
    window.expect("the empty board is a draw");
}

#[test]
fn the_table_s_counts_wait_for_a_table() {
    let mut window = Window::on_example(Example::Pruning);
    window.click("Statistics");
    assert!(window.shows("Cut-offs") && !window.shows("Table probes"));
    window.click("Memo table");
    window.expect("Table probes");
}

#[test]
fn a_search_that_is_running_never_shows_the_tree_of_another_position_and_can_be_cancelled() {
    let mut window = Window::open(Tab::Search, "gamma(1,11)");
    window.set_budget("100000000000");
    window.click("Tree");
    window.harness.event(eframe::egui::Event::Paste("..../..../..../....".into()));
    while !window.shows("Cancel") {
        window.harness.step();
    }
    window.expect_none_of(&["Node 0"]);
    window.click("Cancel");
    window.expect("Cancelled.");
}

#[test]
fn a_storm_on_the_examples_never_shows_a_wrong_value_uncorrected() {
    let solver = Solver::new();
    let mut verdicts = 0;
    for round in 0..rounds(3) {
        let mut window = Window::on_example([Example::Fault, Example::Order, Example::Slots][round as usize % 3]);
        let mut rng = fastrand::Rng::with_seed(round);
        for turn in 0..60 {
            if turn % 10 == 0 {
                window.harness.event(eframe::egui::Event::Paste(EXAMPLES[turn / 10].position().to_string()));
            }
            storm::act(&mut window, &mut rng);
            window.harness.step();
            window.harness.key_press_modifiers(Modifiers::COMMAND, Key::Num3);
            window.harness.step();
            let root = window.harness.state().position();
            window.harness.step();
            let texts = window.texts();
            if window.harness.state().position() != root || !window.shows("Node 0") {
                continue;
            }
            if !window.shows("Searching…")
                && texts
                    .iter()
                    .any(|text| text.ends_with(&format!("for {}", root.player())) && text.starts_with("g = "))
            {
                let value = Text::from(solver.value(root));
                assert!(
                    window.shows(&format!("g = {value} for")) || window.shows(&format!("really {value}")),
                    "{root}"
                );
                verdicts += 1;
            }
        }
    }
    assert!(verdicts > 20, "only {verdicts} verdicts were on screen");
}

use eframe::egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use quarto_lab::game::Position;
use quarto_lab::language::Text;
use quarto_lab::solver::Solver;
use quarto_lab::trace::{EXAMPLES, Example};
use quarto_lab::window::Tab;

use super::{Window, storm};
use crate::fuzz::rounds;

impl Window {
    fn on_example(example: Example) -> Self {
        let mut window = Self::open(Tab::Search, "");
        window.click(&format!("Run the example: {}", example.name()));
        window
    }

    fn set_budget(&mut self, nodes: &str) {
        self.click("Table and limit");
        self.enter("The node budget", nodes);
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
    window.expect("α −1 → 0");
    window.expect("what Droite is already sure of");
    window.press(Key::ArrowDown);
    window.press(Key::ArrowRight);
    window.click("Open in Board");
    assert_eq!(window.harness.state().position(), Example::Pruning.position().children().nth(1).unwrap().1);
}

#[test]
fn values_turn_with_the_point_of_view() {
    let mut window = Window::on_example(Example::Bounds);
    window.expect("Node 0: root, −1");
    ["Settings of the search", "Point of view", "Values for Gauche"].iter().for_each(|name| window.click(name));
    window.expect("Node 0: root, 1");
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
    window.click("Step over");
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
    window.expect("so it was searched again");
}

#[test]
fn the_fault_is_not_kept_and_the_ladder_ignores_it() {
    let mut window = Window::open(Tab::Search, &Example::Fault.position().to_string());
    window.set_budget("2000");
    window.enter("Only choosing nodes with this many empty cells are stored", "2");
    let clicks = ["Symmetry", "The order of moves", "Moves in increasing order", "Store bounds as values"];
    clicks.iter().for_each(|name| window.click(name));
    window.expect("the result is wrong");
    window.click("Compare");
    assert_eq!(window.texts().iter().filter(|text| *text == "−1").count(), 6, "{:#?}", window.texts());
    let mut window = window.restart();
    ["Search the current position", "Tree"].iter().for_each(|name| window.click(name));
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
    assert_eq!(window.count("Droite tried all 3 cells"), 2);

    let clicks = ["Settings of the second search", "The order of moves", "Worst move first"];
    clicks.iter().for_each(|name| window.click(name));
    assert_eq!((window.count("17 nodes"), window.count(", skipped by the other search")), (0, 0));
}

#[test]
fn the_guided_path_leaves_the_user_s_search_as_it_was() {
    let mut window = Window::open(Tab::Search, "gamma(0,11)");
    window.click("Pruning");
    let verdict = |window: &Window| window.texts().into_iter().find(|text| text.ends_with(" nodes")).unwrap();
    let own = verdict(&window);
    window.click("Start the guided path");
    for example in &EXAMPLES[1..] {
        window.click("Next example");
        window.expect(&example.position().to_string());
    }
    window.click("Leave, and go back");
    assert_eq!(verdict(&window), own);

    window.click("Start the guided path");
    let mut window = window.restart();
    window.click("Search the current position");
    assert_eq!(verdict(&window), own);
}

#[test]
fn the_trees_in_sight_export_as_svg_and_as_dot() {
    let mut window = Window::on_example(Example::Order);
    window.click("Export the tree");
    window.choose_file("trees.svg");
    let svg = window.read("trees.svg");
    let picture = resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
    assert_eq!(picture.size().width(), 1280.0);
    assert!(["Worst move first</text>", "Best move first</text>", ">α −1 → 1<"].iter().all(|text| svg.contains(text)));
    assert!(svg.matches("<rect").count() > 38 + 17);
    window.click("Export the tree");
    window.choose_file("tree.dot");
    assert!(window.read("tree.dot").starts_with("digraph"));
}

#[test]
fn a_search_keeps_its_root_and_says_when_it_runs_out() {
    let mut window = Window::open(Tab::Search, "gamma(1,11)");
    window.click("Statistics");
    let nodes = |window: &Window| window.texts().into_iter().find(|text| text.starts_with("Nodes: ")).unwrap();
    let before = nodes(&window);
    window.enter("Position", "..../..../..../....");
    assert_eq!(nodes(&window), before);
    window.set_budget("1100000");
    window.click("Search the current position");
    window.expect("No value: out of nodes. It needs about");
    window.click("Export as CSV");
    window.choose_file("counts.csv");
    assert!(window.read("counts.csv").contains("\nnodes,,1100000\n"));

    // Walking down leaves the part that was kept, and the rest opens on the way.
    window.click("Tree");
    (0..32).for_each(|_| window.press(Key::ArrowDown));
    window.expect("The board is full with no winning line");
}

#[test]
fn compare_says_what_each_rung_saves_and_why_one_does_not() {
    let mut window = Window::open(Tab::Search, "gamma(0,11)");
    window.set_budget("200000");
    window.click("Compare");
    ["bare", "+ pruning", "+ memo", "+ symmetry", "+ ordering", "fast solver", "Plot of nodes against d"]
        .iter()
        .for_each(|text| window.expect(text));
    assert_eq!(window.texts().iter().filter(|text| text.starts_with("× ")).count(), 4);
    window.expect("nothing here: normal forms brought");
    window.expect("the paper's search gets down to d = ");
    window.expect("the empty board is a draw");
}

#[test]
fn a_low_window_keeps_the_lesson_when_presenting_and_names_both_orders() {
    let mut window = Window::on_example(Example::Fault);
    window.harness.set_size(vec2(640.0, 400.0));
    window.press(Key::F9);
    window.expect("The second visit believes it");
    (0..2).for_each(|_| window.click("Next example"));
    ["Worst move first", "Best move first", "38 nodes", "17 nodes"].iter().for_each(|text| window.expect(text));
}

#[test]
fn settings_wait_for_a_search_and_table_counts_for_a_table() {
    let mut window = Window::open(Tab::Search, "");
    assert!(!window.shows("Store bounds as values"));
    ["Run the example: Pruning", "Statistics"].iter().for_each(|name| window.click(name));
    assert!(window.shows("Cut-offs") && !window.shows("Table probes"));
    ["Next example", "Statistics"].iter().for_each(|name| window.click(name));
    window.expect("Table probes");
}

#[test]
fn a_search_that_is_running_leaves_the_last_tree_in_sight() {
    let mut window = Window::open(Tab::Search, "gamma(1,11)");
    window.set_budget("100000000000");
    window.enter("Position", "..../..../..../....");
    window.harness.get_by_label("Search the current position").click();
    window.harness.run_steps(4);
    window.expect("Searching…");
    window.expect("Node 0: root");
}

#[test]
fn undo_takes_back_a_setting_of_the_search_and_leaves_the_game() {
    let mut window = Window::open(Tab::Board, "gamma(1,11)");
    window.press(Key::Space);
    let game = window.game();
    window.click("Search");
    window.click("Run the example: Pruning");
    window.click("Settings of the search");
    window.click("Pruning");
    window.press(Key::Escape);
    assert!(!window.shows("34 nodes"));
    window.command(Key::Z);
    window.expect("34 nodes");
    (0..3).for_each(|_| window.command(Key::Z));
    assert_eq!(window.game(), game);
}

#[test]
fn a_storm_on_the_examples_never_shows_a_wrong_value_uncorrected() {
    let solver = Solver::new();
    let mut verdicts = 0;
    for round in 0..rounds(3) {
        let mut window = Window::on_example([Example::Fault, Example::Order, Example::Slots][round as usize % 3]);
        let mut rng = fastrand::Rng::with_seed(round);
        for _ in 0..70 {
            storm::act(&mut window, &mut rng);
            window.harness.step();
            window.harness.key_press_modifiers(Modifiers::COMMAND, Key::Num3);
            window.harness.step();
            let texts = window.texts();
            let mut after_label = texts.iter().skip_while(|text| *text != "Root");
            let Some(root) = after_label.find_map(|text| text.parse::<Position>().ok()) else { continue };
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
    assert!(verdicts > 50, "only {verdicts} verdicts were on screen");
}

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;
use quarto_lab::trace::EXAMPLES;
use quarto_lab::window::Tab;

use super::Window;

#[test]
fn an_example_can_be_walked_replayed_and_opened() {
    let mut window = Window::open(Tab::Search, "");
    window.click("Run the example: Pruning");
    window.expect("Node 0: root");
    window.click("Next cut-off");
    window.expect("skipped.");
    window.expect("Node 0: root, Gauche chooses, g ?, searching");
    window.click("Result");
    for _ in 0..6 {
        window.press(Key::ArrowLeft);
    }
    window.press(Key::ArrowRight);
    window.expect("Droite places");
    window.click("Open in Board");
    assert_eq!(window.harness.state().position(), EXAMPLES[0].position().children().next().unwrap().1);
}

#[test]
fn a_table_hit_leads_to_its_writer() {
    let mut window = Window::open(Tab::Search, "");
    window.click("Run the example: Symmetry");
    while !window.shows("met an equivalent position") {
        let before = window.texts();
        window.click("Next table hit");
        assert_ne!(window.texts(), before);
    }
    window.expect("From there to here");
    window.click("Go to node");
    assert!(!window.shows("nothing was searched here"));
}

#[test]
fn a_search_keeps_its_root_and_says_when_it_runs_out() {
    let mut window = Window::open(Tab::Search, "gamma(1,11)");
    window.click("Statistics");
    let nodes = |window: &Window| window.texts().into_iter().find(|text| text.starts_with("Nodes: ")).unwrap();
    let before = nodes(&window);
    window.enter("Position", "..../..../..../....");
    assert_eq!(nodes(&window), before);
    window.enter("The node budget", "3000000");
    window.click("Search the current position");
    window.expect("No value: out of nodes. It needs about");
    window.click("Export as CSV");
    window.choose_file("counts.csv");
    assert!(window.read("counts.csv").contains("\nnodes,,3000000\n"));

    // Walking down leaves the part that was kept, and the rest opens on the way.
    window.click("Tree");
    for _ in 0..60 {
        window.press(Key::ArrowRight);
    }
    window.expect("has completed a line");
}

#[test]
fn compare_runs_the_whole_ladder() {
    let mut window = Window::open(Tab::Search, "gamma(1,11)");
    window.enter("The node budget", "200000");
    window.click("Compare");
    ["bare", "+ pruning", "+ memo", "+ symmetry", "+ ordering", "fast solver", "Plot of nodes against d"]
        .iter()
        .for_each(|text| window.expect(text));
}

#[test]
fn a_search_that_is_running_leaves_the_last_tree_in_sight() {
    let mut window = Window::open(Tab::Search, "gamma(1,11)");
    window.enter("The node budget", "100000000000");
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
    window.click("Pruning");
    assert!(!window.shows("26 nodes"));
    window.command(Key::Z);
    window.expect("26 nodes");
    (0..3).for_each(|_| window.command(Key::Z));
    assert_eq!(window.game(), game);
}

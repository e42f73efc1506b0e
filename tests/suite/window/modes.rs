//! The Board's four modes: who may play, what is hidden, and what a game remembers.

use eframe::egui::{Event, Key, Modifiers, PointerButton};
use quarto_lab::game::{EnginePlayer, Game, Level, Player};
use quarto_lab::window::Tab;

use super::Window;
use super::coaching::lost_to_the_engine;
use crate::support::data;

impl Window {
    fn double_click(&mut self, name: &str) {
        let pos = self.control(name).rect().center();
        for pressed in [true, false, true, false] {
            self.send(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
    }
}

#[test]
fn a_match_s_hints_hold_in_every_mode_and_end_with_it() {
    let mut window = Window::open(Tab::Board, "gamma(5,8)");
    window.start_match("Two players", "None");
    let position = window.position();
    for page in ["Analyse", "Set up", "Play"] {
        window.click(page);
        window.press(Key::Space);
        window.expect_none_of(&["wins in", "A draw", "g = "]);
        assert_eq!(window.position(), position);
    }
    window.click_all(&["Puzzles", "Solution", "Answer sheet", "9c:"]);
    window.expect(&format!("n = 5: {position}, hints are off"));
    window.click("Search");
    window.enter("Position", "gamma(7,9)");
    window.expect("Node 0: root");
}

#[test]
fn who_wins_is_told_without_the_value_of_any_move() {
    let mut window = Window::open(Tab::Board, "4..5/3d.8/.be./.0.9");
    window.start_match("Two players", "Who wins");
    let claims = window.texts().into_iter().filter(|text| text.contains("wins in") || text.contains("A draw"));
    assert_eq!(claims.collect::<Vec<_>>(), ["Droite wins in 7 placements"]);
    window.press(Key::Space);
    window.press(Key::W);
    assert!(window.harness.state().game().is_empty());
}

#[test]
fn the_engine_s_side_cannot_be_played_in_any_tab_or_mode() {
    let mut window = Window::open(Tab::Board, "gamma(5,8)");
    window.start_match("The engine, and it starts", "Every move");
    window.wait_for(Player::Gauche);
    // Going back stops the engine, so the turn stays its own.
    window.press(Key::Home);
    let game = window.game();
    let gift = format!("Piece {}", window.harness.state().position().pool().highest().unwrap());
    for (route, prefix) in [(&["Play"][..], ""), (&["Analyse"], ""), (&["Symmetry", "Play on this image"], "φ(γ), ")]
    {
        window.click_all(route);
        window.click(&format!("{prefix}{gift}"));
        window.play("f");
        assert_eq!(window.game(), game, "{route:?}");
    }
}

#[test]
fn a_match_goes_on_after_a_restart_and_can_be_stopped_and_resumed() {
    let mut window = Window::open(Tab::Board, "");
    window.click_all(&["Play", "Strong", "With squares", "Start"]);
    let mut window = window.restart();
    window.expect("Hints are off");
    window.click_all(&["Analyse", "Stop the game"]);
    window.expect("A draw with best play");
    window.click_all(&["Play", "Resume the game"]);
    window.play("0");
    window.wait_for(Player::Droite);
    assert!(window.game().starts_with("quarto-lab game 4\nrules squares\nengine Gauche strong\n"));
    assert_eq!(window.harness.state().game().move_count(), 3);
}

#[test]
fn a_saved_game_keeps_its_players_and_result_and_no_other_game_appears() {
    let mut window = lost_to_the_engine();
    window.command(Key::S);
    window.choose_file("mine.quarto");
    window.click_all(&["New game", "With squares"]);
    window.command(Key::O);
    window.choose_file("mine.quarto");
    window.expect("The engine has won");
    window.click_all(&["Set up", "With squares"]);
    assert_eq!(window.recent_games(), 1);
    window.expect("Against the engine: Casual");
    window.expect("The engine has won, 3 moves");
}

#[test]
fn a_game_in_format_4_opens_whole() {
    let text = data("format-4/game.quarto");
    let game: Game = text.parse().unwrap();
    assert_eq!(game.engine(), Some(EnginePlayer { side: Player::Gauche, level: Level::Strong }));
    assert_eq!(game.to_string(), text);
    let refusal = text.replace("strong", "mighty").parse::<Game>().unwrap_err();
    assert!(refusal.to_string().starts_with("line 3: expected the engine's side and level"), "{refusal}");
}

#[test]
fn a_position_set_up_by_hand_is_among_the_recent_games_once() {
    let mut window = Window::open(Tab::Board, "");
    window.click_all(&["Set up", "Clear", "Piece 7 (", "C(9), empty", "Piece 2 (", "C(0), empty", "Done"]);
    window.command(Key::N);
    assert_eq!(window.recent_games(), 1);
    window.click("Open the game of");
    assert_eq!(window.position(), "..../..7./..../...2");
}

#[test]
fn nothing_moves_under_the_pointer() {
    let mut window = Window::open(Tab::Board, "");
    let places = |window: &Window| {
        ["Search", "Puzzles", "C(15)", "How to play", "Next d"].map(|name| window.control(name).rect())
    };
    let before = places(&window);
    for route in [&["Set up", "Piece a (", "C(3), empty"][..], &["Done"], &["Puzzles"], &["Play", "Start"]] {
        window.click_all(route);
        assert_eq!(places(&window), before, "{route:?}");
    }
}

#[test]
fn a_double_click_on_next_puzzle_is_no_miss() {
    fastrand::seed(75);
    let mut window = Window::open(Tab::Board, "");
    window.click("Puzzles");
    window.play_to_the_end();
    window.double_click("Next puzzle");
    window.expect("Win in 3");
    window.expect("at the first try: 1 of 1");
}

#[test]
fn the_mistake_that_is_named_says_whose_it_is_and_is_the_one_retried() {
    let mut window = Window::open(Tab::Board, "");
    // You miss a win on C(3), and the engine then gives you another.
    let heading = "quarto-lab game 4\nrules classic\nengine Gauche novice\nstart ..../..../..../.210:3";
    window.paste(&format!("{heading}\nplace f give c place e give 4 place 3 end"));
    window.expect("You have won");
    window.expect("Your mistake on turn 4: place C(15)");
    window.press(Key::ArrowLeft);
    window.expect("The engine's mistake on turn 5: give 4");
    window.click("Retry my mistakes");
    window.expect("On turn 4 you chose to place C(15)");
}

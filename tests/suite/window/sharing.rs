//! Titles, comments, a game on one line, and a board that a program has printed.

use eframe::egui::{Key, OutputCommand};
use quarto_lab::window::Tab;

use super::Window;

const EMPTY: &str = "..../..../..../....";
pub const PRINTED: &str =
    "[[13, None, 4, None],\r\n [None, None, None, None],\r\n [None, None, None, 0],\r\n [7, 12, 3, None]]";

#[test]
fn a_title_and_a_comment_find_a_game_again_after_a_restart() {
    let mut window = Window::open(Tab::Board, EMPTY);
    window.play("3c");
    window.enter("The game's title", "Club du mardi");
    window.enter("The comment on this move", "Un coin à revoir");
    let game = window.game();
    assert_eq!(window.harness.state().game().to_line(), "\"Club du mardi\" 3@12 {Un coin à revoir}");
    window.command(Key::N);
    window.play("00");

    let mut window = window.restart();
    window.command(Key::R);
    let listed = |window: &Window| window.texts().iter().filter(|text| text.starts_with("Open the game of")).count();
    assert_eq!(listed(&window), 2);
    window.fill("Find a word of a title or a comment", "A REVOIR mardi");
    assert_eq!(listed(&window), 1);
    window.press(Key::Enter);
    assert_eq!(window.game(), game);
}

#[test]
fn a_game_whose_title_has_been_rewritten_is_saved_with_no_question() {
    let mut window = Window::open(Tab::Board, EMPTY);
    window.play("3c");
    window.enter("The game's title", "Lundi");
    window.command(Key::S);
    window.choose_file("mine.quarto");
    window.enter("The game's title", "Mardi");
    window.command(Key::S);
    assert!(window.read("mine.quarto").contains("title Mardi\n"));
}

#[test]
fn a_game_is_typed_pasted_and_copied_as_one_line() {
    let line = "\"Mardi\" 1@11 {bien} (@5 9) 7@13";
    let mut window = Window::open(Tab::Board, EMPTY);
    window.enter("Position", line);
    let game = window.game();
    window.command(Key::N);
    window.paste(&format!("{line}\r\n"));
    assert_eq!((window.game(), window.position().as_str()), (game.clone(), "..7./1.../..../...."));

    window.click("Games and files");
    window.control("Copy the game").click_accesskit();
    let mut copied = Vec::new();
    for _ in 0..3 {
        window.harness.step();
        copied.extend(window.harness.output().platform_output.commands.clone());
    }
    assert_eq!(copied, [OutputCommand::CopyText(line.into())]);

    window.paste("1@11 1@13");
    window.expect("cannot give 1");
    assert_eq!(window.game(), game);
}

#[test]
fn a_printed_board_waits_for_its_orientation() {
    for (order, position) in [("C(0), C(1)", ".3c7/0.../..../.4.d"), ("C(15), C(14)", "d.4./..../...0/7c3.")] {
        let mut window = Window::open(Tab::Board, EMPTY);
        window.paste(PRINTED);
        window.expect("Which way is your board?");
        assert_eq!(window.position(), EMPTY);
        window.click(order);
        assert_eq!(window.position(), position);
    }
}

#[test]
fn a_picture_tells_who_acts_with_which_piece_and_what_is_left() {
    let exported = |position: &str| {
        let mut window = Window::open(Tab::Board, position);
        window.menu("Export the board");
        window.choose_file("b.svg");
        window.read("b.svg")
    };
    let [choosing, placing] = [".3c7/0.../..../.4.d", ".3c7/0.../..../.4.d:9"].map(exported);
    assert!(choosing.contains(">Droite chooses for Gauche</text>") && placing.contains(">Gauche places</text>"));
    // Wherever they stand, all 16 pieces are drawn.
    let pieces = |svg: &str| svg.matches("<polygon").count();
    assert_eq!([pieces(&choosing), pieces(&placing)], [pieces(&exported(EMPTY)); 2]);
}

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;
use quarto_lab::game::{Digit, Player, StepId};
use quarto_lab::generator::Seed;
use quarto_lab::window::Tab;

use super::Window;
use crate::support::{DRAWN, pieces};

const EMPTY: &str = "..../..../..../....";

impl Window {
    fn turn(&mut self, piece: u8, cell: u8) {
        self.click(&format!("Piece {piece:x} ("));
        self.click(&format!("C({cell}), empty"));
    }

    /// Plays the generator's game number `n` to its end.
    fn play_deal(&mut self, n: u64) {
        let deal = Seed::EXAMPLE.deal(n);
        for (piece, cell) in deal.pieces().into_iter().zip(deal.cells()).take(deal.stop().index()) {
            self.turn(piece.number(), cell.number());
        }
    }

    fn drag(&mut self, from: &str, to: &str) {
        let centre = |name: &str| self.harness.get_all_by_label_contains(name).last().unwrap().rect().center();
        let (from, to) = (centre(from), centre(to));
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.settle();
    }
}

#[test]
fn a_game_is_won_and_its_mistake_is_marked() {
    let mut window = Window::open(Tab::Board, EMPTY);
    window.expect("Droite chooses for Gauche");
    (0..4).for_each(|k| window.turn(k, k));
    window.expect("Droite won on placement 4");
    window.expect("row 0, all short and round");
    assert_eq!(
        window.texts().iter().filter(|text| text.ends_with("a mistake")).collect::<Vec<_>>(),
        ["Piece 4, Gauche: give 3, a mistake"]
    );
    window.click("Better: give c");
    assert_eq!(window.position(), "..../..../..../.210:c");
}

#[test]
fn a_game_is_drawn() {
    let mut window = Window::open(Tab::Board, EMPTY);
    window.play_deal(30);
    assert_eq!(window.position(), DRAWN);
    window.expect("The board is full, and no line wins.");
}

#[test]
fn a_win_with_the_sixteenth_piece_is_a_win() {
    let wins_last =
        |&n: &u64| Seed::EXAMPLE.deal(n).stop() == pieces(16) && Seed::EXAMPLE.gamma(n, pieces(16)).is_won();
    let mut window = Window::open(Tab::Board, EMPTY);
    window.play_deal((0..).find(wins_last).unwrap());
    window.expect("Droite won on placement 16");
}

#[test]
fn a_variation_is_saved_and_reopened_and_a_damaged_file_changes_nothing() {
    let mut window = Window::open(Tab::Board, EMPTY);
    window.play("3C");
    window.press(Key::ArrowLeft);
    window.click("C(5), empty");
    let game = window.game();
    assert!(game.contains("place c\n(\n  place 5 here\n)"), "{game}");
    window.press(Key::ArrowUp);
    assert_eq!(window.position(), "...3/..../..../....");
    window.press(Key::ArrowDown);
    window.menu("Save as");
    window.choose_file("mine.quarto");
    assert_eq!(window.read("mine.quarto"), game);

    window.command(Key::N);
    window.command(Key::S);
    window.choose_file("mine.quarto");
    window.expect("A file with this name exists");
    window.click("Close");
    assert_eq!(window.read("mine.quarto"), game);
    window.write("bad.quarto", &game.replace("place 5", "give 5"));
    window.command(Key::O);
    window.choose_file("bad.quarto");
    window.expect("line 6: cannot give 5");
    assert_eq!(window.position(), EMPTY);
    window.choose_file("mine.quarto");
    assert_eq!(window.game(), game);
}

#[test]
fn every_move_carries_its_outcome_and_space_plays_the_best() {
    let mut window = Window::open(Tab::Board, "4..5/3d.8/.be./.0.9");
    window.expect("Droite wins in 7 placements");
    window.harness.get_by_label_contains("Piece 1 (").hover();
    window.settle();
    window.expect("It completes column 0, all light");
    while !window.harness.state().position().is_finished() {
        window.press(Key::Space);
    }
    window.expect("Droite won on placement 16");
}

#[test]
fn pieces_can_be_dragged_edited_and_undone() {
    let mut window = Window::open(Tab::Board, EMPTY);
    window.drag("Piece 7 (", "C(9), empty");
    assert_eq!(window.position(), "..../..7./..../....");
    window.click("Set up");
    window.drag("C(9), piece 7", "C(0), empty");
    window.turn(0xa, 15);
    window.drag("Piece 2 (", "In hand");
    assert_eq!(window.position(), "a.../..../..../...7:2");
    window.click("Piece a (");
    assert_eq!(window.position(), "..../..../..../...7:2");
    window.command(Key::N);
    (0..5).for_each(|_| window.click("Undo"));
    assert_eq!((window.position().as_str(), window.harness.state().game().is_empty()), ("..../..7./..../....", false));
    window.click("Redo");
    assert_eq!(window.position(), "..../..../..../...7");
}

#[test]
fn the_engine_answers_and_is_undone_with_the_move_before() {
    let mut window = Window::open(Tab::Board, EMPTY);
    window.click_all(&["Play", "Start"]);
    window.click("Piece 0 (");
    window.wait_for(Player::Droite);
    let position = window.harness.state().position();
    assert!(position.board().count() == pieces(1) && position.hand().is_some());
    window.click("Undo");
    assert_eq!((window.position().as_str(), window.harness.state().game().current()), (EMPTY, StepId::START));
}

#[test]
fn past_its_stop_a_generated_game_names_its_winner_and_a_bare_position_does_not() {
    let mut window = Window::open(Tab::Board, "gamma(60,16)");
    window.expect("Gauche won on placement 13");
    window.enter("Position", &window.position());
    window.expect("no telling who won");
}

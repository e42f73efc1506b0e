//! The views of the Board tab and the dialogs.

use eframe::egui::Key;
use quarto_lab::window::Tab;

use super::Walk;
use crate::window::coaching::LOST_BY_GAUCHE;
use crate::window::sharing::PRINTED;

#[test]
fn the_board_and_the_dialogs_fit() {
    Walk::in_each_language(Tab::Board, "", |walk| {
        walk.go("Show threats", "Montrer les menaces");
        walk.go("How to play", "Règles du jeu");
        walk.click("Close", "Fermer");
        walk.click("Language, look", "Langue, apparence");
        walk.click("The pieces' bits", "Bits des pièces");
        walk.go("Coordinates", "Coordonnées");
        walk.window.press(Key::Escape);
        walk.window.command(Key::N);
        walk.look("a new game");
        // Two mistakes in one row, then variations.
        walk.window.play("44daf58f7c312d5099b7a80e6bc2e613");
        walk.look("a whole game");
        (0..3).for_each(|_| walk.window.press(Key::ArrowLeft));
        walk.window.play("316");
        walk.go("Set up", "Composer");
        for key in [Key::R, Key::S, Key::O] {
            walk.window.command(key);
            walk.look(key.name());
            walk.click("Close", "Fermer");
        }
        walk.window.press(Key::F1);
        walk.look("the help");
        walk.click("Close", "Fermer");
        walk.go("Games and files", "Parties et fichiers");
        walk.window.press(Key::Escape);
        walk.click("Analyse", "Analyser");
        walk.window.paste("gamma(60,16)");
        walk.window.paste("nonsense");
        walk.look("a won position and a message");
    });
}

#[test]
fn the_report_the_exercises_and_a_printed_board_fit() {
    Walk::in_each_language(Tab::Board, "", |walk| {
        fastrand::seed(75);
        walk.window.press(Key::W);
        walk.look("a line");
        walk.window.paste(&format!("\"Mardi\" {LOST_BY_GAUCHE} {{Trop vite}}"));
        walk.look("a game that is over");
        walk.window.press(Key::R);
        walk.window.play("4");
        walk.look("a wrong try");
        walk.window.press(Key::P);
        walk.look("a puzzle");
        walk.window.play_to_the_end();
        walk.look("a solved puzzle");
        walk.go("Play", "Jouer");
        walk.go("Start", "Commencer");
        walk.go("Analyse", "Analyser");
        walk.window.paste(PRINTED);
        walk.look("a printed board");
    });
}

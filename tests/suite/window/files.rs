//! Opening and saving files from the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, Key};
use quarto_lab::exam::export::Format;
use quarto_lab::window::Tab;

use super::Window;
use crate::exam::export;
use crate::support::data;

#[derive(Debug)]
pub struct Dropped(pub PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the window reads a dropped file by its path".to_owned())
    }
}

fn opened(text: &str) -> Window {
    let mut window = Window::open(Tab::Board, "");
    window.write("mine.quarto", text);
    window.command(Key::O);
    window.choose_file("mine.quarto");
    window
}

#[test]
fn a_dropped_file_is_opened_as_what_it_holds() {
    let mut window = Window::open(Tab::Board, "");
    for (text, shown) in [(data("sheets/75.tsv"), "33 of 33 right"), (data("format-1/game.quarto"), "Droite places")] {
        window.write("dropped", &text);
        window.harness.input_mut().dropped_files.push(Arc::new(Dropped(window.folder.path().join("dropped"))));
        window.settle();
        window.expect(shown);
    }
}

#[test]
fn save_goes_to_the_file_that_the_title_names_also_after_a_restart() {
    let mut window = opened(&data("format-1/game.quarto")).restart();
    assert_eq!(window.harness.state().title(), "mine.quarto – Quarto Lab");
    window.play("0");
    window.command(Key::S);
    assert_eq!(window.read("mine.quarto"), window.game());
    assert!(!window.shows("Browse…"));

    let saved = window.game();
    window.command(Key::N);
    assert_eq!(window.harness.state().title(), "Quarto Lab");
    window.command(Key::S);
    assert_eq!(window.read("mine.quarto"), saved);
    assert_eq!(Path::new(&window.field("Path")), window.folder.path().join("game.quarto"));
}

#[test]
fn undoing_a_move_after_a_save_keeps_the_file_and_undoing_the_new_game_does_not() {
    let mut window = Window::open(Tab::Board, "");
    window.command(Key::N);
    window.play("3");
    window.command(Key::S);
    window.choose_file("mine.quarto");
    for title in ["mine.quarto – Quarto Lab", "Quarto Lab"] {
        window.command(Key::Z);
        assert_eq!(window.harness.state().title(), title);
    }
}

#[test]
fn save_loses_neither_comments_nor_a_game_that_has_since_been_put_in_the_file() {
    let annotated = data("format-1/game.quarto").replace("give 3", "give 3 # a quiet start");
    let mut window = opened(&annotated);
    window.command(Key::S);
    window.expect("holds more than a game");
    assert_eq!(window.read("mine.quarto"), annotated);
    window.click("Close");

    let other = "quarto-lab game 1\nstart ..../..../..../....\ngive e\nplace e\nend\n";
    window.write("mine.quarto", other);
    window.command(Key::S);
    window.expect("has been changed elsewhere");
    assert_eq!(window.read("mine.quarto"), other);
    window.click("Replace");
    assert_eq!(window.read("mine.quarto"), window.game());
}

#[test]
fn a_dialog_remembers_its_file_and_a_new_one_starts_in_the_last_folder() {
    let mut window = opened(&data("format-1/game.quarto")).restart();
    window.command(Key::O);
    assert_eq!(Path::new(&window.field("Path")), window.folder.path().join("mine.quarto"));
    window.click("Close");
    window.menu("Export the board");
    assert_eq!(Path::new(&window.field("Path")), window.folder.path().join("board.png"));
    window.enter("Path", "bare-name");
    assert!(window.folder.path().join("bare-name.png").is_file());
}

#[test]
fn a_name_gets_the_format_that_it_promises_or_a_refusal() {
    let mut window = Window::open(Tab::Board, "gamma(0,6)");
    for name in ["b.svg", "b.PNG"] {
        window.menu("Export the board");
        window.choose_file(name);
    }
    let svg = window.read("b.svg");
    assert!(svg.contains("<title>.3c7/0.../..../.4.d</title>") && svg.contains(">15</text>"));
    let png = eframe::icon_data::from_png_bytes(&std::fs::read(window.folder.path().join("b.PNG")).unwrap()).unwrap();
    assert_eq!((png.width, png.height), (1024, 1448));

    window.click("Answer sheet");
    window.command(Key::S);
    assert_eq!(Path::new(&window.field("Path")), window.folder.path().join("quarto-75.html"));
    window.write("k.pdf", "%PDF");
    window.choose_file("k.pdf");
    window.expect("Nothing was saved");
    assert_eq!(window.read("k.pdf"), "%PDF");
    window.enter("Path", "-");
    window.expect("standard input or output");
    window.choose_file("k.html");
    assert_eq!(window.read("k.html"), export(Format::Html, "75"));
}

#[test]
fn a_save_that_ends_after_a_new_game_has_begun_does_not_give_that_game_its_file() {
    let mut window = opened(&data("format-1/game.quarto"));
    window.play("0");
    let saved = window.game();
    // Both in one frame, so that the file cannot have been written in between.
    for key in [Key::S, Key::N] {
        let modifiers = eframe::egui::Modifiers::COMMAND;
        window.harness.input_mut().events.push(eframe::egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        });
    }
    window.settle();
    assert_eq!((window.read("mine.quarto"), window.harness.state().title()), (saved, "Quarto Lab"));
}

#[test]
fn a_file_dropped_during_an_export_waits_for_it() {
    let mut window = Window::open(Tab::Sheet, "");
    window.write("mine.quarto", &data("format-1/game.quarto"));
    window.click_all(&["Class", "List of u₀"]);
    window.fill("The values of u0", "1..4");
    window.click("Save 4 sheets");
    window.fill("Path", &window.folder.path().join("keys.txt").display().to_string());
    window.harness.key_press(Key::Enter);
    window.harness.step();
    window.drop_files(&["mine.quarto"]);
    assert_eq!(window.read("keys.txt"), export(Format::Text, "1..4"));
    window.expect("Droite places");
}

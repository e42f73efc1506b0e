//! Papers other than the official one, in the window.

use std::fs;

use eframe::egui::Key;
use quarto_lab::exam::Paper;
use quarto_lab::window::{Launch, Tab};

use super::Window;
use super::keeping::with_folder;
use crate::paper::{MOCK, mock_key};

fn title() -> String {
    Paper::read(MOCK, "").unwrap().title().to_string()
}

#[test]
fn each_paper_has_its_own_key_and_answers_and_is_kept() {
    let mut window = Window::open(Tab::Sheet, "");
    window.paste("3a 1\n3b 28");
    window.write("mock.toml", MOCK);
    window.drop_files(&["mock.toml"]);
    window.expect(&title());
    assert!(window.field("Your answer to 3a").is_empty() && !window.shows("3a: right"));
    assert!(!window.shows("warning"), "in practice, a warning would give 6a away");
    window.enter("Your answer to 3a", "28 sur 101");
    window.expect("3a: right");

    fs::remove_file(window.folder.path().join("mock.toml")).unwrap();
    let mut window = window.restart();
    assert_eq!(window.field("Your answer to 3a"), "28 sur 101");
    window.click("Practice");
    window.expect("3a: 28");
    window.click("1 warning");
    window.expect("6a has the same answer, 0");
    window.press(Key::Escape);
    window.click("Back to the official paper");
    window.expect("3a: 1");
    assert!(!window.shows(&title()));
    window.click("Practice");
    assert_eq!(window.field("Your answer to 3a"), "1");
    window.command(Key::Z);
    window.expect(&title());
}

#[test]
fn a_class_follows_its_paper_and_its_table_opens_under_no_other() {
    let mut window = Window::open(Tab::Sheet, "");
    window.click("Class");
    window.paste("Ada\t2027\nBob\t75\n");
    window.paste(MOCK);
    window.write("ada.txt", &mock_key(2027).replacen("(2652, 9)", "(2652, 8)", 1));
    window.write("bob.txt", &mock_key(75));
    window.drop_files(&["bob.txt", "ada.txt"]);
    window.expect("Ada: 17.68 out of 20");
    window.paste(&MOCK.replace("weight = 4", "weight = 0"));
    window.expect("Ada: 20.00 out of 20");
    window.save_for_class("The class table", "class.csv");

    window.click("Back to the official paper");
    window.expect("Ada: u₀ = 2027");
    window.drop_files(&["class.csv"]);
    window.expect("it is for the paper QL-");
    window.press(Key::Escape);
    window.write("mock.toml", MOCK);
    window.drop_files(&["class.csv", "mock.toml"]);
    window.expect("Ada: 17.68 out of 20");
}

#[test]
fn a_paper_given_at_the_start_sets_question_11_in_the_symmetry_tab_too() {
    let paper = Paper::read("11a = { d = 3, N = 10000 }", "").ok();
    let launch = Launch { tab: Some(Tab::Symmetry), paper, ..Launch::default() };
    let mut window = Window::start(tempfile::tempdir().unwrap(), launch);
    window.click("Equivalence");
    window.click("11a");
    window.expect("9 equivalent");
}

#[test]
fn the_paper_is_saved_to_be_edited_and_a_mistake_in_it_is_told() {
    let mut window = Window::open(Tab::Sheet, "");
    window.click_all(&["Class", "Parameters and weights"]);
    window.click("Save this paper");
    window.choose_file("next");
    window.write("next.toml", &window.read("next.toml").replace("3a = { N = 3,", "3a = { N = 3.5,"));
    window.drop_files(&["next.toml"]);
    window.expect("N must be a whole number");
    window.write("next.toml", &window.read("next.toml").replace("3.5", "100"));
    window.choose_file("next.toml");
    window.expect("(next)");
    window.click("Sheet");
    window.expect("3a: 28");
}

#[test]
fn a_kept_paper_opens_whole() {
    let mut window = with_folder("format-3/home-with-paper");
    window.expect(&title());
    assert_eq!(window.field("Your answer to 3a"), "28");
    window.click("Class");
    window.expect("Noël Zoé: 2.32 out of 20");
}

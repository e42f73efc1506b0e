//! The keyboard, on QWERTY and AZERTY.

use eframe::egui::Role;
use eframe::egui::os::OperatingSystem;
use eframe::egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use quarto_lab::window::Tab;

use super::Window;

const EMPTY: &str = "..../..../..../....";

fn key(key: Key, physical: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(physical), pressed: true, repeat: false, modifiers }
}

#[test]
fn the_top_row_of_a_french_keyboard_changes_tab_and_plays_without_shift() {
    let mut window = Window::open(Tab::Board, EMPTY);
    // The keys of 4, 6 and 2 type ', - and é, and that of Q types a.
    for (logical, physical, typed) in
        [(Key::Quote, Key::Num4, "'"), (Key::Minus, Key::Num6, "-"), (Key::A, Key::Q, "a"), (Key::Num2, Key::Num2, "é")]
    {
        window.harness.input_mut().events.extend([key(logical, physical, Modifiers::NONE), Event::Text(typed.into())]);
    }
    window.settle();
    assert_eq!(window.position(), "..../..../.4../.a..");
    window.send(key(Key::Quote, Key::Num4, Modifiers::COMMAND));
    window.expect("Answers for u₀");
    window.send(key(Key::Num1, Key::Num1, Modifiers::COMMAND | Modifiers::SHIFT));
    window.expect("C(0), empty");
}

#[test]
fn the_keys_that_help_gives_for_everywhere_work_in_every_tab_and_in_a_field() {
    for tab in Tab::ALL {
        let mut window = Window::open(tab, "gamma(1,5)");
        for (key, shown) in [(Key::O, "Browse…"), (Key::S, "Save the "), (Key::R, "There is none yet")] {
            window.fill("Position", "");
            window.command(key);
            window.expect(shown);
            window.click("Close");
        }
        window.fill("u0", "75");
        window.press(Key::F1);
        window.expect("Keys, everywhere");
        window.click("Close");
        window.fill("u0", "75");
        window.command(Key::N);
        assert_eq!(window.position(), EMPTY, "{tab:?}");
        window.expect("Droite chooses for Gauche");
    }
}

#[test]
fn presenting_shows_one_caption_over_the_whole_tree_or_all_32_images() {
    for (tab, caption, role, least) in
        [(Tab::Search, "g = 0 for Gauche", Role::TreeItem, 20), (Tab::Symmetry, "32 images", Role::Button, 32)]
    {
        let mut window = Window::open(tab, "gamma(5,7)");
        // What a projector of 1280×800 is scaled to.
        window.harness.set_size([1066.0, 666.0].into());
        window.press(Key::F9);
        window.expect(caption);
        window.expect_none_of(&["Answer sheet", "Statistics", "Normal form"]);
        let screen = window.harness.ctx.content_rect();
        let pictures: Vec<_> = window.harness.get_all_by_role(role).map(|node| node.rect()).collect();
        assert!(pictures.len() >= least && pictures.iter().all(|&rect| screen.contains_rect(rect)), "{pictures:?}");
        window.press(Key::Escape);
        window.expect("Answer sheet");
    }
}

#[test]
fn escape_closes_a_menu_and_does_nothing_else() {
    let mut window = Window::open(Tab::Board, "");
    window.click_all(&["Puzzles", "Games and files"]);
    window.press(Key::Escape);
    assert!(!window.shows("Copy the game") && window.shows("Next puzzle"));
}

#[test]
fn keys_are_named_as_the_platform_names_them() {
    for (system, name) in [(OperatingSystem::Mac, "⇧⌘S"), (OperatingSystem::Windows, "Ctrl+Shift+S")] {
        let mut window = Window::open(Tab::Board, "");
        window.harness.ctx.set_os(system);
        window.press(Key::F1);
        window.expect(name);
    }
}

use std::collections::BTreeSet;
use std::path::Path;

use eframe::egui::{Event, FontFamily, FontId};
use quarto_lab::game::PieceCount;
use quarto_lab::window::{Launch, Tab};

use super::{Window, harness};
use crate::source;
use crate::support::{data, seed};

const STATE: &str = "window-1.json";

fn with_state(text: &str) -> Window {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(STATE), text).unwrap();
    Window::start(folder, Launch::default())
}

#[test]
fn the_first_screen_shows_a_game_worth_looking_at_and_then_rests() {
    let mut window = Window::open(Tab::Board, "");
    window.expect("wins in");
    window.expect("a mistake");
    for tab in Tab::ALL {
        window.click(tab.title());
        assert!(window.harness.try_run().is_ok(), "{tab:?} keeps asking for frames");
    }
}

#[test]
fn a_generated_position_says_so_and_follows_u0() {
    let mut window = Window::open(Tab::Board, "gamma(42,3)");
    window.fill("u0", "2027");
    window.expect("= γ(42, 3)");
    assert_eq!(window.position(), seed(2027).gamma(42, PieceCount::clamped(3)).to_string());
    window.enter("Position", "..../..../..../..aa");
    window.expect("piece a stands on both C(1) and C(0)");
}

#[test]
fn a_paste_may_be_a_position_on_four_lines_or_a_game() {
    let mut window = Window::open(Tab::Symmetry, "");
    window.send(Event::Paste("-3C7\r\n0---\r\n----\r\n-4-D\r\n".to_owned()));
    assert_eq!(window.position(), ".3c7/0.../..../.4.d");
    window.send(Event::Paste("nonsense".to_owned()));
    window.expect("unexpected character 'n'");
    window.send(Event::Paste(data("format-1/game.quarto")));
    assert_eq!(window.position(), "..../..../..3./....:9");
    window.fill("Position", "");
    window.send(Event::Paste("0...\r\n.1..\r\n....\r\n....\r\n".to_owned()));
    window.press(eframe::egui::Key::Enter);
    assert_eq!(window.position(), "0.../.1../..../....");
}

#[test]
fn the_game_and_the_settings_survive_a_restart() {
    let mut window = Window::open(Tab::Board, "gamma(3,2)");
    window.fill("u0", "99");
    window.click("Piece 5 (");
    window.click("Practice");
    window.click("Answer sheet");
    window.fill("Your answer to 3a", "2");
    let game = window.harness.state().game().to_string();
    let window = window.restart();
    assert_eq!(window.harness.state().game().to_string(), game);
    window.expect("Your answers for u0 = 99");
    assert!(window.texts().contains(&"2".to_owned()));
}

#[test]
fn state_in_format_1_opens_whole() {
    let text = data("format-1/window.json");
    let mut window = with_state(&text);
    window.expect("Your answers for u0 = 2027");
    // A change and its reversal make the window write all that it holds.
    (0..2).for_each(|_| window.click("Practice"));
    let window = window.restart();
    let [stored, written] =
        [text, window.read(STATE)].map(|text| serde_json::from_str::<serde_json::Value>(&text).unwrap());
    assert_eq!(written, stored);
}

#[test]
fn a_damaged_state_is_kept_aside_and_a_newer_one_is_left_alone() {
    for (text, message, kept_as) in [
        ("{\"version\": 1, \"ga", "could not be read", "window-1.damaged-1.json"),
        ("{\"version\": 2, \"games\": []}", "from a newer Quarto Lab", STATE),
    ] {
        let mut window = with_state(text);
        window.expect(message);
        window.click("New game");
        let window = window.restart();
        assert_eq!((window.read(kept_as).as_str(), window.position().as_str()), (text, "..../..../..../...."));
    }
}

#[test]
fn two_windows_keep_a_game_each() {
    let mut first = Window::open(Tab::Board, "gamma(1,1)");
    let mut second = harness(first.folder.path(), Launch { origin: "gamma(2,2)".parse().ok(), ..Launch::default() });
    second.step();
    first.settle();
    drop(second);
    let first = first.restart();
    first.expect("= γ(1, 1)");
    assert!(first.read("window-2.json").contains("γ(2, 2)"));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut window = Window { harness: harness(file.path(), Launch::default()), folder: tempfile::tempdir().unwrap() };
    window.settle();
    window.expect("will not be kept");
}

#[test]
fn the_bundled_fonts_hold_every_character_of_the_source() {
    let text: String = ["src", "assets/locales"].into_iter().flat_map(source::files).map(|(_, text)| text).collect();
    let characters: BTreeSet<char> = text.chars().filter(|c| !c.is_control()).collect();
    let window = Window::open(Tab::Board, "");
    for family in [FontFamily::Proportional, FontFamily::Monospace, FontFamily::Name("bold".into())] {
        let font = FontId::new(14.0, family);
        let missing: String =
            characters.iter().filter(|&&c| !window.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&font, c))).collect();
        assert_eq!(missing, "");
    }
    assert!(characters.contains(&'γ'));
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl eframe::egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the window reads a dropped file by its path".to_owned())
    }
}

#[test]
fn a_dropped_file_is_opened_as_what_it_holds() {
    let mut window = Window::open(Tab::Sheet, "");
    for (text, shown) in [(data("sheets/75.tsv"), "33 of 33 right"), (data("format-1/game.quarto"), "Droite places")] {
        window.write("dropped", &text);
        window
            .harness
            .input_mut()
            .dropped_files
            .push(std::sync::Arc::new(Dropped(window.folder.path().join("dropped"))));
        window.settle();
        window.expect(shown);
    }
}

#[test]
fn a_window_too_small_for_the_layout_scrolls() {
    let mut window = Window::open(Tab::Board, "");
    window.harness.set_size([300.0, 200.0].into());
    for (tab, text) in Tab::ALL.into_iter().zip(["C(0)", "ρ = identity", "Run the example", "11c: 9"]) {
        window.click(tab.title());
        window.expect(text);
    }
}

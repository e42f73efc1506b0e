use std::collections::BTreeSet;

use eframe::egui::{Event, FontFamily, FontId, Key, ThemePreference};
use quarto_lab::game::PieceCount;
use quarto_lab::window::Tab;

use super::Window;
use crate::source;
use crate::support::{data, seed};

#[test]
fn the_first_screen_shows_a_game_worth_looking_at_and_then_rests() {
    let mut window = Window::open(Tab::Board, "");
    window.expect("wins in");
    window.expect("a mistake");
    for tab in Tab::ALL {
        window.click(&tab.title().to_string());
        assert!(window.harness.try_run().is_ok(), "{tab:?} keeps asking for frames");
    }
}

#[test]
fn a_generated_position_says_so_and_follows_u0() {
    let mut window = Window::open(Tab::Board, "gamma(42,3)");
    window.fill("u0", "2027");
    assert_eq!(gamma(&window), ["42", "3"]);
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
    window.press(Key::Enter);
    assert_eq!(window.position(), "0.../.1../..../....");
}

#[test]
fn a_message_goes_when_it_no_longer_applies() {
    let mut window = Window::open(Tab::Board, "gamma(42,3)");
    window.enter("Position", "nonsense");
    window.expect("That is not a position");
    window.fill("Position", "gamma(1,");
    assert!(!window.shows("That is not a position"));
    window.press(Key::Escape);
    window.play("f");
    window.expect("That move is not possible");
    window.click("Symmetry");
    assert!(!window.shows("That move is not possible"));
}

#[test]
fn the_language_is_switched_at_once_and_the_theme_can_follow_the_system_again() {
    let mut window = Window::open(Tab::Sheet, "");
    window.click("9a: ");
    window.click("Language, look and help");
    window.click("Dark");
    assert_eq!(window.harness.ctx.options(|options| options.theme_preference), ThemePreference::Dark);
    window.click("System");
    assert_eq!(window.harness.ctx.options(|options| options.theme_preference), ThemePreference::System);
    window.click("Français");
    window.expect("Fiche réponse");
    window.expect("100\u{202f}001 lignes");
}

#[test]
fn the_bundled_fonts_hold_every_character_that_the_window_writes() {
    let text: String = ["src/window", "src/language", "src/drawing", "assets/locales"]
        .into_iter()
        .flat_map(source::files)
        .map(|(_, text)| text)
        .collect();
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

const N: &str = "n, the game's number";

fn gamma(window: &Window) -> [String; 2] {
    [N, "d, the number of pieces"].map(|name| window.field(name))
}

#[test]
fn the_bar_sets_n_and_d_on_every_tab_and_shows_them_only_while_they_describe_the_position() {
    for tab in Tab::ALL {
        let mut window = Window::open(tab, "gamma(0,12)");
        window.enter(N, "1192");
        window.click_all(&["Next d", "Previous n"]);
        assert_eq!(window.position(), seed(75).gamma(1191, PieceCount::clamped(13)).to_string());
        window.paste(&data("format-1/game.quarto"));
        assert_eq!(gamma(&window), ["", ""]);
    }
}

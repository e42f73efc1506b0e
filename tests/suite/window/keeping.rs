//! No game and no answer is lost: not to another game, a file, a second window, an upgrade or a kill.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use eframe::egui::Key;
use quarto_lab::exam::{Paper, Part};
use quarto_lab::game::Game;
use quarto_lab::window::{Launch, Tab};
use serde_json::Value as Json;

use super::{Window, harness, storm};
use crate::fuzz::rounds;
use crate::support::{self, data};

const STATE: &str = "window-1.json";
const EMPTY: &str = "..../..../..../....";

fn with_files(files: &[(&str, &str)]) -> Window {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    Window::start(folder, Launch::default())
}

fn practising() -> Window {
    let mut window = Window::open(Tab::Sheet, "");
    window.click("Practice");
    window
}

fn texts_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    files.map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

impl Window {
    /// The next window, on the folder as it is now: this one gets no chance to write as it closes.
    fn killed(&self) -> Self {
        let folder = tempfile::tempdir().unwrap();
        copy_folder(self.folder.path(), folder.path());
        Self::start(folder, Launch::default())
    }

    /// Waits for what is being written, and not for what is being computed.
    fn wait_for_disk(&self) {
        while self.harness.state().is_writing() {
            std::thread::yield_now();
        }
    }

    pub fn recent_games(&mut self) -> usize {
        self.command(Key::R);
        self.texts().iter().filter(|text| text.starts_with("Open the game of")).count()
    }
}

#[test]
fn a_game_that_is_replaced_in_any_way_is_among_the_recent_ones_after_a_kill() {
    let ways: [fn(&mut Window); 5] = [
        |window| window.command(Key::N),
        |window| window.paste("gamma(0,6)"),
        |window| window.enter("Position", DRAWN_BUT_ONE),
        |window| window.click_all(&["Answer sheet", "8b: ", "Open γ(0, 6) in Board"]),
        |window| (0..5).for_each(|_| window.command(Key::Z)),
    ];
    const DRAWN_BUT_ONE: &str = "f615/07ce/2b8d/a43.";
    for replace in ways {
        let mut window = Window::open(Tab::Board, "gamma(42,3)");
        window.play("1122");
        let game = window.game();
        replace(&mut window);
        assert_ne!(window.game(), game);
        let mut window = window.killed();
        assert_eq!(window.recent_games(), 1);
        window.click("Open the game of");
        assert_eq!(window.game(), game);
    }
}

#[test]
fn a_position_on_the_command_line_keeps_the_last_game_and_u0_does_not_touch_it() {
    let mut window = Window::open(Tab::Board, "gamma(42,3)");
    window.play("1122");
    window.press(Key::Home);
    let game = window.game();
    window.fill("u0", "7");
    assert_eq!(window.game(), game);
    drop(window.harness);
    let mut window = Window::start(window.folder, Launch { origin: "gamma(0,6)".parse().ok(), ..Launch::default() });
    assert_eq!(window.recent_games(), 1);
    window.expect("4 moves");
}

#[test]
fn past_the_limit_the_oldest_game_goes() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games");
    fs::create_dir(&games).unwrap();
    for n in 1..=500 {
        let start = support::position(&format!("gamma({n},3)"));
        let mut game = Game::new(start);
        game.play(start.moves().next().unwrap()).unwrap();
        fs::write(games.join(format!("{n}-00000000.quarto")), game.to_string()).unwrap();
    }
    let mut window = Window::start(folder, Launch::default());
    window.command(Key::N);
    window.play("00");
    let kept = [1, 2].map(|n| games.join(format!("{n}-00000000.quarto")).exists());
    assert_eq!((texts_in(&games).len(), kept), (500, [false, true]));
}

#[test]
fn a_load_changes_only_its_parts_and_what_it_replaced_comes_back_after_a_kill() {
    let mut window = practising();
    window.fill("Your answer to 3a", "7");
    window.fill("Your answer to 4a", "8");
    window.paste("3a 1\n3b 28");
    let answers = |window: &Window| ["3a", "3b", "4a"].map(|part| window.field(&format!("Your answer to {part}")));
    assert_eq!(answers(&window), ["1", "28", "8"]);

    let mut window = window.killed();
    window.click_all(&["My answers", "Earlier answers"]);
    window.expect("3a was 7; 3b was empty");
    window.click("Bring back");
    assert_eq!(answers(&window), ["7", "", "8"]);
    window.click_all(&["My answers", "Earlier answers"]);
    window.click("Bring back");
    assert_eq!(answers(&window), ["1", "28", "8"]);
}

#[test]
fn undo_is_for_the_tab_in_sight() {
    let mut window = Window::open(Tab::Board, EMPTY);
    window.play("3c");
    let game = window.game();
    window.click_all(&["Answer sheet", "Practice"]);
    window.fill("Your answer to 3a", "1");
    window.fill("Your answer to 3b", "2");
    window.play("8");
    window.command(Key::Z);
    assert_eq!(["3a", "3b"].map(|part| window.field(&format!("Your answer to {part}"))), ["1", ""]);
    (0..3).for_each(|_| window.command(Key::Z));
    window.command(Key::Y);
    assert_eq!((window.field("Your answer to 3a").as_str(), window.game()), ("1", game.clone()));

    window.click("Symmetry");
    window.click_all(&["half turn", "Make it the current position"]);
    window.command(Key::Z);
    assert_eq!(window.game(), game);
}

#[test]
fn the_games_and_answers_of_two_windows_are_all_in_the_next_one() {
    let mut first = practising();
    let mut second = first.beside();
    first.fill("Your answer to 3a", "1");
    second.fill("Your answer to 3b", "28");
    for (window, digits) in [(&mut first, "00"), (&mut second, "11")] {
        window.press(Key::Escape);
        window.click("Board");
        window.command(Key::N);
        window.play(digits);
    }
    drop(second);
    let mut next = first.restart();
    assert_eq!((next.position().as_str(), next.recent_games()), ("..../..../..../...0", 2));
    ["Close", "Answer sheet"].iter().for_each(|name| next.click(name));
    assert_eq!(["3a", "3b"].map(|part| next.field(&format!("Your answer to {part}"))), ["1", "28"]);
}

/// Whether `written` has all that `stored` has.
fn holds(written: &Json, stored: &Json) -> bool {
    stored.as_object().map_or(written == stored, |keys| keys.iter().all(|(key, value)| holds(&written[key], value)))
}

/// What version 4 makes of an older state whose hints were off.
fn upgrade(stored: &mut Json) {
    stored["version"] = 4.into();
    // The engine was a setting, and is now one of the game's players.
    let mut game: Game = stored["game"].as_str().unwrap().parse().unwrap();
    let level = serde_json::from_value(stored["settings"]["level"].clone()).unwrap();
    let side: Option<_> = serde_json::from_value(stored["settings"]["engine"].clone()).unwrap();
    game.set_engine(side.map(|side| quarto_lab::game::EnginePlayer { side, level }));
    stored["game"] = game.to_string().into();
    stored["hints"] = "off".into();
    let hints = std::mem::replace(&mut stored["settings"]["hints"], "off".into());
    assert_eq!(hints, false);
    // Cells always show their numbers now.
    stored["settings"]["labels"].as_object_mut().unwrap().remove("cell_numbers").unwrap();
}

pub fn with_folder(sample: &str) -> Window {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&crate::source::root().join("tests/data").join(sample), folder.path());
    Window::start(folder, Launch::default())
}

#[test]
fn state_in_format_1_opens_whole_with_that_of_a_second_window() {
    let text = data("format-1/window.json");
    let second = text.replace("give 3", "give 4").replace(r#""9c": "30 53 5""#, r#""3a": "2", "9c": "1 2 3""#);
    let mut window = with_files(&[("window-2.json", &second), (STATE, &text)]).restart();
    window.expect("Your answers for u₀ = 2027");
    assert_eq!(window.field("Your answer to 3a"), "2");
    let current = window.field("Your answer to 9c");
    window.click_all(&["My answers", "Earlier answers"]);
    assert!(["30 53 5", "1 2 3"].iter().all(|&answer| current == answer || window.shows(&format!("9c was {answer}"))));
    window.click("Close");
    assert_eq!(window.recent_games(), 2);

    let mut stored: Json = serde_json::from_str(&text).unwrap();
    upgrade(&mut stored);
    stored["settings"].as_object_mut().unwrap().remove("answers").unwrap();
    assert!(holds(&serde_json::from_str(&window.read(STATE)).unwrap(), &stored), "{}", window.read(STATE));
}

#[test]
fn a_folder_in_format_2_opens_whole() {
    let mut stored: Json = serde_json::from_str(&data("format-2/home/window-1.json")).unwrap();
    upgrade(&mut stored);
    let mut window = with_folder("format-2/home");
    assert_eq!(window.field("Your answer to 9c"), "42 45 4");
    // A change and its reversal make the window write all that it holds.
    (0..2).for_each(|_| window.click("Practice"));
    assert!(holds(&serde_json::from_str(&window.read(STATE)).unwrap(), &stored), "{}", window.read(STATE));
    window.click_all(&["My answers", "Earlier answers"]);
    window.expect("9c was 30 53 5");
    window.click("Close");
    assert_eq!(window.recent_games(), 1);
}

#[test]
fn a_folder_in_format_3_or_4_opens_whole() {
    for (home, title) in [("format-3/home", "Club du mardi, ronde 2"), ("format-4/home", "Contre l'ordinateur")] {
        let mut stored: Json = serde_json::from_str(&data(&format!("{home}/window-1.json"))).unwrap();
        stored["version"] = 4.into();
        stored["hints"] = "outcome".into();
        let mut window = with_folder(home);
        assert_eq!(window.field("The game's title"), title);
        (0..2).for_each(|_| window.click("Show threats"));
        assert!(holds(&serde_json::from_str(&window.read(STATE)).unwrap(), &stored), "{}", window.read(STATE));
        assert_eq!(window.recent_games(), 1);
    }
}

#[test]
fn a_damaged_game_answer_or_class_is_told_and_kept_aside() {
    for folder in ["games", "answers/2027", "classes"] {
        let window = with_folder("format-2/home");
        let files = fs::read_dir(window.folder.path().join(folder)).unwrap();
        let newest = files.map(|entry| entry.unwrap().path()).max().unwrap();
        let start = fs::read(&newest).unwrap()[..30].to_vec();
        fs::write(&newest, &start).unwrap();
        let mut window = window.restart();
        window.click("Search");
        window.expect("Some of your stored work could not be read");
        let aside = newest.with_extension(format!("damaged-1.{}", newest.extension().unwrap().display()));
        assert_eq!(fs::read(aside).unwrap(), start, "{folder}");
        window.click("Dismiss");
        assert!(!window.shows("could not be read"));
    }
}

#[test]
fn what_two_windows_type_in_one_class_is_all_in_the_next_one() {
    let mut first = Window::open(Tab::Sheet, "");
    first.click("Class");
    first.paste("Ada\t75\nBob\t2027\n");
    let mut second = first.beside();
    second.click("Class");
    for (window, name, answer) in [(&mut first, "Ada: ", "2347 3"), (&mut second, "Bob: ", "259 0")] {
        window.click(name);
        window.fill("The student's answer to 1a", answer);
    }
    drop(second);
    let mut next = first.restart();
    next.click("Class");
    ["Ada: 0.61 out of 20", "Bob: 0.61 out of 20"].iter().for_each(|grade| next.expect(grade));
}

#[test]
fn a_damaged_state_is_kept_aside_and_a_newer_one_is_left_alone() {
    for (text, message, kept_as) in [
        ("{\"version\": 1, \"ga", "could not be read", "window-1.damaged-1.json"),
        ("{\"version\": 99, \"games\": []}", "from a newer Quarto Lab", STATE),
    ] {
        let mut window = with_files(&[(STATE, text)]);
        window.expect(message);
        window.command(Key::N);
        let window = window.restart();
        assert_eq!((window.read(kept_as).as_str(), window.position().as_str()), (text, EMPTY));
    }
}

#[test]
fn a_draft_that_a_kill_left_is_cleared() {
    let window = with_files(&[(".quarto-lab-AbCdEf", "half")]);
    assert!(!window.folder.path().join(".quarto-lab-AbCdEf").exists());
}

#[test]
fn what_cannot_be_written_is_reported_until_it_has_been() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut window = Window { harness: harness(file.path(), Launch::default()), folder: tempfile::tempdir().unwrap() };
    window.settle();
    window.expect("will not be kept");

    let mut window = with_files(&[("games", "a file where the folder should be")]);
    window.command(Key::N);
    window.play("00");
    window.expect("will not be kept");
    fs::remove_file(window.folder.path().join("games")).unwrap();
    window.command(Key::N);
    assert!(!window.shows("will not be kept"));
    assert_eq!(window.killed().recent_games(), 1);
}

/// The folder, the part and the text of each answer that the form shows.
fn answers_shown(window: &Window) -> Vec<(String, String, String)> {
    let texts = window.texts();
    let Some(u0) = texts.iter().find_map(|text| text.strip_prefix("Your answers for u₀ = ")) else {
        return Vec::new();
    };
    let other = Paper::read(storm::OTHER_PAPER, "").unwrap();
    let paper =
        if texts.contains(&other.title().to_string()) { format!("papers/{}/", other.code()) } else { String::new() };
    let folder = format!("{paper}answers/{u0}");
    let written = |part: Part| (folder.clone(), part.to_string(), window.field(&format!("Your answer to {part}")));
    Part::all().map(written).filter(|(.., text)| !text.is_empty()).collect()
}

#[test]
fn a_storm_of_input_with_kills_never_loses_a_game_or_an_answer() {
    let (mut games_checked, mut answers_checked) = (0, 0);
    for seed in 0..rounds(3) {
        let mut rng = fastrand::Rng::with_seed(seed);
        fastrand::seed(seed);
        let mut window = practising();
        let sample = window.harness.state().game().clone();
        let mut games = Vec::new();
        let mut answers = BTreeSet::new();
        for _ in 0..5 {
            for _ in 0..40 {
                match rng.u8(..6) {
                    0 => window.harness.key_press_modifiers(eframe::egui::Modifiers::COMMAND, Key::Num1),
                    1 => window.harness.event(eframe::egui::Event::Text(rng.digit(16).into())),
                    _ => storm::act(&mut window, &mut rng),
                }
                window.harness.run_steps(2);
                // While the focus is in a field, typing on may change an answer or a remark again.
                if window.harness.ctx.text_edit_focused() {
                    games.retain(|game: &Game| game.remarks().next().is_none());
                } else {
                    games.push(window.harness.state().game().clone());
                    answers.extend(answers_shown(&window));
                }
            }
            window.wait_for_disk();
            let before = window.harness.state().game().clone();
            window = window.killed();
            // If it was the engine's turn, it may have played on since the start.
            let after = window.harness.state().game();
            let is_on_its_line = after.line().into_iter().any(|step| after.position_at(step) == before.position());
            assert!(after.holds(&before) && is_on_its_line, "storm {seed}:\n{before}became\n{after}");
        }
        let kept: Vec<Game> =
            texts_in(&window.folder.path().join("games")).iter().map(|text| text.parse().unwrap()).collect();
        for game in games.iter().filter(|game| !game.is_empty() && !sample.holds(game)) {
            assert!(kept.iter().any(|kept| kept.holds(game)), "storm {seed} lost\n{game}");
            games_checked += 1;
        }
        for (folder, part, text) in answers {
            let versions = texts_in(&window.folder.path().join(&folder));
            let has_it =
                |version: &String| serde_json::from_str::<Json>(version).unwrap()["parts"][&part]["text"] == text;
            assert!(versions.iter().any(has_it), "storm {seed} lost {part} = {text} in {folder}");
            answers_checked += 1;
        }
    }
    assert!(games_checked > 50 && answers_checked > 3, "{games_checked} games, {answers_checked} answers");
}

#[cfg(target_os = "linux")]
#[test]
fn a_position_on_the_command_line_is_checked_against_the_u0_that_the_window_has_kept() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(STATE), data("format-1/window.json")).unwrap();
    let [example, kept] = [75, 2027].map(|u0| support::seed(u0).gamma(42, support::pieces(3)).placed());
    for (only_on_board, is_refused) in [(kept & !example, true), (example & !kept, false)] {
        let position = format!("gamma(42,3):{}", only_on_board.highest().unwrap());
        let mut program = assert_cmd::Command::new(crate::cli::PROGRAM);
        program.args(["window", &position]).env("QUARTO_LAB_HOME", folder.path());
        let output = program.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(if is_refused { "not possible for u0 = 2027" } else { "no display" }), "{message}");
    }
}

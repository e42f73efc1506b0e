use eframe::egui::Key;
use quarto_lab::exam::export::Format;
use quarto_lab::exam::{Observation, Part};
use quarto_lab::files;
use quarto_lab::game::Value;
use quarto_lab::window::Tab;

use super::Window;
use crate::exam::{export, working};
use crate::source;
use crate::support::{data, position};

#[test]
fn the_sheet_follows_u0_and_never_shows_another_s_answers() {
    let mut window = Window::open(Tab::Sheet, "");
    window.expect("of the paper's example");
    for u0 in ["75", "2027"] {
        window.fill("u0", u0);
        data(&format!("sheets/{u0}.tsv")).lines().for_each(|line| window.expect(&line.replace('\t', ": ")));
    }
    assert!(!window.shows("of the paper's example"));
    window.fill("u0", "0");
    window.expect("u0 must be a whole number from 1 to 4294967290");
    assert!(!window.shows("9a"));
}

#[test]
fn every_part_opens_to_its_working() {
    let mut window = Window::open(Tab::Sheet, "");
    for (part, line) in Part::all().zip(data("sheets/75.tsv").lines()) {
        window.click(&format!("{part}: "));
        window.expect(&format!("Answer {part} for u₀ = 75:  {}", line.split_once('\t').unwrap().1));
        window.click("All questions");
    }
}

#[test]
fn a_long_table_can_be_filtered_and_jumped_through_and_parameters_changed() {
    let mut window = Window::open(Tab::Sheet, "");
    window.click("9a: ");
    window.click("g = 1");
    window.expect("9,202 rows");
    window.enter("Jump to n", "100000");
    window.expect(&format!("n = 100000: {}", position("gamma(100000,10)")));
    window.click("Other parameters");
    window.enter("The last n, up to a million", "100");
    window.expect("Result for u₀ = 75:  (40, 24, 3)");
    window.expect("Not on the official sheet");
}

#[test]
fn practice_leads_from_a_wrong_9c_to_the_position_behind_it() {
    let mut window = Window::open(Tab::Sheet, "");
    window.click("Practice");
    window.fill("Your answer to 3a", "1");
    window.enter("Your answer to 9c", "5, 53, 30");
    window.expect("1 of 33 right, 1 wrong, 31 missing");
    window.click("9c: wrong; consistent with g seen from the other player");
    assert!(!window.shows("(30, 53, 5)") && !window.shows("n = 0:"));

    let observations = working(9, 'c').observations;
    let flipped = |seen: &Observation| {
        if let Observation::Value(value) = seen { (-*value).to_string() } else { "won".to_owned() }
    };
    window.write(
        "mine.txt",
        &observations.iter().enumerate().map(|(n, seen)| format!("{n} {}\n", flipped(seen))).collect::<String>(),
    );
    window.click("Check my program's output");
    window.choose_file("mine.txt");
    let first =
        observations.iter().position(|seen| matches!(seen, Observation::Value(Value::Win | Value::Loss))).unwrap();
    window.expect(&format!("First difference at n = {first}"));
    window.click("Reveal");
    window.expect("(30, 53, 5)");
    window.click(&format!("Open γ({first}, 8) in Board"));
    assert_eq!(window.harness.state().position(), position(&format!("gamma({first},8)")));
}

#[test]
fn a_loaded_file_is_marked_again_when_it_changes_and_its_page_shows_the_way() {
    let mut window = Window::open(Tab::Sheet, "");
    window.write("mine.txt", "u0 = 2027\n1a 2347 3\n2a 1101 0110\n");
    window.click("Load answers");
    window.choose_file("mine.txt");
    window.expect("2a: wrong; follows from 1a");
    window.click("Work on 1a");
    window.expect("the example's u0 = 75 in place of your own");
    window.expect("For u₀ = 75, the answer is (2347, 3)");
    window.expect("u(1) = 5180250");

    window.write("mine.txt", "u0 = 2027\n1a 1234, 5\n");
    await_text(&mut window, "Your answer to 1a is wrong: 1234, 5");
    std::fs::remove_file(window.folder.path().join("mine.txt")).unwrap();
    await_text(&mut window, "mine.txt has been deleted or moved");
    window.expect("Your answer to 1a is wrong: 1234, 5");
    window.write("mine.txt", "u0 = 2027\n1a 259 0\n");
    await_text(&mut window, "1a: right");
}

/// A watched file is looked at a few times a second.
fn await_text(window: &mut Window, text: &str) {
    for _ in 0..200 {
        if !window.shows(text) {
            std::thread::sleep(std::time::Duration::from_millis(50));
            window.settle();
        }
    }
    window.expect(text);
}

#[test]
fn answers_as_students_write_them_get_full_marks_loaded_or_pasted() {
    let mut window = Window::open(Tab::Sheet, "");
    window.fill("u0", "2027");
    let inputs: Vec<_> = std::fs::read_dir(source::root().join("tests/data/answers")).unwrap().collect();
    assert!(inputs.len() >= 5);
    for input in inputs {
        let path = input.unwrap().path();
        window.command(Key::O);
        window.expect("9a");
        window.enter("Path", &path.display().to_string());
        window.expect("33 of 33 right");
        window.command(Key::Z);
        assert_eq!(window.field("Your answer to 9a"), "");
        window.paste(&files::read_text(&path).unwrap());
        window.expect("33 of 33 right");
        window.command(Key::Z);
    }
}

#[test]
fn a_sheet_pasted_while_a_field_has_the_focus_is_loaded_for_its_own_u0() {
    let mut window = Window::open(Tab::Sheet, "");
    window.fill("u0", "99");
    window.paste(&export(Format::Text, "2027"));
    window.expect("33 of 33 right");
    window.expect("u₀ is now 2027");
    assert_eq!(window.field("u0"), "2027");
}

#[test]
fn a_paste_with_no_answer_says_so_and_a_line_that_was_not_used_is_named() {
    let mut window = Window::open(Tab::Sheet, "");
    window.paste("hello\nworld");
    window.expect("The pasted text could not be read");
    window.paste("1a 2347 3\n12a 5\n1b 7083 14");
    window.expect("2 of 33 right");
    window.expect("12a 5");
    window.press(Key::Escape);
    window.command(Key::Z);
    assert!(!window.shows("12a 5"));
}

#[test]
fn a_grouped_u0_is_never_exported_as_two() {
    let mut window = Window::open(Tab::Sheet, "");
    window.click_all(&["Class", "List of u₀"]);
    window.fill("The values of u0", "2,027");
    assert!(window.shows("Save 1 sheet…") || window.shows("Nothing to save"));
}

#[test]
fn a_class_s_key_is_exported() {
    let mut window = Window::open(Tab::Sheet, "");
    window.click_all(&["Class", "List of u₀"]);
    window.fill("The values of u0", "7, 8..9");

    window.click("Save 3 sheets");
    window.choose_file("key.csv");
    assert_eq!(window.read("key.csv"), export(Format::Csv, "7..9"));
}

#[test]
fn the_oral_part_has_its_evidence() {
    let mut window = Window::open(Tab::Sheet, "gamma(0,6)");
    window.click("Oral");
    window.click("5. ");
    window.expect("if γ is won: return 1\n");
    window.click("6. ");
    window.expect(&format!("b + k × 2⁵⁶ = {}", 0x7805_03c7_0000_0000_040d_u128));
    window.click("8. ");
    window.click("Open the counter-example");
    window.expect("the paper is mistaken");
}

#[test]
fn a_correction_by_hand_outlives_a_change_elsewhere_in_the_watched_file() {
    let mut window = Window::open(Tab::Sheet, "");
    window.write("mine.txt", "3a 7\n3b 5\n");
    window.drop_files(&["mine.txt"]);
    window.enter("Your answer to 3a", "1");
    window.write("mine.txt", "3a 7\n3b 28\n");
    await_text(&mut window, "3b: right");
    assert_eq!(window.field("Your answer to 3a"), "1");
}

#[test]
fn saving_in_practice_writes_one_s_own_answers_and_not_the_key() {
    let mut window = Window::open(Tab::Sheet, "");
    window.paste("u0 = 2027\n3a 7\n3b 5\n");
    window.command(Key::S);
    assert!(window.field("Path").ends_with("my-answers-2027.txt"));
    window.choose_file("mine.txt");
    assert_eq!(window.read("mine.txt"), "u0 = 2027\n3a\t7\n3b\t5\n");
}

#[test]
fn the_first_oral_question_has_the_census() {
    let mut window = Window::open(Tab::Sheet, "");
    window.click_all(&["Oral", "Positions and classes"]);
    window.expect("6,199,668,952,527,617");
    window.expect("491,520 / 12,288 = 40 classes");
    window.click_all(&["With a piece in hand", "Pieces: 4"]);
    window.expect("/ 12,288 = 91,746 classes");
}

#[test]
fn a_question_offers_its_own_part_of_the_solution() {
    let mut window = Window::open(Tab::Sheet, "");
    window.click_all(&["9a", "Worked solution"]);
    window.expect("about 100 s");
    window.expect("def remember(");
    window.click("OCaml");
    window.expect("let remember");
}

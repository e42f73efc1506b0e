//! The Class view.

use std::fs;
use std::sync::Arc;

use eframe::egui::{Event, Key};
use quarto_lab::files::FileKind;
use quarto_lab::language::Language;
use quarto_lab::window::Tab;
use serde_json::Value as Json;

use super::files::Dropped;
use super::{Window, storm};
use crate::class::{input, student, table};
use crate::fuzz::rounds;
use crate::hand_ins::{CLASSES, files_in, zipped};
use crate::support::data;

const SAMPLE: &str = "classes/1798900003000000-0a1b2c3d.json";

/// A right sheet, one with a slip and an unreadable answer, and one with no u0.
pub fn three_students() -> String {
    let students = vec![student("Ada", "75", 75), student("Bob", "2027", 2027), student("Cyd", "", 75)];
    let csv = String::from_utf8(table(students, FileKind::Csv, Language::French)).unwrap();
    csv.replace("(259, 0)", "259").replace("(2652, 9)", "(2652, 8)")
}

fn class_view() -> Window {
    let mut window = Window::open(Tab::Sheet, "");
    window.click("Class");
    window
}

impl Window {
    pub fn drop_files(&mut self, names: &[&str]) {
        for name in names {
            self.harness.input_mut().dropped_files.push(Arc::new(Dropped(self.folder.path().join(name))));
        }
        self.settle();
    }

    pub fn save_for_class(&mut self, item: &str, name: &str) -> String {
        self.click("Save and print");
        self.click(item);
        self.choose_file(name);
        self.read(name)
    }

    fn kept_classes(&self) -> Vec<Json> {
        let files = fs::read_dir(self.folder.path().join("classes")).unwrap();
        files.map(|file| serde_json::from_slice(&fs::read(file.unwrap().path()).unwrap()).unwrap()).collect()
    }
}

#[test]
fn pasted_names_are_dealt_typed_in_and_kept() {
    let mut window = class_view();
    window.paste("Ada\nBob\n");
    window.click("Bob: u₀ = ");
    assert_eq!(window.field("The student's u0").len(), 9);
    window.fill("The student's u0", "2027");
    window.enter("The student's answer to 1a", "259 0");
    window.send(Event::Text("2652 9".to_owned()));
    window.expect("Bob: 1.21 out of 20");
    window.command(Key::Z);
    window.expect("Bob: 0.61 out of 20");
    window.press(Key::ArrowUp);
    assert_eq!(window.field("The student's name"), "Ada");

    let mut window = window.restart();
    window.click("Class");
    window.expect("Bob, 1a, right  259 0");
    assert!(window.save_for_class("The class table", "class.csv").contains("\nBob,2027,259 0,,"));
    assert_eq!(window.save_for_class("Blank answer forms", "forms.html").matches("<section>").count(), 2);
    assert!(window.save_for_class("The grades", "grades.csv").contains("\nBob,2027,1,0.61,1,,"));
}

#[test]
fn a_table_is_marked_and_a_doubt_leads_to_its_answer() {
    let mut window = class_view();
    window.write("class.csv", &three_students());
    window.drop_files(&["class.csv"]);
    for shown in ["Ada: 20.00 out of 20", "Bob, 1b, wrong", "Cyd: not marked, for want of a u0", "Mean: 19.39"] {
        window.expect(shown);
    }
    window.click("Bob: 1a, \"259\", is unreadable");
    window.expect("1a: unreadable. Expected: (259, 0)");
    window.fill("The student's answer to 1a", "259 0");
    window.expect("Bob: 19.39 out of 20");
    window.click("Remove");
    assert!(!window.shows("Bob"));
    window.click("Sheet");
    window.command(Key::Z);
    window.expect("Bob: 19.39 out of 20");
}

#[test]
fn whatever_is_dropped_joins_the_class_and_the_teacher_gives_what_is_nobody_s() {
    let mut window = class_view();
    window.click("Oral");
    fs::create_dir(window.folder.path().join("answers in")).unwrap();
    window.write("answers in/Dan.txt", "u0 = 2027\n1a 259 0");
    window.write("answers in/Eve.pdf", "%PDF-1.7");
    window.write("Fay.txt", "1a 2347 3");
    window.drop_files(&["answers in"]);
    window.expect("Dan: 0.61 out of 20");
    window.paste("Ada\t75\nRoy Dan\t2027\nCyd\t5");
    window.drop_files(&["Fay.txt"]);

    let mut window = window.restart();
    window.click("Class");
    for shown in
        ["Roy Dan: 0.61 out of 20", "Ada: absent", "Eve.pdf: not marked: the file is a PDF", "it may be from Ada"]
    {
        window.expect(shown);
    }
    window.click("Give to a student");
    window.click("Ada (75)");
    window.click("Ada: 0.61 out of 20");
    window.expect("Fay.txt");
    window.click("Save and print");
    window.click("A page of feedback");
    window.choose_file("pages");
    assert!(window.read("pages/Ada.html").contains("0.61 / 20") && !window.read("pages/Ada.html").contains("Dan"));

    window.click_all(&["Students", "New class"]);
    window.expect_none_of(&["Ada", "Dan"]);
    window.click("Students");
    let item = window.texts().into_iter().find(|text| text.contains("Ada… (students: 3, answers: 2)")).unwrap();
    window.click(&item);
    window.expect("Ada: 0.61 out of 20");
}

#[test]
fn each_class_gets_the_grades_of_the_command_in_any_order_of_drops() {
    for name in CLASSES {
        for drops in [["class.csv", "copies.zip"], ["copies.zip", "class.csv"]] {
            let mut window = class_view();
            window.write("class.csv", &data(&format!("inputs/classes/{name}/class.csv")));
            let copies = zipped(&files_in(&input(&format!("classes/{name}/copies"))));
            fs::write(window.folder.path().join("copies.zip"), copies).unwrap();
            drops.iter().for_each(|name| window.drop_files(&[name]));
            let expected = data(&format!("inputs/classes/{name}/expected.tsv"));
            expected.lines().for_each(|row| window.expect(&row.replace("\t33", "\t20.00").replace('\t', ": ")));
            assert_eq!(window.texts().iter().filter(|text| text.contains(", 1a, ")).count(), expected.lines().count());
        }
    }
}

#[test]
fn the_window_reads_each_file_of_answers_as_check_does() {
    let mut window = class_view();
    window.click("Sheet");
    for name in ["closing-line", "windows-path", "python-prompt", "a-call-a-line", "pieces-as-numbers"] {
        window.paste(&data(&format!("inputs/answers/{name}.txt")));
        window.expect("33 of 33 right");
        window.command(Key::Z);
    }
}

#[test]
fn a_new_student_is_in_sight_with_their_name_ready_to_type() {
    let mut window = class_view();
    window.paste(&(0..80).map(|rank| format!("Name{rank}\n")).collect::<String>());
    window.click_all(&["Students", "Add a student"]);
    window.send(Event::Text("Emmy".to_owned()));
    window.expect("Emmy: u₀ = ");
}

#[test]
fn a_filled_table_is_known_on_any_page_and_fills_the_empty_one() {
    let mut window = class_view();
    window.paste("Ada\t75\nBob\t2027\n");
    window.expect("Bob: u₀ = 2027");
    window.click("Sheet");
    window.paste("Nom;u0;1a\nAda;75;2347 3\nBob;2027;\n");
    window.expect("Ada: 0.61 out of 20");
    assert_eq!(window.kept_classes().len(), 1);
    window.command(Key::Z);
    window.expect("Ada: u₀ = 75");
    window.click_all(&["Students", "New class"]);

    let workbook =
        table(vec![student("Cyd", "75", 75), student("Dan", "2027", 2027)], FileKind::Workbook, Language::French);
    fs::write(window.folder.path().join("class.xlsx"), workbook).unwrap();
    window.click("Sheet");
    window.click("Load answers");
    window.choose_file("class.xlsx");
    window.expect("Dan: 20.00 out of 20");
}

#[test]
fn a_class_in_format_2_opens_whole() {
    let sample = data("format-4/home-with-class/classes/1799090400000000-0a1b2c3d.json");
    let mut stored: Json = serde_json::from_str(&sample).unwrap();
    stored.as_object_mut().unwrap().remove("version");
    assert_eq!(
        serde_json::to_value(serde_json::from_str::<quarto_lab::class::Class>(&sample).unwrap()).unwrap(),
        stored
    );
    let mut window = super::keeping::with_folder("format-4/home-with-class");
    window.click_all(&["Answer sheet", "Class"]);
    ["Ada, 3a, right", "Ada, 3b, right", "Bob, 3b, right", "inconnu.txt"]
        .into_iter()
        .for_each(|text| window.expect(text));
}

#[test]
fn a_class_in_format_1_opens_whole_and_a_newer_one_is_left_alone() {
    let sample = data(&format!("format-2/home/{SAMPLE}"));
    let window = class_view();
    fs::create_dir(window.folder.path().join("classes")).unwrap();
    window.write(SAMPLE, &sample);
    window.write("classes/1798900009000000-0a1b2c3d.json", "{\"version\":3,\"students\":[],\"remarks\":[]}");
    let mut window = window.restart();
    window.click("Class");
    window.click("Noël Zoé, 1a, right");
    // A change and its reversal make the window write all that it holds.
    window.fill("The student's answer to 1a", "(259, 0)");
    let kept = window.kept_classes();
    let written = kept.iter().find(|class| class["version"] == 2).unwrap();
    let sample: Json = serde_json::from_str(&sample).unwrap();
    for (row, old) in sample["students"].as_array().unwrap().iter().enumerate() {
        let new = &written["students"][row];
        assert_eq!([&new["name"], &new["u0"], &new["answers"]["texts"]], [&old["name"], &old["u0"], &old["answers"]]);
    }
    assert_eq!(written["remarks"][0]["text"]["fr"], sample["remarks"][0]["text"]);
    assert!(kept.len() == 2 && !window.folder.path().join(SAMPLE).exists());
}

#[test]
fn a_table_that_was_filled_in_elsewhere_is_not_saved_over() {
    let mut window = class_view();
    window.paste("Ada\t75\n");
    window.save_for_class("The class table", "class.csv");
    let filled = "name,u0,1a\nAda,75,2347 3\n";
    window.write("class.csv", filled);
    window.save_for_class("The class table", "class.csv");
    window.click("Replace");
    window.expect("it holds something that the class table would lose");
    assert_eq!(window.read("class.csv"), filled);

    window.press(Key::Escape);
    window.drop_files(&["class.csv"]);
    window.save_for_class("The class table", "class.csv");
    window.click("Replace");
    assert!(window.read("class.csv").contains("Ada,75,2347 3,,"));
}

#[test]
fn a_storm_of_input_in_the_class_view_breaks_nothing() {
    for seed in 0..rounds(1) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut window = class_view();
        window.paste(&three_students());
        let mut frames_in_class = 0;
        for _ in 0..150 {
            storm::act(&mut window, &mut rng);
            window.harness.run_steps(2);
            if window.shows("List of u₀") {
                frames_in_class += 1;
            } else {
                window.harness.key_press(Key::Escape);
                window.harness.event(Event::Paste(three_students()));
                window.harness.run_steps(3);
            }
        }
        assert!(frames_in_class > 30, "storm {seed} had {frames_in_class} frames in the Class view");
    }
}

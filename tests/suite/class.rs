//! A class, from its names to its grades.

use std::collections::HashSet;
use std::fs;

use calamine::{Data, Reader};
use quarto_lab::class::{Class, Document, Grades, Student};
use quarto_lab::exam::{Mark, Part, Submission};
use quarto_lab::files::FileKind;
use quarto_lab::language::{Language, Text};
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::cli::run_with;
use crate::support::{data, utf16};

const HOSTILE: &str = "=1+1\n<b>\n50%_$\nZoé d'Arc\n";

fn class(text: &str) -> Class {
    Class::from_names(text.as_bytes()).unwrap()
}

pub fn input(name: &str) -> String {
    format!("{}/tests/data/inputs/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn names(class: &Class) -> Vec<&str> {
    class.students.iter().map(|student| student.name.as_str()).collect()
}

fn part(number: u8, letter: char) -> Part {
    Part::new(number, letter).unwrap()
}

/// One who has `u0`, and the right answers for `used`.
pub fn student(name: &str, u0: &str, used: u32) -> Student {
    let answers = Submission::read(&data(&format!("sheets/{used}.tsv")));
    Student { u0: u0.to_owned(), answers, ..Student::named(name) }
}

pub fn table(students: Vec<Student>, kind: FileKind, language: Language) -> Vec<u8> {
    let mut bytes = Vec::new();
    Class { students, ..Class::default() }.write_table(kind, language, &mut bytes).unwrap();
    bytes
}

pub struct Desk(TempDir);

impl Desk {
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self(folder)
    }

    /// A word that starts with `@` is a file on the desk.
    pub fn run(&self, line: &str) -> (i32, String, String) {
        let words: Vec<String> = line.split(' ').map(|word| word.replace('@', &self.path(""))).collect();
        run_with(&words.iter().map(String::as_str).collect::<Vec<_>>(), "")
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn cells(&self, name: &str) -> Vec<Vec<Data>> {
        let sheet = calamine::open_workbook_auto(self.path(name)).unwrap().worksheet_range_at(0).unwrap().unwrap();
        sheet.rows().map(<[Data]>::to_vec).collect()
    }
}

#[test]
fn everyone_is_dealt_a_u0_of_their_own_and_keeps_it() {
    let list: String = (0..2000).map(|rank| format!("Élève n°{rank}\n")).chain(["Twin\nTwin\n".to_owned()]).collect();
    let dealt = class(&list).dealt();
    let seeds: HashSet<u32> = dealt.students.iter().map(|student| student.seed().unwrap().get()).collect();
    assert!(seeds.len() == 2002 && !seeds.contains(&75));
    assert_eq!(dealt.clone().dealt(), dealt);
    let again = class(&list).dealt();
    assert!(again.students.iter().zip(&dealt.students).all(|(one, other)| one.u0 != other.u0), "a deal is secret");

    let desk =
        Desk::with(&[("list.csv", b"name,u0\nAda,2027\nAlan,2027\nGrace,75\nKurt,\n"), ("more.txt", b"Emmy\nKurt")]);
    let first = desk.run("deal @list.csv --output @class.csv").1;
    assert_eq!(first.lines().map(|line| line.split('\t').nth(1).unwrap().len()).collect::<Vec<_>>(), [4, 9, 9, 9]);
    let second = desk.run("deal @more.txt --output @class.csv").1;
    assert!(second.starts_with(&first) && second.lines().count() == 5, "{first}{second}");
}

#[test]
fn names_are_read_as_teachers_keep_them() {
    let lists: [&[u8]; 13] = [
        "Liste de la classe MP\n1. Noe\u{308}l Zoe\u{301}\n2. Martin Léo\nTotal : 2 élèves".as_bytes(),
        "Nom;Prénom;Note\nNoël;Zoé;12\nMartin;Léo;14\nMoyenne de la classe;;13".as_bytes(),
        "Noël;Zoé;MP\nMartin;Léo;MP".as_bytes(),
        "Noël,Zoé\nMartin,Léo".as_bytes(),
        "Classe;Nom de l'élève;Prénom de l'élève\n3A;Noël;Zoé\n3A;Martin;Léo".as_bytes(),
        "Noël Zoé\r\n\r\n  Martin   Léo\r\n".as_bytes(),
        b"MP* 2027;;\r\n;;\r\nNOM;Pr\xe9nom;Groupe\r\nNo\xebl;Zo\xe9;A\r\n;;\r\nMartin;L\xe9o;B\r\n",
        "\u{feff}N°,Prénom,Nom de famille\n1,Zoé,Noël\n2,Léo,Martin\n".as_bytes(),
        "Nom, Prénom;Classe\nNoël Zoé;MP\nMartin Léo;MP\n".as_bytes(),
        "Élève\nNoël Zoé\nMartin Léo".as_bytes(),
        "1;Noël;Zoé;zoe@lycee.example\n2;Martin;Léo;leo@lycee.example".as_bytes(),
        "Noël Zoé\t123\nMartin Léo\t456\n".as_bytes(),
        &utf16("Nom\tPrénom\nNoël\tZoé\nMartin\tLéo\n", u16::to_le_bytes),
    ];
    for list in lists {
        assert_eq!(names(&Class::from_names(list).unwrap()), ["Noël Zoé", "Martin Léo"], "{list:?}");
    }
    let refusal = |text: &str| Class::from_names(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(refusal("Nom\n\n"), "it holds no name");
    assert_eq!(refusal(&"Ada\n".repeat(10_001)), "a class has at most 10,000 students");
}

#[test]
fn a_table_reads_back_as_it_was_written() {
    let mut students: Vec<Student> = HOSTILE.lines().map(|name| student(name, "2027", 2027)).collect();
    students[0].answers.set(part(5, 'a'), "0110".to_owned());
    students[1].u0 = "none".to_owned();
    for kind in Class::TABLE_KINDS {
        for language in Language::ALL {
            let read = Class::from_names(&*table(students.clone(), kind, language)).unwrap();
            let written = |student: &Student| (student.name.clone(), student.u0.clone(), student.answers.clone());
            assert!(read.students.iter().map(written).eq(students.iter().map(written)), "{kind:?} {language:?}");
        }
    }
    let french = String::from_utf8(table(students, FileKind::Csv, Language::French)).unwrap();
    assert!(french.starts_with("\u{feff}Nom;u0;1a;1b;") && french.contains("\n'=1+1;2027;(259, 0);"), "{french}");
}

#[test]
fn what_a_spreadsheet_has_converted_is_right_or_unreadable_and_never_wrong() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "Read me").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write_row(2, 1, ["Nom", "u₀", "Q1 a)", "3a (N = 3)", "2a", "6b"]).unwrap().write(3, 1, "Ada").unwrap();
    sheet.write_row(3, 2, [75.0, 2347.3, 1.0, 1101.011]).unwrap();
    let date = rust_xlsxwriter::Format::new().set_num_format("dd/mm/yy");
    sheet.write_with_format(3, 6, 46_000, &date).unwrap();
    workbook
        .add_worksheet()
        .set_hidden(true)
        .write_row(0, 0, ["Nom", "u0"])
        .unwrap()
        .write_row(1, 0, ["Old", "5"])
        .unwrap();
    let marked = |bytes: &[u8]| {
        let mut class = Class::default();
        class.add(vec![Document::read("class", bytes)]).unwrap();
        Grades::new(&class, &Solver::new(), &Progress::default()).unwrap()
    };
    let grades = marked(&workbook.save_to_buffer().unwrap());
    let [script] = grades.scripts() else { panic!("a hidden worksheet has no students") };
    assert_eq!(script.marks().unwrap().to_string(), "2 of 33 right, 2 unreadable, 29 missing");

    let grades = marked(data("inputs/workbooks/saved-by-calc.csv").as_bytes());
    for script in grades.scripts() {
        for part in Part::all().filter(|&part| *script.marks().unwrap().of(part) != Mark::Right) {
            let told = script.concerns.iter().find(|concern| concern.part() == Some(part)).map(Text::from);
            assert!(told.is_some_and(|told| told.to_string().contains("retype it in brackets")), "{part}: {script:?}");
        }
        assert!(script.right().unwrap() >= 26);
    }
    let grades = marked(b"Nom;u0;6b;6c;7a\nAda;75;janv.-49;03:39:00;12/10/2005");
    assert_eq!(grades.to_check().filter(|remark| remark.to_string().contains("retype it")).count(), 3);
}

#[test]
fn a_school_s_list_gives_whole_names_or_says_why_not() {
    let read = |name: &str| Class::from_names(fs::File::open(input(name)).unwrap());
    let four = ["NOËL Zoé", "MARTIN Léo", "DE LA TOUR Jean-Luc", "D'ARVOR Maïa"];
    assert_eq!(names(&read("lists/fregata.csv").unwrap()), [&four[..], &["MARTIN Inès"]].concat());
    assert_eq!(names(&read("lists/auto-multiple-choice.txt").unwrap()), four);
    assert!(read("lists/siecle.xml").unwrap_err().to_string().contains("is XML"));
    assert!(read("lists/ecole-directe-marks.xlsx").unwrap_err().to_string().contains("head the column of names"));
    for far in ["workbooks/stray-cell.xlsx", "workbooks/filled-down.ods"] {
        assert_eq!(run_with(&["mark", &input(far)], "").1, "Ada\t75\t1\t0.61\n", "{far}");
    }
}

#[test]
fn no_command_loses_a_cell_of_a_table_that_it_was_given() {
    let list =
        "N°;Nom;Prénom;Courriel;Oral;Groupe;Groupe;\n007;FAURE;Zoé;z@example.org;14,5;A;=B;\n8;GARCIA;Noé;;;;C;note\n";
    let book = fs::read(input("workbooks/mark-book.xlsx")).unwrap();
    let desk = Desk::with(&[
        ("list.csv", list.as_bytes()),
        ("book.xlsx", &book),
        ("in/faure.zoe.txt", b"1a 1 1"),
        ("new.txt", b"LI Yu"),
    ]);
    for line in [
        "deal @list.csv --output @class.xlsx --lang fr",
        "deal @new.txt --output @class.xlsx --lang fr",
        "deal @class.xlsx --output @class.csv",
        "deal @list.csv --output @list.csv",
        "mark @class.csv @in --output @grades.csv",
    ] {
        assert!(desk.run(line).0 < 2, "{line}");
    }
    for name in ["class.csv", "list.csv", "grades.csv"] {
        let written = desk.read(name);
        assert!(list.split([';', '\n']).all(|cell| written.contains(cell)), "{written}");
        assert!(written.contains(",007,FAURE,Zoé,z@example.org,\"14,5\",A,'=B,"), "{written}");
    }
    assert_eq!(desk.read("grades.csv").lines().count(), 4);

    let (status, _, message) = desk.run("deal @book.xlsx --output @book.xlsx");
    assert!(status == 2 && message.contains("would lose") && fs::read(desk.path("book.xlsx")).unwrap() == book);
    assert_eq!(desk.run("deal @book.xlsx --output @dealt.xlsx").0, 0);
    assert_eq!(desk.cells("dealt.xlsx")[1][38..], [Data::Float(14.5), Data::Float(12.0)]);
}

#[test]
fn a_class_goes_from_names_to_full_marks_and_its_names_stay_text() {
    let desk = Desk::with(&[("names.txt", HOSTILE.as_bytes())]);
    let (status, dealt, _) = desk.run("deal @names.txt --output @class.xlsx");
    let again = desk.run("deal @class.xlsx --format json").1;
    let first: Json = serde_json::from_str(again.lines().next().unwrap()).unwrap();
    assert_eq!(status, 0);
    assert!(dealt.starts_with(&format!("=1+1\t{}\n<b>\t", first["u0"])));
    assert_eq!(desk.run("sheet --class @class.xlsx --output @key.xlsx").0, 0);
    let expected = dealt.replace('\n', "\t33\t20.00\n");
    assert_eq!(desk.run("mark @key.xlsx --output @grades.xlsx"), (0, expected, String::new()));
    assert!(desk.cells("key.xlsx")[1][2..].iter().all(|cell| matches!(cell, Data::String(_))));
    let row = &desk.cells("grades.xlsx")[1];
    assert_eq!([&row[0], &row[3]], [&Data::String("=1+1".to_owned()), &Data::Float(20.0)]);

    for (options, pages) in [("", 4), (" --blank", 4), (" --overview", 1)] {
        let html = desk.run(&format!("sheet --class @class.xlsx --format html{options}")).1;
        assert!(html.contains("&lt;b&gt;") && html.matches("<section>").count() == pages, "{html}");
        assert_eq!(html.contains("<td"), options != " --blank");
        let latex = desk.run(&format!("sheet --class @class.xlsx --format latex{options}")).1;
        assert!(latex.contains(r"50\texttt{\char37}") && latex.matches(r"\clearpage").count() == pages, "{latex}");
    }
    for (line, cause) in [
        ("deal @names.txt --output @key.xlsx", "is a key"),
        ("mark @key.xlsx --output @key.xlsx", "holds the answers that are being marked"),
        ("sheet --class @class.xlsx --output @class.xlsx", "the class table itself"),
        ("mark @grades.xlsx", "a table of grades"),
        ("sheet --class @names.txt", "no student has a u0"),
        ("sheet 1..10001 --output @many.xlsx", "at most 10,000"),
    ] {
        let (status, _, message) = desk.run(line);
        assert!(status == 2 && message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn each_trouble_is_reported_by_name_and_the_others_are_marked() {
    let key = |u0: u32, used: u32| format!("u0 = {u0}\n{}", data(&format!("sheets/{used}.tsv")));
    let desk = Desk::with(&[
        ("in/Ada.txt", key(2027, 2027).as_bytes()),
        ("in/Bob.txt", key(2027, 2027).replace("(259, 0)", "259").as_bytes()),
        ("in/Cyd.txt", b"u0 = 5\n1a (259, 0)\n1b (2652, 9)"),
        ("in/Dan/answers.txt", key(6, 75).as_bytes()),
        ("in/Eve.txt", b"1a (259, 0)"),
        ("in/Fay.pdf", b"%PDF-1.7"),
        ("in/.DS_Store", b"\0"),
    ]);
    let (status, out, err) = desk.run("mark @in --format json --output @grades.html");
    let rows: Vec<Json> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, rows.len()), (2, 5));
    assert_eq!(rows[1], json!({ "name": "Bob", "u0": 2027, "right": 32, "grade": 19.39, "files": ["in/Bob.txt"] }));
    let html = desk.read("grades.html");
    for remark in [
        "Ada: has the same u0 as Bob, 2027",
        "Bob: 1a, \"259\", is unreadable and earns nothing",
        "Cyd: used the u0 of Ada, 2027, which would give 2 right",
        "Dan: used the example's u0, 75, which would give 33 right",
        "Eve: not marked, for want of a u0",
        "Fay.pdf: not marked: the file is a PDF",
    ] {
        assert!(err.contains(remark) && html.contains(remark), "{remark}: {err}");
    }
    assert!(html.matches("<section>").count() == 2 + 4 && !err.contains("DS_Store"));
}

#[test]
fn a_file_fills_the_row_that_bears_its_name() {
    let desk = Desk::with(&[
        ("class.csv", "Nom;Prénom;u0;1a\nNoël;Zoé;2027;\nMartin;Léo;12;\n".as_bytes()),
        ("in/zoe_noel.txt", data("sheets/2027.tsv").as_bytes()),
    ]);
    let (status, out, err) = desk.run("mark @class.csv @in --lang fr --output @notes.csv");
    assert_eq!((status, out.as_str()), (1, "Noël Zoé\t2027\t33\t20.00\nMartin Léo\t12\tabsent\tabsent\n"));
    assert!(err.contains("Martin Léo\u{a0}: absence"), "{err}");
    let csv = desk.read("notes.csv");
    assert!(csv.contains("\nNoël Zoé;2027;33;20,00;1;1;") && csv.contains("\nMartin Léo;12;;;"), "{csv}");
}

#[test]
fn updated_grades_are_those_of_a_fresh_start() {
    let solver = Solver::new();
    let mut class =
        Class { students: vec![student("Ada", "2027", 2027), student("Bob", "75", 75)], ..Class::default() };
    let before = Grades::new(&class, &solver, &Progress::default()).unwrap();
    class.students[0].answers.set(part(1, 'a'), "1 1".to_owned());
    class.students.push(student("Cyd", "2027", 75));
    class.students.push(student("Dan", "1", 1));
    let progress = Progress::default();
    let updated = before.updated(&class, &solver, &progress).unwrap();
    let fresh = Grades::new(&class, &solver, &Progress::default()).unwrap();
    for (updated, fresh) in updated.scripts().iter().zip(fresh.scripts()) {
        assert_eq!((updated.marks(), &updated.concerns), (fresh.marks(), &fresh.concerns));
    }
    assert_eq!((updated.scripts()[0].right(), progress.fraction()), (Some(32), Some(1.0)));
    assert_eq!(updated.part_success(part(1, 'a')), 50.0);
    progress.cancel();
    assert!(Grades::new(&class, &solver, &progress).is_err());
}

#[test]
fn only_an_empty_file_or_one_of_ours_as_we_wrote_it_is_replaced() {
    let own = format!("u0 = 75\n{}", data("sheets/75.tsv").replace("(2347, 3)", "(2347, 4)"));
    let filled = table(vec![student("Ada", "2027", 75)], FileKind::Workbook, Language::French);
    let precious: [(&str, &[u8]); 6] = [
        ("notes.csv", b"milk, eggs\nflour: 2"),
        ("filled.xlsx", &filled),
        ("damaged.xlsx", &filled[..filled.len() / 2]),
        ("unnamed.csv", b"Qui;Q1 a);Q1 b)\nAda;(2347, 3);\n"),
        ("Ada.csv", own.as_bytes()),
        ("paper.csv", b"3a = { N = 4 }"),
    ];
    let desk = Desk::with(&[&precious[..], &[("names.txt", b"Ada\t2027"), ("Bob.txt", b"u0 = 5\n1a 1 1")]].concat());
    for (name, bytes) in precious {
        for command in ["deal @names.txt", "sheet 75", "sheet --class @names.txt", "mark @Bob.txt"] {
            if (name, command) == ("filled.xlsx", "deal @names.txt") {
                continue;
            }
            let (status, _, message) = desk.run(&format!("{command} --output @{name}"));
            assert!(status == 2 && fs::read(desk.path(name)).unwrap() == bytes, "{command} {name}: {message}");
        }
    }
    assert_eq!(desk.run("deal @names.txt --output @filled.xlsx").0, 0);
    assert_eq!(desk.cells("filled.xlsx")[1][2], Data::String("(2347, 3)".to_owned()));

    fs::write(desk.path("short.toml"), "9a = { N = 1 }\n9b = { N = 1 }\n9c = { N = 1 }").unwrap();
    let keys = ["txt", "json", "csv", "xlsx", "html", "tex"];
    let commands =
        [("sheet 75 3 --lang fr", &keys[..]), ("sheet --class @names.txt", &keys), ("mark @Bob.txt", &keys[2..5])];
    for (command, extension) in commands.iter().flat_map(|(command, all)| all.iter().map(move |one| (command, one))) {
        let name = format!("out.{extension}");
        let write = |options: &str| desk.run(&format!("{command} --paper @short.toml --output @{name}{options}")).0 < 2;
        fs::write(desk.path(&name), "").unwrap();
        assert!(write("") && write(""), "{command} {name}");
        let changed = [fs::read(desk.path(&name)).unwrap(), b"# seen".to_vec()].concat();
        fs::write(desk.path(&name), &changed).unwrap();
        assert!(!write("") && fs::read(desk.path(&name)).unwrap() == changed, "{command} {name}");
        assert!(write(" --force") && write(""), "{command} {name}");
    }
}

#[test]
fn what_we_saved_in_a_folder_is_not_marked_with_it() {
    let desk = Desk::with(&[("in/ada.txt", b"1a 259 0"), ("in/class.csv", b"name,u0,1a\nAda,2027,\n")]);
    let first = desk.run("mark @in");
    assert_eq!(first.1, "Ada\t2027\t1\t0.61\n");
    assert_eq!(desk.run("sheet --class @in/class.csv --blank --output @in/forms.tex").0, 0);
    assert_eq!(desk.run("sheet --class @in/class.csv --output @in/key.csv").0, 0);
    for name in ["grades.html", "grades.csv", "grades.xlsx", "grades.xlsx", "feedback/", "feedback/"] {
        let (status, out, _) = desk.run(&format!("mark @in --output @in/{name}"));
        assert_eq!((status, &out), (first.0, &first.1), "{name}");
    }
}

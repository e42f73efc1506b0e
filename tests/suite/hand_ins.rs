//! What students hand in, joined to the class.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::time::{Duration, SystemTime};

use quarto_lab::class::{Class, Document, Grades};
use quarto_lab::language::Text;
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use serde_json::Value as Json;

use crate::class::{Desk, input};
use crate::cli::run_with;
use crate::support::data;

pub const CLASSES: [&str; 4] = ["similar-names", "a-stranger", "code-beside-answers", "form-responses"];

pub fn zipped(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name.as_str(), zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn files_in(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|entry| entry.path().is_file());
    let named = |entry: walkdir::DirEntry| {
        (entry.path().strip_prefix(folder).unwrap().display().to_string(), fs::read(entry.path()).unwrap())
    };
    entries.map(named).collect()
}

fn rows(json: &str) -> Vec<Json> {
    json.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each student's name and right answers, as `mark` prints them.
fn results(out: &str) -> String {
    let row = |line: &str| line.split('\t').step_by(2).collect::<Vec<_>>().join("\t") + "\n";
    out.lines().map(row).collect()
}

fn answers(u0: u32) -> String {
    data(&format!("sheets/{u0}.tsv"))
}

#[test]
fn each_class_gets_its_grades_from_a_folder_or_a_zip_in_any_order() {
    for name in CLASSES {
        let [table, copies] = ["class.csv", "copies"].map(|file| input(&format!("classes/{name}/{file}")));
        let desk = Desk::with(&[("copies.zip", &zipped(&files_in(&copies)))]);
        for paths in [[&table, &copies], [&copies, &table], [&desk.path("copies.zip"), &table]] {
            let out = run_with(&["mark", paths[0], paths[1]], "").1;
            assert_eq!(results(&out), data(&format!("inputs/classes/{name}/expected.tsv")), "{paths:?}");
        }
    }
}

/// A class, its files, and whose each is.
fn messy_class() -> (Desk, Vec<(&'static str, Option<&'static str>)>) {
    let table = "Nom;Prénom;u0\nLŒUILLET;Chloé;1\nN'DIAYE;Awa;75\nMARTIN;Léa;2027\nMARTIN;Léa;4294967290\n\
        LE GALL;Yann;11\nGALL;Yann;12\nLI;Yu;13\nROUX;Tom;14\nPETIT;Zoé;15\n";
    let own = |u0: u32| format!("u0 = {u0}\n3a 1");
    let files = [
        ("in/loeuilletchloe_123_456_reponses.txt", answers(1), Some("LŒUILLET Chloé")),
        (
            "in/Awa N’Diaye_7_assignsubmission_onlinetext/onlinetext.html",
            format!("<p>{}</p>", answers(75).replace('\n', "<br>")),
            Some("N'DIAYE Awa"),
        ),
        ("in/lea martin.txt", answers(2027), Some("MARTIN Léa")),
        ("in/martin-lea.txt", "3a 1".to_owned(), None),
        ("in/yann le gall/tp/a.txt", "3a 1".to_owned(), Some("LE GALL Yann")),
        ("in/Participant_9_assignsubmission_file/partie1.txt", own(13), Some("LI Yu")),
        ("in/Participant_9_assignsubmission_file/partie2.txt", "4a 1".to_owned(), Some("LI Yu")),
        ("in/roux tom.txt", own(15), Some("ROUX Tom")),
        ("in/le roux tom.txt", "3a 1".to_owned(), None),
        ("in/roux tom et petit zoe.txt", own(14), None),
        ("in/reponses.txt", "3a 1".to_owned(), None),
        ("in/signed.txt", format!("Nom : Tom Roux\n{}", own(15)), None),
        ("in/deux.txt", own(12) + "\n" + &own(15), None),
    ];
    let contents: Vec<(&str, &[u8])> = files.iter().map(|(name, text, _)| (*name, text.as_bytes())).collect();
    let desk = Desk::with(&[&contents[..], &[("class.csv", table.as_bytes())]].concat());
    (desk, files.iter().map(|&(name, _, owner)| (name, owner)).collect())
}

#[test]
fn each_file_is_credited_to_exactly_one_student_or_listed() {
    let (desk, files) = messy_class();
    let (status, out, err) = desk.run("mark @class.csv @in --format json");
    let rows = rows(&out);
    for (file, owner) in files {
        let credited = rows.iter().filter(|row| row["files"].as_array().unwrap().contains(&file.into()));
        assert_eq!(Vec::from_iter(credited.map(|row| row["name"].as_str().unwrap())), Vec::from_iter(owner), "{file}");
        assert_eq!(err.contains(&format!("{file}: credited to nobody")), owner.is_none(), "{file}: {err}");
    }
    let right: Vec<Option<u64>> = rows.iter().map(|row| row["right"].as_u64()).collect();
    assert_eq!((status, &right[..4]), (1, &[Some(33), Some(33), Some(33), None][..]));
    assert!(rows[8]["grade"].is_null() && err.contains("PETIT Zoé: absent"), "{err}");
    assert!(err.contains("ROUX Tom: in/roux tom.txt: The file says u0 = 15"), "{err}");
}

#[test]
fn the_order_of_files_and_of_drops_changes_no_grade() {
    let (desk, _) = messy_class();
    let mut documents = Document::all_at(&[desk.path("class.csv"), desk.path("in")]).unwrap();
    let solver = Solver::new();
    let mut grades = Grades::default();
    let mut outcome = |drops: Vec<Vec<Document>>| {
        let mut class = Class::default();
        drops.into_iter().for_each(|documents| class.add(documents).unwrap());
        grades = grades.updated(&class, &solver, &Progress::default()).unwrap();
        let students =
            grades.scripts().iter().map(|script| (script.student.name.clone(), script.right(), script.files.clone()));
        (students.collect::<Vec<_>>(), grades.to_check().collect::<Vec<Text>>())
    };
    let at_once = outcome(vec![documents.clone()]);
    let mut rng = fastrand::Rng::with_seed(75);
    for _ in 0..12 {
        rng.shuffle(&mut documents);
        // A file that is dropped alone on an empty class, with answers for several u0, is that class.
        assert_eq!(outcome(documents.chunks(rng.usize(2..6)).map(<[Document]>::to_vec).collect()), at_once);
    }
}

#[test]
fn versions_merge_part_by_part_and_the_teacher_is_told() {
    let desk = Desk::with(&[
        ("class.csv", b"name,u0,4a\nAda King,2027,11\nBob Roy,5,"),
        ("in/ada_king.txt", b"1a 259 0\n3a 7\n3b 31\n4a 1"),
        ("in/ada_king_v2.txt", b"3a 2\n3b 31 ou 32\n3c 2944"),
        ("in/ada_king (1).txt", b"3c 2945"),
        ("in/ada_king/test.txt", b"u0 = 75\n1a 2347 3"),
        ("in/ada_king/quarto.py", b"q3a = 5"),
        ("in/bob_roy/quarto.ml", b"let q3a = 5"),
    ]);
    let earlier = SystemTime::now() - Duration::from_secs(600);
    File::options().write(true).open(desk.path("in/ada_king.txt")).unwrap().set_modified(earlier).unwrap();
    let (_, out, err) = desk.run("mark @in @class.csv");
    assert_eq!(out, "Ada King\t2027\t4\t2.42\nBob Roy\t5\t-\t-\n");
    for told in [
        "3a: marked from in/ada_king_v2.txt, although in/ada_king.txt says otherwise",
        "3b: marked from in/ada_king.txt, although in/ada_king_v2.txt says otherwise",
        "differ and are of the same date, so neither is marked",
        "class.csv, although in/ada_king.txt says otherwise",
        "in/ada_king/test.txt: left out, since it is for u0 = 75",
        "Source code is not marked: in/ada_king/quarto.py, in/bob_roy/quarto.ml",
        "Bob Roy: no grade, since nothing that they handed in holds an answer",
    ] {
        assert!(err.contains(told), "{told}: {err}");
    }
}

#[test]
fn a_form_s_latest_response_wins_whatever_its_row() {
    let form = "Timestamp,Your name,Q3,1a\n2027/01/04 1:05:00 PM,ada king,2 ; 31 ; 2944,259 0\n\
        2027/01/04 11:00:00 AM,King Ada,2 ; 30 ; 2944,\n2027/01/04 11:00:00 AM,Someone,,1 1";
    let desk = Desk::with(&[("class.txt", b"Ada King\t2027"), ("form.csv", form.as_bytes())]);
    let (_, out, err) = desk.run("mark @class.txt @form.csv");
    assert_eq!(results(&out), "Ada King\t4\n");
    assert!(err.contains("form.csv, row 4 (Someone): credited to nobody"), "{err}");
}

#[test]
fn check_and_mark_agree_on_every_file() {
    let desk = Desk::with(&[("list.txt", b"Ada\t2027"), ("Ada.py", b"u0 = 2027\nq3a = 2")]);
    for format in ["txt", "json", "csv", "xlsx", "html", "tex"] {
        desk.run(&format!("sheet 2027 --output @Ada.{format}"));
        desk.run(&format!("sheet --class @list.txt --output @key.{format}"));
    }
    let samples = [input("answers"), input("../answers")].map(|folder| fs::read_dir(folder).unwrap());
    let ours = fs::read_dir(desk.path("")).unwrap();
    let mut marked = 0;
    for path in samples.into_iter().flatten().chain(ours).map(|entry| entry.unwrap().path().display().to_string()) {
        let bytes = fs::read(&path).unwrap();
        let alone = rows(&run_with(&["mark", &path, "--format", "json"], "").1);
        let u0 = alone.first().and_then(|row| row["u0"].as_u64());
        let by_mark = match u0 {
            Some(_) => alone[0]["right"].as_u64(),
            None => {
                let name = format!("in/ada/{}", path.rsplit(['/', '\\']).next().unwrap());
                let desk = Desk::with(&[("list.txt", b"Ada\t2027"), (&name, &bytes)]);
                rows(&desk.run("mark @list.txt @in --format json").1)[0]["right"].as_u64()
            }
        };
        let (status, out, _) = run_with(&["check", &u0.unwrap_or(2027).to_string(), &path], "");
        let is_marked = status < 2 && out.matches("\tmissing").count() < 33;
        assert_eq!(is_marked.then(|| out.matches("\tright").count() as u64), by_mark, "{path}");
        marked += usize::from(by_mark == Some(33));
    }
    assert_eq!(marked, 18);
}

#[test]
fn each_student_s_page_names_nobody_else() {
    let desk = Desk::with(&[
        ("class.csv", b"name,u0,1a,1b\nAda/King,2027,259 0,2652 9\nBob,5,259 0,2652 9\nbob,2027,259,\nCyd,7,,"),
        ("out/Cyd.html", b"mine"),
    ]);
    assert_eq!(desk.run("mark @class.csv --output @out/").0, 1);
    let mut pages = files_in(&desk.path("out"));
    pages.sort();
    assert_eq!(
        Vec::from_iter(pages.iter().map(|(name, _)| name)),
        ["Ada_King.html", "Bob.html", "Cyd.html", "bob (2).html"]
    );
    let page = desk.read("out/Bob.html");
    assert!(page.contains("0.00 / 20") && page.matches("<section>").count() == 1, "{page}");
    assert!(!["Ada", "2027", "1.21"].iter().any(|other| page.contains(other)), "{page}");

    fs::write(desk.path("out/Bob.html"), page + "Well done").unwrap();
    let (status, _, message) = desk.run("mark @class.csv --output @out");
    assert!(status == 2 && message.contains("Bob.html") && desk.read("out/Bob.html").ends_with("done"), "{message}");

    desk.run("mark @class.csv --output @grades.html");
    assert_eq!(desk.read("grades.html").matches("<td class=\"mark ").count(), 3 * 33);
}

#[test]
fn a_zip_may_hold_a_zip_and_a_damaged_one_spoils_no_other() {
    let inner =
        zipped(&[("tp/out.txt".to_owned(), answers(2027).into_bytes()), ("__MACOSX/._out.txt".to_owned(), vec![0])]);
    let outer =
        zipped(&[("Ada/work.zip".to_owned(), inner.clone()), ("Bob/work.zip".to_owned(), inner[..40].to_vec())]);
    let desk = Desk::with(&[("class.txt", b"Ada\t2027\nBob\t5"), ("all.zip", &outer)]);
    let (status, out, err) = desk.run("mark @all.zip @class.txt");
    assert_eq!((status, results(&out).as_str()), (2, "Ada\t33\nBob\t-\n"));
    assert!(err.contains("Bob: all.zip/Bob/work.zip: not marked: the archive is damaged"), "{err}");
}

#[test]
fn what_could_silently_change_a_grade_is_told() {
    let form = "Horodateur,Nom,3a,Qestion 3b,Remarques\n04/01/2027 10:00:00,Ada,1,28,pour la 3a lire 2\n";
    let files: [(&str, &[u8], &str); 8] = [
        ("form.csv", form.as_bytes(), "no column is headed"),
        ("form.csv", form.as_bytes(), "lire 2"),
        ("Ada.txt", b"3b : 27 (edit : 28)", "answered twice"),
        ("Ada.txt", b"3b : 28 // non, 27", "answered twice"),
        ("Ada.txt", b"3b : 27\n# en fait 28", "Line 2 was not used"),
        ("Ada.txt", "Question;Réponse;Correction\n3b;27;28".as_bytes(), "answered twice"),
        ("Ada.txt", "5a pièce 11, 14 coups".as_bytes(), "is unreadable"),
        ("Ada.txt", b"2a {p0=1;p1=0;p2=1;p3=1} {p0=0;p1=1;p2=1;p3=0}", "is unreadable"),
    ];
    for (name, bytes, told) in files {
        let desk = Desk::with(&[("class.csv", b"Nom;u0\nAda;75\nBob;76"), (name, bytes)]);
        let errors = run_with(&["mark", &desk.path("class.csv"), &desk.path(name)], "").2;
        assert!(errors.contains(told), "{}: {errors}", String::from_utf8_lossy(bytes));
    }
    for (list, told) in [
        ("Nom;Prénom;Nom;Prénom\nDupont;Jean;Martin;Léa", "only the first gives students"),
        ("Groupe A;Groupe B\nJean Dupont;Léa Martin", "is not just a name"),
        ("DUPONT Jean;12\nMARTIN Léa;15", "look like marks"),
    ] {
        let errors = run_with(&["deal", "-"], list).2;
        assert!(errors.contains(told), "{list}: {errors}");
    }
}

#[test]
fn a_code_fence_around_a_list_is_no_student() {
    for list in ["```txt\nAda\t76\nBob\t77\n```", "```\nNom;u0\nAda;76\nBob;77\n```"] {
        assert_eq!(run_with(&["deal", "-"], list).1, "Ada\t76\nBob\t77\n");
    }
}

#[test]
fn a_file_s_name_may_give_its_question() {
    let files = [("Ada/q3.txt", "a) 1\nb) 28"), ("Ada/6a.txt", "∅")].map(|(name, text)| (name.to_owned(), text.into()));
    let desk = Desk::with(&[("class.csv", b"Nom;u0\nAda;75\nBob;76"), ("all.zip", &zipped(&files))]);
    let out = run_with(&["mark", &desk.path("class.csv"), &desk.path("all.zip")], "").1;
    assert!(results(&out).starts_with("Ada\t3"), "{out}");
}

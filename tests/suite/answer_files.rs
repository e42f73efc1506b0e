//! Whole files of answers, as people and their programs write them.

use quarto_lab::class::Contents;
use quarto_lab::exam::export::Format;
use quarto_lab::exam::{Answer, Note, Paper, Part, Reading, Submission, Unused};
use quarto_lab::files;
use quarto_lab::language::{Language, Text};

use crate::exam::export_in;
use crate::support::{data, seed};

/// The reference sheet's answers.
pub fn right_answers(u0: u64) -> Vec<(Part, Answer)> {
    let text = data(&format!("sheets/{u0}.tsv"));
    let submission = Submission::read(&text);
    let answers: Vec<_> = Part::all().map(|part| (part, submission.answer(part).unwrap().unwrap())).collect();
    assert_eq!(answers.iter().map(|(part, answer)| format!("{part}\t{answer}\n")).collect::<String>(), text);
    answers
}

pub fn read(text: &str) -> Reading {
    Contents::read("", text.as_bytes()).unwrap().reading(Paper::official(), seed(2027)).unwrap()
}

/// The parts that `text` answers rightly for u0 = 2027. Any other that it answers has a `!`.
pub fn verdicts(text: &str) -> String {
    let submission = read(text).submission;
    let verdict =
        |(part, right)| Some(format!("{part}{}", if submission.answer(part)? == Ok(right) { "" } else { "!" }));
    right_answers(2027).into_iter().filter_map(verdict).collect::<Vec<_>>().join(" ")
}

pub fn all_parts() -> String {
    Part::all().map(|part| part.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn assert_verdicts(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(text, expected)| (text, expected, verdicts(text)));
    let failures: Vec<_> = found.filter(|(_, expected, found)| expected != found).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_sample_files_get_full_marks_and_no_note() {
    let samples = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/answers")).unwrap();
    let texts: Vec<String> = samples.map(|sample| files::read_text(&sample.unwrap().path()).unwrap()).collect();
    assert_eq!(texts.len(), 5);
    for text in texts {
        assert_eq!((verdicts(&text), read(&text).notes), (all_parts(), vec![]), "{text}");
    }
}

#[test]
fn every_key_for_programs_reads_back() {
    let as_text = [Format::Text, Format::Json, Format::Csv].into_iter();
    for (format, language) in as_text.flat_map(|format| Language::ALL.map(|language| (format, language))) {
        for (seeds, notes) in [("2027", vec![]), ("2026..2028", vec![Note::SeveralSeeds(seed(2027))])] {
            let mut texts = vec![export_in(language, format, seeds)];
            texts.extend((format == Format::Csv).then(|| texts[0].replace(',', ";")));
            for text in texts {
                assert_eq!((verdicts(&text), &read(&text).notes), (all_parts(), &notes), "{format:?} {language:?}");
            }
        }
    }
}

#[test]
fn parts_are_found_under_any_usual_name() {
    let all = "3a 3b 3c";
    assert_verdicts(&[
        ("Question n°3 : lignes gagnantes\nA) 2\nB) 31\n© 2944", all),
        ("3.\n  a. 2\n  b. 31\n  c. 2944", all),
        ("3\na\t2\nb\t31\nc\t2944", all),
        ("Q3 a 2 b 31 c 2944", all),
        ("3 a) 2\t3 b) 31\t3 c) 2944", all),
        ("3.1 2\n3.2 : 31\nQ3.3) 2944", all),
        ("## Question 3\n\n1. 2\n2. 31\n3. 2944", all),
        ("# Question 3\n- **a)** `2`\n- **b)** $31$\n- **c)** 2 944", all),
        ("Question 3\n2\n31\n2944", all),
        ("Q3 : 2 ; 31 ; 2 944", all),
        ("q3 = [2, 31, 2944]", all),
        ("3;2;31;2944", all),
        ("u0,q3a,q3b,q3c\n#N/A,2,31,2944", all),
        ("Q3 (N = 3) : 2\nQ3 (N = 100) : 31\nQ3, N = 10000 : 2944", all),
        ("let q3b = compte 100;;\nval q3b : int = 31", "3b"),
        ("Question 3\na) 2\nQuestion quatre\na) 11\nb) 979", "3a"),
        ("Q7A_WIN;Q3A;Q7A_LOSS;Q3B;Q7A_DRAW\n6;2;35;#N/A;10", "3a 7a"),
        ("3;a;2\n;b;31\n;c;2944", all),
        ("Question 3\nPour N = 3 : 2\nPour N = 100 : 31\nPour N = 10000 : 2944", all),
        ("{3: {'a': 2, 'b': 31, 'c': 2944}}", all),
        ("1. 3a 2\n2. 3b 31\n12. 3c 2944", all),
        ("La réponse à la question 3a est 2.\nrep_3b = 31\nRéponse 3c : il y a 2944 lignes", all),
        ("# q3a;;\n- : int = 2\n>>> q3b(2027)\n31\nIn [4]: q3c()\nOut[4]: 2944", all),
        ("Question 3\na) Combien pour 4 pièces ?\n\n2\nb)\n```\n31\n```\nc) (N = 10 000) : 2944", all),
        ("Question 3\nc)\n4\na)\n11", "4a"),
        ("Question 3\tQuestion 4\na) 2\ta) 11\nb) 31\tb) 979", "3a 3b 4a 4b"),
        ("Question 3  Question 4\na) 2  a) 11\nb) 31  b) 979", "3a 3b 4a 4b"),
        ("Question,c,a,temps\n3,2944,2,12\n4,,11,1", "3a 3c 4a"),
        ("Question;N;Réponse;Temps\n3a;3;2;15\n3b;100;31;7", "3a 3b"),
        ("Question  a  b  c\n3  2  31  2 944", all),
        ("<h2>Question 3</h2><ol type=a><li>2<li><b>31</b><li>2&nbsp;944</ol>", all),
        ("{\n \"2a\": [\n  [\n   0,\n   0,\n   1,\n   1\n  ],\n  [0, 1, 0, 1]\n ],\n \"3a\": 2\n}", "2a 3a"),
        ("val q2a : int list * int list =\n  ([0; 0; 1; 1], [0; 1; 0; 1])", "2a"),
        ("\u{1b}[32m3a\u{1b}[0m 2\nTemps 3a : 12", "3a"),
    ]);
}

#[test]
fn numbers_are_found_in_any_usual_wrapping() {
    assert_verdicts(&[
        ("1a (np.int64(259), np.int64(0))", "1a"),
        ("1a u(2) mod 10000 = 259, v(2,15) = 0", "1a"),
        ("1a (n = 2) : 259L et 0L // essai 3", "1a"),
        ("1a;259;0;0.01", "1a"),
        ("2a 11;101", "2a"),
        ("3a Some(2)\n8c 51,0", "3a 8c"),
        ("2a (0,0) : 0011, (3,3) : 0101", "2a"),
        ("2a C(0) = P(3), C(15) = 0b101", "2a"),
        ("2a [|false; false; true; true|], [|false; true; false; true|]", "2a"),
        ("3c 2944,00 en 250 ms", "3c"),
        ("3c 2944 0.013\n3b 31 ✓ [temps : 12]\n3a 2 (1.2e-05 s)", "3a 3b 3c"),
        ("5a 14 pièces, dernière pièce : (0,0,1,1)", "5a"),
        ("6a aucune\n6b 1 position, la plus petite est n = 23\n6c (5, Some 26)", "6a 6b 6c"),
        ("6a (0, -1)\n6a 0, None\n6a 0 (pas de n)\n6a 0 101", "6a"),
        ("7a 6 victoires, 10 nulles et 35 défaites", "7a"),
        ("7a Counter({0: 10, -1: 35, 1: 6})\n7b g=-1: 38, g=0: 16, g=1: 9\n7c 43 - 23 - 14", "7a 7b 7c"),
        ("8a s(γ(30, 1)) = 7968\n8c 0051", "8a 8c"),
        ("10a l=1: 3232, l=6: 7328, l=15: 6685\n10b {1: 1616, 6: 2075, 15: 4234}", "10a 10b"),
    ]);
}

#[test]
fn a_title_neither_becomes_nor_spoils_an_answer() {
    for title in ["3A Martin", "3A - Martin 2027", "3A 2027 Martin", "Martin 3A", "Classe : 3A", "3A : Martin"] {
        assert_verdicts(&[(title, ""), (&format!("{title}\n3a 2"), "3a"), (&format!("3a 2\n{title}\n7"), "3a")]);
    }
    assert_verdicts(&[("3A 2027\n3a 2", "3a!"), ("3A 2", "3a"), ("TP du 3 avril 2027\n4/01/2027\nA. Martin", "")]);
}

#[test]
fn a_guess_is_never_marked_and_its_line_is_named() {
    for text in [
        "3a 2 ou 3",
        "3a environ 2",
        "3a 2?",
        "3a ~2",
        "3a 2k",
        "3a 2e3",
        "3a 2.5",
        "3a -2",
        "3a voir page 2",
        "1a 259.5",
        "12a 5",
        "3d 5",
        "a) 2",
        "(259, 0)",
        "Q3 : 2 ; 2 944",
        "Question 7 : 35 10 6",
        "# 3a 2",
        "9b 3 870 170 047 100",
        "3a 1 978.5",
        "6a aucune idée",
        "6a aucune réponse",
        "6a None",
        "4a N = 11",
        "Q3 (N = 100) : 31",
        "3c 2\\,944",
    ] {
        let Reading { submission, notes, .. } = read(&format!("Martin\n{text}"));
        assert!(Part::all().all(|part| !matches!(submission.answer(part), Some(Ok(_)))), "{text}: {submission:?}");
        assert!(matches!(notes.first(), Some(Note::Line { number: 2, .. })), "{text}: {notes:?}");
    }
}

#[test]
fn notes_are_few_and_say_when_nothing_was_read() {
    let notes = read(&"(1, 2)\n".repeat(Note::MAX_LINES + 5)).notes;
    assert_eq!(notes[0], Note::Line { number: 1, excerpt: "(1, 2)".to_owned(), why: Unused::NoLabel });
    assert_eq!(notes[Note::MAX_LINES..], [Note::More(5), Note::NothingRead]);
    assert!(Text::from(&Note::NothingRead).to_string().ends_with("7a (12, 34, 56)."));
    for language in Language::ALL {
        let example = read(&Reading::example().in_language(language));
        assert_eq!((example.submission.answered(), example.notes), (3, vec![]));
    }
}

#[test]
fn u0_is_found_however_it_is_written() {
    for title in [
        "u0=1075",
        "U0 : 1 075",
        "u₀ = 1075",
        "$u_{0} = 1 075$",
        "u(0) vaut 1075",
        "# u0 = 1075",
        "u0;1075;;",
        "val u0 : int = 1075",
        "3A Martin (u0 = 1075), MPI",
        "Nom;Prénom;u0\nMartin;Léa;1075",
        "u0 :\n1075",
    ] {
        let reading = read(&format!("{title}\n3a 2"));
        assert_eq!(reading.other_seed, Some(seed(1075)), "{title}");
        assert_eq!(reading.notes[0], Note::OtherSeed { named: seed(1075), marked: seed(2027) });
    }
}

#[test]
fn a_load_changes_only_the_parts_that_it_holds() {
    let mut typed = Submission::read("3a 1\n3b 5");
    typed.merge(&Submission::read("u0 = 75\nval q3b : int = 31\n3c 2944\n4a"), Paper::official());
    let stored = r#"{"texts":{"3a":"1","3b":"31","3c":"2944"},"seed":null}"#;
    assert_eq!((serde_json::to_string(&typed).unwrap().as_str(), typed.answered()), (stored, 3));
}

#[test]
fn what_people_hand_in_gets_the_marks_that_it_deserves() {
    for (name, u0, right) in [
        ("closing-line", 2027, 33),
        ("windows-path", 2027, 33),
        ("python-prompt", 75, 33),
        ("a-call-a-line", 2027, 33),
        ("pieces-as-numbers", 2027, 33),
        ("none-is-right", 75, 0),
    ] {
        let text = data(&format!("inputs/answers/{name}.txt"));
        let submission = Reading::new(&text, seed(u0)).submission;
        let is_right = |&(part, answer): &(Part, Answer)| submission.answer(part) == Some(Ok(answer));
        assert_eq!(right_answers(u0).into_iter().filter(is_right).count(), right, "{name}");
    }
    let submission = Submission::read("4a n = 10\n7a perdu=40 nul=5 gagne=4");
    assert_eq!(submission.answer("4a".parse().unwrap()), Some(Ok(Answer::Number(10))));
    assert_eq!(submission.text("7a".parse().unwrap()), "perdu=40 nul=5 gagne=4");
}

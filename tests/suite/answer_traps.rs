//! Files that invite a misreading: each answer in them is read rightly, or refused with its line.

use quarto_lab::exam::{Note, Paper, Part, Submission, Unreadable, Unused};
use quarto_lab::language::{Language, Text};

use crate::answer_files::{all_parts, assert_verdicts, read, right_answers, verdicts};

/// The whole sheet, with each question laid out by `write`.
fn sheet(write: impl Fn(usize, [String; 3]) -> String) -> String {
    let answers = right_answers(2027);
    answers.chunks(3).zip(1..).map(|(three, number)| write(number, [0, 1, 2].map(|k| three[k].1.to_string()))).collect()
}

#[test]
fn whole_sheets_get_full_marks_and_no_note() {
    for text in [
        sheet(|q, [a, b, c]| format!("## Question {q}\n1. {a}\n2. {b}\n3. {c}\n")),
        sheet(|q, [a, b, c]| format!("Question {q}\n1)\n{a}\n2)\n{b}\n3)\n{c}\n")),
        sheet(|q, [a, b, c]| format!("{q}.\n   1. {a}\n   2. {b}\n   3. {c}\n")),
        sheet(|q, [a, b, c]| format!("<h2>Question {q}</h2><ol><li>{a}<li>{b}<li>{c}</ol>\n")),
        sheet(|q, [a, b, c]| format!("Question {q}\n1/ {a}\n2/ {b}\n3/ {c}\n")),
        sheet(|q, [a, b, c]| format!("\"{q}\": [\n [{a}],\n [{b}],\n [{c}]\n],\n")),
        sheet(|q, [a, b, c]| format!("{q}a;{a};12 s\n{q}b {b} (2 min)\n{q}c {c} en 3 min 07,5\n")),
        sheet(|q, [a, b, c]| format!("{q}. {a} ; {b} ; {c}\n")),
        sheet(|q, [a, b, c]| format!("{q}\t{a}\t{b}\t{c}\n")),
        sheet(|q, [a, b, c]| format!("Question {q}\n{a}\n{b}\n{c}\n")),
        sheet(|q, [a, b, c]| format!("{q}°) a/ {a} en 1 min 32\n{q}°) b/ {b} (2 min 05)\n{q}°) c/ {c} en 65 min\n")),
        sheet(|q, [a, b, c]| format!("{q}a {a} en 92 s\n{q}b {b}, temps : 1 minute\n{q}c {c} en 2min3s\n")),
        sheet(|q, [a, b, c]| format!("{q}a => {a}\n{q}b --> {b}\n{q}c\n> {c}\n")),
        "Réponse;Question\n".to_owned() + &sheet(|q, [a, b, c]| format!("{a};{q}a\n{b};{q}b\n{c};{q}c\n")),
        "| Answer | Part | Time |\n|---|---|---|\n".to_owned()
            + &sheet(|q, [a, b, c]| format!("| {a} | {q}a | 1 |\n| {b} | {q}b | 2 |\n| {c} | {q}c | 3 |\n")),
    ] {
        assert_eq!((verdicts(&text), read(&text).notes), (all_parts(), vec![]), "{text}");
    }
}

#[test]
fn a_list_with_gaps_keeps_to_its_question() {
    assert_verdicts(&[
        ("Question 7\n1. (35, 10, 6)\n3. (43, 23, 14)", "7a 7c"),
        ("Question 7\n1. (35, 10, 6)\n2.\n3. (43, 23, 14)", "7a 7c"),
        ("Question 7\n1. ?\n2. TODO\n3. (43, 23, 14)", "7c"),
        ("Question 7\n3. (43, 23, 14)", "7c"),
        ("7a (35, 10, 6)\n7b (38, 16, 9)\n3. 2, 31, 2944", "3a 3b 3c 7a 7b"),
        ("Question 2\n1. 0011 0101\n2. 0110 1111\n3. 2, 31, 2944", "2a 2b 2c!"),
    ]);
}

#[test]
fn named_numbers_are_read_by_name() {
    assert_verdicts(&[
        ("1a v = 0, u = 259\n1b v(100, 15) = 9 et u(100) mod 10000 = 2652\n1c (v, u) = (9, 1199)", "1a 1b 1c"),
        ("2a C(15) = 0101, C(0) = 0011\n2b (3,3) : 1111 ; (0,0) : 0110", "2a 2b"),
        ("5b pièce 1101, 10 coups\n5a (0,0,1,1) au coup 14", "5a 5b"),
        ("6b n = 23, 1 position\n6c min = 26, nombre = 5\n6a min = 101, nombre = 0", "6a 6b 6c"),
        ("6b 1, le plus petit n qui donne une position gagnante : 23\n6c 5 min 26", "6b 6c"),
        ("{\"6c\": {\"n\": 26, \"count\": 5}, \"1a\": {\"v\": 0, \"u\": 259}}", "1a 6c"),
        ("6b n = 1, min = 23\n6c 5 (n = 26)", "6b 6c"),
        ("7a V=6 N=10 D=35\n7b W: 9, D: 16, L: 38\n7c 14 G, 23 N, 43 P", "7a 7b 7c"),
        ("7a positions non gagnantes : 35, 10, 6", "7a"),
        ("10a l=15: 6685, l=6: 7328, l=1: 3232\n10b h6 = 2075, h1 = 1616, h15 = 4234", "10a 10b"),
    ]);
}

#[test]
fn remarks_beside_a_right_answer_do_not_spoil_it() {
    assert_verdicts(&[
        ("3b 31 sur 101\n4a 11/11\n4b 979 out of 1,001\n7a 35, 10, 6 sur les 101 positions", "3b 4a 4b 7a"),
        ("11c 47 (42 compris)\n11b 280 (y compris n = 42)\n11a 53 (including 42)", "11a 11b 11c"),
        ("6a Il n'y en a pas", "6a"),
        ("Question 6\na)\nIl n’existe pas de tel n.", "6a"),
        ("6a there is no such n", "6a"),
        ("5b 10 coups, pièce 13 = (1,1,0,1)\n5c 11 (1,0,1,1)\n5a 14, P(3) = 0011", "5a 5b 5c"),
        ("2a P(3) = (0,0,1,1), P(5) = (0,1,0,1)", "2a"),
    ]);
}

#[test]
fn a_short_piece_is_settled_by_the_others() {
    assert_verdicts(&[("5a 14 11\n5b 10 1101", "5a 5b"), ("5a 14 11\n2c 100 0", "2c 5a"), ("5a 14 0b11", "5a")]);
    for others in ["", "5b 10 13\n2a 0011 0101", "2b P(6) P(15)"] {
        let submission = Submission::read(&format!("5c 11 11\n{others}"));
        assert_eq!(submission.answer(Part::new(5, 'c').unwrap()), Some(Err(Unreadable::Piece)), "{others}");
    }
}

#[test]
fn what_is_not_marked_has_a_note_on_its_line() {
    for line in [
        "4c != 9803",
        "4c > 9803",
        "4c <> 9803",
        "4c =/= 9803",
        "4c ~= 9803",
        "4c $\\neq 9803$",
        "4c plus de 9803",
        "4c at least 9803",
        "11a 53 s",
        "3b 31 s",
        "8c 51 m",
        "11a\n53 s",
        "1b ?",
        "7a TODO",
        "1b 2652",
        "3b 31/32",
        "6a je ne sais pas",
        "6a pas de réponse",
        "5c 11 11",
        "1a v = 0, 259",
        "6b 23 (min), 1",
        "7a x=6 y=10 z=35",
        "7a 6 victoires, 10, 35",
        "31\t3b",
    ] {
        let reading = read(&format!("Martin\n{line}"));
        assert!(Part::all().all(|part| !matches!(reading.submission.answer(part), Some(Ok(_)))), "{line}: {reading:?}");
        assert!(matches!(reading.notes[0], Note::Line { number: 2, .. }), "{line}: {reading:?}");
    }
    for line in ["erratum : 31", "en fait 31", "pardon, c'est 31", "plutôt 31 que 30"] {
        let note = Note::Line { number: 2, excerpt: line.to_owned(), why: Unused::NoLabel };
        assert_eq!(read(&format!("3b 30\n{line}")).notes, [note]);
    }
}

#[test]
fn a_load_never_replaces_an_answer_with_something_unreadable() {
    let loaded = Submission::read("1b ?\n7a TODO\n3a 2 ou 3\n3b 31 32\n4a 11 s\n4b 979");
    let mut typed = Submission::read("1b 2652 9\n7a 35 10 6\n3a 2\n4a 11\n4b 1");
    typed.merge(&loaded, Paper::official());
    assert_eq!(typed, Submission::read("1b 2652 9\n7a 35 10 6\n3a 2\n3b 31 32\n4a 11\n4b 979"));
    assert_eq!(loaded.answered(), 3);
}

#[test]
fn answers_beside_a_program_s_output_are_kept() {
    let rows: String = (0..=100).map(|n| format!("{n} {} {} 7\n", n % 2, 3 * n)).collect();
    let text = format!("3b 31\n{rows}7a (35, 10, 6)");
    assert_eq!(verdicts(&text), "3b 7a");
}

#[test]
fn an_output_of_any_layout_gives_no_answer() {
    let rows = |row: fn(usize) -> String| (0..=100).map(row).collect::<String>();
    for text in [
        rows(|n| format!("Q7a n={n} g={}\n", n % 2)),
        rows(|n| format!("Calcul en cours\n{n} 0 12 5\n")),
        rows(|n| format!("n = {n}\n3a0./457b/f8.6/...d\nvaleur : 1\n")),
        "1 3a0.457bf8.6...d 0\n2 3a0.457bf8.6...d 1".to_owned(),
        "11c : [42, 1192, 2292, 3384, 3962, 6645, 6947, 8421, 9082]".to_owned(),
    ] {
        let reading = read(&text);
        assert!(!reading.submission.has_readable() && !reading.notes.is_empty(), "{text}");
    }
}

#[test]
fn each_note_is_a_sentence() {
    let texts = ["u0 = 5\n0 1\n1 0\n2 1".to_owned(), "(1, 2)\n".repeat(30), "u0 = 1\n3a 1\nu0 = 2\n3a 2".to_owned()];
    for note in texts.iter().flat_map(|text| read(text).notes) {
        for sentence in Language::ALL.map(|language| Text::from(&note).in_language(language)) {
            assert!(!sentence.starts_with(char::is_lowercase) && sentence.ends_with('.'), "{sentence}");
        }
    }
}

#[test]
fn french_parameters_have_their_thousands_apart() {
    let parameters = Part::new(9, 'a').unwrap().task().parameters();
    assert_eq!(parameters.to_string(), "d = 10, N = 100000");
    assert_eq!(parameters.in_language(Language::French), "d = 10, N = 100\u{202f}000");
}

//! A program's output for a counting question.

use quarto_lab::exam::{Listing, ListingError, Note, Observation, Part, Reading, Working};
use quarto_lab::game::Value;
use quarto_lab::language::Language;

use crate::exam::working;

/// Each n of `working` in `pattern`, where `#` is n and `@` its value.
fn rows(working: &Working, pattern: &str, won: &str) -> Vec<String> {
    let row = |(n, seen): (usize, &Observation)| {
        pattern.replace('#', &n.to_string()).replace('@', &seen.as_str().replace("won", won))
    };
    working.observations.iter().enumerate().map(row).collect()
}

/// The first n that differs, and the notes.
fn verdict(working: &Working, text: &str) -> Result<(Option<u64>, Vec<String>), ListingError> {
    let comparison = Listing::read(text, working.task)?.compare(working);
    Ok((comparison.first_difference().map(|(n, _)| n), comparison.notes().iter().map(ToString::to_string).collect()))
}

fn assert_all_agree(working: &Working, texts: &[String]) {
    let verdicts = texts.iter().map(|text| (text.chars().take(70).collect::<String>(), verdict(working, text)));
    let failures: Vec<_> = verdicts.filter(|(_, verdict)| *verdict != Ok((None, vec![]))).collect();
    assert!(failures.is_empty(), "{failures:?}");
    for text in texts {
        let Reading { submission, notes, .. } = Reading::new(text, working.seed);
        assert!(
            submission.is_empty() && matches!(notes[..], [Note::ProgramOutput]),
            "{text}: {submission:?} {notes:?}"
        );
    }
}

#[test]
fn values_are_read_as_programs_print_them() {
    let working = working(9, 'c');
    let lines = |pattern, won| rows(&working, pattern, won).join("\n");
    let list = |pattern, separator| rows(&working, pattern, "None").join(separator);
    assert_all_agree(
        &working,
        &[
            lines("g(#) = @", "None"),
            lines("g(γ(#, 8)) = @", "déjà gagnée"),
            lines("n=#, d=8 : valeur @ (0.01 s)", "null"),
            lines("# -> Some (@)", "None"),
            lines("#;@", ""),
            lines("n=  #  g(γ(#,8)) = @", "déjà gagnée"),
            lines("n = #, g(#) = @", "None"),
            lines("# 5f../.0.7/16bc/2a9. @", "None"),
            lines("Result for n=#: @", "None"),
            lines("[#, @]", "nan"),
            lines("{\"n\": #, \"g\": @}", "null"),
            lines("| # | @ |", "won"),
            lines("@", "None") + "\n(30, 53, 5)",
            format!("Question 9c (d = 8, N = 100)\nu0 = 75\n{}\nTotal : (30, 53, 5)\nTemps : 2 s", lines("# @", "won")),
            lines("# @", "won") + "\n30 53 5",
            lines("# @", "won") + "\npertes : 30, nulles : 53, victoires : 5",
            format!("[{}]\n[30, 53, 5]", list("@", ", ")),
            format!("- : int option array =\n[|{}|]", list("@", ";\n")),
            format!("valeurs = [{}]", list("(#, @)", ", ")),
            format!("{{{}}}", list("#: @", ", ")),
            list("@", " "),
        ],
    );
}

#[test]
fn values_are_read_from_the_n_that_have_each() {
    let working = working(9, 'c');
    let having =
        |value: &str| -> Vec<usize> { (0..=100).filter(|&n| working.observations[n].as_str() == value).collect() };
    let [losses, draws, wins, won] = ["-1", "0", "1", "won"].map(having);
    assert_all_agree(
        &working,
        &[
            format!("g = -1 : {losses:?}\ng = 0 : {draws:?}\ng = 1 : {wins:?}"),
            format!("1: {wins:?}\n0: {draws:?}\n-1: {losses:?}\nNone: {won:?}"),
            format!("{{-1: {losses:?}, 0: {draws:?}, 1: {wins:?}}}"),
            format!("perdues = {losses:#?}\nnulles = {draws:#?}\ngagnées = {wins:#?}"),
        ],
    );
    let short = Reading::new("g = -1 : [1, 8, 11]\ng = 0 : [3, 9, 16]\ng = 1 : [0, 28, 52, 67, 68, 75]", working.seed);
    assert_eq!((short.submission.answered(), short.notes), (0, vec![Note::ProgramOutput]));
}

#[test]
fn the_other_words_tell_what_won_means() {
    let working = working(9, 'c');
    for words in [
        ["perdu", "nul", "gagné", "gagnante"],
        ["perdante", "nulle", "gagnante", "déjà gagnée"],
        ["perdu", "nul", "gagné", "None"],
        ["lost", "draw", "won", "already won"],
        ["loss", "draw", "win", "won"],
        ["-1", "0", "1", "gagné"],
    ] {
        let word =
            |seen: &Observation| words[["-1", "0", "1", "won"].iter().position(|&one| one == seen.as_str()).unwrap()];
        let text: String =
            working.observations.iter().enumerate().map(|(n, seen)| format!("{n} -> {}\n", word(seen))).collect();
        let listing = Listing::read(&text, working.task).unwrap();
        assert!((0..).zip(&working.observations).all(|(n, &seen)| listing.get(n) == Some(seen)), "{words:?}");
    }
}

#[test]
fn conditions_are_read_as_rows_or_as_the_n_that_match() {
    let working = working(11, 'c');
    let matches = [42, 1192, 2292, 3384, 3962, 6645, 6947, 8421, 9082];
    let listed = |pattern: &str, separator| matches.map(|n| pattern.replace('#', &n.to_string())).join(separator);
    assert_all_agree(
        &working,
        &[
            listed("#", "\n") + "\n9 equivalent",
            listed("#", "\n") + "\n9",
            listed("#", " "),
            format!("n équivalents : {}", listed("#", ", ")),
            listed("n = #", "\n"),
            listed("{\"n\":#,\"position\":\".70./..../f.../1234\"}", "\n"),
            listed("gamma(#,3) est équivalente à gamma(42,3)", "\n"),
            format!("11c\n{matches:?}\nTotal: 9"),
            rows(&working, "# @", "").join("\n").replace(" 0", " False").replace(" 1", " True"),
            format!("[{}]", rows(&working, "@", "").join(", ")),
        ],
    );
    assert_eq!(verdict(&working, &listed("#", "\n").replace("2292\n", "")), Ok((Some(2292), vec![])));
    assert_eq!(verdict(&working, &listed("#", "\n").replace("2292", "2291")), Ok((Some(2291), vec![])));
}

#[test]
fn what_does_not_add_up_is_reported() {
    let working = working(9, 'c');
    let right = rows(&working, "# @", "won").join("\n");
    for (text, note) in [
        (format!("{right}\n101 0\n102 1"), "2 rows are beyond N = 100, from n = 101"),
        (format!("2 won\n{right}"), "n = 2 is listed more than once"),
        (
            format!("{right}\nTotal: 30 52 5"),
            "line 102: the printed total is (30, 52, 5), but the rows add up to (30, 53, 5)",
        ),
        (format!("u0 = 76\n{right}"), "The file says u0 = 76, and is being marked for u0 = 75."),
        (
            format!("12 Martin\n{right}"),
            "Line 1 was not used (\"12 Martin\"): it is neither an n with its value nor the total.",
        ),
    ] {
        assert_eq!(verdict(&working, &text).map(|(_, notes)| notes.join("\n")), Ok(note.to_owned()));
    }
    assert_eq!(verdict(&working, "[0, 1, -1]"), Err(ListingError::Unnumbered { found: 3, expected: 101 }));
    assert_eq!(verdict(&working, "[|0; 1; -1; ...|]"), Err(ListingError::Abridged(1)));
    assert_eq!(verdict(&working, "Martin"), Err(ListingError::Empty(working.task.kind)));
}

#[test]
fn the_examples_can_be_read() {
    for (task, language) in
        [Part::new(3, 'b'), Part::new(9, 'c')].map(|part| part.unwrap().task()).into_iter().zip(Language::ALL)
    {
        let listing = Listing::read(&Listing::example(task.kind).in_language(language), task).unwrap();
        assert!((0..3).all(|n| listing.get(n).is_some()));
    }
}

#[test]
fn a_listing_leads_to_its_first_difference() {
    let working = working(9, 'c');
    let rows = |change: &dyn Fn(usize, &str) -> String| -> String {
        working.observations.iter().enumerate().rev().map(|(n, seen)| change(n, seen.as_str())).collect()
    };
    let first = |text: String| {
        Listing::read(&format!("n;g\r\n{text}"), working.task)
            .unwrap()
            .compare(&working)
            .first_difference()
            .map(|(n, _)| n)
    };
    let draws: Vec<usize> = (0..=100).filter(|&n| working.observations[n] == Observation::Value(Value::Draw)).collect();
    assert_eq!(first(rows(&|n, seen| if seen == "won" { String::new() } else { format!("n = {n}: {seen}\n") })), None);
    assert_eq!(first(rows(&|n, seen| format!("{n},{}\n", seen.replace("won", "1.0")))), None);
    assert_eq!(
        first(rows(&|n, seen| format!("{n} {}\n", if n >= draws[7] && seen == "0" { "-1" } else { seen }))),
        Some(draws[7] as u64)
    );
    assert_eq!(
        first(rows(&|n, seen| if n == draws[2] { String::new() } else { format!("{n}\t{seen}\n") })),
        Some(draws[2] as u64)
    );
    let counted = Listing::read(&rows(&|n, seen| format!("{n} {}\n", seen.replace("won", "1"))), working.task).unwrap();
    assert_eq!(counted.compare(&working).first_won_as_win, Some(2));
    let all_wins = Listing::read(&rows(&|n, _| format!("{n} 1\n")), working.task).unwrap();
    assert_eq!(all_wins.compare(&working).first_won_as_win, None);
    assert!(
        Listing::read("0 1\n1 7\n", working.task)
            .unwrap_err()
            .to_string()
            .starts_with("line 2: expected n and then -1, 0, 1")
    );
}

#[test]
fn a_listing_s_numbers_are_read_rightly_or_refused() {
    let read = |line: &str| Listing::read(line, Part::new(9, 'a').unwrap().task()).map(|listing| listing.get(12_345));
    for line in
        ["12345 -1", "\"12,345\",-1", "12 345;-1", "12.345;-1.0", "(12345, -1)", "12345 .3c7/0.../..../.4.d g = −1"]
    {
        assert_eq!(read(line), Ok(Some(Observation::Value(Value::Loss))), "{line}");
    }
    for line in ["12345 8 -1", "12345 (1)", "1.2e4 -1", "１２ -1"] {
        assert!(read(line).unwrap_err().to_string().starts_with("line 1: expected n"), "{line}");
    }
}

#[test]
fn a_long_list_is_read_from_one_line() {
    let task = Part::new(4, 'c').unwrap().task();
    for separator in [" ", ", "] {
        let listing = Listing::read(&format!("[{}0]", format!("1{separator}").repeat(200_000)), task).unwrap();
        assert_eq!([199_999, 200_000].map(|n| listing.get(n)), [Some(Observation::Yes), Some(Observation::No)]);
    }
}

//! Papers other than the official one.

use quarto_lab::class::Contents;
use quarto_lab::exam::export::Format;
use quarto_lab::exam::{Answer, Marks, Paper, Part, Reading, Sheet, Submission, Warning};
use quarto_lab::language::{Language, Text};
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;

use crate::class::Desk;
use crate::support::{data, seed};

/// Each changed part asks what another part of the official paper does, so the official sheets give its answer. The
/// slowest are made quick. Its name could pass for answers.
pub const MOCK: &str = "name = \"3a 7 (u0 = 9) <b> 50%_$\"
1a = { n = 100, weight = 4 }
1b = { n = 2 }
3a = { N = 100 }
4c = { N = 10, weight = 0.5 }
8a = { n = 0, l = 6 }
9a = { d = 11, N = 100, weight = 0 }
9b = { d = 10, N = 100 }
11b = { d = 1, N = 100 }
";
const ASKS_AS: [(&str, &str); 8] =
    [("1a", "1b"), ("1b", "1a"), ("3a", "3b"), ("4c", "4a"), ("8a", "8b"), ("9a", "7a"), ("9b", "7b"), ("11b", "11a")];

/// The key to [`MOCK`], known without computing it.
pub fn mock_key(u0: u32) -> String {
    let official = data(&format!("sheets/{u0}.tsv"));
    let answer = |part: &str| official.lines().find_map(|line| line.strip_prefix(&format!("{part}\t"))).unwrap();
    let line = |part: String| {
        let source = ASKS_AS.iter().find(|(own, _)| *own == part).map_or(part.as_str(), |(_, source)| source);
        format!("{part}\t{}\n", answer(source))
    };
    Part::all().map(|part| line(part.to_string())).collect()
}

fn paper(text: &str) -> Paper {
    Paper::read(text, "").unwrap()
}

fn part(name: &str) -> Part {
    Part::all().find(|part| part.to_string() == name).unwrap()
}

fn read_under(paper: &Paper, text: &str, seed: quarto_lab::generator::Seed) -> Result<Reading, Text> {
    Contents::read("", text.as_bytes())?.reading(paper, seed)
}

fn sheet(paper: &Paper, u0: u64) -> Sheet {
    Sheet::under(paper, seed(u0), &Solver::new(), &Progress::default()).unwrap()
}

#[test]
fn a_paper_reads_back_as_it_was_written() {
    for language in Language::ALL {
        assert!(Paper::read(&Paper::official().file(language), "copy").unwrap().is_official());
        assert_eq!(paper(&paper(MOCK).file(language)), paper(MOCK));
    }
    let typed = "NAME = “Mock”\r[9A]\rn\u{a0}= 5_000\rD = 9\r\rWeight = 1.50";
    assert_eq!(paper(typed), Paper::read("9a = { d = 9, N = 5000, weight = 1.5 }", "Mock").unwrap());
}

#[test]
fn the_code_follows_the_parameters_alone_and_never_changes() {
    assert_eq!(paper("3a.N = 4").code(), paper("name = 'Other'\n3a = { N = 4, weight = 2 }").code());
    assert_eq!(paper("3a.weight = 2").code(), Paper::official().code());
    let codes: std::collections::HashSet<_> = (0..300).map(|n| paper(&format!("11c.N = {n}")).code()).collect();
    assert_eq!(codes.len(), 300);
    assert_eq!(paper(MOCK).label().unwrap(), "QL-MSTRNS (3a 7 [u0 = 9] <b> 50%_$)");
}

#[test]
fn a_mistake_is_told_with_its_line() {
    for (line, cause) in [
        ("12a = { n = 1 }", "\"12a\" is neither a part"),
        ("9a = 5", "a part is written as in 9a = { d = 10, N = 100000, weight = 1 }"),
        ("3a = { d = 4 }", "this part has no \"d\""),
        ("3a = { N = 1000001 }", "N must be a whole number from 0 to 1000000, and not \"1000001\""),
        ("3a = { N = -1 }", "N must be a whole number"),
        ("7a = { d = 17 }", "d must be a whole number from 1 to 16"),
        ("7a = { weight = nan }", "a weight must be a number from 0 to 1000"),
        ("7a = { weight = 1,5 }", "\"7a = { weight = 1,5 }\" is not valid TOML"),
        ("1a = { n = 4 }", "\"1a\" is given twice"),
        ("1A = { n = 4 }", "\"1A\" is given twice"),
        ("3a = { n = 4, N = 5 }", "\"N\" is given twice"),
        ("name = 2028", "the name must stand in quotes"),
    ] {
        let refusal = Paper::read(&format!("# Mock\n1a = {{ n = 3 }}\n{line}\n"), "").unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("line 3: {cause}")), "{refusal}");
    }
    let weightless: String = Part::all().map(|part| format!("{part}.weight = 0\n")).collect();
    for (text, cause) in
        [("# Nothing", "sets no part"), (&weightless, "every weight is 0"), (&"#".repeat(70_000), "64")]
    {
        assert!(Paper::read(text, "").unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn a_key_in_any_format_is_read_under_its_own_paper_only() {
    let mock = paper(MOCK);
    let expected = Submission::read(&mock_key(2027));
    for format in [Format::Text, Format::Json, Format::Csv] {
        let mut key = Vec::new();
        let seeds = ["2027".parse().unwrap()];
        format.write_key(&mock, &seeds, Language::French, &Solver::new(), &Progress::default(), &mut key).unwrap();
        let key = String::from_utf8(key).unwrap();
        let Reading { submission, notes, .. } = read_under(&mock, &key, seed(2027)).unwrap();
        assert_eq!(notes, [], "{key}");
        assert!(Part::all().all(|part| submission.answer_under(&mock, part) == expected.answer(part)), "{key}");
        for other in [Paper::official(), &paper("3a.N = 4")] {
            let refusal = read_under(other, &key, seed(2027)).unwrap_err().to_string();
            assert!(refusal.starts_with(&format!("it is for the paper {}", mock.code())), "{refusal}");
        }
    }
}

#[test]
fn a_count_can_only_be_out_of_its_own_paper_s_positions() {
    let mock = paper("3a.N = 57");
    let read = |text| read_under(&mock, text, seed(75)).unwrap().submission.answer_under(&mock, part("3a"));
    for text in ["3a (N = 57) : 12", "3a 12 sur 58", "3a N = 57 : 12/58"] {
        assert_eq!(read(text), Some(Ok(Answer::Number(12))), "{text}");
    }
    assert!(read("3a 12 sur 4").unwrap().is_err());
}

#[test]
fn warnings_follow_from_the_parameters() {
    let mock = paper("6a.d = 12\n4b.N = 0\n9a = { d = 7, N = 100000 }\n9b.N = 100\n11a.d = 9");
    assert_eq!(mock.slow_parts().collect::<Vec<_>>(), [Warning::Slow { part: part("9a"), times: 200 }]);
    let same = mock.same_answers(&Solver::new(), &Progress::default()).unwrap();
    assert_eq!(same.iter().map(|warning| warning.part()).collect::<Vec<_>>(), [part("4b"), part("11a")]);
    assert_eq!(same[1], Warning::SameAnswer { part: part("11a"), answer: Answer::Number(1), count: 40 });
}

#[test]
fn the_diagnosis_replays_the_paper_in_use_up_to_its_limits() {
    let marks = |sheet: &Sheet, answers: &mut dyn Iterator<Item = (Part, Answer)>| {
        let text: String = answers.map(|(part, answer)| format!("{part} {answer}\n")).collect();
        Marks::new(sheet, &Submission::read(&text), &Solver::new(), &Progress::default()).unwrap()
    };
    let mock = paper(&MOCK.replace("n = 100,", "n = 777,"));
    let advice = marks(&sheet(&mock, 2027), &mut sheet(&mock, 2072).answers()).advice().unwrap().to_string();
    assert!(advice.contains("2072"), "{advice}");

    for (n, pieces) in [(0, 1), (1, 16), (Paper::MAX_N, 16)] {
        let line = |part: Part| {
            let kind = part.question().kind();
            let pieces = kind.pieces_symbol().map(|_| format!("{part}.d = {pieces}\n")).unwrap_or_default();
            format!("{part}.n = {}\n{pieces}", if kind.counts() { n % 1000 } else { n })
        };
        let extreme = paper(&Part::all().map(line).collect::<String>());
        let key = sheet(&extreme, 75);
        for question in [1, 6, 11] {
            let official = Submission::read(&data("sheets/1.tsv"));
            let given = |(part, right): (Part, Answer)| match part.question().number() == question {
                true => (part, official.answer(part).unwrap().unwrap()),
                false => (part, right),
            };
            assert_eq!(
                marks(&key, &mut key.answers().map(given)).first_to_fix().unwrap().0.question().number(),
                question
            );
        }
    }
}

#[test]
fn the_commands_mark_a_class_under_its_own_paper_only() {
    let one_wrong = format!("u0 = 2027\n{}", mock_key(2027).replacen("(2652, 9)", "(2652, 8)", 1));
    let desk = Desk::with(&[
        ("in/mock.toml", MOCK.as_bytes()),
        ("in/Ada.txt", one_wrong.as_bytes()),
        ("in/Bob.txt", format!("u0 = 75\n{}", data("sheets/75.tsv")).as_bytes()),
        ("reweighed.toml", MOCK.replace("weight = 4", "weight = 0").as_bytes()),
        ("names.txt", b"Cyd"),
    ]);
    let (status, out, err) = desk.run("mark @in --paper @in/mock.toml");
    // She loses 4 of 34.5.
    // He answers the 8 changed parts with the official parameters, and loses their 9.5.
    assert_eq!((status, out.as_str()), (1, "Ada\t2027\t32\t17.68\nBob\t75\t25\t14.49\n"));
    assert!(err.starts_with("6a has the same answer, 0, for 40 of the 40"), "{err}");
    assert!(err.contains("Bob: the answers to 1a, 1b, 3a"), "{err}");
    let one_official = mock_key(2027).replacen("(2652, 9)", "(259, 0)", 1);
    let (status, out, _) =
        Desk::with(&[("a", one_official.as_bytes()), ("p", MOCK.as_bytes())]).run("check 2027 @a --paper @p");
    assert!(status == 1 && out.starts_with("1a\twrong\tthis is the answer for the official paper's"), "{out}");
    assert_eq!(out.matches("\tright").count(), 32);
    assert!(desk.run("check 2027 @in/Ada.txt --paper @in/mock.toml").2.contains("17.68 out of 20"));

    assert_eq!(desk.run("deal @names.txt --output @class.xlsx --paper @in/mock.toml").0, 0);
    assert_eq!(desk.run("sheet --class @class.xlsx --output @key.csv --paper @in/mock.toml").0, 0);
    assert!(desk.run("mark @key.csv --paper @reweighed.toml").1.ends_with("\t33\t20.00\n"));
    for (line, cause) in [
        ("mark @key.csv", "it is for the paper QL-"),
        ("mark @in", "it is for the paper QL-"),
        ("paper --output @paper.pdf", "the formats are .toml and .txt"),
        ("sheet --class @class.xlsx", "it is for the paper QL-"),
        ("deal @names.txt --output @class.xlsx", "it is for the paper QL-"),
        ("sheet --paper @names.txt", "line 1"),
        ("paper --output @in/mock.toml", "already exists"),
    ] {
        let (status, out, message) = desk.run(line);
        assert!(status == 2 && out.is_empty() && message.contains(cause), "{line}: {message}");
    }
}

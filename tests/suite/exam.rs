use proptest::prelude::*;
use quarto_lab::exam::export::Format;
use quarto_lab::exam::oral::{self, Remainders};
use quarto_lab::exam::{Listing, Observation, Paper, Part, Sheet, Working};
use quarto_lab::game::Value;
use quarto_lab::generator::Seed;
use quarto_lab::language::Language;
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use quarto_lab::trace::TableSize;

use crate::support::{data, positions, seeded};

pub fn export(format: Format, seeds: &str) -> String {
    export_in(Language::English, format, seeds)
}

pub fn export_in(language: Language, format: Format, seeds: &str) -> String {
    let mut out = Vec::new();
    format
        .write_key(
            Paper::official(),
            &[seeds.parse().unwrap()],
            language,
            &Solver::new(),
            &Progress::default(),
            &mut out,
        )
        .unwrap();
    String::from_utf8(out).unwrap()
}

pub fn working(number: u8, letter: char) -> Working {
    Part::new(number, letter).unwrap().task().working(Seed::EXAMPLE, &Solver::new(), &Progress::default()).unwrap()
}

#[test]
fn the_reference_sheets_come_out() {
    for u0 in ["1", "75", "2027", "4294967290"] {
        assert_eq!(export(Format::Text, u0), format!("u0 = {u0}\n{}", data(&format!("sheets/{u0}.tsv"))));
    }
}

#[test]
fn json_has_the_documented_shape() {
    let json = export(Format::Json, "75");
    for fragment in [
        r#"{"u0":75,"answers":{"1a":[2347,3],"#,
        r#""2a":[[1,1,0,1],[0,1,1,0]]"#,
        r#""3a":1,"#,
        r#""5a":[14,[1,0,1,1]]"#,
        r#""6a":[0],"6b":[1,49]"#,
    ] {
        assert!(json.contains(fragment), "{fragment}");
    }
}

#[test]
fn csv_has_one_number_in_each_column() {
    let text = export(Format::Csv, "74..75");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows: Vec<std::collections::HashMap<String, Option<u64>>> = reader.deserialize().map(Result::unwrap).collect();
    let cells = ["u0", "q2a_c15_p2", "q5a_pieces", "q6a_count", "q6a_least", "q6b_least", "q9a_loss", "q11c"]
        .map(|column| rows[1][column]);
    assert_eq!(cells, [Some(75), Some(1), Some(14), Some(0), None, Some(49), Some(41_445), Some(9)]);
    assert_eq!((rows.len(), rows[0].len()), (2, 1 + 3 * (2 + 8 + 1 + 1 + 5 + 2 + 3 + 1 + 3 + 3 + 1)));
}

#[test]
fn latex_and_html_have_a_page_for_each_u0_with_all_its_answers() {
    for (format, page, end) in
        [(Format::Latex, "\\clearpage", "\\end{document}\n"), (Format::Html, "<section>", "</html>\n")]
    {
        let text = export(format, "74..75");
        assert!(text.matches(page).count() == 2 && text.ends_with(end));
        assert!(data("sheets/75.tsv").lines().all(|line| text.contains(line.split_once('\t').unwrap().1)));
    }
    assert!(export(Format::Latex, "75").is_ascii());
}

#[test]
fn a_working_holds_what_each_n_adds() {
    let working = working(9, 'c');
    let count = |value| working.observations.iter().filter(|&&seen| seen == Observation::Value(value)).count();
    assert_eq!(
        (working.observations.len(), Value::ALL.map(count), working.answer.to_string()),
        (101, [30, 53, 5], "(30, 53, 5)".to_owned())
    );
    for (language, header) in [(Language::English, "n,position,result\n"), (Language::French, "n;position;result\n")] {
        let mut csv = Vec::new();
        working.write_csv(language, &mut csv).unwrap();
        assert!(csv.starts_with(header.as_bytes()));
        let comparison = Listing::read(str::from_utf8(&csv).unwrap(), working.task).unwrap().compare(&working);
        assert_eq!(comparison.first_difference(), None);
    }
}

#[test]
fn the_oral_part_has_ten_answers_and_its_figures_hold() {
    let questions = oral::questions();
    assert_eq!(questions.iter().map(|question| question.number).collect::<Vec<_>>(), Vec::from_iter(1..=10));
    assert!(
        questions
            .iter()
            .all(|question| question.answer.to_string().contains("\n\n") && question.title.to_string().ends_with('?'))
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn s_is_recovered_from_its_two_remainders(position in positions(0..=16)) {
        for size in [TableSize::PAPER, TableSize::LARGEST] {
            prop_assert_eq!(Remainders::of(position.board().code(), size).recover(), position.board().code());
        }
    }
}

#[test]
fn the_manual_s_oral_page_is_the_english_catalogue() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/oral.md")).unwrap();
    let prose = page.split("\n\n").filter(|paragraph| !paragraph.starts_with("![")).collect::<Vec<_>>().join("\n\n");
    let sections: Vec<&str> = prose.split("\n## ").skip(1).collect();
    let section =
        |question: &oral::OralQuestion| format!("{}. {}\n\n{}\n", question.number, question.title, question.answer);
    assert_eq!(sections, oral::questions().iter().map(section).collect::<Vec<_>>());
}

#[test]
fn french_changes_the_printed_sheets_and_no_data() {
    for format in [Format::Text, Format::Json] {
        assert_eq!(export_in(Language::French, format, "75"), export(format, "75"));
    }
    assert_eq!(export_in(Language::French, Format::Csv, "75"), export(Format::Csv, "75").replace(',', ";"));
    let html = export_in(Language::French, Format::Html, "75");
    for fragment in ["lang=\"fr\"", "Quarto\u{a0}: fiche réponse", "(41\u{202f}445, 18\u{202f}367, 9\u{202f}202)"] {
        assert!(html.contains(fragment), "{fragment}");
    }
    let latex = export_in(Language::French, Format::Latex, "75");
    assert!(latex.is_ascii() && !latex.contains("usepackage") && latex.contains(r"(41\,445, 18\,367, 9\,202)"));
}

#[test]
fn work_plans_just_the_steps_that_it_takes() {
    let progress = Progress::default();
    Sheet::new(Seed::EXAMPLE, &Solver::new(), &progress).unwrap();
    assert_eq!(progress.fraction(), Some(1.0));
    progress.plan(progress.done());
    assert_eq!(progress.fraction(), Some(0.5));
}

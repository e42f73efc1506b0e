//! Slips are named on the sheets of real programs, and never by chance.

use quarto_lab::exam::{Answer, Function, Marks, Part, Sheet, Submission};
use quarto_lab::language::Language;
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use rayon::prelude::*;

use crate::source;
use crate::support::seed;

fn sheet(u0: u64) -> Sheet {
    Sheet::new(seed(u0), &Solver::new(), &Progress::default()).unwrap()
}

fn marks(sheet: &Sheet, text: &str) -> Marks {
    Marks::new(sheet, &Submission::read(text), &Solver::new(), &Progress::default()).unwrap()
}

fn written(answers: impl Iterator<Item = (Part, Answer)>) -> String {
    answers.map(|(part, answer)| format!("{part} {answer}\n")).collect()
}

fn named(marks: &Marks) -> Vec<&'static str> {
    let mut functions: Vec<Function> = Part::all().filter_map(|part| marks.of(part).hint()?.function()).collect();
    functions.sort();
    functions.dedup();
    functions.into_iter().map(Function::word).collect()
}

fn remark(marks: &Marks, number: u8, letter: char) -> String {
    marks.of(Part::new(number, letter).unwrap()).remark().unwrap_or_default().to_string()
}

/// Each line is what tests/students/solution.c printed with one or two bugs: their functions, u0, and the answers.
#[test]
fn three_faulty_programs_in_four_are_named_and_none_falsely() {
    let recorded = std::fs::read_to_string(source::root().join("tests/data/faulty-sheets.tsv")).unwrap();
    let is_named = |line: &&str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let faulty: Vec<&str> = fields[0].split(' ').collect();
        let named = named(&marks(&sheet(fields[1].parse().unwrap()), &fields[2..].join("\n")));
        assert!(named.iter().all(|function| faulty.contains(function)), "{named:?} for {line}");
        named == faulty
    };
    let lines: Vec<&str> = recorded.lines().collect();
    let count = lines.par_iter().copied().filter(is_named).count();
    assert!(lines.len() > 60 && 4 * count >= 3 * lines.len(), "{count} of {}", lines.len());
}

#[test]
fn answers_that_are_wrong_at_random_name_nothing() {
    let [own, other] = [2027, 31_337].map(sheet);
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..20 {
        let mixed = own.answers().map(|(part, right)| {
            let is_spoiled = part.question().number() > 1 && random.u8(..4) == 0;
            (part, if is_spoiled { other.answer(part) } else { right })
        });
        let text = written(mixed);
        assert_eq!(named(&marks(&own, &text)), [""; 0], "{text}");
    }
    // With no quick part to go by, the slow ones must not be replayed for every slip.
    for lone in ["9a 1; 2; 3", "7c 1; 2; 3", "4b 500", "11c 77"] {
        assert_eq!(named(&marks(&own, lone)), [""; 0]);
    }
    for count in 0..5 {
        assert_eq!(named(&marks(&own, &format!("3a {count}"))), [""; 0]);
    }
}

#[test]
fn another_u0_is_recognised_and_the_rest_follows() {
    let own = sheet(2027);
    for (u0, slip) in [(75, "the example's u0 = 75"), (4_000_000_007, "u0 = 4000000007")] {
        let marks = marks(&own, &written(sheet(u0).answers()));
        assert!(remark(&marks, 1, 'a').starts_with(&format!("consistent with {slip} in place of your own")));
        assert_eq!(remark(&marks, 9, 'a'), "follows from 1a");
        assert!(marks.advice().unwrap().in_language(Language::French).starts_with("Corrigez d’abord 1a."));
    }
}

#[test]
fn with_no_slip_the_right_component_and_the_function_to_test_are_told() {
    let marks = marks(&sheet(75), "1a 2347 4\n3c 2000");
    assert_eq!(remark(&marks, 1, 'a'), "u is right, v is not");
    assert_eq!(remark(&marks, 3, 'c'), "may follow from 1a");
    assert_eq!(marks.first_to_fix().unwrap().1.suspects, [Function::V]);
}

#[test]
fn bounds_stored_as_values_are_a_thing_to_check_and_no_slip() {
    let own = sheet(75);
    let others = written(own.answers().filter(|&(part, _)| Some(part) != Part::new(9, 'a')));
    let marks = marks(&own, &format!("{others}9a (41400, 18420, 9194)"));
    assert!(remark(&marks, 9, 'a').contains("a thing to check: after a cut-off"));
    assert_eq!(named(&marks), [""; 0]);
}

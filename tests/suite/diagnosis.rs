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

/// Each line is what a C solution printed with one or two bugs: their functions, u0, and the answers.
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
    assert_eq!(marks.first_to_fix().unwrap().1.suspects, [Function::U, Function::V, Function::Count]);
}

/// The example's sheet, right but for the `wrong` lines.
fn right_but(wrong: &str) -> Marks {
    let own = sheet(75);
    let is_kept = |&(part, _): &(Part, Answer)| !wrong.lines().any(|line| line.starts_with(&part.to_string()));
    marks(&own, &(written(own.answers().filter(is_kept)) + wrong))
}

#[test]
fn every_fault_of_a_table_is_a_thing_to_check_and_no_slip() {
    let marks = right_but("9a (41400, 18420, 9194)");
    let remark = remark(&marks, 9, 'a');
    assert!(remark.contains("a bound as a value") && remark.contains("a key cut short, or never compared"), "{remark}");
    assert_eq!(named(&marks), [""; 0]);
    assert_eq!(marks.first_to_fix().unwrap().1.suspects, [Function::G, Function::Count]);
}

#[test]
fn a_wrong_total_on_the_longest_count_suspects_the_dealing() {
    use Function::{Count, G, Gamma, Pi, U, V};
    let marks = right_but("9a (41000, 18000, 9000)");
    assert_eq!(marks.first_to_fix().unwrap().1.suspects, [U, V, Pi, Gamma, G, Count]);
    assert!(remark(&marks, 9, 'a').contains("up to u(3200031)") && !remark(&marks, 9, 'a').contains("table"));
}

#[test]
fn the_smallest_wrong_part_comes_first() {
    let marks = right_but("9a (41400, 18420, 9194)\n9c (1, 2, 3)");
    assert_eq!(marks.first_to_fix().unwrap().0.to_string(), "9c");
    assert_eq!(remark(&marks, 9, 'a'), "may follow from 9c");
}

#[test]
fn what_no_u0_could_give_is_pointed_out() {
    for line in ["7a (50, 50, 2)", "3a 5", "6c 3, 101", "1a 12347 4", "1a 2347 16", "5a 3, (0,0,0,1)", "11b 0"] {
        let (_, hint) = right_but(line).first_to_fix().map(|(part, hint)| (part, hint.clone())).unwrap();
        assert!(hint.remark().unwrap().to_string().starts_with("impossible: "), "{line}");
    }
    assert_eq!(right_but("7a (50, 50, 1)").first_to_fix().unwrap().1.impossibility, None);
}

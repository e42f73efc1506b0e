//! Every parser, on mangled samples. `QUARTO_LAB_FUZZ_ROUNDS` makes the run longer.

use quarto_lab::exam::{Listing, Part, Submission};
use quarto_lab::game::{Game, Position};
use quarto_lab::generator::Span;
use quarto_lab::notation::{SeedRange, position_field};
use quarto_lab::trace::Techniques;

use crate::support::data;

const SPLINTERS: [&str; 24] = [
    "",
    ".",
    "..",
    "/",
    ":",
    "(",
    ")",
    ",",
    "-",
    " ",
    "\n",
    "\r",
    "\t",
    "#",
    "γ",
    "⊥",
    "İ",
    "\u{0}",
    "0",
    "f",
    "999",
    "18446744073709551616",
    "here",
    "9a",
];

pub fn rounds(quick: u64) -> u64 {
    std::env::var("QUARTO_LAB_FUZZ_ROUNDS").map_or(quick, |factor| quick * factor.parse::<u64>().unwrap())
}

pub fn mangled(sample: &str, rng: &mut fastrand::Rng) -> String {
    let mut characters: Vec<char> = sample.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=characters.len());
        let end = characters.len().min(start + rng.usize(..3));
        let splinter =
            if rng.u8(..8) == 0 { rng.char(..).to_string() } else { rng.choice(SPLINTERS).unwrap().to_owned() };
        characters.splice(start..end, splinter.chars());
    }
    characters.into_iter().collect()
}

/// Runs `accepts` on mangled samples. Some must pass and some must fail, or the mangling tests nothing.
fn fuzz(samples: &[&str], accepts: impl Fn(&str) -> bool) {
    let (mut rng, rounds) = (fastrand::Rng::with_seed(75), rounds(4000));
    let accepted = (0..rounds).filter(|_| accepts(&mangled(rng.choice(samples).unwrap(), &mut rng))).count() as u64;
    assert!(0 < accepted && accepted < rounds, "{accepted} of {rounds}");
}

#[test]
fn a_position_that_is_accepted_reads_back() {
    fuzz(&[".3c7/0.../..../.4.d:9", "gamma(42,3):1", "γ(7, 16)", "f61507ce2b8da439"], |text| {
        let position = position_field(text).unwrap_or(text).parse::<Position>();
        position.inspect(|position| assert_eq!(position.to_string().parse(), Ok(*position))).is_ok()
    });
}

#[test]
fn a_range_that_is_accepted_is_in_order() {
    fuzz(&["0..10000", "75", "1..4294967290"], |text| {
        let seeds = text.parse::<SeedRange>().inspect(|range| assert!(range.seeds().next().is_some()));
        text.parse::<Span>().inspect(|span| assert!(span.first() <= span.last())).is_ok() && seeds.is_ok()
    });
    fuzz(&["pruning,memo", "none"], |text| text.parse::<Techniques>().is_ok());
}

#[test]
fn a_game_that_is_accepted_reads_back() {
    fuzz(&[&data("format-1/game.quarto")], |text| {
        let written = text.parse::<Game>().map(|game| game.to_string());
        written.inspect(|written| assert_eq!(&written.parse::<Game>().unwrap().to_string(), written)).is_ok()
    });
}

#[test]
fn an_answer_that_is_accepted_reads_back() {
    fuzz(&data("sheets/75.tsv").lines().collect::<Vec<_>>(), |text| {
        let submission = Submission::read(text);
        let mut answers = Part::all().filter_map(|part| Some((part, submission.answer(part)?.ok()?)));
        answers
            .next()
            .inspect(|(part, answer)| {
                assert_eq!(Submission::read(&format!("{part} {answer}")).answer(*part), Some(Ok(*answer)))
            })
            .is_some()
    });
    fuzz(&["n g\n0 -1\n1 won\n2 0"], |text| Listing::read(text, Part::new(9, 'a').unwrap().task()).is_ok());
}

//! Every parser, on mangled samples. `QUARTO_LAB_FUZZ_ROUNDS` makes the run longer.

use quarto_lab::class::{Class, Document};
use quarto_lab::exam::{Listing, Paper, Part, Reading, Submission};
use quarto_lab::files::FileKind;
use quarto_lab::game::{Game, Position};
use quarto_lab::generator::{Seed, Span};
use quarto_lab::language::Language;
use quarto_lab::notation::{CellOrder, Printout, SeedRange, parse_seed_list, position_field};
use quarto_lab::trace::{Foresight, Techniques};

use crate::class::{student, table};
use crate::support::data;

const SPLINTERS: [&str; 41] = [
    "a)",
    "Q",
    "u0",
    "[",
    "]",
    ";",
    "\"",
    "\\",
    "<",
    "</",
    "…",
    "—",
    "\u{a0}",
    "é",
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
    "@",
    "{",
    "}",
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
    fuzz(
        &[".3c7/0.../..../.4.d:9", "gamma(42,3):1", "γ(7, 16)", "f61507ce2b8da439", "0,“-3c7/0—/…./-4-d”,1"],
        |text| {
            let position = position_field(text).unwrap_or(text).parse::<Position>();
            position.inspect(|position| assert_eq!(position.to_string().parse(), Ok(*position))).is_ok()
        },
    );
}

#[test]
fn a_range_that_is_accepted_is_in_order() {
    fuzz(&["0..10000", "75", "1..4294967290"], |text| {
        let seeds = text.parse::<SeedRange>().inspect(|range| assert!(range.seeds().next().is_some()));
        text.parse::<Span>().inspect(|span| assert!(span.first() <= span.last())).is_ok() && seeds.is_ok()
    });
    fuzz(&["75, 2 027; 1,000..1,010"], |text| parse_seed_list(text).is_ok());
    fuzz(&["pruning,memo", "none"], |text| text.parse::<Techniques>().is_ok());
    fuzz(&["best", "worst"], |text| text.parse::<Foresight>().is_ok());
}

#[test]
fn a_game_that_is_accepted_reads_back() {
    fuzz(&[&data("format-1/game.quarto"), &data("format-2/game.quarto"), &data("format-3/game.quarto")], |text| {
        let written = text.parse::<Game>().map(|game| game.to_string());
        written.inspect(|written| assert_eq!(&written.parse::<Game>().unwrap().to_string(), written)).is_ok()
    });
}

#[test]
fn a_line_that_is_accepted_reads_back() {
    fuzz(&["\"Club\" 1@11 {bien} (@5 9) 7@C(13) 6", "« é » .3c7/0.../..../.4.d:9+squares @1 2"], |text| {
        let written = Game::from_line(text).map(|game| game.to_line());
        written.inspect(|written| assert_eq!(&Game::from_line(written).unwrap().to_line(), written)).is_ok()
    });
}

#[test]
fn a_printout_that_is_accepted_is_a_board() {
    let samples =
        ["m = [[13, None, 4, -1], [-1, -1, -1, -1], [-1, -1, -1, 0], [7, 12, 3, -1]]", &"0: . -1 ⊥ nil\n".repeat(4)];
    fuzz(&samples, |text| {
        let board = text.parse::<Printout>().map(|printout| Position::from(printout.board(CellOrder::ByColumn)));
        board.inspect(|board| assert_eq!(board.to_string().parse(), Ok(*board))).is_ok()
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
}

#[test]
fn a_paper_that_is_accepted_reads_back_and_knows_its_label() {
    fuzz(&[crate::paper::MOCK, "name = 'QL-BCDFGH (x)'\n[9a]\nd = 9\nweight = 0.125"], |text| {
        let paper = Paper::read(text, "Mock");
        let check = |paper: &Paper| {
            assert_eq!(&Paper::read(&paper.file(Language::French), "").unwrap(), paper);
            assert_eq!(paper.admit(&paper.label().unwrap_or_default()), Ok(()));
        };
        paper.inspect(check).is_ok()
    });
}

#[test]
fn no_class_table_panics() {
    let samples = ["Notes\nNom;Prénom;u0;1a;3a\nNoël;Zoé;75;\"(2347, 3)\";1\n", "name,u0\nAda,75", "Ada"];
    fuzz(&samples, |text| Class::from_names(text.as_bytes()).is_ok_and(|class| class.students.len() == 1));
    let listed = Class::from_names("Noël Zoé\t75\nAda\t5".as_bytes()).unwrap();
    let hand_ins = ["Horodateur,Votre nom,1a,Q3\n04/01/2027 10:00,Ada,1 1,1;2;3", "<p>u0 = 75</p><ol><li>3a 1</ol>"];
    fuzz(&[&samples[..], &hand_ins].concat(), |text| {
        let mut class = listed.clone();
        class.add(vec![Document::read(&text.replace('\n', "/"), text.as_bytes())]).is_ok()
            && class.join().unclaimed.is_empty()
    });
}

#[test]
fn no_damaged_workbook_panics() {
    let workbook = table(vec![student("Ada", "75", 75)], FileKind::Workbook, Language::French);
    let mut rng = fastrand::Rng::with_seed(75);
    let mut is_read = |_: &u64| {
        let mut damaged = workbook.clone();
        damaged[rng.usize(..workbook.len())] = rng.u8(..);
        Class::from_names(&*damaged).is_ok()
    };
    let read = (0..rounds(300)).filter(&mut is_read).count() as u64;
    assert!(0 < read && read < rounds(300), "{read}");
}

#[test]
fn no_layout_of_answers_panics() {
    let samples = [
        "u0 = 75\nQuestion 3\na) 1  b) 28 (0.01 s)\nc)\n2 978",
        "# paper QL-BCDFGH (3a 7)\n3a 1 QL-BCDFGH",
        "Question;a;b;c\n3;1;28;\"2,978\"",
        "u0,q3a,q3b,q3c\n75,1,28,2978",
        "<table><tr><td>3a</td><td>1</td></tr></table><ol><li>3b 28 &amp; 3c 2</ol>",
        "\\begin{tabular}{ll}3a & $1$ \\\\[2pt] 3b & 28 \\\\ 3c & 2\\,978\\end{tabular}",
        "Q7 a) {-1: 3, 0: 4, 1: 5} 2a P(3), 0b11 5.1 val x : int = 14, (1,0,1,1)",
    ];
    fuzz(&samples, |text| Reading::new(text, Seed::EXAMPLE).notes.is_empty());
}

#[test]
fn no_listing_panics() {
    let samples =
        ["n g\n0 -1\n1 won\n2 0\n(1, 1, 0)", "g(γ(0, 8)) = 1.0", "[(0, None),\n(1, 1)]", "1\n3\n2", "[0, 1, 1]"];
    for part in [Part::new(9, 'c'), Part::new(3, 'a')] {
        let working = crate::exam::working(part.unwrap().question().number(), part.unwrap().letter());
        fuzz(&samples, |text| {
            Listing::read(text, working.task).is_ok_and(|listing| listing.compare(&working).wrong == 0)
        });
    }
}

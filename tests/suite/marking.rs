use std::sync::LazyLock;

use quarto_lab::exam::{Mark, Marks, Part, Sheet, Submission};
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use rayon::prelude::*;

use crate::literal::{self, Generator, Grid, LINES};
use crate::support::{position, seed};

const SAME: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

static EXAMPLE: LazyLock<Sheet> = LazyLock::new(|| sheet(75));

fn sheet(u0: u64) -> Sheet {
    Sheet::new(seed(u0), &Solver::new(), &Progress::default()).unwrap()
}

fn marks(sheet: &Sheet, text: &str) -> Marks {
    Marks::new(sheet, &Submission::read(text), &Solver::new(), &Progress::default()).unwrap()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    LastLeftOut,
    WonIncluded,
    OtherPlayer,
    NoDiagonals,
    OnlyOnes,
    DigitsReversed,
    CodeCut,
    OnlySquare,
    RelabelledOnce,
}

const CLASSICS: [(Slip, &str); 9] = [
    (Slip::LastLeftOut, "a range that leaves out its last n"),
    (Slip::WonIncluded, "won positions not excluded"),
    (Slip::OtherPlayer, "g seen from the other player"),
    (Slip::NoDiagonals, "the diagonals forgotten"),
    (Slip::OnlyOnes, "only shared 1s counted"),
    (Slip::DigitsReversed, "a piece's digits reversed"),
    (Slip::CodeCut, "s cut to 64 bits"),
    (Slip::OnlySquare, "only the square's 8 symmetries"),
    (Slip::RelabelledOnce, "the pieces relabelled only once"),
];

/// A candidate who follows the paper to the letter, but for one slip. Only g comes from the library.
struct Candidate {
    generator: Generator,
    slip: Option<Slip>,
    rhos: Vec<[u8; 16]>,
    solver: Solver,
}

impl Candidate {
    fn new(u0: u64, slip: Option<Slip>) -> Self {
        let mut rhos = literal::board_symmetries();
        if slip == Some(Slip::OnlySquare) {
            // The square's symmetries keep a corner's neighbour next to it, and corners in the corners.
            rhos.retain(|rho| [0, 3, 12, 15].contains(&rho[0]) && [1, 4].contains(&rho[0].abs_diff(rho[1])));
        }
        Self { generator: Generator::new(u0, 100_000), slip, rhos, solver: Solver::new() }
    }

    fn makes(&self, slip: Slip) -> bool {
        self.slip == Some(slip)
    }

    fn range(&self, last: usize) -> std::ops::Range<usize> {
        0..last + usize::from(!self.makes(Slip::LastLeftOut))
    }

    fn wins(&self, grid: &Grid, lines: usize) -> bool {
        let lines = lines.min(if self.makes(Slip::NoDiagonals) { 8 } else { 10 });
        LINES[..lines]
            .iter()
            .any(|line| literal::agrees(grid, line, if self.makes(Slip::OnlyOnes) { &[1] } else { &[0, 1] }))
    }

    fn piece(&self, piece: u8) -> String {
        let digits = format!("{piece:04b}");
        if self.makes(Slip::DigitsReversed) { digits.chars().rev().collect() } else { digits }
    }

    fn values(&self, d: usize, last: usize) -> Vec<(usize, i8)> {
        let grids = self.range(last).map(|n| (n, self.generator.gamma(n, d)));
        let kept = grids.filter(|(_, grid)| self.makes(Slip::WonIncluded) || !literal::is_won(grid));
        let sign = if self.makes(Slip::OtherPlayer) { -1 } else { 1 };
        kept.map(|(n, grid)| (n, sign * i8::from(self.solver.value(position(&literal::text(&grid)))))).collect()
    }

    fn s(&self, grid: &Grid) -> u128 {
        literal::code(grid) % (1 << if self.makes(Slip::CodeCut) { 64 } else { 80 })
    }

    /// Conditions (i) and (ii) of oral question 8.
    fn relabelled(grid: &Grid) -> Grid {
        let first = grid.iter().rev().flatten().next().unwrap();
        let mut order = [0, 1, 2, 3];
        order.sort_by_key(|k| {
            std::cmp::Reverse(
                grid.iter().rev().flatten().fold(0, |word, piece| 2 * word + u32::from((piece ^ first) >> k & 1)),
            )
        });
        grid.map(|piece| piece.map(|piece| (0..4).map(|k| ((piece ^ first) >> order[k] & 1) << k).sum()))
    }

    fn h(&self, n: usize, length: usize) -> u128 {
        let (grid, once) = (self.generator.gamma(n, length), self.makes(Slip::RelabelledOnce));
        let start = if once { Self::relabelled(&grid) } else { grid };
        let images = self.rhos.iter().map(|rho| literal::image(&start, rho, &SAME));
        images.map(|image| self.s(&if once { image } else { Self::relabelled(&image) })).min().unwrap()
    }

    fn answers(&self) -> String {
        let generator = &self.generator;
        let full_boards =
            |last, lines| self.range(last).filter(|&n| self.wins(&generator.gamma(n, 16), lines)).count().to_string();
        let triple = |(d, last)| {
            let values = self.values(d, last);
            format!("{:?}", [-1, 0, 1].map(|g| values.iter().filter(|(_, value)| *value == g).count()))
        };
        let questions: [[String; 3]; 11] = [
            [2, 100, 10_000].map(|n| format!("{}; {}", generator.0[n] % 10_000, generator.v(n, 15))),
            [0, 2, 1000].map(|n| [0, 15].map(|cell| self.piece(generator.gamma(n, 16)[cell].unwrap())).join(" ")),
            [3, 100, 10_000].map(|last| full_boards(last, 1)),
            [10, 1000, 10_000].map(|last| full_boards(last, 10)),
            [0, 30, 60].map(|n| {
                let stop = (0..16).find(|&length| self.wins(&generator.gamma(n, length), 10)).unwrap_or(16);
                format!("{stop} {}", self.piece(generator.pi(2 * n)[stop - 1]))
            }),
            [15, 14, 12].map(|d| {
                let wins: Vec<usize> =
                    self.values(d, 100).into_iter().filter(|&(_, value)| value == 1).map(|(n, _)| n).collect();
                wins.first().map_or("0".to_owned(), |least| format!("{}, {least}", wins.len()))
            }),
            [(11, 100), (10, 100), (9, 100)].map(triple),
            [(30, 1), (0, 6), (0, 15)].map(|(n, length)| (self.s(&generator.gamma(n, length)) % 10_000).to_string()),
            [(10, 100_000), (9, 10_000), (8, 100)].map(triple),
            [0, 30, 60].map(|n| format!("{:?}", [1, 6, 15].map(|length| self.h(n, length) % 10_000))),
            [(1, 100), (2, 10_000), (3, 10_000)].map(|(d, last)| {
                let reference = self.h(42, d);
                self.range(last).filter(|&n| self.h(n, d) == reference).count().to_string()
            }),
        ];
        Part::all().zip(questions.as_flattened()).map(|(part, answer)| format!("{part} {answer}\n")).collect()
    }
}

#[test]
fn a_literal_candidate_gets_full_marks_for_other_u0() {
    [2, 123_456_789, 4_000_000_000].into_par_iter().for_each(|u0| {
        let marks = marks(&sheet(u0), &Candidate::new(u0, None).answers());
        assert!(marks.all_right(), "{u0}: {marks:?}");
    });
}

#[test]
fn each_slip_is_named_on_every_answer_that_it_spoils() {
    CLASSICS.into_par_iter().for_each(|(slip, name)| {
        let marks = marks(&EXAMPLE, &Candidate::new(75, Some(slip)).answers());
        assert!(!marks.all_right(), "{slip:?} spoils nothing");
        for part in Part::all().filter(|&part| *marks.of(part) != Mark::Right) {
            let is_named =
                matches!(marks.of(part).slips(), [named] if named.description().to_string().starts_with(name));
            assert!(is_named, "{slip:?}, {part}: {:?}", marks.of(part));
        }
    });
}

#[test]
fn answers_are_read_as_people_write_them() {
    for (number, letter, line) in [
        (9, 'a', "9a (41445, 18367, 9202)"),
        (9, 'a', "9 a) 41 445  18 367  9 202"),
        (9, 'a', "9 a) 41 445 18 367 9202"),
        (9, 'a', "Q9A: [41,445; 18,367; 9,202]"),
        (9, 'a', "question 9.a = 41\u{202f}445\t18\u{a0}367\t9202 # checked"),
        (9, 'a', "\"9a\",\"(41445,18367,9202)\",,"),
        (9, 'a', "9;a;41445;18367;9202"),
        (9, 'a', "- 9(a) - 41445 18367 9202."),
        (10, 'c', "10c 1616 703 1509"),
        (10, 'c', "10c 1616,0703,1509"),
        (3, 'c', "3c 2 978"),
        (3, 'c', "3c 2978.0"),
        (2, 'a', "2a 1101 0110"),
        (2, 'a', "2a (1, 1, 0, 1); 0110"),
        (5, 'a', "5a 14,1,0,1,1"),
        (6, 'a', "6a 0, none"),
        (6, 'a', "6a (0)\r6a 0"),
    ] {
        assert_eq!(
            marks(&EXAMPLE, &format!("2027 answers\n9 answers so far\n{line}")).of(Part::new(number, letter).unwrap()),
            &Mark::Right,
            "{line}"
        );
    }
}

#[test]
fn missing_unreadable_and_wrong_are_three_marks() {
    let text = "1a\n1b 7083\n1c 2332 9\n2a 1101 120\n3a one\n3b 28\n3b 29\n6b 1\n9b 3 896 218 102\n3c -2978";
    let marks = marks(&EXAMPLE, text);
    let verdict = |number, letter| {
        let mark = marks.of(Part::new(number, letter).unwrap());
        format!("{}: {}", mark.word(), mark.remark().unwrap_or_default())
    };
    assert_eq!(
        [verdict(1, 'a'), verdict(1, 'b'), verdict(1, 'c')],
        ["missing: ", "unreadable: expected two numbers", "wrong: u is right, v is not"]
    );
    assert_eq!(verdict(3, 'b'), "unreadable: it is answered twice, differently");
    assert!(verdict(9, 'b').starts_with("unreadable: this could be (3896, 218, 102) or (3, 896218, 102)"));
    assert_eq!(marks.to_string(), "0 of 33 right, 1 wrong, 7 unreadable, 25 missing");
}

#[test]
fn an_answer_past_the_limit_is_unreadable_and_is_not_kept_whole() {
    let part = Part::new(1, 'a').unwrap();
    let padded = |length: usize| Submission::read(&format!("1a 2347{}3", " ".repeat(length - 5)));
    assert_eq!(padded(Submission::MAX_ANSWER_BYTES).answer(part), Some(Ok(EXAMPLE.answer(part))));
    let long = padded(Submission::MAX_ANSWER_BYTES + 1);
    assert!(matches!(long.answer(part), Some(Err(_))) && long.text(part).len() < 50);
}

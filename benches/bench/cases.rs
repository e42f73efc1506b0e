//! What is timed. Each answer is reduced to a digest, which the library, the command and a slower reference must share.

use std::path::Path;

use anyhow::Result;
use quarto_lab::analysis::{Analysis, Class, Puzzle, census};
use quarto_lab::exam::export::Format;
use quarto_lab::exam::{Mark, Marks, Paper, Part, Sheet, Submission};
use quarto_lab::game::{Board, Cell, Digit, PieceCount, Position, Rules, Value};
use quarto_lab::generator::{Seed, Span};
use quarto_lab::language::Language;
use quarto_lab::language::Text;
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use quarto_lab::symmetry::{self, Symmetry, equivalence, normal_form};
use quarto_lab::trace::{self, Settings};
use rayon::prelude::*;

use crate::{class, paper};

/// Not a u0 that anything was tuned on.
const U0: u64 = 987_654_321;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Way {
    Library,
    /// The portable twin and the book, on an image of each position, or a more literal method.
    Reference,
}

pub enum Case {
    Positions { count: u64 },
    Normal { pieces: u8, count: usize },
    Equiv,
    Scan { d: u8, last: u64 },
    Solve { pieces: u8, count: usize, portable: bool, rules: Rules },
    Moves { pieces: u8 },
    Puzzles { distance: u8, count: usize },
    Key { seeds: u64 },
    Check,
    Mark { students: usize },
    Paper { last: u64 },
    Inspect { pieces: u8, with: &'static str },
    Census { solve_to: u8 },
}

pub fn all() -> Vec<Case> {
    let solves = [
        (12, 10_000),
        (12, 3_000_000),
        (10, 200_000),
        (9, 60_000),
        (8, 15_000),
        (7, 3000),
        (6, 500),
        (5, 60),
        (4, 12),
        (0, 1),
    ];
    let mut cases = vec![Case::Positions { count: 10_000 }, Case::Positions { count: 10_000_000 }];
    cases.extend([(8, 10_000), (8, 1_000_000), (16, 1_000_000)].map(|(pieces, count)| Case::Normal { pieces, count }));
    cases.push(Case::Equiv);
    cases.extend(
        [(3, 10_000), (1, 10_000_000), (3, 10_000_000), (8, 10_000_000), (16, 10_000_000)]
            .map(|(d, last)| Case::Scan { d, last }),
    );
    let solve = |rules, portable| move |(pieces, count)| Case::Solve { pieces, count, portable, rules };
    cases.extend(solves.map(solve(Rules::Classic, false)));
    cases.extend(solves.into_iter().filter(|&(pieces, _)| pieces <= 10).map(solve(Rules::Squares, false)));
    cases.extend([(10, 200_000), (6, 500)].map(solve(Rules::Classic, true)));
    cases.extend([
        Case::Moves { pieces: 3 },
        Case::Moves { pieces: 6 },
        Case::Key { seeds: 1 },
        Case::Key { seeds: 200 },
        Case::Check,
        Case::Mark { students: 42 },
        Case::Mark { students: 420 },
        Case::Paper { last: 10_000 },
        Case::Paper { last: 900_000 },
    ]);
    cases.extend(
        [(8, "pruning,memo,symmetry,ordering"), (9, "none")].map(|(pieces, with)| Case::Inspect { pieces, with }),
    );
    cases.extend([(3, 20), (9, 20), (9, 2000)].map(|(distance, count)| Case::Puzzles { distance, count }));
    cases.extend([0, 6].map(|solve_to| Case::Census { solve_to }));
    cases
}

fn seed() -> Seed {
    U0.try_into().expect("it is below m")
}

fn key(seeds: u64, solver: &Solver) -> Result<String> {
    let mut text = Vec::new();
    Format::Text.write_key(
        Paper::official(),
        &[format!("{U0}..{}", U0 + seeds - 1).parse()?],
        Language::English,
        solver,
        &Progress::default(),
        &mut text,
    )?;
    Ok(String::from_utf8(text)?)
}

/// The cell that wins, if exactly one does.
fn only_win(position: Position, solver: &Solver) -> Option<Cell> {
    let mut winning = position.children().filter(|&(_, next)| solver.value(next) == Value::Win);
    winning.next().filter(|_| winning.next().is_none())?.0.cell()
}

/// Depends on every number and on their order.
fn mix(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers.into_iter().fold(1, |digest: u64, number| digest.wrapping_mul(1_000_003).wrapping_add(number))
}

fn number_of(value: Value) -> u64 {
    i64::from(i8::from(value)) as u64
}

impl Case {
    pub fn name(&self) -> String {
        match *self {
            Self::Positions { count } => format!("positions: {} boards", Text::from(count)),
            Self::Normal { pieces, count } => format!("normal: {} of {pieces} pieces", Text::from(count)),
            Self::Equiv => "equiv: one pair".to_owned(),
            Self::Scan { d, last } => format!("scan: d = {d}, N = {}", Text::from(last)),
            Self::Solve { pieces, count, portable, rules } => {
                let twin = if portable { " --portable" } else { "" };
                let rule = if rules == Rules::Squares { " with squares" } else { "" };
                match pieces {
                    0 => format!("solve{twin}{rule}: the empty board"),
                    _ => format!("solve{twin}{rule}: {} of {pieces} pieces", Text::from(count)),
                }
            }
            Self::Moves { pieces } => format!("moves: {pieces} pieces"),
            Self::Puzzles { distance, count } => format!("puzzles: {} in {distance}", Text::from(count)),
            Self::Key { seeds } => format!("sheet: {seeds} u0"),
            Self::Check => "check: 33 answers".to_owned(),
            Self::Mark { students } => format!("mark: {students} students"),
            Self::Paper { last } => format!("paper: N = {}", Text::from(last)),
            Self::Inspect { pieces, with } => {
                format!("inspect: {pieces} pieces, {}", if with == "none" { "bare" } else { "all on" })
            }
            Self::Census { solve_to } => format!("census: to {solve_to} pieces"),
        }
    }

    /// The positions that it works on.
    pub fn positions(&self) -> Vec<Position> {
        let unwon = |pieces| seed().unwon(PieceCount::clamped(pieces)).map(Position::from);
        match *self {
            Self::Solve { pieces, count, rules, .. } => {
                seed().unwon_under(PieceCount::clamped(pieces), rules).take(count).map(Position::from).collect()
            }
            Self::Normal { pieces, count } => seed()
                .deals(Span::up_to(count as u64 - 1))
                .map(|(_, deal)| deal.board(PieceCount::clamped(pieces)).into())
                .collect(),
            Self::Moves { pieces } | Self::Inspect { pieces, .. } => unwon(pieces).take(1).collect(),
            Self::Equiv => unwon(9).take(1).flat_map(|position| [position, normal_form(position).position]).collect(),
            _ => Vec::new(),
        }
    }

    pub fn input(&self, positions: &[Position]) -> Result<String> {
        match *self {
            Self::Check => key(1, &Solver::new().portable()),
            Self::Mark { students } => class::table(students),
            Self::Paper { last } => Ok(paper::text(last)),
            _ => Ok(positions.iter().map(|position| format!("{}\n", position.as_classic())).collect()),
        }
    }

    pub fn arguments(&self, input: &Path) -> Vec<String> {
        let inline = || self.positions().iter().map(Position::to_string).collect::<Vec<_>>().join(" ");
        let line = match *self {
            Self::Positions { count } => format!("positions --d 16 --n 0..{}", count - 1),
            Self::Normal { .. } => "normal".to_owned(),
            Self::Equiv => format!("equiv {}", inline()),
            Self::Scan { d, last } => format!("equiv --d {d} --n 0..{last}"),
            Self::Solve { portable, rules, .. } => {
                format!("solve --no-book --rules {rules} {}", if portable { "--portable" } else { "" })
            }
            Self::Moves { .. } => format!("moves {}", inline()),
            Self::Puzzles { distance, count } => format!("puzzles --distance {distance} --count {count}"),
            Self::Key { seeds } => format!("sheet {U0}..{}", U0 + seeds - 1),
            Self::Check => format!("check {U0}"),
            Self::Mark { .. } => "mark".to_owned(),
            Self::Paper { .. } => "paper --paper".to_owned(),
            Self::Inspect { with, .. } => format!("inspect {} --with {with} --max-nodes 1000000000", inline()),
            Self::Census { solve_to } => format!("census --solve-to {solve_to}"),
        };
        let file =
            matches!(self, Self::Check | Self::Mark { .. } | Self::Paper { .. }).then(|| input.display().to_string());
        format!("--u0 {U0} {line}").split_whitespace().map(str::to_owned).chain(file).collect()
    }

    /// The digest of what its command printed.
    pub fn digest(&self, mut lines: impl Iterator<Item = String>) -> u64 {
        let column =
            |line: &str, index: usize| line.split('\t').nth(index)?.parse::<i128>().ok().map(|number| number as u64);
        match self {
            Self::Positions { .. } => {
                mix(lines.flat_map(|line| line.parse().map(|position: Position| position.board().code().0 as u64)))
            }
            Self::Normal { .. } | Self::Solve { .. } => mix(lines.filter_map(|line| column(&line, 1))),
            Self::Equiv => lines.next().is_some_and(|line| line == "equivalent").into(),
            Self::Scan { .. } => mix(lines.filter_map(|line| column(&line, 0))),
            Self::Moves { .. } => mix(lines.flat_map(|line| [1, 2].map(|index| column(&line, index))).flatten()),
            Self::Puzzles { .. } => {
                mix(lines.filter_map(|line| u64::from_str_radix(line.split('\t').nth(1)?, 16).ok()))
            }
            Self::Key { .. } => mix(lines.flat_map(String::into_bytes).map(u64::from)),
            Self::Mark { .. } => mix(lines.filter_map(|line| column(&line, 2))),
            Self::Paper { .. } => paper::digest(&lines.collect::<Vec<_>>().join("\n")),
            Self::Check => lines.filter(|line| line.ends_with("\tright")).count() as u64,
            Self::Inspect { .. } => {
                mix(lines.filter(|line| line.starts_with("value")).filter_map(|line| column(&line, 1)))
            }
            Self::Census { .. } => {
                mix(lines.filter_map(|line| (3..7).map(|index| column(&line, index)).sum::<Option<u64>>()))
            }
        }
    }

    pub fn compute(&self, way: Way, positions: &[Position], input: &Path) -> Result<u64> {
        let (is_reference, progress) = (way == Way::Reference, &Progress::default());
        let symmetry =
            Symmetry::all().filter(|symmetry| symmetry.rho.keeps(Rules::Squares)).nth(1253).filter(|_| is_reference);
        let seen = |&position: &Position| symmetry.map_or(position, |symmetry| symmetry.apply(position));
        let solver = if is_reference { Solver::new().portable() } else { Solver::new() };
        Ok(match *self {
            Self::Positions { count } => {
                let low_bits = |board: Board| board.code().0 as u64;
                if is_reference {
                    mix((0..count).map(|n| low_bits(seed().gamma(n, PieceCount::FULL))))
                } else {
                    mix(seed().deals(Span::up_to(count - 1)).map(|(_, deal)| low_bits(deal.board(PieceCount::FULL))))
                }
            }
            Self::Normal { .. } => mix(positions
                .par_iter()
                .map(|position| normal_form(seen(position)).code().0 as u64)
                .collect::<Vec<_>>()),
            Self::Equiv => equivalence(seen(&positions[0]), positions[1]).is_ok().into(),
            Self::Scan { d, last } if is_reference => {
                let class_of = |n| normal_form(seed().gamma(n, PieceCount::clamped(d)).into()).position;
                let target = class_of(42);
                mix((0..=last).into_par_iter().filter(|&n| class_of(n) == target).collect::<Vec<_>>())
            }
            Self::Scan { d, last } => {
                let class = Class::of(seed().gamma(42, PieceCount::clamped(d)));
                mix(class.scan(seed(), Span::up_to(last), progress).flatten().flatten().map(|found| found.n))
            }
            Self::Solve { portable, .. } => {
                let solver = if is_reference {
                    solver
                } else if portable {
                    solver.without_book().portable()
                } else {
                    solver.without_book()
                };
                mix(positions.par_iter().map(|position| number_of(solver.value(seen(position)))).collect::<Vec<_>>())
            }
            Self::Moves { .. } => {
                let moves = Analysis::new(&solver, seen(&positions[0]), progress)?.moves;
                mix(moves.iter().flat_map(|rated| [number_of(rated.outcome.value), rated.outcome.distance.into()]))
            }
            Self::Puzzles { distance, count } => {
                let puzzles =
                    Puzzle::find(&solver, distance.to_string().parse()?, Rules::Classic, count, U0, progress)?;
                let cell = |puzzle: &Puzzle| {
                    if is_reference { only_win(puzzle.position, &solver) } else { Some(puzzle.solution) }
                };
                mix(puzzles.iter().filter_map(cell).map(|cell| cell.number().into()))
            }
            Self::Key { seeds } => self.digest(key(seeds, &solver)?.lines().map(str::to_owned)),
            Self::Mark { students } if is_reference => mix(class::expected(students)?),
            Self::Mark { .. } => mix(class::marked(input)?),
            Self::Paper { last } if is_reference => paper::digest(&paper::text(last)),
            Self::Paper { .. } => paper::digest(&paper::tried(input)?),
            Self::Check if is_reference => Part::COUNT as u64,
            Self::Check => {
                let sheet = Sheet::new(seed(), &solver, progress)?;
                let text: String = sheet.answers().map(|(part, answer)| format!("{part} {answer}\n")).collect();
                let marks = Marks::new(&sheet, &Submission::read(&text), &solver, progress)?;
                Part::all().filter(|&part| *marks.of(part) == Mark::Right).count() as u64
            }
            Self::Inspect { .. } if is_reference => mix([number_of(solver.value(positions[0]))]),
            Self::Inspect { with, .. } => {
                let settings = Settings { techniques: with.parse()?, max_nodes: 1_000_000_000, ..Settings::default() };
                mix(trace::search(positions[0], settings, &mut (), progress)?.value.map(number_of))
            }
            Self::Census { solve_to } if is_reference => {
                mix(symmetry::count(Rules::Classic)[..=solve_to.into()].iter().map(|count| count.classes))
            }
            Self::Census { solve_to } => {
                let solved = census(&solver, PieceCount::clamped(solve_to), Rules::Classic, progress)?
                    .into_iter()
                    .filter_map(|row| row.outcomes);
                mix(solved.map(|outcomes| outcomes.won + outcomes.by_value.iter().sum::<u64>()))
            }
        })
    }
}

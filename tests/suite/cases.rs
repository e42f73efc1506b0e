//! The test cases are right, and expose what they claim to. tests/students/run.py runs them with real compilers.

use std::collections::{BTreeSet, HashMap};

use quarto_lab::exam::{Case, Datum, Dialect, Function, Listing, Part, Question};
use quarto_lab::game::{Board, Cell, Digit};
use quarto_lab::generator::Seed;
use quarto_lab::language::Language;
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;

use crate::literal::{self, Grid};

fn boards(function: Function) -> impl Iterator<Item = (Board, Case)> {
    Case::all(function).into_iter().map(|case| match case.arguments[..] {
        [Datum::Board(board)] => (board, case),
        _ => panic!("{case:?} takes no board"),
    })
}

fn grid(board: Board) -> Grid {
    std::array::from_fn(|cell| board.piece_on(Cell::from_low_bits(cell as u8)).map(Digit::number))
}

#[test]
fn every_line_wins_alone_on_every_trait_and_near_misses_do_not() {
    let mut wins = BTreeSet::new();
    for (board, case) in boards(Function::Won) {
        let is_won = literal::is_won(&grid(board));
        assert_eq!(case.expected, Datum::Truth(is_won));
        assert_eq!(
            case.tells.to_string().contains("wins here") || case.tells.to_string().contains("last piece"),
            is_won
        );
        let lone = board.completions().filter(|win| board.count().get() == 4 && win.traits.bits().count_ones() == 1);
        wins.extend(lone.map(|win| (win.line, win.traits.bits())));
    }
    assert_eq!(wins.len(), 80);
}

/// Alpha-beta with a table that takes every result for a value.
struct Careless {
    pieces: Vec<u8>,
    cells: Vec<usize>,
    fails_hard: bool,
    least_empty: usize,
    table: HashMap<Grid, i8>,
}

impl Careless {
    fn choose(&mut self, grid: Grid, alpha: i8, beta: i8) -> i8 {
        let empty = grid.iter().filter(|cell| cell.is_none()).count();
        if literal::is_won(&grid) || empty == 0 {
            return literal::is_won(&grid).into();
        }
        if let Some(&known) = self.table.get(&grid).filter(|_| empty >= self.least_empty) {
            return known;
        }
        let mut best = if self.fails_hard { alpha } else { -1 };
        for piece in self.pieces.clone() {
            if best < beta && !grid.contains(&Some(piece)) {
                best = best.max(-self.place(grid, piece, -beta, -alpha.max(best)));
            }
        }
        self.table.insert(grid, best);
        best
    }

    fn place(&mut self, grid: Grid, piece: u8, alpha: i8, beta: i8) -> i8 {
        let mut best = if self.fails_hard { alpha } else { -1 };
        for cell in self.cells.clone() {
            if best < beta && grid[cell].is_none() {
                let mut next = grid;
                next[cell] = Some(piece);
                best = best.max(self.choose(next, alpha.max(best), beta));
            }
        }
        best
    }
}

#[test]
fn bounds_stored_as_values_are_exposed_for_the_usual_searches() {
    let cases: Vec<_> = boards(Function::G).collect();
    for way in 0..8_u8 {
        for least_empty in [1, 3, 4] {
            let order = |is_reversed: bool| (0..16).map(move |k| if is_reversed { 15 - k } else { k });
            let is_spoiled = |(board, case): &(Board, Case)| {
                let mut search = Careless {
                    pieces: order(way & 1 != 0).collect(),
                    cells: order(way & 2 != 0).map(usize::from).collect(),
                    fails_hard: way & 4 != 0,
                    least_empty,
                    table: HashMap::new(),
                };
                Datum::Number(search.choose(grid(*board), -1, 1).into()) != case.expected
            };
            assert!(cases.iter().any(is_spoiled), "{way:03b}, {least_empty}");
        }
    }
}

#[test]
fn a_file_calls_only_the_functions_that_are_asked_for() {
    for dialect in Dialect::ALL {
        let file = dialect.test_file(&[Function::Won], Language::French);
        assert!(
            file.contains("un seul alignement gagne ici")
                && !file.contains("\"pi\", \"0")
                && !file.contains('$')
                && !file.contains("\n@")
        );
    }
    assert!(Case::all(Function::S)[1].json(Language::English).contains(r#""arguments":[[0,-1,-1,"#));
}

#[test]
fn the_differences_in_an_output_are_listed_with_what_they_share() {
    let task = Part::new(4, 'b').unwrap().task();
    let working = task.working(Seed::EXAMPLE, &Solver::new(), &Progress::default()).unwrap();
    let wins = |n| {
        literal::LINES[..9]
            .iter()
            .any(|line| literal::agrees(&grid(Seed::EXAMPLE.gamma(n, task.pieces)), line, &[0, 1]))
    };
    let output: String = (0..=task.n).map(|n| format!("{n} {}\n", u8::from(wins(n)))).collect();
    let comparison = Listing::read(&output, task).unwrap().compare(&working);
    let missed = (0..=task.n).filter(|&n| Seed::EXAMPLE.gamma(n, task.pieces).is_won() && !wins(n));
    assert!(comparison.differences.iter().map(|difference| difference.n).eq(missed));
    assert_eq!(comparison.shared[0].to_string(), "Every win that you missed is on the same line: diagonal ↗.");
}

#[test]
fn each_question_has_its_part_of_each_solution() {
    for (dialect, language) in Dialect::ALL.into_iter().flat_map(|dialect| Language::ALL.map(|one| (dialect, one))) {
        let whole = dialect.solution(language);
        assert!(!whole.contains('$'));
        for question in Question::all() {
            let part = dialect.solution_of(question, language);
            assert!(part.contains(&format!("Question {}.", question.number())) && whole.contains(&part), "{part}");
        }
    }
}

//! Every fact that explains a move, against the rules as they are written, under both rules.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use quarto_lab::analysis::{Analysis, Reason, equal_moves};
use quarto_lab::game::{Completion, Digit, Line, Move, Piece, Position, Rules, Set, Threat, Traits, Value};
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;

use crate::game::{give, place};
use crate::literal::{self, Grid};
use crate::support::{in_both_languages, lively_under, position, seeded};

/// An attribute and its digit.
type Trait = (u8, u8);
/// Cells or pieces.
type Numbers = BTreeSet<u8>;

/// A board and its rules, which answers by trying every move.
#[derive(Clone, Copy)]
struct Table(Grid, Rules);

impl Table {
    fn of(position: Position) -> Self {
        Self(literal::grid(position), position.rules())
    }

    fn with(mut self, cell: u8, piece: u8) -> Self {
        self.0[usize::from(cell)] = Some(piece);
        self
    }

    fn empty_cells(self) -> impl Iterator<Item = u8> {
        (0..16).filter(move |&cell| self.0[usize::from(cell)].is_none())
    }

    fn pieces_left(self) -> impl Iterator<Item = u8> {
        (0..16).filter(move |&piece| !self.0.contains(&Some(piece)))
    }

    fn is_deadly(self, piece: u8) -> bool {
        self.empty_cells().any(|cell| literal::is_won_under(&self.with(cell, piece).0, self.1))
    }

    fn safe_pieces(self) -> Numbers {
        self.pieces_left().filter(|&piece| !self.is_deadly(piece)).collect()
    }

    fn cells_that_leave_a_safe_piece(self, piece: u8) -> Numbers {
        self.empty_cells().filter(|&cell| !self.with(cell, piece).safe_pieces().is_empty()).collect()
    }

    fn is_trap(self, piece: u8) -> bool {
        let goes_on = self.empty_cells().count() > 1;
        goes_on && self.safe_pieces().contains(&piece) && self.cells_that_leave_a_safe_piece(piece).is_empty()
    }

    /// The lines with so many `gaps` whose pieces agree, and what they share.
    fn agreeing(self, gaps: usize) -> BTreeSet<(Numbers, BTreeSet<Trait>)> {
        let squares = literal::SQUARES.iter().filter(|_| self.1 == Rules::Squares);
        let agreement = |line: &[usize; 4]| {
            let pieces: Vec<u8> = line.iter().filter_map(|&cell| self.0[cell]).collect();
            let shared: BTreeSet<_> = all_traits().filter(|&one| pieces.iter().all(|&piece| has(piece, one))).collect();
            (pieces.len() + gaps == 4 && !shared.is_empty()).then(|| (line.map(|cell| cell as u8).into(), shared))
        };
        literal::LINES.iter().chain(squares).filter_map(agreement).collect()
    }
}

fn all_traits() -> impl Iterator<Item = Trait> {
    (0..4).flat_map(|attribute| [(attribute, 0), (attribute, 1)])
}

fn has(piece: u8, (attribute, digit): Trait) -> bool {
    piece >> attribute & 1 == digit
}

fn spelled(traits: Traits) -> BTreeSet<Trait> {
    let common_to = |one: Trait| {
        let owners = Piece::all().filter(|piece| has(piece.number(), one));
        owners.fold(Traits::ALL, |common, piece| common & piece.traits())
    };
    all_traits().filter(|&one| !(common_to(one) & traits).is_empty()).collect()
}

fn numbers<T: Digit>(set: Set<T>) -> Numbers {
    set.iter().map(Digit::number).collect()
}

fn plain(line: Line, traits: Traits) -> (Numbers, BTreeSet<Trait>) {
    (numbers(line.cells()), spelled(traits))
}

fn analysis(solver: &Solver, position: Position) -> Analysis {
    Analysis::new(solver, position, &Progress::default()).unwrap()
}

fn check_completions(completions: &[Completion], play: Move, table: Table) {
    let expected = match play {
        Move::Place(_) => table.agreeing(0),
        Move::Give(piece) => {
            table.empty_cells().flat_map(|cell| table.with(cell, piece.number()).agreeing(0)).collect()
        }
    };
    assert!(!expected.is_empty());
    assert_eq!(completions.iter().map(|one| plain(one.line, one.traits)).collect::<BTreeSet<_>>(), expected);
}

fn check_no_safe_gift(threats: &[Threat], table: Table) {
    for (cells, traits) in threats.iter().map(|threat| plain(threat.line, threat.traits)) {
        assert!(table.agreeing(1).iter().any(|(open, shared)| *open == cells && shared.is_superset(&traits)));
    }
    let named: Vec<Trait> = threats.iter().flat_map(|threat| spelled(threat.traits)).collect();
    let covers = |traits: &[Trait]| table.pieces_left().all(|piece| traits.iter().any(|&one| has(piece, one)));
    assert!(covers(&named));
    for spare in 0..named.len() {
        assert!(!covers(&[&named[..spare], &named[spare + 1..]].concat()), "a trait is named for nothing");
    }
}

/// Checks what `reason` says, and returns the value that it claims for the move.
fn check(reason: &Reason, play: Move, after: Position, solver: &Solver) -> Value {
    let table = Table::of(after);
    let replies_worth = |value: Value| -> Numbers {
        let replies = after.children().filter(|&(reply, next)| solver.outcome(next).before(reply).value == value);
        replies.map(|(reply, _)| reply.hex().to_digit(16).unwrap() as u8).collect()
    };
    match (reason, play) {
        (Reason::Completes(completions), _) => {
            check_completions(completions, play, table);
            if play.cell().is_some() { Value::Win } else { Value::Loss }
        }
        (Reason::NoSafeGift(threats), Move::Place(_)) => {
            check_no_safe_gift(threats, table);
            Value::Loss
        }
        (Reason::Trap, Move::Give(piece)) | (&Reason::SetsTrap(piece), Move::Place(_)) => {
            assert!(table.is_trap(piece.number()));
            Value::Win
        }
        (Reason::AllowsTrap(cell, trap), Move::Give(piece)) => {
            assert!(table.empty_cells().any(|empty| empty == cell.number()));
            assert!(table.with(cell.number(), piece.number()).is_trap(trap.number()));
            Value::Loss
        }
        (Reason::WinningGifts(pieces), Move::Place(_)) => {
            assert_eq!(numbers(*pieces), replies_worth(Value::Win));
            Value::Win
        }
        (Reason::WinningCells(cells), Move::Give(_)) => {
            assert_eq!(numbers(*cells), replies_worth(Value::Win));
            Value::Loss
        }
        (Reason::SafeGiftsLose(pieces), Move::Place(_)) => {
            assert_eq!(numbers(*pieces), table.safe_pieces());
            assert!(!pieces.is_empty() && numbers(*pieces).is_subset(&replies_worth(Value::Loss)));
            Value::Loss
        }
        (Reason::SafeCellsLose(cells), Move::Give(piece)) => {
            assert_eq!(numbers(*cells), table.cells_that_leave_a_safe_piece(piece.number()));
            assert!(!cells.is_empty() && numbers(*cells).is_subset(&replies_worth(Value::Loss)));
            Value::Win
        }
        (Reason::DrawingCells(cells), Move::Give(_)) => {
            assert_eq!(numbers(*cells), replies_worth(Value::Draw));
            Value::Draw
        }
        (Reason::NoWinningGift, Move::Place(_)) => {
            assert!(replies_worth(Value::Win).is_empty());
            Value::Draw
        }
        _ => panic!("{reason:?} cannot be said of {play}"),
    }
}

#[test]
fn every_reason_is_true_and_gives_the_value_of_its_move() {
    const KINDS: usize = 11;
    let solver = Solver::new();
    for rules in Rules::ALL {
        let mut runner = TestRunner::new(seeded(0));
        let mut kinds = HashSet::new();
        for _ in 0..400 {
            let from = lively_under(rules, 7..=14).new_tree(&mut runner).unwrap().current();
            for (play, after) in from.children() {
                let Some(reason) = Reason::of(play, &analysis(&solver, after)) else { continue };
                let value = solver.outcome(after).before(play).value;
                assert_eq!(check(&reason, play, after, &solver), value, "{from}, {play}: {reason:?}");
                kinds.insert(discriminant(&reason));
            }
        }
        assert_eq!(kinds.len(), KINDS, "{rules}");
    }
}

#[test]
fn a_reason_is_said_in_the_game_s_own_terms() {
    let play = place(12);
    let after = position("4.7./1.2./.f68/...b:9").play(play).unwrap();
    let reason = Reason::of(play, &analysis(&Solver::new(), after)).unwrap();
    assert_eq!(
        in_both_languages(&reason),
        [
            "This leaves a tall line and a short line open, and every piece left is tall or short.",
            "Ce coup laisse un alignement qui attend une pièce grande et un alignement qui attend une pièce petite ; \
             or chaque pièce restante est grande ou petite."
        ]
    );
}

#[test]
fn a_move_with_no_short_reason_is_given_none() {
    let after = Position::START.play(give(0)).unwrap();
    assert_eq!(Reason::of(give(0), &analysis(&Solver::new(), after)), None);
}

/// The moves that the symmetries which fix `position` make of each of its moves.
fn literal_orbits(position: Position) -> BTreeSet<BTreeSet<Move>> {
    let grid = literal::grid(position);
    let hand = position.hand().map(Digit::number);
    let is_square = |cells: [usize; 4]| literal::SQUARES.iter().any(|square| cells.iter().all(|c| square.contains(c)));
    let keeps_squares = |rho: &[u8; 16]| literal::SQUARES.iter().all(|square| is_square(square.map(|c| rho[c].into())));
    let mut board_symmetries = literal::board_symmetries();
    board_symmetries.retain(|rho| position.rules() == Rules::Classic || keeps_squares(rho));
    let piece_symmetries = literal::piece_symmetries();
    let pairs = board_symmetries.iter().flat_map(|rho| piece_symmetries.iter().map(move |pi| (rho, pi)));
    let keeps_hand = |pi: &[u8; 16]| hand.is_none_or(|piece| pi[usize::from(piece)] == piece);
    let fixing: Vec<_> = pairs.filter(|(rho, pi)| keeps_hand(pi) && literal::image(&grid, rho, pi) == grid).collect();
    let image = |play: Move, (rho, pi): &(&[u8; 16], &[u8; 16])| match play {
        Move::Place(cell) => place(rho[cell.index()]),
        Move::Give(piece) => give(pi[piece.index()]),
    };
    position.moves().map(|play| fixing.iter().map(|symmetry| image(play, symmetry)).collect()).collect()
}

fn under_either_rule(counts: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = Position> {
    prop_oneof![lively_under(Rules::Classic, counts.clone()), lively_under(Rules::Squares, counts)]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_open_lines_and_the_safe_pieces_are_those_of_the_rules(position in under_either_rule(3..=14)) {
        let table = Table::of(position);
        let threats: Vec<Threat> = position.board().threats().collect();
        prop_assert_eq!(threats.iter().map(|one| plain(one.line, one.traits)).collect::<BTreeSet<_>>(), table.agreeing(1));
        prop_assert!(threats.iter().all(|one| one.line.cells().contains(one.gap) && table.0[one.gap.index()].is_none()));
        if position.hand().is_none() {
            prop_assert_eq!(numbers(position.safe_gifts()), table.safe_pieces());
        }
    }

    #[test]
    fn moves_are_equal_exactly_when_a_symmetry_of_the_position_maps_one_to_the_other(
        position in under_either_rule(0..=5)
    ) {
        let groups: BTreeSet<_> = equal_moves(position).into_iter().map(BTreeSet::from_iter).collect();
        prop_assert_eq!(groups, literal_orbits(position));
    }
}

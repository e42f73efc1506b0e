//! What the positions on which a program goes wrong have in common.

use crate::exam::{Kind, Observation, Working};
use crate::game::{Board, Completion, Digit, Line, Piece, Traits, Value};
use crate::language::{Text, text};

/// Fewer positions than this share something by chance.
const ENOUGH: usize = 4;

/// An n on which a listing departs from the working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The game's number.
    pub n: u64,
    /// What is listed for it, if anything.
    pub listed: Option<Observation>,
    /// What is right.
    pub right: Observation,
}

/// What all the `differences` of each sort share.
pub(super) fn shared(differences: &[Difference], working: &Working) -> Vec<Text> {
    let kind = working.task.kind;
    let board = |difference: &Difference| working.seed.gamma(difference.n, working.task.pieces);
    let is_win = |seen| seen == Observation::Won || (seen == Observation::Yes && kind != Kind::Equivalents);
    let missed: Vec<Board> = differences.iter().filter(|one| is_win(one.right)).map(board).collect();
    let mut shared = if missed.len() >= ENOUGH { of_missed_wins(&missed, kind) } else { Vec::new() };
    if differences.len() >= ENOUGH {
        let all = |holds: fn(&Difference) -> bool| differences.iter().all(holds);
        let statements = [
            (all(is_negated), text!("pattern-negated")),
            (all(|one| one.listed == Some(Observation::Value(Value::Draw))), text!("pattern-draws")),
            (all(|one| one.listed == Some(Observation::Won)), text!("pattern-false-wins")),
            (all(|one| one.right == Observation::No && one.listed.is_some()), text!("pattern-too-many")),
            (kind == Kind::Equivalents && all(|one| one.right == Observation::Yes), text!("pattern-too-few")),
        ];
        shared.extend(statements.into_iter().filter_map(|(holds, statement)| holds.then_some(statement)));
    }
    shared
}

fn is_negated(difference: &Difference) -> bool {
    matches!(difference.right, Observation::Value(value) if difference.listed == Some(Observation::Value(-value)))
}

fn of_missed_wins(boards: &[Board], kind: Kind) -> Vec<Text> {
    let is_asked = |completion: &Completion| kind != Kind::BottomRows || completion.line == Line::BOTTOM_ROW;
    let wins = boards.iter().flat_map(|&board| board.completions().filter(is_asked).map(move |win| (board, win)));
    let wins: Vec<(Board, Completion)> = wins.collect();
    let Some(&(_, first)) = wins.first() else { return Vec::new() };
    let mut shared = Vec::new();
    if wins.iter().all(|(_, win)| win.line == first.line) {
        shared.extend((kind != Kind::BottomRows).then(|| text!("pattern-line", line = first.line.name())));
    } else if wins.iter().all(|(_, win)| win.line.is_diagonal()) {
        shared.push(text!("pattern-diagonals"));
    }
    let traits = wins.iter().fold(Traits::ALL, |traits, (_, win)| traits & win.traits);
    let are_all_in =
        |piece| wins.iter().all(|(_, win)| win.traits & Piece::from_low_bits(piece).traits() == win.traits);
    let holds = |piece, &(board, win): &(Board, Completion)| {
        board.cell_of(piece).is_some_and(|cell| win.line.cells().contains(cell))
    };
    if let Some(piece) = Piece::all().find(|&piece| wins.iter().all(|win| holds(piece, win))) {
        shared.push(text!("pattern-piece", k = piece.number()));
    } else if !traits.is_empty() {
        shared.push(text!("pattern-trait", traits = Text::conjunction(traits.words())));
    } else if are_all_in(0) {
        shared.push(text!("pattern-digit", digit = 0_u8));
    } else if are_all_in(15) {
        shared.push(text!("pattern-digit", digit = 1_u8));
    }
    shared
}

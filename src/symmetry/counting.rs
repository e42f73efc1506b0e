//! Counting classes, and listing them where they are few.

use rayon::prelude::*;

use super::{BoardSymmetry, Burnside, Hand, PieceSymmetry, best_relabelling, normal_form};
use crate::game::{Board, CellSet, PieceCount, Position, Rules};
use crate::progress::{Cancelled, Progress};

/// How many positions and classes there are with some number of pieces, won ones included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The positions.
    pub positions: u64,
    /// Their classes.
    pub classes: u64,
}

/// The counts of boards under `rules`, indexed by the number of pieces.
///
/// ```
/// use quarto_lab::{game::Rules, symmetry};
///
/// assert_eq!(symmetry::count(Rules::Classic)[4].classes, 10_374);
/// ```
#[must_use]
pub fn count(rules: Rules) -> [Count; 17] {
    let totals = |count: Burnside| Count { positions: count.positions() as u64, classes: count.classes() as u64 };
    Burnside::by_pieces(rules, Hand::Empty).map(totals)
}

/// The normal form of every class with `pieces` pieces, in increasing order. Six pieces make 3.9 million, each further
/// piece about fifteen times more, and squares about four times as many.
#[must_use]
pub fn classes(pieces: PieceCount, rules: Rules) -> Vec<Board> {
    Progress::unwatched(|progress| try_classes(pieces, rules, progress))
}

/// As [`classes`], with a step of `progress` for each class.
pub fn try_classes(pieces: PieceCount, rules: Rules, progress: &Progress) -> Result<Vec<Board>, Cancelled> {
    progress.plan(count(rules)[pieces.index()].classes);
    let patterns = (0..=u16::MAX).map(CellSet::from_bits).filter(|cells| cells.len() == pieces.get());
    let is_least = |&cells: &CellSet| {
        let (least, _) = BoardSymmetry::least_image(cells, rules);
        least == cells
    };
    let patterns: Vec<CellSet> = patterns.filter(is_least).collect();
    let classes_on = |cells| {
        let mut found = Vec::new();
        fill(Board::EMPTY.under(rules), cells, &mut found, progress)?;
        progress.advance(found.len() as u64)?;
        Ok(found)
    };
    let by_pattern: Vec<Vec<Board>> = patterns.into_par_iter().map(classes_on).collect::<Result<_, _>>()?;
    Ok(by_pattern.concat())
}

/// Fills `cells` from the highest down. Every stage of a normal form is its own best relabelling.
fn fill(board: Board, cells: CellSet, found: &mut Vec<Board>, progress: &Progress) -> Result<(), Cancelled> {
    let position = Position::from(board);
    if best_relabelling(position) != PieceSymmetry::IDENTITY {
        return Ok(());
    }
    if let Some(cell) = cells.highest() {
        for piece in position.pool().iter() {
            fill(board.with(cell, piece), cells.without(cell), found, progress)?;
        }
    } else if normal_form(position).position == position {
        found.push(board);
    }
    progress.check()
}

//! A symmetry as a permutation of sixteen things: its cycles, its order, and the orbits of a group.

use super::{BoardSymmetry, PieceSymmetry};
use crate::game::{Cell, Digit, Piece};

/// A permutation of the cells or of the pieces.
///
/// ```
/// use quarto_lab::symmetry::{BoardSymmetry, Permutation, Rearrangement, SquareSymmetry};
///
/// let rho = BoardSymmetry::new(Rearrangement::MiddleSwap, SquareSymmetry::Identity);
/// assert_eq!(rho.order(), 2);
/// assert_eq!(rho.cycle_type().parts().collect::<Vec<_>>(), [(1, 4), (2, 6)]);
/// ```
pub trait Permutation: Copy {
    /// What it permutes.
    type Point: Digit + Ord;

    /// Where `point` goes.
    fn image(self, point: Self::Point) -> Self::Point;

    /// `start`, its image, the image of that, and so on until it comes back.
    fn cycle(self, start: Self::Point) -> Vec<Self::Point> {
        let next = |&point: &Self::Point| Some(self.image(point)).filter(|&next| next != start);
        std::iter::successors(Some(start), next).collect()
    }

    /// Each cycle from its least point, the fixed points included.
    fn cycles(self) -> Vec<Vec<Self::Point>> {
        let cycles = Self::Point::all().map(|start| self.cycle(start));
        cycles.filter(|cycle| cycle.iter().min() == cycle.first()).collect()
    }

    /// How many cycles it has of each length.
    fn cycle_type(self) -> CycleType {
        let mut counts = [0; 17];
        for cycle in self.cycles() {
            counts[cycle.len()] += 1;
        }
        CycleType(counts)
    }

    /// How many times it must be applied to bring everything back.
    fn order(self) -> usize {
        let cycles = self.cycles();
        let brings_back = |times: &usize| cycles.iter().all(|cycle| times.is_multiple_of(cycle.len()));
        (1..=usize::MAX).find(brings_back).expect("the product of the lengths does")
    }
}

impl Permutation for BoardSymmetry {
    type Point = Cell;

    fn image(self, cell: Cell) -> Cell {
        self.cell(cell)
    }
}

impl Permutation for PieceSymmetry {
    type Point = Piece;

    fn image(self, piece: Piece) -> Piece {
        self.piece(piece)
    }
}

/// How many cycles a permutation has of each length. The more points it fixes, the greater it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CycleType([u8; 17]);

impl CycleType {
    /// How many cycles have `length` points.
    #[must_use]
    pub fn count(self, length: usize) -> u8 {
        self.0.get(length).copied().unwrap_or(0)
    }

    /// Each length that occurs, from the shortest, with its number of cycles.
    pub fn parts(self) -> impl Iterator<Item = (usize, u8)> {
        self.0.into_iter().enumerate().filter(|&(_, count)| count > 0)
    }
}

/// The sets of points that the members of `group` send to each other, in order of their least points.
#[must_use]
pub fn orbits<P: Permutation>(group: &[P]) -> Vec<Vec<P::Point>> {
    let mut orbits: Vec<Vec<P::Point>> = Vec::new();
    for point in P::Point::all() {
        if !orbits.iter().any(|orbit| orbit.contains(&point)) {
            let mut orbit: Vec<_> = group.iter().map(|member| member.image(point)).collect();
            orbit.sort_unstable();
            orbit.dedup();
            orbits.push(orbit);
        }
    }
    orbits
}

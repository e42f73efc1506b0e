//! The 32 permutations of the cells that map lines to lines: the exam's ρ. Only 8 also map squares to squares.

use std::fmt;

use super::nibbles::NibblePermutation;
use super::{Rearrangement, SquareSymmetry};
use crate::game::{Cell, CellSet, Digit, Line, Position, Rules};
use crate::language::{Text, text};
use crate::lookup::tabulate;

/// A rearrangement of rows and columns alike, followed by a symmetry of the square.
///
/// ```
/// use quarto_lab::symmetry::{BoardSymmetry, Rearrangement, SquareSymmetry};
///
/// let rho = BoardSymmetry::new(Rearrangement::Plain, SquareSymmetry::TurnRight);
/// assert_eq!(rho.apply("12../..../..../....".parse()?).to_string(), "...1/...2/..../....");
/// assert_eq!(rho.then(rho).square(), SquareSymmetry::HalfTurn);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardSymmetry(u8);

/// Per symmetry, where each cell goes.
const CELLS: [[u8; 16]; 32] = tabulate!(32, [0; 16], |rho| tabulate!(16, 0, |cell| {
    let first = Rearrangement::ALL[rho / 8];
    let (i, j) = SquareSymmetry::ALL[rho % 8].apply(first.apply(cell / 4), first.apply(cell % 4));
    4 * i + j
}));

/// Per byte of a set of cells and per value of that byte, its 32 images side by side.
static BYTE_IMAGES: [[[u16; 32]; 256]; 2] =
    tabulate!(2, [[0; 32]; 256], |half| tabulate!(256, [0; 32], |byte| tabulate!(32, 0, |rho| {
        image(rho, (byte as u16) << (8 * half))
    })));

const NIBBLE_PERMUTATIONS: [NibblePermutation; 32] =
    tabulate!(32, NibblePermutation::of(&CELLS[0]), |rho| NibblePermutation::of(&CELLS[rho]));

const fn image(rho: usize, mut cells: u16) -> u16 {
    let mut image = 0;
    while cells != 0 {
        image |= 1 << CELLS[rho][cells.trailing_zeros() as usize];
        cells &= cells - 1;
    }
    image
}

impl BoardSymmetry {
    /// Leaves every cell where it is.
    pub const IDENTITY: Self = Self(0);

    /// All 32: the square's 8 after each rearrangement in turn.
    pub const ALL: [Self; 32] = tabulate!(32, Self(0), |rho| Self(rho as u8));

    /// `first`, then `square`.
    #[must_use]
    pub const fn new(first: Rearrangement, square: SquareSymmetry) -> Self {
        Self(8 * first as u8 + square as u8)
    }

    /// Its place in [`BoardSymmetry::ALL`].
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize % 32
    }

    /// What it does to rows and columns first.
    #[must_use]
    pub const fn rearrangement(self) -> Rearrangement {
        Rearrangement::ALL[self.index() / 8]
    }

    /// The symmetry of the square that follows.
    #[must_use]
    pub const fn square(self) -> SquareSymmetry {
        SquareSymmetry::ALL[self.index() % 8]
    }

    /// Its name in words, such as "middle swap, then half turn".
    #[must_use]
    pub fn name(self) -> Text {
        match (self.rearrangement(), self.square()) {
            (Rearrangement::Plain, square) => square.name(),
            (first, SquareSymmetry::Identity) => first.name(),
            (first, square) => text!("symmetry-name-composed", first = first.name(), second = square.name()),
        }
    }

    /// ρ(c).
    #[must_use]
    pub fn cell(self, cell: Cell) -> Cell {
        Cell::from_low_bits(CELLS[self.index()][cell.index()])
    }

    /// ρ(c) for each c, as numbers.
    #[must_use]
    pub const fn table(self) -> [u8; 16] {
        CELLS[self.index()]
    }

    /// Where `line` goes, unless it is a square that this symmetry tears apart.
    #[must_use]
    pub fn try_line(self, line: Line) -> Option<Line> {
        let image = self.cells(line.cells());
        Rules::Squares.lines().iter().copied().find(|target| target.cells() == image)
    }

    /// Where `cells` go.
    #[inline]
    #[must_use]
    pub fn cells(self, cells: CellSet) -> CellSet {
        let [low, high] = cells.bits().to_le_bytes().map(usize::from);
        CellSet::from_bits(BYTE_IMAGES[0][low][self.index()] | BYTE_IMAGES[1][high][self.index()])
    }

    /// Whether it is one of [`Rules::board_symmetries`].
    #[must_use]
    pub const fn keeps(self, rules: Rules) -> bool {
        self.index() < rules.board_symmetries().len()
    }

    /// A square whose cells it scatters, if it is one of the 24 that [`Rules::Squares`] loses.
    #[must_use]
    pub fn torn_square(self) -> Option<Line> {
        Line::SQUARES.into_iter().find(|&square| self.try_line(square).is_none())
    }

    /// γ ∘ ρ⁻¹: the piece on c moves to ρ(c). Unless it [keeps](Self::keeps) the position's rules, the result is another
    /// game. If that one is won, no piece stays in hand.
    #[inline]
    #[must_use]
    pub fn apply(self, position: Position) -> Position {
        let board = position.board();
        let nibbles = NIBBLE_PERMUTATIONS[self.index()].apply(board.nibbles());
        let image = board.holding(self.cells(board.occupied()), nibbles);
        Position::from_parts(image, position.hand().filter(|_| self.keeps(board.rules()) || !image.is_won()))
    }

    /// This symmetry, then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self::find(|rho| Cell::all().all(|cell| rho.cell(cell) == next.cell(self.cell(cell))))
    }

    /// ρ⁻¹.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self::find(|rho| Cell::all().all(|cell| rho.cell(self.cell(cell)) == cell))
    }

    /// The least image of `cells` under the symmetries of `rules`, and the symmetries that give it.
    #[inline(always)]
    pub(crate) fn least_image(cells: CellSet, rules: Rules) -> (CellSet, impl Iterator<Item = Self> + Clone) {
        // Each arm is compiled for its own number of symmetries.
        match rules {
            Rules::Classic => Self::least(Self::images(cells), Rules::Classic),
            Rules::Squares => Self::least(Self::images(cells), Rules::Squares),
        }
    }

    /// The bits of the image of `cells` under each symmetry.
    #[inline(always)]
    pub(crate) fn images(cells: CellSet) -> [u16; 32] {
        let [low, high] = cells.bits().to_le_bytes().map(usize::from);
        std::array::from_fn(|rho| BYTE_IMAGES[0][low][rho] | BYTE_IMAGES[1][high][rho])
    }

    /// The least of such images under `rules`, and the symmetries that give it.
    #[inline(always)]
    pub(crate) fn least(images: [u16; 32], rules: Rules) -> (CellSet, impl Iterator<Item = Self> + Clone) {
        let images = &images[..rules.board_symmetries().len()];
        let least = images.iter().fold(u16::MAX, |least, &image| least.min(image));
        let mut rest = (0..images.len()).fold(0_u32, |set, rho| set | u32::from(images[rho] == least) << rho);
        let symmetries = std::iter::from_fn(move || {
            let rho = (rest != 0).then(|| Self(rest.trailing_zeros() as u8));
            rest &= rest.wrapping_sub(1);
            rho
        });
        (CellSet::from_bits(least), symmetries)
    }

    fn find(wanted: impl Fn(&Self) -> bool) -> Self {
        Self::ALL.into_iter().find(wanted).expect("the 32 form a group")
    }
}

impl Rules {
    /// The board symmetries that map its winning sets to each other: all 32, or with squares the first 8.
    #[must_use]
    pub const fn board_symmetries(self) -> &'static [BoardSymmetry] {
        match self {
            Self::Classic => &BoardSymmetry::ALL,
            Self::Squares => BoardSymmetry::ALL.split_at(SquareSymmetry::ALL.len()).0,
        }
    }
}

impl fmt::Display for BoardSymmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

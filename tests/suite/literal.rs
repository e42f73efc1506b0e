//! The exam's definitions, written as they stand, with no code of the library's.

use quarto_lab::game::{Cell, Digit, Position, Rules};

/// The piece on each cell.
pub type Grid = [Option<u8>; 16];

pub const M: u64 = (1 << 32) - 5;

/// Rows, columns, then the two diagonals.
pub const LINES: [[usize; 4]; 10] = [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    [8, 9, 10, 11],
    [12, 13, 14, 15],
    [0, 4, 8, 12],
    [1, 5, 9, 13],
    [2, 6, 10, 14],
    [3, 7, 11, 15],
    [0, 5, 10, 15],
    [3, 6, 9, 12],
];

pub const SQUARES: [[usize; 4]; 9] = [
    [0, 1, 4, 5],
    [1, 2, 5, 6],
    [2, 3, 6, 7],
    [4, 5, 8, 9],
    [5, 6, 9, 10],
    [6, 7, 10, 11],
    [8, 9, 12, 13],
    [9, 10, 13, 14],
    [10, 11, 14, 15],
];

pub fn grid(position: Position) -> Grid {
    std::array::from_fn(|cell| position.board().piece_on(Cell::from_low_bits(cell as u8)).map(Digit::number))
}

pub fn text(grid: &Grid) -> String {
    grid.iter().rev().map(|piece| piece.map_or(".".to_owned(), |piece| format!("{piece:x}"))).collect()
}

/// Whether the line is full of pieces that all have one of `digits` in some attribute.
pub fn agrees(grid: &Grid, line: &[usize; 4], digits: &[u8]) -> bool {
    let all_have = |k: u8, digit: u8| line.iter().all(|&cell| grid[cell].is_some_and(|piece| piece >> k & 1 == digit));
    (0..4).any(|k| digits.iter().any(|&digit| all_have(k, digit)))
}

pub fn is_won(grid: &Grid) -> bool {
    LINES.iter().any(|line| agrees(grid, line, &[0, 1]))
}

pub fn is_won_under(grid: &Grid, rules: Rules) -> bool {
    is_won(grid) || rules == Rules::Squares && SQUARES.iter().any(|square| agrees(grid, square, &[0, 1]))
}

pub fn code(grid: &Grid) -> u128 {
    (0..16).filter_map(|c| Some((1 << (64 + c)) + u128::from(grid[c]?) * (1 << (4 * c)))).sum()
}

/// g and the distance, by the recurrence.
pub fn outcome(grid: &Grid, hand: Option<u8>, rules: Rules) -> (i8, u8) {
    let best = |options: &mut dyn Iterator<Item = (i8, u8)>| {
        options.max_by_key(|&(value, distance)| (value, -i16::from(value) * i16::from(distance))).unwrap()
    };
    if let Some(piece) = hand {
        return best(&mut (0..16).filter(|&cell| grid[cell].is_none()).map(|cell| {
            let mut next = *grid;
            next[cell] = Some(piece);
            let (value, distance) = outcome(&next, None, rules);
            (value, distance + 1)
        }));
    }
    match (is_won_under(grid, rules), grid.contains(&None)) {
        (true, _) => (1, 0),
        (false, false) => (0, 0),
        (false, true) => {
            let unplaced = (0..16).filter(|&piece| !grid.contains(&Some(piece)));
            best(
                &mut unplaced
                    .map(|piece| outcome(grid, Some(piece), rules))
                    .map(|(value, distance)| (-value, distance)),
            )
        }
    }
}

/// The sequence u, as far as γ(`last_n`, ℓ) needs it.
pub struct Generator(pub Vec<u64>);

impl Generator {
    pub fn new(u0: u64, last_n: usize) -> Self {
        Self(std::iter::successors(Some(u0), |u| Some(69070 * u % M)).take(32 * (last_n + 1)).collect())
    }

    pub fn v(&self, n: usize, d: usize) -> usize {
        ((d as u64 + 1) * self.0[16 * n + d] / M) as usize
    }

    pub fn pi(&self, n: usize) -> [u8; 16] {
        let mut x = [0; 16];
        for d in 0..16 {
            x[d] = x[self.v(n, d)];
            x[self.v(n, d)] = d as u8;
        }
        x
    }

    pub fn gamma(&self, n: usize, length: usize) -> Grid {
        let pieces = self.pi(2 * n);
        let cells = self.pi(2 * n + 1);
        let mut grid = [None; 16];
        (0..length).for_each(|d| grid[usize::from(cells[d])] = Some(pieces[d]));
        grid
    }
}

fn orders() -> Vec<[usize; 4]> {
    let all = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
    all.filter(|order| (0..4).all(|k| order.contains(&k))).collect()
}

/// Among all the ways to reorder rows, reorder columns and transpose, those that map lines to lines.
pub fn board_symmetries() -> Vec<[u8; 16]> {
    let mut found = Vec::new();
    for (rows, columns) in
        orders().into_iter().flat_map(|rows| orders().into_iter().map(move |columns| (rows, columns)))
    {
        for (down, across) in [(4, 1), (1, 4)] {
            let rho: [usize; 16] = std::array::from_fn(|c| down * rows[c / 4] + across * columns[c % 4]);
            let is_line = |cells: [usize; 4]| LINES.iter().any(|line| cells.iter().all(|cell| line.contains(cell)));
            found.extend(LINES.iter().all(|line| is_line(line.map(|c| rho[c]))).then(|| rho.map(|c| c as u8)));
        }
    }
    found
}

pub fn piece_symmetries() -> Vec<[u8; 16]> {
    let table = |order: [usize; 4], flips: usize| {
        std::array::from_fn(|p| (0..4).map(|k| (((p ^ flips) >> order[k] & 1) << k) as u8).sum())
    };
    orders().into_iter().flat_map(|order| (0..16).map(move |flips| table(order, flips))).collect()
}

/// The piece p on cell c becomes π(p) on ρ(c).
pub fn image(grid: &Grid, rho: &[u8; 16], pi: &[u8; 16]) -> Grid {
    let mut image = [None; 16];
    (0..16).for_each(|c| image[usize::from(rho[c])] = grid[c].map(|piece| pi[usize::from(piece)]));
    image
}

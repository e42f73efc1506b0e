//! g, by the paper's recurrence with pruning, under any rules.

use super::grid::members;
use super::{Grid, Rules};

/// The placements that one position may take. A search that needs more is not replayed.
const BUDGET: u32 = 60_000;

type Window = (i8, i8);

#[derive(Clone)]
pub(in crate::exam::diagnosis) struct Search {
    pub rules: Rules,
    /// The loop over the pieces to hand over.
    pub choosing: Level,
    /// The loop over the cells.
    pub placing: Level,
    /// What a placement that wins is worth.
    pub win: i8,
    /// The same for the 16th piece.
    pub last_win: i8,
    pub full_board: i8,
    /// Whether a piece that the search places is no longer free.
    pub uses_up_pieces: bool,
    /// The window of the player who gets the piece, where it is not the one that the signs call for.
    pub handed_window: Option<fn(Window) -> Window>,
    pub root_window: Window,
}

/// One of the two loops of the recurrence.
#[derive(Clone, Copy)]
pub(in crate::exam::diagnosis) struct Level {
    /// The pieces or cells that it goes through.
    pub range: u16,
    /// How many of them it tries.
    pub tries: usize,
    /// What it multiplies the next level's value by.
    pub sign: i8,
    /// 1 to take the greatest value, and −1 the least.
    pub aim: i8,
    /// The best value before any move is tried.
    pub floor: i8,
    /// It stops as soon as it has this much.
    pub enough: i8,
}

impl Search {
    pub fn right() -> Self {
        let placing = Level { range: u16::MAX, tries: 16, sign: 1, aim: 1, floor: -1, enough: 1 };
        Self {
            rules: Rules::right(),
            choosing: Level { sign: -1, ..placing },
            placing,
            win: 1,
            last_win: 1,
            full_board: 0,
            uses_up_pieces: true,
            handed_window: None,
            root_window: (-1, 1),
        }
    }

    /// g(`grid`), whose own lines are not tested, unless that takes too long.
    pub(super) fn value(&self, grid: Grid) -> Option<i8> {
        let free = grid.pieces().fold(u16::MAX, |free, (_, piece)| free & !(1 << piece));
        let cells = |line: &[u8; 4]| line.iter().fold(0, |cells, cell| cells | 1 << cell);
        let line_cells = self.rules.lines.iter().map(cells).collect();
        let mut run = Run { search: self, line_cells, looks_ahead: self.may_look_ahead(), placements: 0 };
        let value = run.choose(grid, free, self.root_window);
        (run.placements <= BUDGET).then_some(value)
    }

    /// Whether a win at once settles a placement in whatever order the cells come.
    fn may_look_ahead(&self) -> bool {
        let Level { tries, sign, aim, enough, .. } = self.placing;
        [self.win, self.last_win, sign, aim, enough] == [1; 5] && tries == 16 && self.handed_window.is_none()
    }

    fn wins_through(&self, grid: Grid, cell: u8) -> bool {
        self.rules.lines.iter().any(|line| line.contains(&cell) && self.rules.wins_on(grid, *line))
    }
}

struct Run<'a> {
    search: &'a Search,
    /// Each line of its rules, as a set.
    line_cells: Vec<u16>,
    looks_ahead: bool,
    placements: u32,
}

impl Run<'_> {
    fn choose(&mut self, grid: Grid, free: u16, window: Window) -> i8 {
        let search = self.search;
        if grid.count() == 16 || self.placements > BUDGET {
            return search.full_board;
        }
        search.choosing.best(free, window, |piece, window| {
            let window = search.handed_window.map_or(window, |handed| handed(times(-1, window)));
            let free = if search.uses_up_pieces { free & !(1 << piece) } else { free };
            self.place(grid, free, piece, window)
        })
    }

    /// The empty cells where a piece could win: the last of a line, unless lines are misread.
    fn decisive_cells(&self, grid: Grid) -> u16 {
        if self.search.rules.misreading.is_some() {
            return !grid.occupied;
        }
        let gaps = self.line_cells.iter().map(|cells| cells & !grid.occupied);
        gaps.filter(|gaps| gaps.is_power_of_two()).fold(0, |cells, gap| cells | gap)
    }

    fn place(&mut self, grid: Grid, free: u16, piece: u8, window: Window) -> i8 {
        let search = self.search;
        let decisive = self.decisive_cells(grid);
        let wins = |cell: u8| decisive >> cell & 1 == 1 && search.wins_through(grid.with(cell, piece), cell);
        let looks_ahead = self.looks_ahead;
        if looks_ahead && members(decisive & search.placing.range).any(wins) {
            return 1;
        }
        search.placing.best(!grid.occupied, window, |cell, window| {
            self.placements += 1;
            match (!looks_ahead && wins(cell), grid.count()) {
                (true, 15) => search.last_win,
                (true, _) => search.win,
                (false, _) => self.choose(grid.with(cell, piece), free, window),
            }
        })
    }
}

impl Level {
    fn best(self, moves: u16, window: Window, mut value: impl FnMut(u8, Window) -> i8) -> i8 {
        let (mut alpha, beta) = times(self.aim, window);
        let factor = self.aim * self.sign;
        let mut best = self.floor;
        for next in members(moves & self.range).take(self.tries) {
            // A loop that settles for less than a win must be told true values, not bounds.
            let window = if self.enough < 1 { (-1, 1) } else { times(factor, (alpha, beta)) };
            best = best.max(factor * value(next, window));
            alpha = alpha.max(best);
            if alpha >= beta || best >= self.enough {
                break;
            }
        }
        self.aim * best
    }
}

fn times(sign: i8, (alpha, beta): Window) -> Window {
    if sign > 0 { (alpha, beta) } else { (-beta, -alpha) }
}

//! What is hidden. Whatever shows a value, an answer or a code passes it through here.
//!
//! With hints off, nothing may tell how a game that the referee hides stands.
//! In practice, nothing may give away a part of the
//! sheet that has not been revealed.

use std::cell::Cell;
use std::collections::HashSet;

use crate::exam::{Kind, Paper, Part, Task};
use crate::game::{Board, Code, PieceCount, Position, Rules};
use crate::generator::Seed;
use crate::symmetry::{normal_form, relabelled};

/// All that a veil is made from.
#[derive(Default, PartialEq)]
pub(super) struct Secrets {
    /// Those of the game, if hints are off.
    pub boards: Vec<Board>,
    pub paper: Paper,
    pub seed: Seed,
    /// The parts that are being practised.
    pub parts: Vec<Part>,
}

#[derive(Default)]
pub struct Veil {
    secrets: Secrets,
    /// The normal forms of the game's boards, if hints are off.
    game: HashSet<Board>,
    /// Whether the board says how the game stands all the same.
    pub(super) tells_outcome: bool,
    /// The normal forms of the boards whose s or h the practised parts ask for.
    coded: Vec<Board>,
    /// Those of the boards whose equivalents they count.
    counted: Vec<Board>,
    /// The root last asked about, and whether its search is hidden: a game may hold thousands of boards.
    last_search: Cell<Option<(Board, bool)>>,
}

fn class(board: Board) -> Board {
    normal_form(board.into()).position.board()
}

/// The exam is classic, and a board has one code under either rule.
fn exam_class(board: Board) -> Board {
    class(board.under(Rules::Classic))
}

impl Veil {
    /// Most changes leave the `secrets` as they were, and then cost no normal form.
    pub(super) fn hide(&mut self, secrets: Secrets) {
        if secrets != self.secrets {
            *self = Self::new(secrets);
        }
    }

    fn new(secrets: Secrets) -> Self {
        let mut veil = Self { game: secrets.boards.iter().copied().map(class).collect(), ..Self::default() };
        for Task { kind, n, pieces } in secrets.parts.iter().map(|&part| secrets.paper.task(part)) {
            let class_of = |n: u64, length: PieceCount| class(secrets.seed.gamma(n, length));
            match kind {
                Kind::Code => veil.coded.push(class_of(n, pieces)),
                Kind::NormalCodes => veil.coded.extend(Task::NORMAL_LENGTHS.map(|length| class_of(n, length))),
                Kind::Equivalents => veil.counted.push(class_of(Task::REFERENCE_N, pieces)),
                _ => {}
            }
        }
        Self { secrets, ..veil }
    }

    /// `value`, unless it is that of a position of the game, of a move from one, or of an image of either.
    pub fn value<T>(&self, position: Position, value: T) -> Option<T> {
        let board = position.board();
        let before_last_move = board.occupied().iter().map(|cell| board.cleared(cell));
        let mut telling = [board].into_iter().chain(before_last_move);
        let is_hidden = !self.game.is_empty() && telling.any(|board| self.game.contains(&class(board)));
        (!is_hidden).then_some(value)
    }

    pub fn hides_a_game(&self) -> bool {
        !self.game.is_empty()
    }

    /// The `outcome` of the game's current `position`, which one level of hints gives without those of its moves.
    pub fn outcome<T>(&self, position: Position, outcome: T) -> Option<T> {
        if self.tells_outcome { Some(outcome) } else { self.value(position, outcome) }
    }

    /// `search`, unless it could pass through a position whose value is hidden. Even its shape would tell.
    pub fn search<T>(&self, root: Position, search: T) -> Option<T> {
        let board = root.board();
        let known = self.last_search.get().filter(|&(asked, _)| asked == board);
        let is_hidden = known.map_or_else(|| self.game.iter().any(|&own| leads_to(board, own)), |(_, hidden)| hidden);
        self.last_search.set(Some((board, is_hidden)));
        self.value(root, search).filter(|_| !is_hidden)
    }

    /// The part that the answer to `task`, or its working, would give away.
    pub fn part_behind(&self, task: Task) -> Option<Part> {
        let Secrets { paper, parts, .. } = &self.secrets;
        let is_on_sheet = Part::all().any(|part| paper.task(part) == task);
        // A longer count lists every n of a shorter one.
        let lists = |own: Task| own.kind.counts() && Task { n: task.n, ..own } == task && own.n <= task.n;
        parts.iter().copied().find(|&part| paper.task(part) == task || !is_on_sheet && lists(paper.task(part)))
    }

    pub fn answer<T>(&self, task: Task, answer: T) -> Option<T> {
        self.part_behind(task).is_none().then_some(answer)
    }

    /// `end`, unless it tells where game number `n` stops and a part asks that.
    pub fn stop<T>(&self, n: u64, end: T) -> Option<T> {
        self.answer(Task { kind: Kind::Stop, n, pieces: PieceCount::FULL }, end)
    }

    /// s of `board`, unless a part asks for the code of a board of its class.
    pub fn code(&self, board: Board) -> Option<Code> {
        let is_hidden = !self.coded.is_empty() && self.coded.contains(&exam_class(board));
        (!is_hidden).then(|| board.code())
    }

    /// The normal form of `position`, unless its code is hidden: h can be read off the board.
    pub fn normal_form(&self, position: Position) -> Option<Position> {
        self.code(position.board()).map(|_| normal_form(position).position)
    }

    /// The `matches` of `board`, unless a part counts them.
    pub fn matches<T>(&self, board: Board, matches: T) -> Option<T> {
        (!self.counted.contains(&exam_class(board))).then_some(matches)
    }
}

/// Whether adding pieces to `root` can make a board equivalent to `later`.
fn leads_to(root: Board, later: Board) -> bool {
    let wanted = relabelled(root.into());
    root.rules().board_symmetries().iter().any(|rho| {
        let image = rho.apply(later.into()).board();
        let on_root_cells = root.empty_cells().iter().fold(image, Board::cleared);
        relabelled(on_root_cells.into()) == wanted
    })
}

//! Why a move wins, loses or only draws, in the game's own terms.

use super::Analysis;
use crate::game::{
    Cell, CellSet, Completion, Digit, Line, Move, Piece, PieceSet, Position, Set, Threat, Traits, Value,
};
use crate::language::{Text, text};

/// A longer list of cells or pieces explains nothing.
const SHORT_LIST: u8 = 4;

/// A fact about a move, from which its value follows. A piece is *safe* if it completes no line. A *trap* is a safe
/// gift that leaves no safe piece, wherever it is placed.
///
/// ```
/// use quarto_lab::analysis::{Analysis, Reason};
/// use quarto_lab::game::{Cell, Move, Position};
/// use quarto_lab::{progress::Progress, solver::Solver};
///
/// let play = Move::Place(Cell::at(3, 0));
/// let after = "4.7./1.2./.f68/...b:9".parse::<Position>()?.play(play)?;
/// let reason = Reason::of(play, &Analysis::new(&Solver::new(), after, &Progress::default())?);
/// assert!(matches!(reason, Some(Reason::NoSafeGift(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The piece that is placed or given completes these lines.
    Completes(Vec<Completion>),
    /// The placement loses: every piece left has one of the traits named here, and none could be left out.
    NoSafeGift(Vec<Threat>),
    /// The gift wins: it is a trap.
    Trap,
    /// The placement wins: this piece is then a trap.
    SetsTrap(Piece),
    /// The gift loses: once it stands on this cell, this piece is a trap.
    AllowsTrap(Cell, Piece),
    /// The placement wins: these are the gifts that go on winning.
    WinningGifts(PieceSet),
    /// The gift loses: these are the cells on which the opponent wins.
    WinningCells(CellSet),
    /// The placement loses: these are the only safe pieces, and they lose too.
    SafeGiftsLose(PieceSet),
    /// The gift wins: these are the only cells that leave the opponent a safe piece, and they lose too.
    SafeCellsLose(CellSet),
    /// The gift draws: these are the cells on which the opponent holds the draw.
    DrawingCells(CellSet),
    /// The placement draws: no gift wins after it.
    NoWinningGift,
}

impl Reason {
    /// The reason of `play`, given the analysis of the position `after` it, if there is a short one.
    #[must_use]
    pub fn of(play: Move, after: &Analysis) -> Option<Self> {
        match play {
            Move::Place(_) => Self::of_placement(after),
            Move::Give(piece) => Self::of_gift(piece, after),
        }
    }

    fn of_placement(after: &Analysis) -> Option<Self> {
        let position = after.position;
        if position.is_finished() {
            return position.board().is_won().then(|| Self::Completes(position.board().completions().collect()));
        }
        let safe = position.safe_gifts();
        match after.outcome.value {
            Value::Loss if safe.is_empty() => Some(Self::NoSafeGift(least_cover(position))),
            Value::Loss => short(safe).filter(|&safe| safe != position.pool()).map(Self::SafeGiftsLose),
            Value::Draw => Some(Self::NoWinningGift),
            Value::Win => {
                let winning = || short(after.best_valued().filter_map(Move::piece).collect()).map(Self::WinningGifts);
                trap(position).map(Self::SetsTrap).or_else(winning)
            }
        }
    }

    fn of_gift(piece: Piece, after: &Analysis) -> Option<Self> {
        let position = after.position;
        if position.is_deadly(piece) {
            return Some(Self::Completes(position.lines_won_by(piece).collect()));
        }
        let fewer_than_all = |cells: CellSet| short(cells).filter(|&cells| cells != position.board().empty_cells());
        let best_cells = after.best_valued().filter_map(Move::cell).collect();
        match after.outcome.value {
            Value::Loss if safe_cells(position).is_empty() => Some(Self::Trap),
            Value::Loss => fewer_than_all(safe_cells(position)).map(Self::SafeCellsLose),
            Value::Draw => short(best_cells).map(Self::DrawingCells),
            Value::Win => {
                let sets_trap = |(play, next): (Move, Position)| Some(Self::AllowsTrap(play.cell()?, trap(next)?));
                position.children().find_map(sets_trap).or_else(|| short(best_cells).map(Self::WinningCells))
            }
        }
    }

    /// The lines that it names.
    #[must_use]
    pub fn lines(&self) -> Vec<Line> {
        match self {
            Self::Completes(completions) => completions.iter().map(|completion| completion.line).collect(),
            Self::NoSafeGift(threats) => threats.iter().map(|threat| threat.line).collect(),
            _ => Vec::new(),
        }
    }
}

fn short<T: Digit>(set: Set<T>) -> Option<Set<T>> {
    (set.len() <= SHORT_LIST).then_some(set)
}

/// Where the piece in hand can stand without forcing a deadly gift.
fn safe_cells(position: Position) -> CellSet {
    let is_safe = |(_, next): &(Move, Position)| next.is_finished() || !next.safe_gifts().is_empty();
    position.children().filter(is_safe).filter_map(|(play, _)| play.cell()).collect()
}

fn trap(position: Position) -> Option<Piece> {
    position.safe_gifts().iter().find(|&piece| safe_cells(position.after(Move::Give(piece))).is_empty())
}

/// The threats, cut down to the fewest traits that leave no piece safe.
fn least_cover(position: Position) -> Vec<Threat> {
    let open = position.board().threats().fold(Traits::NONE, |open, threat| open | threat.traits);
    let covers = |traits: &Traits| position.pool().iter().all(|piece| !(piece.traits() & *traits).is_empty());
    let mut unnamed = open.subsets().filter(covers).min_by_key(|traits| traits.len()).unwrap_or(open);
    let name = |threat: Threat| {
        let traits = threat.traits & unnamed;
        unnamed = unnamed.without(traits);
        (!traits.is_empty()).then_some(Threat { traits, ..threat })
    };
    position.board().threats().filter_map(name).collect()
}

impl Reason {
    /// In a sentence, where `name` gives what stands for each piece.
    #[must_use]
    pub fn sentence(&self, name: fn(Piece) -> Text) -> Text {
        match *self {
            Self::Completes(ref lines) => {
                text!("reason-completes", lines = Completion::describe_all(lines.iter().copied()))
            }
            Self::NoSafeGift(ref threats) => no_safe_gift(threats),
            Self::Trap => text!("reason-trap"),
            Self::SetsTrap(piece) => text!("reason-sets-trap", piece = name(piece)),
            Self::AllowsTrap(cell, piece) => text!("reason-allows-trap", cell = cell, piece = name(piece)),
            Self::WinningGifts(pieces) => {
                let named = Text::alternatives(pieces.iter().map(name));
                text!("reason-winning-gifts", count = pieces.len(), pieces = named)
            }
            Self::WinningCells(cells) => text!("reason-winning-cells", cells = any_of(cells)),
            Self::SafeGiftsLose(pieces) => {
                let named = Text::conjunction(pieces.iter().map(name));
                text!("reason-safe-gifts-lose", count = pieces.len(), pieces = named)
            }
            Self::SafeCellsLose(cells) => text!("reason-safe-cells-lose", count = cells.len(), cells = all_of(cells)),
            Self::DrawingCells(cells) => text!("reason-drawing-cells", cells = any_of(cells)),
            Self::NoWinningGift => text!("reason-no-winning-gift"),
        }
    }
}

impl From<&Reason> for Text {
    fn from(reason: &Reason) -> Self {
        reason.sentence(Self::from)
    }
}

fn no_safe_gift(threats: &[Threat]) -> Text {
    let line = |threat: &Threat| text!("reason-open-line", traits = threat.traits.either());
    let lines = Text::conjunction(threats.iter().map(line));
    let traits = Text::alternatives(threats.iter().flat_map(|threat| threat.traits.words()));
    text!("reason-no-safe-gift", lines = lines, traits = traits)
}

fn any_of(cells: CellSet) -> Text {
    Text::alternatives(cells.iter().map(Text::from))
}

fn all_of(cells: CellSet) -> Text {
    Text::conjunction(cells.iter().map(Text::from))
}

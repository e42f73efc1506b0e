//! Lines that one more piece could complete.

use super::{Board, Cell, Completion, Line, Piece, Traits};

/// A line that lacks one piece, and whose three others agree.
///
/// ```
/// use quarto_lab::game::{Cell, Position};
///
/// let position: Position = "..../..../..../.27e".parse()?;
/// let threat = position.board().threats().next().unwrap();
/// assert_eq!(threat.gap, Cell::at(0, 3));
/// assert_eq!(threat.traits.either().to_string(), "dark");
/// # Ok::<(), quarto_lab::notation::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Threat {
    /// The line.
    pub line: Line,
    /// Its empty cell.
    pub gap: Cell,
    /// A piece with any of these completes it.
    pub traits: Traits,
}

impl Threat {
    /// What `piece` makes of it, if it completes it.
    #[must_use]
    pub fn completed_by(self, piece: Piece) -> Option<Completion> {
        let traits = self.traits & piece.traits();
        (!traits.is_empty()).then_some(Completion { line: self.line, traits })
    }
}

impl Board {
    /// Its threats, with the squares if its rules count them.
    pub fn threats(self) -> impl Iterator<Item = Threat> {
        let threat = move |&line: &Line| {
            let gaps = line.cells() & self.empty_cells();
            let gap = gaps.highest().filter(|_| gaps.bits().is_power_of_two())?;
            let traits = self.shared(line);
            (!traits.is_empty()).then_some(Threat { line, gap, traits })
        };
        self.rules().lines().iter().filter_map(threat)
    }
}

//! What happened at a node, and why.

use super::{Branch, Ending, Finding, Lookup, Node, NodeId, Tree};
use crate::game::{Move, Piece, Player, Position, Value};
use crate::language::{Text, text};
use crate::symmetry::{Symmetry, equivalence};

/// What the search did at a node. As a [`Text`] it is a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The player to act there.
    pub player: Player,
    /// What that player has to decide.
    pub decision: Decision,
    /// Why the search left the node.
    pub reason: Reason,
    /// A bound that the table held, and that did not settle the node.
    pub unused: Option<Lookup>,
}

/// What the player of a node has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Which piece to give.
    Piece,
    /// Which cell to put the piece in hand on.
    Cell,
}

/// A node's [`Ending`], with the facts behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The search ran out of nodes first.
    OutOfNodes,
    /// The root holds a winning line.
    AlreadyWon,
    /// The player has just completed a line.
    LineCompleted,
    /// The board is full.
    FullBoard,
    /// The table had the answer.
    TableHit {
        /// The node that stored it.
        writer: NodeId,
        /// How that node's position is related to this one.
        likeness: Likeness,
        /// What it stored.
        finding: Finding,
    },
    /// The table had an answer, but a false one.
    FalseHit {
        /// The node that stored it.
        writer: NodeId,
        /// The bound which that node had proved, if it is kept and had proved one.
        bound: Option<Finding>,
        /// What the table gave.
        given: Finding,
        /// The true value.
        right_value: Value,
    },
    /// A move wins, and the rest were skipped. Which move is unknown until the node is opened.
    WinFound(Option<CutOff>),
    /// A move draws at least, which the opponent can hold the player to elsewhere, and the rest were skipped.
    DrawReached(Option<CutOff>),
    /// No move beats the draw that the player can force elsewhere.
    NothingBetter,
    /// Every move was searched.
    AllTried {
        /// How many there are.
        moves: usize,
        /// What the best gives.
        finding: Finding,
    },
}

/// How the position that wrote an entry of the table is related to the one that read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// It is the same, reached by another order of moves.
    Same,
    /// It is another of the same class.
    Equivalent,
    /// Either, since the writer is not kept.
    SameOrEquivalent,
}

/// The move that ended a node early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CutOff {
    /// The move.
    pub play: Move,
    /// How many it left untried.
    pub skipped: usize,
}

impl Tree {
    /// For a table hit whose writer is kept, the symmetry that takes the writer's position to this one.
    #[must_use]
    pub fn hit_symmetry(&self, node: &Node) -> Option<Symmetry> {
        let writer = self.node(node.stored_by()?)?;
        equivalence(writer.position, node.position).ok()
    }

    /// What the search did at `node`, and why.
    #[must_use]
    pub fn explain(&self, node: &Node) -> Explanation {
        let unused = node.lookup.filter(|_| node.stored_by().is_none());
        Explanation {
            player: node.position.player(),
            decision: Decision::at(node.position),
            reason: self.reason(node),
            unused,
        }
    }

    fn reason(&self, node: &Node) -> Reason {
        let Some((finding, ending)) = node.result else { return Reason::OutOfNodes };
        match ending {
            Ending::Win if node.depth == 0 => Reason::AlreadyWon,
            Ending::Win => Reason::LineCompleted,
            Ending::FullBoard => Reason::FullBoard,
            Ending::TableHit => self.hit(node, finding),
            Ending::CutOff if finding == Finding::Exact(Value::Win) => Reason::WinFound(self.cut_off(node)),
            Ending::CutOff => Reason::DrawReached(self.cut_off(node)),
            Ending::AllTried if finding == Finding::AtMostDraw => Reason::NothingBetter,
            Ending::AllTried => Reason::AllTried { moves: node.position.moves().count(), finding },
        }
    }

    fn hit(&self, hit: &Node, finding: Finding) -> Reason {
        let writer = hit.stored_by().unwrap_or_default();
        let Some(right_value) = hit.right_value else {
            return Reason::TableHit { writer, likeness: self.likeness(hit, writer), finding };
        };
        let sound_writer = self.node(writer).filter(|writer| writer.right_value.is_none());
        let bound = sound_writer.and_then(Node::finding).filter(|proved| proved.is_bound());
        Reason::FalseHit { writer, bound, given: finding, right_value }
    }

    fn likeness(&self, hit: &Node, writer: NodeId) -> Likeness {
        match self.node(writer) {
            Some(writer) if writer.position != hit.position => Likeness::Equivalent,
            None if self.settings.techniques.symmetry => Likeness::SameOrEquivalent,
            _ => Likeness::Same,
        }
    }

    fn cut_off(&self, node: &Node) -> Option<CutOff> {
        let play = self.best_child(node)?.play?;
        let skipped = self.branches(node).iter().filter(|branch| matches!(branch, Branch::Skipped(_))).count();
        Some(CutOff { play, skipped })
    }
}

impl Decision {
    pub(super) const fn at(position: Position) -> Self {
        if position.hand().is_some() { Self::Cell } else { Self::Piece }
    }

    /// The name by which an entry of the catalogue picks its sentence.
    pub(super) const fn variant(self) -> &'static str {
        match self {
            Self::Piece => "piece",
            Self::Cell => "cell",
        }
    }
}

impl From<Explanation> for Text {
    fn from(explanation: Explanation) -> Self {
        explanation.sentence(Self::from)
    }
}

impl Explanation {
    /// In words, where `name` gives what stands for a piece.
    #[must_use]
    pub fn sentence(self, name: fn(Piece) -> Text) -> Text {
        let unused = self.unused.map(|Lookup { writer, finding }| {
            text!("explain-bound-unused", writer = writer, found = finding.words(), player = self.player)
        });
        Text::paragraph(unused.into_iter().chain([self.ending(name)]))
    }

    fn ending(self, name: fn(Piece) -> Text) -> Text {
        let chosen = |play| match play {
            Move::Give(piece) => name(piece),
            Move::Place(cell) => cell.into(),
        };
        let Self { player, decision, reason, .. } = self;
        let opponent = player.opponent();
        let decision = decision.variant();
        match reason {
            Reason::OutOfNodes => text!("explain-out-of-nodes"),
            Reason::AlreadyWon => text!("explain-already-won"),
            Reason::LineCompleted => text!("explain-line-completed", player = player),
            Reason::FullBoard => text!("explain-full-board"),
            Reason::TableHit { writer, likeness, finding } => table_hit(writer, likeness, finding.words(), player),
            Reason::FalseHit { writer, bound, given, right_value } => {
                let given = given.words();
                let right = Finding::Exact(right_value).words();
                match bound.map(Finding::words) {
                    Some(bound) => text!(
                        "explain-false-hit-of-bound",
                        writer = writer,
                        bound = bound,
                        given = given,
                        right = right,
                        player = player
                    ),
                    None => text!("explain-false-hit", writer = writer, given = given, right = right, player = player),
                }
            }
            Reason::WinFound(None) => text!("explain-win-found", decision = decision, player = player),
            Reason::WinFound(Some(CutOff { play, skipped })) => {
                text!(
                    "explain-win-found-by",
                    decision = decision,
                    player = player,
                    chosen = chosen(play),
                    skipped = skipped
                )
            }
            Reason::DrawReached(None) => {
                text!("explain-draw-reached", decision = decision, player = player, opponent = opponent)
            }
            Reason::DrawReached(Some(CutOff { play, skipped })) => text!(
                "explain-draw-reached-by",
                decision = decision,
                player = player,
                opponent = opponent,
                chosen = chosen(play),
                skipped = skipped,
            ),
            Reason::NothingBetter => text!("explain-nothing-better", decision = decision, player = player),
            Reason::AllTried { moves, finding } => {
                text!("explain-all-tried", decision = decision, player = player, moves = moves, found = finding.words())
            }
        }
    }
}

fn table_hit(writer: NodeId, likeness: Likeness, found: Text, player: Player) -> Text {
    match likeness {
        Likeness::Same => text!("explain-hit-same", writer = writer, found = found, player = player),
        Likeness::Equivalent => text!("explain-hit-equivalent", writer = writer, found = found, player = player),
        Likeness::SameOrEquivalent => text!("explain-hit-either", writer = writer, found = found, player = player),
    }
}

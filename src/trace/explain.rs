//! What happened at a node, in a sentence.

use super::{Branch, Ending, Finding, Node, Tree};
use crate::game::Value;
use crate::notation::grouped;
use crate::symmetry::{Symmetry, equivalence};

impl Tree {
    /// For a table hit whose writer is kept, the symmetry that takes the writer's position to this one.
    pub fn hit_symmetry(&self, node: &Node) -> Option<Symmetry> {
        equivalence(self.node(node.stored_by()?)?.position, node.position).ok()
    }

    /// What the search did at `node`, and why.
    pub fn explain(&self, node: &Node) -> String {
        let player = node.position.player();
        let noun = if node.position.hand().is_some() { "cell" } else { "piece" };
        let Some((finding, ending)) = node.result else {
            return "The search ran out of nodes before it had finished here, so this node has no value.".to_owned();
        };
        let found = finding.words();
        match (ending, node.position.moves().count()) {
            (Ending::Win, _) if node.depth == 0 => "The board already holds a winning line, so g = 1.".to_owned(),
            (Ending::Win, _) => format!("{player} has completed a line and wins: g = 1."),
            (Ending::FullBoard, _) => "The board is full with no winning line: a draw, g = 0.".to_owned(),
            (Ending::TableHit, _) => {
                let moved = self.node(node.stored_by).map(|writer| writer.position != node.position);
                let which = match (self.settings.techniques.symmetry, moved) {
                    (_, Some(true)) => "an equivalent position",
                    (true, None) => "this position or an equivalent one",
                    _ => "this position by another order of moves",
                };
                format!(
                    "Node {} met {which} and stored {found} for {player}, so nothing was searched here.",
                    grouped(node.stored_by)
                )
            }
            (Ending::CutOff, _) => self.explain_cut_off(node, finding, noun),
            (Ending::AllTried, _) if finding == Finding::AtMostDraw => {
                format!("{player} can already force a draw elsewhere, and no {noun} here does better: at most a draw.")
            }
            (Ending::AllTried, 1) => format!("{player} has only one {noun} left, and it gives {found}."),
            (Ending::AllTried, 2) => format!("{player} tried both {noun}s, and the better gives {found}."),
            (Ending::AllTried, moves) => format!("{player} tried all {moves} {noun}s, and the best gives {found}."),
        }
    }

    fn explain_cut_off(&self, node: &Node, finding: Finding, noun: &str) -> String {
        let (player, branches) = (node.position.player(), self.branches(node));
        let best = self.best_child(node).and_then(|child| child.play);
        let best = best.map_or(format!("one {noun}"), |play| format!("{noun} {}", play.subject()));
        let skipped = match branches.iter().filter(|branch| matches!(branch, Branch::Skipped(_))).count() {
            0 => format!("the other {noun}s were skipped"),
            1 => format!("the last {noun} was skipped"),
            count => format!("the other {count} {noun}s were skipped"),
        };
        if finding == Finding::Exact(Value::Win) {
            format!("Nothing beats a win, and {best} gives {player} one, so {skipped}.")
        } else {
            let opponent = player.opponent();
            format!(
                "{opponent} can already force a draw elsewhere, and {best} gives {player} at least a draw, so \
                 {skipped}."
            )
        }
    }
}

//! A search tree for Graphviz.

use std::collections::{HashSet, VecDeque};
use std::io::{self, Write};

use super::{Branch, Decision, Ending, Node, NodeId, Tree};
use crate::game::Move;
use crate::language::{Language, Text, text};

impl Tree {
    /// The most nodes that [`Tree::write_dot`] opens out: Graphviz cannot lay out many more.
    pub const DOT_LIMIT: usize = 2000;

    /// Writes the subtree of `top` as DOT, level by level. Each label gives the size of its whole subtree.
    pub fn write_dot(&self, top: &Node, language: Language, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "digraph search {{\n  rankdir=LR;\n  node [fontname=\"sans-serif\", shape=box];")?;
        let best_line = self.best_line();
        let mut queue = VecDeque::from([top]);
        let mut written = Vec::new();
        while let Some(node) = queue.pop_front() {
            write_node(node, language, out)?;
            written.push(node);
            if written.len() + queue.len() >= Self::DOT_LIMIT {
                continue;
            }
            for branch in self.branches(node) {
                match branch {
                    Branch::Searched(child) => {
                        let width = if best_line.contains(&child.id) { 3 } else { 1 };
                        writeln!(out, "  n{} -> n{} [penwidth={width}];", node.id, child.id)?;
                        queue.push_back(child);
                    }
                    Branch::Skipped(play) => write_skipped(node.id, play, language, out)?,
                }
            }
        }
        write_table_hits(&written, out)?;
        writeln!(out, "}}")
    }
}

fn write_node(node: &Node, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let decision = Decision::at(node.position);
    let style = match decision {
        Decision::Piece => "rounded",
        Decision::Cell => "solid",
    };
    let finding = node.finding().map_or_else(|| Text::from('?'), Text::from);
    let ending = node.ending().map_or_else(|| text!("ending-unfinished"), Ending::name);
    let rows = [
        node.play.map_or_else(|| Text::verbatim(node.position), Move::name),
        text!("dot-task", decision = decision.variant(), player = node.position.player()),
        Text::verbatim(format_args!("{}  g {finding}", node.window)),
        text!("dot-ending", ending = ending, size = node.size),
    ];
    let label = rows.map(|row| row.in_language(language)).join("\\n");
    writeln!(out, "  n{} [style={style}, label=\"{label}\"];", node.id)
}

fn write_skipped(parent: NodeId, play: Move, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let name = format!("n{parent}_{}", play.hex());
    let label = play.name().in_language(language);
    writeln!(out, "  {name} [label=\"{label}\", style=dashed, color=gray, fontcolor=gray];")?;
    writeln!(out, "  n{parent} -> {name} [style=dashed, color=gray];")
}

/// An arrow from each table hit to the node that stored its answer, where both are drawn.
fn write_table_hits(nodes: &[&Node], out: &mut dyn Write) -> io::Result<()> {
    let drawn: HashSet<NodeId> = nodes.iter().map(|node| node.id).collect();
    for node in nodes {
        if let Some(writer) = node.stored_by().filter(|writer| drawn.contains(writer)) {
            writeln!(out, "  n{} -> n{writer} [style=dotted, constraint=false];", node.id)?;
        }
    }
    Ok(())
}

//! A search tree for Graphviz.

use std::collections::VecDeque;
use std::io::{self, Write};

use super::{Branch, Ending, Node, Tree};

impl Tree {
    /// The most nodes that [`Tree::write_dot`] opens out: Graphviz cannot lay out many more.
    pub const DOT_LIMIT: usize = 2000;

    /// Writes the subtree of `top` as DOT, level by level. Each label gives the size of its whole subtree.
    pub fn write_dot(&self, top: &Node, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "digraph search {{\n  rankdir=LR;\n  node [fontname=\"sans-serif\", shape=box];")?;
        let best = self.best_line();
        let (mut queue, mut written) = (VecDeque::from([top]), Vec::new());
        while let Some(node) = queue.pop_front() {
            writeln!(out, "  n{} [{}];", node.id, attributes(node))?;
            written.push(node);
            if written.len() + queue.len() >= Self::DOT_LIMIT {
                continue;
            }
            for branch in self.branches(node) {
                match branch {
                    Branch::Searched(child) => {
                        let width = if best.contains(&child.id) { 3 } else { 1 };
                        writeln!(out, "  n{} -> n{} [penwidth={width}];", node.id, child.id)?;
                        queue.push_back(child);
                    }
                    Branch::Skipped(play) => {
                        let name = format!("n{}_{}", node.id, play.hex());
                        writeln!(out, "  {name} [label=\"{play}\", style=dashed, color=gray, fontcolor=gray];")?;
                        writeln!(out, "  n{} -> {name} [style=dashed, color=gray];", node.id)?;
                    }
                }
            }
        }
        for node in &written {
            if let Some(writer) = node.stored_by().filter(|&writer| written.iter().any(|other| other.id == writer)) {
                writeln!(out, "  n{} -> n{writer} [style=dotted, constraint=false];", node.id)?;
            }
        }
        writeln!(out, "}}")
    }
}

fn attributes(node: &Node) -> String {
    let title = node.play.map_or(node.position.to_string(), |play| play.to_string());
    let (verb, style) = if node.position.hand().is_some() { ("places", "solid") } else { ("chooses", "rounded") };
    let finding = node.result.map_or("?".to_owned(), |(finding, _)| finding.to_string());
    let (player, ending) = (node.position.player(), node.ending().map_or("unfinished", Ending::name));
    format!(
        "style={style}, label=\"{title}\\n{player} {verb}\\n{}  g {finding}\\n{ending}, size {}\"",
        node.window, node.size
    )
}

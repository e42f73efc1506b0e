//! The selected node: its board, its figures, and what happened there.

use std::sync::Arc;

use eframe::egui::{Grid, RichText, Ui};

use super::inspector::{Command, Scene, Touch};
use crate::game::Move;
use crate::notation::{Origin, grouped};
use crate::symmetry::Symmetry;
use crate::trace::{Node, Tree};
use crate::window::Tab;
use crate::window::file_dialog::FileDialog;
use crate::window::lab::Lab;
use crate::window::widgets::{self, BoardView, words};

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, scene: &Scene<'_>, touch: &mut Touch) {
    let (tree, node) = (scene.tree, *scene.tree.nearest(scene.selected));
    let title = if node.position.is_finished() { "The game is over".to_owned() } else { words::task(node.position) };
    widgets::caption(ui, &title, "Whose turn it is at the selected node", node.position);
    let placed = if let Some(Move::Place(cell)) = node.play { Some(cell) } else { None };
    let side = (ui.available_width() - 8.0).min(0.4 * ui.clip_rect().height());
    BoardView::new(node.position.board(), side).lit(placed.into_iter().collect()).show(ui, "The selected node");

    let is_finished = scene.has_left(&node);
    ui.label(if is_finished {
        tree.explain(&node)
    } else {
        "At this point of the replay, the search has not finished here.".to_owned()
    });
    if let Some(writer) = node.stored_by().filter(|_| is_finished) {
        if ui.link(format!("Go to node {}, which stored it", grouped(writer))).clicked() {
            touch.command = Some(Command::GoTo(writer));
        }
        if let Some(Symmetry { rho, pi }) = tree.hit_symmetry(&node).filter(|&symmetry| symmetry != Symmetry::default())
        {
            ui.label(RichText::new(format!("From there to here:\nρ = {rho}\nπ = {pi}")).small().weak());
        }
    }
    figures(ui, scene, &node, is_finished);
    ui.horizontal_wrapped(|ui| {
        if ui.button("Open in Board").clicked() {
            lab.open(Origin::Fixed(node.position), Tab::Board);
        }
        let meaning =
            format!("Save this node's subtree for Graphviz, up to {} nodes.", grouped(Tree::DOT_LIMIT as u64));
        if ui.button("DOT…").on_hover_text(meaning).clicked() {
            let tree = Arc::clone(tree);
            lab.dialog =
                Some(FileDialog::save("Export the tree", "tree.dot", move |out, _| tree.write_dot(&node, out)));
        }
    });
}

fn figures(ui: &mut Ui, scene: &Scene<'_>, node: &Node, is_finished: bool) {
    let window = scene.window_of(node);
    let finding = node.result.filter(|_| is_finished).map_or("?".to_owned(), |(finding, _)| finding.words().to_owned());
    let rows = [
        ("Node", grouped(node.id), "Nodes are numbered in the order of the search, from 0."),
        ("Depth", node.depth.to_string(), "Moves from the root, gifts and placements alike."),
        ("α", window.alpha.to_string(), "What this player is already sure of, elsewhere or by an earlier move."),
        ("β", window.beta.to_string(), "What the opponent can hold this player to. Reaching it causes a cut-off."),
        ("Value", finding, "The value for the player to act, or a bound on it."),
        (
            "Subtree",
            if is_finished { words::count(node.size, "node") } else { "?".to_owned() },
            "This node and all those under it.",
        ),
    ];
    Grid::new("figures").min_row_height(16.0).spacing([10.0, 2.0]).show(ui, |ui| {
        for (name, figure, meaning) in rows {
            ui.weak(name).on_hover_text(meaning);
            ui.label(figure);
            ui.end_row();
        }
    });
}

//! The selected node: its board, its figures, and what happened there.

use std::sync::Arc;

use eframe::egui::{RichText, Ui};

use super::scene::{Pick, Scene, Touch};
use crate::files::FileKind;
use crate::game::Move;
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::Symmetry;
use crate::trace::{Node, Tree};
use crate::window::command::Command;
use crate::window::page::Page;
use crate::window::preferences::FileTopic;
use crate::window::speech::spoken;
use crate::window::theme::{Icon, size};
use crate::window::view::{Action, Export, View};
use crate::window::widgets::{self, BoardView, words};

pub fn show(ui: &mut Ui, view: &View<'_>, scene: &Scene<'_>, touch: &mut Touch) {
    let node = *scene.tree.nearest(scene.selected);
    let title = if node.position.is_finished() { text!("game-over") } else { words::turn(node.position) };
    widgets::caption(ui, title, text!("detail-turn-meaning"), node.position);
    let placed = if let Some(Move::Place(cell)) = node.play { Some(cell) } else { None };
    let side = (0.36 * ui.clip_rect().height()).clamp(size::THUMBNAIL, 0.46 * ui.available_width()).floor();
    ui.horizontal_top(|ui| {
        BoardView::new(node.position.board(), side).lit(placed.into_iter().collect()).show(ui, text!("detail-picture"));
        ui.vertical(|ui| figures(ui, scene, &node));
    });
    if scene.has_left(&node) {
        explanation(ui, scene.tree, &node, touch);
    } else {
        ui.label(text!("detail-not-finished"));
    }
    ui.horizontal_wrapped(|ui| {
        if widgets::button(ui, Command::ShowBoard.icon(), text!("detail-open")).clicked() {
            view.ask(Action::Open(Origin::Fixed(node.position), Page::Board));
        }
        let export = widgets::button(ui, Icon::Download, text!("detail-export"));
        if export.on_hover_text(text!("detail-export-meaning", limit = Tree::DOT_LIMIT)).clicked() {
            let tree = Arc::clone(scene.tree);
            let language = spoken();
            let kinds = [FileKind::Dot, FileKind::Text];
            view.ask(Export::new(FileTopic::Tree, &kinds, move |_, out, _| tree.write_dot(&node, language, out)));
        }
    });
}

fn explanation(ui: &mut Ui, tree: &Tree, node: &Node, touch: &mut Touch) {
    ui.label(Text::from(tree.explain(node)));
    let Some(writer) = node.stored_by() else { return };
    if ui.link(text!("detail-go-to-writer", id = writer)).clicked() {
        touch.pick = Some(Pick::GoTo(writer));
    }
    if let Some(Symmetry { rho, pi }) = tree.hit_symmetry(node).filter(|&symmetry| symmetry != Symmetry::default()) {
        ui.label(widgets::faint(text!("detail-symmetry", rho = rho.name(), pi = words::relabelling(pi))));
    }
}

fn figures(ui: &mut Ui, scene: &Scene<'_>, node: &Node) {
    let window = scene.window_of(node);
    let once_left = |figure: Option<Text>| figure.filter(|_| scene.has_left(node)).unwrap_or_else(|| '?'.into());
    let rows = [
        (text!("detail-node"), node.id.into(), text!("detail-node-meaning")),
        (text!("detail-depth"), node.depth.into(), text!("detail-depth-meaning")),
        (text!("detail-size"), once_left(Some(node.size.into())), text!("detail-size-meaning")),
        ('α'.into(), window.alpha.into(), text!("detail-alpha-meaning")),
        ('β'.into(), window.beta.into(), text!("detail-beta-meaning")),
        ('g'.into(), once_left(node.finding().map(Text::from)), text!("detail-value-meaning")),
    ];
    widgets::table("figures").show(ui, |ui| {
        for (name, figure, meaning) in rows {
            ui.label(widgets::faint(name)).on_hover_text(meaning.clone());
            ui.label(RichText::from(figure).small()).on_hover_text(meaning);
            ui.end_row();
        }
    });
}

//! The selected node: its board, its value, its window, and what happened there.

use eframe::egui::{Label, RichText, Ui};

use super::key;
use super::outline::has_window;
use super::scene::{Pick, Scene, Touch, figure};
use crate::game::Move;
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::Symmetry;
use crate::trace::{Node, Tree};
use crate::window::page::Page;
use crate::window::theme::{Palette, size, space};
use crate::window::view::{Action, View};
use crate::window::widgets::{self, BoardView, words};

pub fn show(ui: &mut Ui, view: &View<'_>, scene: &Scene<'_>, touch: &mut Touch) {
    let node = scene.selected();
    let title = if node.position.is_finished() { text!("game-over") } else { words::turn(node.position) };
    widgets::caption(ui, title, text!("detail-turn-meaning"), node.position);
    let placed = node.play.and_then(Move::cell);
    let side = (0.17 * ui.content_rect().height()).clamp(size::THUMBNAIL, 0.42 * ui.available_width()).floor();
    ui.horizontal_top(|ui| {
        BoardView::new(node.position.board(), side).lit(placed.into_iter().collect()).show(ui, text!("detail-picture"));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::HAIR;
            value(ui, scene, node);
            if ui.link(RichText::from(text!("detail-open")).small()).clicked() {
                view.ask(Action::Open(Origin::Fixed(node.position), Page::Board));
            }
        });
    });
    ui.label(scene.sentence(node));
    if scene.has_left(node) {
        writer(ui, scene.tree, node, touch);
    }
    recurrence(ui, scene, node);
    if has_window(&scene.tree.settings, node) {
        window(ui, scene, node);
    }
    if let Some(entry) = scene.tree.entry(node) {
        key::show(ui, view, &scene.tree.settings, node.position, entry);
    }
}

/// g, which is for the player to act whatever the side from which the tree is seen.
fn value(ui: &mut Ui, scene: &Scene<'_>, node: &Node) {
    let player = node.position.player();
    let (symbol, meaning) = match node.position.hand() {
        Some(_) => ("g(γ, p)", text!("detail-value-in-hand", player = player)),
        None => ("g(γ)", text!("detail-value-choosing", player = player)),
    };
    let has_left = scene.has_left(node);
    let finding = node.finding().filter(|_| has_left).map_or_else(|| "= ?".into(), Text::from);
    let equation = widgets::large(Text::verbatim(format_args!("{symbol} {finding}")));
    let is_false = has_left && node.right_value.is_some();
    ui.label(if is_false { equation.color(Palette::of(ui).trouble).strikethrough() } else { equation });
    if let Some(right_value) = node.right_value.filter(|_| has_left) {
        ui.label(widgets::strong(text!("search-right-value", value = right_value)));
    }
    ui.label(widgets::faint(meaning));
    let side = scene.viewpoint.player(node.position);
    if let Some(seen) = scene.finding(node).filter(|_| side != player) {
        ui.label(widgets::faint(text!("detail-value-seen", player = side, value = figure(seen))));
    }
    let place = if has_left {
        text!("detail-node-of-size", id = node.id, count = node.size)
    } else {
        text!("detail-node", id = node.id)
    };
    ui.label(widgets::faint(place)).on_hover_text(text!("detail-node-meaning"));
}

fn writer(ui: &mut Ui, tree: &Tree, node: &Node, touch: &mut Touch) {
    let Some(lookup) = node.lookup else { return };
    if ui.link(text!("detail-go-to-writer", id = lookup.writer)).clicked() {
        touch.pick = Some(Pick::GoTo(lookup.writer));
    }
    if let Some(Symmetry { rho, pi }) = tree.hit_symmetry(node).filter(|&symmetry| symmetry != Symmetry::default()) {
        ui.label(widgets::faint(text!("detail-symmetry", rho = rho.name(), pi = words::relabelling(pi))));
    }
}

/// The recurrence, with the moves that are finished put in.
fn recurrence(ui: &mut Ui, scene: &Scene<'_>, node: &Node) {
    let worths: Vec<Text> = scene.tree.worths_at(node, scene.instant()).map(figure).collect();
    if worths.is_empty() {
        return;
    }
    let is_partial = worths.len() < node.position.moves().count();
    let worths = Text::list(worths.into_iter().chain(is_partial.then(|| '…'.into())));
    let formula = if node.position.hand().is_some() { "g(γ, p) = max g(γ′)" } else { "g(γ) = max −g(γ, p)" };
    ui.label(format!("{formula} = max({worths})")).on_hover_text(text!("detail-recurrence-meaning"));
}

fn window(ui: &mut Ui, scene: &Scene<'_>, node: &Node) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = space::HAIR;
        for (bound, meaning) in scene.window(node).into_iter().zip(scene.window_meanings(node)) {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(size::THUMBNAIL - space::GAP);
                    ui.label(widgets::strong(bound));
                });
                ui.add(Label::new(widgets::faint(meaning)).wrap());
            });
        }
        ui.label(widgets::faint(text!("detail-window")));
    });
}

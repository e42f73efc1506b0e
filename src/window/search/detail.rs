//! The selected node: its board, its value, its window, and what happened there.

use eframe::egui::{Label, RichText, Ui};

use super::scene::{Pick, Scene, Touch, figure, has_choice, has_window};
use crate::exam::oral::Remainders;
use crate::game::{Move, Position};
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::Symmetry;
use crate::trace::{Entry, Example, Finding, Node, Settings, Tree};
use crate::window::navigation::Page;
use crate::window::state::Change;
use crate::window::theme::{Palette, font, size, space};
use crate::window::view::{Action, View};
use crate::window::widgets::{self, BoardView, words};

pub fn show(ui: &mut Ui, view: &View<'_>, scene: &Scene<'_>, touch: &mut Touch) {
    let node = scene.selected();
    let title = if node.position.is_finished() { text!("game-over") } else { words::turn(node.position) };
    widgets::caption(ui, title, text!("detail-turn-meaning"), node.position);
    let placed = node.play.and_then(Move::cell);
    ui.horizontal_top(|ui| {
        BoardView::new(node.position.board(), size::PLOT)
            .lit(placed.into_iter().collect())
            .show(ui, text!("detail-picture"));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::HAIR;
            value(ui, scene, node);
            if ui.link(RichText::from(text!("detail-open")).small()).clicked() {
                view.ask(Action::Open(Origin::Fixed(node.position), Page::Analyse));
            }
            if node.depth > 0 && ui.link(RichText::from(text!("detail-search-here")).small()).clicked() {
                view.ask(Change::SetUp(Origin::Fixed(node.position)));
            }
        });
    });
    widgets::sentence(ui, scene.sentence(node), font::regular(font::BODY));
    if scene.has_left(node) {
        writer(ui, scene.tree, node, touch);
    }
    recurrence(ui, scene, node);
    if has_window(&scene.tree.settings, node) {
        window(ui, scene, node);
    }
    if let Some(entry) = scene.tree.entry(node) {
        let is_the_lesson = view.lab.lesson() == Some(Example::Memo);
        widgets::fold(ui, text!("slot-key-title"), is_the_lesson, |ui| {
            key(ui, view, &scene.tree.settings, node.position, entry)
        });
    }
}

/// The same figure as on the node.
fn value(ui: &mut Ui, scene: &Scene<'_>, node: &Node) {
    let viewpoint = scene.viewpoint();
    let finding = scene.finding(node);
    let equation = widgets::large(text!("detail-value", value = finding.map_or_else(|| '?'.into(), figure)));
    if let Some(right_value) = node.right_value.filter(|_| finding.is_some()) {
        ui.label(equation.color(Palette::of(ui).trouble).strikethrough());
        let right_value = viewpoint.finding(node.position, Finding::Exact(right_value)).value();
        ui.label(widgets::strong(text!("search-right-value", value = right_value)));
    } else {
        ui.label(equation);
    }
    ui.label(text!("detail-value-for", player = viewpoint.0));
    let place = if scene.has_left(node) {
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

/// The maximum or the minimum, with the moves that are finished put in.
fn recurrence(ui: &mut Ui, scene: &Scene<'_>, node: &Node) {
    let worths: Vec<Text> = scene.tree.children(node).filter_map(|child| scene.finding(child)).map(figure).collect();
    if worths.is_empty() || !has_choice(node) {
        return;
    }
    let is_partial = worths.len() < node.position.moves().count();
    let worths = Text::list(worths.into_iter().chain(is_partial.then(|| '…'.into())));
    let operation = scene.viewpoint().operation(node.position);
    ui.label(text!("detail-recurrence", player = node.position.player(), operation = operation, values = worths));
}

fn window(ui: &mut Ui, scene: &Scene<'_>, node: &Node) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = space::HAIR;
        for (bound, meaning) in scene.window(node).into_iter().zip(scene.window_meanings()) {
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

/// How the table finds the node, and why that takes only one word: oral question 6.
fn key(ui: &mut Ui, view: &View<'_>, settings: &Settings, position: Position, entry: Entry) {
    ui.spacing_mut().item_spacing.y = space::HAIR;
    if view.veil.code(position.board()).is_none() {
        ui.label(widgets::faint(text!("hidden-in-practice")));
        return;
    }
    let key = if settings.techniques.symmetry { 'h' } else { 's' };
    let kept = Remainders::of(entry.key, settings.table_size);
    let mut line = |formula: String| ui.label(widgets::small_mono(formula));
    line(format!("{key} = {}", entry.key));
    line(format!("a = {key} mod S = {}", kept.slot));
    line(format!("b = {key} mod 2⁵⁶ = {}", kept.low));
    if !settings.table_size.tells_code() {
        ui.label(widgets::faint(text!("slot-key-small-table", key = key)));
        return;
    }
    ui.label(widgets::faint(text!("slot-key-injective", key = key)));
    ui.label(widgets::small_mono(format!("k = (a − b)·(2⁵⁶)⁻¹ mod S = {}", kept.high())));
    ui.label(widgets::small_mono(format!("b + k·2⁵⁶ = {}", kept.recover())));
}

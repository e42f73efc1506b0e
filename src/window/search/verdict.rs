//! What a search found, and whether that is right. A replay is told nothing that it has not reached.

use eframe::egui::{Label, Ui};

use super::scene::{Pick, Scene, Touch};
use crate::game::{Player, Value};
use crate::language::{Text, text};
use crate::trace::{Audit, Report};
use crate::window::theme::{Icon, Palette, font};
use crate::window::widgets::{self, words};

/// `spare` is what must still fit in the row after it.
pub fn summary(ui: &mut Ui, scene: &Scene<'_>, spare: f32) {
    let root = scene.tree.root();
    if scene.has_left(root) {
        let is_cramped = scene.outline.has_twin && !widgets::is_tall(ui);
        result(ui, &scene.tree.report, (!is_cramped).then(|| root.position.player()), spare);
    } else {
        ui.label(widgets::strong(text!("search-value-unknown")));
        count(ui, text!("search-so-far", count = scene.instant().reached()), spare);
    }
}

/// `player` is the one whose value it is, if there is room to say.
pub fn result(ui: &mut Ui, report: &Report, player: Option<Player>, spare: f32) {
    let nodes = report.statistics.nodes();
    let Some(value) = report.value else { return out_of_nodes(ui, report.estimate, nodes) };
    let verdict = match player {
        Some(player) => text!("search-value", value = value, player = player),
        None => text!("search-value-alone", value = value),
    };
    if let Some(mistake) = report.audit.and_then(|audit| audit.mistake) {
        // A projector's row has room for the two values and no more.
        if !widgets::is_tall(ui) {
            return correction(ui, text!("search-value-alone", value = value), mistake.right_value);
        }
        correction(ui, verdict, mistake.right_value);
    } else {
        ui.label(widgets::strong(verdict)).on_hover_text(text!("search-value-meaning"));
    }
    count(ui, text!("node-count", count = nodes), spare);
}

fn out_of_nodes(ui: &mut Ui, estimate: Option<f64>, nodes: u64) {
    if let Some(estimate) = estimate {
        let verdict = text!("search-out-of-nodes", estimate = words::two_figures(estimate));
        ui.label(widgets::strong(verdict)).on_hover_text(text!("search-out-of-nodes-meaning", count = nodes));
    } else {
        ui.label(widgets::strong(text!("search-order-out-of-nodes")));
    }
}

/// A low window does without it, rather than take a second row from the tree.
fn count(ui: &mut Ui, nodes: Text, spare: f32) {
    let width = widgets::text_width(ui, nodes.clone(), font::regular(font::BODY));
    if widgets::is_tall(ui) || width + spare <= ui.available_size_before_wrap().x {
        ui.weak(nodes);
    }
}

/// What a faulty search claims, struck out, and the truth.
fn correction(ui: &mut Ui, claim: Text, right_value: Value) {
    ui.label(widgets::strong(claim).color(Palette::of(ui).trouble).strikethrough());
    ui.add(Label::new(widgets::strong(text!("search-right-value", value = right_value))).extend());
}

/// What came of storing bounds as values, if the search did.
pub fn fault(ui: &mut Ui, scene: &Scene<'_>, touch: &mut Touch) {
    let Some(Audit { false_hits, first_false_hit, mistake }) = scene.tree.report.audit else { return };
    let (news, hit) = match (mistake, first_false_hit) {
        _ if !scene.has_left(scene.tree.root()) => (text!("fault-on"), None),
        (Some(mistake), _) => (text!("fault-wrong"), Some((text!("fault-go-to-cause"), mistake.cause))),
        (None, Some(first)) if scene.tree.report.value.is_some() => {
            (text!("fault-lucky", count = false_hits), Some((text!("fault-go-to-first"), first)))
        }
        (None, Some(first)) => {
            (text!("fault-unfinished", count = false_hits), Some((text!("fault-go-to-first"), first)))
        }
        (None, None) => (text!("fault-harmless"), None),
    };
    let colour = Palette::of(ui).trouble;
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::icon(Icon::TriangleAlert).color(colour));
        ui.colored_label(colour, news);
        if let Some((name, hit)) = hit
            && ui.link(name).clicked()
        {
            touch.pick = Some(Pick::GoTo(hit.node));
        }
    });
}

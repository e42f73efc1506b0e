//! The lines of the drawing: from each node to its moves, and from each table hit to the node that stored it.

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{Color32, Pos2, Shape, Stroke, pos2, vec2};

use super::emblem::Pen;
use super::outline::{Item, LEVEL_GAP};
use super::scene::Scene;
use crate::game::Value;
use crate::window::theme::stroke;

/// From the line that joins a family down to each child.
const DROP: f32 = 0.66 * LEVEL_GAP;
/// Half the width of a mark on an edge, and of an arrow's head.
const MARK: f32 = 4.5;

pub fn show(pen: &Pen<'_>, scene: &Scene<'_>) {
    let palette = pen.palette;
    let items = &scene.outline.items;
    let moves = items.iter().filter_map(|item| Some((&items[item.parent?], item)));
    let moves: Vec<_> = moves.filter(|(parent, _)| parent.node().is_some_and(|node| scene.has_reached(node))).collect();
    let in_sight: Vec<_> = moves.iter().filter(|(parent, item)| pen.can_see(parent.rect.union(item.rect))).collect();
    let is_searched = |item: &Item| item.node().is_some_and(|node| scene.has_reached(node));
    // The best line once the search is over, and until then the way to the node that it has come to.
    let is_bold = |item: &Item| {
        item.node().is_some_and(|node| match scene.now {
            Some(now) => node.span().contains(&now.node()),
            None => scene.outline.best_line.contains(&node.id),
        })
    };
    for (parent, item) in in_sight.iter().filter(|(_, item)| !is_searched(item)) {
        edge(pen, parent, item, pen.stroke(stroke::THIN, palette.page.lerp_to_gamma(palette.faint, 0.35)));
    }
    for (parent, item) in in_sight.iter().filter(|(_, item)| is_searched(item)) {
        edge(pen, parent, item, pen.stroke(stroke::THIN, palette.faint));
    }
    for (parent, item) in in_sight.iter().filter(|(_, item)| is_bold(item)) {
        edge(pen, parent, item, pen.stroke(stroke::THICK, palette.text));
    }
    for (_, item) in in_sight {
        if let Some(worth) = item.node().and_then(|node| scene.worth(node)) {
            worth_mark(pen, item.rect.center_top() - vec2(0.0, DROP / 2.0), worth);
        }
    }
    for (_, item) in moves {
        lookup(pen, scene, item);
    }
}

fn edge(pen: &Pen<'_>, parent: &Item, child: &Item, stroke: Stroke) {
    let (from, to) = (parent.rect.center_bottom(), child.rect.center_top());
    let corners = [from, pos2(from.x, to.y - DROP), pos2(to.x, to.y - DROP), to].map(|corner| pen.transform * corner);
    for pair in corners.windows(2).filter(|pair| pair[0] != pair[1]) {
        pen.painter.line_segment([pair[0], pair[1]], stroke);
    }
}

/// Up for a move that wins, and down for one that loses, as on the board.
fn worth_mark(pen: &Pen<'_>, centre: Pos2, worth: Value) {
    let rise = if worth == Value::Win { -MARK } else { MARK };
    let corners = [vec2(0.0, rise), vec2(-1.2 * rise, -rise), vec2(1.2 * rise, -rise)];
    triangle(pen, corners.map(|corner| centre + corner), pen.palette.for_value(worth));
}

fn triangle(pen: &Pen<'_>, corners: [Pos2; 3], colour: Color32) {
    pen.painter.add(Shape::convex_polygon(corners.map(|corner| pen.transform * corner).into(), colour, Stroke::NONE));
}

/// An arrow to the node whose entry `item` has read. Only the selected node shows an entry that did not settle it.
fn lookup(pen: &Pen<'_>, scene: &Scene<'_>, item: &Item) {
    let Some(node) = item.node().filter(|node| scene.has_left(node)) else { return };
    let is_pointed = item.route == scene.focus.selected || Some(item.route) == scene.focus.hovered;
    let lookup = node.lookup.filter(|_| is_pointed || node.stored_by().is_some());
    let Some(writer) = lookup.and_then(|lookup| scene.outline.item_of(lookup.writer)) else { return };
    let aside = vec2(0.3 * item.rect.width(), 0.0);
    let from = item.rect.center_bottom() - aside;
    let tip = writer.rect.center_bottom() + aside;
    let to = tip + vec2(0.0, 2.0 * MARK);
    let sag = vec2(0.0, 1.3 * LEVEL_GAP);
    let colour = if node.right_value.is_some() { pen.palette.trouble } else { pen.palette.memo };
    let curve = [from, from + sag, to + sag / 2.0, to].map(|point| pen.transform * point);
    let stroke = pen.stroke(if is_pointed { stroke::THICK } else { stroke::MEDIUM }, colour);
    pen.painter.add(CubicBezierShape::from_points_stroke(curve, false, Color32::TRANSPARENT, stroke));
    triangle(pen, [tip, to + vec2(MARK, 0.0), to - vec2(MARK, 0.0)], colour);
}

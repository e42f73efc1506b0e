//! The drawing of a tree: a row for each depth, spread over the width, and scrolled where it is too large to fit.

use eframe::egui::emath::TSTransform;
use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{Color32, Pos2, Rangef, Rect, Role, ScrollArea, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::card::{Card, Pen};
use super::outline::Item;
use super::scene::{Scene, Touch};
use super::svg::Snapshot;
use crate::language::text;
use crate::trace::{Node, Settings};
use crate::window::theme::{Palette, space, stroke};
use crate::window::view::View;
use crate::window::widgets;

/// A node is never drawn smaller than can be read.
const ZOOMS: Rangef = Rangef { min: 0.75, max: 1.6 };
const LEVEL_GAP: f32 = 30.0;
/// An edge goes straight down this far, to pass under the handles of its row.
const DROP: f32 = 13.0;
const LEAST_GAP: f32 = 6.0;
const WIDEST_GAP: f32 = 110.0;
const MARGIN: f32 = 12.0;
/// Half the width of an arrow's head.
const ARROW: f32 = 4.5;

/// Where the items lie, at a zoom of 1.
struct Plan {
    /// None for an item that is too deep to be shown.
    places: Vec<Option<Rect>>,
    size: Vec2,
    zoom: f32,
}

/// Draws the tree in all the room that is left. Returns what it drew.
pub fn show(ui: &mut Ui, view: &View<'_>, scene: &Scene<'_>, follows_selection: bool, touch: &mut Touch) -> Snapshot {
    let palette = Palette::of(ui);
    let room = ui.available_rect_before_wrap();
    ui.painter().rect_filled(room, 0, palette.page);
    widgets::announce(&ui.interact(room, ui.scope_id().with("tree"), Sense::hover()), Role::Tree, || {
        text!("tree-name")
    });
    let is_detailed = view.lab.lesson().is_some();
    let cards: Vec<Card<'_>> = scene.outline.items.iter().map(|item| Card { scene, item, is_detailed }).collect();
    let selected = scene.outline.place(scene.focus.selected).unwrap_or(0);
    // An audience cannot scroll, so a line that is too long for the screen stops at its edge.
    let least_levels = view.is_presenting.then(|| cards[selected].item.depth + 2);
    let plan = Plan::new(&cards, room.size() - Vec2::splat(space::PAD), least_levels);

    let area = ScrollArea::both().id_salt(scene.tree.root().position).auto_shrink(false).animated(false);
    let draw = |ui: &mut Ui| {
        let (_, rect) = ui.allocate_space(plan.zoom * plan.size);
        let pen = Pen { painter: ui.painter(), palette, transform: TSTransform::new(rect.min.to_vec2(), plan.zoom) };
        let first_shape = ui.painter().add(Shape::Noop);
        edges(&pen, scene, &plan);
        for (index, card) in cards.iter().enumerate() {
            let is_open = card.item.shows_children && plan.places[index + 1].is_some();
            plan.places[index].inspect(|&place| card.show(ui, &pen, place, is_open, touch));
        }
        if let Some(place) = plan.places[selected].filter(|_| follows_selection) {
            let writer = scene.focus.writer.and_then(|writer| plan.places[scene.outline.place(writer)?]);
            let both = writer.map(|writer| writer.union(place)).filter(|both| plan.zoom * both.width() < room.width());
            ui.scroll_to_rect(pen.transform * both.unwrap_or(place).expand(LEVEL_GAP), None);
        }
        Snapshot::since(ui, first_shape, rect, scene.tree)
    };
    area.scroll_source(eframe::egui::scroll_area::ScrollSource::ALL).show(ui, draw).inner
}

impl Plan {
    /// With `least_levels`, the levels after those are left out unless they fit in `room`.
    fn new(cards: &[Card<'_>], room: Vec2, least_levels: Option<usize>) -> Self {
        let sizes: Vec<Vec2> = cards.iter().map(Card::size).collect();
        let row_at = |depth| (0..cards.len()).filter(|&index| cards[index].item.depth == depth).collect::<Vec<_>>();
        let mut rows: Vec<Vec<usize>> = (0..).map(row_at).take_while(|row| !row.is_empty()).collect();
        let height_of = |row: &Vec<usize>| row.iter().map(|&index| sizes[index].y).fold(0.0, f32::max) + LEVEL_GAP;
        let filled = |row: &Vec<usize>| row.iter().map(|&index| sizes[index].x).sum::<f32>();
        let height = |rows: &[Vec<usize>]| MARGIN + rows.iter().map(height_of).sum::<f32>();
        while least_levels.is_some_and(|least| rows.len() > least) && ZOOMS.min * height(&rows) > room.y {
            rows.pop();
        }
        let widest =
            rows.iter().map(|row| filled(row) + LEAST_GAP * row.len() as f32).fold(0.0, f32::max) + 2.0 * MARGIN;
        // A tree that has to scroll anyway keeps its usual size.
        let by_height = Some(room.y / height(&rows)).filter(|&zoom| zoom >= ZOOMS.min).unwrap_or(1.0);
        let zoom = ZOOMS.clamp(by_height.min(room.x / widest));
        let size = vec2(widest.max(room.x / zoom), height(&rows));

        let mut places: Vec<Option<Rect>> = vec![None; cards.len()];
        let mut top = MARGIN;
        for row in &rows {
            let gap = ((size.x - 2.0 * MARGIN - filled(row)) / row.len() as f32).min(WIDEST_GAP);
            let width = filled(row) + gap * row.len() as f32;
            let above = |&index: &usize| {
                cards[index]
                    .item
                    .parent
                    .and_then(|parent| places[parent])
                    .map_or(size.x / 2.0, |parent| parent.center().x)
            };
            // Under its parents, and drawn back to the middle, since the best move is most often the first.
            let middle = (row.iter().map(above).sum::<f32>() / row.len() as f32).midpoint(size.x / 2.0);
            let mut left = (middle - width / 2.0).min(size.x - MARGIN - width).max(MARGIN) + gap / 2.0;
            for &index in row {
                places[index] = Some(Rect::from_min_size(pos2(left, top), sizes[index]));
                left += sizes[index].x + gap;
            }
            top += height_of(row);
        }
        Self { places, size, zoom }
    }
}

/// From each node to its moves, and from each table hit to the node that stored it.
fn edges(pen: &Pen<'_>, scene: &Scene<'_>, plan: &Plan) {
    let palette = pen.palette;
    let items = &scene.outline.items;
    for (item, place) in items.iter().zip(&plan.places) {
        let Some((parent, place)) = item.parent.zip(*place) else { continue };
        let Some(above) =
            plan.places[parent].filter(|_| items[parent].node().is_some_and(|node| scene.has_reached(node)))
        else {
            continue;
        };
        // The best line once the search is over, and until then the way to the node that it has come to.
        let is_bold = |node: &Node| match scene.now {
            Some(now) => node.span().contains(&now.node()),
            None => scene.outline.best_line.contains(&node.id),
        };
        let ink = match item.node().filter(|node| scene.has_reached(node)) {
            Some(node) if is_bold(node) => pen.stroke(stroke::THICK, palette.text),
            Some(_) => pen.stroke(stroke::THIN, palette.faint),
            None => pen.stroke(stroke::THIN, palette.page.lerp_to_gamma(palette.faint, 0.45)),
        };
        let to = place.center_top();
        let from = pos2(above.center().x, to.y - LEVEL_GAP + DROP);
        let bend = vec2(0.0, LEVEL_GAP - DROP);
        pen.painter.line_segment([pen.transform * above.center_bottom(), pen.transform * from], ink);
        curve(pen, [from, from + bend / 2.0, to - bend, to], ink);
        lookup(pen, scene, plan, item, place);
    }
}

fn curve(pen: &Pen<'_>, points: [Pos2; 4], ink: Stroke) {
    let points = points.map(|point| pen.transform * point);
    pen.painter.add(CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, ink));
}

/// An arrow to the node whose entry `item` has read. Only the selected node shows an entry that did not settle it.
fn lookup(pen: &Pen<'_>, scene: &Scene<'_>, plan: &Plan, item: &Item, place: Rect) {
    let Some(node) = item.node().filter(|node| scene.has_left(node)) else { return };
    let is_pointed = item.route == scene.focus.selected || Some(item.route) == scene.focus.hovered;
    let lookup = node.lookup.filter(|_| is_pointed || node.stored_by().is_some());
    let Some(writer) = lookup.and_then(|lookup| plan.places[scene.outline.place_of(lookup.writer)?]) else { return };
    let aside = vec2(0.35 * place.width(), 0.0);
    let from = place.center_bottom() - aside;
    let tip = writer.center_bottom() + aside;
    let to = tip + vec2(0.0, 2.0 * ARROW);
    let sag = vec2(0.0, LEVEL_GAP);
    let colour = if node.right_value.is_some() { pen.palette.trouble } else { pen.palette.memo };
    curve(
        pen,
        [from, from + sag, to + sag / 2.0, to],
        pen.stroke(if is_pointed { stroke::THICK } else { stroke::MEDIUM }, colour),
    );
    let head = [tip, to + vec2(ARROW, 0.0), to - vec2(ARROW, 0.0)].map(|corner| pen.transform * corner);
    pen.painter.add(Shape::convex_polygon(head.into(), colour, Stroke::NONE));
}

/// What the colours mean, for those that can be in sight.
pub fn legend(ui: &mut Ui, scene: &Scene<'_>) {
    let palette = Palette::of(ui);
    let Settings { techniques, bounds_as_values, .. } = scene.tree.settings;
    let is_over = scene.now.is_none() && scene.tree.report.value.is_some();
    let entries = [
        (is_over, text!("legend-best-line"), palette.text),
        (!is_over, text!("legend-unfinished"), palette.selection),
        (techniques.pruning, text!("legend-pruned"), palette.pruning),
        (techniques.uses_table(), text!("legend-table"), palette.memo),
        (bounds_as_values, text!("legend-false"), palette.trouble),
        (scene.outline.has_twin, text!("legend-extra"), palette.extra),
    ];
    widgets::legend_lines(
        ui,
        entries.into_iter().filter_map(|(is_used, name, colour)| is_used.then_some((name, colour))),
    );
}

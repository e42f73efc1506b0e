//! The drawing of a tree, with a margin that says who moves at each level.

use eframe::egui::{Align2, Button, Painter, Rect, Role, Sense, Ui, Vec2, pos2, vec2};

use super::camera::{Camera, Subject, magnification};
use super::card::Card;
use super::edges;
use super::emblem::Pen;
use super::focus::Focus;
use super::outline::{EMBLEM, LEVEL_GAP};
use super::scene::{Scene, Touch};
use super::svg::Snapshot;
use crate::game::Position;
use crate::language::{Text, text};
use crate::window::speech::say;
use crate::window::theme::{Icon, Palette, font, size, space};
use crate::window::widgets::{self, Described, paint_text};

const MARGIN: f32 = 92.0;
/// A narrower drawing has no margin.
const LEAST_WIDTH_WITH_MARGIN: f32 = 440.0;

/// Draws the tree in all the room that is left. Returns what it drew.
pub fn show(ui: &mut Ui, camera: &mut Camera, scene: &Scene<'_>, touch: &mut Touch) -> Snapshot {
    let (whole, background) = ui.allocate_exact_size(ui.available_size(), Sense::DRAG);
    widgets::announce(&background, Role::Tree, || text!("tree-name"));
    let palette = Palette::of(ui);
    let margin_width = if whole.width() < LEAST_WIDTH_WITH_MARGIN { 0.0 } else { MARGIN };
    let (margin, view) = whole.split_left_right_at_x(whole.left() + margin_width);
    let first_shape = ui.painter().rect_filled(whole, 0, palette.page);

    let items = &scene.outline.items;
    let subject = subject(scene);
    camera.pan_and_zoom(ui, &background, view);
    let transform = camera.aim(view, subject, magnification(ui));
    let painter = ui.painter_at(view);
    let pen = Pen { painter: &painter, palette, transform };
    if margin_width > 0.0 {
        levels(&ui.painter_at(margin), &pen, scene);
    }
    ui.shrink_clip_rect(view);
    edges::show(&pen, scene);
    for item in items.iter().filter(|item| pen.can_see(item.rect.expand(LEVEL_GAP))) {
        Card { pen: &pen, scene, item }.show(ui, touch);
    }
    let snapshot = Snapshot::since(ui, first_shape, whole, scene.tree);

    if camera.can_refit(view, subject.bounds) {
        let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(size::CONTROL), view.shrink(space::GAP));
        if ui.place(corner, Button::new(widgets::icon(Icon::Maximize))).described(text!("tree-fit")).clicked() {
            camera.refit();
        }
    }
    snapshot
}

fn subject(scene: &Scene<'_>) -> Subject {
    let outline = scene.outline;
    let bounds = outline.bounds();
    let selection = outline.item(scene.focus.selected).map_or(bounds, |item| item.rect);
    let lookup = scene.selected().lookup.filter(|_| scene.now.is_none());
    let writer = lookup.and_then(|lookup| outline.item_of(lookup.writer));
    let with_writer = writer.map_or(selection, |writer| selection.union(writer.rect).expand2(vec2(0.0, LEVEL_GAP)));
    let is_shown_whole = outline.has_twin && scene.tree.root().size <= Focus::SMALL;
    Subject { bounds, selection, with_writer, is_shown_whole }
}

/// Whose values are shown, and beside each row of edges, who chooses among them and how.
fn levels(painter: &Painter, pen: &Pen<'_>, scene: &Scene<'_>) {
    let margin = painter.clip_rect().shrink(space::GAP);
    let small = font::regular(font::TINY);
    let heading = painter.layout(say(scene.viewpoint.name()), font::bold(font::TINY), pen.palette.text, margin.width());
    let free = Rect::from_x_y_ranges(margin.x_range(), margin.top() + heading.size().y..=margin.bottom());
    painter.galley(margin.min, heading, pen.palette.text);

    let has_room = (EMBLEM.y + LEVEL_GAP) * pen.zoom() >= 2.0 * font::TINY;
    let mut depth = 0;
    for item in scene.outline.items.iter().filter(|item| item.shows_children) {
        let Some(node) = item.node().filter(|node| node.depth == depth && scene.has_reached(node)) else { continue };
        depth += 1;
        let y = (pen.transform * pos2(0.0, scene.outline.levels[usize::from(depth)].min + EMBLEM.y / 2.0)).y;
        let place = pos2(margin.left(), y);
        if has_room && free.shrink2(vec2(0.0, font::BODY)).y_range().contains(y) {
            paint_text(painter, (Align2::LEFT_BOTTOM, place), mover(node.position), small.clone(), pen.palette.faint);
            let operation = scene.viewpoint.operation(node.position);
            paint_text(painter, (Align2::LEFT_TOP, place), operation, font::bold(font::TINY), pen.palette.faint);
        }
    }
}

fn mover(position: Position) -> Text {
    match position.hand() {
        Some(_) => text!("turn-places", player = position.player()),
        None => text!("node-gives", player = position.player()),
    }
}

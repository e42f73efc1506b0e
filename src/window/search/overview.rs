//! The overview: a row for each depth, and a node as wide as its subtree is large.

use std::sync::{Arc, Weak};

use eframe::egui::{Color32, Mesh, Rect, RichText, Role, Sense, StrokeKind, Ui, pos2, vec2};

use super::scene::{Pick, Scene, Touch, title};
use crate::language::text;
use crate::trace::{Ending, Node, NodeId, Tree};
use crate::window::theme::{Palette, size, space, stroke};
use crate::window::widgets;

/// Narrower nodes are left out, in points.
const NARROWEST: f32 = 1.5;
/// The gap between two blocks, and the least width of one.
const SEAM: f32 = 0.8;

#[derive(Default)]
pub struct Overview {
    /// The node that fills the width.
    top: NodeId,
    /// The nodes wide enough to draw.
    blocks: Vec<Node>,
    found_for: Request,
}

#[derive(Default)]
struct Request {
    tree: Weak<Tree>,
    top: NodeId,
    width: f32,
}

/// Where the blocks lie.
struct Plan {
    rect: Rect,
    top: Node,
    levels: u8,
}

impl Plan {
    fn x(&self, id: NodeId) -> f32 {
        self.rect.left() + self.rect.width() * ((id - self.top.id) as f64 / self.top.size as f64) as f32
    }

    fn block(&self, node: &Node) -> Rect {
        let height = (self.rect.height() / f32::from(self.levels)).min(size::ROW);
        let y = self.rect.top() + height * f32::from(node.depth - self.top.depth);
        let right = (self.x(node.span().end) - SEAM).max(self.x(node.id) + SEAM);
        Rect::from_min_max(pos2(self.x(node.id), y), pos2(right, y + height - SEAM))
    }

    fn shows(&self, node: &Node) -> bool {
        self.top.span().contains(&node.id) && node.depth - self.top.depth < self.levels
    }
}

impl Overview {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<'_>, touch: &mut Touch) {
        let palette = Palette::of(ui);
        let height = size::PICTURE;
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
        widgets::announce(&response, Role::Image, || text!("overview-name"));
        let top = *scene.tree.nearest(self.top);
        self.find_blocks(scene.tree, &top, rect.width());
        let levels = self.blocks.iter().map(|node| node.depth - top.depth + 1).max().unwrap_or(1);
        let plan = Plan { rect, top, levels };

        let mut mesh = Mesh::default();
        let reached = plan.x(scene.instant().reached().max(top.id));
        for node in self.blocks.iter().filter(|node| scene.has_reached(node)) {
            let block = plan.block(node);
            mesh.add_colored_rect(block.with_max_x(block.right().min(reached)), colour(palette, scene, node));
        }
        ui.painter().rect_filled(rect, 0, palette.page);
        ui.painter().add(mesh);
        for (route, width) in [(scene.focus.hovered, stroke::THIN), (Some(scene.focus.selected), stroke::THICK)] {
            let node = route.map(|route| scene.tree.fate(route).node());
            if let Some(node) = node.filter(|node| plan.shows(node) && scene.has_left(node)) {
                ui.painter().rect_stroke(plan.block(node), 0, (width, palette.accent), StrokeKind::Middle);
            }
        }

        let under = |pointer| self.blocks.iter().find(|node| plan.block(node).expand(SEAM / 2.0).contains(pointer));
        if let Some(node) = response.hover_pos().and_then(under).filter(|node| scene.has_left(node)) {
            touch.hovered = Some(scene.tree.route(node));
            if response.double_clicked() {
                self.top = node.id;
            } else if response.clicked() {
                touch.pick = Some(Pick::GoTo(node.id));
            }
            response.on_hover_text_at_pointer(text!("overview-block", name = title(node), count = node.size));
        }
        self.caption(ui, scene.selected().id);
    }

    fn caption(&mut self, ui: &mut Ui, selected: NodeId) {
        ui.spacing_mut().interact_size.y = size::LINE;
        ui.spacing_mut().item_spacing.y = space::HAIR;
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::faint(text!("overview-width")));
            let mut link = |name| ui.link(RichText::from(name).small()).clicked();
            if selected != 0 && selected != self.top && link(text!("overview-zoom")) {
                self.top = selected;
            }
            if self.top != 0 && link(text!("overview-whole")) {
                self.top = 0;
            }
        });
    }

    fn find_blocks(&mut self, tree: &Arc<Tree>, top: &Node, width: f32) {
        let request = Request { tree: Arc::downgrade(tree), top: top.id, width };
        if self.found_for.tree.ptr_eq(&request.tree) && self.found_for.top == top.id && self.found_for.width == width {
            return;
        }
        self.found_for = request;
        self.blocks = vec![*top];
        let smallest = (top.size as f64 * f64::from(NARROWEST / width)) as u64;
        let mut next = 0;
        while let Some(&node) = self.blocks.get(next) {
            self.blocks.extend(tree.children(&node).filter(|child| child.size > smallest));
            next += 1;
        }
    }
}

fn colour(palette: &Palette, scene: &Scene<'_>, node: &Node) -> Color32 {
    let strength = if node.position.hand().is_some() { 0.35 } else { 0.55 };
    let colour = match scene.ending(node) {
        None => return palette.selection,
        _ if scene.now.is_none() && scene.outline.best_line.contains(&node.id) => return palette.text,
        Some(Ending::CutOff) => palette.pruning,
        Some(Ending::TableHit) => palette.memo,
        Some(_) => palette.faint,
    };
    palette.panel.lerp_to_gamma(colour, strength)
}

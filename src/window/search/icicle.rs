//! The overview: a row for each depth, and a node as wide as its subtree is large.

use std::sync::{Arc, Weak};

use eframe::egui::{Mesh, Rect, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::card::{ending_colour, title};
use super::inspector::{Command, Scene, Touch};
use crate::trace::{Ending, Moment, Node, NodeId, Tree};
use crate::window::theme::Palette;
use crate::window::widgets::{self, words};

/// Narrower nodes are left out, in points.
const NARROWEST: f32 = 1.5;

#[derive(Default)]
pub(super) struct Icicle {
    /// The node that fills the width.
    top: NodeId,
    /// The nodes wide enough to draw, and the tree, top and width that they were found for.
    blocks: Vec<Node>,
    found_for: (Weak<Tree>, NodeId, f32),
}

impl Icicle {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<'_>, touch: &mut Touch) {
        let height = (0.14 * ui.content_rect().height()).clamp(84.0, 220.0);
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Overview of the tree: width is work"));
        let (top, palette) = (*scene.tree.nearest(self.top), Palette::of(ui));
        self.find_blocks(scene.tree, &top, rect.width());
        let levels = self.blocks.iter().map(|node| node.depth - top.depth + 1).max().unwrap_or(1);
        let level_height = (rect.height() / f32::from(levels)).min(22.0);
        let x = |id: NodeId| rect.left() + rect.width() * ((id - top.id) as f64 / top.size as f64) as f32;
        let block = |node: &Node| {
            let y = rect.top() + level_height * f32::from(node.depth - top.depth);
            Rect::from_min_max(
                pos2(x(node.id), y),
                pos2((x(node.span().end) - 0.7).max(x(node.id) + 0.8), y + level_height - 0.8),
            )
        };

        let mut mesh = Mesh::default();
        for node in &self.blocks {
            let colour = match scene.now {
                Some(now) if now < Moment::reaching(node) => palette.control,
                Some(now) if now < Moment::leaving(node) => palette.accent,
                None if scene.outline.best_line.contains(&node.id) => palette.gold,
                _ => palette.panel.lerp_to_gamma(
                    ending_colour(&palette, node.ending()),
                    if node.position.hand().is_some() { 0.5 } else { 0.75 },
                ),
            };
            mesh.add_colored_rect(block(node), colour);
        }
        ui.painter().add(mesh);
        let marked = [(scene.hovered, 1.0), (Some(scene.selected), 2.0)];
        for (node, width) in marked.into_iter().filter_map(|(id, width)| Some((scene.tree.node(id?)?, width))) {
            if top.span().contains(&node.id) && node.depth - top.depth < levels {
                ui.painter().rect_stroke(block(node), 0, (width, palette.text), StrokeKind::Middle);
            }
        }

        if let Some(node) = response
            .hover_pos()
            .and_then(|pointer| self.blocks.iter().find(|node| block(node).expand(0.5).contains(pointer)))
        {
            touch.hovered = Some(node.id);
            if response.double_clicked() {
                self.top = node.id;
            } else if response.clicked() {
                touch.command = Some(Command::GoTo(node.id));
            }
            let title = title(node);
            response.on_hover_text_at_pointer(format!("{title}: {}", words::count(node.size, "node")));
        }
        self.legend(ui, scene.selected);
    }

    fn legend(&mut self, ui: &mut Ui, selected: NodeId) {
        let palette = Palette::of(ui);
        ui.horizontal(|ui| {
            ui.label(RichText::new("Width is work.").small().weak());
            let endings = [Ending::CutOff, Ending::TableHit, Ending::Win, Ending::AllTried];
            let entries = endings.map(|ending| (ending.name(), ending_colour(&palette, Some(ending))));
            widgets::legend(
                ui,
                entries.into_iter().chain([("unfinished", palette.accent), ("best line", palette.gold)]),
            );
            let link = |ui: &mut Ui, text: &str| ui.link(RichText::new(text).small()).clicked();
            if ![0, self.top].contains(&selected) && link(ui, "Zoom to the selected node") {
                self.top = selected;
            }
            if self.top != 0 && link(ui, "Whole tree") {
                self.top = 0;
            }
        });
    }

    fn find_blocks(&mut self, tree: &Arc<Tree>, top: &Node, width: f32) {
        if self.found_for.0.ptr_eq(&Arc::downgrade(tree)) && (self.found_for.1, self.found_for.2) == (top.id, width) {
            return;
        }
        let smallest = (top.size as f64 * f64::from(NARROWEST / width)) as u64;
        (self.blocks, self.found_for) = (vec![*top], (Arc::downgrade(tree), top.id, width));
        let mut next = 0;
        while let Some(&node) = self.blocks.get(next) {
            self.blocks.extend(tree.children(&node).filter(|child| child.size > smallest));
            next += 1;
        }
    }
}

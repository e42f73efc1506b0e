//! One node of the drawing. The further it is zoomed out, the less it says.

use eframe::egui::{Align2, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, vec2};

use super::emblem::Pen;
use super::outline::{Content, EMBLEM, HEAD, Item, LINE, NARROW, has_window};
use super::scene::{Pick, Scene, Touch, figure, tint, title};
use crate::game::Move;
use crate::language::{Text, text};
use crate::trace::{Ending, Node, NodeId};
use crate::window::theme::{font, radius, space, stroke};
use crate::window::widgets;

/// Below this zoom a node is a plain block.
const LEAST_PICTURE_ZOOM: f32 = 0.22;
/// A longer number would run into that of the next node.
const LAST_NUMBERED: NodeId = 99_999;
const HANDLE: Vec2 = vec2(NARROW.x, 14.0);

pub struct Card<'a> {
    pub pen: &'a Pen<'a>,
    pub scene: &'a Scene<'a>,
    pub item: &'a Item,
}

impl Card<'_> {
    pub fn show(&self, ui: &Ui, touch: &mut Touch) {
        let parent = self.item.parent.and_then(|parent| self.scene.outline.items[parent].node());
        match (&self.item.content, parent) {
            (Content::Searched(node), _) if self.scene.has_reached(node) => self.node(ui, node, touch),
            (_, Some(parent)) if !self.scene.has_reached(parent) => {}
            (Content::Searched(Node { play: Some(play), .. }) | Content::Skipped(play), Some(parent)) => {
                self.stub(ui, *play, parent, touch);
            }
            _ => {}
        }
    }

    fn node(&self, ui: &Ui, node: &Node, touch: &mut Touch) {
        self.sense(ui, self.item.rect, touch, || self.name(node));
        self.body(node);
        if self.pen.zoom() >= LEAST_PICTURE_ZOOM {
            let square = Rect::from_min_size(self.item.rect.min + Vec2::splat(space::TIGHT), EMBLEM);
            self.pen.emblem(square, node.play, node.position.board(), 1.0);
            self.figures(node);
        }
        if node.size > 1 && !self.item.shows_children {
            self.handle(ui, node, touch);
        }
    }

    fn sense(&self, ui: &Ui, rect: Rect, touch: &mut Touch, name: impl Fn() -> Text) {
        let route = self.item.route;
        let response = ui.interact(self.pen.transform * rect, ui.scope_id().with(route), Sense::CLICK);
        widgets::announce(&response, Role::TreeItem, name);
        touch.hovered = touch.hovered.or(response.hovered().then_some(route));
        if response.double_clicked() {
            touch.pick = Some(Pick::Toggle(route));
        } else if response.clicked() {
            touch.pick = Some(Pick::Select(route));
        }
        let is_selected = self.scene.focus.selected == route;
        if is_selected || self.scene.focus.hovered == Some(route) {
            let ring = self.pen.stroke(if is_selected { stroke::THICK } else { stroke::THIN }, self.pen.palette.accent);
            let rounding = (radius::CONTROL + space::HAIR) * self.pen.zoom();
            let around = self.pen.transform * rect.expand(stroke::MEDIUM);
            self.pen.painter.rect_stroke(around, rounding, ring, StrokeKind::Outside);
        }
    }

    fn name(&self, node: &Node) -> Text {
        let id = node.id;
        let name = title(node);
        match self.scene.finding(node).zip(node.ending()) {
            Some((finding, ending)) if self.item.is_extra => {
                text!("node-name-extra", id = id, name = name, value = figure(finding), ending = ending.name())
            }
            Some((finding, ending)) => {
                text!("node-name", id = id, name = name, value = figure(finding), ending = ending.name())
            }
            None => text!("node-name-unfinished", id = id, name = name),
        }
    }

    fn body(&self, node: &Node) {
        let palette = self.pen.palette;
        let colour = self.scene.worth(node).map_or(palette.faint, |worth| palette.for_value(worth));
        let fill = match self.scene.ending(node) {
            _ if self.item.is_extra => palette.extra,
            None => palette.selection,
            Some(Ending::TableHit) => tint(palette, palette.memo),
            Some(_) if self.pen.zoom() < LEAST_PICTURE_ZOOM => colour,
            Some(_) => palette.card,
        };
        let outline = self.pen.stroke(stroke::THIN, palette.card.lerp_to_gamma(colour, 0.7));
        let rounding = radius::CONTROL * self.pen.zoom();
        self.pen.painter.rect(self.pen.transform * self.item.rect, rounding, fill, outline, StrokeKind::Inside);
    }

    /// The value by the picture and the rest below, or where that cannot be read, the value alone and larger.
    fn figures(&self, node: &Node) {
        let pen = self.pen;
        let rect = self.item.rect;
        let is_wide = rect.width() > NARROW.x + space::GAP;
        let (head, below) = rect.split_top_bottom_at_y(rect.top() + HEAD.y);
        if !is_wide {
            let size = if pen.can_write(font::BODY) { font::BODY } else { font::HEADING };
            self.value(node, below.center() - vec2(0.0, space::HAIR), size);
        } else if pen.has_details() {
            self.value(node, head.with_min_x(head.left() + NARROW.x - space::TIGHT).center(), font::BODY);
            self.lines(node, below.shrink2(vec2(space::TIGHT, 0.0)));
            self.number(node);
        } else {
            self.value(node, below.center(), font::HEADING.max(0.7 * below.height()));
        }
    }

    /// Over a node that uses the table, since the explanations and the slots cite those by number. The root has no room.
    fn number(&self, node: &Node) {
        if self.scene.tree.settings.memoises(node.position) && (1..=LAST_NUMBERED).contains(&node.id) {
            let place = (Align2::LEFT_BOTTOM, self.item.rect.center_top() + vec2(space::GAP, -space::HAIR));
            let number = text!("node-number", id = node.id);
            self.pen.write(place, number, font::regular(font::TINY), self.pen.palette.memo);
        }
    }

    /// A false one stands on a plate.
    fn value(&self, node: &Node, place: Pos2, size: f32) {
        let pen = self.pen;
        let is_false = node.right_value.is_some() && self.scene.has_left(node);
        if is_false {
            let plate = Rect::from_center_size(place, vec2(2.0, 1.3) * size);
            pen.painter.rect_filled(pen.transform * plate, radius::MARK * pen.zoom(), pen.palette.trouble);
        }
        let colour = match self.scene.stored(node) {
            _ if is_false => pen.palette.card,
            Some(_) if !pen.has_details() => pen.palette.memo,
            _ => pen.palette.text,
        };
        if pen.can_write(size) {
            let value = self.scene.finding(node).map_or_else(|| '?'.into(), figure);
            pen.write((Align2::CENTER_CENTER, place), value, font::bold(size), colour);
        }
    }

    /// α, β, and what the node has stored or read.
    fn lines(&self, node: &Node, room: Rect) {
        let pen = self.pen;
        let mut line = room.with_max_y(room.top() + LINE);
        if has_window(&self.scene.tree.settings, node) {
            let is_cut = self.scene.ending(node) == Some(Ending::CutOff);
            let colour = if is_cut { pen.palette.pruning } else { pen.palette.faint };
            for bound in self.scene.window(node) {
                pen.write((Align2::LEFT_CENTER, line.left_center()), bound, font::regular(font::TINY), colour);
                line = line.translate(vec2(0.0, LINE));
            }
        }
        let middle = (Align2::CENTER_CENTER, line.center());
        if let Some(stored) = self.scene.stored(node) {
            pen.painter.rect_filled(pen.transform * line, radius::MARK * pen.zoom(), pen.palette.memo);
            pen.write(middle, stored, font::bold(font::TINY), pen.palette.card);
        } else if self.scene.ending(node) == Some(Ending::TableHit) {
            pen.write(middle, text!("node-hit"), font::bold(font::TINY), pen.palette.memo);
        }
    }

    /// What hangs under a folded node, and tells how many nodes it hides.
    fn handle(&self, ui: &Ui, node: &Node, touch: &mut Touch) {
        let pen = self.pen;
        let rect = Align2::CENTER_TOP.anchor_size(self.item.rect.center_bottom() + vec2(0.0, space::TIGHT), HANDLE);
        let response = ui.interact(pen.transform * rect, ui.scope_id().with(("unfold", node.id)), Sense::CLICK);
        widgets::announce(&response, Role::Button, || text!("node-unfold", id = node.id));
        let fill = if response.hovered() { pen.palette.selection } else { pen.palette.border };
        pen.painter.rect_filled(pen.transform * rect, radius::CONTROL * pen.zoom(), fill);
        if pen.has_details() && self.scene.has_left(node) {
            let count = hidden_count(node.size - 1);
            pen.write((Align2::CENTER_CENTER, rect.center()), count, font::regular(font::TINY), pen.palette.text);
        } else {
            for offset in [-space::GAP, 0.0, space::GAP] {
                let dot = pen.transform * (rect.center() + vec2(offset, 0.0));
                pen.painter.circle_filled(dot, space::HAIR * pen.zoom(), pen.palette.text);
            }
        }
        if response.clicked() {
            touch.pick = Some(Pick::Toggle(self.item.route));
        }
    }

    /// A move that has not been searched: struck out if it is pruned, and faded if its turn has not come.
    fn stub(&self, ui: &Ui, play: Move, parent: &Node, touch: &mut Touch) {
        let pen = self.pen;
        let square = Align2::CENTER_TOP.anchor_size(self.item.rect.center_top(), EMBLEM);
        let is_pruned = self.scene.ending(parent) == Some(Ending::CutOff);
        self.sense(ui, square, touch, || {
            if is_pruned {
                text!("node-pruned", name = play.name())
            } else {
                text!("node-not-reached", name = play.name())
            }
        });
        if pen.zoom() < LEAST_PICTURE_ZOOM {
            let colour = if is_pruned { pen.palette.pruning } else { pen.palette.border };
            pen.painter.rect_filled(pen.transform * square, 0, colour);
            return;
        }
        // Only a move that will never be searched may tell that it completes a line.
        let shown = parent.position.play(play).ok().filter(|_| is_pruned).unwrap_or(parent.position);
        pen.emblem(square, Some(play), shown.board(), if is_pruned { 0.6 } else { 0.3 });
        if is_pruned {
            let shown = pen.transform * square;
            let ink = |width| pen.stroke(width, pen.palette.pruning);
            pen.painter.line_segment([shown.left_bottom(), shown.right_top()], ink(stroke::THICK));
            pen.painter.rect_stroke(shown, radius::MARK * pen.zoom(), ink(stroke::THIN), StrokeKind::Inside);
        }
    }
}

/// "…340", "…12k" or "…3M". A plus sign would make it read as a value.
fn hidden_count(count: u64) -> Text {
    let (unit, symbol) = [(1_000_000_000, "G"), (1_000_000, "M"), (1000, "k")]
        .into_iter()
        .find(|&(unit, _)| count >= unit)
        .unwrap_or((1, ""));
    Text::verbatim(format_args!("…{}{symbol}", count / unit))
}

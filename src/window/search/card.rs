//! One node of the drawing.

use eframe::egui::{
    Align2, Color32, Id, Painter, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::scene::{Pick, Scene, Touch, ending_colour, title};
use crate::game::Move;
use crate::language::{Text, text};
use crate::trace::{Moment, Node};
use crate::window::speech::say;
use crate::window::theme::{Palette, font, radius, space, stroke};
use crate::window::widgets::paint_text;

/// Below this zoom, cards hold one line, and below the next none.
const FULL_TEXT: f32 = 0.7;
const ANY_TEXT: f32 = 0.4;
const HANDLE_RADIUS: f32 = 6.5;
/// The corners of a choosing node.
const ROUND: f32 = 15.0;

pub struct Card<'a> {
    pub rect: Rect,
    pub zoom: f32,
    pub painter: &'a Painter,
    pub palette: &'a Palette,
}

#[derive(Clone, Copy)]
enum Row {
    Title,
    Turn,
    Ending,
}

fn actor(node: &Node) -> Text {
    let player = node.position.player();
    match node.position.hand() {
        _ if node.position.is_finished() => text!("node-has-placed", player = player),
        Some(_) => text!("turn-places", player = player),
        None => text!("node-chooses", player = player),
    }
}

impl Card<'_> {
    pub fn node(&self, ui: &Ui, scene: &Scene<'_>, node: &Node, is_best: bool, touch: &mut Touch) {
        if scene.now.is_some_and(|now| now < Moment::reaching(node)) {
            return self.ghost(title(node), text!("node-not-reached", name = title(node)));
        }
        let palette = self.palette;
        let has_left = scene.has_left(node);
        let result = node.result.filter(|_| has_left);
        let finding = result.map_or_else(|| "g ?".into(), |(finding, _)| text!("node-finding", finding = finding));
        let ending = match result {
            Some((_, ending)) => ending.name(),
            None if has_left => text!("node-unfinished"),
            None => text!("node-searching"),
        };
        let response = ui.interact(self.rect, Id::unique(("node", node.id)), Sense::CLICK);
        response.widget_info(|| {
            let facts = Text::list([title(node), actor(node), finding.clone(), ending.clone()]);
            WidgetInfo::labeled(Role::TreeItem, true, say(text!("node-name", id = node.id, facts = facts)))
        });
        touch.hovered = touch.hovered.or(response.hovered().then_some(node.id));

        let colour = ending_colour(palette, result.map(|(_, ending)| ending));
        self.body(scene, node, is_best, colour);
        let value_colour = result.map_or(palette.faint, |(finding, _)| palette.for_value(finding.value()));
        let window = scene.window_of(node);
        let window_colour = if window == node.window { palette.faint } else { palette.text };
        let size = if has_left { node.size.into() } else { Text::default() };
        self.row(Row::Title, (title(node), palette.text), (finding, value_colour));
        self.row(Row::Turn, (actor(node), palette.faint), (window.into(), window_colour));
        self.row(Row::Ending, (ending, colour), (size, palette.faint));

        let folds = node.size > 1 && self.handle(ui, scene, node);
        if folds || response.double_clicked() {
            touch.pick = Some(Pick::Toggle(node.id));
        } else if response.clicked() {
            touch.pick = Some(Pick::Select(node.id));
        }
    }

    /// Choosing nodes are round and tinted, and placing nodes square. With no room for words, `colour` tells the ending.
    fn body(&self, scene: &Scene<'_>, node: &Node, is_best: bool, colour: Color32) {
        let palette = self.palette;
        let outline = if scene.selected == node.id {
            Stroke::new(stroke::THICK, palette.accent)
        } else if scene.hovered == Some(node.id) {
            Stroke::new(stroke::MEDIUM, palette.accent)
        } else {
            Stroke::new(stroke::THIN, if is_best { palette.text } else { palette.border })
        };
        let (rounding, fill) = match node.position.hand() {
            Some(_) => (radius::MARK, palette.card),
            None => (ROUND * self.zoom, palette.control),
        };
        let fill = if self.zoom < ANY_TEXT { fill.lerp_to_gamma(colour, 0.4) } else { fill };
        self.painter.rect(self.rect, rounding, fill, outline, StrokeKind::Inside);
    }

    /// The button on a card's edge that folds or unfolds it. Returns whether it was clicked.
    fn handle(&self, ui: &Ui, scene: &Scene<'_>, node: &Node) -> bool {
        let centre = self.rect.right_center() + vec2(space::HAIR, 0.0);
        let radius = HANDLE_RADIUS * self.zoom;
        let is_unfolded = scene.outline.is_unfolded(node.id) && !scene.tree.is_closed(node);
        let target = Rect::from_center_size(centre, Vec2::splat(3.0 * radius));
        let response = ui.interact(target, Id::unique(("fold", node.id)), Sense::CLICK);
        let name = || if is_unfolded { text!("node-fold", id = node.id) } else { text!("node-unfold", id = node.id) };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, say(name())));
        if self.zoom >= ANY_TEXT {
            let fill = if response.hovered() { self.palette.selection } else { self.palette.card };
            self.painter.circle(centre, radius, fill, (stroke::THIN, self.palette.faint));
            let arms: &[Vec2] = if is_unfolded { &[Vec2::X] } else { &[Vec2::X, Vec2::Y] };
            for &arm in arms {
                let reach = 0.55 * radius * arm;
                self.painter.line_segment([centre - reach, centre + reach], (stroke::THIN, self.palette.text));
            }
        }
        response.clicked()
    }

    pub fn skipped(&self, scene: &Scene<'_>, parent: &Node, play: Move) {
        let is_pruned = parent.result.is_some() && scene.has_left(parent);
        let name = play.name();
        let full = if is_pruned { text!("node-pruned", name = name) } else { text!("node-not-reached", name = name) };
        self.ghost(play.name(), full);
    }

    /// A move that has not been searched, greyed, with its `full` text if there is room.
    fn ghost(&self, name: Text, full: Text) {
        let rect = self.rect.shrink2(vec2(0.0, self.rect.height() / 4.0));
        let outline = Stroke::new(stroke::THIN, self.palette.faint.gamma_multiply(0.5));
        if self.zoom < FULL_TEXT {
            self.painter.rect_stroke(rect, 0, outline, StrokeKind::Inside);
        } else {
            let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
            self.painter.extend(Shape::dashed_line(&corners, outline, space::TIGHT, space::TIGHT));
        }
        if self.zoom >= ANY_TEXT {
            let text = if self.zoom < FULL_TEXT { name } else { full };
            let font = font::regular((font::SMALL * self.zoom.max(FULL_TEXT)).round());
            paint_text(self.painter, (Align2::CENTER_CENTER, rect.center()), text, font, self.palette.faint);
        }
    }

    /// One text at each end of `row`.
    fn row(&self, row: Row, left: (Text, Color32), right: (Text, Color32)) {
        let scaled = |size: f32| (size * self.zoom).round();
        let (y, font) = match row {
            Row::Title if self.zoom >= FULL_TEXT => (0.22, font::bold(scaled(font::SMALL))),
            Row::Turn if self.zoom >= FULL_TEXT => (0.51, font::regular(scaled(font::TINY))),
            Row::Ending if self.zoom >= FULL_TEXT => (0.78, font::regular(scaled(font::TINY))),
            Row::Title if self.zoom >= ANY_TEXT => (0.5, font::regular(scaled(font::LARGE))),
            _ => return,
        };
        for (anchor, x, (text, colour)) in [(Align2::LEFT_CENTER, 0.06, left), (Align2::RIGHT_CENTER, 0.94, right)] {
            paint_text(self.painter, (anchor, self.rect.lerp_inside(vec2(x, y))), text, font.clone(), colour);
        }
    }
}

//! One node of the drawing.

use eframe::egui::{
    Align2, Color32, FontId, Id, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use super::inspector::{Command, Scene, Touch};
use crate::game::Move;
use crate::notation::grouped;
use crate::trace::{Ending, Moment, Node};
use crate::window::theme::{Palette, bold};

/// Below this zoom, cards hold one line, and below the next none.
const FULL_TEXT: f32 = 0.7;
const ANY_TEXT: f32 = 0.4;

/// The name of a node, in both views.
pub(super) fn title(node: &Node) -> String {
    node.play.map_or("root".to_owned(), |play| play.to_string())
}

/// The colour for why a node ended, in both views.
pub(super) fn ending_colour(palette: &Palette, ending: Option<Ending>) -> Color32 {
    match ending {
        Some(Ending::CutOff) => palette.bad,
        Some(Ending::TableHit) => palette.violet,
        Some(Ending::Win) => palette.good,
        Some(_) => palette.faint,
        None => palette.accent,
    }
}

pub(super) struct Card<'a> {
    pub rect: Rect,
    pub zoom: f32,
    pub painter: &'a Painter,
    pub palette: Palette,
}

impl Card<'_> {
    pub fn node(&self, ui: &Ui, scene: &Scene<'_>, node: &Node, is_best: bool, touch: &mut Touch) {
        let Self { rect, palette, .. } = *self;
        if scene.now.is_some_and(|now| now < Moment::reaching(node)) {
            return self.ghost(node.play, "not reached yet");
        }
        let is_finished = scene.has_left(node);
        let (result, places) = (node.result.filter(|_| is_finished), node.position.hand().is_some());
        let title = title(node);
        let actor = format!(
            "{} {}",
            node.position.player(),
            if node.position.is_finished() {
                "placed"
            } else if places {
                "places"
            } else {
                "chooses"
            }
        );
        let finding = result.map_or("g ?".to_owned(), |(finding, _)| format!("g {finding}"));
        let ending = result.map_or(if is_finished { "unfinished" } else { "searching" }, |(_, ending)| ending.name());
        let window = scene.window_of(node);

        let response = ui.interact(rect, Id::unique(("node", node.id)), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::TreeItem,
                true,
                format!("Node {}: {title}, {actor}, {finding}, {ending}", node.id),
            )
        });
        touch.hovered = touch.hovered.or(response.hovered().then_some(node.id));
        let outline = match () {
            () if scene.selected == node.id => Stroke::new(2.5, palette.accent),
            () if scene.hovered == Some(node.id) => Stroke::new(1.5, palette.text),
            () if is_best => Stroke::new(1.5, palette.gold),
            () => Stroke::new(1.0, palette.border),
        };
        // Choosing nodes are round and tinted, and placing nodes square.
        let (rounding, fill) = if places {
            (2.0, palette.card)
        } else {
            (15.0 * self.zoom, palette.card.lerp_to_gamma(palette.selection, 0.55))
        };
        let colour = ending_colour(&palette, result.map(|(_, ending)| ending));
        self.painter.rect(
            rect,
            rounding,
            if self.zoom < ANY_TEXT { fill.lerp_to_gamma(colour, 0.4) } else { fill },
            outline,
            StrokeKind::Inside,
        );
        let value_colour = result.map_or(palette.faint, |(finding, _)| palette.for_value(finding.value()));
        self.line(0, [(title, palette.text), (finding, value_colour)]);
        self.line(
            1,
            [
                (actor, palette.faint),
                (window.to_string(), if window == node.window { palette.faint } else { palette.accent }),
            ],
        );
        self.line(
            2,
            [
                (ending.to_owned(), colour),
                (if is_finished { grouped(node.size) } else { String::new() }, palette.faint),
            ],
        );

        let folds = node.size > 1 && self.handle(ui, scene, node);
        if folds || response.double_clicked() {
            touch.command = Some(Command::Toggle(node.id));
        } else if response.clicked() {
            touch.command = Some(Command::Select(node.id));
        }
    }

    /// The button on a card's edge that folds or unfolds it. Returns whether it was clicked.
    fn handle(&self, ui: &Ui, scene: &Scene<'_>, node: &Node) -> bool {
        let (centre, radius) = (self.rect.right_center() + vec2(2.0, 0.0), 6.5 * self.zoom);
        let is_unfolded = scene.outline.is_unfolded(node.id) && !scene.tree.is_closed(node);
        let response = ui.interact(
            Rect::from_center_size(centre, Vec2::splat(3.0 * radius)),
            Id::unique(("fold", node.id)),
            Sense::CLICK,
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                format!("{} node {}", if is_unfolded { "Fold" } else { "Unfold" }, node.id),
            )
        });
        if self.zoom >= ANY_TEXT {
            self.painter.circle(
                centre,
                radius,
                if response.hovered() { self.palette.selection } else { self.palette.card },
                (1.0, self.palette.faint),
            );
            for arm in [Vec2::X, Vec2::Y].into_iter().take(if is_unfolded { 1 } else { 2 }) {
                self.painter.line_segment(
                    [centre - 0.55 * radius * arm, centre + 0.55 * radius * arm],
                    (1.2, self.palette.text),
                );
            }
        }
        response.clicked()
    }

    pub fn skipped(&self, scene: &Scene<'_>, parent: &Node, play: Move) {
        let is_known = parent.result.is_some() && scene.has_left(parent);
        self.ghost(Some(play), if is_known { "pruned" } else { "not reached yet" });
    }

    /// A move that has not been searched, greyed.
    fn ghost(&self, play: Option<Move>, why: &str) {
        let (rect, colour) = (self.rect.shrink2(vec2(0.0, 13.0 * self.zoom)), self.palette.faint.gamma_multiply(0.8));
        if self.zoom < FULL_TEXT {
            self.painter.rect_stroke(rect, 0, (1.0, self.palette.border), StrokeKind::Inside);
        } else {
            let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
            self.painter.extend(Shape::dashed_line(&corners, Stroke::new(1.0, colour.gamma_multiply(0.6)), 4.0, 4.0));
        }
        if self.zoom >= ANY_TEXT {
            let name = play.map_or(String::new(), |play| play.to_string());
            let text = if self.zoom < FULL_TEXT { name } else { format!("{name}: {why}") };
            self.painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                text,
                FontId::proportional((12.0 * self.zoom.max(0.75)).round()),
                colour,
            );
        }
    }

    /// Line `number` of three, with one text at each end.
    fn line(&self, number: u8, [left, right]: [(String, Color32); 2]) {
        let (y, font) = match number {
            0 if self.zoom >= FULL_TEXT => (0.22, bold((12.5 * self.zoom).round())),
            0 if self.zoom >= ANY_TEXT => (0.5, FontId::proportional((17.5 * self.zoom).round())),
            _ if self.zoom >= FULL_TEXT => {
                (0.24 + 0.27 * f32::from(number), FontId::proportional((11.0 * self.zoom).round()))
            }
            _ => return,
        };
        let at = |x: f32| -> Pos2 { self.rect.lerp_inside(vec2(x, y)) };
        self.painter.text(at(0.06), Align2::LEFT_CENTER, left.0, font.clone(), left.1);
        self.painter.text(at(0.94), Align2::RIGHT_CENTER, right.0, font, right.1);
    }
}

//! One item of the drawing: a node, a move that was not searched, or several folded into one.

use super::scene::title;
use crate::drawing::Shape;
use crate::trace::Ending;
use eframe::egui::emath::TSTransform;
use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::outline::{Content, Item};
use super::scene::{Pick, Scene, Touch, figure, has_choice, has_window, tint};
use crate::drawing::{self, Labels};
use crate::game::{Board, Cell, Move, Value};
use crate::language::{Text, text};
use crate::trace::{Finding, Node};
use crate::window::theme::{Palette, font, on_board, radius, space, stroke};
use crate::window::widgets::{self, cell_rect, frame_of, paint_piece, paint_text, to_colour};

/// The picture of a move.
const EMBLEM: Vec2 = Vec2::splat(28.0);
/// The top of a node that has its value beside that picture.
const HEAD: Vec2 = vec2(76.0, 36.0);
/// One that has its value under it.
const NARROW: Vec2 = vec2(38.0, 50.0);
const WIDTH_WITH_WINDOW: f32 = 86.0;
const LINE: f32 = 13.0;
const HANDLE: Vec2 = vec2(NARROW.x, 13.0);
const FOLD: Vec2 = vec2(104.0, HEAD.y);

/// On a smaller board, the lines between the cells would only blur them.
const LEAST_GRID: f32 = 16.0;

/// Paints what is given in the units of an outline.
pub struct Pen<'a> {
    pub painter: &'a Painter,
    pub palette: &'a Palette,
    pub transform: TSTransform,
}

impl Pen<'_> {
    pub const fn zoom(&self) -> f32 {
        self.transform.scaling
    }

    pub fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(width * self.zoom(), colour)
    }

    pub fn write(&self, (anchor, place): (Align2, Pos2), text: impl Into<Text>, font: FontId, colour: Color32) {
        // Each size takes room in the font's texture.
        let font = FontId { size: (2.0 * font.size * self.zoom()).round() / 2.0, ..font };
        paint_text(self.painter, (anchor, self.transform * place), text, font, colour);
    }

    /// The piece that `play` gives, or its cell on `board`. The root, which has no move, shows the board itself.
    pub fn emblem(&self, square: Rect, play: Option<Move>, board: Board, opacity: f32) {
        let square = self.transform * square;
        let mut painter = self.painter.clone();
        painter.multiply_opacity(opacity);
        match play {
            Some(Move::Give(piece)) => {
                painter.rect_filled(square, radius::MARK * self.zoom(), to_colour(drawing::SOCKET));
                paint_piece(&painter, piece, square, 1.0);
            }
            Some(Move::Place(cell)) => cell_map(&painter, square, board, cell),
            None => widgets::paint(&painter, frame_of(square).shapes(board, Labels::default())),
        }
    }
}

/// The empty cells of `board`, with `chosen` lit, in gold if it has completed a line.
fn cell_map(painter: &Painter, square: Rect, board: Board, chosen: Cell) {
    let frame = frame_of(square);
    let mat = Shape::Tile { centre: frame.centre, side: frame.side, rounding: 0.1 * frame.side, fill: drawing::MAT };
    let empty = board.empty_cells().without(chosen).iter().map(|cell| frame.tile(cell, drawing::SOCKET));
    widgets::paint(painter, [mat].into_iter().chain(empty));
    if square.width() >= LEAST_GRID {
        grid_lines(painter, square);
    }
    let light = if board.is_won() { Palette::DARK.won } else { on_board::LIGHT_INK };
    painter.rect_filled(cell_rect(frame, chosen), 0, light);
}

fn grid_lines(painter: &Painter, square: Rect) {
    let frame = frame_of(square);
    let grid = Rect::from_center_size(square.center(), Vec2::splat(4.0 * frame.cell_size()));
    let ink = Stroke::new(0.12 * frame.cell_size(), on_board::DARK_INK);
    for quarter in [0.25, 0.5, 0.75] {
        let crossing = grid.lerp_inside(Vec2::splat(quarter));
        painter.hline(grid.x_range(), crossing.y, ink);
        painter.vline(crossing.x, grid.y_range(), ink);
    }
}

pub struct Card<'a> {
    pub scene: &'a Scene<'a>,
    pub item: &'a Item,
    /// In a lesson, a node tells its number and what it has stored.
    pub is_detailed: bool,
}

impl Card<'_> {
    pub fn size(&self) -> Vec2 {
        match &self.item.content {
            Content::Searched(node) if self.is_wide(node) => {
                let has_window = has_window(&self.scene.tree.settings, node);
                let lines = u8::from(has_window) + u8::from(self.shows_entry(node));
                vec2(if has_window { WIDTH_WITH_WINDOW } else { HEAD.x }, HEAD.y + f32::from(lines) * LINE)
            }
            Content::Searched(node) => NARROW + vec2(0.0, if has_choice(node) { LINE - space::HAIR } else { 0.0 }),
            Content::Skipped(_) => EMBLEM,
            Content::Folded(_) | Content::FoldedSkips(_) => FOLD,
        }
    }

    fn is_wide(&self, node: &Node) -> bool {
        !self.scene.outline.has_twin && (has_choice(node) || self.shows_entry(node))
    }

    fn shows_entry(&self, node: &Node) -> bool {
        self.is_detailed && self.scene.tree.settings.memoises(node.position)
    }

    /// In `rect`, and with a handle under it if its children are not `open`.
    pub fn show(&self, ui: &Ui, pen: &Pen<'_>, rect: Rect, is_open: bool, touch: &mut Touch) {
        let parent = self.item.parent.and_then(|parent| self.scene.outline.items[parent].node());
        match (&self.item.content, parent) {
            (Content::Searched(node), _) if self.scene.has_reached(node) => {
                self.sense(ui, pen, rect, touch, || self.name(node));
                self.node(pen, rect, node);
                if node.size > 1 && !is_open {
                    self.handle(ui, pen, rect, node, touch);
                }
            }
            (_, Some(parent)) if !self.scene.has_reached(parent) => {}
            (Content::Searched(Node { play: Some(play), .. }) | Content::Skipped(play), Some(parent)) => {
                let square = Align2::CENTER_TOP.anchor_size(rect.center_top(), EMBLEM);
                self.stub(ui, pen, square, (parent, *play), touch);
            }
            (Content::Folded(nodes), Some(parent)) => {
                let count = text!("fold-more", count = nodes.len());
                self.fold(ui, pen, rect, (count, self.best_of(parent, nodes), pen.palette.text), touch);
            }
            (&Content::FoldedSkips(count), Some(parent)) => {
                let (fate, colour) = if self.is_cut(parent) {
                    (text!("fold-pruned"), pen.palette.pruning)
                } else {
                    (text!("fold-not-reached"), pen.palette.faint)
                };
                self.fold(ui, pen, rect, (text!("move-count", count = count), Some(fate), colour), touch);
            }
            _ => {}
        }
    }

    fn is_cut(&self, node: &Node) -> bool {
        self.scene.ending(node) == Some(Ending::CutOff)
    }

    /// What none of `nodes` beats for the player at `parent`, once all are finished.
    fn best_of(&self, parent: &Node, nodes: &[Node]) -> Option<Text> {
        let worth = |node: &Node| node.finding_for_parent().filter(|_| self.scene.has_left(node)).map(Finding::value);
        let best = nodes.iter().map(worth).collect::<Option<Vec<Value>>>()?.into_iter().max()?;
        let (relation, shown) = match (self.scene.viewpoint().maximises(parent.position), best) {
            (true, Value::Loss) => ('=', best),
            (false, Value::Loss) => ('=', -best),
            (true, _) => ('≤', best),
            (false, _) => ('≥', -best),
        };
        Some(Text::verbatim(format_args!("{relation} {}", Text::from(shown))))
    }

    fn sense(&self, ui: &Ui, pen: &Pen<'_>, rect: Rect, touch: &mut Touch, name: impl Fn() -> Text) {
        let route = self.item.route;
        let response = ui.interact(pen.transform * rect, ui.scope_id().with(route), Sense::CLICK);
        widgets::announce(&response, Role::TreeItem, name);
        touch.hovered = touch.hovered.or(response.hovered().then_some(route));
        if response.double_clicked() {
            touch.pick = Some(Pick::Toggle(route));
        } else if response.clicked() {
            touch.pick = Some(Pick::Select(route));
        }
        let is_selected = self.scene.focus.selected == route;
        if is_selected || self.scene.focus.hovered == Some(route) {
            let ring = pen.stroke(if is_selected { stroke::THICK } else { stroke::THIN }, pen.palette.accent);
            let rounding = (radius::CONTROL + space::HAIR) * pen.zoom();
            pen.painter.rect_stroke(pen.transform * rect.expand(stroke::MEDIUM), rounding, ring, StrokeKind::Outside);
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

    fn node(&self, pen: &Pen<'_>, rect: Rect, node: &Node) {
        let palette = pen.palette;
        let fill = match self.scene.ending(node) {
            _ if self.item.is_extra => palette.extra,
            None => palette.selection,
            Some(Ending::TableHit) => tint(palette, palette.memo),
            Some(_) => palette.card,
        };
        let outline = pen.stroke(stroke::THIN, palette.card.lerp_to_gamma(palette.faint, 0.6));
        pen.painter.rect(pen.transform * rect, radius::CONTROL * pen.zoom(), fill, outline, StrokeKind::Inside);
        let corner = vec2((NARROW.x - EMBLEM.x) / 2.0, space::TIGHT);
        pen.emblem(Rect::from_min_size(rect.min + corner, EMBLEM), node.play, node.position.board(), 1.0);

        let value_place = if self.is_wide(node) {
            pos2(
                (rect.left() + NARROW.x + rect.right() - space::TIGHT) / 2.0,
                rect.top() + if has_choice(node) { LINE } else { HEAD.y / 2.0 },
            )
        } else {
            rect.center_top() + vec2(0.0, NARROW.y - space::GAP - stroke::THIN)
        };
        self.value(pen, node, value_place);
        if has_choice(node) {
            let operation = self.scene.viewpoint().operation(node.position);
            pen.write(
                (Align2::CENTER_CENTER, value_place + vec2(0.0, LINE)),
                operation,
                font::regular(font::TINY),
                palette.faint,
            );
        }
        if self.is_wide(node) {
            self.lines(pen, node, rect.with_min_y(rect.top() + HEAD.y - space::HAIR).shrink2(vec2(space::TIGHT, 0.0)));
        }
        if self.shows_entry(node) && node.id > 0 {
            let place = (Align2::RIGHT_BOTTOM, rect.right_top() - vec2(0.0, space::HAIR));
            pen.write(place, text!("node-number", id = node.id), font::regular(font::TINY), palette.memo);
        }
    }

    /// A false one stands on a plate.
    fn value(&self, pen: &Pen<'_>, node: &Node, place: Pos2) {
        let finding = self.scene.finding(node);
        let mut colour = match finding.map(Finding::value) {
            Some(Value::Draw) | None => pen.palette.text,
            Some(value) => pen.palette.for_value(value),
        };
        if node.right_value.is_some() && finding.is_some() {
            let plate = Rect::from_center_size(place, vec2(2.2, 1.2) * font::BODY);
            pen.painter.rect_filled(pen.transform * plate, radius::MARK * pen.zoom(), pen.palette.trouble);
            colour = pen.palette.card;
        }
        pen.write(
            (Align2::CENTER_CENTER, place),
            finding.map_or_else(|| '?'.into(), figure),
            font::bold(font::BODY),
            colour,
        );
    }

    /// α and β, and what the node has stored or read.
    fn lines(&self, pen: &Pen<'_>, node: &Node, room: Rect) {
        let mut line = room.with_max_y(room.top() + LINE);
        if has_window(&self.scene.tree.settings, node) {
            let colour = if self.is_cut(node) { pen.palette.pruning } else { pen.palette.faint };
            let [alpha, beta] = self.scene.window(node);
            pen.write((Align2::LEFT_CENTER, line.left_center()), alpha, font::regular(font::TINY), colour);
            pen.write((Align2::RIGHT_CENTER, line.right_center()), beta, font::regular(font::TINY), colour);
            line = line.translate(vec2(0.0, LINE));
        }
        let middle = (Align2::CENTER_CENTER, line.center());
        match self.scene.stored(node) {
            _ if !self.shows_entry(node) => {}
            Some(stored) => {
                pen.painter.rect_filled(pen.transform * line, radius::MARK * pen.zoom(), pen.palette.memo);
                pen.write(middle, stored, font::bold(font::TINY), pen.palette.card);
            }
            None if self.scene.ending(node) == Some(Ending::TableHit) => {
                pen.write(middle, text!("node-hit"), font::bold(font::TINY), pen.palette.memo)
            }
            None => {}
        }
    }

    /// What hangs under a folded node, and tells how many nodes it hides.
    fn handle(&self, ui: &Ui, pen: &Pen<'_>, card: Rect, node: &Node, touch: &mut Touch) {
        let rect = Align2::CENTER_TOP.anchor_size(card.center_bottom(), HANDLE);
        let response = ui.interact(pen.transform * rect, ui.scope_id().with(("unfold", node.id)), Sense::CLICK);
        widgets::announce(&response, Role::Button, || text!("node-unfold", id = node.id));
        let fill = if response.hovered() { pen.palette.selection } else { pen.palette.border };
        pen.painter.rect_filled(pen.transform * rect, radius::CONTROL * pen.zoom(), fill);
        let count = if self.scene.has_left(node) { hidden_count(node.size - 1) } else { '…'.into() };
        pen.write((Align2::CENTER_CENTER, rect.center()), count, font::regular(font::TINY), pen.palette.text);
        if response.clicked() {
            touch.pick = Some(if self.item.shows_children {
                Pick::Select(self.item.route)
            } else {
                Pick::Toggle(self.item.route)
            });
        }
    }

    /// A move that has not been searched: struck out if it is pruned, and faded if its turn has not come.
    fn stub(&self, ui: &Ui, pen: &Pen<'_>, square: Rect, (parent, play): (&Node, Move), touch: &mut Touch) {
        let is_pruned = self.is_cut(parent);
        self.sense(ui, pen, square, touch, || {
            if is_pruned {
                text!("node-pruned", name = play.name())
            } else {
                text!("node-not-reached", name = play.name())
            }
        });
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

    /// How many moves it stands for, over what they came to. A click shows them all.
    fn fold(
        &self,
        ui: &Ui,
        pen: &Pen<'_>,
        rect: Rect,
        (count, fate, colour): (Text, Option<Text>, Color32),
        touch: &mut Touch,
    ) {
        let name = Text::list([count.clone()].into_iter().chain(fate.clone()));
        let response =
            ui.interact(pen.transform * rect, ui.scope_id().with((self.item.route, name.to_string())), Sense::CLICK);
        widgets::announce(&response, Role::Button, || name.clone());
        let fill = if response.hovered() { pen.palette.selection } else { pen.palette.control };
        pen.painter.rect_filled(pen.transform * rect, radius::CONTROL * pen.zoom(), fill);
        pen.write((Align2::CENTER_BOTTOM, rect.center()), count, font::regular(font::SMALL), colour);
        pen.write((Align2::CENTER_TOP, rect.center()), fate.unwrap_or_default(), font::bold(font::SMALL), colour);
        if response.clicked() {
            touch.pick = Some(Pick::Spread(self.item.route));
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

//! Normal form: the steps from γ to h(γ), and the words that they work on.

use eframe::egui::{Align2, Button, Rect, Response, RichText, Role, Sense, Ui, Vec2, vec2};

use super::gallery::Gallery;
use crate::game::{Attribute, Cell, CellSet, Digit, Position, Rules};
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::{self, NormalStep, PaperConditions, PieceSymmetry, Relabelling, Stage, Symmetry, normal_form};
use crate::window::command::StepCommand;
use crate::window::state::Change;
use crate::window::theme::{Icon, Palette, font, radius, size, space, stroke};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView, Described, Slide, words};

#[derive(Default)]
pub struct NormalFormPage {
    pub step: NormalStep,
    /// Another position starts again from the first step.
    followed: Option<Position>,
    /// The cell of the step's result that was pointed at in the last frame.
    lit: CellSet,
    slide: Slide<(Position, NormalStep)>,
}

fn title(step: NormalStep) -> Text {
    match step {
        NormalStep::Start => text!("steps-start"),
        NormalStep::MoveCells => text!("steps-move-cells"),
        NormalStep::Invert => text!("steps-invert"),
        NormalStep::SortWords => text!("steps-sort-words"),
        NormalStep::KeepLeast => text!("steps-keep-least"),
    }
}

impl NormalFormPage {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let position = view.lab.position();
        let Some(normal) = view.veil.normal_form(position) else {
            return widgets::page(ui, |ui| {
                widgets::note(ui, Icon::EyeOff, Palette::of(ui).faint, text!("steps-hidden"));
                counter_example_button(ui, view);
            });
        };
        if self.followed.replace(position) != Some(position) {
            self.step = NormalStep::Start;
        }
        let shown = self.step.stage(position).after;
        view.inspector(ui, |ui| {
            if widgets::scrolling(ui, "conditions", |ui| conditions(ui, view, shown)) {
                self.step = NormalStep::Start;
            }
        });
        widgets::page(ui, |ui| {
            let height = ui.available_height();
            widgets::scrolling(ui, "steps", |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(widgets::large(text!("steps-answer", position = normal)));
                    ui.label(widgets::mono(format_args!("h(γ) = {}", normal.board().code())));
                });
                self.stepper(ui, view);
                self.stage(ui, view, height - ui.min_rect().height());
            });
        });
    }

    /// The five steps as pictures.
    fn stepper(&mut self, ui: &mut Ui, view: &View<'_>) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = space::HAIR;
            view.icon_button(ui, StepCommand::Previous, self.step.previous().is_some());
            view.icon_button(ui, StepCommand::Next, self.step.next().is_some());
            let pitch = ui.available_width() / NormalStep::ALL.len() as f32 - space::HAIR;
            for step in NormalStep::ALL {
                widgets::centred_column(ui, pitch, |ui| {
                    self.thumbnail(ui, step, view.lab.position(), size::PICTURE.min(pitch - space::PAD))
                });
            }
        });
        ui.separator();
    }

    fn thumbnail(&mut self, ui: &mut Ui, step: NormalStep, position: Position, side: f32) {
        ui.add_space(space::TIGHT);
        let board = BoardView::new(step.stage(position).after.board(), side);
        let (response, _) = board.clickable().show(ui, title(step));
        let name = RichText::from(title(step));
        if step == self.step {
            widgets::choice_ring(ui, &response, stroke::THICK);
            ui.label(name.font(font::bold(font::SMALL)));
        } else {
            ui.label(name.small().weak());
        }
        if response.clicked() {
            self.step = step;
        }
    }

    fn stage(&mut self, ui: &mut Ui, view: &View<'_>, height: f32) {
        let stage = self.step.stage(view.lab.position());
        let width = ui.available_width();
        let height = height - 2.0 * size::CONTROL - space::WIDE;
        let side = (0.4 * width).min(height).max(size::LARGE_PICTURE + space::WIDE).floor();
        let mut pointed = None;
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = space::WIDE;
            pointed = widgets::column(ui, side, |ui| self.board(ui, view, stage, side));
            widgets::column(ui, width - side - space::WIDE, |ui| {
                ui.label(widgets::with_formulas(reason(self.step, stage)));
                ui.add_space(space::TIGHT);
                pointed = pointed.or(self.evidence(ui, view, stage));
                let is_empty = stage.before.board().occupied().is_empty();
                if stage.before.hand().is_some() && (self.step == NormalStep::Start || is_empty) {
                    ui.weak(text!("steps-hand"));
                }
            });
        });
        widgets::light(ui, &mut self.lit, pointed.into_iter().collect());
    }

    /// Returns the cell that is pointed at.
    fn board(&mut self, ui: &mut Ui, view: &View<'_>, stage: Stage, side: f32) -> Option<Cell> {
        let Stage { before, symmetry, after } = stage;
        let progress = self.slide.progress(ui, (view.lab.position(), self.step));
        let first_piece = after.board().occupied().highest().filter(|_| self.step == NormalStep::Invert);
        let lit = if self.lit.is_empty() { first_piece.into_iter().collect() } else { self.lit };
        let board = BoardView::new(before.board(), side).moving(symmetry, progress).lit(lit);
        let (_, pointed) = board.labels(view.lab.labels()).show(ui, text!("steps-picture"));
        widgets::caption(ui, after.into(), text!("steps-picture-meaning"), after);
        match self.step {
            NormalStep::KeepLeast => view.normal_code_row(ui, after.board()),
            _ => view.code_row(ui, after.board()),
        }
        pointed
    }

    /// What the step works on. Returns the cell that is pointed at.
    fn evidence(&self, ui: &mut Ui, view: &View<'_>, Stage { before, symmetry, after }: Stage) -> Option<Cell> {
        let unmarked = WordTable { position: after, marked: [false; 4], lit: self.lit };
        match self.step {
            NormalStep::Start => unmarked.show(ui, 'γ'.into()),
            NormalStep::MoveCells => {
                let side = size::LARGE_PICTURE.min(ui.available_width());
                widgets::cell_arrows(ui, symmetry.rho, side, symmetry.rho.inverse().cells(self.lit));
                unmarked.show(ui, text!("steps-after"))
            }
            NormalStep::Invert | NormalStep::SortWords => {
                let [old, new] = [before, after].map(symmetry::words);
                let marked = std::array::from_fn(|k| old[k] != new[k]);
                let above = WordTable { position: before, marked, ..unmarked }.show(ui, text!("steps-before"));
                let below = WordTable { marked, ..unmarked }.show(ui, text!("steps-after"));
                above.or(below)
            }
            NormalStep::KeepLeast => {
                let position = view.lab.position();
                let images = symmetry::images(position, Relabelling::Best);
                let chosen = normal_form(position).symmetry.rho;
                Gallery { view, images: &images, chosen, lit: CellSet::EMPTY, shows_ranks: true }.show_ranked(ui);
                None
            }
        }
    }
}

fn reason(step: NormalStep, stage: Stage) -> Text {
    let Symmetry { rho, pi } = stage.symmetry;
    let inverted = pi.inverted_attributes();
    let rules = stage.before.rules();
    let boards = rules.board_symmetries().len();
    match step {
        NormalStep::Start => text!("steps-start-why", all = Symmetry::count_under(rules), boards = boards),
        NormalStep::MoveCells => text!("steps-move-cells-why", name = rho.name()),
        NormalStep::Invert if inverted.is_empty() => text!("steps-invert-nothing"),
        NormalStep::Invert => {
            text!("steps-invert-why", attributes = Text::conjunction(inverted.into_iter().map(Attribute::name)))
        }
        NormalStep::SortWords if pi == PieceSymmetry::IDENTITY => text!("steps-sort-nothing"),
        NormalStep::SortWords => text!("steps-sort-why", name = pi.description()),
        NormalStep::KeepLeast => text!("steps-keep-least-why", boards = boards),
    }
}

/// The exam's three conditions, on the board of the step in sight: oral question 8. Returns whether the user has
/// asked for the counter-example.
fn conditions(ui: &mut Ui, view: &View<'_>, shown: Position) -> bool {
    let conditions = PaperConditions::of(shown);
    ui.label(widgets::strong(text!("conditions-title")));
    for (is_met, condition, why) in [
        (conditions.first_piece_is_zero, text!("conditions-first"), text!("conditions-first-why")),
        (conditions.words_are_sorted, text!("conditions-second"), text!("conditions-second-why")),
        (conditions.no_board_symmetry_lowers, text!("conditions-third"), text!("conditions-third-why")),
    ] {
        ui.horizontal_top(|ui| {
            let verdict = if is_met {
                text!("conditions-met", condition = condition.clone())
            } else {
                text!("conditions-not-met", condition = condition.clone())
            };
            mark(ui, is_met).described(verdict);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(condition);
                ui.label(widgets::faint(why));
            });
        });
    }
    ui.separator();
    verdict(ui, shown.board().into(), conditions);
    ui.add_space(space::TIGHT);
    let is_asked = counter_example_button(ui, view);
    let position = view.lab.position();
    let normal = normal_form(position).position;
    if ui.add_enabled(normal != position, Button::new(text!("conditions-go-to-normal"))).clicked() {
        view.ask(Change::SetUp(Origin::Fixed(normal)));
    }
    is_asked
}

/// Returns whether it was clicked.
fn counter_example_button(ui: &mut Ui, view: &View<'_>) -> bool {
    let is_asked = ui.button(text!("conditions-counter-example")).clicked();
    if is_asked {
        view.ask(Change::SetUp(Origin::Fixed(PaperConditions::counter_example())));
    }
    is_asked
}

fn mark(ui: &mut Ui, is_met: bool) -> Response {
    let palette = Palette::of(ui);
    let (icon, colour) = if is_met { (Icon::Check, palette.symmetry) } else { (Icon::X, palette.faint) };
    ui.label(widgets::icon(icon).color(colour).line_height(Some(size::LINE)))
}

fn headline(ui: &Ui, is_normal: bool) -> RichText {
    if is_normal {
        widgets::strong(text!("conditions-is-normal")).color(Palette::of(ui).symmetry)
    } else {
        widgets::strong(text!("conditions-is-not-normal"))
    }
}

fn verdict(ui: &mut Ui, board: Position, conditions: PaperConditions) {
    let form = normal_form(board);
    let is_normal = board == form.position;
    ui.label(headline(ui, is_normal));
    if is_normal || !conditions.all_met() {
        ui.label(text!("conditions-not-enough"));
        return;
    }
    if board.rules() == Rules::Classic {
        ui.label(widgets::strong(text!("conditions-paper-is-mistaken")));
    }
    let symmetry = form.symmetry;
    ui.label(text!("conditions-together", rho = symmetry.rho.name(), pi = symmetry.pi.description()));
}

/// The width of the words' names.
const NAMES: f32 = 104.0;
const WIDEST_COLUMN: f32 = 52.0;

/// The words w₀ … w₃, lined up under the pieces that they are read from.
struct WordTable {
    pub position: Position,
    /// The words that the step changes, which stand out.
    pub marked: [bool; 4],
    pub lit: CellSet,
}

impl WordTable {
    /// Returns the cell whose column is under the pointer.
    pub fn show(&self, ui: &mut Ui, title: Text) -> Option<Cell> {
        let palette = Palette::of(ui);
        let mut pieces: Vec<_> = self.position.board().pieces().collect();
        pieces.reverse();
        let unit = ((ui.available_width() - NAMES) / pieces.len() as f32).min(WIDEST_COLUMN).floor();
        let line = size::LINE + space::TIGHT;
        let words_top = size::LINE + unit + space::TIGHT;
        let extent = vec2(NAMES + unit * pieces.len() as f32, words_top + 4.0 * line);
        let (rect, response) = ui.allocate_exact_size(extent, Sense::hover());
        let words = symmetry::words(self.position);
        widgets::announce(&response, Role::Image, || {
            text!("steps-words", name = title.clone(), words = words.join(", "))
        });
        let painter = ui.painter();
        let write = |anchor, x: f32, y: f32, text: Text, font, colour| {
            widgets::paint_text(painter, (anchor, rect.min + vec2(x, y)), text, font, colour);
        };
        let left_of = |column: usize| NAMES + unit * column as f32;

        write(Align2::LEFT_CENTER, 0.0, size::LINE + unit / 2.0, title.clone(), font::bold(font::BODY), palette.text);
        write(Align2::LEFT_TOP, 0.0, 0.0, text!("steps-cell"), font::regular(font::TINY), palette.faint);
        for (column, &(cell, piece)) in pieces.iter().enumerate() {
            let square = Rect::from_min_size(rect.min + vec2(left_of(column), size::LINE), Vec2::splat(unit));
            widgets::paint_socket(painter, square.scale_from_center(0.94), self.lit.contains(cell));
            widgets::paint_piece(painter, piece, square, 1.0);
            let middle = left_of(column) + unit / 2.0;
            write(Align2::CENTER_TOP, middle, 0.0, cell.number().into(), font::regular(font::TINY), palette.faint);
        }
        for (attribute, word) in Attribute::ALL.into_iter().zip(&words) {
            let k = attribute.index();
            let y = words_top + (k as f32 + 0.5) * line;
            if self.marked[k] {
                let band =
                    Rect::from_center_size(rect.center_top() + vec2(0.0, y), vec2(rect.width(), line - space::HAIR));
                painter.rect_filled(band, radius::MARK, palette.selection);
            }
            let name = text!("steps-word", k = words::subscript(k as u32), attribute = attribute.name());
            write(Align2::LEFT_CENTER, space::HAIR, y, name, font::regular(font::BODY), palette.text);
            for (column, letter) in word.chars().enumerate() {
                let colour = if letter == '1' { palette.text } else { palette.faint };
                let middle = left_of(column) + unit / 2.0;
                write(Align2::CENTER_CENTER, middle, y, letter.into(), font::mono(font::LARGE), colour);
            }
        }
        let column = (response.hover_pos()?.x - rect.left() - NAMES) / unit;
        pieces.get(column as usize).filter(|_| column >= 0.0).map(|&(cell, _)| cell)
    }
}

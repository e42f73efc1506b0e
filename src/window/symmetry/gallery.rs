//! All 32 images at once: the square's 8 across, and the four rearrangements down. A narrow page has 4 across.

use eframe::egui::{Align, Align2, Layout, Pos2, Rect, Response, RichText, StrokeKind, Ui, Vec2, vec2};

use super::torn;
use crate::game::{Board, Cell, CellSet, Position};
use crate::language::{Text, text};
use crate::symmetry::{BoardSymmetry, Rearrangement, SquareSymmetry, normal_form, relabelled};
use crate::window::theme::{Icon, Palette, font, radius, size, space, stroke};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView};

/// The least width of a column: what the longest word of its heading needs.
const LEAST_COLUMN: f32 = 72.0;
/// What the two lines of s take under a board.
const CODE_HEIGHT: f32 = 26.0;
const CODE_DIGITS_PER_LINE: usize = 13;
const CODE_FONT: f32 = 10.0;
const CODE_WIDTH: f32 = 80.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Relabelling {
    #[default]
    None,
    Best,
}

pub struct Gallery<'a> {
    pub view: &'a View<'a>,
    pub relabelling: Relabelling,
    pub chosen: BoardSymmetry,
    pub lit: CellSet,
}

#[derive(Default)]
pub struct Touch {
    pub chosen: Option<BoardSymmetry>,
    /// The cell of the original whose image is under the pointer.
    pub pointed: Option<Cell>,
}

#[derive(Clone, Copy)]
enum Mark {
    /// The image is the position itself, relabelled.
    Same,
    GivesNormalForm,
}

#[derive(Clone, Copy)]
struct Measures {
    columns: usize,
    column_width: f32,
    side: f32,
    /// Zero where the codes have no room.
    code_height: f32,
}

/// The relabelled forms that earn each mark.
#[derive(Clone, Copy)]
struct Marked {
    own: Position,
    normal: Position,
}

impl Measures {
    fn fitting(width: f32, height: f32) -> Self {
        let width_of = |columns: u8| ((width - space::PAD) / f32::from(columns) - space::GAP).floor();
        let columns = if width_of(8) >= LEAST_COLUMN { 8 } else { 4 };
        let column_width = width_of(columns);
        let code_height = if column_width >= CODE_WIDTH && columns == 8 { CODE_HEIGHT } else { 0.0 };
        let side_by_height = (height - 2.0 * size::LINE) / 4.0 - size::ROW - space::TIGHT - code_height;
        let side = side_by_height.max(size::THUMBNAIL).min(column_width).floor();
        Self { columns: columns.into(), column_width, side, code_height }
    }

    fn row(self, ui: &mut Ui, squares: &[SquareSymmetry], mut cell: impl FnMut(&mut Ui, SquareSymmetry)) {
        ui.horizontal_top(|ui| {
            for &square in squares {
                ui.allocate_ui_with_layout(vec2(self.column_width, 0.0), Layout::top_down(Align::Center), |ui| {
                    ui.set_width(self.column_width);
                    cell(ui, square);
                });
            }
        });
    }
}

impl Gallery<'_> {
    /// `height` is what the four rows may take.
    pub fn show(&self, ui: &mut Ui, height: f32) -> Touch {
        let measures = Measures::fitting(ui.available_width(), height);
        let position = self.view.lab.position();
        let marked = Marked { own: relabelled(position), normal: normal_form(position).position };
        let mut touch = Touch::default();
        ui.spacing_mut().item_spacing = vec2(space::GAP, space::TIGHT);
        ui.spacing_mut().extra_text_line_spacing = 0.0;
        ui.spacing_mut().interact_size.y = 0.0;
        for first in Rearrangement::ALL {
            let is_kept = BoardSymmetry::new(first, SquareSymmetry::Identity).keeps(position.rules());
            let name = if is_kept { first.name() } else { text!("gallery-lost-row", name = first.name()) };
            let name = RichText::from(name).font(font::bold(font::SMALL));
            ui.label(name).on_hover_text(meaning(first));
            for squares in SquareSymmetry::ALL.chunks(measures.columns) {
                if first == Rearrangement::Plain || squares.len() < SquareSymmetry::ALL.len() {
                    measures.row(ui, squares, |ui, square| {
                        ui.label(RichText::from(square.name()).size(font::TINY).weak());
                    });
                }
                let image = |ui: &mut Ui, square| {
                    let rho = BoardSymmetry::new(first, square);
                    let response = match torn::square(rho, position.rules()) {
                        Some(square) => torn::picture(ui, rho, square, measures.side),
                        None => self.image(ui, rho, marked, measures, &mut touch),
                    };
                    touch.chosen = touch.chosen.or(response.clicked().then_some(rho));
                    if rho == self.chosen {
                        let ring = (stroke::THICK, Palette::of(ui).accent);
                        ui.painter().rect_stroke(response.rect, radius::MARK, ring, StrokeKind::Outside);
                    }
                };
                measures.row(ui, squares, image);
                ui.add_space(if measures.code_height > 0.0 { space::HAIR } else { space::GAP });
            }
        }
        touch
    }

    fn image(
        &self,
        ui: &mut Ui,
        rho: BoardSymmetry,
        marked: Marked,
        measures: Measures,
        touch: &mut Touch,
    ) -> Response {
        let raw = rho.apply(self.view.lab.position());
        let best = relabelled(raw);
        let board = if self.relabelling == Relabelling::Best { best } else { raw }.board();
        let earned = [(best == marked.own, Mark::Same), (best == marked.normal, Mark::GivesNormalForm)];
        let marks = earned.into_iter().filter_map(|(is_earned, mark)| is_earned.then_some(mark));
        let name = Text::list([rho.name()].into_iter().chain(marks.clone().map(Mark::meaning)));
        let picture = BoardView::new(board, measures.side).lit(rho.cells(self.lit));
        let (response, cell) = picture.clickable().show(ui, name.clone());
        touch.pointed = touch.pointed.or(cell.map(|cell| rho.inverse().cell(cell)));
        let rect = response.rect;
        for mark in marks {
            let corner = match mark {
                Mark::Same => rect.left_top() + Vec2::splat(space::TIGHT),
                Mark::GivesNormalForm => rect.right_top() + vec2(-space::TIGHT, space::TIGHT),
            };
            mark.paint(ui, corner);
        }
        if measures.code_height > 0.0 {
            self.code(ui, board, rect.center_bottom() + vec2(0.0, space::TIGHT));
            ui.add_space(measures.code_height - space::TIGHT);
        }
        response.on_hover_text(name)
    }

    /// Right-aligned on two lines, so that codes can be compared at a glance.
    fn code(&self, ui: &Ui, board: Board, top: Pos2) {
        let Some(code) = self.view.veil.code(board) else { return };
        let digits = format!("{code:>width$}", width = 2 * CODE_DIGITS_PER_LINE);
        let (high, low) = digits.split_at(CODE_DIGITS_PER_LINE);
        let lines = if high.trim().is_empty() { low.trim().to_owned() } else { format!("{high}\n{low}") };
        ui.painter().text(top, Align2::CENTER_TOP, lines, font::mono(CODE_FONT), Palette::of(ui).faint);
    }
}

fn meaning(first: Rearrangement) -> Text {
    match first {
        Rearrangement::Plain => text!("gallery-plain"),
        Rearrangement::MiddleSwap => text!("gallery-middle-swap"),
        Rearrangement::InsideOut => text!("gallery-inside-out"),
        Rearrangement::Both => text!("gallery-both"),
    }
}

pub fn legend(ui: &mut Ui) {
    for mark in [Mark::Same, Mark::GivesNormalForm] {
        let (_, rect) = ui.allocate_space(Vec2::splat(size::ICON));
        mark.paint(ui, rect.center());
        ui.label(widgets::faint(mark.meaning()));
    }
}

impl Mark {
    fn meaning(self) -> Text {
        match self {
            Self::Same => text!("gallery-same"),
            Self::GivesNormalForm => text!("gallery-gives-normal-form"),
        }
    }

    fn paint(self, ui: &Ui, centre: Pos2) {
        let palette = Palette::of(ui);
        let (icon, colour) = match self {
            Self::Same => (Icon::Equal, palette.text),
            Self::GivesNormalForm => (Icon::Star, palette.symmetry),
        };
        ui.painter().circle(centre, size::ICON / 2.0, colour, (stroke::THIN, palette.page));
        widgets::paint_icon(ui.painter(), Rect::from_center_size(centre, Vec2::splat(font::TINY)), icon, palette.page);
    }
}

//! All 32 images at once: the square's 8 across, and the four rearrangements down.

use eframe::egui::{Align, Align2, Color32, FontId, Label, Layout, Pos2, RichText, StrokeKind, Ui, Vec2, vec2};

use crate::game::{Cell, CellSet, Position};
use crate::symmetry::{BoardSymmetry, Rearrangement, SquareSymmetry, normal_form, relabelled};
use crate::window::theme::{Palette, bold};
use crate::window::widgets::{self, BoardView};

const GAP: f32 = 10.0;
/// The height of a row besides its boards: its name above and two lines of s below.
const ROW_EXTRA: f32 = 56.0;
const SAME: &str = "=";
const NORMAL: &str = "★";

#[derive(Default)]
pub(super) struct Gallery {
    pub relabelled: bool,
}

#[derive(Default)]
pub(super) struct Touch {
    pub chosen: Option<BoardSymmetry>,
    /// The cell of the original whose image is under the pointer.
    pub pointed: Option<Cell>,
}

impl Gallery {
    /// Returns whether the switch was used.
    pub fn controls(&mut self, ui: &mut Ui) -> bool {
        let switched =
            widgets::segmented(ui, &mut self.relabelled, &[(false, "Raw images"), (true, "Best relabelling")]);
        ui.add_space(8.0);
        for (mark, colour, meaning) in [
            (SAME, Palette::LIGHT.good, "the position, relabelled"),
            (NORMAL, Palette::LIGHT.gold, "gives the normal form"),
        ] {
            let (_, rect) = ui.allocate_space(Vec2::splat(16.0));
            paint_mark(ui, rect.center(), mark, colour);
            ui.weak(meaning);
        }
        switched
    }

    /// `height` is what the four rows may take.
    pub fn show(&self, ui: &mut Ui, position: Position, chosen: BoardSymmetry, lit: CellSet, height: f32) -> Touch {
        let side = ((ui.available_width() - 7.0 * GAP) / 8.0).min((height - 36.0) / 4.0 - ROW_EXTRA).max(48.0).floor();
        let width = (ui.available_width() - 7.0 * GAP) / 8.0;
        let (own, normal) = (relabelled(position), normal_form(position).position);
        let mut touch = Touch::default();
        let column = |ui: &mut Ui, height: f32, contents: &mut dyn FnMut(&mut Ui)| {
            ui.allocate_ui_with_layout(vec2(width, height), Layout::top_down(Align::Center), |ui| {
                ui.set_min_size(vec2(width, height));
                contents(ui);
            });
        };
        ui.spacing_mut().item_spacing = vec2(GAP, 2.0);
        ui.spacing_mut().extra_text_line_spacing = 0.0;
        ui.horizontal_top(|ui| {
            for square in SquareSymmetry::ALL {
                column(ui, 30.0, &mut |ui| {
                    _ = ui.add(Label::new(RichText::new(square.name()).size((width / 6.6).min(12.0).floor())).wrap())
                });
            }
        });
        for first in Rearrangement::ALL {
            let meaning = [
                "rows and columns stay in order",
                "1 ↔ 2, for rows and columns",
                "0 ↔ 1 and 2 ↔ 3, for rows and columns",
                "both, in that order",
            ];
            let name = RichText::new(first.name()).font(bold(12.0)).color(Palette::of(ui).accent);
            ui.add(Label::new(name))
                .on_hover_text(format!("Done before the square's symmetry: {}.", meaning[first as usize]));
            ui.add_space(2.0);
            ui.horizontal_top(|ui| {
                for rho in SquareSymmetry::ALL.map(|square| BoardSymmetry::new(first, square)) {
                    let raw = rho.apply(position);
                    let best = relabelled(raw);
                    let image = Image {
                        rho,
                        position: if self.relabelled { best } else { raw },
                        is_same: best == own,
                        is_normal: best == normal,
                    };
                    column(ui, side + 34.0, &mut |ui| image.show(ui, side, rho == chosen, lit, &mut touch));
                }
            });
        }
        touch
    }
}

struct Image {
    rho: BoardSymmetry,
    position: Position,
    is_same: bool,
    is_normal: bool,
}

impl Image {
    fn show(&self, ui: &mut Ui, side: f32, is_chosen: bool, lit: CellSet, touch: &mut Touch) {
        let Self { rho, position, is_same, is_normal } = *self;
        let remarks = [(is_same, ", the position relabelled"), (is_normal, ", gives the normal form")];
        let name =
            format!("{rho}{}", remarks.iter().filter(|(holds, _)| *holds).map(|(_, text)| *text).collect::<String>());
        let view = BoardView::new(position.board(), side).lit(lit.iter().map(|cell| rho.cell(cell)).collect());
        let (response, cell) = view.clickable().show(ui, &name);
        touch.pointed = touch.pointed.or(cell.map(|cell| rho.inverse().cell(cell)));
        touch.chosen = touch.chosen.or(response.clicked().then_some(rho));
        let rect = response.on_hover_text(name).rect;
        if is_chosen {
            ui.painter().rect_stroke(rect.expand(1.5), 5, (2.5, Palette::of(ui).accent), StrokeKind::Outside);
        }
        if is_same {
            paint_mark(ui, rect.left_top() + vec2(2.0, 4.0), SAME, Palette::LIGHT.good);
        }
        if is_normal {
            paint_mark(ui, rect.right_top() + vec2(-2.0, 4.0), NORMAL, Palette::LIGHT.gold);
        }
        // Right-aligned on two lines, so that codes can be compared at a glance.
        let code = format!("{:>26}", position.board().code());
        let text =
            if code.trim().len() > 13 { format!("{}\n{}", &code[..13], &code[13..]) } else { code.trim().to_owned() };
        let font = FontId::monospace((side / 7.8).min(11.0).floor());
        ui.painter().text(rect.center_bottom() + vec2(0.0, 5.0), Align2::CENTER_TOP, text, font, Palette::of(ui).faint);
    }
}

fn paint_mark(ui: &Ui, centre: Pos2, mark: &str, colour: Color32) {
    ui.painter().circle(centre, 7.0, colour, (1.0, Palette::of(ui).page));
    ui.painter().text(centre, Align2::CENTER_CENTER, mark, bold(10.0), Color32::WHITE);
}

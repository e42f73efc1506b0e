//! All 32 images at once: the square's 8 symmetries across, and the four rearrangements down.

use eframe::egui::{Response, RichText, Ui};

use super::maps;
use crate::game::CellSet;
use crate::language::{Text, text};
use crate::symmetry::{BoardSymmetry, Image, Rearrangement, SquareSymmetry};
use crate::window::theme::{Palette, font, size, space, stroke};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView};

/// The width of the rows' headings.
const HEADINGS: f32 = 116.0;
/// The height of the columns' headings.
const COLUMN_HEADINGS: f32 = 44.0;
const LEAST_SIDE: f32 = 52.0;
/// The opacity of an image that repeats an earlier one.
const REPEATED: f32 = 0.45;

pub struct Gallery<'a> {
    pub view: &'a View<'a>,
    pub images: &'a [Image],
    pub chosen: BoardSymmetry,
    /// Cells of the position.
    pub lit: CellSet,
    /// Whether each image has its rank by s under it.
    pub shows_ranks: bool,
}

impl Gallery<'_> {
    /// In `height` if that leaves the pictures large enough. Returns the symmetry that was clicked.
    pub fn show(&self, ui: &mut Ui, height: f32) -> Option<BoardSymmetry> {
        let pitch = ((ui.available_width() - HEADINGS) / 8.0).floor();
        let by_height =
            (height - COLUMN_HEADINGS) / 4.0 - if self.shows_ranks { size::LINE + space::GAP } else { space::GAP };
        let side = by_height.max(LEAST_SIDE).min(pitch - space::GAP).floor();
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        ui.spacing_mut().extra_text_line_spacing = 0.0;
        let no_heading = |_: &mut Ui| {};
        row(ui, pitch, no_heading, |ui, square| {
            let name = RichText::from(square.name()).size(font::TINY).weak();
            widgets::centred_column(ui, pitch - space::GAP, |ui| ui.label(name));
        });
        for first in Rearrangement::ALL {
            let heading = |ui: &mut Ui| {
                widgets::rearrangement_arrows(ui, first, (side - size::LINE - space::TIGHT).min(size::THUMBNAIL))
                    .on_hover_text(first.definition());
                let name = if first == Rearrangement::Both { text!("gallery-both") } else { first.name() };
                ui.label(RichText::from(name).size(font::TINY).weak());
            };
            row(ui, pitch, heading, |ui, square| {
                let rho = BoardSymmetry::new(first, square);
                if self.place(ui, rho, side).clicked() {
                    clicked = Some(rho);
                }
            });
        }
        clicked
    }

    /// The images alone, from the least.
    pub fn show_ranked(&self, ui: &mut Ui) {
        let pitch = (ui.available_width() / 8.0).floor();
        let mut ranked = self.images.to_vec();
        ranked.sort_by_key(|image| image.rank);
        for images in ranked.chunks(8) {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for image in images {
                    slot(ui, pitch, |ui| {
                        let board = BoardView::new(image.position.board(), pitch - space::GAP);
                        let response = self.thumbnail(ui, image, board);
                        self.ring(ui, image.symmetry.rho, &response);
                    });
                }
            });
        }
    }

    fn place(&self, ui: &mut Ui, rho: BoardSymmetry, side: f32) -> Response {
        let response = if let Some(square) = maps::torn_square(rho, self.view.lab.rules()) {
            maps::torn_picture(ui, rho, square, side)
        } else {
            let image = &self.images[rho.index()];
            let board = BoardView::new(image.position.board(), side).lit(rho.cells(self.lit)).clickable();
            self.thumbnail(ui, image, board)
        };
        self.ring(ui, rho, &response);
        response
    }

    /// A thick ring round the chosen image, and a thin one round those that coincide with it.
    fn ring(&self, ui: &Ui, rho: BoardSymmetry, picture: &Response) {
        let result = |rho: BoardSymmetry| self.images.get(rho.index()).map(|image| image.position);
        let width = match result(rho) {
            _ if rho == self.chosen => stroke::THICK,
            Some(same) if Some(same) == result(self.chosen) => stroke::THIN,
            _ => return,
        };
        widgets::choice_ring(ui, picture, width);
    }

    /// `board` over the rank of `image`. Its code is in the tooltip.
    fn thumbnail(&self, ui: &mut Ui, image: &Image, board: BoardView) -> Response {
        let palette = Palette::of(ui);
        let code = self.view.veil.code(image.position.board());
        let rank = code.map(|_| image.rank);
        let rho = image.symmetry.rho;
        let name = Text::list([rho.name()].into_iter().chain(rank.map(|rank| text!("gallery-ranked", rank = rank))));
        let opacity = ui.opacity();
        ui.multiply_opacity(if image.repeats.is_some() && rho != self.chosen { REPEATED } else { 1.0 });
        let (response, _) = board.show(ui, name.clone());
        ui.set_opacity(opacity);
        if self.shows_ranks {
            let caption = RichText::from(match (rank, image.repeats) {
                (Some(rank), None) => text!("gallery-rank", rank = rank),
                (Some(rank), Some(_)) => text!("gallery-rank-again", rank = rank),
                (None, Some(_)) => '='.into(),
                (None, None) => ' '.into(),
            });
            ui.label(match rank {
                Some(1) => caption.font(font::bold(font::SMALL)).color(palette.symmetry),
                _ => caption.small().weak(),
            });
        }
        response.on_hover_ui(|ui| {
            ui.label(name);
            if let Some(first) = image.repeats {
                ui.label(text!("gallery-repeats", name = first.name()));
            }
            if let Some(code) = code {
                ui.label(widgets::small_mono(format_args!("s = {code}")));
            }
        })
    }
}

/// How many of `images` differ.
pub fn distinct(images: &[Image]) -> Text {
    let count = images.iter().filter(|image| image.repeats.is_none()).count();
    if count == images.len() {
        text!("gallery-all-differ", count = count)
    } else {
        text!("gallery-some-coincide", count = count, all = images.len())
    }
}

fn row(ui: &mut Ui, pitch: f32, heading: impl FnOnce(&mut Ui), mut place: impl FnMut(&mut Ui, SquareSymmetry)) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        slot(ui, HEADINGS, heading);
        for square in SquareSymmetry::ALL {
            slot(ui, pitch, |ui| place(ui, square));
        }
    });
}

fn slot(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    widgets::centred_column(ui, width, |ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        contents(ui);
    });
}

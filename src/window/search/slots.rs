//! The table at the instant shown: a row for each slot.

use eframe::egui::{Align2, Ui, vec2};

use super::scene::{Pick, Scene, Touch};
use crate::language::{Text, text};
use crate::trace::{Ledger, Slot};
use crate::window::theme::{Palette, font, size, space};
use crate::window::widgets::{self, paint_text};

/// A table of at most this many slots shows the empty ones too.
const SMALL: usize = 101;
const ROW: f32 = 20.0;

#[derive(Default)]
pub struct Slots {
    /// The row that was last brought into sight.
    followed: Option<usize>,
}

impl Slots {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<'_>, touch: &mut Touch) {
        let ledger = &scene.tree.ledger;
        let now = scene.instant();
        let size = scene.tree.settings.table_size.get();
        let filled = ledger.filled_at(now);
        ui.spacing_mut().item_spacing.y = space::HAIR;
        if ledger.is_whole_at(now) {
            widgets::section(ui, text!("slots-title", filled = filled, size = size));
        } else {
            widgets::section(ui, text!("slots-title-early", limit = Ledger::LIMIT));
        }
        let is_small = size <= SMALL;
        let own_slot = scene.tree.entry(scene.selected()).map(|entry| entry.slot);
        let own_row = own_slot
            .and_then(|slot| if is_small { Some(slot) } else { ledger.rank_of(slot).filter(|&rank| rank < filled) });
        let reveal = own_row.filter(|_| self.followed != own_row);
        self.followed = own_row.or(self.followed);
        widgets::long_list(ui, "slots", ROW, if is_small { size } else { filled }, reveal, |ui, index| {
            let rank = if is_small { ledger.rank_of(index) } else { Some(index) };
            let slot = rank.and_then(|rank| ledger.slot_at(rank, now));
            let number = slot.map_or(index, |slot| slot.writing.entry.slot);
            SlotRow { number, slot, is_lit: own_row == Some(index), is_small }.show(ui, scene, touch);
        });
    }
}

struct SlotRow {
    number: usize,
    slot: Option<Slot>,
    /// It is the slot of the selected node.
    is_lit: bool,
    is_small: bool,
}

impl SlotRow {
    fn show(&self, ui: &mut Ui, scene: &Scene<'_>, touch: &mut Touch) {
        let finding =
            self.slot.map(|Slot { writing, .. }| scene.viewpoint().finding(writing.position, writing.entry.finding));
        let origin = match self.slot {
            None => text!("slot-empty"),
            Some(Slot { writing, overwritten: None }) => text!("slot-written", id = writing.moment.node()),
            Some(Slot { writing, overwritten: Some(lost) }) => {
                text!("slot-overwritten", id = writing.moment.node(), lost = lost.moment.node())
            }
        };
        let finding = finding.map(Text::from).unwrap_or_default();
        let response = widgets::row(ui, ROW, self.is_lit, || {
            text!("slot-name", slot = self.number, finding = finding.clone(), origin = origin.clone())
        });
        let palette = Palette::of(ui);
        let number_end = if self.is_small { size::ROW } else { size::THUMBNAIL - space::PAD };
        for (anchor, x, text, font, colour) in [
            (Align2::RIGHT_CENTER, number_end, Text::verbatim(self.number), font::mono(font::SMALL), palette.faint),
            (Align2::LEFT_CENTER, number_end + space::GAP, finding, font::bold(font::SMALL), palette.memo),
            (Align2::LEFT_CENTER, number_end + 2.0 * size::ROW, origin, font::regular(font::SMALL), palette.text),
        ] {
            paint_text(ui.painter(), (anchor, response.rect.left_center() + vec2(x, 0.0)), text, font, colour);
        }
        let Some(Slot { writing, .. }) = self.slot else { return };
        let writer = writing.moment.node();
        if response.hovered() {
            touch.hovered = scene.tree.node(writer).map(|node| scene.tree.route(node));
        }
        if response.on_hover_text(widgets::mono(writing.position)).clicked() {
            touch.pick = Some(Pick::GoTo(writer));
        }
    }
}

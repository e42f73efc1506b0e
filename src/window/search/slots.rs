//! The table at the instant shown: a row for each slot.

use eframe::egui::{Align2, Rect, Role, Sense, Ui, pos2, vec2};

use super::scene::{Pick, Scene, Touch, tint};
use crate::language::{Text, text};
use crate::trace::{Ledger, Slot};
use crate::window::theme::{Palette, font, radius, size, space};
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
            Row { number, slot, is_lit: own_row == Some(index), is_small }.show(ui, scene, touch);
        });
    }
}

struct Row {
    number: usize,
    slot: Option<Slot>,
    /// It is the slot of the selected node.
    is_lit: bool,
    is_small: bool,
}

impl Row {
    fn show(&self, ui: &mut Ui, scene: &Scene<'_>, touch: &mut Touch) {
        let palette = Palette::of(ui);
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
        let painter = ui.painter();
        if self.is_lit || response.hovered() {
            let fill = if self.is_lit { tint(palette, palette.memo) } else { palette.control };
            painter.rect_filled(rect, radius::MARK, fill);
        }
        let write = |anchor, x: f32, text: Text, font, colour| {
            paint_text(painter, (anchor, pos2(x, rect.center().y)), text, font, colour);
        };
        let small = font::regular(font::SMALL);
        let column = rect.left() + if self.is_small { size::ROW } else { size::THUMBNAIL - space::PAD };
        write(Align2::RIGHT_CENTER, column, Text::verbatim(self.number), font::mono(font::SMALL), palette.faint);
        let Some(Slot { writing, overwritten }) = self.slot else {
            return write(Align2::LEFT_CENTER, column + space::GAP, text!("slot-empty"), small, palette.faint);
        };
        let writer = writing.moment.node();
        let finding = scene.viewpoint.finding(writing.position, writing.entry.finding);
        let tag = Rect::from_min_size(
            pos2(column + space::GAP, rect.top() + space::HAIR),
            vec2(size::CONTROL + space::PAD, ROW - space::TIGHT),
        );
        painter.rect_filled(tag, radius::MARK, palette.memo);
        write(Align2::CENTER_CENTER, tag.center().x, finding.into(), font::bold(font::SMALL), palette.card);
        let player = scene.viewpoint.player(writing.position);
        let origin = match overwritten {
            Some(lost) => text!("slot-overwritten", player = player, id = writer, lost = lost.moment.node()),
            None => text!("slot-written", player = player, id = writer),
        };
        let name = || text!("slot-name", slot = self.number, finding = finding, origin = origin.clone());
        widgets::announce(&response, Role::Button, name);
        let left = tag.right() + space::GAP;
        let fits = left + widgets::text_width(ui, origin.clone(), small.clone()) < rect.right();
        let shown = if fits { origin } else { text!("detail-node", id = writer) };
        write(Align2::LEFT_CENTER, left, shown, small, palette.text);
        if response.hovered() {
            touch.hovered = scene.tree.node(writer).map(|node| scene.tree.route(node));
        }
        if response.on_hover_text(widgets::mono(writing.position)).clicked() {
            touch.pick = Some(Pick::GoTo(writer));
        }
    }
}

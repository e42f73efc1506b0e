//! How the table finds the selected node, and why that takes only one word: oral question 6.

use eframe::egui::{CollapsingHeader, Ui};

use crate::exam::oral::Remainders;
use crate::game::Position;
use crate::language::text;
use crate::trace::{Entry, Example, Settings};
use crate::window::theme::space;
use crate::window::view::View;
use crate::window::widgets;

pub fn show(ui: &mut Ui, view: &View<'_>, settings: &Settings, position: Position, entry: Entry) {
    let is_the_lesson = view.lab.search().example() == Some(Example::Memo);
    let header = CollapsingHeader::new(text!("slot-key-title")).id_salt(is_the_lesson).default_open(is_the_lesson);
    header.show_unindented(ui, |ui| {
        ui.spacing_mut().item_spacing.y = space::HAIR;
        if view.veil.code(position.board()).is_none() {
            ui.label(widgets::faint(text!("hidden-in-practice")));
            return;
        }
        let key = if settings.techniques.symmetry { 'h' } else { 's' };
        let kept = Remainders::of(entry.key, settings.table_size);
        let mut line = |formula: String| ui.label(widgets::small_mono(formula));
        line(format!("{key} = {}", entry.key));
        line(format!("a = {key} mod S = {}", kept.slot));
        line(format!("b = {key} mod 2⁵⁶ = {}", kept.low));
        if !settings.table_size.tells_code() {
            ui.label(widgets::faint(text!("slot-key-small-table", key = key)));
            return;
        }
        ui.label(widgets::faint(text!("slot-key-injective", key = key)));
        ui.label(widgets::small_mono(format!("k = (a − b)·(2⁵⁶)⁻¹ mod S = {}", kept.high())));
        ui.label(widgets::small_mono(format!("b + k·2⁵⁶ = {}", kept.recover())));
    });
}

//! Choosing what to search, and how.

use eframe::egui::{ComboBox, Ui};

use super::examples;
use crate::language::{Text, text};
use crate::trace::{Settings, TableSize, Techniques};
use crate::window::state::{Change, SearchSetup};
use crate::window::theme::{Icon, space};
use crate::window::view::View;
use crate::window::widgets::{self, Described, section};

pub const MAX_BUDGET: u64 = 100_000_000_000;

/// Offered while the current position is not the one that is searched.
pub fn search_button(ui: &mut Ui, view: &View<'_>) {
    let setup = view.lab.search();
    let root = Some(view.lab.position());
    if setup.root != root
        && widgets::folding_button(ui, Icon::Search, text!("search-this-position"), 0.0)
            .on_hover_text(text!("search-this-position"))
            .clicked()
    {
        view.ask(Change::Search(SearchSetup { root, ..setup }));
    }
}

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let setup = view.lab.search();
    let mut settings = setup.settings;
    if let Some(root) = setup.root {
        section(ui, text!("search-root"));
        ui.label(widgets::mono(root)).on_hover_text(text!("search-root-meaning"));
    }
    ui.spacing_mut().item_spacing.y = space::TIGHT;
    section(ui, text!("settings-techniques"));
    settings.techniques = techniques(ui, settings.techniques);
    section(ui, text!("settings-table"));
    ui.add_enabled_ui(settings.techniques.uses_table(), |ui| table(ui, &mut settings));
    section(ui, text!("settings-limit"));
    ui.horizontal_wrapped(|ui| {
        let budget =
            widgets::number(ui, text!("settings-nodes"), text!("settings-budget"), settings.max_nodes, 1..=MAX_BUDGET);
        settings.max_nodes = budget.unwrap_or(settings.max_nodes);
    });
    if settings != setup.settings {
        view.ask(Change::Search(SearchSetup { settings, ..setup }));
    }
    if setup.root.is_some() {
        section(ui, text!("settings-examples"));
        examples::buttons(ui, view);
    }
}

/// Returns them as the user has left them.
fn techniques(ui: &mut Ui, mut techniques: Techniques) -> Techniques {
    let switch = |ui: &mut Ui, is_on, name, meaning: Text| widgets::checkbox(ui, is_on, name).on_hover_text(meaning);
    techniques.pruning ^=
        switch(ui, techniques.pruning, text!("settings-pruning"), text!("settings-pruning-meaning")).changed();
    let memo =
        |ui: &mut Ui| switch(ui, techniques.uses_table(), text!("settings-memo"), text!("settings-memo-meaning"));
    techniques.memo ^=
        ui.add_enabled(!techniques.symmetry, memo).on_disabled_hover_text(text!("settings-memo-needed")).changed();
    techniques.symmetry ^=
        switch(ui, techniques.symmetry, text!("settings-symmetry"), text!("settings-symmetry-meaning")).changed();
    techniques.ordering ^=
        switch(ui, techniques.ordering, text!("settings-ordering"), text!("settings-ordering-meaning")).changed();
    techniques
}

fn table(ui: &mut Ui, settings: &mut Settings) {
    let slots = |size: TableSize| Text::from(u64::from(size));
    ui.horizontal(|ui| {
        ui.label("S").on_hover_text(text!("settings-slots-meaning"));
        let sizes = ComboBox::from_id_salt("slots").selected_text(slots(settings.table_size)).show_ui(ui, |ui| {
            for size in TableSize::SUGGESTED {
                ui.selectable_value(&mut settings.table_size, size, slots(size));
            }
        });
        sizes.response.named(text!("settings-slots")).on_hover_text(text!("settings-slots-meaning"));
    });
    ui.horizontal_wrapped(|ui| {
        let shown = settings.store_from.into();
        let cells =
            widgets::number(ui, text!("settings-store-from"), text!("settings-store-from-meaning"), shown, 0..=16);
        settings.store_from = cells.map_or(settings.store_from, |cells| cells as u8);
    });
}

//! Choosing what to search, and how.

use eframe::egui::Ui;

use crate::language::{Text, text};
use crate::trace::{Foresight, Settings, TableSize, Techniques};
use crate::window::state::{Change, SearchSetup};
use crate::window::theme::space;
use crate::window::view::View;
use crate::window::widgets::{self, choice};

const MAX_BUDGET: u64 = 100_000_000_000;

/// The order of moves, as the user chooses it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Increasing,
    RuleOfThumb,
    Foreseen(Foresight),
}

impl Order {
    const ALL: [Self; 4] =
        [Self::Increasing, Self::RuleOfThumb, Self::Foreseen(Foresight::Best), Self::Foreseen(Foresight::Worst)];

    const fn of(settings: Settings) -> Self {
        match settings.foresight {
            Some(foresight) => Self::Foreseen(foresight),
            None if settings.techniques.ordering => Self::RuleOfThumb,
            None => Self::Increasing,
        }
    }

    fn apply(self, settings: &mut Settings) {
        settings.techniques.ordering = self == Self::RuleOfThumb;
        settings.foresight = if let Self::Foreseen(foresight) = self { Some(foresight) } else { None };
    }

    fn name(self) -> Text {
        match self {
            Self::Increasing => text!("order-increasing"),
            Self::RuleOfThumb => text!("order-rule-of-thumb"),
            Self::Foreseen(Foresight::Best) => text!("order-best"),
            Self::Foreseen(Foresight::Worst) => text!("order-worst"),
        }
    }
}

/// "Pruning · Memo table".
pub fn name(settings: Settings) -> Text {
    features(settings)
        .reduce(|earlier, name| text!("settings-joined", earlier = earlier, name = name))
        .unwrap_or_default()
}

fn features(settings: Settings) -> impl Iterator<Item = Text> {
    let Techniques { pruning, memo, symmetry, .. } = settings.techniques;
    let order = Order::of(settings);
    let names = [
        (!pruning && !memo && !symmetry, text!("settings-bare")),
        (pruning, text!("settings-pruning")),
        (memo && !symmetry, text!("settings-memo")),
        (symmetry, text!("settings-symmetry")),
        (order != Order::Increasing, order.name()),
        (settings.bounds_as_values, text!("settings-fault-name")),
    ];
    names.into_iter().filter_map(|(is_on, name)| is_on.then_some(name))
}

/// The settings of the first search, or of the second.
pub fn show(ui: &mut Ui, view: &View<'_>, pane: usize) {
    let mut setup = view.lab.search();
    let settings = match &mut setup.second {
        Some(second) if pane > 0 => second,
        _ => &mut setup.settings,
    };
    ui.spacing_mut().item_spacing.y = space::TIGHT;
    techniques(ui, settings);
    widgets::fold(ui, text!("settings-more"), false, |ui| {
        limits(ui, settings);
        fault(ui, settings);
    });
    settings.bounds_as_values &= stores_bounds(settings);
    if setup != view.lab.search() {
        view.ask(Change::Search(setup));
    }
}

fn techniques(ui: &mut Ui, settings: &mut Settings) {
    let switch = |ui: &mut Ui, is_on, name, meaning: Text| widgets::checkbox(ui, is_on, name).on_hover_text(meaning);
    let techniques = &mut settings.techniques;
    techniques.pruning ^=
        switch(ui, techniques.pruning, text!("settings-pruning"), text!("settings-pruning-meaning")).changed();
    let has_table = techniques.uses_table();
    let memo = |ui: &mut Ui| switch(ui, has_table, text!("settings-memo"), text!("settings-memo-meaning"));
    techniques.memo ^=
        ui.add_enabled(!techniques.symmetry, memo).on_disabled_hover_text(text!("settings-memo-needed")).changed();
    techniques.symmetry ^=
        switch(ui, techniques.symmetry, text!("settings-symmetry"), text!("settings-symmetry-meaning")).changed();

    let shown = Order::of(*settings);
    let order = choice(ui, text!("settings-order"), shown, &Order::ALL.map(|order| (order, order.name())));
    if order != shown {
        order.apply(settings);
    }
}

fn stores_bounds(settings: &Settings) -> bool {
    settings.techniques.pruning && settings.techniques.uses_table()
}

fn fault(ui: &mut Ui, settings: &mut Settings) {
    let switch = |ui: &mut Ui| widgets::checkbox(ui, settings.bounds_as_values, text!("settings-fault"));
    let switch = ui.add_enabled(stores_bounds(settings), switch).on_hover_text(text!("settings-fault-meaning"));
    settings.bounds_as_values ^= switch.on_disabled_hover_text(text!("settings-fault-needs")).changed();
}

fn limits(ui: &mut Ui, settings: &mut Settings) {
    ui.add_enabled_ui(settings.techniques.uses_table(), |ui| {
        let sizes = TableSize::SUGGESTED.map(|size| (size, text!("settings-size", slots = u64::from(size))));
        settings.table_size = choice(ui, text!("settings-slots"), settings.table_size, &sizes);
        ui.horizontal_wrapped(|ui| {
            let shown = settings.store_from.into();
            let cells =
                widgets::number(ui, text!("settings-store-from"), text!("settings-store-from-meaning"), shown, 0..=16);
            settings.store_from = cells.map_or(settings.store_from, |cells| cells as u8);
        });
    });
    ui.horizontal_wrapped(|ui| {
        let budget =
            widgets::number(ui, text!("settings-nodes"), text!("settings-budget"), settings.max_nodes, 1..=MAX_BUDGET);
        settings.max_nodes = budget.unwrap_or(settings.max_nodes);
    });
}

/// Offered when a search has run out of nodes.
pub fn more_button(ui: &mut Ui, view: &View<'_>) {
    let setup = view.lab.search();
    let more = setup.settings.max_nodes.saturating_mul(10).min(MAX_BUDGET);
    if more > setup.settings.max_nodes
        && ui.button(text!("search-more")).on_hover_text(text!("search-more-meaning", count = more)).clicked()
    {
        view.ask(Change::Search(SearchSetup { settings: Settings { max_nodes: more, ..setup.settings }, ..setup }));
    }
}

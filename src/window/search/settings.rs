//! Choosing what to search, and how.

use eframe::egui::{CollapsingHeader, Popup, PopupCloseBehavior, ScrollArea, Ui};

use crate::language::{Text, text};
use crate::trace::{Foresight, Settings, TableSize, Techniques, Viewpoint};
use crate::window::state::{Change, SearchSetup};
use crate::window::theme::{Icon, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, Described, choice, section};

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
    joined(features(settings)).unwrap_or_default()
}

/// What `settings` has and `other` has not.
fn distinction(settings: Settings, other: Settings) -> Option<Text> {
    let shared: Vec<Text> = features(other).collect();
    joined(features(settings).filter(|feature| !shared.contains(feature)))
}

fn joined(names: impl Iterator<Item = Text>) -> Option<Text> {
    names.reduce(|earlier, name| text!("settings-joined", earlier = earlier, name = name))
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

/// The settings of the first search or of the second, and the side from which both are seen.
pub fn show(ui: &mut Ui, view: &View<'_>, pane: usize) {
    let mut setup = view.lab.search();
    let settings = match &mut setup.second {
        Some(second) if pane > 0 => second,
        _ => &mut setup.settings,
    };
    ui.spacing_mut().item_spacing.y = space::TIGHT;
    section(ui, text!("settings-techniques"));
    techniques(ui, settings);
    CollapsingHeader::new(text!("settings-more")).show_unindented(ui, |ui| limits(ui, settings));
    if let Some(root) = setup.root {
        section(ui, text!("settings-viewpoint"));
        let shown = setup.viewpoint_at(root);
        let chosen = choice(ui, text!("settings-viewpoint"), shown, &Viewpoint::ALL.map(|side| (side, side.name())));
        setup.viewpoint = (chosen != shown).then_some(chosen).or(setup.viewpoint);
    }
    if setup != view.lab.search() {
        view.ask(Change::Search(setup));
    }
}

/// The same behind a button, where the page has no panel for them. It is named if that leaves so much `spare`.
pub fn menu(ui: &mut Ui, view: &View<'_>, pane: usize, spare: f32) {
    let setup = view.lab.search();
    let settings = setup.second.filter(|_| pane > 0).unwrap_or(setup.settings);
    let button =
        widgets::folding_button(ui, Icon::SlidersHorizontal, name(settings), spare).on_hover_text(name(settings));
    let button = button.named(match (setup.second, pane) {
        (None, _) => text!("settings-of-search"),
        (Some(_), 0) => text!("settings-of-first"),
        (Some(_), _) => text!("settings-of-second"),
    });
    let is_folded = button.rect.width() < 2.0 * size::CONTROL;
    let other = setup.second.map(|second| if pane > 0 { setup.settings } else { second });
    if let Some(distinction) = other.filter(|_| is_folded).and_then(|other| distinction(settings, other)) {
        ui.small(distinction);
    }
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(size::SETTINGS_PANEL);
        ui.set_max_height(0.7 * ui.content_rect().height());
        ScrollArea::vertical().show(ui, |ui| show(ui, view, pane));
    });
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
    let stores_bounds = techniques.pruning && techniques.uses_table();

    let shown = Order::of(*settings);
    let order = choice(ui, text!("settings-order"), shown, &Order::ALL.map(|order| (order, order.name())));
    if order != shown {
        order.apply(settings);
    }
    settings.bounds_as_values &= stores_bounds;
    let is_faulty = settings.bounds_as_values;
    let fault = |ui: &mut Ui| switch(ui, is_faulty, text!("settings-fault"), text!("settings-fault-meaning"));
    settings.bounds_as_values ^=
        ui.add_enabled(stores_bounds, fault).on_disabled_hover_text(text!("settings-fault-needs")).changed();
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

/// Offered while the current position is not the one that is searched.
pub fn search_button(ui: &mut Ui, view: &View<'_>) {
    let setup = view.lab.search();
    let name = text!("search-this-position");
    let is_offered = setup.root != Some(view.lab.position());
    if is_offered && widgets::folding_button(ui, Icon::Search, name.clone(), 0.0).on_hover_text(name).clicked() {
        view.ask(Change::Search(setup.rooted_at(view.lab.position())));
    }
}

/// Adds a second search, or takes it away. It starts with one difference that shows.
pub fn pair_button(ui: &mut Ui, view: &View<'_>) {
    let setup = view.lab.search();
    let (icon, name, second) = match setup.second {
        Some(_) => (Icon::Square, text!("search-alone"), None),
        None => (Icon::Columns2, text!("search-side-by-side"), Some(setup.settings.contrasting())),
    };
    if widgets::folding_button(ui, icon, name.clone(), size::CONTROL).on_hover_text(name).clicked() {
        view.ask(Change::Search(SearchSetup { second, ..setup }));
    }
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

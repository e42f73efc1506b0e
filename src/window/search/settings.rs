//! Choosing what to search, and how.

use eframe::egui::{Button, Checkbox, ComboBox, RichText, Ui};

use crate::game::Position;
use crate::notation::grouped;
use crate::trace::{EXAMPLES, Example, Settings, TableSize};
use crate::window::lab::Lab;
use crate::window::widgets::{self, BoardView, section};

pub(super) const MAX_BUDGET: u64 = 100_000_000_000;

/// Returns a new root if the user asks for one.
pub(super) fn show(ui: &mut Ui, lab: &mut Lab, root: Option<Position>) -> Option<Position> {
    ui.add_space(4.0);
    let mut chosen = widgets::main_button(ui, "Search this position").clicked().then(|| lab.position());
    if let Some(root) = root {
        ui.label(RichText::new(root.to_string()).monospace().weak())
            .on_hover_text("The root of this search. It stays until you ask for another.");
    }
    techniques(ui, &mut lab.settings.search);
    section(ui, "Limit");
    ui.horizontal(|ui| {
        widgets::number(ui, "Nodes", "The node budget", &mut lab.settings.search.max_nodes, 1..=MAX_BUDGET)
    });
    section(ui, "Examples");
    ui.horizontal_wrapped(|ui| {
        for example in &EXAMPLES {
            let button = Button::new(example.name).selected(root == Some(example.position()));
            if ui.add(button).accessible_name(format!("Example: {}", example.name)).clicked() {
                chosen = Some(load(example, lab));
            }
        }
    });
    if let Some(example) = EXAMPLES.iter().find(|example| root == Some(example.position())) {
        ui.label(RichText::new(example.lesson).small().weak());
    }
    chosen
}

fn load(example: &Example, lab: &mut Lab) -> Position {
    let max_nodes = lab.settings.search.max_nodes.max(1_000_000);
    lab.settings.search = Settings { max_nodes, ..example.settings() };
    example.position()
}

fn techniques(ui: &mut Ui, settings: &mut Settings) {
    section(ui, "Techniques");
    let techniques = &mut settings.techniques;
    ui.checkbox(&mut techniques.pruning, "Pruning")
        .on_hover_text("Alpha-beta: stop trying moves once the rest cannot matter.");
    let mut memo = techniques.uses_table();
    let memo_box = ui.add_enabled(!techniques.symmetry, Checkbox::new(&mut memo, "Memo table"));
    if memo_box
        .on_hover_text("Remember results by the code s.")
        .on_disabled_hover_text("Symmetry needs the table.")
        .changed()
    {
        techniques.memo = memo;
    }
    ui.checkbox(&mut techniques.symmetry, "Symmetry")
        .on_hover_text("Key the table by normal form, so that equivalent positions share an entry.");
    ui.checkbox(&mut techniques.ordering, "Move ordering")
        .on_hover_text("Winning cells first, then those that leave the fewest safe gifts. Deadly gifts last.");
    let uses_table = techniques.uses_table();
    section(ui, "Table");
    ui.add_enabled_ui(uses_table, |ui| {
        const MEANING: &str = "S, the number of slots: a prime. A small one keeps whole keys and shows overwrites.";
        ui.horizontal(|ui| {
            ui.label("S").on_hover_text(MEANING);
            let sizes = ComboBox::from_id_salt("slots").selected_text(grouped(u64::from(settings.table_size))).show_ui(
                ui,
                |ui| {
                    for size in TableSize::SUGGESTED {
                        ui.selectable_value(&mut settings.table_size, size, grouped(u64::from(size)));
                    }
                },
            );
            sizes.response.accessible_name("The table's number of slots").on_hover_text(MEANING);
        });
        ui.horizontal(|ui| {
            let mut cells = settings.store_from.into();
            widgets::number(
                ui,
                "Empty cells, at least",
                "Only choosing nodes with this many empty cells are stored",
                &mut cells,
                0..=16,
            );
            settings.store_from = cells as u8;
        });
    });
}

/// What the tab shows before its first search. Returns the root of an example that was chosen.
pub(super) fn welcome(ui: &mut Ui, lab: &mut Lab) -> Option<Position> {
    let mut chosen = None;
    ui.heading("Watch the exam's search work");
    ui.label(
        "The exam builds its search in stages. Each example shows one technique: run it, then switch that technique \
         off and compare.",
    );
    for pair in EXAMPLES.chunks(2) {
        ui.add_space(6.0);
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, example) in columns.iter_mut().zip(pair) {
                widgets::card(ui, |ui| {
                    ui.set_min_height(196.0);
                    ui.horizontal_top(|ui| {
                        BoardView::new(example.position().board(), (0.4 * ui.available_width()).min(196.0))
                            .show(ui, example.name);
                        ui.vertical(|ui| {
                            ui.label(widgets::strong(example.name, 16.0));
                            ui.label(example.lesson);
                            if ui.button("Run").accessible_name(format!("Run the example: {}", example.name)).clicked()
                            {
                                chosen = Some(load(example, lab));
                            }
                        });
                    });
                });
            }
        });
    }
    chosen
}

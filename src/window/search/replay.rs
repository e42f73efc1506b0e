//! The replay's controls.

use eframe::egui::{Button, Key, Slider, Ui};

use crate::trace::{Ending, Moment, Tree};
use crate::window::widgets::{icon_button, pressed};

/// Seconds between two steps while playing.
const STEP: f64 = 0.35;

#[derive(Default)]
pub(super) struct Replay {
    /// None shows the finished search.
    pub now: Option<Moment>,
    /// While playing, when the next step is due.
    due: Option<f64>,
    /// An ending of which no later one is kept, to be said once.
    exhausted: Option<Ending>,
}

impl Replay {
    /// Returns the new instant if it has changed.
    pub fn show(&mut self, ui: &mut Ui, tree: &Tree) -> Option<Moment> {
        let (start, end) = (Moment::reaching(tree.root()), Moment::leaving(tree.root()));
        let (before, time) = (self.now, ui.input(|input| input.time));
        let forward = before.map_or(Some(start), |now| tree.moment_after(now));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let back = tree.moment_before(before.unwrap_or(end));
            for (icon, name, target) in
                [("|◀", "Replay from the start", Some(start)), ("◀", "Step back", back), ("▶", "Step forward", forward)]
            {
                if icon_button(ui, target.is_some(), icon, name).clicked() {
                    (self.now, self.due) = (target, None);
                }
            }
            let play = Button::new(if self.due.is_some() { "Pause" } else { "Play" }).min_size([56.0, 0.0].into());
            if ui.add(play).clicked() || pressed(ui, Key::Space) {
                self.due = self.due.is_none().then_some(time + STEP);
                self.now = before.filter(|&now| now != end).or(Some(start));
            }
            for ending in [Ending::CutOff, Ending::TableHit] {
                let button =
                    ui.add_enabled(self.exhausted != Some(ending), Button::new(format!("Next {}", ending.name())));
                if button
                    .on_disabled_hover_text("No later one is among the nodes kept. Unfold a node to see more.")
                    .clicked()
                {
                    let next = tree.next_ending(before.unwrap_or(start), ending);
                    (self.now, self.due, self.exhausted) = (next.or(before), None, next.is_none().then_some(ending));
                }
            }
            if ui
                .add_enabled(before.is_some(), Button::new("Result"))
                .on_hover_text("Leave the replay and show the finished search.")
                .clicked()
            {
                (self.now, self.due) = (None, None);
            }
            let mut reached = before.unwrap_or(end).reached();
            ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(40.0);
            let slider = Slider::new(&mut reached, 1..=tree.root().size).show_value(false).smart_aim(false);
            if ui.add(slider).accessible_name("Nodes reached").changed() {
                let node = tree.nearest(reached - 1);
                (self.now, self.due) =
                    (Some(if node.id + 1 == reached { Moment::reaching(node) } else { Moment::leaving(node) }), None);
            }
        });
        if self.due.is_some_and(|due| due <= time) {
            (self.now, self.due) = (forward.or(before), forward.map(|_| time + STEP));
        }
        if let Some(due) = self.due {
            ui.request_repaint_after_secs((due - time) as f32);
        }
        if self.now != before {
            self.exhausted = None;
        }
        self.now.filter(|_| self.now != before)
    }
}

//! The controls of the replay, and its clock.

use eframe::egui::{Slider, Ui};

use super::linked::Linked;
use crate::language::text;
use crate::trace::{Ending, Moment, Step};
use crate::window::command::TreeCommand;
use crate::window::job::Status;
use crate::window::theme::{Icon, space};
use crate::window::view::View;
use crate::window::widgets::{self, Described, choice};

/// Steps a second.
const SPEEDS: [u8; 4] = [1, 2, 5, 20];

pub struct Replay {
    /// While playing, when the next step is due.
    due: Option<f64>,
    speed: u8,
}

impl Default for Replay {
    fn default() -> Self {
        Self { due: None, speed: SPEEDS[1] }
    }
}

impl Replay {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, linked: &mut Linked) {
        ui.spacing_mut().item_spacing.x = 0.0;
        view.icon_button(ui, TreeCommand::RestartReplay, true);
        view.icon_button(ui, TreeCommand::StepBack, linked.can_step(Step::Back));
        let icon = if self.due.is_some() { Icon::Pause } else { Icon::Play };
        view.offer(widgets::icon_button(ui, icon, text!("do-play-replay")), TreeCommand::PlayReplay);
        view.icon_button(ui, TreeCommand::StepForward, linked.can_step(Step::Forward));
        view.icon_button(ui, TreeCommand::LeaveReplay, linked.pane().now.is_some());
        ui.spacing_mut().item_spacing.x = space::TIGHT;
        ui.add_space(space::TIGHT);
        let techniques = linked.pane().tree.settings.techniques;
        view.button(ui, TreeCommand::StepOver, linked.can_step(Step::Over));
        view.button(ui, TreeCommand::NextCutOff, techniques.pruning && linked.can_step(Step::Until(Ending::CutOff)));
        view.button(
            ui,
            TreeCommand::NextTableHit,
            techniques.uses_table() && linked.can_step(Step::Until(Ending::TableHit)),
        );
        let speeds = SPEEDS.map(|speed| (speed, text!("replay-speed", steps = speed)));
        self.speed = choice(ui, text!("replay-speed-name"), self.speed, &speeds);
        self.slider(ui, linked);
    }

    pub fn step(&mut self, linked: &mut Linked, step: Step) {
        self.pause();
        linked.step(step);
    }

    pub fn play_or_pause(&mut self, linked: &mut Linked, time: f64) {
        if self.due.take().is_none() {
            self.due = Some(time + self.interval());
            if linked.pane().now.is_none() || !linked.can_step(Step::Forward) {
                linked.step(Step::To(0));
            }
        }
    }

    pub const fn pause(&mut self) {
        self.due = None;
    }

    fn interval(&self) -> f64 {
        f64::from(self.speed).recip()
    }

    fn slider(&mut self, ui: &mut Ui, linked: &mut Linked) {
        let total = linked.pane().tree.root().size;
        let mut reached = linked.pane().now.map_or(total, Moment::reached);
        ui.spacing_mut().slider_width = ui.available_width() - space::GAP;
        let slider = ui.add(Slider::new(&mut reached, 1..=total).show_value(false).smart_aim(false));
        let slider = slider.named(text!("replay-reached"));
        if slider.changed() || slider.drag_stopped() {
            self.pause();
            // Opening a subtree replays the search, so it waits for the end of the drag.
            let id = if slider.dragged() { linked.pane().tree.nearest(reached - 1).id } else { reached - 1 };
            linked.step(Step::To(id));
        }
    }

    pub fn play_on(&mut self, ui: &Ui, linked: &mut Linked) {
        let time = ui.input(|input| input.time);
        if self.due.is_some_and(|due| due <= time) {
            if linked.pane().opening.is_none() {
                linked.step(Step::Forward);
            }
            let goes_on = linked.can_step(Step::Forward) && linked.pane().job.status() != Some(Status::Cancelled);
            self.due = goes_on.then(|| time + self.interval());
        }
        if let Some(due) = self.due {
            ui.request_repaint_after_secs((due - time) as f32);
        }
    }
}

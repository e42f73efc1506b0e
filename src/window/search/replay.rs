//! The controls of the replay, and its clock.

use eframe::egui::{Slider, Ui};

use super::linked::Linked;
use crate::language::text;
use crate::trace::{Ending, Moment, Step};
use crate::window::command::Command;
use crate::window::theme::{Icon, size, space};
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

const fn step_of(command: Command) -> Option<Step> {
    match command {
        Command::RestartReplay => Some(Step::To(0)),
        Command::StepBack => Some(Step::Back),
        Command::StepForward => Some(Step::Forward),
        Command::StepOver => Some(Step::Over),
        Command::NextCutOff => Some(Step::Until(Ending::CutOff)),
        Command::NextTableHit => Some(Step::Until(Ending::TableHit)),
        _ => None,
    }
}

impl Replay {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, linked: &mut Linked) {
        let is_on = linked.pane().now.is_some();
        let can_run = |command| step_of(command).is_none_or(|step| linked.can_step(step));
        ui.spacing_mut().item_spacing.x = 0.0;
        for command in [Command::RestartReplay, Command::StepBack] {
            view.icon_button(ui, command, can_run(command));
        }
        let play = Command::PlayReplay;
        let icon = if self.due.is_some() { Icon::Pause } else { play.icon() };
        view.offer(widgets::icon_button(ui, icon, play.name(), true), play);
        for command in [Command::StepForward, Command::StepOver] {
            view.icon_button(ui, command, can_run(command));
        }
        view.icon_button(ui, Command::LeaveReplay, is_on);
        ui.spacing_mut().item_spacing.x = space::TIGHT;
        ui.add_space(space::TIGHT);
        let speeds = SPEEDS.map(|speed| (speed, text!("replay-speed", steps = speed)));
        self.speed = choice(ui, text!("replay-speed-name"), self.speed, &speeds);
        let techniques = linked.pane().tree.settings.techniques;
        for (command, is_used) in
            [(Command::NextCutOff, techniques.pruning), (Command::NextTableHit, techniques.uses_table())]
        {
            if is_used {
                view.folding_button(ui, command, can_run(command));
            }
        }
        self.slider(ui, linked);
        self.play_on(ui, linked);
    }

    pub fn run(&mut self, command: Command, linked: &mut Linked, time: f64) {
        if let Some(step) = step_of(command) {
            self.pause();
            linked.step(step);
        } else if command == Command::LeaveReplay {
            self.pause();
            linked.leave_replay();
        } else if command == Command::PlayReplay && self.due.take().is_none() {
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
        let width = ui.available_width() - size::CONTROL - space::PAD;
        if width < size::CONTROL {
            return;
        }
        ui.spacing_mut().slider_width = width;
        let slider = ui.add(Slider::new(&mut reached, 1..=total).show_value(false).smart_aim(false));
        let slider = slider.named(text!("replay-reached"));
        if slider.changed() || slider.drag_stopped() {
            self.pause();
            // Opening a subtree replays the search, so it waits for the end of the drag.
            let id = if slider.dragged() { linked.pane().tree.nearest(reached - 1).id } else { reached - 1 };
            linked.step(Step::To(id));
        }
    }

    fn play_on(&mut self, ui: &Ui, linked: &mut Linked) {
        let time = ui.input(|input| input.time);
        if self.due.is_some_and(|due| due <= time) {
            if linked.pane().errand.is_none() {
                linked.step(Step::Forward);
            }
            let goes_on = linked.can_step(Step::Forward) && linked.pane().opening.stop().is_none();
            self.due = goes_on.then(|| time + self.interval());
        }
        if let Some(due) = self.due {
            ui.request_repaint_after_secs((due - time) as f32);
        }
    }
}

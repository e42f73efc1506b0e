//! The replay: its instant, and its controls.

use eframe::egui::{Slider, Ui};

use crate::language::text;
use crate::trace::{Ending, Moment, Tree};
use crate::window::command::Command;
use crate::window::theme::{Icon, size, space};
use crate::window::view::View;
use crate::window::widgets::{self, Described};

/// Seconds between two steps while playing.
const STEP: f64 = 0.35;

#[derive(Default)]
pub struct Replay {
    /// None shows the finished search.
    pub now: Option<Moment>,
    /// While playing, when the next step is due.
    due: Option<f64>,
    /// An ending of which none is kept after this instant.
    exhausted: Option<(Ending, Option<Moment>)>,
}

impl Replay {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, tree: &Tree) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::HAIR;
            view.icon_button(ui, Command::RestartReplay, true);
            view.icon_button(ui, Command::StepBack, self.previous(tree).is_some());
            let play = Command::PlayReplay;
            let icon = if self.due.is_some() { Icon::Pause } else { play.icon() };
            view.offer(widgets::icon_button(ui, icon, play.name(), true), play);
            view.icon_button(ui, Command::StepForward, self.next(tree).is_some());
            view.icon_button(ui, Command::LeaveReplay, self.now.is_some());
            ui.spacing_mut().item_spacing.x = space::GAP;
            ui.add_space(space::GAP);
            for (command, ending) in [(Command::NextCutOff, Ending::CutOff), (Command::NextTableHit, Ending::TableHit)]
            {
                view.folding_button(ui, command, self.exhausted != Some((ending, self.now)));
            }
            self.slider(ui, tree);
        });
        self.play_on(ui, tree);
    }

    pub fn run(&mut self, command: Command, tree: &Tree, time: f64) {
        let start = Moment::reaching(tree.root());
        match command {
            Command::RestartReplay => self.stop_at(Some(start)),
            Command::StepBack => self.stop_at(self.previous(tree)),
            Command::StepForward => self.stop_at(self.next(tree)),
            Command::LeaveReplay => self.stop_at(None),
            Command::NextCutOff => self.seek(tree, Ending::CutOff),
            Command::NextTableHit => self.seek(tree, Ending::TableHit),
            Command::PlayReplay if self.due.is_some() => self.due = None,
            Command::PlayReplay => {
                self.due = Some(time + STEP);
                self.now = self.now.filter(|&now| now != Moment::leaving(tree.root())).or(Some(start));
            }
            _ => {}
        }
    }

    fn stop_at(&mut self, moment: Option<Moment>) {
        self.now = moment;
        self.due = None;
    }

    fn previous(&self, tree: &Tree) -> Option<Moment> {
        tree.moment_before(self.now.unwrap_or(Moment::leaving(tree.root())))
    }

    fn next(&self, tree: &Tree) -> Option<Moment> {
        self.now.map_or(Some(Moment::reaching(tree.root())), |now| tree.moment_after(now))
    }

    fn seek(&mut self, tree: &Tree, ending: Ending) {
        match tree.next_ending(self.now.unwrap_or(Moment::reaching(tree.root())), ending) {
            Some(found) => self.stop_at(Some(found)),
            None => self.exhausted = Some((ending, self.now)),
        }
    }

    fn slider(&mut self, ui: &mut Ui, tree: &Tree) {
        let mut reached = self.now.map_or(tree.root().size, Moment::reached);
        ui.spacing_mut().slider_width = (ui.available_width() - space::GAP).max(size::CONTROL);
        let slider = Slider::new(&mut reached, 1..=tree.root().size).show_value(false).smart_aim(false);
        if ui.add(slider).named(text!("replay-reached")).changed() {
            let node = tree.nearest(reached - 1);
            self.stop_at(Some(if node.id + 1 == reached { Moment::reaching(node) } else { Moment::leaving(node) }));
        }
    }

    fn play_on(&mut self, ui: &Ui, tree: &Tree) {
        let time = ui.input(|input| input.time);
        if self.due.is_some_and(|due| due <= time) {
            let next = self.next(tree);
            self.now = next.or(self.now);
            self.due = next.map(|_| time + STEP);
        }
        if let Some(due) = self.due {
            ui.request_repaint_after_secs((due - time) as f32);
        }
    }
}

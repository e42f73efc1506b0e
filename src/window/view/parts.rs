//! Pieces of a view that several tabs share.

use eframe::egui::{Button, ProgressBar, Ui};

use super::action::Action;
use super::context::View;
use crate::game::{Board, Position};
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::window::command::Command;
use crate::window::job::{Job, QUIET, Stop, Watch};
use crate::window::page::Tab;
use crate::window::theme::{Icon, Palette, font, size, space};
use crate::window::widgets::{self, Described, PositionField, Typed};

impl View<'_> {
    /// s of `board`. A click copies it.
    pub fn code_row(&self, ui: &mut Ui, board: Board) {
        self.copiable_code(ui, 's', text!("code-s-meaning"), board);
    }

    /// The same for h, given the normal form.
    pub fn normal_code_row(&self, ui: &mut Ui, normal_form: Board) {
        self.copiable_code(ui, 'h', text!("code-h-meaning"), normal_form);
    }

    fn copiable_code(&self, ui: &mut Ui, symbol: char, meaning: Text, board: Board) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = space::HAIR;
            ui.label(widgets::mono(symbol)).on_hover_text(meaning.clone());
            let Some(code) = self.veil.code(board) else {
                ui.label(widgets::faint(text!("hidden-in-practice")));
                return;
            };
            let button = ui.add(Button::new(widgets::small_mono(code)).frame_when_inactive(false));
            let button = button.named(text!("code-copy", symbol = symbol, code = code));
            if button.on_hover_text(text!("click-to-copy", meaning = meaning)).clicked() {
                self.ask(Action::Copy(code.to_string(), text!("copied-code", symbol = symbol)));
            }
        });
    }

    /// Buttons that make `origin` the current position in another tab.
    pub fn open_buttons(&self, ui: &mut Ui, origin: Origin) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::HAIR;
            let label = widgets::text_width(ui, text!("open-in"), font::regular(font::SMALL));
            if label + 3.0 * (size::CONTROL + space::HAIR) <= ui.available_width() {
                ui.label(widgets::faint(text!("open-in")));
            }
            for tab in [Tab::Board, Tab::Symmetry, Tab::Search] {
                let name = text!("open-in-tab", position = origin, tab = tab.title());
                let button = widgets::icon_button(ui, Command::showing(tab).icon(), name.clone(), true);
                if button.on_hover_text(name).clicked() {
                    self.ask(Action::Open(origin, tab.first_page()));
                }
            }
        });
    }

    /// Returns a position that has been typed in `field`, and is possible under the current u0.
    pub fn position_field(
        &self,
        ui: &mut Ui,
        field: &mut PositionField,
        name: Text,
        shown: Position,
    ) -> Option<Origin> {
        let read = |typed: &str| {
            let origin: Origin = typed.parse().map_err(|why| text!("not-a-position", cause = &why))?;
            match origin.position(self.lab.seed()) {
                Ok(_) => Ok(origin),
                Err(why) => Err(text!("position-impossible", position = origin, cause = &why)),
            }
        };
        self.typed(field.show(ui, name, shown, read))
    }

    /// What has been read in a field. A refusal goes to the status line.
    pub fn typed<T>(&self, typed: Option<Typed<T>>) -> Option<T> {
        match typed? {
            Typed::Read(read) => return Some(read),
            Typed::Refused(why) => self.ask(Action::Complain(why)),
            Typed::Withdrawn => self.ask(Action::Dismiss),
        }
        None
    }
}

/// Says why `job` will give no result, if it will not, and offers to try again.
pub fn stopped<K, T>(ui: &mut Ui, job: &mut Job<K, T>) {
    let palette = Palette::of(ui);
    match job.stop() {
        None => return,
        Some(Stop::Cancelled) => widgets::note(ui, Icon::Info, palette.faint, text!("job-cancelled")),
        Some(Stop::Panicked(cause)) => {
            widgets::note(ui, Icon::TriangleAlert, palette.trouble, text!("job-failed", cause = cause.as_str()));
        }
    }
    if widgets::button(ui, Icon::RotateCcw, text!("try-again")).clicked() {
        job.clear();
    }
}

/// How far a long job has come, with its Cancel button.
pub fn progress(ui: &mut Ui, watch: &Watch) {
    let Some(title) = watch.title.clone() else { return };
    ui.request_repaint_after(QUIET / 2);
    if !watch.is_worth_showing() {
        return;
    }
    ui.horizontal(|ui| {
        if ui.small_button(text!("cancel")).clicked() {
            watch.progress.cancel();
        }
        if let Some(fraction) = watch.progress.fraction() {
            let bar = ProgressBar::new(fraction).desired_width(size::THUMBNAIL).desired_height(space::GAP);
            ui.add(bar.fill(Palette::of(ui).accent)).named(title.clone());
        }
        if let nodes @ 1.. = watch.progress.searched() {
            ui.label(widgets::faint(text!("node-count", count = nodes)));
        }
        ui.label(widgets::faint(title));
    });
}

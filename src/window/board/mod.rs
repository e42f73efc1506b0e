//! The Board tab: see the truth about a position, and play it out.

mod gestures;
mod graph;
mod move_list;
mod oracle;
mod rival;
mod setup;
mod spot_art;
mod table;
mod verdict;

use eframe::egui::{Event, Key, Modifiers, Panel, Ui};

use super::lab::Lab;
use super::widgets::{self, pressed};
use crate::game::{Cell, Digit, Move, Piece, StepId};
use gestures::{Editor, Gesture, Spot};
use oracle::Oracle;
use rival::Rival;
use setup::Setup;
use table::Table;

#[derive(Default)]
pub(super) struct BoardTab {
    oracle: Oracle,
    rival: Rival,
    setup: Setup,
    /// Present while the position is being edited freely.
    editor: Option<Editor>,
    /// The move under the pointer or the keyboard focus in the last frame.
    pointed: Option<Move>,
    /// The place that the move list last scrolled to.
    listed: Option<StepId>,
}

impl BoardTab {
    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab) {
        self.keys(ui, lab);
        if self.editor.is_none() {
            self.rival.play(ui, lab);
        }
        let width = ui.available_width();
        widgets::side_panel(ui, Panel::left("setup"), (0.2 * width).clamp(236.0, 280.0), |ui| {
            widgets::scrolling(ui, "setup", |ui| self.setup.show(ui, lab, &mut self.editor));
        });
        self.oracle.update(lab);
        let preview = self.pointed.and_then(|play| self.oracle.preview(lab, play));
        let mut pointed = None;
        widgets::side_panel(ui, Panel::right("game"), (0.28 * width).clamp(320.0, 420.0), |ui| {
            pointed = verdict::show(ui, lab, &mut self.oracle, preview.as_ref());
            self.rival.show_trouble(ui);
            widgets::bare_panel(ui, Panel::bottom("graph"), |ui| {
                move_list::buttons(ui, lab);
                graph::show(ui, lab, &self.oracle);
            });
            move_list::show(ui, lab, &self.oracle, &mut self.listed);
        });
        widgets::page(ui, |ui| {
            let analysis = self.oracle.of(lab.position()).filter(|_| self.editor.is_none());
            let preview = preview.filter(|preview| preview.from == lab.position() && self.editor.is_none());
            let touch = Table { lab, analysis, preview: preview.as_ref(), editor: self.editor.as_ref() }.show(ui);
            pointed = pointed.or(touch.pointed);
            if let Some(gesture) = touch.gesture {
                self.apply(gesture, lab);
                ui.request_repaint();
            }
        });
        if std::mem::replace(&mut self.pointed, pointed) != pointed {
            ui.request_repaint();
        }
    }

    fn apply(&mut self, gesture: Gesture, lab: &mut Lab) {
        match &mut self.editor {
            Some(editor) => editor.apply(gesture, lab),
            None => self.play(&gesture.moves(lab.position(), lab.settings.engine.is_some()), lab),
        }
    }

    fn play(&mut self, moves: &[Move], lab: &mut Lab) {
        if !moves.is_empty() && !self.rival.is_to_move(lab) && lab.play(moves) {
            self.rival.invite(lab);
        }
    }

    fn keys(&mut self, ui: &Ui, lab: &mut Lab) {
        if !widgets::keys_are_free(ui) {
            return;
        }
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::N)) {
            setup::new_game(lab, &mut self.editor);
        }
        // Text, not keys: a French keyboard needs Shift for its digits.
        let typed =
            |event: &Event| if let Event::Text(text) = event { u8::from_str_radix(text, 16).ok() } else { None };
        for digit in ui.input(|input| input.events.iter().filter_map(typed).collect::<Vec<_>>()) {
            let wants_cell = self.editor.as_ref().map_or(lab.position().hand(), |editor| editor.held).is_some();
            let piece = Piece::from_low_bits(digit);
            self.apply(
                Gesture::Click(if wants_cell { Spot::Cell(Cell::from_low_bits(digit)) } else { Spot::Tray(piece) }),
                lab,
            );
        }
        if pressed(ui, Key::Space) && self.editor.is_none() {
            match self.oracle.of(lab.position()).and_then(|analysis| analysis.moves.first()) {
                Some(best) => self.play(&[best.play], lab),
                None if !lab.settings.hints => lab.tell("Hints are off, so Space does not play the best move."),
                None => {}
            }
        }
        move_list::keys(ui, lab);
    }
}

//! The parts of the Board tab, and what its commands do.

use eframe::egui::{Frame, Panel, Ui};

use super::gestures::{Editor, Gesture};
use super::oracle::Oracle;
use super::rival::Rival;
use super::setup::Setup;
use super::tabletop::Tabletop;
use super::{graph, move_list, travel, verdict};
use crate::game::{Cell, Digit, Move, Piece, Spot, StepId};
use crate::language::text;
use crate::window::command::Command;
use crate::window::panels::Side;
use crate::window::state::Change;
use crate::window::view::{Action, View};
use crate::window::widgets;

#[derive(Default)]
pub struct BoardTab {
    oracle: Oracle,
    rival: Rival,
    setup: Setup,
    /// Present while the position is being edited freely.
    editor: Option<Editor>,
    /// The move under the pointer or the keyboard focus in the last frame.
    pointed: Option<Move>,
    /// The place that the move list last scrolled to, and its height then.
    listed: Option<(StepId, f32)>,
}

impl BoardTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let is_editing = self.editor.is_some();
        if !is_editing {
            self.rival.play(ui, view);
        }
        self.oracle.update(view);
        let preview = self.pointed.filter(|_| !is_editing).and_then(|play| self.oracle.preview(view, play));
        let mut pointed = None;
        view.side_panel(ui, Side::Left, |ui| {
            widgets::scrolling(ui, "setup", |ui| self.setup.show(ui, view, is_editing))
        });
        view.side_panel(ui, Side::Right, |ui| {
            pointed = verdict::show(ui, view, &mut self.oracle, preview.as_ref());
            self.rival.show_trouble(ui);
            Panel::bottom("graph").resizable(false).frame(Frame::NONE).show_separator_line(false).show(ui, |ui| {
                travel::buttons(ui, view);
                graph::show(ui, view, &self.oracle);
            });
            move_list::show(ui, view, &self.oracle, &mut self.listed);
        });
        widgets::page(ui, |ui| {
            let analysis = self.oracle.of(view.lab.position()).filter(|_| !is_editing);
            let touch = Tabletop { view, analysis, preview: preview.as_ref(), editor: self.editor.as_ref() }.show(ui);
            pointed = pointed.or(touch.pointed);
            if let Some(gesture) = touch.gesture {
                self.make(gesture, view);
                ui.request_repaint();
            }
        });
        if self.pointed != pointed {
            self.pointed = pointed;
            ui.request_repaint();
        }
    }

    pub fn run(&mut self, command: Command, view: &View<'_>) {
        match command {
            Command::BestMove => self.play_best(view),
            Command::PromoteLine => view.ask(Change::PromoteLine),
            Command::DeleteMove => view.ask(Change::DeleteMove),
            Command::EditPosition => self.editor = self.editor.is_none().then(Editor::default),
            _ => travel::target(view.lab.game(), command).into_iter().for_each(|step| view.ask(Change::GoTo(step))),
        }
    }

    pub fn stop_editing(&mut self) {
        self.editor = None;
    }

    /// A digit names a cell if a piece is waiting to be put down, and a piece otherwise.
    pub fn type_digit(&mut self, digit: u8, view: &View<'_>) {
        let waiting = self.editor.as_ref().map_or(view.lab.position().hand(), |editor| editor.held);
        let spot = match waiting {
            Some(_) => Spot::Cell(Cell::from_low_bits(digit)),
            None => Spot::Tray(Piece::from_low_bits(digit)),
        };
        self.make(Gesture::Click(spot), view);
    }

    fn make(&mut self, gesture: Gesture, view: &View<'_>) {
        match &mut self.editor {
            Some(editor) => editor.make(gesture, view),
            None => self.play(gesture.moves(view.lab.position(), view.lab.preferences.engine.is_some()), view),
        }
    }

    fn play(&mut self, moves: Vec<Move>, view: &View<'_>) {
        if !moves.is_empty() && !self.rival.is_to_move(view.lab) {
            self.rival.invite(view.lab.position(), &moves);
            view.ask(Change::Play(moves));
        }
    }

    fn play_best(&mut self, view: &View<'_>) {
        let position = view.lab.position();
        if view.veil.value(position, ()).is_none() {
            return view.ask(Action::Complain(text!("best-move-needs-hints")));
        }
        let best = self.oracle.of(position).and_then(|analysis| analysis.moves.first()).map(|best| best.play);
        if self.editor.is_none() {
            self.play(best.into_iter().collect(), view);
        }
    }
}

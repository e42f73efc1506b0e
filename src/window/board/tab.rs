//! The parts of the Board tab, and one frame of it.

use eframe::egui::{Frame, Key, Panel, ScrollArea, Ui, vec2};

use super::coach::{Coach, WrongTry};
use super::cursor::Cursor;
use super::exam_section::ExamSection;
use super::gestures::{Editor, Gesture};
use super::heading::Heading;
use super::lesson::Lesson;
use super::motion::Motion;
use super::oracle::Oracle;
use super::remarks::Remarks;
use super::rival::Rival;
use super::subject::Subject;
use super::tabletop::Tabletop;
use super::winner::Winner;
use super::{banner, graph, move_list, report, settings, travel, verdict};
use crate::analysis::equal_moves;
use crate::game::{Move, StepId};
use crate::window::panels::Side;
use crate::window::theme::{size, space};
use crate::window::view::View;
use crate::window::widgets;

/// Fixed, so that the move list stays still while the pointer wanders.
const WORDS_HEIGHT: f32 = 160.0;
/// What the title, a few moves, a comment and the buttons under them need.
const RECORD_HEIGHT: f32 = 8.0 * size::ROW;

#[derive(Default)]
pub struct BoardTab {
    pub(super) oracle: Oracle,
    pub(super) rival: Rival,
    pub(super) coach: Coach,
    pub(super) cursor: Cursor,
    pub(super) remarks: Remarks,
    /// Present while the position is being edited freely.
    pub(super) editor: Option<Editor>,
    /// The move under the pointer or the focus in the last frame.
    hovered: Option<Move>,
    exam: ExamSection,
    motion: Motion,
    /// The place that the move list last scrolled to, and its height then.
    listed: Option<(StepId, f32)>,
}

/// What the parts of one frame share.
pub(super) struct Situation {
    pub wrong: Option<WrongTry>,
    pub subject: Option<Subject>,
    pointed: Option<Move>,
    winner: Winner,
    /// The moves that a symmetry makes equal. That a move has no twin would be a hint.
    groups: Vec<Vec<Move>>,
}

impl BoardTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        self.editor.take_if(|_| !view.lab.shows_own_game());
        if self.editor.is_none() {
            self.rival.play(ui, view);
        }
        let situation = self.situation(view);
        if self.cursor.pointed().is_some() {
            self.yield_focus(ui);
        }
        banner::show(ui, view, &mut self.coach);
        view.side_panel(ui, Side::Left, |ui| {
            widgets::scrolling(ui, "setup", |ui| {
                settings::show(ui, view, self.editor.is_some());
                if view.lab.shows_own_game() {
                    self.exam.show(ui, view, self.oracle.outcome(view));
                }
            });
        });
        view.side_panel(ui, Side::Right, |ui| {
            self.words(ui, view, &situation);
            self.record(ui, view);
        });
        widgets::page(ui, |ui| self.table(ui, view, &situation));
    }

    pub(super) fn situation(&mut self, view: &View<'_>) -> Situation {
        let position = view.lab.position();
        self.oracle.update(view);
        self.cursor.follow(position);
        let wrong = self.coach.update(view, &self.oracle);
        let is_playable = |&play: &Move| self.editor.is_none() && position.play(play).is_ok();
        let pointed = self.cursor.pointed().or(self.hovered).filter(is_playable);
        Situation {
            wrong,
            subject: Subject::choose(view, &mut self.oracle, wrong, pointed),
            pointed,
            winner: Winner::of(view),
            groups: self.oracle.of(position).map(|_| equal_moves(position)).unwrap_or_default(),
        }
    }

    /// Enter must reach the move that the keys point at, until the mouse or Tab takes over.
    fn yield_focus(&mut self, ui: &Ui) {
        if ui.input(|input| input.pointer.any_pressed() || input.key_pressed(Key::Tab)) {
            self.cursor.take();
        } else if let Some(focused) =
            ui.memory(|memory| memory.focused().filter(|_| memory.top_modal_layer().is_none()))
        {
            ui.memory_mut(|memory| memory.surrender_focus(focused));
        }
    }

    /// The top of the right panel: the lesson, the report or the verdict, and their buttons.
    fn words(&mut self, ui: &mut Ui, view: &View<'_>, situation: &Situation) {
        let study = view.lab.study();
        let subject = situation.subject.as_ref();
        let exercise = study.exercise.as_ref().filter(|_| study.demonstration.is_none());
        let missed_more =
            view.lab.game().path().into_iter().take(2).any(|step| self.oracle.mistake(view.lab.game(), step).is_some());
        let lesson =
            exercise.map(|exercise| Lesson { exercise, is_wrong: situation.wrong.is_some(), missed_more, subject });
        let review = self.oracle.review(view.lab.game()).filter(|_| view.lab.shows_own_game());
        // Nothing can be pointed at in a game that is over, so its report takes the height that it needs.
        let wanted = if review.is_some() { f32::INFINITY } else { WORDS_HEIGHT };
        let height = wanted.min(ui.available_height() - RECORD_HEIGHT - size::CONTROL);
        let area = ScrollArea::vertical().id_salt("words").auto_shrink([false, review.is_some()]);
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
            area.min_scrolled_height(0.0).show(ui, |ui| {
                ui.add_space(space::TIGHT);
                match &lesson {
                    Some(lesson) => lesson.show(ui, view),
                    None if view.lab.position().is_finished() => {
                        report::show(ui, view, &situation.winner, review.as_ref(), subject);
                    }
                    None => verdict::show(ui, view, &mut self.oracle, subject, &situation.groups),
                }
            });
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = space::TIGHT;
            match (&lesson, &review) {
                (Some(lesson), _) => lesson.buttons(ui, view),
                (None, Some(review)) => report::buttons(ui, view, review, subject),
                (None, None) => verdict::buttons(ui, view, &self.oracle, subject),
            }
        });
        self.rival.show_trouble(ui);
        self.coach.show_trouble(ui);
        ui.separator();
    }

    /// The rest of that panel: the title, the moves and the graphs.
    fn record(&mut self, ui: &mut Ui, view: &View<'_>) {
        let is_own_game = view.lab.shows_own_game();
        let spare_height = ui.available_height() - RECORD_HEIGHT;
        if is_own_game {
            self.remarks.title(ui, view);
        }
        Panel::bottom("graph").resizable(false).frame(Frame::NONE).show_separator_line(false).show(ui, |ui| {
            if is_own_game {
                self.remarks.comment(ui, view);
            }
            travel::buttons(ui, view);
            if is_own_game {
                graph::show(ui, view, &self.oracle, spare_height);
            }
        });
        move_list::show(ui, view, &self.oracle, &mut self.listed);
    }

    fn table(&mut self, ui: &mut Ui, view: &View<'_>, situation: &Situation) {
        let position = view.lab.position();
        let editor = self.editor.as_ref();
        let preview = situation.pointed.and_then(|play| self.oracle.preview(view, play));
        let is_pointed = |group: &&Vec<Move>| situation.pointed.is_some_and(|play| group.contains(&play));
        let tabletop = Tabletop {
            view,
            heading: Heading::of(view.lab, &situation.winner, editor, self.cursor.awaits_digit()),
            winner: &situation.winner,
            analysis: self.oracle.of(position).filter(|_| editor.is_none()),
            preview: preview.as_ref(),
            twins: situation.groups.iter().find(is_pointed).map_or(&[], Vec::as_slice),
            named_lines: situation.subject.as_ref().map(|subject| subject.lines_in(position)).unwrap_or_default(),
            flight: self.motion.follow(ui, position),
            editor,
        };
        let touch = tabletop.show(ui);
        if let Some(gesture) = touch.gesture {
            if let Gesture::Drop(..) = gesture {
                self.motion.skip();
            }
            self.make(gesture, view);
        }
        if self.hovered != touch.pointed || touch.gesture.is_some() {
            self.hovered = touch.pointed;
            ui.request_repaint();
        }
    }
}

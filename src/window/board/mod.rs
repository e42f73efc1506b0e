//! The Board tab: one table, and an inspector for each of its four modes.

mod cursor;
mod explanation;
mod graph;
mod play;
mod puzzles;
mod record;
mod set_up;
mod verdict;

use eframe::egui::{Align, Key, Layout, Ui};

use self::cursor::{Cursor, Direction};
use self::explanation::{Explanation, Occasion, ReasonJob};
use self::play::NextGame;
use self::record::Record;
use self::verdict::Winner;
use crate::analysis::{best_line, equal_moves};
use crate::game::{Digit, Move, Piece, Position, Spot, StepId};
use crate::language::{Text, text};
use crate::window::command::{AppCommand, BoardCommand};
use crate::window::document::Hints;
use crate::window::job::Job;
use crate::window::navigation::Page;
use crate::window::state::{Change, Goal, Mode, Referee};
use crate::window::theme::{on_board, size};
use crate::window::view::{Action, View};
use crate::window::widgets::{self, Access, Gesture, PlayTable};

/// What the graph and the heading of the one folded under it take.
const GRAPHS_HEIGHT: f32 = 5.0 * size::ROW;

#[derive(Default)]
pub struct BoardTab {
    cursor: Cursor,
    /// The move under the pointer or the focus in the last frame.
    hovered: Option<Move>,
    next_game: NextGame,
    record: Record,
    reason: ReasonJob,
    continuation: Job<Position, Vec<(Move, Position)>>,
}

impl BoardTab {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let pointed = self.pointed(view);
        let explanation = Explanation::choose(view, &mut self.reason, pointed);
        // That a move has no twin would be a hint.
        let position = view.lab.position();
        let groups = view.lab.referee().analysis(position).map(|_| equal_moves(position)).unwrap_or_default();
        if self.cursor.pointed().is_some() {
            self.yield_focus(ui);
        }
        view.page_bar(ui, |ui| controls(ui, view));
        view.inspector(ui, |ui| {
            let height = ui.available_height();
            widgets::scrolling(ui, "board", |ui| self.inspector(ui, view, height, explanation.as_ref(), &groups));
        });
        widgets::page(ui, |ui| {
            if is_before_start(view) {
                widgets::scrolling(ui, "rules", widgets::rules);
            } else {
                self.table(ui, view, pointed, explanation.as_ref(), &groups);
            }
        });
    }

    fn pointed(&mut self, view: &View<'_>) -> Option<Move> {
        let position = view.lab.position();
        self.cursor.follow(position);
        self.cursor
            .pointed()
            .or(self.hovered)
            .filter(|&play| view.lab.referee().may_play() && position.play(play).is_ok())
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

    fn inspector(
        &mut self,
        ui: &mut Ui,
        view: &View<'_>,
        height: f32,
        explanation: Option<&Explanation>,
        groups: &[Vec<Move>],
    ) {
        let referee = view.lab.referee();
        let top = ui.cursor().top();
        match referee.mode() {
            Mode::Analyse if referee.is_match_on() => return play::interruption(ui, view),
            Mode::Analyse => {
                verdict::show(ui, view, explanation, groups);
                ui.horizontal_wrapped(|ui| {
                    view.button(ui, BoardCommand::ShowLine, explanation.is_some_and(Explanation::has_a_line));
                    view.button(ui, BoardCommand::NextMistake, referee.mistakes().is_some_and(|all| !all.is_empty()));
                    view.button(ui, BoardCommand::Retry, !referee.mistakes_to_retry().is_empty());
                });
                verdict::exam_figures(ui, view);
            }
            Mode::Play if is_before_start(view) => return self.next_game.show(ui, view),
            Mode::Play => {
                verdict::show(ui, view, explanation, groups);
                play::buttons(ui, view);
            }
            Mode::Puzzles(Some(exercise)) => puzzles::show(ui, view, exercise, explanation),
            Mode::Puzzles(None) => return,
            Mode::SetUp(_) => return set_up::show(ui, view),
        }
        let has_graphs = referee.exercise().is_none() && referee.hints() == Hints::Moves;
        let taken = ui.cursor().top() - top + if has_graphs { GRAPHS_HEIGHT } else { 0.0 };
        self.record.show(ui, view, height - taken);
        if has_graphs {
            graph::show(ui, view);
        }
    }

    fn table(
        &mut self,
        ui: &mut Ui,
        view: &View<'_>,
        pointed: Option<Move>,
        explanation: Option<&Explanation>,
        groups: &[Vec<Move>],
    ) {
        let lab = view.lab;
        let referee = lab.referee();
        let position = lab.position();
        let access = match referee.mode() {
            Mode::SetUp(held) => Access::Arrange(*held),
            _ if referee.may_play() => Access::Play,
            _ => Access::Look,
        };
        let winner = Winner::of(view);
        let tint = match &winner {
            // Lines that the generator completed after the win did not decide the game.
            Winner::Known(victory) => {
                (position.board().winning_cells() & !victory.board.winning_cells(), on_board::LATER_LINE)
            }
            Winner::Unknown | Winner::Hidden => {
                (lab.game().last_placement().into_iter().collect(), on_board::LAST_MOVE)
            }
        };
        let preview = pointed.map(|play| self.preview(view, play)).unwrap_or_default();
        let twins = groups.iter().find(|group| pointed.is_some_and(|play| group.contains(&play)));
        let table = PlayTable {
            analysis: referee.analysis(position).filter(|_| view.page != Page::SetUp),
            preview: &preview,
            twins: twins.map_or(&[], Vec::as_slice),
            tints: vec![tint],
            named_lines: explanation.map(|explanation| explanation.lines_in(position)).unwrap_or_default(),
            shows_threats: lab.preferences.shows_threats && referee.hints() != Hints::Off,
            ..PlayTable::new(position, lab.labels(), view.names(), access)
        };
        let (title, detail) = heading(view, &winner);
        let touch =
            table.show(ui, title, if self.cursor.awaits_digit() { text!("heading-second-digit") } else { detail });
        if let Some(gesture) = touch.gesture {
            self.make(gesture, view);
        }
        widgets::light(ui, &mut self.hovered, touch.pointed);
    }

    /// `play`, and the best play after it if that is known and may be shown.
    fn preview(&mut self, view: &View<'_>, play: Move) -> Vec<Move> {
        let next = view.lab.position().play(play).ok().filter(|_| view.lab.referee().hints() == Hints::Moves);
        let line = next.and_then(|next| {
            self.continuation.quick(view.jobs, next, |next, tools| best_line(tools.solver, next, tools.progress))
        });
        [play].into_iter().chain(line.unwrap_or_default().iter().map(|&(play, _)| play)).collect()
    }

    pub fn run(&mut self, command: BoardCommand, view: &View<'_>) {
        let lab = view.lab;
        let game = lab.game();
        let go = |step: Option<StepId>| step.into_iter().for_each(|step| view.ask(Change::GoTo(step)));
        self.cursor.follow(lab.position());
        match command {
            BoardCommand::PointLeft => self.cursor.step(Direction::Left),
            BoardCommand::PointRight => self.cursor.step(Direction::Right),
            BoardCommand::PointUp => self.cursor.step(Direction::Up),
            BoardCommand::PointDown => self.cursor.step(Direction::Down),
            BoardCommand::Confirm => self.confirm(view),
            BoardCommand::Leave => {
                if self.cursor.take().is_none() && matches!(view.page, Page::Puzzles | Page::SetUp) {
                    view.ask(Change::Visit(if lab.referee().is_match_on() { Page::Play } else { Page::Analyse }));
                }
            }
            BoardCommand::BestMove => play_best(view),
            BoardCommand::ShowLine => self.show_line(view),
            BoardCommand::ShowThreats => view.ask(Change::ShowThreats(!lab.preferences.shows_threats)),
            BoardCommand::NextPuzzle => {
                view.ask(Change::Visit(Page::Puzzles));
                view.ask(Change::Puzzle(lab.preferences.puzzles.level()));
            }
            BoardCommand::TakeBack => view.ask(Change::TakeBack),
            BoardCommand::ShowSolution => view.ask(Change::ShowSolution),
            BoardCommand::Retry => retry(view),
            BoardCommand::NextMistake => go(next_mistake(lab.referee())),
            BoardCommand::GoToStart => go(Some(StepId::START)),
            BoardCommand::GoBack => go(record::back(game)),
            BoardCommand::GoForward => go(record::forward(game)),
            BoardCommand::GoToEnd => go(Some(game.end_of_line())),
            BoardCommand::PreviousVariation => go(record::sibling(game, -1)),
            BoardCommand::NextVariation => go(record::sibling(game, 1)),
            BoardCommand::PromoteLine => view.ask(Change::PromoteLine),
            BoardCommand::DeleteMove => view.ask(Change::DeleteMove),
        }
    }

    /// Digits name a cell if a piece is waiting to be put down, and a piece otherwise.
    pub fn type_digit(&mut self, digit: u8, view: &View<'_>) {
        self.cursor.follow(view.lab.position());
        let waiting =
            if let Mode::SetUp(held) = view.lab.referee().mode() { *held } else { view.lab.position().hand() };
        let spot = match waiting {
            Some(_) => self.cursor.type_cell(digit).map(Spot::Cell),
            None => Piece::new(digit).map(Spot::Tray),
        };
        if let Some(spot) = spot {
            self.make(Gesture::Click(spot), view);
        }
    }

    fn make(&mut self, gesture: Gesture, view: &View<'_>) {
        let position = view.lab.position();
        match (view.lab.referee().mode(), gesture) {
            (Mode::SetUp(held), _) => view.ask(set_up::change(gesture, position, *held)),
            (_, Gesture::Why) => self.show_line(view),
            _ => view.ask(Change::Play(gesture.moves(position))),
        }
    }

    fn confirm(&mut self, view: &View<'_>) {
        match (self.cursor.take(), view.lab.referee().exercise()) {
            (Some(Move::Place(cell)), _) => self.make(Gesture::Click(Spot::Cell(cell)), view),
            (Some(Move::Give(piece)), _) => self.make(Gesture::Click(Spot::Tray(piece)), view),
            (None, Some(exercise)) if exercise.wrong_try.is_some() => view.ask(Change::TakeBack),
            (None, Some(exercise)) if !exercise.is_open() => view.ask(puzzles::next(view, exercise)),
            (None, _) => {}
        }
    }

    fn show_line(&mut self, view: &View<'_>) {
        let pointed = self.pointed(view);
        let explanation = Explanation::choose(view, &mut self.reason, pointed).filter(|_| view.lab.referee().is_free());
        let Some(explanation) = explanation.filter(Explanation::has_a_line) else { return };
        view.ask(match explanation.occasion {
            Occasion::Mistake(step) => Change::GoTo(step),
            _ => Change::Play(vec![explanation.rated.play]),
        });
        view.ask(Change::ShowLine);
    }
}

fn is_before_start(view: &View<'_>) -> bool {
    view.page == Page::Play && view.lab.document().hints.is_none()
}

fn controls(ui: &mut Ui, view: &View<'_>) {
    let has_hints = view.lab.referee().hints() != Hints::Off;
    let threats =
        |ui: &mut Ui| widgets::checkbox(ui, has_hints && view.lab.preferences.shows_threats, text!("do-show-threats"));
    view.offer(ui.add_enabled(has_hints, threats), BoardCommand::ShowThreats);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        view.button(ui, AppCommand::PrepareExam, true);
        view.button(ui, AppCommand::Rules, true);
    });
}

/// The words beside the piece in hand: what is to be done, or how the game has ended.
fn heading(view: &View<'_>, winner: &Winner) -> (Text, Text) {
    let referee = view.lab.referee();
    let position = view.lab.position();
    let detail = match (referee.mode(), position.hand()) {
        (Mode::SetUp(None), _) => return (text!("set-up-title"), text!("heading-pick-up")),
        (Mode::SetUp(Some(_)), _) => return (text!("set-up-title"), text!("heading-put-down")),
        _ if position.is_finished() => {
            return (winner.headline(position.board(), view.names()), verdict::lines(position.board(), winner));
        }
        _ if referee.is_engine_thinking() => Text::default(),
        _ if !referee.may_play() => {
            record::forward(referee.game()).map(|_| text!("heading-go-forward")).unwrap_or_default()
        }
        (_, Some(piece)) => piece.description(),
        (_, None) => text!("heading-choose"),
    };
    (view.names().turn(position), detail)
}

fn play_best(view: &View<'_>) {
    let referee = view.lab.referee();
    if referee.hints() != Hints::Moves {
        view.ask(Action::Complain(text!("best-move-needs-hints")));
    } else if let Some(best) = referee.analysis(view.lab.position()).and_then(|analysis| analysis.moves.first()) {
        view.ask(Change::Play(vec![best.play]));
    }
}

fn retry(view: &View<'_>) {
    let mistakes = view.lab.referee().mistakes_to_retry();
    if !mistakes.is_empty() && !view.lab.referee().is_match_on() {
        view.ask(Change::Exercise(Goal::Improve(mistakes.into(), 0)));
    }
}

/// After the last it goes round to the first.
fn next_mistake(referee: &Referee) -> Option<StepId> {
    let mut line = referee.game().line();
    line.rotate_left(referee.game().path().len());
    line.into_iter().find(|&step| referee.mistake(step).is_some())
}

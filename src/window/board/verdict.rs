//! The truth about the position in sight: who wins and why, or how the game has ended.

use eframe::egui::Ui;

use super::explanation::{Explanation, Occasion};
use crate::analysis::Victory;
use crate::game::{Board, Completion, Move, Player};
use crate::language::{Text, text};
use crate::notation::Origin;
use crate::symmetry::normal_form;
use crate::window::document::Hints;
use crate::window::theme::{size, space};
use crate::window::view::View;
use crate::window::widgets::{self, PlayerNames};

/// Fixed, so that the buttons and the moves stay still while the pointer wanders.
pub const HEIGHT: f32 = 164.0;

/// What can be said of who has won.
pub enum Winner {
    /// The game's moves or the generator's order tell.
    Known(Victory),
    /// Nobody has won, or nothing tells who.
    Unknown,
    /// It would answer a part that is being practised.
    Hidden,
}

impl Winner {
    pub fn of(view: &View<'_>) -> Self {
        let seed = view.lab.seed();
        let victory = match view.lab.shown_gamma() {
            Some(Origin::Gamma { n, length, rules, .. }) => {
                view.veil.stop(n, Victory::in_deal(seed.deal(n), length, rules))
            }
            _ => Some(Victory::in_game(view.lab.game())),
        };
        victory.map_or(Self::Hidden, |victory| victory.map_or(Self::Unknown, Self::Known))
    }

    /// How the game on the finished `board` has ended.
    pub fn headline(&self, board: Board, names: PlayerNames) -> Text {
        match self {
            Self::Known(victory) => names.victory(victory.winner, victory.board.count().get()),
            _ if board.is_won() => text!("heading-won"),
            _ => text!("heading-draw"),
        }
    }

    /// The board when the game was won, as far as that is known of `now`.
    pub const fn deciding_board(&self, now: Board) -> Board {
        if let Self::Known(victory) = self { victory.board } else { now }
    }
}

fn ending(ui: &mut Ui, board: Board, winner: &Winner, names: PlayerNames) {
    ui.label(widgets::large(winner.headline(board, names)));
    if !board.is_won() {
        ui.label(text!("verdict-full-board"));
        return;
    }
    let decided = winner.deciding_board(board);
    ui.label(text!(
        "verdict-winning",
        count = decided.completions().count(),
        lines = Completion::describe_all(decided.completions())
    ));
    let remark = match winner {
        Winner::Known(_) if decided == board => return,
        Winner::Known(_) => text!("verdict-goes-on"),
        Winner::Unknown => text!("verdict-no-history"),
        Winner::Hidden => text!("verdict-winner-hidden"),
    };
    ui.label(widgets::faint(remark));
}

/// The lines that decided the game on the finished `board`.
pub fn lines(board: Board, winner: &Winner) -> Text {
    if !board.is_won() {
        return text!("heading-no-line");
    }
    Text::list(winner.deciding_board(board).winning_lines().map(|line| line.name()))
}

/// `groups` are the moves that a symmetry makes equal.
pub fn show(ui: &mut Ui, view: &View<'_>, explanation: Option<&Explanation>, groups: &[Vec<Move>]) {
    let referee = view.lab.referee();
    let position = view.lab.position();
    let names = view.names();
    widgets::fixed_height(ui, "verdict", HEIGHT, |ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        if position.is_finished() {
            ending(ui, position.board(), &Winner::of(view), names);
        } else if referee.hints() == Hints::Off {
            ui.label(widgets::large(text!("hints-off")));
            ui.weak(text!("hints-off-meaning"));
        } else if let Some(outcome) = referee.outcome() {
            ui.label(widgets::large(names.outcome(outcome, position.player())));
        }
        if referee.hints() == Hints::Outcome {
            ui.weak(text!("hints-outcome-meaning"));
        }
        explanation.inspect(|explanation| explanation.show(ui, names));
        let remark = if view.lab.game().is_played_out() {
            tally(view)
        } else {
            explanation.and_then(|explanation| symmetry(explanation, groups))
        };
        if let Some(remark) = remark {
            ui.label(widgets::faint(remark));
        }
    });
}

/// How many mistakes each side has made.
fn tally(view: &View<'_>) -> Option<Text> {
    let names = view.names();
    let mistakes = view.lab.referee().mistakes()?;
    let of = |player: Player| {
        let count = mistakes.iter().filter(|mistake| mistake.player() == player).count();
        text!("report-count", player = names.name(player), count = count)
    };
    Some(Text::paragraph([names.hero(), names.hero().opponent()].map(of)))
}

fn symmetry(explanation: &Explanation, groups: &[Vec<Move>]) -> Option<Text> {
    if explanation.occasion == Occasion::Pointed {
        let group = groups.iter().find(|group| group.contains(&explanation.rated.play))?;
        return (group.len() > 1).then(|| text!("verdict-twins", count = group.len() - 1));
    }
    let moves: usize = groups.iter().map(Vec::len).sum();
    (moves > groups.len()).then(|| text!("verdict-symmetry", moves = moves, classes = groups.len()))
}

/// g, s and h, and where the generator's game stops.
pub fn exam_figures(ui: &mut Ui, view: &View<'_>) {
    let position = view.lab.position();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = size::LINE;
        ui.spacing_mut().button_padding.y = space::HAIR;
        ui.horizontal(|ui| {
            let value = match view.lab.referee().outcome() {
                Some(outcome) => text!("exam-value", value = outcome.value, player = position.player()),
                None => 'g'.into(),
            };
            ui.label(value).on_hover_text(text!("exam-value-meaning"));
            if let Some(stop) = stop(view) {
                ui.label(widgets::faint(stop));
            }
        });
        view.code_row(ui, position.board());
        view.normal_code_row(ui, normal_form(position).position.board());
    });
}

fn stop(view: &View<'_>) -> Option<Text> {
    let n = view.lab.shown_gamma()?.n()?;
    let deal = view.lab.seed().deal(n);
    let rules = view.lab.rules();
    let length = view.veil.stop(n, deal.stop_under(rules))?;
    Some(if deal.board(length).under(rules).is_won() {
        text!("exam-stop-win", length = length)
    } else {
        text!("exam-stop-draw", length = length)
    })
}

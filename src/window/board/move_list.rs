//! The moves of the game, with its variations and mistakes, and the ways to go through them.

use eframe::egui::{Atom, Button, Key, Label, RichText, Ui, vec2};

use super::oracle::Oracle;
use crate::game::{Entry, Game, Move, StepId};
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, icon_button, pressed, words};

const ROW_HEIGHT: f32 = 24.0;

/// The gift and the placement of one piece, or just one of them where a variation starts or ends between the two.
struct Row {
    depth: usize,
    moves: Vec<(StepId, Move)>,
}

/// A step through the game: its button's icon and name, its key, and where it leads.
fn steps(game: &Game) -> [(&'static str, &'static str, Key, Option<StepId>); 4] {
    let current = game.current();
    let (before, after) =
        (game.arrival(current).map(|(before, _)| before), game.continuations(current).first().copied());
    [
        ("|◀", "Go to the start", Key::Home, before.and(Some(StepId::START))),
        ("◀", "Go back", Key::ArrowLeft, before),
        ("▶", "Go forward", Key::ArrowRight, after),
        ("▶|", "Go to the end", Key::End, after.and(game.line().last().copied())),
    ]
}

pub(super) fn keys(ui: &Ui, lab: &mut Lab) {
    let game = lab.game();
    let siblings = game.arrival(game.current()).map_or(&[][..], |(before, _)| game.continuations(before));
    let place = siblings.iter().position(|&step| step == game.current());
    let sibling = |step: isize| siblings.get(place?.checked_add_signed(step)?).copied();
    let steps = steps(&game).map(|(_, _, key, target)| (key, target));
    for (key, target) in steps.into_iter().chain([(Key::ArrowUp, sibling(-1)), (Key::ArrowDown, sibling(1))]) {
        if let (true, Some(target)) = (pressed(ui, key), target) {
            lab.go_to(target);
        }
    }
}

pub(super) fn buttons(ui: &mut Ui, lab: &mut Lab) {
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for (icon, name, _, target) in steps(&lab.game()) {
            if let (true, Some(target)) = (icon_button(ui, target.is_some(), icon, name).clicked(), target) {
                lab.go_to(target);
            }
        }
        ui.add_space(6.0);
        if icon_button(ui, lab.history().can_undo(), "↶", "Undo").clicked() {
            lab.undo();
        }
        if icon_button(ui, lab.history().can_redo(), "↷", "Redo").clicked() {
            lab.redo();
        }
        ui.add_space(6.0);
        let game = lab.game();
        let in_variation = game.line().windows(2).any(|pair| game.continuations(pair[0]).first() != Some(&pair[1]));
        if icon_button(ui, in_variation, "⇧", "Make this the main line").clicked() {
            lab.edit_game(Game::promote);
        }
        if icon_button(ui, game.current() != StepId::START, "✕", "Delete from this move on").clicked() {
            lab.edit_game(Game::delete_current);
        }
    });
}

/// `listed` is the place that the list last scrolled to.
pub(super) fn show(ui: &mut Ui, lab: &mut Lab, oracle: &Oracle, listed: &mut Option<StepId>) {
    let game = lab.game();
    if game.is_empty() {
        ui.weak("No move yet. Moves appear here, and a different move from an earlier position starts a variation.");
        return;
    }
    let rows = rows(&game);
    ui.spacing_mut().item_spacing = vec2(4.0, 1.0);
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let has_moved = listed.replace(game.current()) != Some(game.current());
    let current = || rows.iter().position(|row| row.moves.iter().any(|&(step, _)| step == game.current())).unwrap_or(0);
    widgets::long_list(ui, "moves", ROW_HEIGHT, rows.len(), has_moved.then(current), |ui, index| {
        ui.horizontal(|ui| show_row(ui, lab, &game, oracle, &rows[index]));
    });
}

fn rows(game: &Game) -> Vec<Row> {
    let (mut rows, mut depth, mut is_open) = (Vec::<Row>::new(), 0, false);
    for entry in game.outline() {
        match (entry, rows.last_mut()) {
            (Entry::Move(step, play), Some(row)) if is_open => row.moves.push((step, play)),
            (Entry::Move(step, play), _) => rows.push(Row { depth, moves: vec![(step, play)] }),
            (Entry::Open, _) => depth += 1,
            (Entry::Close, _) => depth -= 1,
        }
        is_open = matches!(entry, Entry::Move(_, Move::Give(_)));
    }
    rows
}

fn show_row(ui: &mut Ui, lab: &mut Lab, game: &Game, oracle: &Oracle, row: &Row) {
    let palette = Palette::of(ui);
    ui.spacing_mut().button_padding = vec2(5.0, 2.0);
    for _ in 0..row.depth.min(4) {
        let (_, rail) = ui.allocate_space(vec2(9.0, ROW_HEIGHT));
        ui.painter().vline(rail.center().x, rail.y_range().expand(0.5), (2.0, palette.faint));
    }
    let mut betters = Vec::new();
    for (k, &(step, play)) in row.moves.iter().enumerate() {
        let Some((before, _)) = game.arrival(step) else { continue };
        let (from, to) = (game.position_at(before), game.position_at(step));
        let number = from.board().count().get() + 1;
        if let (0, Some(piece)) = (k, from.hand().or(to.hand())) {
            ui.add_sized([20.0, ROW_HEIGHT], Label::new(RichText::new(number.to_string()).small().weak()));
            widgets::piece_icon(ui, piece, 22.0);
        }
        let better = oracle.of(from).and_then(|analysis| analysis.better_than(play));
        let verb = if to.hand().is_some() { "gives" } else { "on" };
        let text = format!(
            "{} {verb} {}{}",
            &from.player().to_string()[..1],
            play.subject(),
            if better.is_some() { " ?" } else { "" }
        );
        let text = RichText::new(text).color(if better.is_some() { palette.bad } else { palette.text });
        let name =
            format!("Piece {number}, {}: {play}{}", from.player(), if better.is_some() { ", a mistake" } else { "" });
        let button = Button::selectable(step == game.current(), (text, Atom::grow())).min_size(vec2(83.0, 22.0));
        if ui.add(button).accessible_name(&name).on_hover_text(name).clicked() {
            lab.go_to(step);
        }
        betters.extend(better.map(|better| (before, from.player(), better)));
    }
    for (before, player, better) in betters {
        let name = format!("Better: {}. {}", better.play, words::outcome(player, better.outcome));
        let link = ui.link(RichText::new(format!("better {}", better.play.subject())).small().color(palette.good));
        if link.accessible_name(&name).on_hover_text(name).clicked() {
            lab.go_to(before);
            lab.play(&[better.play]);
        }
    }
}

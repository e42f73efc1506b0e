//! A move, its badge and its reason, in words.

use eframe::egui::{Label, RichText, Ui};

use super::cast::Cast;
use super::subject::{Occasion, Subject};
use crate::game::Value;
use crate::language::{Text, text};
use crate::window::theme::{Palette, font, size};
use crate::window::widgets::{self, badge};

pub fn show(ui: &mut Ui, subject: &Subject, cast: Cast) {
    let outcome = subject.rated.outcome;
    ui.horizontal_top(|ui| {
        badge::show(ui, subject.outcome_from_here());
        if let Some(piece) = subject.rated.play.piece() {
            widgets::piece_icon(ui, piece, size::LINE);
        }
        ui.add(Label::new(RichText::from(title(subject, cast)).font(font::bold(font::MONO))).wrap());
    });
    if matches!(subject.occasion, Occasion::Pointed | Occasion::WrongTry) {
        let sentence = cast.outcome(outcome, subject.from.player());
        ui.label(RichText::from(sentence).size(font::MONO).color(Palette::of(ui).for_value(outcome.value)));
    }
    if let Some(reason) = &subject.reason {
        ui.label(RichText::from(Text::from(reason)).size(font::MONO));
    }
}

fn title(subject: &Subject, cast: Cast) -> Text {
    let play = subject.rated.play.name();
    let player = cast.name(subject.from.player());
    match subject.occasion {
        Occasion::WrongTry => text!("explain-try", play = play),
        Occasion::Pointed => text!("explain-pointed", play = play),
        Occasion::TurningPoint => text!("explain-played", player = player, play = play),
        Occasion::Mistake => text!("explain-mistake", play = play),
        Occasion::Last => text!("explain-last", play = play),
        Occasion::Best if subject.rated.outcome.value == Value::Loss => text!("explain-slowest-loss", play = play),
        Occasion::Best => text!("explain-best", play = play),
    }
}

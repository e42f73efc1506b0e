//! How many positions and classes there are, and Burnside's count for one number of pieces.

use eframe::egui::{Ui, WidgetText};

use crate::game::{PieceCount, Rules};
use crate::language::{Text, text};
use crate::symmetry::{Burnside, CycleType, Hand};
use crate::window::job::Job;
use crate::window::theme::{Palette, size};
use crate::window::view::View;
use crate::window::widgets::{self, Described, words};

pub struct Census {
    pieces: PieceCount,
    hand: Hand,
    counts: Job<(Rules, Hand), [Burnside; 17]>,
}

impl Default for Census {
    fn default() -> Self {
        Self { pieces: PieceCount::clamped(2), hand: Hand::Empty, counts: Job::default() }
    }
}

impl Census {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        let is_held = self.hand == Hand::Held;
        if widgets::checkbox(ui, is_held, text!("classes-with-hand")).changed() {
            self.hand = if is_held { Hand::Empty } else { Hand::Held };
        }
        let key = (view.lab.rules(), self.hand);
        let Some(counts) = self.counts.quick(view.jobs, key, |(rules, hand), _| Ok(Burnside::by_pieces(rules, hand)))
        else {
            return;
        };
        self.table(ui, &counts[..]);
        ui.separator();
        working(ui, self.pieces, &counts[self.pieces.index()]);
    }

    fn table(&mut self, ui: &mut Ui, counts: &[Burnside]) {
        widgets::table("census").show(ui, |ui| {
            ui.spacing_mut().interact_size.y = size::LINE;
            ui.spacing_mut().button_padding.y = 0.0;
            row(
                ui,
                [text!("classes-pieces"), text!("classes-positions"), text!("classes-classes")].map(widgets::faint),
            );
            for (pieces, count) in PieceCount::all().zip(counts) {
                let name = text!("classes-row", pieces = pieces.get());
                if ui.selectable_label(pieces == self.pieces, Text::from(pieces)).named(name).clicked() {
                    self.pieces = pieces;
                }
                row(ui, [count.positions(), count.classes()].map(Text::from));
            }
            let sum = |figure: fn(&Burnside) -> u128| counts.iter().map(figure).sum::<u128>().into();
            row(ui, [text!("classes-total"), sum(Burnside::positions), sum(Burnside::classes)].map(widgets::strong));
        });
        ui.label(widgets::faint(text!("classes-note")));
    }
}

fn working(ui: &mut Ui, pieces: PieceCount, count: &Burnside) {
    ui.label(widgets::large(text!("burnside-title", pieces = pieces.get())));
    ui.label(text!("burnside-lemma"));
    let mean = text!("burnside-mean", fixed = count.fixed(), all = count.symmetries(), classes = count.classes());
    ui.label(widgets::large(mean).color(Palette::of(ui).symmetry));
    ui.label(widgets::faint(text!("burnside-cycles-meaning")));
    widgets::table("burnside").show(ui, |ui| terms(ui, count));
}

/// Those that fix something, then the rest together, and the sum.
fn terms(ui: &mut Ui, count: &Burnside) {
    let headings =
        ['ρ'.into(), 'π'.into(), text!("burnside-pairs"), text!("burnside-each"), text!("burnside-together")];
    row(ui, headings.map(widgets::faint));
    let mut fixing_none = count.symmetries();
    for term in count.terms.iter().filter(|term| term.fixed > 0) {
        fixing_none -= term.symmetries;
        let figures =
            [powers(term.cells), powers(term.pieces), term.symmetries.into(), term.fixed.into(), term.total().into()];
        row(ui, figures);
    }
    let none = Text::default;
    if fixing_none > 0 {
        let others = [none(), text!("burnside-others"), fixing_none.into(), 0_u8.into(), 0_u8.into()];
        row(ui, others);
    }
    let total = [none(), text!("classes-total"), count.symmetries().into(), none(), count.fixed().into()];
    row(ui, total.map(widgets::strong));
}

/// "1⁴ 2⁶".
fn powers(cycles: CycleType) -> Text {
    let power = |(length, count): (usize, u8)| format!("{length}{}", words::superscript(count.into()));
    cycles.parts().map(power).collect::<Vec<_>>().join(" ").into()
}

fn row<const N: usize>(ui: &mut Ui, entries: [impl Into<WidgetText>; N]) {
    for entry in entries {
        ui.label(entry);
    }
    ui.end_row();
}

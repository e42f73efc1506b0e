//! How many positions and classes there are, and Burnside's count for one number of pieces.

use eframe::egui::{Align2, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::arrange::{self, Room};
use crate::game::{PieceCount, Rules};
use crate::language::{Text, text};
use crate::symmetry::{Burnside, CycleType, Hand};
use crate::window::job::Job;
use crate::window::speech::say;
use crate::window::theme::{Palette, font, radius, size, space};
use crate::window::view::{self, View};
use crate::window::widgets::{self, words};

const CENSUS_WIDTH: f32 = 420.0;
/// Where each column of figures ends, as a share of its table's width.
const CENSUS_COLUMNS: [f32; 3] = [0.14, 0.62, 0.98];
const TERM_COLUMNS: [f32; 5] = [0.13, 0.28, 0.39, 0.69, 0.99];

pub struct Census {
    pieces: PieceCount,
    hand: Hand,
    counts: Job<(Rules, Hand), [Burnside; 17]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Heading,
    Figures,
    Total,
    /// It can be chosen, and this is whether it is.
    Choice(bool),
}

impl Default for Census {
    fn default() -> Self {
        Self { pieces: PieceCount::clamped(2), hand: Hand::Empty, counts: Job::default() }
    }
}

impl Census {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, room: Room) {
        let key = (view.lab.rules(), self.hand);
        let counts = self.counts.quick(view.jobs, key, |(rules, hand), _| Ok(Burnside::by_pieces(rules, hand)));
        let (census, lemma) = room.split(CENSUS_WIDTH);
        room.arrange(ui, |ui| {
            arrange::column(ui, census, |ui| {
                ui.label(widgets::large(text!("classes-title")));
                let is_held = self.hand == Hand::Held;
                if widgets::checkbox(ui, is_held, text!("classes-with-hand")).changed() {
                    self.hand = if is_held { Hand::Empty } else { Hand::Held };
                }
                match &counts {
                    Some(counts) => self.table(ui, &counts[..]),
                    None => view::stopped(ui, &mut self.counts),
                }
            });
            if let Some(counts) = &counts {
                let count = &counts[self.pieces.index()];
                arrange::column(ui, lemma, |ui| widgets::card(ui, |ui| working(ui, self.pieces, count)));
            }
        });
    }

    fn table(&mut self, ui: &mut Ui, counts: &[Burnside]) {
        ui.spacing_mut().item_spacing.y = space::HAIR;
        let headings = [text!("classes-pieces"), text!("classes-positions"), text!("classes-classes")];
        row(ui, Row::Heading, CENSUS_COLUMNS, headings);
        for (pieces, count) in PieceCount::all().zip(counts) {
            let figures = [pieces.into(), count.positions().into(), count.classes().into()];
            if row(ui, Row::Choice(pieces == self.pieces), CENSUS_COLUMNS, figures).clicked() {
                self.pieces = pieces;
            }
        }
        let sum = |figure: fn(&Burnside) -> u128| counts.iter().map(figure).sum::<u128>().into();
        row(ui, Row::Total, CENSUS_COLUMNS, [text!("classes-total"), sum(Burnside::positions), sum(Burnside::classes)]);
        ui.label(widgets::faint(text!("classes-note")));
    }
}

fn working(ui: &mut Ui, pieces: PieceCount, count: &Burnside) {
    ui.label(widgets::large(text!("burnside-title", pieces = pieces.get())));
    ui.label(text!("burnside-lemma"));
    let mean = text!("burnside-mean", fixed = count.fixed(), all = count.symmetries(), classes = count.classes());
    ui.label(widgets::large(mean).color(Palette::of(ui).symmetry));
    ui.label(widgets::faint(text!("burnside-cycles-meaning")));
    terms(ui, count);
}

/// Those that fix something, then the rest together, and the sum.
fn terms(ui: &mut Ui, count: &Burnside) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let headings =
        ['ρ'.into(), 'π'.into(), text!("burnside-pairs"), text!("burnside-each"), text!("burnside-together")];
    row(ui, Row::Heading, TERM_COLUMNS, headings);
    let mut fixing_none = count.symmetries();
    for term in count.terms.iter().filter(|term| term.fixed > 0) {
        fixing_none -= term.symmetries;
        let figures =
            [powers(term.cells), powers(term.pieces), term.symmetries.into(), term.fixed.into(), term.total().into()];
        row(ui, Row::Figures, TERM_COLUMNS, figures);
    }
    let none = Text::default;
    if fixing_none > 0 {
        let others = [none(), text!("burnside-others"), fixing_none.into(), 0_u8.into(), 0_u8.into()];
        row(ui, Row::Figures, TERM_COLUMNS, others);
    }
    let total = [none(), text!("classes-total"), count.symmetries().into(), none(), count.fixed().into()];
    row(ui, Row::Total, TERM_COLUMNS, total);
}

/// "1⁴ 2⁶".
fn powers(cycles: CycleType) -> Text {
    let power = |(length, count): (usize, u8)| format!("{length}{}", words::superscript(count.into()));
    cycles.parts().map(power).collect::<Vec<_>>().join(" ").into()
}

/// `entries`, each against the right end of its column.
fn row<const N: usize>(ui: &mut Ui, kind: Row, ends: [f32; N], entries: [Text; N]) -> Response {
    let palette = Palette::of(ui);
    let (role, sense) = match kind {
        Row::Choice(_) => (Role::RadioButton, Sense::click()),
        _ => (Role::Label, Sense::hover()),
    };
    let is_chosen = kind == Row::Choice(true);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), size::ROW), sense);
    response.widget_info(|| WidgetInfo::selected(role, true, is_chosen, say(Text::clauses(entries.clone()))));
    if is_chosen || response.hovered() && kind != Row::Heading {
        ui.painter().rect_filled(rect, radius::CONTROL, if is_chosen { palette.selection } else { palette.control });
    }
    let (font, colour) = match kind {
        Row::Heading => (font::bold(font::SMALL), palette.faint),
        Row::Total => (font::bold(font::BODY), palette.text),
        _ => (font::regular(font::BODY), palette.text),
    };
    for (entry, end) in entries.into_iter().zip(ends) {
        let place = (Align2::RIGHT_CENTER, rect.lerp_inside(vec2(end, 0.5)));
        widgets::paint_text(ui.painter(), place, entry, font.clone(), colour);
    }
    widgets::focus_ring(ui, &response);
    response
}

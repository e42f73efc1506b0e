//! Group: the symmetries for their own sake, one topic at a time.

use eframe::egui::Ui;

use super::arrange;
use super::census::Census;
use super::compose::Compose;
use super::orbits::Orbits;
use crate::language::text;
use crate::window::view::View;
use crate::window::widgets;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Topic {
    #[default]
    ComposeCells,
    ComposePieces,
    Orbits,
    Census,
}

#[derive(Default)]
pub struct Group {
    topic: Topic,
    compose: Compose,
    orbits: Orbits,
    census: Census,
}

impl Group {
    pub fn controls(&mut self, ui: &mut Ui) {
        let topics = [
            (Topic::ComposeCells, text!("group-compose-cells")),
            (Topic::ComposePieces, text!("group-compose-pieces")),
            (Topic::Orbits, text!("group-orbits")),
            (Topic::Census, text!("group-census")),
        ];
        self.topic = widgets::segmented(ui, self.topic, &topics).unwrap_or(self.topic);
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        arrange::page(ui, &format!("{:?}", self.topic), |ui, room| match self.topic {
            Topic::ComposeCells => self.compose.board_symmetries(ui, view, room),
            Topic::ComposePieces => self.compose.piece_symmetries(ui, view, room),
            Topic::Orbits => self.orbits.show(ui, view, room),
            Topic::Census => self.census.show(ui, view, room),
        });
    }
}

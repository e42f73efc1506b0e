//! A position beside its image, where a move on one plays its image on the other. It answers oral question 9.

use eframe::egui::Ui;

use crate::analysis::Analysis;
use crate::game::{Move, Position};
use crate::language::text;
use crate::symmetry::Symmetry;
use crate::window::job::Job;
use crate::window::state::Change;
use crate::window::view::View;
use crate::window::widgets::{self, Access, PlayTable};

const NAMES: [&str; 2] = ["γ", "φ(γ)"];

#[derive(Default)]
pub struct SameGame {
    /// The move of γ that was pointed at in the last frame.
    pointed: Option<Move>,
    /// The image is analysed in its own right: its values are not copied.
    analysis: Job<Position, Analysis>,
}

impl SameGame {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, phi: Symmetry) {
        let referee = view.lab.referee();
        let position = view.lab.position();
        let own = referee.analysis(position);
        let of_image = own.and_then(|_| {
            self.analysis.quick(view.jobs, phi.apply(position), |image, tools| {
                Analysis::new(tools.solver, image, tools.progress)
            })
        });
        let access = if referee.may_play() { Access::Play } else { Access::Look };
        let names = view.names();
        let mut pointed = None;
        ui.columns(2, |columns| {
            let sides = [(Symmetry::default(), own), (phi, of_image.as_deref())];
            for ((ui, name), (there, analysis)) in columns.iter_mut().zip(NAMES).zip(sides) {
                let shown = there.apply(position);
                let preview = self.pointed.filter(|&play| position.play(play).is_ok()).map(|play| there.play(play));
                let table = PlayTable {
                    name: Some(name),
                    analysis,
                    preview: preview.as_slice(),
                    ..PlayTable::new(shown, view.lab.labels(), names, access)
                };
                let detail = match analysis {
                    _ if shown.is_finished() => text!("game-over"),
                    Some(analysis) => names.outcome(analysis.outcome, shown.player()),
                    None => names.turn(shown),
                };
                let touch = table.show(ui, name.into(), detail);
                let back = |play| there.inverse().play(play);
                pointed = pointed.or(touch.pointed.map(back));
                if let Some(gesture) = touch.gesture {
                    view.ask(Change::Play(gesture.moves(shown).into_iter().map(back).collect()));
                }
            }
        });
        widgets::light(ui, &mut self.pointed, pointed);
    }
}

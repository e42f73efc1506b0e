//! The menu that opens a paper, or saves the current one to be edited.

use eframe::egui::{Popup, Ui};

use super::action::{Action, Export};
use super::context::View;
use crate::exam::Paper;
use crate::language::text;
use crate::window::loading::Wanted;
use crate::window::preferences::FileTopic;
use crate::window::speech::spoken;
use crate::window::theme::{Icon, size};
use crate::window::widgets;

impl View<'_> {
    pub fn paper_menu(&self, ui: &mut Ui) {
        let button = widgets::folding_button(ui, Icon::ScrollText, text!("paper-heading"), size::PICTURE);
        Popup::menu(&button.on_hover_text(text!("paper-meaning"))).show(|ui| {
            let items = [
                (text!("paper-save"), export(self.lab.paper()).into()),
                (text!("paper-open"), Action::ChooseFile(Wanted::Paper)),
            ];
            for (name, action) in items {
                if ui.button(name).clicked() {
                    self.ask(action);
                    ui.close();
                }
            }
        });
    }
}

fn export(paper: &Paper) -> Export {
    let paper = paper.clone();
    let language = spoken();
    Export::new(FileTopic::Paper, &Paper::KINDS, move |_, out, _| out.write_all(paper.file(language).as_bytes()))
}

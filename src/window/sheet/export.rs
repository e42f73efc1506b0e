//! Exporting the key for one u0 or for a whole class.

use eframe::egui::{TextEdit, TextStyle, Ui, vec2};

use crate::exam::export::Format;
use crate::notation::{NumberError, SeedRange};
use crate::window::file_dialog::FileDialog;
use crate::window::lab::Lab;
use crate::window::theme::Palette;
use crate::window::widgets::{self, words};

#[derive(Default)]
pub(super) struct Export {
    format: Format,
    /// Empty for the current u0.
    seeds: String,
}

impl Export {
    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab) {
        widgets::scrolling(ui, "export", |ui| self.form(ui, lab));
    }

    fn form(&mut self, ui: &mut Ui, lab: &mut Lab) {
        ui.set_max_width(640.0);
        widgets::card(ui, |ui| {
            ui.heading("Export the key");
            widgets::section(ui, "For which u0?");
            let field =
                TextEdit::singleline(&mut self.seeds).font(TextStyle::Monospace).hint_text(lab.seed().to_string());
            ui.add(field.desired_width(f32::INFINITY).margin(vec2(6.0, 4.0))).accessible_name("The values of u0");
            ui.weak("Leave it empty for the current u0, or list a whole class: 75, 2027, 100..130");
            widgets::section(ui, "In which format?");
            let uses = [
                "a line for each answer, which check can mark",
                "an object for each u0, for programs",
                "a row for each u0 and a column for each number, for spreadsheets",
                "a page for each u0, for pdflatex",
                "a page for each u0, to print on A4 from a browser",
            ];
            for (format, purpose) in Format::ALL.into_iter().zip(uses) {
                ui.radio_value(&mut self.format, format, format!("{}: {purpose}", format.name()));
            }
            ui.add_space(8.0);
            if lab.settings.practice {
                ui.colored_label(
                    Palette::of(ui).gold,
                    "The key holds the right answers, even while Practice hides them here.",
                );
            }
            match self.ranges(lab) {
                Ok(ranges) => self.button(ui, lab, ranges),
                Err(why) => _ = ui.colored_label(Palette::of(ui).bad, format!("Nothing to export: {why}.")),
            }
        });
    }

    fn ranges(&self, lab: &Lab) -> Result<Vec<SeedRange>, NumberError> {
        let words =
            self.seeds.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')).filter(|word| !word.is_empty());
        let ranges: Vec<SeedRange> = words.map(str::parse).collect::<Result<_, _>>()?;
        Ok(if ranges.is_empty() { vec![lab.seed().into()] } else { ranges })
    }

    fn button(&self, ui: &mut Ui, lab: &mut Lab, ranges: Vec<SeedRange>) {
        let (format, sheets) = (self.format, ranges.iter().map(|range| range.count()).sum::<u64>());
        if widgets::main_button(ui, &format!("Export {}…", words::count(sheets, "sheet"))).clicked() {
            let name = format!("quarto-key.{}", format.extension());
            lab.dialog = Some(FileDialog::save("Export the key", &name, move |out, tools| {
                format.write_key(&ranges, tools.solver, tools.progress, out)
            }));
        }
    }
}

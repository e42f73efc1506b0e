//! Exporting the key for one u0 or for a whole class.

use eframe::egui::Ui;

use crate::exam::export::Format;
use crate::files::FileKind;
use crate::language::{Text, text};
use crate::notation::{SeedRange, parse_seed_list};
use crate::window::preferences::FileTopic;
use crate::window::speech::spoken;
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::view::{Export, View};
use crate::window::widgets::{self, Described};

#[derive(Default)]
pub struct KeyExport {
    format: Format,
    /// Empty for the current u0.
    seeds: String,
}

fn purpose(format: Format) -> Text {
    match format {
        Format::Text => text!("export-text"),
        Format::Json => text!("export-json"),
        Format::Csv => text!("export-spreadsheet"),
        Format::Latex => text!("export-latex"),
        Format::Html => text!("export-html"),
        Format::Workbook => text!("export-workbook"),
    }
}

impl KeyExport {
    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        widgets::scrolling(ui, "export", |ui| {
            ui.set_max_width(ui.available_width().min(size::DIALOG));
            widgets::card(ui, |ui| self.form(ui, view));
        });
    }

    fn form(&mut self, ui: &mut Ui, view: &View<'_>) {
        let palette = Palette::of(ui);
        let seed = view.lab.seed();
        ui.heading(text!("export-title"));
        widgets::section(ui, text!("export-which"));
        let field = widgets::text_field(&mut self.seeds).hint_text(seed.to_string()).background_color(palette.page);
        ui.add(field.desired_width(f32::INFINITY)).named(text!("export-field"));
        ui.label(widgets::faint(text!("export-field-help")));
        widgets::section(ui, text!("export-format"));
        for format in Format::ALL {
            if widgets::radio(ui, self.format == format, purpose(format)).clicked() {
                self.format = format;
            }
        }
        ui.add_space(space::GAP);
        if view.lab.preferences.practice {
            widgets::note(ui, Icon::Info, palette.faint, text!("export-in-practice"));
        }
        match parse_seed_list(&self.seeds) {
            Ok(ranges) if ranges.is_empty() => self.button(ui, view, vec![seed.into()]),
            Ok(ranges) => self.button(ui, view, ranges),
            Err(why) => widgets::note(ui, Icon::TriangleAlert, palette.trouble, text!("export-nothing", cause = &why)),
        }
    }

    fn button(&self, ui: &mut Ui, view: &View<'_>, ranges: Vec<SeedRange>) {
        let sheets: u64 = ranges.iter().map(|range| range.count()).sum();
        if !widgets::main_button(ui, Icon::Download, text!("export-go", count = sheets)).clicked() {
            return;
        }
        let chosen = self.format;
        let paper = view.lab.paper().clone();
        let language = spoken();
        let others = Format::ALL.into_iter().filter(|&format| format != chosen);
        let kinds: Vec<FileKind> = [chosen].into_iter().chain(others).map(FileKind::from).collect();
        view.ask(Export::new(FileTopic::Key, &kinds, move |kind, out, tools| {
            let format = Format::ALL.into_iter().find(|&format| FileKind::from(format) == kind).unwrap_or(chosen);
            format.write_key(&paper, &ranges, language, tools.solver, tools.progress, out)
        }));
    }
}

//! The bar above all the tabs: the tabs themselves, u0, and the current position.

use eframe::egui::{
    self, Align, Align2, Layout, RichText, Role, Sense, Stroke, TextEdit, TextStyle, Ui, WidgetInfo, vec2,
};

use super::Tab;
use super::lab::Lab;
use super::theme::{Look, Palette, bold};
use super::widgets::{self, PositionField};
use crate::generator::{BadSeed, Seed};

pub(super) struct TopBar {
    seed_text: String,
    position: PositionField,
}

impl TopBar {
    pub fn new(lab: &Lab) -> Self {
        Self { seed_text: lab.seed().to_string(), position: PositionField::default() }
    }

    pub fn has_bad_seed(&self) -> bool {
        self.seed_text.parse::<Seed>().is_err()
    }

    pub fn show_bad_seed(&mut self, ui: &mut Ui, lab: &Lab) {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() / 3.0);
            ui.label(RichText::new(format!("{BadSeed}.")).size(16.0));
            if ui.button(format!("Back to {}", lab.seed())).clicked() {
                self.seed_text = lab.seed().to_string();
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, lab: &mut Lab, help_is_open: &mut bool) {
        ui.horizontal(|ui| {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for (number, tab) in (1..).zip(Tab::ALL) {
                    if tab_button(ui, tab.title(), lab.settings.tab == tab)
                        .on_hover_text(format!("Ctrl+{number}"))
                        .clicked()
                    {
                        lab.settings.tab = tab;
                    }
                }
            });
            ui.separator();
            self.seed_field(ui, lab);
            ui.checkbox(&mut lab.settings.practice, "Practice")
                .on_hover_text("Hide the sheet's answers and their working, and have your own marked.");
            ui.separator();
            self.position_field(ui, lab);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                *help_is_open |= widgets::icon_button(ui, true, "?", "Help").clicked();
                let (icon, name, look) = if ui.visuals().dark_mode {
                    ("☀", "Light theme", Look::Light)
                } else {
                    ("☾", "Dark theme", Look::Dark)
                };
                if widgets::icon_button(ui, true, icon, name).clicked() {
                    lab.settings.look = look;
                }
            });
        });
    }

    fn seed_field(&mut self, ui: &mut Ui, lab: &mut Lab) {
        const MEANING: &str =
            "The number that the exam gives each candidate. All its positions and answers follow from it.";
        ui.label("u0").on_hover_text(MEANING);
        let colour = self.has_bad_seed().then(|| Palette::of(ui).bad);
        let field = TextEdit::singleline(&mut self.seed_text).font(TextStyle::Monospace).text_color_opt(colour);
        let field = ui.add(field.desired_width(92.0).char_limit(24).margin(vec2(6.0, 4.0))).accessible_name("u0");
        if let (true, Ok(seed)) = (field.on_hover_text(MEANING).changed(), self.seed_text.parse()) {
            lab.set_seed(seed);
        }
    }

    fn position_field(&mut self, ui: &mut Ui, lab: &mut Lab) {
        match self.position.show(ui, "Position", &lab.position().to_string()) {
            Some(Ok(origin)) => _ = lab.set_up(origin),
            Some(Err(why)) => lab.complain(format!("That is not a position: {why}")),
            None => {}
        }
        if ui.button("Copy").accessible_name("Copy the position").on_hover_text("Copy the position (Ctrl+C)").clicked()
        {
            widgets::copy(ui, lab, "the position", Lab::position);
        }
        if let Some(origin) = lab.document().shown_gamma(lab.seed()).filter(|_| !self.has_bad_seed()) {
            let name = RichText::new(format!("= {origin}")).color(Palette::of(ui).accent);
            ui.allocate_ui(vec2(ui.available_width() - 76.0, ui.available_height()), |ui| {
                ui.add(egui::Label::new(name).truncate()).on_hover_text("One of the exam's positions. It follows u0.");
            });
        }
    }
}

fn tab_button(ui: &mut Ui, title: &str, selected: bool) -> egui::Response {
    let palette = Palette::of(ui);
    let width = ui.painter().layout_no_wrap(title.to_owned(), bold(14.5), palette.text).size().x;
    let (rect, response) = ui.allocate_exact_size(vec2(width + 22.0, 28.0), Sense::click());
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 5, if response.has_focus() { palette.selection } else { palette.control });
    }
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        title,
        bold(14.5),
        if selected { palette.accent } else { palette.faint },
    );
    if selected {
        ui.painter().hline(rect.x_range().shrink(6.0), rect.bottom() + 6.0, Stroke::new(3.0, palette.accent));
    }
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, selected, title));
    response
}

//! The context of a view, with the buttons of commands and the side panels.

use std::cell::{Cell, RefCell};

use eframe::egui::{Button, Frame, Panel, Response, Ui, vec2};

use super::action::Action;
use crate::language::Text;
use crate::window::command::{Command, key_name};
use crate::window::job::Jobs;
use crate::window::page::Page;
use crate::window::panels::{Side, Sides};
use crate::window::state::{Lab, Veil};
use crate::window::theme::{Palette, size, space};
use crate::window::widgets::{self, Described};

pub struct View<'a> {
    pub lab: &'a Lab,
    pub veil: &'a Veil,
    pub jobs: &'a Jobs,
    pub page: Page,
    open_sides: Sides,
    offered_sides: Cell<Sides>,
    actions: RefCell<Vec<Action>>,
}

impl<'a> View<'a> {
    pub fn new(lab: &'a Lab, jobs: &'a Jobs, page: Page, open_sides: Sides) -> Self {
        let offered_sides = Cell::default();
        Self { lab, veil: lab.veil(), jobs, page, open_sides, offered_sides, actions: RefCell::default() }
    }

    pub fn ask(&self, action: impl Into<Action>) {
        self.actions.borrow_mut().push(action.into());
    }

    /// All that has been asked for, in order.
    pub fn into_actions(self) -> Vec<Action> {
        self.actions.into_inner()
    }

    pub const fn is_open(&self, side: Side) -> bool {
        self.open_sides.has(side)
    }

    /// The side panels that the page has, open or not.
    pub fn offered_sides(&self) -> Sides {
        self.offered_sides.get()
    }

    pub fn side_panel(&self, ui: &mut Ui, side: Side, contents: impl FnOnce(&mut Ui)) {
        self.offered_sides.set(self.offered_sides.get().with(side, true));
        if !self.is_open(side) {
            return;
        }
        let details = size::DETAILS_PANEL.clamp(0.27 * ui.content_rect().width()).round();
        let panel = match side {
            Side::Left => Panel::left("settings").exact_size(size::SETTINGS_PANEL),
            Side::Right => Panel::right("details").exact_size(details),
        };
        let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(vec2(space::PAD, space::GAP));
        panel.resizable(false).frame(frame).show(ui, |ui| ui.push_id(self.page as u8, contents));
    }

    /// The row at the top of a tab that chooses among its pages, with `more` after them.
    pub fn page_bar(&self, ui: &mut Ui, more: impl FnOnce(&mut Ui)) {
        let pages: Vec<(Page, Text)> = self.page.tab().pages().iter().map(|&page| (page, page.title())).collect();
        widgets::bar(ui, Panel::top("pages"), |ui| {
            ui.horizontal_wrapped(|ui| {
                if let Some(page) = widgets::segmented(ui, self.page, &pages) {
                    self.ask(Action::Go(page));
                }
                ui.add_space(space::TIGHT);
                more(ui);
            });
        });
    }

    pub fn button(&self, ui: &mut Ui, command: Command) {
        self.offer(widgets::button(ui, command.icon(), command.name()), command);
    }

    pub fn main_button(&self, ui: &mut Ui, command: Command) {
        self.offer(widgets::main_button(ui, command.icon(), command.name()), command);
    }

    pub fn icon_button(&self, ui: &mut Ui, command: Command, is_enabled: bool) {
        let button = |ui: &mut Ui| widgets::icon_button(ui, command.icon(), command.name(), false);
        self.offer(ui.add_enabled(is_enabled, button), command);
    }

    /// With its name where the row has room to spare, and as an icon elsewhere.
    pub fn folding_button(&self, ui: &mut Ui, command: Command, is_enabled: bool) {
        let button = |ui: &mut Ui| widgets::folding_button(ui, command.icon(), command.name(), size::PICTURE);
        self.offer(ui.add_enabled(is_enabled, button), command);
    }

    pub fn menu_item(&self, ui: &mut Ui, command: Command) {
        let key = key_name(ui, command).unwrap_or_default();
        let item = ui.add(Button::new((widgets::icon(command.icon()), command.name())).shortcut_text(key));
        if item.named(command.name()).on_hover_text(command.help()).clicked() {
            self.ask(command);
            // A menu closes by itself after a click, but not after Enter.
            ui.close();
        }
    }

    /// Makes `control` run `command`, and tell its name, key and help when it is pointed at.
    pub fn offer(&self, control: Response, command: Command) {
        let tooltip = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.label(widgets::strong(command.name()));
                ui.weak(key_name(ui, command).unwrap_or_default());
            });
            ui.label(command.help());
        };
        if control.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip).clicked() {
            self.ask(command);
        }
    }
}

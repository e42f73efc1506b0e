//! The status line: a message or a tip, and the jobs.

use std::time::Instant;

use eframe::egui::{Align, Layout, Panel, Ui};

use crate::language::{Text, text};
use crate::window::navigation::Page;
use crate::window::state::Notice;
use crate::window::theme::{Icon, Palette, font, size, space};
use crate::window::view::{self, Action, View};
use crate::window::widgets;

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let warnings = view.lab.store().warnings();
    widgets::bar(ui, Panel::bottom("status"), |ui| {
        ui.spacing_mut().interact_size.y = size::LINE;
        ui.spacing_mut().button_padding.y = 0.0;
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            ui.set_min_height(size::LINE + space::HAIR);
            view.jobs.monitors().iter().for_each(|monitor| view::job(ui, monitor));
            let is_trouble = matches!(view.lab.notice, Some(Notice::Trouble(_))) || !warnings.is_empty();
            if is_trouble && widgets::tool(ui, Icon::X, text!("dismiss")).clicked() {
                view.ask(Action::Dismiss);
                view.lab.store().dismiss_warnings();
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| messages(ui, view, warnings));
        });
    });
}

fn messages(ui: &mut Ui, view: &View<'_>, mut warnings: Vec<Text>) {
    let palette = Palette::of(ui);
    match &view.lab.notice {
        Some(Notice::News(news, until)) => {
            widgets::note(ui, Icon::Check, palette.text, news.clone());
            match until.checked_duration_since(Instant::now()) {
                Some(left) => ui.request_repaint_after(left),
                None => view.ask(Action::Dismiss),
            }
        }
        Some(Notice::Trouble(trouble)) => widgets::note(ui, Icon::TriangleAlert, palette.trouble, trouble.clone()),
        None if warnings.is_empty()
            && widgets::text_width(ui, tip(view), font::regular(font::SMALL)) < ui.available_width() =>
        {
            ui.label(widgets::faint(tip(view)));
        }
        None => {}
    }
    let more = warnings.split_off(warnings.len().min(2)).len();
    for warning in warnings.into_iter().chain((more > 0).then(|| text!("store-more-warnings", count = more))) {
        widgets::note(ui, Icon::TriangleAlert, palette.trouble, warning);
    }
}

fn tip(view: &View<'_>) -> Text {
    match view.page {
        Page::Analyse => text!("tip-board"),
        Page::Play | Page::Puzzles | Page::SetUp => text!("tip-board-without-hints"),
        Page::Explore | Page::NormalForm | Page::Equivalence => text!("tip-symmetry"),
        Page::Tree => text!("tip-tree"),
        Page::Statistics => text!("tip-figures"),
        Page::Sheet if view.lab.preferences.practice => text!("tip-practice"),
        Page::Sheet => text!("tip-key"),
        Page::Class if view.lab.classes().current().size() > 0 => text!("tip-class"),
        Page::Oral | Page::Class => text!("tip-help"),
    }
}

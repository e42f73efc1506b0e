//! The status line: a message or a tip, and the jobs that are running.

use std::time::Instant;

use eframe::egui::{Align, Layout, Panel, Ui};

use crate::language::{Text, text};
use crate::window::job::QUIET;
use crate::window::page::Page;
use crate::window::preferences::Hints;
use crate::window::state::Notice;
use crate::window::theme::{Icon, Palette, font, size};
use crate::window::view::{self, Action, View};
use crate::window::widgets;

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let jobs = view.jobs.running();
    let store_trouble = view.lab.store().trouble();
    let has_news =
        view.lab.notice.is_some() || store_trouble.is_some() || jobs.iter().any(|job| job.is_worth_showing());
    if !has_news && !widgets::is_tall(ui) {
        if !jobs.is_empty() {
            ui.request_repaint_after(QUIET);
        }
        return;
    }
    widgets::bar(ui, Panel::bottom("status"), |ui| {
        ui.spacing_mut().interact_size.y = size::LINE;
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            ui.set_min_height(size::LINE);
            jobs.iter().for_each(|job| view::progress(ui, job));
            let is_trouble = matches!(view.lab.notice, Some(Notice::Trouble(_)));
            if is_trouble && widgets::icon_button(ui, Icon::X, text!("dismiss"), false).clicked() {
                view.ask(Action::Dismiss);
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| message(ui, view, store_trouble));
        });
    });
}

fn message(ui: &mut Ui, view: &View<'_>, store_trouble: Option<Text>) {
    let palette = Palette::of(ui);
    match (&view.lab.notice, store_trouble) {
        (Some(Notice::News(news, until)), _) => {
            widgets::note(ui, Icon::Check, palette.text, news.clone());
            match until.checked_duration_since(Instant::now()) {
                Some(left) => ui.request_repaint_after(left),
                None => view.ask(Action::Dismiss),
            }
        }
        (Some(Notice::Trouble(trouble)), _) => widgets::note(ui, Icon::TriangleAlert, palette.trouble, trouble.clone()),
        (None, Some(trouble)) => widgets::note(ui, Icon::TriangleAlert, palette.trouble, trouble),
        (None, None) => {
            if widgets::text_width(ui, tip(view), font::regular(font::SMALL)) < ui.available_width() {
                ui.label(widgets::faint(tip(view)));
            }
        }
    }
}

fn tip(view: &View<'_>) -> Text {
    match view.page {
        Page::Board if view.lab.hints() == Hints::Moves => text!("tip-board"),
        Page::Board => text!("tip-board-without-hints"),
        Page::Explore | Page::Group | Page::NormalForm | Page::Equivalence | Page::Mirror => text!("tip-symmetry"),
        Page::Tree if view.lab.search().root.is_some_and(|root| view.veil.search(root, ()).is_some()) => {
            text!("tip-tree")
        }
        Page::Statistics | Page::Ladder => text!("tip-figures"),
        Page::Written if view.lab.preferences.practice => text!("tip-practice"),
        Page::Written => text!("tip-key"),
        Page::Class if view.lab.classes().current().size() > 0 => text!("tip-class"),
        Page::Tree | Page::Oral | Page::Class | Page::Export => text!("tip-help"),
    }
}

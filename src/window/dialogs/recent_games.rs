//! The recent games, each with a picture, a title and a date.

use eframe::egui::{Key, Label, Layout, Role, Sense, TextEdit, Ui, UiBuilder, vec2};

use crate::game::Game;
use crate::language::{folded, text};
use crate::window::document::Document;
use crate::window::page::Page;
use crate::window::speech::say;
use crate::window::state::Change;
use crate::window::store::{RecentGame, RecentGames};
use crate::window::theme::{Palette, radius, size, space};
use crate::window::view::{Action, View};
use crate::window::widgets::{self, BoardView, Described};

const ROW_HEIGHT: f32 = size::THUMBNAIL + space::PAD;
const COLUMNS: usize = 2;

/// Returns whether it is to close.
pub fn show(ui: &Ui, view: &View<'_>, sought: &mut String) -> bool {
    let recent = view.lab.recent_games();
    widgets::dialog(ui, text!("recent-title"), |ui, height| {
        if recent.newest_first().len() == 0 {
            ui.label(text!("recent-none"));
            return;
        }
        let field = TextEdit::singleline(sought).hint_text(say(text!("recent-find"))).desired_width(f32::INFINITY);
        let field = ui.add(field).named(text!("recent-find"));
        let games: Vec<&RecentGame> = recent.newest_first().filter(|recent| mentions(&recent.game, sought)).collect();
        if let Some(first) = games.first().filter(|_| widgets::was_entered(&field)) {
            open(ui, view, &first.game);
        } else if ui.memory(|memory| memory.focused().is_none()) && !ui.input(|input| input.key_pressed(Key::Escape)) {
            field.request_focus();
        }
        let remark =
            if games.is_empty() { text!("recent-no-match") } else { text!("recent-limit", limit = RecentGames::LIMIT) };
        ui.label(widgets::faint(remark));
        let rows: Vec<_> = games.chunks(COLUMNS).collect();
        let needed = rows.len() as f32 * (ROW_HEIGHT + ui.spacing().item_spacing.y);
        ui.allocate_ui(vec2(ui.available_width(), needed.min(height - 3.0 * size::ROW)), |ui| {
            widgets::long_list(ui, "recent games", ROW_HEIGHT, rows.len(), None, |ui, row| {
                ui.columns(COLUMNS, |cells| {
                    cells.iter_mut().zip(rows[row]).for_each(|(ui, game)| entry(ui, view, game))
                });
            });
        });
    })
}

/// Whether each of the `sought` words is in its title or in a comment, whatever the case and the accents.
fn mentions(game: &Game, sought: &str) -> bool {
    let has = |word: &str| game.remarks().any(|remark| folded(remark.as_str()).contains(word));
    folded(sought).split_whitespace().all(has)
}

fn open(ui: &Ui, view: &View<'_>, game: &Game) {
    view.ask(Action::Go(Page::Board));
    view.ask(Change::OpenGame(Document::of_game(game.clone())));
    ui.close();
}

fn entry(ui: &mut Ui, view: &View<'_>, RecentGame { slot, game }: &RecentGame) {
    let palette = Palette::of(ui);
    let date = widgets::when(slot.stamp.time());
    let moves = text!("move-count", count = game.move_count());
    let position = game.position_at(game.end_of_line());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let name = || text!("recent-game", date = date.clone(), moves = moves.clone(), position = position);
    widgets::announce(&response, Role::Button, name);
    if response.hovered() {
        ui.painter().rect_filled(rect, radius::CONTROL, palette.control);
    }
    widgets::focus_ring(ui, &response);

    let inside = rect.shrink(space::PAD / 2.0);
    let picture = &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(Layout::default()));
    BoardView::new(position.board(), size::THUMBNAIL).show(picture, date.clone());
    let words =
        &mut ui.new_child(UiBuilder::new().max_rect(inside.with_min_x(inside.left() + size::THUMBNAIL + space::PAD)));
    words.style_mut().interaction.selectable_labels = false;
    words.spacing_mut().item_spacing.y = space::TIGHT;
    words.add_space(space::TIGHT);
    let lines = if game.title().is_empty() {
        [widgets::strong(date), widgets::faint(moves), widgets::small_mono(position.board()).weak()]
    } else {
        [widgets::strong(game.title().as_str()), widgets::faint(date), widgets::faint(moves)]
    };
    for line in lines {
        words.add(Label::new(line).truncate());
    }
    if response.clicked() {
        open(ui, view, game);
    }
}

//! The recent games, each with a picture and a date.

use eframe::egui::{Align2, Layout, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use crate::game::{Game, Position, StepId};
use crate::language::{Text, text};
use crate::window::document::Document;
use crate::window::page::Page;
use crate::window::speech::say;
use crate::window::state::Change;
use crate::window::store::{RecentGame, RecentGames};
use crate::window::theme::{Palette, font, radius, size, space};
use crate::window::view::{Action, View};
use crate::window::widgets::{self, BoardView};

const ROW_HEIGHT: f32 = size::THUMBNAIL + space::PAD;
const COLUMNS: usize = 2;

/// Returns whether it is to close.
pub fn show(ui: &Ui, view: &View<'_>) -> bool {
    let games: Vec<&RecentGame> = view.lab.recent_games().newest_first().collect();
    let rows: Vec<_> = games.chunks(COLUMNS).collect();
    widgets::dialog(ui, text!("recent-title"), |ui, height| {
        ui.weak(text!("recent-limit", limit = RecentGames::LIMIT));
        if games.is_empty() {
            ui.label(text!("recent-none"));
            return;
        }
        let needed = rows.len() as f32 * (ROW_HEIGHT + ui.spacing().item_spacing.y);
        ui.allocate_ui(vec2(ui.available_width(), needed.min(height - 2.0 * size::ROW)), |ui| {
            widgets::long_list(ui, "recent games", ROW_HEIGHT, rows.len(), None, |ui, row| {
                ui.columns(COLUMNS, |cells| {
                    cells.iter_mut().zip(rows[row]).for_each(|(ui, game)| entry(ui, view, game))
                });
            });
        });
    })
}

/// Where the line that was last looked at ends.
fn last_position(game: &Game) -> Position {
    game.position_at(game.line().last().copied().unwrap_or(StepId::START))
}

fn entry(ui: &mut Ui, view: &View<'_>, RecentGame { slot, game }: &RecentGame) {
    let palette = Palette::of(ui);
    let date = widgets::when(slot.stamp.time());
    let moves = text!("move-count", count = game.move_count());
    let position = last_position(game);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let name = || say(text!("recent-game", date = date.clone(), moves = moves.clone(), position = position));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    if response.hovered() {
        ui.painter().rect_filled(rect, radius::CONTROL, palette.control);
    }
    widgets::focus_ring(ui, &response);

    let inside = rect.shrink(space::PAD / 2.0);
    let picture = &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(Layout::default()));
    BoardView::new(position.board(), size::THUMBNAIL).show(picture, date.clone());
    let lines = [
        (date, font::bold(font::MONO), palette.text),
        (moves, font::regular(font::MONO), palette.faint),
        (Text::from(position.board()), font::mono(font::SMALL), palette.faint),
    ];
    for (offset, (line, font, colour)) in [-1.0, 0.0, 1.0].into_iter().zip(lines) {
        let place = inside.left_center() + vec2(size::THUMBNAIL + space::PAD, offset * (size::LINE + space::TIGHT));
        widgets::paint_text(ui.painter(), (Align2::LEFT_CENTER, place), line, font, colour);
    }
    if response.clicked() {
        view.ask(Action::Go(Page::Board));
        view.ask(Change::OpenGame(Document::of_game(Game::clone(game))));
        ui.close();
    }
}

//! The recent games, each with a picture, a title and a date.

use std::sync::Arc;

use eframe::egui::{Key, Label, Layout, TextEdit, Ui, UiBuilder, vec2};

use crate::game::Game;
use crate::language::{Text, folded, text};
use crate::window::document::Document;
use crate::window::locale::say;
use crate::window::navigation::Page;
use crate::window::state::Change;
use crate::window::store::{RecentGames, Version};
use crate::window::theme::{size, space};
use crate::window::view::View;
use crate::window::widgets::{self, BoardView, Described, PlayerNames};

const ROW_HEIGHT: f32 = size::THUMBNAIL + space::PAD;
const COLUMNS: usize = 2;

/// Returns whether it is to close.
pub fn show(ui: &Ui, view: &View<'_>, sought: &mut String) -> bool {
    let recent = view.lab.recent_games();
    widgets::dialog(ui, text!("recent-title"), |ui, height| {
        if recent.newest_first().next().is_none() {
            ui.label(text!("recent-none"));
            return;
        }
        let field = TextEdit::singleline(sought).hint_text(say(text!("recent-find"))).desired_width(f32::INFINITY);
        let field = ui.add(field).named(text!("recent-find"));
        let games: Vec<_> = recent.newest_first().filter(|recent| mentions(&recent.work, sought)).collect();
        if let Some(first) = games.first().filter(|_| widgets::was_entered(&field)) {
            open(ui, view, &first.work);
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
    view.ask(Change::OpenGame(Document::of_game(game.clone())));
    view.ask(Change::Visit(Page::Analyse));
    ui.close();
}

fn entry(ui: &mut Ui, view: &View<'_>, Version { slot, work: game }: &Version<Arc<Game>>) {
    let date = widgets::when(slot.stamp.time());
    let position = game.position_at(game.end());
    let moves = summary(game);

    let name = || text!("recent-game", date = date.clone(), moves = moves.clone(), position = position);
    let response = widgets::row(ui, ROW_HEIGHT, false, name);
    let inside = response.rect.shrink(space::PAD / 2.0);
    let picture = &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(Layout::default()));
    BoardView::new(position.board(), size::THUMBNAIL).show(picture, date.clone());
    let words =
        &mut ui.new_child(UiBuilder::new().max_rect(inside.with_min_x(inside.left() + size::THUMBNAIL + space::PAD)));
    words.style_mut().interaction.selectable_labels = false;
    words.spacing_mut().item_spacing.y = space::HAIR;
    let players = game.engine().map(|engine| text!("recent-against", level = engine.level.name()));
    let title = Some(game.title().as_str()).filter(|title| !title.is_empty()).map(Text::from);
    let facts = title.into_iter().chain([date]).chain(players).chain([moves]);
    let lines =
        facts.enumerate().map(|(row, fact)| if row == 0 { widgets::strong(fact) } else { widgets::faint(fact) });
    for line in lines {
        words.add(Label::new(line).truncate());
    }
    if response.clicked() {
        open(ui, view, game);
    }
}

/// Its length and its result.
fn summary(game: &Game) -> Text {
    if game.is_empty() {
        return text!("recent-position");
    }
    let end = game.position_at(game.end());
    let names = PlayerNames { engine: game.engine().map(|engine| engine.side) };
    let result = match end {
        _ if end.board().is_won() => names.victory(end.player(), end.board().count().get()),
        _ if end.is_finished() => text!("heading-draw"),
        _ => text!("recent-unfinished"),
    };
    Text::list([result, text!("move-count", count = game.move_count())])
}

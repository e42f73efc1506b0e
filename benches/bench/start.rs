//! The window's start before painting, from a first start to a folder at its limits.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use eframe::egui::Ui;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use quarto_lab::game::{Game, Position, StepId};
use quarto_lab::language::Language;
use quarto_lab::window::{App, Launch, Store};
use serde_json::json;

use crate::time;

const PATIENCE: Duration = Duration::from_secs(10);

/// A name, how many recent games there are, and how many moves the current game has at least.
const FOLDERS: [(&str, u64, usize); 4] = [
    ("a first start", 0, 0),
    ("50 recent games", 50, 20),
    ("500 recent games", 500, 20),
    ("500, and a game of 10,000 moves", 500, Game::MAX_MOVES),
];

pub fn run() -> Result<()> {
    println!("\n| the window's start | first frame | first verdict | a later frame |\n|---|--:|--:|--:|");
    for (name, recent_games, moves) in FOLDERS {
        let folder = tempfile::tempdir()?;
        let current = (moves > 0).then(|| random_game(0, moves));
        if let Some(current) = &current {
            fill(folder.path(), recent_games, current)?;
        }
        println!("| {name} | {} |", start(folder.path(), current.as_ref())?.map(time).join(" | "));
    }
    Ok(())
}

/// Random lines from the empty board, looked at from its start.
fn random_game(seed: u64, moves: usize) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Position::START);
    while game.move_count() < moves {
        match rng.choice(game.position().moves().collect::<Vec<_>>()) {
            Some(play) => game.play(play).expect("it is legal"),
            None => game.go_to(StepId::START),
        }
    }
    game.go_to(StepId::START);
    game
}

fn fill(folder: &Path, recent_games: u64, current: &Game) -> Result<()> {
    let games = folder.join("games");
    fs::create_dir(&games)?;
    for stamp in 1..=recent_games {
        fs::write(games.join(format!("{stamp}-00000000.quarto")), random_game(stamp, 30).to_string())?;
    }
    let state =
        json!({ "version": 3, "game": current.to_string(), "origin": Position::START.to_string(), "settings": {} });
    Ok(fs::write(folder.join("window-1.json"), state.to_string())?)
}

/// The seconds to the first frame, those until the verdict is on screen, and those of one frame after that.
fn start(folder: &Path, current: Option<&Game>) -> Result<[f64; 3]> {
    let clock = Instant::now();
    let draw = |ui: &mut Ui, app: &mut Option<App>| match app {
        Some(app) => app.show(ui),
        None => {
            let launch = Launch { language: Some(Language::English), ..Launch::default() };
            *app = Some(App::new(ui.ctx(), Store::open(Some(folder.to_owned())), launch));
        }
    };
    let mut harness = Harness::builder().with_size([1296.0, 816.0]).build_ui_state(draw, None);
    let first_frame = clock.elapsed();
    let verdict = if current.is_some() { "A draw with best play" } else { "Gauche wins in 7 placements" };
    while harness.query_by_label(verdict).is_none() {
        ensure!(clock.elapsed() < PATIENCE, "{verdict:?} is not on screen");
        harness.step();
    }
    let settled = clock.elapsed();
    harness.run_steps(20);
    let later_frame = (clock.elapsed() - settled) / 20;
    ensure!(current.is_none() || current == harness.state().as_ref().map(App::game), "the game is not whole");
    Ok([first_frame, settled, later_frame].map(|duration| duration.as_secs_f64()))
}

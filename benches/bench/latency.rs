//! How long it takes to value every move of a position, with distances, and to cancel a search.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use quarto_lab::analysis::Analysis;
use quarto_lab::game::Level;
use quarto_lab::game::{PieceCount, Position, Rules};
use quarto_lab::generator::Seed;
use quarto_lab::progress::{Cancelled, Progress};
use quarto_lab::solver::Solver;
use quarto_lab::trace::{Settings, Tree};

use crate::{spread, time};

const RANDOM_BOARDS: usize = 1000;
const GAMES: u64 = 150;

pub fn run() -> Result<()> {
    Rules::ALL.into_iter().try_for_each(print_table)?;
    let solver = cancel_delay(|progress| Solver::new().without_book().try_value(Position::START, progress).map(drop))?;
    let tree =
        cancel_delay(|progress| Tree::record(Position::START, Settings::default(), 1_000_000, progress).map(drop))?;
    println!("\nA cancel stops the solver in {} and the recorded search in {}.", time(solver), time(tree));
    Ok(())
}

fn print_table(rules: Rules) -> Result<()> {
    let played = well_played(rules)?;
    println!(
        "\n| pieces, {rules} | random: median | 99% | worst | well played: median | 99% | worst \
         |\n|--:|--:|--:|--:|--:|--:|--:|"
    );
    for pieces in PieceCount::all().take(16) {
        let boards = Seed::try_from(31_337)?.unwon_under(pieces, rules).take(RANDOM_BOARDS).map(Position::from);
        let given = |board: Position| {
            board.children().map(|(_, next)| next).min_by_key(|next| next.hand().map(|piece| board.is_deadly(piece)))
        };
        let random = times(boards.flat_map(|board| [Some(board), given(board)]).flatten())?;
        let played = times(played.iter().copied().filter(|position| position.board().count() == pieces))?;
        println!("| {pieces} | {} | {} |", spread(random), spread(played));
    }
    Ok(())
}

/// The positions of games between two perfect players.
fn well_played(rules: Rules) -> Result<Vec<Position>> {
    let (solver, mut positions) = (Solver::new(), Vec::new());
    for game in 0..GAMES {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(game), Position::start(rules));
        while let Some(play) = Level::Perfect.choose(&solver, position, &mut rng, &Progress::default())? {
            positions.push(position);
            position = position.play(play)?;
        }
    }
    Ok(positions)
}

/// Each position meets an empty table.
fn times(positions: impl Iterator<Item = Position>) -> Result<Vec<f64>> {
    let checker = Solver::new();
    let timed = |position| {
        let start = Instant::now();
        let analysis = Analysis::new(&Solver::new(), position, &Progress::default())?;
        let seconds = start.elapsed().as_secs_f64();
        ensure!(analysis.outcome == checker.outcome(position), "the best move of {position} does not give its outcome");
        Ok(seconds)
    };
    positions.map(timed).collect()
}

fn cancel_delay(work: impl FnOnce(&Progress) -> Result<(), Cancelled> + Send) -> Result<f64> {
    let progress = Progress::default();
    std::thread::scope(|scope| {
        let worker = scope.spawn(|| work(&progress));
        std::thread::sleep(Duration::from_millis(300));
        let start = Instant::now();
        progress.cancel();
        ensure!(matches!(worker.join(), Ok(Err(Cancelled))), "the work was not cancelled");
        Ok(start.elapsed().as_secs_f64())
    })
}

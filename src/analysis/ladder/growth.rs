//! How the cost of each rung grows as the pieces get fewer.

use rayon::prelude::*;

use super::Rung;
use crate::game::{PieceCount, Rules};
use crate::generator::Seed;
use crate::progress::{Cancelled, Progress};
use crate::trace::Settings;

/// How many unwon γ(n, d), from n = 0 up, each point of [`growth`] averages.
pub const GROWTH_SAMPLE: usize = 20;

/// How the cost of one rung grows as d falls.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// The rung.
    pub rung: Rung,
    /// The mean nodes over the first unwon γ(n, d), for d = 15, 14, … until they outgrow the node budget together.
    pub points: Vec<(PieceCount, f64)>,
}

/// The curve of each rung.
pub fn growth(seed: Seed, rules: Rules, settings: Settings, progress: &Progress) -> Result<Vec<Curve>, Cancelled> {
    progress.plan(Rung::ALL.len() as u64);
    let curve = |rung: Rung| {
        let points = mean_nodes(rung, seed, rules, settings, progress)?;
        progress.advance(1)?;
        Ok(Curve { rung, points })
    };
    Rung::ALL.into_par_iter().map(curve).collect()
}

fn mean_nodes(
    rung: Rung,
    seed: Seed,
    rules: Rules,
    settings: Settings,
    progress: &Progress,
) -> Result<Vec<(PieceCount, f64)>, Cancelled> {
    let mut points = Vec::new();
    for pieces in PieceCount::all().rev().skip(1) {
        let mut left = settings.max_nodes;
        for board in seed.unwon_under(pieces, rules).take(GROWTH_SAMPLE) {
            let cost = rung.cost(board.into(), Settings { max_nodes: left, ..settings }, progress)?;
            match left.checked_sub(cost.nodes) {
                Some(rest) if cost.value.is_some() => left = rest,
                _ => return Ok(points),
            }
        }
        let spent = settings.max_nodes - left;
        points.push((pieces, spent as f64 / GROWTH_SAMPLE as f64));
    }
    Ok(points)
}

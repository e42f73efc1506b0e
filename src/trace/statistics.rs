//! The exact counts of one search, and their table for people and spreadsheets.

use std::io::{self, Write};

use serde_json::{Map, Value as Json, json};

use super::Report;
use crate::files::table::csv_separator;
use crate::language::Language;

/// The root, then a gift and a placement for each of 16 pieces.
const DEPTHS: usize = 33;

/// What a search did. A depth counts moves from the root, gifts and placements alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    /// Evaluations of g(γ) or g(γ, p), the root included.
    pub nodes_by_depth: [u64; DEPTHS],
    /// Nodes that stopped with moves untried.
    pub cut_offs_by_depth: [u64; DEPTHS],
    /// Those among them that tried only their first move.
    pub first_move_cut_offs_by_depth: [u64; DEPTHS],
    /// The moves that cut-offs left untried.
    pub moves_pruned: u64,
    /// Looks in the table.
    pub probes: u64,
    /// Looks that answered their node.
    pub hits: u64,
    /// Entries written.
    pub stores: u64,
    /// Entries written over that of another position.
    pub overwrites: u64,
}

impl Default for Statistics {
    fn default() -> Self {
        Self {
            nodes_by_depth: [0; DEPTHS],
            cut_offs_by_depth: [0; DEPTHS],
            first_move_cut_offs_by_depth: [0; DEPTHS],
            moves_pruned: 0,
            probes: 0,
            hits: 0,
            stores: 0,
            overwrites: 0,
        }
    }
}

impl Statistics {
    /// All the nodes.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.nodes_by_depth.iter().sum()
    }

    /// All the cut-offs.
    #[must_use]
    pub fn cut_offs(&self) -> u64 {
        self.cut_offs_by_depth.iter().sum()
    }

    /// The cut-offs made by the first move.
    #[must_use]
    pub fn first_move_cut_offs(&self) -> u64 {
        self.first_move_cut_offs_by_depth.iter().sum()
    }

    /// How many depths hold a node.
    #[must_use]
    pub fn levels(&self) -> usize {
        self.nodes_by_depth.iter().take_while(|&&nodes| nodes > 0).count()
    }

    /// The effective branching factor: the b for which 1 + b + b² + …, over as many levels, is the number of nodes.
    #[must_use]
    pub fn branching_factor(&self) -> f64 {
        let (mut low, mut high) = (0.0, 16.0);
        for _ in 0..50 {
            let middle = f64::midpoint(low, high);
            let nodes = (0..self.levels()).fold(0.0, |sum, _| sum * middle + 1.0);
            if nodes < self.nodes() as f64 {
                low = middle;
            } else {
                high = middle;
            }
        }
        low
    }

    pub(super) fn cut_off(&mut self, depth: usize, tried: usize, moves: usize) {
        self.cut_offs_by_depth[depth] += 1;
        if tried == 1 {
            self.first_move_cut_offs_by_depth[depth] += 1;
        }
        self.moves_pruned += (moves - tried) as u64;
    }
}

impl Report {
    /// Every figure by name: numbers, null where there is none, and lists by depth.
    #[must_use]
    pub fn figures(&self) -> Map<String, Json> {
        let counts = &self.statistics;
        let figures = [
            ("value", json!(self.value)),
            ("nodes", json!(counts.nodes())),
            ("estimated_nodes", json!(self.estimate)),
            ("cut_offs", json!(counts.cut_offs())),
            ("first_move_cut_offs", json!(counts.first_move_cut_offs())),
            ("moves_pruned", json!(counts.moves_pruned)),
            ("table_probes", json!(counts.probes)),
            ("table_hits", json!(counts.hits)),
            ("table_stores", json!(counts.stores)),
            ("table_overwrites", json!(counts.overwrites)),
            ("branching_factor", json!((counts.branching_factor() * 1e3).round() / 1e3)),
            ("seconds", json!(self.time.as_micros() as f64 / 1e6)),
            ("nodes_by_depth", json!(counts.nodes_by_depth[..counts.levels()])),
            ("cut_offs_by_depth", json!(counts.cut_offs_by_depth[..counts.levels()])),
            ("first_move_cut_offs_by_depth", json!(counts.first_move_cut_offs_by_depth[..counts.levels()])),
        ];
        figures.into_iter().map(|(name, figure)| (name.to_owned(), figure)).collect()
    }

    /// The figures as CSV for the spreadsheets of `language`, one a row: `figure,depth,amount`.
    pub fn write_csv(&self, language: Language, out: &mut dyn Write) -> io::Result<()> {
        let written = |amount: &Json| match language {
            _ if amount.is_null() => String::new(),
            Language::English => amount.to_string(),
            Language::French => amount.to_string().replace('.', ","),
        };
        let mut csv = csv::WriterBuilder::new().delimiter(csv_separator(language)).from_writer(out);
        csv.write_record(["figure", "depth", "amount"])?;
        for (name, figure) in self.figures() {
            match figure {
                Json::Array(by_depth) => {
                    for (depth, amount) in by_depth.iter().enumerate() {
                        csv.serialize((&name, depth, written(amount)))?;
                    }
                }
                total => csv.serialize((&name, "", written(&total)))?,
            }
        }
        csv.flush()
    }
}

//! Arguments that several commands share.

use std::ffi::OsString;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::game::Position;
use crate::generator::Seed;
use crate::notation::excerpt;
use crate::solver::Solver;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Output {
    /// Text, or one JSON object a line
    #[arg(long, value_enum, default_value = "text", ignore_case = true, display_order = 90)]
    format: Format,
}

impl Output {
    pub fn is_json(self) -> bool {
        self.format == Format::Json
    }
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Engine {
    /// Search even the positions that the opening book holds
    #[arg(long)]
    no_book: bool,
    /// Use no vector instructions: the same answers, more slowly
    #[arg(long)]
    portable: bool,
}

impl Engine {
    pub fn solver(self) -> Solver {
        let solver = if self.no_book { Solver::new().without_book() } else { Solver::new() };
        if self.portable { solver.portable() } else { solver }
    }
}

pub(super) fn position(text: &str, seed: Seed) -> Result<Position> {
    Position::parse(text, seed).with_context(|| format!("position {:?}", excerpt(text.trim())))
}

/// Puts a space, which the notation ignores, before each position that starts with `-` and would pass for an option.
pub(super) fn protect_positions(arguments: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    let is_position = |text: &str| {
        let name = text.split('=').next().unwrap_or(text);
        let only_cells = name.len() > "--add".len() && name.chars().all(|c| c.is_ascii_hexdigit() || "-_:".contains(c));
        text.starts_with('-') && (only_cells || name.contains(['/', '.', ' ', '⊥']))
    };
    arguments.map(move |argument| match argument.to_str() {
        Some(text) if is_position(text) => format!(" {text}").into(),
        _ => argument,
    })
}

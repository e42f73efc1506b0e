//! The whole test suite, as one program so that it links once.

mod analysis;
mod answer_files;
mod answer_styles;
mod answer_traps;
mod architecture;
mod cases;
mod class;
mod cli;
mod cli_language;
#[cfg(unix)]
mod cli_saving;
#[cfg(unix)]
mod cli_signals;
mod cli_streams;
mod coaching;
mod diagnosis;
mod docs;
mod exam;
mod files;
mod files_saving;
mod fuzz;
mod game;
mod generator;
mod hand_ins;
mod language;
mod listing;
mod literal;
mod marking;
mod notation;
mod paper;
mod reasons;
mod record;
mod sharing;
mod solver;
mod source;
mod squares;
mod support;
mod symmetry;
mod trace;
#[cfg(feature = "window")]
mod window;

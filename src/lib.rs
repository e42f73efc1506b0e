//! An exact engine for the game of Quarto and for the French programming exam on it.
//!
//! Start with [`game::Position`], [`solver::Solver`] and [`exam::Sheet`]. The command line and the window compute
//! nothing of their own, so all three give the same results.

pub mod analysis;
#[doc(hidden)]
pub mod cli;
pub mod drawing;
pub mod exam;
pub mod files;
pub mod game;
pub mod generator;
pub mod language;
pub mod notation;
pub mod progress;
pub mod solver;
pub mod symmetry;
mod tables;
pub mod trace;
#[cfg(feature = "window")]
pub mod window;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

//! An exact engine for the game of Quarto and for the French programming exam on it.
//!
//! Quarto has sixteen pieces, each tall or short, round or square, light or dark, solid or hollow, and a board of four
//! by four cells. You place the piece that your opponent gave you, then give one. Whoever completes a row, a column or
//! a diagonal of pieces with a trait in common wins.
//!
//! # A first position
//!
//! A position is written row by row from the top, with a hex digit for each piece, and after a colon the piece in hand.
//!
//! ```
//! use quarto_lab::game::{Position, Value};
//! use quarto_lab::{analysis::Analysis, language::Language, progress::Progress, solver::Solver};
//!
//! let position: Position = "a7../f.d./.3../.0..".parse()?;
//! let solver = Solver::new();
//!
//! // Who wins, and how soon?
//! let outcome = solver.outcome(position);
//! assert_eq!(outcome.value, Value::Loss);
//! let verdict = outcome.sentence(position.player());
//! assert_eq!(verdict.to_string(), "Gauche wins in 9 placements");
//! assert_eq!(verdict.in_language(Language::French), "Gauche gagne en 9 poses");
//!
//! // Which move holds out longest?
//! let best = Analysis::new(&solver, position, &Progress::default())?.moves[0];
//! assert_eq!(solver.value(position.play(best.play)?), Value::Win); // for the opponent
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to go next
//!
//! | to | start with |
//! |---|---|
//! | play by the rules, and keep a game | [`game::Position`], [`game::Game`] |
//! | solve a position | [`solver::Solver`] |
//! | rate moves, or play against the engine | [`analysis::Analysis`], [`game::Level`] |
//! | make the exam's positions γ(n, ℓ) | [`generator::Seed`] |
//! | answer or mark the exam for a u₀ | [`exam::Sheet`] |
//! | deal to a whole class, and grade it | [`class::Class`], [`class::Grades`] |
//! | compare positions up to symmetry | [`symmetry::normal_form`], [`symmetry::equivalence`] |
//! | watch the exam's search, node by node | [`trace::search`], [`trace::Tree`] |
//! | read, write or draw positions | [`notation`], [`drawing`] |
//!
//! # Conventions
//!
//! - A [`game::Value`] is for the player to act, as the exam's g is.
//! - Functions return facts. What a person reads is a [`language::Text`], in English or in French, and errors convert
//!   to one.
//! - Long work can be watched and cancelled: see [`progress`].
//! - The command line and the window compute nothing of their own, so all three give the same results.

pub mod analysis;
pub mod class;
#[doc(hidden)]
pub mod cli;
pub mod drawing;
pub mod exam;
pub mod files;
pub mod game;
pub mod generator;
pub mod language;
mod lookup;
pub mod notation;
pub mod progress;
pub mod solver;
pub mod symmetry;
pub mod trace;
#[cfg(feature = "window")]
pub mod window;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

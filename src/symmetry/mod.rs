//! The 32 board symmetries, the 384 piece symmetries, and the classes of positions that they make.
//!
//! [`Permutation`], [`Stabiliser`] and [`Burnside`] give the facts of the group itself.
//!
//! A class follows the rules of its positions: with squares, only 8 board symmetries remain.
//!
//! ```
//! use quarto_lab::{game::Position, symmetry};
//!
//! let position: Position = ".3c7/0.../..../.4.d".parse()?;
//! let normal = symmetry::normal_form(position);
//! assert_eq!(normal.position.to_string(), "..../.0.3/16.e/..b.");
//! assert_eq!(normal.symmetry.apply(position), normal.position);
//! # Ok::<(), quarto_lab::notation::PositionError>(())
//! ```

mod board;
mod burnside;
mod counting;
mod equivalence;
mod factors;
mod images;
mod nibbles;
mod normal;
mod pair;
mod permutation;
mod piece;
mod stabiliser;
mod steps;

pub use board::BoardSymmetry;
pub use burnside::{Burnside, Hand, Term};
pub use counting::{Count, classes, count, try_classes};
pub use equivalence::{Difference, equivalence};
pub use factors::{Rearrangement, SquareSymmetry};
pub use images::{Image, Relabelling, images};
pub use normal::{NormalForm, PaperConditions, best_relabelling, normal_form, relabelled, words};
pub use pair::Symmetry;
pub use permutation::{CycleType, Permutation, orbits};
pub use piece::PieceSymmetry;
pub use stabiliser::Stabiliser;
pub use steps::{NormalStep, Stage, candidates};

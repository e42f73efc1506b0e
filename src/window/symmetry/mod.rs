//! The Symmetry tab: three linked views of the current position.

mod conditions;
mod equivalence;
mod explore;
mod gallery;
mod mapping;
mod normal_steps;
mod proof;
mod relabelling;
mod scan;
mod tab;
mod torn;

pub use tab::SymmetryTab;

//! The Symmetry tab: the images of the current position, the group, the normal form, and equivalent games.

mod arrange;
mod cell_orbits;
mod census;
mod compose;
mod conditions;
mod editor;
mod equivalence;
mod explore;
mod gallery;
mod group;
mod lines;
mod normal_steps;
mod orbits;
mod pair;
mod piece_map;
mod pipeline;
mod products;
mod proof;
mod same_game;
mod scan;
mod tab;
mod torn;
mod twin;
mod word_table;

pub use tab::SymmetryTab;

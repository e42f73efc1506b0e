//! What the window keeps on disk, across a restart or a kill.
//!
//! ```text
//! window-1.json        one window's preferences and current game, locked while it is open
//! games/STAMP.quarto   the recent games of all windows
//! answers/U0/STAMP.json  the versions of one u0's answers
//! classes/STAMP.json   the current class, and the earlier ones
//! papers/CODE/         the same two folders, for a paper with other parameters
//! ```
//!
//! Games, answers and classes are never rewritten: a change makes a new file, and the one that it supersedes is then removed.
//! So windows share them with no lock, and a kill at any instant leaves one or the other.

mod answers;
mod claim;
mod classes;
mod folder;
mod games;
mod shelf;
mod window_file;
mod writer;

pub use answers::{Answers, Edit, Version};
pub use classes::{Classes, Roll};
pub use folder::Store;
pub use games::{RecentGame, RecentGames};
pub use window_file::WindowState;

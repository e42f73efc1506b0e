//! The Board tab: see the truth about a position, and play it out.

mod gestures;
mod graph;
mod heading;
mod move_list;
mod oracle;
mod rival;
mod setup;
mod spot_art;
mod tab;
mod tabletop;
mod travel;
mod verdict;
mod winner;

pub use tab::BoardTab;

//! The Board tab: play, see the truth about a position and its reason, and get better.

mod banner;
mod cast;
mod coach;
mod commands;
mod cursor;
mod exam_section;
mod explanation;
mod gestures;
mod graph;
mod heading;
mod lesson;
mod motion;
mod move_list;
mod open_lines;
mod oracle;
mod places;
mod remarks;
mod report;
mod rival;
mod settings;
mod spot_art;
mod subject;
mod tab;
mod tabletop;
mod travel;
mod verdict;
mod winner;

pub use tab::BoardTab;

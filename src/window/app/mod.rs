//! The whole window. Each frame takes the input, draws the views, and then does what they have asked for.

mod actions;
mod commands;
mod files;
mod frame;
mod reloading;
mod shell;
mod watch;

pub use shell::App;

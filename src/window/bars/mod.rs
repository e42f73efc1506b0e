//! The bars above and below all the tabs.

pub mod status;
mod top;

pub use top::TopBar;

//! The bars above and below all the tabs.

mod menus;
pub mod status;
mod top;

pub use top::TopBar;

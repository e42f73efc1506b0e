//! Everything that has a name and may have a key. Menus, buttons, the keyboard and the help all read it here.

mod keys;
mod table;

pub use keys::{Input, key_name, share_undo, take_input};
pub use table::{Command, Scope};

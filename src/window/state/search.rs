//! What the Search tab searches, and how.

use crate::game::Position;
use crate::trace::Settings;

/// What is searched, and how.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SearchSetup {
    /// It stays until the user asks for another.
    pub root: Option<Position>,
    pub settings: Settings,
}

impl SearchSetup {
    /// No search yet, with the settings that the user last chose.
    pub(super) const fn new(settings: Settings) -> Self {
        Self { root: None, settings }
    }

    /// The settings to find again after a restart.
    pub(super) const fn kept_settings(self) -> Settings {
        self.settings
    }

    pub const fn rooted_at(self, root: Position) -> Self {
        Self { root: Some(root), ..self }
    }

    /// A search that illustrates a point, and needs these settings to do so.
    pub const fn demonstrating(self, root: Position, settings: Settings) -> Self {
        Self { root: Some(root), settings }
    }
}

//! What the Search tab searches, and how.

use crate::game::Position;
use crate::trace::{Example, Settings, Viewpoint};

/// What is searched, and how.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SearchSetup {
    /// It stays until the user asks for another.
    pub root: Option<Position>,
    pub settings: Settings,
    /// Those of a second search of the same root, side by side with the first.
    pub second: Option<Settings>,
    /// None is the side of the player to act at the root.
    pub viewpoint: Option<Viewpoint>,
    pub demonstration: Option<Demonstration>,
}

/// A search that illustrates a point with settings of its own, while the user's wait.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Demonstration {
    pub example: Option<Example>,
    own_root: Option<Position>,
    own_settings: Settings,
}

impl SearchSetup {
    /// No search yet, with the settings that the user last chose.
    pub(super) const fn new(settings: Settings) -> Self {
        Self { root: None, settings, second: None, viewpoint: None, demonstration: None }
    }

    /// The settings to find again after a restart.
    pub(super) const fn kept_settings(self) -> Settings {
        Settings { bounds_as_values: false, ..self.own().settings }
    }

    /// The user's own search, out of any demonstration.
    pub const fn own(self) -> Self {
        match self.demonstration {
            Some(Demonstration { own_root, own_settings, .. }) => Self { root: own_root, ..Self::new(own_settings) },
            None => self,
        }
    }

    pub const fn rooted_at(self, root: Position) -> Self {
        Self { root: Some(root), ..self.own() }
    }

    /// A search of `root` that illustrates a point, with the user's settings but for the fault and foresight.
    pub const fn demonstrating(self, root: Position) -> Self {
        Self { root: Some(root), settings: self.own().settings.plain(), ..self.set_aside(None) }
    }

    pub fn showing(self, example: Example) -> Self {
        Self {
            root: Some(example.position()),
            settings: example.settings(),
            second: example.second_settings(),
            viewpoint: Some(example.viewpoint()),
            ..self.set_aside(Some(example))
        }
    }

    pub fn example(self) -> Option<Example> {
        self.demonstration?.example
    }

    /// The example, as long as the user has left its settings alone.
    pub fn untouched_example(self) -> Option<Example> {
        let has_its_second = |example: Example| example.second_settings().is_none_or(|own| Some(own) == self.second);
        self.example().filter(|&example| example.settings() == self.settings && has_its_second(example))
    }

    pub fn viewpoint_at(self, root: Position) -> Viewpoint {
        self.viewpoint.unwrap_or(Viewpoint::Of(root.player()))
    }

    const fn set_aside(self, example: Option<Example>) -> Self {
        let own = self.own();
        let demonstration = Demonstration { example, own_root: own.root, own_settings: own.settings };
        Self { demonstration: Some(demonstration), ..Self::new(own.settings) }
    }
}

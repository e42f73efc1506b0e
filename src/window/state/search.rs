//! How the Search tab searches the current position: with the user's settings, or those of a lesson.

use super::Lab;
use crate::notation::Origin;
use crate::trace::{Example, Settings};
use crate::window::document::Document;
use crate::window::navigation::Page;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SearchSetup {
    pub settings: Settings,
    /// Those of a second search, side by side with the first.
    pub second: Option<Settings>,
}

/// A lesson brings its own position and settings, and lasts while that position is the current one.
pub(super) struct Lesson {
    example: Example,
    setup: SearchSetup,
    /// What the user was looking at.
    pub interrupted: Document,
}

impl SearchSetup {
    pub fn of(example: Example) -> Self {
        Self { settings: example.settings(), second: example.second_settings() }
    }
}

impl Lab {
    pub fn search(&self) -> SearchSetup {
        self.lesson.as_ref().map_or(self.own_search, |lesson| lesson.setup)
    }

    pub fn lesson(&self) -> Option<Example> {
        self.lesson.as_ref().map(|lesson| lesson.example)
    }

    pub(super) fn set_search(&mut self, setup: SearchSetup) {
        if let Some(lesson) = &mut self.lesson {
            lesson.setup = setup;
        } else {
            self.own_search = setup;
            self.preferences.search = setup.settings;
        }
    }

    pub(super) fn set_lesson(&mut self, example: Option<Example>) {
        let interrupted = self.lesson.take().map_or_else(|| self.document().clone(), |lesson| lesson.interrupted);
        let Some(example) = example else { return self.replace(interrupted) };
        self.set_up(Origin::Fixed(example.position()));
        self.visit(Page::Tree);
        self.lesson = Some(Lesson { example, setup: SearchSetup::of(example), interrupted });
    }

    pub(super) fn end_stray_lesson(&mut self) {
        let is_only_a_position = self.game().is_blank() && self.referee.is_free();
        let shown = is_only_a_position.then(|| self.position());
        self.lesson.take_if(|lesson| Some(lesson.example.position()) != shown);
    }
}

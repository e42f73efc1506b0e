//! The language of the frame being drawn. Like the style, it is set once and every widget follows it.

use std::cell::Cell;

use eframe::egui::{RichText, WidgetText};

use crate::language::{Language, Text};

thread_local! {
    static SPOKEN: Cell<Language> = Cell::default();
}

pub fn speak(language: Language) {
    SPOKEN.set(language);
}

pub fn spoken() -> Language {
    SPOKEN.get()
}

pub fn say(text: impl Into<Text>) -> String {
    text.into().in_language(spoken())
}

/// The first of the user's languages that we speak, or else English.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| locale.parse().ok()).unwrap_or_default()
}

#[doc(hidden)]
impl From<Text> for RichText {
    fn from(text: Text) -> Self {
        Self::new(say(text))
    }
}

#[doc(hidden)]
impl From<Text> for WidgetText {
    fn from(text: Text) -> Self {
        say(text).into()
    }
}

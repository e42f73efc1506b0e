//! The sentences of each language, from the Fluent files in assets/locales.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Language, typography};

type Catalogue = FluentBundle<FluentResource>;

macro_rules! pages {
    ($code:literal) => {
        pages!($code: "common", "game", "notation", "symmetry", "search", "files", "exam", "tutor", "oral", "class",
            "commands", "window", "window-board", "window-symmetry", "window-search", "window-sheet", "window-class",
            "platform")
    };
    ($code:literal: $($page:literal),+) => {
        &[$(include_str!(concat!("../../assets/locales/", $code, "/", $page, ".ftl"))),+]
    };
}

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
    let mut catalogue = load(Language::English, pages!("en"));
    catalogue.set_formatter(Some(|value, _| count(value, Language::English)));
    catalogue
});

static FRENCH: LazyLock<Catalogue> = LazyLock::new(|| {
    let mut catalogue = load(Language::French, pages!("fr"));
    catalogue.set_formatter(Some(|value, _| count(value, Language::French)));
    catalogue.set_transform(Some(typography::french));
    catalogue
});

fn load(language: Language, pages: &[&str]) -> Catalogue {
    let locale = language.code().parse().expect("a language's code names a locale");
    let mut catalogue = Catalogue::new_concurrent(vec![locale]);
    // The marks that isolate right-to-left text would show as boxes, and be copied with an answer.
    catalogue.set_use_isolating(false);
    for &page in pages {
        let entries = FluentResource::try_new(page.to_owned()).expect("the catalogues are tested");
        catalogue.add_resource_overriding(entries);
    }
    catalogue
}

fn count(value: &FluentValue<'_>, language: Language) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(typography::grouped(number.value as u128, language))
}

pub(super) fn format(language: Language, key: &str, arguments: &FluentArgs<'_>) -> String {
    let catalogue = match language {
        Language::English => &ENGLISH,
        Language::French => &FRENCH,
    };
    match catalogue.get_message(key).and_then(|entry| entry.value()) {
        Some(pattern) => catalogue.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned(),
        None => key.to_owned(),
    }
}

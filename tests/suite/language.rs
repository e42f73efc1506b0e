//! The catalogues hold exactly the entries that the code asks for, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::TokenTree;
use quarto_lab::language::{Language, Text};

use crate::source::{self, is_sign};

type Arguments = BTreeSet<String>;

/// What an entry is made of.
#[derive(Default)]
struct Parts {
    arguments: Arguments,
    terms: BTreeSet<String>,
    prose: Vec<String>,
}

impl Parts {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.prose.push((*value).to_owned()),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name.to_owned()]),
            InlineExpression::TermReference { id, .. } => self.terms.extend([format!("-{}", id.name)]),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("the catalogues use only arguments, terms and strings, not {other:?}"),
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.add_pattern(&variant.value));
        }
    }
}

/// Each entry by its key. That of a term starts with a dash.
fn catalogue(language: Language) -> BTreeMap<String, Parts> {
    let mut entries = BTreeMap::new();
    for (path, page) in source::files(format!("assets/locales/{}", language.code())) {
        let parsed = fluent_syntax::parser::parse(page.as_str());
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display())).body {
            let (key, pattern) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value.unwrap()),
                Entry::Term(term) => (format!("-{}", term.id.name), term.value),
                _ => continue,
            };
            let mut parts = Parts::default();
            parts.add_pattern(&pattern);
            assert!(entries.insert(key.clone(), parts).is_none(), "{key} stands twice in {language:?}");
        }
    }
    entries
}

/// The key and the arguments of `tokens`, if they are a call of `text!`.
fn call(tokens: &[TokenTree]) -> Option<(String, Arguments)> {
    let [TokenTree::Ident(name), bang, TokenTree::Group(inside)] = tokens else { return None };
    let inside: Vec<TokenTree> = inside.stream().into_iter().collect();
    let key = inside.first().filter(|_| name == "text" && is_sign(bang, '!'))?;
    let named = inside.windows(3).filter(|tokens| is_sign(&tokens[0], ',') && is_sign(&tokens[2], '='));
    Some((key.to_string().trim_matches('"').to_owned(), named.map(|tokens| tokens[1].to_string()).collect()))
}

fn calls() -> BTreeSet<(String, Arguments)> {
    let runs = source::files("src").into_iter().flat_map(|(_, code)| source::token_runs(code.parse().unwrap()));
    runs.flat_map(|run| run.windows(3).filter_map(call).collect::<Vec<_>>()).collect()
}

#[test]
fn no_entry_is_missing_or_unused() {
    let calls = calls();
    for language in Language::ALL {
        let catalogue = catalogue(language);
        let (terms, messages): (Vec<_>, Vec<_>) = catalogue.iter().partition(|(key, _)| key.starts_with('-'));
        let entries: BTreeSet<_> =
            messages.iter().map(|&(key, parts)| (key.clone(), parts.arguments.clone())).collect();
        let missing: Vec<_> = calls.difference(&entries).collect();
        let unused: Vec<_> = entries.difference(&calls).collect();
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{language:?} lacks {missing:?}\nand has no use for {unused:?}"
        );

        let defined: BTreeSet<&String> = terms.iter().map(|&(key, _)| key).collect();
        assert_eq!(defined, catalogue.values().flat_map(|parts| &parts.terms).collect(), "{language:?}");
    }
}

#[test]
fn french_has_a_space_before_its_double_signs() {
    for (key, parts) in catalogue(Language::French) {
        let prose = parts.prose.join("");
        let letters: Vec<char> = prose.chars().chain([' ']).collect();
        // A sign with no space after it is notation, as in gamma(0,6):9.
        let is_tight = |near: &[char]| near[0].is_alphabetic() && ":;?!".contains(near[1]) && near[2] == ' ';
        assert!(!letters.windows(3).any(is_tight), "{key}: {prose}");
    }
}

#[test]
fn numbers_and_lists_are_set_as_each_language_does() {
    let letters = || ['a', 'b', 'c'].map(Text::from);
    for (text, english, french) in [
        (Text::from(999_u32), "999", "999"),
        (Text::list([1_u32, 41_445].map(Text::from)), "1, 41,445", "1, 41\u{202f}445"),
        (Text::decimal(1.26, 1), "1.3", "1,3"),
        (Text::conjunction(letters()), "a, b and c", "a, b et c"),
        (Text::conjunction([Text::from('a')]), "a", "a"),
        (Text::clauses(letters()), "a; b; c", "a\u{202f}; b\u{202f}; c"),
    ] {
        assert_eq!([text.to_string(), text.in_language(Language::French)], [english, french]);
    }
}

#[test]
fn a_language_is_read_from_a_code_or_a_locale() {
    let read = ["fr", "FR", "fr-CA", "fr_FR.UTF-8", "en-GB", "frr"].map(|tag| tag.parse().ok());
    let french = Some(Language::French);
    assert_eq!(read, [french, french, french, french, Some(Language::English), None]);
}

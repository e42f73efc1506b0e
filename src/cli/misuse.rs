//! What clap finds wrong with a command line, in either language.

use std::error::Error as _;
use std::io::{self, Write};

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::console::Status;
use crate::language::{Language, Text, text};

/// Clap gives a usage only with this in front.
const USAGE_HEADING: &str = "Usage:";

/// Writes `error` to standard error, laid out as clap would.
pub(super) fn report(error: &Error, language: Language) -> Status {
    let indented = |lines: Vec<Text>| -> String {
        lines.iter().map(|line| format!("\n  {}", line.in_language(language))).collect()
    };
    let (fault, details) = fault(error);
    let mut message = text!("misuse", fault = fault).in_language(language) + &indented(details);
    let tips = tips(error, language);
    if !tips.is_empty() {
        message += &format!("\n{}", indented(tips));
    }
    if let Some(usage) = error.get(ContextKind::Usage) {
        let heading = text!("help-heading-usage").in_language(language);
        message += &format!("\n\n{heading}{}", usage.to_string().trim_start_matches(USAGE_HEADING));
    }
    writeln!(io::stderr(), "{message}\n\n{}", text!("misuse-see-help").in_language(language)).ok();
    Status::Failed
}

fn context(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    }
}

/// What is wrong, and the lines to put under that.
fn fault(error: &Error) -> (Text, Vec<Text>) {
    let all = |kind| context(error, kind).into_iter().map(Text::from).collect::<Vec<_>>();
    let argument = context(error, ContextKind::InvalidArg).concat();
    let value = context(error, ContextKind::InvalidValue).concat();
    let mut details = Vec::new();
    let choices = all(ContextKind::ValidValue);
    if !choices.is_empty() {
        details.push(text!("help-choices", values = Text::list(choices)));
    }
    let fault = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => text!("misuse-no-value", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            match error.source().and_then(|source| source.downcast_ref::<Text>()) {
                Some(why) => text!("misuse-bad-value-because", value = value, argument = argument, why = why.clone()),
                None => text!("misuse-bad-value", value = value, argument = argument),
            }
        }
        ErrorKind::TooManyValues => text!("misuse-extra-value", value = value, argument = argument),
        ErrorKind::UnknownArgument => text!("misuse-unknown-argument", argument = argument),
        ErrorKind::InvalidSubcommand => {
            text!("misuse-unknown-command", command = context(error, ContextKind::InvalidSubcommand).concat())
        }
        ErrorKind::MissingRequiredArgument => {
            details = all(ContextKind::InvalidArg);
            text!("misuse-missing", count = details.len())
        }
        ErrorKind::ArgumentConflict => match context(error, ContextKind::PriorArg).as_slice() {
            [other] if *other == argument => text!("misuse-repeated", argument = argument),
            [other] => text!("misuse-conflict", argument = argument, other = other.as_str()),
            _ => {
                details = all(ContextKind::PriorArg);
                text!("misuse-conflicts", argument = argument)
            }
        },
        ErrorKind::InvalidUtf8 => text!("misuse-not-utf8"),
        _ => text!("misuse-other"),
    };
    (fault, details)
}

fn tips(error: &Error, language: Language) -> Vec<Text> {
    let similar = |kind| context(error, kind).into_iter().map(|name| text!("misuse-name", name = name));
    let mut tips = Vec::new();
    let commands = similar(ContextKind::SuggestedSubcommand);
    if commands.len() > 0 {
        tips.push(text!("misuse-similar-command", count = commands.len(), names = Text::list(commands)));
    }
    tips.extend(similar(ContextKind::SuggestedArg).map(|name| text!("misuse-similar-argument", name = name)));
    tips.extend(similar(ContextKind::SuggestedValue).map(|name| text!("misuse-similar-value", name = name)));
    // Clap gives its rarer tips as English sentences, and not as facts.
    if let (Some(ContextValue::StyledStrs(others)), Language::English) = (error.get(ContextKind::Suggested), language) {
        tips.extend(others.iter().map(|tip| Text::verbatim(format_args!("tip: {tip}"))));
    }
    tips
}

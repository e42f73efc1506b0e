//! `--help`, in either language.

use std::env::consts::OS;

use clap::{Arg, Command};

use crate::language::{Language, Text, text};

const PROGRAM: &str = env!("CARGO_PKG_NAME");

/// What `--help` says of one command.
#[derive(Default)]
pub(super) struct Help {
    about: Text,
    usages: Vec<Text>,
    arguments: Vec<(&'static str, Text)>,
    note: Option<Text>,
    examples: Vec<&'static str>,
    ending: Option<Text>,
}

impl Help {
    pub fn new(about: Text) -> Self {
        Self { about, ..Self::default() }
    }

    /// One of several ways to call the command, where clap's single line would mislead.
    pub fn usage(mut self, usage: Text) -> Self {
        self.usages.push(usage);
        self
    }

    /// The help of the argument that the field `id` holds.
    pub fn argument(mut self, id: &'static str, help: Text) -> Self {
        self.arguments.push((id, help));
        self
    }

    /// A paragraph before the examples.
    pub fn note(self, note: Text) -> Self {
        Self { note: Some(note), ..self }
    }

    /// What follows the program's name in an example, as sh reads it.
    pub fn example(mut self, words: &'static str) -> Self {
        self.examples.push(words);
        self
    }

    /// A paragraph after the examples.
    pub fn ending(self, ending: Text) -> Self {
        Self { ending: Some(ending), ..self }
    }

    /// Gives `command` this help, and each command below it the one that has its name in `commands`.
    pub fn describe(&self, command: Command, commands: &[(&str, Self)], language: Language) -> Command {
        let mut command = command
            .about(self.about.in_language(language))
            .subcommand_value_name(text!("help-value-command").in_language(language))
            .mut_args(|argument| self.describe_argument(argument, language))
            .mut_subcommands(|below| match commands.iter().find(|(name, _)| *name == below.get_name()) {
                Some((_, help)) => help.describe(below, commands, language),
                None => below,
            });
        if !self.usages.is_empty() {
            let indent = " ".repeat(text!("help-heading-usage").in_language(language).chars().count());
            let usages: Vec<String> = self.usages.iter().map(|usage| usage.in_language(language)).collect();
            command = command.override_usage(usages.join(&format!("\n{indent} ")));
        }
        let template = template(&command, language);
        command.help_template(template).after_help(self.paragraphs(language).join("\n\n"))
    }

    fn describe_argument(&self, mut argument: Arg, language: Language) -> Arg {
        let id = argument.get_id().as_str();
        let own = self.arguments.iter().find(|(known, _)| *known == id).map(|(_, help)| help.clone());
        let Some(help) = own.or_else(|| shared_argument(id)) else { return argument };
        let mut sentences = vec![help];
        if argument.get_action().takes_values() {
            sentences.extend(default_and_choices(&argument));
            argument = argument.hide_default_value(true).hide_possible_values(true);
        }
        if let Some(name) = argument.get_value_names().and_then(|names| value_name(names.first()?)) {
            argument = argument.value_name(name.in_language(language));
        }
        let sentences: Vec<String> = sentences.iter().map(|sentence| sentence.in_language(language)).collect();
        argument.help(sentences.join(" "))
    }

    fn paragraphs(&self, language: Language) -> Vec<String> {
        let mut paragraphs = Vec::from_iter(self.note.iter().map(|note| note.in_language(language)));
        if !self.examples.is_empty() {
            let mut lines = vec![text!("help-heading-examples", count = self.examples.len()).in_language(language)];
            lines.extend(self.examples.iter().map(|words| format!("  {PROGRAM} {}", for_any_shell(words, OS))));
            paragraphs.push(lines.join("\n"));
        }
        paragraphs.extend(self.ending.iter().map(|ending| ending.in_language(language)));
        paragraphs
    }
}

/// An example as every shell of `system` reads it. To cmd only double quotes are quotes, and to PowerShell a comma makes
/// a list. Windows PowerShell would redirect into a file as UTF-16, even at the end of a student's program.
fn for_any_shell(example: &str, system: &str) -> String {
    let quoted = |word: &str| match word.trim_matches(['\'', '"']) {
        bare if bare.contains(['(', ',']) => format!("\"{bare}\""),
        _ => word.replace('\'', "\""),
    };
    let words = example.split(' ').take_while(|word| system != "windows" || !word.starts_with('>'));
    words.map(quoted).collect::<Vec<_>>().join(" ")
}

/// The help of an argument that several commands have.
fn shared_argument(id: &str) -> Option<Text> {
    Some(match id {
        "u0" => text!("help-u0"),
        "threads" => text!("help-threads"),
        "lang" => text!("help-lang"),
        "paper" => text!("help-paper-option"),
        "help" => text!("help-flag"),
        "version" => text!("help-version"),
        "format" => text!("help-format"),
        "rules" => text!("help-rules-option"),
        "no_book" => text!("help-no-book"),
        "portable" => text!("help-portable"),
        "position" => text!("help-position"),
        "positions" => text!("help-input-positions"),
        "positions_file" => text!("help-input-file"),
        "d" => text!("help-pieces"),
        "n" => text!("help-span"),
        _ => return None,
    })
}

/// The placeholders that are words, and not symbols.
fn value_name(placeholder: &str) -> Option<Text> {
    Some(match placeholder {
        "COMMAND" => text!("help-value-command"),
        "FILE" => text!("help-value-file"),
        "POSITION|FILE" => text!("help-value-position-or-file"),
        "NAMES" => text!("help-value-names"),
        "PATH" => text!("help-value-path"),
        "TABLE" => text!("help-value-table"),
        "RANGE" => text!("help-value-range"),
        "LIST" => text!("help-value-list"),
        "CELLS" => text!("help-value-cells"),
        "RULES" => text!("help-value-rules"),
        "TAB" => text!("help-value-tab"),
        _ => return None,
    })
}

fn default_and_choices(argument: &Arg) -> Vec<Text> {
    let mut remarks = Vec::new();
    if let Some(value) = argument.get_default_values().first() {
        remarks.push(text!("help-default", value = Text::verbatim(value.display())));
    }
    let choices = argument.get_possible_values();
    if !choices.is_empty() {
        let values = Text::list(choices.iter().map(|choice| choice.get_name().into()));
        remarks.push(text!("help-choices", values = values));
    }
    remarks
}

/// Clap's usual layout, with our headings.
fn template(command: &Command, language: Language) -> String {
    let style = command.get_styles().get_header();
    let heading = |title: Text| format!("{style}{}{style:#}", title.in_language(language));
    let mut sections = vec![format!("{{about-with-newline}}\n{} {{usage}}", heading(text!("help-heading-usage")))];
    if command.has_subcommands() {
        sections.push(heading(text!("help-heading-commands")) + "\n{subcommands}");
    }
    if command.get_positionals().next().is_some() {
        sections.push(heading(text!("help-heading-arguments")) + "\n{positionals}");
    }
    if command.get_arguments().any(|argument| !argument.is_positional()) {
        sections.push(heading(text!("help-heading-options")) + "\n{options}");
    }
    sections.join("\n\n") + "{after-help}"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_is_quoted_for_any_shell_and_is_not_redirected_on_windows() {
        let example = "x 'gamma(0,6):9' --with a,b 'two words' >> my.py";
        assert_eq!(for_any_shell(example, "linux"), r#"x "gamma(0,6):9" --with "a,b" "two words" >> my.py"#);
        assert_eq!(for_any_shell(example, "windows"), r#"x "gamma(0,6):9" --with "a,b" "two words""#);
    }
}

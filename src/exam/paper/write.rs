//! Writing a paper as TOML.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Paper;
use crate::exam::{Part, Question};
use crate::language::{Language, Text, text};

const COMMENT_WIDTH: usize = 100;

impl Paper {
    /// A file to edit, with its comments in `language`.
    #[must_use]
    pub fn file(&self, language: Language) -> String {
        let [n, weight] = [Self::MAX_N, Self::MAX_WEIGHT.into()].map(Text::verbatim);
        let preface =
            [text!("paper-file-use"), text!("paper-file-limits", n = n, weight = weight), text!("paper-file-code")];
        let mut file = preface.map(|paragraph| comment(&paragraph, language)).join("#\n");
        file += &format!("\n{}{}\n", comment(&text!("paper-file-name"), language), self.name_line());
        for question in Question::all() {
            let heading = text!("paper-file-question", number = question.number(), title = question.title());
            file += &format!("\n{}{}", comment(&heading, language), comment(&question.kind().statement(), language));
            file.extend(question.parts().map(|part| self.line(part) + "\n"));
        }
        file
    }

    /// `9a = { d = 10, N = 100000, weight = 1 }`.
    pub(super) fn line(&self, part: Part) -> String {
        let (task, weight) = self.0.parts[part.index()];
        let n = format!("{} = {}", task.kind.n_symbol(), task.n);
        let parameters = match task.kind.pieces_symbol() {
            Some(d) if task.kind.counts() => format!("{d} = {}, {n}", task.pieces),
            Some(_) => format!("{n}, l = {}", task.pieces),
            None => n,
        };
        format!("{part} = {{ {parameters}, weight = {weight} }}")
    }

    /// A literal JSON string is one of TOML too. Only the escapes survive the reader's straightening of quotes.
    fn name_line(&self) -> String {
        format!("name = {}", serde_json::json!(self.0.name)).replace('“', "\\u201c").replace('”', "\\u201d")
    }
}

fn comment(text: &Text, language: Language) -> String {
    let mut lines = vec!["#".to_owned()];
    for word in text.in_language(language).split([' ', '\n']) {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < COMMENT_WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(format!("# {word}")),
        }
    }
    lines.join("\n") + "\n"
}

impl Serialize for Paper {
    /// As the lines of its file, without the comments.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq([self.name_line()].into_iter().chain(Part::all().map(|part| self.line(part))))
    }
}

impl<'de> Deserialize<'de> for Paper {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&Vec::<String>::deserialize(deserializer)?.join("\n"), "").map_err(D::Error::custom)
    }
}

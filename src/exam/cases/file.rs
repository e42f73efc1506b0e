//! The cases as a file to paste below one's own functions.

use super::Case;
use crate::exam::Function;
use crate::language::{Language, text};

/// A programming language that candidates use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Python 3.
    #[default]
    Python,
    /// OCaml, with its standard library alone.
    OCaml,
    /// C, with the `unsigned __int128` of GCC and Clang.
    C,
}

impl Dialect {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Python, Self::OCaml, Self::C];

    /// Its name.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::OCaml => "OCaml",
            Self::C => "C",
        }
    }

    /// A program that runs the cases of `functions` in order, and stops at the first failure.
    #[must_use]
    pub fn test_file(self, functions: &[Function], language: Language) -> String {
        let template = match self {
            Self::Python => include_str!("../../../assets/cases/cases.py"),
            Self::OCaml => include_str!("../../../assets/cases/cases.ml"),
            Self::C => include_str!("../../../assets/cases/cases.c"),
        };
        let functions: Vec<Function> = Function::TESTED.into_iter().filter(|one| functions.contains(one)).collect();
        let rows: Vec<String> =
            functions.iter().copied().flat_map(Case::all).map(|case| self.row(&case, language)).collect();
        // A line that starts with `@pi ` is only for those who test π, so that the rest need not be written yet.
        let lines =
            template.lines().filter_map(|line| match line.strip_prefix('@').and_then(|line| line.split_once(' ')) {
                Some((word, code)) => functions.iter().any(|function| function.word() == word).then_some(code),
                None => Some(line),
            });
        let mut file: String = lines.flat_map(|line| [line, "\n"]).collect();
        let phrases = [
            ("$PASTE", text!("cases-paste")),
            ("$ADAPT", text!("cases-adapt")),
            ("$BOARDS", text!("cases-boards")),
            ("$CODES", text!("cases-codes")),
            ("$FAILED", text!("cases-failed")),
            ("$EXPECTED", text!("cases-expected")),
            ("$FOUND", text!("cases-found")),
            ("$ALTERED", text!("cases-altered")),
            ("$PASSED", text!("cases-passed", count = rows.len())),
        ];
        for (name, phrase) in phrases {
            file = file.replace(name, &phrase.in_language(language));
        }
        file.replace("$CASES", &rows.join("\n"))
    }

    fn row(self, case: &Case, language: Language) -> String {
        let arguments: Vec<String> = case.arguments.iter().map(ToString::to_string).collect();
        let tells = case.tells.in_language(language).replace('"', "'");
        let fields = [case.function.word(), &arguments.join(", "), &case.expected.to_string(), &tells].join("\", \"");
        match self {
            Self::Python => format!("    (\"{fields}\"),"),
            Self::OCaml => format!("  (\"{fields}\");"),
            Self::C => format!("    {{\"{fields}\"}},"),
        }
    }
}

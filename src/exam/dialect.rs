//! The programming languages that candidates use, and the source files that we write in them.

use super::{Case, Function, Question};
use crate::language::{Language, Text, text};

/// A test file gives up on a function after so long.
const SECONDS_A_FUNCTION: u8 = 10;
/// Of a comment in the worked solution, in characters.
const COMMENT_WIDTH: usize = 100;

/// A programming language that candidates use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Python 3.
    #[default]
    Python,
    /// OCaml, with its standard library alone.
    OCaml,
    /// C99.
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

    /// A program to paste below one's own `functions`. It reports the first failure of each.
    #[must_use]
    pub fn test_file(self, functions: &[Function], language: Language) -> String {
        let template = match self {
            Self::Python => include_str!("../../assets/cases/cases.py"),
            Self::OCaml => include_str!("../../assets/cases/cases.ml"),
            Self::C => include_str!("../../assets/cases/cases.c"),
        };
        let functions: Vec<Function> = Function::TESTED.into_iter().filter(|one| functions.contains(one)).collect();
        // A line that starts with `@s,h` is only for those who test s or h.
        let is_tested = |word: &str| functions.iter().any(|function| function.word() == word);
        let lines = template.lines().filter_map(|line| {
            let Some(line) = line.strip_prefix('@') else { return Some(line) };
            let (words, code) = line.split_once(' ').unwrap_or((line, ""));
            words.split(',').any(is_tested).then_some(code)
        });
        let mut file: String = lines.flat_map(|line| [line, "\n"]).collect();
        for (name, phrase) in test_phrases() {
            file = file.replace(name, &phrase.in_language(language));
        }
        let needs = |&function: &Function| {
            let needed: Vec<&str> = function.needs().iter().map(|other| other.word()).collect();
            self.row(&[function.word(), &format!(" {} ", needed.join(" "))])
        };
        let case = |case: Case| {
            let arguments: Vec<String> = case.arguments.iter().map(ToString::to_string).collect();
            let tells = case.tells.in_language(language).replace('"', "'");
            self.row(&[case.function.word(), &arguments.join(", "), &case.expected.to_string(), &tells])
        };
        let cases: Vec<String> = functions.iter().copied().flat_map(Case::all).map(case).collect();
        let needs: Vec<String> = functions.iter().map(needs).collect();
        file.replace("$FUNCTIONS", &needs.join("\n")).replace("$CASES", &cases.join("\n"))
    }

    fn row(self, fields: &[&str]) -> String {
        let fields = fields.join("\", \"");
        match self {
            Self::Python => format!("    (\"{fields}\"),"),
            Self::OCaml => format!("  (\"{fields}\");"),
            Self::C => format!("    {{\"{fields}\"}},"),
        }
    }

    /// A commented program that takes u0 as its argument, and prints the 33 answers to the official paper.
    ///
    /// ```
    /// use quarto_lab::{exam::Dialect, language::Language};
    ///
    /// assert!(Dialect::C.solution(Language::French).contains("int main("));
    /// ```
    #[must_use]
    pub fn solution(self, language: Language) -> String {
        self.sections().map(|(_, code)| self.commented(code, language)).collect()
    }

    /// The part of that program which `question` adds.
    #[must_use]
    pub fn solution_of(self, question: Question, language: Language) -> String {
        let own = self.sections().filter(|&(number, _)| number == Some(question.number()));
        own.map(|(_, code)| self.commented(code, language)).collect::<String>().trim_end().to_owned()
    }

    /// About how many seconds the worked solution takes on the three parts of `question`, at most.
    #[must_use]
    pub const fn seconds_for(self, question: Question) -> u32 {
        match (self, question.number()) {
            (Self::Python, 9) => 100,
            (Self::Python, 11) => 5,
            (Self::OCaml, 9) => 5,
            (Self::C, 9) => 2,
            _ => 1,
        }
    }

    /// A line `@7` starts the part of question 7, and `@` alone what is no question's.
    fn sections(self) -> impl Iterator<Item = (Option<u8>, &'static str)> {
        let template = match self {
            Self::Python => include_str!("../../assets/solution/solution.py"),
            Self::OCaml => include_str!("../../assets/solution/solution.ml"),
            Self::C => include_str!("../../assets/solution/solution.c"),
        };
        template.split('@').map(|section| match section.split_once('\n') {
            Some((number, code)) if !number.starts_with('$') => (number.parse().ok(), code),
            _ => (None, section),
        })
    }

    /// `code`, where each line `$name` has become that comment.
    fn commented(self, code: &str, language: Language) -> String {
        let [open, go_on, close] = match self {
            Self::Python => ["# ", "# ", ""],
            Self::OCaml => ["(* ", "   ", " *)"],
            Self::C => ["/* ", "   ", " */"],
        };
        let line = |line: &str| match line.split_once('$') {
            Some((indent, name)) => {
                let lines = wrapped(&solution_comment(name).in_language(language), COMMENT_WIDTH);
                format!("{indent}{open}{}{close}\n", lines.join(&format!("\n{indent}{go_on}")))
            }
            None => format!("{line}\n"),
        };
        code.lines().map(line).collect()
    }
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

fn test_phrases() -> [(&'static str, Text); 22] {
    [
        ("$PASTE", text!("cases-paste")),
        ("$ADAPT", text!("cases-adapt")),
        ("$BOARDS", text!("cases-boards")),
        ("$CODES", text!("cases-codes")),
        ("$WIDE", text!("cases-wide")),
        ("$WEAK", text!("cases-weak")),
        ("$STUBS", text!("cases-stubs")),
        ("$REFERENCE", text!("cases-reference")),
        ("$FAILED", text!("cases-failed")),
        ("$EXPECTED", text!("cases-expected")),
        ("$FOUND", text!("cases-found")),
        ("$ALTERED", text!("cases-altered")),
        ("$CRASHED", text!("cases-crashed")),
        ("$LINE", text!("cases-line")),
        ("$FOLLOWS", text!("cases-follows")),
        ("$SMALLEST", text!("cases-smallest")),
        ("$RECURRENCE", text!("cases-recurrence")),
        ("$RANDOM", text!("case-g-random")),
        ("$SKIPPED", text!("cases-skipped")),
        ("$SLOW", text!("cases-slow", seconds = SECONDS_A_FUNCTION)),
        ("$SECONDS", SECONDS_A_FUNCTION.into()),
        ("$PASSED", text!("cases-passed")),
    ]
}

fn solution_comment(name: &str) -> Text {
    match name {
        "title" => text!("solution-title"),
        "terms" => text!("solution-terms"),
        "board" => text!("solution-board"),
        "traits" => text!("solution-traits"),
        "shared" => text!("solution-shared"),
        "won" => text!("solution-won"),
        "stop" => text!("solution-stop"),
        "recurrence" => text!("solution-recurrence"),
        "code" => text!("solution-code"),
        "remainder" => text!("solution-remainder"),
        "table" => text!("solution-table"),
        "bounds" => text!("solution-bounds"),
        "pruning" => text!("solution-pruning"),
        "deadly" => text!("solution-deadly"),
        "lookup" => text!("solution-lookup"),
        "window" => text!("solution-window"),
        "relabel" => text!("solution-relabel"),
        "symmetries" => text!("solution-symmetries"),
        "equivalent" => text!("solution-equivalent"),
        "main" => text!("solution-main"),
        _ => unreachable!("the tests fill every template"),
    }
}

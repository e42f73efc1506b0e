//! Reading a paper from TOML.

use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::{Contents, Paper, Weight, without_labels};
use crate::exam::{Part, Task};
use crate::files;
use crate::game::PieceCount;
use crate::language::{Text, text};
use crate::notation::{excerpt, quoted};

const MAX_BYTES: usize = 1 << 16;
const MAX_NAME_CHARACTERS: usize = 60;

type Key<'a> = Spanned<DeString<'a>>;
type Value<'a> = Spanned<DeValue<'a>>;

/// What a part's table can set.
#[derive(Clone, Copy, PartialEq)]
enum Setting {
    N,
    Pieces,
    Weight,
}

/// The text that is being read, for errors to point into.
struct Source<'a>(&'a str);

impl Paper {
    /// Reads a file. A paper that gives no name is called after it.
    pub fn open(path: &Path) -> Result<Self, Text> {
        let text = files::read_text(path).map_err(|error| Text::from(&error))?;
        Self::read(&text, &path.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Reads TOML. What it leaves out is as in the official paper, and it has `usual_name` unless it gives another.
    pub fn read(text: &str, usual_name: &str) -> Result<Self, Text> {
        if text.len() > MAX_BYTES {
            return Err(text!("paper-too-long", kibibytes = MAX_BYTES >> 10));
        }
        // TOML knows neither the line ends of an old Mac, nor the spaces and quotes of a word processor.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{202f}'], " ");
        let Contents { name, parts } = Source(&text.replace(['“', '”'], "\"")).contents()?;
        if parts.iter().all(|&(_, weight)| weight == Weight(0)) {
            return Err(text!("paper-weightless"));
        }
        if parts == Self::official().0.parts {
            return Ok(Self::default());
        }
        let name = without_labels(if name.is_empty() { usual_name } else { &name });
        let name = on_one_line(&name.chars().take(MAX_NAME_CHARACTERS).collect::<String>());
        Ok(Self(Arc::new(Contents { name, parts })))
    }

    /// Whether `text` is a paper, or one of ours with a mistake in it, and so no one's answers.
    #[must_use]
    pub fn looks_like_paper(text: &str) -> bool {
        let sets_weight = |line: &str| line.contains("= {") && line.contains("weight =");
        text.lines().any(sets_weight) || Self::read(text, "").is_ok()
    }
}

fn on_one_line(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

fn in_file_order<'a, 'b>(table: &'a DeTable<'b>) -> Vec<(&'a Key<'b>, &'a Value<'b>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

impl Source<'_> {
    fn contents(&self) -> Result<Contents, Text> {
        let table = DeTable::parse(self.0).map_err(|error| self.syntax_error(&error))?;
        let mut contents = Contents { name: String::new(), parts: Paper::official().0.parts.clone() };
        let mut seen = Vec::new();
        for (key, value) in in_file_order(table.get_ref()) {
            if key.get_ref().eq_ignore_ascii_case("name") {
                contents.name = self.name(value)?;
                continue;
            }
            let part: Result<Part, _> = key.get_ref().parse();
            let part = part.map_err(|_| self.at(key.span(), text!("paper-no-part", found = self.found(key.span()))))?;
            self.first_time(part, key, &mut seen)?;
            contents.parts[part.index()] = self.part(part, value)?;
        }
        if seen.is_empty() { Err(text!("paper-empty")) } else { Ok(contents) }
    }

    fn name(&self, value: &Value<'_>) -> Result<String, Text> {
        let name = value.get_ref().as_str().filter(|name| name.chars().count() <= MAX_NAME_CHARACTERS);
        name.map(on_one_line).ok_or_else(|| self.at(value.span(), text!("paper-bad-name", most = MAX_NAME_CHARACTERS)))
    }

    fn part(&self, part: Part, value: &Value<'_>) -> Result<(Task, Weight), Text> {
        let mut task = part.task();
        let mut weight = Weight::ONE;
        let misshapen = || self.at(value.span(), text!("paper-bad-part", example = Paper::official().line(part)));
        let mut seen = Vec::new();
        for (key, value) in in_file_order(value.get_ref().as_table().ok_or_else(misshapen)?) {
            let setting = self.setting(part, key)?;
            self.first_time(setting, key, &mut seen)?;
            match setting {
                Setting::N => task.n = self.whole(key, value, 0..=Paper::MAX_N)?,
                Setting::Pieces => task.pieces = PieceCount::clamped(self.whole(key, value, 1..=16)? as u8),
                Setting::Weight => weight = self.weight(value)?,
            }
        }
        Ok((task, weight))
    }

    fn setting(&self, part: Part, key: &Key<'_>) -> Result<Setting, Text> {
        let kind = part.question().kind();
        match key.get_ref().to_lowercase().as_str() {
            "n" => Ok(Setting::N),
            "d" | "l" | "ℓ" if kind.pieces_symbol().is_some() => Ok(Setting::Pieces),
            "weight" => Ok(Setting::Weight),
            _ => {
                let example = Paper::official().line(part);
                Err(self.at(key.span(), text!("paper-no-setting", found = self.found(key.span()), example = example)))
            }
        }
    }

    fn whole(&self, key: &Key<'_>, value: &Value<'_>, range: RangeInclusive<u64>) -> Result<u64, Text> {
        let digits = value.get_ref().as_integer();
        let number = digits.and_then(|digits| u64::from_str_radix(digits.as_str(), digits.radix()).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let [first, last] = [range.start(), range.end()].map(Text::verbatim);
            let found = self.found(value.span());
            let symbol = Text::verbatim(key.get_ref());
            self.at(value.span(), text!("paper-bad-number", symbol = symbol, first = first, last = last, found = found))
        })
    }

    fn weight(&self, value: &Value<'_>) -> Result<Weight, Text> {
        let amount: Option<f64> = match value.get_ref() {
            DeValue::Integer(digits) => u32::from_str_radix(digits.as_str(), digits.radix()).ok().map(f64::from),
            DeValue::Float(digits) => digits.as_str().parse().ok(),
            _ => None,
        };
        amount.filter(|amount| (0.0..=Paper::MAX_WEIGHT.into()).contains(amount)).map(Weight::new).ok_or_else(|| {
            let most = Text::verbatim(Paper::MAX_WEIGHT);
            self.at(value.span(), text!("paper-bad-weight", most = most, found = self.found(value.span())))
        })
    }

    /// TOML takes `9a` and `9A`, or `n` and `N`, for two keys.
    fn first_time<T: PartialEq>(&self, meant: T, key: &Key<'_>, seen: &mut Vec<T>) -> Result<(), Text> {
        if seen.contains(&meant) {
            return Err(self.at(key.span(), text!("paper-twice", found = self.found(key.span()))));
        }
        seen.push(meant);
        Ok(())
    }

    fn syntax_error(&self, error: &toml::de::Error) -> Text {
        let place = error.span().unwrap_or_default();
        if error.message().starts_with("duplicate key") {
            return self.at(place.clone(), text!("paper-twice", found = self.found(place)));
        }
        let line = self.0.lines().nth(self.line_of(&place) - 1).unwrap_or_default();
        self.at(place, text!("paper-syntax", found = quoted(&excerpt(line.trim()))))
    }

    fn found(&self, place: Range<usize>) -> Text {
        quoted(&excerpt(self.0.get(place).unwrap_or_default()))
    }

    fn line_of(&self, place: &Range<usize>) -> usize {
        1 + self.0.trim_end().bytes().take(place.start).filter(|&byte| byte == b'\n').count()
    }

    fn at(&self, place: Range<usize>, cause: Text) -> Text {
        text!("paper-line", line = Text::verbatim(self.line_of(&place)), cause = cause)
    }
}

//! From the lines of a program's output to a value for each n.

use super::{Listing, ListingError};
use crate::exam::note::LineNotes;
use crate::exam::reading::label::{leading_label, named_seed};
use crate::exam::reading::words::{self, COUNT, DRAW, FALSE, LOSS, NOTHING, RESULT, TRUE, WIN, WON, is_unknown};
use crate::exam::reading::{Written, cells, plain};
use crate::exam::{Answer, Kind, Note, Observation, Task, Unused};
use crate::game::Value;
use crate::generator::Seed;
use crate::notation::lexer::{Token, TokenKind, fraction, grouped_number, is_zero, tokens};
use crate::notation::{excerpt, numbered_lines};

/// An n, or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Datum {
    Number(u64),
    /// What can only be a value: −1, `None`, `true`.
    Value(Observation),
    /// « gagné » or « gagnant », which is a value of 1 or a position that is already won. The other words tell.
    Won(Participle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Participle {
    Past,
    Present,
}

/// What a line or an item of a list says.
enum Statement {
    Row(u64, Datum),
    /// Numbers or values, and nothing to say which is what.
    Bare(Vec<Datum>),
    /// Numbers with a word such as "total", or with the name of a part.
    Total,
    Title,
    Bad,
}

/// A line that gave data with no n.
struct BareLine {
    number: usize,
    text: String,
    count: usize,
}

struct Reader {
    task: Task,
    rows: Vec<(u64, Datum)>,
    first_row: Option<usize>,
    data: Vec<Datum>,
    /// The first few, and the last.
    bare_lines: Vec<BareLine>,
    has_list: bool,
    total: Option<(usize, Answer)>,
    seed: Option<Seed>,
    unused: LineNotes,
    /// The first line that made no sense, in case nothing else does.
    first_bad: Option<ListingError>,
    /// How a loss or a draw is worded, if it is.
    wording: Option<Participle>,
}

pub(super) fn read(text: &str, task: Task) -> Result<Listing, ListingError> {
    let mut reader = Reader {
        task,
        rows: Vec::new(),
        first_row: None,
        data: Vec::new(),
        bare_lines: Vec::new(),
        has_list: false,
        total: None,
        seed: None,
        unused: LineNotes::default(),
        first_bad: None,
        wording: None,
    };
    let text = plain(text);
    let is_kept = |line: &str| !line.is_empty() && !line.starts_with('#') && !line.starts_with(">>>");
    let mut lines =
        numbered_lines(&text).map(|(number, line)| (number, line.trim_matches(' '))).filter(|(_, line)| is_kept(line));
    while let Some((number, first)) = lines.next() {
        // A printed list may take many lines.
        let mut line = first.to_owned();
        let mut depth = open_brackets(first);
        while depth > 0
            && let Some((_, next)) = lines.next()
        {
            line.extend([" ", next]);
            depth += open_brackets(next);
        }
        reader.line(number, &line)?;
    }
    reader.finish()
}

fn open_brackets(line: &str) -> isize {
    line.matches(['[', '{']).count() as isize - line.matches([']', '}']).count() as isize
}

/// The name before a list, and its items. An index, a JSON object and a lone `[7, -1]` are no lists.
fn list(line: &str) -> Option<(&str, Vec<&str>)> {
    let line = line.strip_prefix("Out[").and_then(|rest| Some(rest.split_once("]:")?.1)).unwrap_or(line);
    let (name, rest) = line.split_once(['[', '{'])?;
    let (inside, after) = rest.rsplit_once([']', '}']).unwrap_or((rest, ""));
    let inside = inside.trim_matches(['|', ' ']);
    let is_object =
        inside.starts_with(['"', '\'']) && inside[1..].starts_with(char::is_alphabetic) && !inside.contains('[');
    if is_object || after.contains(|sign: char| sign.is_ascii_digit()) && !inside.contains([',', ';']) {
        return None;
    }
    let items = [",", ";", " "].into_iter().map(|separator| cells(inside, separator)).find(|items| items.len() > 1);
    Some((name, items.unwrap_or(vec![inside]).into_iter().filter(|item| !item.is_empty()).collect()))
}

impl Reader {
    fn line(&mut self, number: usize, line: &str) -> Result<(), ListingError> {
        let line =
            if line.len() <= crate::exam::Submission::MAX_ANSWER_BYTES { &self.without_seed(line) } else { line };
        if let Some((name, items)) = list(line) {
            let has_data = !self.rows.is_empty() || !self.data.is_empty();
            let is_total = has_data
                && self.task.kind.solves()
                && self.group_value(name).is_none()
                && self.total_in(line).is_some();
            let is_row = items.len() == 2
                && name.is_empty()
                && matches!(self.statement(line), Statement::Row(..))
                && !items[0].contains(['(', ':', '[']);
            if is_total {
                self.total_or_unused(number, line);
                return Ok(());
            } else if !is_row {
                return self.list(number, name, &items);
            }
        }
        match self.statement(line) {
            Statement::Row(n, value) => self.add_row(number, n, value),
            Statement::Bare(data) if !self.has_list => {
                self.bare_lines.truncate(Note::MAX_LINES);
                self.bare_lines.push(BareLine { number, text: line.chars().take(100).collect(), count: data.len() });
                self.data.extend(data);
            }
            _ if let Some(matches) = self.named_matches(line) => self.data.extend(matches),
            Statement::Bare(_) | Statement::Total => self.total_or_unused(number, line),
            Statement::Title => {}
            Statement::Bad => {
                self.first_bad.get_or_insert(self.bad_line(number, line));
                self.unused.add(number, line, Unused::NoRow);
            }
        }
        Ok(())
    }

    fn without_seed(&mut self, line: &str) -> String {
        let Some((place, Some(seed))) = named_seed(&tokens(line)) else { return line.to_owned() };
        self.seed = self.seed.or(seed.try_into().ok());
        [&line[..place.start], &line[place.end..]].concat()
    }

    fn list(&mut self, line: usize, name: &str, items: &[&str]) -> Result<(), ListingError> {
        // What came before without an n was a title or a total.
        for BareLine { number, text, .. } in std::mem::take(&mut self.bare_lines) {
            self.total_or_unused(number, &text);
            self.data.clear();
        }
        self.has_list = true;
        let shared = self.group_value(name);
        for &item in items {
            if matches!(item, "..." | "…") {
                return Err(ListingError::Abridged(line));
            }
            if let Some((name, members)) =
                list(item).filter(|(name, _)| self.group_value(name).is_some() && shared.is_none())
            {
                self.list(line, name, &members)?;
                continue;
            }
            match (self.statement(item), shared) {
                (Statement::Row(n, value), None) => self.add_row(line, n, value),
                (Statement::Bare(data), None) => self.data.extend(data),
                (Statement::Bare(data), Some(value)) if let [Datum::Number(n)] = data[..] => {
                    self.add_row(line, n, value)
                }
                _ => return Err(self.bad_line(line, item)),
            }
        }
        Ok(())
    }

    /// The value that `name` gives to each n of its list: `g = -1 :`, `draws =`.
    fn group_value(&mut self, name: &str) -> Option<Datum> {
        let tokens = tokens(name);
        let is_name = tokens.last().is_some_and(Token::is_assignment)
            && leading_label(name).is_none_or(|(_, rest)| {
                rest.trim() == ":" && name.trim().len() <= 3 && !name.contains(char::is_alphabetic)
            });
        let data = self.data(&tokens).filter(|_| is_name)?;
        data.last().copied().filter(|&datum| self.is_value(datum))
    }

    /// The n of a line such as "matches: 42, 1192".
    fn named_matches(&self, line: &str) -> Option<Vec<Datum>> {
        let (_, list) = line.rsplit_once([':', '=']).filter(|_| !self.task.kind.solves())?;
        let numbers: Vec<u64> =
            list.split([',', ';', ' ']).filter(|n| !n.is_empty()).map(|n| n.parse().ok()).collect::<Option<_>>()?;
        (numbers.len() > 1 && numbers.is_sorted()).then(|| numbers.into_iter().map(Datum::Number).collect())
    }

    fn statement(&mut self, line: &str) -> Statement {
        let text = without_positions(line);
        let (label, text) = match leading_label(&text) {
            Some((_, rest)) if text[..text.len() - rest.len()].contains(char::is_alphabetic) => (true, rest),
            _ => (false, text.as_str()),
        };
        let tokens = self.significant(text);
        let (opening, rest) = tokens.split_at(tokens.iter().position(Token::is_digits).unwrap_or(tokens.len()));
        let is_call = matches!(opening, [.., name, open] if name.is_word() && open.is_attached() && open.is_sign("([") && name.text != "Some");
        let names_n = is_call
            || opening.iter().any(|word| matches!(word.text, "n" | "i"))
                && !opening.iter().any(|sign| sign.is_sign("≤<"));
        let gives_last_n = tokens.iter().any(|token| token.text == "N");
        let counts = |word: &Token<'_>| [COUNT, RESULT, LOSS, DRAW, WIN, WON].iter().any(|words| word.is_among(words));
        if !rest.is_empty() && (gives_last_n || !names_n && (label || opening.iter().any(counts))) {
            return Statement::Total;
        }
        let is_sentence = opening.iter().any(|word| is_unknown(word) && self.word_value(word, false).is_none());
        let Some(data) = self.data(if names_n { rest } else { &tokens }) else { return Statement::Bad };
        match data[..] {
            _ if data.is_empty() || is_sentence && !names_n => Statement::Title,
            [Datum::Number(n), value] if self.is_value(value) => Statement::Row(n, value),
            // A word and the number that it names are one value, and so are two words: "win: 1", "déjà gagnée".
            [Datum::Number(n), Datum::Value(_) | Datum::Won(_), last]
                if self.is_value(last) && rest.iter().any(Token::is_word) =>
            {
                Statement::Row(n, last)
            }
            [Datum::Number(n)] if self.task.kind.solves() && line.ends_with([',', ';', '\t', '-']) => {
                Statement::Row(n, Datum::Value(Observation::Won))
            }
            [Datum::Number(n)] if names_n && !self.task.kind.solves() => {
                Statement::Row(n, Datum::Value(Observation::Yes))
            }
            _ if !names_n
                && rest
                    .iter()
                    .any(|word| word.is_among(COUNT) || word.is_among("equivalent equivalents equivalentes")) =>
            {
                Statement::Total
            }
            _ if names_n || rest.iter().any(|word| is_unknown(word) && self.word_value(word, false).is_none()) => {
                Statement::Bad
            }
            _ => Statement::Bare(data),
        }
    }

    /// The tokens of `text` without timings, the parameter d, and all but the first mention of n.
    fn significant<'a>(&self, text: &'a str) -> Vec<Token<'a>> {
        let all = tokens(text);
        let mut is_dropped = words::timings(&all);
        let mut has_n = false;
        for (at, token) in all.iter().enumerate().filter(|(_, token)| token.is_digits()) {
            let is_length = token.number() == Some(self.task.pieces.get().into());
            let closes = all.get(at + 1).is_some_and(|close| close.is_sign(")"));
            is_dropped[at] |= match &all[..at] {
                [.., d, equals] if d.is_among("d l") && equals.is_sign("=") => true,
                [.., name, open] if name.is_word() && open.is_sign("(") && name.text != "Some" => has_n,
                [.., name, open, _, comma] => {
                    name.is_word() && open.is_sign("(") && comma.is_sign(",;") && is_length && closes
                }
                _ => false,
            };
            has_n |= !is_dropped[at];
        }
        all.into_iter().zip(is_dropped).filter(|(_, is_dropped)| !is_dropped).map(|(token, _)| token).collect()
    }

    /// The numbers and values among `tokens`, unless one of them is neither.
    fn data(&mut self, tokens: &[Token<'_>]) -> Option<Vec<Datum>> {
        let numbers = tokens.iter().filter(|token| token.is_digits()).count();
        let mut data = Vec::new();
        let mut rest = tokens;
        let mut is_negated = false;
        while let Some(token) = rest.first() {
            let next = rest.get(1).filter(|next| next.is_attached());
            let (datum, length) = match token.kind {
                // To a spreadsheet, `(1)` is negative.
                TokenKind::Digits
                    if next.is_some_and(Token::is_word) || matches!(rest, [_, open, _, _] if open.is_sign("(")) =>
                {
                    return None;
                }
                TokenKind::Digits => {
                    // Only the n of a row has thousands, and a value follows it.
                    let is_n = |&(n, _): &(u64, usize)| {
                        data.is_empty() && numbers <= 4 && (n <= self.task.n || numbers > 2 && self.task.kind.solves())
                    };
                    let (number, length) = grouped_number(rest).filter(is_n).or(token.number().zip(Some(1)))?;
                    (Some(Datum::Number(number)), length + zero_fraction(&rest[length - 1..])?)
                }
                TokenKind::Sign('-') if next.is_some_and(Token::is_digits) => {
                    next.filter(|one| one.text == "1")?;
                    (Some(Datum::Value(Observation::Value(Value::Loss))), 2 + zero_fraction(&rest[1..])?)
                }
                TokenKind::Sign(sign) if sign.is_numeric() => return None,
                TokenKind::Sign(_) => (None, 1),
                TokenKind::Word => {
                    is_negated |= token.is_among("not pas non no");
                    let follows_already = data.last() == Some(&Datum::Value(Observation::Won));
                    if token.is_among(LOSS) || token.is_among(DRAW) && self.wording.is_none() {
                        self.wording = Some(Participle::of(token));
                    }
                    let value = self.word_value(token, is_negated).filter(|_| !follows_already || !token.is_among(WON));
                    (value, 1 + usize::from(next.is_some_and(Token::is_digits)))
                }
            };
            data.extend(datum);
            rest = &rest[length..];
        }
        Some(data)
    }

    fn word_value(&self, word: &Token<'_>, is_negated: bool) -> Option<Datum> {
        let values = [(LOSS, Value::Loss), (DRAW, Value::Draw), (WIN, Value::Win)];
        let seen = match self.task.kind.solves() {
            true if is_negated => return None,
            true if word.is_among(WON) => return Some(Datum::Won(Participle::of(word))),
            true if word.is_among(NOTHING) || word.is_among("already deja skip skipped") => Observation::Won,
            true => Observation::Value(values.into_iter().find(|(words, _)| word.is_among(words))?.1),
            false if word.is_among(FALSE) || word.is_among("not pas") => Observation::No,
            false if !is_negated && [TRUE, WON, WIN].iter().any(|words| word.is_among(words)) => Observation::Yes,
            false => return None,
        };
        Some(Datum::Value(seen))
    }

    fn is_value(&self, datum: Datum) -> bool {
        datum.value(self.task.kind, None).is_some()
    }

    fn add_row(&mut self, line: usize, n: u64, value: Datum) {
        self.first_row.get_or_insert(line);
        self.rows.push((n, value));
    }

    fn total_in(&self, line: &str) -> Option<Answer> {
        let text = leading_label(line).filter(|_| line.contains(char::is_alphabetic)).map_or(line, |(_, rest)| rest);
        Written::after_label(self.task.kind, text, 0).answer(self.task, None)?.ok()
    }

    fn total_or_unused(&mut self, number: usize, line: &str) {
        let text = leading_label(line).map_or(line, |(_, rest)| rest);
        match self.total_in(line) {
            Some(total) if self.total.is_none_or(|(_, first)| first == total) => self.total = Some((number, total)),
            _ if Written::after_label(self.task.kind, text, 0).answer(self.task, None).is_none() => {}
            _ => self.unused.add(number, line, Unused::NoRow),
        }
    }

    fn bad_line(&self, line: usize, text: &str) -> ListingError {
        ListingError::Line { line, kind: self.task.kind, found: excerpt(text.trim()) }
    }

    fn finish(mut self) -> Result<Listing, ListingError> {
        let kind = self.task.kind;
        match self.first_row {
            Some(first_row) => self.explain_bare_lines(first_row)?,
            None => self.rows = self.rows_from_data()?,
        }
        let has_no_match = !kind.solves() && (self.has_list || matches!(self.total, Some((_, Answer::Number(0)))));
        if self.rows.is_empty() && !has_no_match {
            return Err(self.first_bad.unwrap_or(ListingError::Empty(kind)));
        }
        let win = self.word_for_a_win();
        let mut rows: Vec<_> = self.rows.iter().filter_map(|&(n, datum)| Some((n, datum.value(kind, win)?))).collect();
        rows.sort_by_key(|&(n, _)| n);
        Ok(Listing { rows, total: self.total, seed: self.seed, unused: self.unused })
    }

    /// Among rows, a line of other numbers is a title before them, a total after them, or else a bad row.
    fn explain_bare_lines(&mut self, first_row: usize) -> Result<(), ListingError> {
        let mut lines = std::mem::take(&mut self.bare_lines);
        if let Some(last) = lines.pop_if(|last| last.number > first_row && self.total_in(&last.text).is_some()) {
            self.total_or_unused(last.number, &last.text);
        }
        for BareLine { number, text, .. } in lines {
            if number > first_row {
                return Err(self.bad_line(number, &text));
            }
            self.unused.add(number, &text, Unused::NoRow);
        }
        Ok(())
    }

    /// With no rows, the data are the values from n = 0 on, or else the n that meet the condition.
    fn rows_from_data(&mut self) -> Result<Vec<(u64, Datum)>, ListingError> {
        let Task { kind, n: last_n, .. } = self.task;
        if let [_, .., last] = &self.bare_lines[..]
            && let Some(total) = self.total_in(&last.text)
            && self.is_total(total, &self.data[..self.data.len() - last.count])
        {
            self.total = Some((last.number, total));
            self.data.truncate(self.data.len() - last.count);
        }
        let are_values = self.data.iter().all(|&datum| self.is_value(datum));
        let as_match = |datum: &Datum| Some((datum.number()?, Datum::Value(Observation::Yes)));
        match self.data.iter().map(as_match).collect::<Option<Vec<_>>>() {
            Some(matches) if matches.is_empty() || !kind.solves() && (!are_values || matches.len() <= 2) => Ok(matches),
            // A short list of values may have left out the won positions, or anything else.
            _ if are_values && (self.data.len() as u64) < last_n => {
                Err(ListingError::Unnumbered { found: self.data.len(), expected: last_n.saturating_add(1) })
            }
            _ if are_values => Ok((0..).zip(self.data.iter().copied()).collect()),
            _ => Err(self
                .bare_lines
                .first()
                .map_or(ListingError::Empty(kind), |bare| self.bad_line(bare.number, &bare.text))),
        }
    }

    /// Whether a last line that could be a total is one, after the `earlier` data.
    fn is_total(&self, total: Answer, earlier: &[Datum]) -> bool {
        if earlier.iter().all(|&datum| self.is_value(datum)) {
            return earlier.len() as u64 > self.task.n;
        }
        // Matches come in increasing order, so a step back is their count, unless it repeats one of them.
        let matches: Vec<u64> = earlier.iter().filter_map(|datum| datum.number()).collect();
        let Answer::Number(count) = total else { return false };
        let is_repeat = matches.contains(&count) && count != earlier.len() as u64;
        matches.is_sorted() && matches.last().is_some_and(|&last| count <= last) && !is_repeat
    }

    /// The word for a value of 1, where losses are words and nothing else is one. Of two, it goes with that for a loss.
    fn word_for_a_win(&self) -> Option<Participle> {
        let win = Some(Observation::Value(Value::Win));
        let loss =
            self.wording.filter(|_| self.rows.iter().all(|(_, datum)| datum.value(self.task.kind, None) != win))?;
        let mut words =
            self.rows.iter().filter_map(|&(_, datum)| if let Datum::Won(word) = datum { Some(word) } else { None });
        let first = words.next()?;
        Some(if words.all(|word| word == first) { first } else { loss })
    }
}

impl Datum {
    const fn number(self) -> Option<u64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// `win` is the word for a value of 1, if there is one.
    fn value(self, kind: Kind, win: Option<Participle>) -> Option<Observation> {
        let value = match self {
            Self::Number(0) if kind.solves() => Observation::Value(Value::Draw),
            Self::Number(1) if kind.solves() => Observation::Value(Value::Win),
            Self::Number(0) => Observation::No,
            Self::Number(1) => Observation::Yes,
            Self::Number(_) => return None,
            Self::Won(word) if Some(word) == win => Observation::Value(Value::Win),
            Self::Won(_) => Observation::Won,
            Self::Value(value) => value,
        };
        Observation::possible(kind).contains(&value).then_some(value)
    }
}

impl Participle {
    fn of(word: &Token<'_>) -> Self {
        if word.text.to_lowercase().contains("ant") { Self::Present } else { Self::Past }
    }
}

/// How many tokens the `.0` after a number takes, unless its fraction is not zero.
fn zero_fraction(tokens: &[Token<'_>]) -> Option<usize> {
    fraction(tokens, ".").map_or(Some(0), |digits| is_zero(digits).then_some(2))
}

/// `text` without any board, whose digits are no numbers.
fn without_positions(text: &str) -> String {
    let is_cell = |sign: char| sign.is_ascii_hexdigit() || "./".contains(sign);
    let without = |piece| {
        let run = str::trim_end_matches(piece, |sign| !is_cell(sign));
        let is_board = run.len() == 16 || (run.len() == 19 && run.matches('/').count() == 3);
        if is_board { &piece[run.len()..] } else { piece }
    };
    text.split_inclusive(|sign| !is_cell(sign)).map(without).collect()
}

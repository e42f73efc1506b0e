//! From the lines of a program's output to a value for each n.

mod finish;

use super::datum::Datum;
use super::lists::{List, opens_list};
use super::statement::{self, Statement};
use super::wording::Wording;
use super::{Listing, ListingError, groups};
use crate::exam::grammar::{Line, MAX_ANSWER_BYTES, Phrase, Plain, after_labels, named_seed, tokens};
use crate::exam::note::LineNotes;
use crate::exam::{Answer, Kind, Note, Observation, Task, Unused};
use crate::game::Value;
use crate::generator::Seed;
use crate::notation::excerpt;

/// Numbers or values that do not say which n they are for.
struct Bare {
    line: usize,
    /// How many there are.
    count: usize,
    text: String,
}

struct Gathering {
    task: Task,
    rows: Vec<(u64, Observation)>,
    data: Vec<Datum>,
    /// The first few lines that gave `data`, and the last.
    bare_lines: Vec<Bare>,
    has_list: bool,
    total: Option<(usize, Answer)>,
    seed: Option<Seed>,
    unused: LineNotes,
    /// The first line that made no sense, in case nothing else does.
    first_bad: Option<ListingError>,
    /// The line of the first row.
    first_row: usize,
    wording: Wording,
}

pub(super) fn gather(text: &str, task: Task) -> Result<Listing, ListingError> {
    let plain = Plain::new(text);
    let lines = || plain.lines().filter(|line| !line.is_remark);
    let gathering = Gathering::of(lines(), task)?;
    match gathering.wording.win().filter(|_| task.kind.solves() && !gathering.has_win()) {
        Some(win) => {
            Gathering::of(lines().map(|line| Line { text: win.spelled_out(&line.text), ..line }), task)?.finish()
        }
        None => gathering.finish(),
    }
}

impl Gathering {
    fn of(mut lines: impl Iterator<Item = Line>, task: Task) -> Result<Self, ListingError> {
        let mut gathering = Self {
            task,
            rows: Vec::new(),
            data: Vec::new(),
            bare_lines: Vec::new(),
            has_list: false,
            total: None,
            seed: None,
            unused: LineNotes::default(),
            first_bad: None,
            first_row: usize::MAX,
            wording: Wording::default(),
        };
        while let Some(line) = lines.next() {
            let line = groups::whole(line, &mut lines, task);
            if gathering.add_group(line.number, &line.text) {
                continue;
            }
            if opens_list(&line) && !gathering.is_one_row_or_total(&line) {
                gathering.list(line, &mut lines)?;
            } else {
                gathering.line(&line);
            }
        }
        Ok(gathering)
    }

    fn has_win(&self) -> bool {
        let listed = self.data.iter().filter_map(|datum| datum.value(self.task.kind));
        self.rows.iter().map(|&(_, value)| value).chain(listed).any(|value| value == Observation::Value(Value::Win))
    }

    /// Adds the n that `text` lists for one value, if it does.
    fn add_group(&mut self, line: usize, text: &str) -> bool {
        let Some((value, members)) = groups::group(text, self.task) else { return false };
        self.wording.observe(text);
        self.has_list = true;
        for n in members {
            self.add_row(line, n, value);
        }
        true
    }

    /// What `text` says. If it gives values, their words are noted.
    fn statement(&mut self, text: &str) -> Statement {
        let statement = statement::read(text, self.task);
        if matches!(statement, Statement::Row(..) | Statement::Bare(_)) {
            self.wording.observe(text);
        }
        statement
    }

    /// Whether a line in square brackets is `[7, -1]` or `[30, 53, 5]`.
    fn is_one_row_or_total(&self, line: &Line) -> bool {
        let is_short = line.text.len() <= MAX_ANSWER_BYTES && line.text.contains(']');
        let is_row = || {
            matches!(statement::read(&line.text, self.task), Statement::Row(..)) && line.text.matches(',').count() == 1
        };
        let is_total = || self.has_data() && self.task.kind.solves() && self.total_in(&line.text).is_some();
        is_short && (is_row() || is_total())
    }

    fn has_data(&self) -> bool {
        !self.rows.is_empty() || !self.data.is_empty()
    }

    fn line(&mut self, line: &Line) {
        if self.seed.is_none() && line.text.len() <= MAX_ANSWER_BYTES {
            self.seed = named_seed(&line.text, &tokens(&line.text)).and_then(|u0| u0.try_into().ok());
        }
        match self.statement(&line.text) {
            Statement::Row(n, value) => self.add_row(line.number, n, value),
            Statement::Bare(_) if self.has_list => self.total_or_unused(line.number, &line.text),
            Statement::Bare(data) => {
                if self.bare_lines.len() > Note::MAX_LINES {
                    self.bare_lines.pop();
                }
                let text = if line.text.len() <= MAX_ANSWER_BYTES { line.text.clone() } else { excerpt(&line.text) };
                self.bare_lines.push(Bare { line: line.number, count: data.len(), text });
                self.data.extend(data);
            }
            _ if let Some(data) = self.named_matches(&line.text) => self.data.extend(data),
            Statement::Total => self.total_or_unused(line.number, &line.text),
            Statement::Title => {}
            Statement::Bad => {
                self.first_bad.get_or_insert_with(|| bad_line(line.number, &line.text, self.task.kind));
                self.unused.add(line.number, &line.text, Unused::NoRow);
            }
        }
    }

    /// The n of a line such as "matches: 42, 1192".
    fn named_matches(&self, line: &str) -> Option<Vec<Datum>> {
        let (_, list) = line.rsplit_once([':', '=']).filter(|_| !self.task.kind.solves())?;
        let Statement::Bare(data) = statement::read(list, self.task) else { return None };
        let numbers: Vec<u64> = data.iter().map(|datum| datum.number()).collect::<Option<_>>()?;
        let is_plain_list = !list.contains(['/', '-', '.']);
        (numbers.len() > 1 && numbers.is_sorted() && is_plain_list).then_some(data)
    }

    fn list(&mut self, first: Line, lines: &mut impl Iterator<Item = Line>) -> Result<(), ListingError> {
        // What came before without an n was a title or a total.
        for Bare { line, text, .. } in std::mem::take(&mut self.bare_lines) {
            self.total_or_unused(line, &text);
        }
        if !std::mem::replace(&mut self.has_list, true) {
            self.data.clear();
        }
        let mut list = List::default();
        let mut last = first.number;
        for line in [first].into_iter().chain(lines) {
            let mut outcome = Ok(());
            last = line.number;
            let goes_on = list.read(&line.text, |item| {
                if outcome.is_ok() {
                    outcome = self.item(line.number, item);
                }
            });
            outcome?;
            if !goes_on {
                return Ok(());
            }
        }
        self.item(last, list.rest())
    }

    fn item(&mut self, line: usize, item: &str) -> Result<(), ListingError> {
        if item.split_whitespace().any(|word| matches!(word, "..." | "…")) {
            return Err(ListingError::Abridged(line));
        }
        if self.add_group(line, item) {
            return Ok(());
        }
        match self.statement(item) {
            Statement::Row(n, value) => self.add_row(line, n, value),
            Statement::Bare(data) => self.data.extend(data),
            Statement::Title if self.data.is_empty() || item.trim().is_empty() => {}
            _ => return Err(bad_line(line, item, self.task.kind)),
        }
        Ok(())
    }

    fn add_row(&mut self, line: usize, n: u64, value: Observation) {
        self.first_row = self.first_row.min(line);
        self.rows.push((n, value));
    }

    fn total_in(&self, text: &str) -> Option<Answer> {
        if text.len() > MAX_ANSWER_BYTES {
            return None;
        }
        Phrase::read(self.task, after_labels(text)).ok()
    }

    fn total_or_unused(&mut self, line: usize, text: &str) {
        match self.total_in(text) {
            Some(total) if self.total.is_none_or(|(_, first)| first == total) => self.total = Some((line, total)),
            _ if Phrase::new(after_labels(text), &[self.task]).has_number() => {
                self.unused.add(line, text, Unused::NoRow)
            }
            _ => {}
        }
    }
}

fn bad_line(line: usize, text: &str, kind: Kind) -> ListingError {
    ListingError::Line { line, kind, found: excerpt(text.trim()) }
}

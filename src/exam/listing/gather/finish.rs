//! Once all the lines are in: what the numbers without an n were.

use super::{Bare, Gathering, bad_line};
use crate::exam::{Answer, Listing, ListingError, Observation, Task, Unused};

impl Gathering {
    pub(super) fn finish(mut self) -> Result<Listing, ListingError> {
        let kind = self.task.kind;
        if self.rows.is_empty() {
            self.rows_from_data()?;
        } else {
            self.explain_bare_lines()?;
        }
        let is_empty_on_purpose =
            !kind.solves() && (self.has_list || matches!(self.total, Some((_, Answer::Number(0)))));
        if self.rows.is_empty() && !is_empty_on_purpose {
            return Err(self.first_bad.unwrap_or(ListingError::Empty(kind)));
        }
        self.rows.sort_by_key(|&(n, _)| n);
        Ok(Listing { rows: self.rows, total: self.total, seed: self.seed, unused: self.unused })
    }

    /// Among rows, a line of other numbers is a title before them, a total after them, or else a bad row.
    fn explain_bare_lines(&mut self) -> Result<(), ListingError> {
        let mut lines = std::mem::take(&mut self.bare_lines);
        if let Some(last) = lines.pop_if(|last| last.line > self.first_row && self.total_in(&last.text).is_some()) {
            self.total_or_unused(last.line, &last.text);
        }
        for Bare { line, text, .. } in lines {
            if line > self.first_row {
                return Err(bad_line(line, &text, self.task.kind));
            }
            self.unused.add(line, &text, Unused::NoRow);
        }
        Ok(())
    }

    /// With no rows, the data are the values from n = 0 on, or else the n that meet the condition.
    fn rows_from_data(&mut self) -> Result<(), ListingError> {
        let Task { kind, n: last_n, .. } = self.task;
        if let [_, .., last] = &self.bare_lines[..]
            && let Some(total) = self.total_in(&last.text)
            && self.is_total(total, self.data.len() - last.count)
        {
            self.total = Some((last.line, total));
            self.data.truncate(self.data.len() - last.count);
        }
        let values: Option<Vec<Observation>> = self.data.iter().map(|datum| datum.value(kind)).collect();
        let matches: Option<Vec<_>> = self.data.iter().map(|datum| Some((datum.number()?, Observation::Yes))).collect();
        self.rows = match (values, matches) {
            _ if self.data.is_empty() => Vec::new(),
            (values, Some(matches)) if !kind.solves() && (values.is_none() || matches.len() <= 2) => matches,
            // A short list of values may have left out the won positions, or anything else.
            (Some(values), _) if (values.len() as u64) < last_n => {
                return Err(ListingError::Unnumbered { found: values.len(), expected: last_n.saturating_add(1) });
            }
            (Some(values), _) => (0..).zip(values).collect(),
            (None, _) => {
                let first = self.bare_lines.first();
                return Err(first.map_or(ListingError::Empty(kind), |bare| bad_line(bare.line, &bare.text, kind)));
            }
        };
        Ok(())
    }

    /// Whether a last line that could be a total is one, after so many data.
    fn is_total(&self, total: Answer, before: usize) -> bool {
        let earlier = &self.data[..before];
        let are_values = earlier.iter().all(|datum| datum.value(self.task.kind).is_some());
        if are_values {
            return before as u64 > self.task.n;
        }
        // Matches come in increasing order, so a step back is their count, unless it repeats one of them.
        let matches: Vec<u64> = earlier.iter().filter_map(|datum| datum.number()).collect();
        let Answer::Number(count) = total else { return false };
        let is_repeat = matches.contains(&count) && count != before as u64;
        matches.is_sorted() && matches.last().is_some_and(|&last| count <= last) && !is_repeat
    }
}

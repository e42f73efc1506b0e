//! Choosing, among all that a file holds, the answers for one u0 and one text for each part.

use std::collections::BTreeMap;

use super::grammar::{Entry, Finding, Standing, walk};
use super::note::LineNotes;
use super::paper::without_labels;
use super::{Note, Paper, Part, Submission, Unreadable, Unused};
use crate::generator::Seed;

/// What a file gives for one u0.
pub(super) struct Collected {
    pub submission: Submission,
    pub notes: Vec<Note>,
}

/// The answers for `wanted`, or else the first that the file has.
pub(super) fn collect(text: &str, wanted: Option<Seed>, paper: &Paper) -> Collected {
    let mut section = Section::default();
    let mut current = None;
    let mut has_several = false;
    let mut first_output = None;
    walk(&without_labels(text), paper, &mut |finding| match finding {
        Finding::Seed(seed) => {
            current = Some(seed);
            // Answers may come before their u0, and a u0 may have none.
            if section.seed.is_none() || !section.has_answers() {
                section.seed = current;
            }
        }
        Finding::Entry(entry) => {
            has_several |= current != section.seed;
            if current != section.seed && current == wanted {
                section = Section { seed: current, ..Section::default() };
            }
            if current == section.seed {
                section.add(entry);
            }
        }
        Finding::Unused { line, text, why } if current == section.seed => section.notes.add(line, text, why),
        Finding::Unused { .. } => {}
        Finding::Output(line) => first_output = first_output.or(Some(line)),
    });
    let mut collected = section.finish(paper);
    let seed = collected.submission.seed();
    // Around a program's output and no answer, the other lines are its title and its total.
    if first_output.is_some()
        && !Part::all().any(|part| matches!(collected.submission.answer_under(paper, part), Some(Ok(_))))
    {
        collected = Collected { submission: Submission::with(Vec::new(), seed), notes: Vec::new() };
    }
    collected.notes.extend(first_output.map(Note::ProgramOutput));
    collected.notes.extend(seed.filter(|_| has_several).map(Note::SeveralSeeds));
    collected
}

#[derive(Default)]
struct Section {
    seed: Option<Seed>,
    /// The surest entry for each part, and the first that contradicts it.
    entries: BTreeMap<Part, (Entry, Option<Entry>)>,
    notes: LineNotes,
}

impl Section {
    fn has_answers(&self) -> bool {
        self.entries.values().any(|(best, _)| best.standing > Standing::Title)
    }

    fn add(&mut self, entry: Entry) {
        let Some((best, rival)) = self.entries.get_mut(&entry.part) else {
            self.entries.insert(entry.part, (entry, None));
            return;
        };
        let is_same = entry.answer == best.answer && (entry.answer.is_ok() || entry.text == best.text);
        let loser = if entry.standing > best.standing {
            *rival = None;
            std::mem::replace(best, entry)
        } else if entry.standing == best.standing && entry.standing > Standing::Prose && !is_same {
            note(&mut self.notes, &entry, Unused::Unreadable(Unreadable::Twice));
            rival.get_or_insert(entry);
            return;
        } else {
            entry
        };
        if loser.has_number && !is_same && loser.standing != Standing::Remark {
            note(&mut self.notes, &loser, Unused::Outranked);
        }
    }

    fn finish(mut self, paper: &Paper) -> Collected {
        let mut texts = Vec::new();
        for (&part, (best, rival)) in &self.entries {
            match (best.standing, &best.answer) {
                (Standing::Remark, Ok(_)) => note(&mut self.notes, best, Unused::Comment),
                (Standing::Remark, Err(_)) => {}
                (Standing::Title, _) => note(&mut self.notes, best, Unused::Title),
                (Standing::Timing, _) => note(&mut self.notes, best, Unused::Timing),
                (Standing::Placeholder, _) => note(&mut self.notes, best, Unused::Placeholder),
                _ => {
                    let lines: Vec<&str> = [best].into_iter().chain(rival).map(Entry::shortest_text).collect();
                    texts.push((part, lines.join("\n")));
                }
            }
        }
        let submission = Submission::with(texts, self.seed);
        for (&part, (best, _)) in &self.entries {
            match submission.answer_under(paper, part) {
                // The second answer has its note already.
                None | Some(Ok(_) | Err(Unreadable::Twice)) => {}
                Some(Err(why)) => note(&mut self.notes, best, Unused::Unreadable(why)),
            }
        }
        Collected { submission, notes: self.notes.into_notes().collect() }
    }
}

fn note(notes: &mut LineNotes, entry: &Entry, why: Unused) {
    notes.add(entry.line, &format!("{} {}", entry.part, entry.text), why);
}

//! One student's answers, merged from all that they have handed in, and marked.

use std::cmp::Reverse;
use std::sync::Arc;

use super::roll::{Attempt, Work};
use super::{Concern, HandIn, Remark, Student};
use crate::exam::{Mark, Marks, Note, Paper, Part, Sheet, Slip, Submission};
use crate::files::Date;
use crate::language::{Text, text};

/// One student's answers, with their marks once they have been marked.
#[derive(Clone, Debug)]
pub struct Script {
    /// With all their answers.
    pub student: Student,
    /// The files that those come from.
    pub files: Vec<String>,
    /// Their source code, which is not marked.
    pub code: Vec<String>,
    /// What casts doubt on the grade.
    pub concerns: Vec<Concern>,
    pub(super) marked: Option<Arc<Marked>>,
}

#[derive(Debug)]
pub(super) struct Marked {
    pub key: Sheet,
    pub marks: Marks,
}

/// Answers, and where they were written.
#[derive(Clone)]
struct Version<'a> {
    answers: &'a Submission,
    place: Text,
    date: Date,
}

impl Script {
    /// What the teacher has for a part comes first, and then the newest hand-in that can be read.
    pub(super) fn merged(listed: &Student, mut hand_ins: Vec<&HandIn>, paper: &Paper) -> Self {
        hand_ins.sort_by_key(|hand_in| (Reverse(hand_in.date), &hand_in.file, hand_in.row));
        let mut script =
            Self { student: listed.clone(), files: Vec::new(), code: Vec::new(), concerns: Vec::new(), marked: None };
        if listed.u0.trim().is_empty()
            && let Some(seed) = hand_ins.iter().flat_map(|hand_in| hand_in.seeds()).next()
        {
            script.student.u0 = seed.to_string();
        }
        let versions = script.versions(&hand_ins);
        Part::all().for_each(|part| script.merge(part, listed, &versions, paper));
        script
            .files
            .extend(listed.origins.values().filter_map(|origin| origin.file.clone()).filter(|file| !file.is_empty()));
        script.files.sort();
        script.files.dedup();
        let student = &script.student;
        let lack = match student.seed() {
            _ if !student.answers.is_attempt() => {
                Some(if hand_ins.is_empty() { Concern::Absent } else { Concern::NoAnswer })
            }
            None if student.u0.trim().is_empty() => Some(Concern::NoSeed),
            None => Some(Concern::BadSeed(student.u0.clone())),
            Some(_) => None,
        };
        script.concerns.splice(..0, lack);
        script
    }

    /// The answers in `hand_ins`. Those for another u0 count only where there are none for the student's own.
    fn versions<'a>(&mut self, hand_ins: &[&'a HandIn]) -> Vec<Version<'a>> {
        let own = self.student.seed();
        let other_seed = |attempt: &Attempt| attempt.answers.seed().filter(|&named| Some(named) != own).zip(own);
        let mut attempts = hand_ins.iter().flat_map(|hand_in| hand_in.attempts());
        let has_own = attempts.any(|attempt| attempt.answers.is_attempt() && other_seed(attempt).is_none());
        let mut versions = Vec::new();
        for hand_in in hand_ins {
            let mut tell = |remark: Text| self.concerns.push(Concern::File(hand_in.place(), remark));
            let chosen = hand_in
                .attempts()
                .iter()
                .min_by_key(|attempt| (attempt.answers.seed() != own, attempt.answers.seed().is_some()));
            match (&hand_in.work, chosen) {
                (Work::Refused(cause), _) => self.concerns.push(Concern::Refused(hand_in.place(), cause.clone())),
                (Work::Code, _) | (_, None) => self.code.push(hand_in.file.clone()),
                (_, Some(attempt)) if !attempt.answers.is_attempt() => tell(text!("class-holds-no-answer")),
                (_, Some(attempt)) if has_own && let Some((named, _)) = other_seed(attempt) => {
                    tell(text!("class-for-other-seed", u0 = named));
                }
                (_, Some(attempt)) => {
                    let note =
                        other_seed(attempt).map(|(named, marked)| Text::from(&Note::OtherSeed { named, marked }));
                    note.into_iter().chain(attempt.notes.iter().cloned()).for_each(tell);
                    self.files.extend((!hand_in.file.is_empty()).then(|| hand_in.file.clone()));
                    versions.push(Version { answers: &attempt.answers, place: hand_in.place(), date: hand_in.date });
                }
            }
        }
        versions
    }

    /// `versions` come the newest first.
    fn merge(&mut self, part: Part, listed: &Student, versions: &[Version<'_>], paper: &Paper) {
        let answer = |version: &Version<'_>| version.answers.answer_under(paper, part);
        let is_readable = |version: &Version<'_>| matches!(answer(version), Some(Ok(_)));
        let origin = listed.origins.get(&part);
        let is_typed = origin.is_some_and(|origin| origin.file.is_none());
        let place = origin.and_then(|origin| origin.file.as_deref()).filter(|file| !file.is_empty());
        let teachers = Version {
            answers: &listed.answers,
            place: place.map_or_else(|| text!("class-the-table"), Text::from),
            date: origin.map(|origin| origin.date).unwrap_or_default(),
        };
        let mut written: Vec<&Version<'_>> = versions.iter().filter(|version| answer(version).is_some()).collect();
        written.sort_by_key(|version| !is_readable(version));
        let is_teachers = is_typed || is_readable(&teachers) || written.is_empty();
        let kept = if is_teachers { &teachers } else { written[0] };
        let mut text = kept.answers.text(part).to_owned();
        self.student.answers.copy(part, kept.answers);
        // What the teacher typed settles all that was there before.
        for other in
            written.iter().filter(|other| answer(other) != answer(kept) && (!is_typed || other.date > kept.date))
        {
            let is_tie = !is_teachers && is_readable(other) && other.date.is_tied_with(kept.date);
            if is_tie {
                text = format!("{text}\n{}", other.answers.text(part));
                self.student.answers.set(part, text.clone());
            }
            self.note_versions(part, kept.place.clone(), other.place.clone(), is_tie);
        }
    }

    fn note_versions(&mut self, part: Part, kept: Text, other: Text, is_tie: bool) {
        for concern in &mut self.concerns {
            if let Concern::Versions { parts, kept: first, other: second, is_tie: was_tie } = concern
                && (&*first, &*second, *was_tie) == (&kept, &other, is_tie)
            {
                return parts.push(part);
            }
        }
        self.concerns.push(Concern::Versions { parts: vec![part], kept, other, is_tie });
    }

    /// The grade for 33 right answers.
    pub const FULL_GRADE: u8 = 20;

    /// The verdict on each part.
    #[must_use]
    pub fn marks(&self) -> Option<&Marks> {
        self.marked.as_ref().map(|marked| &marked.marks).filter(|_| self.student.answers.is_attempt())
    }

    /// The right answers for their u0.
    #[must_use]
    pub fn key(&self) -> Option<&Sheet> {
        self.marked.as_ref().map(|marked| &marked.key)
    }

    /// How many answers are right.
    #[must_use]
    pub fn right(&self) -> Option<usize> {
        self.marks().map(|_| Part::all().filter(|&part| self.is_right(part)).count())
    }

    /// Out of 20, to the hundredth. Each part has its paper's weight.
    #[must_use]
    pub fn grade(&self) -> Option<f64> {
        let paper = self.marks().and(self.key())?.paper();
        Some(paper.points(Part::all().filter(|&part| self.is_right(part)), Self::FULL_GRADE))
    }

    /// Whether they have handed in nothing.
    #[must_use]
    pub fn is_absent(&self) -> bool {
        self.concerns.contains(&Concern::Absent)
    }

    /// Whether anything casts doubt on the grade, other than that there is no answer yet.
    #[must_use]
    pub fn is_in_doubt(&self) -> bool {
        self.concerns.iter().any(|concern| *concern != Concern::Absent)
    }

    /// Each concern, under their name.
    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        self.concerns.iter().map(|concern| Remark::new(&self.student.name, concern.into()))
    }

    /// What to fix first, then what their wrong answers point to, each thing once.
    #[must_use]
    pub fn diagnosis(&self) -> Vec<Text> {
        let Some(marks) = self.marks() else { return Vec::new() };
        let mut findings: Vec<(Text, Vec<Text>)> = Vec::new();
        for part in Part::all().filter(|&part| !matches!(marks.of(part), Mark::Unreadable(_))) {
            let Some(remark) = marks.of(part).remark() else { continue };
            match findings.iter_mut().find(|(known, _)| *known == remark) {
                Some((_, parts)) => parts.push(part.into()),
                None => findings.push((remark, vec![part.into()])),
            }
        }
        let said = |(remark, parts)| text!("class-finding", parts = Text::list(parts), remark = remark);
        marks.advice().into_iter().chain(findings.into_iter().map(said)).collect()
    }

    pub(super) fn is_right(&self, part: Part) -> bool {
        self.marks().is_some_and(|marks| *marks.of(part) == Mark::Right)
    }

    /// Each slip that is named, once.
    pub(super) fn slips(&self) -> Vec<&Slip> {
        let mut slips = Vec::new();
        for slip in self.marks().into_iter().flat_map(|marks| Part::all().flat_map(|part| marks.of(part).slips())) {
            if !slips.contains(&slip) {
                slips.push(slip);
            }
        }
        slips
    }

    /// What marking has found, which concerns nobody else.
    pub(super) fn own_concerns(&self) -> Vec<Concern> {
        let Some(marks) = self.marks() else { return Vec::new() };
        let unreadable = |part| match marks.of(part) {
            Mark::Unreadable(why) => Some(Concern::Unreadable {
                part,
                written: self.student.answers.text(part).to_owned(),
                why: why.clone(),
            }),
            _ => None,
        };
        marks
            .official()
            .cloned()
            .map(Concern::OfficialParameters)
            .into_iter()
            .chain(Part::all().filter_map(unreadable))
            .collect()
    }
}

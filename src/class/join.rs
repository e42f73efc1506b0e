//! The one function that joins hand-ins to students. Nothing is credited on a guess.

use std::collections::{BTreeMap, HashMap};

use super::name::{self, Cover, Label};
use super::roll::Work;
use super::{Class, HandIn, Script, Student};
use crate::exam::{Kind, Part, Submission};
use crate::generator::Seed;
use crate::language::{Text, text};

/// Each student with all their answers, and what is nobody's.
#[derive(Clone, Debug, Default)]
pub struct Joined {
    /// One for each student, in the class's order. They are not marked yet.
    pub scripts: Vec<Script>,
    /// What earns nobody anything until the teacher says whose it is.
    pub unclaimed: Vec<Unclaimed>,
}

/// A hand-in that fits nobody, or several students.
#[derive(Clone, Debug, PartialEq)]
pub struct Unclaimed {
    /// Its index among the class's.
    pub hand_in: usize,
    /// Its file, and why it is nobody's.
    pub text: Text,
    /// The students that it may be from, by index.
    pub candidates: Vec<usize>,
    /// Whether it has answers to give them.
    pub has_answers: bool,
    pub(super) is_refused: bool,
}

/// A student's index, or else those who may be meant.
type Claim = Result<usize, Vec<usize>>;

/// A student whose whole name a label holds.
struct Named {
    student: usize,
    has_other_words: bool,
}

struct Matcher<'a> {
    class: &'a Class,
    students: &'a [Student],
    names: Vec<Vec<String>>,
    by_seed: HashMap<Seed, Vec<usize>>,
}

impl Class {
    /// Gives each hand-in to its student, and merges each student's answers. The order of the hand-ins does not count.
    #[must_use]
    pub fn join(&self) -> Joined {
        let unlisted = if self.students.is_empty() { self.students_of_hand_ins() } else { Vec::new() };
        let students = if self.students.is_empty() { &unlisted } else { &self.students };
        let mut credited = vec![Vec::new(); students.len()];
        let mut unclaimed = Vec::new();
        for (at, claim) in Matcher::new(self, students).claims().into_iter().enumerate() {
            let hand_in = &self.hand_ins[at];
            match claim {
                Ok(student) => credited[student].push(hand_in),
                Err(candidates) => unclaimed.push(Unclaimed::new(at, hand_in, candidates, students)),
            }
        }
        unclaimed
            .sort_by_key(|one| (!one.has_answers, &self.hand_ins[one.hand_in].file, self.hand_ins[one.hand_in].row));
        let script = |(student, hand_ins)| Script::merged(student, hand_ins, &self.paper);
        Joined { scripts: students.iter().zip(credited).map(script).collect(), unclaimed }
    }

    /// With no list, a student for each name and u0 among the answers.
    pub(super) fn students_of_hand_ins(&self) -> Vec<Student> {
        let mut by_name: BTreeMap<Vec<String>, Vec<(usize, String)>> = BTreeMap::new();
        for (at, hand_in) in self.hand_ins.iter().enumerate() {
            let named = hand_in.labels.iter().rev().find_map(|label| Label::new(label).as_name());
            let name = named
                .or(hand_in.labels.last().cloned())
                .filter(|name| !name.is_empty())
                .unwrap_or(format!("#{}", at + 1));
            by_name.entry(name::stem(&name)).or_default().push((at, name));
        }
        let mut students = Vec::new();
        for namesakes in by_name.values() {
            let answering = namesakes
                .iter()
                .filter(|&&(at, _)| has_answers(&self.hand_ins[at]) && self.hand_ins[at].seeds().len() < 2);
            let Some(name) = answering.clone().map(|(_, name)| name).min_by_key(|name| (name.len(), *name)) else {
                continue;
            };
            let mut seeds: Vec<Seed> = answering.flat_map(|&(at, _)| self.hand_ins[at].seeds()).collect();
            seeds.sort_unstable();
            seeds.dedup();
            let is_one_student = seeds.iter().filter(|&&seed| seed != Seed::EXAMPLE).count() <= 1;
            seeds.retain(|&seed| {
                seed != Seed::EXAMPLE
                    || namesakes.iter().all(|&(at, _)| self.hand_ins[at].seeds().iter().all(|&own| own == seed))
            });
            for seed in if seeds.is_empty() { vec![None] } else { seeds.into_iter().map(Some).collect() } {
                let is_theirs = |&at: &usize| is_one_student || self.hand_ins[at].seeds() == Vec::from_iter(seed);
                let given: Vec<usize> = namesakes.iter().map(|&(at, _)| at).filter(is_theirs).collect();
                let newest =
                    given.iter().map(|&at| &self.hand_ins[at]).max_by_key(|hand_in| (hand_in.date, &hand_in.file));
                let cells = newest.map(|hand_in| hand_in.cells.clone()).unwrap_or_default();
                students.push(Student {
                    u0: seed.as_ref().map(Seed::to_string).unwrap_or_default(),
                    cells,
                    given,
                    ..Student::named(name)
                });
            }
        }
        students
    }
}

/// The index of each student who has each u0.
pub(super) fn owners<'a>(students: impl Iterator<Item = &'a Student>) -> HashMap<Seed, Vec<usize>> {
    let mut owners: HashMap<Seed, Vec<usize>> = HashMap::new();
    for (at, seed) in students.enumerate().filter_map(|(at, student)| Some((at, student.seed()?))) {
        owners.entry(seed).or_default().push(at);
    }
    owners
}

fn has_answers(hand_in: &HandIn) -> bool {
    hand_in.answers().any(Submission::is_attempt)
}

impl Unclaimed {
    fn new(at: usize, hand_in: &HandIn, candidates: Vec<usize>, students: &[Student]) -> Self {
        const MAX_NAMES: usize = 4;
        let names = Text::alternatives(
            candidates.iter().take(MAX_NAMES).map(|&student| students[student].name.as_str().into()),
        );
        let why = match &hand_in.work {
            Work::Code => text!("class-file-refused", cause = text!("file-is-code")),
            Work::Refused(cause) => text!("class-file-refused", cause = cause.clone()),
            Work::Answers(_) if !has_answers(hand_in) => {
                text!("class-file-refused", cause = text!("class-holds-no-answer"))
            }
            Work::Answers(_) if candidates.is_empty() => text!("class-fits-nobody"),
            Work::Answers(_) => text!("class-may-be-from", names = names),
        };
        let text = text!("class-remark", name = hand_in.place(), remark = why);
        Self {
            hand_in: at,
            text,
            candidates,
            has_answers: has_answers(hand_in),
            is_refused: matches!(hand_in.work, Work::Refused(_)),
        }
    }
}

impl<'a> Matcher<'a> {
    fn new(class: &'a Class, students: &'a [Student]) -> Self {
        let by_seed = owners(students.iter());
        Self { class, students, names: students.iter().map(|student| name::words(&student.name)).collect(), by_seed }
    }

    /// One for each hand-in. In a student's folder, a file that tells nothing by itself goes with the others.
    fn claims(&self) -> Vec<Claim> {
        let given = self
            .students
            .iter()
            .enumerate()
            .flat_map(|(at, student)| student.given.iter().map(move |&given| (given, at)));
        let given: HashMap<usize, usize> = given.collect();
        let claim = |(at, hand_in): (usize, &'a HandIn)| {
            (given.get(&at).map_or_else(|| self.claim(hand_in), |&student| Ok(student)), self.folder(hand_in))
        };
        let claims: Vec<(Claim, Option<&[String]>)> = self.class.hand_ins.iter().enumerate().map(claim).collect();
        let mut owners: HashMap<&[String], Option<usize>> = HashMap::new();
        for (student, folder) in claims.iter().filter_map(|(claim, folder)| Some((*claim.as_ref().ok()?, (*folder)?))) {
            let owner = owners.entry(folder).or_insert(Some(student));
            *owner = owner.filter(|&owner| owner == student);
        }
        let follow = |((claim, folder), hand_in): ((Claim, Option<&[String]>), &HandIn)| {
            let owner = folder.and_then(|folder| *owners.get(folder)?).filter(|_| hand_in.seeds().is_empty());
            claim.or_else(|candidates| {
                owner.filter(|owner| candidates.is_empty() || candidates == [*owner]).ok_or(candidates)
            })
        };
        claims.into_iter().zip(&self.class.hand_ins).map(follow).collect()
    }

    /// The folder that it lies in, if a platform made that for one student or it bears a student's name.
    fn folder<'b>(&self, hand_in: &'b HandIn) -> Option<&'b [String]> {
        let (_, folders) = hand_in.labels.split_last()?;
        let is_own = |label: Label| label.is_platform_folder() || !self.named_in(&label).is_empty();
        folders.iter().position(|folder| is_own(Label::new(folder))).map(|last| &folders[..=last])
    }

    fn claim(&self, hand_in: &HandIn) -> Claim {
        let owners: Vec<usize> =
            hand_in.seeds().iter().filter_map(|seed| self.by_seed.get(seed)).flatten().copied().collect();
        let mut named: Vec<Named> = hand_in.labels.iter().flat_map(|label| self.named_in(&Label::new(label))).collect();
        if named.is_empty() {
            // A name in the text may be a friend's or a teacher's, so it never suffices.
            named = self.named_in(&Label::new(&hand_in.opening));
            named.iter_mut().for_each(|one| one.has_other_words = true);
        }
        let mut students: Vec<usize> = named.iter().map(|one| one.student).collect();
        students.sort_unstable();
        students.dedup();
        let is_borne_out = |&student: &usize| owners.contains(&student) || self.fits(hand_in, student);
        let are_namesakes = students
            .iter()
            .all(|&one| name::key(&self.students[one].name) == name::key(&self.students[students[0]].name));
        match (&students[..], &owners[..]) {
            ([], &[owner]) if hand_in.seeds().len() == 1 => Ok(owner),
            ([], []) => Err((0..self.students.len()).filter(|&student| self.fits(hand_in, student)).collect()),
            ([], _) => Err(owners),
            (&[student], _) if named.iter().any(|one| !one.has_other_words) => Ok(student),
            _ => match students.iter().copied().filter(is_borne_out).collect::<Vec<_>>()[..] {
                [student] if are_namesakes => Ok(student),
                _ => Err(students
                    .iter()
                    .chain(owners.iter().filter(|owner| !students.contains(owner)))
                    .copied()
                    .collect()),
            },
        }
    }

    /// The longest name wins.
    fn named_in(&self, label: &Label) -> Vec<Named> {
        let covers: Vec<(usize, Cover)> =
            self.names.iter().enumerate().filter_map(|(at, name)| Some((at, label.cover(name)?))).collect();
        let longest = covers.iter().filter(|(_, cover)| !covers.iter().any(|(_, other)| cover.is_inside(*other)));
        longest.map(|&(student, cover)| Named { student, has_other_words: label.has_other_words(cover) }).collect()
    }

    /// Whether an answer to question 1 is right for the student's u0, which is hardly ever chance.
    fn fits(&self, hand_in: &HandIn, student: usize) -> bool {
        let paper = &self.class.paper;
        let Some(seed) = self.students[student].seed() else { return false };
        let is_right = |part: Part| {
            let mut given = hand_in.answers().filter_map(|answers| answers.answer_under(paper, part)?.ok());
            given.any(|answer| answer == paper.task(part).terms(seed))
        };
        Part::all().filter(|part| part.question().kind() == Kind::Terms).any(is_right)
    }
}

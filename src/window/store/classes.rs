//! One paper's class in the Class view, and those that were there before it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::answers::Edit;
use super::versions::{Version, VersionFolder, Work, malformed, read_json};
use super::writer::Unreadable;
use crate::class::{Class, Joined, Remark, Student};
use crate::exam::{Paper, Part, Submission};

const FORMAT_VERSION: u64 = 2;

/// A class, with its hand-ins joined to its students.
#[derive(Clone, Default)]
pub struct Roll {
    pub class: Class,
    pub joined: Joined,
}

pub struct Classes {
    versions: VersionFolder<Arc<Roll>>,
    current: Arc<Roll>,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u64,
    #[serde(flatten)]
    class: T,
}

/// Version 1 kept each student's answers, and not the files that they came from.
#[derive(Deserialize)]
struct ClassVersion1 {
    students: Vec<StudentVersion1>,
    remarks: Vec<RemarkVersion1>,
}

#[derive(Deserialize)]
struct StudentVersion1 {
    name: String,
    u0: String,
    answers: BTreeMap<Part, String>,
}

#[derive(Deserialize)]
struct RemarkVersion1 {
    name: String,
    text: String,
}

impl Classes {
    pub(super) fn new(versions: VersionFolder<Arc<Roll>>, paper: &Paper) -> Self {
        let current = versions.newest_first().next().map(|newest| Arc::clone(&newest.work)).unwrap_or_default();
        let mut classes = Self { versions, current };
        classes.follow(paper.clone());
        classes
    }

    /// Puts the current class under `paper`, which has the code of this folder but may have other weights.
    pub fn follow(&mut self, paper: Paper) {
        if paper != self.current.class.paper {
            self.current = Arc::new(Roll::new(Class { paper, ..self.current.class.clone() }));
        }
    }

    pub fn is_unused(&self) -> bool {
        self.versions.newest_first().next().is_none()
    }

    pub const fn current(&self) -> &Arc<Roll> {
        &self.current
    }

    /// The newest first.
    pub fn earlier(&self) -> impl Iterator<Item = &Version<Arc<Roll>>> {
        self.versions.newest_first().skip(1).filter(|kept| kept.work.size() > 0)
    }

    /// Takes in what other windows have written.
    pub fn refresh(&mut self) {
        let newest = |classes: &Self| {
            classes.versions.newest_first().next().map(|newest| (newest.slot, Arc::clone(&newest.work)))
        };
        let known = newest(self).map(|(slot, _)| slot);
        self.versions.refresh();
        if let Some((_, roll)) = newest(self).filter(|&(slot, _)| Some(slot) != known) {
            self.show(roll);
        }
    }

    pub fn set(&mut self, roll: Arc<Roll>, edit: Edit) {
        self.versions.add(Arc::clone(&roll), (edit == Edit::Typed).then_some(&self.current));
        self.show(roll);
    }

    fn show(&mut self, roll: Arc<Roll>) {
        let paper = std::mem::replace(&mut self.current, roll).class.paper.clone();
        self.follow(paper);
    }
}

impl Roll {
    pub fn new(class: Class) -> Self {
        Self { joined: class.join(), class }
    }

    /// With all their answers.
    pub fn student(&self, row: usize) -> &Student {
        &self.joined.scripts[row].student
    }

    pub const fn size(&self) -> usize {
        self.joined.scripts.len()
    }
}

impl Work for Arc<Roll> {
    const EXTENSION: &str = "json";
    const LIMIT: usize = usize::MAX;

    fn read(text: &str) -> Result<Self, Unreadable> {
        let class = if read_json(text, FORMAT_VERSION)?["version"] == 1 {
            serde_json::from_str::<ClassVersion1>(text).map(Class::from)
        } else {
            serde_json::from_str(text)
        };
        Ok(Self::new(Roll::new(class.map_err(malformed)?)))
    }

    fn text(&self) -> String {
        serde_json::to_string(&Stored { version: FORMAT_VERSION, class: &self.class }).expect("a class is always JSON")
    }

    fn holds(&self, other: &Self) -> bool {
        self.class.adds_to(&other.class)
    }
}

impl PartialEq for Roll {
    fn eq(&self, other: &Self) -> bool {
        self.class == other.class
    }
}

impl From<ClassVersion1> for Class {
    fn from(ClassVersion1 { students, remarks }: ClassVersion1) -> Self {
        let student = |StudentVersion1 { name, u0, answers }| Student {
            name,
            u0,
            answers: Submission::of_texts(answers, None),
            ..Student::default()
        };
        let remark = |RemarkVersion1 { name, text }| Remark { name, text: text.into() };
        Self {
            students: students.into_iter().map(student).collect(),
            remarks: remarks.into_iter().map(remark).collect(),
            ..Self::default()
        }
    }
}

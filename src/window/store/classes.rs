//! One paper's class in the Class view, and those that were there before it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::answers::Edit;
use super::shelf::{Shelf, Slot};
use crate::class::{Class, Joined, Remark, Student};
use crate::exam::{Paper, Part, Submission};

const FORMAT_VERSION: u64 = 2;

/// A class, with its hand-ins joined to its students.
#[derive(Clone, Default)]
pub struct Roll {
    pub class: Class,
    pub joined: Joined,
}

pub struct KeptClass {
    pub slot: Slot,
    pub roll: Arc<Roll>,
}

pub struct Classes {
    shelf: Shelf,
    current: Arc<Roll>,
    /// The oldest first, so that the last is the current one.
    kept: Vec<KeptClass>,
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
    /// A file that this release cannot read is left alone.
    pub(super) fn open(mut shelf: Shelf, paper: &Paper) -> Self {
        let read = |(slot, json): (Slot, String)| Some(KeptClass { slot, roll: Arc::new(Roll::from_json(&json)?) });
        let kept: Vec<KeptClass> = shelf.unseen().into_iter().filter_map(read).collect();
        let current = kept.last().map(|latest| Arc::clone(&latest.roll)).unwrap_or_default();
        let mut classes = Self { shelf, current, kept };
        classes.follow(paper.clone());
        classes
    }

    /// Puts the current class under `paper`, which has the code of this shelf but may have other weights.
    pub fn follow(&mut self, paper: Paper) {
        if paper != self.current.class.paper {
            self.current = Arc::new(Roll::new(Class { paper, ..self.current.class.clone() }));
        }
    }

    pub const fn is_unused(&self) -> bool {
        self.kept.is_empty()
    }

    pub const fn current(&self) -> &Arc<Roll> {
        &self.current
    }

    /// The newest first.
    pub fn earlier(&self) -> impl Iterator<Item = &KeptClass> {
        self.kept.iter().rev().skip(1).filter(|kept| !kept.roll.joined.scripts.is_empty())
    }

    /// Makes `roll` the current one. It supersedes the one that it was typed in, and those that it only adds to.
    pub fn set(&mut self, roll: Arc<Roll>, edit: Edit) {
        let typed_in = self.kept.pop_if(|_| edit != Edit::Replaced);
        let continued = self.kept.extract_if(.., |kept| roll.class.adds_to(&kept.roll.class));
        let superseded: Vec<Slot> = continued.chain(typed_in).map(|kept| kept.slot).collect();
        let slot = self.shelf.next_slot();
        self.shelf.put(slot, roll.json(), &superseded);
        self.kept.push(KeptClass { slot, roll: Arc::clone(&roll) });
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

    fn json(&self) -> String {
        serde_json::to_string(&Stored { version: FORMAT_VERSION, class: &self.class }).expect("a class is always JSON")
    }

    fn from_json(json: &str) -> Option<Self> {
        let class = match serde_json::from_str::<Stored<IgnoredAny>>(json).ok()?.version {
            1 => serde_json::from_str::<ClassVersion1>(json).ok()?.into(),
            FORMAT_VERSION => serde_json::from_str(json).ok()?,
            _ => return None,
        };
        Some(Self::new(class))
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

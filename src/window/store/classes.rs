//! One paper's class in the Class view, and those that were there before it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::answers::Edit;
use super::shelf::{Shelf, Slot};
use crate::class::{Class, Remark, Student};
use crate::exam::{Paper, Part};
use crate::window::speech::say;

const FORMAT_VERSION: u64 = 1;

/// A class, with what there was to say of the files that it was read from.
#[derive(Clone, Default, PartialEq)]
pub struct Roll {
    pub class: Class,
    pub remarks: Vec<Remark>,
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
struct Stored {
    version: u64,
    students: Vec<StoredStudent>,
    remarks: Vec<StoredRemark>,
}

#[derive(Serialize, Deserialize)]
struct StoredStudent {
    name: String,
    u0: String,
    /// By the part's name.
    answers: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct StoredRemark {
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
        Arc::make_mut(&mut self.current).class.paper = paper;
    }

    pub const fn is_unused(&self) -> bool {
        self.kept.is_empty()
    }

    pub const fn current(&self) -> &Arc<Roll> {
        &self.current
    }

    /// The newest first.
    pub fn earlier(&self) -> impl Iterator<Item = &KeptClass> {
        self.kept.iter().rev().skip(1).filter(|kept| !kept.roll.class.students.is_empty())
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
        if paper != self.current.class.paper {
            self.follow(paper);
        }
    }
}

impl Roll {
    fn json(&self) -> String {
        let student = |Student { name, u0, answers }: &Student| {
            let written = Part::all().filter(|&part| !answers.text(part).is_empty());
            let answers = written.map(|part| (part.to_string(), answers.text(part).to_owned())).collect();
            StoredStudent { name: name.clone(), u0: u0.clone(), answers }
        };
        let remark = |remark: &Remark| StoredRemark { name: remark.name.clone(), text: say(remark.text.clone()) };
        let stored = Stored {
            version: FORMAT_VERSION,
            students: self.class.students.iter().map(student).collect(),
            remarks: self.remarks.iter().map(remark).collect(),
        };
        serde_json::to_string(&stored).expect("a class is always JSON")
    }

    fn from_json(json: &str) -> Option<Self> {
        let stored = serde_json::from_str::<Stored>(json).ok().filter(|stored| stored.version == FORMAT_VERSION)?;
        let student = |StoredStudent { name, u0, mut answers }| {
            let mut student = Student { name, u0, ..Student::default() };
            for part in Part::all() {
                student.answers.set(part, answers.remove(&part.to_string()).unwrap_or_default());
            }
            student
        };
        let remark = |StoredRemark { name, text }| Remark { name, text: text.into() };
        let class = Class { students: stored.students.into_iter().map(student).collect(), ..Class::default() };
        Some(Self { class, remarks: stored.remarks.into_iter().map(remark).collect() })
    }
}

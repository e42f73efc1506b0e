//! Keeping the grades in step with a class that is being typed in.

use std::sync::Arc;

use super::results::Summary;
use crate::class::{Grades, Script, Student};
use crate::exam::{Mark, Part};
use crate::language::text;
use crate::window::job::{Job, Status};
use crate::window::store::Roll;
use crate::window::view::View;

#[derive(Default)]
pub struct Marking {
    job: Job<Arc<Roll>, Grades>,
    /// What the job was last asked to mark.
    asked: Arc<Roll>,
    /// The latest to have come, which may be a few keystrokes old.
    grades: Arc<Grades>,
    summary: Option<Summary>,
    /// What those grades are for.
    graded: Arc<Roll>,
}

impl Marking {
    /// While one student is being typed in, a running job ends before the next starts, which then has little to do.
    pub fn follow(&mut self, view: &View<'_>) {
        let roll = view.lab.classes().current();
        if roll.class.paper != self.asked.class.paper {
            *self = Self::default();
        }
        self.collect(view);
        let is_running = !Arc::ptr_eq(&self.asked, &self.graded)
            && !matches!(self.job.status(), Some(Status::Cancelled | Status::Failed(_)));
        let is_typed_in =
            roll.size() == self.asked.size() && roll.class.hand_ins.len() == self.asked.class.hand_ins.len();
        let can_wait = is_running && is_typed_in;
        if !Arc::ptr_eq(roll, &self.asked) && !can_wait {
            self.asked = Arc::clone(roll);
            self.collect(view);
        }
    }

    /// The grades of the class as it is now, once they have come.
    pub fn grades(&self, view: &View<'_>) -> Option<&Arc<Grades>> {
        Arc::ptr_eq(&self.graded, view.lab.classes().current()).then_some(&self.grades)
    }

    /// Their summary.
    pub fn summary(&self, view: &View<'_>) -> Option<&Summary> {
        self.grades(view).and(self.summary.as_ref())
    }

    /// The script in `row`, if it is that of `student` as they are now.
    pub fn script(&self, row: usize, student: &Student) -> Option<&Script> {
        self.grades.scripts().get(row).filter(|script| script.student == *student)
    }

    /// The mark of what is now written for `part`, if that has been marked.
    pub fn mark(&self, row: usize, student: &Student, part: Part) -> Option<&Mark> {
        let script = self.grades.scripts().get(row)?;
        let is_same =
            script.student.u0 == student.u0 && script.student.answers.text(part) == student.answers.text(part);
        script.marks().filter(|_| is_same).map(|marks| marks.of(part))
    }

    fn collect(&mut self, view: &View<'_>) {
        if Arc::ptr_eq(&self.asked, &self.graded) || self.asked.size() == 0 {
            return self.job.clear();
        }
        let earlier = Arc::clone(&self.grades);
        let marked = self.job.long(view.jobs, text!("class-marking"), Arc::clone(&self.asked), move |roll, tools| {
            earlier.updated(&roll.class, tools.solver, tools.progress)
        });
        if let Some(grades) = marked {
            self.summary = Some(Summary::of(&grades));
            self.grades = grades;
            self.graded = Arc::clone(&self.asked);
        }
    }
}

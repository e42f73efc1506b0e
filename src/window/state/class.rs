//! Changing the class, so that each change is kept and can be undone.

use std::sync::Arc;

use super::change::ClassField;
use super::history::Memento;
use super::lab::Lab;
use crate::class::{Class, Student};
use crate::window::page::Tab;
use crate::window::store::{Edit, Roll};

impl Lab {
    pub(super) fn open_class(&mut self, roll: Arc<Roll>) {
        if roll != *self.classes.current() {
            self.record(Memento::Class(roll), Tab::Sheet);
        }
    }

    fn edit_class(&mut self, edit: impl FnOnce(&mut Vec<Student>)) {
        let mut roll = Roll::clone(self.classes.current());
        edit(&mut roll.class.students);
        self.open_class(Arc::new(roll));
    }

    /// Only the newcomer is dealt a u0: what the others have, usable or not, is what they sat the exam with.
    pub(super) fn add_student(&mut self, name: &str) {
        self.edit_class(|students| {
            let mut class = Class { students: students.clone(), ..Class::default() };
            class.students.push(Student::named(name));
            students.extend(class.dealt().students.pop());
        });
    }

    pub(super) fn remove_student(&mut self, row: usize) {
        self.edit_class(|students| {
            if row < students.len() {
                students.remove(row);
            }
        });
    }

    pub(super) fn type_in_class(&mut self, row: usize, field: ClassField, text: String, types_on: bool) {
        let before = Arc::clone(self.classes.current());
        let mut roll = Roll::clone(&before);
        let Some(student) = roll.class.students.get_mut(row) else { return };
        match field {
            ClassField::Name => student.name = text,
            ClassField::Seed => student.u0 = text,
            ClassField::Answer(part) => student.answers.set(part, text),
        }
        if !types_on {
            self.histories[Tab::Sheet as usize].remember(Memento::Class(before));
        }
        self.classes.set(Arc::new(roll), Edit::Typed);
        self.typing_in_class = Some((row, field));
    }
}

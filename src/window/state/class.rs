//! Changing the class, so that each change is kept and can be undone.

use std::sync::Arc;

use super::change::ClassField;
use super::history::Memento;
use super::lab::Lab;
use crate::class::Class;
use crate::files::Date;
use crate::window::page::Tab;
use crate::window::store::{Edit, Roll};

impl Lab {
    pub(super) fn open_class(&mut self, roll: Arc<Roll>) {
        if roll != *self.classes.current() {
            self.record(Memento::Class(roll), Tab::Sheet);
        }
    }

    pub(super) fn edit_class(&mut self, edit: impl FnOnce(&mut Class)) {
        let mut class = self.classes.current().class.clone();
        class.list_everyone();
        edit(&mut class);
        self.open_class(Arc::new(Roll::new(class)));
    }

    pub(super) fn add_student(&mut self, name: &str) {
        self.edit_class(|class| class.add_student(name));
    }

    pub(super) fn remove_student(&mut self, row: usize) {
        self.edit_class(|class| class.remove_student(row));
    }

    pub(super) fn type_in_class(&mut self, row: usize, field: ClassField, text: String, types_on: bool) {
        let before = Arc::clone(self.classes.current());
        let mut class = before.class.clone();
        class.list_everyone();
        let Some(student) = class.students.get_mut(row) else { return };
        match field {
            ClassField::Name => (student.name, student.date) = (text, Date::now()),
            ClassField::Seed => (student.u0, student.date) = (text, Date::now()),
            ClassField::Answer(part) => student.type_in(part, text),
        }
        if !types_on {
            self.histories[Tab::Sheet as usize].remember(Memento::Class(before));
        }
        self.classes.set(Arc::new(Roll::new(class)), Edit::Typed);
        self.typing_in_class = Some((row, field));
    }
}

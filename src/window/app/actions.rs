//! Doing what the views have asked for.

use super::shell::App;
use crate::language::Text;
use crate::notation::Origin;
use crate::window::page::{Page, Tab};
use crate::window::state::Change;
use crate::window::view::Action;

impl App {
    pub(super) fn perform_all(&mut self, actions: Vec<Action>) {
        for action in actions {
            match action {
                Action::Run(command) => self.run(command),
                Action::Change(change) => self.change(change),
                Action::Go(page) => self.go_to(page),
                Action::Open(origin, page) => self.open(origin, page),
                Action::Copy(text, news) => self.copy(text, news),
                Action::Complain(trouble) => self.lab.complain(trouble),
                Action::Dismiss => self.lab.notice = None,
                Action::ChooseFile(wanted) => self.dialog = Some(self.open_dialog(wanted).into()),
                Action::Export(export) => self.dialog = Some(self.save_dialog(export).into()),
                Action::Receive(loaded, file) => self.receive(loaded, file),
                Action::Saved(topic, file) => self.note_saved(topic, file),
            }
        }
    }

    pub(super) fn change(&mut self, change: Change) {
        self.lab.apply(change, self.navigation.tab);
    }

    pub(super) fn go_to(&mut self, page: Page) {
        self.navigation.go_to(page);
        self.lab.move_on();
    }

    pub(super) fn copy(&mut self, text: String, news: Text) {
        self.context.copy_text(text);
        self.lab.tell(news);
    }

    fn open(&mut self, origin: Origin, page: Page) {
        self.go_to(page);
        self.change(Change::SetUp(origin));
        if page.tab() == Tab::Search {
            self.change(Change::Search(self.lab.search().rooted_at(self.lab.position())));
        }
    }
}

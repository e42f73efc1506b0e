//! Following the files that answers or an output were loaded from.

use std::path::Path;

use super::shell::App;
use super::watch::{News, Watch};
use crate::exam::{Reading, Submission};
use crate::language::text;
use crate::window::loading::{Loaded, Wanted};
use crate::window::state::Change;

impl App {
    /// Watches the `file` that answers or an output came from, in place of the last one.
    pub(super) fn watch(&mut self, loaded: &Loaded, file: Option<&Path>) {
        let paper = self.lab.paper();
        let (wanted, seed, answers) = match loaded {
            Loaded::Answers(seed, reading) => (Wanted::Answers, *seed, reading.submission.clone()),
            Loaded::Listing(_) => (self.tabs.sheet.wanted(paper), self.lab.seed(), Submission::default()),
            Loaded::Game(_) | Loaded::Position(_) | Loaded::Printout(_) | Loaded::Class(..) | Loaded::Paper(_) => {
                return;
            }
        };
        self.watches.retain(|watch| watch.wanted.topic() != wanted.topic());
        let start = |file: &Path| Watch::start(file.to_owned(), wanted, paper.clone(), seed, answers, &self.context);
        self.watches.extend(file.map(start));
    }

    /// A change never takes the user to another page, paper or u0, and waits while they are at another paper or u0.
    pub(super) fn reload_changed_files(&mut self) {
        let mut watches = std::mem::take(&mut self.watches);
        let current = (self.lab.paper().code(), self.lab.seed());
        for watch in watches.iter_mut().filter(|watch| (watch.paper.code(), watch.seed) == current) {
            match watch.news() {
                Some(News::Read(loaded)) => self.reload(watch, loaded),
                Some(News::Gone) => self.lab.complain(text!("watch-gone", file = &*watch.file)),
                Some(News::Unreadable(cause)) => {
                    self.lab.complain(text!("watch-unreadable", file = &*watch.file, cause = cause))
                }
                None => {}
            }
        }
        self.watches = watches;
    }

    fn reload(&mut self, watch: &mut Watch, loaded: Loaded) {
        let file = &*watch.file;
        match loaded {
            Loaded::Answers(named, Reading { submission, notes, .. }) if named == watch.seed => {
                // What the file no longer says leaves the form, unless it has been typed over.
                let mut form = self.lab.answers().current().clone();
                form.withdraw(&watch.answers);
                form.merge(&submission, self.lab.paper());
                watch.answers = submission;
                self.change(Change::RestoreAnswers(form));
                self.tabs.sheet.mark_again(notes, &self.lab);
                self.lab.tell(text!("watch-marked", file = file));
            }
            Loaded::Answers(named, _) => self.lab.complain(text!("watch-other-seed", file = file, u0 = named)),
            Loaded::Listing(listing) if watch.wanted == self.tabs.sheet.wanted(self.lab.paper()) => {
                self.tabs.sheet.receive_listing(listing, &self.lab);
                self.lab.tell(text!("watch-compared", file = file));
            }
            _ => {}
        }
    }
}

//! What comes in from files and the clipboard, and what goes out to files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use crate::class;
use crate::drawing;
use crate::exam::{Paper, Reading};
use crate::files::{self, FileKind, MAX_TEXT_BYTES};
use crate::game::Game;
use crate::generator::Seed;
use crate::language::text;
use crate::window::dialogs::{Dialog, FileDialog};
use crate::window::document::Document;
use crate::window::loading::{Loaded, Wanted};
use crate::window::locale::say;
use crate::window::navigation::{Page, Tab};
use crate::window::preferences::FileTopic;
use crate::window::state::Change;
use crate::window::store::Roll;
use crate::window::view::Export;
use crate::window::widgets::words;

const PNG_WIDTH: u32 = 1024;

impl App {
    /// What a file or a paste is taken for in the tab in sight.
    pub(super) fn wanted(&self) -> Wanted {
        match self.lab.page() {
            Page::Class => Wanted::Class,
            page if page.tab() == Tab::Sheet => self.tabs.sheet.wanted(self.lab.paper()),
            _ => Wanted::Game,
        }
    }

    pub(super) fn open_dialog(&self, wanted: Wanted) -> FileDialog {
        FileDialog::open(wanted, &self.lab.preferences, self.system_chooser.clone())
    }

    pub(super) fn save_dialog(&self, export: Export) -> FileDialog {
        FileDialog::save(export, &self.lab.preferences, self.system_chooser.clone())
    }

    /// Several files are a class's, whatever the tab in sight. So is a workbook, unless answers are expected.
    pub(super) fn open_dropped(&mut self, mut paths: Vec<PathBuf>) {
        paths.sort();
        let Some((first, others)) = paths.split_first() else { return };
        let ends_in = |path: &Path, known: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known));
        if !others.is_empty() && paths.iter().any(|path| ends_in(path, FileKind::Game.extension())) {
            return self.lab.complain(text!("drop-several-games"));
        }
        let is_workbook = ends_in(first, "xlsx") || ends_in(first, "ods");
        let is_a_class = !others.is_empty() || is_workbook && self.wanted() == Wanted::Game;
        let wanted = if is_a_class { Wanted::Class } else { self.wanted() };
        self.show_dialog(self.open_dialog(wanted).confirmed(first).along_with(others));
    }

    pub(super) fn paste(&mut self, text: &str) {
        if text.len() as u64 > MAX_TEXT_BYTES {
            return self.lab.complain(text!("paste-too-long", limit = MAX_TEXT_BYTES >> 20));
        }
        match self.wanted().read("", text.as_bytes(), self.lab.paper(), self.lab.seed()) {
            Ok(loaded) => self.receive(loaded, None),
            Err(why) => self.lab.complain(text!("paste-not-opened", cause = why)),
        }
    }

    pub(super) fn receive(&mut self, loaded: Loaded, file: Option<PathBuf>) {
        if let Some(file) = &file {
            self.remember(loaded.topic(), file);
        }
        self.watch(&loaded, file.as_deref());
        match loaded {
            Loaded::Game(game) => {
                self.change(Change::OpenGame(Document::of_game(game).with_file(file)));
                self.go_to(Page::Analyse);
            }
            Loaded::Position(origin) => self.change(Change::SetUp(origin)),
            Loaded::Printout(printout) => self.show_dialog(Dialog::Printout(printout)),
            Loaded::Answers(seed, reading) => self.load_answers(seed, reading),
            Loaded::Class(documents, paper) => self.load_class(documents, paper),
            Loaded::Paper(paper) => self.load_paper(paper),
            Loaded::Listing(listing) => {
                self.go_to(Page::Sheet);
                self.tabs.sheet.receive_listing(listing, &self.lab);
            }
        }
    }

    fn load_paper(&mut self, paper: Paper) {
        if self.lab.page().tab() != Tab::Sheet {
            self.go_to(Page::Sheet);
        }
        let news = text!("paper-opened", paper = paper.title());
        self.change(Change::Paper(paper));
        self.lab.tell(news);
    }

    fn load_answers(&mut self, seed: Seed, Reading { submission, notes, .. }: Reading) {
        let changes_seed = seed != self.lab.seed();
        self.go_to(Page::Sheet);
        self.change(Change::Seed(seed));
        self.change(Change::Practice(true));
        let count = submission.answered();
        self.change(Change::LoadAnswers(submission));
        self.tabs.sheet.receive_answers(notes, &self.lab);
        self.lab.tell(if changes_seed {
            text!("answers-loaded-for-other-seed", count = count, u0 = seed)
        } else {
            text!("answers-loaded", count = count)
        });
    }

    /// Whatever is opened joins the class that is there. Until something is handed in, each new name is dealt a u0.
    fn load_class(&mut self, documents: Vec<class::Document>, paper: Option<Paper>) {
        self.go_to(Page::Class);
        if let Some(paper) = paper {
            self.change(Change::Paper(paper));
        }
        self.lab.refresh();
        let mut class = self.lab.classes().current().class.clone();
        if let Err(cause) = class.add(documents) {
            return self.lab.complain(text!("class-nothing-added", cause = cause));
        }
        let roll = Arc::new(Roll::new(if class.has_answers() { class } else { class.dealt() }));
        let news = text!("class-opened", count = roll.joined.scripts.len());
        let first_remark = roll.joined.unclaimed.first().map(|unclaimed| unclaimed.text.clone());
        let refusal =
            first_remark.or(roll.class.set_aside.first().map(Into::into)).filter(|_| roll.joined.scripts.is_empty());
        match refusal {
            Some(cause) => self.lab.complain(text!("class-nothing-added", cause = cause)),
            None => {
                self.change(Change::OpenClass(roll));
                self.lab.tell(news);
            }
        }
    }

    pub(super) fn note_saved(&mut self, export: Export, file: PathBuf) {
        self.remember(export.topic, &file);
        if let Some(document) = export.document {
            self.change(Change::SavedAs(document, file.clone()));
        }
        self.lab.tell(text!("file-saved", file = &*file));
    }

    fn remember(&mut self, topic: FileTopic, file: &Path) {
        let preferences = &mut self.lab.preferences;
        preferences.files.insert(topic, file.display().to_string());
        preferences.folder = file.parent().map(|folder| folder.display().to_string());
    }

    fn game_dialog(&self) -> FileDialog {
        let game = Arc::clone(&self.lab.document().game);
        let kinds = [FileKind::Game, FileKind::Text];
        let export = Export::new(FileTopic::Game, &kinds, move |_, out, _| write!(out, "{game}"));
        self.save_dialog(Export { document: Some(self.lab.document().clone()), ..export })
    }

    pub(super) fn save_game_as(&mut self) {
        let dialog = self.game_dialog();
        self.show_dialog(match &self.lab.document().file {
            Some(file) => dialog.suggesting(file),
            None => dialog,
        });
    }

    /// Goes ahead with no question, unless the file holds something that is kept nowhere else.
    pub(super) fn save_game(&mut self) {
        let Some(file) = self.lab.document().file.clone() else { return self.save_game_as() };
        let old_text = file.is_file().then(|| files::read_text(&file).unwrap_or_default());
        let loss = old_text.and_then(|text| match only_game(&text) {
            Some(game) if self.lab.can_bring_back(&game) => None,
            Some(_) => Some(text!("file-changed-elsewhere")),
            None => Some(text!("file-holds-more-than-a-game")),
        });
        let dialog = match loss {
            Some(loss) => self.game_dialog().warning(&file, loss),
            None => self.game_dialog().confirmed(&file),
        };
        self.show_dialog(dialog);
    }

    pub(super) fn export_board(&mut self) {
        let position = self.lab.position();
        let caption = if position.is_finished() { text!("game-over") } else { words::turn(position) };
        let svg = drawing::svg(position, self.lab.labels(), &say(caption));
        let export = Export::new(FileTopic::Picture, &[FileKind::Png, FileKind::Svg], move |kind, out, _| match kind {
            FileKind::Svg => out.write_all(svg.as_bytes()),
            _ => out.write_all(&drawing::png(&svg, PNG_WIDTH)?),
        });
        self.show_dialog(self.save_dialog(export));
    }
}

/// The game in `text`, unless that has a heading or `#` notes too, which a save would drop.
fn only_game(text: &str) -> Option<Game> {
    let game: Game = text.parse().ok()?;
    let first_line = |text: &str| text.trim_start().lines().next().map(|line| line.trim().to_lowercase());
    (text.matches('#').count() == game.to_string().matches('#').count()
        && first_line(text) == first_line(&game.to_string()))
    .then_some(game)
}

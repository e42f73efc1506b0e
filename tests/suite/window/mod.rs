//! The window, driven by role and name as a screen reader would.

mod board;
mod class;
mod coaching;
mod files;
mod hiding;
mod keeping;
mod keys;
mod layout;
mod modes;
mod paper;
mod search;
mod sharing;
mod sheet;
mod shell;
mod squares;
mod storm;
mod symmetry;

use std::ops::Deref;
use std::path::Path;

use eframe::egui::{Event, Key, Modifiers, Role, Ui, UiBuilder};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use quarto_lab::language::Language;
use quarto_lab::window::{App, Launch, Store, Tab};
use tempfile::TempDir;

/// The app, from the harness's first frame on: making it takes the harness's context.
pub struct Started(Option<App>);

impl Deref for Started {
    type Target = App;

    fn deref(&self) -> &App {
        self.0.as_ref().unwrap()
    }
}

pub struct Window {
    pub harness: Harness<'static, Started>,
    /// Declared last, so that it outlives the store's last write.
    pub folder: TempDir,
}

impl Window {
    /// A first start, on `tab`, with `position` unless that is empty.
    pub fn open(tab: Tab, position: &str) -> Self {
        let launch = Launch { tab: Some(tab), origin: position.parse().ok(), ..Launch::default() };
        Self::start(tempfile::tempdir().unwrap(), launch)
    }

    pub fn start(folder: TempDir, launch: Launch) -> Self {
        let mut window = Self { harness: harness(folder.path(), launch), folder };
        window.settle();
        window
    }

    pub fn restart(self) -> Self {
        drop(self.harness);
        Self::start(self.folder, Launch::default())
    }

    /// A second window on the same folder, beside this one.
    pub fn beside(&self) -> Self {
        let harness = harness(self.folder.path(), Launch::default());
        let mut window = Self { harness, folder: tempfile::tempdir().unwrap() };
        window.settle();
        window
    }

    /// Draws frames until no job is left.
    pub fn settle(&mut self) {
        let mut quiet_frames = 0;
        while quiet_frames < 3 {
            let was_idle = self.harness.state().is_idle();
            self.harness.step();
            quiet_frames = if was_idle && self.harness.state().is_idle() { quiet_frames + 1 } else { 0 };
            while !self.harness.state().is_idle() {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        }
    }

    /// Every name and text on screen.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.shows(text), "{text:?} is not among {:#?}", self.texts());
    }

    #[track_caller]
    pub fn expect_none_of(&self, hidden: &[&str]) {
        assert!(!hidden.iter().any(|text| self.shows(text)), "{hidden:?} among {:#?}", self.texts());
    }

    /// The last control, that is the topmost, that has this `name`, or else whose name starts with it.
    #[track_caller]
    pub fn control(&self, name: &str) -> egui_kittest::Node<'_> {
        let is_wanted = |node: &egui_kittest::Node<'_>| {
            let node = node.accesskit_node();
            !matches!(node.role(), Role::Label | Role::Image)
                && node.label().is_some_and(|label| label.starts_with(name))
        };
        let wanted = || self.harness.root().children_recursive().filter(is_wanted);
        let is_exact = |node: &egui_kittest::Node<'_>| node.accesskit_node().label().as_deref() == Some(name);
        let found = wanted().filter(is_exact).last().or_else(|| wanted().last());
        found.unwrap_or_else(|| panic!("no control {name:?} among {:#?}", self.texts()))
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.control(name).click_accesskit();
        self.settle();
    }

    #[track_caller]
    pub fn click_all(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    /// Starts a match from the current position.
    pub fn start_match(&mut self, opponent: &str, hints: &str) {
        self.click_all(&["Board", "Play", opponent, hints, "From the current position", "Start"]);
    }

    /// Draws frames until the turn is `player`'s, or the game is over.
    pub fn wait_for(&mut self, player: quarto_lab::game::Player) {
        for _ in 0..100 {
            let position = self.harness.state().position();
            if position.player() == player || position.is_finished() {
                return;
            }
            self.settle();
        }
        panic!("the turn never comes to {player}");
    }

    /// Replaces the text of the field called `name`.
    pub fn fill(&mut self, name: &str, text: &str) {
        self.harness.get_by(|node| node.role() != Role::Label && node.label().as_deref() == Some(name)).focus();
        self.harness.run_steps(2);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.key_press(Key::Backspace);
        self.send(Event::Text(text.to_owned()));
    }

    pub fn enter(&mut self, name: &str, text: &str) {
        self.fill(name, text);
        self.press(Key::Enter);
    }

    /// Answers the file dialog with `name` in the scratch folder.
    pub fn choose_file(&mut self, name: &str) {
        self.enter("Path", &self.folder.path().join(name).display().to_string());
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.folder.path().join(name), text).unwrap();
    }

    pub fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// Presses `key` with Ctrl, or ⌘ on a Mac.
    pub fn command(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    /// Chooses `item` in the menu of games and files.
    pub fn menu(&mut self, item: &str) {
        self.click("Games and files");
        self.click(item);
    }

    /// Plays moves with the keyboard, given a hex digit for each.
    pub fn play(&mut self, digits: &str) {
        let mut is_cell = self.harness.state().position().hand().is_some();
        for digit in digits.chars() {
            let keys = if is_cell { digit.to_digit(16).unwrap().to_string() } else { digit.to_string() };
            keys.chars().for_each(|key| self.harness.event(Event::Text(key.into())));
            if is_cell && digit == '1' {
                self.harness.key_press(Key::Enter);
            }
            is_cell = !is_cell;
        }
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.to_owned()));
    }

    /// What the field called `name` holds.
    pub fn field(&self, name: &str) -> String {
        self.harness.get_by_role_and_label(Role::TextInput, name).value().unwrap_or_default()
    }

    pub fn game(&self) -> String {
        self.harness.state().game().to_string()
    }

    pub fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    pub fn position(&self) -> String {
        self.harness.state().position().to_string()
    }
}

pub fn harness(folder: &Path, launch: Launch) -> Harness<'static, Started> {
    let folder = folder.to_owned();
    let launch = Launch { language: launch.language.or(Some(Language::English)), ..launch };
    let draw = move |ui: &mut Ui, started: &mut Started| match &mut started.0 {
        // The whole screen, without the harness's margins.
        Some(app) => app.show(&mut ui.new_child(UiBuilder::new().max_rect(ui.content_rect()))),
        None => started.0 = Some(App::new(ui.ctx(), Store::open(Some(folder.clone())), launch.clone())),
    };
    Harness::builder().with_size([1280.0, 800.0]).build_ui_state(draw, Started(None))
}

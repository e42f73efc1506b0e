//! Opening and saving files. The path can always be typed, since the system's chooser may be missing.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Id, Key, Modal, TextEdit, Ui, vec2};

use super::job::{Job, Tools};
use super::lab::Lab;
use super::theme::Palette;
use super::widgets;
use crate::exam::{Kind, Listing, Submission};
use crate::files;
use crate::game::Game;
use crate::notation::{GameError, GameFault, Origin, numbered_lines, position_field};

/// What a file is expected to hold. A saved game is recognised whatever is expected.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    /// A game or a single position.
    Game,
    Answers,
    Listing(Kind),
}

#[derive(Clone)]
pub(super) enum Loaded {
    Game(Game),
    Position(Origin),
    Answers(Submission),
    Listing(Listing),
}

type Writer = Arc<dyn Fn(&mut dyn Write, Tools<'_>) -> io::Result<()> + Send + Sync>;

#[derive(Clone)]
enum Purpose {
    Open(Wanted),
    Save(Writer),
}

pub(super) struct FileDialog {
    title: &'static str,
    purpose: Purpose,
    path: String,
    is_new: bool,
    is_confirmed: bool,
    is_browsing: bool,
    /// The existing file that the user has been asked about.
    doomed: Option<PathBuf>,
    trouble: Option<String>,
    chooser: Job<(), Option<PathBuf>>,
    work: Job<PathBuf, Result<Option<Loaded>, String>>,
}

impl Wanted {
    pub fn read(self, text: &str) -> Result<Loaded, String> {
        match (text.parse(), self) {
            (Ok(game), _) => Ok(Loaded::Game(game)),
            (Err(GameError { fault: GameFault::NotAGame, .. }), Self::Game) => {
                // The rows of one position may stand on separate lines.
                let rows: Vec<&str> = numbered_lines(text).filter_map(|(_, line)| position_field(line)).collect();
                let position = rows.join(" ").parse().map(Loaded::Position);
                position.map_err(|why| format!("line 1: this is neither a saved game nor one position ({why})"))
            }
            (Err(GameError { fault: GameFault::NotAGame, .. }), Self::Answers) => {
                let answers = Some(Submission::read(text)).filter(|submission| !submission.is_empty());
                answers
                    .map(Loaded::Answers)
                    .ok_or_else(|| "no line starts with the name of a part, such as 9a".to_owned())
            }
            (Err(GameError { fault: GameFault::NotAGame, .. }), Self::Listing(kind)) => {
                Listing::read(text, kind).map(Loaded::Listing).map_err(|why| why.to_string())
            }
            (Err(damaged), _) => Err(damaged.to_string()),
        }
    }
}

impl FileDialog {
    pub fn open(wanted: Wanted) -> Self {
        let title = match wanted {
            Wanted::Game => "Open a game or a position",
            Wanted::Answers => "Load your answers",
            Wanted::Listing(_) => "Load your program's output",
        };
        Self::new(title, Purpose::Open(wanted), "")
    }

    pub fn save(
        title: &'static str,
        name: &str,
        write: impl Fn(&mut dyn Write, Tools<'_>) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self::new(title, Purpose::Save(Arc::new(write)), name)
    }

    pub fn save_game(game: Arc<Game>) -> Self {
        Self::save("Save the game", "game.quarto", move |out, _| write!(out, "{game}"))
    }

    /// The same dialog, going ahead with `path` at once.
    pub fn confirmed(self, path: &Path) -> Self {
        Self { path: path.display().to_string(), is_confirmed: true, ..self }
    }

    fn new(title: &'static str, purpose: Purpose, name: &str) -> Self {
        let folder = std::env::current_dir().ok().filter(|folder| folder.parent().is_some()).or_else(dirs::home_dir);
        let (folder, (stem, extension)) = (folder.unwrap_or_default(), name.split_once('.').unwrap_or_default());
        let names = [name.to_owned()].into_iter().chain((2..).map(|copy| format!("{stem}-{copy}.{extension}")));
        let path =
            names.map(|name| folder.join(name)).find(|path| !path.is_file()).unwrap_or_default().display().to_string();
        let (chooser, work) = (Job::default(), Job::default());
        Self {
            title,
            purpose,
            path,
            is_new: true,
            is_confirmed: false,
            is_browsing: false,
            doomed: None,
            trouble: None,
            chooser,
            work,
        }
    }

    /// Shows the dialog of `lab`, if it has one, and returns what a file that has just been read holds.
    pub fn show(ui: &Ui, lab: &mut Lab) -> Option<Loaded> {
        let mut dialog = lab.dialog.take()?;
        dialog.browse(lab);
        match dialog.perform(lab) {
            Some(Ok(None)) => lab.tell(format!("Saved {}", dialog.target().display())),
            Some(Ok(loaded)) => return loaded,
            unfinished => {
                dialog.trouble = unfinished.and_then(Result::err).or(dialog.trouble);
                let modal = Modal::new(Id::unique("file dialog"))
                    .frame(widgets::dialog_frame(ui))
                    .show(ui, |ui| dialog.contents(ui));
                lab.dialog = (!modal.should_close()).then_some(dialog);
            }
        }
        None
    }

    fn target(&self) -> PathBuf {
        let typed = Path::new(self.path.trim().trim_matches('"'));
        typed
            .strip_prefix("~")
            .ok()
            .and_then(|rest| Some(dirs::home_dir()?.join(rest)))
            .unwrap_or_else(|| typed.to_owned())
    }

    fn browse(&mut self, lab: &mut Lab) {
        if !self.is_browsing {
            return;
        }
        let (target, saving, title) = (self.target(), matches!(self.purpose, Purpose::Save(_)), self.title);
        let chosen = self.chooser.quick(&mut lab.jobs, (), move |(), _| {
            let chooser = rfd::FileDialog::new().set_title(title);
            let name = target.file_name().unwrap_or_default().to_string_lossy();
            Ok(if saving { chooser.set_file_name(name).save_file() } else { chooser.pick_file() })
        });
        match chosen.as_deref() {
            Some(Some(path)) => (self.path, self.is_confirmed) = (path.display().to_string(), true),
            None if !self.chooser.has_stopped() => return,
            _ => self.trouble = Some("No file was chosen. If no chooser appeared, type the path above.".to_owned()),
        }
        self.is_browsing = false;
        self.chooser.clear();
    }

    fn perform(&mut self, lab: &mut Lab) -> Option<Result<Option<Loaded>, String>> {
        let (purpose, target) = (self.is_confirmed.then(|| self.purpose.clone())?, self.target());
        let result = self.work.long(&mut lab.jobs, self.title, target, move |path, tools| {
            let progress = tools.progress;
            let result = match purpose {
                Purpose::Save(write) => files::save(&path, |out| write(out, tools))
                    .map(|()| None)
                    .map_err(|why| format!("Nothing was saved: {why}")),
                Purpose::Open(wanted) => {
                    let loaded =
                        files::read_text(&path).map_err(|why| why.to_string()).and_then(|text| wanted.read(&text));
                    loaded.map(Some).map_err(|why| format!("Nothing was opened: {why}"))
                }
            };
            if result.is_err() { progress.check().map(|()| result) } else { Ok(result) }
        })?;
        self.is_confirmed = false;
        self.work.clear();
        Some(Arc::unwrap_or_clone(result))
    }

    fn contents(&mut self, ui: &mut Ui) {
        ui.set_width(520.0);
        ui.heading(self.title);
        let verb = match self.purpose {
            Purpose::Open(_) => "Open",
            Purpose::Save(_) if self.doomed == Some(self.target()) => "Replace",
            Purpose::Save(_) => "Save",
        };
        let mut confirmed = false;
        ui.add_enabled_ui(!self.is_confirmed && !self.is_browsing, |ui| {
            ui.horizontal(|ui| {
                let field = ui
                    .add(TextEdit::singleline(&mut self.path).desired_width(425.0).margin(vec2(6.0, 4.0)))
                    .accessible_name("Path");
                if ui.is_enabled() && !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
                    field.request_focus();
                }
                confirmed = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                self.is_browsing |= ui.button("Browse…").clicked();
            });
        });
        if verb == "Replace" {
            ui.colored_label(Palette::of(ui).gold, "A file with this name exists. Replace it, or choose another name.");
        }
        if let Some(trouble) = &self.trouble {
            ui.colored_label(Palette::of(ui).bad, trouble);
        }
        self.work.show_absence(ui);
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            if widgets::main_button(ui, verb).clicked() || confirmed {
                self.doomed = Some(self.target()).filter(|target| verb == "Save" && target.is_file());
                (self.is_confirmed, self.is_new, self.trouble) = (self.doomed.is_none(), true, None);
                self.work.clear();
            }
            if ui.button("Close").clicked() {
                ui.close();
            }
        });
    }
}

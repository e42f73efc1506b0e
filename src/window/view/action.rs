//! What a view can ask for. It is done once the frame has been drawn.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::FileKind;
use crate::language::Text;
use crate::notation::Origin;
use crate::window::command::Command;
use crate::window::job::Tools;
use crate::window::loading::{Loaded, Wanted};
use crate::window::page::Page;
use crate::window::preferences::FileTopic;
use crate::window::state::{Change, StudyChange};

pub enum Action {
    Run(Command),
    Change(Change),
    Go(Page),
    /// Makes a position the current one, and shows it on a page.
    Open(Origin, Page),
    /// Puts something on the clipboard, and says so.
    Copy(String, Text),
    Complain(Text),
    /// Takes the status line's message away.
    Dismiss,
    ChooseFile(Wanted),
    Export(Export),
    /// Something has been read, from a file or else from the clipboard.
    Receive(Loaded, Option<PathBuf>),
    Saved(FileTopic, PathBuf),
}

type FileWriter = dyn Fn(FileKind, &mut dyn Write, Tools<'_>) -> io::Result<()> + Send + Sync;
/// It is given the folder, and what tells whether a file there may be replaced.
type FolderWriter = dyn Fn(&Path, &dyn Fn(&Path) -> Result<(), Text>) -> Result<(), Text> + Send + Sync;

#[derive(Clone)]
pub enum Writer {
    File(Arc<FileWriter>),
    Folder(Arc<FolderWriter>),
}

/// Something to save.
#[derive(Clone)]
pub struct Export {
    pub topic: FileTopic,
    /// The formats on offer. The file's name chooses among them, and the first is for a name that promises none.
    pub kinds: Vec<FileKind>,
    pub writer: Writer,
}

impl Export {
    pub fn new(
        topic: FileTopic,
        kinds: &[FileKind],
        write: impl Fn(FileKind, &mut dyn Write, Tools<'_>) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { topic, kinds: kinds.to_vec(), writer: Writer::File(Arc::new(write)) }
    }

    pub const fn is_folder(&self) -> bool {
        matches!(self.writer, Writer::Folder(_))
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}

impl From<StudyChange> for Action {
    fn from(change: StudyChange) -> Self {
        Self::Change(Change::Study(change))
    }
}

impl From<Export> for Action {
    fn from(export: Export) -> Self {
        Self::Export(export)
    }
}

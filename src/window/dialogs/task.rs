//! The reading or writing that a file dialog has done in the background.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::purpose::Purpose;
use crate::class::{self, Contents, Document};
use crate::exam::{Paper, Submission};
use crate::files::{self, FileKind, MAX_TEXT_BYTES};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::progress::Cancelled;
use crate::window::job::Tools;
use crate::window::loading::{Loaded, Wanted, as_cause};
use crate::window::preferences::FileTopic;
use crate::window::store::Roll;
use crate::window::view::{Export, Writer};

/// What is to be done with a file, and all that it needs of the window's state.
pub struct FileTask {
    pub purpose: Purpose,
    /// The other files that were dropped with it.
    pub companions: Vec<PathBuf>,
    pub seed: Seed,
    /// The current class, which is under the current paper.
    pub roll: Arc<Roll>,
}

impl FileTask {
    /// Reads or writes `path`. The inner error is for the user.
    pub fn perform(&self, path: &Path, tools: Tools<'_>) -> Result<Result<Option<Loaded>, Text>, Cancelled> {
        let progress = tools.progress;
        let result = match &self.purpose {
            &Purpose::Open(wanted) => {
                self.open(wanted, path).map(Some).map_err(|why| text!("file-not-opened", cause = why))
            }
            Purpose::Save(export) => {
                self.save(export, path, tools).map(|()| None).map_err(|why| text!("file-not-saved", cause = why))
            }
        };
        if result.is_err() {
            progress.check()?;
        }
        Ok(result)
    }

    /// Several files are a class's. A paper among them is the one that the others answer.
    fn open(&self, wanted: Wanted, path: &Path) -> Result<Loaded, Text> {
        if self.companions.is_empty() {
            return read_file(wanted, path, &self.roll.class.paper, self.seed);
        }

        let documents = Document::all_at(&[&[path.to_owned()], &self.companions[..]].concat()).map_err(as_cause)?;
        let paper = match documents.iter().filter_map(Document::paper).collect::<Vec<_>>()[..] {
            [] => None,
            [paper] => Some(paper.clone().map_err(as_cause)?),
            _ => return Err(text!("drop-several-papers")),
        };
        Ok(Loaded::Class(documents, paper))
    }

    fn save(&self, export: &Export, path: &Path, tools: Tools<'_>) -> Result<(), Text> {
        let class = &self.roll.class;
        let is_ours = |path: &Path| class::check_replacing(path, &class.paper, tools.solver, tools.progress);
        let write = match &export.writer {
            Writer::File(write) => write,
            Writer::Folder(save) => return save(path, &is_ours),
        };
        let promised = FileKind::for_name(path, &export.kinds).map_err(|why| Text::from(&why))?;
        let kind = promised.unwrap_or(export.kinds[0]);
        let checked = match export.topic {
            FileTopic::Table => class.check_replacing(path),
            FileTopic::Working | FileTopic::Paper => holds_no_work(path),
            topic if topic.is_of_exam() => is_ours(path),
            _ => Ok(()),
        };
        checked.map_err(|loss| text!("replace-choose-another", loss = loss))?;
        files::save(path, |out| write(kind, out, Tools { ..tools })).map_err(|why| Text::from(&why))
    }
}

/// A working or a paper bears no seal, so the user's word is enough to replace anything but someone's work.
fn holds_no_work(path: &Path) -> Result<(), Text> {
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    let Some(Ok(contents)) = file.map(|file| Contents::read(&path.to_string_lossy(), file)) else { return Ok(()) };
    let is_work = |text| contents.is_class_table() || Submission::read(text).has_readable();
    if contents.text().map_or(true, is_work) { Err(text!("replace-not-ours")) } else { Ok(()) }
}

/// Hands a file to the window as a name and bytes. A folder or a zip is a class.
/// `paper` and `seed` are the current ones.
pub fn read_file(wanted: Wanted, path: &Path, paper: &Paper, seed: Seed) -> Result<Loaded, Text> {
    let as_class = || Document::all_at(&[path]).map(|documents| Loaded::Class(documents, None)).map_err(as_cause);
    if holds_files(path) && wanted != Wanted::Paper {
        return as_class();
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(|error| as_cause(Text::from(&error)))?;
    match wanted.read(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes, paper, seed)? {
        // Its folders may name its student, and its date tells which version is newer.
        Loaded::Class(..) => as_class(),
        loaded => Ok(loaded),
    }
}

/// Whether `path` is a folder or a zip.
fn holds_files(path: &Path) -> bool {
    path.is_dir() || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

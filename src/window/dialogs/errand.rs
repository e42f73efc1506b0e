//! The reading or writing that a file dialog has done in the background.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::purpose::Purpose;
use crate::class::{Class, Intake, Opened};
use crate::exam::Paper;
use crate::files::{self, FileKind};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::progress::Cancelled;
use crate::window::job::Tools;
use crate::window::loading::{Loaded, Wanted};
use crate::window::preferences::FileTopic;
use crate::window::store::Roll;
use crate::window::view::Export;

/// What is to be done with a file, and all that it needs of the window's state.
pub struct Errand {
    pub purpose: Purpose,
    /// The other files that were dropped with it.
    pub companions: Vec<PathBuf>,
    pub seed: Seed,
    /// The current class, which is under the current paper.
    pub roll: Arc<Roll>,
}

impl Errand {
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

    fn open(&self, wanted: Wanted, path: &Path) -> Result<Loaded, Text> {
        let paper = &self.roll.class.paper;
        if !self.companions.is_empty() {
            return self.gather(&[&[path.to_owned()], &self.companions[..]].concat());
        }
        if wanted == Wanted::Paper || is_paper(path) {
            return open_paper(path).map(Loaded::Paper);
        }
        if wanted == Wanted::Class {
            return Opened::at(path, paper).map(Loaded::Class).map_err(|why| text!("file-cause", cause = &why));
        }
        match files::read_text(path) {
            Ok(text) => wanted.read(&text, paper, self.seed),
            Err(_)
                if wanted == Wanted::Answers
                    && let Some(class) = filled_class(path, paper) =>
            {
                Ok(class)
            }
            Err(why) => Err(text!("file-cause", cause = &why)),
        }
    }

    /// Several files are a class's. A paper among them is the one that the others answer.
    fn gather(&self, paths: &[PathBuf]) -> Result<Loaded, Text> {
        let Roll { class, remarks } = Roll::clone(&self.roll);
        let paper = match paths.iter().filter(|path| is_paper(path)).collect::<Vec<_>>()[..] {
            [] => class.paper.clone(),
            [path] => open_paper(path)?,
            _ => return Err(text!("drop-several-papers")),
        };
        let is_same_paper = paper.code() == class.paper.code();
        let current = Intake { class: Class { paper: paper.clone(), ..class }, remarks, refused: Vec::new() };
        let current = if is_same_paper { current } else { Intake::under(&paper) };
        Opened::together(paths, current).map(Loaded::Class).map_err(|why| text!("file-cause", cause = &why))
    }

    fn save(&self, export: &Export, path: &Path, tools: Tools<'_>) -> Result<(), Text> {
        let promised = FileKind::for_name(path, &export.kinds).map_err(|why| Text::from(&why))?;
        let kind = promised.unwrap_or(export.kinds[0]);
        let class = &self.roll.class;
        // Only the class table writes the class's answers back.
        match export.topic {
            FileTopic::Table => class.check_replacing(path, tools.solver)?,
            topic if topic.is_of_exam() => Class::under(&class.paper).check_replacing(path, tools.solver)?,
            _ => {}
        }
        files::save(path, |out| (export.write)(kind, out, tools)).map_err(|why| Text::from(&why))
    }
}

/// What a workbook or a folder holds, if that is the answers of several students.
fn filled_class(path: &Path, paper: &Paper) -> Option<Loaded> {
    let is_filled = |class: &Class| class.students.len() > 1 && class.has_answers();
    let opened = Opened::at(path, paper).ok()?;
    matches!(&opened, Opened::Class(intake) if is_filled(&intake.class)).then_some(Loaded::Class(opened))
}

fn is_paper(path: &Path) -> bool {
    let is_toml = FileKind::for_name(path, &[FileKind::Toml]) == Ok(Some(FileKind::Toml));
    is_toml || path.is_file() && files::read_text(path).is_ok_and(|text| Paper::is_meant_by(&text))
}

fn open_paper(path: &Path) -> Result<Paper, Text> {
    Paper::open(path).map_err(|why| text!("file-cause", cause = why))
}

//! A class's results, as a workbook, CSV or HTML.

mod html;
mod tables;

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{Grades, Script};
use crate::files::table::TableFile;
use crate::files::{self, FileKind};
use crate::language::{Language, Text, folded, text};

/// In characters.
const MAX_FILE_NAME: usize = 60;

impl Grades {
    /// The formats of its report.
    pub const KINDS: [FileKind; 3] = [FileKind::Workbook, FileKind::Csv, FileKind::Html];

    /// Writes the grades as a workbook or as HTML if `kind` says so, and else as CSV.
    ///
    /// A workbook and HTML add the class's figures and what is to be checked, and HTML a page for each student.
    pub fn write(&self, kind: FileKind, language: Language, out: &mut dyn Write) -> io::Result<()> {
        let tables = match kind {
            FileKind::Html => return html::write(self, language, out),
            FileKind::Workbook => tables::all(self, language),
            _ => vec![tables::students(self, language)],
        };
        TableFile { tables: &tables, kind, language }.write_sealed(out)
    }

    /// Saves in `folder` a page for each student who has a grade, which names nobody else and gives no answer away.
    /// None is written unless `may_replace` allows them all.
    pub fn save_feedback(
        &self,
        folder: &Path,
        language: Language,
        may_replace: impl Fn(&Path) -> Result<(), Text>,
    ) -> Result<(), Text> {
        let pages: Vec<_> =
            self.feedback_files().into_iter().map(|(name, script)| (folder.join(name), script)).collect();
        let failure = |path: &Path, cause: Text| text!("command-cannot-write", path = path, cause = cause);
        pages.iter().try_for_each(|(path, _)| may_replace(path).map_err(|loss| failure(path, loss)))?;
        fs::create_dir_all(folder).map_err(|error| failure(folder, Text::from(&error)))?;
        pages.iter().try_for_each(|(path, script)| {
            let saved = files::save(path, |out| html::write_feedback(self.paper(), script, language, out));
            saved.map_err(|error| failure(path, Text::from(&error)))
        })
    }

    /// Each script that has a grade, with a name of its own.
    fn feedback_files(&self) -> Vec<(String, &Script)> {
        let mut taken = HashSet::new();
        let file = |script: &Script| {
            let plain = |sign: char| if sign.is_alphanumeric() || " -'".contains(sign) { sign } else { '_' };
            let name: String = script.student.name.chars().take(MAX_FILE_NAME).map(plain).collect();
            let name = name.trim_matches([' ', '-']);
            let copies = (2..).map(|copy| format!("{name} ({copy})"));
            // Some disks tell neither case nor accents apart.
            let free =
                [name.to_owned()].into_iter().chain(copies).find(|name| !name.is_empty() && taken.insert(folded(name)));
            format!("{}.html", free.expect("the copies never end").trim())
        };
        let names: Vec<String> = self.scripts().iter().map(file).collect();
        names.into_iter().zip(self.scripts()).filter(|(_, script)| script.grade().is_some()).collect()
    }
}

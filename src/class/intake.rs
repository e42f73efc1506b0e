//! Collecting a class's answers from tables, files and folders.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::header::words;
use super::listed::Listed;
use super::{Class, Remark, Student};
use crate::exam::{Part, Reading, Submission};
use crate::files::table::Saved;
use crate::language::{Text, text};

/// A folder may hold a folder for each student.
const MAX_DEPTH: usize = 2;

/// The students that have been read so far, and what their teacher should know of the files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Intake {
    /// The students.
    pub class: Class,
    /// What was not used, and why.
    pub remarks: Vec<Remark>,
    /// The files that could not be read at all.
    pub refused: Vec<Remark>,
}

/// What a file or a folder turns out to hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    /// A class table, a folder of answers, or a list of names that has been dealt.
    Class(Intake),
    /// The text of one student's answers.
    Answers(String),
}

impl Opened {
    /// Reads a file or a folder.
    pub fn at(path: &Path) -> io::Result<Self> {
        if !path.is_dir() {
            return Self::read(&stem(path), File::open(path)?);
        }
        let mut intake = Intake::default();
        intake.add_path(path)?;
        if intake.class.students.is_empty() {
            return Err(text!("class-no-students").into());
        }
        Ok(Self::Class(intake))
    }

    /// Reads what is called `name`.
    pub fn read(name: &str, source: impl Read) -> io::Result<Self> {
        let file = Saved::read(source)?;
        let mut intake = Intake::default();
        if Listed::all_in(&file).iter().any(Listed::has_answers) {
            intake.add_saved(name, file)?;
            return Ok(Self::Class(intake));
        }
        let names = Class::named_in(&file);
        let text = file.into_text();
        if holds_answers(&text) {
            return Ok(Self::Answers(text));
        }
        // A u0 that the list gives may have been handed out, so it stays even if it is another's too.
        intake.class = names?;
        let dealt = intake.class.clone().dealt();
        let pairs = intake.class.students.iter_mut().zip(dealt.students);
        pairs.filter(|(listed, _)| listed.u0.is_empty()).for_each(|(listed, dealt)| *listed = dealt);
        Ok(Self::Class(intake))
    }
}

impl Intake {
    /// Adds a class table, a student's file of answers, or a folder of them. A student is called after their file.
    ///
    /// A file in a folder that cannot be read is only put among the `refused`.
    pub fn add_path(&mut self, path: &Path) -> io::Result<()> {
        if !path.is_dir() {
            return self.add_file(&stem(path), File::open(path)?);
        }
        for file in files_in(path, MAX_DEPTH)? {
            let relative = file.strip_prefix(path).unwrap_or(&file);
            let name = relative.with_extension("").to_string_lossy().into_owned();
            if let Err(error) = open_plain(&file).and_then(|source| self.add_file(&name, source)) {
                Class::check_size(self.class.students.len())?;
                self.refuse(&relative.to_string_lossy(), &error);
            }
        }
        Ok(())
    }

    /// Adds a class table, or else the answers of the student called `name`.
    pub fn add_file(&mut self, name: &str, source: impl Read) -> io::Result<()> {
        self.add_saved(name, Saved::read(source)?)
    }

    /// Records that the file called `name` could not be read.
    pub fn refuse(&mut self, name: &str, error: &io::Error) {
        self.refused.push(Remark::new(name, text!("class-file-refused", cause = error)));
    }

    fn add_saved(&mut self, name: &str, file: Saved) -> io::Result<()> {
        let mut tables = Listed::all_in(&file);
        tables.retain(Listed::has_answers);
        if tables.is_empty() {
            self.add_answers(name, &file.into_text());
        }
        for table in tables {
            self.class.students.extend(table.students(name, &mut self.remarks)?);
        }
        Class::check_size(self.class.students.len())
    }

    /// Adds a file's `text`. It goes to the student whose `name` the file bears, if just one such has no answer yet.
    pub fn add_answers(&mut self, name: &str, text: &str) {
        let file_words = words(name);
        let is_awaited = |student: &&mut Student| {
            let bears_name = |own: Vec<String>| !own.is_empty() && own.iter().all(|word| file_words.contains(word));
            student.answers.is_empty() && student.seed().is_some() && bears_name(words(&student.name))
        };
        let mut awaited: Vec<&mut Student> = self.class.students.iter_mut().filter(is_awaited).collect();
        if let [student] = &mut awaited[..] {
            return hand_in(student, text, &mut self.remarks);
        }
        let mut student = Student::named(name);
        student.u0 = Submission::read(text).seed().map(|seed| seed.to_string()).unwrap_or_default();
        hand_in(&mut student, text, &mut self.remarks);
        self.class.students.push(student);
    }
}

fn hand_in(student: &mut Student, text: &str, remarks: &mut Vec<Remark>) {
    let Some(seed) = student.seed() else {
        student.answers = Submission::read(text);
        return;
    };
    let reading = Reading::new(text, seed);
    student.answers = reading.submission;
    remarks.extend(reading.notes.iter().map(|note| Remark::new(&student.name, Text::from(note))));
}

/// In a list of names, "3A Martin" may look like an answer, but not like one that can be read.
fn holds_answers(text: &str) -> bool {
    let submission = Submission::read(text);
    Part::all().any(|part| submission.answer(part).is_some_and(|answer| answer.is_ok()))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Opening a pipe would wait for ever.
fn open_plain(path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.is_file() { File::open(path) } else { Err(text!("class-not-a-plain-file").into()) }
}

/// In the order of their names, without those that systems and spreadsheets leave behind.
fn files_in(folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with('.') || name.starts_with("~$") || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name)
        {
            continue;
        }
        let inside = (depth > 1 && entry.path().is_dir()).then(|| files_in(&entry.path(), depth - 1));
        files.extend(inside.and_then(Result::ok).unwrap_or_else(|| vec![entry.path()]));
        Class::check_size(files.len())?;
    }
    files.sort();
    Ok(files)
}

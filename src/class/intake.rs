//! Collecting a class's answers from tables, files and folders.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::folder::Found;
use super::header::words;
use super::listed::Listed;
use super::replacing::is_output;
use super::{Class, Remark, Student};
use crate::exam::{Paper, Reading, Submission};
use crate::files::table::Saved;
use crate::generator::Seed;
use crate::language::{Text, text};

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
    /// Reads a file or a folder, for `paper`.
    pub fn at(path: &Path, paper: &Paper) -> io::Result<Self> {
        if !path.is_dir() {
            return Self::read(&stem(path), File::open(path)?, paper);
        }
        Self::together(&[path.to_owned()], Intake::under(paper))
    }

    /// Reads several files or folders. Their answers go to the tables among them, or else join the `current` class.
    pub fn together(paths: &[PathBuf], current: Intake) -> io::Result<Self> {
        let files = paths.iter().map(|path| Found::all_at(path)).collect::<io::Result<Vec<_>>>()?;
        let mut intake = Intake::under(&current.class.paper);
        let others = intake.add_tables(files.into_iter().flatten())?;
        if intake.class.students.is_empty() && !others.is_empty() {
            intake = Intake { refused: intake.refused, ..current };
        }
        intake.add_each(&others)?;
        match intake.refused.first() {
            _ if !intake.class.students.is_empty() => Ok(Self::Class(intake)),
            Some(refusal) => Err(Text::from(refusal).into()),
            None => Err(text!("class-no-students").into()),
        }
    }

    /// Whether `text` is a table of several students by name, and so not one candidate's answers.
    #[must_use]
    pub fn is_class_table(text: &str) -> bool {
        let names_several = |table: &Listed| table.rows().filter(|student| !student.name.is_empty()).nth(1).is_some();
        Listed::all_in(&Saved::Text(text.to_owned())).iter().any(|table| table.has_answers() && names_several(table))
    }

    /// Reads what is called `name`, for `paper`.
    pub fn read(name: &str, source: impl Read, paper: &Paper) -> io::Result<Self> {
        let file = Saved::read(source)?;
        let text = file.text();
        paper.admit(&text)?;
        let mut intake = Intake::under(paper);
        if is_table(&file) {
            intake.add_saved(name, &file)?;
            return Ok(Self::Class(intake));
        }
        if Submission::read(&text).has_readable() {
            return Ok(Self::Answers(text.into_owned()));
        }
        // A u0 that the list gives may have been handed out, so it stays even if it is another's too.
        intake.class = Class::named_in(&file, paper)?;
        let dealt = intake.class.clone().dealt();
        let pairs = intake.class.students.iter_mut().zip(dealt.students);
        pairs.filter(|(listed, _)| listed.u0.is_empty()).for_each(|(listed, dealt)| *listed = dealt);
        Ok(Self::Class(intake))
    }
}

impl Intake {
    /// Nothing yet, for a class that sits `paper`. A file that names another is refused.
    #[must_use]
    pub fn under(paper: &Paper) -> Self {
        Self { class: Class::under(paper), ..Self::default() }
    }

    /// Adds a class table, a student's file of answers, or a folder of them. A student is called after their file.
    ///
    /// A file in a folder that cannot be read is only put among the `refused`. Grades and printed pages that are
    /// kept there are passed over. So are papers, but one of them must be the class's.
    pub fn add_path(&mut self, path: &Path) -> io::Result<()> {
        if !path.is_dir() {
            return self.add_file(&stem(path), File::open(path)?);
        }
        let others = self.add_tables(Found::all_at(path)?)?;
        self.add_each(&others)
    }

    /// Adds a class table, or else the answers of the student called `name`.
    pub fn add_file(&mut self, name: &str, source: impl Read) -> io::Result<()> {
        self.add_saved(name, &Saved::read(source)?)
    }

    /// Records that the file called `name` could not be read.
    pub fn refuse(&mut self, name: &str, error: &io::Error) {
        self.refused.push(Remark::new(name, text!("class-file-refused", cause = error)));
    }

    /// Tables come first, so that the other files can fill their rows. Returns those.
    fn add_tables(&mut self, files: impl IntoIterator<Item = Found>) -> io::Result<Vec<Found>> {
        let mut tables = Vec::new();
        let mut others = Vec::new();
        let mut papers = Vec::new();
        for found in files {
            match found.read() {
                Ok(file) if is_output(&file) => {}
                Ok(file) if Paper::is_meant_by(&file.text()) => papers.extend(Paper::read(&file.text(), &found.name())),
                Ok(file) if !is_table(&file) => others.push(found),
                _ => tables.push(found),
            }
        }
        // Students' own files bear no label, so only a paper that is kept with them tells what they answer.
        let verdicts = papers.iter().filter_map(Paper::label).map(|label| self.class.paper.admit(&label));
        verdicts.reduce(Result::or).unwrap_or(Ok(()))?;
        self.add_each(&tables)?;
        Ok(others)
    }

    fn add_each(&mut self, files: &[Found]) -> io::Result<()> {
        for found in files {
            if let Err(error) = found.read().and_then(|file| self.add_saved(&found.name(), &file)) {
                Class::check_size(self.class.students.len())?;
                self.refuse(&found.relative.to_string_lossy(), &error);
            }
        }
        Ok(())
    }

    fn add_saved(&mut self, name: &str, file: &Saved) -> io::Result<()> {
        let text = file.text();
        self.class.paper.admit(&text)?;
        let mut tables = Listed::all_in(file);
        tables.retain(Listed::has_answers);
        if tables.is_empty() {
            self.add_answers(name, &text)?;
        }
        for table in tables {
            self.class.students.extend(table.students(name, &mut self.remarks)?);
        }
        Class::check_size(self.class.students.len())
    }

    /// Adds a file's `text`. It goes to the student whose `name` the file bears, if just one such has no answer yet.
    pub fn add_answers(&mut self, name: &str, text: &str) -> Result<(), Text> {
        let file_words = words(name);
        let is_awaited = |student: &&mut Student| {
            let bears_name = |own: Vec<String>| !own.is_empty() && own.iter().all(|word| file_words.contains(word));
            student.answers.is_empty() && student.seed().is_some() && bears_name(words(&student.name))
        };
        let mut awaited: Vec<&mut Student> = self.class.students.iter_mut().filter(is_awaited).collect();
        if let [student] = &mut awaited[..] {
            return hand_in(student, text, &self.class.paper, &mut self.remarks);
        }
        let mut student = Student::named(name);
        student.u0 = Submission::read(text).seed().map(|seed| seed.to_string()).unwrap_or_default();
        hand_in(&mut student, text, &self.class.paper, &mut self.remarks)?;
        self.class.students.push(student);
        Ok(())
    }
}

fn hand_in(student: &mut Student, text: &str, paper: &Paper, remarks: &mut Vec<Remark>) -> Result<(), Text> {
    let reading = Reading::under(paper, text, student.seed().unwrap_or(Seed::EXAMPLE))?;
    student.answers = reading.submission;
    let notes = reading.notes.iter().filter(|_| student.seed().is_some());
    remarks.extend(notes.map(|note| Remark::new(&student.name, Text::from(note))));
    Ok(())
}

fn is_table(file: &Saved) -> bool {
    Listed::all_in(file).iter().any(Listed::has_answers)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

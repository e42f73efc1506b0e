//! Files join a class: a table gives students, and anything else is handed in.

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;

use super::contents::Kind;
use super::roll::{Attempt, DEALT, Origin, Work};
use super::table::{StudentRow, StudentTable};
use super::{Class, Contents, HandIn, Remark, Student, name};
use crate::exam::{Paper, Part, Reading, labels_in};
use crate::files::table::Cell;
use crate::files::{Date, Finder, Found, is_sealed};
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::{excerpt, numbered_lines, quoted};

/// How much of a text's start is searched for its student's name.
const OPENING_CHARACTERS: usize = 200;

/// A file that has been read, and is ready to join a class.
#[derive(Clone)]
pub struct Document {
    path: String,
    date: Date,
    /// Each label of a paper that it bears.
    paper_labels: String,
    role: Role,
    /// What the teacher must check, if it is a table that students filled.
    remarks: Vec<Text>,
}

#[derive(Clone)]
enum Role {
    List(StudentTable),
    HandIns(Vec<HandIn>),
    /// What is a class only when it is given alone: a key, answers for several u0, or a single name.
    Either(StudentTable, Box<Role>),
    Paper(Result<Paper, Text>),
    SetAside(Text),
}

impl Document {
    /// Reads what is called `name`, as a file that is written now. What was pasted has no name.
    pub fn read(name: &str, source: impl Read) -> Self {
        let mut bytes = Vec::new();
        let read = source.take(crate::files::MAX_TEXT_BYTES + 1).read_to_end(&mut bytes);
        let bytes = read.map(|_| bytes).map_err(|error| Text::from(&error));
        Self::of(Found { path: name.to_owned(), date: Date::now(), is_given: true, bytes })
    }

    /// Reads files, folders and zips. It fails only past the limits: a file that cannot be read is listed with the cause.
    pub fn all_at(paths: &[impl AsRef<Path>]) -> Result<Vec<Self>, Text> {
        let mut documents = Vec::new();
        let mut take = |found| documents.push(Self::of(found));
        let mut finder = Finder::new(&mut take);
        paths.iter().try_for_each(|path| finder.search(path.as_ref()))?;
        Ok(documents)
    }

    /// The paper that it is, or was meant to be.
    #[must_use]
    pub const fn paper(&self) -> Option<&Result<Paper, Text>> {
        if let Role::Paper(paper) = &self.role { Some(paper) } else { None }
    }

    fn of(found: Found) -> Self {
        let contents = found.bytes.clone().and_then(|bytes| Contents::read(&found.path, bytes.as_slice()));
        let contents = contents.map(|contents| contents.headed(&path_labels(&found.path).pop().unwrap_or_default()));
        let text = contents.as_ref().map_or("", |contents| &contents.text);
        let paper_labels = labels_in(text).map(|(_, label)| label).collect::<Vec<_>>().join("\n");
        let remarks = match contents.as_ref().map(|contents| &contents.kind) {
            Ok(Kind::Table(table)) if table.is_form || table.rows.len() == 1 => table.remarks.clone(),
            _ => Vec::new(),
        };
        let role = contents
            .map_or_else(|cause| handed_in(&found, Work::Refused(cause), ""), |contents| role(&found, &contents));
        Self { path: found.path, date: found.date, paper_labels, role, remarks }
    }
}

fn role(found: &Found, contents: &Contents) -> Role {
    match &contents.kind {
        Kind::Code => handed_in(found, Work::Code, ""),
        Kind::Paper => {
            Role::Paper(Paper::read(&contents.text, path_labels(&found.path).last().map_or("", String::as_str)))
        }
        Kind::Printed | Kind::Grades => Role::SetAside(contents.text().err().unwrap_or_default()),
        Kind::Table(table) => table_role(found, table, contents),
        Kind::Text => text_role(found, contents),
    }
}

fn table_role(found: &Found, table: &StudentTable, contents: &Contents) -> Role {
    let is_nameless = table.rows.iter().all(|row| row.student.name.is_empty());
    let of_row = |row: &StudentRow| {
        let mut labels = if table.rows.len() == 1 && !table.is_form { path_labels(&found.path) } else { Vec::new() };
        labels.extend((!row.student.name.is_empty() || labels.is_empty()).then(|| row.student.name.clone()));
        HandIn {
            file: found.path.clone(),
            row: table.is_form.then_some(row.number),
            date: row.date.unwrap_or(found.date),
            labels,
            opening: String::new(),
            work: answers(vec![row.reading(table.is_form)]),
            cells: row.student.cells.clone(),
        }
    };
    let otherwise = match &table.rows[..] {
        _ if found.bytes.as_ref().is_ok_and(|bytes| is_sealed(bytes)) => Role::SetAside(text!("file-is-a-key")),
        [] => Role::SetAside(text!("class-no-names")),
        _ if table.is_form => return Role::HandIns(table.rows.iter().map(of_row).collect()),
        [row] if !row.student.answers.is_empty() => return Role::HandIns(vec![of_row(row)]),
        _ if is_nameless && table.rows.iter().any(|row| !row.student.answers.is_empty()) => {
            handed_in(found, answers(contents.readings()), "")
        }
        _ => return Role::List(table.clone()),
    };
    Role::Either(table.clone(), Box::new(otherwise))
}

fn text_role(found: &Found, contents: &Contents) -> Role {
    let readings = contents.readings();
    let is_attempt = readings.iter().any(|reading| reading.submission.is_attempt());
    let of_reading = |(number, reading): (usize, &Reading)| {
        let u0 = reading.submission.seed().filter(|&seed| seed != Seed::EXAMPLE || readings.len() > 2)?.to_string();
        let student = Student { u0, answers: reading.submission.clone(), ..Student::default() };
        Some(StudentRow { number, student, date: None, free_text: String::new() })
    };
    let rows: Vec<StudentRow> = (1..).zip(&readings).filter_map(of_reading).collect();
    let is_above_answers =
        |line: &&str| !line.contains(|sign: char| sign.is_ascii_digit()) || Reading::all(line)[0].submission.is_empty();
    let opening: Vec<&str> =
        numbered_lines(&contents.text).map(|(_, line)| line).take(5).take_while(is_above_answers).collect();
    let otherwise = handed_in(found, answers(readings), &opening.join("\n"));
    if rows.len() > 1 {
        return Role::Either(StudentTable { rows, ..StudentTable::default() }, Box::new(otherwise));
    }
    // In a folder, a text with no answer is more likely a student's note than the class.
    match (found.is_given && !is_attempt).then(|| contents.students()) {
        Some(Ok(list)) if list.rows.len() > 1 || list.rows[0].student.seed().is_some() => Role::List(list),
        Some(Ok(list)) if found.path.is_empty() => Role::List(list),
        Some(Ok(list)) => Role::Either(list, Box::new(otherwise)),
        Some(Err(cause)) => {
            handed_in(found, Work::Refused(text!("class-neither-answers-nor-names", cause = cause)), "")
        }
        None => otherwise,
    }
}

fn answers(readings: Vec<Reading>) -> Work {
    let attempt = |reading: Reading| Attempt {
        answers: reading.submission,
        notes: reading.notes.iter().map(Text::from).collect(),
    };
    Work::Answers(readings.into_iter().map(attempt).collect())
}

fn handed_in(found: &Found, work: Work, opening: &str) -> Role {
    let opening = opening.chars().take(OPENING_CHARACTERS).collect();
    let labels = path_labels(&found.path);
    Role::HandIns(vec![HandIn {
        file: found.path.clone(),
        row: None,
        date: found.date,
        labels,
        opening,
        work,
        cells: Vec::new(),
    }])
}

/// The name of each folder, and that of the file without its ending.
fn path_labels(path: &str) -> Vec<String> {
    let mut labels: Vec<&str> = path.split('/').map(|name| name.strip_suffix(".zip").unwrap_or(name)).collect();
    if let Some(last) = labels.last_mut() {
        let is_ending = |ending: &str| ending.len() <= 5 && ending.is_ascii();
        *last = last.rsplit_once('.').filter(|(_, ending)| is_ending(ending)).map_or(*last, |(stem, _)| stem);
    }
    labels.into_iter().map(str::to_owned).collect()
}

impl Class {
    /// Reads a list of names, one a line, or a table of them with whatever u0 and answers it has.
    pub fn from_names(source: impl Read) -> Result<Self, Text> {
        let mut class = Self::default();
        class.add_list("", Date::now(), &Contents::read("", source)?)?;
        Ok(class)
    }

    /// Adds the students that `contents` list. A table that names another paper is refused, unless it has no answers
    /// yet and this paper is not the official one, which may only be an oversight.
    pub fn add_list(&mut self, file: &str, date: Date, contents: &Contents) -> Result<(), Text> {
        let table = contents.students()?;
        if self.paper.is_official() || table.rows.iter().any(|row| !row.student.answers.is_empty()) {
            self.paper.admit(&contents.text)?;
        }
        self.add_table(file, date, table)
    }

    /// Adds `documents`, whose order changes no grade. It fails if a paper among them shows that they answer another.
    pub fn add(&mut self, mut documents: Vec<Document>) -> Result<(), Text> {
        // Students' own files bear no label, so only a paper that is kept with them tells what they answer.
        let papers = documents.iter().filter_map(|document| document.paper()?.as_ref().ok()?.label());
        papers.map(|label| self.paper.admit(&label)).reduce(Result::or).unwrap_or(Ok(()))?;
        documents.sort_by(|one, other| one.path.cmp(&other.path));
        let is_alone = self.is_empty() && documents.len() == 1;
        for Document { path, date, paper_labels, role, remarks } in documents {
            remarks.into_iter().for_each(|remark| add_once(&mut self.remarks, Remark::new(&path, remark)));
            let role = match (role, self.paper.admit(&paper_labels)) {
                (Role::Paper(_), _) => Role::SetAside(text!("file-is-a-paper")),
                (role @ Role::SetAside(_), _) => role,
                (_, Err(cause)) if is_alone => return Err(cause),
                (_, Err(cause)) => handed_in(
                    &Found { path: path.clone(), date, is_given: false, bytes: Ok(Vec::new()) },
                    Work::Refused(cause),
                    "",
                ),
                (Role::Either(table, otherwise), _) => {
                    if is_alone {
                        Role::List(table)
                    } else {
                        *otherwise
                    }
                }
                (role, _) => role,
            };
            match role {
                Role::List(table) => self.add_table(&path, date, table)?,
                Role::HandIns(hand_ins) => hand_ins.into_iter().for_each(|hand_in| self.hand_in(hand_in)),
                Role::SetAside(cause) => add_once(&mut self.set_aside, Remark::new(&path, cause)),
                Role::Either(..) | Role::Paper(_) => {}
            }
        }
        Ok(())
    }

    fn hand_in(&mut self, new: HandIn) {
        let is_same = |known: &HandIn| {
            known.file == new.file
                && known.row == new.row
                && known.date == new.date
                && known.answers().eq(new.answers())
        };
        if !self.hand_ins.iter().any(is_same) {
            self.hand_ins.push(new);
        }
    }

    /// A row is a student who is already there if it has their name, or a u0 that was dealt to them.
    fn add_table(&mut self, file: &str, date: Date, table: StudentTable) -> Result<(), Text> {
        table.remarks.into_iter().for_each(|remark| add_once(&mut self.remarks, Remark::new(file, remark)));
        table.skipped.into_iter().for_each(|remark| add_once(&mut self.set_aside, Remark::new(file, remark)));
        let mut by_name: HashMap<Vec<String>, Vec<usize>> = HashMap::new();
        let mut by_seed = HashMap::new();
        for (at, student) in self.students.iter().enumerate() {
            by_name.entry(name::key(&student.name)).or_default().push(at);
            by_seed.extend(student.seed().filter(|&seed| DEALT.contains(&seed.into())).map(|seed| (seed, at)));
        }
        let mut is_met = vec![false; self.students.len()];
        for (rank, StudentRow { student: mut row, .. }) in (1..).zip(table.rows) {
            if row.name.is_empty() {
                row.name = name::tidy(&format!("{} #{rank}", path_labels(file).last().map_or("", String::as_str)));
            }
            let origin = |part| (part, Origin { file: Some(file.to_owned()), date });
            row.origins = Part::all().filter(|&part| !row.answers.text(part).is_empty()).map(origin).collect();
            row.date = date;
            let namesakes = by_name.get(&name::key(&row.name)).into_iter().flatten().copied();
            let sits_apart =
                |known: &Student| !known.answers.is_empty() && !row.answers.is_empty() && known.seed() != row.seed();
            let candidates = row.seed().and_then(|seed| by_seed.get(&seed).copied()).into_iter().chain(namesakes);
            let candidates = candidates.filter(|&at| !is_met[at] && !sits_apart(&self.students[at]));
            match candidates.min_by_key(|&at| self.students[at].seed() != row.seed()) {
                Some(at) => {
                    is_met[at] = true;
                    let changes = update(&mut self.students[at], row, &self.paper);
                    changes
                        .into_iter()
                        .for_each(|change| add_once(&mut self.remarks, Remark::new(&self.students[at].name, change)));
                }
                None => self.students.push(row),
            }
        }
        if self.students.len() > Self::MAX_STUDENTS {
            return Err(text!("class-too-large", most = Self::MAX_STUDENTS));
        }
        Ok(())
    }
}

fn add_once(remarks: &mut Vec<Remark>, remark: Remark) {
    // One that has been stored is no longer the same entry of the catalogue.
    if !remarks.iter().any(|known| known.name == remark.name && known.text.to_string() == remark.text.to_string()) {
        remarks.push(remark);
    }
}

/// Merges two rows of one student. Where both have something the newer wins, and that is told.
fn update(known: &mut Student, row: Student, paper: &Paper) -> Vec<Text> {
    let mut changes = Vec::new();
    let mut tell = |what: Text, kept: &str, other: &str| {
        changes.push(text!(
            "class-two-rows",
            what = what,
            kept = quoted(&excerpt(kept)),
            other = quoted(&excerpt(other))
        ));
    };
    let is_newer = row.date >= known.date;
    if known.seed().is_some() && row.seed().is_some() && known.seed() != row.seed() {
        let [kept, other] = if is_newer { [&row.u0, &known.u0] } else { [&known.u0, &row.u0] };
        tell("u0".into(), kept, other);
    }
    if !row.u0.is_empty() && (is_newer || known.u0.is_empty()) {
        known.u0.clone_from(&row.u0);
        known.date = row.date;
    }
    if is_newer && name::key(&row.name) != name::key(&known.name) {
        known.name.clone_from(&row.name);
    }
    for (heading, cell) in row.cells {
        match known.cells.iter_mut().find(|(own, _)| *own == heading) {
            Some((_, own))
                if cell != Cell::BLANK && (is_newer || *own == Cell::BLANK) && own.typed() != cell.typed() =>
            {
                *own = cell
            }
            Some(_) => {}
            None => known.cells.push((heading, cell)),
        }
    }
    for (part, origin) in row.origins {
        let has_one = known.origins.contains_key(&part) || !known.answers.text(part).is_empty();
        let is_newer = !has_one || known.origins.get(&part).is_none_or(|own| origin.date > own.date);
        let [own, new] = [&known.answers, &row.answers].map(|answers| answers.text(part));
        if has_one && known.answers.answer_under(paper, part) != row.answers.answer_under(paper, part) {
            tell(part.into(), if is_newer { new } else { own }, if is_newer { own } else { new });
        }
        if is_newer {
            known.answers.copy(part, &row.answers);
            known.origins.insert(part, origin);
        }
    }
    changes
}

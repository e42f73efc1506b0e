//! The header of a class table, which says what each column holds.

use super::Student;
use crate::exam::Part;
use crate::language::folded;

/// How many rows of titles may stand above it.
const MAX_TITLE_ROWS: usize = 30;

const FAMILY_NAMES: &str = "nom noms nomdefamille nomdusage name names surname lastname familyname";
const GIVEN_NAMES: &str = "prenom prenoms firstname givenname forename";
const FULL_NAMES: &str = "nomprenom nomsprenoms prenomnom nometprenom nomsetprenoms prenometnom nomcomplet fullname \
    nomdeleleve nomdeletudiant nomducandidat studentname";
/// These may also head a column of numbers, so they give the name only where no other heading does.
const PERSONS: &str = "eleve eleves etudiant etudiante etudiants candidat candidats student students candidate";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Name,
    GivenName,
    FullName,
    Person,
    Seed,
    Answer(Part),
    /// The number of right answers, in our own table of grades.
    Right,
    Other,
}

pub(super) struct Header {
    /// Its place among the rows.
    pub row: usize,
    columns: Vec<Column>,
}

impl Header {
    /// The row near the top that names the most columns.
    pub fn find(rows: &[Vec<String>]) -> Option<Self> {
        let read = |(row, cells): (usize, &Vec<String>)| Self {
            row,
            columns: cells.iter().map(|cell| column(cell)).collect(),
        };
        let candidates = rows.iter().enumerate().take(MAX_TITLE_ROWS + 1).map(read);
        candidates.filter(Self::tells_students_apart).rev().max_by_key(Self::known_columns)
    }

    pub fn known_columns(&self) -> usize {
        self.columns.iter().filter(|&&column| column != Column::Other).count()
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn has_answers(&self) -> bool {
        self.columns.iter().any(|column| matches!(column, Column::Answer(_)))
    }

    pub fn lacks(&self, part: Part) -> bool {
        !self.has(Column::Answer(part))
    }

    /// Whether its columns 1a to 11c hold marks, and not answers.
    pub fn is_of_grades(&self) -> bool {
        self.columns.starts_with(&[Column::Name, Column::Seed, Column::Right])
    }

    /// The student in a row, unless that is empty or repeats the header.
    pub fn student(&self, cells: &[String]) -> Option<Student> {
        let filled = || self.columns.iter().copied().zip(cells).filter(|(_, cell)| !cell.is_empty());
        let under = |wanted: Column| filled().filter(move |&(own, _)| own == wanted).map(|(_, cell)| cell.as_str());
        if filled().all(|(own, cell)| own == Column::Other || own == column(cell)) {
            return None;
        }
        let mut student =
            Student::named(&self.name_columns().flat_map(|own| under(own).next()).collect::<Vec<_>>().join(" "));
        student.u0 = under(Column::Seed).next().unwrap_or_default().to_owned();
        for part in Part::all() {
            // A line break in a cell is only layout, while one in a submission separates two answers.
            let texts: Vec<String> = under(Column::Answer(part)).map(|cell| cell.replace(['\r', '\n'], " ")).collect();
            student.answers.set(part, texts.join("\n"));
        }
        Some(student)
    }

    fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    fn tells_students_apart(&self) -> bool {
        self.name_columns().next().is_some() || (self.has(Column::Seed) && self.has_answers())
    }

    fn name_columns(&self) -> impl Iterator<Item = Column> {
        let columns = match [Column::Name, Column::FullName, Column::Person].into_iter().find(|&own| self.has(own)) {
            Some(Column::FullName) => vec![Column::FullName],
            first => first.into_iter().chain([Column::GivenName]).collect(),
        };
        columns.into_iter().filter(|&column| self.has(column))
    }
}

/// What `heading` names, with or without a remark in brackets after it.
fn column(heading: &str) -> Column {
    let before_brackets = heading.split('(').next().unwrap_or_default();
    named(&words(heading).concat()).or_else(|| named(&words(before_brackets).concat())).unwrap_or(Column::Other)
}

fn named(word: &str) -> Option<Column> {
    let is_among = |list: &str| list.split(' ').any(|known| known == word);
    Some(match word {
        "u0" => Column::Seed,
        "right" | "justes" => Column::Right,
        _ if is_among(FAMILY_NAMES) => Column::Name,
        _ if is_among(GIVEN_NAMES) => Column::GivenName,
        _ if is_among(FULL_NAMES) => Column::FullName,
        _ if is_among(PERSONS) => Column::Person,
        _ => {
            let label = word.strip_prefix("question").or_else(|| word.strip_prefix('q')).unwrap_or(word);
            let (at, letter) = label.char_indices().next_back()?;
            Column::Answer(Part::new(label[..at].parse().ok()?, letter)?)
        }
    })
}

/// The words of `text`, in lower case and without accents.
pub(super) fn words(text: &str) -> Vec<String> {
    folded(text)
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

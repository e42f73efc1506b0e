//! The students that a table or a plain list gives.

use std::collections::HashSet;

use super::name::words;
use super::{Class, Student};
use crate::exam::{Column, Part, Submission, labels_in, part_texts};
use crate::files::table::{Cell, Row, Worksheet, column_name};
use crate::files::{Date, is_seal};
use crate::language::{Text, text};
use crate::notation::lexer::{Token, tokens};
use crate::notation::{excerpt, numbered_lines, quoted};

/// How many rows of titles may stand above a header.
const MAX_TITLE_ROWS: usize = 30;
const SEPARATORS: &[u8] = b"\t;,|:";
const MAX_NAME_CHARACTERS: usize = 100;

/// They make no difference to a heading.
const POLITE_WORDS: &str = "votre vos ton tes your quel quelle quels est sont what is et and de du l d premier \
    eleve eleves etudiant etudiante candidat candidate student s e";
const FAMILY_NAMES: &str = "nom noms nomfamille nomnaissance name names surname lastname familyname";
const GIVEN_NAMES: &str = "prenom prenoms firstname givenname forename";
const WHOLE_NAMES: &str = "nomprenom nomsprenoms nomprenoms prenomnom nomcomplet fullname identite";
const PERSONS: &str = "eleve eleves etudiant etudiante etudiants candidat candidats student students candidate";
const TIMES: &str =
    "horodateur horodatage timestamp heurefin completiontime datesoumission datereponse soumisle submittedon";
/// A form's field where a student may correct an answer.
const REMARKS: &str = "remarque remarques commentaire commentaires remarks comments";
/// A row whose name has only these words is a title or a total.
const SUMMARY_WORDS: &str = "total totaux somme moyenne moyennes mediane effectif effectifs ecart type minimum maximum \
    min max minimale maximale generale general average mean median bareme coefficient coefficients edite liste list \
    classe class groupe eleves students annee de des du la le of the mp mpi pc psi pt mpsi pcsi i";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    FamilyName,
    GivenName,
    WholeName,
    /// It may also hold numbers, so it gives the name only where no other column does.
    Person,
    Seed,
    Part,
    /// When a form was sent.
    Time,
    /// The teacher's.
    Own,
}

/// What a table gives.
#[derive(Clone, Default)]
pub struct StudentTable {
    pub rows: Vec<StudentRow>,
    /// Whether its rows are a form's responses, and not a class.
    pub is_form: bool,
    pub is_of_grades: bool,
    /// Whether it has a column for a part.
    pub has_parts: bool,
    /// What the teacher must check.
    pub remarks: Vec<Text>,
    /// The rows that are not students.
    pub skipped: Vec<Text>,
    /// Whether its students hold all that the file does.
    pub is_whole: bool,
}

#[derive(Clone)]
pub struct StudentRow {
    pub number: usize,
    pub student: Student,
    /// When it was sent, if it is a form's.
    pub date: Option<Date>,
    /// What a form's fields for a whole question or for the whole sheet hold.
    pub free_text: String,
}

struct Header {
    /// Its index among the rows.
    place: usize,
    headings: Vec<String>,
    columns: Vec<Column>,
    roles: Vec<Role>,
}

impl StudentTable {
    /// The table in a CSV, with whichever separator names the most columns.
    pub fn in_text(text: &str) -> Option<Self> {
        let rated = |&separator: &u8| {
            let top = Worksheet::of_csv(text, separator, 2 * MAX_TITLE_ROWS);
            // Colons separate the cells of some lists, but also answers from their labels.
            let header = Header::find(&top.rows).filter(|header| separator != b':' || !header.has(Role::Part))?;
            Some((header.known_columns(), separator))
        };
        let (_, separator) = SEPARATORS.iter().rev().filter_map(rated).max_by_key(|&(known, _)| known)?;
        let sheet = Worksheet::of_csv(text, separator, usize::MAX);
        Some(Header::find(&sheet.rows)?.table(&sheet))
    }

    /// Each visible worksheet that has columns for u0 or for parts, or else the first list of names.
    pub fn in_workbook(sheets: &[Worksheet]) -> Option<Self> {
        let visible = sheets.iter().filter(|sheet| !sheet.is_hidden);
        let mut headed: Vec<_> = visible.filter_map(|sheet| Some((Header::find(&sheet.rows)?, sheet))).collect();
        let is_of_exam = |(header, _): &(Header, _)| header.has(Role::Part) || header.has(Role::Seed);
        if headed.iter().any(is_of_exam) {
            headed.retain(is_of_exam);
        }
        let mut table = headed.into_iter().map(|(header, sheet)| header.table(sheet)).reduce(Self::with)?;
        // The look of a workbook that we did not lay out would be lost too.
        table.is_whole &= table.has_parts && sheets.iter().filter(|sheet| !sheet.rows.is_empty()).count() == 1;
        Some(table)
    }

    /// A later worksheet adds its new students. Those that it repeats with no answer are the same.
    fn with(mut self, other: Self) -> Self {
        let known: HashSet<String> = self.rows.iter().map(|row| row.student.name.clone()).collect();
        let is_new = |row: &StudentRow| !known.contains(&row.student.name) || !row.student.answers.is_empty();
        self.rows.extend(other.rows.into_iter().filter(is_new));
        self.has_parts |= other.has_parts;
        self.remarks.extend(other.remarks);
        self.skipped.extend(other.skipped);
        self
    }

    /// A list with no header: a name on each line, in one cell or two, and perhaps a u0 after it.
    pub fn in_list(text: &str) -> Result<Self, Text> {
        let is_kept =
            |line: &str| line.contains(|sign: char| !" \t;,".contains(sign)) && !line.trim().starts_with(['#', '`']);
        let lines = numbered_lines(text).filter(|(_, line)| is_kept(line)).take(2 * Class::MAX_STUDENTS);
        let (titles, lines): (Vec<_>, Vec<_>) = lines.partition(|(_, line)| is_summary(line));
        let splits = |separator: &char| lines.iter().all(|(_, line)| line.contains(*separator));
        let separators: Vec<char> = ['\t', ';'].into_iter().chain([','].into_iter().filter(splits)).collect();
        let cells = |line: &'_ str| -> Vec<String> {
            let cells =
                without_bullet(line).split(&separators[..]).map(|cell| cell.trim().trim_matches('"').to_owned());
            cells.filter(|cell| !cell.is_empty()).collect()
        };
        let grid: Vec<Vec<String>> = lines.iter().map(|(_, line)| cells(line)).collect();
        let holds_names = |column: usize| {
            let distinct: HashSet<&String> = grid.iter().filter_map(|row| row.get(column)).collect();
            column == 0 || grid.len() == 1 || distinct.len() > (grid.len() / 4).max(1)
        };
        let width = grid.iter().map(Vec::len).max().unwrap_or(0).min(20);
        let name_columns: Vec<usize> = (0..width).filter(|&column| holds_names(column)).collect();
        // Two lists side by side have whole names in both columns.
        let has_whole_names = |row: &Vec<String>| {
            row.iter().filter(|cell| cell.contains(' ') && !cell.contains(char::is_numeric)).count() > 1
        };
        let is_two_lists = name_columns.len() > 1
            && grid.iter().filter(|row| has_whole_names(row)).count() > (grid.len() * 3 / 4).max(1);
        let mut table =
            Self { skipped: titles.iter().map(|&(number, line)| skipped(number, line)).collect(), ..Self::default() };
        for (&(number, line), cells) in lines.iter().zip(&grid) {
            let unclear =
                || text!("class-no-header", line = Text::verbatim(number), found = quoted(&excerpt(line.trim())));
            let student = bare_student(cells, &name_columns).filter(|_| !is_two_lists).ok_or_else(unclear)?;
            table.rows.push(StudentRow { number, student, date: None, free_text: String::new() });
        }
        let is_a_mark = |row: &StudentRow| row.student.u0.parse::<u8>().is_ok_and(|number| number <= 20);
        if table.rows.len() > 1 && table.rows.iter().all(is_a_mark) {
            table.remarks.push(text!("class-marks-as-u0"));
        }
        table.is_whole = !text.contains(['#', '`']) && titles.is_empty();
        Ok(table)
    }
}

/// None if it is not clear which cells are the name.
fn bare_student(cells: &[String], name_columns: &[usize]) -> Option<Student> {
    let is_number = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_digit());
    let student = match cells {
        [name] => Student::named(name),
        [name, u0] if is_number(u0) => Student { u0: u0.clone(), ..Student::named(name) },
        _ => {
            let is_name = |&(column, cell): &(usize, &String)| {
                name_columns.contains(&column) && !is_number(cell) && !cell.contains('@')
            };
            let (names, others): (Vec<_>, Vec<_>) = cells.iter().enumerate().partition(is_name);
            let names: Vec<&str> = names.into_iter().map(|(_, name)| name.as_str()).collect();
            let is_plain =
                names.len() <= 2 && !names.iter().any(|name| name.contains(|sign: char| sign.is_ascii_digit()));
            let cells =
                others.into_iter().map(|(column, cell)| (column_name(column), Cell::Text(cell.clone()))).collect();
            is_plain.then(|| Student { cells, ..Student::named(&names.join(" ")) })?
        }
    };
    let is_name =
        !is_number(&student.name) && !student.name.contains(':') && student.name.chars().count() <= MAX_NAME_CHARACTERS;
    is_name.then_some(student)
}

/// Without the `12. ` or the `- ` of a list.
fn without_bullet(line: &str) -> &str {
    let line = line.trim_start_matches(' ');
    let after_number = line.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let bullets: &[&str] = if after_number == line { &["- ", "* ", "• "] } else { &[". ", ") ", " - "] };
    bullets.iter().find_map(|bullet| after_number.strip_prefix(bullet)).unwrap_or(line)
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn is_summary(name: &str) -> bool {
    let words = words(name);
    let is_known = |word: &String| is_among(SUMMARY_WORDS, word) || word.parse::<u64>().is_ok();
    // No name is only "Le", "Li" or "Max", but each can be part of one.
    words.iter().all(is_known)
        && words.iter().any(|word| word.len() > 3 && is_among(SUMMARY_WORDS, word) || word == "mp")
}

fn skipped(number: usize, text: &str) -> Text {
    text!("class-not-a-student", row = Text::verbatim(number), found = quoted(&excerpt(text.trim())))
}

fn role(heading: &str, column: &Column) -> Role {
    let all = words(heading.split('(').next().filter(|start| !start.is_empty()).unwrap_or(heading));
    let plain: String = all.iter().filter(|word| !is_among(POLITE_WORDS, word)).map(String::as_str).collect();
    match column {
        Column::Seed => Role::Seed,
        Column::Part(..) => Role::Part,
        _ if is_among(FAMILY_NAMES, &plain) => Role::FamilyName,
        _ if is_among(GIVEN_NAMES, &plain) || plain == "prenom1" || plain == "prenomusuel" => Role::GivenName,
        _ if is_among(WHOLE_NAMES, &plain) => Role::WholeName,
        _ if is_among(TIMES, &plain) => Role::Time,
        _ if is_among(PERSONS, &all.concat()) => Role::Person,
        _ => Role::Own,
    }
}

impl Header {
    /// The row near the top that names the most columns, if students stand below it.
    fn find(rows: &[Row]) -> Option<Self> {
        let read = |(place, row): (usize, &Row)| {
            let headings = row.texts();
            let columns: Vec<Column> = headings.iter().map(|heading| Column::headed(&excerpt(heading))).collect();
            let roles = headings.iter().zip(&columns).map(|(heading, column)| role(heading, column)).collect();
            Self { place, headings, columns, roles }
        };
        let candidates = rows.iter().enumerate().take(MAX_TITLE_ROWS + 1).map(read);
        let tells_students =
            |header: &Self| !header.name_roles().is_empty() || header.has(Role::Seed) && header.has(Role::Part);
        let best = candidates.filter(tells_students).rev().max_by_key(Self::known_columns)?;
        // In one student's file, "Nom;Martin" stands above answers.
        let below = rows[best.place + 1..].iter().take(MAX_TITLE_ROWS);
        let is_name = |name: &String| {
            name.contains(char::is_alphabetic)
                && Column::headed(name) == Column::Other
                && role(name, &Column::Other) == Role::Own
        };
        let (names, others): (Vec<_>, Vec<_>) =
            below.map(|row| best.name(&row.texts())).filter(|name| !name.is_empty()).partition(is_name);
        let has_values = best.headings.iter().zip(&best.roles).any(|(heading, role)| match role {
            Role::Seed => heading.replacen('0', "", 1).contains(char::is_numeric) && !heading.contains('₀'),
            _ => false,
        });
        let is_table = if best.has(Role::Part) {
            rows.len() > best.place + 1
        } else {
            names.len() >= others.len() && (others.is_empty() || names.len() > 1)
        };
        (is_table && !has_values).then_some(best)
    }

    fn known_columns(&self) -> usize {
        self.roles.iter().filter(|&&role| role != Role::Own).count()
    }

    fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// The first thing that `texts` hold under `role`. A form may ask for a name that it also fills in itself.
    fn first<'a>(&self, role: Role, texts: &'a [String]) -> &'a str {
        let mut under = self.roles.iter().zip(texts).filter(|&(&own, text)| own == role && !text.is_empty());
        under.next().map_or("", |(_, text)| text)
    }

    /// The ways to make a name, the best first.
    fn name_roles(&self) -> Vec<[Role; 2]> {
        let mut ways = vec![
            [Role::WholeName; 2],
            [Role::FamilyName, Role::GivenName],
            [Role::Person, Role::GivenName],
            [Role::GivenName; 2],
        ];
        ways.retain(|&[first, _]| self.has(first));
        ways
    }

    fn name(&self, texts: &[String]) -> String {
        let name = |[first, second]: [Role; 2]| {
            let second = if second == first { "" } else { self.first(second, texts) };
            Some(self.first(first, texts)).filter(|first| !first.is_empty()).map(|first| format!("{first} {second}"))
        };
        self.name_roles().into_iter().find_map(name).unwrap_or_default()
    }

    /// Whether the column `at` is the teacher's, to be written back. So are those that each hold part of the name.
    fn travels(&self, at: usize) -> bool {
        let is_split = self.has(Role::GivenName) && self.name_roles().len() > 1;
        let is_first = |role| self.roles.iter().position(|&own| own == role) == Some(at);
        match self.roles.get(at) {
            Some(Role::Seed | Role::Part) => false,
            Some(&role) if self.name_roles().first().is_some_and(|&[best, _]| best == role) && is_first(role) => {
                is_split && role != Role::WholeName
            }
            _ => self.headings.get(at).is_none_or(|heading| !is_seal(heading)),
        }
    }

    /// Each travelling column that has a heading or something in a student's row, under a heading of its own.
    fn own_columns(&self, rows: &[&Row]) -> Vec<(usize, String)> {
        let headed = (0..self.headings.len()).filter(|&at| !self.headings[at].is_empty());
        let mut used: Vec<usize> = rows.iter().flat_map(|row| &row.cells).map(|&(at, _)| at).chain(headed).collect();
        used.sort_unstable();
        used.dedup();
        let holds_label =
            |at| rows.iter().any(|row| row.cell(at).is_some_and(|cell| labels_in(&cell.typed()).next().is_some()));
        let heading = |at: usize| match self.headings.get(at).filter(|heading| !heading.is_empty()) {
            Some(heading) if self.headings[..at].contains(heading) => format!("{heading} ({})", column_name(at)),
            heading => heading.cloned().unwrap_or_else(|| column_name(at)),
        };
        used.into_iter().filter(|&at| self.travels(at) && !holds_label(at)).map(|at| (at, heading(at))).collect()
    }

    fn table(&self, sheet: &Worksheet) -> StudentTable {
        let asks = |heading: &String| words(heading).iter().any(|word| is_among("votre vos ton your", word));
        let is_form = self.has(Role::Time) || self.headings.iter().any(asks);
        let mut table = StudentTable {
            is_form: is_form
                && self
                    .columns
                    .iter()
                    .any(|column| matches!(column, Column::Part(..) | Column::Question(_) | Column::Answers)),
            is_of_grades: self.headings.get(2).is_some_and(|third| is_among("right justes", &third.to_lowercase()))
                && self.has(Role::Part),
            has_parts: self.has(Role::Part),
            ..StudentTable::default()
        };
        let (rows, others): (Vec<&Row>, Vec<&Row>) =
            sheet.rows[self.place + 1..].iter().partition(|row| self.is_student(row));
        let own_columns = self.own_columns(&rows);
        for row in rows {
            if row.cells.iter().any(|&(at, _)| at >= self.headings.len()) && self.roles.last() == Some(&Role::Part) {
                table.remarks.push(text!("class-row-too-long", row = Text::verbatim(row.number)));
            }
            table.remarks.extend(self.remark_in(row).filter(|_| table.is_form));
            table.rows.push(self.student_row(row, &own_columns));
        }
        let named = others.iter().filter(|row| !self.name(&row.texts()).is_empty());
        table.skipped = named.map(|row| skipped(row.number, &self.name(&row.texts()))).collect();
        table.skipped.extend(sheet.left_out.as_deref().map(|cell| text!("table-left-out", cell = cell)));
        let is_repeated = |&(at, heading): &(usize, &String)| {
            matches!(self.roles[at], Role::FamilyName | Role::WholeName | Role::Person)
                && self.headings[..at].contains(heading)
        };
        let repeated = self.headings.iter().enumerate().find(is_repeated).filter(|_| !table.is_form);
        table.remarks.extend(repeated.map(|(_, heading)| text!("class-name-twice", heading = quoted(heading))));
        let lacking: Vec<Text> = Part::all()
            .filter(|part| !self.columns.iter().any(|column| matches!(column, Column::Part(own, _) if own == part)))
            .map(Text::from)
            .collect();
        if table.rows.iter().any(|row| !row.student.answers.is_empty()) && !lacking.is_empty() {
            table.remarks.push(text!("class-no-column", parts = Text::list(lacking)));
        }
        table.is_whole = self.place == 0 && others.is_empty() && sheet.left_out.is_none() && !sheet.has_computed_cell;
        table
    }

    /// What a student adds in a form's field for remarks, if it could correct an answer.
    fn remark_in(&self, row: &Row) -> Option<Text> {
        let at = self.headings.iter().position(|heading| is_among(REMARKS, &words(heading).concat()))?;
        let remark = row.cell(at).map(Cell::typed).filter(|remark| remark.contains(char::is_numeric))?;
        Some(text!("class-form-remark", row = Text::verbatim(row.number), found = quoted(&excerpt(&remark))))
    }

    fn is_student(&self, row: &Row) -> bool {
        let is_known = |&(at, _): &(usize, Cell)| self.roles.get(at).is_some_and(|&role| role != Role::Own);
        if !row.cells.iter().any(is_known) {
            return false;
        }
        let texts = row.texts();
        let name = self.name(&texts);
        let is_identified = !name.is_empty() || self.has(Role::Time) || !self.first(Role::Seed, &texts).is_empty();
        let has_answers = !part_texts(&self.columns, |at| texts.get(at).map_or("", String::as_str)).is_empty();
        let is_comment = texts[0].starts_with("# ") || texts[0].starts_with("```");
        let is_title = name.is_empty() && is_summary(&texts[0]) || is_summary(&name);
        (is_identified || has_answers) && texts != self.headings && !is_title && !is_comment
    }

    fn student_row(&self, row: &Row, own_columns: &[(usize, String)]) -> StudentRow {
        let texts = row.texts();
        let cell = |at: usize| texts.get(at).map_or("", String::as_str);
        let own = |(at, heading): &(usize, String)| (heading.clone(), row.cell(*at).cloned().unwrap_or(Cell::BLANK));
        let student = Student {
            u0: self.first(Role::Seed, &texts).to_owned(),
            answers: Submission::of_texts(part_texts(&self.columns, cell), None),
            cells: own_columns.iter().map(own).collect(),
            ..Student::named(&self.name(&texts))
        };
        let field = |(at, column): (usize, &Column)| match column {
            Column::Question(question) => Some(format!("Question {} : {}\n", question.number(), cell(at))),
            Column::Answers => Some(format!("{}\n", cell(at))),
            _ => None,
        };
        let free_text = self.columns.iter().enumerate().filter_map(field).collect();
        StudentRow { number: row.number, student, date: sent_at(self.first(Role::Time, &texts)), free_text }
    }
}

/// The year comes first or third. Whether the day or the month comes first does not change the order within a month.
fn sent_at(text: &str) -> Option<Date> {
    let tokens = tokens(text);
    let mut numbers =
        tokens.iter().filter(|token| token.is_digits()).map(Token::number).map(|number| number?.try_into().ok());
    let [a, b, c, hour, minute, second]: [u16; 6] = std::array::from_fn(|_| numbers.next().flatten().unwrap_or(0));
    let hour = match tokens.iter().find(|word| word.is_among("am pm")) {
        Some(half) => hour % 12 + if half.is_among("pm") { 12 } else { 0 },
        None => hour,
    };
    let [year, month, day] = if a > 31 {
        [a, b, c]
    } else if b > 12 {
        [c, a, b]
    } else {
        [c, b, a]
    };
    Date::local([if year < 100 { year + 2000 } else { year }, month, day, hour, minute, second])
}

/// Whether a column with this heading would be taken for the name, or for part of it.
pub fn is_part_of_name(heading: &str) -> bool {
    matches!(role(heading, &Column::Other), Role::FamilyName | Role::GivenName)
}

//! From the lines of a file to what is written for each part.

use super::aside::{ends_with_seed_name, named_seed};
use super::bare_number::{Context, bare_number};
use super::entry::{Entry, Standing};
use super::grid::Grid;
use super::idiom::is_amendment;
use super::label::{Label, Name, labels};
use super::markup::{Line, Plain};
use super::open::{Open, Subject};
use super::output::outputs;
use super::phrase::Phrase;
use super::token::{Token, tokens, whole_number};
use super::vocabulary::Meaning;
use super::{Finding, MAX_ANSWER_BYTES, MAX_LINE_BYTES, Unused};
use crate::exam::{Paper, Question};

/// Reports all that `text` holds, in order.
pub fn walk(text: &str, paper: &Paper, report: &mut dyn FnMut(Finding<'_>)) {
    let plain = Plain::new(text);
    let mut outputs = outputs(&plain).into_iter().peekable();
    let mut lines = plain.lines().enumerate().peekable();
    let mut walk = Walk {
        paper,
        report,
        questions: Vec::new(),
        letter: None,
        is_in_list: false,
        grid: None,
        open: None,
        awaits_seed: false,
        is_in_output: false,
    };
    while let Some((at, line)) = lines.next() {
        outputs.next_if(|output| output.end <= at);
        walk.is_in_output = outputs.peek().is_some_and(|output| output.contains(&at));
        walk.line(&line, lines.peek().map(|(_, next)| next));
    }
    walk.close();
}

struct Walk<'a> {
    paper: &'a Paper,
    report: &'a mut dyn FnMut(Finding<'_>),
    /// The question last named, or several that head columns as on the paper's form.
    questions: Vec<Question>,
    /// The letter last named since then.
    letter: Option<char>,
    /// Whether a number in a list stood for that letter.
    is_in_list: bool,
    grid: Option<Grid>,
    /// The last label, while further lines may belong to it.
    open: Option<Open<'a>>,
    /// Whether the last line ended in "u0 =".
    awaits_seed: bool,
    /// Whether the line looks like a program's output for each n. A table's header overrules that.
    is_in_output: bool,
}

impl Walk<'_> {
    fn line(&mut self, line: &Line, next: Option<&Line>) {
        if line.text.len() > MAX_LINE_BYTES {
            self.close();
            if self.is_in_output {
                self.skip_output(line)
            } else {
                self.leave(line, Unused::TooLong)
            }
            return;
        }
        let grid = self.grid.take();
        let row = grid.as_ref().filter(|_| !line.is_remark).and_then(|grid| grid.row(&line.text, self.question()));
        let header = Grid::with_header(&line.text, grid.as_ref(), self.paper);
        let row = row.filter(|_| header.is_none());
        let is_only_header = header.as_ref().is_some_and(Grid::names_parts);
        self.grid = header.or(grid.filter(Grid::has_many_rows));
        if is_only_header {
            self.close();
            return;
        }
        let Some(row) = row else {
            self.free_line(line, next);
            return;
        };
        self.close();
        if let Some(u0) = row.u0 {
            self.name_seed(line, u0);
        }
        for (part, text) in row.answers {
            if let Some(entry) = Entry::new(self.paper, part, line.number, &text, Standing::Sure) {
                (self.report)(Finding::Entry(entry));
            }
        }
        if let Some(text) = row.rest {
            self.free_line(&Line { text, ..*line }, next);
        }
    }

    /// A line that carries its own labels, or goes on from the one before.
    fn free_line(&mut self, line: &Line, next: Option<&Line>) {
        let tokens = tokens(&line.text);
        let may_be_seed = std::mem::replace(&mut self.awaits_seed, ends_with_seed_name(&tokens));
        if may_be_seed && let Some(u0) = whole_number(line.text.trim()) {
            self.name_seed(line, u0);
            return;
        }
        if let Some(u0) = named_seed(&line.text, &tokens) {
            self.close();
            self.name_seed(line, u0);
        }
        if self.is_in_output {
            self.skip_output(line);
            return;
        }
        let labels = labels(&line.text, &tokens, self.question(), self.paper);
        if !labels.is_empty() {
            self.is_in_list = false;
            self.labelled(line, &labels);
            return;
        }
        let context = Context {
            paper: self.paper,
            question: self.question(),
            letter: self.letter,
            is_in_list: self.is_in_list,
            open: self.open.as_ref(),
            next,
        };
        match bare_number(line, &tokens, &context) {
            Some(label) => {
                self.is_in_list = label.letter().is_some();
                self.labelled(line, &[label]);
            }
            None => self.unlabelled(line, &tokens),
        }
    }

    fn skip_output(&mut self, line: &Line) {
        self.close();
        (self.report)(Finding::Output(line.number));
    }

    fn labelled(&mut self, line: &Line, labels: &[Label]) {
        let are_letters = labels.iter().all(|label| matches!(label.name, Name::Letter(_)));
        let fills_columns = are_letters && labels.len() == self.questions.len();
        let mut headed = Vec::new();
        for (at, label) in labels.iter().enumerate() {
            self.close();
            let subject = match (label.name, self.question()) {
                (Name::Part(part), _) => Subject::Part(part),
                (Name::Question(question), _) => Subject::Question(question),
                (Name::Letter(letter), Some(question)) => Subject::letter(question, letter),
                (Name::Letter(letter), None) if fills_columns => Subject::letter(self.questions[at], letter),
                (Name::Letter(_), None) => Subject::Nothing(Unused::NoQuestion),
                (Name::Unknown, _) => Subject::Nothing(Unused::NoSuchPart),
            };
            let end = labels.get(at + 1).map_or(line.text.len(), |next| next.place.start);
            let mut open = Open::new(self.paper, subject, line, &line.text[label.place.end..end], label.may_be_title);
            open.follows_value = at == 0 && Phrase::new(&line.text[..label.place.start], &[]).has_value();
            match label.name {
                _ if open.is_title() => {}
                Name::Part(part) => self.questions = vec![part.question()],
                Name::Question(question) => {
                    self.questions = vec![question];
                    headed.push(question);
                }
                Name::Unknown => self.questions.clear(),
                Name::Letter(_) => {}
            }
            self.letter = label.letter();
            self.open = Some(open);
        }
        if headed.len() == labels.len() {
            self.questions = headed;
        }
    }

    fn unlabelled(&mut self, line: &Line, tokens: &[Token<'_>]) {
        // After "Question four", a letter is not one of the last question's.
        if matches!(tokens, [keyword, word] if keyword.means(Meaning::Question) && word.means(Meaning::Prose)) {
            self.close();
            self.questions.clear();
        }
        if line.is_remark || self.open.as_mut().is_some_and(|open| open.take(line)) {
            return;
        }
        self.close();
        if looks_like_answer(&line.text, tokens) || self.may_amend(&line.text, tokens) {
            self.leave(line, Unused::NoLabel);
        }
    }

    /// Whether a line of words and numbers could be meant to replace the last answer, as « en fait 31 » is.
    fn may_amend(&self, line: &str, tokens: &[Token<'_>]) -> bool {
        let Some(question) = self.question().filter(|_| line.len() <= MAX_ANSWER_BYTES) else { return false };
        let phrase = Phrase::new(line, &self.paper.tasks(question));
        phrase.has_value()
            && (is_amendment(tokens) || (self.letter.is_some() && phrase.ends_in_answer(question.kind())))
    }

    fn question(&self) -> Option<Question> {
        if let [question] = self.questions[..] { Some(question) } else { None }
    }

    fn name_seed(&mut self, line: &Line, u0: u64) {
        match u0.try_into() {
            Ok(seed) => (self.report)(Finding::Seed(seed)),
            Err(_) => self.leave(line, Unused::BadSeed),
        }
    }

    fn leave(&mut self, line: &Line, why: Unused) {
        (self.report)(Finding::Unused { line: line.number, text: &line.text, why });
    }

    fn close(&mut self) {
        if let Some(open) = self.open.take() {
            open.close(self.report);
        }
    }
}

/// Whether it has numbers that come first, in brackets, or after something like `3a`.
fn looks_like_answer(line: &str, tokens: &[Token<'_>]) -> bool {
    let is_label = |pair: &[Token<'_>]| pair[0].is_number() && pair[1].is_among(&["a", "b", "c"]);
    let after_label = tokens.windows(2).position(is_label).map_or(&[][..], |at| &tokens[at + 2..]);
    let phrase = Phrase::new(line, &[]);
    let is_timing = tokens.iter().any(|token| token.means(Meaning::Time));
    let stands_out = !phrase.opens_with_prose() || phrase.has_tuple() || after_label.iter().any(Token::is_number);
    phrase.has_number() && stands_out && !is_timing
}

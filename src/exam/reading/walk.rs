//! From the lines of a text to what is written for each part.
//!
//! No line changes how another is read, except a heading, a table's header, and a label that waits for its answer.

use std::collections::BTreeMap;

use super::label::{Label, Placed, labels, leading_label, named_seed, question};
use super::table::{Header, cells, three_answers};
use super::value::{Content, MAX_ANSWER_BYTES, Written};
use super::words::{self, is_unknown};
use crate::exam::note::LineNotes;
use crate::exam::{Note, Part, Question, Unreadable, Unused};
use crate::generator::Seed;
use crate::notation::lexer::{Token, tokens};
use crate::notation::numbered_lines;

/// A longer line is not searched for labels.
const MAX_LINE_BYTES: usize = 1 << 16;
/// They open a comment, or what was typed at a prompt.
const PROMPTS: [&str; 7] = ["#", "//", "(* ", "/*", ">>>", "In [", "utop"];
/// They open a line of a program.
const KEYWORDS: &str = "let def print printf return assert";

/// What a text gives for one u0, or for none that it names.
#[derive(Default)]
pub struct Section {
    pub seed: Option<Seed>,
    pub answers: BTreeMap<Part, Written>,
    pub notes: LineNotes,
}

/// The sections of `text`. The first has no u0.
pub fn sections(text: &str) -> Vec<Section> {
    let mut walk = Walk { sections: vec![Section::default()], ..Walk::default() };
    let mut lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty()).peekable();
    while let Some((number, line)) = lines.next() {
        walk.line = number;
        walk.read(line, lines.peek().map_or("", |&(_, next)| next));
    }
    walk.start_question(None, false);
    walk.sections
}

#[derive(Default)]
struct Walk {
    sections: Vec<Section>,
    /// The index of each u0's section.
    by_seed: BTreeMap<Seed, usize>,
    current: usize,
    line: usize,
    awaits_seed: bool,
    heading: Heading,
    header: Option<Header>,
    open: Option<Open>,
}

/// The question that was last named, and what has stood under it.
#[derive(Default)]
struct Heading {
    question: Option<Question>,
    /// Whether only its number named it.
    is_ordinal: bool,
    last_letter: Option<char>,
    /// Whether a rank in a list stood for that letter.
    is_in_list: bool,
    unlettered: Vec<Unlettered>,
}

/// A line with no letter that ends in an answer, or in too few numbers or too many.
struct Unlettered {
    /// Whether the heading stands on the same line.
    is_heading: bool,
    /// The words before its first number.
    opening: String,
    written: Written,
}

/// The last part that was named, which the next lines may still answer or go on with.
struct Open {
    part: Part,
    line: usize,
    text: String,
    written: Written,
}

impl Walk {
    fn read(&mut self, line: &str, next: &str) {
        if line.len() > MAX_LINE_BYTES {
            return self.note(line, Unused::TooLong);
        }
        let start = line.trim_start();
        let is_typed = PROMPTS.iter().any(|prompt| start.starts_with(prompt)) && !start.starts_with("##")
            || tokens(start).first().is_some_and(|word| word.is_among(KEYWORDS));
        let line = if is_typed { line } else { without_comment(line) };
        if !is_typed && self.read_in_table(line) {
            return;
        }
        let line = &self.without_seed(line);
        let mut labels = labels(&tokens(line));
        let is_plain = labels.iter().all(|placed| matches!(placed.label, Label::Ordinal(_)));
        if is_plain && self.go_on(line) {
            return;
        }
        // Under `10a`, the line `1: 3232, 6: 7328, …` is its answer. So is `2.` under `3a`, unless it heads a list.
        let is_answer = |placed: &Placed| match line[placed.place.end..].trim_start() {
            rest if !rest.contains(char::is_alphanumeric) && !rest.contains(['[', '{']) => !starts_list(next),
            rest => rest.starts_with(':'),
        };
        if is_plain && self.awaits_answer() && labels.first().is_some_and(is_answer) {
            labels.clear();
        }
        if labels.is_empty() && !is_typed {
            return self.read_unlabelled(line, next);
        }
        if labels.is_empty() && words::correction(&tokens(line)).is_some() {
            self.note(line, Unused::Comment);
        }
        self.read_labelled(line, &labels, is_typed);
    }

    /// Returns whether `line` is a table's header or one of its rows.
    fn read_in_table(&mut self, line: &str) -> bool {
        let row = self.header.as_ref().and_then(|header| header.row(line, self.heading.question));
        if let Some(header) =
            Header::of(line).filter(|_| !self.awaits_answer() || line.contains(char::is_numeric) || row.is_none())
        {
            self.close();
            self.header = Some(header);
            return true;
        }
        let Some(row) = row else { return false };
        if let Some(seed) = row.seed.and_then(|seed| seed.parse().ok()) {
            self.start_section(seed);
        }
        if row.question.is_some() {
            self.start_question(row.question, true);
        }
        for (part, text) in row.answers {
            self.add(part, Written::after_label(part.question().kind(), &text, self.line));
        }
        true
    }

    /// `line` without the u0 that it names, whose section is started.
    fn without_seed(&mut self, line: &str) -> String {
        let awaited = line.trim().parse::<Seed>().ok().filter(|_| std::mem::take(&mut self.awaits_seed));
        let named = awaited.map(|seed| (0..line.len(), Some(seed.into()))).or_else(|| named_seed(&tokens(line)));
        self.awaits_seed = matches!(named, Some((_, None))) && line.trim_end().ends_with([':', '=']);
        let Some((place, Some(value))) = named else { return line.to_owned() };
        match Seed::try_from(value) {
            Ok(seed) => self.start_section(seed),
            Err(_) => self.note(line, Unused::BadSeed),
        }
        format!("{} {}", &line[..place.start], &line[place.end..])
    }

    fn start_section(&mut self, seed: Seed) {
        if self.sections[self.current].seed == Some(seed) {
            return;
        }
        self.close();
        self.settle_unlettered();
        self.heading.last_letter = None;
        self.current = *self.by_seed.entry(seed).or_insert_with(|| {
            self.sections.push(Section { seed: Some(seed), ..Section::default() });
            self.sections.len() - 1
        });
    }

    /// Adds `line` to the open answer, if that has a bracket to close and the line goes on with it.
    fn go_on(&mut self, line: &str) -> bool {
        let Some(open) = &mut self.open else { return false };
        let depth = |signs: [char; 3]| open.text.matches(signs).count();
        let is_cut =
            open.text.trim_end().ends_with([',', ';', '(', '[', '{']) || line.trim().starts_with([')', ']', '}']);
        if depth(['(', '[', '{']) <= depth([')', ']', '}']) || !is_cut || open.text.len() > MAX_ANSWER_BYTES {
            return false;
        }
        *open = Open::new(open.part, open.line, &format!("{} {}", open.text, line.trim()));
        true
    }

    fn awaits_answer(&self) -> bool {
        let is_unanswered = |open: &Open| match open.written.content {
            Content::Blank => true,
            Content::Unreadable(_) => {
                !open.written.has_digit() && !self.sections[self.current].answers.contains_key(&open.part)
            }
            _ => false,
        };
        self.open.as_ref().is_some_and(is_unanswered)
    }

    fn read_unlabelled(&mut self, line: &str, next: &str) {
        let tokens = tokens(line);
        if let Some(question) = self.number_as_heading(&tokens, next) {
            return self.start_question(Some(question), true);
        }
        if let Some((question, three)) = self.row_without_header(line, &tokens) {
            self.start_question(Some(question), true);
            return self.add_three(question, three);
        }
        let text = without_prompt(line);
        if self.awaits_answer()
            && let Some(part) = self.open.as_ref().map(|open| open.part)
        {
            let open = Open::new(part, self.line, text);
            let is_attempt = open.written.has_digit() && !tokens.first().is_some_and(is_unknown);
            if open.written.is_readable() || is_attempt && open.written.content != Content::Placeholder {
                self.open = Some(open);
                return;
            }
            // A timing is told if no answer follows it.
            if let Some(waiting) = self.open.as_mut().filter(|_| is_attempt) {
                waiting.written.text = open.written.text;
            }
        }
        if !self.add_unlettered(text, false) && looks_like_answer(&tokens, self.heading.question.is_some()) {
            self.note(line, Unused::NoLabel);
        }
    }

    /// A number alone is a heading only above `a)`, where the question before it has had its letters.
    fn number_as_heading(&self, tokens: &[Token<'_>], next: &str) -> Option<Question> {
        let [number] = tokens else { return None };
        let is_due = self.heading.question.is_none() || self.heading.last_letter.is_some();
        question(number).filter(|_| is_due && starts_list(next))
    }

    /// `3;2;31;2944`.
    fn row_without_header(&self, line: &str, tokens: &[Token<'_>]) -> Option<(Question, [Written; 3])> {
        let number = tokens.iter().find(|token| !token.is_sign("|\""))?;
        let question = question(number)?;
        let is_cell = ["\t", "|", ";"].iter().any(|separator| cells(line, separator).contains(&number.text));
        Some((question, three_answers(question, &line[number.end()..], self.line).filter(|_| is_cell)?))
    }

    fn read_labelled(&mut self, line: &str, labels: &[Placed], is_typed: bool) {
        if let [only] = labels
            && line[..only.place.start].trim().parse::<u64>().is_ok()
            && line[only.place.end..].trim().is_empty()
        {
            self.note(line, Unused::NoLabel);
        }
        for (rank, placed) in labels.iter().enumerate() {
            let end = labels.get(rank + 1).map_or(line.len(), |next| next.place.start);
            let text = &line[placed.place.end..end];
            if is_title(&line[placed.place.clone()], text) {
                self.note(line, Unused::Title);
                continue;
            }
            self.header = None;
            let follows_heading = rank > 0 && matches!(labels[rank - 1].label, Label::Question(_));
            match self.resolve(placed.label, follows_heading) {
                Ok(Named::Part(part)) if is_typed => self.await_output(part, line, text),
                Ok(Named::Part(part)) => self.open = Some(Open::new(part, self.line, text)),
                Ok(Named::Question(_)) if is_typed => {}
                Ok(Named::Question(question)) => self.read_after_heading(question, text),
                Err(why) if text.contains(char::is_numeric) => self.note(line, why),
                Err(_) => {}
            }
        }
    }

    /// What `label` names here. It ends what was open.
    fn resolve(&mut self, label: Label, follows_heading: bool) -> Result<Named, Unused> {
        self.close();
        let Heading { question, last_letter, .. } = self.heading;
        let rank = self.heading.rank(label);
        let part = match (label, rank) {
            (Label::Part(part), _) => part,
            (_, Some(letter)) | (Label::Letter(letter), _) => {
                // A letter that goes back belongs to a question whose heading was not understood.
                let part = question.and_then(|question| question.part(letter)).filter(|_| Some(letter) > last_letter);
                part.ok_or(Unused::NoQuestion).inspect_err(|_| self.start_question(None, false))?
            }
            // Questions side by side do not tell whose the letters below are.
            (Label::Question(_), _) if follows_heading && self.heading.unlettered.is_empty() => {
                self.start_question(None, false);
                return Err(Unused::NoLetter);
            }
            (Label::Question(named) | Label::Ordinal(named), _) => {
                if question != Some(named) || last_letter.is_some() {
                    self.start_question(Some(named), label == Label::Ordinal(named));
                }
                return Ok(Named::Question(named));
            }
            (Label::Unknown, _) => {
                self.start_question(None, false);
                return Err(Unused::NoSuchPart);
            }
        };
        if question != Some(part.question()) {
            self.start_question(Some(part.question()), false);
        }
        self.heading.last_letter = Some(part.letter());
        self.heading.is_in_list = rank.is_some();
        Ok(Named::Part(part))
    }

    /// What was typed at a prompt is no answer, but the next line may be.
    fn await_output(&mut self, part: Part, line: &str, text: &str) {
        let is_comment = !text.starts_with('(') && !line.trim_start().starts_with(char::is_alphabetic);
        if is_comment && Written::after_label(part.question().kind(), text, self.line).is_readable() {
            self.note(line, Unused::Comment);
        }
        self.open = Some(Open::new(part, self.line, ""));
    }

    fn read_after_heading(&mut self, question: Question, text: &str) {
        if let Some(three) = three_answers(question, text, self.line) {
            self.add_three(question, three);
        } else if !self.add_unlettered(text, true) && looks_like_answer(&tokens(text), false) {
            self.note(text, Unused::NoLetter);
        }
    }

    fn add_three(&mut self, question: Question, three: [Written; 3]) {
        question.parts().into_iter().zip(three).for_each(|(part, written)| self.add(part, written));
        self.heading.last_letter = Some('c');
    }

    /// Keeps `text` if it may be an answer under a heading that has had no letter.
    fn add_unlettered(&mut self, text: &str, is_heading: bool) -> bool {
        let Some(question) = self.heading.question.filter(|_| self.heading.last_letter.is_none()) else { return false };
        let written = Written::after_label(question.kind(), text, self.line);
        let is_misshapen = matches!(written.content, Content::Unreadable(Unreadable::Shape(_))) && written.has_digit();
        let is_kept = (written.is_readable() || is_misshapen) && self.heading.unlettered.len() <= Note::MAX_LINES;
        if is_kept {
            let words = tokens(text).into_iter().take_while(|token| !token.is_digits()).filter(Token::is_word);
            let opening = words.map(|word| word.text).collect();
            self.heading.unlettered.push(Unlettered { is_heading, opening, written });
        }
        is_kept
    }

    fn settle_unlettered(&mut self) {
        let lines = std::mem::take(&mut self.heading.unlettered);
        let has_letters = self.heading.last_letter.is_some();
        let chosen = the_three(&lines).filter(|_| !has_letters).unwrap_or_default();
        let mut parts = self.heading.question.into_iter().flat_map(Question::parts);
        for (at, Unlettered { is_heading, written, .. }) in lines.into_iter().enumerate() {
            if chosen.contains(&at)
                && let Some(part) = parts.next()
            {
                self.add(part, written);
            } else if !(is_heading && has_letters) {
                self.sections[self.current].notes.add(written.line.unwrap_or(0), &written.text, Unused::NoLetter);
            }
        }
    }

    fn start_question(&mut self, question: Option<Question>, is_ordinal: bool) {
        self.close();
        self.settle_unlettered();
        self.heading = Heading { question, is_ordinal, ..Heading::default() };
    }

    fn close(&mut self) {
        if let Some(Open { part, written, .. }) = self.open.take() {
            self.add(part, written);
        }
    }

    fn add(&mut self, part: Part, written: Written) {
        self.sections[self.current].add(part, written);
    }

    fn note(&mut self, text: &str, why: Unused) {
        self.sections[self.current].notes.add(self.line, text, why);
    }
}

enum Named {
    Part(Part),
    Question(Question),
}

impl Heading {
    /// The letter that `label` stands for, if it numbers an item of a list under this heading.
    fn rank(&self, label: Label) -> Option<char> {
        let Label::Ordinal(number) = label else { return None };
        let letter = *['a', 'b', 'c'].get(usize::from(number.number()) - 1)?;
        let is_rank = match self.last_letter {
            Some(last) => self.is_in_list && letter > last,
            None => self.unlettered.iter().all(|line| line.is_heading) && (letter == 'a' || !self.is_ordinal),
        };
        (self.question.is_some() && is_rank).then_some(letter)
    }
}

impl Open {
    fn new(part: Part, line: usize, text: &str) -> Self {
        Self { part, line, text: text.to_owned(), written: Written::after_label(part.question().kind(), text, line) }
    }
}

impl Section {
    /// What can be read outranks what cannot. Two answers that differ are both unreadable.
    pub fn add(&mut self, part: Part, written: Written) {
        let mut note = |written: &Written, why| {
            self.notes.add(written.line.unwrap_or(0), &format!("{part} {}", written.text), why);
        };
        match written.content {
            Content::Blank if !written.has_digit() => return,
            Content::Blank | Content::Placeholder => return note(&written, Unused::Placeholder),
            _ => {}
        }
        let Some(kept) = self.answers.get_mut(&part) else {
            self.answers.insert(part, written);
            return;
        };
        let is_twice = kept.content == Content::Unreadable(Unreadable::Twice);
        if kept.content.agrees_with(&written.content) && kept.is_readable() {
        } else if written.is_readable() && (kept.is_readable() || is_twice) {
            note(&written, Unused::Unreadable(Unreadable::Twice));
            if !is_twice {
                *kept = Written::new(part.question().kind(), &format!("{}\n{}", kept.text, written.text), kept.line);
            }
        } else {
            let outranked = if written.is_readable() { std::mem::replace(kept, written) } else { written };
            if outranked.has_digit() {
                note(&outranked, Unused::Outranked);
            }
        }
    }
}

/// The indices of the lines that are a, b and c: the only three answers, or else the only three that start alike.
fn the_three(lines: &[Unlettered]) -> Option<Vec<usize>> {
    let such = |is_chosen: &dyn Fn(&Unlettered) -> bool| {
        Some((0..lines.len()).filter(|&at| is_chosen(&lines[at])).collect::<Vec<_>>())
            .filter(|chosen| chosen.len() == 3)
    };
    let is_in_a_set = |line: &Unlettered| {
        let alike =
            || lines.iter().filter(|other| other.is_heading == line.is_heading && other.opening == line.opening);
        alike().count() == 3 && alike().filter(|other| other.written.is_readable()).count() >= 2
    };
    such(&|line| line.written.is_readable() && !line.is_heading).or_else(|| such(&is_in_a_set))
}

/// Whether `line` starts with `a)` or `1.`.
fn starts_list(line: &str) -> bool {
    match leading_label(&line[..line.floor_char_boundary(MAX_ANSWER_BYTES)]) {
        Some((Label::Ordinal(rank), _)) => rank.number() == 1,
        label => matches!(label, Some((Label::Letter('a'), _))),
    }
}

/// "3A Martin" and "A. Martin", where `text` follows `label`.
fn is_title(label: &str, text: &str) -> bool {
    let tokens = tokens(text);
    let is_class = label.starts_with(char::is_numeric) && label.ends_with(['A', 'B', 'C']) && !text.contains(':');
    let opens_with_name = tokens.iter().find(|token| !token.is_sign(":-")).is_some_and(is_unknown);
    let has_name = opens_with_name
        || is_class && tokens.iter().any(|word| is_unknown(word) && word.text.starts_with(char::is_uppercase));
    label.contains(['A', 'B', 'C']) && has_name && !text.contains('=')
}

/// A comment that corrects the answer stays.
fn without_comment(line: &str) -> &str {
    let opens_comment =
        |&(at, sign): &(usize, &str)| line[at + sign.len()..].starts_with(|c: char| !c.is_ascii_digit());
    let comments = [" # ", "\t# ", " // "].into_iter().filter_map(|sign| line.match_indices(sign).find(opens_comment));
    let start = comments.map(|(at, _)| at).min().filter(|&at| words::correction(&tokens(&line[at..])).is_none());
    &line[..start.unwrap_or(line.len())]
}

/// Without a notebook's `Out[4]:` or the `>` of a quotation.
fn without_prompt(line: &str) -> &str {
    let line = line.trim_start();
    let after_output = line.strip_prefix("Out[").and_then(|rest| Some(rest.split_once("]:")?.1));
    after_output.or(line.strip_prefix("> ")).unwrap_or(line)
}

/// Whether a line that is not used deserves a note. Among answers, "en fait 31" does.
fn looks_like_answer(tokens: &[Token<'_>], is_among_answers: bool) -> bool {
    let kept = tokens
        .iter()
        .zip(words::timings(tokens))
        .filter(|&(token, is_timing)| !is_timing && (token.is_word() || token.is_digits()));
    let kept: Vec<&Token<'_>> = kept.map(|(token, _)| token).collect();
    let has_tuple = tokens.windows(3).any(|run| run[0].is_sign("([") && run[1].is_digits() && run[2].is_sign(",;"));
    let is_date = tokens.iter().filter(|sign| sign.is_sign("/")).count() == 2 && !is_among_answers;
    let ends_in_number = kept.last().is_some_and(|last| last.is_digits()) && !is_date;
    has_tuple || ends_in_number && (is_among_answers || !kept.iter().any(|word| is_unknown(word)))
}

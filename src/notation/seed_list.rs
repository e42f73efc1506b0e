//! Lists of u0, where a comma or a space may separate two numbers, or the thousands of one.

use super::lexer::{Token, is_apostrophe, is_space, opens_thousands, tokens};
use super::{NumberError, SeedRange, excerpt};

/// Stands between a command's arguments, which cannot hold it.
const BETWEEN_WORDS: &str = "\0";

/// Reads values of u0 and ranges of them, separated by commas, semicolons or spaces.
///
/// ```
/// use quarto_lab::notation::parse_seed_list;
///
/// assert_eq!(parse_seed_list("1..30, 2 027")?, ["1..30".parse()?, "2027".parse()?]);
/// assert!(parse_seed_list("75,100").is_err(), "one u0, or two?");
/// # Ok::<(), quarto_lab::notation::NumberError>(())
/// ```
pub fn parse_seed_list(text: &str) -> Result<Vec<SeedRange>, NumberError> {
    let dotted = text.replace('…', "..").replace("...", "..").replace("..=", "..");
    let ends: Vec<&str> = dotted.split("..").map(|end| end.trim_matches(is_blank)).collect();
    let plain = without_grouping(&ends.join(".."))?;
    let items = plain.split(|c| is_blank(c) || matches!(c, ',' | ';'));
    items.filter(|item| !item.is_empty()).map(str::parse).collect()
}

/// As [`parse_seed_list`], for a command's arguments. Two words are two numbers, unless the second reads like `027`.
pub fn parse_seed_words(words: &[String]) -> Result<Vec<SeedRange>, NumberError> {
    parse_seed_list(&words.join(BETWEEN_WORDS))
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_space(character) || BETWEEN_WORDS.contains(character)
}

/// A run of digits, and all that follows it before the next.
struct Group<'a> {
    digits: &'a str,
    gap: &'a str,
}

impl Group<'_> {
    /// Whether its gap separates thousands and nothing else.
    fn binds(&self) -> bool {
        self.gap.parse().is_ok_and(|sign| sign != ' ' && (is_space(sign) || is_apostrophe(sign)))
    }

    fn may_bind(&self) -> bool {
        self.binds() || matches!(self.gap, "," | " " | BETWEEN_WORDS)
    }
}

/// What comes before the first digit is a group with none.
fn groups(text: &str) -> Vec<Group<'_>> {
    let numbers = tokens(text).into_iter().filter(Token::is_digits);
    let mut groups = vec![Group { digits: "", gap: text }];
    let mut end = 0;
    for number in numbers {
        groups.last_mut().expect("there is a first group").gap = &text[end..number.start];
        end = number.end();
        groups.push(Group { digits: number.text, gap: &text[end..] });
    }
    groups
}

/// `text` with each number in one piece.
fn without_grouping(text: &str) -> Result<String, NumberError> {
    let groups = groups(text);
    let mut rest = &groups[..];
    let mut plain = String::new();
    while let Some(first) = rest.first() {
        let thousands = |pair: &&[Group<'_>]| pair[0].may_bind() && pair[1].digits.len() == 3;
        let more = if opens_thousands(first.digits) { rest.windows(2).take_while(thousands).count() } else { 0 };
        let (run, after) = rest.split_at(1 + more);
        let is_between_ranges = plain.ends_with("..") && run[more].gap == "..";
        let separator = if !(is_between_ranges && more == 1) && is_one_number(run)? { "" } else { " " };
        plain += &run.iter().map(|group| group.digits).collect::<Vec<_>>().join(separator);
        plain += run[more].gap;
        rest = after;
    }
    Ok(plain)
}

/// Whether groups that could be one number are.
fn is_one_number(run: &[Group<'_>]) -> Result<bool, NumberError> {
    // No number of a list starts with 0.
    let is_bound = |pair: &[Group<'_>]| pair[0].binds() || pair[1].digits.starts_with('0');
    if run.windows(2).all(is_bound) {
        return Ok(true);
    }
    if run.windows(2).all(|pair| pair[0].gap == BETWEEN_WORDS && !is_bound(pair)) {
        return Ok(false);
    }
    let written: String = run.iter().flat_map(|group| [group.digits, group.gap]).collect();
    let written = written.trim_end_matches(|c: char| !c.is_ascii_digit()).replace(BETWEEN_WORDS, " ");
    Err(NumberError::Ambiguous(excerpt(&written)))
}

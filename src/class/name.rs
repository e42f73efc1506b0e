//! A student's name, and whether the name of a file bears it.

use unicode_normalization::UnicodeNormalization;

use crate::language::folded;
use crate::notation::lexer::{is_apostrophe, tokens};

/// What platforms and students put beside a name, and which is nobody's.
const PLAIN_WORDS: &str = "assignsubmission file onlinetext attempt tentative late copie copies copy rendu rendus devoir \
    tp td ds quarto reponse reponses rep answer answers resultat resultats result results fiche sheet sortie output out \
    partie part question questions q v version final finale bis new nouveau corrige fix mes my main src code info mp mpi";
/// Moodle ends the name of each student's folder with their number and this.
const MOODLE_SUFFIX: &str = "_assignsubmission";
/// Letters that have no accent to drop.
const SPELLED_OUT: [(char, &str); 7] =
    [('œ', "oe"), ('æ', "ae"), ('ß', "ss"), ('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i")];
/// A longer word is not tried as several.
const MAX_WORDS_IN_ONE: usize = 8;

/// `name` on one line, with its accents composed.
pub fn tidy(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").nfc().collect()
}

/// The words and numbers of `text`, in lower case and in plain letters.
pub fn words(text: &str) -> Vec<String> {
    let plain = SPELLED_OUT.iter().fold(folded(text), |text, &(letter, spelling)| text.replace(letter, spelling));
    let plain = plain.replace(is_apostrophe, " ");
    tokens(&plain)
        .iter()
        .filter(|token| token.is_word() || token.is_digits())
        .map(|word| word.text.to_owned())
        .collect()
}

/// What two spellings of one name share, whatever their order, case and accents.
pub fn key(name: &str) -> Vec<String> {
    let mut words = words(&name.replace(is_apostrophe, ""));
    words.sort();
    if words.is_empty() { vec![name.to_owned()] } else { words }
}

fn is_number(word: &str) -> bool {
    word.starts_with(|sign: char| sign.is_ascii_digit())
}

fn is_plain(word: &str) -> bool {
    PLAIN_WORDS.split(' ').any(|plain| plain == word)
}

/// The name of a file or a folder, or what a form's row gives as a name.
pub struct Label {
    pub text: String,
    words: Vec<String>,
}

/// Which words of a [`Label`] spell a student's name, a bit for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cover(u64);

impl Label {
    pub fn new(text: &str) -> Self {
        let mut words = words(text);
        words.truncate(u64::BITS as usize);
        Self { text: text.to_owned(), words }
    }

    /// The words that spell all of `name`, in any order. Several of the name's may be run together.
    pub fn cover(&self, name: &[String]) -> Option<Cover> {
        let first = name.first()?;
        self.words.iter().find(|word| word.contains(first))?;
        let mut left: Vec<&str> = name.iter().map(String::as_str).collect();
        let spelling = self.words.iter().enumerate().filter(|(_, word)| spell(word, &mut left, MAX_WORDS_IN_ONE));
        let cover = spelling.fold(0, |cover, (at, _)| cover | 1 << at);
        left.is_empty().then_some(Cover(cover))
    }

    /// Whether it has words beyond `cover` that could be part of someone else's name.
    pub fn has_other_words(&self, Cover(cover): Cover) -> bool {
        self.words.iter().enumerate().any(|(at, word)| cover >> at & 1 == 0 && !is_number(word) && !is_plain(word))
    }

    /// Whether a platform made it for one student.
    pub fn is_platform_folder(&self) -> bool {
        self.text.contains(MOODLE_SUFFIX)
    }

    /// The name that it gives where there is no list, unless it says only "answers" or the like.
    pub fn as_name(&self) -> Option<String> {
        let before_suffix = self.text.split_once(MOODLE_SUFFIX).and_then(|(start, _)| start.rsplit_once('_'));
        let name = before_suffix.map_or(self.text.as_str(), |(name, _number)| name);
        (self.has_other_words(Cover(0)) && !name.starts_with('.')).then(|| tidy(name))
    }
}

impl Cover {
    /// Whether `other` spells a longer name with the same words, as Marie-Anne does beside Marie.
    pub const fn is_inside(self, other: Self) -> bool {
        self.0 != other.0 && self.0 & other.0 == self.0
    }
}

/// Takes out of `left` the words that make up `word`, if some do.
fn spell(word: &str, left: &mut Vec<&str>, most: usize) -> bool {
    if word.is_empty() {
        return true;
    }
    for at in (0..left.len()).take_while(|_| most > 0) {
        // Two numbers never run together, and equal words need one try.
        let may_start = !left[..at].contains(&left[at]) && (!is_number(word) || word == left[at]);
        let Some(rest) = word.strip_prefix(left[at]).filter(|_| may_start) else { continue };
        let taken = left.remove(at);
        if spell(rest, left, most - 1) {
            return true;
        }
        left.insert(at, taken);
    }
    false
}

/// What the files of one student share where there is no list: their name, without "v2" or the like.
pub fn stem(name: &str) -> Vec<String> {
    let words = words(name);
    let is_version = |at: usize| at > 0 && is_number(&words[at]) && is_plain(&words[at - 1]);
    let is_kept = |&at: &usize| !is_plain(&words[at]) && !is_version(at);
    let mut stem: Vec<String> = (0..words.len()).filter(is_kept).map(|at| words[at].clone()).collect();
    stem.sort();
    if stem.is_empty() { vec![name.to_owned()] } else { stem }
}

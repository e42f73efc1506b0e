//! Whether "won" or « gagné » is a value of 1 or a position that is already won. The other words tell.

use crate::exam::grammar::{Meaning, Token, tokens};
use crate::game::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Participle {
    /// « gagné », « perdu », "won".
    Past,
    /// « gagnant », « perdant ».
    Present,
}

/// The words that a program prints as values.
#[derive(Default)]
pub(super) struct Wording {
    /// How it words a loss or a draw, if it does.
    loss_or_draw: Option<Participle>,
    has_past: bool,
    has_present: bool,
}

impl Wording {
    /// Takes note of a line, or an item, that gives values.
    pub fn observe(&mut self, text: &str) {
        if !text.contains(char::is_alphabetic) {
            return;
        }
        let words = tokens(text);
        for word in ambiguous(&words) {
            match Participle::of(word) {
                Participle::Past => self.has_past = true,
                Participle::Present => self.has_present = true,
            }
        }
        if let Some(loss) = words.iter().find(|word| word.means(Meaning::Outcome(Value::Loss))) {
            self.loss_or_draw = Some(Participle::of(loss));
        } else if words.iter().any(|word| word.means(Meaning::Outcome(Value::Draw))) {
            self.loss_or_draw.get_or_insert(Participle::Past);
        }
    }

    /// The word for a value of 1, in a listing that has no other. Of two, it is the one that goes with that for a loss.
    pub fn win(&self) -> Option<Participle> {
        let loss = self.loss_or_draw?;
        match (self.has_past, self.has_present) {
            (true, true) => Some(loss),
            (true, false) => Some(Participle::Past),
            (false, true) => Some(Participle::Present),
            (false, false) => None,
        }
    }
}

impl Participle {
    fn of(word: &Token<'_>) -> Self {
        if word.text.to_lowercase().contains("ant") { Self::Present } else { Self::Past }
    }

    /// `text`, where each such word that "already" does not precede has become "win".
    pub fn spelled_out(self, text: &str) -> String {
        let mut spelled = String::new();
        let mut end = 0;
        for word in ambiguous(&tokens(text)).filter(|word| Self::of(word) == self) {
            spelled += &text[end..word.start];
            spelled += "win";
            end = word.end();
        }
        spelled + &text[end..]
    }
}

fn ambiguous<'a>(words: &'a [Token<'a>]) -> impl Iterator<Item = &'a Token<'a>> {
    let is_ambiguous = |word: &Token<'_>| word.is_among(&["won"]) || word.text.to_lowercase().starts_with("gagn");
    let follows_already = move |at: usize| words[..at].last().is_some_and(|before| before.means(Meaning::Won));
    let won = words.iter().enumerate().filter(|(_, word)| word.means(Meaning::Won));
    won.filter(move |&(at, word)| is_ambiguous(word) && !follows_already(at)).map(|(_, word)| word)
}

//! The n that share one value: `g = -1 : [1, 8, 11]`.

use super::datum::data;
use crate::exam::grammar::{Line, Meaning, Token, tokens};
use crate::exam::{Observation, Task};

/// The value that `text` starts with, and each n in the list that follows.
pub(super) fn group(text: &str, task: Task) -> Option<(Observation, Vec<u64>)> {
    let (value, list) = value_and_list(text, task)?;
    let items = tokens(list);
    let is_plain = items.iter().all(|item| item.is_number() || item.is_sign("[]{}|,;"));
    let numbers: Vec<u64> = items.iter().filter_map(Token::number).collect();
    // "draws: 10" is a count, and "1: [0]" a row.
    let is_list = if list.contains('[') { numbers.len() != 1 || !is_row_number(text) } else { numbers.len() > 3 };
    (is_plain && is_list).then_some((value, numbers))
}

/// `first`, with the lines up to its closing bracket if it starts a group that goes on below.
pub(super) fn whole(mut first: Line, below: &mut impl Iterator<Item = Line>, task: Task) -> Line {
    if first.text.contains('[') && !first.text.contains([']', '{']) && value_and_list(&first.text, task).is_some() {
        for line in below {
            first.text += " ";
            first.text += &line.text;
            if line.text.contains(']') {
                break;
            }
        }
    }
    first
}

fn value_and_list(text: &str, task: Task) -> Option<(Observation, &str)> {
    // Most lines are short rows, which need no second look.
    if !text.contains('[') && text.matches([',', ';', ' ']).count() < 4 {
        return None;
    }
    let all = tokens(text);
    let (key, [sign, ..]) = all.split_at(all.iter().rposition(Token::is_assignment)?) else { return None };
    if key.iter().any(|word| word.means(Meaning::Question) || word.is_sign("([")) {
        return None;
    }
    let data = data(text, key, task)?;
    let first = data.first().filter(|first| data.iter().all(|other| other == *first))?;
    Some((first.value(task.kind)?, &text[sign.end()..]))
}

fn is_row_number(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == 'n')
}

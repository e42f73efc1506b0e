//! The text of a LaTeX document, or of the formulas and escapes in a Markdown file.

use super::layout::Layout;

pub fn plain(latex: &str) -> String {
    let mut layout = Layout::default();
    let (preamble, mut rest) = latex.split_at(latex.find(r"\begin{document}").unwrap_or(0));
    layout.skip(preamble);
    while let Some(at) = rest.find(['\\', '%', '&', '~', '{', '}', '$']) {
        layout.write(&rest[..at]);
        let after = &rest[at + 1..];
        rest = match &rest[at..=at] {
            "\\" => command(after, &mut layout),
            "%" => &after[after.find('\n').unwrap_or(after.len())..],
            sign => {
                layout.write(match sign {
                    "&" => "\t",
                    "~" => "\u{a0}",
                    "}" if after.starts_with('{') => "  ",
                    _ => "",
                });
                after
            }
        };
    }
    layout.write(rest);
    layout.finish()
}

/// Obeys the command that `text` starts with, after its backslash, and returns what follows it.
fn command<'a>(text: &'a str, layout: &mut Layout) -> &'a str {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let length = if letters > 0 { letters } else { text.chars().next().map_or(0, char::len_utf8) };
    let (name, rest) = text.split_at(length);
    let rest = if letters > 0 { rest.trim_start_matches('*') } else { rest };
    match name {
        "begin" | "end" => return environment(name, rest, layout),
        "\\" | "tabularnewline" => {
            layout.end_line();
            return argument(rest, '[', ']').map_or(rest, |(_, rest)| rest);
        }
        "vspace" | "hspace" | "rule" | "label" | "cline" | "color" | "setlength" => {
            layout.write("  ");
            return without_arguments(rest);
        }
        "textcolor" | "parbox" => return argument(rest, '{', '}').map_or(rest, |(_, rest)| rest),
        "item" if rest.starts_with('[') => layout.end_paragraph(),
        "item" => layout.start_item(),
        "par" | "newline" | "clearpage" | "newpage" => layout.end_paragraph(),
        _ => layout.write(spelling(name)),
    }
    rest
}

fn spelling(command: &str) -> &str {
    match command {
        "," | "thinspace" => "\u{202f}",
        ";" | ":" | " " => " ",
        "quad" | "qquad" | "hfill" => "  ",
        "question" => "question ",
        "ell" => "ℓ",
        "gamma" => "γ",
        "le" | "leq" | "leqslant" => "≤",
        "to" | "rightarrow" | "Rightarrow" | "mapsto" => "→",
        "bmod" | "mod" | "pmod" => " mod ",
        "approx" | "simeq" | "sim" | "sout" => "≈",
        "times" | "cdot" | "frac" | "sqrt" => "×",
        "ne" | "neq" | "not" => "≠",
        "ge" | "geq" | "geqslant" | "gt" => "≥",
        "pm" => "±",
        "_" | "." | "-" | "|" | "\n" => command,
        _ => "",
    }
}

fn environment<'a>(command: &str, text: &'a str, layout: &mut Layout) -> &'a str {
    let Some((name, rest)) = argument(text, '{', '}') else { return text };
    let is_begin = command == "begin";
    match name.trim_end_matches('*') {
        "tabular" | "tabularx" | "longtable" | "array" => {
            layout.end_line();
            layout.is_in_row = is_begin;
        }
        "enumerate" if is_begin => layout.open_numbered_list(),
        "itemize" | "description" if is_begin => layout.open_list(),
        "enumerate" | "itemize" | "description" => layout.close_list(),
        _ => layout.end_paragraph(),
    }
    without_arguments(rest)
}

fn without_arguments(mut text: &str) -> &str {
    while let Some((_, rest)) = argument(text, '{', '}').or_else(|| argument(text, '[', ']')) {
        text = rest;
    }
    text
}

/// What stands between the brackets that `text` starts with, if that is short and on one line, and what follows.
fn argument(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    const MAX_LENGTH: usize = 100;
    let inside = text.strip_prefix(open)?;
    let mut depth = 0;
    for (at, character) in inside.char_indices().take(MAX_LENGTH).take_while(|&(_, character)| character != '\n') {
        if character == close && depth == 0 {
            return Some((&inside[..at], &inside[at + 1..]));
        } else if character == close {
            depth -= 1;
        } else if character == open {
            depth += 1;
        }
    }
    None
}

//! `equiv`: whether two positions are equivalent, or which γ(n, d) are.

use std::io::Write;

use serde_json::json;

use super::arguments::{Output, number, parsed};
use super::bar::progress;
use super::console::{Console, Status};
use super::failure::Result;
use super::help::Help;
use super::positions::write_json;
use super::rules::RulesOption;
use crate::analysis::{Class, Match};
use crate::exam::Task;
use crate::game::{PieceCount, Position};
use crate::generator::{Seed, Span};
use crate::language::{Language, Text, text};
use crate::symmetry::{Difference, Symmetry, equivalence};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Args {
    #[arg(requires = "b", conflicts_with_all = ["d", "n", "to"])]
    a: Option<String>,
    b: Option<String>,
    #[arg(long, requires = "n", value_parser = parsed::<PieceCount>)]
    d: Option<PieceCount>,
    #[arg(long, value_name = "RANGE", requires = "d", value_parser = parsed::<Span>)]
    n: Option<Span>,
    #[arg(long, value_name = "M", default_value_t = Task::REFERENCE_N, value_parser = number)]
    to: u64,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    output: Output,
}

pub(super) fn help() -> Help {
    Help::new(text!("help-equiv"))
        .usage(Text::verbatim("quarto-lab equiv [OPTIONS] <A> <B>"))
        .usage(text!("help-equiv-usage"))
        .argument("a", text!("help-equiv-first"))
        .argument("b", text!("help-equiv-second"))
        .argument("to", text!("help-equiv-to"))
        .note(text!("help-equiv-note"))
        .example("equiv 'gamma(42,3)' 'gamma(1192,3)'")
        .example("equiv --d 3 --n 0..10000")
}

pub(super) fn run(args: Args, seed: Seed, console: &mut Console) -> Result {
    match args {
        Args { a: Some(a), b: Some(b), rules, output, .. } => {
            compare(rules.argument(&a, seed)?, rules.argument(&b, seed)?, output, console)
        }
        Args { d: Some(d), n: Some(span), to, rules, output, .. } => {
            scan(&Class::of(seed.gamma(to, d).under(rules.or_classic())), seed, span, output, console)
        }
        _ => Err(text!("equiv-no-arguments").into()),
    }
}

fn compare(a: Position, b: Position, output: Output, console: &mut Console) -> Result {
    let verdict = equivalence(a, b);
    console.conclude(Status::yes_if(verdict.is_ok()));
    let lines = match verdict {
        Ok(symmetry) => witness(symmetry, output, console.language()),
        Err(difference) => reason(difference, output, console.language()),
    };
    Ok(writeln!(console, "{lines}")?)
}

fn witness(Symmetry { rho, pi }: Symmetry, output: Output, language: Language) -> String {
    let rho_name = rho.name().in_language(language);
    let pi_name = pi.name().in_language(language);
    if output.is_json() {
        let object = json!({
            "equivalent": true,
            "rho": rho.table(),
            "pi": pi.table(),
            "rho_name": rho_name,
            "pi_name": pi_name,
        });
        return object.to_string();
    }
    let spaced = |table: [u8; 16]| table.map(|entry| entry.to_string()).join(" ");
    format!("equivalent\nrho\t{rho_name}\t{}\npi\t{pi_name}\t{}", spaced(rho.table()), spaced(pi.table()))
}

fn reason(difference: Difference, output: Output, language: Language) -> String {
    let reason = Text::from(&difference).in_language(language);
    if output.is_json() {
        json!({ "equivalent": false, "reason": reason }).to_string()
    } else {
        format!("not equivalent\n{reason}")
    }
}

fn scan(class: &Class, seed: Seed, span: Span, output: Output, console: &mut Console) -> Result {
    let mut count = 0_u64;
    for batch in class.scan(seed, span, progress()) {
        for Match { n, board } in batch? {
            count += 1;
            if output.is_json() {
                write_json(n, board, console)?;
            } else {
                writeln!(console, "{n}")?;
            }
        }
        console.flush()?;
    }
    // Scripts read this number, so its thousands stay together.
    console.note(&text!("equiv-count", count = count, digits = Text::verbatim(count)));
    Ok(())
}

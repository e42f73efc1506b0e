//! The command line: one file a command.

mod arguments;
mod bar;
mod batch;
mod book;
mod cases;
mod census;
mod check;
mod compare;
mod completions;
mod console;
mod deal;
mod equiv;
mod failure;
mod file_name;
mod help;
mod inspect;
mod mark;
mod misuse;
mod moves;
mod normal;
mod paper;
mod positions;
mod puzzles;
mod rules;
mod sheet;
mod solution;
mod solve;
mod window;

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use rayon::ThreadPoolBuilder;

use crate::files::SignalWatch;
use crate::generator::Seed;
use crate::language::{Language, text};
use arguments::{number_in, parsed};
use console::{Console, Status};
use failure::Result;
use help::Help;

#[derive(Parser)]
#[command(bin_name = "quarto-lab", version, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, display_order = 100)]
    #[arg(value_parser = parsed::<Seed>)]
    u0: Option<Seed>,
    #[arg(long, global = true, value_name = "N", display_order = 100, value_parser = number_in::<usize, 1, 1024>)]
    threads: Option<usize>,
    #[arg(long, global = true, value_name = "en|fr", display_order = 100)]
    lang: Option<Language>,
    #[arg(long, global = true, value_name = "FILE", display_order = 100)]
    paper: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Window(window::Args),
    Sheet(sheet::Args),
    Check(check::Args),
    Deal(deal::Args),
    Mark(mark::Args),
    Paper(paper::Args),
    Cases(cases::Args),
    Compare(compare::Args),
    Solution(solution::Args),
    Positions(positions::Args),
    Solve(solve::Args),
    Moves(moves::Args),
    Puzzles(puzzles::Args),
    Normal(normal::Args),
    Equiv(equiv::Args),
    Inspect(inspect::Args),
    Census(census::Args),
    Book(book::Args),
    Completions(completions::Args),
}

/// Runs the program on its own arguments.
#[must_use]
pub fn main() -> ExitCode {
    let mut words = arguments::protect_positions(std::env::args_os());
    if words.get(1).is_some_and(|word| !is_a_command(word) && window::names_a_game(Path::new(word))) {
        words.insert(1, "window".into());
    }
    let Ok(cli) = Cli::try_parse_from(&words) else { return explain(&words).into() };
    let language = cli.lang.unwrap_or_default();
    let watch = SignalWatch::start(move || console::say_interrupted(language));
    let mut console = Console::open(language);
    let result = match &watch {
        Ok(_) => run(cli, &mut console),
        Err(error) => Err(text!("command-cannot-start", cause = error).into()),
    };
    console.close(result).into()
}

fn is_a_command(word: &OsStr) -> bool {
    word == "help" || word.to_str().is_some_and(Command::has_subcommand)
}

/// Prints the help or the error that `words` call for. Only this needs the catalogue, so a command starts without it.
fn explain(words: &[OsString]) -> Status {
    let language = arguments::language_among(words);
    // Clap's `help` command would take an option for the name of a command.
    let is_help_command = words.get(1).is_some_and(|word| word == "help");
    let words = words.iter().take_while(|word| !(is_help_command && word.to_string_lossy().starts_with("--lang")));
    match described(language).try_get_matches_from(words) {
        Err(error) if error.use_stderr() => misuse::report(&error, language),
        Err(help_or_version) => Console::open(language).close(help_or_version.print().map_err(Into::into)),
        Ok(_) => unreachable!("describing the commands does not change what they accept"),
    }
}

fn run(Cli { command, u0, threads, lang, paper }: Cli, console: &mut Console) -> Result {
    let command = command.unwrap_or_else(|| Command::Window(window::Args::default()));
    let mut pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or_default());
    // The window's own thread must stay free to draw, and the window shows its own progress.
    if !matches!(command, Command::Window(_)) {
        pool = pool.use_current_thread();
        bar::show_when_slow(console.language());
    }
    pool.build_global().map_err(|error| text!("command-cannot-start", cause = error.to_string()))?;
    let seed = u0.unwrap_or_default();
    let given = paper.map(|path| paper::open(&path, console)).transpose()?;
    let paper = &given.clone().unwrap_or_default();
    // Only a teacher is told, since the warning gives an answer away.
    let is_for_a_teacher = matches!(command, Command::Sheet(_) | Command::Deal(_) | Command::Mark(_));
    if is_for_a_teacher && given.is_some() {
        paper::warn_of_same_answers(paper, console)?;
    }
    match command {
        Command::Window(args) => window::run(args, u0, lang, given),
        Command::Sheet(args) => sheet::run(args, u0, paper, console),
        Command::Check(args) => check::run(args, paper, console),
        Command::Deal(args) => deal::run(args, paper, console),
        Command::Mark(args) => mark::run(args, paper, console),
        Command::Paper(args) => paper::run(args, paper, console),
        Command::Cases(args) => cases::run(args, console),
        Command::Compare(args) => compare::run(args, paper, console),
        Command::Solution(args) => solution::run(args, console),
        Command::Positions(args) => positions::run(args, seed, console),
        Command::Solve(args) => solve::run(args, seed, console),
        Command::Moves(args) => moves::run(args, seed, console),
        Command::Puzzles(args) => puzzles::run(args, seed, console),
        Command::Normal(args) => normal::run(args, seed, console),
        Command::Equiv(args) => equiv::run(args, seed, console),
        Command::Inspect(args) => inspect::run(args, seed, console),
        Command::Census(args) => census::run(args, console),
        Command::Book(args) => book::run(args, console),
        Command::Completions(args) => completions::run(args, described(console.language()), console),
    }
}

/// The program and its commands, with their help in `language`.
fn described(language: Language) -> clap::Command {
    let program = Help::new(text!("help-program"))
        .note(text!("help-program-notation"))
        .example("sheet 75")
        .example("solve --distance .3c7/0.../..../.4.d")
        .example("moves 'gamma(0,6):9'")
        .ending(text!("help-program-status"));
    let commands = [
        ("window", window::help()),
        ("sheet", sheet::help()),
        ("check", check::help()),
        ("deal", deal::help()),
        ("mark", mark::help()),
        ("paper", paper::help()),
        ("cases", cases::help()),
        ("compare", compare::help()),
        ("solution", solution::help()),
        ("positions", positions::help()),
        ("solve", solve::help()),
        ("moves", moves::help()),
        ("puzzles", puzzles::help()),
        ("normal", normal::help()),
        ("equiv", equiv::help()),
        ("inspect", inspect::help()),
        ("census", census::help()),
        ("book", book::help()),
        ("completions", completions::help()),
        ("help", Help::new(text!("help-help")).argument("subcommand", text!("help-help-command"))),
    ];
    let mut cli = Cli::command();
    // This adds clap's own arguments, which need their help too.
    cli.build();
    program.describe(cli, &commands, language)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_help(command: &clap::Command) -> Vec<String> {
        let own = command.get_arguments().map(clap::Arg::get_help).chain([command.get_about()]);
        let own = own.map(|help| help.unwrap_or_else(|| panic!("{command} lacks some help")).to_string());
        own.chain(command.get_subcommands().flat_map(every_help)).collect()
    }

    #[test]
    fn every_command_and_argument_has_its_help_in_each_language() {
        let [english, french] = Language::ALL.map(|language| every_help(&described(language)));
        for (english, french) in english.iter().zip(&french) {
            assert_ne!(english, french);
        }
    }
}

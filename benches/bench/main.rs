//! Times every feature through the library, the command line and the window, and checks each answer.
//!
//! `cargo bench` runs it all. `cargo bench -- --help` lists the options.

mod cases;
mod class;
mod errands;
#[cfg(feature = "window")]
mod frames;
mod latency;
mod paper;
mod process;
#[cfg(feature = "window")]
mod start;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use quarto_lab::game::{Position, Rules};

use cases::{Case, Way};
use process::measure;

const PROGRAM: &str = env!("CARGO_BIN_EXE_quarto-lab");

#[derive(Parser)]
struct Options {
    /// Run only what has this in its name. The last tables are called "errands", "latency", "frames" and "start"
    #[arg(default_value = "")]
    filter: String,
    /// Instead, race a program that reads and writes the lines of `solve`
    #[arg(long, value_name = "COMMAND")]
    race: Option<String>,
    /// The rules that the other program plays
    #[arg(long, default_value_t, requires = "race")]
    rules: Rules,
    /// Each case runs in processes of its own, so that its peak memory is its own
    #[arg(long, hide = true, value_enum)]
    child: Option<Way>,
    #[arg(long, hide = true, default_value = "input")]
    input: PathBuf,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut cases = cases::all().into_iter().filter(|case| case.name().contains(&options.filter));
    if let Some(way) = options.child {
        return child(&cases.find(|case| case.name() == options.filter).context("no such case")?, way, &options.input);
    }
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("input");
    if let Some(rival) = &options.race {
        println!("| positions | the other program | ratio, 1 thread | ratio, all threads |\n|---|--:|--:|--:|");
        return cases
            .filter(|case| matches!(case, Case::Solve { portable: false, rules, .. } if *rules == options.rules))
            .try_for_each(|case| race(&case, rival, &input));
    }
    println!("| case | library | memory | command line | memory |\n|---|--:|--:|--:|--:|");
    cases.try_for_each(|case| compare(&case, &input))?;
    if "errands".contains(&options.filter) {
        errands::run(folder.path())?;
    }
    if "latency".contains(&options.filter) {
        latency::run()?;
    }
    #[cfg(feature = "window")]
    if "frames".contains(&options.filter) {
        frames::run()?;
    }
    #[cfg(feature = "window")]
    if "start".contains(&options.filter) {
        start::run()?;
    }
    Ok(())
}

/// Prints the case's digest and the seconds that it took. The reference also writes the input.
fn child(case: &Case, way: Way, input: &Path) -> Result<()> {
    let positions: Vec<Position> = case.positions();
    if way == Way::Reference {
        std::fs::write(input, case.input(&positions)?)?;
    }
    let start = Instant::now();
    let digest = case.compute(way, &positions, input)?;
    println!("{digest} {}", start.elapsed().as_secs_f64());
    Ok(())
}

/// The digest, the seconds and the peak memory of `case` computed in another process.
fn in_child(case: &Case, way: &str, input: &Path) -> Result<(u64, f64, u64)> {
    let mut command = Command::new(std::env::current_exe()?);
    let run = measure(command.args([&case.name(), "--child", way, "--input"]).arg(input), None)?;
    let line = run.lines()?.next().context("the child printed nothing")?;
    let (digest, seconds) = line.split_once(' ').context("the child printed no time")?;
    Ok((digest.parse()?, seconds.parse()?, run.peak_bytes))
}

/// The least time of up to five runs, fewer if they are long, with the peak memory of that run.
fn fastest(mut run: impl FnMut() -> Result<(f64, u64)>) -> Result<(f64, u64)> {
    let (start, mut best) = (Instant::now(), run()?);
    for _ in (1..5).take_while(|_| start.elapsed().as_secs() < 2) {
        best = std::cmp::min_by(best, run()?, |a, b| a.0.total_cmp(&b.0));
    }
    Ok(best)
}

/// Runs `command` on the case's input, and checks what it prints.
fn checked(case: &Case, command: &mut Command, input: &Path, expected: u64) -> Result<(f64, u64)> {
    fastest(|| {
        let run = measure(command, Some(input))?;
        ensure!(case.digest(run.lines()?) == expected, "{}: {command:?} gave a wrong answer", case.name());
        Ok((run.seconds, run.peak_bytes))
    })
}

fn compare(case: &Case, input: &Path) -> Result<()> {
    let (expected, ..) = in_child(case, "reference", input)?;
    let library = fastest(|| {
        let (digest, seconds, bytes) = in_child(case, "library", input)?;
        ensure!(digest == expected, "{}: the library gave a wrong answer", case.name());
        Ok((seconds, bytes))
    })?;
    let command_line = checked(case, Command::new(PROGRAM).args(case.arguments(input)), input, expected)?;
    let cells = [library, command_line].map(|(seconds, bytes)| format!("{} | {}", time(seconds), megabytes(bytes)));
    println!("| {} | {} |", case.name(), cells.join(" | "));
    Ok(())
}

fn race(case: &Case, rival: &str, input: &Path) -> Result<()> {
    let (expected, ..) = in_child(case, "reference", input)?;
    let mut words = rival.split_whitespace();
    let (theirs, _) =
        checked(case, Command::new(words.next().context("no command to race")?).args(words), input, expected)?;
    let ours = |threads: &[&str]| {
        checked(case, Command::new(PROGRAM).args(case.arguments(input)).args(threads), input, expected)
    };
    let ((one, _), (all, _)) = (ours(&["--threads", "1"])?, ours(&[])?);
    println!("| {} | {} | {:.1} | {:.1} |", case.name(), time(theirs), theirs / one, theirs / all);
    Ok(())
}

fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1_000_000))
}

fn time(seconds: f64) -> String {
    match seconds {
        1.0.. => format!("{seconds:.2} s"),
        0.01.. => format!("{:.0} ms", 1e3 * seconds),
        _ => format!("{:.2} ms", 1e3 * seconds),
    }
}

/// The median, the 99th percentile and the greatest of `seconds`, as cells of a table.
fn spread(mut seconds: Vec<f64>) -> String {
    seconds.sort_by(f64::total_cmp);
    [50, 99, 100].map(|percent| time(seconds[(seconds.len() * percent).div_ceil(100) - 1])).join(" | ")
}

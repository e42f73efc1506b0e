//! Answering a stream of positions on all threads, in order and in constant memory.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::arguments;
use super::console::{Console, Status, progress};
use crate::files::{LineReader, MAX_LINE_BYTES, NumberedLine};
use crate::game::Position;
use crate::generator::Seed;
use crate::notation::position_field;

/// Rounds grow until they take this long: threads then seldom wait for each other, and answers still come steadily.
const ROUND: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub(super) struct Input {
    /// Positions. With none and no file, they are read from standard input, one a line
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
    /// A file of positions, one a line ('-' is standard input). '#' starts a comment
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,
}

/// What one thread has made of some consecutive items.
struct Answers {
    text: Vec<u8>,
    /// Each with the length that `text` had then.
    complaints: Vec<(usize, String)>,
}

struct Batch<'a, F> {
    console: &'a mut Console,
    answer: F,
    round: usize,
    status: Status,
}

impl Input {
    /// Has `answer` write a line for each good position, and complains of the others.
    pub fn answer_each(
        self,
        seed: Seed,
        console: &mut Console,
        answer: impl Fn(Position, &mut Vec<u8>) -> io::Result<()> + Sync,
    ) -> Result<Status> {
        let reader = match &self.file {
            Some(path) if path.as_os_str() != "-" => {
                Some(LineReader::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?))
            }
            None if !self.positions.is_empty() => None,
            _ => {
                if io::stdin().is_terminal() {
                    console.note("Type one position a line; end with Ctrl+D (Ctrl+Z on Windows).")?;
                }
                Some(LineReader::new(io::stdin()))
            }
        };
        let mut batch = Batch { console, answer, round: 16 * rayon::current_num_threads(), status: Status::Done };
        batch
            .run(&self.positions, |text| Some(arguments::position(text, seed).map_err(|error| format!("{error:#}"))))?;
        if let Some(mut reader) = reader {
            let name = self.file.map_or("standard input".to_owned(), |path| path.display().to_string());
            while let Some(lines) = reader.next_batch().with_context(|| format!("cannot read {name}"))? {
                batch.run(&lines, |line| {
                    Some(read_line(line, seed)?.map_err(|why| format!("line {}: {why}", line.number)))
                })?;
            }
        }
        Ok(batch.status)
    }
}

fn read_line(line: &NumberedLine<'_>, seed: Seed) -> Option<Result<Position, String>> {
    let Some(text) = line.text() else { return Some(Err(format!("longer than {MAX_LINE_BYTES} bytes"))) };
    Some(Position::parse(position_field(&text)?, seed).map_err(|why| why.to_string()))
}

impl<F: Fn(Position, &mut Vec<u8>) -> io::Result<()> + Sync> Batch<'_, F> {
    fn run<T: Sync>(
        &mut self,
        mut items: &[T],
        read: impl Fn(&T) -> Option<Result<Position, String>> + Sync,
    ) -> Result<()> {
        while let Some(round) = items.split_off(..self.round.min(items.len())).filter(|round| !round.is_empty()) {
            let (start, answer) = (Instant::now(), &self.answer);
            let answer_all = |items: &[T]| {
                let mut answers = Answers { text: Vec::with_capacity(32 * items.len()), complaints: Vec::new() };
                for item in items.iter().filter_map(&read) {
                    match item {
                        Ok(position) => answer(position, &mut answers.text)?,
                        Err(why) => answers.complaints.push((answers.text.len(), why)),
                    }
                }
                progress().advance(items.len() as u64)?;
                Ok(answers)
            };
            let share = round.len().div_ceil(64 * rayon::current_num_threads());
            for answers in round.par_chunks(share).with_max_len(1).map(answer_all).collect::<io::Result<Vec<_>>>()? {
                self.print(answers)?;
            }
            self.console.flush()?;
            self.round =
                if start.elapsed() < ROUND { self.round.max(4 * round.len()) } else { round.len().div_ceil(2) };
        }
        Ok(())
    }

    fn print(&mut self, answers: Answers) -> io::Result<()> {
        let mut printed = 0;
        for (end, complaint) in answers.complaints {
            self.console.write_all(&answers.text[printed..end])?;
            self.console.note(complaint)?;
            (printed, self.status) = (end, Status::Failed);
        }
        self.console.write_all(&answers.text[printed..])
    }
}

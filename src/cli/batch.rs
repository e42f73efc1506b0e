//! Answering a stream of positions on all threads, in order and in constant memory.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::bar::progress;
use super::console::{Console, Status};
use super::failure::Result;
use super::file_name::FileName;
use super::rules::RulesOption;
use crate::files::{LineReader, MAX_LINE_BYTES, NumberedLine};
use crate::game::Position;
use crate::generator::Seed;
use crate::language::{Text, text};
use crate::notation::{at_line, position_field};

/// Rounds grow until they take this long: threads then seldom wait for each other, and answers still come steadily.
const ROUND_TIME: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub(super) struct Input {
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
    #[arg(long = "file", value_name = "F")]
    positions_file: Option<FileName>,
}

/// What an argument or a line holds.
enum Item {
    Position(Position),
    Fault(Text),
    Nothing,
}

/// What one thread has made of some consecutive items.
struct Answers {
    text: Vec<u8>,
    /// Each with the length that `text` had then.
    faults: Vec<(usize, Text)>,
}

struct Batch<'a, F> {
    console: &'a mut Console,
    answer: F,
    round_size: usize,
}

impl Input {
    /// Has `answer` write a line for each good position, and complains of the others.
    pub fn answer_each(
        self,
        seed: Seed,
        rules: RulesOption,
        console: &mut Console,
        answer: impl Fn(Position, &mut Vec<u8>) -> io::Result<()> + Sync,
    ) -> Result {
        let (words, file) = self.sources();
        let mut batch = Batch { console, answer, round_size: 16 * rayon::current_num_threads() };
        let read_word = |word: &String| rules.argument(word, seed).map_or_else(Item::Fault, Item::Position);
        let Some(file) = file else { return Ok(batch.run(&words, read_word)?) };
        let mut reader = LineReader::new(file.open()?);
        batch.run(&words, read_word)?;
        if file.is_keyboard() {
            batch.console.note(&text!("command-type-positions"));
        }
        while let Some(lines) = reader.next_batch().map_err(|error| file.cannot_read(&error))? {
            batch.run(&lines, |line| read_line(line, seed, rules))?;
        }
        Ok(())
    }

    /// The positions among the arguments, and the file to read after them.
    fn sources(self) -> (Vec<String>, Option<FileName>) {
        match self.positions_file {
            None if self.positions.iter().all(|word| word == "-") => (Vec::new(), Some(FileName::Standard)),
            file => (self.positions, file),
        }
    }
}

fn read_line(line: &NumberedLine<'_>, seed: Seed, rules: RulesOption) -> Item {
    let fault = |why| Item::Fault(at_line(line.number as usize, why));
    let Some(text) = line.text() else {
        return fault(text!("command-line-too-long", bytes = Text::verbatim(MAX_LINE_BYTES)));
    };
    match position_field(&text).map(|field| rules.parse(field, seed)) {
        Some(Ok(position)) => Item::Position(position),
        Some(Err(error)) => fault(Text::from(&error)),
        None => Item::Nothing,
    }
}

impl<F: Fn(Position, &mut Vec<u8>) -> io::Result<()> + Sync> Batch<'_, F> {
    fn run<T: Sync>(&mut self, mut items: &[T], read: impl Fn(&T) -> Item + Sync) -> io::Result<()> {
        while !items.is_empty() {
            let (round, later) = items.split_at(self.round_size.min(items.len()));
            let start = Instant::now();
            if let Err(error) = self.answer_round(round, &read) {
                self.keep_a_fault(items.iter().map(&read));
                return Err(error);
            }
            self.round_size = if start.elapsed() < ROUND_TIME {
                self.round_size.max(4 * round.len())
            } else {
                round.len().div_ceil(2)
            };
            items = later;
        }
        Ok(())
    }

    fn answer_round<T: Sync>(&mut self, round: &[T], read: &(impl Fn(&T) -> Item + Sync)) -> io::Result<()> {
        let answer = &self.answer;
        let answer_share = |share: &[T]| {
            let mut answers = Answers { text: Vec::with_capacity(32 * share.len()), faults: Vec::new() };
            for item in share {
                match read(item) {
                    Item::Position(position) => answer(position, &mut answers.text)?,
                    Item::Fault(why) => answers.faults.push((answers.text.len(), why)),
                    Item::Nothing => {}
                }
            }
            progress().advance(share.len() as u64)?;
            Ok(answers)
        };
        let share_size = round.len().div_ceil(64 * rayon::current_num_threads());
        let shares = round.par_chunks(share_size).with_max_len(1);
        for answers in shares.map(answer_share).collect::<io::Result<Vec<_>>>()? {
            self.print(answers)?;
        }
        self.console.flush()
    }

    fn print(&mut self, answers: Answers) -> io::Result<()> {
        let mut printed = 0;
        for (end, fault) in answers.faults {
            self.console.write_all(&answers.text[printed..end])?;
            self.complain(&fault);
            printed = end;
        }
        self.console.write_all(&answers.text[printed..])
    }

    /// A closed pipe must not hide a bad line that has been read.
    fn keep_a_fault(&mut self, unanswered: impl Iterator<Item = Item>) {
        for item in unanswered {
            match item {
                _ if self.console.status() == Status::Failed => return,
                Item::Fault(why) => self.complain(&why),
                Item::Position(_) | Item::Nothing => {}
            }
        }
    }

    fn complain(&mut self, fault: &Text) {
        self.console.conclude(Status::Failed);
        self.console.note(fault);
    }
}

//! Building the book: search the classes with the most pieces, and work back from them to the empty board.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use rayon::prelude::*;

use super::{Book, MAX_PIECES, encode};
use crate::game::{Board, Outcome, PieceCount, Value};
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::{Solver, TIERS};
use crate::symmetry::classes;

/// Classes searched between two writes to the journal.
const BATCH: usize = 4096;
const JOURNAL_HEADER: &[u8] = b"quarto-lab book journal 1\n";
/// In the journal, a class that the book leaves out is this letter, and a distance counts on from it. No result is a
/// zero byte, which is what a crash can leave behind.
const UNLISTED: u8 = b'a';

/// Why the book was not built.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum BuildError {
    /// The journal could not be read or written.
    Io(io::Error),
    /// The file holds something else, and was left as it is.
    NotAJournal,
    /// The build was cancelled, and can resume.
    Cancelled(Cancelled),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Cancelled> for BuildError {
    fn from(cancelled: Cancelled) -> Self {
        Self::Cancelled(cancelled)
    }
}

impl From<&BuildError> for Text {
    fn from(error: &BuildError) -> Self {
        match error {
            BuildError::Io(cause) => cause.into(),
            BuildError::NotAJournal => text!("book-not-a-journal"),
            BuildError::Cancelled(cancelled) => cancelled.into(),
        }
    }
}

/// The bytes of the book, always the same. Results are added to `journal`, and those already there are not sought again.
pub fn build(journal: &mut File, progress: &Progress) -> Result<Vec<u8>, BuildError> {
    let deepest = classes(MAX_PIECES);
    let results = search_all(&deepest, journal, progress)?;
    let listed = deepest.into_iter().zip(results).filter(|&(_, result)| result != UNLISTED);
    let mut decided: Vec<(Board, u8)> = listed.map(|(board, result)| (board, result - UNLISTED)).collect();
    for pieces in PieceCount::all().rev().filter(|&pieces| pieces < MAX_PIECES) {
        let bytes = encode(&decided);
        let entry = |board: Board| {
            let outcome = Book::new(&bytes).best_move(board.into())?;
            Some((board, listed_distance(outcome)?))
        };
        decided.par_extend(classes(pieces).into_par_iter().filter_map(entry));
        decided.sort_unstable();
    }
    Ok(encode(&decided))
}

fn listed_distance(outcome: Outcome) -> Option<u8> {
    (outcome.value != Value::Draw && outcome.distance > 0).then_some(outcome.distance)
}

/// One journal letter for each of `boards`.
fn search_all(boards: &[Board], journal: &mut File, progress: &Progress) -> Result<Vec<u8>, BuildError> {
    let mut results = resume(journal, boards.len())?;
    progress.plan((boards.len() - results.len()) as u64);
    // Neighbouring classes share most of their subtrees, so the largest table pays.
    let solver = Solver { least_tier: TIERS.len() - 1, ..Solver::new().without_book() };
    for batch in boards[results.len()..].chunks(BATCH) {
        let search = |&board: &Board| {
            let outcome = solver.try_outcome(board.into(), progress)?;
            Ok(UNLISTED + listed_distance(outcome).unwrap_or(0))
        };
        let found = batch.par_iter().with_max_len(16).map(search).collect::<Result<Vec<u8>, Cancelled>>()?;
        journal.write_all(&found)?;
        results.extend(found);
        progress.advance(batch.len() as u64)?;
    }
    Ok(results)
}

/// The sound results in `journal`, which is left ready for the next.
fn resume(journal: &mut File, most: usize) -> Result<Vec<u8>, BuildError> {
    let mut bytes = Vec::new();
    journal.rewind()?;
    Read::by_ref(journal).take((JOURNAL_HEADER.len() + most) as u64).read_to_end(&mut bytes)?;
    if bytes.is_empty() {
        journal.write_all(JOURNAL_HEADER)?;
        return Ok(bytes);
    }
    let letters = bytes.strip_prefix(JOURNAL_HEADER).ok_or(BuildError::NotAJournal)?;
    let sound: Vec<u8> =
        letters.iter().copied().take_while(|letter| (UNLISTED..UNLISTED + 16).contains(letter)).collect();
    journal.seek(SeekFrom::Start((JOURNAL_HEADER.len() + sound.len()) as u64))?;
    Ok(sound)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator::Seed;

    #[test]
    fn an_interrupted_build_resumes_and_trusts_only_sound_results() {
        let boards: Vec<Board> = (0..40).map(|n| Seed::EXAMPLE.gamma(n, PieceCount::clamped(9))).collect();
        let run = |boards: &[Board], journal: &mut File| {
            let progress = Progress::default();
            (search_all(boards, journal, &progress).unwrap(), progress.done())
        };
        let (whole, _) = run(&boards, &mut tempfile::tempfile().unwrap());
        let mut journal = tempfile::tempfile().unwrap();
        run(&boards[..25], &mut journal);
        journal.write_all(&[0, 0, UNLISTED]).unwrap();
        assert_eq!(run(&boards, &mut journal), (whole.clone(), 15));
        assert_eq!(run(&boards, &mut journal), (whole, 0));
    }

    #[test]
    fn another_file_is_not_taken_for_a_journal() {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(b"my notes").unwrap();
        assert!(matches!(resume(&mut file, 10), Err(BuildError::NotAJournal)));
    }
}

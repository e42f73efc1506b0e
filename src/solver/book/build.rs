//! Building the book: search the classes with the most pieces, and work back from them to the empty board.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use rayon::prelude::*;

use super::{Book, encode, max_pieces};
use crate::game::{Board, Outcome, PieceCount, Rules, Value};
use crate::language::{Text, text};
use crate::progress::{Cancelled, Progress};
use crate::solver::{Solver, TIERS};
use crate::symmetry::classes;

/// Classes searched between two writes to the journal.
const BATCH: usize = 4096;
/// In the journal, a class that the book leaves out is this letter, and a distance counts on from it. No result is a
/// zero byte, which is what a crash can leave behind.
const UNLISTED: u8 = b'a';

const fn journal_header(rules: Rules) -> &'static [u8] {
    match rules {
        Rules::Classic => b"quarto-lab book journal 1\n",
        Rules::Squares => b"quarto-lab book journal 1 squares\n",
    }
}

/// Why the book was not built.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum BuildError {
    /// The journal could not be read or written.
    Io(io::Error),
    /// The file holds something else, and was left as it is.
    NotAJournal,
    /// The journal is that of the other book, and was left as it is.
    OtherRules,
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
            BuildError::OtherRules => text!("book-journal-of-other-rules"),
            BuildError::Cancelled(cancelled) => cancelled.into(),
        }
    }
}

/// The bytes of the book of `rules`, always the same. Results are added to `journal`, and those already there are not
/// sought again.
pub fn build(rules: Rules, journal: &mut File, progress: &Progress) -> Result<Vec<u8>, BuildError> {
    let deepest = classes(max_pieces(rules), rules);
    let results = search_all(&deepest, rules, journal, progress)?;
    let listed = deepest.into_iter().zip(results).filter(|&(_, result)| result != UNLISTED);
    let mut decided: Vec<(Board, u8)> = listed.map(|(board, result)| (board, result - UNLISTED)).collect();
    for pieces in PieceCount::all().rev().filter(|&pieces| pieces < max_pieces(rules)) {
        let bytes = encode(&decided, rules);
        let entry = |board: Board| {
            let outcome = Book::new(&bytes, rules).best_move(board.into())?;
            Some((board, listed_distance(outcome)?))
        };
        decided.par_extend(classes(pieces, rules).into_par_iter().filter_map(entry));
        decided.sort_unstable();
    }
    Ok(encode(&decided, rules))
}

fn listed_distance(outcome: Outcome) -> Option<u8> {
    (outcome.value != Value::Draw && outcome.distance > 0).then_some(outcome.distance)
}

/// One journal letter for each of `boards`.
fn search_all(boards: &[Board], rules: Rules, journal: &mut File, progress: &Progress) -> Result<Vec<u8>, BuildError> {
    let mut results = resume(journal, rules, boards.len())?;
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
fn resume(journal: &mut File, rules: Rules, most: usize) -> Result<Vec<u8>, BuildError> {
    let header = journal_header(rules);
    let mut bytes = Vec::new();
    journal.rewind()?;
    Read::by_ref(journal).take((header.len() + most) as u64).read_to_end(&mut bytes)?;
    if bytes.is_empty() {
        journal.write_all(header)?;
        return Ok(bytes);
    }
    let Some(letters) = bytes.strip_prefix(header) else {
        let is_a_journal = Rules::ALL.into_iter().any(|other| bytes.starts_with(journal_header(other)));
        return Err(if is_a_journal { BuildError::OtherRules } else { BuildError::NotAJournal });
    };
    let sound: Vec<u8> =
        letters.iter().copied().take_while(|letter| (UNLISTED..UNLISTED + 16).contains(letter)).collect();
    journal.seek(SeekFrom::Start((header.len() + sound.len()) as u64))?;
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
            (search_all(boards, Rules::Classic, journal, &progress).unwrap(), progress.done())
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
        assert!(matches!(resume(&mut file, Rules::Classic, 10), Err(BuildError::NotAJournal)));
    }

    #[test]
    fn a_journal_serves_only_its_own_rules() {
        for [own, other] in [[Rules::Classic, Rules::Squares], [Rules::Squares, Rules::Classic]] {
            let mut file = tempfile::tempfile().unwrap();
            resume(&mut file, own, 100).unwrap();
            file.write_all(&[UNLISTED]).unwrap();
            assert!(matches!(resume(&mut file, other, 100), Err(BuildError::OtherRules)));
            assert_eq!(resume(&mut file, own, 100).unwrap(), [UNLISTED]);
        }
    }
}

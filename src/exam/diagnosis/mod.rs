//! Finding the fault behind a sheet's wrong answers.
//!
//! A slip is named only if a literal solution with that slip gives the candidate's answers, right and wrong, on every
//! part that it touches and that can be replayed, and if that could hardly be chance.

// program    the literal solution, with replaceable lines
// catalogue  the table of slips
// replay     runs the program with slips
// recount    spares it the longest counts
// trial      holds one or two slips to the sheet, and weighs the evidence
// inquiry    tries the whole catalogue, and chooses
// causes     what follows from what, what is suspect, and what is impossible
// official   tells answers to the official paper from wrong ones

mod catalogue;
mod causes;
mod evidence;
mod hint;
mod inquiry;
mod official;
mod program;
mod questions;
mod recount;
mod replay;
mod script;
mod trial;

pub use hint::{Hint, Slip};
pub use official::OfficialAnswers;

use super::{Function, Part, Sheet, Submission};
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;
use inquiry::Finding;
use replay::Replay;
use script::Script;
use trial::Trial;

/// A hint for each wrong answer, in the order to fix them.
pub(super) fn hints(
    sheet: &Sheet,
    submission: &Submission,
    solver: &Solver,
    progress: &Progress,
) -> Result<Vec<(Part, Hint)>, Cancelled> {
    let script = Script::new(sheet, submission);
    let mut hints = Vec::new();
    if script.wrong_parts().next().is_none() {
        return Ok(hints);
    }
    let rows = catalogue::rows(&script);
    progress.plan(rows.len() as u64);
    let mut trial =
        Trial { rows: &rows, script: &script, replay: Replay::new(&rows, sheet, solver, progress), has_matched: false };
    let findings = inquiry::findings(&mut trial, progress)?;
    for part in script.wrong_parts() {
        let hint = explained(part, &findings, &hints).unwrap_or_else(|| unexplained(&script, part, &hints));
        let impossibility = causes::impossibility(&script, part);
        hints.push((part, Hint { impossibility, component: causes::right_component(&script, part), ..hint }));
    }
    Ok(hints)
}

/// The hint for `part` if a slip gives its answer. Of two slips, it names the one that no `earlier` part does.
fn explained(part: Part, findings: &[Finding], earlier: &[(Part, Hint)]) -> Option<Hint> {
    let first_named_on = |finding: &Finding| {
        // Each question has its own loop to fix.
        let is_same_line =
            |other: Part| finding.slips[0].function != Function::Count || other.question() == part.question();
        let mut naming = earlier.iter().filter(|(other, hint)| hint.slips == finding.slips && is_same_line(*other));
        naming.next().map(|&(other, _)| other)
    };
    let involved = findings.iter().filter(|finding| finding.parts.contains(&part));
    let finding = involved.min_by_key(|finding| first_named_on(finding).is_some())?;
    let suspects = vec![finding.slips[0].function];
    Some(Hint { slips: finding.slips.clone(), follows: first_named_on(finding), suspects, ..Hint::default() })
}

fn unexplained(script: &Script<'_>, part: Part, earlier: &[(Part, Hint)]) -> Hint {
    let may_be_cause = |(other, hint): &&(Part, Hint)| {
        let is_shared = hint.function() != Some(Function::Count);
        let spreads = is_shared && causes::may_spoil(script, other.question(), part.question());
        spreads || other.question() == part.question()
    };
    match earlier.iter().find(may_be_cause) {
        Some((other, hint)) => {
            Hint { follows: hint.follows.or(Some(*other)), suspects: hint.suspects.clone(), ..Hint::default() }
        }
        None => Hint {
            suspects: causes::suspects(script, part),
            suggestion: causes::suggestion(script, part),
            ..Hint::default()
        },
    }
}

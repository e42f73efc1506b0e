//! Whether a program with one or two slips gives a candidate's answers.

use super::catalogue::Row;
use super::evidence;
use super::questions::Questions;
use super::replay::{Replay, Way};
use super::script::Script;
use crate::exam::{Function, Part, Question};

/// The evidence that a slip needs, in bits.
pub(super) const NEEDED: f64 = 10.0;
const NEEDED_BY_A_CLASSIC: f64 = 7.0;
/// There are far more pairs than slips, so each of a pair needs this much more.
const NEEDED_IN_A_PAIR: f64 = 2.0;
/// Evidence beyond this changes nothing, and is not worth a replay.
pub(super) const OVERWHELMING: f64 = 30.0;

/// The question with a memo table, which is also the slowest to replay.
const MEMO: u8 = 9;

/// Slips that give every answer that they touch and that can be replayed.
#[derive(Clone)]
pub(super) struct Explanation {
    pub ways: Vec<Way>,
    /// The wrong answers that they give, each with the slips that it takes.
    pub parts: Vec<(Part, Vec<Way>)>,
    /// The questions that they touch, and do not account for.
    pub doubts: Vec<Question>,
}

enum Fit {
    /// These parts were replayed with these slips, and are as given.
    Replayed(Vec<Part>, Vec<Way>),
    Doubtful,
    Refuted,
}

pub(super) struct Trial<'a> {
    pub rows: &'a [Row],
    pub script: &'a Script<'a>,
    pub replay: Replay<'a>,
    /// Whether the slips last on trial have given any wrong answer.
    pub has_matched: bool,
}

impl Trial<'_> {
    /// What `ways` explain, or the question that refutes them. Those in `likely_to_refute` are tried first.
    pub fn explain(&mut self, ways: &[Way], likely_to_refute: &[Question]) -> Result<Explanation, Question> {
        let touched = ways.iter().fold(Questions::default(), |touched, way| touched.with(self.rows[way.row].touched));
        let mut questions: Vec<Question> = touched.quickest_first().collect();
        questions.sort_by_key(|question| !likely_to_refute.contains(question));
        let mut explanation = Explanation { ways: ways.to_vec(), parts: Vec::new(), doubts: Vec::new() };
        self.has_matched = false;
        for question in questions {
            match self.fit(ways, question) {
                Fit::Replayed(parts, made) => {
                    let wrong = parts.into_iter().filter(|&part| self.script.is_wrong(part));
                    explanation.parts.extend(wrong.map(|part| (part, made.clone())));
                }
                Fit::Doubtful => explanation.doubts.push(question),
                Fit::Refuted => return Err(question),
            }
        }
        explanation.parts.sort();
        Ok(explanation)
    }

    fn fit(&mut self, ways: &[Way], question: Question) -> Fit {
        let rows = self.rows;
        let touching: Vec<Way> = ways.iter().copied().filter(|way| rows[way.row].touched.contains(question)).collect();
        let mut is_doubtful = touching.iter().any(|way| rows[way.row].unforeseeable.contains(question));
        // Each subset that leaves out only slips which may spare this question, the smallest first.
        for subset in 0..1 << touching.len() {
            let is_made = |place: usize| subset >> place & 1 == 1;
            let mut places = 0..touching.len();
            if places.any(|place| !is_made(place) && !rows[touching[place].row].spared.contains(question)) {
                continue;
            }
            let made: Vec<Way> = (0..touching.len()).filter(|&place| is_made(place)).map(|at| touching[at]).collect();
            match self.replay_question(&made, question) {
                Fit::Doubtful => is_doubtful = true,
                Fit::Refuted => {}
                replayed @ Fit::Replayed(..) => return replayed,
            }
        }
        // A question's own code is its own: a slip in one loop says nothing of the next.
        let is_own_code = touching.iter().all(|way| rows[way.row].slip.function == Function::Count);
        if is_doubtful || is_own_code { Fit::Doubtful } else { Fit::Refuted }
    }

    fn replay_question(&mut self, ways: &[Way], question: Question) -> Fit {
        let mut parts = question.parts();
        if question.number() == MEMO {
            parts.reverse();
        }
        let mut replayed = Vec::new();
        for part in parts {
            let Some(given) = self.script.given(part) else { continue };
            if !self.is_worth_replaying(ways, part, &replayed) {
                return Fit::Refuted;
            }
            match self.replay.answer(ways, part) {
                Some(answer) if answer == given => {
                    self.has_matched |= self.script.is_wrong(part);
                    replayed.push(part);
                }
                // The table has faults of its own, which depend on the order of the moves.
                Some(answer) if question.number() == MEMO && evidence::is_slightly_off(given, answer) => {
                    return Fit::Doubtful;
                }
                Some(_) => return Fit::Refuted,
                None if question.number() == MEMO => break,
                None => {}
            }
        }
        Fit::Replayed(replayed, ways.to_vec())
    }

    /// A slow part is replayed only for slips that quicker ones speak for, or a sheet with little else would take minutes.
    fn is_worth_replaying(&self, ways: &[Way], part: Part, passed: &[Part]) -> bool {
        let task = self.script.sheet.paper().task(part);
        let is_slow = task.kind.counts() && (task.n > 1000 || (task.kind.solves() && task.pieces.get() <= 12));
        let is_memo = part.question().number() == MEMO;
        let is_promising = |way: &Way| match self.rows[way.row].slip.function {
            Function::Count => true,
            Function::G => is_memo || task.pieces.get() >= 11 || !passed.is_empty(),
            Function::Won => !is_memo && passed.len() == 2,
            _ => false,
        };
        !is_slow || self.has_matched || ways.iter().all(is_promising)
    }

    /// Whether each slip of `explanation` gives answers that it would hardly give by chance.
    pub fn is_convincing(&mut self, explanation: &Explanation) -> bool {
        let rows = self.rows;
        let has_faulty_test = explanation.ways.iter().any(|way| rows[way.row].slip.function == Function::Won);
        explanation.ways.iter().all(|&way| {
            // A search that is given won boards errs in ways of its own, which some slip of g often imitates.
            if has_faulty_test && rows[way.row].slip.function == Function::G {
                return self.has_evidence(explanation, way, OVERWHELMING);
            }
            let alone = if self.rows[way.row].is_classic { NEEDED_BY_A_CLASSIC } else { NEEDED };
            let needed = if explanation.ways.len() > 1 { alone + NEEDED_IN_A_PAIR } else { alone };
            self.has_evidence(explanation, way, needed)
        })
    }

    /// Whether the answers that `way` changes hold so many bits.
    pub fn has_evidence(&mut self, explanation: &Explanation, way: Way, needed: f64) -> bool {
        let mut bits = 0.0;
        let mut parts: Vec<_> = explanation.parts.iter().collect();
        parts.sort_by_key(|(part, _)| part.question().number() == MEMO);
        parts.into_iter().any(|(part, made)| {
            bits += self.evidence(*part, made, way);
            bits >= needed
        })
    }

    /// Whether `way` has a share in the answer to `part`, which the slips `made` give.
    pub fn changes(&mut self, part: Part, made: &[Way], way: Way) -> bool {
        let is_plain = made.len() == 1 || part.question().number() == MEMO;
        made.contains(&way) && (is_plain || self.evidence(part, made, way) > 0.0)
    }

    fn evidence(&mut self, part: Part, made: &[Way], way: Way) -> f64 {
        let Some(given) = self.script.given(part).filter(|_| made.contains(&way)) else { return 0.0 };
        let others: Vec<Way> = made.iter().copied().filter(|&other| other != way).collect();
        let without = self.replay.answer(&others, part);
        without.map_or(0.0, |without| evidence::bits(part.question().kind(), given, without))
    }
}

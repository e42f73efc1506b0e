//! Going through the catalogue for the slips that explain a sheet.

use std::cmp::Reverse;

use super::Slip;
use super::causes;
use super::replay::Way;
use super::trial::{Explanation, OVERWHELMING, Trial};
use crate::exam::{Function, Part, Question};
use crate::progress::{Cancelled, Progress};

/// A slip that is named.
pub(super) struct Finding {
    /// One, or two in the same function that the sheet cannot tell apart.
    pub slips: Vec<Slip>,
    /// The wrong answers that it has a share in.
    pub parts: Vec<Part>,
}

/// A single slip after its trial.
struct Lead {
    way: Way,
    /// The questions that it touches, and that it takes a second slip to explain.
    open: Vec<Question>,
    is_refuted: bool,
    /// Whether it gives some wrong answer.
    has_matched: bool,
}

/// The slips to name, in the order of their functions.
pub(super) fn findings(trial: &mut Trial<'_>, progress: &Progress) -> Result<Vec<Finding>, Cancelled> {
    let mut explanations = Vec::new();
    let leads = try_singles(trial, &mut explanations, progress)?;
    if !is_settled(trial, &explanations) {
        try_pairs(trial, &leads, &mut explanations, progress)?;
    }
    let chosen = choose(explanations);
    let explained: Vec<Part> = chosen.iter().flat_map(|rivals| parts(&rivals[0])).collect();
    let mut findings = Vec::new();
    for rivals in chosen {
        if stands_alone(trial, &rivals[0], &explained) {
            findings.extend(agreed(trial, &rivals));
        }
    }
    findings.sort_by_key(|finding| (finding.slips[0].function, finding.parts.first().copied()));
    progress.check()?;
    Ok(findings)
}

fn parts(explanation: &Explanation) -> impl Iterator<Item = Part> {
    explanation.parts.iter().map(|&(part, _)| part)
}

/// Whether single slips leave nothing for a pair to explain.
fn is_settled(trial: &Trial<'_>, explanations: &[Explanation]) -> bool {
    let is_explained = |part| explanations.iter().flat_map(parts).any(|explained| explained == part);
    trial.script.wrong_parts().all(is_explained)
}

fn try_singles(
    trial: &mut Trial<'_>,
    explanations: &mut Vec<Explanation>,
    progress: &Progress,
) -> Result<Vec<Lead>, Cancelled> {
    let script = trial.script;
    let mut leads = Vec::new();
    for (row, entry) in trial.rows.iter().enumerate() {
        progress.advance(1)?;
        if !entry.touched.quickest_first().any(|question| script.has_wrong_part(question)) {
            continue;
        }
        for way in (0..entry.ways.len()).map(|variant| Way { row, variant }) {
            let result = trial.explain(&[way], &[]);
            let has_matched = trial.has_matched;
            match result {
                Err(question) => leads.push(Lead { way, open: vec![question], is_refuted: true, has_matched }),
                Ok(explanation) => {
                    let is_complete = explanation.doubts.is_empty() && !explanation.parts.is_empty();
                    leads.push(Lead { way, open: explanation.doubts.clone(), is_refuted: false, has_matched });
                    if trial.is_convincing(&explanation) {
                        explanations.push(explanation);
                        if is_complete {
                            break;
                        }
                    }
                }
            }
        }
    }
    Ok(leads)
}

fn try_pairs(
    trial: &mut Trial<'_>,
    leads: &[Lead],
    explanations: &mut Vec<Explanation>,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let rows = trial.rows;
    let can_help =
        |helper: &Lead, lead: &Lead| lead.open.iter().any(|&open| rows[helper.way.row].touched.contains(open));
    let function = |lead: &Lead| rows[lead.way.row].slip.function;
    for (place, first) in leads.iter().enumerate() {
        progress.check()?;
        for second in leads[place..].iter().filter(|second| function(second) != function(first)) {
            let is_possible = (can_help(second, first) || !first.is_refuted)
                && (can_help(first, second) || !second.is_refuted)
                && (can_help(first, second) || can_help(second, first));
            // Blind pairs are too many to try on a question that counts, but for g with another way to count.
            let is_quick = |lead: &Lead| lead.open.iter().all(|open| !open.kind().counts());
            let is_affordable = first.has_matched
                || second.has_matched
                || (function(first), function(second)) == (Function::G, Function::Count)
                || (is_quick(first) && is_quick(second));
            let ways = [first.way, second.way];
            let is_known = |known: &Explanation| {
                known.doubts.is_empty() && known.ways.iter().map(|way| way.row).eq(ways.map(|way| way.row))
            };
            if !is_possible || !is_affordable || explanations.iter().any(is_known) {
                continue;
            }
            let refuting = [first, second].into_iter().filter(|lead| lead.is_refuted).map(|lead| lead.open[0]);
            if let Ok(explanation) = trial.explain(&ways, &refuting.collect::<Vec<_>>())
                && trial.is_convincing(&explanation)
            {
                explanations.push(explanation);
            }
        }
    }
    Ok(())
}

/// Explanations of different questions, the widest first. Each comes with those that explain just as much.
fn choose(mut explanations: Vec<Explanation>) -> Vec<Vec<Explanation>> {
    explanations.sort_by_key(|explanation| (Reverse(explanation.parts.len()), explanation.ways.len()));
    let mut chosen = Vec::new();
    while let Some(best) = explanations.first().cloned() {
        let overlaps = |other: &mut Explanation| {
            parts(other).any(|part| parts(&best).any(|taken| taken.question() == part.question()))
        };
        let overlapping = explanations.extract_if(.., overlaps);
        let is_rival = |other: &Explanation| other.ways.len() == best.ways.len() && parts(other).eq(parts(&best));
        chosen.push(overlapping.filter(is_rival).collect());
    }
    chosen
}

/// Whether `explanation` cannot be the mere echo of an earlier fault that nothing explains.
fn stands_alone(trial: &mut Trial<'_>, explanation: &Explanation, explained: &[Part]) -> bool {
    let script = trial.script;
    let first = explanation.parts[0].0.question();
    let mut unexplained = script.wrong_parts().filter(|part| !explained.contains(part));
    if !unexplained.any(|part| causes::may_spoil(script, part.question(), first)) {
        return true;
    }
    explanation.ways.iter().all(|&way| {
        trial.rows[way.row].slip.function != Function::Count && trial.has_evidence(explanation, way, OVERWHELMING)
    })
}

/// The slips on which `rivals` agree. Where they do not even blame the same function, none is named.
fn agreed(trial: &mut Trial<'_>, rivals: &[Explanation]) -> Vec<Finding> {
    let rows = trial.rows;
    let finding = |&way: &Way| {
        let mut slips: Vec<Slip> = Vec::new();
        let mut symptom = None;
        for rival in rivals {
            let mut own = rival.ways.iter().map(|way| &rows[way.row]);
            let row = own.find(|row| row.slip.function == rows[way.row].slip.function)?;
            symptom = symptom.or(row.is_symptom.then_some(&row.slip));
            if !slips.contains(&row.slip) {
                slips.push(row.slip.clone());
            }
        }
        let slips = symptom.map_or(slips, |symptom| vec![symptom.clone()]);
        let changed = rivals[0].parts.iter().filter(|(part, made)| trial.changes(*part, made, way));
        (slips.len() <= 2).then(|| Finding { slips, parts: changed.map(|&(part, _)| part).collect() })
    };
    rivals[0].ways.iter().filter_map(finding).collect()
}

//! Storing bounds as values, against a candidate's program that does so.

use std::collections::HashMap;

use quarto_lab::game::{Move, Position, Value};
use quarto_lab::generator::Seed;
use quarto_lab::solver::Solver;
use quarto_lab::trace::{Example, Finding, Settings, Techniques};
use serde_json::{Value as Json, json};

use super::{ALL_KEPT, record};
use crate::cli::run;
use crate::literal;
use crate::support::pieces;

/// Alpha-beta with a table that keeps whatever was returned.
#[derive(Default)]
struct Candidate {
    table: HashMap<u128, (Position, Value)>,
    nodes: u64,
    hits: Vec<(Position, Value)>,
}

impl Candidate {
    fn g(&mut self, position: Position, mut alpha: Value, beta: Value) -> Value {
        self.nodes += 1;
        if position.is_finished() {
            return if position.board().is_won() { Value::Win } else { Value::Draw };
        }
        let slot = literal::code(&literal::grid(position)) % 16_777_259;
        if let Some(&(_, value)) = self.table.get(&slot).filter(|(stored, _)| *stored == position) {
            self.hits.push((position, value));
            return value;
        }
        let mut best = Value::Loss;
        for (play, next) in position.children() {
            best = best.max(match play {
                Move::Give(_) => -self.g(next, -beta, -alpha),
                Move::Place(_) => self.g(next, alpha, beta),
            });
            alpha = alpha.max(best);
            if best >= beta {
                break;
            }
        }
        if position.hand().is_none() && position.board().empty_cells().len() >= 2 {
            self.table.insert(slot, (position, best));
        }
        best
    }
}

#[test]
fn the_fault_is_the_candidate_s_and_its_audit_is_true() {
    let solver = Solver::new();
    let (mut with_false_hits, mut wrong) = (0, 0);
    let roots = Seed::EXAMPLE.unwon(pieces(10)).take(60).map(Position::from);
    for root in roots.chain([Example::Fault.position()]) {
        let mut candidate = Candidate::default();
        let found = candidate.g(root, Value::Loss, Value::Win);
        candidate.hits.retain(|&(position, value)| solver.value(position) != value);

        let tree = record(root, Example::Fault.settings(), ALL_KEPT);
        let audit = tree.report.audit.unwrap();
        assert_eq!((tree.report.value, tree.root().size), (Some(found), candidate.nodes), "{root}");
        assert_eq!(audit.false_hits, candidate.hits.len() as u64);
        assert_eq!(audit.first_false_hit.map(|hit| (hit.position, hit.value)), candidate.hits.first().copied());
        let right = solver.value(root);
        assert_eq!(audit.mistake.map(|mistake| mistake.right_value), (found != right).then_some(right), "{root}");
        if let Some(mistake) = audit.mistake {
            let cause = tree.node(mistake.cause.node).unwrap();
            assert!(
                tree.node(cause.stored_by().unwrap())
                    .and_then(|writer| writer.finding())
                    .is_some_and(Finding::is_bound)
            );
            assert!(candidate.hits.contains(&(cause.position, mistake.cause.value)));
            wrong += 1;
        }
        assert!(
            tree.nodes().iter().all(|node| node.right_value.is_none_or(|right| right == solver.value(node.position)))
        );
        // The fault only ever turns a value into a draw, so the marks of winning and losing moves stay true.
        let mut decided = tree.nodes().iter().filter(|node| node.finding().unwrap().value() != Value::Draw);
        assert!(decided.all(|node| node.finding() == Some(Finding::Exact(solver.value(node.position)))));
        with_false_hits += u32::from(audit.false_hits > 0);
    }
    assert!(wrong > 0 && with_false_hits > wrong, "{wrong} wrong of {with_false_hits}");
}

#[test]
fn without_pruning_there_is_no_bound_to_mistake() {
    let techniques = Techniques { memo: true, ..Techniques::NONE };
    let tree = record(Example::Fault.position(), Settings { techniques, ..Example::Fault.settings() }, 17);
    assert!(tree.report.statistics.hits > 0);
    assert_eq!(tree.report.audit, Some(Default::default()));
}

#[test]
fn inspect_names_the_first_false_hit_only_when_asked_for_the_fault() {
    let root = Example::Fault.position();
    let inspect = |options: &str| -> Json {
        serde_json::from_str(&run(&format!("inspect {root} --store-from 2 --format json --with {options}")).1).unwrap()
    };
    let faulty = inspect("pruning,memo --bounds-as-values");
    assert_eq!((&faulty["value"], &faulty["right_value"]), (&json!(0), &json!(-1)));
    let hit = &faulty["first_false_hit"];
    let position: Position = hit["position"].as_str().unwrap().parse().unwrap();
    assert!(hit["value"] == 0 && Solver::new().value(position) != Value::Draw);
    assert_eq!(inspect("memo --bounds-as-values").get("first_false_hit"), Some(&Json::Null));
    let sound = inspect("pruning,memo");
    assert!(sound["value"] == -1 && sound.get("first_false_hit").is_none());
}

//! The best and the worst order, against every order.

use proptest::prelude::*;
use quarto_lab::game::{Move, Position, Value};
use quarto_lab::solver::Solver;
use quarto_lab::trace::{AlphaBeta, Foresight, Settings, Techniques, Tree};

use super::{ALL_KEPT, record, settings};
use crate::cli::run;
use crate::support::{lively_positions, position, seeded};

/// The fewest nodes that alpha-beta visits under `position`, over all orders of all moves.
fn least_tree(position: Position, window: AlphaBeta, solver: &Solver) -> u64 {
    1 + least_among(position, &position.moves().collect::<Vec<_>>(), window, solver)
}

fn least_among(position: Position, untried: &[Move], window: AlphaBeta, solver: &Solver) -> u64 {
    let trying_first = |&play| {
        let next = position.play(play).unwrap();
        let own = least_tree(next, window.after(play), solver);
        let worth = solver.value(next).before(play);
        if worth >= window.beta {
            return own;
        }
        let others: Vec<_> = untried.iter().copied().filter(|&other| other != play).collect();
        own + least_among(position, &others, AlphaBeta { alpha: window.alpha.max(worth), ..window }, solver)
    };
    untried.iter().map(trying_first).min().unwrap_or(0)
}

fn pruned(root: Position, foresight: Option<Foresight>) -> Tree {
    let techniques = Techniques { pruning: true, ..Techniques::NONE };
    record(root, Settings { techniques, foresight, ..Settings::default() }, ALL_KEPT)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_order_gives_a_smaller_tree_than_the_best(root in lively_positions(13..=13)) {
        let least = least_tree(root, AlphaBeta::FULL, &Solver::new());
        prop_assert_eq!(pruned(root, Some(Foresight::Best)).root().size, least);
    }

    #[test]
    fn moves_come_in_the_order_of_their_true_values(root in lively_positions(11..=12)) {
        let solver = Solver::new();
        for foresight in [Foresight::Best, Foresight::Worst] {
            let tree = pruned(root, Some(foresight));
            for node in tree.nodes() {
                let worth = |play| {
                    let worth = solver.value(node.position.play(play).unwrap()).before(play);
                    worth.clamp(node.window.alpha, node.window.beta)
                };
                let mut wanted: Vec<Value> = node.position.moves().map(worth).collect();
                wanted.sort_by_key(|&worth| if foresight == Foresight::Best { -worth } else { worth });
                let tried: Vec<Value> = tree.children(node).filter_map(|child| child.play).map(worth).collect();
                prop_assert!(wanted.starts_with(&tried), "{:?} at {}", foresight, node.position);
            }
        }
    }

    #[test]
    fn no_order_changes_the_value(root in lively_positions(11..=13), settings in settings()) {
        for foresight in [Foresight::Best, Foresight::Worst] {
            let tree = record(root, Settings { foresight: Some(foresight), ..settings }, 17);
            prop_assert_eq!(tree.report.value, Some(Solver::new().value(root)));
        }
    }
}

#[test]
fn the_rule_of_thumb_tries_last_the_cells_that_leave_no_safe_gift() {
    let root = position("9.20/d.7./..e./.c.4:5");
    let techniques = Techniques { pruning: true, ordering: true, ..Techniques::NONE };
    let tree = record(root, Settings { techniques, ..Settings::default() }, ALL_KEPT);
    assert_eq!((tree.report.value, tree.children(tree.root()).count()), (Some(Value::Win), 1));
    for node in tree.nodes().iter().filter(|node| node.position.hand().is_some()) {
        let is_hopeless = |next: Position| !next.is_finished() && next.safe_gifts().is_empty();
        assert!(tree.children(node).is_sorted_by_key(|child| is_hopeless(child.position)), "{}", node.position);
    }
}

#[test]
fn inspect_takes_an_order_and_refuses_an_unknown_one() {
    let root = "gamma(0,11)";
    for foresight in [Foresight::Best, Foresight::Worst] {
        let nodes = pruned(position(root), Some(foresight)).root().size;
        let (status, output, _) = run(&format!("inspect {root} --with pruning --order {}", foresight.keyword()));
        assert!(status == 0 && output.contains(&format!("\nnodes\t{nodes}\n")), "{output}");
    }
    let (status, _, complaint) = run("inspect gamma(0,11) --order lucky");
    assert!(status == 2 && complaint.contains("best or worst"), "{complaint}");
}

//! Each example does what its lesson says.

use quarto_lab::game::{Move, Player, Value};
use quarto_lab::solver::Solver;
use quarto_lab::symmetry::Symmetry;
use quarto_lab::trace::{
    Branch, EXAMPLES, Ending, Example, Finding, Likeness, Moment, Node, Reason, Settings, Techniques, Tree,
};

use super::{ALL_KEPT, record};

fn tree_of(example: Example) -> Tree {
    record(example.position(), example.settings(), ALL_KEPT)
}

/// What was found at `node`, as the example shows it.
fn shown(example: Example, node: &Node) -> Finding {
    quarto_lab::trace::Viewpoint(example.position().player()).finding(node.position, node.finding().unwrap())
}

fn writer<'a>(tree: &'a Tree, reader: &Node) -> &'a Node {
    tree.node(reader.lookup.unwrap().writer).unwrap()
}

#[test]
fn the_path_links_its_examples_and_only_the_fault_is_wrong() {
    let path: Vec<Example> = std::iter::successors(Some(EXAMPLES[0]), |example| example.next()).collect();
    assert_eq!(path, EXAMPLES);
    for example in EXAMPLES {
        assert!(example.next().is_none_or(|next| next.previous() == Some(example)));
        let is_right = tree_of(example).report.value == Some(Solver::new().value(example.position()));
        assert_eq!(is_right, example != Example::Fault, "{example:?}");
    }
}

#[test]
fn in_the_recurrence_the_first_piece_loses_and_the_second_draws() {
    let tree = tree_of(Example::Recurrence);
    let worths: Vec<Value> =
        tree.children(tree.root()).map(|gift| gift.finding_for_parent().unwrap().value()).collect();
    assert_eq!(tree.settings.techniques, Techniques::NONE);
    assert_eq!(tree.root().position.player(), Player::Droite);
    assert_eq!(worths, [Value::Loss, Value::Draw]);
}

#[test]
fn pruning_argues_from_a_sure_draw_and_skips_a_win() {
    let tree = tree_of(Example::Pruning);
    let first_cell = tree.children(tree.root()).next().unwrap();
    assert_eq!(tree.root().position.player(), Player::Droite);
    assert!(matches!(first_cell.play, Some(Move::Place(_))));
    assert_eq!(first_cell.finding_for_parent(), Some(Finding::Exact(Value::Draw)));
    assert_eq!(tree.window_at(tree.root(), Moment::leaving(first_cell)).alpha, Value::Draw);

    let cut = Example::Pruning.subject(&tree);
    assert!(matches!(tree.explain(cut).reason, Reason::DrawReached(Some(_))));
    assert!(cut.position.player() == Player::Gauche && cut.position.hand().is_some());
    assert_eq!(shown(Example::Pruning, cut), Finding::AtMostDraw);
    let wins = |branch: &Branch<'_>| match *branch {
        Branch::Skipped(play) => Solver::new().value(cut.position.play(play).unwrap()).before(play) == Value::Win,
        Branch::Searched(_) => false,
    };
    assert!(tree.branches(cut).iter().any(wins));
    let mut cut_offs = tree.nodes().iter().filter(|node| node.ending() == Some(Ending::CutOff));
    assert!(cut_offs.all(|node| node.finding() == Some(Finding::AtLeastDraw)), "none is an immediate win");
}

#[test]
fn the_memo_table_answers_for_a_position_reached_in_the_other_order() {
    let tree = tree_of(Example::Memo);
    let hit = Example::Memo.subject(&tree);
    assert_eq!((hit.ending(), hit.size), (Some(Ending::TableHit), 1));
    assert_eq!(writer(&tree, hit).position, hit.position);
    assert_ne!(tree.route(writer(&tree, hit)), tree.route(hit));
    let slot = hit.position.board().code().0 % u128::from(u64::from(tree.settings.table_size));
    assert_eq!(tree.entry(hit).unwrap().slot as u128, slot);
    assert!(tree.settings.table_size.tells_code());
    assert!(tree.nodes().iter().filter_map(|node| tree.entry(node)).any(|entry| entry.finding.is_bound()));
}

#[test]
fn a_small_table_loses_a_hit_and_keeps_the_value() {
    let small = tree_of(Example::Slots);
    let large = tree_of(Example::Memo);
    assert_eq!(small.settings.table_size.get(), 7);
    assert_eq!(Settings { table_size: large.settings.table_size, ..small.settings }, large.settings);
    let missed = Example::Slots.subject(&small);
    assert!(missed.size > 1 && small.report.statistics.overwrites > 0);
    assert_eq!(large.fate(small.route(missed)).node().ending(), Some(Ending::TableHit));
    assert!(small.root().size > large.root().size && small.report.value == large.report.value);
}

#[test]
fn a_stored_bound_is_not_believed_and_the_value_turns_out_lower() {
    let tree = tree_of(Example::Bounds);
    let second = Example::Bounds.subject(&tree);
    assert_eq!(writer(&tree, second).position, second.position);
    assert_eq!(shown(Example::Bounds, writer(&tree, second)), Finding::AtMostDraw);
    assert_eq!(shown(Example::Bounds, second), Finding::Exact(Value::Loss));
    assert!(second.size > 1 && tree.explain(second).unused.is_some());
}

#[test]
fn the_fault_believes_that_bound_and_spoils_the_root() {
    let faulty = tree_of(Example::Fault);
    let sound = tree_of(Example::Bounds);
    assert_eq!(faulty.settings.plain(), sound.settings);
    let hit = Example::Fault.subject(&faulty);
    assert_eq!(faulty.route(hit), sound.route(Example::Bounds.subject(&sound)));
    assert_eq!(shown(Example::Fault, writer(&faulty, hit)), Finding::AtMostDraw);
    assert_eq!(hit.result, Some((Finding::Exact(Value::Draw), Ending::TableHit)));
    assert_eq!((faulty.report.value, sound.report.value), (Some(Value::Draw), Some(Value::Loss)));
    assert!(faulty.path_to(hit.id).iter().all(|node| node.right_value.is_some()));
}

#[test]
fn symmetry_answers_for_an_equivalent_position_under_a_symmetric_root() {
    let tree = tree_of(Example::Symmetry);
    let reason = tree.explain(Example::Symmetry.subject(&tree)).reason;
    assert!(matches!(reason, Reason::TableHit { likeness: Likeness::Equivalent, .. }));
    let root = tree.root().position;
    let is_a_mirror = |symmetry: &Symmetry| symmetry.rho.name().to_string().contains("mirror");
    assert!(Symmetry::all().filter(|symmetry| symmetry.apply(root) == root).any(|symmetry| is_a_mirror(&symmetry)));
}

#[test]
fn the_best_order_tries_one_move_for_the_winner_and_every_reply() {
    let worst = tree_of(Example::Order);
    let best = record(Example::Order.position(), Example::Order.second_settings().unwrap(), ALL_KEPT);
    assert_eq!(best.report.value, Some(Value::Win));
    assert!(2 * best.root().size < worst.root().size);
    for node in best.nodes().iter().filter(|node| !node.position.is_finished()) {
        let is_winner = node.position.player() == best.root().position.player();
        assert_eq!(best.children(node).count(), if is_winner { 1 } else { node.position.moves().count() });
    }
}

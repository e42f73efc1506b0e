mod examples;
mod fault;
mod order;
mod replay;

use std::collections::BTreeSet;

use proptest::prelude::*;
use quarto_lab::analysis::ladder::Rung;
use quarto_lab::game::{Position, Value};
use quarto_lab::generator::{Seed, Span};
use quarto_lab::language::{Language, Text};
use quarto_lab::progress::{Cancelled, Progress};
use quarto_lab::solver::Solver;
use quarto_lab::trace::{
    self, AlphaBeta, Branch, CutOff, EXAMPLES, Ending, Finding, Likeness, Moment, Reason, Report, Settings, TableSize,
    Techniques, Tree,
};
use rayon::prelude::*;

use crate::support::{DRAWN, in_both_languages, lively_positions, pieces, position, positions, seeded};

const ALL_KEPT: usize = usize::MAX / 4;

fn run(position: Position, techniques: Techniques) -> Report {
    trace::search(position, Settings { techniques, ..Settings::default() }, &mut (), &Progress::default()).unwrap()
}

fn record(position: Position, settings: Settings, limit: usize) -> Tree {
    Tree::record(position, settings, limit, &Progress::default()).unwrap()
}

fn switches(bits: u8) -> Techniques {
    Techniques { pruning: bits & 1 != 0, memo: bits & 2 != 0, symmetry: bits & 4 != 0, ordering: bits & 8 != 0 }
}

fn settings() -> impl Strategy<Value = Settings> {
    let sizes = proptest::sample::select(vec![2, 7, 1009, 16_777_259]);
    (0..16_u8, sizes, 0..5_u8).prop_map(|(bits, slots, store_from)| Settings {
        techniques: switches(bits),
        table_size: TableSize::try_from(slots).unwrap(),
        store_from,
        ..Settings::default()
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_combination_gives_the_fast_solver_s_value(
        position in prop_oneof![positions(11..=16), lively_positions(11..=13)],
        settings in settings(),
    ) {
        for techniques in (0..16).map(switches) {
            let report =
                trace::search(position, Settings { techniques, ..settings }, &mut (), &Progress::default()).unwrap();
            prop_assert_eq!(report.value, Some(Solver::new().value(position)), "{}", techniques);
        }
    }

    #[test]
    fn every_finding_is_true_and_every_hit_has_its_writer(root in lively_positions(9..=11), settings in settings()) {
        let settings = Settings { techniques: Techniques { pruning: true, ..settings.techniques }, ..settings };
        let tree = record(root, settings, ALL_KEPT);
        let solver = Solver::new();
        for node in tree.nodes() {
            let finding = node.finding().unwrap();
            let value = solver.value(node.position);
            let is_true = match finding {
                Finding::Exact(found) => found == value,
                Finding::AtLeastDraw => value >= Value::Draw,
                Finding::AtMostDraw => value <= Value::Draw,
            };
            prop_assert!(is_true);
            if let Some(writer) = node.stored_by().map(|id| tree.node(id).unwrap()) {
                prop_assert_eq!(tree.hit_symmetry(node).unwrap().apply(writer.position), node.position);
                prop_assert!(writer.span().end <= node.id && writer.finding() == Some(finding));
            }
        }
    }

    #[test]
    fn the_statistics_add_up_against_the_tree(root in lively_positions(11..=13), settings in settings()) {
        let tree = record(root, settings, ALL_KEPT);
        let counts = &tree.report.statistics;
        let nodes = tree.nodes();
        let ending = |ending| nodes.iter().filter(move |node| node.ending() == Some(ending));
        for depth in 0..33 {
            prop_assert_eq!(
                nodes.iter().filter(|node| usize::from(node.depth) == depth).count() as u64,
                counts.nodes_by_depth[depth]
            );
            prop_assert_eq!(
                ending(Ending::CutOff).filter(|node| usize::from(node.depth) == depth).count() as u64,
                counts.cut_offs_by_depth[depth]
            );
        }
        let skipped =
            nodes.iter().flat_map(|node| tree.branches(node)).filter(|branch| matches!(branch, Branch::Skipped(_)));
        prop_assert_eq!(skipped.count() as u64, counts.moves_pruned);
        prop_assert_eq!(
            ending(Ending::CutOff).filter(|node| tree.children(node).count() == 1).count() as u64,
            counts.first_move_cut_offs()
        );
        prop_assert_eq!(
            (ending(Ending::TableHit).count() as u64, counts.probes),
            (counts.hits, counts.hits + counts.stores)
        );
        prop_assert!(
            nodes.iter().all(|node| node.size == 1 + tree.children(node).map(|child| child.size).sum::<u64>())
        );
    }

    #[test]
    fn a_subtree_opened_later_is_the_one_that_was_counted(
        root in lively_positions(9..=10),
        settings in settings(),
        picks: [proptest::sample::Index; 4],
    ) {
        let settings =
            Settings { techniques: Techniques { memo: true, ..settings.techniques }, max_nodes: 20_000, ..settings };
        let whole = record(root, settings, ALL_KEPT);
        let mut tree = record(root, settings, 80);
        for pick in picks {
            let wanted = pick.get(whole.nodes());
            tree = tree.opened(wanted.id, &Progress::default()).unwrap();
            prop_assert_eq!(tree.branches(tree.node(wanted.id).unwrap()), whole.branches(wanted));
            prop_assert!(tree.nodes().iter().all(|node| whole.node(node.id) == Some(node)) && tree.nodes().len() < 400);
        }
    }

    #[test]
    fn the_replay_passes_each_node_twice_in_order(
        root in lively_positions(11..=13),
        settings in settings(),
        limit in 17..300_usize,
    ) {
        let tree = record(root, settings, limit);
        let moments: Vec<Moment> =
            std::iter::successors(Some(Moment::reaching(tree.root())), |&now| tree.moment_after(now)).collect();
        prop_assert!(moments.len() == 2 * tree.nodes().len() && moments.is_sorted());
        for (k, &now) in moments.iter().enumerate() {
            prop_assert_eq!(tree.moment_before(now), k.checked_sub(1).map(|k| moments[k]));
            let is_cut_off =
                |later: &&Moment| later.is_leaving() && tree.nearest(later.node()).ending() == Some(Ending::CutOff);
            prop_assert_eq!(tree.next_ending(now, Ending::CutOff), moments[k + 1..].iter().find(is_cut_off).copied());
            let node = tree.nearest(now.node());
            if !now.is_leaving() && let Some((parent, play)) = tree.parent(node).zip(node.play) {
                prop_assert_eq!(tree.window_at(parent, now).after(play), node.window);
            }
        }
    }
}

#[test]
fn tiny_searches_have_the_sizes_worked_out_on_paper() {
    let pruning = Techniques { pruning: true, ..Techniques::NONE };
    let nodes = |text: &str, techniques| run(position(text), techniques).statistics.nodes();
    assert_eq!(nodes(DRAWN, Techniques::NONE), 1);
    // The root, the one gift, the one cell.
    assert_eq!(nodes("f615/07ce/2b8d/a43.", Techniques::NONE), 3);
    // Piece b wins on C(0). On C(7) the game goes on: the root, the win, and a chain of three.
    assert_eq!(nodes("f2ed/8ca3/.614/597.:b", Techniques::NONE), 5);
    // With pruning, the win on the first cell ends the search.
    assert_eq!(nodes("f2ed/8ca3/.614/597.:b", pruning), 2);
}

#[test]
fn each_rung_reproduces_the_sheet() {
    // Each search clears a table of its own.
    let settings = Settings { table_size: TableSize::try_from(65_537).unwrap(), ..Settings::default() };
    for (d, least_rung, expected) in [(11, 0, [41, 10, 5]), (9, 1, [42, 34, 8]), (8, 2, [30, 53, 5])] {
        let boards: Vec<_> = Seed::EXAMPLE
            .deals(Span::up_to(100))
            .map(|(_, deal)| deal.board(pieces(d)))
            .filter(|board| !board.is_won())
            .collect();
        for rung in &Rung::ALL[least_rung..] {
            let value = |&board| rung.cost(Position::from(board), settings, &Progress::default()).unwrap().value;
            let values: Vec<_> = boards.par_iter().map(value).collect();
            assert_eq!(
                Value::ALL.map(|value| values.iter().filter(|&&found| found == Some(value)).count()),
                expected,
                "{rung:?}"
            );
        }
    }
}

#[test]
fn a_small_table_overwrites_and_the_paper_s_does_not() {
    let root = position("4..5/3d.8/.be./.0.9");
    let overwrites = |slots| {
        record(root, Settings { table_size: TableSize::try_from(slots).unwrap(), ..Settings::default() }, 17)
            .report
            .statistics
            .overwrites
    };
    assert!(overwrites(7) > 0 && overwrites(16_777_259) == 0);
    assert!([0, 1, 9, 16_777_216, 33_554_467].iter().all(|&slots| TableSize::try_from(slots).is_err()));
}

#[test]
fn out_of_nodes_there_is_an_estimate_and_no_value() {
    let root = position("4..5/3d.8/.be./10.9");
    let bare = Settings { techniques: Techniques::NONE, ..Settings::default() };
    let full = run(root, Techniques::NONE).statistics.nodes();
    let stopped = record(root, Settings { max_nodes: 1000, ..bare }, ALL_KEPT);
    assert_eq!((stopped.report.value, stopped.root().size, stopped.root().result), (None, 1000, None));
    assert!((stopped.report.estimate.unwrap() / full as f64 - 1.0).abs() < 0.1);
    assert!(record(root, Settings { max_nodes: full, ..bare }, 17).report.value.is_some());
    let cancelled = Progress::default();
    cancelled.cancel();
    assert_eq!(Tree::record(Position::START, Settings { max_nodes: u64::MAX, ..bare }, 17, &cancelled), Err(Cancelled));
}

#[test]
fn sentences_and_exports_describe_the_search() {
    let tree = record(position("f2ed/8ca3/.614/597.:b"), Settings::default(), ALL_KEPT);
    assert_eq!(
        in_both_languages(tree.explain(tree.root())),
        [
            "Nothing beats a win, and cell C(0) gives Gauche one, so the last cell was skipped.",
            "La case C(0) donne la victoire à Gauche, qui ne peut faire mieux : la dernière case n'a donc pas été essayée."
        ]
    );
    let mut dot = Vec::new();
    let mut csv = Vec::new();
    tree.write_dot(tree.root(), Language::English, &mut dot)
        .and_then(|()| tree.report.write_csv(Language::English, &mut csv))
        .unwrap();
    let dot = String::from_utf8(dot).unwrap();
    let csv = String::from_utf8(csv).unwrap();
    assert!(dot.contains("n0 -> n1 [penwidth=3]") && dot.contains("n0_7 [label=\"place C(7)\", style=dashed"), "{dot}");
    assert!(
        csv.starts_with("figure,depth,amount\nvalue,,1\nnodes,,2\n") && csv.contains("\nnodes_by_depth,1,1\n"),
        "{csv}"
    );
}

#[test]
fn a_french_graph_is_labelled_in_french() {
    let tree = record(position("f2ed/8ca3/.614/597.:b"), Settings::default(), ALL_KEPT);
    let mut dot = Vec::new();
    tree.write_dot(tree.root(), Language::French, &mut dot).unwrap();
    let dot = String::from_utf8(dot).unwrap();
    assert!(dot.contains(r"poser en C(0)\nGauche choisit\nα −1  β 1  g = 1\nalignement gagnant, taille 1"), "{dot}");
    assert!(dot.contains("n0_7 [label=\"poser en C(7)\""), "{dot}");
}

#[test]
fn findings_and_windows_have_a_real_minus() {
    let texts = [Finding::Exact(Value::Loss).into(), Finding::AtLeastDraw.into(), Text::from(AlphaBeta::FULL)];
    assert_eq!(texts.map(|text| text.to_string()), ["= −1", "≥ 0", "α −1  β 1"]);
}

#[test]
fn every_explanation_is_true_and_a_whole_sentence() {
    let solver = Solver::new();
    let mut likenesses = BTreeSet::new();
    for (example, limit) in EXAMPLES.into_iter().flat_map(|example| [(example, 17), (example, ALL_KEPT)]) {
        let tree = record(example.position(), example.settings(), limit);
        for node in tree.nodes() {
            let explanation = tree.explain(node);
            let worth = |play| solver.value(node.position.play(play).unwrap()).before(play);
            let untried = node.position.moves().count() - tree.children(node).count();
            let is_true = match explanation.reason {
                Reason::FalseHit { given, right_value, .. } => {
                    right_value == solver.value(node.position) && given.value() != right_value
                }
                _ if node.right_value.is_some() => true,
                Reason::WinFound(Some(CutOff { play, skipped })) => worth(play) == Value::Win && skipped == untried,
                Reason::DrawReached(Some(CutOff { play, skipped })) => worth(play) >= Value::Draw && skipped == untried,
                Reason::WinFound(None) | Reason::DrawReached(None) => tree.is_closed(node),
                Reason::NothingBetter => solver.value(node.position) <= Value::Draw,
                Reason::AllTried { .. } => untried == 0 || tree.is_closed(node),
                Reason::LineCompleted => node.position.board().is_won(),
                Reason::FullBoard => node.position.is_finished() && !node.position.board().is_won(),
                Reason::TableHit { writer, likeness, .. } => {
                    likenesses.insert(format!("{likeness:?}"));
                    let is_same = |writer: &trace::Node| writer.position == node.position;
                    tree.node(writer).is_none_or(|writer| is_same(writer) == (likeness == Likeness::Same))
                }
                Reason::OutOfNodes | Reason::AlreadyWon => false,
            };
            assert!(is_true, "{explanation:?} at {}", node.position);
            for sentence in in_both_languages(explanation) {
                assert!(sentence.starts_with(char::is_uppercase) && sentence.ends_with('.'), "{sentence}");
                assert!(!sentence.contains(['{', '\n']), "{sentence}");
            }
        }
    }
    assert!(likenesses.contains("Same") && likenesses.contains("Equivalent"));
}

#[test]
fn an_unknown_technique_is_quoted_as_typed() {
    let [english, french] = in_both_languages(&"memo,l'é\u{7}".parse::<Techniques>().unwrap_err());
    assert!(english.starts_with(r#"unknown technique "l'é\u{7}":"#), "{english}");
    assert!(french.starts_with(r"technique « l'é\u{7} » inconnue"), "{french}");
}

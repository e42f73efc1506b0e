use std::ops::RangeInclusive;
use std::sync::LazyLock;

use proptest::prelude::*;
use quarto_lab::game::{Digit, Outcome, Position, Rules, Value};
use quarto_lab::generator::Seed;
use quarto_lab::progress::{Cancelled, Progress};
use quarto_lab::solver::Solver;
use quarto_lab::symmetry::{Symmetry, classes};

use crate::literal;
use crate::support::{data, lively_under, on_threads, pieces, position, positions, seeded, symmetries};

/// The vector and the portable twin, with no book. Their tables fill up from test to test, as they do in use.
static TWINS: LazyLock<[Solver; 2]> =
    LazyLock::new(|| [Solver::new().without_book(), Solver::new().without_book().portable()]);

/// Under either rule, so that both meet in the same tables.
fn lively(counts: RangeInclusive<u8>) -> impl Strategy<Value = Position> {
    prop_oneof![lively_under(Rules::Classic, counts.clone()), lively_under(Rules::Squares, counts)]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn both_twins_follow_the_recurrence(position in prop_oneof![positions(11..=16), lively(11..=15)]) {
        let hand = position.hand().map(Digit::number);
        let expected = literal::outcome(&literal::grid(position), hand, position.rules());
        for solver in &*TWINS {
            let Outcome { value, distance } = solver.outcome(position);
            prop_assert_eq!((i8::from(value), distance), expected);
            prop_assert_eq!(solver.value(position), value);
        }
    }

    /// With the test above, this carries the recurrence up to positions too early to expand in full.
    #[test]
    fn an_outcome_is_the_best_of_its_children_s(position in lively(6..=11)) {
        let best = position.children().map(|(play, next)| TWINS[0].outcome(next).before(play)).max();
        prop_assert_eq!(Some(TWINS[0].outcome(position)), best);
    }

    #[test]
    fn a_class_has_one_value_and_one_distance(
        position in prop_oneof![positions(5..=16), lively(6..=12)],
        symmetry in symmetries(),
    ) {
        let kept = position.rules().board_symmetries();
        let symmetry = Symmetry { rho: kept[symmetry.rho.index() % kept.len()], ..symmetry };
        prop_assert_eq!(TWINS[0].outcome(position), TWINS[1].outcome(symmetry.apply(position)));
    }

    #[test]
    fn the_twins_visit_the_same_nodes(position in lively(6..=14)) {
        let count =
            |solver: Solver| solver.without_book().single_threaded().count_nodes(position, &Progress::default());
        prop_assert_eq!(count(Solver::new()), count(Solver::new().portable()));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn threads_change_no_answer(position in lively(4..=6)) {
        let alone = Solver::new().without_book().single_threaded().outcome(position);
        prop_assert_eq!(on_threads(5, || Solver::new().without_book().outcome(position)), alone);
        prop_assert_eq!(Solver::new().outcome(position), alone);
    }
}

#[test]
fn the_reference_positions_come_out() {
    let rows = ["early", "middle", "late"].map(|name| data(&format!("positions/{name}.tsv"))).concat();
    assert_eq!(rows.lines().count(), 1069);
    for solver in [&Solver::new(), &TWINS[0]] {
        for row in rows.lines() {
            let position = position(row.split('\t').next().unwrap());
            let Outcome { value, distance } = solver.outcome(position);
            assert_eq!(format!("{position}\t{value}\t{distance}"), row);
        }
    }
}

#[test]
fn one_solver_keeps_the_two_rules_apart() {
    let rows = data("positions/squares.tsv");
    let mut differences = 0;
    for solver in [&Solver::new(), &TWINS[0], &TWINS[1]] {
        for row in rows.lines() {
            let classic = position(row.split('\t').next().unwrap());
            let before = (classic.board().count() >= pieces(5)).then(|| solver.outcome(classic));
            let outcome = solver.outcome(classic.under(Rules::Squares).unwrap());
            assert_eq!(format!("{classic}\t{}\t{}", outcome.value, outcome.distance), row);
            differences += usize::from(before.is_some_and(|before| before != outcome));
        }
    }
    assert!(differences > 300, "{differences}");
}

#[test]
fn a_sample_of_the_book_agrees_with_the_search() {
    let book = Solver::new();
    let mut rng = fastrand::Rng::with_seed(75);
    let classic = [(4, 10), (5, 60), (6, 600)].map(|size| (Rules::Classic, size));
    let squares = [(2, 1), (3, 3), (4, 20), (5, 200)].map(|size| (Rules::Squares, size));
    for (rules, (count, sample)) in classic.into_iter().chain(squares) {
        // Most classes are draws, which the book leaves out, so each value gets its own sample.
        let mut boards = classes(pieces(count), rules);
        rng.shuffle(&mut boards);
        for value in Value::ALL {
            for &board in boards.iter().filter(|&&board| book.value(board.into()) == value).take(sample) {
                assert_eq!(book.outcome(board.into()), TWINS[0].outcome(board.into()), "{board}");
            }
        }
    }
    for rules in Rules::ALL {
        assert_eq!(book.outcome(Position::start(rules)), Outcome { value: Value::Draw, distance: 16 });
    }
}

#[test]
fn the_portable_twin_solves_early_positions() {
    for board in Seed::EXAMPLE.unwon(pieces(4)).take(3).chain(Seed::EXAMPLE.unwon(pieces(3)).take(1)) {
        assert_eq!(TWINS[1].value(board.into()), Solver::new().value(board.into()));
    }
}

#[test]
fn a_search_reports_progress_and_a_cancel_leaves_its_table_sound() {
    let solver = Solver::new().without_book();
    let progress = Progress::default();
    let position = position("01../2.../..../....");
    std::thread::scope(|scope| {
        let search = scope.spawn(|| on_threads(3, || solver.try_value(Position::START, &progress)));
        while progress.searched() < 1_000_000 {
            std::thread::yield_now();
        }
        progress.cancel();
        assert_eq!(search.join().unwrap(), Err(Cancelled));
    });
    assert_eq!(solver.try_outcome(position, &progress), Err(Cancelled));
    assert_eq!(solver.outcome(position), Solver::new().outcome(position));
}

/// These change only when the search does, so they tell a rewording from a change.
#[test]
fn one_thread_always_visits_the_same_nodes() {
    let count = |solver: Solver, text| solver.count_nodes(position(text), &Progress::default()).unwrap().1;
    let solver = || Solver::new().without_book().single_threaded();
    let texts = [
        "a7../f.d./.3../.0..",
        ".70./..../f.../....",
        ".3c7/0.../..../.4.d",
        "4..5/3d.8/.be./.0.9",
        "a7../f.../.3../....:0",
        ".70./..../f.../....+squares",
        "a7../f.../.3../....:0+squares",
    ];
    let expected = [1733, 5_497_310, 34_786, 85, 691_177, 1_537_373, 67_802];
    assert_eq!(texts.map(|text| count(solver(), text)), expected);
    assert_eq!(texts.map(|text| count(solver().portable(), text)), expected);
}

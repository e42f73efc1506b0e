use std::collections::BTreeSet;

use proptest::prelude::*;
use quarto_lab::analysis::ladder::{self, Rung};
use quarto_lab::analysis::{Analysis, Class, Outcomes, RatedMove, Survey, Victory, best_line, census};
use quarto_lab::game::Level;
use quarto_lab::game::{Game, Move, Player, Position, Rules, Value};
use quarto_lab::generator::{Seed, Span};
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use quarto_lab::symmetry::{classes, normal_form};
use quarto_lab::trace::Settings;
use rayon::prelude::*;

use crate::literal;
use crate::support::{lively_positions, pieces, position, seed, seeded};

/// The last position of a game between two levels, Gauche's first.
fn play_out(levels: [Level; 2], solver: &Solver, seed: u64) -> Position {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut position = Position::START;
    while let Some(play) =
        levels[position.player() as usize].choose(solver, position, &mut rng, &Progress::default()).unwrap()
    {
        position = position.play(play).unwrap();
    }
    position
}

fn winner(end: Position) -> Option<Player> {
    end.board().is_won().then(|| end.player())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_best_line_takes_exactly_the_distance(position in lively_positions(6..=14)) {
        let solver = Solver::new();
        let progress = Progress::default();
        let outcome = solver.outcome(position);
        let end = best_line(&solver, position, &progress).unwrap().last().unwrap().1;
        prop_assert_eq!(end.board().count().get() - position.board().count().get(), outcome.distance);
        let player = position.player();
        prop_assert_eq!(winner(end), [Some(player.opponent()), None, Some(player)][outcome.value.index()]);
    }

    #[test]
    fn a_mistake_is_exactly_a_move_that_lowers_the_value(position in lively_positions(7..=14)) {
        let solver = Solver::new();
        let analysis = Analysis::new(&solver, position, &Progress::default()).unwrap();
        for (play, next) in position.children() {
            prop_assert_eq!(
                analysis.better_than(play).is_some(),
                solver.value(next).before(play) < solver.value(position)
            );
        }
        let order = |rated: &RatedMove| {
            (-(rated.outcome.value as i8), rated.outcome.value as i8 * rated.outcome.distance as i8, rated.play)
        };
        prop_assert!(analysis.moves.is_sorted_by_key(order));
    }

    #[test]
    fn the_perfect_level_plays_a_best_move_and_sets_the_most_traps(position in lively_positions(8..=13), seed: u64) {
        let solver = Solver::new();
        let progress = Progress::default();
        let play =
            Level::Perfect.choose(&solver, position, &mut fastrand::Rng::with_seed(seed), &progress).unwrap().unwrap();
        let analysis = Analysis::new(&solver, position, &progress).unwrap();
        prop_assert_eq!(analysis.outcome_of(play), Some(analysis.outcome));
        if analysis.outcome.value == Value::Draw && position.hand().is_none() {
            let traps = |play| {
                position.play(play).unwrap().children().filter(|&(_, next)| solver.value(next) == Value::Loss).count()
            };
            let drawing = analysis.moves.iter().filter(|rated| rated.outcome.value == Value::Draw);
            prop_assert_eq!(Some(traps(play)), drawing.map(|rated| traps(rated.play)).max());
        }
    }

    #[test]
    fn a_scan_finds_what_normal_forms_find(
        u0 in 1..1000_u64,
        d in prop_oneof![0..=4_u8, 0..=16_u8],
        first in 0..100_u64,
    ) {
        let seed = seed(u0);
        let span = Span::new(first, 5000).unwrap();
        let class_of = |n| normal_form(seed.gamma(n, pieces(d)).into()).position;
        let class = Class::of(seed.gamma(142, pieces(d)));
        let progress = Progress::default();
        let found: Vec<u64> = class.scan(seed, span, &progress).flat_map(Result::unwrap).map(|found| found.n).collect();
        let target = class_of(142);
        prop_assert_eq!(found, (first..=5000).filter(|&n| class_of(n) == target).collect::<Vec<_>>());
    }
}

#[test]
fn the_perfect_level_never_loses_and_varies_its_games() {
    let solver = Solver::new();
    let game = |number: u64| {
        let mut levels = [Level::Perfect; 2];
        let other = number as usize % 2;
        levels[other] = Level::ALL[number as usize / 2 % 3];
        let end = play_out(levels, &solver, number);
        assert_ne!(winner(end), Some([Player::Gauche, Player::Droite][other]), "game {number}");
        end
    };
    let ends: BTreeSet<Position> = (0..200).into_par_iter().map(game).collect();
    assert!(ends.len() > 190 && ends.iter().filter(|end| end.board().is_won()).count() > 100);
}

#[test]
fn the_weaker_levels_can_be_beaten_by_the_next() {
    let solver = Solver::new();
    for levels in [[Level::Casual, Level::Novice], [Level::Strong, Level::Casual]] {
        let winners: Vec<_> = (0..40).into_par_iter().map(|seed| winner(play_out(levels, &solver, seed))).collect();
        let wins = |player| winners.iter().filter(|&&winner| winner == Some(player)).count();
        assert!(wins(Player::Gauche) > 2 * wins(Player::Droite), "{levels:?}: {winners:?}");
    }
}

#[test]
fn a_survey_lists_up_to_its_cap_and_counts_all() {
    let survey = |d, last| {
        Survey::new(Seed::EXAMPLE.gamma(42, pieces(d)), Seed::EXAMPLE, Span::up_to(last), &Progress::default()).unwrap()
    };
    let listed: Vec<u64> = survey(3, 10_000).listed.iter().map(|found| found.n).collect();
    assert_eq!(listed, [42, 1192, 2292, 3384, 3962, 6645, 6947, 8421, 9082]);
    let everything = survey(0, 999_999);
    assert_eq!(
        (everything.count, everything.listed.len(), everything.probability),
        (1_000_000, Survey::MAX_LISTED, 1.0)
    );
    assert!(everything.running_count.len() <= 1002 && everything.running_count.ends_with(&[(999_999, 1_000_000)]));
}

#[test]
fn the_census_agrees_with_the_published_outcomes() {
    let rows = census(&Solver::new(), pieces(5), Rules::Classic, &Progress::default()).unwrap();
    assert_eq!(rows[3].outcomes, Some(Outcomes { won: 0, by_value: [0, 454, 0] }));
    assert_eq!(rows[4].outcomes, Some(Outcomes { won: 28, by_value: [58, 10_288, 0] }));
    assert_eq!(rows[5].outcomes, Some(Outcomes { won: 1632, by_value: [274, 213_590, 936] }));
    assert_eq!((rows.len(), rows[6].outcomes), (17, None));
}

#[test]
fn four_pieces_and_one_in_hand_have_the_published_outcomes() {
    let given = |board| Position::from(board).children().map(|(_, next)| normal_form(next).position);
    let solver = Solver::new();
    let unwon: BTreeSet<Position> = classes(pieces(4), Rules::Classic).into_iter().flat_map(given).collect();
    let outcomes: Vec<_> = unwon.iter().map(|&position| solver.outcome(position)).collect();
    let count =
        |value, least| outcomes.iter().filter(|outcome| outcome.value == value && outcome.distance >= least).count();
    assert_eq!(unwon.len(), 91_746 - 188);
    assert_eq!(
        [count(Value::Loss, 0), count(Value::Draw, 0), count(Value::Win, 0), count(Value::Win, 2)],
        [0, 82_197, 9361, 2959]
    );
}

#[test]
fn the_ladder_agrees_on_the_value_and_its_curves_end_at_the_budget() {
    let settings = Settings { max_nodes: 200_000, ..Settings::default() };
    let progress = Progress::default();
    let costs = ladder::climb(position("4..5/3d.8/.be./.0.9"), settings, &progress).unwrap();
    assert_eq!(costs[0].1.value, None, "the bare recurrence runs out");
    assert!(costs[1..].iter().all(|(_, cost)| cost.value == Some(Value::Loss)) && costs[5].1.nodes < costs[4].1.nodes);
    let curves = ladder::growth(Seed::EXAMPLE, Rules::Classic, settings, &progress).unwrap();
    let reach = |rung: Rung| curves[rung as usize].points.len();
    assert!(reach(Rung::Bare) < reach(Rung::Ordering) && reach(Rung::Ordering) < reach(Rung::Fast));
    assert_eq!(curves[0].points[0], (pieces(15), 3.0));
}

#[test]
fn the_winner_is_whoever_completes_the_first_line() {
    let generator = literal::Generator::new(75, 200);
    for n in 0..=200 {
        let deal = Seed::EXAMPLE.deal(n as u64);
        let first_win = (0..=16).find(|&length| literal::is_won(&generator.gamma(n, length)));
        let mut game = Game::new(Position::START);
        for length in 1..=16 {
            if !game.position().is_finished() {
                game.play(Move::Give(deal.pieces()[length - 1])).unwrap();
                game.play(Move::Place(deal.cells()[length - 1])).unwrap();
            }
            let expected = first_win.filter(|&stop| stop <= length).map(|stop| {
                let winner = if stop % 2 == 1 { Player::Gauche } else { Player::Droite };
                (winner, generator.gamma(n, stop))
            });
            for victory in [Victory::in_game(&game), Victory::in_deal(deal, pieces(length as u8), Rules::Classic)] {
                assert_eq!(victory.map(|victory| (victory.winner, literal::grid(victory.board.into()))), expected);
            }
        }
        assert_eq!(Victory::in_game(&Game::new(game.position())), None);
    }
}

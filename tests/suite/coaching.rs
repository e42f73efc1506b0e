//! Puzzles, the level that follows their results, and the review of a game.

use std::collections::HashSet;

use proptest::prelude::*;
use quarto_lab::analysis::{Analysis, Attempt, Puzzle, PuzzleLength, Review, Score, Scorecard};
use quarto_lab::game::{Digit, Game, Move, Position, Rules, Value};
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use quarto_lab::symmetry::normal_form;
use serde_json::Value as Json;

use crate::cli::run;
use crate::literal;
use crate::support::{lively_positions, position, seeded};

fn winning_moves(position: Position, solver: &Solver) -> Vec<Move> {
    let wins = |&(play, next): &(Move, Position)| solver.outcome(next).before(play).value == Value::Win;
    position.children().filter(wins).map(|(play, _)| play).collect()
}

#[test]
fn puzzles_have_one_winning_move_their_length_and_a_class_each() {
    let solver = Solver::new();
    for rules in Rules::ALL {
        for length in PuzzleLength::ALL {
            let puzzles = Puzzle::find(&solver, length, rules, 6, 1, &Progress::default()).unwrap();
            let classes: HashSet<_> = puzzles.iter().map(|puzzle| normal_form(puzzle.position).position).collect();
            assert_eq!(classes.len(), 6);
            for Puzzle { position, solution, .. } in puzzles {
                assert_eq!(position.rules(), rules);
                assert_eq!(winning_moves(position, &solver), [Move::Place(solution)], "{position}");
                assert_eq!(solver.outcome(position).distance, length.placements(), "{position}");
            }
        }
    }
}

#[test]
fn a_short_puzzle_is_won_by_the_recurrence_as_it_stands() {
    let puzzles = Puzzle::find(&Solver::new(), PuzzleLength::Three, Rules::Classic, 60, 2, &Progress::default());
    let small = puzzles.unwrap().into_iter().filter(|puzzle| puzzle.position.board().empty_cells().len() <= 5);
    let outcome = |Puzzle { position, .. }| {
        literal::outcome(&literal::grid(position), position.hand().map(Digit::number), Rules::Classic)
    };
    assert_eq!(small.map(outcome).collect::<HashSet<_>>(), [(1, 3)].into());
}

#[test]
fn the_command_gives_the_same_puzzles_on_any_number_of_threads_and_others_for_another_u0() {
    let command = "puzzles --distance 5 --count 4 --format json";
    let (status, printed, _) = run(command);
    assert_eq!((status, printed.lines().count()), (0, 4));
    for line in printed.lines() {
        let puzzle: Json = serde_json::from_str(line).unwrap();
        let winning = winning_moves(position(puzzle["position"].as_str().unwrap()), &Solver::new());
        assert_eq!(puzzle["move"], winning[0].hex().to_string());
        assert_eq!(puzzle["distance"], 5);
    }
    assert_eq!(run(&format!("{command} --threads 1")).1, printed);
    assert_ne!(run(&format!("{command} --u0 2027")).1, printed);
}

#[test]
fn a_length_or_a_count_that_cannot_be_had_is_refused() {
    for (line, cause) in [("puzzles --distance 4", "3, 5, 7 or 9"), ("puzzles --count 100001", "100")] {
        let (status, printed, message) = run(line);
        assert!(status == 2 && printed.is_empty() && message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn the_level_follows_two_results_in_a_row() {
    let mut card = Scorecard::default();
    let mut level_after = |result: char| {
        card.record(card.level(), if result == '+' { Attempt::Solved } else { Attempt::Failed });
        card.level().placements().to_string()
    };
    let levels: String = "--+-+++++++++-+--+--".chars().map(&mut level_after).collect();
    assert_eq!(levels, "33333557799999997775");
    assert_eq!(card.score(PuzzleLength::Three), Score { solved: 3, tried: 6 });
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_review_lists_the_moves_that_changed_the_result(start in lively_positions(6..=10), seed: u64) {
        let solver = Solver::new();
        let winner = |position: Position| solver.outcome(position).winner(position.player());
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = Game::new(start);
        let mut expected = Vec::new();
        while let Some(play) = rng.choice(game.position().moves().collect::<Vec<_>>()) {
            let from = game.position();
            game.play(play).unwrap();
            if winner(from) != winner(game.position()) {
                expected.push((game.current(), from.player()));
            }
        }
        let review = Review::of(&game, |position| Analysis::new(&solver, position, &Progress::default()).ok()).unwrap();
        prop_assert_eq!(review.mistakes.iter().map(|one| (one.step, one.player())).collect::<Vec<_>>(), expected);
        let decided = review.turning_point().map_or(start, |mistake| game.position_at(mistake.step));
        prop_assert_eq!(winner(decided), winner(game.position()));
    }
}

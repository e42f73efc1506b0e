//! A game with its variations, against the plain set of its lines.

use std::collections::BTreeSet;

use fastrand::Rng;
use proptest::prelude::*;
use quarto_lab::game::{Entry, Game, IllegalMove, Move, Position, StepId};

use crate::game::{give, place};
use crate::support::{position, seeded};

fn moves_to(game: &Game, step: StepId) -> Vec<Move> {
    match game.arrival(step) {
        Some((before, play)) => [moves_to(game, before), vec![play]].concat(),
        None => Vec::new(),
    }
}

/// The moves from the start to each place.
fn lines(game: &Game) -> BTreeSet<Vec<Move>> {
    let line = |entry| match entry {
        Entry::Move(step, _) => Some(moves_to(game, step)),
        Entry::Open | Entry::Close => None,
    };
    game.outline().into_iter().filter_map(line).collect()
}

/// Plays, goes to a place that may have been deleted, promotes or deletes, and does the same to `expected`.
fn act(game: &mut Game, expected: &mut BTreeSet<Vec<Move>>, visited: &mut Vec<StepId>, rng: &mut Rng) {
    let here = moves_to(game, game.current());
    visited.push(game.current());
    match rng.u8(0..10) {
        0 if !here.is_empty() => {
            game.delete_current();
            expected.retain(|line| !line.starts_with(&here));
        }
        1 => game.promote(),
        2..5 => game.go_to(visited[rng.usize(..visited.len())]),
        _ => {
            if let Some(play) = game.position().moves().nth(rng.usize(..2)) {
                game.play(play).unwrap();
                expected.insert([here, vec![play]].concat());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_game_is_the_set_of_its_lines(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let mut game = Game::new(Position::START);
        let mut expected = BTreeSet::new();
        let mut visited = Vec::new();
        let mut versions = Vec::new();
        for _ in 0..60 {
            versions.push(game.clone());
            act(&mut game, &mut expected, &mut visited, &mut rng);
            prop_assert_eq!(&lines(&game), &expected);
            prop_assert_eq!(game.move_count(), expected.len());
            prop_assert_eq!(game.to_string().parse::<Game>(), Ok(game.clone()));

            let leaves_main_line = |&[step, next]: &[StepId; 2]| game.continuations(step)[0] != next;
            prop_assert_eq!(game.is_in_variation(), game.line().array_windows().any(leaves_main_line));
            let last = moves_to(&game, game.current()).into_iter().rfind(|play| matches!(play, Move::Place(_)));
            prop_assert_eq!(game.last_placement().map(Move::Place), last);

            let earlier = &versions[rng.usize(..versions.len())];
            prop_assert_eq!(game.holds(earlier), expected.is_superset(&lines(earlier)));
            prop_assert_eq!(&game == earlier, game.to_string() == earlier.to_string());
        }
    }
}

#[test]
fn variations_branch_can_be_promoted_and_deleted() {
    let mut game = Game::new(Position::START);
    for play in [give(1), give(2), give(1)] {
        game.go_to(StepId::START);
        game.play(play).unwrap();
    }
    let first_moves = |game: &Game| {
        game.continuations(StepId::START).iter().map(|&step| game.arrival(step).unwrap().1).collect::<Vec<_>>()
    };
    assert_eq!(first_moves(&game), [give(1), give(2)]);
    game.go_to(game.continuations(StepId::START)[1]);
    game.promote();
    assert_eq!(first_moves(&game), [give(2), give(1)]);
    game.delete_current();
    assert_eq!((first_moves(&game), game.current()), (vec![give(1)], StepId::START));
}

#[test]
fn a_deleted_place_is_gone_for_good() {
    let mut game = Game::new(Position::START);
    game.play(give(1)).unwrap();
    let deleted = game.current();
    game.delete_current();
    game.play(give(2)).unwrap();
    game.play(place(0)).unwrap();
    let before = game.clone();
    game.go_to(deleted);
    assert_eq!(game, before);
    assert!(!game.contains(deleted) && game.continuations(deleted).is_empty());
    assert_eq!(game.arrival(deleted), None);
    assert_eq!(game.position_at(deleted), Position::START);
}

#[test]
fn a_game_holds_none_with_another_start() {
    assert!(!Game::new(Position::START).holds(&Game::new(position("..../..../..../...3"))));
}

#[test]
fn deleted_moves_do_not_count_towards_the_limit() {
    let mut game = Game::new(Position::START);
    for _ in 0..=Game::MAX_MOVES {
        game.play(give(1)).unwrap();
        game.delete_current();
    }
    assert_eq!(game, Game::new(Position::START));
}

#[test]
fn a_full_game_reads_back_and_refuses_new_moves_until_one_is_deleted() {
    let mut game = Game::new(Position::START);
    let mut rng = Rng::with_seed(75);
    let refusal = loop {
        match rng.choice(game.position().moves().collect::<Vec<_>>()).map(|play| game.play(play)) {
            Some(Ok(())) => {}
            Some(Err(why)) => break why,
            None => game.go_to(StepId::START),
        }
    };
    assert_eq!(refusal, IllegalMove::TooManyMoves);
    assert_eq!(game.move_count(), Game::MAX_MOVES);
    assert_eq!(game.to_string().parse::<Game>(), Ok(game.clone()));
    let (_, last) = game.arrival(game.current()).unwrap();
    game.delete_current();
    assert_eq!(game.play(last), Ok(()));
}

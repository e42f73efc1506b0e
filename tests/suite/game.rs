use proptest::prelude::*;
use quarto_lab::game::{Cell, Digit, Game, IllegalMove, Move, Piece, Player, Position, StepId};

use crate::literal;
use crate::support::{DRAWN, position, positions, seeded};

pub fn give(piece: u8) -> Move {
    Move::Give(Piece::from_low_bits(piece))
}

pub fn place(cell: u8) -> Move {
    Move::Place(Cell::from_low_bits(cell))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn wins_and_codes_follow_their_definitions(position in positions(0..=16)) {
        let (board, grid) = (position.board(), literal::grid(position));
        prop_assert_eq!(board.is_won(), literal::is_won(&grid));
        prop_assert_eq!(board.code().0, literal::code(&grid));
        let lines: Vec<usize> =
            (0..10).filter(|&line| literal::agrees(&grid, &literal::LINES[line], &[0, 1])).collect();
        prop_assert_eq!(board.winning_lines().map(|line| line.index()).collect::<Vec<_>>(), lines);
    }

    #[test]
    fn a_gift_is_deadly_when_some_placement_of_it_wins(position in positions(3..=15)) {
        let position = Position::from(position.board());
        for (_, given) in position.children() {
            let (piece, wins) = (given.hand().unwrap(), given.children().any(|(_, next)| next.board().is_won()));
            prop_assert_eq!(position.is_deadly(piece), wins);
            prop_assert_eq!(position.safe_gifts().contains(piece), !wins);
        }
    }
}

#[test]
fn droite_chooses_first_and_gauche_places() {
    let given = Position::START.play(give(3)).unwrap();
    let players = [Position::START, given, given.play(place(0)).unwrap()].map(Position::player);
    assert_eq!(players, [Player::Droite, Player::Gauche, Player::Gauche]);
}

#[test]
fn each_illegal_move_names_its_cause() {
    let (choosing, placing) = (position("..../..../..../...3"), position("..../..../..../...3:5"));
    assert_eq!(choosing.play(place(1)), Err(IllegalMove::MustGive));
    assert_eq!(choosing.play(give(3)), Err(IllegalMove::Placed(Piece::from_low_bits(3))));
    assert_eq!(placing.play(give(1)), Err(IllegalMove::MustPlace(Piece::from_low_bits(5))));
    assert_eq!(placing.play(place(0)), Err(IllegalMove::Occupied(Cell::at(0, 0))));
    assert_eq!(position("..../..../..../0123").play(give(9)), Err(IllegalMove::GameOver));
    assert_eq!(position(DRAWN).moves().count(), 0);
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
fn a_game_at_its_limit_refuses_new_moves_and_still_reads_back() {
    let (mut game, mut rng) = (Game::new(Position::START), fastrand::Rng::with_seed(75));
    let refusal = loop {
        match rng.choice(game.position().moves().collect::<Vec<_>>()).map(|play| game.play(play)) {
            Some(Ok(())) => {}
            Some(Err(why)) => break why,
            None => game.go_to(StepId::START),
        }
    };
    assert_eq!(refusal, IllegalMove::TooManyMoves);
    assert_eq!(game.to_string().parse::<Game>().unwrap().positions().count(), Game::MAX_MOVES + 1);
}

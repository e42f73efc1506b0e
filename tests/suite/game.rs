use proptest::prelude::*;
use quarto_lab::game::{
    Cell, Completion, Digit, IllegalMove, IllegalPosition, Move, Outcome, Piece, Player, Position, Spot, Value,
};

use crate::literal;
use crate::support::{DRAWN, in_both_languages, position, positions, seeded};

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
        let board = position.board();
        let grid = literal::grid(position);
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
            let piece = given.hand().unwrap();
            let wins = given.children().any(|(_, next)| next.board().is_won());
            prop_assert_eq!(position.is_deadly(piece), wins);
            prop_assert_eq!(position.safe_gifts().contains(piece), !wins);
        }
    }

    #[test]
    fn a_completion_names_the_traits_that_its_line_shares(position in positions(4..=16)) {
        let grid = literal::grid(position);
        let shared = |line: [usize; 4]| -> u8 {
            let all_have = |k: u8, digit| line.iter().all(|&cell| grid[cell].is_some_and(|p| p >> k & 1 == digit));
            let ones = (0..4).filter(|&k| all_have(k, 1)).map(|k| 1 << k);
            let zeros = (0..4).filter(|&k| all_have(k, 0)).map(|k| 16 << k);
            ones.chain(zeros).sum()
        };
        let expected = literal::LINES.map(shared).into_iter().enumerate().filter(|&(_, traits)| traits != 0);
        let found = position.board().completions().map(|found| (found.line.index(), found.traits.bits()));
        prop_assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    }

    #[test]
    fn the_lines_won_by_a_piece_are_those_that_its_placements_complete(position in positions(3..=15)) {
        if let Some(piece) = position.hand() {
            let mut expected: Vec<_> = position.children().flat_map(|(_, next)| next.board().completions()).collect();
            expected.sort_by_key(|completion| completion.line);
            prop_assert_eq!(position.lines_won_by(piece).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn an_edit_moves_one_piece_and_keeps_the_position_legal(before in positions(0..=16), p in 0..16_u8, c in 0..16_u8) {
        let piece = Piece::from_low_bits(p);
        for to in [Spot::Cell(Cell::from_low_bits(c)), Spot::Tray(piece), Spot::Hand] {
            let mut grid = literal::grid(before).map(|held| held.filter(|&held| held != p));
            let mut hand = before.hand().filter(|&held| held != piece);
            match to {
                Spot::Cell(cell) => grid[cell.index()] = Some(p),
                Spot::Tray(_) => {}
                Spot::Hand => hand = Some(piece),
            }
            let edited = before.edited(piece, to);
            if literal::is_won(&grid) && to == Spot::Hand {
                prop_assert_eq!(edited, Err(IllegalPosition::HandAfterEnd(piece)));
                continue;
            }
            let edited = edited.unwrap();
            prop_assert_eq!(literal::grid(edited), grid);
            prop_assert_eq!(edited.hand(), hand.filter(|_| !literal::is_won(&grid)));
            prop_assert_eq!(to.piece(edited), Some(piece));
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
    let choosing = position("..../..../..../...3");
    let placing = position("..../..../..../...3:5");
    assert_eq!(choosing.play(place(1)), Err(IllegalMove::MustGive));
    assert_eq!(choosing.play(give(3)), Err(IllegalMove::Placed(Piece::from_low_bits(3))));
    assert_eq!(placing.play(give(1)), Err(IllegalMove::MustPlace(Piece::from_low_bits(5))));
    assert_eq!(placing.play(place(0)), Err(IllegalMove::Occupied(Cell::at(0, 0))));
    assert_eq!(position("..../..../..../0123").play(give(9)), Err(IllegalMove::GameOver));
    assert_eq!(position(DRAWN).moves().count(), 0);
}

#[test]
fn pieces_lines_and_moves_are_said_in_both_languages() {
    let piece = |number| in_both_languages(Piece::from_low_bits(number).description());
    assert_eq!(
        piece(9),
        ["Piece 9 (1001): tall, round, light, hollow", "Pièce 9 (1001) : grande, ronde, claire, creuse"]
    );
    assert_eq!(
        piece(6),
        ["Piece 6 (0110): short, square, dark, solid", "Pièce 6 (0110) : petite, carrée, foncée, pleine"]
    );
    assert_eq!(
        in_both_languages(Completion::describe_all(position("...0/efba/...1/...9").board().completions())),
        [
            "row 2, all tall and dark; column 0, all round",
            "ligne 2, quatre pièces grandes et foncées ; colonne 0, quatre pièces rondes"
        ]
    );
    assert_eq!(in_both_languages(give(9).name()), ["give 9", "donner 9"]);
    assert_eq!(in_both_languages(place(12).name()), ["place C(12)", "poser en C(12)"]);
    assert_eq!(in_both_languages(Value::Loss), ["−1", "−1"]);
}

#[test]
fn an_outcome_names_its_winner() {
    let sentence = |value, distance| in_both_languages(Outcome { value, distance }.sentence(Player::Gauche));
    assert_eq!(sentence(Value::Win, 3), ["Gauche wins in 3 placements", "Gauche gagne en 3 poses"]);
    assert_eq!(sentence(Value::Loss, 1), ["Droite wins in 1 placement", "Droite gagne en 1 pose"]);
    assert_eq!(sentence(Value::Win, 0), ["Gauche has won", "Gauche a gagné"]);
    assert_eq!(sentence(Value::Draw, 8), ["A draw with best play", "Partie nulle si chacun joue au mieux"]);
}

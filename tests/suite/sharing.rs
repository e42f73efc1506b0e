//! A game on one line, its title and comments, and a board as a program prints it.

use fastrand::Rng;
use proptest::prelude::*;
use quarto_lab::game::{Game, Position, Remark, Rules, StepId};
use quarto_lab::notation::{CellOrder, Printout, looks_like_a_line};

use crate::literal;
use crate::support::{data, lively_under, positions, seeded};

/// The signs of both formats, which a remark must keep as text.
const WORDS: [&str; 14] =
    ["", "é", "{", "}", "}}", "\"", "«", "(", ")", "# end", "@3", "here", "comment", "..../..../..../...."];

fn remark(rng: &mut Rng) -> Remark {
    let words = (0..rng.usize(..4)).map(|_| [*rng.choice(&WORDS).unwrap(), if rng.bool() { " " } else { "" }].concat());
    Remark::new(&words.collect::<String>())
}

/// With variations and remarks, and looked at from the end of its main line.
fn annotated_game(start: Position, rng: &mut Rng) -> Game {
    let mut game = Game::new(start);
    game.set_title(remark(rng));
    for _ in 0..rng.usize(..20) {
        match rng.u8(..4) {
            0 => game.go_to(rng.choice(game.path()).unwrap()),
            1 => game.set_comment(remark(rng)),
            _ => rng.choice(game.position().moves().collect::<Vec<_>>()).into_iter().for_each(|play| {
                game.play(play).unwrap();
            }),
        }
    }
    game.go_to(StepId::START);
    game.go_to(game.end_of_line());
    game
}

fn starts() -> impl Strategy<Value = Position> {
    prop_oneof![Just(Position::START), lively_under(Rules::Classic, 0..=12), lively_under(Rules::Squares, 0..=12)]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_game_reads_back_whole_from_its_line_and_from_its_file(start in starts(), seed: u64) {
        let game = annotated_game(start, &mut Rng::with_seed(seed));
        let line = game.to_line();
        prop_assert_eq!(line.lines().count(), 1);
        prop_assert!(game.is_blank() || looks_like_a_line(&line), "{}", line);
        prop_assert_eq!(Game::from_line(&line), Ok(game.clone()), "{}", line);
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }

    #[test]
    fn a_printed_board_reads_back_in_each_order(position in positions(0..=16), empty in "-1|None|null") {
        let grid = literal::grid(position);
        let cells: [fn(usize, usize) -> usize; 4] =
            [|i, j| 4 * i + j, |i, j| 15 - 4 * i - j, |i, j| 4 * (3 - i) + j, |i, j| 4 * j + i];
        for (order, cell) in CellOrder::ALL.into_iter().zip(cells) {
            let entry = |i, j| grid[cell(i, j)].map_or(empty.clone(), |piece| piece.to_string());
            let matrix = [0, 1, 2, 3].map(|i| [0, 1, 2, 3].map(|j| entry(i, j)).join(", ")).join("],\n [");
            prop_assert_eq!(format!("[[{matrix}]]").parse::<Printout>().unwrap().board(order), position.board());
        }
    }
}

#[test]
fn a_line_may_be_typed_loosely() {
    let clean = Game::from_line("\"Mardi\" a@11 {bien} 7@3").unwrap();
    for typed in ["« Mardi » A @ C(11) { bien } 7@3", "“Mardi”\r\na@11{bien};7@c(3)\r\n", " \"Mardi\"a@11 {bien},7 @3"]
    {
        assert_eq!(Game::from_line(typed).as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn a_bad_line_names_its_cause() {
    let long = format!("1@2 {{{}}}", "x".repeat(Remark::MAX_CHARACTERS + 1));
    for (line, cause) in [
        ("1@2 1@3", "cannot give 1"),
        ("1@2 3@2", "cannot place"),
        ("1@16", "@16"),
        ("1@2 {oops", "}"),
        ("1@2 (@3", "between ( and )"),
        (&long, "characters"),
    ] {
        let message = Game::from_line(line).unwrap_err().to_string();
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_game_in_format_3_opens_whole_and_only_a_remark_needs_that_format() {
    let text = data("format-3/game.quarto");
    let game: Game = text.parse().unwrap();
    assert_eq!(game.to_string(), text);
    assert_eq!(game.to_line(), "\"Club du mardi, ronde 2\" 3@12 {Un coin ; pourquoi pas ?} (@5 {#2 (à revoir)} 9) e");
    assert!(Game::from_line("3@12").unwrap().to_string().starts_with("quarto-lab game 1\n"));
}

#[test]
fn a_board_is_read_as_programs_print_it() {
    for printed in [
        "[13, -1, 4, -1, -1, -1, -1, -1, -1, -1, -1, 0, 7, 12, 3, -1]",
        "plateau2 = (13, None, 4, None, None, None, None, None, None, None, None, 0, 7, 12, 3, None)",
        "array([[13, -1,  4, -1],\n       [-1, -1, -1, -1],\n       [-1, -1, -1,  0],\n       [ 7, 12,  3, -1]], dtype=int8)",
        "[[13. -1.  4. -1.]\n [-1. -1. -1. -1.]\n [-1. -1. -1.  0.]\n [ 7. 12.  3. -1.]]",
        "- : int array = [|13; -1; 4; -1; -1; -1; -1; -1; -1; -1; -1; 0; 7; 12; 3; -1|]",
        "[|Some 13; None; Some 4; None; None; None; None; None; None; None; None; Some 0; Some 7; Some 12; Some 3; None|]",
        "13 -1 4 -1\r\n-1 -1 -1 -1\r\n\r\n-1 -1 -1 0\r\n7 12 3 -1\r\n",
        "ligne 0 : 13 . 4 .\nligne 1 : . . . .\nligne 2 : . . . 0\nligne 3 : 7 12 3 .",
        "1.3e+01 -1 4.0e+00 -1\n-1 -1 -1 -1\n-1 -1 -1 0\n7 12 3 -1",
        "[[(1, 1, 0, 1), None, (0, 1, 0, 0), None],\n [None, None, None, None],\n [None, None, None, (0, 0, 0, 0)],\n \
         [(0, 1, 1, 1), (1, 1, 0, 0), (0, 0, 1, 1), None]]",
        "[[1,1,0,1], None, [0,1,0,0], None, None, None, None, None, None, None, None, [0,0,0,0], [0,1,1,1], [1,1,0,0], \
         [0,0,1,1], None]",
        "1101 . 0100 .\n. . . .\n. . . 0000\n0111 1100 0011 .",
        "13;-1;4;-1\n-1;-1;-1;-1\n-1;-1;-1;0\n7;12;3;-1",
    ] {
        let board = printed.parse::<Printout>().map(|printout| printout.board(CellOrder::ByNumber).to_string());
        assert_eq!(board.as_deref(), Ok(".3c7/0.../..../.4.d"), "{printed}");
    }
}

#[test]
fn a_bad_printout_names_its_cause() {
    let empties = "-1 ".repeat(14);
    for (start, cause) in [("3", "15"), ("3 16", "16"), ("3 -2", "-2"), ("3 3", "twice")] {
        let message = format!("{start} {empties}").parse::<Printout>().unwrap_err().to_string();
        assert!(message.contains(cause), "{start}: {message}");
    }
}

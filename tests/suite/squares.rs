//! The rule where 2×2 squares win too, outside the solver's own tests.

use std::collections::BTreeSet;

use proptest::prelude::*;
use quarto_lab::analysis::{Class, Victory};
use quarto_lab::game::{Board, Cell, Completion, Digit, Game, IllegalPosition, Line, Position, Rules};
use quarto_lab::generator::{Seed, Span};
use quarto_lab::notation::{Origin, PositionError, position_field};
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use quarto_lab::symmetry::{self, BoardSymmetry, Difference, equivalence, normal_form};
use quarto_lab::trace::{self, Settings};

use crate::cli::{run, run_with};
use crate::literal;
use crate::support::{data, in_both_languages, lively_under, pieces, position, positions, seeded};

fn with_squares(position: Position) -> Position {
    position.under(Rules::Squares).unwrap_or(position.board().under(Rules::Squares).into())
}

/// The literal board symmetries that map squares to squares.
fn the_eight() -> BTreeSet<[u8; 16]> {
    let is_square = |cells: [usize; 4]| literal::SQUARES.iter().any(|square| cells.iter().all(|c| square.contains(c)));
    let keeps = |rho: &[u8; 16]| literal::SQUARES.iter().all(|square| is_square(square.map(|c| rho[c].into())));
    literal::board_symmetries().into_iter().filter(keeps).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn wins_and_deadly_gifts_are_those_of_the_definition(position in positions(0..=16).prop_map(with_squares)) {
        let grid = literal::grid(position);
        let sets = literal::LINES.iter().chain(&literal::SQUARES).enumerate();
        let expected: Vec<usize> = sets.filter(|(_, set)| literal::agrees(&grid, set, &[0, 1])).map(|(k, _)| k).collect();
        prop_assert_eq!(position.board().is_won(), !expected.is_empty());
        prop_assert_eq!(position.board().winning_lines().map(Line::index).collect::<Vec<_>>(), expected);
        for (_, next) in position.children() {
            prop_assert_eq!(next.rules(), Rules::Squares);
            let Some(gift) = next.hand() else { continue };
            let wins = next.children().any(|(_, last)| literal::is_won_under(&literal::grid(last), Rules::Squares));
            prop_assert_eq!(position.is_deadly(gift), wins);
            prop_assert_eq!(position.safe_gifts().contains(gift), !wins);
        }
    }

    #[test]
    fn a_copied_position_keeps_its_rules(classic in positions(0..=16)) {
        let squares = with_squares(classic);
        prop_assert_eq!(squares.to_string(), format!("{}+squares", squares.as_classic()));
        for line in [format!("{squares}"), format!("7,\"{squares}\",won"), format!(r#"{{"position":"{squares}"}}"#)] {
            prop_assert_eq!(position_field(&line).map(position), Some(squares));
        }
    }

    #[test]
    fn the_exam_s_search_follows_the_rules(position in lively_under(Rules::Squares, 9..=13)) {
        let report = trace::search(position, Settings::default(), &mut (), &Progress::default()).unwrap();
        prop_assert_eq!(report.value, Some(Solver::new().value(position)));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_class_is_made_by_the_eight(position in positions(0..=16)) {
        let position = Position::from(position.board().under(Rules::Squares));
        let grid = literal::grid(position);
        let pis = literal::piece_symmetries();
        let images = the_eight().into_iter().flat_map(|rho| pis.iter().map(move |pi| literal::image(&grid, &rho, pi)));
        let codes: BTreeSet<u128> = images.map(|image| literal::code(&image)).collect();
        let normal = normal_form(position);
        prop_assert_eq!(Some(&normal.code().0), codes.first());
        prop_assert_eq!(normal.class_size() as usize, codes.len());
        prop_assert_eq!(normal.position.rules(), Rules::Squares);
        prop_assert_eq!(symmetry::candidates(position).len(), 8);
        for image in BoardSymmetry::ALL.map(|rho| rho.apply(position)) {
            prop_assert_eq!(equivalence(position, image).is_ok(), codes.contains(&image.board().code().0));
        }
        prop_assert_eq!(equivalence(position, position.as_classic()), Err(Difference::Rules));
    }
}

#[test]
fn eight_symmetries_remain_and_each_other_tears_a_square() {
    let kept: BTreeSet<[u8; 16]> = Rules::Squares.board_symmetries().iter().map(|rho| rho.table()).collect();
    assert_eq!((kept.len(), kept), (8, the_eight()));
    for rho in BoardSymmetry::ALL {
        assert_eq!(rho.keeps(Rules::Squares), rho.torn_square().is_none());
        let Some(torn) = rho.torn_square() else { continue };
        let image: Vec<usize> = torn.cells().iter().map(|cell| rho.cell(cell).index()).collect();
        assert!(!literal::SQUARES.iter().any(|square| image.iter().all(|cell| square.contains(cell))));
    }
}

#[test]
fn a_lost_symmetry_leaves_no_piece_in_hand_on_a_board_that_it_wins() {
    let corners = position("0..1/..../..../2..3:f+squares");
    let won = BoardSymmetry::ALL.map(|rho| rho.apply(corners)).into_iter().filter(|image| image.is_finished());
    assert_eq!(won.map(Position::hand).collect::<Vec<_>>(), [None; 16]);
}

#[test]
fn the_classes_are_counted_and_listed() {
    let counts = symmetry::count(Rules::Squares);
    assert_eq!([1, 2, 3, 4, 5].map(|count| counts[count].classes), [3, 84, 1586, 39_193, 860_913]);
    let classes = symmetry::classes(pieces(4), Rules::Squares);
    assert_eq!((classes.len(), classes.iter().filter(|board| board.is_won()).count()), (39_193, 138));
}

#[test]
fn a_scan_follows_the_rules_of_its_class() {
    let seed = Seed::EXAMPLE;
    let board = |n| seed.gamma(n, pieces(3)).under(Rules::Squares);
    let class_of = |board: Board| normal_form(board.into()).position;
    let expected: Vec<u64> = (0..=30_000).filter(|&n| class_of(board(n)) == class_of(board(42))).collect();
    let class = Class::of(board(42));
    let progress = Progress::default();
    let found: Vec<u64> =
        class.scan(seed, Span::up_to(30_000), &progress).flat_map(Result::unwrap).map(|found| found.n).collect();
    assert!(found == expected && found.len() > 5, "{found:?}");
    let printed: String = expected.iter().map(|n| format!("{n}\n")).collect();
    assert_eq!(run("equiv --d 3 --n 0..30000 --rules squares").1, printed);
}

#[test]
fn a_generated_game_stops_at_its_first_square() {
    let mut sooner = 0;
    for (_, deal) in Seed::EXAMPLE.deals(Span::up_to(200)) {
        let is_won =
            |&length: &u8| literal::is_won_under(&literal::grid(deal.board(pieces(length)).into()), Rules::Squares);
        let victory = Victory::in_deal(deal, pieces(16), Rules::Squares);
        assert_eq!(victory.map(|victory| victory.board.count().get()), (0..=16).find(is_won));
        sooner += usize::from(deal.stop_under(Rules::Squares) < deal.stop());
    }
    assert!(sooner > 50, "{sooner}");
}

#[test]
fn a_square_is_named_and_lit_where_it_is_seen() {
    let board = position("01../23../..../....+squares").board();
    assert_eq!(board.winning_cells(), [10, 11, 14, 15].map(Cell::from_low_bits).into_iter().collect());
    assert_eq!(
        in_both_languages(Completion::describe_all(board.completions())),
        ["top left square, all short and round", "carré en haut à gauche, quatre pièces petites et rondes"]
    );
    let names = Line::SQUARES.map(|square| square.to_string());
    assert_eq!([&names[1], &names[3], &names[4]], ["bottom middle square", "middle right square", "centre square"]);
}

#[test]
fn the_mark_of_the_rules_is_read_or_refused() {
    let origin: Origin = "gamma(42, 3):9 + Squares".parse().unwrap();
    assert_eq!(origin.to_string(), "γ(42, 3):9+squares");
    assert_eq!(origin.position(Seed::EXAMPLE), Ok(position(".70./..../f.../....:9+squares")));
    for text in ["0.../..../..../....+", "0.../..../..../....+square", "0.../..../..../....+squares:3"] {
        assert_eq!(text.parse::<Position>(), Err(PositionError::Rules));
    }
    let after_end = IllegalPosition::HandAfterEnd(Digit::from_low_bits(4));
    assert_eq!(position("01../23../..../....:4").under(Rules::Squares), Err(after_end));
    assert_eq!("01../23../..../....:4+squares".parse::<Position>(), Err(after_end.into()));
}

#[test]
fn a_saved_game_records_its_rules() {
    let text = data("format-2/game.quarto");
    let game: Game = text.parse().unwrap();
    assert_eq!(game.position(), position("01../23../..../....+squares"));
    assert!(game.position().is_finished());
    assert_eq!(game.to_string(), text);
    assert_eq!(data("format-1/game.quarto").parse::<Game>().unwrap().rules(), Rules::Classic);
    let classic: Game = text.replace("squares", "classic").parse().unwrap();
    assert_eq!(classic.to_string(), text.replace("2\nrules squares", "1"));
    for (text, fault) in [
        (text.replace("rules squares\n", ""), "line 2: expected \"rules classic\""),
        (text.replace("squares", "torus"), "line 2: expected \"rules classic\""),
        (text.replace("game 2", "game 1"), "line 2: expected \"start\""),
        (text.replace("a here", "a give 4"), "line 5: cannot give 4"),
        ("quarto-lab game 1\nstart ..../..../..../....+squares\nend".to_owned(), "line 2: the position is marked"),
    ] {
        let error = text.parse::<Game>().unwrap_err().to_string();
        assert!(error.starts_with(fault), "{error}");
    }
}

#[test]
fn the_commands_take_the_rules_from_their_option_or_from_the_position() {
    let rows = data("positions/squares.tsv");
    assert_eq!(run_with(&["solve", "--distance", "--rules", "squares"], &*rows), (0, rows.clone(), String::new()));
    let board = "01../23../..../....";
    assert_eq!(run(&format!("solve --distance {board}+squares")).1, format!("{board}+squares\t1\t0\n"));
    assert_eq!(run(&format!("solve --distance {board}+squares --rules SQUARES")).1, format!("{board}\t1\t0\n"));
    assert!(run("moves 01../2.../..../....:3 --rules squares").1.starts_with("a\t1\t1\n"));
    assert!(run(&format!("inspect {board} --rules squares")).1.contains("value\t1\nnodes\t1\n"));
    assert_eq!(run("normal 0.../..../..../.... --rules squares").1, "..../..../..../...0\t18446744073709551616\t64\n");
    let corner_and_centre = "equiv 0.../..../..../.... ..../.0../..../....";
    assert_eq!([run(corner_and_centre).0, run(&format!("{corner_and_centre} --rules squares")).0], [0, 1]);
    assert!(run("census --rules squares --solve-to 4").1.contains("\n4\t79497600\t39193\t138\t"));
    let unwon = Seed::EXAMPLE.deals(Span::up_to(99)).map(|(_, deal)| deal.board(pieces(9)));
    let unwon = unwon.filter(|&board| !literal::is_won_under(&literal::grid(board.into()), Rules::Squares));
    let listed: String = unwon.map(|board| format!("{board}\n")).collect();
    assert_eq!(run("positions --d 9 --n 0..99 --unwon --rules squares").1, listed);
    for (line, cause) in [
        (format!("solve {board}+squares --rules classic"), "the rules here are classic"),
        (format!("moves {board}:4 --rules squares"), "the game is over"),
        (format!("solve {board} --rules torus"), "classic, squares"),
        ("census --rules squares --solve-to 6".to_owned(), "up to 5"),
        ("sheet 75 --rules squares".to_owned(), "--rules"),
    ] {
        let (status, _, message) = run(&line);
        assert!(status == 2 && message.contains(cause), "{line}: {message}");
    }
}

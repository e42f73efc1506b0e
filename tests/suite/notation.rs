use proptest::prelude::*;
use quarto_lab::game::{Game, Position};
use quarto_lab::generator::{Seed, Span};
use quarto_lab::notation::{parse_number, parse_seed_list, parse_seed_words, position_field};

use crate::support::{data, position, positions, seed, seeded};

/// Random moves from `start`, with jumps back that make variations.
pub fn random_game(start: Position, rng: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(start);
    for _ in 0..rng.usize(..60) {
        match rng.choice(game.position().moves().collect::<Vec<_>>()).filter(|_| rng.u8(..5) > 0) {
            Some(play) => game.play(play).unwrap(),
            None => game.go_to(rng.choice(game.line()).unwrap()),
        }
    }
    game
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_position_reads_back(position in positions(0..=16)) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn a_game_reads_back_with_its_variations_and_its_place(start in positions(0..=12), seed: u64) {
        let game = random_game(start, &mut fastrand::Rng::with_seed(seed));
        let read: Game = game.to_string().parse().unwrap();
        prop_assert_eq!(read.positions().collect::<Vec<_>>(), game.positions().collect::<Vec<_>>());
        prop_assert_eq!((read.position(), read.to_string()), (game.position(), game.to_string()));
    }
}

#[test]
fn every_accepted_form_means_the_same() {
    for text in [
        ".3C7/0.../..../.4.D:9",
        ".3c70........4.d:9",
        " -3c7 0--- ---- -4-d : 9 ",
        "_3c7\r\n0⊥⊥⊥\r\n____\r\n_4_d:9",
        ".3c7 / 0... / .... / .4.d:9",
        "gamma(0,6):9",
        "GAMMA ( 0 , 6 ):9",
        "γ(0, 6):9",
    ] {
        assert_eq!(position(text).to_string(), ".3c7/0.../..../.4.d:9", "{text}");
    }
    assert_ne!(Position::parse("gamma(0,6)", seed(76)), Position::parse("gamma(0,6)", Seed::EXAMPLE));
}

#[test]
fn each_bad_position_names_its_cause() {
    for (text, cause) in [
        ("a.../..../..../.a..", "piece a stands on both C(15) and C(2)"),
        ("a.../..../..../....:a", "piece a is in hand but also stands on C(15)"),
        ("0123/..../..../....:9", "the game is over"),
        ("..../..../..../...", "found 15 cells"),
        ("..../..../..../.....", "found 17 cells"),
        ("..../.../...../....", "row 2 from the top has 3 cells"),
        ("......../........", "row 1 from the top has 8 cells"),
        ("..../..x./..../....", "unexpected character 'x'"),
        ("..../..../..../....:", "one hex digit"),
        ("..../..../..../....:12", "one hex digit"),
        ("gamma(1)", "gamma(n,length)"),
        ("gamma(1,17)", "0 to 16 pieces"),
        ("gamma(-1,3)", "whole number"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_line_of_a_file_keeps_only_its_position() {
    for line in ["ab", " ab # note", "ab\t1\t3", "\"ab\",,", "ab;", "\tab"] {
        assert_eq!(position_field(line), Some("ab"), "{line}");
    }
    assert_eq!(["", " \t", "# ab", ",,"].map(position_field), [None; 4]);
}

#[test]
fn ranges_include_both_ends() {
    assert_eq!(
        ["3..5", "7", "0..=1_000", "0..10,000"].map(|text| text.parse::<Span>().unwrap().count()),
        [3, 1, 1001, 10_001]
    );
    assert!("1,2".parse::<Span>().is_err());
    assert!("5..3".parse::<Span>().unwrap_err().to_string().contains("reversed"));
    assert!("0..1000000000000000001".parse::<Span>().is_err());
}

#[test]
fn a_game_in_format_1_opens_however_it_was_saved() {
    let text = data("format-1/game.quarto");
    let retyped = format!("My game\r\n\r\n{}", text.to_uppercase().replace('\n', " ; # note\r\n"));
    for variant in [&text, &retyped, &text.replace('\n', "\r")] {
        let game: Game = variant.parse().unwrap();
        assert_eq!((game.to_string(), game.position()), (text.clone(), position("..../..../..3./....:9")));
    }
}

#[test]
fn a_damaged_game_names_its_line() {
    let start = "quarto-lab game 1\nstart ..../..../..../....\n";
    for (text, message) in [
        ("hello".to_owned(), "line 1: this is not a saved game"),
        ("quarto-lab game 99\n".to_owned(), "line 1: the game is in format \"99\""),
        ("quarto-lab game 1\ngive 3".to_owned(), "line 2: expected \"start\""),
        (format!("{start}give 3\nplace 0\ngive 3\nend"), "line 5: cannot give 3: piece 3 is already on the board"),
        (format!("{start}give 3\nplace 12\nend"), "line 4: give and place take one hex digit"),
        (format!("{start}give 3\n"), "line 3: the file stops before \"end\""),
        (format!("{start}(\nend"), "line 3: a variation must follow a move"),
        (format!("{start}give 3 (give 4\nend"), "line 4: a variation"),
        (format!("{start}end\ngive 3"), "line 4: nothing may follow"),
    ] {
        let found = text.parse::<Game>().unwrap_err().to_string();
        assert!(found.starts_with(message), "{found}");
    }
}

#[test]
fn a_position_is_read_out_of_exports_and_word_processors() {
    for line in [
        "0,.3c7/0.../..../.4.d,won",
        "1000000000000000;\".3c7/0.../..../.4.d\";-1",
        r#"{"n":0,"position":".3c7/0.../..../.4.d"}"#,
        r#"{"position": ".3c7/0.../..../.4.d", "normal": "..../.0.3/16.e/..b."}"#,
        "position\t.3c7/0.../..../.4.d",
        "| 0 | `.3c7/0.../..../.4.d` |",
        "7,\"gamma(0,6)\",1",
        "«\u{a0}.3c7/0…/…./.4.d\u{a0}»",
        "‘.3c70……..4.d’",
        "“-3c7/0—/——/-4-d”",
        "–3c7/0–-/––/–4–d",
    ] {
        assert_eq!(position(position_field(line).unwrap()).to_string(), ".3c7/0.../..../.4.d", "{line}");
    }
    assert_eq!(position("“.3c7/0…/…./.4.d\u{a0}:9”").to_string(), ".3c7/0.../..../.4.d:9");
    assert_eq!(["n,position,result", "\"n\";\"position\";\"result\""].map(position_field), [None; 2]);
    assert!("—1—/..../..../....".parse::<Position>().unwrap_err().to_string().contains("several boards fit"));
}

#[test]
fn a_grouped_u0_is_read_whole_or_refused() {
    let ranges = |plain: &str| Ok(plain.split_whitespace().map(|range| range.parse().unwrap()).collect());
    for (text, plain) in [
        ("", ""),
        ("2,027", "2027"),
        ("2 027", "2027"),
        ("75\u{202f}100", "75100"),
        ("1,000..1,010", "1000..1010"),
        ("75,2027", "75 2027"),
        ("75, 100; 2 027", "75 100 2027"),
        ("1..100,200..300", "1..100 200..300"),
        ("1 … 30\n100", "1..30 100"),
    ] {
        assert_eq!(parse_seed_list(text), ranges(plain), "{text}");
    }
    for text in ["12 345", "4,294,967,290", "1,000,500", "1..30,100"] {
        assert!(parse_seed_list(text).unwrap_err().to_string().contains("ambiguous"), "{text}");
    }
    let message = parse_seed_list("75,100").unwrap_err().to_string();
    assert_eq!(message, r#""75,100" is ambiguous: write "75100" for one u0, or "75, 100" for several"#);
    let words = |words: [&str; 2]| parse_seed_words(&words.map(str::to_owned));
    assert_eq!([words(["75", "100"]), words(["2", "027"])], [ranges("75 100"), ranges("2027")]);
    assert_eq!(["2 027", "2\u{a0}027", "2\u{2009}027"].map(|text| parse_number(text).unwrap()), [2027; 3]);
}

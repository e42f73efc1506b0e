use std::collections::BTreeSet;

use quarto_lab::game::{Digit, Move, Position};
use quarto_lab::solver::Solver;
use quarto_lab::symmetry::{BoardSymmetry, Stabiliser, normal_form};
use quarto_lab::window::Tab;

use super::Window;
use crate::literal;
use crate::support::{DRAWN, position};

const EMPTY: &str = "..../..../..../....";
const WON: &str = "0123/..../..../....";

impl Window {
    /// The board of the picture whose name starts with `name`.
    fn picture(&self, name: &str) -> literal::Grid {
        let is_its = |text: &String| text.starts_with(name) && text.matches('/').count() == 3;
        let text = self.texts().into_iter().find(is_its).unwrap();
        literal::grid(position(text.rsplit(": ").next().unwrap()))
    }

    /// Where the arrows of the first picture of ρ lead, and those of π.
    fn arrows(&self) -> ([u8; 16], [u8; 16]) {
        let table = |start: &str, radix: u32| {
            let text = self.texts().into_iter().find(|text| text.contains(start)).unwrap();
            let arrows = text.rsplit(": ").next().unwrap().split(", ");
            let images = arrows.map(|arrow| arrow.rsplit(' ').next().unwrap().trim_matches(['C', '(', ')']));
            images.map(|image| u8::from_str_radix(image, radix).unwrap()).collect::<Vec<_>>().try_into().unwrap()
        };
        (table(": C(0) → ", 10), table(": 0 → ", 16))
    }

    /// What the board called `name` says that `play` leads to.
    fn claim(&self, name: &str, play: Move) -> Option<String> {
        let text = self.texts().into_iter().find(|text| text.starts_with(&spot(name, play)))?;
        Some(text.split_once(". ")?.1.to_owned())
    }

    fn choose(&mut self, list: &str, option: &str) {
        self.click(list);
        self.click(option);
    }
}

#[test]
fn explore_ranks_all_32_images_of_any_position() {
    for (text, legend) in [
        (EMPTY, "All 32 images of this position are the same"),
        (DRAWN, "32 images, all different"),
        (WON, "32 images, all different"),
        ("0.../..../..../....:1", "Only 8 of its 32"),
    ] {
        let window = Window::open(Tab::Symmetry, text);
        window.expect(legend);
        let images = BoardSymmetry::ALL.map(|rho| rho.apply(position(text)).board());
        let codes: BTreeSet<u128> = images.iter().map(|image| image.code().0).collect();
        for (rho, image) in BoardSymmetry::ALL.into_iter().zip(images) {
            window.expect(&format!("{rho}, rank {}: {image}", codes.range(..=image.code().0).count()));
        }
        assert_eq!(window.texts().iter().filter(|text| text.contains("s = ")).count(), 1);
    }
}

#[test]
fn a_chosen_pair_is_drawn_and_becomes_the_current_position() {
    let mut window = Window::open(Tab::Symmetry, "12../..../..../....:4");
    window.click("turn right");
    window.click("Relabel each image");
    assert_eq!(window.picture("Image"), window.picture("turn right"));
    window.click("Relabel each image");
    window.click("Invert size");
    window.choose("What top becomes", "colour");
    window.expect("invert size, then swap colour and top");
    let (rho, pi) = window.arrows();
    assert_eq!(literal::image(&window.picture("Original"), &rho, &pi), window.picture("Image"));
    window.click("Make it the current position");
    assert_eq!(window.position(), "...a/...9/..../....:c");
}

#[test]
fn practice_hides_the_ranks_of_a_board_whose_code_is_asked() {
    let mut window = Window::open(Tab::Sheet, "gamma(0,6)");
    window.click_all(&["Practice", "Symmetry"]);
    window.click("Rank by s");
    assert!(!window.shows("rank 1") && !window.shows("#1"));
    window.click("Normal form");
    window.expect("its normal form is hidden");
}

#[test]
fn explore_shows_the_stabiliser() {
    let mut window = Window::open(Tab::Symmetry, DRAWN);
    window.click("Its stabiliser");
    window.expect("Only the identity leaves γ as it is");
    window.click("Show a symmetric position");
    assert_eq!(window.position(), Stabiliser::example().to_string());
    window.click("Cells: mirror left-right. Pieces: invert top.");
    let (rho, pi) = window.arrows();
    let grid = literal::grid(Stabiliser::example());
    assert_eq!((rho[0], literal::image(&grid, &rho, &pi)), (3, grid));
    window.enter("Position", EMPTY);
    window.expect("12,288 symmetries leave γ as it is");
}

#[test]
fn the_conditions_follow_the_steps_to_the_normal_form() {
    let mut window = Window::open(Tab::Symmetry, "gamma(0,6)");
    window.click("Normal form");
    window.expect("The words w₀ to w₃, γ: 101001, 101000, 011011, 010001");
    window.expect("Not met: (i)");
    window.expect("This board is not the normal form");
    window.click("2. ");
    window.expect("Met: (i)");
    (0..2).for_each(|_| window.click("Next step"));
    assert_eq!(window.picture("This step"), literal::grid(normal_form(position("gamma(0,6)")).position));
    window.expect("h = 27485648669840486826160");
    window.expect("This board is the normal form");
    assert!(!window.shows("Not met") && !window.shows("the paper is mistaken"));
    window.click("Show the counter-example");
    window.expect("the paper is mistaken");
    window.click("4. ");
    assert!(!window.shows("the paper is mistaken"));
}

#[test]
fn a_move_on_either_board_plays_its_image_and_the_values_agree() {
    let mut window = Window::open(Tab::Sheet, "gamma(30,12)");
    window.click_all(&["Oral", "9. ", "Play on a position"]);
    let solver = Solver::new();
    let (rho, pi) = window.arrows();
    let image = |play| match play {
        Move::Give(piece) => Move::Give(Digit::from_low_bits(pi[piece.index()])),
        Move::Place(cell) => Move::Place(Digit::from_low_bits(rho[cell.index()])),
    };
    for turn in 0.. {
        let current: Position = window.harness.state().position();
        for (play, next) in current.children() {
            let truth = Some(solver.outcome(next).before(play).sentence(current.player()).to_string());
            assert_eq!([window.claim("γ", play), window.claim("φ(γ)", image(play))], [truth.clone(), truth]);
        }
        let Some((play, next)) = current.children().last() else { break };
        window.click(&[spot("φ(γ)", image(play)), spot("γ", play)][turn / 2 % 2]);
        assert_eq!(window.harness.state().position(), next);
    }
    window.expect("The game is over");
}

#[test]
fn each_level_of_hints_tells_no_more_than_on_the_board() {
    for (hints, tells_outcome, tells_moves) in
        [("None", false, false), ("Who wins", true, false), ("Every move", true, true)]
    {
        let mut window = Window::open(Tab::Board, &Stabiliser::example().to_string());
        window.start_match("Two players", hints);
        window.click("Symmetry");
        assert_eq!(window.shows("g = "), tells_outcome, "{hints}");
        window.click("Play on this image");
        for name in ["γ", "φ(γ)"] {
            let is_told = Stabiliser::example().moves().any(|play| window.claim(name, play).is_some());
            assert_eq!(is_told, tells_moves, "{hints}");
        }
    }
}

#[test]
fn equivalence_opens_with_its_verdict_on_the_n_and_d_of_the_bar() {
    let mut window = Window::open(Tab::Symmetry, "gamma(2292,3)");
    window.click("Equivalence");
    ["Equivalent", "B = γ(2292, 3)"].iter().for_each(|text| window.expect(text));
    window.click("Next d");
    ["Not equivalent", "A = γ(42, 4)", "B = γ(2292, 4)"].iter().for_each(|text| window.expect(text));
}

#[test]
fn the_oral_answer_draws_the_middle_swap_and_inside_out() {
    let mut window = Window::open(Tab::Sheet, "");
    window.click_all(&["Oral", "7. "]);
    window.expect("middle swap: C(0) → C(0), C(1) → C(2), C(2) → C(1), C(3) → C(3), C(4) → C(8), C(5) → C(10)");
    window.expect("inside out: C(0) → C(5), C(1) → C(4), C(2) → C(7), C(3) → C(6), C(4) → C(1), C(5) → C(0)");
}

#[test]
fn equivalence_answers_question_11_with_witnesses_that_work() {
    let mut window = Window::open(Tab::Symmetry, "");
    window.click("Equivalence");
    for n in [1192, 2292, 3384, 3962, 6645, 6947, 8421, 9082] {
        window.expect(&format!("Match {n}:"));
        let b = literal::grid(position(&format!("gamma({n},3)")));
        let (rho, pi) = window.arrows();
        assert_eq!(literal::image(&window.picture("A = γ(42, 3)"), &rho, &pi), b);
        assert_eq!(window.picture(&format!("B = γ({n}, 3)")), b);
        window.click("Next match");
    }
    window.click("Save the list");
    window.choose_file("list.txt");
    assert_eq!(window.read("list.txt"), "42\n1192\n2292\n3384\n3962\n6645\n6947\n8421\n9082\n");
    for (part, count) in [("11a", "52 equivalent"), ("11b", "40 equivalent"), ("11c", "9 equivalent")] {
        window.click(part);
        assert!(window.texts().contains(&count.to_owned()), "{part}");
    }
    window.enter("The number of pieces", "6");
    window.expect("B = γ(43, 6)");
    window.expect("it is normal to find no other");
    window.click("11c");
    window.enter("Position B", "gamma(43,3)");
    window.expect("Not equivalent: no board symmetry matches the occupied cells");
    window.expect("Normal form of B");
}

fn spot(board: &str, play: Move) -> String {
    match play {
        Move::Give(piece) => format!("{board}, Piece {piece} ("),
        Move::Place(cell) => format!("{board}, {cell}, empty"),
    }
}

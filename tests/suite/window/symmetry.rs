use std::collections::BTreeSet;

use eframe::egui::Key;
use quarto_lab::game::{Digit, Move, Position};
use quarto_lab::solver::Solver;
use quarto_lab::symmetry::{BoardSymmetry, Stabiliser, normal_form};
use quarto_lab::window::Tab;

use super::{Window, storm};
use crate::fuzz::rounds;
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

    fn choose(&mut self, list: &str, option: &str) {
        self.click(list);
        self.click(option);
    }

    /// What each move of the board called `name` leads to, by the move.
    fn twin_moves(&self, name: &str) -> Vec<(String, String)> {
        let read = |text: String| {
            let (play, outcome) = text.strip_prefix(&format!("In {name}, "))?.split_once('.')?;
            Some((play.to_owned(), outcome.to_owned()))
        };
        self.texts().into_iter().filter_map(read).collect()
    }
}

#[test]
fn explore_ranks_all_32_images_of_any_position() {
    for (text, legend) in [
        (EMPTY, "They all coincide"),
        (DRAWN, "All 32 differ"),
        (WON, "All 32 differ"),
        ("0.../..../..../....:1", "Only 8 differ"),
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
    ["Practice", "Symmetry"].iter().for_each(|name| window.click(name));
    window.expect("The ranks by s are hidden");
    assert!(!window.shows("rank 1") && !window.shows("#1"));
    window.click("Normal form");
    window.expect("its normal form is hidden");
}

#[test]
fn two_symmetries_are_composed_in_either_order() {
    let mut window = Window::open(Tab::Symmetry, "12../..../..../....");
    window.click("Group");
    window.expect("They do not commute. The other order gives: middle swap, inside out, then half turn.");
    window.choose("Choose ρ₁", "turn right");
    window.choose("Choose ρ₂", "half turn");
    for fact in ["They commute", "Order 4", "Inverse: turn right", "γ after ρ₂ ∘ ρ₁: ..../..../2.../1..."] {
        window.expect(fact);
    }
    window.expect("(0\u{a0}3\u{a0}15\u{a0}12)");
    window.click("Compose π");
    window.expect("γ after π₂ ∘ π₁: 50..");
    window.click("Reverse the order");
    window.expect("γ after π₂ ∘ π₁: 36..");
}

#[test]
fn the_group_shows_orbits_stabilisers_and_burnside_s_count() {
    let mut window = Window::open(Tab::Symmetry, DRAWN);
    ["Group", "Orbits"].iter().for_each(|name| window.click(name));
    window.expect("A: 8 cells, each on 3 lines");
    window.expect("Only the identity leaves γ as it is");
    window.click("Show a symmetric position");
    assert_eq!(window.position(), Stabiliser::example().to_string());
    window.click("Cells: mirror left-right. Pieces: invert top.");
    let (rho, pi) = window.arrows();
    let grid = literal::grid(Stabiliser::example());
    assert_eq!((rho[0], literal::image(&grid, &rho, &pi)), (3, grid));
    window.enter("Position", EMPTY);
    window.expect("12,288 symmetries leave γ as it is");
    window.expect("need try only 1 of the 16");

    window.click("Census");
    window.expect("all; 6,199,668,952,527,617; 504,535,756,709");
    window.expect("491,520 / 12,288 = 40 classes");
    window.click("With a piece in hand");
    window.click("4; ");
    window.expect("/ 12,288 = 91,746 classes");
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
    (0..2).for_each(|_| window.click("Next"));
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
    ["Oral part", "9. ", "See each"].iter().for_each(|name| window.click(name));
    for turn in 0.. {
        let current: Position = window.harness.state().position();
        let (rho, pi) = window.arrows();
        assert_eq!(literal::image(&literal::grid(current), &rho, &pi), window.picture("φ(γ)"));
        let [own, images] = ["γ", "φ(γ)"].map(|name| window.twin_moves(name));
        assert_eq!([own.len(), images.len()], [current.moves().count(); 2]);
        let image_name = |play| match play {
            Move::Give(piece) => format!("give {:x}", pi[piece.index()]),
            Move::Place(cell) => format!("place C({})", rho[cell.index()]),
        };
        for (play, (_, outcome)) in current.moves().zip(own) {
            assert!(!outcome.is_empty() && images.contains(&(image_name(play), outcome)), "{play}");
        }
        let Some((play, next)) = current.children().last() else { break };
        window.click(&[format!("In φ(γ), {}.", image_name(play)), format!("In γ, {}.", play.name())][turn / 2 % 2]);
        assert_eq!(window.harness.state().position(), next);
        window.click("Another symmetry");
    }
    window.expect("Both games end together");
    window.click("Take back a move");
    assert!(window.harness.state().position().hand().is_some());
}

#[test]
fn each_level_of_hints_tells_no_more_than_on_the_board() {
    let mut window = Window::open(Tab::Board, &Stabiliser::example().to_string());
    for (hints, tells_outcome, tells_moves) in [("Off", false, false), ("Outcome", true, false), ("Moves", true, true)]
    {
        ["Board", hints, "Symmetry", "Explore"].iter().for_each(|name| window.click(name));
        assert_eq!(window.shows("g = "), tells_outcome, "{hints}");
        ["Group", "Orbits"].iter().for_each(|name| window.click(name));
        assert_eq!(window.shows("need try only"), tells_moves, "{hints}");
        window.click("Same game");
        assert_eq!(window.shows("φ(γ): g = "), tells_outcome, "{hints}");
        assert_eq!(window.shows("Moves that win"), tells_moves, "{hints}");
        let moves = ["γ", "φ(γ)"].map(|name| window.twin_moves(name)).concat();
        assert!(!moves.is_empty() && moves.iter().all(|(_, outcome)| outcome.is_empty() != tells_moves), "{hints}");
    }
}

#[test]
fn a_puzzle_is_neither_valued_nor_played_in_the_same_game() {
    let mut window = Window::open(Tab::Board, "");
    ["Solve a puzzle", "Symmetry", "Same game"].iter().for_each(|name| window.click(name));
    let puzzle = window.position();
    assert!(!window.shows("g = "));
    window.click("In φ(γ), ");
    window.expect("play it in the Board tab");
    assert_eq!(window.position(), puzzle);
}

#[test]
fn the_oral_answer_draws_the_middle_swap_and_inside_out() {
    let mut window = Window::open(Tab::Sheet, "");
    ["Oral part", "7. "].iter().for_each(|name| window.click(name));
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
    window.expect("finding no other is expected");
    window.click("11c");
    window.enter("Position B", "gamma(43,3)");
    window.expect("Not equivalent: no board symmetry matches the occupied cells");
    window.expect("Normal form of B");
}

#[test]
fn the_same_game_goes_on_from_the_keyboard() {
    let mut window = Window::open(Tab::Symmetry, "gamma(30,12)");
    window.click("Same game");
    let start = window.harness.state().position();
    let first = |position: Position| position.children().next().unwrap();
    let (gift, given) = first(start);
    window.control(&format!("In γ, {}.", gift.name())).focus();
    window.settle();
    (0..2).for_each(|_| window.press(Key::Enter));
    assert_eq!(window.harness.state().position(), first(given).1);
}

#[test]
fn a_list_of_pages_closes_after_enter() {
    let mut window = Window::open(Tab::Symmetry, EMPTY);
    window.harness.set_size([360.0, 400.0].into());
    window.settle();
    window.click("Explore");
    window.control("Same game").focus();
    window.settle();
    window.press(Key::Enter);
    window.expect("φ(γ)");
    window.expect_none_of(&["Normal form"]);
}

#[test]
fn a_storm_from_each_page_never_shows_a_wrong_value_in_the_same_game() {
    let routes: [&[&str]; 6] = [
        &["Same game"],
        &["Group"],
        &["Group", "Compose π"],
        &["Group", "Orbits"],
        &["Group", "Census"],
        &["Normal form"],
    ];
    let solver = Solver::new();
    let mut claims = 0;
    for (seed, route) in (0..rounds(6)).zip(routes.iter().cycle()) {
        let mut window = Window::open(Tab::Symmetry, "gamma(30,10)");
        route.iter().for_each(|name| window.click(name));
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..30 {
            let position = window.harness.state().position();
            // Commands are applied after drawing, so this frame shows the position as it was before it.
            window.harness.step();
            let shown = window.twin_moves("γ");
            for ((play, next), (_, claim)) in position.children().zip(shown).filter(|(_, (_, claim))| !claim.is_empty())
            {
                let truth = solver.outcome(next).before(play).sentence(position.player());
                assert!(claim.contains(&truth.to_string()), "{position}, {play}: {claim}");
                claims += 1;
            }
            storm::act(&mut window, &mut rng);
            window.harness.step();
        }
    }
    assert!(claims > 0);
}

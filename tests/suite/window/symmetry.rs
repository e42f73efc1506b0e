use quarto_lab::symmetry::{BoardSymmetry, normal_form};
use quarto_lab::window::Tab;

use super::Window;
use crate::literal;
use crate::support::{DRAWN, position};

impl Window {
    /// The board of the picture whose name starts with `name`.
    fn picture(&self, name: &str) -> literal::Grid {
        let text = self.texts().into_iter().find(|text| text.starts_with(name) && text.contains(": ")).unwrap();
        literal::grid(position(text.rsplit(": ").next().unwrap()))
    }

    /// The table on screen for ρ or π.
    fn table(&self, symbol: &str) -> [u8; 16] {
        let text = self
            .texts()
            .into_iter()
            .find_map(|text| Some(text.split_once(&format!("\n{symbol} →"))?.1.to_owned()))
            .unwrap();
        text.split_whitespace()
            .map(|digit| u8::from_str_radix(digit, 16).unwrap())
            .collect::<Vec<_>>()
            .try_into()
            .unwrap()
    }
}

#[test]
fn explore_shows_all_32_images_of_any_position() {
    for (text, counts) in [
        ("..../..../..../....", "1 position in the class × 12,288"),
        (DRAWN, "12,288 positions in the class × 1 "),
        ("gamma(42,3):1", ""),
    ] {
        let (window, original) = (Window::open(Tab::Symmetry, text), position(text));
        window.expect(counts);
        for rho in BoardSymmetry::ALL {
            let is_its_picture = |text: &String| {
                text.starts_with(&rho.to_string()) && text.ends_with(&rho.apply(original).board().to_string())
            };
            assert!(window.texts().iter().any(is_its_picture), "{rho}");
        }
        window.expect("gives the normal form");
    }
}

#[test]
fn a_chosen_pair_becomes_the_current_position() {
    let mut window = Window::open(Tab::Symmetry, "12../..../..../....:4");
    window.click("turn right");
    window.expect("ρ⁻¹ = turn left");
    window.click("Best relabelling");
    assert_eq!(window.picture("Image"), window.picture("turn right"));
    window.click("Raw images");
    window.click("π relabels the pieces");
    window.click("Invert size");
    window.click("Move top up");
    window.click("Make it the current position");
    assert_eq!(window.position(), "...a/...9/..../....:c");
}

#[test]
fn the_steps_end_on_the_normal_form_and_the_counter_example_is_called_out() {
    let mut window = Window::open(Tab::Symmetry, "gamma(0,6)");
    window.click("Normal form");
    (0..4).for_each(|_| window.click("Next"));
    assert_eq!(window.picture("This step"), literal::grid(normal_form(position("gamma(0,6)")).position));
    window.expect("h = 27485648669840486826160");
    assert!(!window.shows("the paper is mistaken"));
    window.click("Show the counter-example");
    window.expect("the paper is mistaken");
}

#[test]
fn equivalence_answers_question_11_with_witnesses_that_work() {
    let mut window = Window::open(Tab::Symmetry, "");
    window.click("Equivalence");
    for n in [1192, 2292, 3384, 3962, 6645, 6947, 8421, 9082] {
        window.expect(&format!("Match {n}:"));
        let b = literal::grid(position(&format!("gamma({n},3)")));
        assert_eq!(literal::image(&window.picture("A = γ(42, 3)"), &window.table("ρ"), &window.table("π")), b);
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

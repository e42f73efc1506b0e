//! The views of the Symmetry tab.

use eframe::egui::Key;
use quarto_lab::window::Tab;

use super::Walk;

#[test]
fn the_symmetry_tab_fits() {
    Walk::in_each_language(Tab::Symmetry, "gamma(30,15):9", |walk| {
        walk.click("Relabel each", "Renommer chaque");
        walk.click("The 32 board", "Les 32 symétries");
        walk.click("Rank by s", "Classer selon s");
        walk.click("Its stabiliser", "Son stabilisateur");
        walk.click("Where ρ sends", "L’image de chaque");
        walk.go("middle swap, inside out, then mirror top", "échanges central et bord-centre, puis réflexion haut");
        walk.go("Play on this image", "Jouer sur cette image");
        walk.go("Normal form", "Forme normale");
        for step in 1..=4 {
            walk.window.press(Key::ArrowRight);
            walk.look(&format!("step {step}"));
        }
        walk.go("Show the counter-example", "Afficher le contre-exemple");
        walk.go("Equivalence", "Équivalence");
        walk.window.enter("Position B", "gamma(43,3):1");
        walk.look("not equivalent");
    });
}

//! The views of the Symmetry tab.

use eframe::egui::Key;
use quarto_lab::window::Tab;

use super::Walk;

#[test]
fn the_symmetry_tab_fits() {
    Walk::in_each_language(Tab::Symmetry, "gamma(30,15):9", |walk| {
        walk.click("Relabel each", "Renommer chaque");
        walk.click("Where ρ sends", "L’image de chaque");
        walk.go("middle swap, inside out, then mirror top", "échanges central et bord-centre, puis miroir haut");
        walk.go("Same game", "Même partie");
        walk.go("In γ", "Dans γ");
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

#[test]
fn the_group_fits() {
    Walk::in_each_language(Tab::Symmetry, "gamma(42,3)", |walk| {
        walk.go("Group", "Groupe");
        walk.go("Compose π", "Composer π");
        walk.go("Orbits", "Orbites");
        walk.window.enter("Position", "0.../..../..../....:1");
        walk.look("cells that are alike");
        walk.click("Census", "Dénombrement");
        walk.click("With a piece in hand", "Avec une pièce en main");
        walk.go("12;", "12\u{202f};");
    });
}

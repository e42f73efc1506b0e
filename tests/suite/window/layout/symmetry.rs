//! The views of the Symmetry tab.

use eframe::egui::Key;
use quarto_lab::window::Tab;

use super::Walk;

#[test]
fn the_symmetry_tab_fits() {
    Walk::in_each_language(Tab::Symmetry, "gamma(30,15):9", |walk| {
        walk.go("π relabels", "π\u{a0}: les pièces");
        walk.go("Normal form", "Forme normale");
        for step in 1..=4 {
            walk.window.press(Key::ArrowRight);
            walk.look(&format!("step {step}"));
        }
        walk.go("Equivalence", "Équivalence");
        walk.window.enter("Position B", "gamma(43,3):1");
        walk.look("not equivalent");
    });
}

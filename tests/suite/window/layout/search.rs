//! The views of the Search tab.

use quarto_lab::language::Language;
use quarto_lab::window::Tab;

use super::Walk;

#[test]
fn the_search_tab_fits() {
    Walk::in_each_language(Tab::Search, "", |walk| {
        walk.go("Run the example: Symmetry", "Lancer l’exemple\u{a0}: Sym");
        walk.go("Next table hit", "Réponse suivante");
        walk.window.paste("gamma(1,4)");
        walk.window.enter(
            if walk.language == Language::French { "Le nombre maximal de nœuds" } else { "The node budget" },
            "50000",
        );
        walk.go("Search the current position", "Partir de la position");
        walk.go("Statistics", "Statistiques");
        walk.go("Compare", "Comparer");
    });
}

//! The views of the Search tab.

use quarto_lab::language::Language;
use quarto_lab::window::Tab;

use super::Walk;

#[test]
fn the_search_tab_fits() {
    Walk::in_each_language(Tab::Search, "", |walk| {
        walk.go("Run the example: The classic", "Lancer l’exemple\u{a0}: L’erreur");
        walk.go("Side by side", "Côte à côte");
        walk.click("Next example", "Exemple suivant");
        walk.go("Next table hit", "Réponse suivante");
        walk.go("Next example", "Exemple suivant");
        walk.click("Leave, and go back", "Quitter et retrouver");
        walk.window.paste("gamma(1,11)");
        walk.click("Search the current position", "Partir de la position");
        walk.window.paste("gamma(1,4)");
        walk.click("Table and limit", "Table et limite");
        walk.window.enter(
            if walk.language == Language::French { "Le nombre maximal de nœuds" } else { "The node budget" },
            "50000",
        );
        walk.go("Search the current position", "Partir de la position");
        walk.go("Statistics", "Statistiques");
        walk.go("Compare", "Comparer");
    });
}

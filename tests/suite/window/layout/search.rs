//! The views of the Search tab.

use quarto_lab::language::Language;
use quarto_lab::window::Tab;

use super::Walk;

#[test]
fn the_search_tab_fits() {
    Walk::in_each_language(Tab::Search, "", |walk| {
        walk.go("Lessons", "Leçons");
        walk.go("3. ", "3. ");
        for _ in 0..5 {
            walk.go("Next lesson", "Leçon suivante");
        }
        walk.click("Leave the lessons", "Quitter les leçons");
        walk.click("Overview of", "Vue d’ensemble");
        walk.go("The table's slots", "Le contenu de la table");
        walk.click("Statistics", "Statistiques");
        walk.click("More settings", "Autres réglages");
        walk.window.enter(
            if walk.language == Language::French { "Le nombre maximal de nœuds" } else { "The most nodes to search" },
            "50000",
        );
        walk.look("statistics");
        walk.window.paste("gamma(1,4)");
        walk.go("Tree", "Arbre");
        walk.go("Side by side", "Côte à côte");
    });
}

//! The views of the Answer sheet tab.

use eframe::egui::Key;
use quarto_lab::window::Tab;

use super::Walk;
use crate::support::data;

#[test]
fn the_pages_of_wrong_answers_fit() {
    Walk::in_each_language(Tab::Sheet, "", |walk| {
        walk.window.paste("u0 = 2027\n1a 2347 3\n2a 1101 0110\n4b 3\n");
        walk.look("what to fix first");
        for part in ["1a", "2a", "4b"] {
            walk.go(part, part);
            walk.window.press(Key::Escape);
        }
    });
}

#[test]
fn the_answer_sheet_fits() {
    Walk::in_each_language(Tab::Sheet, "", |walk| {
        for part in ["1c", "2c", "3c", "5a", "6a", "8c", "9a", "10c", "11c"] {
            walk.go(part, part);
            walk.window.press(Key::Escape);
        }
        walk.window.paste(&data("sheets/75.tsv"));
        walk.window.paste("9c 5 53 30\n1a 7\n3a 3\n12a 4\n");
        walk.look("marks and notes");
        walk.go("My answers", "Mes réponses");
        walk.go("Earlier answers", "Réponses antérieures");
        walk.click("Close", "Fermer");
        walk.click("My answers", "Mes réponses");
        walk.go("Load answers", "Charger des réponses");
        walk.click("Close", "Fermer");
        walk.click("9c", "9c");
        walk.window.paste("0 1\n1 1\n2 -1\n500 1\n");
        walk.look("a program's output");
        walk.go("Worked solution", "Corrigé");
        walk.click("Close", "Fermer");
        walk.go("Reveal", "Dévoiler");
        walk.go("Other parameters", "Autres paramètres");
        walk.go("Oral", "Oral");
        walk.click("Practice", "Entraînement");
        walk.go("Positions and classes", "Positions et classes");
        walk.go("5. ", "5. ");
        walk.go("6. ", "6. ");
        walk.go("7. ", "7. ");
        walk.go("10. ", "10. ");
    });
}

#[test]
fn another_paper_fits() {
    Walk::in_each_language(Tab::Sheet, "", |walk| {
        walk.window.paste(&crate::paper::MOCK.replace("3a 7", "Concours blanc de la rentrée, MP* et MPI*"));
        walk.go("1 warning", "1 avertissement");
        walk.window.press(Key::Escape);
        walk.click("Class", "Classe");
        walk.click("Parameters and", "Paramètres et");
        walk.go("Open another", "Ouvrir un autre");
    });
}

#[test]
fn the_class_view_fits() {
    Walk::in_each_language(Tab::Sheet, "", |walk| {
        walk.go("Class", "Classe");
        walk.go("Add files", "Ajouter des fichiers");
        walk.click("Close", "Fermer");
        walk.window.paste("Noël Zoé\nMartin Léo\n");
        walk.look("a class with no answers");
        walk.window.paste(&crate::window::class::three_students());
        walk.go("Bob, 1a", "Bob, 1a");
        walk.go("Save and print", "Enregistrer et imprimer");
        walk.window.press(Key::Escape);
        walk.go("Students", "Élèves");
    });
}

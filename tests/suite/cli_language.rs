//! `--lang fr` changes the sentences, and nothing else does.

use std::process::Command;

use crate::cli::{PROGRAM, run, run_with};

/// With plain spaces and apostrophes, as the catalogue is typed.
fn as_typed(french: &str) -> String {
    french.replace(['\u{a0}', '\u{202f}'], " ").replace('’', "'")
}

#[test]
fn every_kind_of_error_is_said_in_both_languages() {
    for (line, english, french) in [
        ("shet", "a similar subcommand exists: 'sheet'", "la commande « shet » n'existe pas"),
        ("solve --distanse", "a similar argument exists: '--distance'", "l'argument « --distanse » est inattendu"),
        ("--distance solve", "tip: 'solve --distance' exists", "est inattendu"),
        ("check", "were not provided:\n  <U0>\n  <FILE>", "les arguments suivants :\n  <U0>\n  <FICHIER>"),
        ("sheet --output", "a value is required for '--output <FILE>'", "il manque une valeur"),
        ("solve --format jsn", "[possible values: text, json]", "il existe une valeur voisine : « json »"),
        ("solve --portable --portable", "cannot be used multiple times", "ne peut figurer qu'une fois"),
        ("solve --portable=yes", "no more were expected", "est de trop"),
        ("equiv a b --to 3", "cannot be used with '--to <M>'", "est incompatible avec « --to <M> »"),
        ("equiv a b --d 3 --n 4", "cannot be used with:", "est incompatible avec les suivants"),
        ("solve --threads 0", "0 is not in 1..=1024", "0 n'est pas compris entre 1 et 1024"),
        ("positions --d 3 --n 5..1", "for '--n <RANGE>': the range 5..1 is reversed", "« --n <INTERVALLE> » : l"),
        ("check 75 absent.txt", "cannot read absent.txt: there is no", "impossible de lire absent.txt : ce fichier"),
        ("sheet --output k.pdf", "the formats are .txt, .json", "les formats possibles sont .txt, .json"),
        ("moves x", "position \"x\": unexpected", "quarto-lab : position « x » : "),
        ("census --solve-to 7", "goes up to 6", "ne peut pas dépasser 6"),
    ] {
        let (status, _, err) = run(line);
        assert!(status == 2 && err.contains(english), "{line}: {err}");
        for line in [format!("--lang fr {line}"), format!("{line} --lang=fr")] {
            let (status, _, err) = run(&line);
            assert!(status == 2 && as_typed(&err).contains(french), "{line}: {err}");
            assert!(!["error", "Usage", " the "].iter().any(|word| err.contains(word)), "{line}: {err}");
        }
    }
    assert!(run("sheet --lang de").2.contains("the languages are en and fr"));
}

#[test]
fn help_is_in_french_wherever_the_option_stands() {
    let help = run("inspect --help --lang fr");
    assert_eq!(help, run("--lang fr help inspect"));
    assert_eq!(help, run("help inspect --lang fr"));
    for part in ["Utilisation : quarto-lab inspect", "[par défaut : 100000000]", "<CASES>", "Afficher l'aide"] {
        assert!(as_typed(&help.1).contains(part), "{part}: {}", help.1);
    }
    assert!(as_typed(&run("--lang fr -h").1).contains("Commandes :\n  window"));
}

#[test]
fn data_is_the_same_in_french() {
    for line in [
        "sheet 2027",
        "sheet 2027 --format json",
        "census --solve-to 2",
        "normal gamma(0,6)",
        "moves gamma(1,9) --format json",
        "equiv --d 3 --n 0..3000",
    ] {
        assert_eq!(run(&format!("{line} --lang fr")).1, run(line).1, "{line}");
    }
}

#[test]
fn remarks_and_printed_sheets_are_in_french_and_keywords_are_not() {
    let (status, out, err) = run_with(&["check", "75", "-", "--lang", "fr", "--reveal"], "1a 2347 3\n9a 1 2 3");
    assert!(status == 1 && out.starts_with("1a\tright\n") && err.contains("1 fausse"), "{out}{err}");
    assert!(
        out.contains("9a\twrong\tle total est faux") && out.contains("\tla réponse est (41445, 18367, 9202)\n"),
        "{out}"
    );
    assert!(run_with(&["solve", "--lang", "fr"], "\nx").2.starts_with("ligne 2"));
    assert!(run("equiv gamma(1,1) gamma(1,2) --lang fr").1.starts_with("not equivalent\nle"));
    assert_eq!(run("equiv --d 3 --n 0..2000 --lang fr").2, "2 positions équivalentes\n");
    assert!(as_typed(&run("inspect gamma(1,4) --max-nodes 5000 --lang fr").2).starts_with("arrêt après 5 000 nœuds"));
    assert!(run("sheet 75 --format html --lang fr").1.contains("lang=\"fr\""));
}

#[test]
fn the_locale_changes_nothing() {
    for line in ["--help", "check 75 absent.txt", "sheet 75 --format html", "shet"] {
        let [plain, french] = ["C", "fr_FR.UTF-8"].map(|locale| {
            let variables = ["LANG", "LANGUAGE", "LC_ALL"].map(|name| (name, locale));
            Command::new(PROGRAM).args(line.split(' ')).envs(variables).output().unwrap()
        });
        assert_eq!(plain, french, "{line}");
    }
}

//! Arrows point one way, between the modules and inside the window.

use std::path::Path;

use proc_macro2::{Delimiter, TokenTree};

use crate::source::{self, is_sign};

/// A module's place in the crate, such as `["window", "board"]`.
type Route = Vec<String>;

/// From the bottom up. A module may use those of the layers below its own, and no other of its own layer.
const CRATE: [&[&str]; 14] = [
    &["language", "lookup"],
    &["progress", "files"],
    &["game"],
    &["generator", "drawing"],
    &["notation"],
    &["symmetry"],
    &["trace"],
    &["solver"],
    &["analysis"],
    &["exam"],
    &["class"],
    &["window"],
    &["cli"],
    &["main"],
];

/// The same inside the window: widgets know no state, and the state knows no tab and no dialog.
const WINDOW: [&[&str]; 9] = [
    &["locale", "theme", "navigation", "job", "document"],
    &["widgets", "command", "preferences", "zoom"],
    &["store", "loading"],
    &["state"],
    &["view"],
    &["board", "symmetry", "search", "sheet", "class"],
    &["bars", "dialogs"],
    &["app"],
    &["native"],
];

/// Every route that `tokens` spell from `start`, with braces opened out.
fn routes(start: &Route, tokens: &[TokenTree]) -> Vec<Route> {
    let mut route = start.clone();
    for token in tokens {
        match token {
            TokenTree::Ident(name) if name == "as" => break,
            TokenTree::Ident(name) if name == "self" => {}
            TokenTree::Ident(name) if name == "super" => drop(route.pop()),
            TokenTree::Ident(name) if name == "crate" => route.clear(),
            TokenTree::Ident(name) => route.push(name.to_string()),
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                let inside: Vec<TokenTree> = group.stream().into_iter().collect();
                let branches = inside.split(|token| is_sign(token, ',')).filter(|branch| !branch.is_empty());
                return branches.flat_map(|branch| routes(&route, branch)).collect();
            }
            colon if is_sign(colon, ':') => {}
            _ => break,
        }
    }
    vec![route]
}

/// What the `code` of `module` reaches through `crate` or `super`.
fn uses(module: &Route, code: &str) -> Vec<Route> {
    // The unit tests at the end of a file are a module of their own.
    let code = code.split("#[cfg(test)]").next().unwrap();
    let mut found = Vec::new();
    for run in source::token_runs(code.parse().unwrap()) {
        for (at, pair) in run.windows(2).enumerate() {
            let is_start = matches!(&pair[0], TokenTree::Ident(name) if name == "crate" || name == "super");
            let goes_on = at >= 3 && is_sign(&run[at - 1], ':') && run[at - 3].to_string() == "super";
            if is_start && !goes_on {
                found.extend(routes(module, &run[at..]));
            }
        }
    }
    found
}

fn module_of(file: &Path) -> Route {
    let parts = file.with_extension("");
    parts.iter().skip(1).map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect()
}

/// Each use, by one child of `parent`, of another that is not below it in `layers`, or of `parent` itself.
fn wrong_arrows(parent: &[&str], layers: &[&[&str]], module: &Route, code: &str) -> Vec<String> {
    let is_inside = |route: &Route| route.len() >= parent.len() && route[..parent.len()] == *parent;
    let Some(own) = module.get(parent.len()).filter(|&own| is_inside(module) && own != "lib") else {
        return Vec::new();
    };
    let layer = |name: &str| layers.iter().position(|layer| layer.contains(&name));
    let own_layer = layer(own).unwrap_or_else(|| panic!("{own} has no layer"));
    let is_allowed = |route: &Route| {
        let used = route.get(parent.len());
        // `Launch` is plain data, which the window's own file defines.
        used.is_some_and(|used| used == own || used == "Launch" || layer(used).is_some_and(|layer| layer < own_layer))
    };
    let wrong = uses(module, code).into_iter().filter(|route| is_inside(route) && !is_allowed(route));
    wrong.map(|route| format!("{} uses {}", module.join("::"), route.join("::"))).collect()
}

fn check(parent: &[&str], layers: &[&[&str]]) {
    let files = source::files("src");
    let wrong = files.iter().flat_map(|(file, code)| wrong_arrows(parent, layers, &module_of(file), code));
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_module_uses_only_those_below_it() {
    check(&[], &CRATE);
}

#[test]
fn each_part_of_the_window_uses_only_those_below_it() {
    check(&["window"], &WINDOW);
}

#[test]
fn the_window_s_state_its_store_and_its_jobs_know_no_egui() {
    let is_checked = |file: &Path| {
        ["state", "store", "job", "document"].iter().any(|part| module_of(file).get(1).is_some_and(|own| own == part))
    };
    let checked: Vec<_> = source::files("src/window").into_iter().filter(|(file, _)| is_checked(file)).collect();
    assert!(checked.len() > 10);
    for (file, code) in checked {
        assert!(!code.contains("egui") && !code.contains("widgets"), "{}", file.display());
    }
}

#[test]
fn no_spelling_of_a_use_escapes_the_check() {
    let module = module_of(Path::new("src/game/board.rs"));
    for code in [
        "use crate::solver::Solver;",
        "use crate::{language::Text, solver::Solver};",
        "use crate::{language::{self, Text}, {solver as engine}};",
        "use super::super::solver;",
        "use self::super::super::solver;",
        "use crate::*;",
        "use crate as root;",
        "fn value() { println!(\"{}\", crate :: solver :: NAME); }",
    ] {
        assert_eq!(wrong_arrows(&[], &CRATE, &module, code).len(), 1, "{code}");
    }
    let allowed = "use crate::{language::Text, lookup}; use super::Cell; pub(crate) fn f() {} // crate::solver";
    assert_eq!(wrong_arrows(&[], &CRATE, &module, allowed), [""; 0]);
}

#[test]
fn only_the_front_ends_know_their_libraries() {
    for (file, code) in source::files("src") {
        let tokens = source::token_runs(code.parse().unwrap()).concat();
        for (library, owner) in [("egui", "window"), ("clap", "cli")] {
            let is_used = tokens.iter().any(|token| matches!(token, TokenTree::Ident(name) if name == library));
            assert!(!is_used || module_of(&file)[0] == owner, "{} uses {library}", file.display());
        }
    }
}

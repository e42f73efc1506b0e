//! The project's own files, for the tests that read them.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every file at or under `path` in the project, from the project's root, with its text.
pub fn files(path: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let path = path.as_ref();
    match fs::read_dir(root().join(path)) {
        Ok(entries) => entries.flat_map(|entry| files(path.join(entry.unwrap().file_name()))).collect(),
        Err(_) => vec![(path.to_owned(), fs::read_to_string(root().join(path)).unwrap())],
    }
}

/// The tokens of `code` outside any bracket, then those inside each pair of brackets.
pub fn token_runs(code: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let inside = |token: &TokenTree| match token {
        TokenTree::Group(group) => token_runs(group.stream()),
        _ => Vec::new(),
    };
    let nested: Vec<Vec<TokenTree>> = tokens.iter().flat_map(inside).collect();
    [vec![tokens], nested].concat()
}

pub fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == sign)
}

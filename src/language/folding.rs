//! Comparing words as people type them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// `text` in lower case, with plain letters and digits: "Élève u₀" becomes "eleve u0".
pub(crate) fn folded(text: &str) -> String {
    text.nfkd().filter(|&sign| !is_combining_mark(sign)).flat_map(char::to_lowercase).collect()
}

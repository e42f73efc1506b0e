//! The words that mean something around an answer, in English, French and the usual programming languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::language::folded;

use crate::game::Value;

/// What a word does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Comes before a question's number.
    Question,
    /// Comes before a part's letter.
    Part,
    /// Names u0.
    Seed,
    /// Announces a duration.
    Time,
    /// Announces a result.
    Total,
    /// Changes nothing.
    Filler,
    /// Offers another number in place of the last.
    Or,
    /// Makes the number beside it something other than the answer.
    Doubt,
    /// A program's way to give no value.
    Nothing,
    /// A person's way to write 0.
    Zero,
    /// A boolean.
    Truth(bool),
    /// Names a value of g.
    Outcome(Value),
    /// Describes a position in Γ⁺, or else a value of 1.
    Won,
    /// Any other word.
    Prose,
}

/// In lower case and without accents. A final e, s or es need not be listed.
const WORDS: [(Meaning, &str); 17] = [
    (Meaning::Question, "q qu qst quest question ex exo exercice exercise"),
    (Meaning::Part, "part item sous lettre letter"),
    (Meaning::Seed, "u0 uo seed graine"),
    (Meaning::Time, "time timing temps duree duration elapsed took cpu chrono runtime"),
    (
        Meaning::Total,
        "total count compte compteur cpt nombre nb number somme sum answer ans reponse rep result resultat res \
         solution equivalent equiv match found trouve bilan",
    ),
    (
        Meaning::Filler,
        "et and puis then avec with soit donc so pour for de du des of le la les the un une en in on il y est is are \
         sont ai vaut valent valant egal equal obtient obtenu get got donne give sur at to au ce cela it we i je j my \
         mon ma nous avons obtenons trouvons existe exactement exactly have has finds gives equals final there dont seul only plus petit premier premiere first least smallest min minimum dernier derniere \
         last piece coup move tour pose placed position partie game plateau board ligne row line alignement case cell \
         coin corner valeur value indice index entier cas fois code couple triplet pair no numero num \
         val let var const int integer uint long float bool list array tuple vec vector option some just np numpy \
         dtype counter dict print printf out output sortie return ok mod modulo gamma γ",
    ),
    (Meaning::Or, "or ou"),
    (
        Meaning::Doubt,
        "about around approx approximately environ vers presque maybe perhaps peut mille millier thousand million \
         moins minus error erreur exception failure traceback todo bug",
    ),
    (Meaning::Nothing, "none null nil nan na nothing neant rien"),
    (Meaning::Zero, "aucun zero"),
    (Meaning::Truth(true), "true vrai yes oui"),
    (Meaning::Truth(false), "false faux non"),
    (Meaning::Outcome(Value::Loss), "loss lost lose losing defaite perdu perdant perte"),
    (Meaning::Outcome(Value::Draw), "draw drawn tie nul nulle egalite"),
    (Meaning::Outcome(Value::Win), "win winning victoire gain"),
    (Meaning::Won, "won gagne gagnee gagnant"),
    (Meaning::Won, "already deja termine terminee fini skip skipped exclu ignore ignoree"),
];

/// Longer than any word above.
const MAX_WORD_BYTES: usize = 32;

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    WORDS.iter().flat_map(|&(meaning, words)| words.split_whitespace().map(move |word| (word, meaning))).collect()
});

impl Meaning {
    pub(super) fn of(word: &str) -> Self {
        if word.len() > MAX_WORD_BYTES {
            return Self::Prose;
        }
        // An elided article or pronoun, as in "c'est", adds nothing.
        let word = word.rsplit(['\'', '’']).next().unwrap_or(word);
        let word = folded(word);
        let singular = word.strip_suffix('s').unwrap_or(&word);
        let masculine = singular.strip_suffix('e').unwrap_or(singular);
        let stems = [singular, masculine].into_iter().filter(|stem| stem.len() > 2);
        match [word.as_str()].into_iter().chain(stems).find_map(|form| MEANINGS.get(form)) {
            Some(&meaning) => meaning,
            // A letter alone is a variable, with or without a subscript.
            None if word.chars().filter(|c| c.is_alphabetic()).count() == 1 => Self::Filler,
            None => Self::Prose,
        }
    }
}

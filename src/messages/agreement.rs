//! English words that agree with a player's name, which may be a pronoun: "Ann takes", "You take".

use fluent_bundle::{FluentArgs, FluentValue};

/// Each pronoun, with its possessive before a noun and alone.
const PRONOUNS: [(&str, &str, &str); 4] = [
    ("you", "your", "yours"),
    ("i", "my", "mine"),
    ("we", "our", "ours"),
    ("they", "their", "theirs"),
];

fn pronoun(name: &str) -> Option<(&str, &str, &str)> {
    PRONOUNS.into_iter().find(|(pronoun, ..)| name.eq_ignore_ascii_case(pronoun))
}

/// The Fluent function `DOES($who, "take")`, which gives "Ann takes" or "You take".
pub(super) fn does<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(name), FluentValue::String(verb)] = values else {
        return FluentValue::Error;
    };
    FluentValue::from(match (pronoun(name), &**verb) {
        (Some(_), _) => format!("{name} {verb}"),
        (None, "have") => format!("{name} has"),
        (None, "go" | "guess") => format!("{name} {verb}es"),
        (None, _) => format!("{name} {verb}s"),
    })
}

/// The Fluent function `OWN($who, "score")`, which gives "Ann’s score" or "your score". Without the
/// noun it gives "Ann’s" or "yours".
pub(super) fn own<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    FluentValue::from(match values {
        [FluentValue::String(name)] => {
            pronoun(name).map_or_else(|| format!("{name}’s"), |(.., alone)| alone.to_owned())
        }
        [FluentValue::String(name), FluentValue::String(noun)] => match pronoun(name) {
            Some((_, possessive, _)) => format!("{possessive} {noun}"),
            None => format!("{name}’s {noun}"),
        },
        _ => return FluentValue::Error,
    })
}

//! Detects a title such as "MIN moves first", or a root named `MIN1`, that contradicts who moves at
//! the root.

use std::ops::Range;

use super::branch::Branch;
use crate::error::remark;
use crate::input::Diagnostic;
use crate::score::NodeKind;

/// What may follow `min` or `max` in a word that names the player.
const ENDINGS: [&str; 7] = ["", "node", "player", "imizer", "imiser", "imizing", "imising"];

/// Rejects a text if the words around `tree`, or the root's name, mention only the player who does
/// not move first.
pub(super) fn check(
    text: &str,
    tree: &Range<usize>,
    root: &Branch,
    root_kind: NodeKind,
) -> Result<(), Diagnostic> {
    if root_kind == NodeKind::Chance {
        return Ok(());
    }
    let other = NodeKind::of(root_kind.point_of_view().other());
    let mention = |kind: NodeKind| {
        let in_the_name =
            root.name.as_deref().and_then(|name| find(name, kind)).map(|_| root.range.start);
        let below = || Some(tree.end + find(&text[tree.end..], kind)?);
        in_the_name.or_else(|| find(&text[..tree.start], kind)).or_else(below)
    };
    match mention(other).filter(|_| mention(root_kind).is_none()) {
        Some(at) => Err(Diagnostic::new(
            at..at + other.name().len(),
            remark!("leaves-who-moves", kind = other.name()),
        )),
        None => Ok(()),
    }
}

/// The byte offset at which a text mentions a player, if it does.
fn find(text: &str, kind: NodeKind) -> Option<usize> {
    let lowered = text.to_ascii_lowercase();
    let names_the_player = |&at: &usize| {
        let (before, word) = lowered.split_at(at);
        let ending = word[kind.name().len()..].split(|c: char| !c.is_ascii_alphabetic()).next();
        let starts_a_word = !before.ends_with(|c: char| c.is_ascii_alphabetic());
        starts_a_word
            && !is_minutes(text, at)
            && ending.is_some_and(|ending| ENDINGS.contains(&ending))
    };
    lowered.match_indices(kind.name()).map(|(at, _)| at).find(names_the_player)
}

/// Whether `min` means minutes, as in `Quiz (10 min)`, but not in `Q1 min` or
/// `Exercise 3 min first`.
fn is_minutes(text: &str, at: usize) -> bool {
    let (before, word) = text.split_at(at);
    let number = before.trim_end_matches(' ').rsplit(|c: char| !c.is_alphanumeric()).next();
    let ends_its_phrase =
        |rest: &str| !rest.trim_start_matches(' ').starts_with(char::is_alphabetic);
    number.is_some_and(|number| number.parse::<u32>().is_ok())
        && word.strip_prefix("min").is_some_and(ends_its_phrase)
}

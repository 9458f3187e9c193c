//! Attaches each `max`, `min` and `chance` to its brackets: those after it, as in `max(3, 5)`, or
//! those around it, as in `(max 3 5)`.

use super::cursor::Word;
use super::term::{Body, Brackets, Group, Term};
use crate::score::NodeKind;

fn kind(term: &Term) -> Option<NodeKind> {
    term.word().and_then(Word::kind)
}

/// Attaches each kind among the group's items to the brackets that it belongs to.
pub(super) fn bound(mut group: Group) -> Group {
    // Lisp's `(list 3 5)` is `(3 5)`.
    let is_list = |first: &Term| first.name().is_some_and(|word| word.text == "list");
    if group.brackets == Brackets::Round
        && !group.has_separators()
        && group.items.first().is_some_and(is_list)
    {
        group.items.remove(0);
    }
    if !group.items.iter().any(|term| kind(term).is_some()) {
        return group;
    }
    if is_headed_by_its_kind(&group) {
        group.kind = kind(&group.items.remove(0));
        group.has_kind_inside = true;
    }
    let mut items: Vec<Term> = Vec::new();
    for term in group.items {
        match (items.last_mut(), term) {
            (Some(last), term) if kind(last).is_some() && are_arguments(&term) => {
                let kind = kind(last);
                if let Body::Group(arguments) = term.body {
                    last.body = Body::Group(Group { kind, ..arguments });
                }
            }
            (_, term) => items.push(term),
        }
    }
    Group { items, ..group }
}

/// Whether a term is a bracketed list that could be the arguments of the word before it.
fn are_arguments(term: &Term) -> bool {
    term.is_bare()
        && !term.follows_a_separator()
        && term.group().is_some_and(|it| it.kind.is_none())
}

fn is_headed_by_its_kind(group: &Group) -> bool {
    let [first, second, rest @ ..] = &group.items[..] else { return false };
    let Some(word) = first.name().filter(|word| word.kind().is_some()) else { return false };
    // Lines such as `MAX` and `MIN` above a tree may label its levels.
    if group.brackets == Brackets::None && kind(second).is_some() {
        return false;
    }
    let Some(arguments) = second.group().filter(|_| are_arguments(second)) else { return true };

    let touches = word.range.end == arguments.range.start;
    let is_a_call = match (touches, rest.is_empty()) {
        (true, true) => true,
        (true, false) => arguments.has_separators() || arguments.brackets != group.brackets,
        (false, true) => arguments.has_separators() || group.brackets == Brackets::None,
        (false, false) => false,
    };
    !is_a_call && !group.has_separators() && !rest.iter().any(|term| kind(term).is_some())
}

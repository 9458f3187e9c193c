//! A node as a record of JSON or Python, such as `{"name": "B", "type": "min", "children": […]}`.

use super::cursor::Word;
use super::term::{Body, Brackets, Group, Term};
use crate::error::remark;
use crate::input::Diagnostic;
use crate::score::NodeKind;
use crate::text::quote;

const NAME: &[&str] = &["name", "id", "label"];
const KIND: &[&str] = &["type", "kind", "player"];
const VALUE: &[&str] = &["value", "val", "utility", "score"];
const PROBABILITY: &[&str] = &["probability", "prob"];
const CHILDREN: &[&str] = &["children"];

const LEAF_KINDS: &[&str] = &["leaf", "terminal"];
pub(super) const NOTHING: &[&str] = &["null", "none", "nil"];

/// Whether braces hold the fields of one node, and not its children by name.
pub(super) fn is_record(group: &Group) -> bool {
    let Group { brackets: Brackets::Curly, items, .. } = group else { return false };
    let is_a_field =
        |item: &Term| [NAME, KIND, VALUE, PROBABILITY, CHILDREN].iter().any(|it| item.has_key(it));
    let is_a_list = |item: &Term| item.group().is_some_and(|it| it.brackets != Brackets::Curly);
    let has_a_list_of_children = items.iter().any(|item| item.has_key(CHILDREN) && is_a_list(item));
    let has_a_value = items.iter().any(|item| item.has_key(VALUE) && item.word().is_some());
    let has_a_name = items.iter().any(|item| item.has_key(NAME) || item.has_key(KIND));
    has_a_list_of_children
        || ((has_a_value || has_a_name) && items.iter().all(is_a_field))
        || (has_a_value && has_a_name)
}

pub(super) fn name<'t, 'a>(group: &'t Group<'a>) -> Option<&'t Word<'a>> {
    let field = group.items.iter().find(|item| item.has_key(NAME)).filter(|_| is_record(group))?;
    field.word().filter(|name| name.kind().is_none())
}

pub(super) fn children<'t, 'a>(record: &'t Group<'a>) -> &'t [Term<'a>] {
    record.items.iter().find(|item| item.has_key(CHILDREN)).map_or(&[], Term::items)
}

#[derive(Default)]
struct Fields<'a> {
    name: Option<Word<'a>>,
    kind: Option<Word<'a>>,
    value: Option<Word<'a>>,
    probability: Option<Word<'a>>,
    children: Option<Vec<Term<'a>>>,
}

impl<'a> Fields<'a> {
    fn add(&mut self, field: Term<'a>) -> Result<(), Diagnostic> {
        let key = quote(field.key.as_ref().or(field.word()).map_or("", |key| key.text));
        let diagnostic = field.diagnostic(remark!("leaves-field", name = key));
        let is_a_kind = field.has_key(NAME) && field.word().is_some_and(|it| it.kind().is_some());
        let slots = [
            (KIND, &mut self.kind),
            (NAME, &mut self.name),
            (VALUE, &mut self.value),
            (PROBABILITY, &mut self.probability),
        ];
        let slot = slots
            .into_iter()
            .find(|(keys, _)| is_a_kind || field.has_key(keys))
            .map(|(_, slot)| slot);
        let has_children = field.has_key(CHILDREN);
        let is_refused = match (field.body, slot) {
            (Body::Word(word), slot) if word.is_one_of(NOTHING) => slot.is_none() && !has_children,
            (Body::Word(word), Some(slot)) => slot.replace(word).is_some(),
            (Body::Group(group), None) if has_children => {
                self.children.replace(group.items).is_some()
            }
            _ => true,
        };
        if is_refused { Err(diagnostic) } else { Ok(()) }
    }

    fn kind(&self) -> Result<Option<NodeKind>, Diagnostic> {
        let is_a_leaf = self.children.as_ref().is_none_or(Vec::is_empty);
        match &self.kind {
            Some(word) if word.kind().is_none() && !(is_a_leaf && word.is_one_of(LEAF_KINDS)) => {
                Err(word.diagnostic(remark!("leaves-kind", word = quote(word.text))))
            }
            word => Ok(word.as_ref().and_then(Word::kind)),
        }
    }
}

/// Converts a record to the plain notation. The value of an inner node becomes its evaluation.
pub(super) fn as_plain<'a>(mut term: Term<'a>) -> Result<Term<'a>, Diagnostic> {
    let Body::Group(record) = term.body else { return Ok(term) };
    let mut fields = Fields::default();
    record.items.into_iter().try_for_each(|field| fields.add(field))?;
    let kind = fields.kind()?;
    if let (Some(key), Some(name)) = (&term.key, &fields.name)
        && key.text != name.text
        && !key.is_one_of(&["root", "tree"])
    {
        return Err(name.diagnostic(remark!("leaves-two-names", name = quote(key.text))));
    }
    let children = fields.children.unwrap_or_default();
    term.body = match fields.value {
        Some(value) if children.is_empty() => Body::Word(value),
        value => {
            let estimate = value.map(|value| value.number()).transpose()?;
            Body::Group(Group { range: record.range, estimate, ..Group::of(kind, children) })
        }
    };
    term.probability = fields.probability.map(|it| it.number()).transpose()?.or(term.probability);
    term.key = fields.name.or(term.key);
    Ok(term)
}

//! The syntax tree of a tree's text: brackets and words, before they are interpreted.

use std::ops::Range;

use super::cursor::Word;
use crate::error::Remark;
use crate::input::{Between, Diagnostic};
use crate::score::{Fraction, NodeKind};

/// One item of a list, such as `1/2 * B: [3, 5]`.
pub(super) struct Term<'a> {
    /// The byte range in the text where the term begins.
    pub range: Range<usize>,
    /// The separators between this item and the previous one.
    pub before: Between,
    pub probability: Option<Fraction>,
    /// The word before a colon or an equals sign.
    pub key: Option<Word<'a>>,
    /// Whether the key is followed by an equals sign rather than a colon.
    pub is_assigned: bool,
    pub body: Body<'a>,
}

pub(super) enum Body<'a> {
    Word(Word<'a>),
    Group(Group<'a>),
}

/// The items of a pair of brackets, or those below a line of an outline.
pub(super) struct Group<'a> {
    pub range: Range<usize>,
    pub brackets: Brackets,
    pub kind: Option<NodeKind>,
    /// Whether the kind stands inside the brackets, as in `(max 3 5)`.
    pub has_kind_inside: bool,
    pub items: Vec<Term<'a>>,
    pub estimate: Option<Fraction>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Brackets {
    Square,
    Curly,
    Round,
    /// The group is made by lines, or by a wrapper such as `listOf(…)`.
    None,
}

impl<'a> Term<'a> {
    pub fn of(range: Range<usize>, body: Body<'a>) -> Self {
        Self {
            range,
            before: Between::default(),
            probability: None,
            key: None,
            is_assigned: false,
            body,
        }
    }

    pub fn word(&self) -> Option<&Word<'a>> {
        if let Body::Word(word) = &self.body { Some(word) } else { None }
    }

    pub fn group(&self) -> Option<&Group<'a>> {
        if let Body::Group(group) = &self.body { Some(group) } else { None }
    }

    pub fn items(&self) -> &[Self] {
        self.group().map_or(&[], |group| &group.items)
    }

    /// Whether it has neither a key nor a probability.
    pub fn is_bare(&self) -> bool {
        self.key.is_none() && self.probability.is_none()
    }

    /// Whether the term is only a number.
    pub fn is_number(&self) -> bool {
        self.is_bare() && self.word().is_some_and(Word::is_numeric)
    }

    /// The term's word, if the term is a single word that is not a number.
    pub fn name(&self) -> Option<&Word<'a>> {
        self.word().filter(|word| self.is_bare() && !word.is_numeric())
    }

    pub fn has_key(&self, words: &[&str]) -> bool {
        self.key.as_ref().is_some_and(|key| key.is_one_of(words))
    }

    pub fn follows_a_separator(&self) -> bool {
        self.before.delimiters > 0
    }

    pub fn diagnostic(&self, remark: Remark) -> Diagnostic {
        Diagnostic::new(self.range.clone(), remark)
    }
}

impl<'a> From<Group<'a>> for Term<'a> {
    fn from(group: Group<'a>) -> Self {
        Self::of(group.range.clone(), Body::Group(group))
    }
}

impl<'a> Group<'a> {
    /// A group without brackets. Its location is that of its first item.
    pub fn of(kind: Option<NodeKind>, items: Vec<Term<'a>>) -> Self {
        let range = items.first().map_or(0..0, |first| first.range.clone());
        Self {
            range,
            brackets: Brackets::None,
            kind,
            has_kind_inside: false,
            items,
            estimate: None,
        }
    }

    /// The group's only item, if that item is itself a group with no key, kind or probability.
    pub fn only_plain_list(&self) -> Option<&Self> {
        let [only] = &self.items[..] else { return None };
        only.group().filter(|it| only.is_bare() && it.kind.is_none() && it.estimate.is_none())
    }

    /// The group's only item if that is a group, and otherwise the group itself.
    pub fn unnested(mut self) -> Self {
        let is_one_group = matches!(&self.items[..], [only] if only.group().is_some());
        match self.items.pop_if(|_| is_one_group) {
            Some(Term { body: Body::Group(inner), .. }) => inner,
            _ => self,
        }
    }

    pub fn has_separators(&self) -> bool {
        self.items.iter().skip(1).any(Term::follows_a_separator)
    }

    pub fn diagnostic(&self, remark: Remark) -> Diagnostic {
        Diagnostic::new(self.range.clone(), remark)
    }
}

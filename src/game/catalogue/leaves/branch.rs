//! A tree as it is written: `max(B: [3,12] ~ 5, chance(1/2*8, 1/2*x))`.

use std::fmt;
use std::ops::Range;

use crate::error::Remark;
use crate::input::Diagnostic;
use crate::score::{Fraction, NodeKind};

#[derive(Clone)]
pub(crate) struct Branch {
    /// The byte range in the text where the branch begins.
    pub range: Range<usize>,
    pub probability: Option<Fraction>,
    pub name: Option<String>,
    /// The name of the move that leads here. Only a Gambit file has these.
    pub move_name: Option<String>,
    pub content: Content,
}

#[derive(Clone)]
pub(crate) enum Content {
    Leaf(Fraction),
    /// A leaf with a payoff for each player.
    Tuple(Vec<Fraction>),
    /// A reference to the branch with this name or, if there is none, the unknown leaf.
    Name(String),
    Fork(Fork),
}

#[derive(Clone)]
pub(crate) struct Fork {
    pub kind: Option<NodeKind>,
    pub children: Vec<Branch>,
    pub estimate: Option<Fraction>,
}

impl Branch {
    pub fn of(content: Content) -> Self {
        Self { range: 0..0, probability: None, name: None, move_name: None, content }
    }

    /// A node that has only children, with no name or kind. Its location is that of its first
    /// child.
    pub fn above(children: Vec<Self>) -> Self {
        let range = children.first().map_or(0..0, |first| first.range.clone());
        Self { range, ..Self::of(Content::Fork(Fork { kind: None, children, estimate: None })) }
    }

    /// A uniform tree with the branching factors in `shape`. `leaf` is called for each leaf, from
    /// left to right.
    pub fn even(shape: &[usize], leaf: &mut impl FnMut() -> i64) -> Self {
        Self::uniform(shape, &mut || Content::Leaf(Fraction::whole(leaf())))
    }

    /// Like [`Self::even`], with a payoff for each of the players at each leaf.
    pub fn even_with_tuples(
        shape: &[usize],
        players: usize,
        payoff: &mut impl FnMut() -> i64,
    ) -> Self {
        let mut tuple = || (0..players).map(|_| Fraction::whole(payoff())).collect();
        Self::uniform(shape, &mut || Content::Tuple(tuple()))
    }

    fn uniform(shape: &[usize], leaf: &mut dyn FnMut() -> Content) -> Self {
        match shape.split_first() {
            Some((&count, below)) => {
                Self::above((0..count).map(|_| Self::uniform(below, leaf)).collect())
            }
            None => Self::of(leaf()),
        }
    }

    pub fn fork(&self) -> Option<&Fork> {
        if let Content::Fork(fork) = &self.content { Some(fork) } else { None }
    }

    pub fn children(&self) -> &[Self] {
        self.fork().map_or(&[], |fork| &fork.children)
    }

    pub fn children_mut(&mut self) -> &mut [Self] {
        if let Content::Fork(fork) = &mut self.content { &mut fork.children } else { &mut [] }
    }

    pub fn is_leaf(&self) -> bool {
        self.fork().is_none()
    }

    /// Whether this is a leaf that has only its value.
    pub fn is_plain_leaf(&self) -> bool {
        matches!(
            self,
            Self {
                probability: None,
                name: None,
                content: Content::Leaf(_) | Content::Tuple(_),
                ..
            }
        )
    }

    /// A leaf's value, or an inner node's evaluation.
    pub fn number(&self) -> Option<Fraction> {
        match &self.content {
            Content::Leaf(number) => Some(*number),
            Content::Tuple(_) | Content::Name(_) => None,
            Content::Fork(fork) => fork.estimate,
        }
    }

    pub fn tuple(&self) -> &[Fraction] {
        if let Content::Tuple(payoffs) = &self.content { payoffs } else { &[] }
    }

    pub fn set_number(&mut self, number: Fraction) {
        match &mut self.content {
            Content::Fork(fork) => fork.estimate = Some(number),
            leaf => *leaf = Content::Leaf(number),
        }
    }

    /// Makes it a chance node, whose children have these probabilities.
    pub fn leave_to_chance(&mut self, probabilities: &[Fraction]) {
        let Content::Fork(fork) = &mut self.content else { return };
        fork.kind = Some(NodeKind::Chance);
        for (child, &probability) in fork.children.iter_mut().zip(probabilities) {
            child.probability = Some(probability);
        }
    }

    /// The branch that a path leads to.
    pub fn at_mut(&mut self, path: &[u32]) -> Option<&mut Self> {
        path.iter().try_fold(self, |branch, &range| branch.children_mut().get_mut(range as usize))
    }

    pub fn diagnostic(&self, remark: Remark) -> Diagnostic {
        Diagnostic::new(self.range.clone(), remark)
    }
}

/// Writes the branch in the tree notation. Its own probability is written by its parent.
impl fmt::Display for Branch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = &self.name {
            write!(f, "{}:", quoted(name))?;
        }
        match &self.content {
            Content::Leaf(number) => number.fmt(f),
            Content::Tuple(payoffs) => {
                let payoffs: Vec<_> = payoffs.iter().map(Fraction::to_string).collect();
                write!(f, "({})", payoffs.join(","))
            }
            Content::Name(name) => name.fmt(f),
            Content::Fork(fork) => fork.fmt(f),
        }
    }
}

impl fmt::Display for Fork {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let child = |child: &Branch| match child.probability {
            Some(probability) => format!("{probability}*{child}"),
            None => child.to_string(),
        };
        let children = self.children.iter().map(child).collect::<Vec<_>>().join(",");
        match self.kind {
            // `max([3,5])` would be ambiguous, since it could mean the greater of 3 and 5.
            Some(kind) if matches!(&self.children[..], [only] if !only.is_leaf()) => {
                write!(f, "{}[{children}]", kind.name())?
            }
            Some(kind) => write!(f, "{}({children})", kind.name())?,
            None => write!(f, "[{children}]")?,
        }
        self.estimate.map_or(Ok(()), |estimate| write!(f, "~{estimate}"))
    }
}

/// Writes a name so that the parser reads it back: in quotation marks, unless it is one plain word.
fn quoted(name: &str) -> String {
    if name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        return name.to_owned();
    }
    let mark = ['"', '\'', '`'].into_iter().find(|&mark| !name.contains(mark));
    mark.map_or_else(|| format!("“{name}”"), |mark| format!("{mark}{name}{mark}"))
}

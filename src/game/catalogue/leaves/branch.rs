//! A tree as it is written, in brackets.

use std::fmt;

use super::Decimal;

pub(crate) enum Branch {
    Leaf(Decimal),
    Fork(Vec<Branch>),
}

impl Branch {
    /// A tree with so many children at each level, whose leaves are made from the left.
    pub fn even(shape: &[usize], leaf: &mut impl FnMut() -> i64) -> Self {
        match shape.split_first() {
            Some((&count, below)) => {
                Self::Fork((0..count).map(|_| Self::even(below, leaf)).collect())
            }
            None => Self::Leaf(Decimal::whole(leaf())),
        }
    }

    /// The most decimal places that a leaf has.
    pub(super) fn decimals(&self) -> u32 {
        match self {
            Self::Leaf(number) => number.places,
            Self::Fork(children) => children.iter().map(Self::decimals).max().unwrap_or(0),
        }
    }

    /// Changes the leaf that a path leads to, if it leads to one.
    pub(super) fn set_leaf(&mut self, path: &[u32], number: Decimal) {
        match self {
            Self::Leaf(old) => *old = number,
            Self::Fork(children) => {
                if let [place, onward @ ..] = path
                    && let Some(child) = children.get_mut(*place as usize)
                {
                    child.set_leaf(onward, number);
                }
            }
        }
    }
}

impl fmt::Display for Branch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Leaf(number) => number.fmt(f),
            Self::Fork(children) => {
                let children: Vec<String> = children.iter().map(Self::to_string).collect();
                write!(f, "[{}]", children.join(","))
            }
        }
    }
}

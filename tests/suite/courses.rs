//! Trees as courses write them, with a solver in exact fractions. It shares no code with the product.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Sub};

use proptest::prelude::*;

/// In lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratio(pub i128, pub i128);

impl Ratio {
    pub fn new(above: i128, below: i128) -> Ratio {
        let (mut a, mut b) = (above.abs(), below);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        Ratio(above / a, below / a)
    }

    pub fn written(self) -> String {
        if self.1 == 1 { self.0.to_string() } else { format!("{}/{}", self.0, self.1) }
    }
}

impl Ord for Ratio {
    fn cmp(&self, other: &Ratio) -> Ordering {
        (self.0 * other.1).cmp(&(other.0 * self.1))
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Ratio) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for Ratio {
    type Output = Ratio;

    fn add(self, other: Ratio) -> Ratio {
        Ratio::new(self.0 * other.1 + other.0 * self.1, self.1 * other.1)
    }
}

impl Sub for Ratio {
    type Output = Ratio;

    fn sub(self, other: Ratio) -> Ratio {
        Ratio::new(self.0 * other.1 - other.0 * self.1, self.1 * other.1)
    }
}

impl Mul for Ratio {
    type Output = Ratio;

    fn mul(self, other: Ratio) -> Ratio {
        Ratio::new(self.0 * other.0, self.1 * other.1)
    }
}

/// Divides by a positive number.
impl Div for Ratio {
    type Output = Ratio;

    fn div(self, other: Ratio) -> Ratio {
        Ratio::new(self.0 * other.1, self.1 * other.0)
    }
}

#[derive(Clone, Debug)]
pub struct Course {
    pub is_named: bool,
    /// "max", "min", "chance", or empty.
    pub kind: &'static str,
    /// A leaf's number, or an inner node's estimate.
    pub number: Ratio,
    /// At a chance node, each child's probability is in proportion to its weight.
    pub weight: i128,
    pub children: Vec<Course>,
}

/// Names that each format has to escape.
const NAMES: [&str; 7] = ["n", "v=", "left side ", "甲", "<b>&amp;", "a\"b", "it's #"];

impl Course {
    /// The value, if MAX is next to move and the search sees so many moves.
    pub fn value(&self, maximises: bool, lookahead: usize) -> Ratio {
        if self.children.is_empty() || lookahead == 0 {
            return self.number;
        } else if self.kind == "chance" {
            let add = |sum: Ratio, child: &Course| {
                sum + Ratio::new(child.weight, self.weights())
                    * child.value(maximises, lookahead - 1)
            };
            return self.children.iter().fold(Ratio(0, 1), add);
        }
        let maximises = self.kind == "max" || (maximises && self.kind != "min");
        let values = self.children.iter().map(|child| child.value(!maximises, lookahead - 1));
        if maximises { values.max() } else { values.min() }.unwrap()
    }

    pub fn weights(&self) -> i128 {
        self.children.iter().map(|child| child.weight).sum()
    }

    pub fn has_chance(&self) -> bool {
        self.kind == "chance" || self.children.iter().any(Course::has_chance)
    }

    pub fn written(&self) -> String {
        self.write(&mut 0)
    }

    fn write(&self, count: &mut usize) -> String {
        *count += 1;
        let name = if self.is_named {
            format!("“{}{count}”: ", NAMES[*count % NAMES.len()])
        } else {
            String::new()
        };
        if self.children.is_empty() {
            return name + &self.number.written();
        }
        let child = |child: &Course| match self.kind {
            "chance" => format!("{}/{} * {}", child.weight, self.weights(), child.write(count)),
            _ => child.write(count),
        };
        let children = self.children.iter().map(child).collect::<Vec<_>>().join(", ");
        format!("{name}{}({children}) ~ {}", self.kind, self.number.written())
    }

    /// Where its first leaf is, as a link writes it, and that leaf's number.
    pub fn first_leaf(&self) -> (Vec<&str>, Ratio) {
        let Some(first) = self.children.first() else { return (Vec::new(), self.number) };
        let (path, number) = first.first_leaf();
        ([vec!["1"], path].concat(), number)
    }
}

/// Uneven trees with these kinds of node.
pub fn courses(kinds: &'static [&'static str]) -> impl Strategy<Value = Course> {
    let node = |kind, children| {
        (any::<bool>(), -9..=9_i128, prop::sample::select(vec![1, 1, 2, 3]), 1..=4_i128).prop_map(
            move |(is_named, above, below, weight)| Course {
                is_named,
                kind,
                number: Ratio::new(above, below),
                weight,
                children: Vec::clone(&children),
            },
        )
    };
    let fork = move |inner: BoxedStrategy<Course>| {
        (prop::sample::select(kinds), prop::collection::vec(inner, 1..=3))
            .prop_flat_map(move |(kind, children)| node(kind, children))
    };
    fork(node("", Vec::new()).prop_recursive(3, 30, 3, fork).boxed())
}

pub const ALL_KINDS: &[&str] = &["", "", "max", "min", "chance"];
pub const NO_CHANCE: &[&str] = &["", "max", "min"];

//! The option `--bounds`, which promises that every leaf lies between two numbers.

use super::nodes::BookNode;
use crate::error::{Result, fail, remark};
use crate::input::Diagnostic;
use crate::input::marks::{is_bracket, is_filler};
use crate::score::{Bounds, Fraction, NodeKind, Scale};
use crate::text::quote;

/// The lower and the upper bound, as they were typed.
#[derive(Clone, Copy)]
pub(super) struct GivenBounds(pub [Fraction; 2]);

impl GivenBounds {
    pub fn parse(text: &str) -> Result<Self> {
        let words = text.split(|c| is_filler(c) || is_bracket(c)).filter(|word| !word.is_empty());
        match words.map(Fraction::parse).collect::<Vec<_>>()[..] {
            [Ok(low), Ok(high)] if low.is_below(high) => Ok(Self([low, high])),
            _ => fail!("bounds-form", text = quote(text)),
        }
    }

    /// Checks that the tree has a chance node, and that every leaf and evaluation is within the
    /// bounds.
    pub fn check(self, nodes: &[BookNode]) -> Result<(), Diagnostic> {
        let [low, high] = self.0;
        if nodes.iter().all(|node| node.kind != NodeKind::Chance) {
            return Err(nodes[0].diagnostic(remark!("bounds-need-chance")));
        }
        let numbers = nodes.iter().filter_map(|node| Some((node, node.number?)));
        let outside = numbers.filter(|(_, number)| number.is_below(low) || high.is_below(*number));
        match outside.min_by_key(|(node, _)| node.range.start) {
            Some((node, number)) => {
                let remark = remark!("bounds-outside", number = number, low = low, high = high);
                Err(node.diagnostic(remark))
            }
            None => Ok(()),
        }
    }

    pub fn scaled(self, scale: Scale) -> Option<Bounds> {
        let [low, high] = self.0.map(|bound| scale.parts(bound));
        Some(Bounds { low: low?, high: high? })
    }
}

//! Who decides at the nodes that have no kind written in the tree.

use super::{LEVELS, Leaves, ROOT};
use crate::error::{Result, fail};
use crate::game::catalogue::Options;
use crate::input::marks::is_filler;
use crate::score::{NodeKind, Seat};
use crate::text::quote;

pub(super) struct Turns {
    pub leaves: Leaves,
    pub first: Seat,
    /// A kind for each level, repeated down the tree. With none, the players take turns.
    pub levels: Vec<NodeKind>,
}

impl Turns {
    pub fn new(leaves: Leaves, options: &Options) -> Result<Self> {
        let first = if options.text(&ROOT) == "min" { Seat::SECOND } else { Seat::FIRST };
        let words = options.text(&LEVELS);
        let words = words.split(is_filler).filter(|word| !word.is_empty());
        let levels = words.map(|word| level(word, leaves)).collect::<Result<Vec<_>>>()?;
        if options.has(&ROOT) && levels.first().is_some_and(|&top| top != leaves.kind_of(first)) {
            fail!("levels-and-root");
        }
        Ok(Self { leaves, first, levels })
    }

    /// A player whom the levels name, although the tree has fewer `players`.
    pub fn missing_player(&self, players: usize) -> Option<Seat> {
        self.levels.iter().filter_map(|kind| kind.player()).find(|seat| seat.index() >= players)
    }

    /// The kind of an inner node at this depth, when it is the turn of `next`.
    pub fn kind(&self, depth: usize, next: Seat) -> NodeKind {
        self.levels.iter().cycle().nth(depth).copied().unwrap_or(self.leaves.kind_of(next))
    }
}

fn level(word: &str, leaves: Leaves) -> Result<NodeKind> {
    let number = word.trim_start_matches(['p', 'P']).parse().ok();
    match (leaves, NodeKind::from_word(word), number.and_then(Seat::numbered)) {
        (Leaves::Numbers, Some(kind), _) | (_, Some(kind @ NodeKind::Chance), _) => Ok(kind),
        (Leaves::Tuples, _, Some(seat)) => Ok(NodeKind::Player(seat)),
        (Leaves::Numbers, ..) => fail!("levels-kind", word = quote(word)),
        (Leaves::Tuples, ..) => fail!("levels-player", word = quote(word)),
    }
}

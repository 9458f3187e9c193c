//! Nim: take any number of stones from one heap.

use super::{Entry, Family, GameOption, Instance, OptionKind, Options, Reader};
use crate::count::grouped;
use crate::error::{Remark, Result, fail};
use crate::example::Example;
use crate::game::{Described, Limits, Mood, Playable, Tile, TileKind, Topic};
use crate::score::Player;
use crate::words::{Words, say};

pub(super) const NIM: Entry = Entry {
    family: Family::LastMove,
    subtitle: Some("subtitle-nim"),
    options: &[&MISERE],
    ..Entry::new("nim", Reader::Numbers(read), EXAMPLES, |rng| rng.list(3, 1..=4))
};

const EXAMPLES: &[Example] = &[Example::listed("1,2,3", "example-nim")];

pub(super) const MISERE: GameOption = GameOption {
    switch: Some("1"),
    ..GameOption::new("misere", OptionKind::Flag, "Misère play: whoever takes the last stone loses")
};

const HEAPS_LIMIT: usize = 16;
const HEAP_LIMIT: u16 = 1_000;

/// The most stones that the board draws for a heap. For a larger heap it shows only the size.
const STONES_SHOWN: u16 = 20;

struct Nim {
    heaps: Heaps,
    /// For each heap, the name of the move that takes one stone, two stones, and so on: `1:2`.
    move_names: Vec<Vec<String>>,
    /// Whether taking the last stone loses.
    misere: bool,
    /// Whether to stop after one move, and value the resulting positions by the XOR rule.
    stops_after_one_move: bool,
}

/// The size of each heap, and 0 for those that the game does not have.
type Heaps = [u16; HEAPS_LIMIT];

struct Take {
    heap: usize,
    count: u16,
}

/// The legal moves: heap by heap, and fewer stones before more.
fn takes(heaps: &Heaps) -> impl Iterator<Item = Take> {
    let from_heap = |(heap, &size)| (1..=size).map(move |count| Take { heap, count });
    heaps.iter().enumerate().flat_map(from_heap)
}

/// The legal move with this index.
fn take_at(heaps: &Heaps, mut index: usize) -> Option<Take> {
    for (heap, &size) in heaps.iter().enumerate() {
        match index.checked_sub(size.into()) {
            Some(later) => index = later,
            None => return Some(Take { heap, count: index as u16 + 1 }),
        }
    }
    None
}

fn read(numbers: &[i64], options: &Options, _: &mut Vec<Remark>) -> Result<Instance> {
    let heap = |&number: &i64| u16::try_from(number).ok().filter(|&size| size <= HEAP_LIMIT);
    let sizes: Option<Vec<u16>> = numbers.iter().take(HEAPS_LIMIT + 1).map(heap).collect();
    let Some(sizes) = sizes.filter(|sizes| (1..=HEAPS_LIMIT).contains(&sizes.len())) else {
        fail!("nim-heaps", heaps = HEAPS_LIMIT, size = grouped(HEAP_LIMIT));
    };
    let heaps = std::array::from_fn(|heap| sizes.get(heap).copied().unwrap_or(0));
    let names = |(heap, &size)| (1..=size).map(|count| format!("{heap}:{count}")).collect();
    let move_names = (1..).zip(&sizes).map(names).collect();
    // On average, a position has half of the stones left, and so half as many moves as the start.
    let positions = heaps.iter().map(|&size| usize::from(size) + 1).fold(1, usize::saturating_mul);
    let size =
        Limits::USUAL.check_size(positions, positions.saturating_mul(takes(&heaps).count()) / 2);
    let nim = Nim {
        heaps,
        move_names,
        misere: options.has(&MISERE),
        stops_after_one_move: size.is_err(),
    };
    let instance = Instance::solve(nim)?;
    Ok(match size {
        Ok(()) => instance,
        Err(too_large) => instance.for_its_first_moves_only(too_large),
    })
}

fn xor(heaps: &Heaps) -> u16 {
    heaps.iter().fold(0, |xor, size| xor ^ size)
}

impl Nim {
    /// The sizes of the heaps that the game has.
    fn sizes<'a>(&self, heaps: &'a Heaps) -> &'a [u16] {
        &heaps[..self.move_names.len()]
    }

    /// Whether the XOR rule is reversed, which happens in misère play when no heap has more than
    /// one stone.
    fn is_reversed(&self, heaps: &Heaps) -> bool {
        self.misere && heaps.iter().all(|&size| size <= 1)
    }

    /// Explains the XOR rule, and applies it to this game.
    fn xor_rule(&self, words: &Words) -> String {
        let sizes = self.sizes(&self.heaps);
        let mut sum = sizes.iter().map(u16::to_string).collect::<Vec<_>>().join(" xor ");
        if sizes.len() > 1 {
            sum += &format!(" = {}", xor(&self.heaps));
        }
        let winner = words.winner(self.result(&self.heaps));

        let rule = say!(words, if self.misere { "xor-misere" } else { "xor-rule" });
        let here = if self.is_reversed(&self.heaps) { "xor-here-reversed" } else { "xor-here" };
        words.join([rule, say!(words, here, sum = sum, winner = winner)])
    }
}

impl Playable for Nim {
    type Position = Heaps;

    fn start(&self) -> Heaps {
        self.heaps
    }

    fn moves(&self, heaps: &Heaps) -> Vec<(String, Heaps)> {
        let mut moves = Vec::new();
        self.for_each_move(heaps, &mut |name, rest| moves.push((name.to_owned(), rest)));
        moves
    }

    fn for_each_move(&self, heaps: &Heaps, visit: &mut dyn FnMut(&str, Heaps)) {
        if self.stops_after_one_move && *heaps != self.heaps {
            return;
        }
        for Take { heap, count } in takes(heaps) {
            let mut rest = *heaps;
            rest[heap] -= count;
            visit(&self.move_names[heap][usize::from(count) - 1], rest);
        }
    }

    /// The result by the XOR rule, which is valid for any position, including the end of the game.
    fn result(&self, heaps: &Heaps) -> i64 {
        if (xor(heaps) != 0) != self.is_reversed(heaps) { 1 } else { -1 }
    }

    fn label(&self, heaps: &Heaps) -> String {
        serde_json::to_string(self.sizes(heaps)).unwrap_or_default()
    }
}

impl Described for Nim {
    type Position = Heaps;

    fn about(&self, words: &Words, topic: Topic) -> Option<String> {
        let rules = if self.misere { "rules-misere" } else { "rules-nim" };
        Some(match topic {
            Topic::Rules => say!(words, rules, who = words.name(Player::First)),
            Topic::Shortcut => self.xor_rule(words),
            Topic::MoveLegend => say!(words, "note-moves-nim"),
            _ => return None,
        })
    }

    fn move_sentence(
        &self,
        words: &Words,
        from: &Heaps,
        index: usize,
        mood: Mood,
    ) -> Option<String> {
        let Take { heap, count } = take_at(from, index)?;
        let who = mood.who(words);
        Some(say!(words, "move-nim", who = who, mood = mood.name(), heap = heap + 1, count = count))
    }

    /// Each heap is a row of tiles: its size, then its stones. Clicking a stone takes it and all
    /// stones to its right.
    fn board(&self, heaps: &Heaps) -> Vec<Vec<Tile>> {
        let heap = |size| vec![Tile { kind: TileKind::Heap, ..Tile::gap(size) }];
        let mut rows: Vec<_> = self.sizes(heaps).iter().map(heap).collect();
        for (index, take) in (0..).zip(takes(heaps)) {
            if heaps[take.heap] <= STONES_SHOWN {
                let stone =
                    Tile { text: "●".to_owned(), kind: TileKind::Stone, index: Some(index) };
                rows[take.heap].insert(1, stone);
            }
        }
        rows
    }
}

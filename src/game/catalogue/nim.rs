//! Nim: take any number of stones from one heap.

use super::{Entry, Family, GameOption, Instance, OptionKind, Options, Reader, TAKE};
use crate::count::grouped;
use crate::error::{Remark, Result, fail};
use crate::example::Example;
use crate::game::{Described, Limits, Mood, Playable, Tile, TileKind, Topic};
use crate::row::rules::check_take;
use crate::score::Player;
use crate::words::{Words, say};

pub(super) const NIM: Entry = Entry {
    family: Family::LastMove,
    subtitle: Some("subtitle-nim"),
    options: &[&TAKE, &MISERE],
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

pub(super) struct Nim {
    heaps: Heaps,
    /// The most stones that one move may take, if there is such a limit.
    most: Option<u16>,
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

fn read(numbers: &[i64], options: &Options, _: &mut Vec<Remark>) -> Result<Instance> {
    let most = options.number(&TAKE);
    most.map_or(Ok(()), check_take)?;
    let nim =
        Nim { misere: options.has(&MISERE), ..Nim::new(numbers, most.map(|most| most as u16))? };
    match nim.check_size() {
        Ok(()) => Instance::solve(nim),
        Err(too_large) => {
            let instance = Instance::solve(Nim { stops_after_one_move: true, ..nim })?;
            Ok(instance.for_its_first_moves_only(too_large))
        }
    }
}

impl Nim {
    pub fn new(numbers: &[i64], most: Option<u16>) -> Result<Self> {
        let heap = |&number: &i64| u16::try_from(number).ok().filter(|&size| size <= HEAP_LIMIT);
        let sizes: Option<Vec<u16>> = numbers.iter().take(HEAPS_LIMIT + 1).map(heap).collect();
        let Some(sizes) = sizes.filter(|sizes| (1..=HEAPS_LIMIT).contains(&sizes.len())) else {
            fail!("nim-heaps", heaps = HEAPS_LIMIT, size = grouped(HEAP_LIMIT));
        };
        let heaps = std::array::from_fn(|heap| sizes.get(heap).copied().unwrap_or(0));
        let names = |(heap, &size)| (1..=size).map(|count| format!("{heap}:{count}")).collect();
        let move_names = (1..).zip(&sizes).map(names).collect();
        Ok(Self { heaps, most, move_names, misere: false, stops_after_one_move: false })
    }

    /// Counts the positions and their moves without listing them, and checks the solver's limits.
    fn check_size(&self) -> Result<()> {
        let sizes = self.heaps.iter().map(|&size| usize::from(size) + 1);
        let positions = sizes.fold(1, usize::saturating_mul);
        // Each size of a heap occurs in equally many positions.
        let moves_from = |&heap: &u16| {
            let moves: usize = (0..=heap).map(|size| usize::from(self.most_from(size))).sum();
            (positions / (usize::from(heap) + 1)).saturating_mul(moves)
        };
        Limits::USUAL
            .check_size(positions, self.heaps.iter().map(moves_from).fold(0, usize::saturating_add))
    }

    /// The most stones that one move may take from a heap of this size.
    fn most_from(&self, size: u16) -> u16 {
        self.most.map_or(size, |most| size.min(most))
    }

    /// The legal moves: heap by heap, and fewer stones before more.
    fn takes(&self, heaps: &Heaps) -> impl Iterator<Item = Take> {
        let from_heap =
            |(heap, &size)| (1..=self.most_from(size)).map(move |count| Take { heap, count });
        heaps.iter().enumerate().flat_map(from_heap)
    }

    /// The legal move with this index.
    fn take_at(&self, heaps: &Heaps, mut index: usize) -> Option<Take> {
        for (heap, &size) in heaps.iter().enumerate() {
            match index.checked_sub(self.most_from(size).into()) {
                Some(later) => index = later,
                None => return Some(Take { heap, count: index as u16 + 1 }),
            }
        }
        None
    }

    /// The size of the heap that plays the same when a move may take any number of stones.
    fn reduced(&self, size: u16) -> u16 {
        self.most.map_or(size, |most| size % (most + 1))
    }

    fn xor(&self, heaps: &Heaps) -> u16 {
        heaps.iter().fold(0, |xor, &size| xor ^ self.reduced(size))
    }

    /// The sizes of the heaps that the game has.
    fn sizes<'a>(&self, heaps: &'a Heaps) -> &'a [u16] {
        &heaps[..self.move_names.len()]
    }

    /// Whether the XOR rule is reversed, which happens in misère play when no heap has more than
    /// one stone.
    fn is_reversed(&self, heaps: &Heaps) -> bool {
        self.misere && heaps.iter().all(|&size| self.reduced(size) <= 1)
    }

    /// Explains the XOR rule, and applies it to this game.
    fn xor_rule(&self, words: &Words) -> String {
        let sizes = self.sizes(&self.heaps);
        let mut sum = sizes
            .iter()
            .map(|&size| self.reduced(size).to_string())
            .collect::<Vec<_>>()
            .join(" xor ");
        if sizes.len() > 1 {
            sum += &format!(" = {}", self.xor(&self.heaps));
        }
        let winner = words.winner(self.result(&self.heaps));

        let rule = say!(words, if self.misere { "xor-misere" } else { "xor-rule" });
        let here = if self.is_reversed(&self.heaps) { "xor-here-reversed" } else { "xor-here" };
        let reducing = self.most.map(|most| say!(words, "xor-remainders", modulus = most + 1));
        words.join([rule].into_iter().chain(reducing).chain([say!(
            words,
            here,
            sum = sum,
            winner = winner
        )]))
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
        for Take { heap, count } in self.takes(heaps) {
            let mut rest = *heaps;
            rest[heap] -= count;
            visit(&self.move_names[heap][usize::from(count) - 1], rest);
        }
    }

    /// The result by the XOR rule, which is valid for any position, including the end of the game.
    fn result(&self, heaps: &Heaps) -> i64 {
        if (self.xor(heaps) != 0) != self.is_reversed(heaps) { 1 } else { -1 }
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
            Topic::Rules => {
                say!(words, rules, who = words.name(Player::First), take = self.most.unwrap_or(0))
            }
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
        let Take { heap, count } = self.take_at(from, index)?;
        let who = mood.who(words);
        Some(say!(words, "move-nim", who = who, mood = mood.name(), heap = heap + 1, count = count))
    }

    /// Each heap is a row of tiles: its size, then its stones. Clicking a stone takes it and all
    /// stones to its right.
    fn board(&self, heaps: &Heaps) -> Vec<Vec<Tile>> {
        let heap = |size| vec![Tile { kind: TileKind::Heap, ..Tile::gap(size) }];
        let mut rows: Vec<_> = self.sizes(heaps).iter().map(heap).collect();
        for (index, take) in (0..).zip(self.takes(heaps)) {
            if heaps[take.heap] <= STONES_SHOWN {
                let stone =
                    Tile { text: "●".to_owned(), kind: TileKind::Stone, index: Some(index) };
                rows[take.heap].insert(1, stone);
            }
        }
        for (row, &size) in rows.iter_mut().zip(heaps).filter(|(_, size)| **size <= STONES_SHOWN) {
            let out_of_reach = usize::from(size) + 1 - row.len();
            row.splice(
                1..1,
                (0..out_of_reach).map(|_| Tile { kind: TileKind::Stone, ..Tile::gap("●") }),
            );
        }
        rows
    }
}

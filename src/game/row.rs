//! A row game as a solved game.

use super::{
    Cache, Choice, Lattice, MoveFacts, Nature, Position, PositionFacts, Solved, Tally, Wording,
};
use crate::count::Count;
use crate::named::Named;
use crate::row::analysis::{Analysis, greedy};
use crate::row::{Game, Move, MoveName, Side, Span};
use crate::score::{Player, ToGo};
use crate::words::{Words, say};

impl From<Span> for Position {
    fn from(span: Span) -> Self {
        Self([span.start() as u32, span.end() as u32])
    }
}

impl Position {
    /// What is left of the row, in a row game.
    pub fn span(self) -> Span {
        Span::new(self.0[0] as usize, self.0[1] as usize)
    }
}

impl Analysis {
    pub(crate) fn place_of(&self, span: Span, choice: Move) -> Option<u32> {
        self.game.moves(span).position(|other| other == choice).map(|place| place as u32)
    }

    /// The moves by which recursion first gets to a position: from the left, then from the right.
    pub(crate) fn first_path(&self, span: Span) -> Vec<u32> {
        let from_the_right = (span.len() + 1..=self.game.len() - span.start()).rev();
        let from_the_right = from_the_right.map(|len| self.game.rules.move_counts(len).0 as u32);
        std::iter::repeat_n(0, span.start()).chain(from_the_right).collect()
    }
}

impl Solved for Analysis {
    fn nature(&self) -> Nature {
        let rules = &self.game.rules;
        Nature {
            stakes: rules.stakes(),
            first: Player::First,
            tells_turns: rules.one_at_a_time(),
            ends_empty: true,
            is_textbook: false,
            lattice: Some(if rules.both_ends { Lattice::Triangle } else { Lattice::Column }),
        }
    }

    fn start(&self) -> Position {
        self.game.start().into()
    }

    fn choices(&self, position: Position) -> Vec<Choice> {
        let choice = |(place, Move { gain, rest, .. })| Choice { place, gain, to: rest.into() };
        (0..).zip(self.game.moves(position.span())).map(choice).collect()
    }

    fn is_over(&self, position: Position) -> bool {
        position.span().is_empty()
    }

    fn to_go(&self, position: Position) -> ToGo {
        Self::to_go(self, position.span())
    }

    fn index(&self, position: Position) -> usize {
        let span = position.span();
        if span.is_empty() { 0 } else { span.start() * self.game.len() + span.len() }
    }

    fn shape(&self, position: Position) -> usize {
        position.span().len()
    }

    fn mover_at(&self, position: Position) -> Option<Player> {
        self.game.mover_at(position.span())
    }

    fn reach(&self, position: Position) -> (usize, usize) {
        let (rules, longest) = (&self.game.rules, position.span().len());
        let moves = |len: usize| {
            let (left, right) = rules.move_counts(len);
            (left + right) * if rules.both_ends { longest + 1 - len } else { 1 }
        };
        (self.game.position_count(longest) + 1, (1..=longest).map(moves).sum())
    }

    fn cache(&self, root: Position) -> Box<dyn Cache> {
        Box::new(RowCache::new(&self.game, root.span()))
    }

    fn find(&self, position: Position, name: &str) -> Option<u32> {
        self.place_of(position.span(), MoveName::parse(name)?.find(&self.game, position.span())?)
    }

    fn rules(&self, words: &Words) -> Option<String> {
        Some(words.about(&self.game).of_game("rules"))
    }

    fn key_to_moves(&self, words: &Words) -> Option<String> {
        words.about(&self.game).gains_need_saying().then(|| say!(words, "note-gain"))
    }

    fn label(&self, words: &Words, position: Position, room: usize) -> String {
        words.about(&self.game).label(position.span(), room)
    }

    fn phrase(&self, words: &Words, position: Position) -> String {
        words.about(&self.game).position(position.span())
    }

    fn word(&self, words: &Words, position: Position, place: u32, wording: Wording) -> String {
        let (words, rules) = (words.about(&self.game), &self.game.rules);
        let choice = self.game.move_at(position.span(), place as usize);
        match wording {
            Wording::Name => {
                let side = if choice.side == Side::Left { "L" } else { "R" };
                match choice.count() {
                    count if !rules.both_ends => count.to_string(),
                    1 => side.to_owned(),
                    count => format!("{side}{count}"),
                }
            }
            Wording::Label => words.taken(&choice),
            Wording::Option => {
                let verb = if words.side(&choice) == "only" { "take" } else { choice.side.name() };
                format!("{verb} {}", words.taken(&choice))
            }
            Wording::Turn(mover) => words.takes(mover, &choice),
            Wording::Advice => say!(words, "advice-take", taking = words.taking(&choice)),
        }
    }

    fn facts(&self, position: Position) -> PositionFacts {
        PositionFacts::Span([position.span().start(), position.span().end()])
    }

    fn move_facts(&self, position: Position, place: u32) -> MoveFacts<'_> {
        let choice = self.game.move_at(position.span(), place as usize);
        MoveFacts::Take { side: choice.side.name(), count: choice.count(), gain: choice.gain }
    }

    fn greedy(&self, position: Position) -> Option<u32> {
        self.place_of(position.span(), greedy(&self.game, position.span())?)
    }

    fn coordinates(&self, position: Position) -> (i32, i32) {
        let span = position.span();
        (-(span.len() as i32), -((span.start() + span.end()) as i32))
    }

    fn cell(&self, words: &Words, position: Position) -> Option<[String; 2]> {
        let span = Some(position.span()).filter(|span| !span.is_empty())?;
        let places = format!("{}..{}", span.start(), span.end() - 1);
        Some([words.about(&self.game).cell_name(span), places])
    }

    fn row(&self) -> Option<&Analysis> {
        Some(self)
    }
}

/// Recursion first takes single numbers from the left, as far as they go. On its way back, each
/// call takes single numbers from the right. Every other call is a cache hit.
struct RowCache {
    both_ends: bool,
    root: Span,
    /// By length, the calls made from one position of each length up to that.
    chain: Vec<usize>,
}

impl RowCache {
    fn new(game: &Game, root: Span) -> Self {
        let mut chain = vec![0];
        for len in 1..=root.len() {
            let (left, right) = game.rules.move_counts(len);
            chain.push(chain[len - 1] + left + right - usize::from(left == len));
        }
        Self { both_ends: game.rules.both_ends, root, chain }
    }
}

impl Cache for RowCache {
    fn is_first(&self, from: Position, choice: &Choice) -> bool {
        let (from, to) = (from.span(), choice.to.span());
        from.len() == to.len() + 1 && (to.end() == self.root.end() || to.start() == from.start())
    }

    fn work(&self, position: Position) -> Tally {
        let (span, len) = (position.span(), position.span().len());
        let (solved, leaves, made) = match self.both_ends && span.end() == self.root.end() {
            _ if span.is_empty() => return Tally::LEAF,
            true => (len * (len + 1) / 2, len, self.chain[..=len].iter().sum()),
            false => (len, 1, self.chain[len]),
        };
        let [forks, leaves, hits] = [solved - leaves, leaves, made + 1 - solved].map(Count::of);
        Tally { forks, leaves, hits, cuts: Count::ZERO }
    }
}

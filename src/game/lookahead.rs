//! As much of a game as a search with a horizon sees. That is a finite game of its own, which ends
//! at the horizon, so trees, steps and alpha-beta take it as they take any other.

use super::{
    Appearance, Cache, FirstCalls, Game, Horizon, Label, Move, MoveFacts, Ply, Position,
    PositionFacts, Properties, Solved, State, Tile, Wording,
};
use crate::error::{Result, fail};
use crate::row::Side;
use crate::score::{Basis, Fraction, Lead, NodeKind, Stakes};
use crate::words::Words;

pub(super) struct Lookahead {
    game: Box<dyn Game>,
    horizon: Horizon,
    properties: Properties,
}

impl Lookahead {
    pub fn new(game: Box<dyn Game>, moves: usize) -> Result<Self> {
        if let Some(unknown) = game.unknown() {
            fail!("unknown-lookahead", name = unknown.name());
        }
        let horizon = Horizon::search(&*game, game.opening(), moves)?;
        let whole = game.properties();
        let basis = if horizon.has_estimates() { Basis::Estimate } else { whole.stakes.basis };
        let stakes = Stakes { basis, ..whole.stakes.in_numbers() };
        let properties = Properties {
            stakes,
            lookahead: Some(moves),
            has_transpositions: false,
            tells_turns: true,
            ends_empty: false,
            lattice: None,
            ..whole
        };
        Ok(Self { game, horizon, properties })
    }

    /// The same position in the whole game.
    fn own(&self, position: Position) -> Position {
        self.horizon.at(position).state.position
    }
}

impl Solved for Lookahead {
    fn properties(&self) -> Properties {
        self.properties
    }

    fn start(&self) -> Position {
        Position::numbered(0)
    }

    fn moves(&self, position: Position) -> Vec<Move> {
        self.horizon.at(position).choices.clone()
    }

    fn choice(&self, state: &State, index: u32) -> Option<Move> {
        self.horizon.at(state.position).choices.get(index as usize).copied()
    }

    fn is_over(&self, position: Position) -> bool {
        self.horizon.at(position).choices.is_empty()
    }

    fn lead(&self, position: Position) -> Lead {
        let seen = self.horizon.at(position);
        Lead(seen.state.mover.signed(seen.lead))
    }

    fn largest_value(&self) -> i64 {
        let leads = self.horizon.seen().iter().map(|seen| seen.lead.abs());
        leads.fold(self.game.largest_value(), i64::max)
    }

    fn height(&self, position: Position) -> usize {
        self.horizon.at(position).height
    }

    fn id(&self, position: Position) -> usize {
        position.number()
    }

    fn shape(&self, position: Position) -> usize {
        position.number()
    }

    fn kind(&self, position: Position) -> Option<NodeKind> {
        Some(self.horizon.at(position).state.kind())
    }

    fn probability(&self, position: Position, index: u32) -> Option<Fraction> {
        self.game.probability(self.own(position), index)
    }

    fn is_at_the_horizon(&self, position: Position) -> bool {
        self.horizon.at(position).is_estimate
    }

    fn cache(&self, root: Position) -> Box<dyn Cache> {
        Box::new(FirstCalls::new(self, self.horizon.seen().len(), root))
    }
}

/// It looks like the whole game, but has no table and no greedy player.
impl Game for Lookahead {
    fn appearance(&self) -> Appearance {
        Appearance { has_solutions: false, ..self.game.appearance() }
    }

    fn rules(&self, words: &Words) -> Option<String> {
        self.game.rules(words)
    }

    fn key_to_moves(&self, words: &Words) -> Option<String> {
        self.game.key_to_moves(words)
    }

    fn how_to_move(&self, words: &Words) -> String {
        self.game.how_to_move(words)
    }

    fn how_it_estimates(&self, words: &Words) -> Option<String> {
        self.game.how_it_estimates(words)
    }

    fn label(&self, words: &Words, position: Position, room: usize) -> Label {
        self.game.label(words, self.own(position), room)
    }

    fn phrase(&self, words: &Words, position: Position) -> String {
        self.game.phrase(words, self.own(position))
    }

    fn is_only_a_number(&self, position: Position) -> bool {
        self.game.is_only_a_number(self.own(position))
    }

    fn input(&self, position: Position) -> Option<String> {
        self.game.input(self.own(position))
    }

    fn with_leaf(&self, path: &[u32], number: Fraction) -> Option<String> {
        self.game.with_leaf(path, number)
    }

    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String {
        self.game.word(words, self.own(position), index, wording)
    }

    fn find(&self, position: Position, name: &str) -> Option<u32> {
        self.game.find(self.own(position), name).filter(|_| !self.is_over(position))
    }

    fn side(&self, position: Position, index: u32) -> Option<Side> {
        self.game.side(self.own(position), index)
    }

    fn board(&self, words: &Words, line: &[Ply]) -> Vec<Vec<Tile>> {
        let path: Vec<u32> = line.iter().map(|ply| ply.choice.index).collect();
        let mut rows = self.game.board(words, &self.game.follow(&path));
        if self.is_over(self.end_of(line).position) {
            rows.iter_mut().flatten().for_each(|tile| tile.index = None);
        }
        rows
    }

    fn facts(&self, position: Position) -> PositionFacts {
        self.game.facts(self.own(position))
    }

    fn move_facts(&self, position: Position, index: u32) -> MoveFacts<'_> {
        self.game.move_facts(self.own(position), index)
    }

    fn whole_game(&self) -> Option<&dyn Game> {
        Some(&*self.game)
    }
}

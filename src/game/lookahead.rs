//! As much of a game as a search with a depth limit sees. That is a finite game of its own, which
//! ends at the horizon, so trees, steps and alpha-beta take it as they take any other.

use super::graph::{Edge, Graph, Rules};
use super::{
    Appearance, Game, Label, Move, MoveFacts, Ply, Position, PositionFacts, Properties, Solved,
    State, Tile, Topic, Wording, path_of,
};
use crate::error::{Result, fail};
use crate::score::{Basis, Fraction, NodeKind, Stakes};
use crate::words::{Voice, Words};

/// A solved game as the rules of a search, which knows its estimates and not its values.
struct Estimated<'a>(&'a dyn Game);

impl Rules for Estimated<'_> {
    type Position = Position;

    fn kind(&self, &position: &Position) -> Option<NodeKind> {
        self.0.kind(position)
    }

    fn for_each_move(&self, &position: &Position, mut visit: impl FnMut(Edge, Position)) {
        for Move { index, gain, to } in self.0.moves(position) {
            let probability = self.0.probability(position, index);
            visit(Edge { gain, probability, ..Edge::default() }, to);
        }
    }

    /// A finished game is on the scale of the estimates too.
    fn result(&self, position: &Position) -> Result<i64> {
        self.estimate(position)
    }

    fn estimate(&self, position: &Position) -> Result<i64> {
        match self.0.estimate(*position) {
            Some(lead) => Ok(lead.0),
            None => fail!("no-estimate", name = self.quote(position)),
        }
    }

    fn quote(&self, &position: &Position) -> String {
        self.0.phrase(&Words::new(&Voice::default()), position)
    }
}

impl dyn Game + '_ {
    /// What a search of `depth` moves from a state sees. Its moves have their indices in this game.
    pub fn search(&self, from: &State, depth: usize) -> Result<Box<dyn Solved>> {
        Ok(Box::new(search(self, from, depth)?.0))
    }
}

/// The graph of a search, and the position in the whole game for each of its own.
fn search(game: &dyn Game, from: &State, depth: usize) -> Result<(Graph, Vec<Position>)> {
    let (mut graph, positions) =
        Graph::solve(&Estimated(game), from.position, from.mover(), Some(depth))?;
    let whole = game.properties();
    let has_estimates = graph.properties.stakes.basis == Basis::Estimate;
    let basis = if has_estimates { Basis::Estimate } else { whole.stakes.basis };
    graph.properties = Properties {
        stakes: Stakes { basis, ..whole.stakes.in_numbers() },
        first: from.mover(),
        lookahead: Some(depth),
        has_transpositions: false,
        tells_turns: true,
        ends_empty: false,
        lattice: None,
        ..whole
    };
    Ok((graph, positions))
}

pub(super) struct Lookahead {
    game: Box<dyn Game>,
    graph: Graph,
    positions: Vec<Position>,
}

impl Lookahead {
    pub fn new(game: Box<dyn Game>, depth: usize) -> Result<Self> {
        if let Some(unknown) = game.unknown() {
            fail!("unknown-lookahead", name = unknown.name());
        }
        let (mut graph, positions) = search(&*game, &game.opening(), depth)?;
        // Pictures keep room for the whole game's numbers, so they stay still as the depth changes.
        let leads =
            (0..positions.len()).map(|number| graph.lead(Position::numbered(number)).0.abs());
        graph.largest_value = leads.fold(game.largest_value(), i64::max);
        Ok(Self { game, graph, positions })
    }

    /// The same position in the whole game.
    fn own(&self, position: Position) -> Position {
        self.positions[position.number()]
    }
}

/// It looks like the whole game, but has no table and no greedy player.
impl Game for Lookahead {
    fn solved(&self) -> &(dyn Solved + 'static) {
        &self.graph
    }

    fn appearance(&self) -> Appearance {
        Appearance { has_solutions: false, ..self.game.appearance() }
    }

    fn about(&self, words: &Words, topic: Topic) -> Option<String> {
        self.game.about(words, topic)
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
        self.game.find(self.own(position), name).filter(|_| !self.solved().is_over(position))
    }

    fn board(&self, words: &Words, line: &[Ply]) -> Vec<Vec<Tile>> {
        let mut rows = self.game.board(words, &self.game.follow(&path_of(line)));
        if self.solved().is_over(self.solved().end_of(line).position) {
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

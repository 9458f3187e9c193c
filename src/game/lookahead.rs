//! Depth-limited search. The part of a game within the limit is itself a finite game, so trees,
//! steps and alpha-beta handle it like any other game.

use std::rc::Rc;

use super::graph::{Edge, Graph, Rules};
use super::{
    Appearance, Game, Label, Move, MoveFacts, Ply, Position, PositionFacts, Properties, Solved,
    State, Tile, Topic, Wording, path_of,
};
use crate::error::{Result, fail};
use crate::score::{Basis, Fraction, NodeKind, Stakes};
use crate::words::{Voice, Words};

/// Adapts a solved game to [`Rules`] for a depth-limited search, which uses its evaluation function
/// instead of its true values.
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

    /// A finished game is also scored by the evaluation function, so that all values are on one
    /// scale.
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
    /// The result of searching `depth` moves from a state. Its moves keep the indices that they
    /// have in this game.
    pub fn search(&self, from: &State, depth: usize) -> Result<Box<dyn Solved>> {
        Ok(Box::new(search(self, from, depth)?.0))
    }
}

/// Builds the graph of a depth-limited search. Also returns the full game's position for each
/// vertex.
fn search(game: &dyn Game, from: &State, depth: usize) -> Result<(Graph, Vec<Position>)> {
    let (mut graph, positions) = Graph::solve(
        &Estimated(game),
        from.position,
        from.mover(),
        super::Limits::at_depth(depth),
    )?;
    let whole = game.properties();
    let has_estimates = graph.properties.stakes.basis == Basis::Estimate;
    let basis = if has_estimates { Basis::Estimate } else { whole.stakes.basis };
    graph.properties = Properties {
        stakes: Stakes { basis, ..whole.stakes.in_numbers() },
        first: from.mover(),
        lookahead: Some(depth),
        has_transpositions: false,
        position_determines_turn: true,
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
        // Pictures reserve space for the full game's numbers, so that the layout stays still when
        // the depth changes.
        let leads =
            (0..positions.len()).map(|number| graph.lead(Position::numbered(number)).0.abs());
        graph.largest_value = leads.fold(game.largest_value(), i64::max);
        Ok(Self { game, graph, positions })
    }

    /// The corresponding position in the full game.
    fn in_full_game(&self, position: Position) -> Position {
        self.positions[position.number()]
    }
}

/// A depth-limited game is presented like the full game, but has no DP table and no greedy player.
impl Game for Lookahead {
    fn solved(&self) -> &(dyn Solved + 'static) {
        &self.graph
    }

    fn appearance(&self) -> Appearance {
        Appearance { has_code_listings: false, ..self.game.appearance() }
    }

    fn players(&self) -> Option<Rc<[String]>> {
        self.game.players()
    }

    fn about(&self, words: &Words, topic: Topic) -> Option<String> {
        self.game.about(words, topic)
    }

    fn label(&self, words: &Words, position: Position, max_chars: usize) -> Label {
        self.game.label(words, self.in_full_game(position), max_chars)
    }

    fn phrase(&self, words: &Words, position: Position) -> String {
        self.game.phrase(words, self.in_full_game(position))
    }

    fn is_only_a_number(&self, position: Position) -> bool {
        self.game.is_only_a_number(self.in_full_game(position))
    }

    fn input(&self, position: Position) -> Option<String> {
        self.game.input(self.in_full_game(position))
    }

    fn with_leaf(&self, path: &[u32], number: Fraction) -> Option<String> {
        self.game.with_leaf(path, number)
    }

    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String {
        self.game.word(words, self.in_full_game(position), index, wording)
    }

    fn find(&self, position: Position, name: &str) -> Option<u32> {
        self.game
            .find(self.in_full_game(position), name)
            .filter(|_| !self.solved().is_over(position))
    }

    fn board(&self, words: &Words, line: &[Ply]) -> Vec<Vec<Tile>> {
        let mut rows = self.game.board(words, &self.game.follow(&path_of(line)));
        if self.solved().is_over(self.solved().end_of(line).position) {
            rows.iter_mut().flatten().for_each(|tile| tile.index = None);
        }
        rows
    }

    fn facts(&self, position: Position) -> PositionFacts {
        self.game.facts(self.in_full_game(position))
    }

    fn move_facts(&self, position: Position, index: u32) -> MoveFacts<'_> {
        self.game.move_facts(self.in_full_game(position), index)
    }

    fn whole_game(&self) -> Option<&dyn Game> {
        Some(&*self.game)
    }
}

//! Any game that is not on a row, as the graph of its positions.

mod described;
mod enumerate;
mod shown;

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

pub(crate) use described::{Described, Undescribed};
pub(super) use enumerate::check_size;
use enumerate::enumerate;

use super::{Cache, FirstCalls, Label, Move, Playable, Position, Properties, Solved, State};
use crate::error::Result;
use crate::score::{Basis, Lead, Player, Prize, Stakes};

/// A solved game, with its own description.
#[derive(Clone, Debug)]
pub(crate) struct Graph<G: Described> {
    game: G,
    /// The game's own value for each vertex.
    positions: Vec<G::Position>,
    /// For each vertex, the first that is its twin, in a game that has twins.
    classes: Vec<usize>,
    solved: Vertices,
    properties: Properties,
}

/// Vertices are numbered in the order in which they were solved, so the start comes last.
#[derive(Clone, Debug, Default)]
struct Vertices {
    vertices: Vec<Vertex>,
    /// The moves of all vertices, end to end.
    moves: Vec<StoredMove>,
    move_names: Vec<String>,
    /// How many moves were followed, if not all.
    lookahead: Option<usize>,
}

#[derive(Clone, Debug)]
struct Vertex {
    label: Label,
    to_go: i64,
    /// How many moves best play takes, if the winner hurries and the loser holds out.
    length: u32,
    /// The most moves from here to the end.
    height: u32,
    moves: Range<u32>,
    /// Whether the search stops here, though the game goes on.
    is_estimate: bool,
}

/// A move, by the numbers of its name and of the vertex that it leads to.
#[derive(Clone, Copy, Debug)]
struct StoredMove {
    name: u32,
    to: u32,
}

impl Vertices {
    fn moves(&self, vertex: usize) -> &[StoredMove] {
        let moves = &self.vertices[vertex].moves;
        &self.moves[moves.start as usize..moves.end as usize]
    }

    /// Whether no vertex can be reached on either player's turn.
    fn tells_turns(&self) -> bool {
        // Whether an odd number of moves leads to each vertex, worked out from the start down.
        let mut is_odd = vec![None; self.vertices.len()];
        (0..self.vertices.len()).rev().all(|parent| {
            let below = !is_odd[parent].unwrap_or(false);
            self.moves(parent)
                .iter()
                .all(|stored| *is_odd[stored.to as usize].get_or_insert(below) == below)
        })
    }
}

impl Graph<Undescribed> {
    /// Solves a library user's game. Its positions come back too, in the order of their indices.
    pub fn undescribed<G: Playable>(
        game: &G,
        lookahead: Option<usize>,
    ) -> Result<(Self, Vec<G::Position>)> {
        let (solved, positions) = enumerate(game, lookahead)?;
        Ok((Self::of(Undescribed, vec![(); positions.len()], solved, game.first()), positions))
    }
}

impl<G: Described> Graph<G> {
    /// Solves a built-in game.
    pub fn new(game: G) -> Result<Self>
    where
        G: Playable<Position = <G as Described>::Position>,
        <G as Described>::Position: Eq + Hash,
    {
        let (solved, positions) = enumerate(&game, None)?;
        let first = game.first();
        let mut firsts = HashMap::new();
        let class =
            |(vertex, position)| Some(*firsts.entry(game.twin(position)?).or_insert(vertex));
        let classes = positions.iter().enumerate().map_while(class).collect();
        Ok(Self { classes, ..Self::of(game, positions, solved, first) })
    }

    fn of(game: G, positions: Vec<G::Position>, solved: Vertices, first: Player) -> Self {
        let vertices = &solved.vertices;
        let is_win_draw_or_loss = vertices.iter().all(|vertex| vertex.to_go.abs() <= 1);
        let has_estimates = vertices.iter().any(|vertex| vertex.is_estimate);
        let basis = if has_estimates { Basis::Estimate } else { Basis::Result };
        let prize =
            if is_win_draw_or_loss && !has_estimates { Prize::Victory } else { Prize::Payoff };
        let has_draws = vertices.iter().any(|vertex| vertex.to_go == 0);
        let properties = Properties {
            stakes: game.stakes(Stakes { has_draws, basis, ..Stakes::of(prize) }),
            first,
            has_gains: false,
            alternates: true,
            has_chance: false,
            lookahead: solved.lookahead,
            has_transpositions: true,
            tells_turns: solved.tells_turns(),
            ends_empty: false,
            lattice: None,
        };
        Self { game, positions, classes: Vec::new(), solved, properties }
    }

    fn vertex(&self, position: Position) -> &Vertex {
        &self.solved.vertices[position.number()]
    }

    /// The game's own value for a position.
    fn own(&self, position: Position) -> &G::Position {
        &self.positions[position.number()]
    }

    pub fn move_name(&self, position: Position, index: u32) -> &str {
        let stored = self.solved.moves(position.number())[index as usize];
        &self.solved.move_names[stored.name as usize]
    }
}

impl<G: Described> Solved for Graph<G> {
    fn properties(&self) -> Properties {
        self.properties
    }

    fn start(&self) -> Position {
        Position::numbered(self.solved.vertices.len() - 1)
    }

    fn moves(&self, position: Position) -> Vec<Move> {
        let choice = |(index, stored): (u32, &StoredMove)| Move {
            index,
            gain: 0,
            to: Position::numbered(stored.to as usize),
        };
        (0..).zip(self.solved.moves(position.number())).map(choice).collect()
    }

    fn choice(&self, state: &State, index: u32) -> Option<Move> {
        let stored = self.solved.moves(state.position.number()).get(index as usize)?;
        Some(Move { index, gain: 0, to: Position::numbered(stored.to as usize) })
    }

    fn is_over(&self, position: Position) -> bool {
        self.vertex(position).moves.is_empty()
    }

    fn lead(&self, position: Position) -> Lead {
        Lead(self.vertex(position).to_go)
    }

    fn largest_value(&self) -> i64 {
        self.solved.vertices.iter().map(|vertex| vertex.to_go.abs()).max().unwrap_or(0)
    }

    fn height(&self, position: Position) -> usize {
        self.vertex(position).height as usize
    }

    fn moves_to_the_win(&self, position: Position) -> u32 {
        let is_for_victory = self.properties.stakes.prize == Prize::Victory;
        if is_for_victory { self.vertex(position).length } else { 0 }
    }

    fn id(&self, position: Position) -> usize {
        position.number()
    }

    fn shape(&self, position: Position) -> usize {
        position.number()
    }

    fn class(&self, position: Position) -> usize {
        self.classes.get(position.number()).copied().unwrap_or(position.number())
    }

    fn estimate(&self, position: Position) -> Option<Lead> {
        self.game.guess(self.own(position)).map(Lead)
    }

    fn is_at_the_horizon(&self, position: Position) -> bool {
        self.vertex(position).is_estimate
    }

    fn cache(&self, root: Position) -> Box<dyn Cache> {
        Box::new(FirstCalls::new(self, self.positions.len(), root))
    }
}

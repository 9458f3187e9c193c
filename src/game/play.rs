//! Playing any solved game: its states, its best moves, and lines of play.

use super::{Move, Ply, Position, Solved, State};
use crate::count::{Tallies, Tally};
use crate::score::{
    Fraction, NodeKind, Payoffs, Player, Prize, Running, Score, best_of, first_wins,
};

impl dyn Solved + '_ {
    pub fn is_over(&self, position: Position) -> bool {
        self.height(position) == 0
    }

    /// The state before the first move.
    pub fn opening(&self) -> State {
        self.state(self.start(), self.properties().first, Running::default())
    }

    /// The state at a position. It is the turn of `next`, unless the game says otherwise.
    pub fn state(&self, position: Position, next: Player, running: Running) -> State {
        let kind = self.kind(position).unwrap_or(NodeKind::of(next));
        State { position, kind, running, lead: self.lead(position) }
    }

    pub fn after(&self, state: &State, choice: &Move) -> State {
        let mover = state.mover();
        self.state(choice.to, mover.other(), state.running.after(mover, choice.gain))
    }

    /// The weight of a move in its node's value: the probability of an outcome, or else 1.
    pub fn share(&self, state: &State, index: u32) -> Fraction {
        self.probability(state.position, index).unwrap_or(Fraction::whole(1))
    }

    /// What best play from a state is worth to each player.
    pub fn payoffs(&self, state: &State) -> Payoffs {
        self.value_found(state, state.value())
    }

    /// A node's whole value, given the number that a method found for it. Only plain minimax runs
    /// on tuples, so what it finds is the node's own tuple.
    pub fn value_found(&self, state: &State, number: i64) -> Payoffs {
        self.tuple(state.position).unwrap_or(number.into())
    }

    /// How much less a move is worth to its player than the best move. An outcome of a chance node
    /// costs nothing.
    pub fn cost(&self, state: &State, choice: &Move) -> i64 {
        let Some(seat) = state.player() else { return 0 };
        self.payoffs(state).of(seat) - self.payoffs(&self.after(state, choice)).of(seat)
    }

    /// All the optimal moves.
    pub fn best_moves(&self, state: &State) -> Vec<Move> {
        let mut moves = self.moves(state.position);
        moves.retain(|choice| !state.is_chance() && self.cost(state, choice) == 0);
        moves
    }

    /// The best move to show, to play and to suggest. There is none where chance decides.
    pub fn best(&self, state: &State) -> Option<Move> {
        self.best_among(state, self.moves(state.position))
    }

    /// The best of these moves. Delaying a win loses nothing but looks like a mistake, so among
    /// equal moves the winner takes the quickest win and the loser the slowest loss.
    pub fn best_among(&self, state: &State, moves: Vec<Move>) -> Option<Move> {
        state.player()?;
        let hurry = state.lead.0.signum();
        best_of(moves, |choice| {
            let delay = i64::from(self.moves_to_the_win(choice.to));
            (-self.cost(state, choice), -hurry * delay)
        })
    }

    /// The first of the moves that gain the most.
    pub fn greedy(&self, state: &State) -> Option<Move> {
        best_of(self.moves(state.position), |choice| choice.gain)
    }

    /// The player whose strategy proves a state's value: the one who can guarantee at least a tie,
    /// or P1 if both can. In a game of payoffs it is the current player.
    pub fn strategist(&self, state: &State) -> Player {
        match self.properties().stakes.prize {
            Prize::Payoff => state.mover(),
            _ if first_wins(state.value()) => Player::First,
            _ => Player::Second,
        }
    }

    /// Plays the moves that `choose` returns from the opening, until it returns `None`.
    pub fn line(&self, choose: impl FnMut(&State) -> Option<Move>) -> Vec<Ply> {
        self.line_from(self.opening(), choose)
    }

    /// Plays the moves that `choose` returns from `state`, until it returns `None`.
    pub fn line_from(
        &self,
        mut state: State,
        mut choose: impl FnMut(&State) -> Option<Move>,
    ) -> Vec<Ply> {
        let mut line = Vec::new();
        while let Some(choice) = choose(&state) {
            line.push(Ply { state, choice });
            state = self.after(&state, &choice);
        }
        line
    }

    /// Plays the moves with these indices from the opening, stopping at the first illegal one.
    pub fn follow(&self, path: &[u32]) -> Vec<Ply> {
        let mut indices = path.iter();
        self.line(|state| self.move_at(state.position, *indices.next()?))
    }

    /// The state that a line ends in.
    pub fn end_of(&self, line: &[Ply]) -> State {
        line.last().map_or_else(|| self.opening(), |ply| self.after(&ply.state, &ply.choice))
    }

    /// The state that a path leads to.
    pub fn at(&self, path: &[u32]) -> State {
        self.end_of(&self.follow(path))
    }

    /// Both scores after a line. The result of a finished game counts for the player to move.
    pub fn score(&self, line: &[Ply]) -> Score {
        let mut score = Score::default();
        for ply in line {
            score.0[ply.state.mover()] += ply.choice.gain;
        }
        let end = self.end_of(line);
        if self.is_over(end.position) {
            score.0[end.mover()] += end.lead.0;
        }
        score
    }

    /// The size of the tree below each position from `root` down, keyed by [`Solved::shape`].
    pub fn subtrees(&self, root: Position) -> Tallies {
        let children =
            |&position: &Position| self.moves(position).iter().map(|choice| choice.to).collect();
        Tallies::new(root, |&position| self.shape(position), children)
    }

    /// The size of the whole tree below a position.
    pub fn tree_size(&self, root: Position) -> Tally {
        self.subtrees(root).get(self.shape(root))
    }
}

//! All that a search needs to know of a game: its positions, its moves and their values.

use crate::count::{Count, Tallies, Tally};
use crate::score::{
    Fraction, Lead, NodeKind, Player, Prize, Running, Score, Stakes, best_of, first_wins,
};

/// A position. Only its game can read it, or tell whether two that differ here are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position(pub(super) [u32; 2]);

impl Position {
    /// In a game whose positions are numbered from 0.
    pub(super) fn numbered(number: usize) -> Self {
        Self([number as u32, 0])
    }

    pub(super) fn number(self) -> usize {
        self.0[0] as usize
    }
}

/// A move, which is known by its index among the moves of its position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub index: u32,
    /// What it adds to the mover's score.
    pub gain: i64,
    pub to: Position,
}

/// A position, and how the game stands on reaching it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub position: Position,
    /// Whose turn it is, or would be if the game were not over. At a chance node it is P1, from
    /// whose side the value is seen.
    pub mover: Player,
    pub is_chance: bool,
    pub running: Running,
    pub lead: Lead,
}

/// One move of a line, with the state that it was made in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ply {
    pub state: State,
    pub choice: Move,
}

/// What holds throughout a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Properties {
    pub stakes: Stakes,
    pub first: Player,
    /// Whether moves gain something, so that there is a running difference.
    pub has_gains: bool,
    /// Whether the players take turns throughout.
    pub alternates: bool,
    pub has_chance: bool,
    /// How many moves a search sees, where that is limited.
    pub lookahead: Option<usize>,
    /// Whether two lines of play may lead to one position.
    pub has_transpositions: bool,
    /// Whether every position tells whose turn it is.
    pub tells_turns: bool,
    /// Whether all games end in one position that is worth nothing, and so is no call and no cell.
    pub ends_empty: bool,
    /// The pattern that its merged positions make, if they make one.
    pub lattice: Option<Lattice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lattice {
    Column,
    Triangle,
}

/// How many positions can arise from one, itself included, and how many moves they have.
pub(crate) struct Reach {
    pub positions: usize,
    pub moves: usize,
}

/// A run of recursion with a cache, which tries moves in the game's order.
pub(crate) trait Cache {
    /// Whether this move makes the first call on the position that it leads to.
    fn is_first(&self, from: Position, choice: &Move) -> bool;

    /// The work of the first call on a position, with all that it calls.
    fn work(&self, position: Position) -> Tally;
}

pub(crate) trait Solved {
    fn properties(&self) -> Properties;

    fn start(&self) -> Position;

    /// The legal moves in the game's own order. There are none when the game is over.
    fn moves(&self, position: Position) -> Vec<Move>;

    /// The move that has this index among them.
    fn choice(&self, state: &State, index: u32) -> Option<Move>;

    fn is_over(&self, position: Position) -> bool;

    fn lead(&self, position: Position) -> Lead;

    /// No value to go, and no difference, is further from 0 than this.
    fn largest_value(&self) -> i64;

    /// The most moves from here to the end.
    fn height(&self, position: Position) -> usize;

    /// How many moves the win takes from here, against a loser who holds out. It is 0 throughout a
    /// game in which a quicker win is no better.
    fn moves_to_the_win(&self, _position: Position) -> u32 {
        0
    }

    /// A number that is the same for two positions just when they are the same.
    fn id(&self, position: Position) -> usize;

    /// A number that is the same only for positions whose trees have the same shape.
    fn shape(&self, position: Position) -> usize;

    /// A number that is the same for positions that a cache, or a merged picture, takes for one.
    fn class(&self, position: Position) -> usize {
        self.id(position)
    }

    /// Who decides at a position, in a game that says so. In any other, the players alternate.
    fn kind(&self, _position: Position) -> Option<NodeKind> {
        None
    }

    /// How likely a move of chance is.
    fn probability(&self, _position: Position, _place: u32) -> Option<Fraction> {
        None
    }

    /// What a search that stops at a position takes its value to go to be, if it can stop there.
    fn estimate(&self, _position: Position) -> Option<Lead> {
        None
    }

    /// Whether a position has no moves only because the search stops there.
    fn is_at_the_horizon(&self, _position: Position) -> bool {
        false
    }

    /// Recursion with a cache solves each position once, and makes one call for each move.
    fn reach(&self, position: Position) -> Reach {
        let work = self.cache(position).work(position);
        let exact = |count: Count| count.exact().unwrap_or(0) as usize;
        Reach { positions: exact(work.forks + work.leaves), moves: exact(work.calls()) - 1 }
    }

    /// What recursion with a cache does when it starts here.
    fn cache(&self, root: Position) -> Box<dyn Cache>;

    // The rest follows from those, in the same way for every game.

    /// The state before the first move.
    fn opening(&self) -> State {
        self.state(self.start(), self.properties().first, Running::default())
    }

    /// The state at a position. It is the turn of `next`, unless the game says otherwise.
    fn state(&self, position: Position, next: Player, running: Running) -> State {
        let kind = self.kind(position).unwrap_or(NodeKind::of(next));
        State {
            position,
            mover: kind.player().unwrap_or(Player::First),
            is_chance: kind == NodeKind::Chance,
            running,
            lead: self.lead(position),
        }
    }

    fn after(&self, state: &State, choice: &Move) -> State {
        self.state(choice.to, state.mover.other(), state.running.after(state.mover, choice.gain))
    }

    /// How much less a move is worth than the best one. Chance makes no mistakes.
    fn cost(&self, state: &State, choice: &Move) -> i64 {
        let loss = state.value() - self.after(state, choice).value();
        state.player().map_or(0, |player| player.signed(loss))
    }

    /// Every move that a player can make at no cost.
    fn best_moves(&self, state: &State) -> Vec<Move> {
        let mut choices = self.moves(state.position);
        choices.retain(|choice| !state.is_chance && self.cost(state, choice) == 0);
        choices
    }

    /// The best move to show, to play and to suggest. There is none where chance decides.
    fn best(&self, state: &State) -> Option<Move> {
        self.best_among(state, self.moves(state.position))
    }

    /// The same, where the moves are looked at in this order. Putting off a win loses nothing, but
    /// looks like a slip. So the winner hurries, and the loser holds out.
    fn best_among(&self, state: &State, choices: Vec<Move>) -> Option<Move> {
        state.player()?;
        let hurry = state.lead.0.signum();
        best_of(choices, |choice| {
            let delay = i64::from(self.moves_to_the_win(choice.to));
            (-self.cost(state, choice), -hurry * delay)
        })
    }

    /// Whose strategy proves a state's value: that of the player who can secure at least a tie,
    /// and P1's where both can. Payoffs have no winner, so there it is the mover's.
    fn strategist(&self, state: &State) -> Player {
        match self.properties().stakes.prize {
            Prize::Payoff => state.mover,
            _ if first_wins(state.value()) => Player::First,
            _ => Player::Second,
        }
    }

    /// A greedy player's move, in a game that has such a player.
    fn greedy(&self, state: &State) -> Option<Move> {
        let has_greedy = self.properties().has_greedy();
        has_greedy.then(|| best_of(self.moves(state.position), |choice| choice.gain))?
    }

    /// The game that `choose` plays from the opening.
    fn line(&self, choose: &mut dyn FnMut(&State) -> Option<Move>) -> Vec<Ply> {
        let mut line = Vec::new();
        let mut state = self.opening();
        while let Some(choice) = choose(&state) {
            line.push(Ply { state, choice });
            state = self.after(&state, &choice);
        }
        line
    }

    /// The line that takes these indices in turn, for as long as they are legal.
    fn follow(&self, path: &[u32]) -> Vec<Ply> {
        let mut indices = path.iter();
        self.line(&mut |state| self.choice(state, *indices.next()?))
    }

    /// The state that a line ends in.
    fn end_of(&self, line: &[Ply]) -> State {
        line.last().map_or_else(|| self.opening(), |ply| self.after(&ply.state, &ply.choice))
    }

    /// The state that a path leads to.
    fn at(&self, path: &[u32]) -> State {
        self.end_of(&self.follow(path))
    }

    /// The size of the tree below each position from `root` down, keyed by [`Solved::shape`].
    fn subtrees(&self, root: Position) -> Tallies {
        let children =
            |&position: &Position| self.moves(position).iter().map(|choice| choice.to).collect();
        Tallies::new(root, |&position| self.shape(position), children)
    }

    /// The size of the whole tree below a position.
    fn tree_size(&self, root: Position) -> Tally {
        self.subtrees(root).get(self.shape(root))
    }
}

impl Properties {
    /// Whether there is a greedy player, whose game can be followed to its end.
    pub fn has_greedy(&self) -> bool {
        self.has_gains && self.lookahead.is_none()
    }
}

impl State {
    pub fn kind(&self) -> NodeKind {
        if self.is_chance { NodeKind::Chance } else { NodeKind::of(self.mover) }
    }

    /// Who chooses the next move, unless chance does.
    pub fn player(&self) -> Option<Player> {
        self.kind().player()
    }

    /// The result for P1, with best play from here.
    pub fn value(&self) -> i64 {
        self.running.finish(self.mover, self.lead)
    }
}

impl Score {
    pub(crate) fn after(line: &[Ply]) -> Self {
        let mut score = Self::default();
        for ply in line {
            score.0[ply.state.mover] += ply.choice.gain;
        }
        score
    }
}

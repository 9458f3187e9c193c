//! A point in a game, and the moves that are best from it.

use super::{Choice, Position, Solved};
use crate::error::{Result, fail, printable};
use crate::named::Named;
use crate::row::analysis::Strategy;
use crate::score::{Player, Running, Score, ToGo};

/// A position, and how the game stands on reaching it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub position: Position,
    /// Whose turn it is, or would be if the game were not over.
    pub mover: Player,
    pub running: Running,
    pub to_go: ToGo,
}

impl State {
    /// The result for P1, with best play from here.
    pub fn final_difference(&self) -> i64 {
        self.running.finish(self.mover, self.to_go)
    }

    /// Who can secure at least a tie from here. Where both can, it is P1.
    pub fn favoured(&self) -> Player {
        if self.final_difference() >= 0 { Player::First } else { Player::Second }
    }
}

impl Score {
    pub(crate) fn after(line: &[(State, Choice)]) -> Self {
        let mut score = Self::default();
        line.iter().for_each(|(state, choice)| score.0[state.mover] += choice.gain);
        score
    }
}

/// A strategy that is ready to play. It gives `None` when the game is over.
pub(crate) type Opponent<'a> = Box<dyn Fn(&State) -> Option<Choice> + 'a>;

impl dyn Solved + '_ {
    pub fn opponent(&self, strategy: Strategy, seat: Player) -> Result<Opponent<'_>> {
        match self.row() {
            Some(row) => {
                let choose = strategy.seated(row, seat)?;
                Ok(Box::new(move |state| {
                    let span = state.position.span();
                    self.choice(state, row.place_of(span, choose(span)?)?)
                }))
            }
            None if strategy == Strategy::Optimal => Ok(Box::new(|state| self.advised(state))),
            None => fail!("strategy-needs-row", name = strategy.name()),
        }
    }

    /// The state before the first move.
    pub fn opening(&self) -> State {
        let (position, mover) = (self.start(), self.nature().first);
        State { position, mover, running: Running::default(), to_go: self.to_go(position) }
    }

    pub fn after(&self, state: &State, choice: &Choice) -> State {
        State {
            position: choice.to,
            mover: state.mover.other(),
            running: state.running.after(state.mover, choice.gain),
            to_go: self.to_go(choice.to),
        }
    }

    /// How much less a move is worth than the best one.
    pub fn cost(&self, state: &State, choice: &Choice) -> i64 {
        state.to_go.0 - (choice.gain - self.to_go(choice.to).0)
    }

    /// The earliest of the best moves.
    pub fn best(&self, state: &State) -> Option<Choice> {
        self.choices(state.position).into_iter().find(|choice| self.cost(state, choice) == 0)
    }

    /// The best move to play or to suggest. Putting off a win loses nothing, but looks like a slip.
    pub fn advised(&self, state: &State) -> Option<Choice> {
        let is_winning = self.row().is_none() && state.to_go.0 > 0;
        let wins_now = |choice: &Choice| {
            is_winning && self.is_over(choice.to) && self.cost(state, choice) == 0
        };
        self.choices(state.position).into_iter().find(wins_now).or_else(|| self.best(state))
    }

    pub fn choice(&self, state: &State, place: u32) -> Option<Choice> {
        self.choices(state.position).get(place as usize).copied()
    }

    /// Each move of the game that `choose` plays from the opening, with the state before it.
    pub fn line(&self, mut choose: impl FnMut(&State) -> Option<Choice>) -> Vec<(State, Choice)> {
        let (mut line, mut state) = (Vec::new(), self.opening());
        while let Some(choice) = choose(&state) {
            line.push((state, choice));
            state = self.after(&state, &choice);
        }
        line
    }

    /// The line that takes these places in turn, for as long as they are legal.
    pub fn follow(&self, path: &[u32]) -> Vec<(State, Choice)> {
        let mut places = path.iter();
        self.line(|state| self.choice(state, *places.next()?))
    }

    /// The state that a line ends in.
    pub fn end_of(&self, line: &[(State, Choice)]) -> State {
        line.last().map_or_else(|| self.opening(), |(state, choice)| self.after(state, choice))
    }

    /// The places of the moves that have these names, one after another from the opening.
    pub fn path(&self, names: &[impl AsRef<str>]) -> Result<Vec<u32>> {
        let (mut path, mut position) = (Vec::new(), self.start());
        for name in names.iter().map(AsRef::as_ref) {
            let Some(place) = self.find(position, name) else {
                let kind = if self.is_over(position) { "move-too-late" } else { "move-illegal" };
                let name: String = printable(name).chars().take(24).collect();
                fail!(kind, number = path.len() + 1, name = name);
            };
            path.push(place);
            position = self.choices(position)[place as usize].to;
        }
        Ok(path)
    }
}

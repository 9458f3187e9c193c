//! A game with its input, and the solver that suits it.

use std::cell::OnceCell;
use std::hash::Hash;

use crate::count::Meter;
use crate::error::{Error, Result, fail};
use crate::game::{Described, Game, Limits, Lookahead, Playable, SolvedPlayable};
use crate::row;
use crate::row::analysis::Analysis;
pub(crate) use crate::row::solve::{Solver, Work};
use crate::score::{Judged, Score, Stakes};

pub(crate) struct Instance(Backend);

enum Backend {
    Solved(Box<dyn Game>),
    /// A game on a row. Its DP table is filled on demand, because `solve` accepts rows that are too
    /// long for a table.
    Row(Box<row::Game>, OnceCell<Box<Analysis>>),
    /// A game too large to solve, in which a rule gives the value of each first move. The error is
    /// returned if more is asked for.
    FirstMoves(Box<dyn Game>, Error),
    /// A problem of which only the judge's answer is known. The error is returned if more is asked
    /// for.
    AnswerOnly(Judged, Error),
}

/// A solver that finds the result and nothing else, and so takes the largest inputs.
pub(crate) struct FastSolver<'a> {
    game: &'a row::Game,
    pub solver: Solver,
}

/// What a [`FastSolver`] finds.
pub(crate) struct Answer {
    pub score: Score,
    pub stakes: Stakes,
    pub work: Work,
    pub judged: Option<Judged>,
}

impl Instance {
    pub(super) fn of(game: Box<dyn Game>) -> Self {
        Self(Backend::Solved(game))
    }

    pub(super) fn answer_only(judged: Judged, why: Error) -> Self {
        Self(Backend::AnswerOnly(judged, why))
    }

    pub(super) fn on_a_row(game: row::Game) -> Self {
        Self(Backend::Row(Box::new(game), OnceCell::new()))
    }

    /// Solves a built-in game from its rules.
    pub(super) fn solve<Position: Eq + Hash + 'static>(
        game: impl Playable<Position = Position> + Described<Position = Position> + 'static,
    ) -> Result<Self> {
        Ok(Self::of(Box::new(SolvedPlayable::new(game, Limits::USUAL)?)))
    }

    /// Restricts the game to [`Self::first_moves`]. Any other request fails with `too_large`.
    pub(super) fn for_its_first_moves_only(self, too_large: Error) -> Self {
        match self.0 {
            Backend::Solved(game) => Self(Backend::FirstMoves(game, too_large)),
            other => Self(other),
        }
    }

    /// The game as a search with a depth limit of `depth` moves sees it.
    pub(super) fn looking_ahead(self, depth: usize) -> Result<Self> {
        Ok(Self::of(Box::new(Lookahead::new(self.into_game()?, depth)?)))
    }

    pub fn into_game(self) -> Result<Box<dyn Game>> {
        match self.0 {
            Backend::Solved(game) => Ok(game),
            Backend::Row(game, _) => Ok(Box::new(Analysis::new(*game)?)),
            Backend::FirstMoves(_, why) | Backend::AnswerOnly(_, why) => Err(why),
        }
    }

    pub fn solved(&self) -> Result<&dyn Game> {
        match &self.0 {
            Backend::Solved(game) => Ok(&**game),
            Backend::FirstMoves(_, why) | Backend::AnswerOnly(_, why) => Err(why.clone()),
            Backend::Row(game, table) => {
                if let Some(analysis) = table.get() {
                    return Ok(&**analysis);
                }
                let analysis = Analysis::new(row::Game::clone(game))?;
                Ok(&**table.get_or_init(|| Box::new(analysis)))
            }
        }
    }

    /// A game whose first moves have their true values. The rest of the game may be missing.
    pub fn first_moves(&self) -> Result<&dyn Game> {
        match &self.0 {
            Backend::FirstMoves(game, _) => Ok(&**game),
            Backend::Solved(_) | Backend::Row(..) | Backend::AnswerOnly(..) => self.solved(),
        }
    }

    /// The judge's answer, if nothing else is known of the game.
    pub fn only_answer(&self) -> Option<&Judged> {
        let Backend::AnswerOnly(judged, _) = &self.0 else { return None };
        Some(judged)
    }

    /// The length of the row that remains to be solved, or 0 if the game was solved when it was
    /// read.
    pub fn unsolved_length(&self) -> usize {
        match &self.0 {
            Backend::Row(game, _) => game.len(),
            Backend::Solved(_) | Backend::FirstMoves(..) | Backend::AnswerOnly(..) => 0,
        }
    }

    /// The `wanted` solver, or else the fastest one. Returns `None` if the game has no choice of
    /// solvers.
    pub fn fast_solver(&self, wanted: Option<Solver>) -> Result<Option<FastSolver<'_>>> {
        match &self.0 {
            Backend::Row(game, _) => {
                let solver = wanted.unwrap_or(game.default_solver());
                solver.check(game)?;
                Ok(Some(FastSolver { game, solver }))
            }
            _ if wanted.is_some() => fail!("solver-needs-row"),
            _ => Ok(None),
        }
    }
}

impl FastSolver<'_> {
    /// The meter's final reading, if it is known in advance.
    pub fn steps(&self) -> Option<u64> {
        self.solver.steps(self.game)
    }

    pub fn run(&self, meter: &Meter) -> Result<Answer> {
        let (score, work) = self.solver.run(self.game, meter)?;
        let rules = &self.game.rules;
        let judged = rules.asked().map(|asked| asked.answered(&score));
        Ok(Answer { score, stakes: rules.stakes(), work, judged })
    }
}

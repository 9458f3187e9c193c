//! Alpha-beta search, under each of the conventions that courses differ on.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use crate::count::Count;
use crate::game::{Choice, Solved, State, Tally};
use crate::named::named_enum;
use crate::score::Player;
use crate::words::Words;

named_enum! {
    /// When alpha-beta skips a node's other moves.
    #[derive(Default)]
    pub enum Cut {
        /// As soon as α ≥ β, as textbooks do.
        #[default]
        Ties = "ties",
        /// Only when α > β.
        Strict = "strict",
    }
}

named_enum! {
    /// Which of a node's moves alpha-beta tries first.
    #[derive(Default)]
    pub enum SearchOrder {
        /// From left to right.
        #[default]
        Left = "left",
        /// From right to left.
        Right = "right",
    }
}

named_enum! {
    /// What the leaves that were read prove about a returned value.
    pub(crate) enum Bound {
        Exact = "exact",
        AtMost = "at most",
        AtLeast = "at least",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Convention {
    pub cut: Cut,
    pub order: SearchOrder,
}

/// Alpha is the result that P1 can already secure, and beta the one that P2 can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Window {
    pub alpha: i64,
    pub beta: i64,
}

impl Window {
    pub const OPEN: Self = Self { alpha: i64::MIN, beta: i64::MAX };

    /// The window once the mover has found a move with this result.
    pub fn narrowed(self, mover: Player, result: i64) -> Self {
        match mover {
            Player::First => Self { alpha: self.alpha.max(result), ..self },
            Player::Second => Self { beta: self.beta.min(result), ..self },
        }
    }
}

impl Cut {
    /// Why a node that was entered with this window tries no more moves: `2 ≤ α = 3`.
    pub(crate) fn reason(
        self,
        words: &Words,
        mover: Player,
        returned: Option<i64>,
        window: Window,
    ) -> String {
        let (signs, name, limit) = match mover {
            Player::First => (["≥", ">"], "β", window.beta),
            Player::Second => (["≤", "<"], "α", window.alpha),
        };
        let found = returned.map(|value| words.signed(value) + " ").unwrap_or_default();
        format!("{found}{} {name} = {}", signs[self as usize], words.limit(limit))
    }
}

impl Convention {
    pub fn cuts(self, Window { alpha, beta }: Window) -> bool {
        alpha > beta || (alpha == beta && self.cut == Cut::Ties)
    }

    pub fn choices(self, game: &dyn Solved, state: &State) -> Vec<Choice> {
        let mut choices = game.choices(state.position);
        if self.order == SearchOrder::Right {
            choices.reverse();
        }
        choices
    }

    /// The best move that is searched first.
    pub fn best(self, game: &dyn Solved, state: &State) -> Option<Choice> {
        self.choices(game, state).into_iter().find(|choice| game.cost(state, choice) == 0)
    }
}

/// What one call of the search comes to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Searched {
    /// The best result among the moves tried, even if it lies outside the window: "fail-soft".
    pub returned: i64,
    /// The least and the most that the true value can be, whatever the unread leaves hold.
    range: [i64; 2],
    pub work: Tally,
}

impl Searched {
    pub fn bound(&self) -> Bound {
        match self.range.map(|end| end == self.returned) {
            [true, true] => Bound::Exact,
            [true, false] => Bound::AtLeast,
            [false, _] => Bound::AtMost,
        }
    }
}

/// A search gives up after entering this many nodes, or going deeper than a small stack allows.
const NODE_LIMIT: usize = 2_000_000;
const DEPTH_LIMIT: usize = 250;

/// A search that has been run, and can say what it did at any node.
pub(crate) struct Search {
    pub convention: Convention,
    /// The larger calls, by position, mover, running difference and window.
    known: RefCell<HashMap<(usize, Player, i64, Window), Searched>>,
    budget: Cell<usize>,
}

impl Search {
    /// Searches a tree that has so many leaves, unless that takes too long.
    pub fn run(
        game: &dyn Solved,
        root: &State,
        leaves: Count,
        convention: Convention,
    ) -> Option<Self> {
        // In an even tree a search reads at least the square root of the leaves, so a vast one is
        // not tried.
        leaves.exact()?;
        let search = Self { convention, known: RefCell::default(), budget: Cell::new(NODE_LIMIT) };
        search.call(game, root, Window::OPEN, 0)?;
        search.budget.set(usize::MAX);
        Some(search)
    }

    /// The result of a call that the search has made.
    pub fn at(&self, game: &dyn Solved, state: &State, window: Window) -> Option<Searched> {
        self.call(game, state, window, 0)
    }

    fn call(
        &self,
        game: &dyn Solved,
        state: &State,
        window: Window,
        depth: usize,
    ) -> Option<Searched> {
        let key = (game.index(state.position), state.mover, state.running.0, window);
        if let Some(&searched) = self.known.borrow().get(&key) {
            return Some(searched);
        }
        self.budget.set(self.budget.get().checked_sub(1).filter(|_| depth <= DEPTH_LIMIT)?);
        let searched = self.alphabeta(game, state, window, depth)?;
        if searched.work.calls() > Count::of(64) {
            self.known.borrow_mut().insert(key, searched);
        }
        Some(searched)
    }

    fn alphabeta(
        &self,
        game: &dyn Solved,
        state: &State,
        mut window: Window,
        depth: usize,
    ) -> Option<Searched> {
        if game.is_over(state.position) {
            let value = state.final_difference();
            return Some(Searched { returned: value, range: [value; 2], work: Tally::LEAF });
        }
        let (better, worst): (fn(i64, i64) -> i64, _) = match state.mover {
            Player::First => (i64::max, i64::MIN),
            Player::Second => (i64::min, i64::MAX),
        };
        let mut best = Searched { returned: worst, range: [worst; 2], work: Tally::FORK };
        for choice in self.convention.choices(game, state) {
            if self.convention.cuts(window) {
                best.range = [better(best.range[0], i64::MIN), better(best.range[1], i64::MAX)];
                best.work = best.work + Tally::CUT;
                break;
            }
            let child = self.call(game, &game.after(state, &choice), window, depth + 1)?;
            best.returned = better(best.returned, child.returned);
            best.range = [0, 1].map(|end| better(best.range[end], child.range[end]));
            best.work = best.work + child.work;
            window = window.narrowed(state.mover, child.returned);
        }
        Some(best)
    }
}

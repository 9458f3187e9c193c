//! The three recursions, as trees of calls.

use super::{Event, Method, Step};
use crate::error::{Result, fail};
use crate::game::{Cache, Solved, State, Tallies, Tally};
use crate::search::{Bound, Convention, Search, Window};

pub(crate) enum Recursion {
    Minimax(Tallies),
    AlphaBeta(Search),
    Cache(Box<dyn Cache>),
}

/// A node of the game tree, as a recursion meets it.
#[derive(Clone, Copy)]
pub(crate) struct Call {
    /// The place of the move that leads here.
    pub place: u32,
    pub state: State,
    pub window: Window,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    Made,
    Hit,
    Skipped,
    /// Nothing is left, which is worth nothing and takes no call.
    Needless,
}

/// A call in progress.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub call: Call,
    /// How many of the calls below it are over.
    pub finished: usize,
}

impl Call {
    pub fn root(game: &dyn Solved) -> Self {
        Self { place: 0, state: game.opening(), window: Window::OPEN, fate: Fate::Made }
    }
}

/// How many steps so much work takes: a fork is entered, and later returns.
pub(super) fn steps(work: Tally) -> u64 {
    (work.calls() + work.forks + work.cuts).exact().unwrap_or(u64::MAX)
}

impl Recursion {
    pub(super) fn new(game: &dyn Solved, method: Method, convention: Convention) -> Result<Self> {
        if method == Method::Cache {
            return Ok(Self::Cache(game.cache(game.start())));
        }
        let tallies = Tallies::of(game, game.start());
        if method == Method::Minimax {
            return Ok(Self::Minimax(tallies));
        }
        match Search::run(
            game,
            &game.opening(),
            tallies.get(game.shape(game.start())).leaves,
            convention,
        ) {
            Some(search) => Ok(Self::AlphaBeta(search)),
            None => fail!("search-too-large"),
        }
    }

    /// The nodes below a call, in the order in which it gets to them.
    pub fn below(&self, game: &dyn Solved, call: &Call) -> Vec<Call> {
        let convention = if let Self::AlphaBeta(search) = self {
            search.convention
        } else {
            Convention::default()
        };
        let mut window = call.window;
        let below = convention.choices(game, &call.state).into_iter().map(|choice| {
            let fate = match self {
                _ if call.fate != Fate::Made || convention.cuts(window) => Fate::Skipped,
                Self::Cache(_) if game.nature().ends_empty && game.is_over(choice.to) => {
                    Fate::Needless
                }
                Self::Cache(cache) if !cache.is_first(call.state.position, &choice) => Fate::Hit,
                _ => Fate::Made,
            };
            let child =
                Call { place: choice.place, state: game.after(&call.state, &choice), window, fate };
            if matches!((self, fate), (Self::AlphaBeta(_), Fate::Made)) {
                window = window.narrowed(call.state.mover, self.result(game, &child).0);
            }
            child
        });
        below.collect()
    }

    /// What a call returns, and what that proves.
    pub fn result(&self, game: &dyn Solved, call: &Call) -> (i64, Bound) {
        match self {
            Self::Cache(_) => (call.state.to_go.0, Bound::Exact),
            Self::AlphaBeta(search)
                if let Some(searched) = search.at(game, &call.state, call.window) =>
            {
                (searched.returned, searched.bound())
            }
            _ => (call.state.final_difference(), Bound::Exact),
        }
    }

    pub fn work(&self, game: &dyn Solved, call: &Call) -> Tally {
        let position = call.state.position;
        match (call.fate, self) {
            (Fate::Skipped | Fate::Needless, _) => Tally::default(),
            (Fate::Hit, _) => Tally::HIT,
            (_, Self::Minimax(tallies)) => tallies.get(game.shape(position)),
            (_, Self::Cache(cache)) => cache.work(position),
            (_, Self::AlphaBeta(search)) => search
                .at(game, &call.state, call.window)
                .map(|searched| searched.work)
                .unwrap_or_default(),
        }
    }

    /// Goes down to a step, passing over each call that ends before it.
    pub(super) fn seek(&self, game: &dyn Solved, number: u64, is_last: bool) -> Step {
        let (mut call, mut frames, mut work, mut ahead) =
            (Call::root(game), Vec::new(), Tally::default(), number - 1);
        let event = 'down: loop {
            frames.push(Frame { call, finished: 0 });
            let (own, depth) = (self.work(game, &call), frames.len() - 1);
            if steps(own) == 1 {
                work = work + own;
                break if call.fate == Fate::Hit { Event::Hit } else { Event::Leaf };
            }
            work = work + Tally::FORK;
            let Some(rest) = ahead.checked_sub(1) else { break Event::Enter };
            ahead = rest;
            for child in self.below(game, &call) {
                if child.fate == Fate::Skipped {
                    work = work + Tally::CUT;
                    break 'down if ahead == 0 && !is_last { Event::Cut } else { Event::Return };
                }
                let its_work = self.work(game, &child);
                if ahead < steps(its_work) && !is_last {
                    call = child;
                    continue 'down;
                }
                (ahead, work) = (ahead.saturating_sub(steps(its_work)), work + its_work);
                frames[depth].finished += 1;
            }
            break Event::Return;
        };
        let path = frames[1..].iter().map(|frame| frame.call.place).collect();
        Step { number, event, path, state: call.state, frames, work }
    }
}

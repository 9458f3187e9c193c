//! Alpha-beta at a chance node. If the leaves have bounds, the outcomes that have been read bound
//! the average, and the rest may be pruned. This is Ballard's Star1.

use super::alphabeta::SearchResult;
use super::{Convention, Window};
use crate::game::{Move, Solved, State};
use crate::score::{Bounds, Fraction};

/// Searches a chance node, and calls `search` on each outcome that it has to look at.
pub(super) fn average(
    game: &dyn Solved,
    convention: Convention,
    state: &State,
    window: Window,
    mut search: impl FnMut(&Move, &State, Window) -> i64,
) -> SearchResult {
    let mut outcomes = convention.moves(game, state).into_iter();
    let probability = |outcome: &Move| game.share(state, outcome.index);
    let mut search = |outcome: &Move, window| search(outcome, &game.after(state, outcome), window);

    let Some(bounds) = game.properties().bounds else {
        // An unread outcome could be worth anything, so the average needs every exact value.
        let terms = outcomes.map(|it| probability(&it).of(search(&it, Window::OPEN)));
        return SearchResult { value: terms.sum(), pruned: Vec::new() };
    };
    let mut average = Average::within(bounds);
    while !average.is_outside(window, convention)
        && let Some(outcome) = outcomes.next()
    {
        let value = search(&outcome, average.window_below(window, probability(&outcome)));
        average.read(probability(&outcome), value);
    }
    let value = if average.most <= window.alpha { average.most } else { average.least };
    SearchResult { value, pruned: outcomes.collect() }
}

/// What is known of a chance node's value while some of its outcomes are unread.
pub(super) struct Average {
    bounds: Bounds,
    /// The average if every unread outcome is as low as a leaf can be.
    pub least: i64,
    /// The average if every unread outcome is as high as a leaf can be.
    pub most: i64,
}

impl Average {
    pub fn within(bounds: Bounds) -> Self {
        Self { bounds, least: bounds.low, most: bounds.high }
    }

    pub fn read(&mut self, probability: Fraction, value: i64) {
        self.least += probability.of(value - self.bounds.low);
        self.most -= probability.of(self.bounds.high - value);
    }

    fn is_outside(&self, Window { alpha, beta }: Window, convention: Convention) -> bool {
        convention.cuts(Window { alpha, beta: self.most })
            || convention.cuts(Window { alpha: self.least, beta })
    }

    /// The window for the next outcome. Its α is the value that would bring `most` down to the
    /// chance node's α, and its β is the value that would bring `least` up to the chance node's β.
    fn window_below(&self, Window { alpha, beta }: Window, probability: Fraction) -> Window {
        let Bounds { low, high } = self.bounds;
        // How far the outcome must be from a bound, to move the average by `gap`.
        let distance = |gap: i64| probability.whole_of(gap).unwrap_or(i64::MAX).min(high - low);
        Window {
            alpha: high - distance(self.most.saturating_sub(alpha)),
            beta: low + distance(beta.saturating_sub(self.least)),
        }
    }
}

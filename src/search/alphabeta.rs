//! Alpha-beta pruning: minimax that does not search the moves which cannot change the result.

use super::{Convention, chance};
use crate::error::{Result, fail};
use crate::game::{Move, Solved, State};
use crate::score::{NodeKind, Player};

/// Searches one node, and calls `search` on each child that it has to look at.
///
/// For full alpha-beta, `search` calls this function again. The recursion is left to the
/// caller so that it can count the calls, draw them or number them.
pub(crate) fn alphabeta(
    game: &dyn Solved,
    convention: Convention,
    state: &State,
    mut window: Window,
    mut search: impl FnMut(&Move, &State, Window) -> i64,
) -> SearchResult {
    if game.is_over(state.position) {
        return SearchResult { value: state.value(), pruned: Vec::new() };
    } else if state.is_chance() {
        return chance::average(game, convention, state, window, search);
    }
    let mut best = state.mover().worst();
    let mut untried = convention.moves(game, state).into_iter();
    for choice in untried.by_ref() {
        let child = game.after(state, &choice);
        let value = search(&choice, &child, window);
        best = state.mover().better(best, value);
        window = window.narrowed(state.kind, best);
        if convention.cuts(window) {
            // The opponent can do at least as well elsewhere, so the remaining moves are pruned.
            break;
        }
    }
    SearchResult { value: best, pruned: untried.collect() }
}

/// Rejects a game with a payoff for each player. Pruning assumes that what is good for one player is
/// bad for the other.
pub(crate) fn check_zero_sum(game: &dyn Solved) -> Result<()> {
    if game.properties().stakes.has_tuples() {
        fail!("payoffs-alphabeta");
    }
    Ok(())
}

pub(crate) struct SearchResult {
    /// The best result among the moves tried, even if it lies outside the window: "fail-soft".
    pub value: i64,
    pub pruned: Vec<Move>,
}

/// The search window. α is the result that P1 can already guarantee, and β is the result that P2
/// can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Window {
    pub alpha: i64,
    pub beta: i64,
}

impl Window {
    /// The initial window, from −∞ to +∞.
    pub const OPEN: Self = Self { alpha: i64::MIN, beta: i64::MAX };

    /// The window at a node of this kind, once one of its moves has this result.
    pub fn narrowed(self, kind: NodeKind, result: i64) -> Self {
        match kind {
            NodeKind::Max => Self { alpha: self.alpha.max(result), ..self },
            NodeKind::Min => Self { beta: self.beta.min(result), ..self },
            NodeKind::Chance | NodeKind::Player(_) => self,
        }
    }

    /// Whose end of the window a node has crossed, if it prunes and returns this value. Only a chance
    /// node can cross either.
    pub fn crossed_end(self, kind: NodeKind, returned: Option<i64>) -> Player {
        match kind {
            NodeKind::Min => Player::First,
            NodeKind::Chance if returned <= Some(self.alpha) => Player::First,
            _ => Player::Second,
        }
    }

    pub fn secured_by(self, player: Player) -> i64 {
        match player {
            Player::First => self.alpha,
            Player::Second => self.beta,
        }
    }

    /// The name of a player's end of the window: "α" or "β".
    pub fn name_for(player: Player) -> &'static str {
        match player {
            Player::First => "α",
            Player::Second => "β",
        }
    }
}

/// Each move of a node in search order, with the window on entering its child, or `None` if the
/// child is pruned.
///
/// A child's true value gives the same cutoffs, and the same windows for later children, as its
/// returned value. So they can be read from a solved game, even if it is far too large to search.
pub(crate) fn windows_below(
    game: &dyn Solved,
    convention: Convention,
    state: &State,
    window: Window,
) -> Vec<(Move, Option<Window>)> {
    let mut below = Vec::new();
    let returned = alphabeta(game, convention, state, window, |&choice, child, window| {
        below.push((choice, Some(window)));
        child.value()
    });
    below.extend(returned.pruned.into_iter().map(|choice| (choice, None)));
    below
}

/// Every leaf of a small tree from the left, and whether the search reads it.
pub(crate) fn leaves_read(game: &dyn Solved, convention: Convention) -> Vec<(State, bool)> {
    let mut leaves = Vec::new();
    let mut stack = vec![(game.opening(), Some(Window::OPEN))];
    while let Some((state, window)) = stack.pop() {
        let choices = game.moves(state.position);
        if choices.is_empty() {
            leaves.push((state, window.is_some()));
        }
        let mut windows = vec![None; choices.len()];
        for (choice, below) in
            window.iter().flat_map(|&window| windows_below(game, convention, &state, window))
        {
            windows[choice.index as usize] = below;
        }
        stack.extend(choices.iter().map(|choice| game.after(&state, choice)).zip(windows).rev());
    }
    leaves
}

//! The two points of alpha-beta on which courses differ.

use super::Window;
use crate::game::{Move, Solved, State};
use crate::named::named_enum;
use crate::score::{NodeKind, Player};
use crate::words::Words;

named_enum! {
    /// When alpha-beta prunes a node's remaining children.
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
        /// The best move first, by true value. A real search cannot know this order, but it is the
        /// ideal case.
        Best = "best",
        /// The worst move first, by true value.
        Worst = "worst",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Convention {
    pub cut: Cut,
    pub order: SearchOrder,
}

impl SearchOrder {
    /// The orders that a student can follow without solving the tree first.
    pub(crate) const BY_POSITION: [Self; 2] = [Self::Left, Self::Right];
}

impl Convention {
    /// Whether a node with this window prunes its remaining children.
    pub fn cuts(self, Window { alpha, beta }: Window) -> bool {
        match self.cut {
            Cut::Ties => alpha >= beta,
            Cut::Strict => alpha > beta,
        }
    }

    /// The moves, in the order in which they are tried. Equal ones stay in the game's order.
    pub fn moves(self, game: &dyn Solved, state: &State) -> Vec<Move> {
        let mut choices = game.moves(state.position);
        match self.order {
            SearchOrder::Left => {}
            SearchOrder::Right => choices.reverse(),
            SearchOrder::Best | SearchOrder::Worst => {
                let sign = if self.order == SearchOrder::Best { 1 } else { -1 };
                choices.sort_by_key(|choice| sign * game.cost(state, choice));
            }
        }
        choices
    }

    /// The moves from left to right in a picture. Exams ask for the tree reordered by its values, but
    /// not for its mirror image.
    pub fn drawn(self, game: &dyn Solved, state: &State) -> Vec<Move> {
        match self.order {
            SearchOrder::Left | SearchOrder::Right => game.moves(state.position),
            SearchOrder::Best | SearchOrder::Worst => self.moves(game, state),
        }
    }

    /// The best move to show, where moves are tried in this order. With tuples, equally good moves
    /// have different results, so it must be the one that gave the node its value.
    pub fn best(self, game: &dyn Solved, state: &State) -> Option<Move> {
        if game.properties().stakes.has_tuples() {
            return game.best(state);
        }
        game.best_among(state, self.moves(game, state))
    }

    /// The best move that alpha-beta finds, which is the first one in search order. A quicker win
    /// may have been pruned.
    pub fn found(self, game: &dyn Solved, state: &State) -> Option<Move> {
        state.player()?;
        self.moves(game, state).into_iter().find(|choice| game.cost(state, choice) == 0)
    }
}

impl Cut {
    /// The reason for pruning at a node that was entered with this window, such as `2 ≤ α = 3`.
    pub(crate) fn reason(
        self,
        words: &Words,
        kind: NodeKind,
        returned: Option<i64>,
        window: Window,
    ) -> String {
        let player = window.crossed_end(kind, returned);
        let sign = match (player, self) {
            (Player::First, Self::Ties) => "≤",
            (Player::First, Self::Strict) => "<",
            (Player::Second, Self::Ties) => "≥",
            (Player::Second, Self::Strict) => ">",
        };
        let found = returned.map(|value| words.signed(value) + " ").unwrap_or_default();
        let name = Window::name_for(player);
        let limit = words.limit(window.secured_by(player));
        format!("{found}{sign} {name} = {limit}")
    }
}

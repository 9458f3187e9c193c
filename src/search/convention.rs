//! The two points of alpha-beta on which courses differ.

use super::Window;
use crate::game::{Move, Solved, State};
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
        /// The best first, by their true values. No real search knows these, but it is the ideal.
        Best = "best",
        /// The worst first.
        Worst = "worst",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Convention {
    pub cut: Cut,
    pub order: SearchOrder,
}

impl SearchOrder {
    /// Those that a student can follow without solving the tree first.
    pub(crate) const BY_PLACE: [Self; 2] = [Self::Left, Self::Right];
}

impl Convention {
    /// Whether a node tries no more moves, once its window is this.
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

    /// The best move to show, where moves are tried in this order.
    pub fn best(self, game: &dyn Solved, state: &State) -> Option<Move> {
        game.best_among(state, self.moves(game, state))
    }

    /// The best move that alpha-beta finds, which is the first. A quicker win may be cut off.
    pub fn found(self, game: &dyn Solved, state: &State) -> Option<Move> {
        self.moves(game, state).into_iter().find(|choice| game.cost(state, choice) == 0)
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
        let sign = match (mover, self) {
            (Player::First, Self::Ties) => "≥",
            (Player::First, Self::Strict) => ">",
            (Player::Second, Self::Ties) => "≤",
            (Player::Second, Self::Strict) => "<",
        };
        let found = returned.map(|value| words.signed(value) + " ").unwrap_or_default();
        let name = Window::name_for(mover.other());
        let limit = words.limit(window.secured_by(mover.other()));
        format!("{found}{sign} {name} = {limit}")
    }
}

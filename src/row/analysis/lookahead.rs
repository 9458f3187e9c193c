//! A player who sees only so many moves. With one, that is the greedy player.

use crate::row::solve::Table;
use crate::row::{Game, Span, Take};

pub(crate) struct ShortSighted<'a> {
    game: &'a Game,
    /// The most that the mover gains in as many moves as are seen after the first.
    seen: Table<i64>,
}

impl<'a> ShortSighted<'a> {
    pub fn new(game: &'a Game, moves: usize) -> Self {
        let mut player = Self { game, seen: Table::new(game) };
        for _ in 1..moves.min(game.len()) {
            let mut further = Table::new(game);
            for span in game.positions() {
                further[span] =
                    game.moves(span).map(|choice| player.worth(&choice)).max().unwrap_or(0);
            }
            player.seen = further;
        }
        player
    }

    /// What a move seems worth.
    pub fn worth(&self, choice: &Take) -> i64 {
        choice.gain - self.seen[choice.rest]
    }

    pub fn choose(&self, span: Span) -> Option<Take> {
        self.game.best_by(span, |choice| self.worth(choice))
    }

    /// The moves that seem best.
    pub fn favourites(&self, span: Span) -> impl Iterator<Item = Take> {
        let most = self.choose(span).map(|choice| self.worth(&choice));
        self.game.moves(span).filter(move |choice| Some(self.worth(choice)) == most)
    }
}

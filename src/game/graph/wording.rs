//! What is said of the built-in games, beyond their labels and the names of their moves.

use crate::score::{ByPlayer, Player, Prize, Stakes};
use crate::words::{Words, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Leaves {
        decimals: u32,
    },
    Nim {
        heaps: Vec<u16>,
        misere: bool,
    },
    TicTacToe,
    /// A library user's game.
    Other,
}

impl Kind {
    /// `plain` says whether every result is a win, a draw or a loss.
    pub(super) fn stakes(&self, plain: bool) -> Stakes {
        let stakes = Stakes::of(if plain { Prize::Victory } else { Prize::Payoff });
        match *self {
            Self::Leaves { decimals } => {
                Stakes { decimals, names: ByPlayer(["MAX", "MIN"]), ..Stakes::of(Prize::Payoff) }
            }
            Self::TicTacToe => Stakes { names: ByPlayer(["X", "O"]), ..stakes },
            Self::Nim { .. } | Self::Other => stakes,
        }
    }

    pub(super) fn rules(&self, words: &Words, first: Player, is_over: bool) -> Option<String> {
        let id = match self {
            Self::Leaves { .. } => "rules-leaves",
            Self::Nim { misere: false, .. } => "rules-nim",
            Self::Nim { misere: true, .. } => "rules-misere",
            Self::TicTacToe => "rules-tictactoe",
            Self::Other => return None,
        };
        Some(say!(words, id, who = words.name(first), stage = if is_over { "over" } else { "on" }))
    }

    /// Nim's xor rule, which misère play reverses once no heap has more than one.
    pub(super) fn shortcut(&self, words: &Words) -> Option<String> {
        let Self::Nim { heaps, misere } = self else { return None };
        let xor = heaps.iter().fold(0, |xor, size| xor ^ size);
        let sum = heaps.iter().map(u16::to_string).collect::<Vec<_>>().join(" xor ");
        let sum = if heaps.len() > 1 { format!("{sum} = {xor}") } else { sum };
        let reversed = *misere && heaps.iter().all(|&size| size <= 1);
        let winner = words.winner(if (xor != 0) != reversed { 1 } else { -1 });
        let rule = say!(words, if *misere { "xor-misere" } else { "xor-rule" });
        let id = if reversed { "xor-here-reversed" } else { "xor-here" };
        Some(words.join([rule, say!(words, id, sum = sum, winner = winner)]))
    }

    pub(super) fn key_to_moves(&self, words: &Words) -> Option<String> {
        match self {
            Self::Nim { .. } => Some(say!(words, "note-moves-nim")),
            Self::TicTacToe => Some(say!(words, "note-moves-tictactoe")),
            Self::Leaves { .. } | Self::Other => None,
        }
    }

    /// The move `name`, which leads to `to` and perhaps `ends` the game, as a "turn" that was made or as "advice".
    pub(super) fn sentence(
        &self,
        words: &Words,
        who: &str,
        mood: &str,
        name: &str,
        to: &str,
        ends: bool,
    ) -> String {
        match (self, name.split_once(':')) {
            (Self::Leaves { .. }, _) => {
                say!(
                    words,
                    if ends { "move-leaf" } else { "move-to" },
                    who = who,
                    mood = mood,
                    to = to
                )
            }
            (Self::Nim { .. }, Some((heap, count))) => {
                say!(words, "move-nim", who = who, mood = mood, heap = heap, count = count)
            }
            (Self::TicTacToe, _) => say!(words, "move-square", who = who, mood = mood, name = name),
            _ => say!(words, "move-named", who = who, mood = mood, name = name),
        }
    }
}

//! What a built-in game adds to its rules: its own sentences, its board and its looks.

use crate::game::{Mood, Tile, Topic};
use crate::score::Stakes;
use crate::words::Words;

/// Every method has a default, so a game says only what is particular to it.
pub(crate) trait Described {
    /// The same as in its [`Playable`](crate::Playable).
    type Position;

    /// What the game has to say on a topic, such as its rules.
    fn about(&self, _words: &Words, _topic: Topic) -> Option<String> {
        None
    }

    /// The move at this index, in a sentence. Without one, it is "P1 plays" and the move's name.
    fn move_sentence(
        &self,
        _words: &Words,
        _from: &Self::Position,
        _place: usize,
        _mood: Mood,
    ) -> Option<String> {
        None
    }

    /// The page's board, row by row. Without one, each move gets a button.
    fn board(&self, _position: &Self::Position) -> Vec<Vec<Tile>> {
        Vec::new()
    }

    /// What it is played for, given what its results suggest.
    fn stakes(&self, suggested: Stakes) -> Stakes {
        suggested
    }

    /// What any position seems worth to its mover, if a search stops there.
    fn guess(&self, _position: &Self::Position) -> Option<i64> {
        None
    }

    /// One position that stands for all which differ from this one only in their looks.
    fn twin(&self, _position: &Self::Position) -> Option<Self::Position> {
        None
    }

    /// The input that gives the game from a position on.
    fn input(&self, _position: &Self::Position) -> Option<String> {
        None
    }
}

/// A library user's game, of which only the rules are known.
#[derive(Clone, Debug)]
pub(crate) struct Undescribed;

impl Described for Undescribed {
    type Position = ();
}

//! What a built-in game adds to its rules: its own sentences, board and appearance.

use crate::game::{Mood, Tile, Topic};
use crate::score::Stakes;
use crate::words::Words;

/// The presentation of a built-in game. Every method has a default, so a game defines only what is
/// particular to it.
pub(crate) trait Described {
    /// The same type as the game's [`Playable::Position`](crate::Playable::Position).
    type Position;

    /// What the game has to say on a topic, such as its rules.
    fn about(&self, _words: &Words, _topic: Topic) -> Option<String> {
        None
    }

    /// Describes the move with this index in a sentence. The default is "P1 plays" and the move's
    /// name.
    fn move_sentence(
        &self,
        _words: &Words,
        _from: &Self::Position,
        _index: usize,
        _mood: Mood,
    ) -> Option<String> {
        None
    }

    /// The tiles of the page's board, row by row. If there are none, the board shows the position's
    /// label, and each move gets a button.
    fn board(&self, _position: &Self::Position) -> Vec<Vec<Tile>> {
        Vec::new()
    }

    /// Whether a list of the positions and their values is worth showing as a DP table.
    fn has_table(&self) -> bool {
        true
    }

    /// The game's stakes, given those that were inferred from its results.
    fn stakes(&self, suggested: Stakes) -> Stakes {
        suggested
    }

    /// The evaluation function, for any position including a finished game, from the current
    /// player's point of view.
    fn evaluate(&self, _position: &Self::Position) -> Option<i64> {
        None
    }

    /// The canonical position among those that are symmetric to this one.
    fn canonical(&self, _position: &Self::Position) -> Option<Self::Position> {
        None
    }

    /// The input text for a game that starts at this position.
    fn input(&self, _position: &Self::Position) -> Option<String> {
        None
    }
}

/// The default presentation, for a library user's game that has only rules.
#[derive(Clone, Debug)]
pub(crate) struct Undescribed;

impl Described for Undescribed {
    type Position = ();
}

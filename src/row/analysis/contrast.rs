//! A greedy game beside best play.

use super::{Analysis, Mistake};
use crate::row::Line;

pub(crate) struct Contrast {
    pub greedy: Line,
    /// It makes greedy's moves up to the mistake, so that the two lines part there.
    pub best: Line,
    /// If not, P1 alone is greedy, and P2 plays best.
    pub both_greedy: bool,
    /// The first of the greedy game.
    pub mistake: Option<Mistake>,
}

impl Analysis {
    /// The game that a lesson tells: a greedy P1 against best play, unless only two greedy players err.
    pub(crate) fn contrast(&self) -> Contrast {
        let first_alone = self.contrast_with(self.greedy_line(), false);
        if first_alone.mistake.is_some() {
            return first_alone;
        }
        let both = self.contrast_of_both();
        if both.mistake.is_some() { both } else { first_alone }
    }

    pub(crate) fn contrast_of_both(&self) -> Contrast {
        self.contrast_with(self.both_greedy_line(), true)
    }

    fn contrast_with(&self, greedy: Line, both_greedy: bool) -> Contrast {
        let mistake = self.mistakes(&greedy).next();
        let sound_turns = mistake.map_or(0, |mistake| mistake.turn.number - 1);
        let mut shared = greedy.moves.iter().copied().take(sound_turns);
        let best = Line::play(self.game.start(), |span, _| shared.next().or(self.best_move(span)));
        Contrast { greedy, best, both_greedy, mistake }
    }

    /// The place of each move of a line among those of its position.
    pub(crate) fn path_of(&self, line: &Line) -> Vec<u32> {
        let places = line.turns().filter_map(|turn| {
            self.game.moves(turn.position()).position(|other| other == turn.choice)
        });
        places.map(|place| place as u32).collect()
    }
}

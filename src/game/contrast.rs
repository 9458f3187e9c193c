//! Greedy play beside best play. Every picture and every sentence gets its two lines from here.

use super::{Move, Ply, Solved, State};
use crate::score::Player;

/// A greedy game, and the best line to compare it with.
pub(crate) struct Contrast {
    pub greedy: Vec<Ply>,
    /// Best play. It makes greedy's moves up to the mistake, so that the two lines part there.
    pub best: Vec<Ply>,
    /// Whether both players are greedy. If not, P1 is greedy and P2 plays best.
    pub both_greedy: bool,
    /// The first mistake of the greedy game.
    pub mistake: Option<Mistake>,
}

/// A move that is worse than the best one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mistake {
    /// When it is made, counting both players' moves from 1.
    pub turn: usize,
    pub played: Ply,
    pub best: Move,
    pub cost: i64,
}

impl dyn Solved + '_ {
    /// The game worth telling from `top`: a greedy P1 against best play, unless only two greedy
    /// players make a mistake.
    pub fn contrast(&self, top: State) -> Contrast {
        let first_alone = self.contrast_with(top, false);
        if first_alone.mistake.is_some() {
            return first_alone;
        }
        let both = self.contrast_with(top, true);
        if both.mistake.is_some() { both } else { first_alone }
    }

    /// The game of a greedy P1 from `top`, against a P2 who is greedy too or else plays best.
    pub fn contrast_with(&self, top: State, both_greedy: bool) -> Contrast {
        let greedy = self.line_from(top, |state| match state.mover() {
            Player::Second if !both_greedy => self.best(state),
            _ => self.greedy(state),
        });
        let mistake = self.mistakes(&greedy).next();
        let sound_turns = mistake.map_or(0, |mistake| mistake.turn - 1);
        let mut shared = greedy[..sound_turns].iter().map(|ply| ply.choice);
        let best = self.line_from(top, |state| shared.next().or_else(|| self.best(state)));
        Contrast { greedy, best, both_greedy, mistake }
    }

    /// The moves of either player that are not best.
    pub fn mistakes(&self, line: &[Ply]) -> impl Iterator<Item = Mistake> {
        (1..).zip(line).filter_map(|(turn, &played)| {
            let cost = Some(self.cost(&played.state, &played.choice)).filter(|&cost| cost > 0)?;
            Some(Mistake { turn, played, best: self.best(&played.state)?, cost })
        })
    }

    /// Whether a line ends with the same winner as best play, or in a tie as it does.
    pub fn names_the_winner(&self, line: &[Ply]) -> bool {
        let winner = |state: State| self.properties().stakes.outcome(state.value()).winner();
        winner(self.end_of(line)) == winner(self.opening())
    }
}

impl Contrast {
    /// How many moves the two lines share before they part.
    pub fn shared(&self) -> usize {
        let agree = |(one, other): &(&Ply, &Ply)| one.choice.index == other.choice.index;
        self.greedy.iter().zip(&self.best).take_while(agree).count()
    }

    /// Whether the two lines differ anywhere.
    pub fn lines_part(&self) -> bool {
        self.shared() < self.greedy.len()
    }
}

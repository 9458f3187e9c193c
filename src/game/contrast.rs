//! Compares greedy play with best play. Every picture and sentence gets its two lines of play from
//! here.

use super::{Move, Ply, Solved, State};
use crate::score::Player;

/// A greedy game, and the best line to compare it with.
pub(crate) struct Contrast {
    pub greedy: Vec<Ply>,
    /// The best line. It follows the greedy line up to the first mistake, so that the two diverge
    /// there.
    pub best: Vec<Ply>,
    /// Whether both players are greedy. If not, P1 is greedy and P2 plays optimally.
    pub both_greedy: bool,
    /// The first mistake of the greedy game.
    pub mistake: Option<Mistake>,
}

/// A move that is worse than the best one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mistake {
    /// The turn on which the mistake is made, counting both players' moves from 1.
    pub turn: usize,
    pub played: Ply,
    pub best: Move,
    pub cost: i64,
}

impl dyn Solved + '_ {
    /// The comparison to show from `top`. It uses a greedy P1 against best play, unless a mistake
    /// happens only when both players are greedy.
    pub fn contrast(&self, top: State) -> Contrast {
        let first_alone = self.contrast_with(top, false);
        if first_alone.mistake.is_some() {
            return first_alone;
        }
        let both = self.contrast_with(top, true);
        if both.mistake.is_some() { both } else { first_alone }
    }

    /// The comparison for a greedy P1 from `top`, against a P2 who is either greedy or optimal.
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

    /// Whether a line of play has the same outcome (win, loss or tie) as best play.
    pub fn names_the_winner(&self, line: &[Ply]) -> bool {
        let winner = |state: State| self.properties().stakes.outcome(state.value()).winner();
        winner(self.end_of(line)) == winner(self.opening())
    }
}

impl Contrast {
    /// How many moves the two lines share before they diverge.
    pub fn shared(&self) -> usize {
        let agree = |(one, other): &(&Ply, &Ply)| one.choice.index == other.choice.index;
        self.greedy.iter().zip(&self.best).take_while(agree).count()
    }

    /// Whether the two lines differ anywhere.
    pub fn lines_part(&self) -> bool {
        self.shared() < self.greedy.len()
    }
}

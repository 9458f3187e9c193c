//! The sentences that show the arithmetic of alpha-beta at and below a chance node.

use super::{Frame, Recursion};
use crate::game::Game;
use crate::score::{Bounds, Payoffs, Player};
use crate::search::Window;
use crate::words::{Words, say};

/// Explains one step of alpha-beta, in a tree whose leaves have bounds.
pub(super) struct BoundsNarrator<'a> {
    pub recursion: &'a Recursion,
    pub game: &'a dyn Game,
    pub words: &'a Words<'a>,
    pub bounds: Bounds,
    /// The calls in progress, the newest last.
    pub frames: &'a [Frame],
}

impl BoundsNarrator<'_> {
    /// Says where the α and β of a chance node's outcome come from.
    pub fn window_of_an_outcome(&self) -> Vec<String> {
        let derived: Vec<_> = Player::BOTH.into_iter().filter_map(|it| self.origin(it)).collect();
        if derived.is_empty() { Vec::from_iter(self.game.bounds_note(self.words)) } else { derived }
    }

    /// The arithmetic behind pruning at the current call, which has crossed `player`'s end of its
    /// window. There is none if that end is an ordinary α or β.
    pub fn reason_for_pruning(&self, player: Player) -> Option<String> {
        let current = self.frames.last()?;
        if !current.call.state.is_chance() {
            return self.origin(player);
        }
        let position = self.game.phrase(self.words, current.call.state.position);
        Some(say!(
            self.words,
            "step-average-bound",
            player = player.number(),
            bound = self.words.number(self.bounds.best_for(player)),
            position = position,
            sum = self.sum(current, None, player)
        ))
    }

    /// Says how the nearest chance node above gave the current call its α or β, if it did.
    fn origin(&self, player: Player) -> Option<String> {
        let Self { game, words, bounds, frames, .. } = *self;
        let limit = frames.last()?.call.window.secured_by(player);
        let [chance, outcome] =
            frames.array_windows().rfind(|[it, _]| it.call.state.is_chance())?;
        let is_inherited = outcome.call.window.secured_by(player) == limit;
        if !is_inherited || limit == bounds.best_for(player.other()) {
            return None;
        }
        let has_unread = game.move_at(chance.call.state.position, chance.finished as u32 + 1);
        Some(say!(
            words,
            "step-limit-origin",
            player = player.number(),
            unread = if has_unread.is_some() { "yes" } else { "no" },
            bound = words.number(bounds.best_for(player)),
            outcome = game.phrase(words, outcome.call.state.position),
            limit = words.number(limit),
            position = game.phrase(words, chance.call.state.position),
            sum = self.sum(chance, Some(limit), player),
            name = Window::name_for(player)
        ))
    }

    /// The average at a chance node and its terms, if the next outcome is worth `next` and all
    /// other unread ones are as good for `player` as they can be.
    fn sum(&self, chance: &Frame, next: Option<i64>, player: Player) -> String {
        let Self { recursion, game, words, .. } = *self;
        let outcomes = recursion.below(game.solved(), &chance.call);
        let read = outcomes[..chance.finished].iter();
        let read = read.map(|outcome| recursion.result(game.solved(), outcome).value);
        let values = read.chain(next).chain(std::iter::repeat(self.bounds.best_for(player)));
        let probabilities = outcomes.iter().map(|it| game.share(&chance.call.state, it.index));
        let terms: Vec<_> = probabilities.zip(values.map(Payoffs::from)).collect();
        let total = terms.iter().fold(Payoffs::default(), |sum, &(p, value)| sum.plus(p, value));
        let total = words.signed(total);
        words.weighted_sum(&terms).into_iter().chain([total]).collect::<Vec<_>>().join(" = ")
    }
}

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

    /// The bound on a chance node's average, where it prunes after crossing `player`'s end of its
    /// window.
    pub fn bound_of_the_average(&self, player: Player) -> Option<String> {
        let chance = self.frames.last().filter(|it| it.call.state.is_chance())?;
        Some(self.bound("step-average-bound", chance, None, player))
    }

    /// What pruning at a player's node has to do with a chance node above it. It has nothing to do
    /// with one if `player`'s end of the window is an ordinary α or β.
    pub fn effect_on_the_average(&self, player: Player) -> Option<String> {
        let [.., caller, current] = self.frames else { return None };
        let origin = self.origin(player).filter(|_| !current.call.state.is_chance())?;
        if !caller.call.state.is_chance() {
            return Some(origin);
        }
        let returned = self.recursion.result(self.game.solved(), &current.call).value;
        Some(self.bound("step-outcome-bound", caller, Some(returned), player))
    }

    fn bound(&self, id: &str, chance: &Frame, next: Option<i64>, player: Player) -> String {
        say!(
            self.words,
            id,
            player = player.number(),
            unread = self.has_unread(chance, next),
            bound = self.words.number(self.bounds.best_for(player)),
            position = self.game.phrase(self.words, chance.call.state.position),
            sum = self.sum(chance, next, player)
        )
    }

    /// The value of `$unread`: whether a sum has a term that is only the leaves' bound.
    fn has_unread(&self, chance: &Frame, next: Option<i64>) -> &'static str {
        let known = chance.finished + usize::from(next.is_some());
        self.game.move_at(chance.call.state.position, known as u32).map_or("no", |_| "yes")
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
        Some(say!(
            words,
            "step-limit-origin",
            player = player.number(),
            unread = self.has_unread(chance, Some(limit)),
            target = words.number(chance.call.window.secured_by(player)),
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

//! The calculation of what greedy's first mistake costs.

use super::Story;
use super::block::Block;
use crate::game::{Mistake, Ply};
use crate::words::say;

impl Story<'_> {
    /// The calculation for the first mistake or, if there is none, an example input that has one.
    pub(super) fn mistake_blocks(&self) -> Vec<Block> {
        let paragraphs = match self.lines.mistake {
            Some(mistake) => self.arithmetic(mistake),
            None => Vec::from_iter(self.mistake_elsewhere()),
        };
        paragraphs.into_iter().map(Block::Text).collect()
    }

    fn mistake_elsewhere(&self) -> Option<String> {
        let words = &self.words;
        let trap = self.game.greedy_trap()?;
        let story = Story::new(&*trap, words);
        story.lines.mistake?;
        let greedy = words.outcome(story.greedy_result());
        let best = words.outcome(story.best_result());
        Some(say!(words, "mistake-elsewhere", row = story.name(), greedy = greedy, best = best))
    }

    fn arithmetic(&self, mistake: Mistake) -> Vec<String> {
        let Mistake { turn, played, best, cost } = mistake;
        let mut paragraphs = vec![
            self.worth_of("mistake-played", turn, played),
            self.worth_of("mistake-best", turn, Ply { choice: best, ..played }),
        ];
        if self.keeps_score() {
            paragraphs.push(say!(self.words, "mistake-cost", cost = cost.to_string()));
            paragraphs.extend((turn > 1).then(|| self.with_the_difference_so_far(mistake)));
        }
        paragraphs
    }

    /// Explains a move's value: its gain, minus the opponent's best lead on the rest.
    fn worth_of(&self, id: &str, turn: usize, ply: Ply) -> String {
        let Self { game, words, .. } = self;
        let Ply { state, choice } = ply;
        let rest = game.lead(choice.to).0;
        let lead = match rest {
            ..0 => "less",
            0 => "same",
            1.. => "more",
        };
        let who = words.name(state.mover());
        let other = words.name(state.mover().other());
        let by = rest.unsigned_abs().to_string();
        let subtraction = words.subtraction(choice.gain, &words.operand(rest));
        say!(
            words,
            id,
            verb = self.verb(),
            taking = self.noun(&ply),
            gain = words.number(choice.gain),
            rest = game.phrase(words, choice.to),
            other = other,
            turn = turn,
            then = say!(words, "mistake-rest", lead = lead, who = who, other = other, by = by),
            sum = format!("{subtraction} = {}", words.signed(choice.gain - rest))
        )
    }

    /// Restates the two results as running differences, as the table of turns shows them.
    fn with_the_difference_so_far(&self, Mistake { played, cost, .. }: Mistake) -> String {
        let words = &self.words;
        let state = played.state;
        say!(
            words,
            "mistake-so-far",
            player = state.mover().number(),
            running = words.signed(state.running.0),
            after = words.signed(state.value() - state.mover().signed(cost)),
            before = words.signed(state.value())
        )
    }
}

//! What greedy's first mistake costs, worked out in numbers.

use super::Story;
use super::block::Block;
use crate::error::Result;
use crate::row::analysis::{Analysis, Mistake};
use crate::row::{Take, Turn};
use crate::words::say;

impl Story<'_> {
    /// The arithmetic of the first mistake or, where there is none, a row that has one.
    pub(super) fn mistake_blocks(&self) -> Result<Vec<Block>> {
        let paragraphs = match self.mistake {
            Some(mistake) => self.arithmetic(mistake),
            None => Vec::from_iter(self.mistake_elsewhere()?),
        };
        Ok(paragraphs.into_iter().map(Block::Text).collect())
    }

    fn mistake_elsewhere(&self) -> Result<Option<String>> {
        let words = &self.words;
        let game = &self.analysis.game;
        let trap = Analysis::new(game.on(&game.rules.greedy_trap())?)?;
        let story = Story::new(&trap, words);
        let greedy = words.outcome(story.greedy.score().difference());
        let best = words.outcome(story.best.score().difference());
        let text =
            say!(words, "mistake-elsewhere", row = story.row(), greedy = greedy, best = best);
        Ok(story.mistake.map(|_| text))
    }

    fn arithmetic(&self, mistake: Mistake) -> Vec<String> {
        let turn = mistake.turn;
        let mut paragraphs = vec![
            self.worth_of("mistake-played", turn, &turn.choice),
            self.worth_of("mistake-best", turn, &mistake.best),
        ];
        if self.keeps_score() {
            paragraphs.push(say!(self.words, "mistake-cost", cost = mistake.cost.to_string()));
            paragraphs.extend((turn.number > 1).then(|| self.with_the_lead_so_far(mistake)));
        }
        paragraphs
    }

    /// What one of the moves of a turn is worth: its gain, less what the opponent makes of the rest.
    fn worth_of(&self, id: &str, turn: Turn, choice: &Take) -> String {
        let words = &self.words;
        let rest = self.analysis.lead(choice.rest).0;
        let lead = match rest {
            ..0 => "less",
            0 => "same",
            1.. => "more",
        };
        let who = words.name(turn.mover);
        let other = words.name(turn.mover.other());
        let by = rest.unsigned_abs().to_string();
        let subtraction = words.subtraction(choice.gain, &words.operand(rest));
        say!(
            words,
            id,
            taking = words.taking(choice),
            gain = words.number(choice.gain),
            rest = words.position(choice.rest),
            other = other,
            turn = turn.number,
            then = say!(words, "mistake-rest", lead = lead, who = who, other = other, by = by),
            sum = format!("{subtraction} = {}", words.signed(self.analysis.worth(choice)))
        )
    }

    fn with_the_lead_so_far(&self, Mistake { turn, best, .. }: Mistake) -> String {
        let words = &self.words;
        let lead = turn.mover.signed(turn.running.0) - turn.choice.gain;
        let ending = |choice| words.signed(lead + self.analysis.worth(choice));
        say!(
            words,
            "mistake-so-far",
            who = words.name(turn.mover),
            lead = words.signed(lead),
            after = ending(&turn.choice),
            before = ending(&best)
        )
    }
}

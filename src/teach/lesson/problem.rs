//! What a lesson says about an online judge's problem: what it asks, and its fast solution.

use super::block::Block;
use super::{LessonPart, PartName};
use crate::game::catalogue::Problem;
use crate::game::{Game, Topic};
use crate::score::Judged;
use crate::text::shortened;
use crate::words::{Words, say};

/// The most characters of an answer that a sentence quotes.
const ANSWER_SHOWN: usize = 30;

/// A game's problem, if its lesson ends with a fast solution.
pub(super) struct Posed {
    pub problem: &'static Problem,
    judged: Judged,
}

impl Posed {
    pub fn of(game: &dyn Game) -> Option<Self> {
        let judged = game.judged()?;
        let problem = Problem::named(judged.problem).filter(|problem| problem.listing.is_some())?;
        Some(Self { problem, judged })
    }

    /// The game's rules, and the question that the problem asks.
    pub fn statement(&self, game: &dyn Game, words: &Words) -> String {
        let asks = words.about_one("asks", self.problem.name);
        words.join(game.about(words, Topic::Rules).into_iter().chain([asks]))
    }

    pub fn solution(&self, words: &Words) -> LessonPart {
        let answer = shortened(&self.judged.answer.to_string(), ANSWER_SHOWN);
        let blocks = vec![
            Block::Text(words.about_one("fast", self.problem.name)),
            Block::Solution(self.problem),
            Block::Text(say!(words, "solution-answer", answer = answer)),
        ];
        LessonPart::new(words, PartName::Solution, blocks)
    }
}

//! The lesson and the explanation of a game. Every sentence is computed from that game.

mod arithmetic;
mod block;
mod card;
mod effort;
mod explanation;
mod greedy;
mod lookahead;
mod markdown;
mod matchups;
mod orders;
mod overview;
mod problem;
mod search;
mod side_by_side;
mod story;
mod traps;
mod unknown;
mod winning;

pub(crate) use block::{Block, InPage};
pub(crate) use effort::Effort;
pub(crate) use explanation::Explanation;
pub(crate) use matchups::Matchup;
pub(crate) use orders::leaves_by_order;
pub(crate) use overview::Overview;
use problem::Posed;
pub(crate) use story::Story;
pub(crate) use unknown::Dependence;

use crate::error::{Result, fail};
use crate::game::Game;
use crate::named::{Named, named_enum, names};
use crate::search::Convention;
use crate::words::{Words, say};

named_enum! {
    pub(crate) enum PartName {
        Play = "play",
        Compare = "compare",
        Mistake = "mistake",
        Tree = "tree",
        AlphaBeta = "alphabeta",
        Chance = "chance",
        Payoffs = "payoffs",
        Unknown = "unknown",
        Lookahead = "lookahead",
        Recursion = "recursion",
        Table = "table",
        Cost = "cost",
        More = "more",
        Pattern = "pattern",
        Solution = "solution",
    }
}

pub(crate) struct Lesson {
    pub title: String,
    pub summary: String,
    pub parts: Vec<LessonPart>,
}

pub(crate) struct LessonPart {
    pub name: PartName,
    pub title: String,
    pub blocks: Vec<Block>,
}

impl LessonPart {
    fn new(words: &Words, name: PartName, blocks: Vec<Block>) -> Self {
        Self { name, title: say!(words, "part", name = name.name()), blocks }
    }
}

impl Lesson {
    /// The lesson with the given parts, or with all parts if none are given.
    pub fn new(
        game: &dyn Game,
        words: &Words,
        wanted: &[PartName],
        convention: Convention,
    ) -> Result<Self> {
        let mut lesson = match (game.properties().has_greedy(), Posed::of(game)) {
            (true, posed) => greedy::lesson(&Story::new(game, words), posed)?,
            (false, Some(posed)) => winning::lesson(game, &posed, words),
            (false, None) => search::lesson(&Overview::new(game, words, convention)),
        };
        let all: Vec<PartName> = lesson.parts.iter().map(|part| part.name).collect();
        if let Some(missing) = wanted.iter().find(|name| !all.contains(name)) {
            fail!("part-unfit", part = missing.name(), parts = names(&all));
        }
        lesson.parts.retain(|part| wanted.is_empty() || wanted.contains(&part.name));
        Ok(lesson)
    }
}

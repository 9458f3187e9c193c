//! A game without a greedy player: its value, its best line, and the work of each search.

use super::Account;
use super::block::{Block, Grid};
use crate::count::grouped;
use crate::solved::{Convention, Solved, Tally};
use crate::steps::{Method, Run};
use crate::words::{Words, say};

/// The most steps that the trace of a search shows.
const TRACE_LIMIT: u64 = 500;

pub(crate) struct Overview<'a> {
    pub game: &'a dyn Solved,
    pub words: Words<'a>,
    pub minimax: Tally,
    pub cache: Tally,
    /// `None` if the tree is too large to search.
    pub alphabeta: Option<Tally>,
    search: Option<Run>,
}

impl<'a> Overview<'a> {
    pub fn new(game: &'a dyn Solved, words: &Words<'a>, convention: Convention) -> Self {
        let work = |run: &Run| run.step(game, run.last).work;
        let search = Run::new(game, Method::AlphaBeta, convention).ok();
        Self {
            game,
            words: words.playing_for(game.nature().stakes),
            minimax: Run::new(game, Method::Minimax, convention)
                .as_ref()
                .map(work)
                .unwrap_or_default(),
            cache: game.cache(game.start()).work(game.start()),
            alphabeta: search.as_ref().map(work),
            search,
        }
    }

    pub fn account(&self) -> Account {
        let (game, words) = (self.game, &self.words);
        let verdict = words.verdict(game.opening().final_difference());
        let title = words
            .voice
            .title
            .clone()
            .unwrap_or_else(|| say!(words, "overview-title", verdict = verdict));
        let mut blocks: Vec<Block> =
            game.rules(words).into_iter().chain(game.shortcut(words)).map(Block::Text).collect();
        blocks.extend(self.line_blocks());
        blocks.extend([Block::Heading(say!(words, "work-name")), self.work_block()]);
        if let Some(run) = self.search.as_ref().filter(|_| game.nature().is_textbook) {
            let sentence = |number| run.sentence(game, words, &run.step(game, number));
            blocks.push(Block::Heading(say!(words, "overview-trace")));
            blocks.push(Block::List((1..=run.last.min(TRACE_LIMIT)).map(sentence).collect()));
            let rest =
                say!(words, "overview-trace-cut", shown = TRACE_LIMIT, all = grouped(run.last));
            blocks.extend((run.last > TRACE_LIMIT).then_some(Block::Note(rest)));
        }
        Account { title, blocks }
    }

    pub(super) fn line_blocks(&self) -> Vec<Block> {
        let (game, words) = (self.game, &self.words);
        let line = game.line(|state| game.best(state));
        let turns: Vec<String> =
            line.iter().map(|(state, choice)| game.turn(words, state, choice)).collect();
        if turns.is_empty() {
            return Vec::new();
        }
        vec![Block::Heading(say!(words, "overview-line")), Block::List(turns)]
    }

    pub(super) fn work_block(&self) -> Block {
        let words = &self.words;
        let searched = |work: Tally| {
            words.list([
                words.counted("work-nodes", work.calls()),
                words.counted("work-leaves", work.leaves),
            ])
        };
        let methods = [
            ("work-minimax", searched(self.minimax)),
            ("work-minimax-cached", words.cached(self.cache.calls(), self.cache.hits)),
            (
                "work-alphabeta",
                self.alphabeta.map_or_else(|| say!(words, "work-too-much"), searched),
            ),
        ];
        Block::Grid(Grid::of_work(words, methods))
    }
}

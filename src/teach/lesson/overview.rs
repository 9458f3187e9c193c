//! The explanation of a game without a greedy player: its value, its best line, and the work of
//! each search.

use super::block::{Block, Grid};
use super::{Explanation, lookahead, orders};
use crate::count::{Count, Tally, grouped};
use crate::game::{Game, Ply, Properties, Topic};
use crate::search::Convention;
use crate::search::steps::{Method, Run, VisibleMoves};
use crate::words::{Words, say};

/// The most steps that the trace of a search shows.
const TRACE_LIMIT: u64 = 500;

/// The limit on steps times leaves in a trace. A step may look at every leaf, so a large tree shows
/// fewer steps.
const TRACE_WORK: u64 = 4_000_000;

pub(crate) struct Overview<'a> {
    pub game: &'a dyn Game,
    pub words: Words<'a>,
    pub minimax: Tally,
    pub cache: Tally,
    /// The work of alpha-beta, or `None` if the tree is too large to search.
    pub alphabeta: Option<Tally>,
    pub convention: Convention,
    search: Option<Run>,
}

impl<'a> Overview<'a> {
    pub fn new(game: &'a dyn Game, words: &Words<'a>, convention: Convention) -> Self {
        let work = |run: &Run| run.step(game, run.last).work;
        let search = Run::new(game, Method::AlphaBeta, convention).ok();
        Self {
            game,
            words: game.words(words),
            minimax: game.tree_size(game.start()),
            cache: game.cache(game.start()).work(game.start()),
            alphabeta: search.as_ref().map(work),
            convention,
            search,
        }
    }

    pub fn explanation(&self) -> Explanation {
        let game = self.game;
        let words = &self.words;
        let value = game.payoffs(&game.opening());
        let position = game.phrase(words, game.start());
        let verdict = words.verdict(value);
        let value = words.signed(value);
        let headline =
            say!(words, "overview-title", position = position, verdict = verdict, value = value);
        let title = words.voice.title.clone().unwrap_or(headline);
        let mut blocks: Vec<Block> = game
            .about(words, Topic::Rules)
            .into_iter()
            .chain(game.about(words, Topic::Shortcut))
            .map(Block::Text)
            .collect();
        blocks.extend(game.depth_limit_note(words).map(Block::Text));
        blocks.extend(self.line_blocks());
        blocks.extend(game.hindsight(words, self.best_line().first()).map(Block::Note));
        if let Some(comparison) =
            game.whole_game().and_then(|whole| lookahead::comparison(whole, words, self.convention))
        {
            blocks.extend([Block::Heading(say!(words, "part", name = "lookahead")), comparison]);
        }
        blocks.extend(game.indifference_note(words).map(Block::Text));
        blocks.extend(self.pruning_with_chance().map(Block::Text));
        let mut work = vec![Block::Heading(say!(words, "work-name")), self.work_block()];
        work.extend(self.alphabeta.map(|_| orders::block(game, words, self.convention.cut)));
        let details = blocks.len()..blocks.len() + work.len();
        blocks.extend(work);
        if game.appearance().names_nodes {
            let search = self.search.as_ref().filter(|_| self.is_about_pruning());
            let plain = Run::new(game, Method::Minimax, self.convention).ok();
            blocks.extend(
                search.or(plain.as_ref()).into_iter().flat_map(|run| self.trace_blocks(run)),
            );
        }
        Explanation { title, blocks, details }
    }

    /// Whether to trace alpha-beta. If it prunes nothing and was not asked for, α and β would only
    /// distract from the averages of chance nodes.
    fn is_about_pruning(&self) -> bool {
        let Properties { has_chance, bounds, .. } = self.game.properties();
        let is_asked_for = bounds.is_some() || self.convention != Convention::default();
        !has_chance || is_asked_for || self.alphabeta.is_some_and(|work| work.cuts > Count::ZERO)
    }

    /// The trace of a search, with one line per step.
    fn trace_blocks(&self, run: &Run) -> Vec<Block> {
        let Self { game, words, .. } = self;
        let shown = TRACE_LIMIT.min(TRACE_WORK / self.minimax.leaves.exact().unwrap_or(1));
        let sentence =
            |number| run.sentence(*game, words, &run.step(*game, number), VisibleMoves::All);
        let mut blocks = vec![
            Block::Heading(say!(words, "overview-trace", method = run.method.name_in(*game))),
            Block::List((1..=run.last.min(shown)).map(sentence).collect()),
        ];
        let rest = say!(words, "overview-trace-cut", shown = shown, all = grouped(run.last));
        blocks.extend((run.last > shown).then_some(Block::Note(rest)));
        blocks
    }

    /// Says what alpha-beta can prune in a tree with chance nodes, if this is one.
    pub(super) fn pruning_with_chance(&self) -> Option<String> {
        let Self { game, words, .. } = self;
        let text = match game.bounds_note(words) {
            Some(bounds) => words.join([bounds, say!(words, "search-chance-bounded")]),
            None => say!(words, "search-chance-unbounded"),
        };
        self.search.as_ref().filter(|_| game.properties().has_chance).map(|_| text)
    }

    /// The line that the pictures mark.
    pub fn best_line(&self) -> Vec<Ply> {
        self.game.line(|state| self.convention.best(self.game, state))
    }

    pub(super) fn line_blocks(&self) -> Vec<Block> {
        let game = self.game;
        let words = &self.words;
        let told = |Ply { state, choice }: &Ply| {
            let turn = game.turn(words, state, choice.index);
            if game.appearance().names_nodes {
                return turn;
            }
            say!(words, "overview-turn", turn = turn, position = game.phrase(words, choice.to))
        };
        let line = self.best_line();
        if line.is_empty() {
            return Vec::new();
        }
        let end = game.end_of(&line);
        let chance = end
            .is_chance()
            .then(|| say!(words, "board-chance-at", at = game.phrase(words, end.position)));
        let turns = line.iter().map(told).chain(chance).collect();
        vec![Block::Heading(say!(words, "overview-line")), Block::List(turns)]
    }

    pub(super) fn work_block(&self) -> Block {
        let words = &self.words;
        let searched = |work: Tally| {
            let nodes = words.counted("work-nodes", work.calls());
            let leaves = words.counted("work-leaves", work.leaves);
            say!(words, "overview-searched", nodes = nodes, leaves = leaves)
        };
        let pruned = self.alphabeta.map_or_else(|| say!(words, "work-too-much"), searched);
        let Properties { stakes, has_chance, .. } = self.game.properties();
        if stakes.has_tuples() {
            return Block::Grid(Grid::of_work(words, [("work-payoffs", searched(self.minimax))]));
        } else if has_chance {
            let methods = [("work-expectimax", searched(self.minimax)), ("work-alphabeta", pruned)];
            return Block::Grid(Grid::of_work(words, methods));
        }
        let methods = [
            ("work-minimax", searched(self.minimax)),
            ("work-minimax-cached", words.cached(self.cache.calls(), self.cache.hits)),
            ("work-alphabeta", pruned),
        ];
        Block::Grid(Grid::of_work(words, methods))
    }
}

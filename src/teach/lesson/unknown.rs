//! What depends on an unknown leaf, case by case.

use super::Explanation;
use super::block::{Block, Grid};
use crate::game::{Game, Topic, Unknown};
use crate::named::Named;
use crate::search::{Convention, Endpoint, UnknownCase, cases};
use crate::words::{Words, say};

pub(crate) struct Dependence<'a> {
    game: &'a dyn Game,
    words: Words<'a>,
    convention: Convention,
    pub name: &'a str,
    pub cases: Vec<UnknownCase>,
}

impl<'a> Dependence<'a> {
    pub fn new(
        game: &'a dyn Game,
        unknown: &'a dyn Unknown,
        words: &Words<'a>,
        convention: Convention,
    ) -> Self {
        let words = game.words(words);
        Self { game, words, convention, name: unknown.name(), cases: cases(unknown, convention) }
    }

    pub fn headline(&self) -> String {
        let first = self.cases[0].finding.value;
        match first.filter(|_| self.cases.iter().all(|case| case.finding.value == first)) {
            Some(value) => say!(
                self.words,
                "unknown-constant",
                name = self.name,
                value = self.words.number(value)
            ),
            None => say!(self.words, "unknown-depends", name = self.name),
        }
    }

    /// One sentence for each case.
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        self.cases.iter().map(|case| {
            let [range, value, best, unread] = self.cells(case);
            let n = case.finding.unread.len();
            say!(
                self.words,
                "unknown-case",
                range = range,
                value = value,
                best = best,
                n = n,
                unread = unread
            )
        })
    }

    pub fn explanation(&self) -> Explanation {
        let title = self.words.voice.title.clone().unwrap_or_else(|| self.headline());
        let blocks = self
            .game
            .about(&self.words, Topic::Rules)
            .map(Block::Text)
            .into_iter()
            .chain(self.blocks());
        Explanation { title, blocks: blocks.collect(), details: 0..0 }
    }

    pub(super) fn blocks(&self) -> [Block; 2] {
        let words = &self.words;
        let columns = ["unknown-value", "unknown-best", "unknown-unread"].map(|id| say!(words, id));
        let grid = Grid {
            name: self.headline(),
            head: [self.name.to_owned()].into_iter().chain(columns).collect(),
            rows: self.cases.iter().map(|case| self.cells(case).map(Into::into).into()).collect(),
        };
        let Convention { cut, order } = self.convention;
        let how = say!(words, "note-alphabeta", cut = cut.name(), order = order.name());
        [Block::Grid(grid), Block::Note(words.join([how, say!(words, "unknown-legend")]))]
    }

    fn cells(&self, case: &UnknownCase) -> [String; 4] {
        let Self { game, words, .. } = self;
        let finding = &case.finding;
        let root = game.opening();
        let unread = words.list(finding.unread.iter().map(usize::to_string));
        [
            self.range(case),
            finding.value.map_or_else(|| self.name.to_owned(), |value| words.number(value)),
            game.listed(words, &root, game.move_at(root.position, finding.best).as_slice()),
            if unread.is_empty() { say!(words, "unknown-none") } else { unread },
        ]
    }

    /// A case's range as an inequality, such as `3 < x ≤ 5`.
    fn range(&self, case: &UnknownCase) -> String {
        let name = self.name;
        let number = |end: Endpoint| self.words.number(end.value);
        let less = |end: Endpoint| if end.is_included { '≤' } else { '<' };
        match (case.from, case.to) {
            (None, None) => say!(self.words, "unknown-any", name = name),
            (None, Some(to)) => format!("{name} {} {}", less(to), number(to)),
            (Some(from), None) => {
                format!("{name} {} {}", if from.is_included { '≥' } else { '>' }, number(from))
            }
            (Some(from), Some(to)) if from.value == to.value => format!("{name} = {}", number(to)),
            (Some(from), Some(to)) => {
                format!("{} {} {name} {} {}", number(from), less(from), less(to), number(to))
            }
        }
    }
}

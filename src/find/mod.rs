//! Finds example rows, such as rows where greedy fails.

mod candidates;
mod depth_limited;
mod want;

use std::collections::HashSet;

use want::Clarity;
pub(crate) use want::Want;

use crate::count::grouped;
use crate::error::{Remark, Result, fail, refuse, remark};
use crate::game::Game;
use crate::game::catalogue::{Problem, Setup};
use crate::input::{Form, Parameter};
use crate::named::Named;
use crate::row::Row;

const LENGTH_LIMIT: usize = 100;
const MAX_LIMIT: i64 = 1_000_000_000;
const LOOKAHEAD_LIMIT: usize = 20;
const COUNT_LIMIT: usize = 10_000;

/// A search gives up after filling about this many cells, which takes around a second.
const CELL_BUDGET: usize = 40_000_000;

/// Searching a game's graph costs about this many times as much as filling its DP table.
const GRAPH_COST: usize = 40;

pub(crate) struct RowSearch {
    pub setup: Setup,
    pub want: Want,
    /// The length of each row, or `None` to let the search choose.
    pub length: Option<usize>,
    /// The largest number in a row. The smallest is 1 or, if the game needs negative numbers, `-max`.
    pub max: i64,
    pub count: usize,
    /// Whether to accept fewer than `count` rows, as long as there is at least one.
    pub fewer_will_do: bool,
    pub seed: u64,
    pub smallest: bool,
    /// How many moves ahead the greedy player searches.
    pub lookahead: usize,
}

#[derive(Default)]
struct Findings {
    clear: Vec<Row>,
    weak: Vec<Row>,
    seen: HashSet<Vec<i64>>,
    cells: usize,
}

impl RowSearch {
    /// Finds distinct rows of the wanted kind, with the clearest examples first.
    pub fn run(&self) -> Result<Vec<Row>> {
        self.check()?;
        let usual = if self.want == Want::FirstLoses { 5 } else { self.lookahead + 3 };
        let lengths = match self.length {
            None if self.smallest => 1..=LENGTH_LIMIT,
            length => length.unwrap_or(usual)..=length.unwrap_or(usual),
        };
        let mut found = Findings::default();
        let mut complete = true;
        for length in lengths.filter(|&length| self.impossible(length).is_none()) {
            let max = if self.has_negatives() { 2 * self.max } else { self.max };
            let seed = self.seed;
            complete = match candidates::small_space(length, max) {
                _ if self.smallest => self.sift(candidates::ascending(length, max), &mut found)?,
                Some(size) => {
                    self.sift(candidates::shuffled(length, max, size, seed), &mut found)?
                }
                None => {
                    let plain = if self.takes_an_end() {
                        CELL_BUDGET / 2 / cells(length)
                    } else {
                        usize::MAX
                    };
                    self.sift(candidates::random(self.want, length, max, seed, plain), &mut found)?
                }
            };
            if !complete {
                break;
            }
        }
        let mut rows: Vec<Row> =
            found.clear.into_iter().chain(found.weak).take(self.count).collect();
        if rows.is_empty() || (rows.len() < self.count && !self.fewer_will_do) {
            let want = self.want.name();
            let search = if complete { "complete" } else { "stopped" };
            fail!("find-too-few", want = want, max = self.max, search = search, found = rows.len());
        }
        if self.smallest {
            rows.sort_by_key(|row| (row.numbers().len(), row.magnitude()));
        }
        Ok(rows)
    }

    /// A notice for `greedy-right` rows on which two greedy players err, since that search checks
    /// only P1 but `explain` checks both.
    pub fn notice(&self, rows: &[Row]) -> Option<Remark> {
        let both_err = |row: &&Row| {
            let game = self.game(row.numbers());
            game.is_some_and(|game| game.contrast_with(game.opening(), true).mistake.is_some())
        };
        let mut doubtful = rows
            .iter()
            .filter(|row| self.want == Want::GreedyRight && self.lookahead == 1 && both_err(row));
        let row = format!("{:?}", doubtful.next()?.numbers());
        Some(match doubtful.count() {
            0 => remark!("find-both-err", row = row),
            others => remark!("find-both-err-many", row = row, count = grouped(others + 1)),
        })
    }

    /// Whether the moves are those of Predict the Winner, about which more is known.
    fn takes_an_end(&self) -> bool {
        self.setup.rules().is_some_and(|rules| rules.takes_an_end())
    }

    /// Whether rows have negative numbers too. Without them, taking as much as possible is often best.
    fn has_negatives(&self) -> bool {
        !self.takes_an_end() && self.list().is_some_and(|list| *list.numbers.start() < 0)
    }

    /// The list that the game's problem takes, if that is its whole input.
    fn list(&self) -> Option<&Parameter> {
        self.setup.problem()?.only_numbers().filter(|only| only.form == Form::List)
    }

    fn impossible(&self, length: usize) -> Option<(&'static str, usize)> {
        self.want.impossible(length).filter(|_| self.takes_an_end())
    }

    /// The game on a row, unless the row is outside the problem's limits or too large to search.
    fn game(&self, numbers: &[i64]) -> Option<Box<dyn Game>> {
        self.setup.on(Row::new(numbers).ok()?).ok()?.into_game().ok()
    }

    fn check(&self) -> Result<()> {
        let game = self.setup.game.name;
        if self.list().is_none() || !self.setup.has_greedy() {
            let suits = |it: &&Problem| {
                it.has_gains && matches!(it.parameters, [Parameter { form: Form::List, .. }])
            };
            let names: Vec<_> = Problem::all().filter(suits).map(|it| it.name).collect();
            refuse!(
                "`find` needs a problem that has a greedy player and takes one list; use one of: {}",
                names.join(", ")
            );
        } else if self.want == Want::ParityShort && !self.takes_an_end() {
            fail!("strategy-unfit", name = "parity", game = game);
        } else if self.lookahead > 1 && self.setup.rules().is_none() {
            fail!("option-unfit", option = "lookahead", game = game);
        } else if self.length.is_some_and(|length| !(1..=LENGTH_LIMIT).contains(&length)) {
            fail!("find-length", limit = LENGTH_LIMIT);
        } else if !(1..=MAX_LIMIT).contains(&self.max) {
            fail!("find-max", limit = grouped(MAX_LIMIT));
        } else if !(1..=LOOKAHEAD_LIMIT).contains(&self.lookahead) {
            fail!("find-lookahead", limit = LOOKAHEAD_LIMIT);
        } else if !(1..=COUNT_LIMIT).contains(&self.count) {
            fail!("find-count", limit = grouped(COUNT_LIMIT));
        }
        match self.length.and_then(|length| self.impossible(length)) {
            Some((reason, length)) => fail!("find-impossible", reason = reason, length = length),
            None => Ok(()),
        }
    }

    /// Tries rows until there are enough or the budget is spent. Returns whether it tried them all.
    fn sift(&self, rows: impl Iterator<Item = Vec<i64>>, found: &mut Findings) -> Result<bool> {
        let cost = if self.setup.rules().is_some() { self.lookahead } else { GRAPH_COST };
        for mut numbers in rows {
            if found.clear.len() == self.count || found.cells > CELL_BUDGET {
                return Ok(false);
            }
            found.cells += cells(numbers.len()) * cost;
            if self.has_negatives() {
                // 1, 2, 3, 4 and so on stand for 1, −1, 2, −2 and so on.
                numbers
                    .iter_mut()
                    .for_each(|it| *it = if *it % 2 == 1 { *it / 2 + 1 } else { -*it / 2 });
            }
            let Some(game) = self.game(&numbers) else { continue };
            let row = Row::new(&numbers[..])?;
            match self.want.fit(&*game, self.lookahead) {
                Clarity::Clear if found.seen.insert(numbers.clone()) => found.clear.push(row),
                Clarity::Weak if found.weak.len() < self.count && found.seen.insert(numbers) => {
                    found.weak.push(row)
                }
                _ => {}
            }
        }
        Ok(true)
    }
}

/// The cost of trying one row: the cells of its DP table, plus a little for setup.
fn cells(length: usize) -> usize {
    length * (length + 1) / 2 + 40
}

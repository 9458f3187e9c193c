//! The recurrence with one cell's numbers filled in. Formulas are the same in every language.

use super::{DpTable, TableCell};
use crate::game::Move;
use crate::words::{Words, say};

/// A formula with more terms than this shows the first two, the best and the last.
const TERMS: usize = 6;

impl DpTable<'_> {
    /// Whether a cell says who wins, and not by how much.
    pub fn holds_truth_values(self) -> bool {
        self.game.properties().stakes.is_win_or_lose()
    }

    /// A lead, as a cell shows it.
    pub fn value(self, words: &Words, lead: i64) -> String {
        if self.holds_truth_values() {
            say!(words, if lead > 0 { "cell-win" } else { "cell-lose" })
        } else {
            words.number(lead)
        }
    }

    /// A cell's full formula, such as
    /// `dp[0][3] = max(1 − dp[1][3], 7 − dp[0][2]) = max(1 − (−221), 7 − 229) = 222`.
    pub fn formula(self, words: &Words, cell: TableCell) -> String {
        self.equation(words, cell, self.name(words, cell), || self.terms(words, cell))
    }

    /// A cell's formula for the space-optimized DP, such as
    /// `dp[3] = max(1 − dp[3], 7 − dp[2]) = …`.
    pub fn array_formula(self, words: &Words, cell: TableCell) -> String {
        let term = |choice: &Move| {
            let column = self.cell_of(choice.to).map_or(cell.j, |read| read.j);
            words.subtraction(choice.gain, &array_entry(column))
        };
        self.equation(words, cell, array_entry(cell.j), || self.best_term(cell, term))
    }

    /// The middle of a formula: `max(1 − dp[1][3], 7 − dp[0][2])`.
    pub fn terms(self, words: &Words, cell: TableCell) -> String {
        self.best_term(cell, |choice| {
            self.term(words, choice, &self.grid.cell_name(words, choice.to))
        })
    }

    /// The shortest form of a cell's formula that still shows how its value is computed.
    pub fn working(self, words: &Words, cell: TableCell) -> String {
        // Booleans alone would not show which cells were read.
        if self.holds_truth_values() {
            self.formula(words, cell)
        } else {
            self.arithmetic(words, cell)
        }
    }

    /// The cells that a cell's formula names.
    pub fn named_reads(self, cell: TableCell) -> Vec<TableCell> {
        let moves = self.named_moves(cell).into_iter().flatten();
        moves.filter_map(|choice| self.cell_of(choice.to)).collect()
    }

    fn equation(
        self,
        words: &Words,
        cell: TableCell,
        name: String,
        terms: impl Fn() -> String,
    ) -> String {
        let mut sides = vec![name];
        if self.is_base_case(cell) {
            sides.extend(self.grid.base_entry(cell.position));
            sides.push(self.literal(words, self.lead(cell)));
        } else {
            sides.extend([terms(), self.arithmetic(words, cell)]);
        }
        sides.join(" = ")
    }

    /// The end of a formula: `max(1 − (−221), 7 − 229) = 222`.
    fn arithmetic(self, words: &Words, cell: TableCell) -> String {
        let term = |choice: &Move| {
            let rest = self.game.lead(choice.to).0;
            let rest = if self.holds_truth_values() {
                self.literal(words, rest)
            } else {
                words.operand(rest)
            };
            self.term(words, choice, &rest)
        };
        format!("{} = {}", self.best_term(cell, term), self.literal(words, self.lead(cell)))
    }

    /// A lead, as a formula shows it.
    fn literal(self, words: &Words, lead: i64) -> String {
        if self.holds_truth_values() { (lead > 0).to_string() } else { words.number(lead) }
    }

    /// One term of a formula: a move's value, where `rest` is the opponent's value of the position
    /// that it leaves.
    fn term(self, words: &Words, choice: &Move, rest: &str) -> String {
        if self.holds_truth_values() {
            format!("not {rest}")
        } else {
            words.subtraction(choice.gain, rest)
        }
    }

    /// The best of a cell's moves, each written by `term`.
    fn best_term(self, cell: TableCell, term: impl Fn(&Move) -> String) -> String {
        let written = |choice: Option<Move>| choice.as_ref().map_or("…".to_owned(), &term);
        let terms: Vec<String> = self.named_moves(cell).into_iter().map(written).collect();
        if self.holds_truth_values() {
            terms.join(" or ")
        } else {
            format!("max({})", terms.join(", "))
        }
    }

    /// The moves that a formula names, with `None` wherever it leaves some out.
    fn named_moves(self, cell: TableCell) -> Vec<Option<Move>> {
        let moves = self.game.moves(cell.position);
        let count = moves.len();
        if count <= TERMS {
            return moves.into_iter().map(Some).collect();
        }
        let best = self.game.best(&self.state(cell)).map(|best| best.index);
        let is_named = |&Move { index, .. }: &Move| {
            index < 2 || index as usize + 1 == count || Some(index) == best
        };
        let mut named: Vec<_> =
            moves.into_iter().map(|choice| Some(choice).filter(is_named)).collect();
        named.dedup_by(|one, other| one.is_none() && other.is_none());
        named
    }
}

/// The name of an entry of the rolling array, such as `dp[2]`.
pub(crate) fn array_entry(index: impl std::fmt::Display) -> String {
    format!("dp[{index}]")
}

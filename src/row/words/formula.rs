//! The recurrence, in general and with one cell's numbers filled in.
//! Formulas are the same in every language, and a learner reads `j` as inclusive.

use super::RowWords;
use crate::row::analysis::Analysis;
use crate::row::{Scoring, Span, Take};

/// A formula with more terms than this shows the first two, the best and the last.
const TERMS: usize = 6;

impl RowWords<'_> {
    /// The general recurrence and its base case.
    pub fn recurrence(&self) -> Vec<String> {
        self.of_game("recurrence").replace('−', self.minus).lines().map(str::to_owned).collect()
    }

    /// `dp[0][3] = max(1 − dp[1][3], 7 − dp[0][2]) = max(1 − (−221), 7 − 229) = 222`
    pub fn formula(&self, analysis: &Analysis, span: Span) -> String {
        let name = self.cell_name(span);
        if span.len() == 1 && self.game.rules.both_ends {
            let value = self.number(analysis.lead(span).0);
            return match self.game.rules.scoring {
                Scoring::Taken => format!("{name} = nums[{}] = {value}", span.start()),
                _ => format!("{name} = {value}"),
            };
        }
        format!("{name} = {} = {}", self.terms(analysis, span), self.working(analysis, span))
    }

    /// The middle of a formula: `max(1 − dp[1][3], 7 − dp[0][2])`.
    pub fn terms(&self, analysis: &Analysis, span: Span) -> String {
        self.choice_among(analysis, span, |choice| self.notation().named_term(self, choice))
    }

    /// `dp[3] = max(1 − dp[3], 7 − dp[2]) = …`, where a cell is known by its column alone.
    pub fn array_formula(&self, analysis: &Analysis, span: Span) -> String {
        let place = |span: Span| array_place(span.end() - 1);
        if span.len() == 1 {
            let value = self.number(analysis.lead(span).0);
            return format!("{} = nums[{}] = {value}", place(span), span.start());
        }
        let term = |choice: &Take| self.subtraction(choice.gain, &place(choice.rest));
        let terms = self.choice_among(analysis, span, term);
        format!("{} = {terms} = {}", place(span), self.working(analysis, span))
    }

    /// The end of a formula: `max(1 − (−221), 7 − 229) = 222`.
    pub fn working(&self, analysis: &Analysis, span: Span) -> String {
        let value = |span| analysis.lead(span).0;
        let term = |choice: &Take| self.notation().filled_term(self, choice, value(choice.rest));
        let filled = self.choice_among(analysis, span, term);
        format!("{filled} = {}", self.notation().literal(self, value(span)))
    }

    /// The best of a position's moves, each written by `term`.
    fn choice_among(
        &self,
        analysis: &Analysis,
        span: Span,
        term: impl Fn(&Take) -> String,
    ) -> String {
        let written = |choice: Option<Take>| choice.as_ref().map_or("…".to_owned(), &term);
        let terms: Vec<String> = named_moves(analysis, span).into_iter().map(written).collect();
        self.notation().best_term(&terms)
    }

    /// A move's gain minus the value of what it leaves: `1 − (−221)`.
    pub fn subtraction(&self, gain: i64, rest: &str) -> String {
        format!("{} {} {rest}", self.number(gain), self.minus)
    }

    /// A number that follows a minus sign.
    pub fn operand(&self, number: i64) -> String {
        if number < 0 { format!("({})", self.number(number)) } else { self.number(number) }
    }
}

/// The name of a place in the one array.
pub(crate) fn array_place(place: impl std::fmt::Display) -> String {
    format!("dp[{place}]")
}

/// The moves that a formula names, with `None` wherever it leaves some out.
pub(crate) fn named_moves(analysis: &Analysis, span: Span) -> Vec<Option<Take>> {
    let moves: Vec<Take> = analysis.game.moves(span).collect();
    let best = analysis.best_move(span);
    let is_named =
        |i: usize| moves.len() <= TERMS || i < 2 || i + 1 == moves.len() || Some(moves[i]) == best;
    let mut named: Vec<_> = (0..moves.len()).map(|i| is_named(i).then_some(moves[i])).collect();
    named.dedup();
    named
}

//! The recurrence, in general and with one cell's numbers filled in.
//! Formulas are the same in every language, and a learner reads `j` as inclusive.

use super::RowWords;
use crate::row::analysis::Analysis;
use crate::row::{Move, Scoring, Span};

/// A formula with more terms than this shows the first two, the best and the last.
const TERMS: usize = 6;

impl RowWords<'_> {
    /// The general recurrence and its base case.
    pub fn recurrence(&self) -> Vec<String> {
        self.of_game("recurrence").replace('−', self.minus).lines().map(str::to_owned).collect()
    }

    /// `dp[0][3]`, or `dp[2]` and `win[5]` where one index is enough.
    pub fn cell_name(&self, span: Span) -> String {
        if self.game.rules.is_pile() {
            format!("win[{}]", span.len())
        } else if !self.game.rules.both_ends {
            format!("dp[{}]", span.start())
        } else if span.is_empty() {
            "0".to_owned()
        } else {
            format!("dp[{}][{}]", span.start(), span.end() - 1)
        }
    }

    /// `dp[0][3] = max(1 − dp[1][3], 7 − dp[0][2]) = max(1 − (−221), 7 − 229) = 222`
    pub fn formula(&self, analysis: &Analysis, span: Span) -> String {
        let (name, rules) = (self.cell_name(span), &self.game.rules);
        if span.len() == 1 && rules.both_ends {
            let value = self.number(analysis.to_go(span).0);
            return match rules.scoring {
                Scoring::Taken => format!("{name} = a[{}] = {value}", span.start()),
                _ => format!("{name} = {value}"),
            };
        }
        let named = self.choice_among(analysis, span, |choice| match rules.is_pile() {
            true => format!("not {}", self.cell_name(choice.rest)),
            false => format!(
                "{} {} {}",
                self.number(choice.gain),
                self.minus,
                self.cell_name(choice.rest)
            ),
        });
        format!("{name} = {named} = {}", self.working(analysis, span))
    }

    /// The end of a formula: `max(1 − (−221), 7 − 229) = 222`.
    pub fn working(&self, analysis: &Analysis, span: Span) -> String {
        let value = |span| analysis.to_go(span).0;
        if self.game.rules.is_pile() {
            let filled = self
                .choice_among(analysis, span, |choice| format!("not {}", value(choice.rest) > 0));
            return format!("{filled} = {}", value(span) > 0);
        }
        let filled = self.choice_among(analysis, span, |choice| self.subtraction(analysis, choice));
        format!("{filled} = {}", self.number(value(span)))
    }

    /// The best of a position's moves, each written by `term`.
    fn choice_among(
        &self,
        analysis: &Analysis,
        span: Span,
        term: impl Fn(&Move) -> String,
    ) -> String {
        let (moves, best): (Vec<Move>, _) =
            (self.game.moves(span).collect(), analysis.best_move(span));
        let shown = |i: usize| {
            moves.len() <= TERMS || i < 2 || i + 1 == moves.len() || Some(moves[i]) == best
        };
        let mut terms = Vec::new();
        for (i, choice) in moves.iter().enumerate() {
            if shown(i) {
                terms.push(term(choice));
            } else if shown(i - 1) {
                terms.push("…".to_owned());
            }
        }
        if self.game.rules.is_pile() {
            terms.join(" or ")
        } else {
            format!("max({})", terms.join(", "))
        }
    }

    /// A move's gain minus the value of what it leaves: `1 − (−221)`.
    pub fn subtraction(&self, analysis: &Analysis, choice: &Move) -> String {
        let rest = analysis.to_go(choice.rest).0;
        let rest = if rest < 0 { format!("({})", self.number(rest)) } else { self.number(rest) };
        format!("{} {} {rest}", self.number(choice.gain), self.minus)
    }
}

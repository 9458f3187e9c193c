//! Formats numbers and results, for any game.

use super::{Words, say};
use crate::count::Count;
use crate::score::{Basis, Fraction, Judged, Outcome, Payoffs, Player, Prize, Scale, Score, Seat};

/// The most terms of a sum that a sentence writes out.
const TERMS_LISTED: usize = 9;

impl Words<'_> {
    pub fn number(&self, number: i64) -> String {
        let mut text = String::new();
        self.push_number(&mut text, "", number);
        text
    }

    /// Adds a number to a text, with `plus` before it if it is positive.
    pub fn push_number(&self, text: &mut String, plus: &str, number: i64) {
        *text += match number {
            ..0 => self.minus,
            0 => "",
            1.. => plus,
        };
        match self.stakes.scale {
            // A tree may have millions of labels, nearly all integers, so this case must be fast.
            Scale { unit: 1, .. } => *text += itoa::Buffer::new().format(number.unsigned_abs()),
            scale => *text += &scale.fraction(number.saturating_abs()).to_string(),
        }
    }

    /// Formats a value. A score difference gets a sign unless it is zero, and a payoff is written
    /// as it was given. Several payoffs are written as a tuple, such as `(15, 9)`.
    pub fn signed(&self, value: impl Into<Payoffs>) -> String {
        match value.into().entries() {
            &[number] => {
                let mut text = String::new();
                let plus = if self.stakes.prize == Prize::Payoff { "" } else { "+" };
                self.push_number(&mut text, plus, number);
                text
            }
            payoffs => {
                let payoffs: Vec<_> = payoffs.iter().map(|&payoff| self.number(payoff)).collect();
                format!("({})", payoffs.join(", "))
            }
        }
    }

    /// A move's gain minus the value of what it leaves: `1 − (−221)`.
    pub fn subtraction(&self, gain: i64, rest: &str) -> String {
        format!("{} {} {rest}", self.number(gain), self.minus)
    }

    /// Formats a number that follows an operator, in parentheses if it is negative.
    pub fn operand(&self, number: i64) -> String {
        if number < 0 { format!("({})", self.number(number)) } else { self.number(number) }
    }

    /// Values weighted by their probabilities, such as `1/2 × 8 + 1/2 × (−12)`, unless there are too
    /// many to list.
    pub fn weighted_sum(&self, terms: &[(Fraction, Payoffs)]) -> Option<String> {
        let term = |&(probability, value): &(Fraction, Payoffs)| match value.entries() {
            &[number] => format!("{probability} × {}", self.operand(number)),
            _ => format!("{probability} × {}", self.signed(value)),
        };
        (terms.len() <= TERMS_LISTED)
            .then(|| terms.iter().map(term).collect::<Vec<_>>().join(" + "))
    }

    /// Formats α, β or a value, any of which may be infinite.
    pub fn limit(&self, number: i64) -> String {
        match number {
            i64::MIN => format!("{}∞", self.minus),
            i64::MAX => "+∞".to_owned(),
            _ => self.signed(number),
        }
    }

    /// A count with its noun, such as "1 call".
    pub fn counted(&self, id: &str, count: Count) -> String {
        say!(self, id, n = count.exact().unwrap_or(u64::MAX), shown = count.to_string())
    }

    /// The work of memoization, such as "13 calls, 3 cache hits".
    pub fn cached(&self, calls: Count, hits: Count) -> String {
        let calls = self.counted("work-calls", calls);
        let n = hits.exact().unwrap_or(u64::MAX);
        say!(self, "work-hits", calls = calls, n = n, shown = hits.to_string())
    }

    /// A lead as a noun: "a win by 222", "a tie".
    pub fn outcome(&self, lead: i64) -> String {
        let id = match lead {
            ..0 => "outcome-loss",
            0 => "outcome-tie",
            1.. => "outcome-win",
        };
        say!(self, id, by = lead.unsigned_abs().to_string())
    }

    /// Describes a final score difference from one player's point of view, as a noun phrase.
    pub fn outcome_for(&self, player: Player, difference: i64) -> String {
        if self.names_winners() {
            self.outcome(player.signed(difference))
        } else {
            self.verdict(difference)
        }
    }

    /// Describes a value as a noun phrase, such as "a win by 222 for P1".
    pub fn verdict(&self, value: impl Into<Payoffs>) -> String {
        let value = value.into();
        let difference = value.of(Seat::FIRST);
        match self.stakes.outcome(difference) {
            _ if !self.names_winners() => {
                say!(self, "verdict-payoff", value = self.signed(value))
            }
            Outcome::TieForFirst => say!(self, "verdict-tie-counts"),
            Outcome::Tie => self.outcome(0),
            Outcome::Won(_) => say!(self, "verdict", outcome = self.outcome(difference)),
        }
    }

    /// Who wins, in a word or two: "P2 wins".
    pub fn winner(&self, value: impl Into<Payoffs>) -> String {
        let value = value.into();
        match self.stakes.outcome(value.of(Seat::FIRST)) {
            _ if !self.names_winners() => say!(self, "payoff", value = self.signed(value)),
            Outcome::Won(player) => say!(self, "wins", who = self.name(player)),
            Outcome::TieForFirst => say!(self, "tie-counts"),
            Outcome::Tie => say!(self, "tie"),
        }
    }

    /// Whether results are described as wins and losses. Payoffs and approximate values are given
    /// as numbers instead.
    fn names_winners(&self) -> bool {
        self.stakes.prize != Prize::Payoff && self.stakes.basis == Basis::Result
    }

    /// Says what a problem's judge expects. An answer of several lines begins on a new line.
    pub fn would_print(&self, Judged { problem, answer }: &Judged) -> String {
        let judge = self.about_one("source", problem);
        let line =
            |answer: &str| say!(self, "solve-judge", judge = judge.as_str(), answer = answer);
        match answer.to_string() {
            lines if lines.contains('\n') => format!("{}\n{lines}", line("").trim_end()),
            answer => line(&answer),
        }
    }

    /// Both scores with P1's first, such as "234 : 12".
    pub fn scores(&self, score: &Score) -> String {
        let [first, second] = Player::BOTH.map(|player| self.number(score.of(player)));
        format!("{first} : {second}")
    }

    /// A result from P1's side: "P1 loses 12 : 234".
    pub fn result(&self, score: &Score) -> String {
        let id = match self.stakes.outcome(score.difference()) {
            Outcome::Won(Player::First) => "result-win",
            Outcome::Won(Player::Second) => "result-loss",
            Outcome::TieForFirst => "result-tie-counts",
            Outcome::Tie => "result-tie",
        };
        say!(self, id, scores = self.scores(score))
    }
}

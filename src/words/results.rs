//! Numbers and results, in any game.

use super::{Words, say};
use crate::count::Count;
use crate::score::{Basis, Outcome, Player, Prize, Scale, Score};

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
            // A tree may have millions of labels, and nearly always whole numbers.
            Scale { unit: 1, .. } => *text += itoa::Buffer::new().format(number.unsigned_abs()),
            scale => *text += &scale.fraction(number.saturating_abs()).to_string(),
        }
    }

    /// A value. A difference carries its sign unless it is zero, and a payoff is written as given.
    pub fn signed(&self, number: i64) -> String {
        let mut text = String::new();
        let plus = if self.stakes.prize == Prize::Payoff { "" } else { "+" };
        self.push_number(&mut text, plus, number);
        text
    }

    /// A move's gain minus the value of what it leaves: `1 − (−221)`.
    pub fn subtraction(&self, gain: i64, rest: &str) -> String {
        format!("{} {} {rest}", self.number(gain), self.minus)
    }

    /// A number that follows a sign of arithmetic, in brackets if it is negative.
    pub fn operand(&self, number: i64) -> String {
        if number < 0 { format!("({})", self.number(number)) } else { self.number(number) }
    }

    /// A value or a bound of alpha-beta, which may be infinite.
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

    /// "13 calls, 3 cache hits"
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

    /// What a final difference is to one player.
    pub fn outcome_for(&self, player: Player, difference: i64) -> String {
        if self.names_winners() {
            self.outcome(player.signed(difference))
        } else {
            self.verdict(difference)
        }
    }

    /// A final difference as a noun: "a win by 222 for P1", "a tie, which counts for P1".
    pub fn verdict(&self, difference: i64) -> String {
        match self.stakes.outcome(difference) {
            _ if !self.names_winners() => {
                say!(self, "verdict-payoff", value = self.signed(difference))
            }
            Outcome::TieForFirst => say!(self, "verdict-tie-counts"),
            Outcome::Tie => self.outcome(0),
            Outcome::Won(_) => say!(self, "verdict", outcome = self.outcome(difference)),
        }
    }

    /// Who wins, in a word or two: "P2 wins".
    pub fn winner(&self, difference: i64) -> String {
        match self.stakes.outcome(difference) {
            _ if !self.names_winners() => say!(self, "payoff", value = self.signed(difference)),
            Outcome::Won(player) => say!(self, "wins", who = self.name(player)),
            Outcome::TieForFirst => say!(self, "tie-counts"),
            Outcome::Tie => say!(self, "tie"),
        }
    }

    /// Nobody wins a payoff, and an estimate is no result.
    fn names_winners(&self) -> bool {
        self.stakes.prize != Prize::Payoff && self.stakes.basis == Basis::Result
    }

    /// "234 : 12", with P1's score first.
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

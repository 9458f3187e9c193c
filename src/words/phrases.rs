//! Numbers, positions, moves and results, as labels and as parts of sentences.

use std::cmp::Ordering;

use super::{Words, say};
use crate::count::grouped;
use crate::game::{Move, Player, Scoring, Span};
use crate::named::Named;
use crate::play::{Analysis, Score, Turn};

impl Words<'_> {
    pub fn number(&self, number: i64) -> String {
        let mut text = String::new();
        self.push_number(&mut text, "", number);
        text
    }

    /// Adds a number to a text, with `plus` before it if it is positive.
    pub fn push_number(&self, text: &mut String, plus: &str, number: i64) {
        *text += [self.minus, "", plus][(number.signum() + 1) as usize];
        *text += itoa::Buffer::new().format(number.unsigned_abs());
    }

    /// A difference, which carries its sign unless it is zero.
    pub fn signed(&self, number: i64) -> String {
        let mut text = String::new();
        self.push_number(&mut text, "+", number);
        text
    }

    /// A position for a label, as `[5,233,7]`, or as `[1,2,…,19,20]` if it needs more than `room`
    /// characters. Its two ends are always shown.
    pub fn label(&self, span: Span, room: usize) -> String {
        self.list(span, ",", room)
    }

    /// A position for a sentence.
    pub fn position(&self, span: Span) -> String {
        self.list(span, ", ", if span.len() <= 8 { 60 } else { 36 })
    }

    fn list(&self, span: Span, comma: &str, room: usize) -> String {
        if self.game.rules.is_pile() {
            return say!(self, "stones", n = span.len());
        }
        let numbers = &self.game.numbers()[span.range()];
        let n = numbers.len();
        let write = |keep: usize| {
            let mut text = String::with_capacity(32) + "[";
            for i in (0..n.min(keep)).chain(keep.max(n.saturating_sub(keep))..n) {
                if i > 0 {
                    text += comma;
                }
                if n > 2 * keep && i == n - keep {
                    text = text + "…" + comma;
                }
                self.push_number(&mut text, "", numbers[i]);
            }
            text + "]"
        };
        let fits = |text: &String| text.chars().count() <= room;
        let whole = (n <= room.max(3)).then(|| write(n)).filter(|text| n <= 3 || fits(text));
        whole.or_else(|| Some(write(2)).filter(fits)).unwrap_or_else(|| write(1))
    }

    /// Whether a move may gain something other than the one number that it takes.
    pub fn gains_need_saying(&self) -> bool {
        let rules = &self.game.rules;
        !rules.is_pile() && !rules.gains_one_number()
    }

    /// What a move takes, for a label: `7`, or `[1,5] (+6)` where the gain needs saying.
    pub fn taken(&self, choice: &Move) -> String {
        let what = match choice.count() {
            count if self.game.rules.is_pile() => return count.to_string(),
            1 => self.number(self.game.numbers()[choice.taken.start()]),
            _ => self.label(choice.taken, 12),
        };
        if choice.count() == 1 && self.game.rules.scoring == Scoring::Taken {
            return what;
        }
        format!("{what} ({})", self.signed(choice.gain))
    }

    /// What a move takes, for a sentence: "the 7 from the right".
    pub fn taking(&self, choice: &Move) -> String {
        let (rules, side) = (&self.game.rules, self.side(choice));
        match choice.count() {
            n if rules.is_pile() => say!(self, "stones", n = n),
            1 => {
                let what = self.number(self.game.numbers()[choice.taken.start()]);
                say!(self, "taking-one", what = what, side = side)
            }
            _ => say!(self, "taking-run", what = self.position(choice.taken), side = side),
        }
    }

    /// A move for a table or a log: "P1 takes 7 (right)".
    pub fn turn(&self, turn: &Turn) -> String {
        self.takes(turn.mover, &turn.choice)
    }

    pub fn takes(&self, mover: Player, choice: &Move) -> String {
        say!(
            self,
            "turn",
            who = self.name(mover),
            what = self.taken(choice),
            side = self.side(choice)
        )
    }

    /// The end that a move takes from, or "only" if there was no choice of ends.
    pub fn side(&self, choice: &Move) -> &'static str {
        if self.game.rules.both_ends && !choice.rest.is_empty() {
            choice.side.name()
        } else {
            "only"
        }
    }

    /// How good a move is, and which is better.
    pub fn grade(&self, analysis: &Analysis, span: Span, choice: &Move) -> String {
        match (analysis.cost(span, choice), analysis.best_move(span)) {
            (cost @ 1.., Some(best)) => {
                say!(self, "grade-mistake", cost = cost.to_string(), taking = self.taking(&best))
            }
            _ if self.game.moves(span).count() == 1 => say!(self, "grade-only"),
            _ if self.game.moves(span).all(|other| analysis.cost(span, &other) == 0) => {
                say!(self, "grade-equal")
            }
            _ => say!(self, "grade-best"),
        }
    }

    /// A position's value to go, as the table shows it.
    pub fn value(&self, to_go: i64) -> String {
        match self.game.rules.is_pile() {
            true => say!(self, if to_go > 0 { "cell-win" } else { "cell-lose" }),
            false => self.number(to_go),
        }
    }

    /// A lead as a noun: "a win by 222", "a tie".
    pub fn outcome(&self, lead: i64) -> String {
        let id = match lead.cmp(&0) {
            Ordering::Greater => "outcome-win",
            Ordering::Less => "outcome-loss",
            Ordering::Equal => "outcome-tie",
        };
        say!(self, id, by = lead.unsigned_abs().to_string())
    }

    /// A final difference as a noun: "a win by 222 for P1", "a tie, which counts for P1".
    pub fn verdict(&self, difference: i64) -> String {
        match difference {
            0 if self.game.rules.classic => say!(self, "verdict-tie-counts"),
            0 => say!(self, "verdict-tie"),
            _ => say!(self, "verdict", outcome = self.outcome(difference)),
        }
    }

    /// How best play chooses between equally good moves.
    pub fn tie_rule(&self) -> String {
        let moves = match self.game.rules {
            rules if !rules.both_ends => "count",
            rules if rules.one_at_a_time() => "side",
            _ => "both",
        };
        say!(self, "equal-moves", moves = moves)
    }

    /// "234 : 12", with P1's score first.
    pub fn scores(&self, score: &Score) -> String {
        let [first, second] = Player::BOTH.map(|player| self.number(score.of(player)));
        format!("{first} : {second}")
    }

    /// Who wins, in a word or two: "P2 wins".
    pub fn winner(&self, difference: i64) -> String {
        match difference.cmp(&0) {
            Ordering::Greater => say!(self, "wins", who = self.name(Player::First)),
            Ordering::Less => say!(self, "wins", who = self.name(Player::Second)),
            Ordering::Equal if self.game.rules.classic => say!(self, "tie-counts"),
            Ordering::Equal => say!(self, "tie"),
        }
    }

    /// A result from P1's side: "P1 loses 12 : 234".
    pub fn result(&self, score: &Score) -> String {
        let id = match score.difference().cmp(&0) {
            Ordering::Greater => "result-win",
            Ordering::Less => "result-loss",
            Ordering::Equal if self.game.rules.classic => "result-tie-counts",
            Ordering::Equal => "result-tie",
        };
        say!(self, id, scores = self.scores(score))
    }

    /// "4 numbers", or "7 stones".
    pub fn amount(&self, len: usize) -> String {
        say!(self, "amount", n = len, shown = grouped(len))
    }
}

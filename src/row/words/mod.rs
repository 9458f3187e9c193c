//! The positions and moves of a row game, as labels and as parts of sentences.

mod formula;

use std::ops::Deref;

use fluent_bundle::FluentValue;

use super::{Game, Move, Scoring, Span, Turn};
use crate::named::Named;
use crate::score::Player;
use crate::words::{Words, say};

/// Speaks about one row game. Its messages may also use `$take`.
#[derive(Clone)]
pub(crate) struct RowWords<'a> {
    words: Words<'a>,
    pub game: &'a Game,
}

impl<'a> Deref for RowWords<'a> {
    type Target = Words<'a>;

    fn deref(&self) -> &Words<'a> {
        &self.words
    }
}

impl<'a> Words<'a> {
    pub fn about(&self, game: &'a Game) -> RowWords<'a> {
        RowWords { words: self.playing_for(game.rules.stakes()), game }
    }
}

impl RowWords<'_> {
    pub fn message(&self, id: &str, mut args: Vec<(&'static str, FluentValue<'_>)>) -> String {
        args.push(("take", self.game.rules.most.into()));
        self.words.message(id, args)
    }

    /// One of the messages that each row game has its own version of, such as `rules-ends`.
    pub fn of_game(&self, topic: &str) -> String {
        self.message(&format!("{topic}-{}", self.game.rules.name), Vec::new())
    }

    /// A position for a label, as `[5,233,7]`, or as `[1,2,…,19,20]` if it needs more than `room`
    /// characters. Its two ends are always shown.
    pub fn label(&self, span: Span, room: usize) -> String {
        self.bracketed(span, ",", room)
    }

    /// A position for a sentence.
    pub fn position(&self, span: Span) -> String {
        self.bracketed(span, ", ", if span.len() <= 8 { 60 } else { 36 })
    }

    fn bracketed(&self, span: Span, comma: &str, room: usize) -> String {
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

    /// What stands at a place of the row.
    pub fn tile(&self, place: usize) -> String {
        if self.game.rules.is_pile() {
            "●".to_owned()
        } else {
            self.number(self.game.numbers()[place])
        }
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

    /// A position's value to go, as the table shows it.
    pub fn value(&self, to_go: i64) -> String {
        match self.game.rules.is_pile() {
            true => say!(self, if to_go > 0 { "cell-win" } else { "cell-lose" }),
            false => self.number(to_go),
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
}

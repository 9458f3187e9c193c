//! The positions and moves of a row game, as labels and as parts of sentences.

mod notation;
mod numbers;

use std::ops::Deref;

use fluent_bundle::FluentValue;

pub(crate) use notation::Notation;
pub(crate) use numbers::Numbers;

use super::{Game, Rules, Span, Take};
use crate::named::Named;
use crate::row::Side;
use crate::score::{Prize, Seat};
use crate::words::{Heading, TableNames, Words, say};

/// Formats messages about one game on a row. Its messages may also use `$take`.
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

    /// The title and number of the problem with these rules, such as "Stone Game III (LeetCode
    /// 1406)". If `--take` has changed the problem's rules, the game is called a variant.
    pub fn title_of(&self, rules: &Rules) -> String {
        match rules.asked() {
            Some(asked) => self.problem_title(asked.problem),
            None => say!(self, "game-variant", title = self.about_one("name", rules.name)),
        }
    }
}

impl RowWords<'_> {
    pub fn message(&self, id: &str, mut args: Vec<(&'static str, FluentValue<'_>)>) -> String {
        args.push(("take", self.game.rules.most.into()));
        args.push(("ties", if self.stakes.tie_counts { "count" } else { "no" }.into()));
        self.words.message(id, args)
    }

    /// One of the messages that each row game has its own version of, such as `rules-ends`.
    pub fn of_game(&self, topic: &str) -> String {
        self.message(&format!("{topic}-{}", self.game.rules.name), Vec::new())
    }

    /// A position for a label, as `[5,233,7]`, or as `[1,2,…,19,20]` if it needs more than `max_chars`
    /// characters. Its two ends are always shown.
    pub fn label(&self, span: Span, max_chars: usize) -> String {
        self.notation().position(self, span, ",", max_chars)
    }

    /// A position for a sentence.
    pub fn position(&self, span: Span) -> String {
        let max_chars = if span.len() <= 8 { 60 } else { 36 };
        self.notation().position(self, span, ", ", max_chars)
    }

    fn notation(&self) -> &'static dyn Notation {
        self.game.rules.notation
    }

    pub fn tile(&self, index: usize) -> String {
        self.notation().tile(self, index)
    }

    /// Whether labels must state a move's gain, because it may differ from a single number taken.
    pub fn gains_need_saying(&self) -> bool {
        let rules = &self.game.rules;
        rules.stakes().prize == Prize::Points && !rules.gains_one_number()
    }

    pub fn taken(&self, choice: &Take) -> String {
        self.notation().taken(self, choice)
    }

    pub fn taking(&self, choice: &Take) -> String {
        self.notation().taking(self, choice)
    }

    /// Describes a move for a table or a log, such as "P1 takes 7 from the right".
    pub fn takes(&self, mover: impl Into<Seat>, choice: &Take) -> String {
        say!(
            self,
            "turn",
            who = self.name(mover),
            what = self.taken(choice),
            side = self.side(choice)
        )
    }

    /// The end that a move takes from, as messages name it.
    pub fn side(&self, choice: &Take) -> &'static str {
        self.game.chosen_side(choice).map_or("only", Side::name)
    }

    pub fn table_names(&self) -> TableNames {
        self.notation().table_names(self)
    }

    pub fn heading(&self, letter: char, index: usize) -> Heading {
        self.notation().heading(self, letter, index)
    }

    pub fn cell_name(&self, span: Span) -> String {
        self.notation().cell_name(self, span)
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

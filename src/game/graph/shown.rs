//! A graph is shown as its game describes it, and otherwise by its labels and its moves' names.

use super::{Described, Graph};
use crate::error::{Result, fail};
use crate::game::{
    Appearance, Choice, Label, MoveFacts, Opponent, Ply, Position, PositionFacts, Shown, Solved,
    Tile, Wording,
};
use crate::named::Named;
use crate::row::analysis::Strategy;
use crate::score::Player;
use crate::words::{Words, say};

impl<G: Described> Shown for Graph<G> {
    fn appearance(&self) -> Appearance {
        Appearance { names_moves: true, ..self.game.appearance() }
    }

    fn rules(&self, words: &Words) -> Option<String> {
        self.game.rules(words)
    }

    fn shortcut(&self, words: &Words) -> Option<String> {
        self.game.shortcut(words)
    }

    fn key_to_moves(&self, words: &Words) -> Option<String> {
        self.game.key_to_moves(words)
    }

    fn how_to_move(&self, words: &Words) -> String {
        self.key_to_moves(words).unwrap_or_else(|| say!(words, "play-help-place"))
    }

    fn label(&self, words: &Words, position: Position, _room: usize) -> Label {
        match self.game.worded_label(words, self.own(position)) {
            Some(text) => Label::Text(text),
            None => self.vertex(position).label.clone(),
        }
    }

    fn phrase(&self, words: &Words, position: Position) -> String {
        self.label(words, position, usize::MAX).in_one_line()
    }

    fn input(&self, position: Position) -> Option<String> {
        self.game.input(self.own(position))
    }

    fn with_leaf(&self, path: &[u32], number: &str) -> Option<String> {
        self.game.with_leaf(path, number)
    }

    fn word(&self, words: &Words, position: Position, place: u32, wording: Wording) -> String {
        let name = self.move_name(position, place);
        let Wording::Sentence(mood) = wording else { return name.to_owned() };
        let own = self.game.move_sentence(words, self.own(position), place as usize, mood);
        own.unwrap_or_else(|| {
            say!(words, "move-named", who = mood.who(words), mood = mood.name(), name = name)
        })
    }

    fn find(&self, position: Position, name: &str) -> Option<u32> {
        let name = name.trim().replace('：', ":");
        let choices = self.choices(position);
        let has_the_name = |choice: &&Choice| self.move_name(position, choice.place) == name;
        let leads_to_the_name = |choice: &&Choice| {
            self.appearance().names_nodes
                && !self.is_over(choice.to)
                && self.vertex(choice.to).label.in_one_line().eq_ignore_ascii_case(&name)
        };
        let found = choices.iter().find(has_the_name);
        found.or_else(|| choices.iter().find(leads_to_the_name)).map(|choice| choice.place)
    }

    fn board(&self, _words: &Words, line: &[Ply]) -> Vec<Vec<Tile>> {
        self.game.board(self.own(self.end_of(line).position))
    }

    fn facts(&self, position: Position) -> PositionFacts {
        PositionFacts::Position(self.vertex(position).label.in_one_line())
    }

    fn move_facts(&self, position: Position, place: u32) -> MoveFacts<'_> {
        MoveFacts::Named { r#move: self.move_name(position, place) }
    }

    fn opponent(&self, strategy: Strategy, _seat: Player) -> Result<Opponent<'_>> {
        if strategy != Strategy::Optimal {
            fail!("strategy-needs-row", name = strategy.name());
        }
        Ok(Box::new(|state| self.best(state)))
    }
}

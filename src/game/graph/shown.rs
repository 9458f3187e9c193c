//! A graph is shown as its game describes it, and otherwise by its labels and its moves' names.

use super::{Described, Graph};
use crate::game::{
    Appearance, Game, Label, MoveFacts, Ply, Position, PositionFacts, Solved, Tile, Wording,
};
use crate::words::{Words, say};

impl<G: Described> Game for Graph<G> {
    fn appearance(&self) -> Appearance {
        Appearance { names_moves: true, ..Appearance::default() }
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

    fn how_it_estimates(&self, words: &Words) -> Option<String> {
        self.game.how_it_estimates(words)
    }

    fn label(&self, _words: &Words, position: Position, _room: usize) -> Label {
        self.vertex(position).label.clone()
    }

    fn phrase(&self, words: &Words, position: Position) -> String {
        self.label(words, position, usize::MAX).in_one_line()
    }

    fn input(&self, position: Position) -> Option<String> {
        self.game.input(self.own(position))
    }

    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String {
        let name = self.move_name(position, index);
        let Wording::Sentence(mood) = wording else { return name.to_owned() };
        let own = self.game.move_sentence(words, self.own(position), index as usize, mood);
        own.unwrap_or_else(|| {
            say!(words, "move-named", who = mood.who(words), mood = mood.name(), name = name)
        })
    }

    fn find(&self, position: Position, name: &str) -> Option<u32> {
        let name = name.trim().replace('：', ":");
        let mut indices = self.moves(position).into_iter().map(|choice| choice.index);
        indices.find(|&index| self.move_name(position, index) == name)
    }

    fn board(&self, _words: &Words, line: &[Ply]) -> Vec<Vec<Tile>> {
        self.game.board(self.own(self.end_of(line).position))
    }

    fn facts(&self, position: Position) -> PositionFacts {
        PositionFacts::Position(self.vertex(position).label.in_one_line())
    }

    fn move_facts(&self, position: Position, index: u32) -> MoveFacts<'_> {
        MoveFacts::Named { r#move: self.move_name(position, index).into() }
    }
}

//! How a textbook's tree is put into words. A move is known by the node that it leads to.

use super::branch::Branch;
use super::solved::BookTree;
use crate::game::{
    Appearance, Game, Label, Mood, MoveFacts, Ply, Position, PositionFacts, Solved, Tile, Unknown,
    Wording,
};
use crate::score::{Fraction, NodeKind};
use crate::words::{Words, say};

impl BookTree {
    /// What a node is called. An unknown leaf goes by its unknown, unless it has a name of its own.
    fn name(&self, position: Position) -> Option<&str> {
        let node = self.node(position);
        node.name.as_deref().or(node.unknown.as_deref())
    }

    fn sentence(&self, words: &Words, from: Position, to: Position, mood: Mood) -> String {
        let id = match (self.node(from).kind, self.is_over(to)) {
            (NodeKind::Chance, _) => "move-by-chance",
            (_, true) => "move-leaf",
            (_, false) => "move-to",
        };
        let probability =
            self.node(to).probability.map(|share| share.to_string()).unwrap_or_default();
        say!(
            words,
            id,
            who = mood.who(words),
            mood = mood.name(),
            to = self.phrase(words, to),
            probability = probability
        )
    }
}

impl Game for BookTree {
    fn appearance(&self) -> Appearance {
        Appearance {
            has_triangles: true,
            names_nodes: true,
            names_moves: true,
            has_editable_leaves: true,
            ..Appearance::default()
        }
    }

    fn rules(&self, words: &Words) -> Option<String> {
        let properties = self.properties;
        Some(if properties.alternates {
            say!(words, "rules-leaves", who = words.name(properties.first))
        } else {
            let chance = properties.has_chance.then(|| say!(words, "rules-chance"));
            words.join([say!(words, "rules-kinds")].into_iter().chain(chance))
        })
    }

    fn key_to_moves(&self, words: &Words) -> Option<String> {
        self.properties.has_chance.then(|| say!(words, "note-probabilities"))
    }

    fn how_to_move(&self, words: &Words) -> String {
        say!(words, "play-help-place")
    }

    fn how_it_estimates(&self, words: &Words) -> Option<String> {
        let has_estimates = self.nodes.iter().any(|node| !node.is_leaf() && node.number.is_some());
        (has_estimates && self.unknown.is_none()).then(|| say!(words, "estimate-tree"))
    }

    fn label(&self, words: &Words, position: Position, _room: usize) -> Label {
        let node = self.node(position);
        Label::Text(match (&node.name, &node.unknown) {
            (Some(name), Some(unknown)) => format!("{name}: {unknown}"),
            _ => self.phrase(words, position),
        })
    }

    fn phrase(&self, words: &Words, position: Position) -> String {
        let number =
            || words.playing_for(self.properties.stakes).number(self.values[position.number()]);
        self.name(position).map_or_else(number, str::to_owned)
    }

    fn is_only_a_number(&self, position: Position) -> bool {
        self.name(position).is_none()
    }

    fn input(&self, position: Position) -> Option<String> {
        let path = self.path_to(position.number());
        let mut branch = &*self.written;
        for index in path {
            branch = &branch.children()[index as usize];
        }
        Some(branch.to_string())
    }

    fn with_leaf(&self, path: &[u32], number: Fraction) -> Option<String> {
        let mut tree = Branch::clone(&self.written);
        tree.at_mut(path)?.set_number(number);
        Some(tree.to_string())
    }

    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String {
        let Some(to) = self.child(position, index) else { return String::new() };
        match (wording, self.name(to)) {
            (Wording::Sentence(mood), _) => self.sentence(words, position, to, mood),
            (Wording::Option, Some(name)) => name.to_owned(),
            _ => (index + 1).to_string(),
        }
    }

    /// By its place, or by the name of the child. Case matters only between two names.
    fn find(&self, position: Position, name: &str) -> Option<u32> {
        let name = name.trim();
        let choices = self.moves(position);
        let named = |is_it: &dyn Fn(&str) -> bool| {
            choices.iter().find(|choice| self.name(choice.to).is_some_and(is_it))
        };
        let placed =
            name.parse::<usize>().ok().and_then(|index| choices.get(index.checked_sub(1)?));
        let found = placed
            .or_else(|| named(&|own| own == name))
            .or_else(|| named(&|own| own.to_lowercase() == name.to_lowercase()));
        found.map(|choice| choice.index)
    }

    fn board(&self, _words: &Words, _line: &[Ply]) -> Vec<Vec<Tile>> {
        Vec::new()
    }

    fn facts(&self, position: Position) -> PositionFacts {
        let number =
            || self.properties.stakes.scale.fraction(self.values[position.number()]).to_string();
        PositionFacts::Position(self.name(position).map_or_else(number, str::to_owned))
    }

    fn move_facts(&self, _position: Position, index: u32) -> MoveFacts<'_> {
        MoveFacts::Named { r#move: (index + 1).to_string().into() }
    }

    fn unknown(&self) -> Option<&dyn Unknown> {
        self.unknown.map(|_| self as _)
    }
}

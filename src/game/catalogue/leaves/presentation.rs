//! The labels and sentences for a textbook tree. A move is named after the node that it leads to.

use super::branch::Branch;
use super::nodes::BookNode;
use super::solved::BookTree;
use crate::game::{
    Appearance, Game, Label, Mood, Move, MoveFacts, Position, PositionFacts, Properties, Solved,
    Topic, Unknown, Wording,
};
use crate::score::{Fraction, Lead, NodeKind};
use crate::words::{Words, say};

impl BookTree {
    /// A node's name. An unknown leaf without a name is called by its variable.
    fn name(&self, position: Position) -> Option<&str> {
        let node = self.node(position);
        node.name.as_deref().or(node.unknown.as_deref())
    }

    fn sentence(&self, words: &Words, from: Position, to: Position, mood: Mood) -> String {
        let id = match (self.node(from).kind, self.node(to).is_leaf()) {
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
    fn solved(&self) -> &(dyn Solved + 'static) {
        &self.graph
    }

    fn appearance(&self) -> Appearance {
        Appearance {
            is_textbook_tree: true,
            names_nodes: true,
            names_moves: true,
            has_editable_leaves: true,
            ..Appearance::default()
        }
    }

    fn about(&self, words: &Words, topic: Topic) -> Option<String> {
        let Properties { first, alternates, has_chance, .. } = self.graph.properties;
        let has_an_estimate = |node: &BookNode| !node.is_leaf() && node.number.is_some();
        Some(match topic {
            Topic::Rules if alternates => say!(words, "rules-leaves", who = words.name(first)),
            Topic::Rules => {
                let chance = has_chance.then(|| say!(words, "rules-chance"));
                words.join([say!(words, "rules-kinds")].into_iter().chain(chance))
            }
            Topic::MoveLegend if has_chance => say!(words, "note-probabilities"),
            Topic::HowToMove => say!(words, "play-help-number"),
            Topic::Estimate if self.unknown.is_none() && self.nodes.iter().any(has_an_estimate) => {
                say!(words, "estimate-tree")
            }
            _ => return None,
        })
    }

    fn label(&self, words: &Words, position: Position, _max_chars: usize) -> Label {
        let node = self.node(position);
        Label::Text(match (&node.name, &node.unknown) {
            (Some(name), Some(unknown)) => format!("{name}: {unknown}"),
            _ => self.phrase(words, position),
        })
    }

    fn phrase(&self, words: &Words, position: Position) -> String {
        let number =
            || words.playing_for(self.graph.properties.stakes).number(self.worth(position));
        self.name(position).map_or_else(number, str::to_owned)
    }

    fn is_only_a_number(&self, position: Position) -> bool {
        self.name(position).is_none()
    }

    fn input(&self, position: Position) -> Option<String> {
        let path = self.path_to(position);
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
        let Some(Move { to, .. }) = self.graph.move_at(position, index) else {
            return String::new();
        };
        match (wording, self.name(to)) {
            (Wording::Sentence(mood), _) => self.sentence(words, position, to, mood),
            (Wording::Option, Some(name)) => name.to_owned(),
            (Wording::Aside, _) => String::new(),
            _ => (index + 1).to_string(),
        }
    }

    /// Finds a move by its number or by the child's name. Letter case matters only if two names
    /// differ by case.
    fn find(&self, position: Position, name: &str) -> Option<u32> {
        let name = name.trim();
        let choices = self.graph.moves(position);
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

    fn facts(&self, position: Position) -> PositionFacts {
        let number = || self.scale().fraction(self.worth(position)).to_string();
        PositionFacts::Position(self.name(position).map_or_else(number, str::to_owned))
    }

    fn move_facts(&self, _position: Position, index: u32) -> MoveFacts<'_> {
        MoveFacts::Named { r#move: (index + 1).to_string().into() }
    }

    fn estimate(&self, position: Position) -> Option<Lead> {
        self.node(position).lead(self.scale()).map(Lead)
    }

    fn unknown(&self) -> Option<&dyn Unknown> {
        self.unknown.map(|_| self as _)
    }
}

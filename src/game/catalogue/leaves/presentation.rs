//! The labels and sentences for a textbook tree. A move is named after the node that it leads to.

use std::rc::Rc;

use super::branch::Branch;
use super::nodes::BookNode;
use super::solved::BookTree;
use crate::game::{
    Appearance, Game, Label, Mood, Move, MoveFacts, Position, PositionFacts, Properties, Solved,
    Topic, Unknown, Wording,
};
use crate::score::{Fraction, Lead, NodeKind};
use crate::words::{Voice, Words, say};

impl BookTree {
    /// A node's name. An unknown leaf without a name is called by its variable.
    fn name(&self, position: Position) -> Option<&str> {
        let node = self.node(position);
        node.name.as_deref().or(node.unknown.as_deref())
    }

    fn sentence(&self, words: &Words, from: Position, to: Position, mood: Mood) -> String {
        let BookNode { move_name, probability, .. } = self.node(to);
        let id = match (self.node(from).kind, self.node(to).is_leaf()) {
            (NodeKind::Chance, _) => "move-by-chance",
            _ if move_name.is_some() => "move-by-name",
            (_, true) => "move-leaf",
            (_, false) => "move-to",
        };
        say!(
            words,
            id,
            who = mood.who(words),
            mood = mood.name(),
            name = move_name.as_deref().unwrap_or_default(),
            to = self.phrase(words, to),
            probability = probability.map(|share| share.to_string()).unwrap_or_default()
        )
    }

    fn rules(&self, words: &Words) -> String {
        let Properties { first, alternates, has_chance, stakes, .. } = self.graph.properties;
        let rules = match stakes.has_tuples() {
            true => say!(words, "rules-payoffs", players = words.players()),
            false if alternates => say!(words, "rules-leaves", who = words.name(first)),
            false => say!(words, "rules-kinds"),
        };
        words.join([rules].into_iter().chain(has_chance.then(|| say!(words, "rules-chance"))))
    }

    /// The value of a node, as the text for a leaf without a name.
    fn value_text(&self, words: &Words, position: Position) -> String {
        let value = self.graph.tuple(position).unwrap_or(self.worth(position).into());
        words.playing_for(self.graph.properties.stakes).signed(value)
    }

    /// A move's own name, or else its number.
    fn move_name(&self, position: Position, index: u32) -> String {
        let choice = self.graph.move_at(position, index);
        let name = choice.and_then(|choice| self.node(choice.to).move_name.clone());
        name.unwrap_or_else(|| (index + 1).to_string())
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
            labels_edges: self.has_move_names,
            has_editable_leaves: self.gambit.is_none()
                && !self.graph.properties.stakes.has_tuples(),
            ..Appearance::default()
        }
    }

    fn players(&self) -> Option<Rc<[String]>> {
        self.gambit.as_ref().map(|file| Rc::clone(&file.players))
    }

    fn about(&self, words: &Words, topic: Topic) -> Option<String> {
        let has_an_estimate = |node: &BookNode| !node.is_leaf() && node.number.is_some();
        Some(match topic {
            Topic::Rules => self.rules(words),
            Topic::MoveLegend if self.graph.properties.has_chance => {
                say!(words, "note-probabilities")
            }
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
        self.name(position).map_or_else(|| self.value_text(words, position), str::to_owned)
    }

    fn is_only_a_number(&self, position: Position) -> bool {
        self.name(position).is_none()
    }

    fn input(&self, position: Position) -> Option<String> {
        let path = self.path_to(position);
        if let Some(file) = &self.gambit {
            return path.is_empty().then(|| file.text.clone());
        }
        let mut branch = &*self.written;
        for index in path {
            branch = &branch.children()[index as usize];
        }
        Some(branch.to_string())
    }

    fn with_leaf(&self, path: &[u32], number: Fraction) -> Option<String> {
        self.appearance().has_editable_leaves.then_some(())?;
        let mut tree = Branch::clone(&self.written);
        tree.at_mut(path)?.set_number(number);
        Some(tree.to_string())
    }

    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String {
        let Some(Move { to, .. }) = self.graph.move_at(position, index) else {
            return String::new();
        };
        let has_a_name = self.node(to).move_name.is_some();
        match (wording, self.name(to)) {
            (Wording::Sentence(mood), _) => self.sentence(words, position, to, mood),
            (Wording::Option, Some(name)) if !has_a_name => name.to_owned(),
            (Wording::Label, _) if self.has_move_names && !has_a_name => String::new(),
            (Wording::Aside, _) => String::new(),
            _ => self.move_name(position, index),
        }
    }

    /// Finds a move by its name or number, or by the child's name. Letter case matters only if two
    /// names differ by case.
    fn find(&self, position: Position, name: &str) -> Option<u32> {
        let name = name.trim();
        let choices = self.graph.moves(position);
        let named = |is_it: &dyn Fn(&str) -> bool| {
            let by_move = |it: &&Move| self.node(it.to).move_name.as_deref().is_some_and(is_it);
            let by_child = |it: &&Move| self.name(it.to).is_some_and(is_it);
            choices.iter().find(by_move).or_else(|| choices.iter().find(by_child))
        };
        let placed = || choices.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        let found = named(&|own| own == name)
            .or_else(placed)
            .or_else(|| named(&|own| own.to_lowercase() == name.to_lowercase()));
        found.map(|choice| choice.index)
    }

    fn facts(&self, position: Position) -> PositionFacts {
        PositionFacts::Position(self.phrase(&Words::new(&Voice::default()), position))
    }

    fn move_facts(&self, position: Position, index: u32) -> MoveFacts<'_> {
        MoveFacts::Named { r#move: self.move_name(position, index).into() }
    }

    fn estimate(&self, position: Position) -> Option<Lead> {
        self.node(position).lead(self.scale()).map(Lead)
    }

    fn unknown(&self) -> Option<&dyn Unknown> {
        self.unknown.map(|_| self as _)
    }
}

//! A solved [`Playable`] game. It is presented through [`Described`], which defaults to its labels
//! and move names.

use std::collections::HashMap;
use std::hash::Hash;

use super::{Described, Playable, Undescribed};
use crate::error::{Result, fail};
use crate::game::catalogue::Problem;
use crate::game::graph::{Edge, Graph, Limits, Rules};
use crate::game::table::Grid;
use crate::game::{
    Appearance, Game, Label, Mood, MoveFacts, Ply, Position, PositionFacts, Solved, Tile, Topic,
    Wording,
};
use crate::score::{Judged, Lead, NodeKind, Prize, Stakes};
use crate::text::{fits_every_format, printable};
use crate::words::{Words, say};

/// The most characters in a label or in the name of a move.
const LABEL_LIMIT: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct SolvedPlayable<D: Described> {
    description: D,
    pub(super) graph: Graph,
    /// The game's own representation of each position.
    positions: Vec<D::Position>,
    pub(super) labels: Vec<Label>,
    /// The problem that the game is. Its messages say whatever the description does not.
    judged: Option<Judged>,
}

impl<G: Playable> Rules for &G {
    type Position = G::Position;

    fn kind(&self, _: &G::Position) -> Option<NodeKind> {
        None
    }

    fn for_each_move(&self, position: &G::Position, mut visit: impl FnMut(Edge, G::Position)) {
        let mut index = 0;
        G::for_each_move(self, position, &mut |name, to| {
            let gain = self.gain(position, index);
            visit(Edge { name: name.into(), gain, probability: None }, to);
            index += 1;
        });
    }

    fn result(&self, position: &G::Position) -> Result<i64> {
        Ok(G::result(self, position))
    }

    fn estimate(&self, position: &G::Position) -> Result<i64> {
        match G::estimate(self, position) {
            Some(estimate) => Ok(estimate),
            None => fail!("game-estimate", position = self.quote(position)),
        }
    }

    fn quote(&self, position: &G::Position) -> String {
        quote(&self.label(position))
    }
}

impl SolvedPlayable<Undescribed> {
    /// Solves a library user's game. Also returns its positions, in the order of their IDs.
    pub fn undescribed<G: Playable>(game: &G, limits: Limits) -> Result<(Self, Vec<G::Position>)> {
        let (graph, positions) = Graph::solve(&game, game.start(), game.first(), limits)?;
        for edge in &graph.edges {
            check(&edge.name, [&*edge.name])?;
        }
        let labels = positions.iter().map(|position| label(game.label(position)));
        let labels = labels.collect::<Result<_>>()?;
        let solved = Self {
            description: Undescribed,
            graph,
            positions: vec![(); positions.len()],
            labels,
            judged: None,
        };
        Ok((solved, positions))
    }
}

impl<D: Described> SolvedPlayable<D> {
    /// Solves a built-in game.
    pub fn new(game: D, limits: Limits) -> Result<Self>
    where
        D: Playable<Position = <D as Described>::Position>,
        <D as Described>::Position: Eq + Hash,
    {
        let (SolvedPlayable { mut graph, labels, .. }, positions) =
            SolvedPlayable::undescribed(&game, limits)?;
        let mut firsts = HashMap::new();
        let class =
            |(number, position)| Some(*firsts.entry(game.canonical(position)?).or_insert(number));
        graph.classes = positions.iter().enumerate().map_while(class).collect();
        graph.properties.stakes = game.stakes(graph.properties.stakes);
        Ok(Self { description: game, graph, positions, labels, judged: None })
    }

    /// Marks the game as an online judge's problem. One with gains is played for points, even on an
    /// input where every move gains 0.
    pub fn judged_as(mut self, judged: Judged, has_gains: bool) -> Self {
        if has_gains {
            self.graph.properties.has_gains = true;
            self.graph.properties.stakes = Stakes::of(Prize::Points);
        }
        Self { judged: Some(judged), ..self }
    }

    fn own(&self, position: Position) -> &D::Position {
        &self.positions[position.number()]
    }

    pub fn move_name(&self, position: Position, index: u32) -> &str {
        &self.graph.edge(position, index).name
    }

    /// A move's name, and its gain in a game that has gains: `left (+7)`.
    fn move_label(&self, words: &Words, position: Position, index: u32) -> String {
        let Edge { name, gain, .. } = self.graph.edge(position, index);
        if self.graph.properties.has_gains {
            format!("{name} ({})", words.signed(*gain))
        } else {
            name.to_string()
        }
    }

    /// What the game's problem says on a topic.
    fn of_the_problem(&self, words: &Words, topic: Topic) -> Option<String> {
        let name = self.judged.as_ref()?.problem;
        let has_gains = self.graph.properties.has_gains;
        Some(match topic {
            Topic::Problem => say!(words, "lesson-problem", problem = words.problem_title(name)),
            Topic::Rules => words.about_one("rules", name),
            Topic::MoveLegend => words.about_one("legend", name),
            Topic::Greedy if has_gains => words.about_one("greedy", name),
            Topic::Shortcut if !has_gains => words.about_one("pattern", name),
            _ => return None,
        })
    }

    /// Describes a move in a sentence: the description's own, the problem's, or "P1 plays 3". A
    /// message may use the move's `$name`, its `$gain`, and `$n`, which counts the moves from 1.
    fn move_sentence(&self, words: &Words, position: Position, index: u32, mood: Mood) -> String {
        let own = self.description.move_sentence(words, self.own(position), index as usize, mood);
        own.unwrap_or_else(|| {
            let Edge { name, gain, .. } = self.graph.edge(position, index);
            let (id, name) = match &self.judged {
                Some(judged) => (format!("move-{}", judged.problem), name.to_string()),
                None => ("move-named".to_owned(), self.move_label(words, position, index)),
            };
            let who = mood.who(words);
            say!(
                words,
                &id,
                who = who,
                n = index + 1,
                mood = mood.name(),
                name = name,
                gain = words.signed(*gain)
            )
        })
    }

    /// The default text on a topic, which applies to any game.
    fn in_general(&self, words: &Words, topic: Topic) -> Option<String> {
        let id = match topic {
            Topic::HowToMove => match self.about(words, Topic::MoveLegend) {
                Some(key) => return Some(key),
                None => "play-help-number",
            },
            Topic::Cell if self.graph.properties.stakes.is_win_or_lose() => "table-meaning-wins",
            Topic::Cell => "table-meaning-any",
            _ if !self.graph.properties.has_gains => return None,
            Topic::MoveLegend => "note-gain",
            Topic::Greedy => "greedy-any",
            Topic::TieRule => "equal-moves-any",
            Topic::Recurrence => "recurrence-any",
            Topic::Symbols => "symbols-any",
            _ => return None,
        };
        Some(say!(words, id))
    }
}

impl<D: Described> Game for SolvedPlayable<D> {
    fn solved(&self) -> &(dyn Solved + 'static) {
        &self.graph
    }

    fn appearance(&self) -> Appearance {
        Appearance { names_moves: true, ..Appearance::default() }
    }

    fn about(&self, words: &Words, topic: Topic) -> Option<String> {
        let own = self.description.about(words, topic);
        own.or_else(|| self.of_the_problem(words, topic)).or_else(|| self.in_general(words, topic))
    }

    fn label(&self, _words: &Words, position: Position, _max_chars: usize) -> Label {
        self.labels[position.number()].clone()
    }

    fn phrase(&self, _words: &Words, position: Position) -> String {
        self.labels[position.number()].in_one_line()
    }

    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String {
        let name = self.move_name(position, index);
        match wording {
            Wording::Name => name.to_owned(),
            Wording::Label | Wording::Option => self.move_label(words, position, index),
            Wording::Noun if self.judged.is_some() => {
                let name = self.move_sentence(words, position, index, Mood::Advice);
                say!(words, "move-noun", name = name)
            }
            Wording::Noun => say!(words, "move-noun", name = name),
            Wording::Aside => String::new(),
            Wording::Sentence(mood) => self.move_sentence(words, position, index, mood),
        }
    }

    fn find(&self, position: Position, name: &str) -> Option<u32> {
        let name = name.trim().replace('：', ":");
        let mut indices = self.graph.moves(position).into_iter().map(|choice| choice.index);
        indices.find(|&index| self.move_name(position, index) == name)
    }

    fn input(&self, position: Position) -> Option<String> {
        self.description.input(self.own(position))
    }

    fn board(&self, _words: &Words, line: &[Ply]) -> Vec<Vec<Tile>> {
        let position = self.solved().end_of(line).position;
        let tiles = self.description.board(self.own(position));
        if !tiles.is_empty() {
            return tiles;
        }
        self.labels[position.number()].to_string().lines().map(|row| vec![Tile::gap(row)]).collect()
    }

    fn facts(&self, position: Position) -> PositionFacts {
        PositionFacts::Position(self.labels[position.number()].in_one_line())
    }

    fn move_facts(&self, position: Position, index: u32) -> MoveFacts<'_> {
        MoveFacts::Named { r#move: self.move_name(position, index).into() }
    }

    fn estimate(&self, position: Position) -> Option<Lead> {
        self.description.evaluate(self.own(position)).map(Lead)
    }

    fn greedy_trap(&self) -> Option<Box<dyn Game>> {
        Problem::named(self.judged.as_ref()?.problem)?.first_example()
    }

    fn judged(&self) -> Option<Judged> {
        self.judged.clone()
    }

    fn grid(&self) -> Option<&dyn Grid> {
        let is_whole = self.graph.properties.lookahead.is_none();
        (is_whole && self.description.has_table()).then_some(self)
    }
}

/// Converts the text from [`Playable::label`] to a label. Several lines make a board.
fn label(text: String) -> Result<Label> {
    check(&text, text.split('\n'))?;
    Ok(if text.contains('\n') { Label::Board(text) } else { Label::Text(text) })
}

/// Refuses a text that is too long, or has a line that some format cannot carry.
fn check<'a>(text: &str, lines: impl IntoIterator<Item = &'a str>) -> Result<()> {
    if !lines.into_iter().all(fits_every_format) || text.chars().count() > LABEL_LIMIT {
        fail!("game-text", text = quote(text), limit = LABEL_LIMIT);
    }
    Ok(())
}

fn quote(text: &str) -> String {
    printable(&text.replace('\n', "/")).chars().take(40).collect()
}

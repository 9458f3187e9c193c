//! Any other game, as the graph of its positions.

mod enumerate;
mod wording;

use std::ops::Range;

pub(crate) use enumerate::{MOVE_LIMIT, POSITION_LIMIT};
pub(crate) use wording::Kind;

use super::{Cache, Choice, MoveFacts, Nature, Position, PositionFacts, Solved, Tally, Wording};
use crate::score::{ByPlayer, Player, ToGo};
use crate::words::Words;

/// Positions are numbered in the order in which they were solved, so the start comes last.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    kind: Kind,
    nature: Nature,
    positions: Vec<Vertex>,
    /// Each move's name and the position that it leads to.
    moves: Vec<(u32, u32)>,
    names: Vec<String>,
}

#[derive(Clone, Debug)]
struct Vertex {
    label: String,
    to_go: i64,
    moves: Range<u32>,
    /// Who may have to move here.
    movers: ByPlayer<bool>,
}

impl Graph {
    fn vertex(&self, position: Position) -> &Vertex {
        &self.positions[self.index(position)]
    }

    fn moves(&self, position: Position) -> &[(u32, u32)] {
        let moves = &self.vertex(position).moves;
        &self.moves[moves.start as usize..moves.end as usize]
    }

    pub fn move_name(&self, position: Position, place: u32) -> &str {
        &self.names[self.moves(position)[place as usize].0 as usize]
    }

    /// Follows recursion with a cache, with a stack of its own.
    fn first_calls(&self, root: Position) -> FirstCalls {
        let mut calls = FirstCalls(vec![None; self.positions.len()]);
        let mut stack = vec![(root, None, 0)];
        while let Some((position, caller, next)) = stack.last_mut() {
            let (position, place) = (*position, *next);
            if let Some(&(_, to)) = self.moves(position).get(place as usize) {
                *next += 1;
                if calls.0[to as usize].is_none() {
                    stack.push((Position([to, 0]), Some((position.0[0], place)), 0));
                }
                continue;
            }
            let work = |choice: Choice| match calls.is_first(position, &choice) {
                true => calls.work(choice.to),
                false => Tally::HIT,
            };
            let work = Tally::above(self.choices(position).into_iter().map(work));
            calls.0[self.index(position)] = Some(FirstCall { caller: *caller, work });
            stack.pop();
        }
        calls
    }
}

#[derive(Clone)]
struct FirstCall {
    /// The position that makes it, and the place of its move.
    caller: Option<(u32, u32)>,
    work: Tally,
}

struct FirstCalls(Vec<Option<FirstCall>>);

impl Cache for FirstCalls {
    fn is_first(&self, from: Position, choice: &Choice) -> bool {
        let call = self.0[choice.to.0[0] as usize].as_ref();
        call.is_some_and(|call| call.caller == Some((from.0[0], choice.place)))
    }

    fn work(&self, position: Position) -> Tally {
        self.0[position.0[0] as usize].as_ref().map(|call| call.work).unwrap_or_default()
    }
}

impl Solved for Graph {
    fn nature(&self) -> Nature {
        self.nature
    }

    fn start(&self) -> Position {
        Position([self.positions.len() as u32 - 1, 0])
    }

    fn choices(&self, position: Position) -> Vec<Choice> {
        let choice = |(place, &(_, to))| Choice { place, gain: 0, to: Position([to, 0]) };
        (0..).zip(self.moves(position)).map(choice).collect()
    }

    fn is_over(&self, position: Position) -> bool {
        self.vertex(position).moves.is_empty()
    }

    fn to_go(&self, position: Position) -> ToGo {
        ToGo(self.vertex(position).to_go)
    }

    fn index(&self, position: Position) -> usize {
        position.0[0] as usize
    }

    fn shape(&self, position: Position) -> usize {
        self.index(position)
    }

    fn mover_at(&self, position: Position) -> Option<Player> {
        let movers = self.vertex(position).movers;
        Player::BOTH.into_iter().find(|player| !movers[player.other()])
    }

    fn reach(&self, position: Position) -> (usize, usize) {
        let work = self.first_calls(position).work(position);
        let [positions, calls] = [work.forks + work.leaves, work.calls()]
            .map(|count| count.exact().unwrap_or(0) as usize);
        (positions, calls - 1)
    }

    fn cache(&self, root: Position) -> Box<dyn Cache> {
        Box::new(self.first_calls(root))
    }

    fn find(&self, position: Position, name: &str) -> Option<u32> {
        let name = name.trim().replace('：', ":");
        let places = || 0..self.moves(position).len() as u32;
        let named = places().find(|&place| self.move_name(position, place) == name);
        // In a textbook's tree, a node's letter says more than its place.
        let lettered = |choice: &Choice| {
            !self.is_over(choice.to) && self.vertex(choice.to).label.eq_ignore_ascii_case(&name)
        };
        named.or_else(|| {
            let choices = self.choices(position).into_iter().filter(|_| self.nature.is_textbook);
            choices.filter(lettered).map(|choice| choice.place).next()
        })
    }

    fn rules(&self, words: &Words) -> Option<String> {
        self.kind.rules(words, self.nature.first, self.is_over(self.start()))
    }

    fn shortcut(&self, words: &Words) -> Option<String> {
        self.kind.shortcut(words)
    }

    fn key_to_moves(&self, words: &Words) -> Option<String> {
        self.kind.key_to_moves(words)
    }

    fn label(&self, words: &Words, position: Position, _room: usize) -> String {
        match self.mover_at(position) {
            Some(mover) if self.nature.is_textbook && self.is_over(position) => {
                words.number(mover.signed(self.vertex(position).to_go))
            }
            _ => self.vertex(position).label.clone(),
        }
    }

    fn phrase(&self, words: &Words, position: Position) -> String {
        self.label(words, position, usize::MAX).replace('\n', "/")
    }

    fn word(&self, words: &Words, position: Position, place: u32, wording: Wording) -> String {
        let name = self.move_name(position, place);
        let (who, mood) = match wording {
            Wording::Name | Wording::Label | Wording::Option => return name.to_owned(),
            Wording::Turn(mover) => (words.name(mover), "turn"),
            Wording::Advice => ("", "advice"),
        };
        let to = Position([self.moves(position)[place as usize].1, 0]);
        self.kind.sentence(words, who, mood, name, &self.phrase(words, to), self.is_over(to))
    }

    fn facts(&self, position: Position) -> PositionFacts {
        PositionFacts::Position(self.vertex(position).label.replace('\n', "/"))
    }

    fn move_facts(&self, position: Position, place: u32) -> MoveFacts<'_> {
        MoveFacts::Named { r#move: self.move_name(position, place) }
    }
}

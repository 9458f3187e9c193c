//! Implements [`Game`] for a game on a row, so that other modules treat it like any other game.

mod board;
mod grid;
mod solved;
mod strategies;
mod topics;

use super::table::Grid;
use super::{
    Appearance, Complexities, Game, Label, Mood, MoveFacts, Opponent, Ply, Position, PositionFacts,
    Solved, Strategy, Tile, Topic, Wording,
};
use crate::error::Result;
use crate::named::Named;
use crate::row::analysis::Analysis;
use crate::row::{MoveName, Side, Span, Take, joined};
use crate::score::{Judged, Lead, Player};
use crate::words::{Words, say};

impl From<Span> for Position {
    fn from(span: Span) -> Self {
        Self([span.start() as u32, span.end() as u32])
    }
}

impl Position {
    /// What is left of the row, in a game on a row.
    pub fn span(self) -> Span {
        Span::new(self.0[0] as usize, self.0[1] as usize)
    }
}

impl Analysis {
    /// What the move that has this index takes.
    pub(crate) fn take_at(&self, position: Position, index: u32) -> Take {
        self.game.move_at(position.span(), index as usize)
    }

    fn index_of(&self, span: Span, take: Take) -> Option<u32> {
        self.game.moves(span).position(|other| other == take).map(|index| index as u32)
    }
}

impl Game for Analysis {
    fn solved(&self) -> &(dyn Solved + 'static) {
        self
    }

    fn appearance(&self) -> Appearance {
        let rules = &self.game.rules;
        Appearance {
            has_code_listings: rules.has_code_listings,
            has_misconceptions: rules.has_misconceptions,
            ..Appearance::default()
        }
    }

    fn about(&self, words: &Words, topic: Topic) -> Option<String> {
        self.sentences_on(words, topic)
    }

    fn label(&self, words: &Words, position: Position, max_chars: usize) -> Label {
        Label::Text(words.about(&self.game).label(position.span(), max_chars))
    }

    fn phrase(&self, words: &Words, position: Position) -> String {
        words.about(&self.game).position(position.span())
    }

    fn is_only_a_number(&self, position: Position) -> bool {
        position.span().is_empty()
    }

    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String {
        let words = words.about(&self.game);
        let take = self.take_at(position, index);
        let side = self.game.chosen_side(&take).map(Side::name);
        match wording {
            Wording::Name => MoveName::written(&self.game, &take),
            Wording::Label => words.taken(&take),
            Wording::Option => format!("{} {}", side.unwrap_or("take"), words.taken(&take)),
            Wording::Noun => words.taking(&take),
            Wording::Aside => {
                side.map(|side| say!(words, "label-side", side = side)).unwrap_or_default()
            }
            Wording::Sentence(Mood::Turn(seat)) => words.takes(seat, &take),
            Wording::Sentence(Mood::Advice) => {
                say!(words, "advice-take", taking = words.taking(&take))
            }
        }
    }

    fn find(&self, position: Position, name: &str) -> Option<u32> {
        let span = position.span();
        self.index_of(span, MoveName::parse(name)?.find(&self.game, span)?)
    }

    fn input(&self, position: Position) -> Option<String> {
        Some(format!("[{}]", joined(&self.numbers(position))))
    }

    fn numbers(&self, position: Position) -> Vec<i64> {
        self.game.rules.notation.typed(&self.game.numbers()[position.span().range()])
    }

    fn board(&self, words: &Words, line: &[Ply]) -> Vec<Vec<Tile>> {
        self.tiles(words, line)
    }

    fn pieces(&self, words: &Words, ply: &Ply) -> Vec<(usize, String)> {
        let words = words.about(&self.game);
        let taken = self.take_at(ply.state.position, ply.choice.index).taken;
        taken.range().map(|index| (index, words.tile(index))).collect()
    }

    fn coordinates(&self, position: Position) -> (i32, i32) {
        let span = position.span();
        let level = -(span.len() as i32);
        let across = -((span.start() + span.end()) as i32);
        (level, across)
    }

    fn facts(&self, position: Position) -> PositionFacts {
        PositionFacts::Span([position.span().start(), position.span().end()])
    }

    fn move_facts(&self, position: Position, index: u32) -> MoveFacts<'_> {
        let Take { side, taken, gain, .. } = self.take_at(position, index);
        MoveFacts::Take { side: side.name(), count: taken.len(), gain, sum: self.game.sum(taken) }
    }

    /// The evaluation function is the running difference, so the remaining lead counts as 0.
    fn estimate(&self, _position: Position) -> Option<Lead> {
        Some(Lead(0))
    }

    fn own_strategy(&self, strategy: Strategy, seat: Player) -> Result<Option<Opponent<'_>>> {
        self.strategy(strategy, seat)
    }

    fn greedy_trap(&self) -> Option<Box<dyn Game>> {
        let trap = self.game.on(&self.game.rules.greedy_trap()).and_then(Self::new);
        Some(Box::new(trap.ok()?))
    }

    fn judged(&self) -> Option<Judged> {
        let game = self.solved();
        Some(self.game.rules.asked()?.answered(&game.score(&game.line(|state| game.best(state)))))
    }

    fn complexities(&self) -> Option<Complexities> {
        Some(self.growth())
    }

    fn grid(&self) -> Option<&dyn Grid> {
        Some(self)
    }
}

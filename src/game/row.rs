//! A game on a row, as a solved game that can be shown.

use super::{
    Appearance, Cache, DpTable, Game, Label, Lattice, Mood, Move, MoveFacts, Opponent, Ply,
    Position, PositionFacts, Properties, Reach, Solved, State, Tile, TileKind, Wording,
};
use crate::count::Tally;
use crate::error::Result;
use crate::named::Named;
use crate::row::analysis::{Analysis, Strategy};
use crate::row::solve::MemoRun;
use crate::row::{MoveName, Scoring, Side, Span, Take, joined};
use crate::score::{Lead, Player};
use crate::words::{Words, say};

/// The board of a longer row shows only so many tiles at each end of what is left.
const WHOLE_BOARD: usize = 20;
const TILES_AT_AN_END: usize = 6;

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
    /// The numbers that are left at a position.
    pub(crate) fn numbers_at(&self, position: Position) -> &[i64] {
        &self.game.numbers()[position.span().range()]
    }

    pub(crate) fn move_at(&self, position: Position, index: u32) -> Take {
        self.game.move_at(position.span(), index as usize)
    }

    fn place_of(&self, span: Span, choice: Take) -> Option<u32> {
        self.game.moves(span).position(|other| other == choice).map(|index| index as u32)
    }

    fn is_on_the_board(&self, left: Span, index: usize) -> bool {
        let near_the_start = left.start().saturating_sub(1)..left.start() + TILES_AT_AN_END;
        let near_the_end = left.end().saturating_sub(TILES_AT_AN_END)..left.end() + 1;
        self.game.len() <= WHOLE_BOARD
            || near_the_start.contains(&index)
            || near_the_end.contains(&index)
    }

    /// The move that pressing a tile makes. It takes all up to that tile, unless that could mean
    /// either end.
    fn move_by_tile(&self, left: Span, index: usize) -> Option<u32> {
        if self.game.rules.both_ends && !self.game.rules.one_at_a_time() {
            return None;
        }
        self.game.moves(left).position(|choice| choice.innermost() == index).map(|at| at as u32)
    }

    /// Who took the number at a place, in this line.
    fn taker(&self, line: &[Ply], index: usize) -> Option<Player> {
        let taken = |ply: &Ply| self.move_at(ply.state.position, ply.choice.index).taken;
        line.iter().find(|ply| taken(ply).range().contains(&index)).map(|ply| ply.state.mover)
    }
}

impl Solved for Analysis {
    fn properties(&self) -> Properties {
        let rules = &self.game.rules;
        Properties {
            stakes: rules.stakes(),
            first: Player::First,
            has_gains: true,
            alternates: true,
            has_chance: false,
            lookahead: None,
            has_transpositions: true,
            tells_turns: rules.one_at_a_time(),
            ends_empty: true,
            lattice: Some(if rules.both_ends { Lattice::Triangle } else { Lattice::Column }),
        }
    }

    fn start(&self) -> Position {
        self.game.start().into()
    }

    fn moves(&self, position: Position) -> Vec<Move> {
        let choice = |(index, Take { gain, rest, .. })| Move { index, gain, to: rest.into() };
        (0..).zip(self.game.moves(position.span())).map(choice).collect()
    }

    fn choice(&self, state: &State, index: u32) -> Option<Move> {
        let (left, right) = self.game.rules.move_counts(state.position.span().len());
        let Take { gain, rest, .. } =
            ((index as usize) < left + right).then(|| self.move_at(state.position, index))?;
        Some(Move { index, gain, to: rest.into() })
    }

    fn is_over(&self, position: Position) -> bool {
        position.span().is_empty()
    }

    fn lead(&self, position: Position) -> Lead {
        Self::lead(self, position.span())
    }

    fn largest_value(&self) -> i64 {
        let sum: i64 = self.game.numbers().iter().map(|number| number.abs()).sum();
        match self.game.rules.scoring {
            Scoring::Taken => sum,
            // Without negative numbers, no turn scores more than the one before.
            Scoring::Remaining if self.game.numbers().iter().any(|&number| number < 0) => {
                sum * self.game.len() as i64
            }
            Scoring::Remaining => sum,
            Scoring::LastMove => 1,
        }
    }

    fn height(&self, position: Position) -> usize {
        position.span().len()
    }

    fn id(&self, position: Position) -> usize {
        let span = position.span();
        if span.is_empty() { 0 } else { span.start() * self.game.len() + span.len() }
    }

    fn shape(&self, position: Position) -> usize {
        position.span().len()
    }

    fn reach(&self, position: Position) -> Reach {
        let rules = &self.game.rules;
        let longest = position.span().len();
        let moves_of_length = |len: usize| {
            let (left, right) = rules.move_counts(len);
            let positions = if rules.both_ends { longest + 1 - len } else { 1 };
            positions * (left + right)
        };
        Reach {
            positions: self.game.position_count(longest) + 1,
            moves: (1..=longest).map(moves_of_length).sum(),
        }
    }

    /// The running difference, and nothing more to come.
    fn estimate(&self, _position: Position) -> Option<Lead> {
        Some(Lead(0))
    }

    fn cache(&self, root: Position) -> Box<dyn Cache> {
        Box::new(MemoRun::new(&self.game, root.span()))
    }
}

impl Cache for MemoRun {
    fn is_first(&self, from: Position, choice: &Move) -> bool {
        self.is_first_call(from.span(), choice.to.span())
    }

    fn work(&self, position: Position) -> Tally {
        Self::work(self, position.span())
    }
}

impl Game for Analysis {
    fn appearance(&self) -> Appearance {
        Appearance { has_solutions: self.game.rules.has_solutions, ..Appearance::default() }
    }

    fn rules(&self, words: &Words) -> Option<String> {
        Some(words.about(&self.game).of_game("rules"))
    }

    fn key_to_moves(&self, words: &Words) -> Option<String> {
        words.about(&self.game).gains_need_saying().then(|| say!(words, "note-gain"))
    }

    fn how_to_move(&self, words: &Words) -> String {
        let rules = &self.game.rules;
        match (rules.both_ends, rules.one_at_a_time()) {
            (true, true) => say!(words, "play-help-ends"),
            (true, false) => say!(words, "play-help-runs"),
            (false, _) => say!(words, "play-help-count"),
        }
    }

    fn how_it_estimates(&self, words: &Words) -> Option<String> {
        Some(say!(words.about(&self.game), "estimate-row"))
    }

    fn label(&self, words: &Words, position: Position, room: usize) -> Label {
        Label::Text(words.about(&self.game).label(position.span(), room))
    }

    fn phrase(&self, words: &Words, position: Position) -> String {
        words.about(&self.game).position(position.span())
    }

    fn is_only_a_number(&self, position: Position) -> bool {
        position.span().is_empty()
    }

    fn input(&self, position: Position) -> Option<String> {
        let rest = self.game.on(&self.game.numbers()[position.span().range()]).ok()?;
        Some(format!("[{}]", joined(&rest.given())))
    }

    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String {
        let words = words.about(&self.game);
        let choice = self.move_at(position, index);
        match wording {
            Wording::Name => MoveName::written(&self.game, &choice),
            Wording::Label => words.taken(&choice),
            Wording::Option => {
                let verb = self.game.chosen_side(&choice).map_or("take", Side::name);
                format!("{verb} {}", words.taken(&choice))
            }
            Wording::Sentence(Mood::Turn(mover)) => words.takes(mover, &choice),
            Wording::Sentence(Mood::Advice) => {
                say!(words, "advice-take", taking = words.taking(&choice))
            }
        }
    }

    fn find(&self, position: Position, name: &str) -> Option<u32> {
        let span = position.span();
        self.place_of(span, MoveName::parse(name)?.find(&self.game, span)?)
    }

    fn side(&self, position: Position, index: u32) -> Option<Side> {
        self.game.chosen_side(&self.move_at(position, index))
    }

    fn board(&self, words: &Words, line: &[Ply]) -> Vec<Vec<Tile>> {
        let words = words.about(&self.game);
        let left = self.end_of(line).position.span();
        let tile = |index: usize| {
            if !self.is_on_the_board(left, index) {
                return Tile::gap("…");
            }
            Tile {
                text: words.tile(index),
                kind: self.taker(line, index).map_or(TileKind::Plain, TileKind::Owned),
                index: self.move_by_tile(left, index),
            }
        };
        let mut tiles: Vec<Tile> = (0..self.game.len()).map(tile).collect();
        tiles.dedup_by(|a, b| a.kind == TileKind::Gap && b.kind == TileKind::Gap);
        vec![tiles]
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
        let choice = self.move_at(position, index);
        MoveFacts::Take { side: choice.side.name(), count: choice.count(), gain: choice.gain }
    }

    fn opponent(&self, strategy: Strategy, seat: Player) -> Result<Opponent<'_>> {
        let choose = strategy.seated(self, seat)?;
        Ok(Box::new(move |state| {
            let span = state.position.span();
            self.choice(state, self.place_of(span, choose(span)?)?)
        }))
    }

    fn table(&self) -> Option<DpTable<'_>> {
        Some(DpTable { analysis: self })
    }

    fn analysis(&self) -> Option<&Analysis> {
        Some(self)
    }
}

//! One line of play as tiles: who took each number, and on which turn.

use std::collections::BTreeMap;

use super::Story;
use super::block::Tone;
use crate::game::Ply;
use crate::score::Player;
use crate::words::say;

/// A row longer than this shows only a few tiles at each end.
const WHOLE: usize = 12;
const ENDS: usize = 4;

pub(crate) struct Card {
    pub name: String,
    /// The tiles in row order. `None` stands for the omitted middle of a long row.
    pub tiles: Vec<Option<CardTile>>,
    pub moves: Vec<String>,
    pub result: String,
    pub tone: Tone,
    pub work: String,
}

#[derive(Clone)]
pub(crate) struct CardTile {
    pub text: String,
    pub taker: Player,
    pub turn: usize,
    /// Who took the tile and on which turn, in words for a screen reader.
    pub about: String,
}

impl Card {
    pub(super) fn new(story: &Story, name: &str, line: &[Ply], work: String) -> Self {
        let Story { game, words, .. } = story;
        let told = |ply: &Ply| game.turn(words, &ply.state, ply.choice.index);
        let mut moves: Vec<String> = line.iter().take(WHOLE).map(told).collect();
        moves.extend((line.len() > WHOLE).then(|| "…".to_owned()));
        let score = game.score(line);
        Self {
            name: say!(words, name),
            tiles: tiles(story, line),
            moves,
            result: words.result(&score),
            tone: Tone::of(score.difference()),
            work,
        }
    }
}

/// The pieces that a line takes, in their order on the board.
fn tiles(Story { game, words, .. }: &Story, line: &[Ply]) -> Vec<Option<CardTile>> {
    let mut pieces = BTreeMap::new();
    for (turn, ply) in (1..).zip(line) {
        for (index, text) in game.pieces(words, ply) {
            pieces.insert(index, (text, ply.state.mover(), turn));
        }
    }
    let n = pieces.len();
    let is_shown = |index: usize| n <= WHOLE || index < ENDS || index >= n - ENDS;
    let tile = |(index, (text, taker, turn)): (usize, (String, Player, usize))| {
        is_shown(index).then(|| {
            let about = say!(words, "tile-about", who = words.name(taker), turn = turn);
            CardTile { text, taker, turn, about }
        })
    };
    let mut tiles: Vec<_> = pieces.into_values().enumerate().map(tile).collect();
    tiles.dedup_by(|one, other| one.is_none() && other.is_none());
    tiles
}

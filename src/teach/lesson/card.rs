//! One line of play as tiles: who took each number, and on which turn.

use super::block::Tone;
use crate::row::Line;
use crate::row::words::RowWords;
use crate::score::Player;
use crate::words::say;

/// A row longer than this shows only a few tiles at each end.
const WHOLE: usize = 12;
const ENDS: usize = 4;

pub(crate) struct Card {
    pub name: String,
    /// `None` stands for the middle of a long row.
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
    /// The same in words, for a screen reader.
    pub about: String,
}

impl Card {
    pub(super) fn new(words: &RowWords, name: &str, line: &Line, work: String) -> Self {
        let n = words.game.len();
        let is_shown = |place: usize| n <= WHOLE || place < ENDS || place >= n - ENDS;
        let mut tiles = vec![None; n];
        for turn in line.turns() {
            for place in turn.choice.taken.range().filter(|&place| is_shown(place)) {
                let about =
                    say!(words, "tile-about", who = words.name(turn.mover), turn = turn.number);
                tiles[place] = Some(CardTile {
                    text: words.tile(place),
                    taker: turn.mover,
                    turn: turn.number,
                    about,
                });
            }
        }
        tiles.dedup_by(|a, b| a.is_none() && b.is_none());

        let mut moves: Vec<String> =
            line.turns().take(WHOLE).map(|turn| words.turn(&turn)).collect();
        moves.extend((line.moves.len() > WHOLE).then(|| "…".to_owned()));
        let score = line.score();
        Self {
            name: say!(words, name),
            tiles,
            moves,
            result: words.result(&score),
            tone: Tone::of(score.difference()),
            work,
        }
    }
}

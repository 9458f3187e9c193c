//! One line of play as tiles: who took each number, and on which turn.

use crate::game::Player;
use crate::lesson::PLAYABLE;
use crate::lesson::block::Tone;
use crate::play::Line;
use crate::words::{Words, say};

/// A row too long to show has this many tiles at each end, and this many moves to replay.
const ENDS: usize = 6;

pub(in crate::lesson) struct Card {
    pub name: String,
    /// `None` stands for the middle of a long row.
    pub tiles: Vec<Option<Tile>>,
    pub moves: Vec<String>,
    /// Each move with the score after it, as JSON for the replay.
    pub steps: String,
    pub result: String,
    pub tone: Tone,
    pub work: String,
}

#[derive(Clone)]
pub(in crate::lesson) struct Tile {
    pub text: String,
    pub taker: Player,
    pub turn: usize,
    /// The same in words, for a screen reader.
    pub about: String,
}

pub(in crate::lesson) fn tile_text(words: &Words, place: usize) -> String {
    if words.game.rules.is_pile() {
        "●".to_owned()
    } else {
        words.number(words.game.numbers()[place])
    }
}

impl Card {
    pub fn new(words: &Words, name: &str, line: &Line, work: String) -> Self {
        let n = words.game.len();
        let is_shown = |place: usize| n <= PLAYABLE || place < ENDS || place >= n - ENDS;
        let mut tiles = vec![None; n];
        for turn in line.turns() {
            for place in turn.choice.taken.range().filter(|&place| is_shown(place)) {
                let about =
                    say!(words, "tile-about", who = words.name(turn.mover), turn = turn.number);
                tiles[place] = Some(Tile {
                    text: tile_text(words, place),
                    taker: turn.mover,
                    turn: turn.number,
                    about,
                });
            }
        }
        tiles.dedup_by(|a, b| a.is_none() && b.is_none());

        let turns = || line.turns().take(if n <= PLAYABLE { n } else { ENDS });
        let mut moves: Vec<String> = turns().map(|turn| words.turn(&turn)).collect();
        let step = |turn: crate::play::Turn| {
            let score = Line { moves: line.moves[..turn.number].to_vec() }.score();
            say!(words, "card-step", turn = words.turn(&turn), scores = words.scores(&score))
        };
        let mut steps: Vec<String> = turns().map(step).collect();
        if moves.len() < line.moves.len() {
            moves.push("…".to_owned());
            steps.push(say!(words, "card-rest", n = line.moves.len() - steps.len()));
        }
        let (score, steps) = (line.score(), serde_json::Value::from(steps).to_string());
        let (result, tone) = (words.result(&score), Tone::of(score.difference()));
        Self { name: say!(words, name), tiles, moves, steps, result, tone, work }
    }
}

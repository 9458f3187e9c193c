//! A game that a program in any language has listed as JSON: its positions, and the moves between
//! them. The format is stored by users, and is described in `docs/own-game.md`.

mod json;
mod read;

use serde_json::{Map, Value, json};

use super::{Entry, Family, Instance, Options, Reader};
use crate::error::{Remark, Result};
use crate::example::Example;
use crate::game::{Described, Playable};
use crate::rng::SeededRng;

pub(super) const GRAPH: Entry = Entry {
    family: Family::Other,
    subtitle: Some("subtitle-graph"),
    notation: NOTATION,
    // Encoding it for a link makes JSON twice as long, and each position takes a line of it.
    longest_link: 500_000,
    ..Entry::new("graph", Reader::Text(read), EXAMPLES, random)
};

const VERSION: i64 = 1;

const NOTATION: &[(&str, &str)] = &[
    ("{\"gametree\": 1,\n \"start\": \"a\",\n \"positions\": {…}}", "notation-graph"),
    (
        "\"a\": {\"moves\": [\n  {\"name\": \"go\",\n   \"to\": \"b\", \"gain\": 3}]}",
        "notation-moves",
    ),
    ("\"b\": {\"result\": -1}", "notation-result"),
];

const EXAMPLES: &[Example] = &[
    Example::listed(include_str!("../../../../templates/games/halving.json"), "example-halving"),
    Example::listed(include_str!("../../../../templates/games/coins.json"), "example-greedy-fails"),
];

struct Listed {
    /// The positions that can be reached. The first is the start.
    positions: Vec<ListedPosition>,
}

struct ListedPosition {
    label: String,
    moves: Vec<ListedMove>,
    /// What the game is worth to the player to move, if it is over.
    result: i64,
}

struct ListedMove {
    name: String,
    /// The index of the position that it leads to.
    to: usize,
    gain: i64,
}

fn read(text: &str, _: &Options, notices: &mut Vec<Remark>) -> Result<Instance> {
    Instance::solve(read::game(text, notices)?)
}

/// A pile from which a move takes one or two stones, with a random gain.
fn random(rng: &mut SeededRng) -> String {
    let position = |size: usize| {
        let take = |count| ListedMove {
            name: format!("take {count}"),
            to: 4 - size + count,
            gain: rng.roll(1..=9),
        };
        ListedPosition {
            label: size.to_string(),
            moves: (1..=size.min(2)).map(take).collect(),
            result: 0,
        }
    };
    Listed { positions: (0..=4).rev().map(position).collect() }.written(0)
}

impl Listed {
    /// The game as JSON, with a line for each position.
    fn written(&self, start: usize) -> String {
        let key = |index: usize| json!(self.positions[index].label);
        let of_move = |ListedMove { name, to, gain }: &ListedMove| {
            let mut fields =
                Map::from_iter([("name".into(), json!(name)), ("to".into(), key(*to))]);
            fields.extend((*gain != 0).then(|| ("gain".into(), json!(gain))));
            Value::Object(fields)
        };
        let line = |(index, position): (usize, &ListedPosition)| {
            let value = match &position.moves[..] {
                [] => json!({ "result": position.result }),
                moves => json!({ "moves": moves.iter().map(of_move).collect::<Value>() }),
            };
            format!("{}:{value}", key(index))
        };
        let lines: Vec<_> = self.positions.iter().enumerate().map(line).collect();
        format!(
            "{{\"gametree\":{VERSION},\"start\":{},\"positions\":{{\n{}}}}}",
            key(start),
            lines.join(",\n")
        )
    }
}

impl Playable for Listed {
    type Position = usize;

    fn start(&self) -> usize {
        0
    }

    fn moves(&self, &position: &usize) -> Vec<(String, usize)> {
        self.positions[position].moves.iter().map(|it| (it.name.clone(), it.to)).collect()
    }

    fn gain(&self, &position: &usize, index: usize) -> i64 {
        self.positions[position].moves[index].gain
    }

    fn result(&self, &position: &usize) -> i64 {
        self.positions[position].result
    }

    fn label(&self, &position: &usize) -> String {
        self.positions[position].label.clone()
    }
}

impl Described for Listed {
    type Position = usize;

    fn input(&self, &position: &usize) -> Option<String> {
        Some(self.written(position))
    }
}

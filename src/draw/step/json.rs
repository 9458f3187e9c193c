//! The steps of a run, as data.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Number;

use crate::draw::format::json;
use crate::game::{PositionFacts, Shown, TableCell};
use crate::named::Named;
use crate::search::code::Language;
use crate::search::steps::{Method, Run, Step};
use crate::words::Words;

#[derive(Serialize)]
struct JsonStep {
    step: u64,
    event: &'static str,
    moves: Vec<String>,
    #[serde(flatten)]
    position: PositionFacts,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<[Option<Number>; 2]>,
    reads: Vec<[usize; 2]>,
    line: Option<String>,
    calls: Option<u64>,
    leaves: Option<u64>,
    hits: Option<u64>,
    sentence: String,
}

pub(crate) fn write(
    game: &dyn Shown,
    run: &Run,
    words: &Words,
    steps: impl Iterator<Item = Step>,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, r#"{{"method":"{}","last":{},"steps":"#, run.method.name(), run.last)?;
    json::write_list(steps.map(|step| facts(game, run, words, &step)), out)?;
    writeln!(out, "}}")
}

fn facts(game: &dyn Shown, run: &Run, words: &Words, step: &Step) -> JsonStep {
    let stakes = words.stakes;
    let frame = step.frames.last().filter(|_| run.method == Method::AlphaBeta);
    let window = frame.map(|frame| [frame.call.window.alpha, frame.call.window.beta]);
    let reads = game.table().map(|table| run.reads(table, step)).unwrap_or_default();
    let line = run.tag(game, step).and_then(|tag| {
        run.listing(game, Language::Python).into_iter().find(|line| line.tag == Some(tag))
    });
    JsonStep {
        step: step.number,
        event: step.event.name(),
        moves: game.follow(&step.path).iter().map(|ply| game.move_name(words, ply)).collect(),
        position: game.facts(step.state.position),
        value: run.value(game, step).map(|value| json::number(stakes, value)),
        window: window.map(|window| window.map(|limit| json::limit(stakes, limit))),
        reads: reads.into_iter().map(TableCell::indices).map(|(i, j)| [i, j + 1]).collect(),
        line: line.map(|line| line.text().trim().to_owned()),
        calls: step.work.calls().exact(),
        leaves: step.work.leaves.exact(),
        hits: step.work.hits.exact(),
        sentence: run.sentence(game, words, step),
    }
}

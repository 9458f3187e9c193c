//! Writes the steps of a run as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Number, Value};

use crate::draw::format::json::{self, JsonValue};
use crate::game::{Game, Ply, PositionFacts};
use crate::named::Named;
use crate::search::code::{CodeLine, Language};
use crate::search::steps::{Cursor, Method, Run, Step, VisibleMoves};
use crate::words::Words;

#[derive(Serialize)]
struct JsonStep<'a> {
    step: u64,
    event: &'static str,
    moves: &'a [String],
    #[serde(flatten)]
    position: PositionFacts,
    #[serde(flatten)]
    value: JsonValue,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<[Option<Number>; 2]>,
    reads: Vec<Value>,
    line: Option<String>,
    calls: Option<u64>,
    leaves: Option<u64>,
    hits: Option<u64>,
    sentence: String,
}

pub(crate) fn write(
    game: &dyn Game,
    run: &Run,
    words: &Words,
    mut steps: Cursor,
    out: &mut impl Write,
) -> io::Result<()> {
    let listing = run.listing(game, Language::Python, words);
    let mut writer = StepWriter { game, run, words, listing, line: Vec::new(), moves: Vec::new() };
    write!(out, r#"{{"method":"{}","last":{},"steps":["#, run.method.name(), run.last)?;
    let mut separator = "";
    while let Some(step) = steps.advance() {
        write!(out, "{separator}\n  ")?;
        writer.follow(&run.path_to(game, step));
        serde_json::to_writer(&mut *out, &writer.facts(step))?;
        separator = ",";
    }
    writeln!(out, "]}}")
}

struct StepWriter<'a> {
    game: &'a dyn Game,
    run: &'a Run,
    words: &'a Words<'a>,
    listing: Vec<CodeLine>,
    /// The moves that lead to the previous step's node. They are kept because the next step shares
    /// most of them.
    line: Vec<Ply>,
    moves: Vec<String>,
}

impl StepWriter<'_> {
    fn follow(&mut self, path: &[u32]) {
        let agrees = |&(ply, &index): &(&Ply, &u32)| ply.choice.index == index;
        let shared = self.line.iter().zip(path).take_while(agrees).count();
        self.line.truncate(shared);
        self.moves.truncate(shared);
        for &index in &path[shared..] {
            let state = self.game.end_of(&self.line);
            let Some(choice) = self.game.move_at(state.position, index) else { break };
            let ply = Ply { state, choice };
            self.moves.push(self.game.move_name(self.words, &ply));
            self.line.push(ply);
        }
    }

    fn facts(&self, step: &Step) -> JsonStep<'_> {
        let Self { game, run, words, .. } = *self;
        let stakes = words.stakes;
        let frame = step.frames.last().filter(|_| run.method == Method::AlphaBeta);
        let window = frame.map(|frame| [frame.call.window.alpha, frame.call.window.beta]);
        let reads = game.table().map(|table| run.reads(table, step)).unwrap_or_default();
        let value = run.value(game, step);
        let tag = run.tag(game, step);
        let line = self.listing.iter().find(|line| tag.is_some() && line.tag == tag);
        JsonStep {
            step: step.number,
            event: step.event.name(),
            moves: &self.moves,
            position: game.facts(step.state.position),
            value: value.map(|it| JsonValue::new(game.properties(), it)).unwrap_or_default(),
            window: window.map(|window| window.map(|limit| json::limit(stakes, limit))),
            reads: reads.iter().map(|cell| game.facts(cell.position).brief()).collect(),
            line: line.map(|line| line.text().trim().to_owned()),
            calls: step.work.calls().exact(),
            leaves: step.work.leaves.exact(),
            hits: step.work.hits.exact(),
            sentence: run.sentence(game, words, step, VisibleMoves::All),
        }
    }
}

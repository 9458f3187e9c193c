//! The request behind `explain`: a one-screen explanation of a game.

use serde::Serialize;
use serde_json::{Value, json};

use super::Response;
use super::value::{cases_in_json, value_in_json};
use crate::count::{Count, Tally};
use crate::draw::format::{Format, to_string};
use crate::error::Result;
use crate::game::{Contrast, Game, Mistake, Ply, PositionFacts};
use crate::named::Named;
use crate::search::Convention;
use crate::teach::lesson::{
    Dependence, Effort, Explanation, Matchup, Overview, Story, leaves_by_order,
};
use crate::words::Words;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ExplainRequest {
    pub format: Format,
    pub convention: Convention,
    /// Whether plain text includes terminal colour codes.
    pub coloured: bool,
    /// Whether Markdown goes into the middle of the user's own text.
    pub is_excerpt: bool,
    /// Whether to add the calculation, the matchups and the work. JSON always has them.
    pub is_full: bool,
}

impl ExplainRequest {
    pub const FORMATS: &[Format] = &[Format::Text, Format::Markdown, Format::Json];

    pub fn answer<'a>(self, game: &dyn Game, words: &Words) -> Result<Response<'a>> {
        self.format.among(Self::FORMATS)?;
        let overview = || Overview::new(game, words, self.convention);
        let dependence = game
            .open_unknown()
            .map(|unknown| Dependence::new(game, unknown, words, self.convention));
        let has_greedy = game.properties().has_greedy();
        if self.format == Format::Json {
            let json = match &dependence {
                Some(dependence) => cases_in_json(game, dependence),
                None if has_greedy => of_greedy(&Story::new(game, words)),
                None => of_search(&overview()),
            };
            return Ok(Response::ready(format!("{json}\n")));
        }
        let mut explanation = match dependence {
            Some(dependence) => dependence.explanation(),
            None if has_greedy => Explanation::of_greedy(&Story::new(game, words)),
            None => overview().explanation(),
        };
        if !self.is_full {
            explanation.drop_the_details();
        }
        Ok(Response::ready(match self.format {
            Format::Markdown if self.is_excerpt => {
                explanation.excerpt(words.voice.title.as_deref())?
            }
            Format::Markdown => explanation.markdown()?,
            _ => to_string(|out| explanation.write(self.coloured, out))?,
        }))
    }
}

/// The most calls for which a recursion is really run and counted, rather than computed.
const CALLS_WORTH_RUNNING: Count = Count::of(1 << 18);

fn of_greedy(story: &Story) -> Value {
    let game = story.game;
    let [first_alone, both] = [false, true].map(|both| game.contrast_with(game.opening(), both));
    let (key, start) = match game.facts(game.start()) {
        PositionFacts::Span(_) => ("row", json!(game.numbers(game.start()))),
        PositionFacts::Position(label) => ("position", json!(label)),
    };
    json!({
        key: start,
        "matchups": story.matchups().iter().map(of_matchup).collect::<Value>(),
        "first_mistake": JsonMistake::first_of(game, &first_alone),
        "both_greedy": {
            "scores": game.score(&both.greedy).0.0,
            "right_winner": game.names_the_winner(&both.greedy),
            "first_mistake": JsonMistake::first_of(game, &both),
        },
        "work": of_effort(game),
    })
}

fn of_matchup(Matchup { first, second, score }: &Matchup) -> Value {
    json!({"first": first.name(), "second": second.name(), "scores": score.0.0})
}

fn of_effort(game: &dyn Game) -> Value {
    let Effort { plain, cached, cells } = Effort::of(game);
    let recursive = if plain <= CALLS_WORTH_RUNNING {
        json!({"calls": game.count_calls(&|_| true, |_| None::<()>).misses, "measured": true})
    } else {
        json!({"calls": plain.exact(), "measured": false})
    };
    let memo = if cached.calls() <= CALLS_WORTH_RUNNING {
        let run = game.count_calls(&|_| true, |state| Some(game.class(state.position)));
        json!({"calls": run.misses + run.hits, "hits": run.hits, "measured": true})
    } else {
        json!({"calls": cached.calls().exact(), "hits": cached.hits.exact(), "measured": false})
    };
    json!({"recursive": recursive, "memo": memo, "table": {"cells": cells}})
}

#[derive(Serialize)]
struct JsonMistake {
    turn: usize,
    /// The player who makes the mistake, if it could be either one.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<u8>,
    took: Value,
    best: Value,
    cost: i64,
}

impl JsonMistake {
    fn first_of(game: &dyn Game, contrast: &Contrast) -> Option<Self> {
        let Mistake { turn, played: Ply { state, choice }, best, cost } = contrast.mistake?;
        let [took, best] =
            [choice, best].map(|it| game.move_facts(state.position, it.index).brief());
        let player = contrast.both_greedy.then(|| state.mover().number());
        Some(Self { turn, player, took, best, cost })
    }
}

fn of_search(overview: &Overview) -> Value {
    let game = overview.game;
    let words = &overview.words;
    let line = overview.best_line().into_iter().map(|ply| game.move_name(words, &ply));
    let mut answer = value_in_json(game);
    answer["best_line"] = line.collect();
    answer["work"] = json!({
        "minimax": of_tally(overview.minimax),
        "cache": of_tally(overview.cache),
        "alphabeta": overview.alphabeta.map(of_tally),
    });
    if overview.alphabeta.is_some() {
        let orders = leaves_by_order(game, overview.convention.cut).into_iter();
        answer["leaves_read"] =
            orders.map(|(order, read)| (order.name(), read.and_then(Count::exact))).collect();
    }
    answer
}

fn of_tally(tally: Tally) -> Value {
    json!({
        "calls": tally.calls().exact(),
        "leaves": tally.leaves.exact(),
        "hits": tally.hits.exact(),
        "cuts": tally.cuts.exact(),
    })
}

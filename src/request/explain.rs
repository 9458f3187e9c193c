//! What happens in a game, on one screen.

use serde::Serialize;
use serde_json::{Value, json};

use super::Response;
use super::value::{cases_in_json, value_in_json};
use crate::count::{Count, Tally};
use crate::draw::format::{Format, to_string};
use crate::error::Result;
use crate::game::Game;
use crate::named::Named;
use crate::row::analysis::{Analysis, Mistake};
use crate::score::Player;
use crate::search::Convention;
use crate::teach::lesson::{
    Account, Dependence, Effort, Matchup, Overview, Story, leaves_by_order,
};
use crate::words::Words;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ExplainRequest {
    pub format: Format,
    pub convention: Convention,
    /// Whether text has a terminal's colour codes.
    pub coloured: bool,
    /// Whether Markdown goes into the middle of the user's own text.
    pub is_excerpt: bool,
    /// Whether the arithmetic, the matchups and the work are added. JSON always has them.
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
        let mut account = match (game.analysis(), self.format) {
            (Some(analysis), Format::Json) => {
                return Ok(Response::ready(format!("{}\n", of_row(analysis, words)?)));
            }
            (None, Format::Json) if let Some(dependence) = &dependence => {
                return Ok(Response::ready(format!("{}\n", cases_in_json(game, dependence))));
            }
            (None, Format::Json) => {
                return Ok(Response::ready(format!("{}\n", of_graph(&overview()))));
            }
            (Some(analysis), _) => Account::of_greedy(&Story::new(analysis, words))?,
            (None, _) => dependence.map_or_else(|| overview().account(), |it| it.account()),
        };
        if !self.is_full {
            account.drop_the_details();
        }
        Ok(Response::ready(match self.format {
            Format::Markdown if self.is_excerpt => account.excerpt(words.voice.title.as_deref())?,
            Format::Markdown => account.markdown()?,
            _ => to_string(|out| account.write(self.coloured, out))?,
        }))
    }
}

fn of_row(analysis: &Analysis, words: &Words) -> Result<Value> {
    let matchups = Story::new(analysis, words).matchups();
    let both_greedy = analysis.both_greedy_line();
    let slip = analysis.mistakes(&both_greedy).next();
    Ok(json!({
        "row": analysis.game.given(),
        "matchups": matchups.iter().map(of_matchup).collect::<Value>(),
        "first_mistake": analysis.first_mistake().map(|it| JsonMistake::new(analysis, it, None)),
        "both_greedy": {
            "scores": both_greedy.score().0.0,
            "right_winner": analysis.names_the_winner(&both_greedy),
            "first_mistake": slip.map(|it| JsonMistake::new(analysis, it, Some(it.turn.mover))),
        },
        "work": of_effort(&Effort::of(&analysis.game)?),
    }))
}

fn of_matchup(Matchup { first, second, score }: &Matchup) -> Value {
    json!({"first": first.name(), "second": second.name(), "scores": score.0.0})
}

fn of_effort(Effort { recursive, memo, hits, cells }: &Effort) -> Value {
    json!({
        "recursive": {"calls": recursive.count.exact(), "measured": recursive.measured},
        "memo": {"calls": memo.count.exact(), "hits": hits.exact(), "measured": memo.measured},
        "table": {"cells": cells},
    })
}

#[derive(Serialize)]
struct JsonMistake {
    turn: usize,
    /// Only where it could be either.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<u8>,
    took: i64,
    best: i64,
    cost: i64,
}

impl JsonMistake {
    fn new(Analysis { game, .. }: &Analysis, mistake: Mistake, player: Option<Player>) -> Self {
        Self {
            turn: mistake.turn(),
            player: player.map(Player::number),
            took: game.sum(mistake.played().taken),
            best: game.sum(mistake.best().taken),
            cost: mistake.cost(),
        }
    }
}

fn of_graph(overview: &Overview) -> Value {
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

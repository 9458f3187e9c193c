//! What happens in a game, on one screen.

use serde_json::{Value, json};

use super::Answer;
use crate::count::Tally;
use crate::draw::format::{Format, json, to_string};
use crate::error::Result;
use crate::game::Shown;
use crate::named::Named;
use crate::row::analysis::{Analysis, Mistake};
use crate::search::Convention;
use crate::teach::lesson::{Account, Effort, Overview, Story};
use crate::words::Words;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Explanation {
    pub format: Format,
    pub convention: Convention,
    /// Whether text has a terminal's colour codes.
    pub coloured: bool,
}

impl Explanation {
    pub const FORMATS: &[Format] = &[Format::Text, Format::Markdown, Format::Json];

    pub fn answer<'a>(self, game: &dyn Shown, words: &Words) -> Result<Answer<'a>> {
        self.format.among(Self::FORMATS)?;
        let overview = || Overview::new(game, words, self.convention);
        let account = match (game.analysis(), self.format) {
            (Some(analysis), Format::Json) => {
                return Ok(Answer::ready(format!("{}\n", of_row(analysis, words)?)));
            }
            (None, Format::Json) => {
                return Ok(Answer::ready(format!("{}\n", of_graph(&overview()))));
            }
            (Some(analysis), _) => Account::of_greedy(&Story::new(analysis, words))?,
            (None, _) => overview().account(),
        };
        Ok(Answer::ready(match self.format {
            Format::Markdown => account.markdown()?,
            _ => to_string(|out| account.write(self.coloured, out))?,
        }))
    }
}

fn of_row(analysis: &Analysis, words: &Words) -> Result<Value> {
    let game = &analysis.game;
    let matchups = Story::new(analysis, words).matchups().into_iter().map(|matchup| {
        json!({"first": matchup.first.name(), "second": matchup.second.name(), "scores": matchup.score.0.0})
    });
    let describe = |mistake: Mistake| {
        let (took, best) = (game.sum(mistake.played().taken), game.sum(mistake.best.taken));
        let player = mistake.turn.mover.number();
        json!({"turn": mistake.turn(), "player": player, "took": took, "best": best, "cost": mistake.cost})
    };
    let mut mistake = analysis.first_mistake().map(describe);
    mistake.as_mut().and_then(|mistake| mistake.as_object_mut()?.shift_remove("player"));
    let (both, effort) = (analysis.both_greedy_line(), Effort::of(game)?);
    Ok(json!({
        "row": game.given(),
        "matchups": matchups.collect::<Value>(),
        "first_mistake": mistake,
        "both_greedy": {
            "scores": both.score().0.0,
            "right_winner": analysis.names_the_winner(&both),
            "first_mistake": analysis.mistakes(&both).next().map(describe),
        },
        "work": {
            "recursive": {"calls": effort.recursive.count.exact(), "measured": effort.recursive.measured},
            "memo": {"calls": effort.memo.count.exact(), "hits": effort.hits.exact(), "measured": effort.memo.measured},
            "table": {"cells": effort.cells},
        },
    }))
}

fn of_graph(overview: &Overview) -> Value {
    let (game, words) = (overview.game, &overview.words);
    let line = overview.best_line().into_iter().map(|ply| game.move_name(words, &ply));
    let work = |tally: Tally| json!({"calls": tally.calls().exact(), "leaves": tally.leaves.exact(), "hits": tally.hits.exact(), "cuts": tally.cuts.exact()});
    json!({
        "value": json::number(words.stakes, game.opening().final_difference()),
        "best_line": line.collect::<Value>(),
        "work": {"minimax": work(overview.minimax), "cache": work(overview.cache), "alphabeta": overview.alphabeta.map(work)},
    })
}

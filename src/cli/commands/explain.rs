//! `gametree explain`

use std::io::Write;

use clap::Args;
use serde_json::{Value, json};

use crate::cli::args::{GameArgs, VoiceArgs};
use crate::cli::failure::Outcome;
use crate::cli::output::Output;
use crate::cli::progress;
use crate::error::Result;
use crate::format::to_string;
use crate::lesson::{Effort, Explanation, Story};
use crate::named::Named;
use crate::play::Mistake;
use crate::words::Words;

/// Say where greedy goes wrong, or that it doesn't, and compare strategies and work
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree explain 1,5,233,7\n  gametree explain 7 --game stones --lang zh-Hans"
)]
pub(in crate::cli) struct Explain {
    #[command(flatten)]
    pub game: GameArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    pub output: Output,
}

#[derive(Clone, Copy)]
enum Form {
    Text,
    Markdown,
    Json,
}

impl Explain {
    pub fn run(self) -> Outcome {
        self.output.spare(self.game.row.path())?;
        let named =
            self.output.format(&[("md", Form::Markdown), ("json", Form::Json)]).unwrap_or_default();
        let text = self.tell(named.unwrap_or(Form::Text))?;
        if self.output.path().is_none() {
            return Ok(anstream::stdout().write_all(text.as_bytes())?);
        }
        self.output.write_text(&anstream::adapter::strip_str(&text).to_string())
    }

    pub fn for_notes(&self) -> Outcome<String> {
        let text = self.tell(Form::Markdown)?;
        Ok(if self.json { crate::cli::marker::fenced("json", &text) } else { text })
    }

    fn tell(&self, form: Form) -> Outcome<String> {
        let (voice, analysis) = (self.voice.voice()?, self.game.analysis()?);
        let story = Story::new(&analysis, &Words::new(&analysis.game, &voice));
        Ok(progress::busy("playing the matchups", || {
            match if self.json { Form::Json } else { form } {
                Form::Json => Ok(format!("{}\n", as_json(&story)?)),
                Form::Markdown => Explanation::new(&story)?.markdown(),
                Form::Text => {
                    Explanation::new(&story).and_then(|text| to_string(|out| text.write(out)))
                }
            }
        })?)
    }
}

fn as_json(story: &Story) -> Result<Value> {
    let game = &story.analysis.game;
    let matchups = story.matchups().into_iter().map(|matchup| {
        json!({"first": matchup.first.name(), "second": matchup.second.name(), "scores": matchup.score.0.0})
    });
    let describe = |mistake: Mistake| {
        let (took, best) = (game.sum(mistake.played().taken), game.sum(mistake.best.taken));
        let player = mistake.turn.mover.number();
        json!({"turn": mistake.turn(), "player": player, "took": took, "best": best, "cost": mistake.cost})
    };
    let mut mistake = story.analysis.first_mistake().map(describe);
    mistake.as_mut().and_then(|mistake| mistake.as_object_mut()?.shift_remove("player"));
    let both = story.analysis.both_greedy_line();
    let effort = Effort::of(game)?;
    Ok(json!({
        "row": game.given(),
        "matchups": matchups.collect::<Value>(),
        "first_mistake": mistake,
        "both_greedy": {
            "scores": both.score().0.0,
            "right_winner": story.analysis.names_the_winner(&both),
            "first_mistake": story.analysis.mistakes(&both).next().map(describe),
        },
        "work": {
            "recursive": {"calls": effort.recursive.count.exact(), "measured": effort.recursive.measured},
            "memo": {"calls": effort.memo.count.exact(), "hits": effort.hits, "measured": effort.memo.measured},
            "table": {"cells": effort.cells},
        },
    }))
}

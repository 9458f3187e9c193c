//! The result of best play, in a few words or as JSON.

use serde_json::json;

use super::Answer;
use crate::count::Count;
use crate::draw::format::{Format, json};
use crate::error::{Result, fail};
use crate::game::catalogue::Subject;
use crate::game::{Choice, Solved, Wording};
use crate::named::Named;
use crate::row::Game;
use crate::row::solve::{Meter, Solver, Work};
use crate::score::Score;
use crate::words::{Words, say};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    pub format: Format,
    /// A solver that is named reports its work.
    pub solver: Option<Solver>,
    /// Whether all goes on one line, as it does among many cases.
    pub one_line: bool,
}

impl Verdict {
    pub const FORMATS: &[Format] = &[Format::Text, Format::Json];

    pub(super) fn solver(&self, game: &Game) -> Result<Solver> {
        let solver = self.solver.unwrap_or(game.default_solver());
        solver.check(game).map(|()| solver)
    }

    pub(super) fn answer<'a>(
        &self,
        subject: &Subject,
        words: &Words,
        meter: &Meter,
    ) -> Result<Answer<'a>> {
        let lines = match subject {
            Subject::Row(game, _) => self.of_row(game, &words.about(game), meter)?,
            Subject::Graph(_) if self.solver.is_some() => fail!("solver-needs-row"),
            Subject::Graph(game) => self.of_graph(game, &words.playing_for(game.nature().stakes)),
        };
        Ok(Answer::ready(
            match &words.voice.title {
                _ if self.one_line || self.format == Format::Json => words.join(lines),
                Some(title) => format!("{title}\n{}", lines.join("\n")),
                None => lines.join("\n"),
            } + "\n",
        ))
    }

    fn of_row(&self, game: &Game, words: &Words, meter: &Meter) -> Result<Vec<String>> {
        let solver = self.solver(game)?;
        let (score, work) = solver.run(game, meter)?;
        if self.format == Format::Json {
            let answer = json!({
                "count": game.len(),
                "difference": score.difference(),
                "scores": score.0.0,
                "first_wins": score.first_wins(),
                "solver": solver.name(),
                "work": work,
            });
            return Ok(vec![answer.to_string()]);
        }
        let (winner, difference) =
            (words.winner(score.difference()), words.signed(score.difference()));
        let result = say!(
            words,
            "solve-result",
            winner = winner,
            scores = words.scores(&score),
            difference = difference
        );
        let work = self.solver.map(|_| {
            say!(words, "solve-work", solver = solver.name(), work = in_words(words, work))
        });
        let judge = judged(game, &score)
            .map(|(judge, answer)| say!(words, "solve-judge", judge = judge, answer = answer));
        Ok([result].into_iter().chain(work).chain(judge).collect())
    }

    fn of_graph(&self, game: &dyn Solved, words: &Words) -> Vec<String> {
        let state = game.opening();
        let (value, mut best) = (state.final_difference(), game.choices(state.position));
        let all = best.len();
        best.retain(|choice| game.cost(&state, choice) == 0);
        if self.format == Format::Json {
            let name =
                |choice: &Choice| game.word(words, state.position, choice.place, Wording::Name);
            let best: Vec<_> = best.iter().map(name).collect();
            return vec![
                json!({"value": json::number(words.stakes, value), "best": best}).to_string(),
            ];
        }
        let (who, moves) = (words.name(state.mover), game.listed(words, &state, &best));
        let best = match best.len() {
            0 => None,
            n @ 2.. if n == all => Some(say!(words, "solve-equal", who = who)),
            n => Some(say!(words, "solve-best", who = who, n = n, moves = moves)),
        };
        [say!(words, "solve-value", winner = words.winner(value))].into_iter().chain(best).collect()
    }
}

/// The judge's problem that these rules are, if there is one, and the answer that it expects.
fn judged(game: &Game, score: &Score) -> Option<(&'static str, String)> {
    let (problem, difference) = (game.rules.problem()?, score.difference());
    let answer = match game.rules.name {
        "ends" | "stones" => score.first_wins().to_string(),
        "front" => ["Bob", "Tie", "Alice"][(difference.signum() + 1) as usize].to_owned(),
        _ => difference.to_string(),
    };
    Some((problem, answer))
}

fn in_words(words: &Words, work: Work) -> String {
    let count = |n: u64| Count::of(n as usize);
    match work {
        Work::Calls { calls } => words.counted("work-calls", count(calls)),
        Work::Cells { cells } => words.counted("work-cells", count(cells)),
        Work::Fusions { fusions } => words.counted("work-fusions", count(fusions)),
        Work::Cached { calls, hits, positions } => {
            let calls = words.cached(count(calls), count(hits));
            say!(
                words,
                "work-positions",
                calls = calls,
                n = positions,
                shown = count(positions).to_string()
            )
        }
    }
}

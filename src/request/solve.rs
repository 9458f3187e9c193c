//! The result of best play, in a few words or as JSON.

use serde_json::{Value, json};

use super::Response;
use super::value::{cases_in_json, value_in_json};
use crate::count::{Count, Meter};
use crate::draw::format::Format;
use crate::error::{Result, fail};
use crate::game::catalogue::{Answer, Instance, Solver, Work};
use crate::game::{Game, Move, Ply, Wording};
use crate::named::Named;
use crate::score::{Judged, Prize};
use crate::search::Convention;
use crate::teach::lesson::Dependence;
use crate::words::{Words, say};

#[derive(Clone, Copy, Debug)]
pub(crate) struct SolveRequest {
    pub format: Format,
    /// The solver to use. If one is named, its work is reported.
    pub solver: Option<Solver>,
    /// Whether the result goes on one line, as it does with `--cases`.
    pub one_line: bool,
    /// Alpha-beta's convention, used only to report which leaves are pruned in a tree with an
    /// unknown leaf.
    pub convention: Option<Convention>,
}

impl SolveRequest {
    pub const FORMATS: &[Format] = &[Format::Text, Format::Json];

    pub(super) fn answer<'a>(
        &self,
        instance: &Instance,
        words: &Words,
        meter: &Meter,
    ) -> Result<Response<'a>> {
        let lines = match instance.fast_solver(self.solver)? {
            Some(_) if self.convention.is_some() => fail!("convention-needs-unknown"),
            Some(fast) => self.of_scores(instance, fast.solver, fast.run(meter)?, words),
            None if let Some(judged) = instance.only_answer() => self.of_the_answer(judged, words),
            None => self.of_game(instance.first_moves()?, words)?,
        };
        Ok(Response::ready(
            match &words.voice.title {
                _ if self.one_line || self.format == Format::Json => words.join(lines),
                Some(title) => format!("{title}\n{}", lines.join("\n")),
                None => lines.join("\n"),
            } + "\n",
        ))
    }

    fn of_the_answer(&self, judged: &Judged, words: &Words) -> Vec<String> {
        vec![match self.format {
            Format::Json => json!({ "answer": judged.answer }).to_string(),
            _ => words.would_print(judged),
        }]
    }

    fn of_game(&self, game: &dyn Game, words: &Words) -> Result<Vec<String>> {
        Ok(match game.open_unknown() {
            Some(unknown) => {
                let convention = self.convention.unwrap_or_default();
                self.of_cases(game, &Dependence::new(game, unknown, words, convention), words)
            }
            None if self.convention.is_some() => fail!("convention-needs-unknown"),
            None => self.of_first_moves(game, &game.words(words)),
        })
    }

    fn of_scores(
        &self,
        instance: &Instance,
        solver: Solver,
        answer: Answer,
        words: &Words,
    ) -> Vec<String> {
        let Answer { score, stakes, work, judged } = answer;
        let words = &words.playing_for(stakes);
        if self.format == Format::Json {
            let answer = json!({
                "count": instance.unsolved_length(),
                "difference": score.difference(),
                "scores": score.0.0,
                "first_wins": score.first_wins(),
                "solver": solver.name(),
                "work": work,
            });
            return vec![with_the_answer(answer, judged)];
        }
        let winner = words.winner(score.difference());
        let difference = words.signed(score.difference());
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
        let judge = judged.map(|judged| words.would_print(&judged));
        [result].into_iter().chain(work).chain(judge).collect()
    }

    fn of_cases(&self, game: &dyn Game, dependence: &Dependence, words: &Words) -> Vec<String> {
        if self.format == Format::Json {
            return vec![cases_in_json(game, dependence).to_string()];
        }
        let headline = say!(words, "solve-value", winner = dependence.headline());
        [headline].into_iter().chain(dependence.sentences()).collect()
    }

    fn of_first_moves(&self, game: &dyn Game, words: &Words) -> Vec<String> {
        let state = game.opening();
        let value = game.payoffs(&state);
        let all = game.moves(state.position).len();
        let best = game.best_moves(&state);
        if self.format == Format::Json {
            let name =
                |choice: &Move| game.word(words, state.position, choice.index, Wording::Name);
            let best: Vec<_> = best.iter().map(name).collect();
            let mut answer = value_in_json(game);
            answer["best"] = best.into();
            return vec![with_the_answer(answer, game.judged())];
        }
        let who = words.name(state.seat());
        let moves = game.listed(words, &state, &best);
        let wins_at_once = |choice: &&Move| game.is_over(choice.to) && state.lead.0 > 0;
        let at_once: Vec<Move> = best.iter().filter(wins_at_once).copied().collect();
        let is_worth_telling = words.stakes.prize != Prize::Points
            && !words.stakes.has_tuples()
            && (1..best.len()).contains(&at_once.len());
        let quickest = is_worth_telling.then(|| {
            say!(
                words,
                "solve-at-once",
                n = at_once.len(),
                moves = game.listed(words, &state, &at_once)
            )
        });
        let best = match best.len() {
            0 => None,
            n @ 2.. if n == all => Some(say!(words, "solve-equal", who = who)),
            n => Some(say!(words, "solve-best", who = who, n = n, moves = moves)),
        };
        let result = match words.stakes.prize {
            Prize::Points => say!(words, "picture-result", verdict = words.verdict(value)),
            _ => say!(words, "solve-value", winner = words.winner(value)),
        };
        let first = game.best(&state).map(|choice| Ply { state, choice });
        [result]
            .into_iter()
            .chain(best)
            .chain(quickest)
            .chain(game.hindsight(words, first.as_ref()))
            .chain(game.judged().map(|judged| words.would_print(&judged)))
            .collect()
    }
}

/// A JSON result as text, with the judge's answer if the game is a judge's problem.
fn with_the_answer(mut result: Value, judged: Option<Judged>) -> String {
    if let Some(judged) = judged {
        result["answer"] = json!(judged.answer);
    }
    result.to_string()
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

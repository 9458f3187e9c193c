//! What is said at each step.

use super::{Call, Course, Event, Fate, Method, Recursion, Run, Step};
use crate::game::{Solved, Wording};
use crate::named::Named;
use crate::score::{Player, Prize};
use crate::search::Bound;
use crate::words::{Words, say};

/// A longer list of values shows its two ends only.
const LISTED: usize = 9;

impl Run {
    pub fn sentence(&self, game: &dyn Solved, words: &Words, step: &Step) -> String {
        let words = &words.playing_for(game.nature().stakes);
        let position = game.phrase(words, step.state.position);
        match (step.event, &self.course, game.row()) {
            (Event::Start, ..) => {
                let has_signs = words.stakes.prize == Prize::Victory
                    && !matches!(self.method, Method::Greedy | Method::Table | Method::Cache);
                let signs = has_signs.then(|| say!(words, "note-signs"));
                words.join(
                    [say!(words, "step-start", method = self.method.name())]
                        .into_iter()
                        .chain(signs),
                )
            }
            (_, Course::Calls(recursion), _) => {
                words.join(self.of_call(recursion, game, words, step))
            }
            (Event::Cell, _, Some(row)) => {
                say!(
                    words,
                    "step-cell",
                    position = position,
                    formula = words.about(&row.game).formula(row, step.state.position.span())
                )
            }
            _ => match game.follow(&step.path).last().filter(|_| step.event == Event::Take) {
                Some((state, choice)) => {
                    say!(
                        words,
                        "step-take",
                        turn = game.turn(words, state, choice),
                        grade = game.grade(words, state, choice)
                    )
                }
                None => {
                    let [greedy, best] = [step.state, game.opening()]
                        .map(|state| words.verdict(state.final_difference()));
                    say!(words, "step-end", greedy = greedy, best = best)
                }
            },
        }
    }

    fn of_call(
        &self,
        recursion: &Recursion,
        game: &dyn Solved,
        words: &Words,
        step: &Step,
    ) -> Vec<String> {
        let mut calls = step.frames.iter().rev();
        let Some((frame, caller)) = calls.next().map(|frame| (frame, calls.next())) else {
            return Vec::new();
        };
        let (call, state, is_textbook) = (&frame.call, &step.state, game.nature().is_textbook);
        let (position, who) = (game.phrase(words, state.position), words.name(state.mover));
        let (returned, bound) = recursion.result(game, call);
        let value = self.value(game, words, returned);
        let say =
            |id| say!(words, id, position = position.clone(), who = who, value = value.clone());

        let mut sentences = Vec::new();
        if let Some(caller) =
            caller.filter(|_| !is_textbook && !matches!(step.event, Event::Cut | Event::Return))
        {
            let from = &caller.call.state;
            sentences.push(say!(
                words,
                "step-move",
                turn = game.word(words, from.position, call.place, Wording::Turn(from.mover))
            ));
        }
        let below = recursion.below(game, call);
        let tried = || below.iter().filter(|child| child.fate != Fate::Skipped);
        let result = |child: &Call| recursion.result(game, child).0;
        sentences.push(match (step.event, self.method) {
            (Event::Enter, Method::Cache) => say("step-call"),
            (Event::Leaf, Method::Cache) => say("step-base"),
            (Event::Hit, _) => say("step-hit"),
            (Event::Return, Method::Cache) => match game.row() {
                Some(row) => {
                    // Truth values alone would not say which piles were read.
                    let (about, span) = (words.about(&row.game), state.position.span());
                    let working = if row.game.rules.is_pile() {
                        about.formula(row, span)
                    } else {
                        about.working(row, span)
                    };
                    say!(
                        words,
                        "step-store-working",
                        position = position.clone(),
                        working = working
                    )
                }
                None => say("step-store"),
            },
            (Event::Enter, Method::AlphaBeta) => {
                let [alpha, beta] =
                    [call.window.alpha, call.window.beta].map(|limit| words.limit(limit));
                say!(
                    words,
                    "step-enter-window",
                    position = position.clone(),
                    who = who,
                    alpha = alpha,
                    beta = beta
                )
            }
            (Event::Enter, _) => say("step-enter"),
            (Event::Leaf, _) => say(if is_textbook { "step-read" } else { "step-leaf" }),
            (Event::Cut, _) => {
                let reason =
                    self.convention.cut.reason(words, state.mover, Some(returned), call.window);
                let (other, n) = (words.name(state.mover.other()), below.len() - tried().count());
                say!(
                    words,
                    "step-cut",
                    position = position.clone(),
                    reason = reason,
                    other = other,
                    n = n
                )
            }
            _ if below.len() == 1 => say("step-only"),
            _ if tried().count() == 1 => say("step-returns"),
            _ => {
                let mut values: Vec<String> =
                    tried().map(|child| words.signed(result(child))).collect();
                if values.len() > LISTED {
                    values.splice(4..values.len() - 3, ["…".to_owned()]);
                }
                let (player, values) = (state.mover.number(), words.list(values));
                say!(
                    words,
                    "step-pick",
                    position = position.clone(),
                    who = who,
                    player = player,
                    values = values,
                    value = value.clone()
                )
            }
        });
        if self.method == Method::AlphaBeta && matches!(step.event, Event::Leaf | Event::Return) {
            sentences.extend(
                (bound != Bound::Exact).then(|| say!(words, "step-bound", bound = bound as usize)),
            );
            // The window changes at the caller.
            sentences.extend(caller.map(|caller| &caller.call.state).and_then(|from| {
                let (name, at) = (
                    if from.mover == Player::First { "α" } else { "β" },
                    game.phrase(words, from.position),
                );
                (call.window.narrowed(from.mover, returned) != call.window).then(|| {
                    say!(words, "step-narrows", name = name, value = value.clone(), at = at)
                })
            }));
        }
        sentences
    }

    /// A value that this method finds, as it is written.
    pub fn value(&self, game: &dyn Solved, words: &Words, value: i64) -> String {
        match game.row().filter(|row| row.game.rules.is_pile() && self.method.finds_values_to_go())
        {
            Some(row) => words.about(&row.game).value(value),
            None => words.signed(value),
        }
    }

    /// The work so far, in a few words.
    pub fn count(&self, words: &Words, Step { work, .. }: &Step) -> String {
        match self.method {
            Method::Greedy => words.counted("work-turns", work.leaves),
            Method::Table => words.counted("work-cells", work.leaves),
            Method::Cache => words.cached(work.calls(), work.hits),
            _ => [
                words.counted("work-nodes", work.calls()),
                words.counted("work-leaves", work.leaves),
            ]
            .join(" · "),
        }
    }
}

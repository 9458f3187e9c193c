//! The sentence that describes each step.

use super::chance::BoundsNarrator;
use super::{
    Bounded, Call, CallKind, Event, Frame, Method, Progress, Recursion, Run, Step, Trace, Visit,
};
use crate::count::{Count, grouped};
use crate::game::{Game, Move, Ply};
use crate::score::{Prize, Seat};
use crate::search::{Bound, Window};
use crate::words::{Words, say};

/// The most values that a sentence lists in full. A longer list shows only its two ends.
const VALUES_LISTED: usize = 9;

/// Whether the picture shows all the moves of the current call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum VisibleMoves {
    All,
    /// The picture omits some moves, so the sentence must not list their values.
    Partial,
}

impl Run {
    pub fn sentence(
        &self,
        game: &dyn Game,
        words: &Words,
        step: &Step,
        sight: VisibleMoves,
    ) -> String {
        let words = &game.words(words);
        match (&self.trace, step.event) {
            (_, Event::Start) => self.introduction(game, words),
            (Trace::Calls(recursion), _) => {
                Narrator::new(self, recursion, game, words, step, sight).tell()
            }
            (Trace::Cells(_), _) => self.of_cell(game, words, step).unwrap_or_default(),
            (Trace::Line(line), Event::Take) => game.graded_turn(words, &line[step.path.len() - 1]),
            (Trace::Line(_), _) => of_the_greedy_end(game, words, step),
        }
    }

    fn introduction(&self, game: &dyn Game, words: &Words) -> String {
        if let Some(note) = game.depth_limit_note(words) {
            return note;
        }
        let mut sentences = vec![say!(words, "step-start", method = self.method.name_in(game))];
        let is_search = matches!(self.method, Method::Minimax | Method::AlphaBeta);
        if is_search && words.stakes.prize == Prize::Victory {
            sentences.push(say!(words, "note-signs"));
        }
        if self.method == Method::AlphaBeta && game.properties().bounds.is_some() {
            sentences.push(say!(words, "step-start-bounds"));
        }
        words.join(sentences)
    }

    fn of_cell(&self, game: &dyn Game, words: &Words, step: &Step) -> Option<String> {
        let (table, cell) = game.cell(step.state.position)?;
        let position = game.phrase(words, step.state.position);
        let working = if self.method == Method::Array {
            let id = if table.is_base_case(cell) { "step-array-base" } else { "step-array" };
            let formula = table.array_formula(words, cell);
            say!(words, id, position = position, cell = table.name(words, cell), formula = formula)
        } else {
            say!(words, "step-cell", position = position, formula = table.formula(words, cell))
        };
        let answer = (step.number == self.last).then(|| say!(words, "step-last-cell"));
        Some(words.join(answer.into_iter().chain([working])))
    }

    /// The work so far, in a few words.
    pub fn count(&self, game: &dyn Game, words: &Words, step: &Step) -> String {
        let work = step.work;
        let leaves = words.counted("work-leaves", work.leaves);
        match self.method {
            Method::Greedy => words.counted("work-turns", work.leaves),
            Method::Table | Method::Diagonals | Method::Array => {
                words.counted("work-cells", work.leaves)
            }
            Method::Cache => {
                let stored = say!(words, "step-stored", shown = stored(step));
                [words.cached(work.calls(), work.hits), stored].join(" · ")
            }
            Method::Minimax => [words.counted("work-nodes", work.calls()), leaves].join(" · "),
            Method::AlphaBeta => {
                let skipped = self.leaves_pruned(game, step).unwrap_or(0);
                [leaves, say!(words, "step-pruned", shown = grouped(skipped))].join(" · ")
            }
        }
    }

    /// How many leaves have been pruned so far: those that the search has passed, minus those that
    /// it has read.
    fn leaves_pruned(&self, game: &dyn Game, step: &Step) -> Option<u64> {
        let leaves = |visit: &Visit| self.tree_size(game, visit.call.state.position).leaves;
        let mut passed = Count::ZERO;
        let mut nodes = vec![self.visit_root(game, step)];
        while let Some(visit) = nodes.pop() {
            match visit.progress {
                Progress::Waiting => {}
                Progress::Active(_) => nodes.extend(self.visits_below(game, step, &visit)),
                Progress::Done | Progress::Skipped => passed = passed + leaves(&visit),
            }
        }
        Some(passed.exact()? - step.work.leaves.exact()?)
    }
}

/// How many positions the cache holds. A call stores its position when it returns.
fn stored(step: &Step) -> String {
    let computed = step.work.forks + step.work.leaves;
    let in_progress = step.frames.len() - usize::from(step.event.ends_a_call());
    computed.exact().map_or_else(|| computed.to_string(), |all| grouped(all - in_progress as u64))
}

fn of_the_greedy_end(game: &dyn Game, words: &Words, step: &Step) -> String {
    let greedy = words.verdict(step.state.value());
    let best = words.verdict(game.opening().value());
    say!(words, "step-end", greedy = greedy, best = best)
}

/// Writes the sentence for one step of a recursion.
struct Narrator<'a> {
    run: &'a Run,
    recursion: &'a Recursion,
    game: &'a dyn Game,
    words: &'a Words<'a>,
    event: Event,
    sight: VisibleMoves,
    frames: &'a [Frame],
    call: Call,
    caller: Option<Call>,
    result: Bounded,
}

impl<'a> Narrator<'a> {
    fn new(
        run: &'a Run,
        recursion: &'a Recursion,
        game: &'a dyn Game,
        words: &'a Words,
        step: &'a Step,
        sight: VisibleMoves,
    ) -> Self {
        let mut calls = step.frames.iter().rev().map(|frame| frame.call);
        let call = calls.next().unwrap_or_else(|| Call::root(game));
        let caller = calls.next();
        let result = recursion.result(game, &call);
        let Step { event, ref frames, .. } = *step;
        Self { run, recursion, game, words, event, sight, frames, call, caller, result }
    }

    fn tell(&self) -> String {
        let mut sentences = Vec::from_iter(self.the_move_here());
        sentences.push(self.what_happens());
        if self.run.method == Method::AlphaBeta && self.event.ends_a_call() {
            sentences.extend(self.what_it_proves());
            sentences.extend(self.how_the_window_narrows());
        }
        if self.caller.is_none() && self.event == Event::Return {
            sentences.extend(self.hindsight());
        }
        self.words.join(sentences)
    }

    /// Grades the move that a depth-limited search chose, using the true values.
    fn hindsight(&self) -> Option<String> {
        let state = self.call.state;
        self.game.whole_game()?;
        let choice = match self.run.method {
            Method::AlphaBeta => self.run.convention.found(self.game, &state),
            _ => self.game.best(&state),
        };
        self.game.hindsight(self.words, Some(&Ply { state, choice: choice? }))
    }

    fn position(&self) -> String {
        self.game.phrase(self.words, self.call.state.position)
    }

    fn who(&self) -> &str {
        self.words.name(self.call.state.seat())
    }

    fn value(&self) -> String {
        if self.run.method.finds_leads() {
            self.game.lead_text(self.words, self.result.value)
        } else {
            self.words.signed(self.recursion.returned(self.game, &self.call))
        }
    }

    /// Formats a message whose only arguments are the position, the current player and the value.
    fn say(&self, id: &str) -> String {
        say!(self.words, id, position = self.position(), who = self.who(), value = self.value())
    }

    /// Describes the move that leads to the current node, unless the node's name already implies
    /// it.
    fn the_move_here(&self) -> Option<String> {
        if self.game.appearance().names_nodes || matches!(self.event, Event::Cut | Event::Return) {
            return None;
        }
        let turn = self.game.turn(self.words, &self.caller?.state, self.call.index);
        Some(say!(self.words, "step-move", turn = turn))
    }

    fn what_happens(&self) -> String {
        match (self.event, self.run.method) {
            (Event::Enter, Method::Cache) => self.say("step-call"),
            (Event::Enter, Method::AlphaBeta) => self.entering_a_window(),
            (Event::Enter, _) if self.call.state.is_chance() => self.say("step-enter-chance"),
            (Event::Enter, _) => self.say("step-enter"),
            (Event::Leaf, Method::Cache) => self.say("step-base"),
            (Event::Leaf, _) if self.game.is_at_depth_limit(self.call.state.position) => {
                self.say("step-depth-limit")
            }
            (Event::Leaf, _) if self.game.appearance().names_nodes => self.reading(),
            (Event::Leaf, _) => self.say("step-leaf"),
            (Event::Hit, _) => self.say("step-hit"),
            (Event::Cut, _) => self.cutting(),
            (_, Method::Cache) => self.storing_a_cell().unwrap_or_else(|| self.say("step-store")),
            _ if self.call.state.is_chance() => self.averaging(),
            _ => self.words.join([self.returning()].into_iter().chain(self.indifference())),
        }
    }

    fn reading(&self) -> String {
        let is_named = !self.game.is_only_a_number(self.call.state.position);
        self.say(if is_named { "step-read-named" } else { "step-read" })
    }

    fn averaging(&self) -> String {
        let Self { words, game, recursion, call, .. } = *self;
        let below = recursion.below(game, &call);
        if below.iter().any(|child| child.kind == CallKind::Pruned) {
            return self.say("step-returns");
        }
        let term = |it: &Call| (game.share(&call.state, it.index), recursion.returned(game, it));
        let sum = words.weighted_sum(&below.iter().map(term).collect::<Vec<_>>());
        match sum.filter(|_| self.sight == VisibleMoves::All) {
            Some(sum) => {
                let position = self.position();
                let bound = self.result.bound as usize;
                say!(
                    words,
                    "step-average",
                    position = position,
                    bound = bound,
                    sum = sum,
                    value = self.value()
                )
            }
            None => self.say("step-average-unlisted"),
        }
    }

    /// The narrator for the arithmetic of the leaves' bounds, if they have any.
    fn with_bounds(&self) -> Option<BoundsNarrator<'a>> {
        let Self { recursion, game, words, frames, .. } = *self;
        Some(BoundsNarrator { recursion, game, words, frames, bounds: game.properties().bounds? })
    }

    fn entering_a_window(&self) -> String {
        let Self { words, call, .. } = self;
        let entering = say!(
            words,
            if call.state.is_chance() { "step-enter-chance-window" } else { "step-enter-window" },
            position = self.position(),
            who = self.who(),
            alpha = words.limit(call.window.alpha),
            beta = words.limit(call.window.beta)
        );
        let origin = match (self.caller.filter(|it| it.state.is_chance()), self.with_bounds()) {
            (None, _) => Vec::new(),
            (Some(_), Some(narrator)) => narrator.window_of_an_outcome(),
            (Some(_), None) => vec![say!(words, "step-window-reopens")],
        };
        words.join([entering].into_iter().chain(origin))
    }

    fn cutting(&self) -> String {
        let Self { words, call, .. } = self;
        let returned = Some(self.result.value);
        let reason = self.run.convention.cut.reason(words, call.state.kind, returned, call.window);
        let other = call.window.crossed_end(call.state.kind, returned);
        let below = self.recursion.below(self.game, call);
        let pruned = below.iter().filter(|child| child.kind == CallKind::Pruned).count();
        let narrator = self.with_bounds();
        let narrator = narrator.as_ref();
        let bound = narrator.map(|it| it.bounds.best_for(other.other()));
        let is_at_a_bound = bound == Some(call.window.secured_by(other));
        let cut = say!(
            words,
            if is_at_a_bound { "step-cut-at-bound" } else { "step-cut" },
            position = self.position(),
            reason = reason,
            other = words.name(other),
            player = other.number(),
            n = pruned,
            which = if pruned == below.len() { "all" } else { "rest" }
        );
        let before = narrator.and_then(|it| it.bound_of_the_average(other));
        let after = narrator.and_then(|it| it.effect_on_the_average(other));
        words.join(before.into_iter().chain([cut]).chain(after))
    }

    fn storing_a_cell(&self) -> Option<String> {
        let (table, cell) =
            self.game.cell(self.call.state.position).filter(|_| self.sight == VisibleMoves::All)?;
        let working = table.working(self.words, cell);
        Some(say!(self.words, "step-store-working", position = self.position(), working = working))
    }

    fn returning(&self) -> String {
        let Self { words, game, recursion, .. } = *self;
        let below = recursion.below(game, &self.call);
        if below.len() == 1 {
            return self.say("step-only");
        }
        let tried = below.iter().filter(|child| child.kind != CallKind::Pruned);
        // A player with a payoff of their own compares only that.
        let seat = if words.stakes.has_tuples() { self.call.state.seat() } else { Seat::FIRST };
        let compared = |child| words.signed(recursion.returned(game, child).of(seat));
        let mut values: Vec<String> = tried.map(compared).collect();
        if values.len() == 1 {
            return self.say("step-returns");
        }
        let player = self.call.state.mover().number();
        if self.sight == VisibleMoves::Partial {
            let position = self.position();
            let who = self.who();
            return say!(
                words,
                "step-pick-unlisted",
                position = position,
                who = who,
                player = player,
                value = self.value()
            );
        }
        if values.len() > VALUES_LISTED {
            values.splice(4..values.len() - 3, ["…".to_owned()]);
        }
        say!(
            words,
            "step-pick",
            position = self.position(),
            who = self.who(),
            player = player,
            values = words.list(values),
            value = self.value()
        )
    }

    /// Says that the first of several best moves is taken, if their tuples differ.
    fn indifference(&self) -> Option<String> {
        let Self { game, call: Call { state, .. }, .. } = *self;
        game.tuple(state.position)?;
        let differs = |it: &Move| game.payoffs(&game.after(&state, it)) != game.payoffs(&state);
        game.best_moves(&state).iter().any(differs).then(|| self.say("step-indifferent"))
    }

    fn what_it_proves(&self) -> Option<String> {
        let bound = self.result.bound;
        (bound != Bound::Exact).then(|| say!(self.words, "step-bound", bound = bound as usize))
    }

    /// Describes how the returned value changes the caller's α or β, if it does.
    fn how_the_window_narrows(&self) -> Option<String> {
        let caller = self.caller?.state;
        let window = self.call.window;
        if window.narrowed(caller.kind, self.result.value) == window {
            return None;
        }
        let name = Window::name_for(caller.mover());
        let at = self.game.phrase(self.words, caller.position);
        Some(say!(self.words, "step-narrows", name = name, value = self.value(), at = at))
    }
}

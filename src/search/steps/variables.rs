//! The variables of the current call and of its caller, under the names that its listing gives them.

use super::{Bounded, Event, Frame, Method, Recursion, Run, Step, Trace};
use crate::game::{Game, Move, State};
use crate::score::{Fraction, Payoffs, Prize, Seat};
use crate::search::Window;
use crate::search::chance::Average;
use crate::search::code::{Language, TokenKind};
use crate::words::Words;

/// The most values that a list shows.
const LISTED: usize = 9;

/// The most characters in a position.
const POSITION_WIDTH: usize = 24;

/// What a variable shows before it is assigned.
const UNSET: &str = "–";

pub(crate) struct Variables {
    /// The position that the call is solving.
    pub position: String,
    pub list: Vec<Variable>,
}

pub(crate) struct Variable {
    pub name: &'static str,
    pub value: String,
    /// The previous value, if this step changed it.
    pub before: Option<String>,
}

type Assignments = Vec<(&'static str, String)>;

/// The variables of one call or one iteration, before and after a step.
struct Scope {
    state: State,
    before: Assignments,
    now: Assignments,
}

/// Finds the values that a run's variables have.
struct Inspector<'a> {
    run: &'a Run,
    game: &'a dyn Game,
    words: &'a Words<'a>,
}

impl Run {
    /// The variables of the current call, followed by its caller's if it has one. Before the run
    /// has begun, there are none.
    pub fn variables(
        &self,
        game: &dyn Game,
        words: &Words,
        language: Language,
        step: &Step,
    ) -> Vec<Variables> {
        let inspector = Inspector { run: self, game, words };
        // Listings differ in which of the variables they have.
        let listing = self.listing(game, language, words);
        let is_in_the_code = |name: &str| {
            let pieces = listing.iter().flat_map(|line| &line.pieces);
            let code = pieces.filter(|piece| piece.colour != TokenKind::Comment);
            code.flat_map(|piece| piece.text.split(is_between_names)).any(|word| word == name)
        };
        let variables = |Scope { state, before, now }| {
            let variable = |(name, value): (&'static str, String)| {
                let old = before.iter().find(|(other, _)| *other == name).map(|(_, old)| old);
                let before = old.filter(|old| **old != value && *old != UNSET).cloned();
                Variable { name, before, value }
            };
            let list = now.into_iter().filter(|(name, _)| is_in_the_code(name)).map(variable);
            Variables { position: inspector.position(&state), list: list.collect() }
        };
        inspector.scopes(step).into_iter().map(variables).collect()
    }
}

fn is_between_names(c: char) -> bool {
    !c.is_alphanumeric() && c != '_'
}

impl Inspector<'_> {
    fn scopes(&self, step: &Step) -> Vec<Scope> {
        let state = step.state;
        let unchanged = |now| vec![Scope { state, before: Vec::new(), now }];
        match &self.run.trace {
            _ if step.event == Event::Start => Vec::new(),
            Trace::Line(_) => unchanged(self.arguments(&state, 0)),
            Trace::Cells(_) => unchanged([self.arguments(&state, 0), self.terms(&state)].concat()),
            Trace::Calls(recursion) => {
                let Some(depth) = step.frames.len().checked_sub(1) else { return Vec::new() };
                let mut scopes = match step.event {
                    // A base case returns before it assigns anything.
                    Event::Leaf | Event::Hit => {
                        let window = self.window(step.frames[depth].call.window);
                        unchanged([self.arguments(&state, depth), window].concat())
                    }
                    _ => vec![self.scope(recursion, step, depth, 0)],
                };
                let returned = usize::from(step.event.ends_a_call());
                scopes.extend(
                    depth.checked_sub(1).map(|it| self.scope(recursion, step, it, returned)),
                );
                scopes
            }
        }
    }

    /// The call at this depth of the stack, to which `returned` more calls return in this step.
    fn scope(&self, recursion: &Recursion, step: &Step, depth: usize, returned: usize) -> Scope {
        let Frame { call, finished } = step.frames[depth];
        let after = |finished| {
            let locals = self.locals(recursion, Frame { call, finished });
            [self.arguments(&call.state, depth), locals].concat()
        };
        Scope { state: call.state, before: after(finished), now: after(finished + returned) }
    }

    /// The terms of a DP cell's recurrence. A base case has none.
    fn terms(&self, state: &State) -> Assignments {
        let moves = self.game.moves(state.position);
        if self.run.follows_a_solution(self.game) && moves.len() < 2 {
            return Vec::new();
        }
        let worth = |choice: &Move| (choice.gain - self.game.after(state, choice).lead.0).into();
        self.of_the_moves(&moves.iter().map(worth).collect::<Vec<_>>(), moves.len())
    }

    fn position(&self, state: &State) -> String {
        self.game.label(self.words, state.position, POSITION_WIDTH).in_one_line()
    }

    fn arguments(&self, state: &State, depth: usize) -> Assignments {
        let Self { run, game, words } = *self;
        let mut list = Vec::new();
        if run.follows_a_solution(game) {
            if let Some((_, cell)) = game.cell(state.position) {
                list.push(("i", cell.i.to_string()));
                // Bottom-up DP fills the diagonal outside its loop over `j`.
                let has_j = cell.i != cell.j || !run.method.fills_the_table();
                list.extend(has_j.then(|| ("j", cell.j.to_string())));
            }
            list.push(("row", self.position(state)));
            list.push(("diff", words.number(state.running.0)));
            list.push(("turn", words.number(state.mover().signed(1))));
            return list;
        }
        list.extend(["node", "row"].map(|name| (name, self.position(state))));
        // Only a pile's listings call the position `n`, and only a pile has no points to score.
        if words.stakes.prize == Prize::Victory {
            list.extend(
                game.numbers(state.position).first().map(|&size| ("n", words.number(size))),
            );
        }
        if let Some(player) = state.player() {
            list.push(("is_max", if player == Seat::FIRST { "True" } else { "False" }.into()));
        }
        let limit = game.properties().lookahead;
        list.extend(limit.map(|limit| ("depth", limit.saturating_sub(depth).to_string())));
        list
    }

    fn window(&self, Window { alpha, beta }: Window) -> Assignments {
        vec![("alpha", self.words.limit(alpha)), ("beta", self.words.limit(beta))]
    }

    /// The local variables of a call, after its finished child calls.
    fn locals(&self, recursion: &Recursion, Frame { call, finished }: Frame) -> Assignments {
        let Self { run, game, words } = *self;
        let children = recursion.below(game.solved(), &call);
        let worth = |child: &super::Call| {
            let Bounded { value, .. } = recursion.result(game.solved(), child);
            match game.move_at(call.state.position, child.index) {
                Some(choice) if run.method.finds_leads() => choice.gain - value,
                _ => value,
            }
        };
        let values: Vec<i64> = children.iter().take(finished).map(worth).collect();
        let mover = call.state.mover();
        if run.method == Method::AlphaBeta && call.state.is_chance() {
            let shares = children.iter().map(|child| game.share(&call.state, child.index));
            return [self.window(call.window), self.average(shares.zip(values))].concat();
        } else if run.method == Method::AlphaBeta {
            let best = values.iter().fold(mover.worst(), |best, &value| mover.better(best, value));
            let window = self.window(call.window.narrowed(call.state.kind, best));
            return [window, vec![("best", words.limit(best))]].concat();
        }
        let found =
            children.iter().zip(values).map(|(it, value)| game.value_found(&it.state, value));
        self.of_the_moves(&found.collect::<Vec<_>>(), children.len())
    }

    /// The variables that add up a chance node's outcomes, given those that have been read.
    fn average(&self, read: impl Iterator<Item = (Fraction, i64)>) -> Assignments {
        let number = |value| self.words.number(value);
        let Some(bounds) = self.game.properties().bounds else {
            return vec![("total", number(read.map(|(share, value)| share.of(value)).sum()))];
        };
        let mut average = Average::within(bounds);
        read.for_each(|(share, value)| average.read(share, value));
        vec![("least", number(average.least)), ("most", number(average.most))]
    }

    /// The variables that hold the values found so far for a position's `count` moves.
    fn of_the_moves(&self, values: &[Payoffs], count: usize) -> Assignments {
        let number = |&value: &Payoffs| match value.entries() {
            &[number] => self.words.number(number),
            _ => self.words.signed(value),
        };
        if self.run.follows_a_solution(self.game) {
            // With one number left, both ends are the same move.
            let ends = [("left", values.first()), ("right", values.get(count.saturating_sub(1)))];
            return ends.map(|(name, value)| (name, value.map_or(UNSET.to_owned(), number))).into();
        }
        let mut listed: Vec<_> = values.iter().take(LISTED).map(number).collect();
        listed.extend((values.len() > LISTED).then(|| "…".to_owned()));
        vec![("values", format!("[{}]", listed.join(", ")))]
    }
}

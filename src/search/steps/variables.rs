//! The variables of the current call, under the names that its listing gives them.

use super::{Bounded, Event, Frame, Method, Recursion, Run, Step, Trace};
use crate::game::{Game, State};
use crate::score::Player;
use crate::search::Window;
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

/// Finds the values that a run's variables have.
struct Inspector<'a> {
    run: &'a Run,
    game: &'a dyn Game,
    words: &'a Words<'a>,
}

impl Run {
    /// The variables at a step, or `None` before the run has begun.
    pub fn variables(
        &self,
        game: &dyn Game,
        words: &Words,
        language: Language,
        step: &Step,
    ) -> Option<Variables> {
        let inspector = Inspector { run: self, game, words };
        let (state, before, now) = match &self.trace {
            _ if step.event == Event::Start => return None,
            Trace::Line(_) | Trace::Cells(_) => {
                (step.state, Vec::new(), inspector.arguments(&step.state, 0))
            }
            Trace::Calls(recursion) => inspector.of_the_call(recursion, step)?,
        };
        // Listings differ in which of the variables they have.
        let listing = self.listing(game, language, words);
        let is_in_the_code = |name: &str| {
            let pieces = listing.iter().flat_map(|line| &line.pieces);
            let code = pieces.filter(|piece| piece.colour != TokenKind::Comment);
            code.flat_map(|piece| piece.text.split(is_between_names)).any(|word| word == name)
        };
        let variable = |(name, value): (&'static str, String)| {
            let old = before.iter().find(|(other, old)| *other == name && *old != value);
            let old = old.filter(|(_, old)| old != UNSET);
            Variable { name, before: old.map(|(_, old)| old.clone()), value }
        };
        let list = now.into_iter().filter(|(name, _)| is_in_the_code(name)).map(variable).collect();
        Some(Variables { position: inspector.position(&state), list })
    }
}

fn is_between_names(c: char) -> bool {
    !c.is_alphanumeric() && c != '_'
}

impl Inspector<'_> {
    /// The state of the call that a step describes, and its variables before and after the step.
    ///
    /// When a base case returns, the step describes its caller. In alpha-beta, so does any return,
    /// since it may change the caller's α or β.
    fn of_the_call(
        &self,
        recursion: &Recursion,
        step: &Step,
    ) -> Option<(State, Assignments, Assignments)> {
        let is_about_the_caller = match step.event {
            Event::Return => self.run.method == Method::AlphaBeta,
            event => event.ends_a_call(),
        };
        let returned = usize::from(is_about_the_caller && step.frames.len() > 1);
        let depth = step.frames.len().checked_sub(1 + returned)?;
        let frame = step.frames[depth];
        let after = |finished| {
            let locals = self.locals(recursion, Frame { finished, ..frame });
            [self.arguments(&frame.call.state, depth), locals].concat()
        };
        let is_a_base_case = step.event != Event::Return && step.event.ends_a_call();
        if is_a_base_case && returned == 0 {
            return Some((step.state, Vec::new(), self.arguments(&step.state, depth)));
        }
        Some((frame.call.state, after(frame.finished), after(frame.finished + returned)))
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
        list.extend(["node", "row", "n"].map(|name| (name, self.position(state))));
        // The listing by diagonals has an `n` of its own, which is the length of the whole row.
        list.retain(|(name, _)| *name != "n" || run.method != Method::Diagonals);
        if let Some(player) = state.player() {
            list.push(("is_max", if player == Player::First { "True" } else { "False" }.into()));
        }
        let limit = game.properties().lookahead;
        list.extend(limit.map(|limit| ("depth", limit.saturating_sub(depth).to_string())));
        list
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
        if run.method == Method::AlphaBeta {
            let best = values.iter().fold(mover.worst(), |best, &value| mover.better(best, value));
            let Window { alpha, beta } = call.window.narrowed(mover, best);
            return [("alpha", alpha), ("beta", beta), ("best", best)]
                .map(|(name, value)| (name, words.limit(value)))
                .into();
        }
        // With one number left, both ends are the same move.
        let right = values.get(children.len().saturating_sub(1));
        let [left, right] = [values.first(), right]
            .map(|value| value.map_or(UNSET.to_owned(), |&value| words.number(value)));
        let mut listed: Vec<_> = values.iter().take(LISTED).map(|&it| words.number(it)).collect();
        listed.extend((values.len() > LISTED).then(|| "…".to_owned()));
        match run.follows_a_solution(game) {
            true => vec![("left", left), ("right", right)],
            false => vec![("values", format!("[{}]", listed.join(", ")))],
        }
    }
}

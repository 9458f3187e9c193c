//! The state of Practise: which kind of task is open, and the reader's attempt at each kind.

use super::{Input, Playback};
use crate::search::steps::Method;
use crate::search::{Convention, SearchOrder};
use crate::teach::practice::TaskKind;

/// The kinds of task in the page, in the order of the menu.
pub(in crate::page) const TASKS: [TaskKind; 8] = [
    TaskKind::Move,
    TaskKind::Values,
    TaskKind::Table,
    TaskKind::Hits,
    TaskKind::Cuts,
    TaskKind::Expectimax,
    TaskKind::Unknown,
    TaskKind::Payoffs,
];

/// The most parts in an attempt's answers, which is more than any task has.
const PART_LIMIT: usize = 128;
const ANSWER_LIMIT: usize = 80;

#[derive(Clone, Debug, Default)]
pub(crate) struct PractiseState {
    pub kind: TaskKind,
    /// At most one attempt of each kind, in the order of the kinds.
    attempts: Vec<Attempt>,
}

/// One task, and the reader's work on it.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub kind: TaskKind,
    /// The attempt's own copy of its input, once the page's input has been replaced.
    pub input: Option<Input>,
    /// Whether the task uses the input, if that suits it. Otherwise it is generated from `seed`.
    pub is_own: bool,
    pub seed: u32,
    /// The current text of each part. `checked` has the text from when Check was last clicked.
    pub typed: Vec<String>,
    pub checked: Vec<String>,
    pub shows_key: bool,
    pub shows_solution: bool,
    /// The worked solution's figure. Its convention is also the task's.
    pub solution: Playback,
}

impl PractiseState {
    pub fn of(attempt: Attempt) -> Self {
        Self { kind: attempt.kind, attempts: vec![attempt] }
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The attempt that is open, or `None` if the reader has not begun one.
    pub fn current(&self) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.kind == self.kind)
    }

    pub fn current_mut(&mut self) -> Option<&mut Attempt> {
        self.attempts.iter_mut().find(|attempt| attempt.kind == self.kind)
    }

    /// The attempt of this kind. If there is none, a random task is begun.
    pub fn attempt(&mut self, kind: TaskKind) -> &mut Attempt {
        let index = self.attempts.partition_point(|other| (other.kind as u8) < kind as u8);
        if self.attempts.get(index).is_none_or(|other| other.kind != kind) {
            self.attempts.insert(index, Attempt::new(kind, Convention::default()));
        }
        &mut self.attempts[index]
    }

    /// Opens an attempt, which replaces any other of its kind.
    pub fn begin(&mut self, attempt: Attempt) {
        self.kind = attempt.kind;
        *self.attempt(self.kind) = attempt;
    }

    /// Prepares for a new input. Attempts with answers keep the old one, and the others are dropped.
    pub fn leave(&mut self, old: &Input) {
        self.attempts.retain(Attempt::has_answers);
        for attempt in &mut self.attempts {
            attempt.input = Some(attempt.source(old));
        }
    }
}

impl Attempt {
    /// A random task with seed 0. A student can search only from the left or from the right.
    pub fn new(kind: TaskKind, mut convention: Convention) -> Self {
        if !SearchOrder::BY_POSITION.contains(&convention.order) {
            convention.order = SearchOrder::default();
        }
        Self {
            kind,
            input: None,
            is_own: false,
            seed: 0,
            typed: Vec::new(),
            checked: Vec::new(),
            shows_key: false,
            shows_solution: false,
            solution: Playback { method: method_of(kind), convention, ..Playback::default() },
        }
    }

    /// The same task on the page's input, with no answers.
    pub fn unanswered(&self) -> Self {
        let blank = Self::new(self.kind, self.solution.convention);
        Self { is_own: self.is_own, seed: self.seed, ..blank }
    }

    /// As much of the input as the task depends on. A random task needs only the game's rules.
    pub fn source(&self, page: &Input) -> Input {
        let input = self.input.as_ref().unwrap_or(page);
        if self.is_own { input.clone() } else { input.to_example() }
    }

    pub fn has_answers(&self) -> bool {
        self.typed.iter().any(|text| !text.is_empty())
    }

    pub fn has_the_task_of(&self, other: &Self) -> bool {
        let task = |it: &Self| (it.kind, it.is_own, it.seed, it.solution.convention);
        task(self) == task(other) && self.input == other.input
    }

    /// Grades the answers as they are now.
    pub fn check(&mut self) {
        self.checked = self.typed.clone();
        self.checked.resize(self.typed.len().max(1), String::new());
    }

    /// Stores the answer to a part. Each of several checkboxes adds to the same answer.
    pub fn fill(&mut self, part: usize, value: &str) {
        if part >= PART_LIMIT {
            return;
        }
        self.typed.resize(self.typed.len().max(part + 1), String::new());
        let text = &mut self.typed[part];
        let joined = if text.is_empty() { value.to_owned() } else { format!("{text}.{value}") };
        *text = shortened(&joined);
    }

    /// Parses answers that are each followed by a comma.
    pub fn answers(list: &str) -> Vec<String> {
        list.split_terminator(',').take(PART_LIMIT).map(shortened).collect()
    }
}

/// The algorithm that solves a kind of task.
fn method_of(kind: TaskKind) -> Method {
    match kind {
        TaskKind::Move | TaskKind::Values | TaskKind::Expectimax | TaskKind::Payoffs => {
            Method::Minimax
        }
        TaskKind::Table => Method::Table,
        TaskKind::Hits => Method::Cache,
        TaskKind::Cuts | TaskKind::Unknown => Method::AlphaBeta,
        TaskKind::Greedy => Method::Greedy,
    }
}

/// Shortens an answer and replaces its commas, so that it can be stored in a comma-separated list.
fn shortened(text: &str) -> String {
    text.chars().take(ANSWER_LIMIT).map(|c| if c == ',' { '，' } else { c }).collect()
}

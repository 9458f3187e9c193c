//! The part of the link that belongs to Practise: the current task and its answers.

use super::KINDS;
use crate::error::Result;
use crate::named::Named;
use crate::page::link::{checked, flag, unless, written};
use crate::teach::practice::TaskKind;

/// The most parts in a link's answers, which is more than any task has.
const PART_LIMIT: usize = 128;
const ANSWER_LIMIT: usize = 80;

#[derive(Clone, Debug, Default)]
pub(crate) struct PractiseState {
    pub(super) kind: TaskKind,
    pub(super) seed: u32,
    /// Whether the task uses the link's own input, if that input suits it.
    pub(super) is_own: bool,
    /// The input that the answers belong to. The same seed gives a different input in another game.
    pub(super) answered: String,
    /// The current text of each part. `checked` has the text from when Check was last clicked.
    pub(super) typed: Vec<String>,
    pub(super) checked: Vec<String>,
    pub(super) shows_key: bool,
    /// The keys that the task depends on, saved while another tab is open. See `visit.rs`.
    pub(super) left: String,
}

impl PractiseState {
    /// The same task, with no answers.
    pub fn unanswered(&self) -> Self {
        Self { kind: self.kind, seed: self.seed, is_own: self.is_own, ..Self::default() }
    }

    /// Starts another task of the same kind, with a seed derived from `chance`.
    pub fn begin(&mut self, chance: u32) {
        *self = Self { seed: chance % 1_000_000, ..self.unanswered() };
    }

    pub fn has_the_task_of(&self, other: &Self) -> bool {
        self.kind == other.kind && self.seed == other.seed && self.is_own == other.is_own
    }

    /// Sets a key that the rest of the link does not recognize.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let list = || value.split_terminator(',').take(PART_LIMIT).map(shortened).collect();
        match key {
            "task" => {
                self.kind =
                    checked(key, value, TaskKind::from_name(value).filter(|it| KINDS.contains(it)))?
            }
            "seed" => self.seed = checked(key, value, value.parse().ok())?,
            "answered" if value != self.answered => {
                (self.answered, self.checked) = (value.to_owned(), Vec::new())
            }
            "typed" => self.typed = list(),
            "checked" => self.checked = list(),
            "check" => {
                self.checked = self.typed.clone();
                self.checked.resize(self.typed.len().max(1), String::new());
            }
            "own" => self.is_own = flag(key, value)?,
            "left" => self.left = value.to_owned(),
            "key" => self.shows_key = value == "1",
            _ => self.fill(key, value),
        }
        Ok(())
    }

    /// Stores the answer from a field such as `a3`. Each of several checkboxes adds to the same
    /// answer.
    fn fill(&mut self, key: &str, value: &str) {
        let number = key.strip_prefix('a').and_then(|number| number.parse::<usize>().ok());
        let Some(number) = number.filter(|&number| number < PART_LIMIT) else { return };
        self.typed.resize(self.typed.len().max(number + 1), String::new());
        let text = &mut self.typed[number];
        *text =
            shortened(&if text.is_empty() { value.to_owned() } else { format!("{text}.{value}") });
    }

    /// The keys and values for the link. Those with empty values are omitted.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let list = |texts: &[String]| texts.iter().map(|text| format!("{text},")).collect();
        vec![
            ("task", unless(self.kind, TaskKind::default())),
            ("seed", if self.seed == 0 { String::new() } else { self.seed.to_string() }),
            ("own", written(self.is_own)),
            ("answered", self.answered.clone()),
            ("typed", list(&self.typed)),
            ("checked", list(&self.checked)),
            ("key", written(self.shows_key)),
            ("left", self.left.clone()),
        ]
    }
}

/// Shortens an answer and replaces its commas, so that it can be stored in a comma-separated list.
fn shortened(text: &str) -> String {
    text.chars().take(ANSWER_LIMIT).map(|c| if c == ',' { '，' } else { c }).collect()
}

//! Practise's share of the link: which task is set, and what has been answered.

use super::KINDS;
use crate::error::Result;
use crate::named::Named;
use crate::page::link::{checked, flag, unless, written};
use crate::teach::practice::TaskKind;

/// More parts than any task has, and more characters than any answer.
const PART_LIMIT: usize = 128;
const ANSWER_LIMIT: usize = 80;

#[derive(Clone, Debug, Default)]
pub(crate) struct PractiseState {
    pub(super) kind: TaskKind,
    pub(super) seed: u32,
    /// Whether the task is on the link's own input, where that suits it.
    pub(super) is_own: bool,
    /// The input that was answered. Another game gives the same seed another one.
    pub(super) answered: String,
    /// For each part, what is typed now, and what was typed when Check was last pressed.
    pub(super) typed: Vec<String>,
    pub(super) checked: Vec<String>,
    pub(super) shows_key: bool,
    /// While another tab is open: the keys that the task depends on, as they were. See `visit.rs`.
    pub(super) left: String,
}

impl PractiseState {
    /// The same task, with no answers.
    pub fn unanswered(&self) -> Self {
        Self { kind: self.kind, seed: self.seed, is_own: self.is_own, ..Self::default() }
    }

    /// Goes on to another task of the same kind.
    pub fn begin(&mut self, chance: u32) {
        *self = Self { seed: chance % 1_000_000, ..self.unanswered() };
    }

    pub fn has_the_task_of(&self, other: &Self) -> bool {
        self.kind == other.kind && self.seed == other.seed && self.is_own == other.is_own
    }

    /// Takes any key that the rest of the link does not know.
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

    /// A field such as `a3` answers a part. Each of several checkboxes adds to it.
    fn fill(&mut self, key: &str, value: &str) {
        let number = key.strip_prefix('a').and_then(|number| number.parse::<usize>().ok());
        let Some(number) = number.filter(|&number| number < PART_LIMIT) else { return };
        self.typed.resize(self.typed.len().max(number + 1), String::new());
        let text = &mut self.typed[number];
        *text =
            shortened(&if text.is_empty() { value.to_owned() } else { format!("{text}.{value}") });
    }

    /// Its keys for the link. Those with empty values are left out.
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

/// An answer that fits a list with commas. With one, it was no whole number anyway.
fn shortened(text: &str) -> String {
    text.chars().take(ANSWER_LIMIT).map(|c| if c == ',' { '，' } else { c }).collect()
}

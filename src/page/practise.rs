//! The Practise tab: one task at a time, which follows from the link's kind and seed.

use askama::Template;

use super::link::{checked, option_pairs, pair};
use super::{Link, Screen};
use crate::draw::format::render;
use crate::error::Result;
use crate::game::Shown;
use crate::game::catalogue::{Setup, Tasks};
use crate::named::Named;
use crate::search::steps::{Method, Run};
use crate::teach::practice::{
    Answer, Field, Filling, Form, FormEntry, Fresh, Grade, Part, Task, TaskKind,
};
use crate::words::say;

const KINDS: [TaskKind; 5] =
    [TaskKind::Move, TaskKind::Values, TaskKind::Table, TaskKind::Hits, TaskKind::Cuts];

/// More parts than any task has, and more characters than any answer.
const PART_LIMIT: usize = 40;
const ANSWER_LIMIT: usize = 24;

/// The tab's share of the link.
#[derive(Clone, Debug, Default)]
pub(crate) struct PractiseState {
    kind: TaskKind,
    seed: u32,
    /// The input that was answered. Another game gives the same seed another one.
    answered: String,
    /// For each part, what is typed now, and what was typed when Check was last pressed.
    typed: Vec<String>,
    checked: Vec<String>,
    shows_key: bool,
}

impl PractiseState {
    /// Goes on to another task of the same kind.
    pub(super) fn begin(&mut self, chance: u32) {
        *self = Self { kind: self.kind, seed: chance % 1_000_000, ..Self::default() };
    }

    pub(super) fn has_the_task_of(&self, other: &Self) -> bool {
        self.kind == other.kind && self.seed == other.seed
    }

    /// Takes any key that the rest of the link does not know.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<()> {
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
    pub(super) fn pairs(&self) -> Vec<(&'static str, String)> {
        let list = |texts: &[String]| texts.iter().map(|text| format!("{text},")).collect();
        let when = |is_wanted, text: &str| if is_wanted { text } else { "" }.to_owned();
        vec![
            ("task", when(self.kind != TaskKind::default(), self.kind.name())),
            ("seed", when(self.seed != 0, &self.seed.to_string())),
            ("answered", self.answered.clone()),
            ("typed", list(&self.typed)),
            ("checked", list(&self.checked)),
            ("key", when(self.shows_key, "1")),
        ]
    }
}

/// An answer that fits a list with commas. With one, it was no whole number anyway.
fn shortened(text: &str) -> String {
    text.chars().take(ANSWER_LIMIT).map(|c| if c == ',' { '，' } else { c }).collect()
}

#[derive(Template)]
#[template(path = "page/practise.html")]
struct Practise<'a> {
    screen: &'a Screen<'a>,
    state: &'a PractiseState,
    task: &'a Task<'a>,
    setup: &'a Setup,
    form: Form<'a>,
    /// What `PractiseState::answered` is for this task.
    identity: String,
    /// The change that opens the worked solution.
    solution: String,
    /// What was checked, and its grades. Both are empty until then.
    checked: &'a [String],
    grades: &'a [Grade],
}

pub(super) fn draw(screen: &Screen) -> Result<String> {
    let link = screen.link;
    let state = &screen.link.practice;
    let mut fresh = Fresh::new(state.seed.into());
    let (setup, instance) = fresh.single(state.kind, &link.setup, link.convention)?;
    let task = Task::new(state.kind, instance.solved()?, link.convention, &screen.words)?;

    let identity = format!("{}:{}", setup.game.name(), task.input.replace(['[', ']'], ""));
    let (typed, checked) = if state.answered == identity {
        (&state.typed[..], &state.checked[..])
    } else {
        Default::default()
    };
    let grades = if checked.is_empty() { Vec::new() } else { task.grade(checked) };
    let entry = |number| {
        let [text, was] = [typed, checked].map(|texts| nth(texts, number));
        FormEntry { text, grade: grades.get(number).copied().filter(|_| text == was) }
    };
    let entries: Vec<FormEntry> = (0..task.parts.len()).map(entry).collect();
    let filling = if state.shows_key { Filling::Key } else { Filling::Typed(&entries) };
    render(&Practise {
        screen,
        state,
        task: &task,
        setup: &setup,
        form: Form { task: &task, filling },
        identity,
        solution: solution(&task, &setup, instance.solved()?, link)?,
        checked,
        grades: &grades,
    })
}

fn nth(texts: &[String], number: usize) -> &str {
    texts.get(number).map_or("", String::as_str)
}

/// The last step of the task's method, on its input, in Explore.
fn solution(task: &Task, setup: &Setup, game: &dyn Shown, link: &Link) -> Result<String> {
    let method = match task.kind {
        TaskKind::Move | TaskKind::Values => Method::Minimax,
        TaskKind::Table => Method::Table,
        TaskKind::Hits => Method::Cache,
        TaskKind::Cuts => Method::AlphaBeta,
        TaskKind::Greedy => Method::Greedy,
    };
    let last = Run::new(game, method, link.convention)?.last;
    let options =
        option_pairs(setup).into_iter().map(|(key, value)| pair(key, &value)).collect::<Vec<_>>();
    let game = setup.game.name();
    let row = pair("row", &task.input);
    Ok(format!(
        "game={game}&{}&{row}&tab=explore&method={}&step={last}",
        options.join("&"),
        method.name()
    ))
}

impl Practise<'_> {
    fn is_done(&self) -> bool {
        !self.grades.is_empty() && self.grades.iter().all(|&grade| grade == Grade::Right)
    }

    /// Says so, if a task on a row is not about the game that is chosen.
    fn stand_in(&self) -> Option<String> {
        let is_on_a_row = matches!(self.setup.game.tasks, Some(Tasks::Rows(_)));
        let is_other = is_on_a_row && self.setup.game != self.screen.link.setup.game;
        let game = self.screen.of_game("name", self.setup.game.name);
        is_other.then(|| say!(self.task.words, "practise-stand-in", game = game))
    }

    fn instruction(&self) -> String {
        let is_pressed = matches!(self.task.kind, TaskKind::Move | TaskKind::Cuts);
        let press = is_pressed.then(|| self.screen.named("practise-press", self.setup.game.name()));
        self.task.words.join(self.task.instruction.clone().into_iter().chain(press))
    }

    fn score(&self) -> String {
        let words = &self.task.words;
        let count = |wanted| self.grades.iter().filter(|&&grade| grade == wanted).count();
        let right = count(Grade::Right);
        let empty = count(Grade::Missing);
        let all = self.grades.len();
        let score = if self.is_done() {
            say!(words, "practise-done")
        } else {
            say!(words, "practise-score", right = right, all = all)
        };
        words.join(
            [score]
                .into_iter()
                .chain((empty > 0).then(|| say!(words, "practise-empty", n = empty))),
        )
    }

    /// Each thing that there is to say, once, with the parts that it is about.
    fn notes(&self) -> Vec<(Vec<&str>, String)> {
        let mut notes: Vec<(Vec<&str>, String)> = Vec::new();
        for (number, (part, grade)) in self.task.parts.iter().zip(self.grades).enumerate() {
            let note = match grade {
                Grade::Right | Grade::Missing => continue,
                Grade::Unreadable => self.screen.say("practise-unreadable"),
                Grade::Wrong(Some(mistake)) => mistake.feedback(&self.task.words),
                Grade::Wrong(None) => self.plain_note(part, nth(self.checked, number)),
            };
            match notes.iter_mut().find(|(_, said)| *said == note) {
                Some((names, _)) => names.push(&part.name),
                None => notes.push((vec![&part.name], note)),
            }
        }
        // The figure marks what is merely wrong, so that comes last.
        notes.sort_by_key(|(_, note)| *note == self.screen.say("practise-wrong"));
        notes
    }

    /// What to say of a wrong answer that no known mistake gives.
    fn plain_note(&self, part: &Part, text: &str) -> String {
        match (&part.field, part.read(text)) {
            (Field::Many(_), Some(Answer::Options(marked))) => {
                let is_too_few = marked.iter().all(|&place| part.answer.has(place));
                self.screen.named("practise-cuts", if is_too_few { "more" } else { "read" })
            }
            _ => self.screen.say("practise-wrong"),
        }
    }
}

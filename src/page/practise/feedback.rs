//! The feedback on checked answers. An answer that has changed since it was checked has no grade.

use crate::page::state::Attempt;
use crate::teach::practice::{Answer, FormEntry, Grade, Task};
use crate::words::say;

pub(super) struct Feedback<'a> {
    task: &'a Task<'a>,
    typed: &'a [String],
    checked: &'a [String],
    /// The grade of each part. It is empty until the reader clicks Check.
    grades: Vec<Grade>,
}

/// One feedback message, with the parts that it applies to.
pub(super) struct PartNote<'a> {
    pub names: Vec<&'a str>,
    pub text: String,
}

fn nth(texts: &[String], number: usize) -> &str {
    texts.get(number).map_or("", String::as_str)
}

impl<'a> Feedback<'a> {
    pub fn new(task: &'a Task<'a>, Attempt { typed, checked, .. }: &'a Attempt) -> Self {
        let grades = if checked.is_empty() { Vec::new() } else { task.grade(checked) };
        Self { task, typed, checked, grades }
    }

    pub fn entry(&self, part: usize) -> FormEntry<'a> {
        let text = nth(self.typed, part);
        let is_as_checked = text == nth(self.checked, part);
        FormEntry { text, grade: self.grades.get(part).copied().filter(|_| is_as_checked) }
    }

    /// Whether no answer has changed since it was checked.
    fn is_current(&self) -> bool {
        (0..self.task.parts.len()).all(|part| self.entry(part).grade.is_some())
    }

    pub fn is_done(&self) -> bool {
        self.is_current() && self.count(Grade::Right) == self.grades.len()
    }

    fn count(&self, wanted: Grade) -> usize {
        self.grades.iter().filter(|&&grade| grade == wanted).count()
    }

    pub fn score(&self) -> Option<String> {
        let words = &self.task.words;
        let right = self.count(Grade::Right);
        let empty = self.count(Grade::Missing);
        let all = self.grades.len();
        if !self.is_current() {
            None
        } else if self.is_done() {
            Some(say!(words, "practise-done"))
        } else if self.task.awaits_pruning(&self.grades) && (1..all).contains(&empty) {
            let answered = all - empty;
            let wrong = answered - right;
            Some(say!(words, "practise-score-so-far", right = right, wrong = wrong, all = answered))
        } else {
            let score = say!(words, "practise-score", right = right, all = all);
            let left = (empty > 0).then(|| say!(words, "practise-empty", n = empty));
            Some(words.join([score].into_iter().chain(left)))
        }
    }

    /// The feedback messages, without duplicates.
    pub fn notes(&self) -> Vec<PartNote<'a>> {
        let mut notes: Vec<PartNote> = Vec::new();
        for (number, part) in self.task.parts.iter().enumerate() {
            let Some(text) = self.note(number) else { continue };
            match notes.iter_mut().find(|note| note.text == text) {
                Some(note) => note.names.push(&part.name),
                None => notes.push(PartNote { names: vec![&part.name], text }),
            }
        }
        notes
    }

    fn note(&self, number: usize) -> Option<String> {
        let words = &self.task.words;
        let part = &self.task.parts[number];
        let FormEntry { text, grade } = self.entry(number);
        match grade? {
            Grade::Right | Grade::Missing => None,
            Grade::Unreadable => {
                Some(say!(words, "practise-unreadable", unit = part.scale.unit.min(2)))
            }
            Grade::Wrong(Some(mistake)) => Some(mistake.feedback(words)),
            Grade::Wrong(None) if part.read(text) == Some(Answer::Inexact) => {
                Some(say!(words, "practise-inexact"))
            }
            Grade::Wrong(None) => Some(part.hint_for(&part.read(text)?).to_owned()),
        }
    }
}

//! One thing that a task asks, and how an answer to it is graded.

use crate::misconception::Misconception;
use crate::named::Named;
use crate::score::{Fraction, Scale};
use crate::words::{Words, say};

pub(crate) struct Part {
    /// The part's name among the task's parts: `dp[0][2]`, or a short question.
    pub name: String,
    /// The part as a self-contained question, if a question bank should ask it.
    pub question: Option<String>,
    pub field: Field,
    pub answer: Answer,
    /// The distinct wrong answers that known mistakes give, the most likely first.
    pub mistakes: Vec<(Misconception, Answer)>,
    /// The hint for any other wrong answer. It says which numbers to look at, without revealing the
    /// answer.
    pub hint: String,
    /// If several options must be marked, the hint for each option that is marked wrongly.
    pub option_hints: Vec<String>,
    pub scale: Scale,
}

/// What kind of answer is wanted.
pub(crate) enum Field {
    Number,
    /// A number that is written with its sign.
    Difference,
    /// Any one of the right options.
    One(Vec<String>),
    /// All of the right options.
    Many(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// A number. `i64::MIN` and `i64::MAX` stand for −∞ and +∞.
    Number(i64),
    /// A number that cannot be a value of this game, such as 7.67 when all values are thirds.
    Inexact,
    /// The indices of the chosen options, in order.
    Options(Vec<usize>),
    /// The blank stays empty.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Right,
    Missing,
    Unreadable,
    Wrong(Option<Misconception>),
}

impl Part {
    pub fn new(name: String, field: Field, answer: Answer, hint: String) -> Self {
        let mistakes = Vec::new();
        let option_hints = Vec::new();
        Self {
            name,
            question: None,
            field,
            answer,
            mistakes,
            hint,
            option_hints,
            scale: Scale::WHOLE,
        }
    }

    /// Sets the question that a bank asks for this part, if `is_asked`.
    pub fn asked_if(self, is_asked: bool, text: String) -> Self {
        Self { question: is_asked.then_some(text), ..self }
    }

    /// Like [`Self::asked_if`], for a part whose name is already a whole question.
    pub fn asked_by_name(self, is_asked: bool) -> Self {
        let name = self.name.clone();
        self.asked_if(is_asked, name)
    }

    /// The hint for a wrong answer that no known mistake gives.
    pub fn hint_for(&self, given: &Answer) -> &str {
        let indices = || 0..self.option_hints.len();
        let one_too_many = indices().find(|&index| given.has(index) && !self.answer.has(index));
        let one_missed = || indices().find(|&index| !given.has(index) && self.answer.has(index));
        one_too_many.or_else(one_missed).map_or(&self.hint, |index| &self.option_hints[index])
    }

    /// Records the answer that a mistake gives, unless it is correct or already recorded.
    pub fn add_mistake(&mut self, mistake: Misconception, answer: Answer) {
        if self.grade(&answer) == Grade::Wrong(None) {
            self.mistakes.push((mistake, answer));
        }
    }

    /// Records the answers that these mistakes give on a row of LeetCode 486.
    pub fn add_mistakes_on(&mut self, row: &[i64], mistakes: &[Misconception]) {
        for &mistake in mistakes {
            self.add_mistake(
                mistake,
                mistake.difference(row).map_or(Answer::Nothing, Answer::Number),
            );
        }
    }

    pub fn options(&self) -> &[String] {
        match &self.field {
            Field::One(options) | Field::Many(options) => options,
            Field::Number | Field::Difference => &[],
        }
    }

    pub fn grade(&self, given: &Answer) -> Grade {
        let is_right = match (&self.field, given) {
            (Field::One(_), Answer::Options(indices)) => {
                matches!(indices[..], [index] if self.answer.has(index))
            }
            _ => *given == self.answer,
        };
        let known = self.mistakes.iter().find(|(_, answer)| answer == given);
        match given {
            _ if is_right => Grade::Right,
            Answer::Nothing => Grade::Missing,
            _ => Grade::Wrong(known.map(|(mistake, _)| *mistake)),
        }
    }

    /// Parses a number as a learner may type it, or the indices of options separated by dots.
    pub fn read(&self, text: &str) -> Option<Answer> {
        let narrow = |c: char| match c {
            '−' | '–' => '-',
            '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
            _ => c,
        };
        let text: String = text.trim().chars().map(narrow).collect();
        Some(match &text.to_lowercase()[..] {
            "" | "-" => Answer::Nothing,
            _ if !self.options().is_empty() => {
                let is_named = |index: &usize| text.split('.').any(|it| it.parse() == Ok(*index));
                Answer::Options((0..self.options().len()).filter(is_named).collect())
            }
            "-∞" | "-inf" | "-infinity" => Answer::Number(i64::MIN),
            "∞" | "+∞" | "inf" | "+inf" | "infinity" | "+infinity" => Answer::Number(i64::MAX),
            number => match self.scale.parts(handwritten(number)?) {
                Some(parts) => Answer::Number(parts),
                None if self.scale.unit == 1 => return None,
                None => Answer::Inexact,
            },
        })
    }

    /// The correct answer, as an answer key shows it.
    pub fn key(&self, words: &Words) -> String {
        match (&self.answer, &self.field) {
            (Answer::Nothing | Answer::Inexact, _) => "–".to_owned(),
            (Answer::Number(number), Field::Difference) => words.signed(*number),
            (Answer::Number(number @ (i64::MIN | i64::MAX)), _) => words.limit(*number),
            (Answer::Number(number), _) => words.number(*number),
            (Answer::Options(indices), _) => {
                words.list(indices.iter().map(|&index| self.options()[index].clone()))
            }
        }
    }
}

impl Answer {
    pub fn has(&self, index: usize) -> bool {
        matches!(self, Self::Options(indices) if indices.contains(&index))
    }
}

impl Misconception {
    /// The feedback for a learner who made this mistake. It does not reveal the answer.
    pub fn feedback(self, words: &Words) -> String {
        say!(words, &format!("feedback-{}", self.name()))
    }
}

/// Parses a number as it is written by hand: `23 / 3`, `- 4`, or the mixed number `7 2/3`.
fn handwritten(text: &str) -> Option<Fraction> {
    let text = text.split('/').map(str::trim).collect::<Vec<_>>().join("/");
    let parse = |text: &str| Fraction::parse(text).ok();
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [number] => parse(number),
        [sign @ ("+" | "-"), number] => parse(&format!("{sign}{number}")),
        [whole, part] if part.contains('/') && !part.starts_with(['+', '-']) => {
            let sign = if whole.starts_with('-') { "-" } else { "" };
            parse(whole).filter(|whole| whole.is_whole())?.plus(parse(&format!("{sign}{part}"))?)
        }
        _ => None,
    }
}

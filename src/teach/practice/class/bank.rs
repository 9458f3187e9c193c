//! Question banks: GIFT for Moodle, and the text that text2qti turns into a quiz for Canvas.
//!
//! Each question carries all that it needs. Those that differ only in their input form a group,
//! from which a quiz draws one for each student.

use std::collections::{BTreeMap, HashSet};

use askama::Template;

use super::Class;
use crate::draw::format::render;
use crate::error::{Result, fail};
use crate::teach::practice::figure::{Figure, FigureNode, Levels};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::{Voice, Words};

/// text2qti rounds to four places, and the last is needed for a margin.
const DECIMALS: usize = 3;

struct BankQuestion {
    name: String,
    /// On one line, with nothing that Markdown or LaTeX would read.
    html: String,
    /// The right number. A question without one has options.
    number: Option<String>,
    /// The options, or the wrong numbers that have feedback.
    replies: Vec<BankOption>,
    takes_many: bool,
}

struct BankOption {
    text: String,
    is_right: bool,
    feedback: Option<String>,
}

struct Bank {
    title: String,
    /// Each with its name.
    groups: Vec<(String, Vec<BankQuestion>)>,
}

#[derive(Template)]
#[template(path = "practice/bank.gift", escape = "none")]
struct Gift(Bank);

#[derive(Template)]
#[template(path = "practice/text2qti.txt")]
struct Text2qti(Bank);

#[derive(Template)]
#[template(path = "practice/question.html")]
struct Stem<'a> {
    task: &'a Task<'a>,
    question: &'a str,
}

pub(crate) fn gift(class: &Class, voice: &Voice) -> Result<String> {
    render(&Gift(Bank::of(class, voice)?))
}

pub(crate) fn text2qti(class: &Class, voice: &Voice) -> Result<String> {
    let bank = Bank::of(class, voice)?;
    let mut numbers = bank.groups.iter().flat_map(|group| &group.1).flat_map(|it| &it.number);
    if numbers.any(|number| number.split_once('.').is_some_and(|(_, rest)| rest.len() > DECIMALS)) {
        fail!("bank-decimals", limit = DECIMALS);
    }
    render(&Text2qti(bank))
}

impl Bank {
    fn of(class: &Class, voice: &Voice) -> Result<Self> {
        let words = Words::new(voice);
        let mut groups = BTreeMap::new();
        let mut seen = HashSet::new();
        for (sheet, tasks) in (1..).zip(class.sheets(&words)?) {
            for (number, task) in (1..).zip(&tasks) {
                let asked = task.parts.iter().filter_map(|it| Some((it, it.question.as_ref()?)));
                for (letter, (part, question)) in ('a'..).zip(asked) {
                    let group = format!("{number}{letter} {}", task.heading());
                    let group = group.trim_end_matches(['.', '。']).to_owned();
                    let html = shielded(&render(&Stem { task, question })?);
                    // text2qti refuses a question that comes twice.
                    if seen.insert(html.clone()) {
                        let name = format!("{group} ({sheet})");
                        let questions: &mut Vec<_> = groups.entry(group).or_default();
                        questions.push(BankQuestion::new(name, html, part, &task.words));
                    }
                }
            }
        }
        Ok(Self { title: class.title(&words), groups: groups.into_iter().collect() })
    }
}

impl BankQuestion {
    fn new(name: String, html: String, part: &Part, words: &Words) -> Self {
        let number = |answer: &Answer| match *answer {
            Answer::Number(number) if ![i64::MIN, i64::MAX].contains(&number) => {
                Some(words.plain().number(number))
            }
            _ => None,
        };
        let takes_many = matches!(part.field, Field::Many(_));
        let options = part.options().iter().enumerate().map(|(place, text)| {
            let slip = part.slips.iter().find(|(_, answer)| !takes_many && answer.has(place));
            let feedback = slip.map(|(mistake, _)| mistake.feedback(words));
            BankOption { text: text.clone(), is_right: part.answer.has(place), feedback }
        });
        let wrong_numbers = part.slips.iter().filter_map(|(mistake, answer)| {
            let feedback = Some(mistake.feedback(words));
            Some(BankOption { text: number(answer)?, is_right: false, feedback })
        });
        let replies = options.chain(wrong_numbers).collect();
        Self { name, html, number: number(&part.answer), replies, takes_many }
    }

    /// What each right option is worth, in per cent, to the five places that Moodle compares.
    fn share(&self) -> String {
        let right = self.replies.iter().filter(|reply| reply.is_right).count();
        let share = format!("{:.5}", 100.0 / right as f64);
        share.trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

/// HTML on one line. Our markup has none of these characters, so they come from its text.
fn shielded(html: &str) -> String {
    let shield = |c| match c {
        '\n' => String::new(),
        '$' | '\\' | '`' | '*' | '_' | '{' | '}' => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    html.chars().map(shield).collect()
}

/// Text with a backslash before each of GIFT's own signs.
fn escaped(text: &str) -> String {
    let escape = |c: char| if "~=#{}:\\".contains(c) { format!("\\{c}") } else { c.to_string() };
    text.chars().map(escape).collect()
}

/// The cells of a level: how many columns each spans, and its node unless it lies below a leaf.
fn cells<'a>(level: &[&'a FigureNode]) -> Vec<(usize, Option<&'a FigureNode>)> {
    let mut cells = Vec::new();
    let mut column = 0;
    for &node in level {
        cells.extend((node.columns.start > column).then(|| (node.columns.start - column, None)));
        cells.push((node.columns.len(), Some(node)));
        column = node.columns.end;
    }
    cells
}

impl Stem<'_> {
    /// A textbook's tree, which is shown as a table since a course's site may drop SVG.
    fn tree(&self) -> Option<&Levels> {
        match &self.task.figure {
            Figure::Tree(tree) if self.task.has_triangles => Some(tree),
            _ => None,
        }
    }
}

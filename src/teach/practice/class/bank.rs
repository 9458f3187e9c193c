//! Question banks: GIFT for Moodle, and the text that text2qti turns into a quiz for Canvas.
//!
//! Each question is self-contained. Questions that differ only in their input form a group, from
//! which a quiz draws one for each student.

use std::collections::{BTreeMap, HashSet};

use askama::Template;
use askama::filters::{Html, escape};

use super::Class;
use super::picture::{PictureFile, TreePicture, TreeShown, cell_text, cells};
use crate::draw::format::render;
use crate::error::{Result, fail};
use crate::score::{Basis, Fraction};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::{Voice, Words};

/// The most decimal places in an answer. text2qti rounds to four, and the last is needed for the
/// tolerance.
const DECIMALS: usize = 3;

struct BankQuestion {
    name: String,
    /// The question as one line of HTML, with nothing that Markdown or LaTeX would interpret.
    html: String,
    /// The path of the file that shows its tree, if one does.
    picture: Option<String>,
    /// The correct answer, if it is a number. Otherwise the question is multiple choice.
    number: Option<String>,
    /// The options, or the wrong numbers that have feedback.
    replies: Vec<BankOption>,
    takes_many: bool,
    /// The hint for a wrong answer, as HTML.
    hint: String,
}

/// An option and its feedback, both as HTML.
struct BankOption {
    text: String,
    is_right: bool,
    feedback: Option<String>,
}

struct Bank {
    title: String,
    seed: Option<u64>,
    /// The groups of questions, each with its name.
    groups: Vec<(String, Vec<BankQuestion>)>,
    pictures: Vec<PictureFile>,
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
    tree: Option<&'a TreePicture<'a>>,
    part: &'a Part,
    question: &'a str,
}

impl Stem<'_> {
    /// Whether a student might answer with a fraction, which neither Moodle nor Canvas accepts.
    fn invites_a_fraction(&self) -> bool {
        let has_fractions =
            self.task.words.stakes.basis == Basis::Expectation || self.task.input.contains('/');
        has_fractions && self.part.options().is_empty()
    }
}

/// Writes a GIFT bank. Moodle does not sanitize a question's text, so trees are inline SVG.
pub(crate) fn gift(class: &Class, voice: &Voice) -> Result<String> {
    render(&Gift(Bank::of(class, voice, TreeShown::Inline)?))
}

/// Writes a text2qti bank. Canvas strips SVG, but text2qti bundles the image files beside its
/// input. If files cannot be written, a tree becomes a table.
pub(crate) fn text2qti(
    class: &Class,
    voice: &Voice,
    has_a_folder: bool,
) -> Result<(String, Vec<PictureFile>)> {
    let has_files = has_a_folder && cfg!(feature = "png");
    let bank =
        Bank::of(class, voice, if has_files { TreeShown::InAFile } else { TreeShown::AsATable })?;
    let mut numbers = bank.groups.iter().flat_map(|group| &group.1).flat_map(|it| &it.number);
    if numbers.any(|number| number.split_once('.').is_some_and(|(_, rest)| rest.len() > DECIMALS)) {
        fail!("bank-decimals", limit = DECIMALS);
    }
    let quiz = Text2qti(bank);
    Ok((render(&quiz)?, quiz.0.pictures))
}

impl Bank {
    fn of(class: &Class, voice: &Voice, shown: TreeShown) -> Result<Self> {
        let words = Words::new(voice);
        let mut groups = BTreeMap::new();
        let mut pictures = Vec::new();
        let mut seen = HashSet::new();
        for (sheet, tasks) in (1..).zip(&class.sheets(&words)?) {
            for (number, task) in (1..).zip(tasks) {
                let tree = TreePicture::of(class, task, shown)?;
                let file = tree.as_ref().and_then(TreePicture::file);
                let asked = task.parts.iter().filter_map(|it| Some((it, it.question.as_ref()?)));
                // Equally hard sheets ask the same questions, so a letter means the same on each.
                for (letter, (part, question)) in ('a'..).zip(asked) {
                    let stem = Stem { task, tree: tree.as_ref(), part, question };
                    let html = shielded(&render(&stem)?);
                    // text2qti refuses a question that comes twice.
                    if !seen.insert(html.clone()) {
                        continue;
                    }
                    let group = group_name(number, letter, task);
                    let name = format!("{group} ({sheet})");
                    let picture = file.map(|file| file.path.clone());
                    let questions: &mut Vec<_> = groups.entry(group).or_default();
                    questions.push(
                        BankQuestion::new(name, html, picture, part, &task.words).gradable()?,
                    );
                }
                pictures.extend(file.cloned());
            }
        }
        if groups.is_empty() {
            fail!("bank-empty");
        }
        let groups = groups.into_iter().collect();
        Ok(Self { title: class.title(&words), seed: class.seed, groups, pictures })
    }
}

fn group_name(number: usize, letter: char, task: &Task) -> String {
    format!("{number}{letter} {}", task.heading().trim_end_matches(['.', '。']))
}

impl BankQuestion {
    fn new(
        name: String,
        html: String,
        picture: Option<String>,
        part: &Part,
        words: &Words,
    ) -> Self {
        let number = |answer: &Answer| match *answer {
            Answer::Number(number) if ![i64::MIN, i64::MAX].contains(&number) => {
                let decimal = Fraction { is_decimal: true, ..words.stakes.scale.fraction(number) };
                Some(decimal.to_string())
            }
            _ => None,
        };
        let takes_many = matches!(part.field, Field::Many(_));
        let options = part.options().iter().enumerate().map(|(index, text)| {
            let add_mistake =
                part.mistakes.iter().find(|(_, answer)| !takes_many && answer.has(index));
            let feedback = add_mistake.map(|(mistake, _)| as_html(&mistake.feedback(words)));
            BankOption { text: as_html(text), is_right: part.answer.has(index), feedback }
        });
        let wrong_numbers = part.mistakes.iter().filter_map(|(mistake, answer)| {
            let feedback = Some(as_html(&mistake.feedback(words)));
            Some(BankOption {
                text: number(answer).filter(|text| !text.contains('/'))?,
                is_right: false,
                feedback,
            })
        });
        let replies = options.chain(wrong_numbers).collect();
        // A hint may begin with a name, which outside a tag could start a Markdown list or heading.
        let hint = format!("<p>{}</p>", as_html(&part.hint));
        Self { name, html, picture, number: number(&part.answer), replies, takes_many, hint }
    }

    /// Rejects an answer that has no short exact decimal form, since a rounded value would mark the
    /// exact answer wrong.
    fn gradable(self) -> Result<Self> {
        match &self.number {
            Some(number) if number.contains('/') => fail!("bank-fraction", answer = number),
            _ => Ok(self),
        }
    }

    /// The percentage that each correct option is worth, to the five decimal places that Moodle
    /// compares.
    fn share(&self) -> String {
        let right = self.replies.iter().filter(|reply| reply.is_right).count();
        let share = format!("{:.5}", 100.0 / right as f64);
        share.trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

/// Escapes text for a host that may read it as HTML, Markdown or LaTeX.
fn as_html(text: &str) -> String {
    let Ok(html) = escape(text, Html);
    shielded(&html.to_string())
}

/// Puts HTML on one line, and escapes the characters that Markdown or LaTeX would read. Our markup
/// has none of them, so they can only come from its text.
fn shielded(html: &str) -> String {
    let shield = |c| match c {
        '\n' => String::new(),
        '$' | '\\' | '`' | '*' | '_' | '{' | '}' => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    html.chars().map(shield).collect()
}

/// Escapes GIFT's special characters with backslashes.
fn escaped(text: &str) -> String {
    let escape = |c: char| if "~=#{}:\\".contains(c) { format!("\\{c}") } else { c.to_string() };
    text.chars().map(escape).collect()
}

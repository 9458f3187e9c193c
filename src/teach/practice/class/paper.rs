//! Printable worksheets of one page each, and their answer key. An input that leaves too little
//! space to write is rejected.

use std::collections::HashSet;

use askama::Template;

use super::Class;
use crate::draw::format::render;
use crate::draw::scene::measure::Font;
use crate::error::{Result, fail};
use crate::named::Named;
use crate::score::Seat;
use crate::teach::practice::figure::{Figure, FigureNode, Levels, Slot};
use crate::teach::practice::{Filling, Form, Task};
use crate::words::{Voice, Words, say};

/// The width of the page, in tenths of a millimetre like the widths of a blank and of a character.
const PAGE: usize = 1860;
const BLANK: usize = 100;
const CHARACTER: usize = 24;

/// The most characters in a cell of the DP table.
const CELL: usize = 7;
const LEVEL_LIMIT: usize = 6;

/// The widest player name that sentences repeat, in pixels of 12 px text. The title widths below
/// use the same unit.
const NAME: i32 = 64;
const SHORT_TITLE: i32 = 280;
const TITLE: i32 = 700;

#[derive(Template)]
#[template(path = "worksheet/worksheet.html")]
struct PaperDocument<'a> {
    words: &'a Words<'a>,
    title: String,
    /// The line that introduces the players, if their names are too long to repeat.
    cast: Option<String>,
    filling: Filling<'a>,
    /// The seed. Only the answer key shows it, because anyone who has it can generate the key.
    seed: Option<u64>,
    pages: Vec<Vec<Printed<'a>>>,
}

/// A task without the text that its sheet has already printed.
struct Printed<'a> {
    task: &'a Task<'a>,
    text: String,
    has_own_row: bool,
    form: Form<'a>,
}

pub(crate) fn document(class: &Class, voice: &Voice, filling: Filling) -> Result<String> {
    let mut names = voice.players.iter().flatten();
    let is_long = names.any(|name| Font::TEXT.width(name) > NAME);
    let brief = Voice { players: voice.players.clone().filter(|_| !is_long), ..voice.clone() };
    let words = Words::new(&brief);
    let title = class.title(&words);
    let sheets = class.sheets(&words)?;
    if Font::TEXT.width(&title) > TITLE {
        fail!("sheet-title-long");
    }
    sheets.iter().flatten().try_for_each(check_room)?;
    let cast = voice.players.as_ref().filter(|_| is_long).zip(sheets.iter().flatten().next());
    let cast = cast.map(|(names, task)| {
        let words = &task.words;
        let cast = |(seat, name): (Seat, &String)| {
            say!(words, "sheet-cast", who = words.name(seat), name = name.as_str())
        };
        words.join(words.stakes.seats().zip(names).map(cast))
    });
    let pages = sheets.iter().map(|sheet| page(sheet, filling)).collect();
    let seed = class.seed.filter(|_| filling == Filling::Key);
    render(&PaperDocument { words: &words, title, cast, filling, seed, pages })
}

fn page<'a>(sheet: &'a [Task<'a>], filling: Filling<'a>) -> Vec<Printed<'a>> {
    let mut said = HashSet::new();
    let printed = |task: &'a Task<'a>| {
        let terms = task.terms.iter().filter(|term| said.insert(*term));
        let text = task.words.join(terms.chain(&task.instruction).cloned());
        Printed { task, text, has_own_row: task.row != sheet[0].row, form: Form { task, filling } }
    };
    sheet.iter().map(printed).collect()
}

fn check_room(task: &Task) -> Result<()> {
    let length = |text: &String| text.chars().count();
    let numbers = task.parts.iter().filter(|part| part.options().is_empty());
    let keys: Vec<String> = numbers.map(|part| part.key(&task.words)).collect();
    let longest = keys.iter().chain(&task.row).map(length).max().unwrap_or(0);
    let fits = match &task.figure {
        Figure::Tree(tree) => tree_fits(tree, longest),
        _ => true,
    };
    if longest > CELL || !fits {
        fail!("sheet-no-room");
    }
    Ok(())
}

/// Whether each node has space for its label, and for an answer of `characters` characters.
fn tree_fits(tree: &Levels, characters: usize) -> bool {
    let has_room = |node: &FigureNode| {
        let needed = if node.all_slots().any(|slot| matches!(slot, Slot::Blank(_))) {
            let caption = usize::from(node.value.is_some() && !node.slots.is_empty());
            // A long name reaches out of a triangle's corner, and the triangle is in the middle.
            let name = node.value.as_ref().map_or(0, |_| 2 * node.longest_line().saturating_sub(2));
            BLANK.max((characters + caption) * CHARACTER) + name * CHARACTER
        } else {
            node.longest_line() * CHARACTER
        };
        needed + 15 <= PAGE * node.columns.len() / tree.columns
    };
    tree.rows().len() <= LEVEL_LIMIT && tree.nodes.iter().all(has_room)
}

impl PaperDocument<'_> {
    fn say(&self, id: &str) -> String {
        say!(self.words, id)
    }

    fn has_long_title(&self) -> bool {
        Font::TEXT.width(&self.title) > SHORT_TITLE
    }

    fn styles(&self) -> [&'static str; 2] {
        [
            include_str!("../../../../templates/practice/form.css"),
            include_str!("../../../../templates/worksheet/worksheet.css"),
        ]
    }
}

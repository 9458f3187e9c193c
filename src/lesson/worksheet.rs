//! Printable exercises, one row to a page, and their key.

use askama::Template;

use super::Story;
use crate::error::{Result, refuse};
use crate::format::{render, svg::Picture};
use crate::game::{Game, Row};
use crate::named::Named;
use crate::play::{Analysis, Strategy};
use crate::scene::layout::{MARGIN, PRINTABLE};
use crate::scene::{Detail, Direction, Purpose, Scene, Style, Theme};
use crate::table::Sheet;
use crate::tree::{Plan, Size, Tree, View};
use crate::words::{Voice, Words, say};

/// The tree of six numbers has 95 nodes, which no page can hold with room to write.
pub(crate) const LONGEST: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edition {
    Exercises,
    Key,
}

/// An answer, or on the students' sheet a blank.
type Blank = Option<String>;

struct Page {
    numbers: Vec<String>,
    /// Each turn's player, the number taken and the running difference.
    turns: Vec<(String, Blank, Blank)>,
    greedy_result: Blank,
    tree: String,
    tree_task: String,
    table_head: Vec<String>,
    /// Each row's heading and cells. The lower half of the table has none.
    table_rows: Vec<(String, Vec<Option<Blank>>)>,
    /// The question and the answer of each line about the first mistake.
    mistake: Vec<(String, Blank)>,
}

#[derive(Template)]
#[template(path = "worksheet/worksheet.html")]
struct Document<'a> {
    words: &'a Words<'a>,
    title: String,
    edition: Edition,
    pages: Vec<Page>,
}

pub(crate) fn document(rows: &[Row], voice: &Voice, edition: Edition) -> Result<String> {
    let words = Words::new(voice).typeset();
    let title = voice.title.clone().unwrap_or_else(|| say!(words, "sheet-title"));
    let page =
        |row: &Row| page(&Story::new(&Analysis::new(Game::new(row.clone()))?, &words), edition);
    render(&Document {
        words: &words,
        title,
        edition,
        pages: rows.iter().map(page).collect::<Result<_>>()?,
    })
}

fn page(story: &Story, edition: Edition) -> Result<Page> {
    let (analysis, words) = (story.analysis, &story.words);
    let answer = |text: String| (edition == Edition::Key).then_some(text);

    let tree = Tree::build(analysis, &Plan::new(View::Tree, Size::Whole))?;
    let purpose = if edition == Edition::Key { Purpose::Key } else { Purpose::Exercise };
    let style =
        Style { purpose, theme: Theme::Print, direction: Direction::Down, ..Style::default() };
    let picture = Picture::of(&Scene::new(analysis, &tree, words, style))?;
    if picture.layout.width + 2 * MARGIN > PRINTABLE {
        refuse!("this tree is too wide to print legibly; use fewer or shorter numbers");
    }
    let tree_task = [
        Some("sheet-tree-task"),
        (picture.layout.detail == Detail::Bare).then_some("sheet-tree-bare"),
        (edition == Edition::Key).then_some("sheet-tree-lines"),
    ];

    let both_greedy = analysis.play(Strategy::Greedy, Strategy::Greedy)?;
    let turns = both_greedy.turns().map(|turn| {
        let (took, running) = (words.number(turn.choice.gain), words.signed(turn.running.0));
        (words.name(turn.mover).to_owned(), answer(took), answer(running))
    });
    let sheet = Sheet::new(analysis, words);
    let table_rows = sheet.rows().map(|row| {
        (
            row.head,
            row.cells.iter().map(|cell| cell.map(|span| answer(sheet.value(span)))).collect(),
        )
    });
    let found = match story.mistake {
        Some(mistake) => {
            let moves = [mistake.turn.choice, mistake.best].map(|choice| words.number(choice.gain));
            let [took, best] = moves;
            [mistake.turn.number.to_string(), took, best, mistake.cost.to_string()]
        }
        None => [say!(words, "sheet-none"), "–".into(), "–".into(), "0".into()],
    };
    let questions =
        ["sheet-turn", "sheet-took", "sheet-best", "sheet-cost"].map(|id| say!(words, id));
    Ok(Page {
        numbers: analysis.game.numbers().iter().map(|&number| words.number(number)).collect(),
        turns: turns.collect(),
        greedy_result: answer(words.scores(&both_greedy.score())),
        tree: picture.inline()?,
        tree_task: words.join(tree_task.into_iter().flatten().map(|id| say!(words, id))),
        table_head: sheet.head(),
        table_rows: table_rows.collect(),
        mistake: questions.into_iter().zip(found.map(answer)).collect(),
    })
}

impl Document<'_> {
    fn t(&self, id: &str) -> String {
        say!(self.words, id)
    }

    fn styles(&self) -> &'static str {
        include_str!("../../templates/worksheet/worksheet.css")
    }
}

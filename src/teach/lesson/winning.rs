//! The lesson for a problem that is only won or lost: play it, see its tree, find the pattern of its
//! winning positions, and turn that into the fast solution.

use super::block::{Block, Grid, GridCell, Tone};
use super::problem::Posed;
use super::{Lesson, LessonPart, PartName, search};
use crate::count::grouped;
use crate::game::{DpTable, Game, Order, TableCell, Topic};
use crate::search::steps::Method;
use crate::words::{Words, say};

const POSITIONS_SHOWN: usize = 18;

pub(super) fn lesson(game: &dyn Game, posed: &Posed, words: &Words) -> Lesson {
    let words = &game.words(words);
    let start = game.phrase(words, game.start());
    let name = words.about_one("name", posed.problem.name);
    let parts = vec![
        LessonPart::new(words, PartName::Play, Block::play(game, words, &name)),
        LessonPart::new(words, PartName::Tree, search::tree(game, words, &start)),
        LessonPart::new(words, PartName::Pattern, pattern(game, words)),
        posed.solution(words),
    ];
    let problem = words.problem_title(posed.problem.name);
    let title = say!(words, "winning-title", problem = problem, position = start);
    Lesson {
        title: words.voice.title.clone().unwrap_or(title),
        summary: posed.statement(game, words),
        parts,
    }
}

fn pattern(game: &dyn Game, words: &Words) -> Vec<Block> {
    let mut blocks = vec![Block::Text(say!(words, "winning-intro"))];
    blocks.extend(game.table().into_iter().flat_map(|table| positions(table, words)));
    blocks.extend(game.about(words, Topic::Shortcut).map(Block::Text));
    blocks.push(Block::Watch(Method::Table));
    blocks
}

/// A table of the positions that are nearest to the end of the game.
fn positions(table: DpTable, words: &Words) -> Vec<Block> {
    let mut cells: Vec<_> = table.cells(Order::Rows).collect();
    cells.sort_by_cached_key(|cell| {
        let label = table.game.phrase(words, cell.position);
        (table.game.height(cell.position), label.len(), label)
    });
    let rows = cells.iter().take(POSITIONS_SHOWN).map(|&cell| row(table, cell, words)).collect();
    let head =
        ["table-position", "winning-result", "winning-move"].map(|id| say!(words, id)).into();
    let grid = Grid { name: say!(words, "part", name = "pattern"), head, rows };
    let some = say!(words, "winning-some", shown = POSITIONS_SHOWN, all = grouped(cells.len()));
    let note = (cells.len() > POSITIONS_SHOWN).then_some(Block::Note(some));
    [Block::Grid(grid)].into_iter().chain(note).collect()
}

fn row(table: DpTable, cell: TableCell, words: &Words) -> Vec<GridCell> {
    let game = table.game;
    let state = table.state(cell);
    let lead = table.lead(cell);
    let kind = match lead {
        1.. => "win",
        0 => "draw",
        ..0 => "loss",
    };
    let winning_move = match game.best(&state) {
        None => say!(words, "winning-over"),
        Some(best) if lead > 0 => {
            let advice = game.advice(words, &state, best.index);
            say!(words, "winning-leaves", advice = advice, position = game.phrase(words, best.to))
        }
        Some(_) => "–".to_owned(),
    };
    vec![
        game.phrase(words, cell.position).into(),
        GridCell::toned(say!(words, "winning-kind", name = kind), Tone::of(lead)),
        winning_move.into(),
    ]
}

//! Text to a board: a character for each square, or cells as a table or a program writes them.

use super::squares::{O, Squares, X};
use crate::error::{Result, fail, remark};
use crate::input::Fault;
use crate::input::marks::{digit, is_blank, is_bracket, is_comma, is_line_end, is_quote};
use crate::score::Player;
use crate::text::printable;

/// More characters than any way of writing a board takes.
const TEXT_LIMIT: usize = 1_000;

pub(super) fn board(text: &str) -> Result<Squares> {
    if text.chars().nth(TEXT_LIMIT).is_some() {
        fail!("board-shape");
    }
    let start = text.rsplit(['=', '＝']).next().map_or(0, |board| text.len() - board.len());
    by_cells(&text[start..]).map_or_else(|| by_characters(text, start), Ok)
}

/// What a character says of its square, if it is one.
fn square(c: char) -> Option<Option<Player>> {
    match c {
        'X' | 'x' | '×' | 'Ｘ' | 'ｘ' => Some(Some(X)),
        'O' | 'o' | '0' | '○' | '〇' | 'Ｏ' | 'ｏ' => Some(Some(O)),
        '.' | '_' | '-' | '·' | '。' | '．' | '・' => Some(None),
        _ => None,
    }
}

fn is_wrapping(c: char) -> bool {
    is_blank(c) || is_quote(c) || is_bracket(c) || c == ';'
}

fn by_characters(text: &str, start: usize) -> Result<Squares> {
    let mut squares = Vec::new();
    let mut rows_are_whole = true;
    for (at, c) in text.char_indices().skip_while(|&(at, _)| at < start) {
        if let Some(square) = square(c) {
            squares.push(square);
        } else if is_line_end(c) || "/／".contains(c) {
            rows_are_whole &= squares.len().is_multiple_of(3);
        } else if !is_wrapping(c) && !is_comma(c) && c != '|' {
            let mark = remark!("board-mark", mark = printable(&c.to_string()));
            return Err(Fault::new(at..at + c.len_utf8(), mark).explain(text));
        }
    }
    match squares.try_into() {
        Ok(squares) if rows_are_whole => Ok(Squares(squares)),
        _ => fail!("board-shape"),
    }
}

/// Nine cells. An empty square may be blank, `null`, or its own number from 0 or from 1.
fn by_cells(text: &str) -> Option<Squares> {
    let cells: Vec<&str> = ruled_cells(text).unwrap_or_else(|| text.split(is_comma).collect());
    let cells: [&str; 9] = cells.try_into().ok()?;
    let cells = cells.map(|cell| cell.trim_matches(is_wrapping));
    let number = |cell: &str| cell.parse::<char>().ok().and_then(digit).map(usize::from);
    // A lone 0 in the first cell is an O.
    let counts_from_0 = (1..9).any(|place| number(cells[place]) == Some(place));
    let mut board = Squares::default();
    for (place, cell) in cells.into_iter().enumerate() {
        let is_its_number = number(cell) == Some(place + usize::from(!counts_from_0));
        let is_empty = ["", "null", "none", "nil"].contains(&&*cell.to_lowercase());
        if !is_empty && !is_its_number {
            board.0[place] = square(cell.parse().ok()?)?;
        }
    }
    Some(board)
}

/// The cells of three lines, with any rules between them, and perhaps a border around.
fn ruled_cells(text: &str) -> Option<Vec<&str>> {
    let is_rule = |line: &&str| line.contains("--") || line.trim_matches(is_wrapping).is_empty();
    let mut all = Vec::new();
    for line in text.split(is_line_end).filter(|line| !is_rule(line)) {
        let cells: Vec<&str> = line.split(|c| c == '|' || is_comma(c)).collect();
        match cells[..] {
            [a, b, c] => all.extend([a, b, c]),
            [a, b, c, end] | [_, a, b, c, end] if end.trim().is_empty() => all.extend([a, b, c]),
            _ => return None,
        }
    }
    Some(all)
}

pub(super) fn looks_like_a_board(word: &str) -> bool {
    let has_three_rows = word.split('/').map(|row| row.chars().count()).eq([3; 3]);
    has_three_rows || word.matches(char::is_alphabetic).all(|letter| "XOxo".contains(letter))
}

/// A board may be typed as three words. `-o-` is then no row, but `-o -` without its space.
pub(super) fn is_a_board_or_a_row(word: &str) -> bool {
    let is_a_board = |text: &str| by_characters(text, 0).is_ok();
    is_a_board(word) || (is_a_board(&word.repeat(3)) && !word.starts_with("-o"))
}

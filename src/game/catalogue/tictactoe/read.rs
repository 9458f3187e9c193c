//! Parses a board, written either with one character per square or as the cells of a table or a
//! list.

use std::ops::Range;

use super::squares::{O, Squares, X};
use crate::error::remark;
use crate::input::marks::*;
use crate::input::{Diagnostic, Subject, Used, prose};
use crate::score::Player;
use crate::text::printable;

/// The most characters in a board's text. No real way of writing a board needs more.
const TEXT_LIMIT: usize = 1_000;

const NOTHING: [&str; 4] = ["", "null", "none", "nil"];

pub(super) fn board(
    text: &str,
    notices: &mut Vec<Diagnostic>,
) -> Result<Used<Squares>, Diagnostic> {
    let range = extent(text);
    let written = &text[range.clone()];
    if written.chars().nth(TEXT_LIMIT).is_some() {
        return Err(Diagnostic::new(range, remark!("board-shape")));
    }
    let cells = cells(written);
    let value = match (cells.and_then(by_numbers), cells.and_then(by_cells)) {
        (Some((board, o)), _) => {
            notices.push(Diagnostic::new(range.clone(), remark!("board-numbers", o = o)));
            board
        }
        (_, Some(board)) => board,
        _ => by_characters(text, range.clone())?,
    };
    Ok(Used { value, range })
}

/// The range of the board: from the first line that has only board characters, or its label, to the
/// last such line.
fn extent(text: &str) -> Range<usize> {
    let mut board: Option<Range<usize>> = None;
    for (at, content) in whole_lines(text, 0) {
        let label = content.find([':', '：']).map(|colon| content.ceil_char_boundary(colon + 1));
        let value = prose::after_an_assignment(content).or(label).unwrap_or(0);
        // In `depth = 3`, the number is not a square.
        let is_a_setting = value > 0
            && content[value..].trim().len() < 3
            && prose::is_one_number(&content[value..]);
        if has_only_marks(&content[value..]) && !is_a_setting {
            let start = board.filter(|_| value == 0).map_or(at + value, |board| board.start);
            board = Some(start..at + content.len());
        }
    }
    board.unwrap_or(0..text.len())
}

/// Whether a line has only squares, grid lines or brackets. A tab separates empty cells.
fn has_only_marks(line: &str) -> bool {
    let is_a_mark = |word: &str| {
        let is_a_digit = word.parse().ok().and_then(digit).is_some();
        is_a_digit
            || NOTHING.contains(&&*word.to_lowercase())
            || word.chars().all(|c| square(c).is_some())
    };
    let is_empty = line.chars().all(|c| c == '`' || (is_blank(c) && c != '\t'));
    !is_empty && line.split(|c: char| !c.is_alphanumeric()).all(is_a_mark)
}

/// Parses a character as a square: `Some(None)` is an empty square, and `None` is not a square.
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

/// Parses a board that has one character per square.
fn by_characters(text: &str, range: Range<usize>) -> Result<Squares, Diagnostic> {
    let mut squares = Vec::new();
    let mut rows_are_whole = true;
    for (offset, c) in text[range.clone()].char_indices() {
        if let Some(square) = square(c) {
            squares.push(square);
        } else if is_line_end(c) || "/／".contains(c) {
            rows_are_whole &= squares.len().is_multiple_of(3);
        } else if !is_wrapping(c) && !is_comma(c) && c != '|' {
            let at = range.start + offset;
            let cause = match c {
                char::REPLACEMENT_CHARACTER => Subject::Board.encoding_error(),
                _ => remark!("board-mark", mark = printable(&c.to_string())),
            };
            return Err(Diagnostic::new(at..at + c.len_utf8(), cause));
        }
    }
    match squares.try_into() {
        Ok(squares) if rows_are_whole => Ok(Squares(squares)),
        _ => Err(Diagnostic::new(range, remark!("board-shape"))),
    }
}

/// The nine cells of a table, of a list, or of three strings such as `"XO "`.
fn cells(text: &str) -> Option<[&str; 9]> {
    let listed = || Some(text.split(is_comma).collect::<Vec<_>>()).filter(|cells| cells.len() == 9);
    let spaced = || Some(text.split(is_wrapping).filter(|cell| !cell.is_empty()).collect());
    let cells = ruled_cells(text)
        .filter(|it| it.len() == 9)
        .or_else(listed)
        .or_else(|| quoted_rows(text))
        .or_else(spaced)?;
    Some(<[&str; 9]>::try_from(cells).ok()?.map(|cell| cell.trim_matches(is_wrapping)))
}

/// The cells of a board drawn on three lines, with optional grid lines and an optional border.
fn ruled_cells(text: &str) -> Option<Vec<&str>> {
    let is_a_rule = |line: &&str| {
        let is_drawn = ["--", "-+-", "==", "─", "━", "═"].iter().any(|rule| line.contains(rule));
        let has_marks = line.contains(char::is_alphanumeric);
        (is_drawn && !has_marks)
            || (line.trim_matches(is_wrapping).is_empty() && !line.contains('\t'))
    };
    let has_bars = text.contains(|c| is_a_bar(c) || is_comma(c));
    let divides = |c| is_a_bar(c) || is_comma(c) || (!has_bars && "\t;".contains(c));
    let mut all = Vec::new();
    for line in text.split(is_line_end).filter(|line| !is_a_rule(line)) {
        let cells: Vec<&str> = line.split(divides).collect();
        let is_empty = |cell: &str| cell.trim_matches(is_wrapping).is_empty();
        match cells[..] {
            [a, b, c] => all.extend([a, b, c]),
            [a, b, c, end] if is_empty(end) => all.extend([a, b, c]),
            [start, a, b, c, end] if is_empty(start) && is_empty(end) => all.extend([a, b, c]),
            _ => return None,
        }
    }
    Some(all)
}

fn is_a_bar(c: char) -> bool {
    "|｜│┃║".contains(c)
}

/// The characters of strings in which a space is an empty square.
fn quoted_rows(text: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = text.split(is_quote).collect();
    let is_between = |part: &&str| part.chars().all(|c| is_wrapping(c) || is_comma(c));
    let rows = parts.iter().skip(1).step_by(2);
    let are_rows = parts.len() > 2 && rows.clone().all(|row| row.chars().count().is_multiple_of(3));
    let squares = rows.flat_map(|row| row.split_inclusive(|_| true));
    (are_rows && parts.iter().step_by(2).all(is_between)).then(|| squares.collect())
}

/// Parses nine numbers, where 1 is X, 0 is empty, and either -1 or 2 is O. Also returns the number
/// used for O.
fn by_numbers(cells: [&str; 9]) -> Option<(Squares, &'static str)> {
    ["-1", "2"].into_iter().find_map(|o| {
        let mut board = Squares::default();
        for (square, cell) in board.0.iter_mut().zip(cells) {
            *square =
                [("0", None), ("1", Some(X)), (o, Some(O))].into_iter().find(|it| it.0 == cell)?.1;
        }
        Some((board, o))
    })
}

/// Parses nine cells. An empty square may be blank, `null`, or its own number counted from 0 or 1.
fn by_cells(cells: [&str; 9]) -> Option<Squares> {
    let number = |cell: &str| cell.parse::<char>().ok().and_then(digit).map(usize::from);
    // A lone 0 in the first cell is an O.
    let counts_from_0 = (1..9).any(|index| number(cells[index]) == Some(index));
    let mut board = Squares::default();
    for (index, cell) in cells.into_iter().enumerate() {
        let is_its_number = number(cell) == Some(index + usize::from(!counts_from_0));
        if !NOTHING.contains(&&*cell.to_lowercase()) && !is_its_number {
            board.0[index] = square(cell.parse().ok()?)?;
        }
    }
    Some(board)
}

pub(super) fn looks_like_a_board(word: &str) -> bool {
    let has_three_rows = word.split('/').map(|row| row.chars().count()).eq([3; 3]);
    has_three_rows || word.matches(char::is_alphabetic).all(|letter| "XOxo".contains(letter))
}

/// Whether an argument is a board or one row of a board, since a board may be typed as three words.
/// `-o-` is excluded, because it means `-o -`.
pub(super) fn is_a_board_or_a_row(word: &str) -> bool {
    let is_a_board = |text: &str| by_characters(text, 0..text.len()).is_ok();
    is_a_board(word) || (is_a_board(&word.repeat(3)) && !word.starts_with("-o"))
}

//! Tic-tac-toe, from any board that a game can reach.

use crate::error::{Result, fail, printable, remark};
use crate::game::{Graph, Kind, Playable};
use crate::input::Fault;
use crate::score::Player;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The squares in reading order, each `X`, `O` or a dot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board([char; 9]);

impl Board {
    fn count(&self, mark: char) -> usize {
        self.0.iter().filter(|&&square| square == mark).count()
    }

    fn has_line(&self, mark: char) -> bool {
        LINES.iter().any(|line| line.iter().all(|&square| self.0[square] == mark))
    }

    fn is_won(&self) -> bool {
        self.has_line('X') || self.has_line('O')
    }

    fn mark_to_play(&self) -> char {
        if self.count('X') == self.count('O') { 'X' } else { 'O' }
    }
}

impl Playable for Board {
    type Position = Self;

    fn start(&self) -> Self {
        *self
    }

    fn moves(&self, board: &Self) -> Vec<(String, Self)> {
        let free = (0..9).filter(|&square| board.0[square] == '.' && !board.is_won());
        let play = |square: usize| {
            let mut next = *board;
            next.0[square] = board.mark_to_play();
            ((square + 1).to_string(), next)
        };
        free.map(play).collect()
    }

    fn result(&self, board: &Self) -> i64 {
        // A line belongs to the player who has just moved.
        if board.is_won() { -1 } else { 0 }
    }

    fn label(&self, board: &Self) -> String {
        board.0.chunks(3).map(String::from_iter).collect::<Vec<_>>().join("\n")
    }

    fn first(&self) -> Player {
        if self.mark_to_play() == 'X' { Player::First } else { Player::Second }
    }
}

pub(super) fn solve(text: &str) -> Result<Graph> {
    let board = read(text)?;
    let (crosses, noughts) = (board.count('X'), board.count('O'));
    if !(noughts..=noughts + 1).contains(&crosses) {
        fail!("board-counts", crosses = crosses, noughts = noughts);
    } else if board.has_line(board.mark_to_play()) {
        fail!("board-played-on", mark = board.mark_to_play());
    }
    Ok(Graph::enumerate(&board, Kind::TicTacToe)?.0)
}

/// No text is the empty board.
fn read(text: &str) -> Result<Board> {
    let mut rows = vec![Vec::new()];
    for (at, c) in text.char_indices().take(1_000) {
        let square = match c {
            'X' | 'x' | '×' | 'Ｘ' | 'ｘ' => 'X',
            'O' | 'o' | '0' | '○' | '〇' | 'Ｏ' | 'ｏ' => 'O',
            '.' | '_' | '-' | '·' | '。' | '．' => '.',
            '/' | '／' | '\n' | '\r' => {
                rows.push(Vec::new());
                continue;
            }
            _ if c.is_whitespace() || "|,，;[]\"'\u{feff}".contains(c) => continue,
            _ => {
                let mark = remark!("board-mark", mark = printable(&c.to_string()));
                return Err(Fault::new(at..at + c.len_utf8(), mark).explain(text));
            }
        };
        rows.last_mut().into_iter().for_each(|row| row.push(square));
    }
    let is_even = rows.iter().all(|row| row.len() % 3 == 0) && text.chars().nth(1_000).is_none();
    match rows.concat().try_into() {
        _ if text.trim().is_empty() => Ok(Board(['.'; 9])),
        Ok(squares) if is_even => Ok(Board(squares)),
        _ => fail!("board-shape"),
    }
}

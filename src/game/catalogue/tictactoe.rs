//! Tic-tac-toe, from any board that a game can reach.

use super::{Entry, Options, Reader};
use crate::error::{Result, fail, remark};
use crate::example::{Dice, Example};
use crate::game::{Described, Graph, Mood, Playable, Shown, Tile, TileKind};
use crate::input::Fault;
use crate::score::{ByPlayer, Player, Stakes};
use crate::text::printable;
use crate::words::{Words, say};

pub(super) const TICTACTOE: Entry = Entry {
    input_is_optional: true,
    claims: looks_like_a_board,
    claims_despite_hyphen: is_a_board_or_a_row,
    ..Entry::new("tictactoe", Reader::Text(read), EXAMPLES, random)
};

const EXAMPLES: &[Example] = &[
    Example::listed("XO./.X./..O", "example-fork"),
    Example::listed(".../.../...", "example-empty-board"),
];

const MARKS: ByPlayer<&str> = ByPlayer(["X", "O"]);
const X: Player = Player::First;
const O: Player = Player::Second;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// More characters than any way of writing a board takes.
const BOARD_TEXT_LIMIT: usize = 1_000;

/// Whose mark each square has, in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Squares([Option<Player>; 9]);

impl Squares {
    fn count(&self, player: Player) -> usize {
        self.0.iter().filter(|&&square| square == Some(player)).count()
    }

    fn has_line(&self, player: Player) -> bool {
        LINES.iter().any(|line| line.iter().all(|&square| self.0[square] == Some(player)))
    }

    fn is_won(&self) -> bool {
        self.has_line(X) || self.has_line(O)
    }

    fn mover(&self) -> Player {
        if self.count(X) == self.count(O) { X } else { O }
    }

    /// The squares that may be marked, in the order of the moves.
    fn playable(&self) -> impl Iterator<Item = usize> {
        let is_won = self.is_won();
        (0..9).filter(move |&square| self.0[square].is_none() && !is_won)
    }

    fn written(&self, between_rows: &str) -> String {
        let marks = self.0.map(|square| square.map_or(".", |player| MARKS[player]));
        marks.chunks(3).map(<[_]>::concat).collect::<Vec<_>>().join(between_rows)
    }
}

/// The game, from this board on.
struct TicTacToe(Squares);

impl Playable for TicTacToe {
    type Position = Squares;

    fn start(&self) -> Squares {
        self.0
    }

    fn moves(&self, board: &Squares) -> Vec<(String, Squares)> {
        let play = |square: usize| {
            let mut next = *board;
            next.0[square] = Some(board.mover());
            ((square + 1).to_string(), next)
        };
        board.playable().map(play).collect()
    }

    fn result(&self, board: &Squares) -> i64 {
        // A line belongs to the player who has just moved.
        if board.is_won() { -1 } else { 0 }
    }

    fn label(&self, board: &Squares) -> String {
        board.written("\n")
    }

    fn first(&self) -> Player {
        self.0.mover()
    }
}

impl Described for TicTacToe {
    type Position = Squares;

    fn rules(&self, words: &Words) -> Option<String> {
        let stage = if self.0.playable().next().is_some() { "on" } else { "over" };
        Some(say!(words, "rules-tictactoe", who = words.name(self.first()), stage = stage))
    }

    fn key_to_moves(&self, words: &Words) -> Option<String> {
        Some(say!(words, "note-moves-tictactoe"))
    }

    fn move_sentence(
        &self,
        words: &Words,
        from: &Squares,
        place: usize,
        mood: Mood,
    ) -> Option<String> {
        let name = from.playable().nth(place)? + 1;
        Some(say!(words, "move-square", who = mood.who(words), mood = mood.name(), name = name))
    }

    fn board(&self, board: &Squares) -> Vec<Vec<Tile>> {
        let tile = |square: usize| match board.0[square] {
            Some(player) => {
                Tile { text: MARKS[player].to_owned(), kind: TileKind::Owned(player), place: None }
            }
            None => {
                let place = board.playable().position(|free| free == square);
                Tile { text: String::new(), kind: TileKind::Free, place: place.map(|at| at as u32) }
            }
        };
        (0..3).map(|row| (0..3).map(|column| tile(3 * row + column)).collect()).collect()
    }

    fn stakes(&self, suggested: Stakes) -> Stakes {
        Stakes { names: MARKS, ..suggested }
    }
}

/// No text is the empty board.
fn read(text: &str, _: &Options) -> Result<Box<dyn Shown>> {
    let board = if text.trim().is_empty() { Squares::default() } else { parse(text)? };
    let crosses = board.count(X);
    let noughts = board.count(O);
    if !(noughts..=noughts + 1).contains(&crosses) {
        fail!("board-counts", crosses = crosses, noughts = noughts);
    } else if board.has_line(board.mover()) {
        fail!("board-played-on", mark = MARKS[board.mover()]);
    }
    Ok(Box::new(Graph::new(TicTacToe(board))?))
}

fn parse(text: &str) -> Result<Squares> {
    let mut squares = Vec::new();
    let mut rows_are_whole = true;
    for (at, c) in text.char_indices().take(BOARD_TEXT_LIMIT) {
        match c {
            'X' | 'x' | '×' | 'Ｘ' | 'ｘ' => squares.push(Some(X)),
            'O' | 'o' | '0' | '○' | '〇' | 'Ｏ' | 'ｏ' => squares.push(Some(O)),
            '.' | '_' | '-' | '·' | '。' | '．' => squares.push(None),
            '/' | '／' | '\n' | '\r' => rows_are_whole &= squares.len().is_multiple_of(3),
            _ if c.is_whitespace() || "|,，;[]\"'\u{feff}".contains(c) => {}
            _ => {
                let mark = remark!("board-mark", mark = printable(&c.to_string()));
                return Err(Fault::new(at..at + c.len_utf8(), mark).explain(text));
            }
        }
    }
    let was_read_whole = text.chars().nth(BOARD_TEXT_LIMIT).is_none();
    match squares.try_into() {
        Ok(squares) if rows_are_whole && was_read_whole => Ok(Squares(squares)),
        _ => fail!("board-shape"),
    }
}

fn looks_like_a_board(word: &str) -> bool {
    let has_three_rows = word.split('/').map(|row| row.chars().count()).eq([3; 3]);
    has_three_rows || word.matches(char::is_alphabetic).all(|letter| "XOxo".contains(letter))
}

/// A board may be typed as three words. `-o-` is then no row, but `-o -` without its space.
fn is_a_board_or_a_row(word: &str) -> bool {
    parse(word).is_ok() || (parse(&word.repeat(3)).is_ok() && !word.starts_with("-o"))
}

/// Two marks each, which cannot make a line.
fn random(dice: &mut Dice) -> String {
    let mut board = Squares::default();
    for player in [X, O, X, O] {
        let free: Vec<usize> = board.playable().collect();
        board.0[free[dice.roll(0..=free.len() as i64 - 1) as usize]] = Some(player);
    }
    board.written("/")
}

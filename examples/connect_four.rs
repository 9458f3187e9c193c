//! Connect Four has trillions of positions, so it needs a depth-limited search.
//!
//! `cargo run --example connect_four` lets a search of four moves play against a search of one.

use gametree::{Error, Playable, Player, Solution};

const COLUMNS: usize = 7;
const ROWS: usize = 6;

/// The value of a win, which is far larger than any evaluation.
const WIN: i64 = 10_000;

/// What four squares in a line are worth to the only player who has discs there, by their number.
const PROSPECTS: [i64; 4] = [0, 1, 5, 25];

/// Each column's discs, from the bottom. `X` begins.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Board([Vec<char>; COLUMNS]);

impl Board {
    /// The current player's disc, and the opponent's.
    fn discs(&self) -> [char; 2] {
        let played: usize = self.0.iter().map(Vec::len).sum();
        if played.is_multiple_of(2) { ['X', 'O'] } else { ['O', 'X'] }
    }

    /// The board after the current player drops a disc into this column, counted from 0.
    pub fn after(&self, column: usize) -> Self {
        let mut next = self.clone();
        next.0[column].push(self.discs()[0]);
        next
    }

    fn square(&self, column: usize, row: usize) -> char {
        self.0[column].get(row).copied().unwrap_or('.')
    }

    /// Every four squares in a line: across, up, and along both diagonals.
    fn lines(&self) -> Vec<[char; 4]> {
        let mut lines = Vec::new();
        for column in 0..COLUMNS {
            for row in 0..ROWS {
                let has_room_across = column + 4 <= COLUMNS;
                let has_room_up = row + 4 <= ROWS;
                if has_room_across {
                    lines.push([0, 1, 2, 3].map(|i| self.square(column + i, row)));
                }
                if has_room_up {
                    lines.push([0, 1, 2, 3].map(|i| self.square(column, row + i)));
                }
                if has_room_across && has_room_up {
                    lines.push([0, 1, 2, 3].map(|i| self.square(column + i, row + i)));
                    lines.push([0, 1, 2, 3].map(|i| self.square(column + i, row + 3 - i)));
                }
            }
        }
        lines
    }

    /// Only the player who has just moved can have four in a line.
    fn is_won(&self) -> bool {
        self.lines().contains(&[self.discs()[1]; 4])
    }

    fn prospects(&self, own: char, other: char) -> i64 {
        let open = self.lines().into_iter().filter(|line| !line.contains(&other));
        open.map(|line| PROSPECTS[line.iter().filter(|&&disc| disc == own).count()]).sum()
    }
}

/// Connect Four, starting from a given board.
pub struct ConnectFour(pub Board);

impl Playable for ConnectFour {
    type Position = Board;

    fn start(&self) -> Board {
        self.0.clone()
    }

    fn first(&self) -> Player {
        if self.0.discs()[0] == 'X' { Player::First } else { Player::Second }
    }

    fn moves(&self, board: &Board) -> Vec<(String, Board)> {
        if board.is_won() {
            return Vec::new();
        }
        let free = (0..COLUMNS).filter(|&column| board.0[column].len() < ROWS);
        free.map(|column| ((column + 1).to_string(), board.after(column))).collect()
    }

    fn result(&self, board: &Board) -> i64 {
        if board.is_won() { -WIN } else { 0 }
    }

    fn estimate(&self, board: &Board) -> Option<i64> {
        let [own, other] = board.discs();
        Some(board.prospects(own, other) - board.prospects(other, own))
    }

    fn label(&self, board: &Board) -> String {
        let line = |row| (0..COLUMNS).map(|column| board.square(column, row)).collect::<String>();
        (0..ROWS).rev().map(line).collect::<Vec<_>>().join("\n")
    }
}

/// Plays one game, and prints how it ends.
pub fn main() -> Result<(), Error> {
    let mut game = ConnectFour(Board::default());
    loop {
        let lookahead = if game.first() == Player::First { 4 } else { 1 };
        let search = Solution::looking_ahead(&game, lookahead)?;
        let chosen =
            |(name, _): &(String, Board)| search.best_line().first() == Some(&name.as_str());
        let Some((_, next)) = game.moves(&game.0).into_iter().find(chosen) else { break };
        game = ConnectFour(next);
    }
    println!("{}", game.label(&game.0));
    if game.0.is_won() {
        println!("{} wins.", game.0.discs()[1]);
    } else {
        println!("A draw.");
    }
    Ok(())
}

//! Tic-tac-toe, from any board that a game can reach.

mod read;
mod squares;

use squares::{MARKS, O, Squares, X};

use super::{Entry, Family, GameOption, Instance, LOOKAHEAD, OptionKind, Options, Reader};
use crate::error::{Remark, Result, fail};
use crate::example::Example;
use crate::game::{Described, Mood, Playable, Tile, TileKind, Topic};
use crate::input::{self, Subject};
use crate::rng::SeededRng;
use crate::score::{Player, Stakes};
use crate::words::{Words, say};

pub(super) const TICTACTOE: Entry = Entry {
    family: Family::Course,
    subtitle: Some("subtitle-tictactoe"),
    options: &[&FIRST, &SYMMETRY, &LOOKAHEAD, &ESTIMATE],
    input_is_optional: true,
    claims: read::looks_like_a_board,
    claims_despite_hyphen: read::is_a_board_or_a_row,
    ..Entry::new("tictactoe", Reader::Text(read), EXAMPLES, random)
};

const EXAMPLES: &[Example] = &[
    Example::listed("XO./.X./..O", "example-fork"),
    Example::listed(".../.../...", "example-empty-board"),
    Example::listed(".../.../...", "example-two-moves").with("symmetry=1&lookahead=2"),
];

pub(super) const FIRST: GameOption = GameOption {
    switch: Some("o"),
    ..GameOption::new(
        "first",
        OptionKind::OneOf(&["x", "o"]),
        "Who moved first [default: x, unless the board shows that O did]",
    )
};

pub(super) const SYMMETRY: GameOption = GameOption {
    switch: Some("1"),
    ..GameOption::new(
        "symmetry",
        OptionKind::Flag,
        "Omit moves that are rotations or reflections of an earlier move",
    )
};

pub(crate) const ESTIMATE: GameOption = GameOption::new(
    "estimate",
    OptionKind::OneOf(&["lines", "weighted"]),
    "The evaluation function for --lookahead: count open lines, or weight them by their marks [default: lines]",
);

/// The value of a win in a depth-limited search. It is far larger than any evaluation.
const WIN: i64 = 100;

/// Tic-tac-toe, starting from a given board.
struct TicTacToe {
    start: Squares,
    /// The player who made the first mark on the empty board.
    began: Player,
    uses_symmetry: bool,
    /// Whether the evaluation function weights each open line by its number of marks.
    is_weighted: bool,
}

impl TicTacToe {
    fn mover(&self, board: &Squares) -> Player {
        if board.count(X) == board.count(O) { self.began } else { self.began.other() }
    }

    /// Whether the starting board can be reached by legal play.
    fn is_reachable(&self) -> bool {
        let lead = self.start.count(self.began).checked_sub(self.start.count(self.began.other()));
        matches!(lead, Some(0 | 1)) && !self.start.has_line(self.first())
    }

    /// The square that each legal move marks, in order.
    fn playable(&self, board: &Squares) -> Vec<usize> {
        let mut squares: Vec<usize> = board.free().collect();
        if self.uses_symmetry {
            let mut seen = Vec::new();
            squares.retain(|&square| {
                let image = board.with(square, self.mover(board)).canonical();
                let is_new = !seen.contains(&image);
                seen.push(image);
                is_new
            });
        }
        squares
    }
}

impl Playable for TicTacToe {
    type Position = Squares;

    fn start(&self) -> Squares {
        self.start
    }

    fn moves(&self, board: &Squares) -> Vec<(String, Squares)> {
        let mover = self.mover(board);
        let play = |square: usize| ((square + 1).to_string(), board.with(square, mover));
        self.playable(board).into_iter().map(play).collect()
    }

    fn result(&self, board: &Squares) -> i64 {
        // A completed line belongs to the player who has just moved.
        if board.is_won() { -1 } else { 0 }
    }

    fn label(&self, board: &Squares) -> String {
        board.written("\n")
    }

    fn first(&self) -> Player {
        self.mover(&self.start)
    }
}

impl Described for TicTacToe {
    type Position = Squares;

    fn about(&self, words: &Words, topic: Topic) -> Option<String> {
        Some(match topic {
            Topic::Rules => {
                let stage = if self.start.free().next().is_some() { "on" } else { "over" };
                say!(words, "rules-tictactoe", who = words.name(self.first()), stage = stage)
            }
            Topic::MoveLegend => {
                let symmetry = self.uses_symmetry.then(|| say!(words, "note-symmetry"));
                words.join([say!(words, "note-moves-tictactoe")].into_iter().chain(symmetry))
            }
            Topic::Estimate if self.is_weighted => say!(words, "estimate-weighted", win = WIN),
            Topic::Estimate => say!(words, "estimate-lines", win = WIN),
            _ => return None,
        })
    }

    fn move_sentence(
        &self,
        words: &Words,
        from: &Squares,
        index: usize,
        mood: Mood,
    ) -> Option<String> {
        let name = self.playable(from).get(index)? + 1;
        Some(say!(words, "move-square", who = mood.who(words), mood = mood.name(), name = name))
    }

    fn board(&self, board: &Squares) -> Vec<Vec<Tile>> {
        let tile = |square: usize| match board.0[square] {
            Some(player) => {
                Tile { text: MARKS[player].to_owned(), kind: TileKind::Owned(player), index: None }
            }
            None => {
                let index = self.playable(board).iter().position(|&free| free == square);
                let text = (square + 1).to_string();
                Tile { text, kind: TileKind::Free, index: index.map(|at| at as u32) }
            }
        };
        (0..3).map(|row| (0..3).map(|column| tile(3 * row + column)).collect()).collect()
    }

    fn has_table(&self) -> bool {
        false
    }

    fn stakes(&self, suggested: Stakes) -> Stakes {
        Stakes { names: &MARKS.0, ..suggested }
    }

    fn evaluate(&self, board: &Squares) -> Option<i64> {
        if board.free().next().is_none() {
            return Some(WIN * self.result(board));
        }
        let worth = |marks: usize| if self.is_weighted { [0, 1, 3][marks] } else { 1 };
        let prospects = |player: Player| board.open_lines(player).map(worth).sum::<i64>();
        let mover = self.mover(board);
        Some(prospects(mover) - prospects(mover.other()))
    }

    fn canonical(&self, board: &Squares) -> Option<Squares> {
        self.uses_symmetry.then(|| board.canonical())
    }

    fn input(&self, board: &Squares) -> Option<String> {
        Some(board.written("/"))
    }
}

/// Reads a board. An empty text gives the empty board.
fn read(text: &str, options: &Options, notices: &mut Vec<Remark>) -> Result<Instance> {
    let (start, remarks) = match text.trim().is_empty() {
        true => Default::default(),
        false => input::read_whole(text, Subject::Board, read::board)?,
    };
    notices.extend(remarks);
    let may_have_begun: &[Player] = match options.text(&FIRST).as_str() {
        "x" => &[X],
        "o" => &[O],
        _ => &[X, O],
    };
    let uses_symmetry = options.has(&SYMMETRY);
    let is_weighted = options.text(&ESTIMATE) == "weighted";
    let game = |&began| TicTacToe { start, began, uses_symmetry, is_weighted };
    if let Some(game) = may_have_begun.iter().map(game).find(TicTacToe::is_reachable) {
        return Instance::solve(game);
    }
    let crosses = start.count(X);
    let noughts = start.count(O);
    let mover = if crosses == noughts {
        may_have_begun[0]
    } else if crosses < noughts {
        X
    } else {
        O
    };
    if crosses.abs_diff(noughts) <= 1 && start.has_line(mover) {
        fail!("board-played-on", mark = MARKS[mover]);
    }
    fail!("board-counts", crosses = crosses, noughts = noughts, first = options.text(&FIRST))
}

/// A random board with two marks for each player, so that nobody has won yet.
fn random(rng: &mut SeededRng) -> String {
    let mut board = Squares::default();
    for player in [X, O, X, O] {
        let free: Vec<usize> = board.free().collect();
        board.0[free[rng.roll(0..=free.len() as i64 - 1) as usize]] = Some(player);
    }
    board.written("/")
}

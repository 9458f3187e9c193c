//! A position to look at and play from: tiles, heaps, squares or plain buttons.

use askama::Template;

use super::Screen;
use super::screen::MenuItem;
use crate::draw::step::path::{self, Path};
use crate::error::Result;
use crate::game::Strategy;
use crate::game::{Ply, State, Tile, TileKind, path_of};
use crate::score::{Basis, Player, Prize, Seat};
use crate::words::say;

#[derive(Template)]
#[template(path = "page/board.html")]
pub(super) struct Board<'a> {
    screen: &'a Screen<'a>,
    mode: Mode,
    pub line: Vec<Ply>,
    state: State,
    /// The comments on the latest moves.
    remarks: Vec<Comment>,
    /// The change that Undo applies, if there is a move to undo.
    undo: Option<String>,
    /// Whether the board shows the node that the reader selected, rather than the method's current
    /// node.
    is_picked: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    BothSides,
    AgainstTheComputer,
}

struct ScoreLine {
    player: Player,
    name: String,
    total: String,
}

struct Comment {
    text: String,
    is_mistake: bool,
}

impl<'a> Board<'a> {
    fn new(screen: &'a Screen<'a>, mode: Mode, path: &[u32]) -> Self {
        let line = screen.game.follow(path);
        Self {
            screen,
            mode,
            state: screen.game.end_of(&line),
            line,
            remarks: Vec::new(),
            undo: None,
            is_picked: false,
        }
    }

    /// The board in Explore, which shows the selected node or else the current one. The reader
    /// plays both sides.
    pub fn at(screen: &'a Screen<'a>, current: &[u32]) -> Self {
        let Some(picked) = &screen.playback.selection.at else {
            return Self::new(screen, Mode::BothSides, current);
        };
        let board = Self::new(screen, Mode::BothSides, picked);
        let mut remarks = Vec::from_iter(board.line.last().map(|ply| board.graded(ply)));
        if !screen.game.is_over(board.state.position) {
            let verdict = screen.words.verdict(screen.game.payoffs(&board.state));
            let text = say!(screen.words, "picture-result", verdict = verdict);
            remarks.push(Comment { text, is_mistake: false });
        }
        let undo = board.line.len().checked_sub(1).map(|length| board.set(length, None));
        Self { remarks, undo, is_picked: true, ..board }
    }

    /// The board in the lesson, where the reader plays against an opponent who replies immediately.
    pub fn against(screen: &'a Screen<'a>) -> Result<Self> {
        let game = screen.game;
        let played = &screen.link.lesson.game;
        let reader = reader(screen);
        let is_the_computers = |state: &State| state.player().is_some_and(|seat| seat != reader);
        let opponent = game.opponent(played.opponent, reader.side().other())?;
        let mut path = path::legal(game, &played.moves);
        let reply = |state: State| opponent(&state).filter(|_| is_the_computers(&state));
        while let Some(choice) = reply(game.at(&path)) {
            path.push(choice.index);
        }

        let board = Self::new(screen, Mode::AgainstTheComputer, &path);
        let is_a_reply = |ply: &Ply| is_the_computers(&ply.state);
        let last_click = board.line.iter().rposition(|ply| !is_a_reply(ply));
        let comment =
            |ply: &Ply| if is_a_reply(ply) { board.reply(ply) } else { board.graded(ply) };
        let remarks = board.line[last_click.unwrap_or(0)..].iter().map(comment).collect();
        Ok(Self { remarks, undo: last_click.map(|length| board.set(length, None)), ..board })
    }

    pub fn reader(&self) -> Seat {
        reader(self.screen)
    }

    fn graded(&self, ply: &Ply) -> Comment {
        let Screen { game, words, .. } = self.screen;
        Comment {
            text: game.graded_turn(words, ply),
            is_mistake: game.cost(&ply.state, &ply.choice) > 0,
        }
    }

    fn reply(&self, Ply { state, choice }: &Ply) -> Comment {
        let Screen { game, words, .. } = self.screen;
        let turn = game.turn(words, state, choice.index);
        let mut sentences = vec![say!(words, "board-reply", turn = turn)];
        if let cost @ 1.. = game.cost(state, choice) {
            sentences.push(say!(words, "board-opponent-mistake", cost = words.number(cost)));
        }
        Comment { text: words.join(sentences), is_mistake: false }
    }

    pub fn path(&self) -> Path {
        path_of(&self.line)
    }

    /// The change that keeps the first `length` moves, and then plays the move with this index.
    fn set(&self, length: usize, index: Option<u32>) -> String {
        let path = path::write(&[&self.path()[..length], index.as_slice()].concat());
        match self.mode {
            Mode::BothSides => format!("at={path}"),
            Mode::AgainstTheComputer => format!("play={path}&reveal="),
        }
    }

    fn play(&self, index: &u32) -> String {
        self.set(self.line.len(), Some(*index))
    }

    fn advice(&self, index: &u32) -> String {
        self.screen.game.advice(&self.screen.words, &self.state, *index)
    }

    fn best(&self) -> Option<String> {
        self.screen.game.best(&self.state).map(|best| self.play(&best.index))
    }

    fn has_opponent(&self) -> bool {
        self.mode == Mode::AgainstTheComputer
    }

    /// Whether the next move is chance's, which the reader does not choose in the lesson.
    fn awaits_chance(&self) -> bool {
        let is_over = self.screen.game.is_over(self.state.position);
        self.has_opponent() && self.state.is_chance() && !is_over
    }

    /// The reader's score and the computer's, in a game that keeps score.
    fn scores(&self) -> Vec<ScoreLine> {
        let Screen { game, words, .. } = self.screen;
        if words.stakes.prize != Prize::Points {
            return Vec::new();
        }
        let score = game.score(&self.line);
        let line = |(id, player): (&str, Player)| ScoreLine {
            player,
            name: say!(words, id, who = words.name(player)),
            total: words.number(score.of(player)),
        };
        let reader = self.reader().side();
        [("board-you", reader), ("board-computer", reader.other())].map(line).into()
    }

    /// The scores, if the game has any, and whose turn it is or who has won.
    fn status(&self) -> String {
        let words = &self.screen.words;
        let mut parts = Vec::new();
        if words.stakes.prize == Prize::Points && !self.has_opponent() {
            let score = self.screen.game.score(&self.line);
            let [first, second] = Player::BOTH.map(|player| words.number(score.of(player)));
            parts.push(say!(words, "board-scores", first = first, second = second));
        }
        parts.push(self.standing());
        words.join(parts)
    }

    fn standing(&self) -> String {
        let Screen { game, words, .. } = self.screen;
        let position = self.state.position;
        let who = words.name(self.state.seat());
        let result = game.payoffs(&self.state);
        match (game.is_over(position), game.appearance().names_nodes) {
            _ if game.is_at_depth_limit(position) => {
                say!(words, "board-depth-limit", value = words.signed(result))
            }
            (true, names_nodes) if names_nodes || words.stakes.basis == Basis::Estimate => {
                say!(words, "step-leaf", value = words.signed(result))
            }
            (true, _) => say!(words, "board-winner", winner = words.winner(result)),
            (false, true) if self.state.is_chance() => {
                say!(words, "board-chance-at", at = game.phrase(words, position))
            }
            (false, true) => {
                say!(words, "board-to-move-at", who = who, at = game.phrase(words, position))
            }
            (false, false) if self.has_opponent() => say!(words, "board-your-turn"),
            (false, false) => say!(words, "board-to-move", who = who),
        }
    }

    fn sides(&self) -> [MenuItem; 2] {
        let goes_second = self.screen.link.lesson.game.goes_second;
        [
            MenuItem::new("0", self.screen.say("board-first"), !goes_second),
            MenuItem::new("1", self.screen.say("board-second"), goes_second),
        ]
    }

    fn opponents(&self) -> Vec<MenuItem> {
        self.screen.menu(
            "board-against",
            &[Strategy::Optimal, Strategy::Greedy],
            self.screen.link.lesson.game.opponent,
        )
    }

    /// The moves that need a button, since no tile makes them.
    fn other_moves(&self, tiles: &[Vec<Tile>]) -> Vec<u32> {
        let count = self.screen.game.moves(self.state.position).len();
        let on_tiles = tiles.iter().flatten().filter(|tile| tile.index.is_some()).count();
        if on_tiles == count { Vec::new() } else { (0..count as u32).collect() }
    }

    fn tiles(&self) -> Vec<Vec<Tile>> {
        self.screen.game.board(&self.screen.words, &self.line)
    }

    /// The heading of a heap, with the number by which moves name it.
    fn heap(&self, number: &usize, size: &Tile) -> String {
        say!(self.screen.words, "board-heap", n = *number, size = size.text.as_str())
    }

    fn class(&self, tile: &Tile) -> &'static str {
        match tile.kind {
            TileKind::Plain => "",
            TileKind::Owned(Player::First) => "p1",
            TileKind::Owned(Player::Second) => "p2",
            TileKind::Free => "free",
            TileKind::Stone => "stone",
            TileKind::Heap => "heap",
            TileKind::Gap => "gap",
        }
    }
}

/// The side that the reader plays in the lesson. The computer plays all the others.
fn reader(Screen { game, link, words, .. }: &Screen) -> Seat {
    let first = game.opening().seat();
    if link.lesson.game.goes_second { first.next(words.stakes.seats().count()) } else { first }
}

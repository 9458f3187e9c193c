//! A position to look at and play from: tiles, heaps, squares or plain buttons.

use askama::Template;

use super::Screen;
use super::screen::MenuItem;
use crate::draw::step::path::{self, Path};
use crate::error::Result;
use crate::game::Strategy;
use crate::game::{Ply, State, Tile, TileKind, path_of};
use crate::score::{Basis, Player, Prize};
use crate::words::say;

#[derive(Template)]
#[template(path = "page/board.html")]
pub(super) struct Board<'a> {
    screen: &'a Screen<'a>,
    /// The key of the link that a move sets.
    key: &'static str,
    line: Vec<Ply>,
    state: State,
    /// The comments on the latest moves.
    remarks: Vec<Comment>,
    /// The change that Undo applies, if there is a move to undo.
    undo: Option<String>,
    /// Whether the board shows the node that the reader selected, rather than the method's current
    /// node.
    is_picked: bool,
}

struct Comment {
    text: String,
    is_mistake: bool,
}

impl<'a> Board<'a> {
    fn new(screen: &'a Screen<'a>, key: &'static str, path: &[u32]) -> Self {
        let line = screen.game.follow(path);
        Self {
            screen,
            key,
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
        let Some(picked) = &screen.link.selection.at else {
            return Self::new(screen, "at", current);
        };
        let board = Self::new(screen, "at", picked);
        let mut remarks = Vec::from_iter(board.line.last().map(|ply| board.graded(ply)));
        if !screen.game.is_over(board.state.position) {
            let verdict = screen.words.verdict(board.state.value());
            let text = say!(screen.words, "picture-result", verdict = verdict);
            remarks.push(Comment { text, is_mistake: false });
        }
        let undo = board.line.len().checked_sub(1).map(|length| board.set(length, None));
        Self { remarks, undo, is_picked: true, ..board }
    }

    /// The board in the lesson, where the reader plays against an opponent who replies immediately.
    pub fn against(screen: &'a Screen<'a>) -> Result<Self> {
        let Screen { game, link, .. } = *screen;
        let first = game.properties().first;
        let you = if link.second { first.other() } else { first };
        let opponent = game.opponent(link.against, you.other())?;
        let mut path = path::legal(game, &link.play);
        let reply = |state: State| opponent(&state).filter(|_| state.player() == Some(you.other()));
        while let Some(choice) = reply(game.at(&path)) {
            path.push(choice.index);
        }

        let board = Self::new(screen, "play", &path);
        // The reader also chooses for chance.
        let is_yours = |ply: &Ply| ply.state.player() != Some(you.other());
        let your_last = board.line.iter().rposition(is_yours);
        let comment = |ply: &Ply| if is_yours(ply) { board.graded(ply) } else { board.reply(ply) };
        let remarks = board.line[your_last.unwrap_or(0)..].iter().map(comment).collect();
        Ok(Self { remarks, undo: your_last.map(|length| board.set(length, None)), ..board })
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
        format!(
            "{}={}",
            self.key,
            path::write(&[&self.path()[..length], index.as_slice()].concat())
        )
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

    /// Whether the computer replies to each move, as in the lesson.
    fn has_opponent(&self) -> bool {
        self.key == "play"
    }

    /// The scores, if the game has any, and whose turn it is or who has won.
    fn status(&self) -> String {
        let words = &self.screen.words;
        let mut parts = Vec::new();
        if words.stakes.prize == Prize::Points {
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
        let who = words.name(self.state.mover());
        let result = self.state.value();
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
        let Screen { game, words, link, .. } = self.screen;
        let first = game.properties().first;
        [
            MenuItem::new("0", say!(words, "board-first", who = words.name(first)), !link.second),
            MenuItem::new(
                "1",
                say!(words, "board-second", who = words.name(first.other())),
                link.second,
            ),
        ]
    }

    fn opponents(&self) -> Vec<MenuItem> {
        self.screen.menu(
            "strategy",
            &[Strategy::Optimal, Strategy::Greedy],
            self.screen.link.against,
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

    fn class(&self, tile: &Tile) -> &'static str {
        match tile.kind {
            TileKind::Plain => "",
            TileKind::Owned(Player::First) => "p1",
            TileKind::Owned(Player::Second) => "p2",
            TileKind::Free => "free",
            TileKind::Stone => "stone",
            TileKind::Gap => "gap",
        }
    }
}

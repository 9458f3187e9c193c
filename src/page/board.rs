//! A position to look at and play from: tiles, heaps, squares or plain buttons.

use askama::Template;

use super::Screen;
use crate::draw::step::path;
use crate::draw::step::path::Path;
use crate::error::Result;
use crate::game::catalogue::GameName;
use crate::game::{Choice, State, Wording};
use crate::named::Named;
use crate::row::Side;
use crate::row::analysis::{Analysis, Strategy};
use crate::score::{Player, Prize, Score};
use crate::words::say;

/// A longer row shows only the two ends of what is left, and a larger heap shows no stones.
const WHOLE: usize = 20;
const ENDS: usize = 6;

#[derive(Template)]
#[template(path = "page/board.html")]
pub(super) struct Board<'a> {
    screen: &'a Screen<'a>,
    /// The key of the link that a move sets.
    key: &'static str,
    line: Vec<(State, Choice)>,
    state: State,
    /// What is said of the last moves, and whether each was a mistake.
    remarks: Vec<(String, bool)>,
    /// What Undo sets.
    undo: Option<String>,
    /// Whether this is the reader's own pick, and not where a method is at work.
    is_picked: bool,
}

#[derive(Default)]
struct Tile {
    text: String,
    class: &'static str,
    /// The place of the move that pressing it makes.
    place: Option<u32>,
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

    /// In Explore: the picked node, or else the one at work. The reader plays both sides.
    pub fn at(screen: &'a Screen<'a>, at_work: &[u32]) -> Self {
        let (game, words) = (screen.game, &screen.words);
        let Some(at) = &screen.link.outlook.at else { return Self::new(screen, "at", at_work) };
        let board = Self::new(screen, "at", at);
        let last = board.line.last().map(|(state, choice)| board.graded(state, choice));
        let outcome =
            say!(words, "picture-result", verdict = words.verdict(board.state.final_difference()));
        let remarks = last
            .into_iter()
            .chain((!game.is_over(board.state.position)).then_some((outcome, false)))
            .collect();
        let undo = board.line.len().checked_sub(1).map(|length| board.set(length, None));
        Self { remarks, undo, is_picked: true, ..board }
    }

    /// In the lesson: the reader's game against an opponent, who answers at once.
    pub fn against(screen: &'a Screen<'a>) -> Result<Self> {
        let (game, words, link) = (screen.game, &screen.words, screen.link);
        let you = if link.second { game.nature().first.other() } else { game.nature().first };
        let (opponent, mut path) =
            (game.opponent(link.against, you.other())?, path::legal(game, &link.play));
        let state = game.end_of(&game.follow(&path));
        path.extend(opponent(&state).filter(|_| state.mover != you).map(|reply| reply.place));

        let board = Self::new(screen, "play", &path);
        let yours = board.line.iter().rposition(|(state, _)| state.mover == you);
        let remark = |(state, choice): &(State, Choice)| {
            if state.mover == you {
                return board.graded(state, choice);
            }
            let slip = (game.cost(state, choice) > 0).then(|| {
                say!(words, "board-opponent-slips", cost = words.number(game.cost(state, choice)))
            });
            (
                words.join(
                    [say!(words, "board-reply", turn = game.turn(words, state, choice))]
                        .into_iter()
                        .chain(slip),
                ),
                false,
            )
        };
        let remarks = board.line[yours.unwrap_or(0)..].iter().map(remark).collect();
        Ok(Self { remarks, undo: yours.map(|length| board.set(length, None)), ..board })
    }

    fn graded(&self, state: &State, choice: &Choice) -> (String, bool) {
        let (game, words) = (self.screen.game, &self.screen.words);
        let text = say!(
            words,
            "step-take",
            turn = game.turn(words, state, choice),
            grade = game.grade(words, state, choice)
        );
        (text, game.cost(state, choice) > 0)
    }

    fn path(&self) -> Path {
        self.line.iter().map(|(_, choice)| choice.place).collect()
    }

    /// The change that keeps so many moves, and then makes this one.
    fn set(&self, length: usize, place: Option<u32>) -> String {
        format!(
            "{}={}",
            self.key,
            path::write(&[&self.path()[..length], place.as_slice()].concat())
        )
    }

    fn play(&self, place: &u32) -> String {
        self.set(self.line.len(), Some(*place))
    }

    fn advice(&self, place: &u32) -> String {
        self.screen.game.word(&self.screen.words, self.state.position, *place, Wording::Advice)
    }

    fn best(&self) -> Option<String> {
        self.screen.game.best(&self.state).map(|best| self.play(&best.place))
    }

    /// The leaf's number, if this is one that can be changed.
    fn leaf(&self) -> Option<String> {
        let game = self.screen.game;
        let is_leaf =
            self.is_picked && game.nature().is_textbook && game.is_over(self.state.position);
        is_leaf.then(|| self.screen.words.plain().number(self.state.final_difference()))
    }

    fn status(&self) -> String {
        let (game, words) = (self.screen.game, &self.screen.words);
        let now = match game.is_over(self.state.position) {
            true if game.nature().is_textbook => {
                say!(words, "step-leaf", value = words.signed(self.state.final_difference()))
            }
            true => words.winner(self.state.final_difference()),
            false if game.nature().is_textbook => say!(
                words,
                "board-to-move-at",
                who = words.name(self.state.mover),
                at = game.phrase(words, self.state.position)
            ),
            false => say!(words, "legend-to-move", who = words.name(self.state.mover)),
        };
        let score = Score::after(&self.line);
        let scores = Player::BOTH
            .map(|player| format!("{} {}", words.name(player), words.number(score.of(player))));
        let scores = scores.into_iter().filter(|_| words.stakes.prize == Prize::Points);
        scores.chain([now]).collect::<Vec<_>>().join(" · ")
    }

    fn sides(&self) -> [(String, String, bool); 2] {
        let (first, words) = (self.screen.game.nature().first, &self.screen.words);
        [(first, "board-first", false), (first.other(), "board-second", true)].map(
            |(player, id, second)| {
                (
                    u8::from(second).to_string(),
                    say!(words, id, who = words.name(player)),
                    self.screen.link.second == second,
                )
            },
        )
    }

    fn opponents(&self) -> [(String, String, bool); 2] {
        [Strategy::Optimal, Strategy::Greedy].map(|strategy| {
            let name = strategy.name();
            (
                name.to_owned(),
                say!(self.screen.words, "strategy", name = name),
                self.screen.link.against == strategy,
            )
        })
    }

    /// The moves that need a button, since no tile makes them.
    fn other_moves(&self, tiles: &[Vec<Tile>]) -> Vec<u32> {
        let count = self.screen.game.choices(self.state.position).len();
        let on_tiles = tiles.iter().flatten().filter(|tile| tile.place.is_some()).count();
        if on_tiles == count { Vec::new() } else { (0..count as u32).collect() }
    }

    fn tiles(&self) -> Vec<Vec<Tile>> {
        let (game, position) = (self.screen.game, self.state.position);
        let label = game.label(&self.screen.words, position, usize::MAX);
        match (game.row(), self.screen.link.setup.game) {
            (Some(row), _) => vec![self.row(row)],
            (_, GameName::TicTacToe) => {
                let square = |(name, mark): (usize, char)| match mark {
                    '.' => Tile {
                        class: "free",
                        place: game.find(position, &name.to_string()),
                        ..Tile::default()
                    },
                    _ => Tile {
                        text: mark.to_string(),
                        class: if mark == 'X' { "p1" } else { "p2" },
                        place: None,
                    },
                };
                label
                    .lines()
                    .enumerate()
                    .map(|(i, line)| (3 * i + 1..).zip(line.chars()).map(square).collect())
                    .collect()
            }
            (_, GameName::Nim) => {
                let heap = |(heap, size): (usize, &str)| {
                    let stones =
                        (1..=size.parse().ok().filter(|&size| size <= WHOLE).unwrap_or(0)).rev();
                    let stone = |count| Tile {
                        text: "●".to_owned(),
                        class: "stone",
                        place: game.find(position, &format!("{heap}:{count}")),
                    };
                    [Tile { text: size.to_owned(), class: "gap", place: None }]
                        .into_iter()
                        .chain(stones.map(stone))
                        .collect()
                };
                (1..).zip(label.trim_matches(['[', ']']).split(',')).map(heap).collect()
            }
            _ => Vec::new(),
        }
    }

    fn row(&self, row: &Analysis) -> Vec<Tile> {
        let (game, words, left) =
            (&row.game, self.screen.words.about(&row.game), self.state.position.span());
        let taken = |(state, choice): &(State, Choice)| {
            (game.move_at(state.position.span(), choice.place as usize).taken.range(), state.mover)
        };
        let taken: Vec<_> = self.line.iter().map(taken).collect();
        // A tile takes all up to itself, unless that could mean either end.
        let moves: Vec<_> = game
            .moves(left)
            .filter(|_| !game.rules.both_ends || game.rules.one_at_a_time())
            .collect();
        let tile = |i: usize| {
            let ends_here = |choice: &crate::row::Move| {
                i == if choice.side == Side::Left {
                    choice.taken.end() - 1
                } else {
                    choice.taken.start()
                }
            };
            let taker = taken.iter().find(|(range, _)| range.contains(&i));
            let class = taker.map_or("", |(_, player)| ["p1", "p2"][*player as usize]);
            Tile {
                text: words.tile(i),
                class,
                place: moves.iter().position(ends_here).map(|place| place as u32),
            }
        };
        let is_shown = |i: usize| {
            let is_near = |end: usize, before: usize, after: usize| {
                (end.saturating_sub(before)..end + after).contains(&i)
            };
            game.len() <= WHOLE || is_near(left.start(), 1, ENDS) || is_near(left.end(), ENDS, 1)
        };
        let mut tiles: Vec<Tile> = (0..game.len())
            .map(|i| {
                if is_shown(i) {
                    tile(i)
                } else {
                    Tile { text: "…".to_owned(), class: "gap", place: None }
                }
            })
            .collect();
        tiles.dedup_by(|a, b| a.class == "gap" && b.class == "gap");
        tiles
    }
}

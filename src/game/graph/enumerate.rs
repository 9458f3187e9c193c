//! From rules to a solved graph: recursion with a cache, on a stack of its own.

use std::collections::HashMap;
use std::iter::Peekable;

use super::{StoredMove, Vertex, Vertices};
use crate::count::grouped;
use crate::error::{Result, fail, remark};
use crate::game::{Label, Playable};
use crate::row::Row;
use crate::text::{fits_every_format, printable};

const POSITION_LIMIT: usize = 500_000;
const MOVE_LIMIT: usize = 2_000_000;

/// The most moves in one game.
const LENGTH_LIMIT: usize = 10_000;

/// The most characters in a label or in the name of a move.
const LABEL_LIMIT: usize = 200;

/// Solves a game, or so many moves of it. Its positions come back too, in the order of their vertices.
pub(super) fn enumerate<G: Playable>(
    game: &G,
    lookahead: Option<usize>,
) -> Result<(Vertices, Vec<G::Position>)> {
    let mut walk = Walk {
        game,
        graph: Vertices { lookahead, ..Vertices::default() },
        positions: Vec::new(),
        numbers: Vec::new(),
        positions_met: 0,
        name_numbers: HashMap::new(),
        moves_met: 0,
    };
    let mut stack = vec![walk.enter(game.start(), 0)?];
    while let Some(mut call) = stack.pop() {
        match walk.first_unsolved_child(&mut call)? {
            Some(child) => {
                stack.push(call);
                stack.push(walk.enter(child, stack.len())?);
            }
            None => walk.store(call)?,
        }
    }

    Ok((walk.graph, walk.positions))
}

struct Walk<'a, G: Playable> {
    game: &'a G,
    graph: Vertices,
    positions: Vec<G::Position>,
    /// The cache: each position's vertex. One that is still being solved has none yet.
    /// With a lookahead there is one for each depth, since less is seen below a deeper position.
    numbers: Vec<HashMap<G::Position, Option<u32>>>,
    positions_met: usize,
    name_numbers: HashMap<String, u32>,
    moves_met: usize,
}

/// A position whose moves are being solved.
struct OpenCall<P> {
    position: P,
    depth: usize,
    /// What stands for its value at the horizon.
    estimate: Option<i64>,
    waiting: Peekable<std::vec::IntoIter<(String, P)>>,
    solved: Vec<StoredMove>,
}

impl<G: Playable> Walk<'_, G> {
    fn enter(&mut self, position: G::Position, depth: usize) -> Result<OpenCall<G::Position>> {
        let mut moves = self.game.moves(&position);
        let mut estimate = None;
        if self.graph.lookahead == Some(depth) && !moves.is_empty() {
            let missing =
                || remark!("game-estimate", position = shown(&self.game.label(&position)));
            estimate = Some(self.game.estimate(&position).ok_or_else(missing)?);
            moves.clear();
        }
        self.positions_met += 1;
        self.moves_met += moves.len();
        self.cache(depth).insert(position.clone(), None);
        check_size(self.positions_met, self.moves_met)?;
        check_length(depth)?;
        Ok(OpenCall {
            position,
            depth,
            estimate,
            waiting: moves.into_iter().peekable(),
            solved: Vec::new(),
        })
    }

    fn cache(&mut self, depth: usize) -> &mut HashMap<G::Position, Option<u32>> {
        let level = self.graph.lookahead.map_or(0, |_| depth);
        self.numbers.resize_with(self.numbers.len().max(level + 1), HashMap::new);
        &mut self.numbers[level]
    }

    /// Takes a call's moves for as long as the cache has their positions.
    fn first_unsolved_child(
        &mut self,
        call: &mut OpenCall<G::Position>,
    ) -> Result<Option<G::Position>> {
        while let Some((name, child)) = call.waiting.peek() {
            let to = match self.cache(call.depth + 1).get(child) {
                None => return Ok(Some(child.clone())),
                Some(None) => fail!("game-cycle", position = shown(&self.game.label(child))),
                Some(&Some(vertex)) => vertex,
            };
            call.solved.push(StoredMove { name: self.name_number(name)?, to });
            call.waiting.next();
        }
        Ok(None)
    }

    /// Many moves share a name, which is kept once.
    fn name_number(&mut self, name: &str) -> Result<u32> {
        if let Some(&number) = self.name_numbers.get(name) {
            return Ok(number);
        }
        let number = self.graph.move_names.len() as u32;
        self.graph.move_names.push(checked(name, false)?);
        self.name_numbers.insert(name.to_owned(), number);
        Ok(number)
    }

    /// Makes a vertex of a call whose children are all solved.
    fn store(&mut self, call: OpenCall<G::Position>) -> Result<()> {
        let OpenCall { position, depth, estimate, solved, .. } = call;
        let Vertices { vertices, moves, .. } = &mut self.graph;
        let children = || solved.iter().map(|stored| &vertices[stored.to as usize]);
        let best = children().map(|child| -child.to_go).max();
        let to_go = best.or(estimate).unwrap_or_else(|| self.game.result(&position));
        if to_go.unsigned_abs() >= Row::SCORE_LIMIT {
            fail!("result-too-large", result = to_go);
        }
        let best_children = children().filter(|child| -child.to_go == to_go);
        let lengths = best_children.map(|child| child.length + 1);
        let length = if to_go > 0 { lengths.min() } else { lengths.max() }.unwrap_or(0);
        let height = children().map(|child| child.height + 1).max().unwrap_or(0);
        check_length(height as usize)?;
        let label = label(&self.game.label(&position))?;

        let first_move = moves.len() as u32;
        moves.extend(solved);
        let moves = first_move..moves.len() as u32;
        let number = vertices.len() as u32;
        vertices.push(Vertex {
            label,
            to_go,
            length,
            height,
            moves,
            is_estimate: estimate.is_some(),
        });
        self.cache(depth).insert(position.clone(), Some(number));
        self.positions.push(position);
        Ok(())
    }
}

pub(crate) fn check_size(positions: usize, moves: usize) -> Result<()> {
    if positions > POSITION_LIMIT || moves > MOVE_LIMIT {
        fail!("game-too-large", positions = grouped(POSITION_LIMIT), moves = grouped(MOVE_LIMIT));
    }
    Ok(())
}

fn check_length(moves: usize) -> Result<()> {
    if moves > LENGTH_LIMIT {
        fail!("game-too-long", limit = grouped(LENGTH_LIMIT));
    }
    Ok(())
}

/// [`Playable::label`] gives a board as several lines.
fn label(text: &str) -> Result<Label> {
    let text = checked(text, true)?;
    Ok(if text.contains('\n') { Label::Board(text) } else { Label::Text(text) })
}

/// Text that every format can carry.
fn checked(text: &str, may_have_lines: bool) -> Result<String> {
    let is_bad = !text.split(|c| may_have_lines && c == '\n').all(fits_every_format);
    if is_bad || text.chars().count() > LABEL_LIMIT {
        fail!("game-text", text = shown(text), limit = LABEL_LIMIT);
    }
    Ok(text.to_owned())
}

fn shown(text: &str) -> String {
    printable(&text.replace('\n', "/")).chars().take(40).collect()
}

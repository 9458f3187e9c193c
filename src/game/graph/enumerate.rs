//! From rules to a solved graph: recursion with a cache, on a stack of its own.

use std::collections::HashMap;

use super::{Graph, Kind, Vertex};
use crate::count::grouped;
use crate::error::{Result, fail, is_unprintable, printable};
use crate::game::{Nature, Playable};
use crate::row::Row;
use crate::score::ByPlayer;

pub(crate) const POSITION_LIMIT: usize = 500_000;
pub(crate) const MOVE_LIMIT: usize = 2_000_000;

/// The most moves in one game.
const LENGTH_LIMIT: usize = 10_000;

/// The most characters in a label or in the name of a move.
const TEXT_LIMIT: usize = 200;

/// A position whose moves are being solved.
struct Call<P> {
    position: P,
    waiting: std::iter::Peekable<std::vec::IntoIter<(String, P)>>,
    solved: Vec<(u32, u32)>,
}

impl Graph {
    /// Solves a game. Its positions come back too, in the order of their indices.
    pub fn enumerate<G: Playable>(game: &G, kind: Kind) -> Result<(Self, Vec<G::Position>)> {
        let (mut positions, mut vertices, mut moves) =
            (Vec::new(), Vec::<Vertex>::new(), Vec::new());
        // A position that is still being solved has no index yet.
        let mut indices: HashMap<G::Position, Option<u32>> = HashMap::new();
        let (mut names, mut lengths, mut met) = (HashMap::new(), Vec::<usize>::new(), 0);
        let mut stack: Vec<Call<G::Position>> = Vec::new();
        let mut unsolved = Some(game.start());
        loop {
            if let Some(position) = unsolved.take() {
                let waiting = game.moves(&position);
                met += waiting.len();
                indices.insert(position.clone(), None);
                check_size(indices.len(), met, stack.len())?;
                stack.push(Call {
                    position,
                    waiting: waiting.into_iter().peekable(),
                    solved: Vec::new(),
                });
            }
            let Some(call) = stack.last_mut() else { break };
            match call.waiting.peek().map(|(name, to)| (name, to, indices.get(to))) {
                Some((_, to, None)) => unsolved = Some(to.clone()),
                Some((_, to, Some(None))) => fail!("game-cycle", position = shown(&game.label(to))),
                Some((name, _, Some(&Some(index)))) => {
                    if !names.contains_key(name) {
                        names.insert(checked(name, false)?, names.len() as u32);
                    }
                    call.solved.push((names[name], index));
                    call.waiting.next();
                }
                None => {
                    let below = || call.solved.iter().map(|&(_, to)| to as usize);
                    let best = below().map(|to| -vertices[to].to_go).max();
                    let to_go = best.unwrap_or_else(|| game.result(&call.position));
                    if to_go.unsigned_abs() >= Row::SCORE_LIMIT {
                        fail!("result-too-large", result = to_go);
                    }
                    let length = below().map(|to| lengths[to] + 1).max().unwrap_or(0);
                    check_size(0, 0, length)?;
                    lengths.push(length);
                    let (label, first) =
                        (checked(&game.label(&call.position), true)?, moves.len() as u32);
                    moves.append(&mut call.solved);
                    indices.insert(call.position.clone(), Some(vertices.len() as u32));
                    let movers = ByPlayer::default();
                    vertices.push(Vertex {
                        label,
                        to_go,
                        moves: first..moves.len() as u32,
                        movers,
                    });
                    positions.extend(stack.pop().map(|call| call.position));
                }
            }
        }

        let mut names: Vec<_> = names.into_iter().collect();
        names.sort_by_key(|&(_, index)| index);
        let nature = nature(game, &kind, &mut vertices, &moves);
        let names = names.into_iter().map(|(name, _)| name).collect();
        Ok((Self { kind, nature, positions: vertices, moves, names }, positions))
    }
}

/// Works out who may move at each position, from the start down, and what follows from that.
fn nature(
    game: &impl Playable,
    kind: &Kind,
    vertices: &mut [Vertex],
    moves: &[(u32, u32)],
) -> Nature {
    let (first, start) = (game.first(), vertices.len() - 1);
    vertices[start].movers[first] = true;
    for from in (0..=start).rev() {
        let ByPlayer([first, second]) = vertices[from].movers;
        for place in vertices[from].moves.clone() {
            let ByPlayer(movers) = &mut vertices[moves[place as usize].1 as usize].movers;
            *movers = [movers[0] || second, movers[1] || first];
        }
    }
    Nature {
        stakes: kind.stakes(vertices.iter().all(|vertex| vertex.to_go.abs() <= 1)),
        first,
        tells_turns: vertices.iter().all(|vertex| vertex.movers.0 != [true; 2]),
        ends_empty: false,
        is_textbook: matches!(kind, Kind::Leaves { .. }),
        lattice: None,
    }
}

fn check_size(positions: usize, moves: usize, length: usize) -> Result<()> {
    if positions > POSITION_LIMIT || moves > MOVE_LIMIT {
        fail!("game-too-large", positions = grouped(POSITION_LIMIT), moves = grouped(MOVE_LIMIT));
    } else if length > LENGTH_LIMIT {
        fail!("game-too-long", limit = grouped(LENGTH_LIMIT));
    }
    Ok(())
}

/// Text that every format can carry.
fn checked(text: &str, may_have_lines: bool) -> Result<String> {
    let is_bad = |c: char| is_unprintable(c) && !(may_have_lines && c == '\n');
    let has_marker = text.contains("¶ß") || text.contains("ﬂ°");
    if text.contains(is_bad) || has_marker || text.chars().count() > TEXT_LIMIT {
        fail!("game-text", text = shown(text), limit = TEXT_LIMIT);
    }
    Ok(text.to_owned())
}

fn shown(text: &str) -> String {
    printable(&text.replace('\n', "/")).chars().take(40).collect()
}

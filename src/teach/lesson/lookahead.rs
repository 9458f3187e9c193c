//! Compares the results of searches with depth limits of one move, two moves, and so on.

use super::block::{Block, Grid, GridCell, Tone};
use crate::game::{Game, Solved};
use crate::score::Basis;
use crate::search::Convention;
use crate::words::{Words, say};

const MOST_MOVES: usize = 6;

/// The most lines of play in a compared search, since the page reruns these searches at every step.
const LINE_LIMIT: usize = 1_000;

/// A table with a row for each depth limit that the game can evaluate, if there is any.
pub(super) fn comparison(game: &dyn Game, words: &Words, convention: Convention) -> Option<Block> {
    let words = &game.words(words);
    let head =
        ["ahead-moves", "ahead-value", "ahead-choice", "ahead-verdict"].map(|id| say!(words, id));
    let rows: Vec<_> = searches(game)
        .map(|(moves, search)| row(game, words, moves, &*search, convention))
        .collect();
    (!rows.is_empty()).then(|| {
        Block::Grid(Grid { name: say!(words, "part", name = "lookahead"), head: head.into(), rows })
    })
}

/// The button that opens the shallowest of those searches in the explorer.
pub(super) fn invitation(game: &dyn Game) -> Option<Block> {
    searches(game).next().map(|(moves, _)| Block::WatchAhead(moves))
}

fn searches(game: &dyn Game) -> impl Iterator<Item = (usize, Box<dyn Solved>)> {
    let width = game.moves(game.start()).len();
    let depths = 1..=game.height(game.start()).min(MOST_MOVES);
    let small = depths
        .take_while(move |&moves| moves == 1 || width.saturating_pow(moves as u32) <= LINE_LIMIT);
    small.filter_map(|moves| Some((moves, game.search(&game.opening(), moves).ok()?)))
}

fn row(
    game: &dyn Game,
    words: &Words,
    moves: usize,
    search: &dyn Solved,
    convention: Convention,
) -> Vec<GridCell> {
    let state = game.opening();
    let about = if search.properties().stakes.basis == Basis::Estimate { "≈ " } else { "" };
    let value = format!(
        "{about}{}",
        words.playing_for(words.stakes.in_numbers()).signed(search.opening().value())
    );
    let mut cells: Vec<GridCell> = vec![moves.to_string().into(), value.into()];
    match convention
        .best(search, &search.opening())
        .and_then(|best| game.move_at(state.position, best.index))
    {
        Some(choice) => {
            let (id, tone) = match game.cost(&state, &choice) {
                0 => ("ahead-right", Tone::Good),
                _ => ("ahead-wrong", Tone::Bad),
            };
            let cost = words.number(game.cost(&state, &choice));
            cells.push(game.advice(words, &state, choice.index).into());
            cells.push(GridCell::toned(say!(words, id, cost = cost), tone));
        }
        None => cells.extend(["–", "–"].map(|dash| dash.to_owned().into())),
    }
    cells
}

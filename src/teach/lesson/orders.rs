//! How the order of the moves changes alpha-beta's work.

use super::block::{Block, Grid};
use crate::count::Count;
use crate::game::Game;
use crate::named::Named;
use crate::search::{Convention, CountedSearch, Cut, SearchOrder, Window, leaves_read};
use crate::words::{Words, say};

/// The most leaves that are listed one by one. For a larger tree, they are only counted.
const LEAVES_LISTED: Count = Count::of(16);

/// How many leaves each order reads, unless the tree is too large to search.
pub(crate) fn leaves_by_order(game: &dyn Game, cut: Cut) -> Vec<(SearchOrder, Option<Count>)> {
    let root = game.opening();
    let leaves = game.tree_size(root.position).leaves;
    let count = |order| {
        let search = CountedSearch::run(game, &root, leaves, Convention { cut, order })?;
        Some(search.at(game, &root, Window::OPEN)?.work.leaves)
    };
    SearchOrder::ALL.iter().map(|&order| (order, count(order))).collect()
}

pub(super) fn block(game: &dyn Game, words: &Words, cut: Cut) -> Block {
    let all = game.tree_size(game.start()).leaves;
    let lists_leaves = game.appearance().names_nodes && all <= LEAVES_LISTED;
    let leaves =
        |order| {
            let leaves = leaves_read(game, Convention { cut, order }).into_iter();
            let shown = leaves.map(|(leaf, is_read)| {
                if is_read { game.phrase(words, leaf.position) } else { "·".to_owned() }
            });
            shown.collect::<Vec<_>>().join(" ")
        };
    let row = |(order, read): (SearchOrder, Option<Count>)| {
        let name = say!(words, "search", name = order.name());
        let read = match read {
            Some(read) => {
                say!(words, "order-count", read = read.to_string(), all = all.to_string())
            }
            None => say!(words, "work-too-much"),
        };
        [name, read]
            .into_iter()
            .chain(lists_leaves.then(|| leaves(order)))
            .map(Into::into)
            .collect()
    };
    let columns =
        ["order-name", "order-read"].into_iter().chain(lists_leaves.then_some("order-leaves"));
    Block::Grid(Grid {
        name: say!(words, "order-name"),
        head: columns.map(|id| say!(words, id)).collect(),
        rows: leaves_by_order(game, cut).into_iter().map(row).collect(),
    })
}

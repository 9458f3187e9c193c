//! Every game as a plain tree, built by brute force. It shares no code with the product.

use proptest::prelude::*;

use crate::oracle::{Case, Kind, cases};

#[derive(Clone, Debug)]
pub enum Tree {
    /// The result for P1.
    Leaf(i64),
    Fork(Vec<Tree>),
}

impl Tree {
    pub fn children(&self) -> &[Tree] {
        match self {
            Tree::Leaf(_) => &[],
            Tree::Fork(children) => children,
        }
    }

    pub fn minimax(&self, maximises: bool) -> i64 {
        let values = self.children().iter().map(|child| child.minimax(!maximises));
        match self {
            Tree::Leaf(value) => *value,
            _ if maximises => values.max().unwrap(),
            _ => values.min().unwrap(),
        }
    }

    /// The result for P1 where a win is worth 100 less the moves that it takes.
    pub fn hurried(&self, maximises: bool, depth: i64) -> i64 {
        let values = self.children().iter().map(|child| child.hurried(!maximises, depth + 1));
        match self {
            Tree::Leaf(result) => result * (100 - depth),
            _ if maximises => values.max().unwrap(),
            _ => values.min().unwrap(),
        }
    }

    pub fn nodes(&self) -> usize {
        1 + self.children().iter().map(Tree::nodes).sum::<usize>()
    }

    pub fn leaves(&self) -> usize {
        self.children().iter().map(Tree::leaves).sum::<usize>().max(1)
    }

    pub fn written(&self) -> String {
        let children: Vec<_> = self.children().iter().map(Tree::written).collect();
        match self {
            Tree::Leaf(value) => value.to_string(),
            Tree::Fork(_) => format!("[{}]", children.join(",")),
        }
    }

    fn or_leaf(children: Vec<Tree>, result: i64) -> Tree {
        if children.is_empty() { Tree::Leaf(result) } else { Tree::Fork(children) }
    }
}

/// One game of any kind.
#[derive(Clone, Debug)]
pub struct Played {
    pub arguments: String,
    pub tree: Tree,
    /// Whether P1 moves at the top.
    pub maximises: bool,
}

impl Played {
    pub fn value(&self) -> i64 {
        self.tree.minimax(self.maximises)
    }

    pub fn row(case: &Case) -> Played {
        fn grow(kind: Kind, row: &[i64], sign: i64, running: i64) -> Tree {
            let moves = kind.moves(row).into_iter();
            let children = moves.map(|(gain, rest)| grow(kind, rest, -sign, running + sign * gain));
            Tree::or_leaf(children.collect(), running)
        }
        let tree = grow(case.kind, &case.row, 1, 0);
        Played { arguments: case.arguments(), tree, maximises: true }
    }

    pub fn leaves(tree: Tree, maximises: bool) -> Played {
        let root = if maximises { "max" } else { "min" };
        let arguments = format!("{} --game leaves --root {root}", tree.written());
        Played { arguments, tree, maximises }
    }

    pub fn nim(heaps: &[usize], misere: bool) -> Played {
        /// `last` is the result if the last stone has just been taken.
        fn grow(heaps: &[usize], last: i64) -> Tree {
            let mut children = Vec::new();
            for (heap, &size) in heaps.iter().enumerate() {
                for left in (0..size).rev() {
                    children
                        .push(grow(&[&heaps[..heap], &[left], &heaps[heap + 1..]].concat(), -last));
                }
            }
            Tree::or_leaf(children, last)
        }
        let arguments = format!("'{heaps:?}' --game nim{}", if misere { " --misere" } else { "" });
        Played { arguments, tree: grow(heaps, if misere { 1 } else { -1 }), maximises: true }
    }

    /// The board after these squares, from 0, or as far as the game goes.
    pub fn tictactoe(squares: &[usize]) -> Played {
        // Three squares are in a row just when they add up to 15 in a magic square.
        const MAGIC: [usize; 9] = [2, 7, 6, 9, 5, 1, 4, 3, 8];
        fn is_won(played: &[usize]) -> bool {
            let own: Vec<_> = played.iter().rev().step_by(2).map(|&square| MAGIC[square]).collect();
            (1..own.len()).any(|i| (1..i).any(|j| own[0] + own[i] + own[j] == 15))
        }
        fn grow(played: &[usize]) -> Tree {
            if is_won(played) {
                return Tree::Leaf([-1, 1][played.len() % 2]);
            }
            let free = (0..9).filter(|square| !played.contains(square));
            Tree::or_leaf(free.map(|square| grow(&[played, &[square]].concat())).collect(), 0)
        }
        let length = (0..squares.len()).find(|&length| is_won(&squares[..length]));
        let (played, mut board) = (&squares[..length.unwrap_or(squares.len())], ['.'; 9]);
        played.iter().enumerate().for_each(|(turn, &square)| board[square] = ['X', 'O'][turn % 2]);
        let arguments = format!("{} --game tictactoe", String::from_iter(board));
        Played { arguments, tree: grow(played), maximises: played.len() % 2 == 0 }
    }

    /// A small game of each kind.
    pub fn all() -> Vec<Played> {
        let fork = |leaves: &[i64]| Tree::Fork(leaves.iter().copied().map(Tree::Leaf).collect());
        let uneven = Tree::Fork(vec![fork(&[3, 12]), Tree::Leaf(-1), fork(&[2, 4, 6])]);
        let others = [
            Played::leaves(uneven, true),
            Played::nim(&[1, 2], false),
            Played::tictactoe(&[0, 1, 2, 4, 7, 6]),
        ];
        Case::all(&[4, -1, 7, 2]).iter().map(Played::row).chain(others).collect()
    }
}

/// Uneven trees. A narrow range of leaves brings ties, on which the conventions differ.
pub fn leaves() -> impl Strategy<Value = Played> {
    let trees = prop::sample::select(vec![2, 20_i64]).prop_flat_map(|most| {
        let fork = |inner| prop::collection::vec(inner, 1..=4).prop_map(Tree::Fork);
        fork((-most..=most).prop_map(Tree::Leaf).prop_recursive(4, 60, 3, fork).boxed())
    });
    (trees, any::<bool>()).prop_map(|(tree, maximises)| Played::leaves(tree, maximises))
}

pub fn new_games() -> impl Strategy<Value = Played> {
    let squares = Just((0..9).collect::<Vec<usize>>()).prop_shuffle();
    prop_oneof![
        leaves(),
        (prop::collection::vec(0..=2_usize, 1..=3), any::<bool>())
            .prop_map(|(heaps, misere)| Played::nim(&heaps, misere)),
        (squares, 4..=8_usize).prop_map(|(squares, length)| Played::tictactoe(&squares[..length])),
    ]
}

pub fn games() -> impl Strategy<Value = Played> {
    prop_oneof![3 => new_games(), 2 => cases(5).prop_map(|case| Played::row(&case))]
}

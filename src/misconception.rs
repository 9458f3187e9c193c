//! The mistakes that learners make. For a mistake about LeetCode 486, this module computes the
//! answer that the mistake gives on a row. For a mistake about a search, `teach::practice` does.

use crate::named::{Named, named_enum};
use crate::score::{Outcome, Player};

named_enum! {
    pub(crate) enum Misconception {
        /// A tie is counted as a loss for P1.
        TieLoses = "tie-loses",
        /// P1 always takes the larger end, while P2 plays optimally.
        LargerEnd = "larger-end",
        /// Both players are assumed to play greedily.
        BothGreedy = "both-greedy",
        /// P1 searches, but expects P2 to take the larger end.
        GreedyOpponent = "greedy-opponent",
        /// Taking all odd or all even indices is assumed to be optimal. On a row of odd length, P1
        /// takes an end and P2 uses the trick.
        Parity = "parity",
        /// The first player is assumed to win on every row.
        AlwaysTrue = "always-true",
        /// The opponent's best lead is added instead of subtracted.
        Adding = "adding",
        /// Any winning leaf is assumed to be reachable, as if both players helped P1.
        WinningLeaf = "winning-leaf",
        /// The DP table is filled from the top row down, so each cell reads a 0 below it.
        TopDown = "top-down",
        /// The cache key is the position, but the cached results include the running totals.
        CachedTotals = "cached-totals",
        /// The DP table holds 32-bit integers, which overflow.
        Overflow = "overflow",
        /// The score difference is given instead of P1's score.
        DifferenceForScore = "difference-for-score",
        /// MAX picks the lowest child, and MIN picks the highest.
        SwappedRoles = "swapped-roles",
        /// The bound that a node returns after pruning is mistaken for its true value.
        BoundIsValue = "bound-is-value",
        /// Alpha-beta prunes at α = β when it should not, or the other way round.
        OtherTieRule = "other-tie-rule",
        /// Each node starts with α = −∞ and β = +∞, instead of inheriting them.
        FreshWindow = "fresh-window",
        /// α and β are given on leaving a node, instead of on entering it.
        WindowOnLeaving = "window-on-leaving",
        /// Every repeated position in the whole tree is counted as a cache hit, even below another
        /// hit.
        HitsBelowHits = "hits-below-hits",
        /// The running difference is carried into the recursion, which defeats the cache.
        CarriedTotals = "carried-totals",
        /// The current player's score is given instead of their lead over the opponent.
        ScoreForLead = "score-for-lead",
        /// A chance node's outcomes are averaged without their probabilities.
        PlainAverage = "plain-average",
        /// A chance node picks its highest or its lowest child.
        ChanceChooses = "chance-chooses",
    }
}

impl Misconception {
    /// The mistakes that give an answer for a whole row, so that `check` can recognize them.
    pub const OF_ROWS: &[Self] = Self::ALL.split_at(Self::SwappedRoles as usize).0;

    /// Whether someone who makes this mistake says that P1 wins.
    pub fn first_wins(self, row: &[i64]) -> bool {
        match self.difference(row) {
            Some(difference) => {
                Outcome::of(difference, self != Self::TieLoses).winner() == Some(Player::First)
            }
            None => true,
        }
    }

    /// The final score difference that this mistake computes, if it computes one. Two mistakes
    /// compute the right difference and then misread it. The row must be within the limits of a
    /// `Row`.
    pub fn difference(self, row: &[i64]) -> Option<i64> {
        let greedy = |i: usize, j: usize, left, right| if row[i] >= row[j] { left } else { right };
        let highest = |_, _, left: i64, right: i64| left.max(right);
        let lowest = |_, _, left: i64, right: i64| left.min(right);
        Some(match self {
            Self::TieLoses | Self::DifferenceForScore => play(row, highest, lowest),
            Self::LargerEnd => play(row, greedy, lowest),
            Self::BothGreedy => play(row, greedy, greedy),
            Self::GreedyOpponent => play(row, highest, greedy),
            Self::WinningLeaf => play(row, highest, highest),
            Self::Parity => parity(row),
            // Whichever moves are made, each number is added once.
            Self::Adding => row.iter().sum(),
            Self::TopDown => top_down(row),
            Self::CachedTotals => cached_totals(row, false),
            Self::Overflow => {
                let wrapped = |number: i64| i64::from(number as i32);
                let cell = |i: usize, j: usize, left: i64, right: i64| {
                    wrapped(row[i] - left).max(wrapped(row[j] - right))
                };
                table(row.len(), |i| wrapped(row[i]), cell)
            }
            _ => return None,
        })
    }

    /// A small row on which this mistake shows, if it is one of [`Self::OF_ROWS`].
    pub fn example(self) -> &'static [i64] {
        const BILLION: i64 = 1_000_000_000;
        match self {
            Self::TieLoses => &[2, 2],
            Self::LargerEnd | Self::Adding | Self::DifferenceForScore => &[1, 5, 233, 7],
            Self::BothGreedy => &[0, 0, 7, 6, 5, 6, 1],
            Self::GreedyOpponent => &[1, 5, 4, 7, 2, 3, 6],
            Self::Parity => &[2, 1, 2, 3],
            Self::AlwaysTrue | Self::WinningLeaf => &[1, 5, 2],
            Self::TopDown => &[1, 3, 1],
            Self::CachedTotals => &[0, 0, 0, 1],
            Self::Overflow => &[BILLION, 1, BILLION, 1, BILLION, 1],
            _ => &[],
        }
    }
}

/// The value of a whole row, from `base(i)` for one number and `cell(i, j, left, right)` for more,
/// where `left` and `right` are the values after taking that end.
pub(crate) fn table(
    len: usize,
    base: impl Fn(usize) -> i64,
    cell: impl Fn(usize, usize, i64, i64) -> i64,
) -> i64 {
    let mut values = vec![0; len];
    for i in (0..len).rev() {
        values[i] = base(i);
        for j in i + 1..len {
            values[j] = cell(i, j, values[j], values[j - 1]);
        }
    }
    values.last().copied().unwrap_or(0)
}

/// 1 if P1 moves when the numbers from `i` to `j` are left, and -1 if P2 does.
fn sign(row: &[i64], i: usize, j: usize) -> i64 {
    if (row.len() - (j - i + 1)).is_multiple_of(2) { 1 } else { -1 }
}

/// The final difference, when each player picks between P1's leads after the two moves.
fn play(
    row: &[i64],
    first: impl Fn(usize, usize, i64, i64) -> i64,
    second: impl Fn(usize, usize, i64, i64) -> i64,
) -> i64 {
    let cell = |i, j, left, right| match sign(row, i, j) {
        1 => first(i, j, left + row[i], right + row[j]),
        _ => second(i, j, left - row[i], right - row[j]),
    };
    table(row.len(), |i| sign(row, i, i) * row[i], cell)
}

/// The final difference, when the numbers are taken in this order.
fn alternating<'a>(taken: impl Iterator<Item = &'a i64>) -> i64 {
    taken.zip([1, -1].into_iter().cycle()).map(|(number, sign)| sign * number).sum()
}

fn parity(row: &[i64]) -> i64 {
    let trick = |row: &[i64]| alternating(row.iter()).abs();
    if row.len().is_multiple_of(2) {
        return trick(row);
    }
    let last = row.len() - 1;
    (row[0] - trick(&row[1..])).max(row[last] - trick(&row[..last]))
}

/// The answer when the top row is filled first, while every cell below it is still 0.
fn top_down(row: &[i64]) -> i64 {
    row.iter().copied().reduce(|before, number| row[0].max(number - before)).unwrap_or(0)
}

/// The answer when each position caches the result of its first visit. The search tries the left
/// move first, so it first reaches a position by taking everything to its left, and then the rest
/// from the right. Most solutions handle the last number before they check the cache, but not all.
pub(crate) fn cached_totals(row: &[i64], caches_last_number: bool) -> i64 {
    let running =
        |i: usize, j: usize| alternating(row[..i].iter().chain(row[j + 1..].iter().rev()));
    let cell = |i: usize, j: usize, left: i64, right: i64| match sign(row, i, j) {
        sign if j == i + 1 && !caches_last_number => running(i, j) + sign * (row[i] - row[j]).abs(),
        1 => left.max(right),
        _ => left.min(right),
    };
    table(row.len(), |i| running(i, i) + sign(row, i, i) * row[i], cell)
}

#[cfg(test)]
mod tests {
    use super::Misconception::{self, *};
    use crate::row::{Game, Row};

    #[test]
    fn each_example_gives_the_difference_worked_out_on_paper() {
        for (mistake, wrong, right) in [
            (TieLoses, Some(0), 0),
            (LargerEnd, Some(-222), 222),
            (BothGreedy, Some(1), -1),
            (GreedyOpponent, Some(2), -2),
            (Parity, Some(0), 2),
            (AlwaysTrue, None, -2),
            (Adding, Some(246), 222),
            (WinningLeaf, Some(6), -2),
            (TopDown, Some(1), -1),
            (CachedTotals, Some(-1), 1),
            (Overflow, Some(999_999_999), 2_999_999_997),
            (DifferenceForScore, Some(222), 222),
        ] {
            let row = mistake.example();
            let best = Game::new(Row::new(row).unwrap()).solve().unwrap();
            assert_eq!((mistake.difference(row), best.difference()), (wrong, right), "{mistake:?}");
        }
    }

    #[test]
    fn only_one_mistake_gives_the_empty_row_to_the_second_player() {
        let losing = Misconception::OF_ROWS.iter().filter(|mistake| !mistake.first_wins(&[]));
        assert_eq!(losing.collect::<Vec<_>>(), [&TieLoses]);
    }
}

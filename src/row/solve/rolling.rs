//! Space-optimized DP with a rolling array: each cell overwrites one that is no longer needed.

use super::Meter;

/// Row by row from the bottom. While row `i` is filled, `dp[j]` still holds `dp[i+1][j]`,
/// and `dp[j-1]` already holds `dp[i][j-1]`.
pub(super) fn by_rows(a: &[i64], cells: &Meter) -> i64 {
    let n = a.len();
    let mut dp = vec![0; n];
    for i in (0..n).rev() {
        dp[i] = a[i];
        for j in i + 1..n {
            dp[j] = (a[i] - dp[j]).max(a[j] - dp[j - 1]);
        }
        cells.add(n - i);
    }
    dp.last().copied().unwrap_or(0)
}

/// Diagonal by diagonal. `dp[i]` holds the value of the position that starts at `i`,
/// and each pass makes those positions one number longer.
pub(super) fn by_diagonals(a: &[i64], cells: &Meter) -> i64 {
    let n = a.len();
    let mut dp = a.to_vec();
    cells.add(n);
    for len in 2..=n {
        for i in 0..=n - len {
            let j = i + len - 1;
            dp[i] = (a[i] - dp[i + 1]).max(a[j] - dp[i]);
        }
        cells.add(n - len + 1);
    }
    dp.first().copied().unwrap_or(0)
}

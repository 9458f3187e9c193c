//! The linear-time solution, described by Tomasz Idziaszek: merge the peaks, then
//! play greedily.
//!
//! Suppose x, m, y are adjacent, with m ≥ x and m ≥ y. Whoever takes x lets the opponent take m,
//! and then takes y. So the three act as the single number x − m + y. When no such peak is left,
//! the row falls and then rises. Its largest number is then always at an end, so greedy is optimal.

use super::Meter;

pub(super) fn difference(row: &[i64], fusions: &Meter) -> i64 {
    let mut stack = Vec::new();
    for &number in row {
        let mut y = number;
        while let [.., x, m] = stack[..]
            && m >= x
            && m >= y
        {
            y += x - m;
            stack.truncate(stack.len() - 2);
        }
        stack.push(y);
    }
    fusions.add((row.len() - stack.len()) / 2);
    greedy_difference(&stack)
}

fn greedy_difference(mut row: &[i64]) -> i64 {
    let mut difference = 0;
    let mut sign = 1;
    while let (Some(&left), Some(&right)) = (row.first(), row.last()) {
        difference += sign * left.max(right);
        row = if left >= right { &row[1..] } else { &row[..row.len() - 1] };
        sign = -sign;
    }
    difference
}

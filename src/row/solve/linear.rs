//! Peak fusion, known from Tomasz Idziaszek's work on this game: the answer in one pass.
//!
//! Where x, m, y stand side by side and m is no smaller than x or y, whoever takes x or y loses m
//! and gets the other. The three act as one number, x − m + y. Once no such peak is left, the
//! row falls and then rises, so its largest number is always at an end and greedy play is best.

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

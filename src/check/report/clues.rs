//! The clues in words, and the student's values as a table.

use crate::check::clues::{CallCount, Comparison, Fix};
use crate::check::error_report::excerpt;
use crate::count::grouped;
use crate::row::joined;
use crate::text::printable;

const MARK: &str = "*";
const MISSING: &str = "?";

pub(super) fn values(values: &Comparison) -> Vec<String> {
    let (name, meaning) = values.assumption();
    let row = joined(&values.row);
    let mut lines = vec![
        format!(
            "Your values on [{row}], for the numbers at indices i to j. {name} is assumed to be"
        ),
        format!(
            "{meaning}.{}",
            if values.is_a_guess {
                " This is a guess, because many of your values do not fit it."
            } else {
                ""
            }
        ),
    ];
    let table = table(values);
    lines.extend(table.iter().map(|line| format!("  {}", line.trim_end())));
    if table.iter().any(|line| line.contains(&format!(" {MISSING} "))) {
        lines.push(format!("{MISSING} is a value that your code never computes."));
    }
    if let Some(wrong) = values.first_wrong() {
        let name = &wrong.name;
        lines.push(format!("{MARK} The first wrong value is {name} = {}.", wrong.got));
        let expected = wrong.expected;
        lines.extend(match &wrong.working {
            Some([by_name, by_value]) => {
                vec![format!("  It should be {by_name}"), format!("  = {by_value} = {expected}.")]
            }
            None => {
                let number = values.row[wrong.place.0];
                vec![format!(
                    "  This range holds only the number {number}, so it should be {expected}."
                )]
            }
        });
        if wrong.working.is_some() && values.is_a_table() {
            lines.push(
                "  If your code uses this formula, check that its loops reach this cell, after the two that it reads."
                    .to_owned(),
            );
        }
    } else {
        let last = values.last_name();
        lines.push(format!(
            "All values that your code computes are correct, so the bug is in the last step, from {last} to the answer."
        ));
    }
    if values.has_one_row() {
        lines.push(
            "All rows of your DP table are the same list, as happens with [[0] * n] * n."
                .to_owned(),
        );
        lines.push("Give each row its own list: [[0] * n for _ in range(n)].".to_owned());
    }
    lines
}

/// The student's values and the correct ones, side by side.
fn table(values: &Comparison) -> Vec<String> {
    let indices = 0..values.row.len();
    let marked = values.first_wrong().map(|wrong| wrong.place);
    let theirs = |i, j| values.theirs(i, j).unwrap_or_else(|| MISSING.to_owned());
    let right = |i, j| values.right(i, j).to_string();
    let spans = indices.clone().flat_map(|j| (0..=j).map(move |i| (i, j)));
    let widest = spans.map(|(i, j)| theirs(i, j).len().max(right(i, j).len())).max();
    let width = widest.unwrap_or(0).max("j=0".len());

    let cells = |cell: &dyn Fn(usize) -> (String, bool)| -> String {
        let padded =
            |(text, is_marked)| format!(" {text:>width$}{}", if is_marked { MARK } else { " " });
        indices.clone().map(cell).map(padded).collect()
    };
    let heading = cells(&|j| (format!("j={j}"), false));
    let mut lines = vec![format!("yours{heading}  right{heading}")];
    for i in indices.clone() {
        let shown = |j, value: &dyn Fn(usize, usize) -> String| {
            if j < i { String::new() } else { value(i, j) }
        };
        let left = cells(&|j| (shown(j, &theirs), marked == Some((i, j))));
        let right = cells(&|j| (shown(j, &right), false));
        lines.push(format!("  i={i}{left}    i={i}{right}"));
    }
    lines
}

pub(super) fn fix(file: &str, fix: &Fix, shows_it: bool) -> Vec<String> {
    let place = format!("  {}:{}: {}", printable(file), fix.line, excerpt(&fix.code, 100));
    let advice = if shows_it {
        format!("  Change {}.", change(fix))
    } else {
        "  Try to find it, or add --fix to see it.".to_owned()
    };
    let heading =
        format!("One small change on line {} makes your code pass all test rows:", fix.line);
    let caveat =
        "  Some values are still wrong after that change, so look at the first wrong value too."
            .to_owned();
    [heading, place, advice].into_iter().chain(fix.leaves_wrong_values.then_some(caveat)).collect()
}

pub(super) fn change(fix: &Fix) -> String {
    format!("`{}` to `{}`", printable(&fix.from), printable(&fix.to))
}

pub(super) fn calls(CallCount { length, made, needed }: &CallCount) -> String {
    format!(
        "On {length} numbers, your code makes {} calls, but there are only {} positions.",
        grouped(made),
        grouped(needed)
    )
}

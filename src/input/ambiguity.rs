//! Detects commas and spaces that may be inside a number instead of between two numbers.
//!
//! If the whole list uses one kind of gap, it is a separator. If kinds are mixed, as in `1,5;2,5`
//! or `1 200, 7`, the tighter one could be a decimal comma or a thousands separator.

use std::ops::Range;

use super::diagnostic::Diagnostic;
use super::gap::{Gap, Spaced};
use super::list::{Item, List, Scanner};
use super::marks::{digit, is_quote, is_sign};
use crate::error::remark;
use crate::text::quote;

pub(super) fn check(text: &str, list: &List, counted: bool) -> Result<(), Diagnostic> {
    let mut gaps = list.later_gaps.clone();
    if !counted {
        gaps.extend(list.first_gap);
    }
    let before = &text[..list.first_number.start];
    let after = &text[list.first_number.end..];
    if list.numbers.len() == 2 && before.ends_with(is_quote) && !after.starts_with(is_quote) {
        gaps.push(Gap::Cell);
    }
    check_separators(text, &gaps, || {
        let mut scanner = Scanner::new(text, list.start);
        // The list has already been read once without an error.
        let items = std::iter::from_fn(move || scanner.next().ok()?);
        items.map(|Item { gap, range, .. }| Spaced { gap, range })
    })
}

/// Checks numbers for ambiguous separators, given the kinds of gap between them. Most lists need no
/// second pass.
pub(crate) fn check_separators<Numbers: Iterator<Item = Spaced>>(
    text: &str,
    gaps: &[Gap],
    numbers: impl Fn() -> Numbers,
) -> Result<(), Diagnostic> {
    let mixed = |tight, others: &[Gap]| {
        gaps.contains(&tight) && others.iter().any(|gap| gaps.contains(gap))
    };
    let decimals = mixed(Gap::Comma, &[Gap::Space, Gap::Spaces, Gap::Cell, Gap::Line]);
    if decimals || mixed(Gap::Comma, &[Gap::SpacedComma]) {
        check_groups(text, &mut numbers(), Gap::Comma, decimals)?;
    }
    if mixed(Gap::Space, &[Gap::Comma, Gap::SpacedComma, Gap::Cell]) {
        check_groups(text, &mut numbers(), Gap::Space, false)?;
    }
    Ok(())
}

/// Rejects a zero-padded number such as `050` after a gap that could be a thousands separator.
pub(crate) fn check_padding(
    text: &str,
    previous: &Range<usize>,
    gap: Gap,
    number: &Range<usize>,
) -> Result<(), Diagnostic> {
    let written = &text[number.clone()];
    let digits: Vec<u8> = written.chars().map_while(digit).take(4).collect();
    let (Gap::Comma | Gap::Space, &[0, tens, ones]) = (gap, &digits[..]) else { return Ok(()) };
    let left = quote(&text[previous.clone()]);
    let right = quote(written);
    let message = remark!("input-padded", left = left, right = right, value = 10 * tens + ones);
    Err(Diagnostic::new(previous.start..number.end, message))
}

/// Checks each group of numbers that are joined by the `tight` gap.
fn check_groups(
    text: &str,
    numbers: &mut dyn Iterator<Item = Spaced>,
    tight: Gap,
    decimals: bool,
) -> Result<(), Diagnostic> {
    let mut group: Vec<Range<usize>> = Vec::new();
    // `[1,5, 233,7]` is just careless spacing. So if `,` is mixed with `, `, reject the list
    // only if every group looks like `1,000`.
    let mut suspect = None;
    loop {
        let item = numbers.next();
        if item.as_ref().is_none_or(|item| item.gap != Some(tight)) {
            match one_number(text, &group, decimals) {
                Some(diagnostic) if decimals || tight == Gap::Space => return Err(diagnostic),
                Some(diagnostic) => suspect = suspect.or(Some(diagnostic)),
                None if group.len() > 1 && !decimals && tight == Gap::Comma => return Ok(()),
                None => {}
            }
            group.clear();
        }
        match item {
            // No number within the limit has more than seven groups.
            Some(item) if group.len() < 8 => group.push(item.range),
            Some(_) => {}
            None => return suspect.map_or(Ok(()), Err),
        }
    }
}

/// An error that gives both readings of a group, if the group could be a single number.
fn one_number(text: &str, group: &[Range<usize>], decimals: bool) -> Option<Diagnostic> {
    let parts: Vec<&str> = group.iter().map(|range| &text[range.clone()]).collect();
    let [first, rest @ ..] = &parts[..] else { return None };
    if rest.is_empty() || rest.len() > 6 || rest.iter().any(|part| part.starts_with(is_sign)) {
        return None;
    }
    let digits = |part: &str| part.trim_start_matches(is_sign).chars().map_while(digit).count();
    let (kind, single) = if digits(first) <= 3 && rest.iter().all(|part| digits(part) == 3) {
        ("input-thousands-or-numbers", parts.concat())
    } else if decimals && rest.len() == 1 && !parts.iter().any(|part| part.contains('.')) {
        ("input-decimal-or-numbers", parts.join("."))
    } else {
        return None;
    };
    let (last, others) = parts.split_last()?;
    let single = quote(&single);
    let others = quote(&others.join(", "));
    let message = remark!(kind, single = single, others = others, last = quote(last));
    Some(Diagnostic::new(group.first()?.start..group.last()?.end, message))
}

//! One sort for all. The standard one is compiled anew for each use, and the page carries every copy.

/// Lowest first. Equal items keep their order.
pub(crate) fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> i64) {
    items.sort_by_cached_key(number);
}

/// The different numbers among these, lowest first.
pub(crate) fn distinct(numbers: impl Iterator<Item = i64>) -> Vec<i64> {
    let mut numbers: Vec<i64> = numbers.collect();
    sort_by_number(&mut numbers, |&number| number);
    numbers.dedup();
    numbers
}

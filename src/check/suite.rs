//! A judge's rows with their right answers.

use std::collections::HashSet;

use super::judge::{Case, Judge};
use super::rows::{self, RowQuota};
use crate::error::Result;

/// The test cases for one judge. Both lists go from the smallest row to the largest.
pub(super) struct Suite {
    /// The rows that every solution gets.
    pub usual: Vec<Case>,
    /// Long rows and near ties, of which a slow function gets only the first.
    pub extra: Vec<Case>,
}

impl Suite {
    pub fn new(judge: Judge, quota: &RowQuota) -> Result<Self> {
        Self::without(judge, quota, &HashSet::new())
    }

    /// A suite that shares no row with this one, to test an edit that was fitted to this one.
    pub fn held_out(&self, judge: Judge) -> Result<Self> {
        let seen = self.usual.iter().chain(&self.extra).map(|case| &case.row[..]).collect();
        Self::without(judge, &rows::HELD_OUT, &seen)
    }

    pub fn len(&self) -> usize {
        self.usual.len() + self.extra.len()
    }

    fn without(judge: Judge, quota: &RowQuota, seen: &HashSet<&[i64]>) -> Result<Self> {
        let cases = |rows: Vec<Vec<i64>>| -> Result<Vec<Case>> {
            let unseen = rows.into_iter().filter(|row| !seen.contains(&row[..]));
            unseen.map(|row| judge.case(row)).collect()
        };
        Ok(Self {
            usual: cases(rows::usual(judge, quota))?,
            extra: cases(rows::extra(judge, quota))?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_meets_thousands_of_new_rows_and_hundreds_of_long_ones() {
        let suite = Suite::new(Judge::USUAL, &rows::FOR_A_FUNCTION).unwrap();
        let held_out = suite.held_out(Judge::USUAL).unwrap();
        let [seen, new] = [&suite, &held_out].map(|suite| {
            suite.usual.iter().chain(&suite.extra).map(|it| &it.row).collect::<HashSet<_>>()
        });
        assert!(seen.is_disjoint(&new) && new.len() > 1_000);
        for rows in [seen, new] {
            assert!(rows.iter().filter(|row| row.len() > rows::MEDIUM).count() >= 300);
        }
    }
}

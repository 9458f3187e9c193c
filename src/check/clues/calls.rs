//! Compares the number of a solution's calls with the number of positions.

use serde::Serialize;
use serde_json::json;

use crate::check::judge::Judge;
use crate::check::program::Program;

/// The row on which calls are counted. Every game on a row allows it.
const ROW: [i64; 20] = [3, 9, 1, 2, 7, 5, 8, 4, 6, 2, 9, 1, 7, 3, 8, 5, 2, 6, 4, 9];

/// The number of calls per position that counts as wasteful. Memoization makes two or three.
const WASTEFUL: u64 = 20;

#[derive(Serialize)]
pub(crate) struct CallCount {
    /// The length of the row.
    pub length: usize,
    pub made: u64,
    pub needed: u64,
}

impl CallCount {
    pub(super) fn if_wasteful(solution: &Program, text: &str) -> Option<Self> {
        Self::count(solution, text, None).filter(Self::is_wasteful)
    }

    /// Whether an edit disables memoization: the old code visits each position about once, and the
    /// new code many times.
    pub(super) fn loses_its_cache(solution: &Program, old: &str, new: &str) -> bool {
        let most = positions(solution.judge).map(|positions| WASTEFUL * positions);
        let count = |text| Self::count(solution, text, most);
        let has_a_cache = |calls: Self| calls.made >= calls.needed / 2 && !calls.is_wasteful();
        count(new).is_some_and(|calls| calls.is_wasteful()) && count(old).is_some_and(has_a_cache)
    }

    fn count(solution: &Program, text: &str, most: Option<u64>) -> Option<Self> {
        let needed = positions(solution.judge)?;
        let request = json!({ "task": "calls", "text": text, "row": ROW, "most": most });
        let made = solution.inspect(&request)?;
        Some(Self { length: ROW.len(), made, needed })
    }

    fn is_wasteful(&self) -> bool {
        self.made >= WASTEFUL * self.needed
    }
}

/// How many positions the row has, if the problem is a game on a row.
fn positions(judge: Judge) -> Option<u64> {
    Some(judge.row_game(&ROW)?.position_count(ROW.len()) as u64)
}

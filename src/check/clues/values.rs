//! Compares a solution's intermediate values with the correct ones, and finds the first that
//! differs.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::reading::{Indexing, Meaning, RowSpan};
use crate::check::error_report::excerpt;
use crate::check::judge::Judge;
use crate::check::program::Program;
use crate::check::rows::EASY;
use crate::score::JudgeAnswer;

/// The rows used to infer what the values mean. Few of their values are equal by chance.
const PROBES: [[i64; 6]; 2] = [[3, 19, 1, 34, 7, 13], [8, 2, 23, 4, 41, 11]];

/// The share of the values that must match an interpretation. The base cases alone are 2/7 of them.
const READABLE: f64 = 0.25;
const CERTAIN: f64 = 0.7;

/// What one function returned, or what one table held at the end, on one row.
#[derive(Clone, Deserialize, PartialEq)]
struct Record {
    /// The pattern of a value's name, such as `dp[{}][{}]`.
    pattern: String,
    cells: Vec<([i64; 2], String)>,
    /// Whether all rows of the table are the same list, as after `[[0] * n] * n`.
    has_one_row: bool,
}

#[derive(Clone, Copy)]
struct Interpretation {
    indexing: Indexing,
    meaning: Meaning,
}

pub(crate) struct Comparison {
    pub row: Vec<i64>,
    /// Whether even the best interpretation matches only a few of the values.
    pub is_a_guess: bool,
    record: Record,
    reading: Interpretation,
}

#[derive(Serialize)]
pub(crate) struct FirstWrong<'a> {
    pub row: &'a [i64],
    pub name: String,
    pub expected: i64,
    pub got: JudgeAnswer,
    /// The formula for the correct value, first with the names of shorter spans and then with their
    /// values.
    #[serde(skip)]
    pub working: Option<[String; 2]>,
    #[serde(skip)]
    pub place: (usize, usize),
}

impl Record {
    fn text(&self, key: [i64; 2]) -> Option<&str> {
        self.cells.iter().find(|(other, _)| *other == key).map(|(_, text)| &text[..])
    }

    /// Whether this is a helper table of range sums, to be ignored. Sums in a table named `dp` are
    /// not a helper, but the mistake of adding.
    fn is_a_table_of_sums(&self, row: &[i64]) -> bool {
        let is_the_sum = |span: RowSpan| {
            let sum: i64 = span.numbers().iter().sum();
            self.text(Indexing::Ends.key(span)) == Some(&sum.to_string())
        };
        let may_be_a_helper = self.pattern.ends_with(']') && !self.pattern.starts_with("dp");
        may_be_a_helper && RowSpan::all(row).all(is_the_sum)
    }

    fn name(&self, key: [impl ToString; 2]) -> String {
        let fill = |name: String, index: &_| name.replacen("{}", &ToString::to_string(index), 1);
        excerpt(&key.iter().fold(self.pattern.clone(), fill), 60)
    }
}

impl Interpretation {
    fn all() -> impl Iterator<Item = Self> {
        let with = |indexing| Meaning::ALL.map(|meaning| Self { indexing, meaning });
        Indexing::ALL.into_iter().flat_map(with)
    }

    /// Whether a value matches: it is correct, or follows correctly from wrong values. A 0 may
    /// never have been set.
    fn fits(self, record: &Record, span: RowSpan) -> bool {
        let theirs = |it| record.text(self.indexing.key(it))?.parse::<i32>().ok().map(i64::from);
        let follows = || {
            let [left, right] = span.rests()?.map(theirs);
            Some(self.meaning.value(span, [left?, right?]))
        };
        let value = theirs(span).filter(|&value| value != 0);
        value.is_some() && [Some(self.meaning.right_value(span)), follows()].contains(&value)
    }

    /// The share of the probe rows' spans whose values match.
    fn agreement(self, pattern: &str, probed: &[Vec<Record>]) -> f64 {
        let mut fitting = 0;
        for (row, records) in PROBES.iter().zip(probed) {
            for record in records.iter().filter(|record| record.pattern == pattern) {
                fitting += RowSpan::all(row).filter(|&span| self.fits(record, span)).count();
            }
        }
        fitting as f64 / PROBES.iter().flat_map(|row| RowSpan::all(row)).count() as f64
    }
}

impl Comparison {
    /// The values of the program `text` on a row, with the meaning that fits the program `model` best.
    pub(super) fn on(row: &[i64], solution: &Program, text: &str, model: &str) -> Option<Self> {
        let is_our_game = [Judge::USUAL, Judge::ALWAYS_WON].contains(&solution.judge);
        if !is_our_game || row.len() > EASY {
            return None;
        }
        let runs = [(text, row), (model, &PROBES[0]), (model, &PROBES[1])];
        let request = json!({ "task": "values", "runs": runs });
        let watched: Vec<Vec<Record>> = solution.inspect(&request)?;
        let (records, probed) = watched.split_first()?;

        let records = records.iter().filter(|record| !record.is_a_table_of_sums(row));
        let readings = records.flat_map(|record| Interpretation::all().map(move |it| (record, it)));
        let rated =
            readings.map(|(record, it)| (it.agreement(&record.pattern, probed), record, it));
        let (agreement, record, reading) =
            rated.reduce(|best, next| if next.0 > best.0 { next } else { best })?;

        let is_a_guess = agreement < CERTAIN;
        let found = Self { row: row.to_vec(), is_a_guess, record: record.clone(), reading };
        let has_the_whole_row = found.theirs(0, row.len() - 1).is_some();
        let is_readable = agreement >= READABLE || record.has_one_row;
        (is_readable && (has_the_whole_row || found.first_wrong().is_some())).then_some(found)
    }

    /// Repeats the comparison for another program text, with the same table or function and the
    /// same interpretation.
    pub(super) fn again(&self, solution: &Program, text: &str) -> Option<Self> {
        let request = json!({ "task": "values", "runs": [(text, &self.row)] });
        let [records]: [Vec<Record>; 1] = solution.inspect(&request)?;
        let record = records.into_iter().find(|record| record.pattern == self.record.pattern)?;
        Some(Self { row: self.row.clone(), record, ..*self })
    }

    pub(super) fn has_the_values_of(&self, other: &Self) -> bool {
        self.record == other.record
    }

    pub fn is_a_table(&self) -> bool {
        !self.record.pattern.contains('(')
    }

    /// The name of the values, such as `dp[i][j]`, and their assumed meaning.
    pub fn assumption(&self) -> (String, &'static str) {
        (self.record.name(self.reading.indexing.in_letters()), self.reading.meaning.in_words())
    }

    pub fn has_one_row(&self) -> bool {
        self.record.has_one_row
    }

    pub fn theirs(&self, i: usize, j: usize) -> Option<String> {
        let key = self.reading.indexing.key(RowSpan { row: &self.row, i, j });
        self.record.text(key).map(|text| excerpt(text, 20))
    }

    pub fn right(&self, i: usize, j: usize) -> i64 {
        self.reading.meaning.right_value(RowSpan { row: &self.row, i, j })
    }

    /// The name of the value for the whole row.
    pub fn last_name(&self) -> String {
        self.name(RowSpan { row: &self.row, i: 0, j: self.row.len() - 1 })
    }

    /// The wrong value on the shortest span, so that all the values it depends on are correct.
    pub fn first_wrong(&self) -> Option<FirstWrong<'_>> {
        RowSpan::all(&self.row).find_map(|span| {
            let RowSpan { i, j, .. } = span;
            let expected = self.right(i, j);
            let got = self.theirs(i, j).filter(|got| *got != expected.to_string())?;
            Some(FirstWrong {
                row: &self.row,
                name: self.name(span),
                expected,
                got: got.parse().map_or(JudgeAnswer::Text(got), JudgeAnswer::Number),
                working: self.working(span),
                place: (i, j),
            })
        })
    }

    fn name(&self, span: RowSpan) -> String {
        self.record.name(self.reading.indexing.key(span))
    }

    fn working(&self, span: RowSpan) -> Option<[String; 2]> {
        let rests = span.rests()?;
        let operand = |rest: RowSpan| match self.right(rest.i, rest.j) {
            value @ ..0 => format!("({value})"),
            value => value.to_string(),
        };
        let operands = [rests.map(|rest| self.name(rest)), rests.map(operand)];
        Some(operands.map(|operands| self.reading.meaning.formula(span, operands)))
    }
}

//! The possible meanings of a student's function or table with two indices.

/// A position in which the numbers at indices `i` to `j` of a row are left.
#[derive(Clone, Copy)]
pub(super) struct RowSpan<'a> {
    pub row: &'a [i64],
    pub i: usize,
    pub j: usize,
}

/// How a span is turned into two indices.
#[derive(Clone, Copy)]
pub(super) enum Indexing {
    Ends,
    EndsSwapped,
    EndExcluded,
    FromOne,
    StartAndLength,
    LengthAndStart,
}

/// Which quantity a student's value gives for a span, with best play.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    MoversLead,
    MoversScore,
    FirstsLead,
    FirstsScore,
}

impl<'a> RowSpan<'a> {
    /// All spans of a row, the shortest first and then from the left.
    pub fn all(row: &'a [i64]) -> impl Iterator<Item = Self> {
        let n = row.len();
        (0..n).flat_map(move |gap| (0..n - gap).map(move |i| Self { row, i, j: i + gap }))
    }

    /// What is left after taking the left end, and after taking the right one.
    pub fn rests(self) -> Option<[Self; 2]> {
        let Self { i, j, .. } = self;
        (i < j).then(|| [Self { i: i + 1, ..self }, Self { j: j - 1, ..self }])
    }

    pub fn numbers(self) -> &'a [i64] {
        &self.row[self.i..=self.j]
    }

    fn is_firsts_turn(self) -> bool {
        (self.row.len() - self.numbers().len()).is_multiple_of(2)
    }
}

impl Indexing {
    pub const ALL: [Self; 6] = [
        Self::Ends,
        Self::EndsSwapped,
        Self::EndExcluded,
        Self::FromOne,
        Self::StartAndLength,
        Self::LengthAndStart,
    ];

    pub fn key(self, RowSpan { i, j, .. }: RowSpan) -> [i64; 2] {
        let key = match self {
            Self::Ends => [i, j],
            Self::EndsSwapped => [j, i],
            Self::EndExcluded => [i, j + 1],
            Self::FromOne => [i + 1, j + 1],
            Self::StartAndLength => [i, j - i + 1],
            Self::LengthAndStart => [j - i + 1, i],
        };
        key.map(|index| index as i64)
    }

    pub fn in_letters(self) -> [&'static str; 2] {
        match self {
            Self::Ends => ["i", "j"],
            Self::EndsSwapped => ["j", "i"],
            Self::EndExcluded => ["i", "j+1"],
            Self::FromOne => ["i+1", "j+1"],
            Self::StartAndLength => ["i", "j-i+1"],
            Self::LengthAndStart => ["j-i+1", "i"],
        }
    }
}

impl Meaning {
    pub const ALL: [Self; 4] =
        [Self::MoversLead, Self::MoversScore, Self::FirstsLead, Self::FirstsScore];

    pub fn in_words(self) -> &'static str {
        match self {
            Self::MoversLead => "the current player's best lead over the opponent",
            Self::MoversScore => "the current player's best score",
            Self::FirstsLead => "P1's score minus P2's",
            Self::FirstsScore => "how much P1 gets",
        }
    }

    pub fn right_value(self, span: RowSpan) -> i64 {
        let rests = span.rests().map_or([0, 0], |rests| rests.map(|it| self.right_value(it)));
        self.value(span, rests)
    }

    /// A span's value, from the values after taking its left and its right end.
    pub fn value(self, span: RowSpan, [left, right]: [i64; 2]) -> i64 {
        let first = span.row[span.i];
        let last = span.row[span.j];
        match (self, span.is_firsts_turn()) {
            (Self::MoversLead, _) => (first - left).max(last - right),
            (Self::MoversScore, _) => span.numbers().iter().sum::<i64>() - left.min(right),
            (_, true) => (first + left).max(last + right),
            (Self::FirstsLead, false) => (left - first).min(right - last),
            (Self::FirstsScore, false) => left.min(right),
        }
    }

    /// The formula for a span's value, from the names of the values after taking its left and its
    /// right end.
    pub fn formula(self, span: RowSpan, [left, right]: [String; 2]) -> String {
        let first = span.row[span.i];
        let last = span.row[span.j];
        match (self, span.is_firsts_turn()) {
            (Self::MoversLead, _) => format!("max({first} - {left}, {last} - {right})"),
            (Self::MoversScore, _) => {
                let numbers: Vec<String> = span.numbers().iter().map(i64::to_string).collect();
                format!("{} - min({left}, {right})", numbers.join(" + "))
            }
            (_, true) => format!("max({first} + {left}, {last} + {right})"),
            (Self::FirstsLead, false) => format!("min({left} - {first}, {right} - {last})"),
            (Self::FirstsScore, false) => format!("min({left}, {right})"),
        }
    }
}

//! Notes on how a solution was checked, where the user may not expect it.

use crate::check::document::Embedding;
use crate::check::source::Version;
use crate::check::verdict::{Finding, Note, Verdict};
use crate::count::grouped;
use crate::named::Named;

pub(super) fn notes(finding: &Finding) -> Vec<String> {
    let sentence = |note: &Note| match note {
        Note::OtherJudge => {
            format!("It was checked as {}, based on the function's name.", finding.judge.name())
        }
        Note::Embedded(Embedding::Block { line }) => {
            format!("The code block on line {line} was checked.")
        }
        Note::Embedded(Embedding::Cells) => {
            "Its code cells were checked as one file, and line numbers continue from cell to cell."
                .to_owned()
        }
        Note::LastVersion(Version { name, line }) => {
            format!("{name} is defined more than once. The last one was checked, on line {line}.")
        }
        Note::Called { name, line } => {
            let location = line.map(|line| format!(", on line {line}")).unwrap_or_default();
            format!("Several functions have the judge's name. The one called was {name}{location}.")
        }
        Note::FewerRows { all } => format!(
            "It is within the limits on each row, but too slow or too large for all rows together. So it ran on \
             {} of the {} rows, including the longest.",
            grouped(finding.rows),
            grouped(all)
        ),
        Note::Unsanitized => {
            "It hung on startup with AddressSanitizer, so it was rebuilt without it.".to_owned()
        }
    };
    let mut sentences: Vec<String> = finding.notes.iter().map(sentence).collect();
    if matches!(finding.verdict, Verdict::WrongAfterOthers(_)) {
        sentences.push("It passes this row when the row is run first.".to_owned());
    }
    sentences
}

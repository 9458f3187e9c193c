//! Notes on how a solution was checked, where the user may not expect it.

use crate::check::document::Embedding;
use crate::check::source::Version;
use crate::check::verdict::{Finding, Note, Verdict};
use crate::count::grouped;

pub(super) fn notes(finding: &Finding) -> Vec<String> {
    let noun = finding.judge.noun();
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
            "It is within the limits on each {noun}, but too slow or too large for all {noun}s together. So it \
             ran on {} of the {} {noun}s, including the longest.",
            grouped(finding.rows),
            grouped(all)
        ),
        Note::Unsanitized => {
            "It hung on startup with AddressSanitizer, so it was rebuilt without it.".to_owned()
        }
    };
    let mut sentences: Vec<String> = finding.notes.iter().map(sentence).collect();
    if matches!(finding.verdict, Verdict::WrongAfterOthers(_)) {
        sentences.push(format!("It passes this {noun} when the {noun} is run first."));
    }
    sentences
}

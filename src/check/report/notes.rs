//! How a solution was checked, where that may be a surprise.

use crate::check::verdict::{Finding, Note, Verdict};
use crate::count::grouped;
use crate::named::Named;

pub(super) fn notes(finding: &Finding) -> Vec<String> {
    let sentence = |note: &Note| match note {
        Note::OtherJudge => {
            format!("It was checked as {}, from the name of its function.", finding.judge.name())
        }
        Note::Called { name, line } => {
            let place = line.map(|line| format!(", on line {line}")).unwrap_or_default();
            format!("Several functions have the judge's name. The one called was {name}{place}.")
        }
        Note::FewerRows { all } => format!(
            "It is slow, though in time on each row. So it got {} of the {} rows, with all the \
             long ones.",
            grouped(finding.rows),
            grouped(all)
        ),
        Note::Unsanitized => {
            "It hung at its start with AddressSanitizer, so it was built again without.".to_owned()
        }
    };
    let mut sentences: Vec<String> = finding.notes.iter().map(sentence).collect();
    if matches!(finding.verdict, Verdict::WrongAfterOthers(_)) {
        sentences.push("It gets this row right when no other row comes before it.".to_owned());
    }
    sentences
}

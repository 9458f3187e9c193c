//! How a solution was checked, where that may be a surprise.

use crate::check::Finding;
use crate::check::verdict::Note;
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
        Note::RightAlone => "It gets this row right when no other row comes before it.".to_owned(),
        Note::Unsanitized => {
            "It hung at its start with AddressSanitizer, so it was built again without.".to_owned()
        }
    };
    finding.notes.iter().map(sentence).collect()
}

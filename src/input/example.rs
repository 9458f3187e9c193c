//! Reads an example as an online judge prints it: a line marked `Input:`, followed by its output
//! and explanation.

use std::ops::Range;

use super::diagnostic::Diagnostic;
use super::marks::{filled_lines, head, is_line_end, line_start};
use super::prose;
use super::whole::{Skipped, Subject, beside};

const INPUT: [&str; 3] = ["input", "输入", "輸入"];
const OUTPUT: [&str; 6] = ["output", "输出", "輸出", "explanation", "解释", "解釋"];

/// What follows the label of a line that is marked as the input.
pub(crate) fn after_input_label(line: &str) -> Option<&str> {
    after_label(line, &INPUT)
}

/// The rest of a line after one of `labels`. Comment markers or Markdown may surround the label.
fn after_label<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let words = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let starts_it =
        |label: &&&str| words.get(..label.len()).is_some_and(|it| it.eq_ignore_ascii_case(label));
    let label = labels.iter().find(starts_it)?;
    let after = words[label.len()..].trim_start_matches([' ', '*']).strip_prefix([':', '：'])?;
    Some(after.trim_start_matches('*'))
}

/// Each line that is marked as the input and holds a list.
pub(super) fn marked_lists(text: &str) -> impl Iterator<Item = MarkedList> {
    let has_a_label =
        filled_lines(head(text), 0).any(|(_, line)| after_input_label(line).is_some());
    let lines = filled_lines(if has_a_label { text } else { "" }, 0);
    lines.filter_map(|(at, line)| {
        let value = after_input_label(line)?;
        let list = &value[prose::data_start(value)?..];
        let end = at + line.len();
        let label = at + line.find(char::is_alphanumeric)?;
        prose::starts_a_list(list)
            .then_some(MarkedList { line: label..end, list: end - list.len() })
    })
}

pub(super) struct MarkedList {
    /// The line from its label on.
    pub line: Range<usize>,
    /// Where the list begins.
    pub list: usize,
}

/// The `Input:` line, if the text has exactly one example. It is read even inside a comment.
pub(super) fn only_marked_list(written: &str) -> Option<Range<usize>> {
    let mut lists = marked_lists(written);
    Some(lists.next().filter(|_| lists.next().is_none())?.line)
}

/// The parts of an example that describe it. Their sentences may quote lists.
pub(super) struct Sentences {
    /// The lines above the marked list.
    pub above: Skipped,
    /// From the line marked `Output:` to the end.
    pub below: Skipped,
}

/// Finds the sentences around an example, given the text as `written` and without comments. A list
/// or an assignment on its own line could be a second input, and is rejected.
pub(super) fn sentences(
    written: &str,
    text: &str,
    marked: Option<Range<usize>>,
    subject: Subject,
) -> Result<Sentences, Diagnostic> {
    let refuse = |line: Option<(usize, &str)>| {
        line.map_or(Ok(()), |(at, line)| Err(beside(at..at + line.len(), subject)))
    };

    let top = &text[..marked.map_or(0, |line| line_start(text, line.start))];
    refuse(filled_lines(top, 0).find(|(_, line)| prose::is_data_alone(line)))?;
    let above = filled_lines(top, 0)
        .next()
        .map(|(first, _)| first..top.trim_end_matches(is_line_end).len());

    let is_input = |line: &str| after_input_label(line).is_some();
    let is_output = |line: &str| after_label(line, &OUTPUT).is_some();
    let input = filled_lines(head(text), 0).find(|(_, line)| is_input(line));
    let output =
        input.and_then(|(at, _)| filled_lines(written, at).find(|(_, line)| is_output(line)));
    let below = output.map(|(at, _)| at..text.len());
    // A program below its example has assignments of its own, and an output may be one number.
    let is_a_rival = |line: &str| is_input(line) || (prose::is_a_list(line) && !is_output(line));
    refuse(output.and_then(|(at, _)| filled_lines(text, at).find(|(_, line)| is_a_rival(line))))?;
    Ok(Sentences { above, below })
}

//! Source code that looks like a list of numbers but means another list, such as `range(1, 5)`.

use super::fault::Fault;
use super::heading::has_numbers_in_a_row;
use super::list::List;
use super::marks::{is_comma, is_filler, is_line_end, is_sign, starts_number};
use crate::error::remark;
use crate::text::quote;

/// Functions whose arguments are the list itself, in lower case and without a final `Of`.
const LIST_MAKERS: [&str; 12] = [
    "",
    "c",
    "list",
    "aslist",
    "arraylist",
    "mutablelist",
    "array",
    "intarray",
    "longarray",
    "vector",
    "seq",
    "tuple",
];

/// Refuses a list whose meaning hangs on the code around it.
pub(super) fn check(text: &str, list: &List) -> Result<(), Fault> {
    let code = text[..list.start].rsplit(is_line_end).next().unwrap_or_default();
    // The empty cells to the left of a spreadsheet's row are not code.
    let code = code.trim_start_matches(is_filler);
    let place = list.start - code.len()..list.end;
    let written = text[list.start..list.end].trim_start();
    let name = code.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
    let expression = code.rsplit(['=', ':', '＝', '：']).next().unwrap_or_default().trim();

    if expression.contains(starts_number)
        && expression.matches('[').count() > expression.matches(']').count()
    {
        return Err(Fault::new(place, remark!("input-nested")));
    } else if has_numbers_in_a_row(code, 2) {
        return Err(Fault::new(place, remark!("input-second-row")));
    }
    let is_operator = |c| is_sign(c) || is_comma(c) || c == '*';
    let computed = expression.starts_with(starts_number)
        || (expression.ends_with(is_operator) && !expression.ends_with("<-"));
    let is_call =
        written.starts_with('(') && !written[1..].trim_start().starts_with(['[', '{', '(']);
    let maker = name.to_lowercase();
    let unknown_call = is_call && !LIST_MAKERS.contains(&maker.trim_end_matches("of"));
    let reordered = written.starts_with('(') && ["sorted", "reversed", "set"].contains(&name);
    let size_or_index = written.starts_with('[') && !name.is_empty() && list.numbers.len() <= 1;
    if computed || unknown_call || reordered || size_or_index {
        return Err(Fault::new(place, remark!("input-code", code = quote(code.trim()))));
    }
    match list.numbers[..] {
        [value, times] if written.starts_with('[') && written.contains(';') => {
            Err(Fault::new(place, remark!("input-repeat", value = value, times = times)))
        }
        _ => Ok(()),
    }
}

//! The source code around a list: a declaration in front of it, and a wrapper such as `np.array`.

use super::marks::{first_line, head, is_blank, opens};

/// Words that declare a variable or make a list, and leave its contents as they are.
/// They are in lower case and without a final `of`, so `listOf` is `list`.
const HARMLESS: &str = "any array arraylist arrays asarray aslist auto char const constexpr dict double final \
    float i32 i64 input int int32_t int64_t intarray integer let list long longarray mut mutablelist \
    new np number numpy object private public self seq static std str string tensor torch tuple usize val var \
    vec vector 输入 輸入";

/// Functions that change, remove or reorder the items of a list.
const LIST_CHANGING: [&str; 8] =
    ["sorted", "sort", "reversed", "rev", "set", "flip", "transpose", "negative"];

/// The longest wrapper, in bytes.
const WRAPPER_LIMIT: usize = 80;

/// The code in front of a bracket.
#[derive(Clone, Copy)]
pub(crate) struct Wrapper<'a> {
    pub code: &'a str,
    /// The text from the bracket on.
    list: &'a str,
}

pub(crate) fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || "_.".contains(c)
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn is_harmless(word: &str) -> bool {
    let word = word.to_lowercase();
    let stem = word.strip_suffix("of").unwrap_or(&word);
    stem.is_empty() || HARMLESS.split_whitespace().any(|known| known == stem)
}

/// Whether the text in front of a list only names it, as `int a[4] =`, `{"nums":` and `Input:` do.
pub(crate) fn is_declaration(lead: &str) -> bool {
    let sizes: Vec<&str> =
        lead.split('[').skip(1).filter_map(|it| Some(it.split_once(']')?.0)).collect();
    let is_a_size = |word: &str| {
        word.parse::<usize>().is_ok() && sizes.iter().any(|it| it.trim().ends_with(word))
    };
    let (harmless, names): (Vec<_>, Vec<_>) =
        words(lead).filter(|word| !is_a_size(word)).partition(|it| is_harmless(it));
    let end = lead.trim_end_matches(|c| is_blank(c) || "*$`'\"".contains(c));
    let ends_with_assignment = end.ends_with(['=', '＝', ':', '：']) || end.ends_with("<-");
    let is_one_name = matches!(names[..], [name] if !name.starts_with(char::is_numeric));
    let has_an_operator =
        !ends_with_assignment && lead.trim_end_matches(is_blank).ends_with(['-', '+', '*']);
    let are_sizes = lead.matches('[').count() == lead.matches(']').count()
        && !sizes.iter().any(|it| it.contains(','));
    // C++ can initialize a variable without `=`, as in `vector<int> row{1, 5}`.
    let has_a_type = !harmless.is_empty() && lead.contains(['>', ']']) && !lead.contains(',');
    let names_it = names.is_empty() || (is_one_name && (ends_with_assignment || has_a_type));
    are_sizes && names_it && !has_an_operator
}

/// The array length in a declaration such as `int a[4] =`, and its byte offset.
pub(super) fn declared_length(lead: &str) -> Option<(usize, usize)> {
    let (before, _) = lead.split_once(']')?;
    let start = before.trim_end().trim_end_matches(|c: char| c.is_ascii_digit()).len();
    Some((before[start..].trim_end().parse().ok()?, start))
}

impl<'a> Wrapper<'a> {
    /// The wrapper that a text begins with, such as `vec!`, `List.of`, `new int[][]` or `[]int`.
    pub fn at(text: &'a str) -> Option<Self> {
        let mut rest = text;
        while text.len() - rest.len() < WRAPPER_LIMIT {
            let code = &text[..text.len() - rest.len()];
            let is_in_a_type = code.matches('<').count() > code.matches('>').count();
            let c = rest.chars().next()?;
            if let Some(after) = after_a_size(rest, code).or_else(|| rest.strip_prefix("::")) {
                rest = after;
            } else if opens(c).is_some() {
                let is_code = code.starts_with(|c: char| c.is_alphabetic() || "[&_".contains(c));
                return is_code.then_some(Self { code, list: rest });
            } else if is_in_a_name(c) || "!&<>".contains(c) {
                rest = &rest[c.len_utf8()..];
            } else if c == ' ' && (code == "new" || code.ends_with(']') || is_in_a_type) {
                rest = &rest[1..];
            } else {
                return None;
            }
        }
        None
    }

    /// Whether the wrapper makes a list of exactly the items in its brackets.
    pub fn makes_a_list(self) -> bool {
        let takes_these_brackets = match self.list.chars().next() {
            // `a[3]` is an index, and `new int[3]` a size.
            Some('[') => self.code.ends_with(['!', '&']),
            // C++'s `vector<int>(4, 1)` is four ones, and JavaScript's `Array(4)` is four empty
            // slots.
            Some('(') if self.code.ends_with("Array") => first_line(self.list).contains([',', '[']),
            Some('(') => !self.code.ends_with('>') || self.code.starts_with("new"),
            _ => true,
        };
        let is_r = self.code == "c" && self.list.starts_with('(');
        is_r || (takes_these_brackets && words(self.code).all(is_harmless))
    }

    /// Whether the wrapper is a call whose first argument is a list, as in `solve([1, 5])`, to a
    /// function that is not known to change the list.
    pub fn passes_a_list_on(self) -> bool {
        let argument = self.list.strip_prefix('(').map(|it| head(it).trim_start_matches(is_blank));
        let is_a_list = |it: &str| {
            it.starts_with(|c| opens(c).is_some())
                || Wrapper::at(it).is_some_and(Wrapper::makes_a_list)
        };
        argument.is_some_and(is_a_list)
            && !words(self.code).any(|word| LIST_CHANGING.contains(&word))
    }
}

/// Consumes a leading `[]` or `[4]` that is part of an array type, as in `int[]{` or `[]int`, and
/// returns the rest. `code` is the text before it.
fn after_a_size<'a>(text: &'a str, code: &str) -> Option<&'a str> {
    let inside = text.strip_prefix('[')?;
    let after =
        inside.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').strip_prefix(']')?;
    let leads_to_a_type = || after.trim_start_matches("[]").starts_with(char::is_alphabetic);
    let leads_to_braces =
        || after.trim_start_matches("[]").trim_start_matches(' ').starts_with('{');
    let has_a_type = code.contains(char::is_alphabetic);
    (if has_a_type { leads_to_braces() } else { leads_to_a_type() }).then_some(after)
}

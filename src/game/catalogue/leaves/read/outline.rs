//! A tree as an indented outline, also with bullets or with the lines that `tree` draws.

use super::cursor::{COLON, EQUALS, TIMES, TextCursor, Word};
use super::extent::{self, TreeLine};
use super::parse::Parser;
use super::term::{Body, Brackets, Group, Term};
use super::{NESTING_LIMIT, too_deep};
use crate::error::remark;
use crate::input::marks::{after_a_bullet, is_blank, starts_bracket};
use crate::input::{Diagnostic, after_input_label};
use crate::score::NodeKind;

const TAB: usize = 4;

/// A line of an outline, after its indentation and marks.
#[derive(Clone, Copy)]
struct OutlineItem<'a> {
    /// The column at which its text begins.
    depth: usize,
    has_a_bullet: bool,
    at: usize,
    text: &'a str,
}

/// The name and kind that a line gives its own node, before any values.
#[derive(Default)]
struct NodeHeading<'a> {
    name: Option<Word<'a>>,
    kind: Option<NodeKind>,
}

impl<'a> OutlineItem<'a> {
    fn of(line: TreeLine<'a>) -> Self {
        let is_a_mark = |c| is_blank(c) || ('\u{2500}'..='\u{257f}').contains(&c) || c == '|';
        let indented = line.text.trim_start_matches(is_a_mark);
        let branch = indented.trim_start_matches(['+', '`', '\\']);
        let is_drawn = branch.starts_with("--") || branch.starts_with("__");
        let bulleted = after_a_bullet(indented);
        let text = if is_drawn {
            branch.trim_start_matches(['-', '_'])
        } else {
            bulleted.unwrap_or(indented)
        };
        let text = text.trim_start_matches(is_blank);
        let marks = &line.text[..line.text.len() - text.len()];
        let step = |column: usize, c| if c == '\t' { (column / TAB + 1) * TAB } else { column + 1 };
        let depth = marks.chars().fold(0, step);
        Self { depth, has_a_bullet: bulleted.is_some(), at: line.at + marks.len(), text }
    }

    /// Whether it is a name or a kind, with no value.
    fn is_a_heading(self) -> bool {
        let mut cursor = TextCursor::new(self.text);
        let NodeHeading { name, kind } = heading(&mut cursor);
        (name.is_some() || kind.is_some())
            && cursor.rest().is_empty()
            && after_input_label(self.text).is_none()
    }
}

/// Whether an outline begins with the first of these lines: a bullet, or a heading above an
/// indented line. A heading above brackets is a title, or the name of the tree in them.
pub(super) fn begins(lines: &[TreeLine], has_tuples: bool) -> bool {
    let [first, second] = match *lines {
        [first, second, ..] => [first, second].map(OutlineItem::of),
        _ => return false,
    };
    let has_children = second.depth > first.depth && !second.text.is_empty();
    let is_a_list = first.has_a_bullet && second.has_a_bullet && second.depth == first.depth;
    let has_a_value = |item: OutlineItem| item.text.contains(char::is_numeric);
    let is_a_tuple =
        TextCursor { has_tuples, ..TextCursor::new(second.text) }.tuple_length().is_some();
    (first.is_a_heading() && has_children && (is_a_tuple || !starts_bracket(second.text)))
        || (is_a_list && has_a_value(first))
}

/// How many of `lines` belong to the outline that starts at the first one.
pub(super) fn length(lines: &[TreeLine]) -> usize {
    let mut depths = lines.iter().map(|&line| OutlineItem::of(line).depth);
    let top = depths.next().unwrap_or(0);
    1 + depths.take_while(|&depth| depth > top).count()
}

/// The terms of the outline that runs from `start` to the end of the text.
pub(super) fn terms<'a>(
    start: TextCursor<'a>,
    notices: &mut Vec<Diagnostic>,
) -> Result<Group<'a>, Diagnostic> {
    let text = start.text;
    let items = extent::lines(text, start.at).into_iter().map(OutlineItem::of);
    let items: Vec<_> = items.filter(|item| !item.text.is_empty()).collect();
    let mut reader = OutlineReader { text, parser: Parser::new(start, notices) };
    let top = reader.siblings(&items, 0)?;
    // A word above one bullet or one pair of brackets may be a title. Reading it as the root would
    // change who moves.
    if let ([root], [first, second, ..]) = (&top[..], &items[..])
        && let Some(Group { kind: None, items: children, .. }) = root.group()
        && matches!(&children[..], [only] if only.group().is_some())
        && ((second.has_a_bullet && !first.has_a_bullet) || second.text.contains('['))
    {
        return Err(root.diagnostic(remark!("leaves-title-or-root")));
    }
    Ok(Group::of(None, top))
}

struct OutlineReader<'a, 'b> {
    text: &'a str,
    parser: Parser<'a, 'b>,
}

impl<'a> OutlineReader<'a, '_> {
    /// The terms of the lines that are indented like the first, each with the lines below it.
    fn siblings(
        &mut self,
        mut items: &[OutlineItem],
        level: usize,
    ) -> Result<Vec<Term<'a>>, Diagnostic> {
        let depth = items.first().map_or(0, |first| first.depth);
        let mut lines = Vec::new();
        while let [item, rest @ ..] = items {
            let diagnostic = |remark| Diagnostic::new(item.at..item.at + item.text.len(), remark);
            if item.depth != depth {
                return Err(diagnostic(remark!("leaves-indentation")));
            } else if level > NESTING_LIMIT {
                return Err(diagnostic(too_deep()));
            }
            let below = rest.iter().take_while(|other| other.depth > depth).count();
            let children = self.siblings(&rest[..below], level + 1)?;
            lines.push(self.line(*item, children)?);
            items = &rest[below..];
        }
        // A node's only line may list its children. Of several lines, each is one child.
        if let [only] = &mut lines[..]
            && level > 0
        {
            let line = Group::of(None, std::mem::take(only));
            let is_one_list =
                line.only_plain_list().is_some_and(|it| it.brackets == Brackets::Square);
            return Ok(if is_one_list { line.unnested().items } else { line.items });
        }
        let one_term = |mut line: Vec<Term<'a>>| {
            let mut term = match line.len() {
                ..2 => line.pop()?,
                _ => Group::of(None, line).into(),
            };
            term.before.line_end = true;
            Some(term)
        };
        Ok(lines.into_iter().filter_map(one_term).collect())
    }

    /// Parses a line as one node or, if it has only values, as those values.
    fn line(
        &mut self,
        item: OutlineItem,
        children: Vec<Term<'a>>,
    ) -> Result<Vec<Term<'a>>, Diagnostic> {
        let range = item.at..item.at + item.text.trim_end_matches(is_blank).len();
        let start = TextCursor { text: &self.text[..range.end], at: item.at, ..self.parser.cursor };
        self.parser.cursor = start;
        let probability = self.parser.before(TIMES).map(|word| word.number()).transpose()?;
        let NodeHeading { name, kind } = heading(&mut self.parser.cursor);
        let has_a_heading = name.is_some() || kind.is_some();
        if !has_a_heading {
            self.parser.cursor = start;
        }
        let Group { kind: own_kind, items: mut values, .. } = self.parser.top()?;
        if !values.is_empty() && !children.is_empty() {
            return Err(Diagnostic::new(range, remark!("leaves-value-and-children")));
        }
        let kind = kind.or(own_kind);
        if !has_a_heading && kind.is_none() {
            return Ok(values);
        }
        let term = |key, body| Term { probability, key, ..Term::of(range.clone(), body) };
        let is_one_value = matches!(&values[..], [only] if only.is_bare());
        let body = match (values.pop_if(|_| is_one_value).map(|only| only.body), &name) {
            (Some(Body::Group(group)), _) if group.kind.is_none() || kind.is_none() => {
                Body::Group(Group { kind: kind.or(group.kind), ..group })
            }
            (Some(body), _) if kind.is_none() => body,
            (Some(body), _) => Body::Group(Group::of(kind, vec![Term::of(range.clone(), body)])),
            (None, Some(name)) if values.is_empty() && children.is_empty() && kind.is_none() => {
                return Ok(vec![term(None, Body::Word(name.clone()))]);
            }
            (None, _) => {
                values.extend(children);
                Body::Group(Group { range: range.clone(), ..Group::of(kind, values) })
            }
        };
        Ok(vec![term(name, body)])
    }
}

/// Reads a heading such as `B`, `MIN:`, `MIN B`, `B (MIN):` or `B: min`.
fn heading<'a>(cursor: &mut TextCursor<'a>) -> NodeHeading<'a> {
    let mut heading = NodeHeading::default();
    let mut ends_with_assignment = false;
    loop {
        cursor.skip(is_blank);
        let mut ahead = *cursor;
        let is_in_brackets = ahead.eat("([（");
        let word = ahead.word();
        let is_closed = !is_in_brackets || ahead.eat(")]）");
        let is_a_call = ahead.is_at_a_bracket() && word.kind().is_some();
        let starts_a_list = ahead.rest().trim_start_matches(is_blank).starts_with([',', '，']);
        let is_a_name =
            !word.text.is_empty() && !word.is_numeric() && !is_in_brackets && !starts_a_list;
        match word.kind() {
            Some(kind) if heading.kind.is_none() && is_closed && !is_a_call => {
                heading.kind = Some(kind)
            }
            None if heading.name.is_none()
                && is_a_name
                && (!ends_with_assignment || ahead.rest().is_empty()) =>
            {
                heading.name = Some(word)
            }
            _ => return heading,
        }
        *cursor = ahead;
        ends_with_assignment = ends_with_assignment || cursor.eat(COLON) || cursor.eat(EQUALS);
    }
}

//! Plain text: the tree for a terminal, and the columns and paragraphs of other commands.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::draw::scene::{LineKind, NodeLook, Role, Scene, Stroke, Symbol};
use crate::game::Topic;
use crate::words::say;

pub(super) fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let words = &scene.words;
    let both_greedy = scene.tree.greedy.is_some_and(|greedy| greedy.both_greedy);
    let greedy = if both_greedy { "tag-both-greedy" } else { "tag-greedy" };
    let [best, also_best, greedy, again, skipped] =
        ["tag-best", "tag-also-best", greedy, "tag-again", "label-pruned"]
            .map(|id| say!(words, id));
    if let Some(title) = scene.title() {
        writeln!(out, "{title}\n")?;
    }
    // For each ancestor, the vertical line that continues down to its later siblings.
    let mut rails: Vec<&str> = Vec::new();
    for visit in scene.tree.walk() {
        let look = scene.node(visit.node);
        let mut label = in_one_line(&look);
        if let Some(kind) = look.symbol.filter(|_| !scene.properties.alternates) {
            label = format!("{} {label}", sign(kind));
        }
        let Some(edge) = visit.edge.map(|edge| scene.edge(edge)) else {
            writeln!(out, "{label}")?;
            continue;
        };
        rails.truncate(visit.depth - 1);
        let branch = if visit.last { "└─" } else { "├─" };
        let arrow = if edge.label.is_empty() { "" } else { " → " };
        write!(out, "{}{branch} {}{arrow}{label}", rails.concat(), edge.label)?;
        rails.push(if visit.last { "   " } else { "│  " });
        let tags = [
            (edge.stroke == Stroke::Best, &best),
            (edge.dot, &also_best),
            (edge.stroke == Stroke::Greedy, &greedy),
            (visit.again && scene.tree.graph.neighbors(visit.node).next().is_some(), &again),
            (scene.appearance.is_textbook_tree && look.role == Role::Unvisited, &skipped),
        ];
        for (_, tag) in tags.iter().filter(|(applies, _)| *applies) {
            write!(out, "  ({tag})")?;
        }
        writeln!(out)?;
    }
    writeln!(out)?;
    let signs = (!scene.properties.alternates && !scene.style.is_bare)
        .then(|| scene.game.about(words, Topic::Rules));
    signs
        .flatten()
        .iter()
        .chain(&scene.notes())
        .try_for_each(|note| writeln!(out, "{}", wrap(note)))
}

/// The symbol for a node's kind, for trees whose levels do not show it.
pub(crate) fn sign(kind: Symbol) -> char {
    match kind {
        Symbol::Max => '▲',
        Symbol::Min => '▼',
        Symbol::Chance => '●',
    }
}

/// A node's label, with slashes between the rows of a board.
fn in_one_line(look: &NodeLook) -> String {
    let mut text = String::with_capacity(48);
    for (i, (part, line)) in look.lines.iter().enumerate() {
        text += if i == 0 {
            ""
        } else if *part == LineKind::Board {
            "/"
        } else {
            "  "
        };
        text += line;
    }
    text
}

/// Widens each column to hold this row.
pub(crate) fn widen(widths: &mut Vec<usize>, row: &[impl AsRef<str>]) {
    widths.resize(widths.len().max(row.len()), 0);
    for (width, cell) in widths.iter_mut().zip(row) {
        *width = cell.as_ref().width().max(*width);
    }
}

/// The spaces that bring text up to a width. A Chinese character takes two columns.
pub(crate) fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// Breaks a paragraph into lines of at most 80 columns, at spaces or between Chinese characters.
pub(crate) fn wrap(text: &str) -> String {
    crate::text::wrap(text, 80, str::width).join("\n")
}

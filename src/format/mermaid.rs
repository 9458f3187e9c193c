//! Mermaid flowcharts that render alike in every version from 8.14 to 13.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::{markdown, to_string};
use crate::error::{Result, fail};
use crate::game::Player;
use crate::scene::layout::Layout;
use crate::scene::{Part, Purpose, Role, Scene, Stroke, Style, Theme};
use crate::tree::root;
use crate::words::Voice;

/// A diagram cannot raise either limit.
pub(crate) const EDGE_LIMIT: usize = 500;
const TEXT_LIMIT: usize = 50_000;

/// Left to itself, Mermaid draws the tree of four numbers twice as wide as a column of notes.
const COMPACT: &str = concat!(
    r#""themeVariables": {"fontSize": "13px"}, "layout": "dagre", "#,
    r#""flowchart": {"nodeSpacing": 16, "rankSpacing": 30, "minNodeWidth": 0, "padding": 8}"#
);

pub(crate) fn check(voice: &Voice, style: Style) -> Result<()> {
    let mut names = voice.players.iter().flat_map(|names| &names.0);
    let title = voice.title.as_ref().filter(|_| style.purpose == Purpose::Diagram);
    let has_marker = |text: &String| text.contains("¶ß") || text.contains("ﬂ°");
    if names.any(has_marker) || title.is_some_and(has_marker) {
        fail!("mermaid-marker");
    } else if title.is_some_and(|title| has_markup(title)) {
        fail!("mermaid-title");
    }
    Ok(())
}

fn has_markup(text: &str) -> bool {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '#';
    let is_entity = |rest: &str| rest.trim_start_matches(is_name).starts_with(';');
    text.contains(['<', '\\']) || text.split('&').skip(1).any(is_entity)
}

/// Which of Mermaid's limits the scene passes, if any.
pub(crate) fn excess(scene: &Scene) -> Result<Option<&'static str>> {
    if scene.tree.graph.edge_count() > EDGE_LIMIT {
        return Ok(Some("edges"));
    }
    let length = to_string(|out| write(scene, out))?.encode_utf16().count();
    Ok((length > TEXT_LIMIT).then_some("characters"))
}

pub(crate) fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    // Front matter is an error on 8.14, so it is there only when a title was asked for.
    if let Some(title) = scene.title() {
        writeln!(out, "---\ntitle: {}\n---", quote_title(title))?;
    }
    let theme = match scene.style.theme {
        Theme::Light => "",
        Theme::Dark => r#""theme": "dark", "#,
        Theme::Print => r#""theme": "neutral", "#,
    };
    writeln!(out, "%%{{init: {{{theme}{COMPACT}}}}}%%")?;
    writeln!(out, "flowchart {}", if Layout::should_grow_right(scene) { "LR" } else { "TD" })?;
    if let Some(note) = scene.fold_note() {
        writeln!(out, "%% {note}")?;
    }

    let mut roles = Vec::new();
    for (index, look) in scene.nodes() {
        // Trapezoids are the nearest to triangles that every version has.
        let (open, close) = match look.triangle {
            Some(Player::First) => ("[/", "\\]"),
            Some(Player::Second) => ("[\\", "/]"),
            None if look.role.is_round() => ("(", ")"),
            None => ("[", "]"),
        };
        let (label, class) = (look.label(escape, "<br/>"), look.role.class());
        writeln!(out, "  n{}{open}\"{label}\"{close}:::{class}", index.index())?;
        if !roles.contains(&look.role) {
            roles.push(look.role);
        }
    }
    // Children are drawn in the order of their edges, so highlighted edges stay in their places.
    let mut highlighted = Vec::new();
    for (i, (from, to, look)) in scene.edges().enumerate() {
        let line = match look.stroke {
            Stroke::Best => "==",
            Stroke::Greedy | Stroke::Unvisited => "-.-",
            Stroke::Plain | Stroke::AlsoBest => "--",
        };
        let (head, label) = (if look.dot { 'o' } else { '>' }, escape(&look.label));
        let label = if label.is_empty() { label } else { format!("|\"{label}\"|") };
        writeln!(out, "  n{} {line}{head}{label} n{}", from.index(), to.index())?;
        if look.stroke != Stroke::Plain {
            highlighted.push((look.stroke, i));
        }
    }
    write_styles(scene, &roles, &highlighted, out)
}

/// The diagram in a code fence. Mermaid has no legends, so one can follow as a list.
pub(super) fn write_fenced(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "```mermaid")?;
    write(scene, out)?;
    writeln!(out, "```")?;
    if scene.style.legend_list {
        writeln!(out)?;
        for entry in scene.legend_in_words() {
            writeln!(out, "- {}", markdown::escape(&entry))?;
        }
    }
    Ok(())
}

fn write_styles(
    scene: &Scene,
    roles: &[Role],
    highlighted: &[(Stroke, usize)],
    out: &mut impl Write,
) -> io::Result<()> {
    let palette = scene.palette();
    let font = if scene.node(root()).has(Part::Board) { ",font-family:monospace" } else { "" };
    for role in roles {
        // A fill needs its text colour with it, or a dark theme would put light text on it.
        let paint = palette.node(*role);
        let dashes = if role.is_dashed() { ",stroke-dasharray:3 3" } else { "" };
        let corners = if role.is_round() { ",rx:14px,ry:14px" } else { "" };
        let (class, fill, border, text) = (role.class(), paint.fill, paint.border, paint.text);
        writeln!(
            out,
            "  classDef {class} fill:{fill},stroke:{border},color:{text}{dashes}{corners}{font}"
        )?;
    }
    for stroke in Stroke::ALL {
        let edges = highlighted.iter().filter(|edge| edge.0 == stroke);
        let edges: Vec<_> = edges.map(|edge| edge.1.to_string()).collect();
        let pen = match stroke {
            Stroke::Best => "4px",
            Stroke::Greedy => "3px,stroke-dasharray:6 4",
            Stroke::AlsoBest => "2px",
            Stroke::Plain | Stroke::Unvisited => "1px",
        };
        if !edges.is_empty() {
            let (edges, colour) = (edges.join(","), palette.stroke(stroke));
            writeln!(out, "  linkStyle {edges} stroke:{colour},stroke-width:{pen},fill:none")?;
        }
    }
    Ok(())
}

/// Quoting is not enough: labels are also read as HTML, as Markdown and as Mermaid's own commands.
/// So only what is safe in every version is kept, and the rest is written as `#code;`.
fn escape(line: &str) -> String {
    let mut escaped = String::with_capacity(line.len());
    for (i, c) in line.char_indices() {
        let (before, after) = (&line[..i], &line[i + c.len_utf8()..]);
        let safe = match c {
            ',' | '=' | '[' | ']' => true,
            '-' | '+' => after.starts_with(|next: char| next.is_ascii_digit()),
            ' ' => {
                !(before.is_empty()
                    || after.is_empty()
                    || before.ends_with(' ')
                    || before.ends_with("direction"))
            }
            'ﬂ' | '°' | '¶' => false,
            _ => c.is_ascii_alphanumeric() || (c > '\u{9f}' && !c.is_whitespace()),
        };
        if safe {
            escaped.push(c);
        } else {
            let _ = write!(escaped, "#{};", u32::from(c));
        }
    }
    escaped
}

/// A YAML string. Mermaid looks for its commands before it reads one, so punctuation is coded.
fn quote_title(title: &str) -> String {
    let code = |c: char| match c {
        '"' | '\\' | '%' | '#' | ';' | '`' | '>' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", title.chars().map(code).collect::<String>())
}

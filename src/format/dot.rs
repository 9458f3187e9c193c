//! Graphviz's DOT language, streamed.

use std::io::{self, Write};

use petgraph::graph::NodeIndex;

use crate::game::Player;
use crate::scene::layout::Layout;
use crate::scene::measure::Font;
use crate::scene::{NodeLook, Part, Role, Scene, Stroke};

pub(crate) fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let palette = scene.palette();
    let (paper, ink, edge) = (palette.paper, palette.ink, palette.edge);
    let direction = if Layout::should_grow_right(scene) { "LR" } else { "TB" };
    let font = format!(r#"fontname="DejaVu Sans", fontsize=12, fontcolor="{ink}""#);
    // The labels beside a textbook's triangles take no room of their own.
    let spacing = if scene.nature.is_textbook { "0.5, ranksep=0.8" } else { "0.3, ranksep=0.35" };
    writeln!(out, "digraph gametree {{")?;
    // Without `ordering`, dot may mirror left and right.
    writeln!(
        out,
        r#"  graph [rankdir={direction}, ordering=out, nodesep={spacing}, bgcolor="{paper}"];"#
    )?;
    writeln!(out, r#"  graph [{font}, labelloc=t, labeljust=l, label="{}"];"#, heading(scene))?;
    writeln!(out, r#"  node [{font}, shape=box, style=filled, margin="0.1,0.05", width=0.5];"#)?;
    writeln!(out, r#"  edge [{font}, color="{edge}", arrowsize=0.7];"#)?;

    let node_styles = Role::ALL.map(|role| (role, node_style(scene, role)));
    for (index, look) in scene.nodes() {
        let style =
            node_styles.iter().find(|style| style.0 == look.role).map_or("", |style| &style.1);
        write_id(b"  n", index, out)?;
        out.write_all(b" [label=\"")?;
        write_label(&look, out)?;
        out.write_all(style.as_bytes())?;
    }
    for (from, to, look) in scene.edges() {
        write_id(b"  n", from, out)?;
        write_id(b" -> n", to, out)?;
        out.write_all(b" [label=\"")?;
        write_escaped(&look.label, out)?;
        let colour = palette.stroke(look.stroke);
        match look.stroke {
            Stroke::Plain => out.write_all(b"\"")?,
            Stroke::Best => write!(out, r#"", color="{colour}", penwidth=4"#)?,
            Stroke::AlsoBest => write!(out, r#"", color="{colour}", penwidth=2"#)?,
            Stroke::Greedy => write!(out, r#"", color="{colour}", penwidth=2.5, style=dashed"#)?,
            Stroke::Unvisited => out.write_all(b"\", style=dotted")?,
        }
        out.write_all(if look.dot { b", arrowhead=dot];\n" } else { b"];\n" })?;
    }
    writeln!(out, "}}")
}

/// The label, and what else differs from node to node. The last quotation mark is left open.
fn write_label(look: &NodeLook, out: &mut impl Write) -> io::Result<()> {
    // A triangle has room for its value only.
    let is_inside = |part: Part| look.triangle.is_none() || part.is_value();
    let write_lines = |inside: bool, out: &mut dyn Write| {
        let lines = look.lines.iter().filter(|(part, _)| is_inside(*part) == inside);
        lines.enumerate().try_for_each(|(i, (_, line))| {
            out.write_all(if i > 0 { b"\\n" } else { b"" })?;
            write_escaped(line, out)
        })
    };
    write_lines(true, out)?;
    if let Some(player) = look.triangle {
        let shape = if player == Player::First { "triangle" } else { "invtriangle" };
        write!(out, r#"", shape={shape}, margin=0, xlabel=""#)?;
        write_lines(false, out)?;
    } else if look.has(Part::Board) {
        out.write_all(br#"", fontname="DejaVu Sans Mono"#)?;
    }
    Ok(())
}

/// Several times faster than `write!`, which counts with millions of lines.
fn write_id(prefix: &[u8], node: NodeIndex, out: &mut impl Write) -> io::Result<()> {
    out.write_all(prefix)?;
    out.write_all(itoa::Buffer::new().format(node.index()).as_bytes())
}

/// The title and the legend, as left-justified lines.
fn heading(scene: &Scene) -> String {
    let title = scene.title().into_iter().flat_map(|title| [title.to_owned(), " ".to_owned()]);
    let legend = scene.legend_in_words().into_iter().flat_map(|entry| Font::TEXT.wrap(&entry, 640));
    let mut heading = Vec::new();
    for line in title.chain(legend) {
        let _ = write_escaped(&line, &mut heading);
        heading.extend(b"\\l");
    }
    String::from_utf8_lossy(&heading).into_owned()
}

/// All that follows a node's label.
fn node_style(scene: &Scene, role: Role) -> String {
    let palette = scene.palette();
    let paint = palette.node(role);
    let mut style = format!(r#"", fillcolor="{}", color="{}""#, paint.fill, paint.border);
    if paint.text != palette.ink {
        style += &format!(r#", fontcolor="{}""#, paint.text);
    }
    if role.is_round() && !scene.nature.is_textbook {
        style += r#", style="filled,rounded""#;
    } else if role.is_dashed() {
        style += r#", style="filled,dashed""#;
    }
    style + "];\n"
}

/// Graphviz reads both backslash codes and HTML entities in a label.
fn write_escaped(text: &str, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    if !text.bytes().any(|byte| matches!(byte, b'\\' | b'"' | b'&')) {
        return out.write_all(text.as_bytes());
    }
    out.write_all(text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").as_bytes())
}

//! Graphviz's DOT language, streamed.

use std::borrow::Cow;
use std::io::{self, Write};

use petgraph::graph::NodeIndex;

use crate::draw::scene::measure::Font;
use crate::draw::scene::{
    Direction, EdgeLook, LineKind, NodeLook, Outline, Palette, Role, Scene, Stroke, Symbol, Theme,
};

pub(crate) fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let direction = if scene.style.direction == Direction::Right { "LR" } else { "TB" };
    // Without `ordering`, dot may mirror left and right.
    let layout = format!("rankdir={direction}, ordering=out");
    match scene.style.theme {
        Theme::Plain => write_plain(scene, &layout, out)?,
        _ => write_styled(scene, &layout, out)?,
    }
    writeln!(out, "}}")
}

/// Writes the plain theme: one line per edge, which also declares the node that it leads to.
fn write_plain(scene: &Scene, layout: &str, out: &mut impl Write) -> io::Result<()> {
    write!(out, "digraph {{ graph [{layout}")?;
    let heading: Vec<_> =
        scene.title().map(str::to_owned).into_iter().chain(scene.fold_note()).collect();
    if !heading.is_empty() {
        write!(out, r#", labelloc=t, label="{}""#, left_justified(heading))?;
    }
    write!(out, "]; node [shape=box];")?;
    for visit in scene.tree.walk() {
        if let Some(edge) = visit.edge {
            let (from, to) = scene.ends(edge);
            let look = scene.edge(edge);
            write_edge(from, to, &look, out)?;
            out.write_all(match look.stroke {
                Stroke::Best => b", penwidth=3];",
                Stroke::Greedy | Stroke::Unvisited => b", style=dotted];",
                Stroke::Plain | Stroke::AlsoBest => b"];",
            })?;
        }
        let look = scene.node(visit.node);
        write_id(b" n", visit.node, out)?;
        out.write_all(b" [label=")?;
        write_text(&look, out)?;
        let shape = match look.symbol {
            Some(Symbol::Max) => ", shape=trapezium",
            Some(Symbol::Min) => ", shape=invtrapezium",
            Some(Symbol::Chance) => ", shape=circle",
            None if look.role.is_round() => ", style=rounded",
            None => slanted_shape(look.role),
        };
        writeln!(out, "{shape}]")?;
    }
    Ok(())
}

fn write_styled(scene: &Scene, layout: &str, out: &mut impl Write) -> io::Result<()> {
    let has_triangles =
        scene.appearance.is_textbook_tree && scene.style.direction != Direction::Right;
    write_defaults(scene, layout, has_triangles, out)?;
    write_styled_nodes(scene, has_triangles, out)?;
    write_styled_edges(scene, has_triangles, out)
}

fn write_defaults(
    scene: &Scene,
    layout: &str,
    has_triangles: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let palette = scene.palette();
    let paper = palette.paper;
    let ink = palette.ink;
    let edge = palette.edge;
    let font = format!(r#"fontname="DejaVu Sans", fontsize=12, fontcolor="{ink}""#);
    // Between triangles, edges run straight from the bottom of one to the top of the next.
    let (spacing, ends) = if has_triangles {
        ("0.12, ranksep=0.6, splines=line", "arrowhead=none, tailport=s, headport=n")
    } else {
        ("0.3, ranksep=0.35", "arrowsize=0.7")
    };
    writeln!(out, "digraph gametree {{")?;
    writeln!(out, r#"  graph [{layout}, nodesep={spacing}, bgcolor="{paper}"];"#)?;
    writeln!(out, r#"  graph [{font}, labelloc=t, labeljust=l, label="{}"];"#, heading(scene))?;
    writeln!(out, r#"  node [{font}, shape=box, style=filled, margin="0.1,0.05", width=0.5];"#)?;
    writeln!(out, r#"  edge [{font}, color="{edge}", {ends}];"#)
}

fn write_styled_nodes(scene: &Scene, has_triangles: bool, out: &mut impl Write) -> io::Result<()> {
    let node_styles = Role::ALL.map(|role| (role, node_style(scene, role)));
    let is_bold = scene.tells_by_bold();
    for (index, look) in scene.nodes() {
        let style =
            node_styles.iter().find(|style| style.0 == look.role).map_or("", |style| &style.1);
        write_id(b"  n", index, out)?;
        out.write_all(b" [label=")?;
        match look.symbol {
            Some(kind) => write_symbol(&look, kind, has_triangles, out)?,
            None if is_bold || look.has(LineKind::Board) => {
                out.write_all(b"<")?;
                write_marked_up(&look, |_| true, out)?;
                out.write_all(b">")?
            }
            None => write_text(&look, out)?,
        }
        out.write_all(style.as_bytes())?;
        if look.lit {
            let Palette { glow, ink, .. } = scene.palette();
            write_id(b"  n", index, out)?;
            writeln!(
                out,
                r#" [fillcolor="{glow}", color="{ink}", fontcolor="{ink}", penwidth=3];"#
            )?;
        }
    }
    Ok(())
}

fn write_styled_edges(scene: &Scene, has_triangles: bool, out: &mut impl Write) -> io::Result<()> {
    for (from, to, look) in scene.edges() {
        if has_triangles && scene.tree.graph[from].state.is_chance() {
            write_chance_edge(from, to, &look, scene.palette(), out)?;
        } else {
            write_edge(from, to, &look, out)?;
        }
        let colour = scene.palette().stroke(look.stroke);
        match look.stroke {
            Stroke::Plain => {}
            Stroke::Best => write!(out, r#", color="{colour}", penwidth=4"#)?,
            Stroke::AlsoBest => write!(out, r#", color="{colour}", penwidth=2"#)?,
            Stroke::Greedy => write!(out, r#", color="{colour}", penwidth=2.5, style=dashed"#)?,
            Stroke::Unvisited => out.write_all(b", style=dotted")?,
        }
        out.write_all(b"];\n")?;
    }
    Ok(())
}

/// Writes an edge and its label, leaving its attribute list open.
fn write_edge(
    from: NodeIndex,
    to: NodeIndex,
    look: &EdgeLook,
    out: &mut impl Write,
) -> io::Result<()> {
    write_id(b"  n", from, out)?;
    write_id(b" -> n", to, out)?;
    // Graphviz lets a label touch its line, which would hide much of a short one.
    let is_short = (1..=4).contains(&look.label.len());
    out.write_all(if is_short { b" [label=\" " } else { b" [label=\"" })?;
    write_escaped(&look.label, out)?;
    out.write_all(if look.dot { b"\", arrowhead=dot" } else { b"\"" })
}

/// Writes an edge from a chance node, leaving its attribute list open. Graphviz would put the label
/// where the next edge crosses it, so the probability goes just above the child instead.
fn write_chance_edge(
    from: NodeIndex,
    to: NodeIndex,
    look: &EdgeLook,
    palette: &Palette,
    out: &mut impl Write,
) -> io::Result<()> {
    write_id(b"  n", from, out)?;
    write_id(b" -> n", to, out)?;
    let table = format!(r#"table border="0" cellpadding="0" bgcolor="{}""#, palette.paper);
    write!(out, " [headlabel=<<{table}><tr><td>{}</td></tr></table>>, ", escape_html(&look.label))?;
    write!(out, "labelangle=0, labeldistance=1.8")
}

fn write_text(look: &NodeLook, out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\"")?;
    for (i, (_, line)) in look.lines.iter().enumerate() {
        out.write_all(if i > 0 { b"\\n" } else { b"" })?;
        write_escaped(line, out)?;
    }
    out.write_all(if look.has(LineKind::Board) { br#"", fontname=monospace"# } else { b"\"" })
}

/// Writes a triangle or circle with its value inside, its name to the left and the rest to the
/// right. They form one oversized label, because `dot` reserves no space for an `xlabel`.
fn write_symbol(
    look: &NodeLook,
    kind: Symbol,
    has_room: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let (shape, compact) = match kind {
        Symbol::Max => ("triangle", "trapezium"),
        Symbol::Min => ("invtriangle", "invtrapezium"),
        Symbol::Chance => ("ellipse", "circle"),
    };
    if !has_room {
        out.write_all(b"<")?;
        write_marked_up(look, |_| true, out)?;
        return write!(out, ">, shape={compact}");
    }
    let width = |font: Font, wanted: Wanted| {
        let lines = look.lines.iter().filter(|(part, _)| wanted(*part));
        lines.map(|(_, text)| font.width(text)).max().unwrap_or(0)
    };
    let value = width(Font::VALUE, LineKind::is_value);
    let body =
        if kind == Symbol::Chance { (value + 16).max(58) } else { (value * 3 / 2 + 26).max(62) };
    let side = width(Font::TEXT, |part| !part.is_value()) + 4;
    let cells: [(i32, &str, Wanted); 3] = [
        (side, "right", |part| part == LineKind::Position),
        (body, "center", LineKind::is_value),
        (side, "left", |part| part != LineKind::Position && !part.is_value()),
    ];
    write!(out, r#"<<table border="0" cellspacing="0" cellpadding="0"><tr>"#)?;
    for (width, align, wanted) in cells {
        write!(out, r#"<td width="{width}" align="{align}" balign="{align}">"#)?;
        write_marked_up(look, wanted, out)?;
        write!(out, "</td>")?;
    }
    write!(out, "</tr></table>>, shape={shape}, ")?;
    write!(out, "fixedsize=shape, margin=0, width={:.2}, height=0.8", body as f32 / 72.0)
}

/// Picks some of the lines of a label.
type Wanted = fn(LineKind) -> bool;

/// Writes the wanted lines of a label as a Graphviz HTML label, the only kind that supports bold
/// and mixed fonts.
fn write_marked_up(look: &NodeLook, wanted: Wanted, out: &mut impl Write) -> io::Result<()> {
    let mut is_empty = true;
    for (part, text) in look.lines.iter().filter(|(part, text)| wanted(*part) && !text.is_empty()) {
        out.write_all(if std::mem::take(&mut is_empty) { b"" } else { b"<br/>" })?;
        let text = escape_html(text);
        let pieces = match part {
            LineKind::Board => {
                ["", r#"<font face="monospace" point-size="15">"#, &text, "</font>", ""]
            }
            _ => part.marked_up(&text, ["<b>", "</b>"]),
        };
        pieces.iter().try_for_each(|piece| out.write_all(piece.as_bytes()))?;
    }
    // Graphviz refuses an empty label.
    out.write_all(if is_empty { b" " } else { b"" })
}

fn escape_html(text: &str) -> Cow<'_, str> {
    if !text.bytes().any(|byte| matches!(byte, b'\\' | b'&' | b'<' | b'>')) {
        return text.into();
    }
    text.replace('\\', "\\\\")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .into()
}

/// Writes a node's ID. This is several times faster than `write!`, which matters with millions of
/// lines.
fn write_id(prefix: &[u8], node: NodeIndex, out: &mut impl Write) -> io::Result<()> {
    out.write_all(prefix)?;
    out.write_all(itoa::Buffer::new().format(node.index()).as_bytes())
}

/// The title and the legend.
fn heading(scene: &Scene) -> String {
    let title = scene.title().into_iter().flat_map(|title| [title.to_owned(), " ".to_owned()]);
    let legend = scene.legend_in_words().into_iter().flat_map(|entry| Font::TEXT.wrap(&entry, 640));
    left_justified(title.chain(legend))
}

fn left_justified(lines: impl IntoIterator<Item = String>) -> String {
    let mut text = Vec::new();
    for line in lines {
        let _ = write_escaped(&line, &mut text);
        text.extend(b"\\l");
    }
    String::from_utf8_lossy(&text).into_owned()
}

/// The attributes that follow a node's label.
fn node_style(scene: &Scene, role: Role) -> String {
    let palette = scene.palette();
    let paint = palette.node(role);
    let mut style = format!(r#", fillcolor="{}", color="{}""#, paint.fill, paint.border);
    if paint.text != palette.ink {
        style += &format!(r#", fontcolor="{}""#, paint.text);
    }
    style += slanted_shape(role);
    if role.is_round() && !scene.shows_triangles {
        style += r#", style="filled,rounded""#;
    } else if role == Role::Estimate {
        style += ", peripheries=2";
    } else if role.is_dashed() {
        style += r#", style="filled,dashed""#;
    }
    style + "];\n"
}

/// The attribute for a box that is not a rectangle.
fn slanted_shape(role: Role) -> &'static str {
    match role.outline() {
        Outline::Square | Outline::Round => "",
        Outline::Hexagon => ", shape=hexagon",
        Outline::Trapezoid => ", shape=trapezium",
    }
}

/// Escapes text for a label, in which Graphviz interprets both backslash codes and HTML entities.
fn write_escaped(text: &str, out: &mut impl Write) -> io::Result<()> {
    if !text.bytes().any(|byte| matches!(byte, b'\\' | b'"' | b'&')) {
        return out.write_all(text.as_bytes());
    }
    out.write_all(text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").as_bytes())
}

//! Mermaid flowcharts that render alike in every version from 8.14 to 13.

mod size;
mod text;

use std::io::{self, Write};

pub(crate) use size::{EDGE_LIMIT, excess, reads_in_a_column, size};
pub(crate) use text::check;
use text::{escape, escape_in_node, escape_on_edge, quote_title, squares};

use super::markdown;
use crate::draw::scene::{
    Direction, EdgeLook, LegendEntry, LineKind, NodeLook, Outline, Palette, Role, Sample, Scene,
    Stroke, Symbol, Theme,
};
use crate::tree::root;
use crate::words::say;

pub(crate) fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    // Front matter is an error on 8.14, so it is there only when a title was asked for.
    if let Some(title) = scene.title() {
        writeln!(out, "---\ntitle: {}\n---", quote_title(title))?;
    }
    let is_plain = scene.style.theme == Theme::Plain;
    if !is_plain {
        write_directive(scene, out)?;
    }
    writeln!(
        out,
        "flowchart {}",
        if scene.style.direction == Direction::Right { "LR" } else { "TD" }
    )?;
    if let Some(note) = scene.fold_note() {
        // Quartz drops all of a note's text from one `%%` to the next, so they come in pairs.
        writeln!(out, "%% {note} %%")?;
    }
    if is_plain { write_plain(scene, out) } else { write_styled(scene, out) }
}

/// The diagram in a code fence. Mermaid has no legends, so one can follow as a list.
pub(super) fn write_fenced(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "```mermaid")?;
    write(scene, out)?;
    writeln!(out, "```")?;
    if !scene.style.legend_list {
        return Ok(());
    }
    writeln!(out)?;
    let has_its_look = |entry: &LegendEntry| match entry.sample {
        Sample::Edge(_) => !entry.has_dot(),
        Sample::Node(Role::ToMove(_)) | Sample::Symbol(_) => true,
        Sample::Node(_) => scene.style.theme != Theme::Plain,
    };
    let entries =
        scene.legend().into_iter().filter(has_its_look).map(|entry| scene.in_words(&entry));
    for item in entries.chain(scene.notes()) {
        writeln!(out, "- {}", markdown::escape(&item))?;
    }
    Ok(())
}

fn write_directive(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let size::Settings { font, spacing, padding } = size::Settings::of(scene);
    let theme = match scene.style.theme {
        Theme::Dark => r#""theme": "dark", "#,
        Theme::Print => r#""theme": "neutral", "#,
        Theme::Light | Theme::Plain => "",
    };
    // By default, versions 12 and 13 pad a box by more than the width of a number.
    let (look, pads) = if scene.is_terse() {
        (r#""look": "classic", "#, r#", "nodePaddingX": 6, "nodePaddingY": 4"#)
    } else {
        ("", "")
    };
    write!(
        out,
        r#"%%{{init: {{{theme}{look}"themeVariables": {{"fontSize": "{font}px"{pads}}}, "#
    )?;
    write!(out, r#""layout": "dagre", "flowchart": {{"nodeSpacing": {spacing}, "#)?;
    writeln!(out, r#""rankSpacing": 30, "minNodeWidth": 0, "padding": {padding}}}}}}}%%"#)
}

/// Writes the plain theme: one line per edge. Each line declares the nodes that it needs, so any
/// line can be deleted.
fn write_plain(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let top = shape(scene, &scene.node(root()));
    if scene.tree.graph.edge_count() == 0 {
        writeln!(out, "  n0{top}")?;
    }
    for visit in scene.tree.walk() {
        let Some(edge) = visit.edge else { continue };
        let (from, to) = scene.ends(edge);
        let arrow = arrow(scene, &scene.edge(edge));
        let below = shape(scene, &scene.node(to));
        let above = if from == root() { top.as_str() } else { "" };
        writeln!(out, "  n{}{above} {arrow} n{}{below}", from.index(), to.index())?;
    }
    Ok(())
}

fn write_styled(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let mut roles = Vec::new();
    let mut lit = None;
    for (index, look) in scene.nodes() {
        let class = if look.lit { "lit" } else { look.role.class() };
        writeln!(out, "  n{}{}:::{class}", index.index(), shape(scene, &look))?;
        lit = lit.or(look.lit.then_some(look.role));
        if !roles.contains(&look.role) {
            roles.push(look.role);
        }
    }
    // Children are drawn in the order of their edges, so highlighted edges stay in their places.
    let mut highlighted = Vec::new();
    for (i, (from, to, look)) in scene.edges().enumerate() {
        writeln!(out, "  n{} {} n{}", from.index(), arrow(scene, &look), to.index())?;
        if look.stroke != Stroke::Plain {
            highlighted.push((look.stroke, i));
        }
    }
    for role in roles {
        writeln!(out, "  classDef {} {}", role.class(), node_style(scene, role))?;
    }
    if let Some(role) = lit {
        let Palette { glow, ink, .. } = scene.palette();
        let colours = format!("fill:{glow},stroke:{ink},color:{ink}");
        writeln!(out, "  classDef lit {colours},stroke-width:4px{}", corners(role))?;
    }
    for stroke in Stroke::ALL {
        let edges = highlighted.iter().filter(|edge| edge.0 == stroke);
        let edges: Vec<_> = edges.map(|edge| edge.1.to_string()).collect();
        let pen = match stroke {
            Stroke::Best => "4px",
            Stroke::Greedy => "3px,stroke-dasharray:6 4",
            Stroke::AlsoBest => "2px",
            Stroke::Unvisited => "1px,stroke-dasharray:1 3",
            Stroke::Plain => "1px",
        };
        if !edges.is_empty() {
            let edges = edges.join(",");
            let colour = scene.palette().stroke(stroke);
            writeln!(out, "  linkStyle {edges} stroke:{colour},stroke-width:{pen},fill:none")?;
        }
    }
    Ok(())
}

/// A node's label, in the brackets of its shape.
fn shape(scene: &Scene, look: &NodeLook) -> String {
    let (open, close) = brackets(scene, look);
    let is_a_symbol = look.symbol.is_some();
    let mut label = String::new();
    let mut previous = None;
    for (part, text) in look.lines.iter().filter(|(_, text)| !text.is_empty()) {
        label += match (previous.replace(*part), part) {
            (None, _) => "",
            // Each line makes a trapezoid wider as well as taller, and a circle has room for one.
            (Some(LineKind::Position), LineKind::Value) if is_a_symbol => ": ",
            (Some(LineKind::Window), LineKind::Window) if is_a_symbol => ", ",
            _ => "<br/>",
        };
        label += &match part {
            LineKind::Value if scene.tells_by_bold() => format!("<b>{}</b>", escape(text)),
            // A tuple is our own text, and has nothing to escape.
            LineKind::Tuple(_) => part.marked_up(text, ["<b>", "</b>"]).concat(),
            LineKind::Board => escape(&squares(text)),
            _ => escape_in_node(text),
        };
    }
    format!("{open}\"{}\"{close}", if label.is_empty() { "#160;" } else { &label })
}

fn brackets(scene: &Scene, look: &NodeLook) -> (&'static str, &'static str) {
    // Marp's renderer ends a box at its first closing bracket, even inside the label. A row has
    // square brackets, so it goes in a round box that its style makes square. A tuple has round ones.
    let has_tuples = scene.properties.stakes.has_tuples();
    match (look.symbol, look.role.outline()) {
        // Trapezoids are the nearest to triangles that every version has.
        (Some(Symbol::Max), _) => ("[/", "\\]"),
        (Some(Symbol::Min), _) => ("[\\", "/]"),
        (Some(Symbol::Chance), _) => ("((", "))"),
        (None, Outline::Square) if has_tuples || scene.style.theme == Theme::Plain => ("[", "]"),
        (None, Outline::Round) if has_tuples => ("([", "])"),
        (None, Outline::Square | Outline::Round) => ("(", ")"),
        (None, Outline::Hexagon) => ("{{", "}}"),
        (None, Outline::Trapezoid) => ("[/", "\\]"),
    }
}

fn arrow(scene: &Scene, look: &EdgeLook) -> String {
    let line = match look.stroke {
        Stroke::Best => "==",
        Stroke::Greedy | Stroke::Unvisited => "-.-",
        Stroke::Plain | Stroke::AlsoBest => "--",
    };
    match label(scene, look).as_str() {
        "" => format!("{line}>"),
        label => format!("{line}>|\"{}\"|", escape_on_edge(label)),
    }
}

/// An edge's label. Marp's renderer drops an edge that ends in a dot, so an equally good move is
/// marked with words.
fn label(scene: &Scene, look: &EdgeLook) -> String {
    match (look.dot.then(|| say!(scene.words, "tag-also-best")), look.label.as_str()) {
        (None, label) => label.to_owned(),
        (Some(tag), "") => tag,
        (Some(tag), label) => format!("{label} ({tag})"),
    }
}

fn node_style(scene: &Scene, role: Role) -> String {
    let colours = if scene.style.theme == Theme::Light {
        // The host chooses the background, and some hosts the text colour too. A translucent fill
        // works with any of them.
        let (colour, opacity) = role.glaze();
        format!("fill:{colour}{opacity:02x},stroke:{colour}")
    } else {
        let paint = scene.palette().node(role);
        format!("fill:{},stroke:{},color:{}", paint.fill, paint.border, paint.text)
    };
    let outline = match role {
        Role::Won(_) | Role::Tied => ",stroke-width:3px",
        Role::Estimate => ",stroke-dasharray:8 3",
        _ if role.is_dashed() => ",stroke-dasharray:3 3",
        _ => "",
    };
    colours + outline + corners(role)
}

fn corners(role: Role) -> &'static str {
    if role.is_round() { ",rx:14px,ry:14px" } else { ",rx:0,ry:0" }
}

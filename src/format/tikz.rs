//! A LaTeX document with the picture: `forest` for a tree, and plain TikZ for merged positions.

use askama::Template;

use super::latex;
use crate::error::{Result, refuse};
use crate::scene::layout::Layout;
use crate::scene::{Direction, EdgeLook, NodeLook, Part, Role, Scene, Stroke, Style};
use crate::tree::View;

/// `forest` runs out of TeX's memory not far beyond this.
const NODE_LIMIT: usize = 400;

#[derive(Template)]
#[template(path = "picture/tikz.tex")]
struct Document<'a> {
    scene: &'a Scene<'a>,
    chinese: bool,
    grows_right: bool,
    title: Option<String>,
    legend: Vec<String>,
    is_forest: bool,
    body: Vec<String>,
}

pub(super) fn render(scene: &Scene) -> Result<String> {
    let grows_right = Layout::should_grow_right(scene);
    let direction = if grows_right { Direction::Right } else { Direction::Down };
    let turned = Scene { style: Style { direction, ..scene.style }, ..scene.clone() };
    let graph = &scene.tree.graph;
    let layout = Layout::best(&turned)?;
    let too_many = graph.node_count() > NODE_LIMIT || graph.edge_count() > 8 * NODE_LIMIT;
    if too_many || layout.width.max(layout.height) > latex::SIZE_LIMIT {
        refuse!(
            "this picture is too large for TeX, with its limit of about {NODE_LIMIT} nodes and 5 m; \
             use a smaller --max-nodes, or --format svg"
        );
    }
    let is_forest = scene.tree.view != View::Dag;
    let scene = &scene.with_detail(if is_forest { scene.detail } else { layout.detail });
    let escape = |text: &str| latex::escape(text, scene.words.voice.lang);
    super::render(&Document {
        scene,
        chinese: latex::is_chinese(&scene.words),
        grows_right,
        title: scene.title().map(escape).transpose()?,
        legend: scene.legend_in_words().iter().map(|entry| escape(entry)).collect::<Result<_>>()?,
        is_forest,
        body: if is_forest { forest(scene)? } else { placed(scene, &layout)? },
    })
}

/// Each move is a small node between two positions, so that `forest` makes room for its label.
fn forest(scene: &Scene) -> Result<Vec<String>> {
    let mut lines: Vec<String> = Vec::new();
    let mut visits = scene.tree.walk().peekable();
    while let Some(visit) = visits.next() {
        let look = scene.node(visit.node);
        let node = format!("[{{{}}}, {}", label(scene, &look)?, look.role.class());
        let mut line = "  ".repeat(visit.depth);
        line += &match visit.edge.map(|edge| scene.edge(edge)) {
            None => node,
            Some(edge) => {
                let (text, stroke) =
                    (latex::escape(&edge.label, scene.words.voice.lang)?, edge.stroke.class());
                format!(
                    "[{{{text}}}, move, edge={{{stroke}}} {node}, edge={{{}}}",
                    line_style(&edge)
                )
            }
        };
        // Close every bracket that the next node does not lie within.
        line += &"]".repeat(match visits.peek() {
            Some(next) => 2 * (visit.depth + 1 - next.depth),
            None => 2 * visit.depth + 1,
        });
        lines.push(line);
    }
    Ok(lines)
}

/// Our own layout, with one pixel as one unit.
fn placed(scene: &Scene, layout: &Layout) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for edge in &layout.edges {
        let [a, b, c, d] = edge.path.curve;
        lines.push(format!(
            "\\draw[{}] ({a}) .. controls ({b}) and ({c}) .. ({d});",
            line_style(&edge.look)
        ));
    }
    for edge in layout.edges.iter().filter(|edge| !edge.look.label.is_empty()) {
        let text = latex::escape(&edge.look.label, scene.words.voice.lang)?;
        lines.push(format!("\\node[move] at ({}) {{{text}}};", edge.label.centre()));
    }
    for node in &layout.nodes {
        let (class, rect, text) = (node.look.role.class(), node.rect, label(scene, &node.look)?);
        let size = format!(
            "minimum width={}*0.8pt, minimum height={}*0.8pt, inner sep=1pt",
            rect.width, rect.height
        );
        lines.push(format!(
            "\\node[{class}, {size}, align=center] at ({}) {{{text}}};",
            rect.centre()
        ));
    }
    Ok(lines)
}

fn line_style(edge: &EdgeLook) -> String {
    format!("{}{}", edge.stroke.class(), if edge.dot { ", -Circle" } else { "" })
}

fn label(scene: &Scene, look: &NodeLook) -> Result<String> {
    let line = |(part, text): &(Part, String)| {
        let text = latex::escape(text, scene.words.voice.lang)?;
        Ok(if *part == Part::Value { format!("\\textbf{{{text}}}") } else { text })
    };
    Ok(look.lines.iter().map(line).collect::<Result<Vec<_>>>()?.join("\\\\"))
}

impl Document<'_> {
    /// Colours as `xcolor` wants them, by the names that the styles use.
    fn colours(&self) -> Vec<(String, String)> {
        let palette = self.scene.palette();
        let mut colours =
            vec![("paper".to_owned(), palette.paper), ("ink".to_owned(), palette.ink)];
        for role in Role::ALL {
            let (paint, class) = (palette.node(role), role.class());
            let parts = [("fill", paint.fill), ("border", paint.border), ("text", paint.text)];
            colours.extend(parts.map(|(part, colour)| (format!("{class}{part}"), colour)));
        }
        colours.extend(
            Stroke::ALL.map(|stroke| (format!("{}line", stroke.class()), palette.stroke(stroke))),
        );
        colours.into_iter().map(|(name, colour)| (name, colour[1..].to_uppercase())).collect()
    }
}

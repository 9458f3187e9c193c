//! A LaTeX document with the picture: `forest` for the plain tree of a row, and our own layout otherwise.

use askama::Template;

use super::latex;
use crate::draw::layout::{Layout, PlacedNode, Point, SQUARE};
use crate::draw::scene::{Direction, EdgeLook, LineKind, NodeLook, Role, Scene, Stroke};
use crate::error::{Result, fail};
use crate::tree::Capacity;

/// The most nodes and edges. `forest` runs out of TeX's memory not far beyond this.
pub(super) const CAPACITY: Capacity = Capacity { nodes: 400, edges: 3_200 };

#[derive(Template)]
#[template(path = "picture/tikz.tex")]
struct TikzDocument<'a> {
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
    let layout = Layout::best(&scene.turned(direction))?;
    if layout.width.max(layout.height) > latex::SIZE_LIMIT {
        fail!("tikz-too-large");
    }
    let is_forest = !scene.appearance.names_moves
        && !scene.is_merged()
        && !scene.is_terse()
        && scene.properties.lookahead.is_none()
        && scene.tree.search.is_none();
    let scene = &if is_forest { scene.clone() } else { layout.shown(scene) };
    let escape = |text: &str| latex::escape(text, scene.words.voice.lang);
    let body = if is_forest { forest(scene)? } else { placed(scene, &layout)? };
    super::render(&TikzDocument {
        scene,
        chinese: latex::is_chinese(&scene.words)
            || body.iter().any(|line| latex::has_chinese(line)),
        grows_right,
        title: scene.title().map(escape).transpose()?,
        legend: scene.legend_in_words().iter().map(|entry| escape(entry)).collect::<Result<_>>()?,
        is_forest,
        body,
    })
}

/// Writes the tree in `forest` syntax. Each move is a small node between two positions, so that
/// `forest` reserves space for its label.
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
                let text = latex::escape(&edge.label, scene.words.voice.lang)?;
                let stroke = edge.stroke.class();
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

/// Writes the tree with our own layout, using one TikZ unit per pixel.
fn placed(scene: &Scene, layout: &Layout) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for edge in &layout.edges {
        let [a, b, c, d] = edge.path.curve;
        let path = &edge.path;
        let lead = if path.start == a { String::new() } else { format!("({}) -- ", path.start) };
        let mut onward: Vec<_> =
            [d, path.corner, path.end].into_iter().chain(path.onward.clone()).collect();
        onward.dedup();
        let onward =
            onward.iter().map(|point| format!("({point})")).collect::<Vec<_>>().join(" -- ");
        lines.push(format!(
            "\\draw[{}] {lead}({a}) .. controls ({b}) and ({c}) .. {onward};",
            line_style(&edge.look)
        ));
    }
    for [from, to] in layout.bars() {
        lines.push(format!("\\draw[greedy, solid] ({from}) -- ({to});"));
    }
    for caption in &layout.captions {
        let name = latex::escape(&caption.name, scene.words.voice.lang)?;
        lines.push(format!(
            "\\node[text=gtink, anchor=base west] at ({}) {{\\textbf{{{name}}}}};",
            caption.at
        ));
    }
    for edge in layout.edges.iter().filter(|edge| !edge.look.label.is_empty()) {
        let text = latex::escape(&edge.look.label, scene.words.voice.lang)?;
        lines.push(format!("\\node[move] at ({}) {{{text}}};", edge.label.centre()));
    }
    for node in &layout.nodes {
        lines.push(outline(node));
        lines.extend(contents(scene, node)?);
    }
    Ok(lines)
}

/// Converts a point relative to a node into picture coordinates.
fn within(node: &PlacedNode, at: Point) -> Point {
    Point::new(node.body().centre().x + at.x, node.body().y + at.y)
}

fn outline(node: &PlacedNode) -> String {
    let class = node.look.role.class();
    let body = node.body();
    match node.corners() {
        Some(corners) => {
            let sides: String =
                corners.iter().map(|&corner| format!("({}) -- ", within(node, corner))).collect();
            format!("\\path[{class}, sharp corners] {sides}cycle;")
        }
        None if node.look.role == Role::Chance => {
            let centre = body.centre();
            format!(
                "\\path[{class}] ({centre}) ellipse ({} and {});",
                body.width / 2,
                body.height / 2
            )
        }
        None => {
            let from = Point::new(body.x, body.y);
            let to = Point::new(body.right(), body.bottom());
            format!("\\path[{class}] ({from}) rectangle ({to});")
        }
    }
}

/// Each line of the label, and each square of a board.
fn contents(scene: &Scene, node: &PlacedNode) -> Result<Vec<String>> {
    let class = node.look.role.class();
    let mut texts = Vec::new();
    for line in node.lines() {
        match node.board() {
            Some((columns, _)) if line.part == LineKind::Board => {
                for (i, mark) in (0..).zip(line.text.chars()) {
                    let at = Point::new((2 * i + 1 - columns) * SQUARE / 2, line.at.y);
                    texts.push((
                        at,
                        line.anchor,
                        styled(scene, LineKind::Position, &mark.to_string())?,
                    ));
                }
            }
            _ => texts.push((line.at, line.anchor, styled(scene, line.part, line.text)?)),
        }
    }
    let draw = |(at, anchor, text)| {
        let side = match anchor {
            "start" => " west",
            "end" => " east",
            _ => "",
        };
        format!(
            "\\node[line=gt{class}text, anchor=base{side}] at ({}) {{{text}}};",
            within(node, at)
        )
    };
    Ok(texts.into_iter().map(draw).collect())
}

fn line_style(edge: &EdgeLook) -> String {
    format!("{}{}", edge.stroke.class(), if edge.dot { ", -Circle" } else { "" })
}

fn label(scene: &Scene, look: &NodeLook) -> Result<String> {
    let lines = look.lines.iter().map(|(part, text)| styled(scene, *part, text));
    Ok(lines.collect::<Result<Vec<_>>>()?.join("\\\\"))
}

fn styled(scene: &Scene, part: LineKind, text: &str) -> Result<String> {
    let text = latex::escape(text, scene.words.voice.lang)?;
    Ok(match part {
        LineKind::Board => format!("\\texttt{{{text}}}"),
        _ => part.marked_up(&text, ["\\textbf{", "}"]).concat(),
    })
}

impl TikzDocument<'_> {
    /// Colours as `xcolor` wants them, by the names that the styles use.
    fn colours(&self) -> Vec<(String, String)> {
        let palette = self.scene.palette();
        let mut colours =
            vec![("paper".to_owned(), palette.paper), ("ink".to_owned(), palette.ink)];
        for role in Role::ALL {
            let paint = palette.node(role);
            let class = role.class();
            let parts = [("fill", paint.fill), ("border", paint.border), ("text", paint.text)];
            colours.extend(parts.map(|(part, colour)| (format!("{class}{part}"), colour)));
        }
        colours.extend(
            Stroke::ALL.map(|stroke| (format!("{}line", stroke.class()), palette.stroke(stroke))),
        );
        colours.into_iter().map(|(name, colour)| (name, colour[1..].to_uppercase())).collect()
    }
}

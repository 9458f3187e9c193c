//! Lays out a search as rows: each call in progress gets one row, which holds its moves.
//!
//! A row's position depends only on its depth and on the calls above it, so it does not move
//! between steps.

use std::ops::Range;

use petgraph::graph::NodeIndex;

use super::levels::{Caption, captions};
use super::{Layout, Metrics, Point, Rect, Route, Viewport};
use crate::count::grouped;
use crate::draw::scene::Scene;
use crate::draw::scene::measure::Font;
use crate::words::say;

/// The range of the vertical gap between two rows.
const GAPS: Range<i32> = 30..58;
pub(super) const TRAIL_HEIGHT: i32 = 24;

/// The minimum number of rows: the caller, the current call, and its moves.
const FEWEST_ROWS: usize = 3;

/// The number of rows at which extra space goes to larger text, unless one more row would show the
/// whole game.
const ENOUGH_ROWS: usize = 5;
const ENOUGH_WIDTH: u16 = 760;

/// The aspect ratio beyond which a viewport counts as wide and low.
const LOW_SCREEN: Point = Point::new(9, 4);

/// Captions are dropped if they are wider than the viewport's width divided by this.
const CAPTION_DIVISOR: i32 = 4;

/// The most space that is added around each move, in a row that has space to spare.
const MOST_EXTRA_SPACE: i32 = 52;

/// The horizontal padding around the text of a [`Stub`].
const STUB_PADDING: i32 = 6;

/// A text placeholder for omitted nodes: the moves beside a row, or those above the picture.
#[derive(Clone)]
pub(crate) struct Stub {
    pub rect: Rect,
    pub lines: Vec<String>,
    /// The path of the nearest omitted node.
    pub leads_to: Vec<u32>,
}

/// The positions of the rows, for one game and one viewport.
pub(crate) struct RowGrid {
    /// How many rows there are, the top node's included.
    pub rows: usize,
    size: Point,
    /// The range of x coordinates between the captions and the right edge.
    band: Range<i32>,
    first_top: i32,
    spacing: i32,
    node_gap: i32,
}

/// The moves of a call that are shown in its row.
pub(crate) struct MoveRow {
    /// The indices of all the call's moves, from left to right.
    moves: Vec<u32>,
    /// The part of `moves` that is shown.
    page: Range<usize>,
    /// The width given to each move.
    slot: i32,
    stub_width: i32,
}

impl MoveRow {
    pub fn shown(&self) -> &[u32] {
        &self.moves[self.page.clone()]
    }
}

impl RowGrid {
    /// The viewport after its text is enlarged to fill it, for a game of at most `height` moves.
    /// `scene` must contain the tallest node.
    pub fn magnified(scene: &Scene, viewport: Viewport, height: usize) -> Viewport {
        // A wide, low screen, as in Present, gives up a row for larger text.
        let is_low = viewport.width() * LOW_SCREEN.y > viewport.height() * LOW_SCREEN.x;
        let rows = match height {
            _ if is_low => ENOUGH_ROWS - 1,
            ENOUGH_ROWS => ENOUGH_ROWS + 1,
            _ => ENOUGH_ROWS,
        };
        let enough = rows as i32 * (tallest(scene) + GAPS.start);
        viewport.magnified_beyond(Viewport::new(ENOUGH_WIDTH, enough as u16))
    }

    pub fn new(scene: &Scene, viewport: Viewport, height: usize) -> Self {
        let node_height = tallest(scene);
        let fitting =
            |space: i32| ((space + GAPS.start) / (node_height + GAPS.start)).max(0) as usize;
        let first_top = if height < fitting(viewport.height()) { 0 } else { TRAIL_HEIGHT };
        let rows = fitting(viewport.height() - first_top).max(FEWEST_ROWS).min(height + 1);

        let spare = viewport.height() - first_top - rows as i32 * node_height;
        let gap = (spare / (rows as i32 - 1).max(1)).clamp(GAPS.start, GAPS.end);
        let spacing = node_height + gap;
        let size = Point::new(viewport.width(), first_top + rows as i32 * spacing - gap);
        let captions =
            Some(Caption::widest(scene)).filter(|&width| width <= size.x / CAPTION_DIVISOR);
        let band = captions.unwrap_or(0)..size.x;
        Self { rows, size, band, first_top, spacing, node_gap: Metrics::of(scene).node_gap }
    }

    /// Chooses which of a call's moves to show, including `wanted`. `scene` has the call with all
    /// its moves. If they do not fit, they are shown a page at a time.
    pub fn row(&self, scene: &Scene, wanted: u32) -> MoveRow {
        let sized = Layout::sized(scene);
        let labels = sized.edges.iter().map(|edge| edge.label.width);
        let nodes = sized.nodes[1..].iter().map(|node| node.reach() * 2);
        let least = labels.chain(nodes).max().unwrap_or(0) + self.node_gap;
        let moves: Vec<u32> = scene.tree.graph.edge_weights().map(|edge| edge.index).collect();
        let count = moves.len();
        let width = self.band.len() as i32;
        if least * count as i32 <= width {
            let slot = (width / count as i32).min(least + (least * 3 / 4).min(MOST_EXTRA_SPACE));
            return MoveRow { moves, page: 0..count, slot, stub_width: 0 };
        }

        let longest = more(scene, count);
        let stub_width =
            longest.iter().map(|line| Font::TEXT.width(line) + STUB_PADDING).max().unwrap_or(0);
        let page = ((width - 2 * stub_width) / least).max(1) as usize;
        let wanted = moves.iter().position(|&index| index == wanted).unwrap_or(0);
        let first = (wanted / page * page).min(count - page);
        let slot = least.max((width - 2 * stub_width) / page as i32);
        MoveRow { moves, page: first..first + page, slot, stub_width }
    }

    fn top_of(&self, row: usize) -> i32 {
        self.first_top + row as i32 * self.spacing
    }

    /// The left edge of a row of this width, centred below `middle` as far as the band allows.
    fn start_of(&self, width: i32, middle: i32) -> i32 {
        (middle - width / 2).min(self.band.end - width).max(self.band.start)
    }
}

fn tallest(scene: &Scene) -> i32 {
    Layout::sized(scene).nodes.iter().map(|node| node.rect.height).max().unwrap_or(0)
}

/// The text for omitted moves, such as "3 more", on two lines.
fn more(scene: &Scene, count: usize) -> Vec<String> {
    say!(scene.words, "stage-more", shown = grouped(count)).lines().map(str::to_owned).collect()
}

impl Layout {
    /// Lays out a scene in rows. Its first node is at the end of the path `top`, followed by the
    /// nodes of each row.
    pub fn in_rows(scene: &Scene, grid: &RowGrid, rows: &[MoveRow], top: &[u32]) -> Self {
        let mut layout = Self::sized(scene);
        layout.width = grid.size.x;
        layout.height = grid.size.y;
        let top_width = layout.nodes[0].reach() * 2;
        let left = grid.start_of(top_width, (grid.band.start + grid.band.end) / 2);
        layout.nodes[0].hang_from(Point::new(left + top_width / 2, grid.top_of(0)));

        let mut first_edge = 0;
        for (depth, row) in (1..).zip(rows) {
            let edges = first_edge..first_edge + row.page.len();
            first_edge = edges.end;
            let parent = layout.edges[edges.start].from;
            let extent = layout.place_row(grid, row, edges, grid.top_of(depth));
            let caller = [top, &scene.tree.path(NodeIndex::new(parent))].concat();
            layout.add_stubs(scene, row, extent, &caller);
        }
        if grid.band.start > 0 {
            let tops: Vec<i32> = (0..=rows.len()).map(|row| grid.top_of(row)).collect();
            layout.captions = captions(scene, &scene.tree.depths(), &tops);
        }
        // The viewport may be too narrow for even a single node.
        let rights = layout.nodes.iter().map(|node| node.rect.right());
        let rights = rights.chain(layout.stubs.iter().map(|stub| stub.rect.right()));
        layout.width = rights.fold(layout.width, i32::max);
        layout
    }

    /// Positions one row, and returns the bounding box of its moves.
    fn place_row(&mut self, grid: &RowGrid, row: &MoveRow, edges: Range<usize>, y: i32) -> Rect {
        let parent = self.nodes[self.edges[edges.start].from].body();
        let start = Point::new(parent.centre().x, parent.bottom());
        let width = row.slot * edges.len() as i32;
        let left = grid.start_of(width + 2 * row.stub_width, start.x) + row.stub_width;
        let mut height = 0;
        for (i, edge) in (0..).zip(&mut self.edges[edges]) {
            let end = Point::new(left + i * row.slot + row.slot / 2, y);
            self.nodes[edge.to].hang_from(end);
            height = height.max(self.nodes[edge.to].rect.height);
            // Labels sit just above their nodes, where the edges of a wide row are furthest apart.
            edge.label = edge.label.at(end.x - edge.label.width / 2, y - edge.label.height - 1);
            edge.path = match edge.label.height {
                0 => Route::straight(start, end),
                _ => fanning(start, Point::new(end.x, edge.label.y)),
            };
        }
        Rect::sized(width, height).at(left, y)
    }

    fn add_stubs(&mut self, scene: &Scene, row: &MoveRow, moves: Rect, caller: &[u32]) {
        let mut add = |count: usize, x: i32, nearest: u32| {
            let rect = Rect::sized(row.stub_width, 2 * Font::TEXT.line_height());
            let rect = rect.at(x, moves.y + (moves.height - rect.height).max(0) / 2);
            let leads_to = [caller, &[nearest]].concat();
            self.stubs.push(Stub { rect, lines: more(scene, count), leads_to });
        };
        let Range { start, end } = row.page;
        if start > 0 {
            add(start, moves.x - row.stub_width, row.moves[start - 1]);
        }
        if let Some(&next) = row.moves.get(end) {
            add(row.moves.len() - end, moves.right(), next);
        }
    }

    /// Writes the first of these texts that fits above the top node, or else the last.
    pub fn add_trail(&mut self, texts: impl Iterator<Item = String>, leads_to: Vec<u32>) {
        let mut text = String::new();
        for shorter in texts {
            text = shorter;
            if Font::TEXT.width(&text) <= self.width {
                break;
            }
        }
        let rect = Rect::sized(Font::TEXT.width(&text), Font::TEXT.line_height());
        let x = (self.nodes[0].body().centre().x - rect.width / 2).min(self.width - rect.width);
        self.stubs.push(Stub { rect: rect.at(x.max(0), 0), lines: vec![text], leads_to });
    }
}

/// A curve that is vertical at both ends.
fn fanning(start: Point, end: Point) -> Route {
    let rise = end.y - start.y;
    let leaving = Point::new(start.x, start.y + rise * 3 / 4);
    let arriving = Point::new(end.x, start.y + rise / 4);
    Route::curve([start, leaving, arriving, end])
}

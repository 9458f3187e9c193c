//! The steps of a run as SVG files, all of one size.

use askama::Template;

use super::{BlockState, SearchOverview, Stage, StageKind, StepTable, StepView};
use crate::draw::format::render;
use crate::draw::format::svg::{Drawing, SvgDocument};
use crate::draw::layout::{Point, Viewport};
use crate::draw::scene::measure::Font;
use crate::error::Result;
use crate::named::Named;
use crate::search::steps::{Method, Trace, VisibleMoves};

/// The viewport of a DP table in a frame. It fits fourteen rows and columns of short numbers.
const TABLE_VIEWPORT: Viewport = Viewport::new(780, 450);

const OVERVIEW_HEIGHT: i32 = 42;

/// The height of the overview with its legend, and the gap below them.
const HEAD_HEIGHT: i32 = OVERVIEW_HEIGHT + 30;

/// Draws a frame for each of several steps of one run. DP methods show the table, and all others
/// the tree. Bare frames have no sentence and no overview.
pub(crate) fn frames(step_views: &[StepView], is_bare: bool) -> Result<Vec<String>> {
    let Some(first) = step_views.first() else { return Ok(Vec::new()) };
    let (Trace::Cells(_), Some(table)) = (&first.run.trace, first.game.table()) else {
        return of_the_tree(step_views, is_bare);
    };
    let mut sentences = Vec::new();
    let mut drawings = Vec::new();
    for &step_view in step_views {
        let StepView { game, run, step, words, theme, .. } = step_view;
        sentences.push(run.sentence(game, words, step, VisibleMoves::All));
        let cells = StepTable::new(table, &StepView { viewport: TABLE_VIEWPORT, ..step_view });
        drawings.push(cells.into_drawing(theme.palette()));
    }
    captioned(first, &sentences, &drawings, drawings[0].size, is_bare)
}

fn of_the_tree(step_views: &[StepView], is_bare: bool) -> Result<Vec<String>> {
    let stages: Vec<Stage> =
        step_views.iter().map(|step_view| step_view.stage()).collect::<Result<_>>()?;
    let drawings: Vec<Drawing> = stages.iter().map(Stage::drawing).collect();
    // A tree that is drawn whole needs no overview.
    let has_overview = !is_bare && stages.iter().any(|stage| stage.kind != StageKind::Whole);
    let width = drawings.iter().map(|drawing| drawing.layout.width).max().unwrap_or(0);
    let height = drawings.iter().map(|drawing| drawing.layout.height).max().unwrap_or(0);
    let size = Point::new(width, height + if has_overview { HEAD_HEIGHT } else { 0 });

    let frame = |(drawing, step_view): (_, &StepView)| {
        let StepView { game, run, step, theme, .. } = *step_view;
        let strip = Point::new(width, OVERVIEW_HEIGHT);
        let overview = || SearchOverview::new(game, run, step, strip, theme.palette());
        TreeFrame { drawing, overview: has_overview.then(overview), method: run.method, size }
    };
    let frames: Vec<TreeFrame> = drawings.iter().zip(step_views).map(frame).collect();
    let sentences: Vec<String> = stages.iter().map(Stage::sentence).collect();
    captioned(&step_views[0], &sentences, &frames, size, is_bare)
}

#[derive(Template)]
#[template(path = "picture/frame.svg")]
struct TreeFrame<'a> {
    drawing: &'a Drawing<'a>,
    overview: Option<SearchOverview>,
    method: Method,
    size: Point,
}

impl TreeFrame<'_> {
    /// The top left corner of the tree.
    fn origin(&self) -> Point {
        let top = if self.overview.is_some() { HEAD_HEIGHT } else { 0 };
        Point::new((self.size.x - self.drawing.layout.width) / 2, top)
    }

    /// The overview's legend, with the x coordinate of each entry.
    fn legend(&self) -> Vec<(i32, BlockState, String)> {
        let mut x = 0;
        let placed = |(state, name): (BlockState, String)| {
            let start = x;
            x += Font::TEXT.width(&name) + 36;
            (start, state, name)
        };
        BlockState::legend(&self.drawing.scene.words, self.method).into_iter().map(placed).collect()
    }
}

/// Each drawing under its sentence, with room for the longest sentence of all.
fn captioned(
    step_view: &StepView,
    sentences: &[String],
    drawings: &[impl Template],
    size: Point,
    is_bare: bool,
) -> Result<Vec<String>> {
    let voice = step_view.words.voice;
    let wrap = |sentence: &String| Font::TEXT.wrap(sentence, size.x.clamp(440, 776));
    let most_lines = sentences.iter().map(|sentence| wrap(sentence).len()).max().unwrap_or(0);
    let frame = |(sentence, drawing): (&String, _)| {
        let mut lines = wrap(sentence);
        lines.resize(most_lines, String::new());
        let about = [voice.title.as_ref().unwrap_or(sentence), sentence].map(String::clone);
        let frame =
            SvgDocument::new(step_view.theme.palette(), voice.lang.name(), about, drawing, size);
        if is_bare {
            return render(&frame);
        }
        render(&frame.with_heading(voice.title.as_deref(), &[], &lines))
    };
    sentences.iter().zip(drawings).map(frame).collect()
}

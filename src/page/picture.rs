//! A step's tree in the page, where its nodes can be clicked.

use askama::Template;
use petgraph::graph::NodeIndex;

use super::board::Board;
use super::legend::Legend;
use super::{Screen, Tab};
use crate::draw::format::render;
use crate::draw::format::svg::{Drawing, Handle};
use crate::draw::layout::Point;
use crate::draw::scene::{Annotation, Theme};
use crate::draw::step::{Selection, Stage, StageKind, StepLegend, StepView, path};
use crate::error::Result;
use crate::named::Named;
use crate::search::steps::{Event, Method};
use crate::tree::root;
use crate::words::say;

/// The margin around the drawing, for the highlight around a node.
const BORDER: u16 = 7;

#[derive(Template)]
#[template(path = "page/tree.html")]
pub(super) struct TreePart<'a> {
    screen: &'a Screen<'a>,
    slot: &'static str,
    pub kind: StageKind,
    pub sentence: String,
    /// The legend. It is empty in Explore, which has one legend for the whole run.
    pub legend: StepLegend,
    drawing: String,
    size: Point,
    /// The annotations to repeat below the tree, since panning may move them out of view.
    strip: Option<Vec<Annotation>>,
    /// Whether the game's root is above the top of the picture.
    is_topless: bool,
}

#[derive(Template)]
#[template(path = "page/views.html")]
pub(super) struct ViewControls<'a> {
    screen: &'a Screen<'a>,
    tree: &'a TreePart<'a>,
}

/// Lays out the picture that the page shows for a step.
pub(super) fn stage(step_view: StepView) -> Result<Stage> {
    StepView { viewport: step_view.viewport.inset(BORDER), ..step_view }.stage()
}

fn bordered(Drawing { layout, .. }: &Drawing) -> Point {
    let borders = 2 * i32::from(BORDER);
    Point::new(layout.width + borders, layout.height + borders)
}

/// The tree beside the lesson's game. It follows the reader's moves, or shows the solution.
#[derive(Template)]
#[template(path = "page/game-tree.html")]
pub(super) struct GameTree {
    name: String,
    drawing: String,
    size: Point,
    legend: Legend,
}

impl GameTree {
    pub fn new(screen: &Screen, board: &Board) -> Result<Self> {
        let Screen { game, words, link, playback, .. } = screen;
        let is_solved = link.lesson.game.shows_solution;
        let run = screen.opened.run(Method::Minimax, playback.convention)?;
        let at = (!is_solved).then(|| board.path());
        let step_view = StepView {
            game: *game,
            run: &run,
            step: &run.step(*game, if is_solved { run.last } else { 0 }),
            words,
            selection: &Selection { at, ..Selection::default() },
            viewport: screen.viewport("game").inset(BORDER),
            theme: Theme::Light,
            is_running: !is_solved,
        };
        let stage =
            if is_solved { step_view.stage()? } else { step_view.around_the_selection()? };
        let drawing = match is_solved {
            true => stage.drawing(),
            false => stage.drawing_after(&board.line, board.reader()),
        };
        let legend = Legend::of_a_picture(screen, &stage.legend());
        Ok(Self {
            name: name(screen),
            drawing: render(&drawing)?,
            size: bordered(&drawing),
            legend,
        })
    }
}

fn name(Screen { game, words, .. }: &Screen) -> String {
    say!(words, "picture-name", view = "tree", row = game.phrase(words, game.start()))
}

impl<'a> TreePart<'a> {
    pub fn new(screen: &'a Screen<'a>, step_view: StepView, slot: &'static str) -> Result<Self> {
        let stage = stage(step_view)?;
        let picked = step_view
            .selection
            .at
            .as_ref()
            .and_then(|at| stage.node(&path::legal(screen.game, at)));
        let running = stage
            .current()
            .filter(|_| step_view.is_running && step_view.step.event != Event::Start);
        let has_left_the_step = stage.has_left_the_step();
        let current = if has_left_the_step { picked } else { running };

        let mut drawing = stage.drawing();
        let handle = |node: NodeIndex| Handle {
            way: path::write(&stage.path(node)),
            is_picked: Some(node) == picked,
            is_current: Some(node) == current,
            is_tab_stop: node == picked.or(current).unwrap_or(root()),
        };
        drawing.handles = stage.tree.graph.node_indices().map(handle).collect();
        let stubs = drawing.layout.stubs.iter();
        drawing.stub_changes =
            stubs.map(|stub| format!("at={}", path::write(&stub.leads_to))).collect();
        Ok(Self {
            screen,
            slot,
            kind: stage.kind,
            sentence: if has_left_the_step {
                say!(screen.words, "pane-elsewhere")
            } else {
                stage.sentence()
            },
            legend: if screen.link.tab == Tab::Explore {
                StepLegend::default()
            } else {
                stage.legend()
            },
            drawing: render(&drawing)?,
            size: bordered(&drawing),
            strip: (stage.kind == StageKind::Opened).then(|| stage.strip()).flatten(),
            is_topless: !stage.top.is_empty(),
        })
    }

    pub fn views(&self) -> ViewControls<'_> {
        ViewControls { screen: self.screen, tree: self }
    }
}

//! The panes that show a method at one step: tree, overview, DP table, code and timeline. Explore
//! shows all that apply, and each figure of the lesson shows some.

use std::rc::Rc;

use askama::Template;

use super::legend::Legend;
use super::picture::TreePart;
use super::search_controls::LookaheadMenus;
use super::timeline::Timeline;
use super::{Screen, Tab};
use crate::draw::format::render;
use crate::draw::layout::{Point, Viewport};
use crate::draw::scene::Theme;
use crate::draw::step::{BlockState, SearchOverview, StageKind, StepLegend, StepTable, StepView};
use crate::draw::table::Sheet;
use crate::error::Result;
use crate::named::Named;
use crate::search::code::{CodeLine, Tag, TokenKind};
use crate::search::steps::{Method, Run, Step, VisibleMoves};
use crate::words::say;

/// The size at which the overview is drawn. The page stretches it to fit its card.
const OVERVIEW_SIZE: Point = Point::new(384, 84);

/// The viewport of a printed DP table. Unlike a tree, a table cannot shrink to the width of the
/// paper.
const TABLE_ON_PAPER: Viewport = Viewport::new(640, 660);

/// The most that a DP table is magnified to fill its viewport.
const LARGEST_TABLE_SCALE: f32 = 2.0;

pub(super) struct Pane<'a> {
    pub screen: &'a Screen<'a>,
    pub run: Rc<Run>,
    pub step: Step,
    /// Whether the run is being stepped through. If not, this is a lesson figure that shows the
    /// finished picture.
    pub is_running: bool,
    /// The tree, or `None` in the lesson's figure of the DP table.
    tree: Option<TreePart<'a>>,
}

#[derive(Template)]
#[template(path = "page/overview.html")]
struct OverviewPart<'a> {
    screen: &'a Screen<'a>,
    method: Method,
    overview: SearchOverview,
}

#[derive(Template)]
#[template(path = "page/table.html")]
struct TablePart<'a> {
    screen: &'a Screen<'a>,
    slot: &'static str,
    /// The table split into bands of columns for printing, since paper cannot scroll.
    bands: Vec<StepTable>,
    scale: f32,
    is_running: bool,
    /// The formula of the selected cell, once that cell is filled.
    formula: Option<String>,
}

/// A pane as a figure of the lesson or of a worked solution.
#[derive(Template)]
#[template(path = "page/figure.html")]
struct Figure<'a> {
    pane: &'a Pane<'a>,
}

#[derive(Template)]
#[template(path = "page/code.html")]
pub(super) struct CodePart<'a> {
    screen: &'a Screen<'a>,
    lines: Vec<CodeLine>,
    lit: Option<Tag>,
    has_languages: bool,
    /// Whether the reader may choose when alpha-beta prunes, and in which order it searches.
    has_conventions: bool,
    /// The menus for a depth-limited search, which only Explore has.
    lookahead: Option<LookaheadMenus<'a>>,
}

impl<'a> Pane<'a> {
    pub fn new(screen: &'a Screen<'a>, method: Method) -> Result<Self> {
        let Screen { link, playback, game, .. } = screen;
        let run = screen.opened.run(method, playback.convention)?;
        let asked = playback.step.filter(|_| playback.method == method);
        // Explore opens at step 0, and any other figure shows its finished picture.
        let number = asked.or((link.tab == Tab::Explore).then_some(0));
        let step = run.step(*game, number.unwrap_or(run.last));
        // The finished minimax tree also has greedy's line, so stepping to the end returns to it.
        let ends_with_both_lines =
            link.tab != Tab::Explore && method == Method::Minimax && game.properties().has_greedy();
        let is_running = number.is_some() && !(ends_with_both_lines && step.number == run.last);
        let pane = Self { screen, step, run, is_running, tree: None };
        let tree = pane.tree_slot().map(|slot| TreePart::new(screen, pane.step_view(slot), slot));
        Ok(Self { tree: tree.transpose()?, ..pane })
    }

    /// The name of the element that holds the tree. The scripts report its size under that name.
    pub fn tree_slot(&self) -> Option<&'static str> {
        let method = self.run.method;
        match (self.screen.link.tab, method.fills_the_table()) {
            (Tab::Explore, true) => Some("side"),
            (Tab::Explore, false) => Some("stage"),
            (_, true) => None,
            (_, false) => Some(method.name()),
        }
    }

    fn table_slot(&self) -> &'static str {
        match (self.screen.link.tab, self.run.method.fills_the_table()) {
            (Tab::Explore, true) => "stage",
            (Tab::Explore, false) => "side",
            _ => "table",
        }
    }

    pub fn step_view(&self, slot: &str) -> StepView<'_> {
        let Screen { game, words, playback, .. } = self.screen;
        StepView {
            game: *game,
            run: &self.run,
            step: &self.step,
            words,
            selection: &playback.selection,
            viewport: self.screen.viewport(slot),
            theme: Theme::Light,
            is_running: self.is_running,
        }
    }

    pub fn tree(&self) -> Result<String> {
        self.tree.as_ref().map_or(Ok(String::new()), render)
    }

    /// The switch between following the search and the whole tree, and the zoom.
    pub fn views(&self) -> Result<String> {
        self.tree.as_ref().map_or(Ok(String::new()), |tree| render(&tree.views()))
    }

    /// Whether every node is in the picture, which is then its own overview.
    pub fn is_whole(&self) -> bool {
        self.tree.as_ref().is_none_or(|tree| tree.kind == StageKind::Whole)
    }

    pub fn overview(&self) -> Result<String> {
        let Self { screen, run, step, .. } = self;
        let palette = Theme::Light.palette();
        let overview = SearchOverview::new(screen.game, run, step, OVERVIEW_SIZE, palette);
        render(&OverviewPart { screen, method: run.method, overview })
    }

    /// The table, in a game that has one.
    pub fn table(&self) -> Result<String> {
        let screen = self.screen;
        let Some(table) = screen.game.table().filter(|table| table.side() > 0) else {
            return Ok(String::new());
        };
        let slot = self.table_slot();
        let measured = screen.viewports.get(slot).copied();
        let step_view =
            StepView { viewport: measured.unwrap_or(TABLE_ON_PAPER), ..self.step_view(slot) };
        let bands = match measured {
            Some(_) => vec![StepTable::new(table, &step_view)],
            None => StepTable::in_bands(table, &step_view),
        };
        let at = screen.playback.selection.at.as_ref().map(|at| screen.game.at(at).position);
        let filled = at
            .and_then(|at| table.cell_of(at))
            .filter(|&cell| self.run.has_filled(table, &self.step, cell));
        let formula = filled.map(|cell| table.formula(&screen.words, cell));
        let spare = measured.filter(|_| slot != "side");
        let scale = spare.map_or(1.0, |viewport| filling(viewport, bands[0].size()));
        render(&TablePart { screen, slot, bands, scale, is_running: self.is_running, formula })
    }

    pub fn code(&self) -> Result<String> {
        let screen = self.screen;
        render(&CodePart {
            screen,
            lines: self.run.listing(screen.game, screen.link.code, &screen.words),
            lit: self.run.tag(screen.game, &self.step).filter(|_| self.is_running),
            has_languages: self.run.follows_a_solution(screen.game),
            has_conventions: self.run.method == Method::AlphaBeta,
            lookahead: (screen.link.tab == Tab::Explore).then_some(LookaheadMenus { screen }),
        })
    }

    pub fn figure(&self) -> Result<String> {
        render(&Figure { pane: self })
    }

    fn legend(&self) -> Legend {
        match &self.tree {
            Some(tree) => Legend::of_a_picture(self.screen, &tree.legend),
            None => Legend::of_a_picture(self.screen, &self.table_legend()),
        }
    }

    /// The legend of the DP table. For a finished table, it says which cell is the answer.
    fn table_legend(&self) -> StepLegend {
        let Screen { game, words, .. } = self.screen;
        let finished = game.table().filter(|_| !self.is_running);
        let answer = finished.map(|table| Sheet::new(table, words).answer());
        StepLegend { legend: Vec::new(), notes: Vec::from_iter(answer) }
    }

    pub fn timeline(&self) -> Result<String> {
        render(&Timeline { screen: self.screen, pane: self })
    }

    pub fn sentence(&self) -> String {
        let Screen { game, words, .. } = self.screen;
        match &self.tree {
            _ if !self.is_running => {
                say!(words, "pane-invitation", method = self.run.method.name())
            }
            Some(tree) if !self.run.method.fills_the_table() => tree.sentence.clone(),
            _ => self.run.sentence(*game, words, &self.step, VisibleMoves::All),
        }
    }
}

/// The scale factor at which something of this size fills a viewport.
fn filling(viewport: Viewport, size: Point) -> f32 {
    let across = viewport.width() as f32 / size.x as f32;
    let down = viewport.height() as f32 / size.y as f32;
    (across.min(down).clamp(1.0, LARGEST_TABLE_SCALE) * 20.0).floor() / 20.0
}

impl<'a> CodePart<'a> {
    /// A solution that no run is following.
    pub fn still(screen: &'a Screen<'a>, lines: Vec<CodeLine>, has_languages: bool) -> Self {
        Self { screen, lines, lit: None, has_languages, has_conventions: false, lookahead: None }
    }

    fn is_lit(&self, line: &CodeLine) -> bool {
        line.tag.is_some() && line.tag == self.lit
    }
}

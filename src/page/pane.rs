//! A method at one step, as tree, table, code and timeline. Explore shows all four, and each
//! figure of the lesson shows some.

use std::rc::Rc;

use askama::Template;

use super::screen::MenuItem;
use super::{Screen, Tab};
use crate::count::grouped;
use crate::draw::format::render;
use crate::draw::scene::Theme;
use crate::draw::step::{Stage, StepTable, path};
use crate::error::Result;
use crate::game::TableCell;
use crate::named::Named;
use crate::search::code::{CodeLine, Language, Tag};
use crate::search::steps::{Method, Run, Step};
use crate::words::say;

pub(super) struct Pane<'a> {
    screen: &'a Screen<'a>,
    run: Rc<Run>,
    pub step: Step,
    /// If not, it is a figure of the lesson that shows the finished picture.
    is_running: bool,
}

#[derive(Template)]
#[template(path = "page/tree.html")]
struct TreePart<'a> {
    screen: &'a Screen<'a>,
    method: Method,
    svg: String,
    width: i32,
    height: i32,
    /// The moves above the top node.
    hidden_moves: usize,
}

#[derive(Template)]
#[template(path = "page/table.html")]
struct TablePart<'a> {
    screen: &'a Screen<'a>,
    cells: StepTable,
    is_running: bool,
    picked: Option<TableCell>,
    formula: Option<String>,
}

#[derive(Template)]
#[template(path = "page/code.html")]
pub(super) struct CodePart<'a> {
    pub screen: &'a Screen<'a>,
    pub lines: Vec<CodeLine>,
    pub lit: Option<Tag>,
    pub has_languages: bool,
}

#[derive(Template)]
#[template(path = "page/timeline.html")]
struct Timeline<'a> {
    screen: &'a Screen<'a>,
    pane: &'a Pane<'a>,
}

impl<'a> Pane<'a> {
    pub fn new(screen: &'a Screen<'a>, method: Method) -> Result<Self> {
        let link = screen.link;
        let run = screen.opened.run(method, link.convention)?;
        let asked = link.step.filter(|_| link.method == method);
        // Explore starts at the start, and a figure of the lesson shows its finished picture.
        let number = asked.or((link.tab == Tab::Explore).then_some(0));
        Ok(Self {
            screen,
            step: run.step(screen.game, number.unwrap_or(run.last)),
            run,
            is_running: number.is_some(),
        })
    }

    fn stage(&self) -> Stage<'_> {
        Stage::new(
            self.screen.game,
            &self.run,
            &self.screen.words,
            &self.screen.link.selection,
            Theme::Light,
        )
    }

    pub fn tree(&self) -> Result<String> {
        let screen = self.screen;
        let stage = self.stage();
        let moment = stage.moment(&self.step, self.is_running);
        let mut drawing = stage.drawing(&moment)?;
        let handle = |node| format!("press={}", path::write(&stage.path(node)));
        drawing.handles = stage.tree.graph.node_indices().map(handle).collect();
        let picked = screen.link.selection.at.as_ref().and_then(|at| stage.nearest(at));
        drawing.picked = picked.map(|node| node.index());
        let width = drawing.layout.width;
        let height = drawing.layout.height;
        render(&TreePart {
            screen,
            method: self.run.method,
            svg: drawing.inline()?,
            width,
            height,
            hidden_moves: stage.top.len(),
        })
    }

    /// The table, in a game that has one.
    pub fn table(&self) -> Result<String> {
        let screen = self.screen;
        let Some(table) = screen.game.table().filter(|table| table.side() > 0) else {
            return Ok(String::new());
        };
        let at = screen.link.selection.at.as_ref().map(|at| screen.game.at(at).position);
        let picked = at.and_then(TableCell::of);
        let focus = at.filter(|_| picked.is_some()).unwrap_or(self.step.state.position);
        let side = if screen.link.tab == Tab::Lesson { 8 } else { 5 };
        let cells = StepTable::new(table, &self.run, &self.step, &screen.words, focus, side);
        let formula = picked.map(|cell| table.formula(&screen.words, cell));
        render(&TablePart { screen, cells, is_running: self.is_running, picked, formula })
    }

    pub fn code(&self) -> Result<String> {
        let screen = self.screen;
        render(&CodePart {
            screen,
            lines: self.run.listing(screen.game, screen.link.code),
            lit: self.run.tag(screen.game, &self.step).filter(|_| self.is_running),
            has_languages: self.run.follows_a_solution(screen.game),
        })
    }

    pub fn timeline(&self) -> Result<String> {
        render(&Timeline { screen: self.screen, pane: self })
    }

    fn sentence(&self) -> String {
        if self.is_running {
            self.run.sentence(self.screen.game, &self.screen.words, &self.step)
        } else {
            say!(self.screen.words, "pane-invitation", method = self.run.method.name())
        }
    }

    /// The change that goes to a step.
    fn go_to(&self, step: u64) -> String {
        format!("method={}&step={}&at=", self.run.method.name(), step.min(self.run.last))
    }

    /// The change that Next and Back make.
    fn go_by(&self, steps: i64) -> String {
        self.go_to(self.step.number.saturating_add_signed(steps))
    }

    fn is_at_end(&self) -> bool {
        self.step.number == self.run.last
    }

    /// The step at which a method comes back out of the folded node that it is in.
    fn way_out(&self) -> Option<String> {
        let stage = self.stage();
        let node =
            stage.nearest(&self.step.path).filter(|node| stage.tree.hidden.contains_key(node))?;
        let step = self.run.return_of(self.screen.game, &self.step, stage.path(node).len())?;
        (step > self.step.number + 1).then(|| self.go_to(step))
    }

    fn progress(&self) -> String {
        let words = &self.screen.words;
        let id = match (self.run.is_vast(), self.is_at_end()) {
            (false, _) => "pane-progress",
            (true, false) => "pane-progress-vast",
            (true, true) => "pane-progress-last",
        };
        let place =
            say!(words, id, step = grouped(self.step.number), last = grouped(self.run.last));
        format!("{place} · {}", self.run.count(words, &self.step))
    }
}

impl CodePart<'_> {
    fn is_lit(&self, line: &CodeLine) -> bool {
        line.tag.is_some() && line.tag == self.lit
    }

    fn languages(&self) -> Vec<MenuItem> {
        let chosen = self.screen.link.code;
        let item = |&language: &Language| {
            MenuItem::new(language.name(), language.title().to_owned(), language == chosen)
        };
        Language::ALL.iter().map(item).collect()
    }
}

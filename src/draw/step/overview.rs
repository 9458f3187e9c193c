//! An overview of the whole search. Each level is a band, in which a node's width is proportional
//! to its number of leaves.

use std::fmt::Write;
use std::ops::Range;

use askama::Template;

use super::path::Path;
use crate::draw::layout::Point;
use crate::draw::scene::Palette;
use crate::game::Game;
use crate::named::{Named, named_enum};
use crate::search::steps::{CallKind, Method, Progress, Run, Step, Visit};
use crate::words::{Words, say};

const MOST_LEVELS: usize = 7;

/// A block that is narrower than this, in pixels, is drawn without gaps and not divided.
const THIN: f64 = 4.0;

named_enum! {
    /// A method's progress on one block of the overview.
    pub(crate) enum BlockState {
        Done = "done",
        Current = "current",
        /// Pruned, answered by the cache, or not chosen by greedy.
        Saved = "saved",
        ToCome = "to-come",
    }
}

#[derive(Template)]
#[template(path = "picture/overview.svg")]
pub(crate) struct SearchOverview {
    pub size: Point,
    /// For each state, the path data of its blocks.
    blocks: [String; 4],
    palette: &'static Palette,
}

/// A node, and its share of the width.
struct Share {
    visit: Visit,
    across: Range<f64>,
}

impl BlockState {
    fn of(visit: &Visit) -> Self {
        match (visit.progress, visit.call.kind) {
            (Progress::Waiting, _) => Self::ToCome,
            (Progress::Active(_), _) => Self::Current,
            (Progress::Skipped, _) | (_, CallKind::Hit) => Self::Saved,
            (Progress::Done, _) => Self::Done,
        }
    }

    /// The legend: the states that a method uses, with their names.
    pub fn legend(words: &Words, method: Method) -> Vec<(Self, String)> {
        let occurs = |&state: &Self| match state {
            Self::Done => method != Method::Greedy,
            Self::Saved => method != Method::Minimax,
            Self::Current | Self::ToCome => true,
        };
        let named = |state: Self| {
            (state, say!(words, "overview-state", state = state.name(), method = method.name()))
        };
        Self::ALL.iter().copied().filter(occurs).map(named).collect()
    }

    pub fn colour(self, palette: &Palette) -> &'static str {
        match self {
            Self::Done => palette.done,
            Self::Current => palette.current,
            Self::Saved => palette.saved,
            Self::ToCome => palette.to_come,
        }
    }
}

impl SearchOverview {
    pub fn new(
        game: &dyn Game,
        run: &Run,
        step: &Step,
        size: Point,
        palette: &'static Palette,
    ) -> Self {
        let mut overview = Self { size, blocks: Default::default(), palette };
        let levels = levels(game) as i32;
        let mut level =
            vec![Share { visit: run.visit_root(game, step), across: 0.0..size.x.into() }];
        for depth in 0..levels {
            overview.draw(&level, depth * size.y / levels..(depth + 1) * size.y / levels - 1);
            if depth + 1 < levels {
                level =
                    level.into_iter().flat_map(|parent| parent.below(game, run, step)).collect();
            }
        }
        overview
    }

    /// The node that is drawn at a point, which is given in fractions of the width and the height.
    pub fn node_at(game: &dyn Game, run: &Run, across: f64, down: f64) -> Path {
        let step = run.step(game, 0);
        let levels = levels(game);
        let depth = ((down * levels as f64) as usize).min(levels - 1);
        let mut share = Share { visit: run.visit_root(game, &step), across: 0.0..1.0 };
        let mut path = Vec::new();
        while path.len() < depth {
            let mut children = share.divided(game, run, &step).into_iter();
            let Some(child) = children.rfind(|child| child.across.start <= across) else { break };
            path.push(child.visit.call.index);
            share = child;
        }
        path
    }

    fn draw(&mut self, level: &[Share], down: Range<i32>) {
        let is_one_block = |left: &Share, right: &Share| {
            left.is_thin()
                && right.is_thin()
                && right.across.start - left.across.end < 0.01
                && BlockState::of(&left.visit) == BlockState::of(&right.visit)
        };
        for block in level.chunk_by(is_one_block) {
            let first = &block[0];
            let state = BlockState::of(&first.visit);
            let gap = if first.is_thin() { 0.0 } else { 1.0 };
            let least = if state == BlockState::Current { 3 } else { 0 };
            let left = (first.across.start.round() as i32).min(self.size.x - least);
            let right = (block[block.len() - 1].across.end - gap).round() as i32;
            let width = (right - left).max(least);
            let (top, height) = (down.start, down.len());
            let _ = write!(self.blocks[state as usize], "M{left},{top}h{width}v{height}h-{width}z");
        }
    }

    /// The path data for each state, in drawing order from back to front.
    fn layers(&self) -> [(BlockState, &str); 4] {
        let states = [BlockState::ToCome, BlockState::Done, BlockState::Saved, BlockState::Current];
        states.map(|state| (state, self.blocks[state as usize].as_str()))
    }
}

impl Share {
    fn is_thin(&self) -> bool {
        self.across.end - self.across.start < THIN
    }

    /// The blocks below this one. A thin block is not divided, and continues down as far as its
    /// games do.
    fn below(self, game: &dyn Game, run: &Run, step: &Step) -> Vec<Self> {
        let position = self.visit.call.state.position;
        if self.is_thin() && !game.is_over(position) {
            return vec![self];
        }
        let mut children = self.divided(game, run, step);
        // An empty row needs no call, so it takes the state of the call that leads to it.
        for child in children.iter_mut().filter(|child| child.visit.call.kind == CallKind::Needless)
        {
            child.visit.progress = self.visit.progress;
        }
        children
    }

    /// Divides the block among its node's children, from left to right.
    fn divided(&self, game: &dyn Game, run: &Run, step: &Step) -> Vec<Self> {
        let leaves = |visit: &Visit| run.tree_size(game, visit.call.state.position).leaves;
        let all = leaves(&self.visit);
        let width = self.across.end - self.across.start;
        let mut children = run.visits_below(game, step, &self.visit);
        children.sort_by_key(|child| child.call.index);
        let mut left = self.across.start;
        let share = |visit: Visit| {
            let start = left;
            left += width * leaves(&visit).share_of(all);
            Self { visit, across: start..left }
        };
        children.into_iter().map(share).collect()
    }
}

fn levels(game: &dyn Game) -> usize {
    MOST_LEVELS.min(game.height(game.start()) + 1)
}

//! A task's figure and questions as HTML, to be filled in with a pencil or in the page.

use askama::Template;

use super::figure::{Figure, FigureNode, Levels, Slot};
use super::{Grade, Part, Task, TaskKind};
use crate::draw::scene::Role;
use crate::score::NodeKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Filling<'a> {
    Empty,
    Key,
    /// Fields to type in, with an entry for each part.
    Typed(&'a [FormEntry<'a>]),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct FormEntry<'a> {
    pub text: &'a str,
    /// The grade, or `None` until this text has been checked.
    pub grade: Option<Grade>,
}

/// A radio button or a checkbox, with the state that its styling shows.
struct Toggle<'a> {
    part: usize,
    option: usize,
    name: &'a str,
    is_on: bool,
    class: &'static str,
}

#[derive(Template)]
#[template(path = "practice/form.html")]
pub(crate) struct Form<'a> {
    pub task: &'a Task<'a>,
    pub filling: Filling<'a>,
}

/// An edge, given by the horizontal positions of its ends and its label, in per cent.
struct FormEdge<'a> {
    from: f32,
    to: f32,
    middle: f32,
    label: &'a str,
    class: &'static str,
}

impl Form<'_> {
    fn is_key(&self) -> bool {
        self.filling == Filling::Key
    }

    fn part(&self, number: &usize) -> &Part {
        &self.task.parts[*number]
    }

    fn entry(&self, number: &usize) -> Option<FormEntry<'_>> {
        if let Filling::Typed(entries) = self.filling {
            entries.get(*number).copied()
        } else {
            None
        }
    }

    /// Whether no answer is negative, so that a phone can show a digits-only keyboard.
    fn is_unsigned(&self) -> bool {
        let has_plain_leaves = self.task.is_textbook_tree
            && !self.task.input.contains(['-', '.'])
            && self.task.words.stakes.scale.unit == 1;
        has_plain_leaves || self.task.kind == TaskKind::Hits
    }

    /// The width, in pixels, that each column of a tree needs on a screen.
    fn least_column(&self, tree: &Levels) -> usize {
        let longest = tree.leaves().iter().map(|leaf| leaf.longest_line()).max();
        let number = 10 * longest.unwrap_or(0) + 12;
        let share = |node: &FigureNode| {
            // A long name reaches out of its corner to the left, and the shape is in the middle.
            let name = 20 * node.label.chars().count().saturating_sub(1);
            let needed = if node.kind.is_some() { number.max(44) + 20 + name } else { number };
            needed.div_ceil(node.columns.len())
        };
        tree.nodes.iter().map(share).fold(32, usize::max)
    }

    /// The control for one option. Only a chosen option is marked right or wrong, so missed options
    /// are not revealed.
    fn toggle(&self, number: usize, option: usize) -> Option<Toggle<'_>> {
        let part = self.part(&number);
        let entry = self.entry(&number)?;
        let is_on = part.read(entry.text).is_some_and(|answer| answer.has(option));
        let class = match entry.grade.filter(|_| is_on) {
            Some(_) if part.answer.has(option) => "right",
            Some(_) => "wrong",
            None => "",
        };
        Some(Toggle { part: number, option, name: part.options().get(option)?, is_on, class })
    }

    fn leaf(&self, node: &FigureNode) -> Option<Toggle<'_>> {
        self.toggle(self.task.figure.marked().filter(|_| node.kind.is_none())?, node.columns.start)
    }

    fn tile(&self, index: usize) -> Option<Toggle<'_>> {
        self.toggle(0, self.task.tiles.iter().position(|&tile| tile == index)?)
    }

    /// The parts that are asked below the figure, with their numbers.
    fn lines(&self) -> Vec<(usize, &Part)> {
        let parts = self.task.parts.iter().enumerate();
        parts.filter(|(number, _)| !self.task.figure.holds(*number)).collect()
    }

    /// The edges that lead to a level.
    fn edges<'t>(&self, tree: &Levels, level: &[&'t FigureNode]) -> Vec<FormEdge<'t>> {
        let line = |node: &&'t FigureNode| {
            let (parent, label) = node.edge.as_ref()?;
            let from = tree.middle(&tree.nodes[*parent]);
            let to = tree.middle(node);
            let [from, to, middle] = [from, to, (from + 2 * to) / 3].map(|at| at as f32 / 10.0);
            let class = match self.is_key() {
                true if node.is_pruned => "skipped",
                true if node.is_best => "best",
                _ => "plain",
            };
            Some(FormEdge { from, to, middle, label, class })
        };
        level.iter().filter_map(line).collect()
    }

    fn class(&self, node: &FigureNode) -> String {
        let role = node.kind.map_or("leaf", |kind| Role::of(kind).class()).to_owned();
        if self.is_key() && node.is_pruned { role + " skipped" } else { role }
    }
}

/// A node's shape, in a square of 2 by 2.
fn outline(node: &FigureNode) -> &'static str {
    match node.kind {
        Some(NodeKind::Max) => "M1,0 2,2H0z",
        Some(NodeKind::Min) => "M0,0H2L1,2z",
        _ => "M0,1a1,1 0 0 1 2,0a1,1 0 0 1 -2,0z",
    }
}

impl FormEntry<'_> {
    fn class(&self) -> &'static str {
        match self.grade {
            Some(Grade::Right) => "right",
            Some(Grade::Wrong(_) | Grade::Unreadable) => "wrong",
            Some(Grade::Missing) | None => "",
        }
    }
}

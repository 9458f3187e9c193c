//! A task's figure and questions as HTML, to be filled in with a pencil or in the page.

use askama::Template;

use super::figure::{Figure, Knot, Levels, Slot};
use super::{Part, Task};
use crate::game::Player;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Filling {
    Empty,
    Key,
}

#[derive(Template)]
#[template(path = "practice/form.html")]
pub(crate) struct Form<'a> {
    pub task: &'a Task<'a>,
    pub filling: Filling,
}

/// An edge, by how far across its ends and its label are, in per cent.
struct Line<'a> {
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

    /// The parts that are asked below the figure, with their numbers.
    fn lines(&self) -> Vec<(usize, &Part)> {
        let parts = self.task.parts.iter().enumerate();
        parts.filter(|(number, _)| !self.task.figure.holds(*number)).collect()
    }

    /// The edges that lead to a level.
    fn edges<'t>(&self, tree: &Levels, level: &[&'t Knot]) -> Vec<Line<'t>> {
        let line = |node: &&'t Knot| {
            let (parent, label) = node.edge.as_ref()?;
            let (from, to) = (tree.middle(&tree.nodes[*parent]), tree.middle(node));
            let [from, to, middle] = [from, to, (from + 2 * to) / 3].map(|at| at as f32 / 10.0);
            let class = match self.is_key() {
                true if node.is_skipped => "skipped",
                true if node.is_best => "best",
                _ => "plain",
            };
            Some(Line { from, to, middle, label, class })
        };
        level.iter().filter_map(line).collect()
    }

    fn class(&self, node: &Knot) -> String {
        let role = node.mover.map_or("leaf".to_owned(), |mover| format!("p{}", mover.number()));
        if self.is_key() && node.is_skipped { role + " skipped" } else { role }
    }
}

impl Task<'_> {
    /// A node's label, with its triangle in a textbook's tree.
    pub(super) fn node_label(&self, node: &Knot) -> String {
        match node.mover.filter(|_| self.row.is_empty()) {
            Some(Player::First) => format!("▲ {}", node.label),
            Some(Player::Second) => format!("▼ {}", node.label),
            None => node.label.clone(),
        }
    }
}

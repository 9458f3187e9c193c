//! The annotations beside the tree: α and β as they change, the reason for pruning, and what greedy
//! loses.

use std::iter::once;

use super::status::{NodeStatus, windows};
use super::{Stage, StepView};
use crate::draw::layout::{AnnotationPlacement, Layout, Viewport};
use crate::draw::scene::Annotation;
use crate::game::Ply;
use crate::score::{NodeKind, Player};
use crate::search::steps::{Event, Method, Progress, Trace, Visit};
use crate::search::{Cut, Window};
use crate::words::say;

/// The most old values that stay on a line, struck out.
const STRUCK: usize = 2;

impl StepView<'_> {
    fn is_annotated(&self) -> bool {
        self.is_running && matches!(self.run.method, Method::AlphaBeta | Method::Greedy)
    }

    pub(super) fn annotation_placement(&self, viewport: Viewport) -> AnnotationPlacement {
        if self.run.method == Method::Cache {
            return AnnotationPlacement::Badges;
        } else if !self.is_annotated() {
            return AnnotationPlacement::Nowhere;
        }
        let strip = AnnotationPlacement::Strip(viewport.width());
        let margin = AnnotationPlacement::margin_for(
            &self.roomiest_annotations(self.longest_number(), strip),
        );
        if viewport.is_narrow() || margin.size().x > viewport.width() / 3 { strip } else { margin }
    }

    /// The widest annotations that any step can show, given the widest value. They are used to
    /// reserve space.
    pub(super) fn roomiest_annotations(
        &self,
        widest: i64,
        placement: AnnotationPlacement,
    ) -> Vec<Annotation> {
        if self.run.method == Method::Greedy {
            let cost = self.cost_line(widest.saturating_abs().saturating_mul(2));
            return once(cost).chain(self.results_of_both(widest, widest)).collect();
        }
        let window = Window { alpha: widest, beta: widest };
        vec![
            self.window_line(Player::First, &[widest; STRUCK + 1]),
            self.window_line(Player::Second, &[widest; STRUCK + 1]),
            self.cut_line(
                Cut::Ties.reason(self.words, NodeKind::Max, Some(widest), window),
                placement,
            ),
        ]
    }

    fn annotations(&self, status: &NodeStatus, placement: AnnotationPlacement) -> Vec<Annotation> {
        match (&self.run.trace, status.visit.progress) {
            (_, Progress::Waiting | Progress::Skipped) => Vec::new(),
            (Trace::Line(line), Progress::Active(depth)) => self.of_a_turn(&line[..depth], status),
            _ if self.game.is_over(status.visit.call.state.position) => Vec::new(),
            _ => self.of_a_call(status, placement),
        }
    }

    fn of_a_call(&self, status: &NodeStatus, placement: AnnotationPlacement) -> Vec<Annotation> {
        let NodeStatus { visit: Visit { call, .. }, findings, results, .. } = status;
        let event = self.is_spoken_of(status).then_some(self.step.event);
        let windows: Vec<Window> = once(call.window).chain(windows(call, results)).collect();
        let end_of = |player| {
            let mut values: Vec<i64> =
                windows.iter().map(|window| window.secured_by(player)).collect();
            let has_changed = matches!(values[..], [.., old, new] if old != new);
            let is_new = event
                .is_some_and(|event| event == Event::Enter || (event.ends_a_call() && has_changed));
            values.dedup();
            Annotation { is_new, ..self.window_line(player, &values) }
        };
        let cut = findings.cut.map(|cut| {
            let reason = cut.rule.reason(self.words, call.state.kind, cut.value, call.window);
            Annotation { is_new: event == Some(Event::Cut), ..self.cut_line(reason, placement) }
        });
        Player::BOTH.map(end_of).into_iter().chain(cut).collect()
    }

    /// Whether this is the innermost call in progress, whose α and β the sentence describes.
    fn is_spoken_of(&self, node: &NodeStatus) -> bool {
        if self.step.event == Event::End {
            return node.is_current;
        }
        let depth = self.step.path.len().checked_sub(usize::from(self.step.event.ends_a_call()));
        depth.is_some_and(|depth| node.visit.progress == Progress::Active(depth))
    }

    /// The annotation for α or β, given all the values that it has had.
    fn window_line(&self, player: Player, values: &[i64]) -> Annotation {
        let latest = &values[values.len().saturating_sub(STRUCK + 1)..];
        let mut latest = latest.iter().copied();
        let text = latest.next_back().map(|value| self.words.limit(value)).unwrap_or_default();
        // A line through ∞ makes it unreadable, and every search starts there anyway.
        let finite = latest.filter(|value| ![i64::MIN, i64::MAX].contains(value));
        let struck = finite.map(|value| self.words.limit(value)).collect();
        Annotation { name: Window::name_for(player), struck, text, ..Annotation::default() }
    }

    fn cut_line(&self, reason: String, placement: AnnotationPlacement) -> Annotation {
        // Beside a triangle, the bar already shows the pruning.
        match placement {
            AnnotationPlacement::Beside => Annotation::warning(reason),
            _ => Annotation::warning(say!(self.words, "label-cut", reason = reason)),
        }
    }

    /// The annotations at the node that greedy reaches by these moves.
    fn of_a_turn(&self, line: &[Ply], status: &NodeStatus) -> Vec<Annotation> {
        if status.is_current && self.step.event == Event::End {
            return self.results_of_both(self.step.state.value(), self.game.opening().value());
        }
        let cost = line.last().map_or(0, |ply| self.game.cost(&ply.state, &ply.choice));
        Vec::from_iter((cost > 0).then(|| self.cost_line(cost)))
    }

    fn cost_line(&self, cost: i64) -> Annotation {
        Annotation::warning(say!(self.words, "stage-cost", cost = self.words.number(cost)))
    }

    fn results_of_both(&self, greedy: i64, best: i64) -> Vec<Annotation> {
        let line =
            |id, result| Annotation::plain(say!(self.words, id, value = self.words.signed(result)));
        vec![line("stage-greedy-play", greedy), line("stage-best-play", best)]
    }
}

impl Stage<'_> {
    pub(super) fn write_annotations(&self, layout: &mut Layout, status: &[NodeStatus]) {
        let placement = self.labelling.annotations;
        let is_written = |node: &NodeStatus| match placement {
            AnnotationPlacement::Beside => true,
            AnnotationPlacement::Margin(_) => node.is_on_the_path,
            _ => false,
        };
        for (node, status) in status.iter().enumerate().filter(|(_, node)| is_written(node)) {
            layout.write(placement, node, self.step_view.annotations(status, placement));
        }
        if let AnnotationPlacement::Strip(_) = placement {
            layout.write(placement, 0, self.strip_of(status));
        }
    }

    /// The annotations that the step's sentence refers to, for the strip below the tree.
    pub fn strip(&self) -> Option<Vec<Annotation>> {
        self.step_view.is_annotated().then(|| self.strip_of(&self.status()))
    }

    fn strip_of(&self, status: &[NodeStatus]) -> Vec<Annotation> {
        let step_view = &self.step_view;
        let is_spoken_of = |node: &&NodeStatus| node.is_on_the_path && step_view.is_spoken_of(node);
        let Some(node) = status.iter().find(is_spoken_of) else { return Vec::new() };
        let heading = (step_view.run.method == Method::AlphaBeta).then(|| self.heading(node));
        heading
            .into_iter()
            .chain(step_view.annotations(node, AnnotationPlacement::Nowhere))
            .collect()
    }

    /// The heading that names a node, for α and β that are shown away from it.
    fn heading(&self, node: &NodeStatus) -> Annotation {
        let StepView { game, words, .. } = self.step_view;
        let position = game.label(words, node.visit.call.state.position, 12).in_one_line();
        Annotation::plain(say!(words, "stage-at", position = position))
    }
}

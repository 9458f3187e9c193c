//! How each node and edge looks at one step. Nothing shows before the method has found it.

use petgraph::Direction::Incoming;
use petgraph::graph::{EdgeIndex, NodeIndex};

use super::StepView;
use super::status::NodeStatus;
use crate::draw::scene::{Findings, NodeLook, Phase, Role, Scene, Snapshot, Stroke};
use crate::search::steps::{Event, Method, Progress};
use crate::words::say;

impl StepView<'_> {
    /// How each node and edge looks at this step. With `has_remarks`, labels include α and β,
    /// pruning and cache hits, so their size varies.
    pub(super) fn snapshot(
        &self,
        scene: &Scene,
        status: &[NodeStatus],
        has_remarks: bool,
    ) -> Snapshot {
        let graph = &scene.tree.graph;
        let look = |node: NodeIndex| self.look(scene, node, &status[node.index()], has_remarks);
        let stroke = |edge| self.stroke(scene, edge, status);
        Snapshot {
            nodes: graph.node_indices().map(look).collect(),
            strokes: graph.edge_indices().map(stroke).collect(),
            ..Snapshot::default()
        }
    }

    fn look(
        &self,
        scene: &Scene,
        node: NodeIndex,
        status: &NodeStatus,
        has_remarks: bool,
    ) -> NodeLook {
        let findings = &status.findings;
        let unremarked = Findings { window: None, cut: None, is_hit: false, ..findings.clone() };
        let told = if has_remarks { findings } else { &unremarked };
        let graph = &scene.tree.graph;
        // The whole best line is shown, even where the greedy run has not been.
        let is_on_the_best_line =
            graph.edges_directed(node, Incoming).any(|edge| edge.weight().on_best_line);
        let (role, phase) = match self.phase(status) {
            Phase::Waiting if is_on_the_best_line => {
                (scene.role_of(&graph[node].state), Phase::Settled)
            }
            phase => (self.role(scene, status), phase),
        };
        let look = scene.look(node, told, role);
        NodeLook {
            lit: status.is_current || self.is_the_current_cell(status),
            phase,
            has_cutoff: findings.cut.is_some(),
            badge: (findings.is_hit && !has_remarks).then(|| say!(self.words, "stage-hit")),
            ..look
        }
    }

    fn role(&self, scene: &Scene, NodeStatus { visit, findings, .. }: &NodeStatus) -> Role {
        let role = scene.role_of(&visit.call.state);
        let tells_the_winner = findings.value.is_some() && !self.run.method.finds_leads();
        if findings.is_skipped || findings.is_hit {
            Role::Unvisited
        } else if role.is_solid() && !tells_the_winner {
            Role::Position
        } else {
            role
        }
    }

    fn phase(&self, status: &NodeStatus) -> Phase {
        match status.visit.progress {
            _ if status.is_on_the_path && !self.run.method.fills_the_table() => Phase::OnThePath,
            Progress::Waiting | Progress::Skipped => Phase::Waiting,
            Progress::Active(_) | Progress::Done => Phase::Settled,
        }
    }

    /// Whether a node has the position of the current DP cell. One cell stands for all such nodes.
    fn is_the_current_cell(&self, status: &NodeStatus) -> bool {
        let index = |position| self.game.id(position);
        self.is_running
            && self.step.event == Event::Cell
            && index(status.visit.call.state.position) == index(self.step.state.position)
    }

    fn stroke(&self, scene: &Scene, edge: EdgeIndex, status: &[NodeStatus]) -> Stroke {
        let (parent, child) = scene.ends(edge);
        let parent = &status[parent.index()];
        let is_chosen = parent.chosen == Some(scene.tree.graph[edge].index);
        let had_a_choice = self.game.move_at(parent.visit.call.state.position, 1).is_some();
        if status[child.index()].findings.is_skipped {
            Stroke::Unvisited
        } else if is_chosen && self.run.method == Method::Greedy {
            Stroke::Greedy
        } else if is_chosen && had_a_choice {
            Stroke::Best
        } else {
            Stroke::Plain
        }
    }
}

//! How each node and edge looks at one step. Nothing shows before the method has found it.

use petgraph::Direction::Incoming;
use petgraph::graph::{EdgeIndex, NodeIndex};

use super::Showing;
use super::knowledge::Knowledge;
use crate::draw::scene::{Known, Moment, NodeLook, Phase, Role, Scene, Stroke};
use crate::search::steps::{Event, Method, Progress};
use crate::words::say;

impl Showing<'_> {
    /// How each node and edge looks at this step. With `has_remarks`, labels include α and β,
    /// pruning and cache hits, so their size varies.
    pub(super) fn moment(
        &self,
        scene: &Scene,
        knowledge: &[Knowledge],
        has_remarks: bool,
    ) -> Moment {
        let graph = &scene.tree.graph;
        let look = |node: NodeIndex| self.look(scene, node, &knowledge[node.index()], has_remarks);
        let stroke = |edge| self.stroke(scene, edge, knowledge);
        Moment {
            nodes: graph.node_indices().map(look).collect(),
            strokes: graph.edge_indices().map(stroke).collect(),
            ..Moment::default()
        }
    }

    fn look(
        &self,
        scene: &Scene,
        node: NodeIndex,
        knowledge: &Knowledge,
        has_remarks: bool,
    ) -> NodeLook {
        let known = &knowledge.known;
        let unremarked = Known { window: None, cut: None, is_hit: false, ..known.clone() };
        let told = if has_remarks { known } else { &unremarked };
        let graph = &scene.tree.graph;
        // The whole best line is shown, even where the greedy run has not been.
        let is_on_the_best_line =
            graph.edges_directed(node, Incoming).any(|edge| edge.weight().on_best_line);
        let (role, phase) = match self.phase(knowledge) {
            Phase::Waiting if is_on_the_best_line => {
                (scene.role_of(&graph[node].state), Phase::Settled)
            }
            phase => (self.role(scene, knowledge), phase),
        };
        let look = scene.look(node, told, role);
        NodeLook {
            lit: knowledge.is_at_work || self.is_the_cell_at_work(knowledge),
            phase,
            has_cut: known.cut.is_some(),
            badge: (known.is_hit && !has_remarks).then(|| say!(self.words, "stage-hit")),
            ..look
        }
    }

    fn role(&self, scene: &Scene, Knowledge { met, known, .. }: &Knowledge) -> Role {
        let role = scene.role_of(&met.call.state);
        let tells_the_winner = known.value.is_some() && !self.run.method.finds_values_to_go();
        if known.is_skipped || known.is_hit {
            Role::Unvisited
        } else if role.is_solid() && !tells_the_winner {
            Role::Position
        } else {
            role
        }
    }

    fn phase(&self, knowledge: &Knowledge) -> Phase {
        match knowledge.met.progress {
            _ if knowledge.is_on_the_way && !self.run.method.fills_the_table() => Phase::OnTheWay,
            Progress::Waiting | Progress::Skipped => Phase::Waiting,
            Progress::Active(_) | Progress::Done => Phase::Settled,
        }
    }

    /// Whether a node has the position of the current DP cell. One cell stands for all such nodes.
    fn is_the_cell_at_work(&self, knowledge: &Knowledge) -> bool {
        let index = |position| self.game.id(position);
        self.is_running
            && self.step.event == Event::Cell
            && index(knowledge.met.call.state.position) == index(self.step.state.position)
    }

    fn stroke(&self, scene: &Scene, edge: EdgeIndex, knowledge: &[Knowledge]) -> Stroke {
        let (parent, child) = scene.ends(edge);
        let parent = &knowledge[parent.index()];
        let is_chosen = parent.chosen == Some(scene.tree.graph[edge].index);
        let had_a_choice = self.game.move_at(parent.met.call.state.position, 1).is_some();
        if knowledge[child.index()].known.is_skipped {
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

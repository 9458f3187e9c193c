//! How each node and edge looks at one step. Nothing shows before the method has found it.

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::knowledge::Knowledge;
use super::{Stage, sought_by};
use crate::draw::scene::{Known, LineKind, Moment, NodeLook, Role, Scene, Stroke, bounded};
use crate::search::Bound;
use crate::search::steps::{Event, Method, Step};

impl Stage<'_> {
    /// With `is_lit`, the node at work stands out.
    pub fn moment(&self, step: &Step, is_lit: bool) -> Moment {
        let mut moment = self.showing(&self.knowledge(step));
        if is_lit {
            self.at_work(step).iter().for_each(|node| moment.nodes[node.index()].lit = true);
        }
        moment
    }

    /// Labels that take as much room as those of any step.
    pub(super) fn roomiest(&self) -> Moment {
        let knowledge = self.knowledge(&self.run.step(self.game, self.run.last));
        let mut moment = self.showing(&knowledge);
        if self.run.method != Method::AlphaBeta {
            return moment;
        }
        // While it is searched, a node shows a child's value as a bound.
        let scene = self.scene();
        for edge in self.tree.graph.raw_edges() {
            let child = &self.tree.graph[edge.target()].state;
            let known = &knowledge[edge.target().index()].known;
            let number = scene.number_so_far(child, known, sought_by(self.run.method));
            let bound = bounded(Bound::AtLeast, &number);
            let lines = &mut moment.nodes[edge.source().index()].lines;
            if let Some(line) = lines.iter_mut().find(|(part, _)| part.is_value())
                && bound.chars().count() > line.1.chars().count()
            {
                *line = (LineKind::Value, bound);
            }
        }
        moment
    }

    fn showing(&self, knowledge: &[Knowledge]) -> Moment {
        let scene = self.scene();
        let graph = &self.tree.graph;
        let look = |node: NodeIndex| self.look(&scene, node, &knowledge[node.index()].known);
        let stroke = |edge| self.stroke(&scene, edge, knowledge);
        Moment {
            nodes: graph.node_indices().map(look).collect(),
            strokes: graph.edge_indices().map(stroke).collect(),
            notes: Vec::new(),
        }
    }

    fn at_work(&self, step: &Step) -> Vec<NodeIndex> {
        let graph = &self.tree.graph;
        match step.event {
            Event::Start => Vec::new(),
            // A cell stands for every node that has its position.
            Event::Cell => {
                let position = self.game.index(step.state.position);
                let has_it =
                    |&node: &NodeIndex| self.game.index(graph[node].state.position) == position;
                graph.node_indices().filter(has_it).collect()
            }
            _ => Vec::from_iter(self.nearest(&step.path)),
        }
    }

    fn look(&self, scene: &Scene, node: NodeIndex, known: &Known) -> NodeLook {
        let state = &self.tree.graph[node].state;
        let tells_the_winner = known.value.is_some() && !self.run.method.finds_values_to_go();
        let role = if known.is_skipped || known.is_hit {
            Role::Unvisited
        } else if self.game.is_over(state.position) && !tells_the_winner {
            Role::Position
        } else {
            scene.role_of(state)
        };
        scene.look(node, known, role)
    }

    fn stroke(&self, scene: &Scene, edge: EdgeIndex, knowledge: &[Knowledge]) -> Stroke {
        let (parent, child) = scene.ends(edge);
        let is_chosen = knowledge[parent.index()].chosen == Some(self.tree.graph[edge].place);
        let had_a_choice = self.tree.graph.edges(parent).nth(1).is_some();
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

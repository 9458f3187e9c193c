//! Placeholder labels, used only for layout. They are as large as anything that a run may write, so
//! no node moves between steps, and no size reveals what a later step will find.

use petgraph::graph::NodeIndex;

use super::StepView;
use crate::count::Count;
use crate::draw::layout::AnnotationPlacement;
use crate::draw::scene::measure::Font;
use crate::draw::scene::{Findings, LineKind, NodeLook, Scene, Snapshot, Stroke};
use crate::game::State;
use crate::score::Payoffs;
use crate::search::Bound;
use crate::search::steps::{Bounded, Call, CallKind, Method, Recursion, Trace};

impl StepView<'_> {
    pub(super) fn placeholders(&self, scene: &Scene, annotations: AnnotationPlacement) -> Snapshot {
        let graph = &scene.tree.graph;
        let widest = self.widest_value(scene);
        let tuple = scene.properties.stakes.has_tuples().then(|| self.widest_tuple(scene));
        let look = |node: NodeIndex| {
            let mut look = self.roomy_look(scene, node, widest, annotations);
            let values = look.lines.iter_mut().filter(|(kind, _)| kind.is_value());
            if let Some(tuple) = tuple.as_ref().filter(|_| !scene.is_given(&graph[node].state)) {
                values.for_each(|(_, text)| text.clone_from(tuple));
            }
            look
        };
        Snapshot {
            nodes: graph.node_indices().map(look).collect(),
            strokes: vec![Stroke::Plain; graph.edge_count()],
            ..Snapshot::default()
        }
    }

    fn roomy_look(
        &self,
        scene: &Scene,
        node: NodeIndex,
        widest: i64,
        annotations: AnnotationPlacement,
    ) -> NodeLook {
        let state = &scene.tree.graph[node].state;
        let value = if scene.is_given(state) { state.value() } else { widest };
        let bound = if self.may_be_bounded(state) { Bound::AtLeast } else { Bound::Exact };
        let findings = Findings { value: Some(Bounded { value, bound }), ..Findings::default() };
        let mut look = scene.look(node, &findings, scene.role_of(state));
        if annotations == AnnotationPlacement::Beside && look.symbol.is_some() {
            let lines = self.roomiest_annotations(widest, annotations);
            look.lines.extend(lines.iter().map(|line| (LineKind::Window, line.written())));
        }
        look
    }

    /// Whether a node may show `≤` or `≥`, which requires a choice of moves somewhere below it.
    fn may_be_bounded(&self, state: &State) -> bool {
        self.run.method == Method::AlphaBeta
            && self.run.tree_size(self.game, state.position).leaves.exact() != Some(1)
    }

    /// A value that prints at least as wide as any other.
    fn widest_value(&self, scene: &Scene) -> i64 {
        let Self { game, words, .. } = *self;
        let nodes = scene.tree.graph.node_weights();
        let values = if is_whole(scene) && game.appearance().names_nodes {
            // Every value belongs to a node in the picture, so measure those instead of assuming a
            // minus sign.
            nodes.map(|node| node.state.value()).chain(self.numbers_from_bounds()).collect()
        } else {
            vec![self.longest_number(), -self.longest_number()]
        };
        let width = |&value: &i64| match self.run.method.finds_leads() {
            true => Font::VALUE.width(&game.lead_text(words, value)),
            false => Font::VALUE.width(&words.signed(value)),
        };
        values.into_iter().max_by_key(width).unwrap_or(0)
    }

    /// A tuple that prints at least as wide as any other.
    fn widest_tuple(&self, scene: &Scene) -> String {
        let tuples: Vec<Payoffs> = if is_whole(scene) {
            scene.tree.graph.node_weights().map(|node| self.game.payoffs(&node.state)).collect()
        } else {
            vec![scene.properties.stakes.seats().map(|_| self.longest_number()).collect()]
        };
        let texts = tuples.into_iter().map(|tuple| scene.words.signed(tuple));
        texts.max_by_key(|text| Font::VALUE.width(text)).unwrap_or_default()
    }

    /// Each α, β and returned value of a search that uses the leaves' bounds. Only such a search
    /// computes numbers that are no node's value.
    fn numbers_from_bounds(&self) -> Vec<i64> {
        let (Trace::Calls(search @ Recursion::AlphaBeta(_)), Some(_)) =
            (&self.run.trace, self.game.properties().bounds)
        else {
            return Vec::new();
        };
        let mut numbers = Vec::new();
        let mut calls = vec![Call::root(self.game)];
        while let Some(call) = calls.pop() {
            numbers.extend([
                call.window.alpha,
                call.window.beta,
                search.result(self.game, &call).value,
            ]);
            calls.extend(
                search.below(self.game, &call).into_iter().filter(|it| it.kind == CallKind::Made),
            );
        }
        numbers.retain(|number| ![i64::MIN, i64::MAX].contains(number));
        numbers
    }

    /// A number with a sign, and with as many digits and decimals as any value of the game.
    pub(super) fn longest_number(&self) -> i64 {
        let largest = self.run.largest_value(self.game).max(1);
        -self.game.properties().stakes.scale.longest_up_to(largest)
    }
}

fn is_whole(scene: &Scene) -> bool {
    scene.tree.whole_size == Count::of(scene.tree.graph.node_count())
}

//! The tree as JSON, streamed with one node or edge to a line.

use std::io::{self, Write};
use std::ops::Not;

use petgraph::graph::{EdgeReference, NodeIndex};
use petgraph::visit::EdgeRef;
use serde::Serialize;
use serde_json::{Number, Value};

use crate::draw::scene::Scene;
use crate::game::{MoveFacts, PositionFacts, Properties};
use crate::named::Named;
use crate::score::{Fraction, Payoffs, Seat, Stakes};
use crate::tree::{Entered, Mark, TreeEdge, TreeNode, View};

#[derive(Serialize)]
struct JsonNode {
    id: usize,
    #[serde(flatten)]
    position: PositionFacts,
    /// The current player's number, or 0 at a chance node.
    mover: Option<u8>,
    /// The running difference. It is omitted in a game without points, and null where paths are
    /// merged.
    #[serde(skip_serializing_if = "Option::is_none")]
    running: Option<Option<i64>>,
    #[serde(flatten)]
    zero_sum: Option<JsonLead>,
    /// The payoffs and the exact fractions. One number is given as `final` instead.
    #[serde(flatten)]
    value: JsonValue,
    folded: bool,
    #[serde(skip_serializing_if = "Not::not")]
    estimate: bool,
    #[serde(skip_serializing_if = "Not::not")]
    cache_hit: bool,
    #[serde(skip_serializing_if = "Not::not")]
    skipped: bool,
    #[serde(flatten)]
    search: Option<JsonSearch>,
}

#[derive(Serialize)]
struct JsonLead {
    to_go: Number,
    #[serde(rename = "final")]
    final_: Option<Number>,
}

#[derive(Serialize)]
struct JsonSearch {
    alpha: Option<Number>,
    beta: Option<Number>,
    returned: Option<Number>,
    bound: &'static str,
}

#[derive(Serialize)]
struct JsonEdge<'a> {
    from: usize,
    to: usize,
    #[serde(flatten)]
    facts: MoveFacts<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    probability: Option<String>,
    best: bool,
}

/// A node's value: one number, or a payoff for each player. In a game with chance nodes, `exact`
/// repeats it in fractions.
#[derive(Default, Serialize)]
pub(crate) struct JsonValue {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    payoffs: Option<Vec<Number>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<Value>,
}

impl JsonValue {
    pub fn new(Properties { stakes, has_chance, .. }: Properties, value: Payoffs) -> Self {
        let exact = |&entry: &i64| Value::from(Fraction::new(entry, stakes.scale.unit).to_string());
        match value.entries() {
            [only] => Self {
                value: Some(number(stakes, *only)),
                payoffs: None,
                exact: has_chance.then(|| exact(only)),
            },
            payoffs => Self {
                value: None,
                payoffs: Some(payoffs.iter().map(|&payoff| number(stakes, payoff)).collect()),
                exact: has_chance.then(|| payoffs.iter().map(exact).collect()),
            },
        }
    }
}

/// A value as a JSON number. A decimal of up to 15 digits is exact, and any other fraction is
/// rounded.
pub(crate) fn number(stakes: Stakes, value: i64) -> Number {
    let Fraction { numerator, denominator, .. } = stakes.scale.fraction(value);
    let quotient =
        (denominator > 1).then(|| Number::from_f64(numerator as f64 / denominator as f64));
    quotient.flatten().unwrap_or_else(|| numerator.into())
}

/// α or β as a JSON number, or `None` if it is infinite.
pub(crate) fn limit(stakes: Stakes, value: i64) -> Option<Number> {
    (value != i64::MIN && value != i64::MAX).then(|| number(stakes, value))
}

pub(super) fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let graph = &scene.tree.graph;
    let edges = graph.edge_references().map(|reference| edge(scene, reference));
    out.write_all(b"{\"nodes\":")?;
    write_list(graph.node_indices().map(|index| node(scene, index)), out)?;
    out.write_all(b",\n\"edges\":")?;
    write_list(edges, out)?;
    out.write_all(b"}\n")
}

fn edge<'a>(scene: &Scene<'a>, edge: EdgeReference<TreeEdge>) -> JsonEdge<'a> {
    let TreeEdge { index, best, .. } = *edge.weight();
    let position = scene.tree.graph[edge.source()].state.position;
    let probability = scene.game.probability(position, index);
    JsonEdge {
        from: edge.source().index(),
        to: edge.target().index(),
        facts: scene.game.move_facts(position, index),
        probability: probability.map(|probability| probability.without_a_point().to_string()),
        best,
    }
}

fn node(scene: &Scene, index: NodeIndex) -> JsonNode {
    let tree = scene.tree;
    let stakes = scene.properties.stakes;
    let TreeNode { state, mark, .. } = &tree.graph[index];
    // A merged node has many paths, and so no running difference.
    let has_path = tree.view != View::Dag;
    let player = if has_path { state.player() } else { scene.mover(state) };
    let has_final = has_path || !scene.shows_leads();
    let entered = tree.search.as_ref().and_then(|search| search.entered.get(&index));
    let mut value = JsonValue::new(scene.properties, scene.game.payoffs(state));
    let zero_sum = value.value.take().map(|result| JsonLead {
        to_go: number(stakes, state.lead.0),
        final_: has_final.then_some(result),
    });
    JsonNode {
        id: index.index(),
        position: scene.game.facts(state.position),
        mover: if state.is_chance() { Some(0) } else { player.map(Seat::number) },
        running: scene.properties.has_gains.then_some(has_path.then_some(state.running.0)),
        zero_sum,
        value,
        folded: tree.hidden.contains_key(&index),
        estimate: scene.game.is_at_depth_limit(state.position),
        cache_hit: *mark == Mark::Hit,
        skipped: *mark == Mark::Pruned,
        search: entered.map(|entered| search(stakes, entered)),
    }
}

fn search(stakes: Stakes, entered: &Entered) -> JsonSearch {
    JsonSearch {
        alpha: limit(stakes, entered.window.alpha),
        beta: limit(stakes, entered.window.beta),
        returned: entered.is_returned.then(|| number(stakes, entered.value)),
        bound: entered.bound.name(),
    }
}

pub(crate) fn write_list(
    items: impl Iterator<Item = impl Serialize>,
    out: &mut impl Write,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (i, item) in items.enumerate() {
        out.write_all(if i == 0 { b"\n  " } else { b",\n  " })?;
        serde_json::to_writer(&mut *out, &item)?;
    }
    out.write_all(b"]")
}

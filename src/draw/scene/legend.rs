//! A picture's legend and its description. Both mention only what the picture shows.

use super::{Detail, Highlight, LegendLength, Purpose, Quantity, Role, Scene, Stroke, Symbol};
use crate::named::Named;
use crate::tree::{View, root};
use crate::words::say;

/// The shape or line that a legend entry explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sample {
    Node(Role),
    Symbol(Symbol),
    Edge(Stroke),
}

impl Sample {
    /// The sample for nodes in this role, in a picture that may draw the players as triangles.
    pub fn of(role: Role, has_triangles: bool) -> Self {
        let symbol = Symbol::ALL.iter().copied().find(|symbol| symbol.role() == role);
        let symbol = symbol.filter(|_| has_triangles || role == Role::Chance);
        symbol.map_or(Self::Node(role), Self::Symbol)
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Symbol(kind) => kind.name(),
            Self::Node(role) => role.class(),
            Self::Edge(stroke) => stroke.class(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct LegendEntry {
    pub sample: Sample,
    pub text: String,
}

impl Scene<'_> {
    /// The legend to draw in the picture. A step's picture has none, since it has a sentence.
    pub fn legend(&self) -> Vec<LegendEntry> {
        let has_legend =
            self.style.legend_length() >= LegendLength::Legend && self.snapshot.is_none();
        if has_legend { self.marks() } else { Vec::new() }
    }

    /// Each kind of node and edge in the picture, with its meaning.
    pub fn marks(&self) -> Vec<LegendEntry> {
        let graph = &self.tree.graph;
        let mut roles = Vec::new();
        for role in graph.node_indices().map(|node| self.role(node)) {
            if !roles.contains(&role) {
                roles.push(role);
            }
        }
        let has_stroke = |wanted: &Stroke| {
            let mut strokes = graph.edge_indices().map(|edge| self.stroke(edge));
            strokes.any(|(stroke, dot)| stroke == *wanted || (dot && *wanted == Stroke::AlsoBest))
        };
        let nodes = Role::ALL.into_iter().filter(|role| roles.contains(role));
        let edges = Stroke::ALL.into_iter().filter(has_stroke);
        let nodes = nodes.filter_map(|role| self.node_entry(role));
        nodes.chain(edges.filter_map(|stroke| self.edge_entry(stroke))).collect()
    }

    fn node_entry(&self, role: Role) -> Option<LegendEntry> {
        let words = &self.words;
        let text = match role {
            Role::ToMove(player) => say!(words, "legend-to-move", who = words.name(player)),
            Role::Chance => say!(words, "legend-chance"),
            Role::Won(player) => say!(words, "legend-won", who = words.name(player)),
            Role::Tied => words.outcome(0),
            Role::Unvisited if self.tree.view == View::Memo => say!(words, "legend-hit"),
            Role::Unvisited if self.style.purpose == Purpose::Stage(Quantity::Lead) => {
                say!(words, "legend-hit-or-below")
            }
            Role::Unvisited => say!(words, "legend-pruned"),
            Role::Estimate => say!(words, "legend-estimate"),
            Role::Position => return None,
        };
        Some(LegendEntry { sample: Sample::of(role, self.shows_triangles), text })
    }

    fn edge_entry(&self, stroke: Stroke) -> Option<LegendEntry> {
        let greedy = self.tree.greedy;
        let both_greedy = greedy.is_some_and(|greedy| greedy.both_greedy);
        let id = match stroke {
            Stroke::Best | Stroke::Greedy if self.snapshot.is_some() && greedy.is_none() => {
                (stroke == Stroke::Best).then_some("legend-picked")?
            }
            Stroke::Best if self.greedy_is_the_best_line() => "legend-best-and-greedy",
            Stroke::Best => "legend-best",
            Stroke::AlsoBest => "legend-also-best",
            Stroke::Greedy => match (both_greedy, self.shares_edges()) {
                (false, false) => "legend-greedy",
                (false, true) => "legend-greedy-differs",
                (true, false) => "legend-both-greedy",
                (true, true) => "legend-both-greedy-differs",
            },
            Stroke::Plain | Stroke::Unvisited => return None,
        };
        Some(LegendEntry { sample: Sample::Edge(stroke), text: say!(self.words, id) })
    }

    /// Whether the two lines agree to the end of the game.
    fn greedy_is_the_best_line(&self) -> bool {
        let mut edges = self.tree.graph.edge_weights();
        self.highlight() == Highlight::Both
            && self.tree.greedy.is_some_and(|greedy| !greedy.parts)
            && edges.all(|edge| edge.on_best_line == edge.on_greedy_line)
    }

    fn shares_edges(&self) -> bool {
        let mut edges = self.tree.graph.edge_weights();
        self.highlight() == Highlight::Both
            && edges.any(|edge| edge.on_best_line && edge.on_greedy_line)
    }

    /// The legend in words, for formats that cannot draw its samples.
    pub fn legend_in_words(&self) -> Vec<String> {
        let entries = self.legend().into_iter().map(|entry| self.in_words(&entry));
        entries.chain(self.notes()).collect()
    }

    /// A legend entry as text, with a description instead of its sample.
    pub fn in_words(&self, entry: &LegendEntry) -> String {
        say!(
            self.words,
            "legend-in-words",
            sample = entry.sample.class(),
            text = entry.text.as_str()
        )
    }

    /// A short name for the picture, such as "Game tree for [1, 5, 2]".
    pub fn name(&self) -> String {
        let row = self.game.phrase(&self.words, self.tree.top().position);
        say!(self.words, "picture-name", view = self.tree.view.name(), row = row)
    }

    /// A description of the picture for screen readers.
    pub fn description(&self) -> String {
        let words = &self.words;
        let graph = &self.tree.graph;
        let size =
            say!(words, "picture-size", nodes = graph.node_count(), edges = graph.edge_count());
        if self.snapshot.is_some() || self.style.is_blank {
            return size;
        }
        let verdict = words.verdict(self.game.payoffs(self.tree.top()));
        let mut normal = self.with_detail(Detail::Normal);
        normal.style.is_spelled_out = true;
        let mut moves = Vec::new();
        let mut at = root();
        while let Some((edge, next)) =
            self.tree.children(at).into_iter().find(|&(edge, _)| graph[edge].on_best_line)
        {
            let label = Some(normal.edge_label(edge, None)).filter(|label| !label.is_empty());
            moves
                .push(label.unwrap_or_else(|| self.game.phrase(words, graph[next].state.position)));
            at = next;
        }
        let line =
            (!moves.is_empty()).then(|| say!(words, "picture-line", moves = moves.join("; ")));
        words.join([size, say!(words, "picture-result", verdict = verdict)].into_iter().chain(line))
    }
}

impl LegendEntry {
    pub fn has_dot(&self) -> bool {
        self.sample == Sample::Edge(Stroke::AlsoBest)
    }
}

//! A picture's legend and its description. Both mention only what the picture shows.

use super::{Detail, Highlight, Labels, Purpose, Role, Scene, Stroke};
use crate::count::grouped;
use crate::named::Named;
use crate::tree::{Mark, View, root};
use crate::words::say;

/// The mark that an entry explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sample {
    Node(Role),
    Edge(Stroke),
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub sample: Sample,
    pub text: String,
}

impl Scene<'_> {
    pub fn legend(&self) -> Vec<Entry> {
        let (graph, words) = (&self.tree.graph, &self.words);
        let (mut roles, mut strokes) = (Vec::new(), Vec::new());
        for role in graph.node_weights().map(|node| self.role(node)) {
            if !roles.contains(&role) {
                roles.push(role);
            }
        }
        for (stroke, dot) in graph.edge_indices().map(|edge| self.stroke(edge)) {
            for stroke in [stroke, if dot { Stroke::AlsoBest } else { stroke }] {
                if !strokes.contains(&stroke) {
                    strokes.push(stroke);
                }
            }
        }
        let nodes = Role::ALL.into_iter().filter(|role| roles.contains(role)).filter_map(|role| {
            let text = match role {
                Role::ToMove(player) => say!(words, "legend-to-move", who = words.name(player)),
                Role::Won(player) => say!(words, "legend-won", who = words.name(player)),
                Role::Tied => say!(words, "legend-tied"),
                Role::Unvisited if self.tree.view == View::Memo => say!(words, "legend-hit"),
                Role::Unvisited => say!(words, "legend-skipped"),
                Role::Position => return None,
            };
            Some(Entry { sample: Sample::Node(role), text })
        });
        let edges = Stroke::ALL.into_iter().filter(|stroke| strokes.contains(stroke)).filter_map(
            |stroke| {
                let id = match stroke {
                    Stroke::Best if self.greedy_is_the_best_line() => "legend-best-and-greedy",
                    Stroke::Best => "legend-best",
                    Stroke::AlsoBest => "legend-also-best",
                    Stroke::Greedy if self.shares_edges() => "legend-greedy-differs",
                    Stroke::Greedy => "legend-greedy",
                    Stroke::Plain | Stroke::Unvisited => return None,
                };
                Some(Entry { sample: Sample::Edge(stroke), text: say!(words, id) })
            },
        );
        nodes.chain(edges).collect()
    }

    /// Whether the two lines agree on every edge that is drawn.
    fn greedy_is_the_best_line(&self) -> bool {
        let mut edges = self.tree.graph.edge_weights();
        self.highlight() == Highlight::Both
            && edges.all(|edge| edge.on_best_line == edge.on_greedy_line)
    }

    fn shares_edges(&self) -> bool {
        let mut edges = self.tree.graph.edge_weights();
        self.highlight() == Highlight::Both
            && edges.any(|edge| edge.on_best_line && edge.on_greedy_line)
    }

    /// The legend in words, for formats that cannot draw its samples.
    pub fn legend_in_words(&self) -> Vec<String> {
        let entries = self.legend().into_iter().map(|entry| {
            let class = match entry.sample {
                Sample::Node(role) => role.class(),
                Sample::Edge(stroke) => stroke.class(),
            };
            say!(self.words, "legend-in-words", sample = class, text = entry.text)
        });
        entries.chain(self.notes()).collect()
    }

    /// Sentences on how to read the labels, the view and the folding.
    pub fn notes(&self) -> Vec<String> {
        let (words, view, rules) = (&self.words, self.tree.view, &self.words.game.rules);
        let (style, by_position) = (self.style, view.is_about_positions());
        let scored = !rules.is_pile() && !by_position;
        let full = style.labels == Labels::Full;
        let shows_final = full || self.tree.is_folded() || style.purpose != Purpose::Diagram;
        let bare = self.detail == Detail::Bare;
        let top = &self.tree.graph[root()];
        let labels = style.labels.name();
        let skips = self.tree.graph.node_weights().any(|node| node.mark == Mark::Skipped);
        let notes = [
            (view == View::Memo, "note-memo"),
            (view == View::AlphaBeta, "note-alphabeta"),
            (view == View::AlphaBeta && !skips, "note-nothing-skipped"),
            (view == View::Strategy, "note-strategy"),
            (scored && !bare, "note-running"),
            (scored && !bare && shows_final, "note-final"),
            (scored && bare, "note-bare-tree"),
            (!rules.is_pile() && !bare && (by_position || full), "note-to-go"),
            (self.names_by_place(), "note-bare-dag"),
            (rules.is_pile() && !by_position, "note-pile"),
            (words.gains_need_saying() && !bare && !self.is_tangled(), "note-gain"),
        ];
        let (who, outcome) =
            (words.name(top.winner()), top.winner().signed(top.final_difference()));
        let say =
            |id| say!(words, id, labels = labels, who = who, outcome = words.outcome(outcome));
        let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| say(id));
        notes.chain(self.fold_note()).collect()
    }

    pub fn fold_note(&self) -> Option<String> {
        let (shown, all) =
            (grouped(self.tree.graph.node_count()), self.tree.whole_size.to_string());
        self.tree.is_folded().then(|| say!(self.words, "note-folded", shown = shown, all = all))
    }

    /// What the picture is, in a few words.
    pub fn name(&self) -> String {
        let row = self.words.position(self.tree.graph[root()].span);
        say!(self.words, "picture-name", view = self.tree.view.name(), row = row)
    }

    /// The picture in words, for a reader who cannot see it.
    pub fn description(&self) -> String {
        let (words, graph) = (&self.words, &self.tree.graph);
        let size =
            say!(words, "picture-size", nodes = graph.node_count(), edges = graph.edge_count());
        if self.style.purpose == Purpose::Exercise {
            return size;
        }
        let verdict = words.verdict(graph[root()].final_difference());
        let best_line = graph.edge_indices().filter(|&edge| graph[edge].on_best_line);
        let normal = self.with_detail(Detail::Normal);
        let mut moves: Vec<_> = best_line
            .map(|edge| (graph[self.ends(edge).0].span.len(), normal.edge(edge).label))
            .collect();
        moves.sort_by_key(|(left, _)| std::cmp::Reverse(*left));
        let moves: Vec<_> = moves.into_iter().map(|(_, label)| label).collect();
        let line =
            (!moves.is_empty()).then(|| say!(words, "picture-line", moves = moves.join("; ")));
        words.join([size, say!(words, "picture-result", verdict = verdict)].into_iter().chain(line))
    }
}

impl Entry {
    pub fn has_dot(&self) -> bool {
        self.sample == Sample::Edge(Stroke::AlsoBest)
    }
}

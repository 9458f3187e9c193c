//! A picture's legend and its description. Both mention only what the picture shows.

use super::{Detail, Highlight, Labels, Purpose, Role, Scene, Stroke};
use crate::count::grouped;
use crate::named::Named;
use crate::score::{Player, Prize};
use crate::search::Convention;
use crate::tree::{Mark, Searching, View, root};
use crate::words::say;

/// The mark that an entry explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sample {
    Node(Role),
    Triangle(Player),
    Edge(Stroke),
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub sample: Sample,
    pub text: String,
}

impl Scene<'_> {
    pub fn legend(&self) -> Vec<Entry> {
        if self.moment.is_some() {
            return Vec::new();
        }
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
                Role::Tied => words.outcome(0),
                Role::Unvisited if self.tree.view == View::Memo => say!(words, "legend-hit"),
                Role::Unvisited => say!(words, "legend-skipped"),
                Role::Position => return None,
            };
            let sample = match role {
                Role::ToMove(player) if self.shows_triangles => Sample::Triangle(player),
                _ => Sample::Node(role),
            };
            Some(Entry { sample, text })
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
                Sample::Triangle(player) => ["max", "min"][player as usize],
                Sample::Node(role) => role.class(),
                Sample::Edge(stroke) => stroke.class(),
            };
            say!(self.words, "legend-in-words", sample = class, text = entry.text)
        });
        entries.chain(self.notes()).collect()
    }

    /// Sentences on how to read the labels, the view and the folding.
    pub fn notes(&self) -> Vec<String> {
        if let Some(moment) = self.moment {
            return moment.notes.clone();
        }
        let (words, view, style, prize) =
            (&self.words, self.tree.view, self.style, self.nature.stakes.prize);
        let (to_go, searched) = (self.shows_to_go(), self.tree.search.is_some());
        let (minimal, bare) = (style.labels == Labels::Minimal, self.detail == Detail::Bare);
        let scored = prize == Prize::Points && !to_go;
        let full = style.labels == Labels::Full && !searched;
        let shows_final = (full || self.tree.is_folded() || style.purpose != Purpose::Diagram)
            && !searched
            && !minimal;
        let in_words = prize == Prize::Victory && self.tells_winners();
        let notes = [
            (view == View::Memo, "note-memo"),
            (view == View::Strategy, "note-strategy"),
            (scored && minimal && !searched, "note-minimal"),
            (scored && minimal && searched, "note-minimal-leaves"),
            (scored && !minimal && !bare, "note-running"),
            (scored && !bare && shows_final, "note-final"),
            (scored && !minimal && bare && !searched, "note-bare-tree"),
            (
                !in_words && !minimal && !self.names_by_place() && (to_go || (full && scored)),
                "note-to-go",
            ),
            (minimal && to_go, "note-minimal-to-go"),
            (self.names_by_place(), "note-bare-dag"),
            (in_words && !to_go, "note-pile"),
            (prize == Prize::Victory && !in_words && !to_go, "note-signs"),
            (prize == Prize::Payoff && !to_go && !searched, "note-payoff"),
        ];
        let top = self.tree.top();
        let (who, outcome) =
            (words.name(top.favoured()), words.outcome_for(top.favoured(), top.final_difference()));
        let say = |id| {
            say!(words, id, labels = style.labels.name(), who = who, outcome = outcome.clone())
        };
        let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| say(id));
        let is_labelled =
            !(self.is_tangled() || bare && (self.is_merged() || self.nature.lattice.is_some()));
        let moves = self.game.key_to_moves(words).filter(|_| is_labelled);
        let search = self.tree.search.iter().flat_map(|search| self.search_notes(search));
        let counts = self.tree.is_folded() && self.has_bare_counts();
        let counts = counts.then(|| say!(words, "note-folded-moves"));
        notes.chain(moves).chain(search).chain(self.fold_note()).chain(counts).collect()
    }

    fn search_notes(&self, search: &Searching) -> [String; 2] {
        let (words, all) = (&self.words, search.leaves.to_string());
        let Convention { cut, order } = search.convention;
        let read = match search.leaves_read {
            Some(read) => say!(
                words,
                "note-read",
                n = search.leaves.exact().unwrap_or(0),
                read = read.to_string(),
                all = all
            ),
            None => say!(words, "note-unsearched"),
        };
        let skips = self.tree.graph.node_weights().any(|node| node.mark == Mark::Skipped);
        let nothing =
            (!skips && self.tree.is_folded()).then(|| say!(words, "note-nothing-skipped"));
        let how = say!(words, "note-alphabeta", cut = cut.name(), order = order.name());
        [words.join([how, read].into_iter().chain(nothing)), say!(words, "note-window")]
    }

    pub fn fold_note(&self) -> Option<String> {
        let (shown, all) =
            (grouped(self.tree.graph.node_count()), self.tree.whole_size.to_string());
        let view = self.tree.view.name();
        self.tree
            .is_folded()
            .then(|| say!(self.words, "note-folded", shown = shown, all = all, view = view))
    }

    /// What the picture is, in a few words.
    pub fn name(&self) -> String {
        let row = self.game.phrase(&self.words, self.tree.top().position);
        say!(self.words, "picture-name", view = self.tree.view.name(), row = row)
    }

    /// The picture in words, for a reader who cannot see it.
    pub fn description(&self) -> String {
        let (words, graph) = (&self.words, &self.tree.graph);
        let size =
            say!(words, "picture-size", nodes = graph.node_count(), edges = graph.edge_count());
        if self.moment.is_some() {
            return size;
        }
        let verdict = words.verdict(self.tree.top().final_difference());
        let (normal, mut moves, mut at) = (self.with_detail(Detail::Normal), Vec::new(), root());
        while let Some((edge, next)) =
            self.tree.children(at).into_iter().find(|&(edge, _)| graph[edge].on_best_line)
        {
            let label = Some(normal.edge(edge).label).filter(|label| !label.is_empty());
            moves
                .push(label.unwrap_or_else(|| self.game.phrase(words, graph[next].state.position)));
            at = next;
        }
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

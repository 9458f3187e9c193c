//! What each node and edge shows at one step. Nothing shows before the method has found it.

use petgraph::graph::NodeIndex;

use super::Stage;
use crate::draw::scene::{Moment, NodeLook, Part, Role, Scene, Stroke};
use crate::score::{Player, Prize};
use crate::search::steps::{Call, Course, Event, Fate, Method, Recursion, Step};
use crate::search::{Bound, Window};
use crate::words::say;

/// What the method knows of a node.
#[derive(Clone, Default)]
struct Known {
    value: Option<(i64, Bound)>,
    /// The place of the move that it has chosen there.
    chosen: Option<u32>,
    window: Option<Window>,
    /// The value that has caused a cut.
    cut: Option<i64>,
    is_hit: bool,
    is_skipped: bool,
}

/// How far a recursion has got with a node.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Waiting,
    /// It is this call of those in progress.
    Active(usize),
    Done,
    Skipped,
}

impl Stage<'_> {
    /// With `is_lit`, the node at work stands out.
    pub fn moment(&self, step: &Step, is_lit: bool) -> Moment {
        let (scene, graph, known) = (self.scene(), &self.tree.graph, self.known(step));
        let at_work = self.nearest(&step.path);
        let look = |node: NodeIndex| {
            let is_at_work = match step.event {
                Event::Start => false,
                Event::Cell => {
                    self.game.index(graph[node].state.position)
                        == self.game.index(step.state.position)
                }
                _ => at_work == Some(node),
            };
            NodeLook { lit: is_lit && is_at_work, ..self.look(&scene, node, &known[node.index()]) }
        };
        let stroke = |edge: &petgraph::graph::Edge<crate::tree::Edge>| match known
            [edge.source().index()]
        .chosen
            == Some(edge.weight.place)
        {
            _ if known[edge.target().index()].is_skipped => Stroke::Unvisited,
            true if self.run.method == Method::Greedy => Stroke::Greedy,
            // An only move is no choice.
            true if graph.edges(edge.source()).nth(1).is_some() => Stroke::Best,
            _ => Stroke::Plain,
        };
        let strokes = graph.raw_edges().iter().map(stroke).collect();
        Moment { nodes: graph.node_indices().map(look).collect(), strokes, notes: Vec::new() }
    }

    /// Labels that take as much room as those of any step.
    pub(super) fn roomiest(&self) -> Moment {
        let mut moment = self.moment(&self.run.step(self.game, self.run.last), false);
        if self.run.method == Method::AlphaBeta {
            let value = |look: &NodeLook| look.lines.iter().position(|(part, _)| part.is_value());
            // While it is searched, a node shows a child's value as a bound.
            for edge in self.tree.graph.raw_edges() {
                let [parent, child] = [edge.source(), edge.target()].map(NodeIndex::index);
                let (Some(own), Some(theirs)) =
                    (value(&moment.nodes[parent]), value(&moment.nodes[child]))
                else {
                    continue;
                };
                let bound = format!(
                    "≥ {}",
                    moment.nodes[child].lines[theirs].1.trim_start_matches(['≤', '≥', ' '])
                );
                let line = &mut moment.nodes[parent].lines[own];
                if bound.chars().count() > line.1.chars().count() {
                    *line = (Part::Value, bound);
                }
            }
        }
        moment
    }

    fn known(&self, step: &Step) -> Vec<Known> {
        let (game, graph) = (self.game, &self.tree.graph);
        let exact = |value| Some((value, Bound::Exact));
        let of_line = |node| {
            let (path, running) = (self.path(node), graph[node].state.running.0);
            let value = exact(running).filter(|_| step.path.starts_with(&path));
            Known {
                value,
                chosen: value.and(step.path.get(path.len()).copied()),
                ..Known::default()
            }
        };
        let of_cell = |node: NodeIndex| {
            let state = &graph[node].state;
            match game.row().is_some_and(|row| {
                !game.is_over(state.position)
                    && self.run.has_filled(row, step, state.position.span())
            }) {
                true => Known {
                    value: exact(state.to_go.0),
                    chosen: game.best(state).map(|best| best.place),
                    ..Known::default()
                },
                false => Known::default(),
            }
        };
        match &self.run.course {
            Course::Line(_) => graph.node_indices().map(of_line).collect(),
            Course::Cells => graph.node_indices().map(of_cell).collect(),
            Course::Calls(recursion) => self.known_to(recursion, step),
        }
    }

    fn known_to(&self, recursion: &Recursion, step: &Step) -> Vec<Known> {
        let game = self.game;
        let below = |(call, progress): (Call, Progress)| -> Vec<(Call, Progress)> {
            let calls = recursion.below(game, &call).into_iter().enumerate();
            calls.map(|(turn, child)| (child, progress.below(step, turn, child.fate))).collect()
        };
        let at = |calls: &[(Call, Progress)], place| {
            calls.iter().find(|(call, _)| call.place == place).copied()
        };
        let start = (Call::root(game), Progress::of_frame(step, 0));
        let top =
            self.top.iter().fold(start, |above, &place| at(&below(above), place).unwrap_or(above));

        let mut met = vec![top; self.tree.graph.node_count()];
        let mut known = Vec::new();
        // A parent comes before its children.
        for node in self.tree.graph.node_indices() {
            let ((call, progress), calls) = (met[node.index()], below(met[node.index()]));
            for (edge, child) in self.tree.children(node) {
                met[child.index()] = at(&calls, self.tree.graph[edge].place).unwrap_or(top);
            }
            known.push(self.known_at(recursion, &call, progress, &calls));
        }
        known
    }

    fn known_at(
        &self,
        recursion: &Recursion,
        call: &Call,
        progress: Progress,
        below: &[(Call, Progress)],
    ) -> Known {
        let (game, mover, searches) =
            (self.game, call.state.mover, self.run.method == Method::AlphaBeta);
        if matches!(progress, Progress::Waiting | Progress::Skipped) {
            return Known { is_skipped: progress == Progress::Skipped, ..Known::default() };
        }
        let results = || {
            below
                .iter()
                .filter(|(_, progress)| *progress == Progress::Done)
                .map(|(child, _)| (child.place, recursion.result(game, child)))
        };
        let (returned, bound) = recursion.result(game, call);
        let value = match progress {
            Progress::Done => Some((returned, bound)),
            // The mover can secure what a move is known to be worth at least.
            _ => {
                let secured = if mover == Player::First { Bound::AtLeast } else { Bound::AtMost };
                let proofs = results()
                    .map(|(_, result)| result)
                    .filter(|&(_, bound)| searches && [Bound::Exact, secured].contains(&bound));
                proofs
                    .map(|(value, _)| (value, secured))
                    .max_by_key(|&(value, _)| mover.signed(value))
            }
        };
        let chosen = match (progress, call.fate, bound) {
            (Progress::Done, Fate::Made, Bound::Exact) if searches => results()
                .find(|&(_, result)| result == (returned, Bound::Exact))
                .map(|(place, _)| place),
            (Progress::Done, Fate::Made, Bound::Exact) => {
                game.best(&call.state).map(|best| best.place)
            }
            _ => None,
        };
        let is_cut = searches && below.iter().any(|(_, progress)| *progress == Progress::Skipped);
        // With a single move there is nothing to cut, so a box saves the room.
        let has_window = searches && below.len() > usize::from(!game.nature().is_textbook);
        let (window, cut) = (has_window.then_some(call.window), is_cut.then_some(returned));
        Known { value, chosen, window, cut, is_hit: call.fate == Fate::Hit, is_skipped: false }
    }

    fn look(&self, scene: &Scene, node: NodeIndex, known: &Known) -> NodeLook {
        let (state, words, method) = (&self.tree.graph[node].state, &scene.words, self.run.method);
        let (is_over, prize) = (self.game.is_over(state.position), scene.nature.stakes.prize);
        let value = known.value.map(|(value, bound)| match bound {
            Bound::Exact => self.run.value(self.game, words, value),
            _ => scene.bounded(bound, value),
        });
        // A finished game's number is given, not found.
        let is_bare = is_over && prize != Prize::Victory;
        let mut lines = if is_bare { Vec::new() } else { scene.position_lines(state) };
        if method == Method::Greedy && !is_over {
            scene.add_running(
                state,
                if value.is_some() { Part::Value } else { Part::Pending },
                &mut lines,
            );
        } else if is_bare && method.finds_values_to_go() {
            // It is no value to go, and must not look like one.
            scene.add_running(state, Part::Running, &mut lines);
        } else if is_bare {
            lines.push(
                value.map_or((Part::Pending, words.signed(state.final_difference())), |value| {
                    (Part::Value, value)
                }),
            );
        } else {
            scene.add_running(state, Part::Running, &mut lines);
            lines.push(value.map_or((Part::Pending, "?".to_owned()), |value| (Part::Value, value)));
        }
        lines.extend(scene.folded_line(node));
        lines.extend(known.is_hit.then(|| (Part::Remark, say!(words, "label-hit"))));
        if let Some([alpha, beta]) = known.window.map(|window| scene.window_lines(window)) {
            lines.extend(match scene.nature.is_textbook {
                true => vec![alpha, beta],
                false => vec![(Part::Window, format!("{}, {}", alpha.1, beta.1))],
            });
        }
        let cut = self.run.convention.cut;
        lines.extend(
            known
                .cut
                .zip(known.window)
                .map(|(value, window)| scene.cut_reason(state.mover, Some(value), window, cut)),
        );
        let role = match () {
            _ if known.is_skipped || known.is_hit => Role::Unvisited,
            _ if is_over && (known.value.is_none() || method.finds_values_to_go()) => {
                Role::Position
            }
            _ => scene.role_of(state),
        };
        scene.look(node, lines, role)
    }
}

impl Progress {
    fn of_frame(step: &Step, frame: usize) -> Self {
        match step.frames.len().checked_sub(frame + 1) {
            None => Self::Waiting,
            Some(0) if matches!(step.event, Event::Leaf | Event::Hit | Event::Return) => Self::Done,
            Some(_) => Self::Active(frame),
        }
    }

    /// The progress of the node that has this turn among those below.
    fn below(self, step: &Step, turn: usize, fate: Fate) -> Self {
        match (self, fate) {
            (Self::Waiting, _) | (_, Fate::Needless) => Self::Waiting,
            (Self::Skipped, _) | (Self::Done, Fate::Skipped) => Self::Skipped,
            (Self::Done, _) => Self::Done,
            (Self::Active(frame), _) => match step.frames[frame].finished {
                finished if turn < finished => Self::Done,
                _ if step.event == Event::Cut && frame + 1 == step.frames.len() => Self::Skipped,
                finished if turn == finished => Self::of_frame(step, frame + 1),
                _ => Self::Waiting,
            },
        }
    }
}

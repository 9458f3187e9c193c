//! The text of nodes and edges.

use petgraph::graph::NodeIndex;

use super::{Detail, Labels, Part, Purpose, Scene};
use crate::count::Count;
use crate::game::{MoveFacts, State, Wording};
use crate::score::{ByPlayer, Player, Prize};
use crate::search::{Bound, Cut, Window};
use crate::tree::{Entered, Mark, View, root};
use crate::words::{Words, say};

pub(crate) type Lines = Vec<(Part, String)>;

/// The words that labels are made of, looked up once because a tree may have millions of labels.
#[derive(Clone)]
pub(super) struct Terms {
    running: String,
    to_go: String,
    final_: String,
    takes: ByPlayer<String>,
    selects: ByPlayer<String>,
    /// By the sign of the final difference.
    winners: [String; 3],
}

impl Terms {
    pub fn new(words: &Words) -> Self {
        let selects = |player: Player| {
            let name = match words.voice.players {
                Some(_) => words.name(player).to_owned(),
                None => say!(words, "label-classic-player", n = player.number()),
            };
            format!("{name} {}", say!(words, "label-select"))
        };
        Self {
            running: say!(words, "label-running"),
            to_go: say!(words, "label-to-go"),
            final_: say!(words, "label-final"),
            takes: ByPlayer(
                Player::BOTH.map(|player| say!(words, "label-who-takes", who = words.name(player))),
            ),
            selects: ByPlayer(Player::BOTH.map(selects)),
            winners: [-1, 0, 1].map(|difference| words.winner(difference)),
        }
    }
}

impl Scene<'_> {
    pub(super) fn node_label(&self, index: NodeIndex) -> Lines {
        let (node, words) = (&self.tree.graph[index], &self.words);
        let (state, folded) = (&node.state, self.tree.hidden.contains_key(&index));
        let mut lines = self.position_lines(state);
        match self.tree.search.as_ref().filter(|_| !self.game.is_over(state.position)) {
            Some(search) => {
                self.add_running(state, Part::Running, &mut lines);
                if let Some(entered) = search.entered.get(&index) {
                    lines.push((Part::Value, self.bounded(entered.bound, entered.value)));
                    lines.extend(self.window_lines(entered.window));
                    lines.extend(self.cut_line(state, entered, search.convention.cut));
                }
            }
            None if self.shows_to_go() => self.add_value_to_go(state, &mut lines),
            None if self.nature.stakes.prize == Prize::Points => {
                self.add_differences(state, folded, &mut lines)
            }
            None => lines.push((Part::Value, self.result(state))),
        }
        match node.mark {
            Mark::Hit => lines.push((Part::Remark, say!(words, "label-hit"))),
            // In a textbook's tree the dashes say so.
            Mark::Skipped if !self.nature.is_textbook => {
                lines.push((Part::Remark, say!(words, "label-skipped")))
            }
            _ => {}
        }
        if index == root() {
            lines.extend(self.leaves_read_line());
        }
        lines.extend(self.folded_line(index));
        lines
    }

    /// The root carries the count, since Mermaid and a tight fit have no room for notes.
    fn leaves_read_line(&self) -> Option<(Part, String)> {
        let search = self.tree.search.as_ref().filter(|search| search.leaves > Count::ONE)?;
        let (read, all) = (search.leaves_read?.to_string(), search.leaves.to_string());
        Some((Part::Remark, say!(self.words, "label-read", read = read, all = all)))
    }

    /// What tells the node's position, if anything needs to.
    pub fn position_lines(&self, &State { position, .. }: &State) -> Lines {
        let is_bare_number = match self.nature.stakes.prize {
            Prize::Points => self.style.labels == Labels::Minimal,
            _ => self.nature.is_textbook && self.game.is_over(position),
        };
        let mut lines = Vec::with_capacity(4);
        if is_bare_number {
            return lines;
        }
        let places = self.names_by_place().then(|| self.game.cell(&self.words, position)).flatten();
        let is_brief = self.detail == Detail::Brief
            || (self.detail == Detail::Bare && self.style.fit.is_some());
        let label = match places {
            Some([_, places]) => places,
            None => self.game.label(&self.words, position, if is_brief { 12 } else { 26 }),
        };
        match label.contains('\n') {
            true => lines.extend(label.lines().map(|line| (Part::Board, line.replace('.', "·")))),
            false => lines.push((Part::Position, label)),
        }
        lines
    }

    pub fn folded_line(&self, index: NodeIndex) -> Option<(Part, String)> {
        let hidden = self.tree.hidden.get(&index)?;
        let id = match self.detail {
            _ if self.tree.view == View::Dag && !self.has_bare_counts() => "label-folded-moves",
            // A long count would make a whole level too wide for the screen.
            _ if self.style.purpose == Purpose::Stage
                && hidden.exact().is_none_or(|count| count > 999) =>
            {
                "label-folded-many"
            }
            Detail::Normal if !self.is_terse() => "label-folded-nodes",
            _ => "label-folded",
        };
        Some((Part::Remark, self.words.counted(id, *hidden)))
    }

    /// Whether merged nodes leave it to a note to say that their counts are of moves.
    pub(super) fn has_bare_counts(&self) -> bool {
        self.is_merged() && self.nature.lattice.is_none() && self.detail != Detail::Normal
    }

    /// Whether nodes and edges say as little as they can.
    pub fn is_terse(&self) -> bool {
        self.style.labels == Labels::Minimal || self.style.purpose == Purpose::Stage
    }

    pub(super) fn names_by_place(&self) -> bool {
        self.detail == Detail::Bare
            && self.tree.view == View::Dag
            && self.nature.stakes.prize == Prize::Points
            && self.style.labels != Labels::Minimal
    }

    /// A value with the word that says which value it is.
    fn value(&self, term: &str, value: i64) -> String {
        let mut text = String::with_capacity(32);
        if self.detail != Detail::Bare && self.style.labels != Labels::Minimal {
            text = text + term + " ";
        }
        self.words.push_number(&mut text, "+", value);
        text
    }

    /// The result of best play, in a game without a running difference.
    fn result(&self, state: &State) -> String {
        let value = state.final_difference();
        match self.nature.stakes.prize {
            Prize::Victory if self.tells_winners() => {
                self.terms.winners[(value.signum() + 1) as usize].clone()
            }
            _ => self.words.signed(value),
        }
    }

    /// Whether a game of winning and losing is told in words, and not as +1, 0 and −1.
    pub(super) fn tells_winners(&self) -> bool {
        !self.is_terse() && self.tree.search.is_none()
    }

    /// `3`, `≤ 3` or `≥ 3`
    pub fn bounded(&self, bound: Bound, value: i64) -> String {
        let sign = match bound {
            Bound::Exact => "",
            Bound::AtMost => "≤ ",
            Bound::AtLeast => "≥ ",
        };
        format!("{sign}{}", self.words.signed(value))
    }

    pub fn window_lines(&self, Window { alpha, beta }: Window) -> [(Part, String); 2] {
        [("α", alpha), ("β", beta)]
            .map(|(name, value)| (Part::Window, format!("{name} {}", self.words.limit(value))))
    }

    fn cut_line(&self, state: &State, entered: &Entered, cut: Cut) -> Option<(Part, String)> {
        let returned = Some(entered.value).filter(|_| entered.is_returned);
        entered.cut.then(|| self.cut_reason(state.mover, returned, entered.window, cut))
    }

    pub fn cut_reason(
        &self,
        mover: Player,
        returned: Option<i64>,
        window: Window,
        cut: Cut,
    ) -> (Part, String) {
        let reason = cut.reason(&self.words, mover, returned, window);
        // A textbook's tree has a bar across the edges that are cut.
        (
            Part::Cut,
            if self.nature.is_textbook {
                reason
            } else {
                say!(self.words, "label-cut", reason = reason)
            },
        )
    }

    /// Adds the running difference, in a game that has one.
    pub fn add_running(&self, state: &State, part: Part, lines: &mut Lines) {
        match self.style.labels {
            _ if self.nature.stakes.prize != Prize::Points => {}
            Labels::Classic => {
                lines[0].1 += &format!(" ans = {}", self.words.number(state.running.0))
            }
            Labels::Minimal if part == Part::Running => {}
            _ => lines.push((part, self.value(&self.terms.running, state.running.0))),
        }
    }

    fn add_value_to_go(&self, state: &State, lines: &mut Lines) {
        let (words, prize) = (&self.words, self.nature.stakes.prize);
        // The table counts the last stone as a point, and so gives an empty pile 0. It is lost.
        let is_empty_pile = prize == Prize::Victory && self.nature.ends_empty && state.to_go.0 == 0;
        let to_go = if is_empty_pile { -1 } else { state.to_go.0 };
        if prize == Prize::Victory && self.tells_winners() {
            let id =
                ["label-mover-loses", "tie", "label-mover-wins"][(to_go.signum() + 1) as usize];
            lines.push((Part::Value, say!(words, id)));
        } else if prize == Prize::Points && self.style.labels == Labels::Classic {
            lines[0].1 += &format!(" dp = {}", words.number(to_go));
        } else {
            lines.push((Part::Value, self.value(&self.terms.to_go, to_go)));
        }
        if self.style.labels == Labels::Full {
            lines.extend(
                self.game.cell(words, state.position).map(|[name, _]| (Part::Remark, name)),
            );
        }
    }

    fn add_differences(&self, state: &State, folded: bool, lines: &mut Lines) {
        self.add_running(state, Part::Value, lines);
        let full = self.style.labels == Labels::Full && self.tree.search.is_none();
        if full {
            lines.push((Part::Remark, self.value(&self.terms.to_go, state.to_go.0)));
        }
        let is_staged =
            self.style.purpose != Purpose::Diagram && !self.game.is_over(state.position);
        if full || is_staged || (folded && self.style.labels != Labels::Minimal) {
            lines.push((Part::Final, self.value(&self.terms.final_, state.final_difference())));
        }
    }

    pub(super) fn edge_label(&self, from: &State, place: u32) -> String {
        let (game, words, labels) = (self.game, &self.words, self.style.labels);
        let (mover, merged) = (self.mover(from), self.is_merged());
        let what = || game.word(words, from.position, place, Wording::Label);
        let side = match (self.detail, game.move_facts(from.position, place)) {
            (Detail::Bare, _) if merged => return String::new(),
            _ if self.is_terse() && self.nature.is_textbook => return String::new(),
            _ if self.is_terse() => return what(),
            (Detail::Brief, _) if merged => return what(),
            (Detail::Bare, _) => return what(),
            (_, MoveFacts::Take { side, .. }) => side,
            (_, MoveFacts::Named { .. }) => {
                let turn = mover
                    .filter(|_| labels == Labels::Full && !self.nature.is_textbook)
                    .map(Wording::Turn);
                return game.word(words, from.position, place, turn.unwrap_or(Wording::Label));
            }
        };
        let label = match mover {
            None => say!(words, "label-take", what = what()),
            Some(mover) if labels == Labels::Classic => {
                [self.terms.selects[mover].as_str(), &what()].join(" ")
            }
            Some(mover) => [self.terms.takes[mover].as_str(), &what()].join(" "),
        };
        let names_a_side =
            || game.word(words, from.position, place, Wording::Option).starts_with(side);
        match labels == Labels::Full && names_a_side() {
            true => format!("{label} ({})", say!(words, "label-side", side = side)),
            false => label,
        }
    }
}

//! The text of nodes and edges.

use serde::Serialize;

use super::{Detail, Labels, Part, Purpose, Scene};
use crate::count::Count;
use crate::game::{ByPlayer, Move, Player};
use crate::tree::{Mark, Node, View};
use crate::words::{Words, say};

const BLANK: &str = "____";

/// The words that labels are made of, looked up once because a tree may have millions of labels.
#[derive(Clone, Serialize)]
pub(crate) struct Terms {
    running: String,
    to_go: String,
    #[serde(rename = "final")]
    final_: String,
    takes: [String; 2],
    select: String,
    sides: [String; 2],
    classic_names: [String; 2],
    wins: [String; 2],
}

impl Terms {
    pub fn new(words: &Words) -> Self {
        let classic_name = |player: Player| match words.voice.players {
            Some(_) => words.name(player).to_owned(),
            None => say!(words, "label-classic-player", n = player.number()),
        };
        Self {
            running: say!(words, "label-running"),
            to_go: say!(words, "label-to-go"),
            final_: say!(words, "label-final"),
            takes: Player::BOTH
                .map(|player| say!(words, "label-who-takes", who = words.name(player))),
            select: say!(words, "label-select"),
            sides: [say!(words, "label-left"), say!(words, "label-right")],
            classic_names: Player::BOTH.map(classic_name),
            wins: Player::BOTH.map(|player| say!(words, "wins", who = words.name(player))),
        }
    }
}

impl Scene<'_> {
    pub(super) fn node_label(&self, node: &Node, hidden: Option<Count>) -> Vec<(Part, String)> {
        let words = &self.words;
        let mut lines = Vec::with_capacity(4);
        lines.push((Part::Position, self.position_label(node)));
        if self.tree.view.is_about_positions() {
            self.add_value_to_go(node, &mut lines);
        } else if words.game.rules.is_pile() {
            lines.push((Part::Value, ByPlayer(self.terms.wins.each_ref())[node.winner()].clone()));
        } else {
            self.add_differences(node, hidden.is_some(), &mut lines);
        }
        match node.mark {
            Mark::Plain => {}
            Mark::Hit => lines.push((Part::Remark, say!(words, "label-hit"))),
            Mark::Skipped => lines.push((Part::Remark, say!(words, "label-skipped"))),
        }
        lines.extend(hidden.map(|count| (Part::Remark, self.folded_label(count))));
        lines
    }

    pub fn folded_label(&self, hidden: Count) -> String {
        let id = match (self.detail, self.tree.view) {
            (Detail::Normal, View::Dag) => "label-folded-positions",
            (Detail::Normal, _) => "label-folded-nodes",
            _ => "label-folded",
        };
        say!(self.words, id, count = hidden.to_string(), n = hidden.exact().unwrap_or(0))
    }

    pub fn position_label(&self, node: &Node) -> String {
        let span = node.span;
        match self.detail {
            Detail::Bare if self.names_by_place() && !span.is_empty() => {
                format!("{}..{}", span.start(), span.end() - 1)
            }
            Detail::Brief => self.words.label(span, 12),
            _ => self.words.label(span, 26),
        }
    }

    pub(super) fn names_by_place(&self) -> bool {
        self.detail == Detail::Bare
            && self.tree.view == View::Dag
            && !self.words.game.rules.is_pile()
    }

    /// A value with the word that says which value it is.
    fn value(&self, term: &str, value: i64) -> String {
        let mut text = String::with_capacity(32);
        if self.detail != Detail::Bare {
            text = text + term + " ";
        }
        match self.style.purpose {
            Purpose::Exercise => text += BLANK,
            _ => self.words.push_number(&mut text, "+", value),
        }
        text
    }

    fn add_value_to_go(&self, node: &Node, lines: &mut Vec<(Part, String)>) {
        let (words, to_go) = (&self.words, node.to_go.0);
        if words.game.rules.is_pile() {
            let id = if to_go > 0 { "label-mover-wins" } else { "label-mover-loses" };
            lines.push((Part::Value, say!(words, id)));
        } else if self.style.labels == Labels::Classic {
            lines[0].1 += &format!(" dp = {}", words.number(to_go));
        } else {
            lines.push((Part::Value, self.value(&self.terms.to_go, to_go)));
        }
        if self.style.labels == Labels::Full && !node.span.is_empty() {
            lines.push((Part::Remark, words.cell_name(node.span)));
        }
    }

    fn add_differences(&self, node: &Node, folded: bool, lines: &mut Vec<(Part, String)>) {
        let full = self.style.labels == Labels::Full;
        if self.style.labels == Labels::Classic {
            lines[0].1 += &format!(" ans = {}", self.words.number(node.running.0));
        } else {
            lines.push((Part::Value, self.value(&self.terms.running, node.running.0)));
        }
        if full {
            lines.push((Part::Remark, self.value(&self.terms.to_go, node.to_go.0)));
        }
        if full || folded || (self.style.purpose != Purpose::Diagram && !node.span.is_empty()) {
            lines.push((Part::Final, self.value(&self.terms.final_, node.final_difference())));
        }
    }

    pub fn edge_label(&self, mover: Option<Player>, choice: &Move) -> String {
        let (terms, what) = (&self.terms, self.words.taken(choice));
        let merged = self.tree.view == View::Dag;
        let label = match (self.detail, mover) {
            (Detail::Bare, _) if merged => return String::new(),
            (Detail::Brief, _) if merged => return what,
            (Detail::Bare, _) => return what,
            (_, None) => say!(self.words, "label-take", what = what),
            (_, Some(mover)) if self.style.labels == Labels::Classic => {
                [&terms.classic_names[mover as usize], &terms.select, &what]
                    .map(String::as_str)
                    .join(" ")
            }
            (_, Some(mover)) => [terms.takes[mover as usize].as_str(), &what].join(" "),
        };
        let had_a_choice = self.words.game.rules.both_ends && !choice.rest.is_empty();
        match self.style.labels == Labels::Full && had_a_choice {
            true => format!("{label} ({})", terms.sides[choice.side as usize]),
            false => label,
        }
    }
}

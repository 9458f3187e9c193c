//! What the lesson says of a game on a row, beyond what holds for any game.

use crate::game::{Complexities, Complexity, Ply, Topic};
use crate::row::analysis::Analysis;
use crate::row::words::RowWords;
use crate::words::{Words, say};

impl Analysis {
    pub(super) fn sentences_on(&self, words: &Words, topic: Topic) -> Option<String> {
        let words = words.about(&self.game);
        let rules = &self.game.rules;
        Some(match topic {
            Topic::Rules => words.of_game("rules"),
            Topic::Problem => say!(words, "lesson-problem", problem = words.title_of(rules)),
            Topic::Shortcut => return None,
            Topic::MoveLegend => words.gains_need_saying().then(|| say!(words, "note-gain"))?,
            Topic::HowToMove => match (rules.both_ends, rules.one_at_a_time()) {
                (true, true) => say!(words, "play-help-ends"),
                (true, false) => say!(words, "play-help-runs"),
                (false, _) => say!(words, "play-help-count"),
            },
            Topic::Estimate => say!(words, "estimate-row"),
            Topic::Greedy => words.of_game("greedy"),
            Topic::TieRule => words.tie_rule(),
            Topic::Uncovered { played, reply } => self.uncovered(&words, &played, &reply)?,
            Topic::Recurrence => words.of_game("recurrence"),
            Topic::Symbols => words.of_game("symbols"),
            Topic::Cell => {
                say!(words, "table-meaning", ends = if rules.both_ends { "both" } else { "one" })
            }
            Topic::Growth => {
                let has_k = !rules.both_ends && !rules.one_at_a_time();
                let letters = ["cost-n"].into_iter().chain(has_k.then_some("cost-k"));
                words.join(letters.map(|id| say!(words, id)).chain([words.of_game("growth")]))
            }
            Topic::GreedyInTask => say!(words, "term-greedy", game = rules.name),
            Topic::CellInTask => say!(words, "term-table", game = rules.name),
        })
    }

    /// Says which number a move uncovers, in a game where the opponent scores that number next.
    fn uncovered(&self, words: &RowWords, played: &Ply, reply: &Ply) -> Option<String> {
        if !self.game.rules.gains_one_number() {
            return None;
        }
        let who = words.name(reply.state.mover());
        let [played, reply] =
            [played, reply].map(|ply| self.take_at(ply.state.position, ply.choice.index));
        let uncovered = self.game.take(played.rest, played.side, 1);
        let is_taken = reply.taken == uncovered.taken;
        let id = if is_taken { "summary-uncovers-and-loses" } else { "summary-uncovers" };
        let number = words.number(uncovered.gain);
        Some(say!(words, id, number = number, who = who, taking = words.taking(&reply)))
    }

    /// The complexity of each method, where n is the length of the row and k is the most numbers
    /// that one move takes.
    pub(super) fn growth(&self) -> Complexities {
        let rules = &self.game.rules;
        let [greedy, recursive, stored] = match (rules.both_ends, rules.one_at_a_time()) {
            (true, true) => ["n", "2ⁿ", "n²"],
            (true, false) => ["n²", "3ⁿ", "n³"],
            (false, true) => ["n", "n", "n"],
            (false, false) => ["n·k", "2ⁿ", "n·k"],
        };
        Complexities {
            greedy: Complexity { time: greedy, memory: "1" },
            recursive: Complexity { time: recursive, memory: "n" },
            stored: Complexity { time: stored, memory: if rules.both_ends { "n²" } else { "n" } },
        }
    }
}

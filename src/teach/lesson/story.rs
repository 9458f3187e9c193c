//! What happens to greedy on this row, in sentences that are each computed from the table.

use crate::row::analysis::{Analysis, Contrast, Mistake};
use crate::row::words::RowWords;
use crate::row::{Line, Turn};
use crate::score::{Outcome, Player, Prize};
use crate::words::{Words, say};

pub(crate) struct Story<'a> {
    pub analysis: &'a Analysis,
    pub words: RowWords<'a>,
    pub best: Line,
    /// The game that is told. See [`Analysis::contrast`].
    pub greedy: Line,
    pub both_greedy: bool,
    /// The first mistake of that game. If there is none, neither game holds one.
    pub mistake: Option<Mistake>,
}

impl<'a> Story<'a> {
    pub fn new(analysis: &'a Analysis, words: &Words<'a>) -> Self {
        let Contrast { greedy, best, both_greedy, mistake } = analysis.contrast();
        Self { analysis, words: words.about(&analysis.game), best, greedy, both_greedy, mistake }
    }

    pub(super) fn row(&self) -> String {
        self.words.position(self.analysis.game.start())
    }

    /// Whether there are points, and not only a winner.
    pub(super) fn keeps_score(&self) -> bool {
        self.words.stakes.prize == Prize::Points
    }

    /// Whether the first move is a choice. If it is not, no later one is.
    fn has_a_choice(&self) -> bool {
        self.analysis.game.moves(self.analysis.game.start()).count() > 1
    }

    pub fn headline(&self) -> String {
        let best = self.analysis.value();
        let greedy = self.greedy.score().difference();
        let id = match self.mistake {
            None if !self.has_a_choice() => "headline-no-choice",
            None if best < 0 => "headline-right-loses",
            None => "headline-right",
            Some(_) if self.both_greedy => {
                if self.analysis.names_the_winner(&self.greedy) {
                    "headline-both-slip"
                } else {
                    "headline-both-mislead"
                }
            }
            Some(_) if best < 0 => "headline-loses-worse",
            Some(_) if greedy < 0 => "headline-fails",
            Some(_) if greedy == 0 => "headline-ties",
            Some(_) => "headline-wins-less",
        };
        say!(self.words, id, row = self.row())
    }

    /// The title that the user gave, or else the headline.
    pub fn title(&self) -> String {
        self.words.voice.title.clone().unwrap_or_else(|| self.headline())
    }

    /// The whole story in three or four sentences.
    pub fn summary(&self) -> String {
        match self.mistake {
            None => self.summary_without_mistake(),
            Some(mistake) if self.both_greedy => self.summary_for_both(mistake),
            Some(mistake) => self.summary_for_first(mistake),
        }
    }

    fn summary_without_mistake(&self) -> String {
        let words = &self.words;
        let id = match self.analysis.game.len() {
            0 => "summary-empty",
            _ if !self.has_a_choice() => "summary-no-choice",
            _ => "summary-right",
        };
        let mut sentences = vec![say!(words, id), self.ending(self.analysis.value())];
        sentences.extend(self.second_had_equal_moves().then(|| words.tie_rule()));
        words.join(sentences)
    }

    fn summary_for_first(&self, mistake: Mistake) -> String {
        let words = &self.words;
        let value = self.analysis.value();
        let turn = mistake.turn;
        let played = mistake.turn.choice;
        let equals =
            self.analysis.game.moves(turn.position()).filter(|other| other.gain == played.gain);
        let id = if equals.count() > 1 { "summary-picks-among-equals" } else { "summary-picks" };
        let after = value - mistake.cost;
        let before = words.outcome(value);
        let then = words.outcome(after);
        let mut sentences =
            vec![say!(words, id, turn = turn.number, taking = words.taking(&played))];
        sentences.extend(self.what_it_uncovers(turn));
        sentences.push(say!(words, "summary-turns", before = before, after = then));

        let end = self.greedy.score().difference();
        if end < after {
            let more = (after - end).to_string();
            let n = self.analysis.mistakes(&self.greedy).count() - 1;
            sentences.push(say!(
                words,
                "summary-later",
                n = n,
                more = more,
                outcome = words.outcome(end)
            ));
        }
        if self.analysis.game.rules.stakes().outcome(end) == Outcome::TieForFirst {
            sentences.push(say!(words, "summary-tie-counts"));
        }
        words.join(sentences)
    }

    fn summary_for_both(&self, Mistake { turn, cost, .. }: Mistake) -> String {
        let words = &self.words;
        let value = self.analysis.value();
        let end = self.greedy.score().difference();
        let who = words.name(turn.mover);
        let lead = turn.mover.signed(value);
        let before = words.outcome(lead);
        let after = words.outcome(lead - cost);
        let verdict = match self.analysis.names_the_winner(&self.greedy) {
            true if value == 0 && end == 0 => "summary-both-slip-tie",
            true => "summary-both-slip",
            false => "summary-both-mislead",
        };
        let opening = [
            say!(words, "summary-both", who = who),
            say!(
                words,
                "summary-both-picks",
                turn = turn.number,
                who = who,
                taking = words.taking(&turn.choice)
            ),
        ];
        let closing = [
            say!(
                words,
                "summary-both-turns",
                who = who,
                cost = cost.to_string(),
                before = before,
                after = after
            ),
            say!(words, verdict, greedy = words.verdict(end), best = words.verdict(value)),
        ];
        words.join(opening.into_iter().chain(self.what_it_uncovers(turn)).chain(closing))
    }

    /// Another of those moves might have led greedy to a position where it goes wrong.
    fn second_had_equal_moves(&self) -> bool {
        self.greedy.turns().filter(|turn| turn.mover == Player::Second).any(|turn| {
            let analysis = self.analysis;
            let span = turn.position();
            analysis.game.moves(span).filter(|other| analysis.cost(span, other) == 0).count() > 1
        })
    }

    fn ending(&self, difference: i64) -> String {
        let words = &self.words;
        match self.analysis.game.rules.stakes().outcome(difference) {
            Outcome::TieForFirst => say!(words, "ending-tie-counts"),
            Outcome::Tie => say!(words, "ending-tie"),
            Outcome::Won(player) => {
                let who = words.name(player);
                say!(words, "ending-win", who = who, by = difference.unsigned_abs().to_string())
            }
        }
    }

    fn what_it_uncovers(&self, turn: Turn) -> Option<String> {
        let words = &self.words;
        let game = &self.analysis.game;
        let played = turn.choice;
        let reply = self.greedy.moves.get(turn.number)?;
        let who = words.name(turn.mover.other());
        let taking = words.taking(reply);
        if !game.rules.gains_one_number() {
            return Some(say!(
                words,
                "summary-leaves",
                rest = words.position(played.rest),
                who = who,
                taking = taking
            ));
        }
        let uncovered = game.take(played.rest, played.side, 1);
        let id = if reply.taken == uncovered.taken {
            "summary-uncovers-and-loses"
        } else {
            "summary-uncovers"
        };
        Some(say!(words, id, number = words.number(uncovered.gain), who = who, taking = taking))
    }
}

//! What happens to greedy in a game with gains, in sentences that are each computed from its values.

use crate::game::{Contrast, Game, Mistake, Ply, Topic};
use crate::score::{Outcome, Player, Prize};
use crate::words::{Words, say};

pub(crate) struct Story<'a> {
    pub game: &'a dyn Game,
    pub words: Words<'a>,
    pub lines: Contrast,
}

impl<'a> Story<'a> {
    pub fn new(game: &'a dyn Game, words: &Words<'a>) -> Self {
        let words = game.words(words);
        Self { game, words, lines: game.contrast(game.opening()) }
    }

    /// The game's name in sentences, which is its starting position.
    pub(super) fn name(&self) -> String {
        self.game.phrase(&self.words, self.game.start())
    }

    /// Whether there are points, and not only a winner.
    pub(super) fn keeps_score(&self) -> bool {
        self.words.stakes.prize == Prize::Points
    }

    /// The verb that goes with [`Self::noun`].
    pub(super) fn verb(&self) -> String {
        say!(self.words, if self.game.appearance().names_moves { "verb-play" } else { "verb-take" })
    }

    /// A move as the object of a verb, such as "the 7 on the right".
    pub(super) fn noun(&self, ply: &Ply) -> String {
        self.game.noun(&self.words, &ply.state, ply.choice.index)
    }

    /// The result of best play.
    pub(super) fn best_result(&self) -> i64 {
        self.game.opening().value()
    }

    /// The result of the greedy game.
    pub(super) fn greedy_result(&self) -> i64 {
        self.game.end_of(&self.lines.greedy).value()
    }

    fn has_a_choice(&self) -> bool {
        self.lines.greedy.iter().any(|ply| self.game.move_at(ply.state.position, 1).is_some())
    }

    pub fn headline(&self) -> String {
        let best = self.best_result();
        let greedy = self.greedy_result();
        let id = match self.lines.mistake {
            None if !self.has_a_choice() => "headline-no-choice",
            None if best < 0 => "headline-right-loses",
            None => "headline-right",
            Some(_) if self.lines.both_greedy => {
                if self.game.names_the_winner(&self.lines.greedy) {
                    "headline-both-slip"
                } else {
                    "headline-both-mislead"
                }
            }
            // A problem such as a guessing game has a negative value, but no loser.
            Some(_) if best < 0 && self.game.appearance().names_moves => "headline-fails",
            Some(_) if best < 0 => "headline-loses-worse",
            Some(_) if greedy < 0 => "headline-fails",
            Some(_) if greedy == 0 => "headline-ties",
            Some(_) => "headline-wins-less",
        };
        say!(self.words, id, row = self.name())
    }

    /// The title that the user gave, or else the headline.
    pub fn title(&self) -> String {
        self.words.voice.title.clone().unwrap_or_else(|| self.headline())
    }

    /// The whole story in three or four sentences.
    pub fn summary(&self) -> String {
        match self.lines.mistake {
            None => self.summary_without_mistake(),
            Some(mistake) if self.lines.both_greedy => self.summary_for_both(mistake),
            Some(mistake) => self.summary_for_first(mistake),
        }
    }

    fn summary_without_mistake(&self) -> String {
        let Self { game, words, lines } = self;
        let id = if lines.greedy.is_empty() {
            "summary-empty"
        } else if self.has_a_choice() {
            "summary-right"
        } else {
            "summary-no-choice"
        };
        let mut sentences = vec![say!(words, id), self.ending()];
        sentences
            .extend(game.about(words, Topic::TieRule).filter(|_| self.second_had_equal_moves()));
        words.join(sentences)
    }

    fn summary_for_first(&self, mistake: Mistake) -> String {
        let Self { game, words, lines } = self;
        let Mistake { turn, played, cost, .. } = mistake;
        let moves = game.moves(played.state.position);
        let equals = moves.iter().filter(|other| other.gain == played.choice.gain).count();
        let id = if equals > 1 { "summary-picks-among-equals" } else { "summary-picks" };
        let mut sentences =
            vec![say!(words, id, turn = turn, verb = self.verb(), taking = self.noun(&played))];
        sentences.extend(self.what_it_leaves(mistake));

        let before = self.best_result();
        let after = before - cost;
        let [before_text, after_text] = [before, after].map(|value| words.outcome(value));
        sentences.push(say!(words, "summary-turns", before = before_text, after = after_text));

        let end = self.greedy_result();
        if end < after {
            let more = (after - end).to_string();
            let n = game.mistakes(&lines.greedy).count() - 1;
            let outcome = words.outcome(end);
            sentences.push(say!(words, "summary-later", n = n, more = more, outcome = outcome));
        }
        if words.stakes.outcome(end) == Outcome::TieForFirst {
            sentences.push(say!(words, "summary-tie-counts"));
        }
        words.join(sentences)
    }

    fn summary_for_both(&self, mistake: Mistake) -> String {
        let Self { game, words, lines } = self;
        let Mistake { turn, played, cost, .. } = mistake;
        let mover = played.state.mover();
        let who = words.name(mover);
        let mut sentences = self.against_best_play(mistake);
        sentences.push(say!(words, "summary-both", who = who));

        let taking = self.noun(&played);
        let verb = self.verb();
        sentences.push(say!(
            words,
            "summary-both-picks",
            turn = turn,
            who = who,
            verb = verb,
            taking = taking
        ));
        sentences.extend(self.what_it_leaves(mistake));

        let best = self.best_result();
        let lead = mover.signed(best);
        let [before, after] = [lead, lead - cost].map(|lead| words.outcome(lead));
        let cost = cost.to_string();
        sentences.push(say!(
            words,
            "summary-both-turns",
            who = who,
            cost = cost,
            before = before,
            after = after
        ));

        let end = self.greedy_result();
        let verdict = match game.names_the_winner(&lines.greedy) {
            true if best == 0 && end == 0 => "summary-both-feedback-tie",
            true => "summary-both-slip",
            false => "summary-both-mislead",
        };
        sentences.push(say!(
            words,
            verdict,
            greedy = words.verdict(end),
            best = words.verdict(best)
        ));
        words.join(sentences)
    }

    /// Explains why the story uses two greedy players, when a greedy P1 makes no mistake against
    /// best play. Before the mistake, the two games can differ only by an equally good move of P2.
    fn against_best_play(&self, mistake: Mistake) -> Vec<String> {
        let Self { game, words, lines } = self;
        let alone = game.contrast_with(game.opening(), false).greedy;
        let result = words.result(&game.score(&alone));
        let mut sentences = vec![say!(words, "summary-alone", result = result)];
        let mut turns = (1..mistake.turn).zip(alone.iter().zip(&lines.greedy));
        if let Some((turn, (best, greedy))) =
            turns.find(|(_, (one, other))| one.choice.index != other.choice.index)
        {
            let [best, greedy] = [best, greedy].map(|ply| self.noun(ply));
            sentences.push(say!(words, "summary-equal", turn = turn, best = best, greedy = greedy));
        }
        sentences
    }

    /// Whether P2 had equally good moves, another of which might have led greedy into a mistake.
    fn second_had_equal_moves(&self) -> bool {
        let has_equal_moves = |Ply { state, .. }: &Ply| {
            state.mover() == Player::Second && self.game.best_moves(state).len() > 1
        };
        self.lines.greedy.iter().any(has_equal_moves)
    }

    fn ending(&self) -> String {
        let words = &self.words;
        let difference = self.best_result();
        match words.stakes.outcome(difference) {
            Outcome::TieForFirst => say!(words, "ending-tie-counts"),
            Outcome::Tie => say!(words, "ending-tie"),
            Outcome::Won(player) => {
                let who = words.name(player);
                say!(words, "ending-win", who = who, by = difference.unsigned_abs().to_string())
            }
        }
    }

    /// What a mistake leaves for the opponent, and how they reply.
    fn what_it_leaves(&self, Mistake { turn, played, .. }: Mistake) -> Option<String> {
        let Self { game, words, lines } = self;
        let reply = *lines.greedy.get(turn)?;
        game.about(words, Topic::Uncovered { played, reply }).or_else(|| {
            let rest = game.phrase(words, played.choice.to);
            let who = words.name(reply.state.mover());
            let taking = self.noun(&reply);
            Some(say!(
                words,
                "summary-leaves",
                rest = rest,
                who = who,
                verb = self.verb(),
                taking = taking
            ))
        })
    }
}

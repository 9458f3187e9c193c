//! `gametree play`

use std::io::{self, BufRead, IsTerminal, Read, Write};

use clap::Args;

use crate::cli::args::{GameArgs, VoiceArgs, choice};
use crate::cli::failure::Outcome;
use crate::error::refuse;
use crate::format::text::wrap;
use crate::game::{Move, MoveName, Player, Span};
use crate::named::Named;
use crate::play::{Analysis, Chooser, Line, Strategy};
use crate::words::{Words, say};

/// Play a game in the terminal, with hints, undo and a review
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree play 1,5,233,7\n  gametree play 2,1,2,3 --against parity --second"
)]
pub(in crate::cli) struct Play {
    #[command(flatten)]
    game: GameArgs,

    /// The opponent
    #[arg(long, value_name = "STRATEGY", default_value = "optimal", value_parser = choice::<Strategy>())]
    against: Strategy,

    /// Let the opponent start
    #[arg(long)]
    second: bool,

    #[command(flatten)]
    voice: VoiceArgs,
}

impl Play {
    pub fn run(self) -> Outcome {
        if self.game.row.path().is_some_and(|path| path == "-") {
            refuse!(
                "`play` reads your moves from standard input, so the row cannot come from there"
            );
        }
        let (voice, analysis) = (self.voice.voice()?, self.game.analysis()?);
        let you = if self.second { Player::Second } else { Player::First };
        let mut session = Session {
            analysis: &analysis,
            words: Words::new(&analysis.game, &voice),
            opponent: self.against.seated(&analysis, you.other())?,
            you,
            line: Line::default(),
        };
        session.introduce(self.against)?;
        session.play()?;
        Ok(session.review()?)
    }
}

struct Session<'a> {
    analysis: &'a Analysis,
    words: Words<'a>,
    opponent: Chooser<'a>,
    you: Player,
    line: Line,
}

fn print(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", wrap(text))
}

impl Session<'_> {
    fn position(&self) -> Span {
        self.line.moves.last().map_or(self.analysis.game.start(), |last| last.rest)
    }

    fn introduce(&self, against: Strategy) -> io::Result<()> {
        let words = &self.words;
        words.voice.title.iter().try_for_each(|title| print(title))?;
        let opponent = say!(words, "strategy", name = against.name());
        print(&words.of_game("rules"))?;
        print(&say!(words, "play-sides", who = words.name(self.you), opponent = opponent))?;
        self.help()
    }

    fn help(&self) -> io::Result<()> {
        let rules = &self.analysis.game.rules;
        let how = match (rules.both_ends, rules.one_at_a_time()) {
            (true, true) => "play-help-ends",
            (true, false) => "play-help-runs",
            (false, _) => "play-help-count",
        };
        print(&self.words.join([say!(self.words, how), say!(self.words, "play-help")]))
    }

    /// Plays until the game or the input ends.
    fn play(&mut self) -> io::Result<()> {
        while !self.position().is_empty() {
            let span = self.position();
            if self.line.mover() != self.you {
                (self.opponent)(span).into_iter().try_for_each(|choice| self.make(choice))?;
                continue;
            }
            let scores = self.words.scores(&self.line.score());
            writeln!(io::stdout())?;
            print(&say!(
                self.words,
                "play-position",
                position = self.words.position(span),
                scores = scores
            ))?;
            match self.ask()?.as_deref() {
                None | Some("q" | "quit" | "exit") => break,
                Some("h" | "hint") => self.hint()?,
                Some("u" | "undo") => self.undo()?,
                Some("" | "?" | "help") => self.help()?,
                Some(text) => match MoveName::parse(text)
                    .ok()
                    .and_then(|name| name.find(&self.analysis.game, span))
                {
                    Some(choice) => self.make(choice)?,
                    None => {
                        print(&say!(self.words, "play-not-a-move")).and_then(|()| self.help())?
                    }
                },
            }
        }
        Ok(())
    }

    /// The next line in lower case, or `None` if the input ends or its line does not.
    fn ask(&self) -> io::Result<Option<String>> {
        const LONGEST_LINE: u64 = 1 << 16;
        write!(io::stdout(), "{}> ", self.words.name(self.you))?;
        io::stdout().flush()?;
        let mut bytes = Vec::new();
        let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64;
        let line = encoding_rs::UTF_8.decode(&bytes).0.trim().to_lowercase();
        if !io::stdin().is_terminal() || length == 0 {
            writeln!(
                io::stdout(),
                "{}",
                crate::error::printable(&line).chars().take(40).collect::<String>()
            )?;
        }
        Ok((1..LONGEST_LINE).contains(&length).then_some(line))
    }

    fn make(&mut self, choice: Move) -> io::Result<()> {
        let said = self.words.takes(self.line.mover(), &choice);
        self.line.moves.push(choice);
        print(&said)
    }

    fn hint(&self) -> io::Result<()> {
        let (words, span) = (&self.words, self.position());
        let Some(best) = self.analysis.best_move(span) else { return Ok(()) };
        let lead = self.you.signed(self.line.score().difference()) + self.analysis.worth(&best);
        print(&say!(
            words,
            "play-hint",
            taking = words.taking(&best),
            outcome = words.outcome(lead)
        ))
    }

    /// Takes back your last move, and the reply to it.
    fn undo(&mut self) -> io::Result<()> {
        let Some(earlier) = self.line.moves.len().checked_sub(2) else {
            return print(&say!(self.words, "play-nothing-to-undo"));
        };
        self.line.moves.truncate(earlier);
        print(&say!(self.words, "play-undone"))
    }

    fn review(&self) -> io::Result<()> {
        let (words, score) = (&self.words, self.line.score());
        writeln!(io::stdout())?;
        print(&match self.position().is_empty() {
            true => say!(
                words,
                "play-over",
                winner = words.winner(score.difference()),
                scores = words.scores(&score)
            ),
            false => say!(words, "play-stopped"),
        })?;
        let mistakes: Vec<_> = self
            .analysis
            .mistakes(&self.line)
            .filter(|mistake| mistake.turn.mover == self.you)
            .collect();
        for turn in mistakes.iter().map(|mistake| mistake.turn) {
            let grade = words.grade(self.analysis, turn.position(), &turn.choice);
            print(&say!(
                words,
                "play-review",
                turn = turn.number,
                said = words.turn(&turn),
                grade = grade
            ))?;
        }
        if mistakes.is_empty() && self.line.turns().any(|turn| turn.mover == self.you) {
            print(&say!(words, "play-flawless"))?;
        }
        Ok(())
    }
}

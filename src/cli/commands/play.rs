//! `gametree play`

use std::io::{self, BufRead, IsTerminal, Read, Write};

use clap::Args;

use crate::cli::args::{GameArgs, VoiceArgs, choice};
use crate::cli::failure::Outcome;
use crate::draw::format::text::wrap;
use crate::error::refuse;
use crate::game::{Choice, Opponent, Position, Solved, State, Wording};
use crate::named::Named;
use crate::row::analysis::Strategy;
use crate::score::{Player, Score};
use crate::words::{Words, say};

/// Play a game in the terminal, with hints, undo and a review
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree play 1,5,233,7\n  gametree play 2,1,2,3 --against parity --second\n  gametree play --game tictactoe"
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
        let (voice, subject) = (self.voice.voice()?, self.game.subject()?);
        let game = subject.solved()?;
        let you = if self.second { game.nature().first.other() } else { game.nature().first };
        let mut session = Session {
            game,
            words: Words::new(&voice).playing_for(game.nature().stakes),
            opponent: game.opponent(self.against, you.other())?,
            you,
            line: Vec::new(),
        };
        session.introduce(self.against)?;
        session.play()?;
        Ok(session.review()?)
    }
}

struct Session<'a> {
    game: &'a dyn Solved,
    words: Words<'a>,
    opponent: Opponent<'a>,
    you: Player,
    line: Vec<(State, Choice)>,
}

fn print(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", wrap(text))
}

impl Session<'_> {
    fn state(&self) -> State {
        self.game.end_of(&self.line)
    }

    fn scores(&self) -> String {
        self.words.scores(&Score::after(&self.line))
    }

    fn introduce(&self, against: Strategy) -> io::Result<()> {
        let words = &self.words;
        words.voice.title.iter().chain(&self.game.rules(words)).try_for_each(|text| print(text))?;
        let opponent = say!(words, "strategy", name = against.name());
        print(&say!(words, "play-sides", who = words.name(self.you), opponent = opponent))?;
        self.help()
    }

    fn help(&self) -> io::Result<()> {
        let (words, rules) = (&self.words, self.game.row().map(|row| row.game.rules));
        let how = match rules.map(|rules| (rules.both_ends, rules.one_at_a_time())) {
            Some((true, true)) => say!(words, "play-help-ends"),
            Some((true, false)) => say!(words, "play-help-runs"),
            Some((false, _)) => say!(words, "play-help-count"),
            None => self.game.key_to_moves(words).unwrap_or_else(|| say!(words, "play-help-place")),
        };
        print(&words.join([how, say!(words, "play-help")]))
    }

    fn show(&self, state: &State) -> io::Result<()> {
        let (game, words) = (self.game, &self.words);
        writeln!(io::stdout())?;
        if game.row().is_some() {
            return print(&say!(
                words,
                "play-position",
                position = game.phrase(words, state.position),
                scores = self.scores()
            ));
        }
        let label = game.label(words, state.position, usize::MAX);
        match game.nature().is_textbook.then(|| self.brackets(state.position)).flatten() {
            Some(tree) => writeln!(io::stdout(), "{label} = {tree}")?,
            None => writeln!(io::stdout(), "{label}")?,
        }
        print(&say!(words, "play-moves", moves = game.move_names(words, state)))
    }

    /// The leaves below a node as they are typed, unless they would fill over three lines.
    fn brackets(&self, position: Position) -> Option<String> {
        if self.game.is_over(position) {
            return Some(self.game.phrase(&self.words, position));
        }
        let mut text = String::new();
        for choice in self.game.choices(position) {
            text += if text.is_empty() { "[" } else { "," };
            text += &self.brackets(choice.to).filter(|_| text.len() < 240)?;
        }
        Some(text + "]").filter(|text| text.len() < 240)
    }

    /// Plays until the game or the input ends.
    fn play(&mut self) -> io::Result<()> {
        while !self.game.is_over(self.state().position) {
            let state = self.state();
            if state.mover != self.you {
                (self.opponent)(&state).into_iter().try_for_each(|choice| self.make(choice))?;
                continue;
            }
            self.show(&state)?;
            match self.ask()?.as_deref() {
                None | Some("q" | "quit" | "exit") => break,
                Some("h" | "hint") => self.hint(&state)?,
                Some("u" | "undo") => self.undo()?,
                Some("" | "?" | "help") => self.help()?,
                Some(name) => match self
                    .game
                    .find(state.position, name)
                    .and_then(|place| self.game.choice(&state, place))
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

    fn make(&mut self, choice: Choice) -> io::Result<()> {
        let state = self.state();
        self.line.push((state, choice));
        print(&self.game.turn(&self.words, &state, &choice))
    }

    fn hint(&self, state: &State) -> io::Result<()> {
        let (game, words) = (self.game, &self.words);
        let Some(best) = game.advised(state) else { return Ok(()) };
        let advice = game.word(words, state.position, best.place, Wording::Advice);
        print(&say!(
            words,
            "play-hint",
            advice = advice,
            outcome = words.outcome_for(self.you, state.final_difference())
        ))
    }

    /// Takes back your last move, and the reply to it.
    fn undo(&mut self) -> io::Result<()> {
        let Some(earlier) = self.line.len().checked_sub(2) else {
            return print(&say!(self.words, "play-nothing-to-undo"));
        };
        self.line.truncate(earlier);
        print(&say!(self.words, "play-undone"))
    }

    fn review(&self) -> io::Result<()> {
        let (game, words, end) = (self.game, &self.words, self.state());
        writeln!(io::stdout())?;
        if game.row().is_none() && !game.nature().is_textbook && game.is_over(end.position) {
            writeln!(io::stdout(), "{}", game.label(words, end.position, usize::MAX))?;
        }
        print(&match game.is_over(end.position) {
            true => say!(
                words,
                "play-over",
                winner = words.winner(end.final_difference()),
                scores = self.scores()
            ),
            false => say!(words, "play-stopped"),
        })?;
        let yours: Vec<_> =
            (1_usize..).zip(&self.line).filter(|(_, (state, _))| state.mover == self.you).collect();
        let mistakes: Vec<_> =
            yours.iter().filter(|(_, (state, choice))| game.cost(state, choice) > 0).collect();
        for (turn, (state, choice)) in &mistakes {
            let (said, grade) = (game.turn(words, state, choice), game.grade(words, state, choice));
            print(&say!(words, "play-review", turn = *turn, said = said, grade = grade))?;
        }
        if mistakes.is_empty() && !yours.is_empty() {
            print(&say!(words, "play-flawless"))?;
        }
        Ok(())
    }
}

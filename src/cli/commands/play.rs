//! `gametree play`

use std::io::{self, BufRead, IsTerminal, Read, Write};

use clap::Args;

use crate::cli::args::{GameArgs, VoiceArgs, choice};
use crate::cli::failure::CommandResult;
use crate::cli::notify;
use crate::draw::format::text::wrap;
use crate::error::{Result, refuse};
use crate::game::Strategy;
use crate::game::{Game, Move, Opponent, Ply, State, Topic, Unknown};
use crate::named::Named;
use crate::score::Player;
use crate::text::printable;
use crate::words::{Words, say};

/// Play a game in the terminal, with hints, undo and a review
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree play 1,5,233,7\n  gametree play 2,1,2,3 --against parity --second\n  gametree play --game tictactoe"
)]
pub(in crate::cli) struct PlayCommand {
    /// The opponent's strategy
    #[arg(long, value_name = "STRATEGY", default_value = "optimal", value_parser = choice::<Strategy>())]
    against: Strategy,

    /// Let the opponent start
    #[arg(long)]
    second: bool,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    game: GameArgs,
}

impl PlayCommand {
    pub fn run(self) -> CommandResult {
        if self.game.row.path().is_some_and(|path| path == "-") {
            refuse!(
                "`play` reads your moves from standard input, so the row cannot come from there"
            );
        }
        let voice = self.voice.voice(&self.game.setup())?;
        let setup = self.game.setup();
        let lookahead = setup.lookahead();
        if lookahead.is_some() && !matches!(self.against, Strategy::Optimal | Strategy::Greedy) {
            refuse!("with --lookahead the opponent is a depth-limited search; leave out --against");
        }
        let mut notices = Vec::new();
        let instance = setup.without_lookahead().read(&self.game.text()?, &mut notices)?;
        notify(&notices);
        let game = instance.solved()?;
        if game.properties().has_chance {
            refuse!(
                "`play` does not support chance nodes; `explore` lets you choose each outcome of a chance node"
            );
        } else if game.properties().stakes.has_tuples() {
            refuse!(
                "`play` does not support a payoff for each player; you can play this tree in the lesson that `report` writes"
            );
        } else if let Some(name) = game.open_unknown().map(Unknown::name) {
            refuse!("the leaf `{name}` has no value; give it one, as in --let {name}=5");
        }
        let you =
            if self.second { game.properties().first.other() } else { game.properties().first };
        let mut session = Match {
            game,
            words: game.words(&Words::new(&voice)),
            opponent: match lookahead {
                Some(moves) => Computer::DepthLimited(moves),
                None => Computer::Playing(self.against, game.opponent(self.against, you.other())?),
            },
            you,
            line: Vec::new(),
        };
        session.introduce()?;
        session.play()?;
        session.conclude()?;
        Ok(session.review()?)
    }
}

/// How many characters of a tree are worth printing before a move.
const THREE_LINES: usize = 240;

struct Match<'a> {
    game: &'a dyn Game,
    words: Words<'a>,
    opponent: Computer<'a>,
    you: Player,
    line: Vec<Ply>,
}

enum Computer<'a> {
    Playing(Strategy, Opponent<'a>),
    /// A depth-limited search that looks this many moves ahead on each turn.
    DepthLimited(usize),
}

/// A command that the player types.
enum PlayerCommand {
    Move(Move),
    Hint,
    Undo,
    Help,
    Quit,
}

impl PlayerCommand {
    fn named(word: &str) -> Option<Self> {
        match word {
            "h" | "hint" => Some(Self::Hint),
            "u" | "undo" => Some(Self::Undo),
            "" | "?" | "help" => Some(Self::Help),
            "q" | "quit" | "exit" => Some(Self::Quit),
            _ => None,
        }
    }
}

fn print(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", wrap(text))
}

impl Match<'_> {
    fn state(&self) -> State {
        self.game.end_of(&self.line)
    }

    fn scores(&self) -> String {
        self.words.scores(&self.game.score(&self.line))
    }

    fn introduce(&self) -> io::Result<()> {
        let words = &self.words;
        words
            .voice
            .title
            .iter()
            .chain(&self.game.about(words, Topic::Rules))
            .try_for_each(|text| print(text))?;
        let who = words.name(self.you);
        print(&match self.opponent {
            Computer::Playing(strategy, _) => {
                let opponent = say!(words, "strategy", name = strategy.name());
                say!(words, "play-sides", who = who, opponent = opponent)
            }
            Computer::DepthLimited(moves) => say!(words, "play-sides-ahead", who = who, n = moves),
        })?;
        self.help()
    }

    fn help(&self) -> io::Result<()> {
        let words = &self.words;
        print(&words.join([
            self.game.about(words, Topic::HowToMove).unwrap_or_default(),
            say!(words, "play-help"),
        ]))
    }

    fn show(&self, state: &State) -> io::Result<()> {
        let Self { game, words, .. } = self;
        writeln!(io::stdout())?;
        if !game.appearance().names_moves {
            let position = game.phrase(words, state.position);
            return print(&say!(
                words,
                "play-position",
                position = position,
                scores = self.scores()
            ));
        }
        let label = game.label(words, state.position, usize::MAX);
        // A node's name says nothing about its subtree, so print the subtree too.
        let below = game.appearance().names_nodes.then(|| game.input(state.position)).flatten();
        match below.filter(|below| below.len() < THREE_LINES && !below.contains('\n')) {
            Some(below) => writeln!(io::stdout(), "{label} = {below}")?,
            None => writeln!(io::stdout(), "{label}")?,
        }
        let moves = game.listed(words, state, &game.moves(state.position));
        print(&say!(words, "play-moves", moves = moves))
    }

    /// Plays until the game or the input ends.
    fn play(&mut self) -> CommandResult {
        while !self.game.is_over(self.state().position) {
            let state = self.state();
            if state.mover() != self.you {
                self.reply(&state)?.into_iter().try_for_each(|choice| self.make(choice))?;
                continue;
            }
            self.show(&state)?;
            let Some(typed) = self.ask()? else { break };
            match self.understand(&typed, &state) {
                Some(PlayerCommand::Move(choice)) => self.make(choice)?,
                Some(PlayerCommand::Hint) => self.hint(&state)?,
                Some(PlayerCommand::Undo) => self.undo()?,
                Some(PlayerCommand::Help) => self.help()?,
                Some(PlayerCommand::Quit) => break,
                None => {
                    print(&say!(self.words, "play-not-a-move"))?;
                    self.help()?;
                }
            }
        }
        Ok(())
    }

    fn reply(&self, state: &State) -> Result<Option<Move>> {
        Ok(match &self.opponent {
            Computer::Playing(_, choose) => choose(state),
            Computer::DepthLimited(moves) => {
                let search = self.game.search(state, *moves)?;
                let best = search.best(&search.opening());
                best.and_then(|best| self.game.move_at(state.position, best.index))
            }
        })
    }

    /// Parses what the player typed. Case matters only if a word is ambiguous: `h` is a hint, and
    /// `H` is the move to node H.
    fn understand(&self, typed: &str, state: &State) -> Option<PlayerCommand> {
        let as_a_move = || {
            let index = self.game.find(state.position, typed)?;
            self.game.move_at(state.position, index).map(PlayerCommand::Move)
        };
        PlayerCommand::named(typed)
            .or_else(as_a_move)
            .or_else(|| PlayerCommand::named(&typed.to_lowercase()))
    }

    /// The next line, or `None` if the input ends or its line does not.
    fn ask(&self) -> io::Result<Option<String>> {
        const LONGEST_LINE: u64 = 1 << 16;
        write!(io::stdout(), "{}> ", self.words.name(self.you))?;
        io::stdout().flush()?;
        let mut bytes = Vec::new();
        let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64;
        let line = encoding_rs::UTF_8.decode(&bytes).0.trim().to_owned();
        if !io::stdin().is_terminal() || length == 0 {
            let echo: String = printable(&line).chars().take(40).collect();
            writeln!(io::stdout(), "{echo}")?;
        }
        Ok((1..LONGEST_LINE).contains(&length).then_some(line))
    }

    fn make(&mut self, choice: Move) -> io::Result<()> {
        let state = self.state();
        self.line.push(Ply { state, choice });
        print(&self.game.turn(&self.words, &state, choice.index))
    }

    fn hint(&self, state: &State) -> io::Result<()> {
        let game = self.game;
        let words = &self.words;
        let Some(best) = game.best(state) else { return Ok(()) };
        let advice = game.advice(words, state, best.index);
        print(&say!(
            words,
            "play-hint",
            advice = advice,
            outcome = words.outcome_for(self.you, state.value())
        ))
    }

    /// Takes back your last move, and the replies to it.
    fn undo(&mut self) -> io::Result<()> {
        let Some(earlier) = self.line.iter().rposition(|ply| ply.state.mover() == self.you) else {
            return print(&say!(self.words, "play-nothing-to-undo"));
        };
        self.line.truncate(earlier);
        print(&say!(self.words, "play-undone"))
    }

    fn conclude(&self) -> io::Result<()> {
        let Self { game, words, .. } = self;
        let end = self.state();
        writeln!(io::stdout())?;
        if !game.is_over(end.position) {
            return print(&say!(words, "play-stopped"));
        }
        if game.appearance().names_moves && !game.appearance().names_nodes {
            writeln!(io::stdout(), "{}", game.label(words, end.position, usize::MAX))?;
        }
        let winner = words.winner(end.value());
        print(&say!(words, "play-over", winner = winner, scores = self.scores()))
    }

    fn review(&self) -> io::Result<()> {
        let Self { game, words, .. } = self;
        let yours = || (1_usize..).zip(&self.line).filter(|(_, ply)| ply.state.mover() == self.you);
        let mistakes: Vec<_> =
            yours().filter(|(_, ply)| game.cost(&ply.state, &ply.choice) > 0).collect();
        for &(turn, ply) in &mistakes {
            let said = game.turn(words, &ply.state, ply.choice.index);
            let grade = game.grade(words, ply);
            print(&say!(words, "play-review", turn = turn, said = said, grade = grade))?;
        }
        if mistakes.is_empty() && yours().next().is_some() {
            print(&say!(words, "play-flawless"))?;
        }
        Ok(())
    }
}

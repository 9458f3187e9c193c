//! `gametree solve`

use clap::Args;
use serde_json::json;

use crate::cli::args::{GameArgs, VoiceArgs, choice};
use crate::cli::failure::Outcome;
use crate::cli::output::Output;
use crate::cli::progress;
use crate::count::grouped;
use crate::named::Named;
use crate::play::Score;
use crate::solve::{Solver, Work};
use crate::words::{Words, say};

/// Give the winner, both scores and the difference under best play
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree solve 1,5,233,7\n  gametree solve --file row.txt --solver memo --json"
)]
pub(in crate::cli) struct Solve {
    #[command(flatten)]
    game: GameArgs,

    /// The method [default: the fastest that applies]
    #[arg(long, value_name = "NAME", value_parser = choice::<Solver>())]
    solver: Option<Solver>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    output: Output,
}

impl Solve {
    pub fn run(self) -> Outcome {
        self.output.spare(self.game.row.path())?;
        let json = self.json || self.output.format(&[("json", true)]).unwrap_or_default().is_some();
        let (voice, game) = (self.voice.voice()?, self.game.game()?);
        let solver = self.solver.unwrap_or(game.default_solver());
        solver.check(&game)?;
        let (score, work) =
            progress::metered("solving", solver.steps(&game), |meter| solver.run(&game, meter))?;

        self.output.write_text(&if json {
            let answer = json!({
                "count": game.len(),
                "difference": score.difference(),
                "scores": score.0.0,
                "first_wins": score.first_wins(),
                "solver": solver.name(),
                "work": work,
            });
            format!("{answer}\n")
        } else {
            in_words(&Words::new(&game, &voice), &score, solver, work)
        })
    }
}

fn in_words(words: &Words, score: &Score, solver: Solver, work: Work) -> String {
    let counted = |id, n: u64| say!(words, id, n = n, shown = grouped(n));
    let work = match work {
        Work::Calls { calls } => counted("work-calls", calls),
        Work::Cells { cells } => counted("work-cells", cells),
        Work::Fusions { fusions } => counted("work-fusions", fusions),
        Work::Cached { calls, hits, positions } => {
            let calls = say!(
                words,
                "work-hits",
                calls = counted("work-calls", calls),
                n = hits,
                shown = grouped(hits)
            );
            say!(words, "work-positions", calls = calls, n = positions, shown = grouped(positions))
        }
    };
    let (winner, difference) = (words.winner(score.difference()), words.signed(score.difference()));
    let result = say!(
        words,
        "solve-result",
        winner = winner,
        scores = words.scores(score),
        difference = difference
    );
    let title = words.voice.title.iter().cloned();
    let lines =
        title.chain([result, say!(words, "solve-work", solver = solver.name(), work = work)]);
    lines.map(|line| line + "\n").collect()
}

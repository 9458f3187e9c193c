//! `gametree solve`

use clap::Args;

use crate::cli::args::{GameArgs, SearchArgs, VoiceArgs, choice};
use crate::cli::failure::CommandResult;
use crate::cli::job::Job;
use crate::cli::output::Output;
use crate::cli::{notify, progress};
use crate::count::Meter;
use crate::draw::format::Format;
use crate::error::{Error, Result, fail};
use crate::game::catalogue::Solver;
use crate::input;
use crate::named::Named;
use crate::request::{Request, SolveRequest};

/// Print the winner, both scores and their difference when both players play optimally
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree solve 1,5,233,7\n  gametree solve --file row.txt --solver memo --json"
)]
pub(in crate::cli) struct SolveCommand {
    /// Use this algorithm, and report how much work it did [default: the fastest that applies]
    #[arg(long, value_name = "NAME", value_parser = choice::<Solver>())]
    solver: Option<Solver>,

    /// Solve several rows: one per line or, with --counted, each after its length
    #[arg(long)]
    cases: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    game: GameArgs,
}

impl SolveCommand {
    pub fn run(self) -> CommandResult {
        let format =
            self.output.format(self.json.then_some(Format::Json), SolveRequest::FORMATS)?;
        let convention = Some(self.search.convention(&self.game.setup(), None)?)
            .filter(|_| self.search.is_given());
        let request = Request::Solve(SolveRequest {
            format,
            solver: self.solver,
            one_line: self.cases,
            convention,
        });
        if !self.cases {
            return Job { game: &self.game, voice: &self.voice, output: &self.output, request }
                .run();
        }
        self.output.spare(self.game.row.path())?;
        self.output.write_text(&progress::busy("solving", || self.each_case(&request))?)
    }

    fn each_case(&self, request: &Request) -> Result<String> {
        let voice = self.voice.voice(&self.game.setup())?;
        let setup = self.game.setup();
        if !setup.game.is_given_by_numbers() {
            fail!("option-unfit", option = "cases", game = setup.game.name());
        }
        let cases = input::cases(&self.game.text()?, setup.counted)?;
        notify(&cases.notices);
        let answer = |(number, row): (usize, _)| {
            let text = setup
                .on(row)
                .and_then(|instance| request.answer(&instance, &voice, &Meter::default())?.text());
            text.map_err(|error| {
                Error::new(format!("case {number}: {}", error.remark().for_command_line()))
            })
        };
        (1..).zip(cases.rows).map(answer).collect()
    }
}

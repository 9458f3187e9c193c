//! `gametree steps`

use std::io::Write;

use clap::Args;

use crate::cli::args::{GameArgs, SearchArgs, VoiceArgs, choice, one_of};
use crate::cli::failure::{CommandResult, Failure, shown};
use crate::cli::job::Job;
use crate::cli::output::Output;
use crate::cli::{note, notify, progress};
use crate::draw::format::Format;
use crate::draw::scene::Theme;
use crate::draw::step::Selection;
use crate::draw::step::path::{self, Path};
use crate::error::refuse;
use crate::named::Named;
use crate::request::{Request, StepsRequest};
use crate::search::steps::{Method, Run};
use crate::words::Words;

const EXAMPLES: &str = "\
Examples:
  gametree steps 1,5,2 --method cache
  gametree steps 1,5,233,7 --method table -o table.gif
  gametree steps '[[3,12,8],[2,4,6],[14,5,2]]' --game leaves --method alphabeta --format svg -o frames";

/// The extensions of frames.
const PICTURES: [&str; 2] = ["svg", "png"];

/// Run an algorithm step by step, in words or in pictures
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct StepsCommand {
    /// The algorithm: cache is memoization, table and diagonals are bottom-up DP, and array is the space-optimized DP
    #[arg(long, default_value = "minimax", value_parser = choice::<Method>())]
    method: Method,

    /// The file format. Without --step, svg and png go into a folder [default: text]
    #[arg(long, value_parser = one_of(StepsRequest::FORMATS))]
    format: Option<Format>,

    /// Show only this step; 0 is the start
    #[arg(long, value_name = "N")]
    step: Option<u64>,

    /// Show the path to this node, such as 2.1 for the first child of the root's second child
    #[arg(long, value_name = "NODE", value_parser = path::parse)]
    at: Option<Path>,

    /// Draw the whole tree even if it is too large for a slide, instead of following the search
    #[arg(long)]
    whole: bool,

    /// Expand these nodes
    #[arg(long, value_name = "NODES", value_delimiter = ',', value_parser = path::parse)]
    open: Vec<Path>,

    /// Fold these nodes
    #[arg(long, value_name = "NODES", value_delimiter = ',', value_parser = path::parse)]
    fold: Vec<Path>,

    /// The colours
    #[arg(long, default_value = "light", value_parser = one_of(&Theme::PAINTED))]
    theme: Theme,

    /// The scale factor of a PNG or a GIF [default: 2; in a GIF, 1.5]
    #[arg(long, value_name = "N", value_parser = super::tree::scale)]
    scale: Option<f32>,

    /// How long a GIF shows each step [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = hundredths)]
    delay: Option<u16>,

    /// Draw only the pictures, without the sentence or the overview
    #[arg(long, conflicts_with = "title")]
    bare: bool,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    game: GameArgs,
}

fn hundredths(seconds: &str) -> Result<u16, &'static str> {
    let seconds = seconds.parse::<f32>().ok().filter(|seconds| (0.1..=60.0).contains(seconds));
    let hundredths = seconds.map(|seconds| (100.0 * seconds).round() as u16);
    hundredths.ok_or("write a number of seconds from 0.1 to 60, such as 0.5")
}

impl StepsCommand {
    pub fn run(self) -> CommandResult {
        let &Self { method, step, theme, scale, delay, .. } = &self;
        let steps = StepsRequest {
            format: self.output.format(self.format, StepsRequest::FORMATS)?,
            convention: self.search.convention(
                &self.game.setup(),
                (method != Method::AlphaBeta).then_some("--method alphabeta"),
            )?,
            selection: Selection {
                at: self.at.clone(),
                is_whole: self.whole,
                open: self.open.clone(),
                fold: self.fold.clone(),
            },
            method,
            step,
            theme,
            scale,
            delay,
            is_bare: self.bare,
        };
        match (self.format, step) {
            (Some(Format::Svg | Format::Png), None) => self.write_frames(&steps),
            _ => Job {
                game: &self.game,
                voice: &self.voice,
                output: &self.output,
                request: Request::Steps(steps),
            }
            .run(),
        }
    }

    fn write_frames(&self, steps: &StepsRequest) -> CommandResult {
        let Some(folder) = self.output.path().filter(|path| !path.is_file()) else {
            refuse!(
                "frames go into a folder; name one with -o frames, or choose one step with --step"
            );
        };
        let voice = self.voice.voice(&self.game.setup())?;
        let instance = self.game.instance()?;
        let mut notices = Vec::new();
        let game = instance.solved()?;
        let run = Run::new(game, steps.method, steps.convention)?;
        let words = game.words(&Words::new(&voice));
        let frames = progress::busy("drawing", || steps.frames(game, &run, &words, &mut notices))?;
        notify(&notices);

        let name = |number: usize| folder.join(format!("step-{number:03}.{}", steps.format.name()));
        if name(frames.len()).exists() {
            refuse!(
                "{} holds frames of a longer run, which would follow these; use another folder",
                shown(folder)
            );
        }
        std::fs::create_dir_all(folder)
            .map_err(|error| Failure::Write { target: shown(folder), error })?;
        for (number, frame) in frames.iter().enumerate() {
            let output = Output::to(&name(number));
            output.spare(self.game.row.path())?;
            output.write(|out| out.write_all(frame))?;
        }
        self.tell_surprises(folder, frames.len());
        Ok(())
    }

    fn tell_surprises(&self, folder: &std::path::Path, frames: usize) {
        let name = shown(folder);
        if self.output.has_extension(&PICTURES) {
            note(&format!("{name} is a folder of {frames} frames; for one picture, add --step N"));
        }
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let numbers = entries.filter_map(|entry| frame_number(entry.file_name().to_str()?));
        if let Some(stale) = numbers.filter(|&number| number >= frames).min() {
            note(&format!("{name} also holds frames of an older run, from step-{stale:03} on"));
        }
    }
}

fn frame_number(file_name: &str) -> Option<usize> {
    let (number, extension) = file_name.strip_prefix("step-")?.split_once('.')?;
    number.parse().ok().filter(|_| PICTURES.contains(&extension))
}

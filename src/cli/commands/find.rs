//! `gametree find`

use clap::Args;
use serde_json::json;

use crate::cli::args::{WithoutGuessing, choice};
use crate::cli::failure::CommandResult;
use crate::cli::output::Output;
use crate::cli::{notify, progress};
use crate::draw::format::Format;
use crate::error::refuse;
use crate::find::{RowSearch, Want};
use crate::game::catalogue::{Entry, Setup};
use crate::row::{Row, joined};

/// Find example rows, such as rows where greedy fails
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree find --smallest\n  gametree find --game 1140\n  gametree find --want first-loses --length 7 --count 3 --seed 42"
)]
pub(in crate::cli) struct FindCommand {
    /// A problem that has a greedy player and takes one list, such as 1140
    #[arg(long, value_name = "NAME", default_value = Setup::default().game.name, hide_possible_values = true)]
    #[arg(value_parser = WithoutGuessing(choice::<&Entry>()))]
    game: &'static Entry,

    /// The kind of row to find [default: greedy-loses; in Stone Game VII, greedy-worse]
    #[arg(long, value_parser = choice::<Want>())]
    want: Option<Want>,

    /// The length of each row [default: 4, plus 1 for each extra move of --lookahead; for first-loses, 5]
    #[arg(long, value_name = "N")]
    length: Option<usize>,

    /// The largest number in a row; the smallest is 1, or its negative in Stone Game III and VIII
    #[arg(long, value_name = "N", default_value_t = 9)]
    max: i64,

    /// How many rows to print [default: up to 5]
    #[arg(long, value_name = "N")]
    count: Option<usize>,

    /// The random seed; a different seed gives different rows
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Find the shortest rows with the smallest sums, preferring rows that do not depend on how ties are broken
    #[arg(long)]
    smallest: bool,

    /// How many moves ahead the greedy player searches [default: 1]
    #[arg(long, value_name = "N")]
    lookahead: Option<usize>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    output: Output,
}

impl FindCommand {
    pub fn run(self) -> CommandResult {
        let Self { game, want, length, max, count, seed, smallest, lookahead, json, output } = self;
        let setup = Setup::of(game);
        let want = want.unwrap_or_else(|| Want::usual(&setup));
        if lookahead.is_some() && !want.is_about_greedy() {
            refuse!(
                "--lookahead sets the greedy player's search depth; leave it out, or use --want greedy-loses"
            );
        }
        let format = output.format(json.then_some(Format::Json), &[Format::Text, Format::Json])?;
        let search = RowSearch {
            setup,
            want,
            length,
            max,
            count: count.unwrap_or(5),
            fewer_will_do: count.is_none(),
            seed,
            smallest,
            lookahead: lookahead.unwrap_or(1),
        };
        let rows = progress::busy("searching", || search.run())?;
        notify(search.notice(&rows).as_slice());
        let rows: Vec<&[i64]> = rows.iter().map(Row::numbers).collect();
        let line = |row: &&[i64]| joined(row) + "\n";
        output.write_text(&if format == Format::Json {
            format!("{}\n", json!({ "rows": rows }))
        } else {
            rows.iter().map(line).collect()
        })
    }
}

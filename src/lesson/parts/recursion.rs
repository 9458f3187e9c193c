//! Part 5: one position reached twice, the recurrence, the merged tree, and the calls.

use super::traps;
use crate::count::grouped;
use crate::error::Result;
use crate::game::{Game, Running, Span};
use crate::lesson::block::{Block, Grid};
use crate::lesson::figures::{Figure, Listing, Method};
use crate::lesson::{Sources, effort};
use crate::play::{Analysis, Line};
use crate::solve::{memo_calls, recursive_calls};
use crate::tree::{Request, Size, Tree, View};
use crate::words::{Words, say};

/// Two ways to one position, with the same player to move.
pub(super) struct Twins {
    pub span: Span,
    pub lines: [Line; 2],
}

impl Twins {
    /// The earliest pair, and if possible one with two different running differences.
    pub fn find(game: &Game) -> Option<Self> {
        let (mut level, mut equal) = (vec![(game.start(), Line::default())], None);
        for _ in 0..4 {
            let mut next: Vec<(Span, Line)> = Vec::new();
            for (span, line) in &level {
                for choice in game.moves(*span).filter(|choice| !choice.rest.is_empty()) {
                    let line = Line { moves: [&line.moves[..], &[choice]].concat() };
                    let Some((span, earlier)) = next.iter().find(|(span, _)| *span == choice.rest)
                    else {
                        next.push((choice.rest, line));
                        continue;
                    };
                    let twins = Self { span: *span, lines: [earlier.clone(), line] };
                    if twins.differ() {
                        return Some(twins);
                    }
                    equal = equal.or(Some(twins));
                }
            }
            level = next;
        }
        equal
    }

    pub fn running(&self) -> [i64; 2] {
        self.lines.each_ref().map(|line| line.score().difference())
    }

    pub fn differ(&self) -> bool {
        self.running()[0] != self.running()[1]
    }

    fn blocks(&self, analysis: &Analysis, words: &Words) -> Vec<Block> {
        let (mover, to_go) = (self.lines[0].mover(), analysis.to_go(self.span));
        let (position, who) = (words.position(self.span), words.name(mover));
        let row = |line: &Line| {
            let moves: Vec<_> = line.turns().map(|turn| words.turn(&turn)).collect();
            let running = Running(line.score().difference());
            let values = [running.0, to_go.0, running.finish(mover, to_go)];
            let values = values
                .map(|value| words.signed(value))
                .into_iter()
                .filter(|_| !words.game.rules.is_pile());
            [moves.join(" → "), position.clone()]
                .into_iter()
                .chain(values)
                .map(Into::into)
                .collect()
        };
        let rows: Vec<Vec<_>> = self.lines.iter().map(row).collect();
        let head = ["twins-path", "twins-position", "label-running", "label-to-go", "label-final"];
        let head = head[..rows[0].len()].iter().map(|id| say!(words, id)).collect();
        let name = say!(words, "twins-name");
        vec![
            Block::Heading(name.clone()),
            Block::Text(say!(words, "twins-intro", position = position.clone(), who = who)),
            Block::Grid(Grid { name, head, rows }),
            Block::Text(say!(words, "twins-moral", value = words.signed(to_go.0), who = who)),
        ]
    }
}

pub(super) fn blocks(sources: &Sources) -> Result<Vec<Block>> {
    let (words, analysis) = (&sources.shown.words, sources.shown.analysis);
    let game = &analysis.game;
    let mut blocks = vec![
        Block::Text(say!(words, "recursion-intro")),
        Block::Formula(words.recurrence()),
        Block::Text(words.of_game("symbols")),
    ];
    blocks.extend(traps::adding(words)?);
    match Twins::find(game) {
        Some(twins) => blocks.extend(twins.blocks(analysis, words)),
        None => blocks.push(Block::Text(say!(words, "twins-none"))),
    }
    blocks.extend(traps::carrying(words)?);
    if game.len() == 0 {
        return Ok(blocks);
    }

    let (cached, positions) = (memo_calls(game), game.position_count(game.len()));
    let hits = cached - positions;

    // With many moves from each position, the merged graph is a tangle that teaches nothing.
    let merged = Tree::build(analysis, &Request::new(View::Dag, Size::PICTURE))?;
    if merged.graph.edge_count() <= 3 * merged.graph.node_count() {
        blocks.push(Block::Heading(say!(words, "merged-name")));
        let id = if hits > 0 { "merged-intro" } else { "merged-nothing" };
        blocks.push(Block::Text(say!(words, id, n = positions)));
        blocks.push(Block::Triangle(Figure::new(analysis, words, &merged, Size::WholeUpTo(36))?));
    }

    let plain = effort::calls(words, recursive_calls(game)[game.start()]);
    let id = if hits > 0 { "calls-intro" } else { "calls-no-hits" };
    let (call, cell) = (words.call_name(game.start()), words.cell_name(game.start()));
    let symbols = say!(words, "calls-symbols", call = call, cell = cell);
    let counts = say!(words, id, plain = plain, cached = grouped(cached), hits = hits);
    blocks.push(Block::Heading(say!(words, "calls-name")));
    blocks.push(Block::Text(words.join([counts, symbols])));
    blocks.push(Block::Invitation(say!(words, "calls-invitation")));
    blocks.push(Block::Calls(Listing::of(words, &[Method::Recursive, Method::Memo])));
    Ok(blocks)
}

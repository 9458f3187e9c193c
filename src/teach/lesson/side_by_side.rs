//! Greedy's line beside the best line, turn by turn.

use std::ops::Range;

use super::Story;
use super::block::{Block, Grid, GridCell, Tone};
use crate::game::{Ply, Topic};
use crate::words::say;

/// The most turns shown. For a longer game, they are the turns around the first mistake.
const TURNS_SHOWN: usize = 10;

impl Story<'_> {
    pub(super) fn lines_blocks(&self) -> Vec<Block> {
        let words = &self.words;
        let length = self.lines.greedy.len().max(self.lines.best.len());
        let shown = self.turns_shown(length);

        let mut head = vec![say!(words, "lines-turn")];
        let mut rows: Vec<Vec<GridCell>> =
            shown.clone().map(|i| vec![(i + 1).to_string().into()]).collect();
        let mut end = vec![say!(words, "lines-end").into()];
        let greedy = if self.lines.both_greedy { "lines-both-greedy" } else { "lines-greedy" };
        for (name, line) in [(greedy, &self.lines.greedy), ("lines-best", &self.lines.best)] {
            head.push(say!(words, name));
            head.extend(self.keeps_score().then(|| say!(words, "label-running")));
            let mut turns = line.iter().skip(shown.start);
            for row in &mut rows {
                row.extend(self.turn_cells(turns.next()));
            }
            end.extend(self.end_cells(line));
        }
        rows.push(end);

        let mut blocks = vec![Block::Grid(Grid { name: say!(words, "lines-name"), head, rows })];
        blocks.extend(self.lines_note(shown, length).map(Block::Note));
        blocks
    }

    /// The range of turns to show, counting from 0.
    fn turns_shown(&self, length: usize) -> Range<usize> {
        let mistake = self.lines.mistake.map_or(0, |mistake| mistake.turn);
        let first = mistake.saturating_sub(3).min(length.saturating_sub(TURNS_SHOWN));
        first..length.min(first + TURNS_SHOWN)
    }

    /// A move and the running difference. Both are empty once a line has ended.
    fn turn_cells(&self, ply: Option<&Ply>) -> Vec<GridCell> {
        let Self { game, words, .. } = self;
        let Some(Ply { state, choice }) = ply else {
            return self.with_running(String::new().into(), String::new());
        };
        let text = game.turn(words, state, choice.index);
        let played = match game.cost(state, choice) {
            0 => text.into(),
            _ => GridCell::toned(say!(words, "lines-mistake", turn = text), Tone::Bad),
        };
        self.with_running(played, words.signed(game.after(state, choice).running.0))
    }

    fn end_cells(&self, line: &[Ply]) -> Vec<GridCell> {
        let score = self.game.score(line);
        let result = GridCell::toned(self.words.result(&score), Tone::of(score.difference()));
        self.with_running(result, self.words.signed(score.difference()))
    }

    fn with_running(&self, cell: GridCell, running: String) -> Vec<GridCell> {
        if self.keeps_score() { vec![cell, running.into()] } else { vec![cell] }
    }

    fn lines_note(&self, shown: Range<usize>, length: usize) -> Option<String> {
        let words = &self.words;
        let mut sentences = Vec::new();
        if self.lines.mistake.is_some() {
            sentences.push(say!(words, "lines-cross"));
        } else if self.lines.lines_part() {
            sentences.push(say!(words, "lines-equal"));
        }
        sentences.extend(self.game.about(words, Topic::MoveLegend));
        if shown.len() < length {
            sentences.push(say!(
                words,
                "lines-cut",
                from = shown.start + 1,
                to = shown.end,
                all = length
            ));
        }
        (!sentences.is_empty()).then(|| words.join(sentences))
    }
}

//! The lesson of a row game: play, see greedy fail, and go from the tree to the table.

use super::block::{Block, Grid, InPage};
use super::card::Card;
use super::{Effort, Lesson, LessonPart, PartName, Story, lookahead, traps};
use crate::count::Count;
use crate::error::Result;
use crate::game::{DpTable, Solved};
use crate::row::solve::{Complexities, Complexity};
use crate::search::code::Listing;
use crate::search::steps::Method;
use crate::words::say;

pub(super) fn lesson(story: &Story) -> Result<Lesson> {
    let words = &story.words;
    let effort = &Effort::of(&story.analysis.game)?;
    let parts = [
        (PartName::Play, Block::play(story.analysis, words, &story.row())),
        (PartName::Compare, compare(story, effort)),
        (PartName::Mistake, mistake(story)?),
        (PartName::Tree, tree(story)?),
        (PartName::Recursion, recursion(story, effort)?),
        (PartName::Table, table(story)?),
        (PartName::Cost, cost(story, effort)),
        (PartName::More, more(story)?),
    ];
    let mut parts: Vec<LessonPart> =
        parts.map(|(name, blocks)| LessonPart::new(words, name, blocks)).into();
    if story.mistake.is_none() {
        parts[2].title = say!(words, "part-no-mistake");
    }
    let problem = story
        .analysis
        .game
        .rules
        .problem()
        .map(|problem| say!(words, "lesson-problem", problem = problem.name));
    Ok(Lesson {
        title: story.title(),
        summary: words.join(problem.into_iter().chain([words.of_game("rules")])),
        parts,
    })
}

fn compare(story: &Story, effort: &Effort) -> Vec<Block> {
    let words = &story.words;
    let calls = words.counted("work-calls", effort.recursive.count);
    let cells = words.counted("work-cells", Count::of(effort.cells));
    let cards = vec![
        Card::new(
            words,
            "card-greedy",
            &story.analysis.greedy_line(),
            say!(words, "card-greedy-work"),
        ),
        Card::new(
            words,
            "card-recursive",
            &story.best,
            say!(words, "card-recursive-work", calls = calls),
        ),
        Card::new(words, "card-table", &story.best, say!(words, "card-table-work", cells = cells)),
    ];
    vec![
        Block::Text(say!(words, "answer-intro")),
        Block::Cards(cards),
        Block::Text(say!(words, "answer-same-moves")),
    ]
}

fn mistake(story: &Story) -> Result<Vec<Block>> {
    let words = &story.words;
    let mut blocks = vec![Block::Text(words.of_game("greedy")), Block::Text(story.summary())];
    if story.analysis.game.len() > 0 {
        blocks.extend(story.keeps_score().then(|| Block::Text(say!(words, "greedy-running"))));
        blocks.extend(story.lines_blocks());
    }
    match story.mistake {
        Some(_) => {
            blocks.push(Block::Fold(say!(words, "fold-arithmetic"), story.mistake_blocks()?))
        }
        None => blocks.extend(story.mistake_blocks()?),
    }
    blocks.extend(looking_ahead(story));
    Ok(blocks)
}

fn looking_ahead(Story { words, analysis, .. }: &Story) -> Option<Block> {
    let intro = Block::Text(say!(words, "greedy-lookahead"));
    let blocks =
        vec![intro, lookahead::comparison(*analysis, words)?, lookahead::invitation(*analysis)?];
    Some(Block::Fold(say!(words, "fold-lookahead"), blocks))
}

fn tree(Story { words, analysis, .. }: &Story) -> Result<Vec<Block>> {
    let start = analysis.start();
    let size = words.counted("tree-size", analysis.tree_size(start).calls());
    let row = words.position(analysis.game.start());
    let verdict = words.verdict(analysis.value());
    let root = say!(words, "tree-root", row = row, verdict = verdict);
    let blocks = [
        Block::Text(words.join([say!(words, "tree-intro"), size])),
        Block::Text(words.join([say!(words, "tree-minimax"), root])),
        Block::Pane(Method::Minimax),
    ];
    Ok(blocks.into_iter().chain(traps::winning_leaf(words)?).collect())
}

fn solution(Story { analysis, .. }: &Story, listing: Listing, place: InPage) -> Option<Block> {
    analysis.game.rules.has_solutions.then_some(Block::Code(listing, place))
}

fn recursion(story: &Story, effort: &Effort) -> Result<Vec<Block>> {
    let words = &story.words;
    let mut blocks = vec![
        Block::Text(say!(words, "recursion-intro")),
        Block::Formula(words.recurrence()),
        Block::Note(words.of_game("symbols")),
    ];
    blocks.extend(solution(story, Listing::Recursion, InPage::Folded));
    blocks.extend(traps::adding(words)?);
    if story.analysis.game.len() > 0 {
        let id = if effort.hits > Count::ZERO { "calls-intro" } else { "calls-no-hits" };
        let plain = words.counted("work-calls", effort.recursive.count);
        let [cached, hits] = [effort.memo.count, effort.hits].map(|count| count.to_string());
        blocks.extend([
            Block::Text(say!(words, id, plain = plain, cached = cached, hits = hits)),
            Block::Pane(Method::Cache),
        ]);
        blocks.extend(solution(story, Listing::Cache, InPage::InThePane));
    }
    Ok(blocks)
}

fn table(story: &Story) -> Result<Vec<Block>> {
    let words = &story.words;
    let table = DpTable { analysis: story.analysis };
    let order = say!(words, if table.has_two_indices() { "table-orders" } else { "table-order" });
    let mut blocks = vec![Block::Text(words.join([say!(words, "table-intro"), order]))];
    blocks.extend((table.side() > 0).then_some(Block::Pane(Method::Table)));
    blocks.extend(solution(story, Listing::Table, InPage::InThePane));
    blocks.extend(traps::top_down(words)?);
    blocks.extend(another_filling(story, Method::Diagonals, "fold-diagonals", "table-diagonals"));
    blocks.extend(another_filling(story, Method::Array, "fold-array", "table-one-array"));
    Ok(blocks)
}

fn another_filling(story: &Story, method: Method, title: &str, text: &str) -> Option<Block> {
    let words = &story.words;
    let code = solution(story, method.listing(), InPage::Open)?;
    let blocks = vec![Block::Text(say!(words, text)), code, Block::Watch(method)];
    Some(Block::Fold(say!(words, title), blocks))
}

fn cost(Story { words, analysis, greedy, .. }: &Story, effort: &Effort) -> Vec<Block> {
    let growth = Complexities::of(&analysis.game.rules);
    let row = |(id, work): (&str, String), Complexity { time, memory }| {
        [say!(words, id), work, format!("O({time})"), format!("O({memory})")].map(Into::into).into()
    };
    let turns = words.counted("work-turns", Count::of(greedy.moves.len()));
    let [recursive, cached, table] = effort.methods(words);
    let cells = table.1.clone();
    let mut rows = vec![
        row(("work-greedy", turns), growth.greedy),
        row(recursive, growth.recursive),
        row(cached, growth.stored),
        row(table, growth.stored),
    ];
    if analysis.game.rules.has_solutions {
        rows.push(row(("work-array", cells), Complexity { memory: "n", ..growth.stored }));
    }
    let head = ["work-method", "cost-here", "cost-time", "cost-memory"].map(|id| say!(words, id));
    let grid = Grid { name: say!(words, "work-name"), head: head.into(), rows };

    let mut key = vec![say!(words, "cost-n")];
    key.extend(growth.mention_k.then(|| say!(words, "cost-k")));
    key.push(words.of_game("growth"));
    vec![Block::Grid(grid), Block::Text(words.join(key))]
}

fn more(story: &Story) -> Result<Vec<Block>> {
    let words = &story.words;
    let mut matchups = story.matchup_blocks();
    matchups.extend(traps::counter(words)?.into_iter().chain(traps::parity(words)?));
    let mut blocks = vec![Block::Fold(say!(words, "fold-matchups"), matchups)];
    if story.analysis.game.rules.has_solutions {
        let mistakes = [traps::tie(words)?, traps::larger_end(words)?, traps::carrying(words)?];
        blocks.extend([
            Block::Fold(say!(words, "fold-mistakes"), mistakes.into_iter().flatten().collect()),
            Block::Fold(
                say!(words, "fold-linear"),
                vec![Block::Text(say!(words, "linear-method"))],
            ),
        ]);
    }
    Ok(blocks)
}

//! The lesson for a game with gains: play it, see greedy fail, and go from the game tree to the DP
//! table.

use super::block::{Block, Grid, InPage};
use super::card::Card;
use super::problem::Posed;
use super::{Effort, Lesson, LessonPart, PartName, Story, lookahead, traps};
use crate::count::Count;
use crate::error::Result;
use crate::game::{Complexity, Shape, Topic};
use crate::search::Convention;
use crate::search::code::Listing;
use crate::search::steps::Method;
use crate::words::say;

pub(super) fn lesson(story: &Story, posed: Option<Posed>) -> Result<Lesson> {
    let words = &story.words;
    let effort = &Effort::of(story.game);
    let parts = [
        (PartName::Play, Block::play(story.game, words, &story.name())),
        (PartName::Compare, compare(story, effort)),
        (PartName::Mistake, mistake(story)),
        (PartName::Tree, tree(story)?),
        (PartName::Recursion, recursion(story, effort)?),
        (PartName::Table, table(story)?),
        (PartName::Cost, cost(story, effort)),
        (PartName::More, more(story)?),
    ];
    let mut parts: Vec<LessonPart> =
        parts.map(|(name, blocks)| LessonPart::new(words, name, blocks)).into();
    if story.lines.mistake.is_none() {
        parts[2].title = say!(words, "part-no-mistake");
    }
    parts.extend(posed.iter().map(|posed| posed.solution(words)));
    let statement = match posed {
        Some(posed) => Some(posed.statement(story.game, words)),
        None => story.game.about(words, Topic::Rules),
    };
    let summary = [story.game.about(words, Topic::Problem), statement];
    Ok(Lesson { title: story.title(), summary: words.join(summary.into_iter().flatten()), parts })
}

fn compare(story: &Story, effort: &Effort) -> Vec<Block> {
    let words = &story.words;
    let calls = words.counted("work-calls", effort.plain);
    let cells = words.counted("work-cells", Count::of(effort.cells));
    let cards = vec![
        Card::new(
            story,
            "card-greedy",
            &story.game.contrast_with(story.game.opening(), false).greedy,
            say!(words, "card-greedy-work"),
        ),
        Card::new(
            story,
            "card-best",
            &story.lines.best,
            say!(words, "card-best-work", calls = calls, cells = cells),
        ),
    ];
    vec![Block::Text(say!(words, "answer-intro")), Block::Cards(cards)]
}

fn mistake(story: &Story) -> Vec<Block> {
    let words = &story.words;
    let mut blocks = Vec::from_iter(story.game.about(words, Topic::Greedy).map(Block::Text));
    blocks.push(Block::Text(story.summary()));
    if !story.lines.greedy.is_empty() {
        blocks.extend(story.keeps_score().then(|| Block::Text(say!(words, "greedy-running"))));
        blocks.extend(story.lines_blocks());
    }
    match story.lines.mistake {
        Some(_) => blocks.push(Block::Fold(say!(words, "fold-arithmetic"), story.mistake_blocks())),
        None => blocks.extend(story.mistake_blocks()),
    }
    blocks.extend(looking_ahead(story));
    blocks
}

fn looking_ahead(Story { game, words, .. }: &Story) -> Option<Block> {
    let intro = Block::Text(say!(words, "greedy-lookahead"));
    let blocks = vec![
        intro,
        lookahead::comparison(*game, words, Convention::default())?,
        lookahead::invitation(*game)?,
    ];
    Some(Block::Fold(say!(words, "fold-lookahead"), blocks))
}

fn tree(story: &Story) -> Result<Vec<Block>> {
    let Story { game, words, .. } = story;
    let size = words.counted("tree-size", game.tree_size(game.start()).calls());
    let verdict = words.verdict(story.best_result());
    let root = say!(words, "tree-root", row = story.name(), verdict = verdict);
    let blocks = [
        Block::Text(words.join([say!(words, "tree-intro"), size])),
        Block::Text(words.join([say!(words, "tree-minimax"), root])),
        Block::Pane(Method::Minimax),
    ];
    Ok(blocks.into_iter().chain(traps::winning_leaf(story)?).collect())
}

fn solution(Story { game, .. }: &Story, listing: Listing, in_page: InPage) -> Option<Block> {
    game.appearance().has_code_listings.then_some(Block::Code(listing, in_page))
}

fn recursion(story: &Story, effort: &Effort) -> Result<Vec<Block>> {
    let words = &story.words;
    let mut blocks = vec![
        Block::Text(say!(words, "recursion-intro")),
        Block::Formula(story.game.recurrence(words)),
    ];
    blocks.extend(story.game.about(words, Topic::Symbols).map(Block::Note));
    blocks.extend(solution(story, Listing::Recursion, InPage::Folded));
    blocks.extend(traps::adding(story)?);
    if !story.lines.greedy.is_empty() {
        let id = if effort.cached.hits > Count::ZERO { "calls-intro" } else { "calls-no-hits" };
        let plain = words.counted("work-calls", effort.plain);
        let [cached, hits] =
            [effort.cached.calls(), effort.cached.hits].map(|count| count.to_string());
        let n = effort.cached.hits.exact().unwrap_or(0);
        blocks.extend([
            Block::Text(say!(words, id, plain = plain, cached = cached, hits = hits, n = n)),
            Block::Pane(Method::Cache),
        ]);
        blocks.extend(solution(story, Listing::Cache, InPage::InThePane));
    }
    Ok(blocks)
}

fn table(story: &Story) -> Result<Vec<Block>> {
    let words = &story.words;
    let Some(table) = story.game.table() else { return Ok(Vec::new()) };
    let order = match table.shape() {
        Shape::Triangle => say!(words, "table-orders"),
        Shape::Column => say!(words, "table-order"),
        Shape::List => say!(words, "table-order-list"),
    };
    let mut blocks = vec![Block::Text(words.join([say!(words, "table-intro"), order]))];
    blocks.extend((table.side() > 0).then_some(Block::Pane(Method::Table)));
    blocks.extend(solution(story, Listing::Table, InPage::InThePane));
    blocks.extend(traps::top_down(story)?);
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

fn cost(Story { game, words, lines }: &Story, effort: &Effort) -> Vec<Block> {
    let greedy = ("work-greedy", words.counted("work-turns", Count::of(lines.greedy.len())));
    let [recursive, cached, table] = effort.methods(words);
    let Some(growth) = game.complexities() else {
        return vec![Block::Grid(Grid::of_work(words, [greedy, recursive, cached, table]))];
    };
    let row = |(id, work): (&str, String), Complexity { time, memory }| {
        [say!(words, id), work, format!("O({time})"), format!("O({memory})")].map(Into::into).into()
    };
    let cells = table.1.clone();
    let mut rows = vec![
        row(greedy, growth.greedy),
        row(recursive, growth.recursive),
        row(cached, growth.stored),
        row(table, growth.stored),
    ];
    if game.appearance().has_code_listings {
        rows.push(row(("work-array", cells), Complexity { memory: "n", ..growth.stored }));
    }
    let head = ["work-method", "cost-here", "cost-time", "cost-memory"].map(|id| say!(words, id));
    let grid = Block::Grid(Grid { name: say!(words, "work-name"), head: head.into(), rows });
    [grid].into_iter().chain(game.about(words, Topic::Growth).map(Block::Text)).collect()
}

fn more(story: &Story) -> Result<Vec<Block>> {
    let words = &story.words;
    let mut matchups = story.matchup_blocks();
    matchups.extend(traps::counter(story)?.into_iter().chain(traps::parity(story)?));
    let mut blocks = vec![Block::Fold(say!(words, "fold-matchups"), matchups)];
    if story.game.appearance().has_code_listings {
        let mistakes = [traps::tie(story)?, traps::larger_end(story)?, traps::carrying(story)?];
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

//! What a change does: it sets keys, or acts, and clears what no longer makes sense.

use super::export::Export;
use super::link::{checked, pairs};
use super::{Event, Link, Session, examples};
use crate::draw::scene::Theme;
use crate::draw::step::{NODE_LIMIT, Stage, path};
use crate::error::Result;
use crate::game::catalogue;
use crate::game::catalogue::Setup;
use crate::named::Named;
use crate::row::Span;
use crate::row::analysis::Strategy;
use crate::words::Words;

impl Session {
    /// Changes the link, and gives what is to be exported, if anything.
    pub(super) fn change(&self, link: &mut Link, event: &Event) -> Result<Option<Export>> {
        let before = link.clone();
        let has = |wanted: &str| pairs(&event.change).any(|(key, _)| key == wanted);
        let (mut export, mut offer) = (None, None);
        for (key, value) in pairs(&event.change) {
            match key.as_str() {
                "game" => link.setup = Setup::of(checked(&key, &value, Named::from_name(&value))?),
                "random" => {
                    link.setup =
                        Setup { branching: Vec::new(), counted: false, ..link.setup.clone() };
                    link.row = examples::random(link.setup.game, event.chance);
                }
                "another" => link.practice.begin(event.chance),
                "press" => self.press(link, path::parse(&value)?)?,
                "cell" => self.pick_cell(link, &value)?,
                "offer" => offer = Some(value),
                "leaf" if value.trim().is_empty() => {}
                "leaf" => {
                    let (opened, at) =
                        (self.open(link)?, link.outlook.at.clone().unwrap_or_default());
                    link.row = catalogue::with_leaf(opened.game()?, &at, &value)?;
                    link.setup.branching.clear();
                }
                "export" => export = Some(Export::new(link, &*self.open(link)?, &value)?),
                _ => link.set(&key, &value)?,
            }
        }
        if has("game") && !has("row") && !examples::suits(&before, link.setup.game) {
            link.row = examples::first(link.setup.game).to_owned();
        }
        // What the last game could not read may be just right for this one.
        if let Some(row) =
            offer.filter(|row| self.open(&Link { row: row.clone(), ..link.clone() }).is_ok())
        {
            link.row = row;
        }

        let is_new_game = !link.has_the_game_of(&before);
        if is_new_game && !has("leaf") {
            // A title was written for the game that the page came with.
            (link.outlook, link.voice.title, link.parts) = Default::default();
        }
        if is_new_game || link.against != before.against || link.second != before.second {
            link.play.clear();
        }
        if (is_new_game || link.method != before.method || link.convention != before.convention)
            && !has("step")
        {
            link.step = None;
        }
        let opened = self.open(link)?;
        let game = opened.game()?;
        if !link.method.suits(game) {
            (link.method, link.step) = Default::default();
        }
        if has("leaf") && before.step.is_some() {
            // The point of changing a leaf is to see what comes of it.
            link.step = opened.run(link.method, link.convention).ok().map(|run| run.last);
        }
        if game.row().is_none() {
            link.against = Strategy::Optimal;
        }
        Ok(export)
    }

    /// Picks a node and opens it. A second press folds it.
    fn press(&self, link: &mut Link, path: Vec<u32>) -> Result<()> {
        let (opened, words) = (self.open(link)?, Words::new(&link.voice));
        let run = opened
            .run(link.method, link.convention)
            .or_else(|_| opened.run(Default::default(), link.convention))?;
        let stage = Stage::new(opened.game()?, &run, &words, &link.outlook, Theme::Light);
        let is_folded =
            stage.nearest(&path).is_none_or(|node| stage.tree.hidden.contains_key(&node));
        let outlook = &mut link.outlook;
        let (joins, leaves) = match is_folded {
            true => (&mut outlook.open, &mut outlook.fold),
            false => (&mut outlook.fold, &mut outlook.open),
        };
        if is_folded || outlook.at.as_ref() == Some(&path) {
            leaves.retain(|other| *other != path);
            if joins.len() < NODE_LIMIT && !joins.contains(&path) {
                joins.push(path.clone());
            }
        }
        outlook.at = Some(path);
        Ok(())
    }

    /// Picks the node at which recursion first meets a cell, such as `1.2` for `dp[1][2]`.
    fn pick_cell(&self, link: &mut Link, cell: &str) -> Result<()> {
        let opened = self.open(link)?;
        let row = opened.game()?.row();
        let path = cell.split_once('.').zip(row).and_then(|((i, j), row)| {
            let (i, j): (usize, usize) = (i.parse().ok()?, j.parse().ok()?);
            let is_cell = i <= j
                && j < row.game.len()
                && (row.game.rules.both_ends || j + 1 == row.game.len());
            is_cell.then(|| row.first_path(Span::new(i, j + 1)))
        });
        link.outlook.at = Some(checked("cell", cell, path)?);
        Ok(())
    }
}

//! What a change does: it sets keys, or acts, and clears what no longer makes sense.

use super::export::Export;
use super::link::{checked, pairs};
use super::session::PageEvent;
use super::{Link, Session};
use crate::draw::scene::Theme;
use crate::draw::step::{STAGE_NODE_LIMIT, Selection, Stage, path};
use crate::error::{Result, fail};
use crate::example::Dice;
use crate::game::catalogue::Setup;
use crate::named::Named;
use crate::row::analysis::Strategy;
use crate::search::steps::Method;
use crate::text::quote;
use crate::words::Words;

/// The keys of one change, with their values.
struct Change(Vec<(String, String)>);

impl Change {
    fn get(&self, wanted: &str) -> Option<&str> {
        self.0.iter().rfind(|(key, _)| key == wanted).map(|(_, value)| value.as_str())
    }

    fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }
}

impl Session {
    /// Changes the link, and gives what is to be exported, if anything.
    pub(super) fn change(&self, link: &mut Link, event: &PageEvent) -> Result<Option<Export>> {
        let before = link.clone();
        let change = Change(pairs(&event.change).collect());
        let mut export = None;
        for (key, value) in &change.0 {
            match key.as_str() {
                "game" => link.setup = Setup::of(checked(key, value, Named::from_name(value))?),
                "random" => {
                    link.setup = link.setup.for_another_input();
                    link.row = (link.setup.game.random)(&mut Dice::new(event.chance));
                }
                "another" => link.practice.begin(event.chance),
                "press" => self.press(link, path::parse(value)?)?,
                "cell" => self.pick_cell(link, value)?,
                "leaf" => self.change_leaf(link, value)?,
                "export" => export = Some(Export::new(link, &*self.open(link)?, value)?),
                _ => link.set(key, value)?,
            }
        }
        self.choose_input(link, &before, &change);
        forget_what_is_stale(link, &before, &change);
        self.suit_the_game(link, &before, &change)?;
        Ok(export)
    }

    /// Finds an input for a game that was chosen without one.
    fn choose_input(&self, link: &mut Link, before: &Link, change: &Change) {
        let needs_no_option = before.setup == before.setup.for_another_input();
        let carries_over = needs_no_option && before.setup.game.reads_like(link.setup.game);
        if change.has("game") && !change.has("row") && !carries_over {
            link.row = link.setup.game.first_example().to_owned();
        }
        // What the last game could not read may be just right for this one.
        if let Some(offer) = change.get("offer")
            && self.open(&Link { row: offer.to_owned(), ..link.clone() }).is_ok()
        {
            link.row = offer.to_owned();
        }
    }

    fn suit_the_game(&self, link: &mut Link, before: &Link, change: &Change) -> Result<()> {
        let opened = self.open(link)?;
        let game = opened.game()?;
        if !link.method.suits(game) {
            link.method = Method::default();
            link.step = None;
        }
        if change.has("leaf") && before.step.is_some() {
            // The point of changing a leaf is to see what comes of it.
            link.step = opened.run(link.method, link.convention).ok().map(|run| run.last);
        }
        if !game.properties().has_gains {
            link.against = Strategy::Optimal;
        }
        Ok(())
    }

    /// Picks a node and opens it. A second press folds it.
    fn press(&self, link: &mut Link, path: Vec<u32>) -> Result<()> {
        let opened = self.open(link)?;
        let words = Words::new(&link.voice);
        let run = opened
            .run(link.method, link.convention)
            .or_else(|_| opened.run(Default::default(), link.convention))?;
        let stage = Stage::new(opened.game()?, &run, &words, &link.selection, Theme::Light);
        let is_folded =
            stage.nearest(&path).is_none_or(|node| stage.tree.hidden.contains_key(&node));
        let selection = &mut link.selection;
        let (joins, leaves) = if is_folded {
            (&mut selection.open, &mut selection.fold)
        } else {
            (&mut selection.fold, &mut selection.open)
        };
        if is_folded || selection.at.as_ref() == Some(&path) {
            leaves.retain(|other| *other != path);
            if joins.len() < STAGE_NODE_LIMIT && !joins.contains(&path) {
                joins.push(path.clone());
            }
        }
        selection.at = Some(path);
        Ok(())
    }

    /// Picks the node at which recursion first meets a cell, such as `1.2` for `dp[1][2]`.
    fn pick_cell(&self, link: &mut Link, indices: &str) -> Result<()> {
        let opened = self.open(link)?;
        let path = opened.game()?.table().and_then(|table| {
            let (i, j) = indices.split_once('.')?;
            Some(table.first_path(table.cell(i.parse().ok()?, j.parse().ok()?)?))
        });
        link.selection.at = Some(checked("cell", indices, path)?);
        Ok(())
    }

    /// Puts another number in the leaf that is picked.
    fn change_leaf(&self, link: &mut Link, number: &str) -> Result<()> {
        if number.trim().is_empty() {
            return Ok(());
        }
        let picked = link.selection.at.as_deref().unwrap_or_default();
        let Some(input) = self.open(link)?.game()?.with_leaf(picked, number) else {
            fail!("leaves-not-a-number", word = quote(number));
        };
        link.row = input;
        link.setup = link.setup.for_another_input();
        Ok(())
    }
}

fn forget_what_is_stale(link: &mut Link, before: &Link, change: &Change) {
    let is_new_game = !link.has_the_game_of(before);
    if is_new_game && !change.has("leaf") {
        link.selection = Selection::default();
        // These were chosen for the game that the page came with.
        link.voice.title = None;
        link.parts.clear();
    }
    if is_new_game || link.against != before.against || link.second != before.second {
        link.play.clear();
    }
    let is_new_run =
        is_new_game || link.method != before.method || link.convention != before.convention;
    if is_new_run && !change.has("step") {
        link.step = None;
    }
}

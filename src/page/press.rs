//! Handles a click on a node, on a DP cell, or on the overview.

use super::link::checked;
use super::pane::Pane;
use super::session::Viewports;
use super::{Link, Screen, Session, picture};
use crate::count::grouped;
use crate::draw::step::path::Path;
use crate::draw::step::{STAGE_NODE_LIMIT, SearchOverview, Stage, StageKind};
use crate::error::{Result, fail};
use crate::named::Named;
use crate::search::steps::Method;

impl Session {
    /// Selects a node, and expands it if it is folded. A second click folds or deselects it.
    pub(super) fn press(&self, link: &mut Link, viewports: &Viewports, path: Path) -> Result<()> {
        let (is_folded, can_fold) = self.on_stage(link, viewports, |stage| {
            let node = stage.node(&path);
            let has_children = node.is_some_and(|node| !stage.tree.children(node).is_empty());
            let is_folded = node.is_some_and(|node| stage.tree.hidden.contains_key(&node));
            (is_folded, has_children && matches!(stage.kind, StageKind::Whole | StageKind::Opened))
        })?;
        let selection = &mut link.playback_mut().selection;
        let was_picked = selection.at.replace(path.clone()).as_ref() == Some(&path);
        if is_folded {
            selection.unfold(path);
            self.check_room(link, viewports)?;
        } else if was_picked && can_fold {
            selection.fold(path);
        } else if was_picked {
            selection.at = None;
        }
        Ok(())
    }

    /// Rejects an expansion that would exceed the limit on nodes.
    pub(super) fn check_room(&self, link: &Link, viewports: &Viewports) -> Result<()> {
        if !self.on_stage(link, viewports, |stage| stage.is_open_as_asked())? {
            fail!("stage-full", limit = grouped(STAGE_NODE_LIMIT));
        }
        Ok(())
    }

    /// Lays out the tree that the reader sees, and applies `ask` to it.
    fn on_stage<T>(
        &self,
        link: &Link,
        viewports: &Viewports,
        ask: impl Fn(&Stage) -> T,
    ) -> Result<T> {
        let opened = self.shown(link)?;
        let screen = Screen { viewports, ..Screen::new(link, &opened)? };
        let pane = Pane::new(&screen, screen.playback.method)?;
        let slot = pane.tree_slot().unwrap_or(Method::default().name());
        Ok(ask(&picture::stage(pane.step_view(slot))?))
    }

    /// Selects the node at which recursion first reaches a cell, such as `1.2` for `dp[1][2]`. A
    /// second click deselects it.
    pub(super) fn press_cell(&self, link: &mut Link, indices: &str) -> Result<()> {
        let opened = self.shown(link)?;
        let path = opened.game()?.table().and_then(|table| {
            let (i, j) = indices.split_once('.')?;
            Some(table.first_path(table.cell(i.parse().ok()?, j.parse().ok()?)?))
        });
        let path = Some(checked("cell", indices, path)?);
        let selected = &mut link.playback_mut().selection.at;
        *selected = if *selected == path { None } else { path };
        Ok(())
    }

    /// Goes to the step of the node at a point, such as `0.5,0.2` for halfway across near the top.
    pub(super) fn press_overview(&self, link: &mut Link, point: &str) -> Result<()> {
        let fractions = point.split_once(',');
        let fractions = fractions.and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
        let (across, down) = checked("overview", point, fractions)?;
        let opened = self.shown(link)?;
        let game = opened.game()?;
        let playback = link.playback_mut();
        let run = opened.run(playback.method, playback.convention)?;
        playback.step = Some(run.arrival(game, &SearchOverview::node_at(game, &run, across, down)));
        Ok(())
    }
}

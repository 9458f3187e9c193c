//! Changes a leaf's value, either from its field or, for the unknown leaf, from the slider.

use super::link::checked;
use super::session::PageEvent;
use super::{Input, Link, Session};
use crate::error::Result;
use crate::game::catalogue::OptionValue;
use crate::game::catalogue::leaves::LET;
use crate::score::Fraction;

impl Session {
    /// Sets the value of the selected leaf.
    pub(super) fn change_leaf(
        &self,
        link: &mut Link,
        home: &Link,
        number: &str,
        event: &PageEvent,
    ) -> Result<()> {
        if number.trim().is_empty() {
            return Ok(());
        }
        let number = Fraction::parse(number.trim())?;
        let leaf = link.playback().selection.at.clone().unwrap_or_default();
        let opened = self.shown(link)?;
        let game = opened.game()?;
        self.rerun(link, &leaf, event, |link| {
            if let Some(unknown) = game.unknown().filter(|unknown| unknown.path() == leaf) {
                assign(link, unknown.name(), number);
            } else if game.is_over(game.at(&leaf).position)
                && let Some(row) = game.with_leaf(&leaf, number)
            {
                // The tree keeps its shape, so the reader keeps their place in it.
                let playback = link.playback().clone();
                let setup = link.input.setup.for_its_own_notation();
                self.replace_input(link, Input { row, setup }, home)?;
                *link.playback_mut() = playback;
            }
            Ok(())
        })
    }

    /// Sets the unknown leaf to the sample value with this index on the slider.
    pub(super) fn slide_the_unknown(
        &self,
        link: &mut Link,
        index: &str,
        event: &PageEvent,
    ) -> Result<()> {
        let opened = self.shown(link)?;
        let game = opened.game()?;
        let sample = game.unknown().and_then(|unknown| {
            Some((unknown, *unknown.samples().get(index.parse::<usize>().ok()?)?))
        });
        let (unknown, value) = checked("sample", index, sample)?;
        self.rerun(link, &unknown.path(), event, |link| {
            assign(link, unknown.name(), game.properties().stakes.scale.fraction(value));
            Ok(())
        })
    }

    /// Edits a leaf. The steps before it are unchanged, so the search goes back no further than the
    /// leaf. A reader who was at the end is shown the new end, unless a class is watching.
    fn rerun(
        &self,
        link: &mut Link,
        leaf: &[u32],
        event: &PageEvent,
        edit: impl FnOnce(&mut Link) -> Result<()>,
    ) -> Result<()> {
        let shows_the_end =
            !event.is_presenting && link.playback().step >= Some(self.last_step(link)?);
        edit(link)?;
        let opened = self.shown(link)?;
        let playback = link.playback_mut();
        let run = opened.run(playback.method, playback.convention)?;
        let arrival = run.arrival(opened.game()?, leaf);
        playback.step =
            playback.step.map(|step| if shows_the_end { run.last } else { step.min(arrival) });
        Ok(())
    }

    pub(super) fn last_step(&self, link: &Link) -> Result<u64> {
        let playback = link.playback();
        Ok(self.shown(link)?.run(playback.method, playback.convention)?.last)
    }
}

fn assign(link: &mut Link, name: &str, number: Fraction) {
    link.playback_mut().options.set(&LET, Some(OptionValue::Word(format!("{name}={number}"))));
}

//! Changes a leaf's value, either from its field or, for the unknown leaf, from the slider.

use super::link::checked;
use super::{Link, Session};
use crate::error::Result;
use crate::game::catalogue::OptionValue;
use crate::game::catalogue::leaves::LET;
use crate::score::Fraction;

impl Session {
    /// Sets the value of the selected leaf.
    pub(super) fn change_leaf(&self, link: &mut Link, number: &str) -> Result<()> {
        if number.trim().is_empty() {
            return Ok(());
        }
        let picked = link.selection.at.clone().unwrap_or_default();
        self.put(link, &picked, Fraction::parse(number.trim())?)
    }

    /// Sets the unknown leaf to the sample value with this index on the slider.
    pub(super) fn slide_the_unknown(&self, link: &mut Link, index: &str) -> Result<()> {
        let opened = self.open(link)?;
        let game = opened.game()?;
        let sample = game.unknown().and_then(|unknown| {
            Some((unknown.path(), *unknown.samples().get(index.parse::<usize>().ok()?)?))
        });
        let (path, value) = checked("sample", index, sample)?;
        // At step 0 only the leaf would change, so jump to the end.
        link.step = link.step.filter(|&step| step > 0).or(Some(u64::MAX));
        self.put(link, &path, game.properties().stakes.scale.fraction(value))
    }

    fn put(&self, link: &mut Link, leaf: &[u32], number: Fraction) -> Result<()> {
        let opened = self.open(link)?;
        let game = opened.game()?;
        let was_over = link.step >= Some(self.last_step(link)?);
        if let Some(unknown) = game.unknown().filter(|unknown| unknown.path() == leaf) {
            let assignment = format!("{}={number}", unknown.name());
            link.setup.options.set(&LET, Some(OptionValue::Word(assignment)));
        } else if game.is_over(game.at(leaf).position)
            && let Some(input) = game.with_leaf(leaf, number)
        {
            link.row = input;
            link.setup = link.setup.for_its_own_notation();
        }

        // The steps before the leaf are unchanged, so stay at the current step or go back to the
        // leaf. Only a reader who was at the end is shown the new end.
        let opened = self.open(link)?;
        let run = opened.run(link.method, link.convention)?;
        let arrival = run.arrival(opened.game()?, leaf);
        link.step = link.step.map(|step| if was_over { run.last } else { step.min(arrival) });
        Ok(())
    }

    pub(super) fn last_step(&self, link: &Link) -> Result<u64> {
        Ok(self.open(link)?.run(link.method, link.convention)?.last)
    }
}

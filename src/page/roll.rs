//! Plays chance's move in the lesson's game.

use super::board::Board;
use super::{Link, Screen, Session};
use crate::error::Result;

impl Session {
    /// Continues the lesson's game from a chance node, with an outcome drawn by its probability.
    pub(super) fn let_chance_decide(&self, link: &mut Link, chance: u32) -> Result<()> {
        let opened = self.shown(link)?;
        let game = opened.game()?;
        let mut path = Board::against(&Screen::new(link, &opened)?)?.path();
        let position = game.at(&path).position;
        let mut draw = f64::from(chance) / (f64::from(u32::MAX) + 1.0);
        let outcomes = (0..).map_while(|index| Some((index, game.probability(position, index)?)));
        let mut outcome = None;
        for (index, probability) in outcomes.filter(|(_, it)| it.numerator > 0) {
            outcome = Some(index);
            draw -= probability.numerator as f64 / probability.denominator as f64;
            if draw < 0.0 {
                break;
            }
        }
        path.extend(outcome);
        link.lesson.game.moves = path;
        Ok(())
    }
}

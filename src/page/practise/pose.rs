//! Decides which tasks an input gets, and which numbers a task uses.

use crate::error::Result;
use crate::game::catalogue::Tasks;
use crate::named::Named;
use crate::page::link::pairs;
use crate::page::state::{Attempt, TASKS};
use crate::page::{Input, Link, Session};
use crate::teach::practice::{InputGenerator, TaskKind};

/// The input of a task.
pub(in crate::page) struct Posed {
    pub input: Input,
    /// Whether the input is the reader's, rather than generated.
    pub is_own: bool,
}

impl Session {
    /// The kinds of task that can use this very input.
    pub(super) fn suiting_kinds(&self, input: &Input) -> Result<Vec<TaskKind>> {
        let opened = self.open(input)?;
        let game = opened.game()?;
        Ok(TASKS.into_iter().filter(|kind| kind.suits(&input.setup, game)).collect())
    }

    /// The kinds of task to offer: those that suit the input, or else those for its game. There is
    /// always one.
    pub(super) fn offered_kinds(&self, input: &Input) -> Result<Vec<TaskKind>> {
        let mut kinds = self.suiting_kinds(input)?;
        if kinds.is_empty() {
            kinds.extend(TASKS.into_iter().filter(|&kind| match input.setup.game.tasks {
                Some(Tasks::Rows(_)) => !kind.is_on_a_tree(),
                Some(Tasks::Payoffs) => kind == TaskKind::Payoffs,
                Some(Tasks::Trees) | None => kind.is_on_a_tree() && kind != TaskKind::Payoffs,
            }));
        }
        Ok(kinds)
    }

    pub(in crate::page) fn pose(&self, attempt: &Attempt, page: &Input) -> Result<Posed> {
        let input = attempt.input.as_ref().unwrap_or(page);
        if attempt.is_own && self.suiting_kinds(input)?.contains(&attempt.kind) {
            return Ok(Posed { input: input.clone(), is_own: true });
        }
        let mut generator = InputGenerator::new(attempt.seed.into());
        let (setup, instance) =
            generator.single(attempt.kind, &input.setup, attempt.solution.convention)?;
        let game = instance.solved()?;
        let row = game.input(game.start()).unwrap_or_default();
        Ok(Posed { input: Input { row, setup }, is_own: false })
    }

    /// A stored link may name the task that its answers belong to, in the key `answered`. If that is
    /// not the link's task, the answers are dropped.
    pub(in crate::page) fn drop_answers_to_another_task(
        &self,
        link: &mut Link,
        text: &str,
    ) -> Result<()> {
        let answered = pairs(text).find(|(key, _)| key == "answered");
        let (Some((_, answered)), Some(attempt)) = (answered, link.practise.current_mut()) else {
            return Ok(());
        };
        let posed = self.pose(attempt, &link.input)?;
        let opened = self.open(&posed.input)?;
        let row = opened.game().map(|game| game.input(game.start()))?.unwrap_or_default();
        let game = posed.input.setup.game.name();
        let is_the_task = match posed.is_own {
            true => answered.starts_with(&format!("{game}:{}:{row}:", attempt.kind.name())),
            false => answered == format!("{game}:{}", row.replace(['[', ']'], "")),
        };
        if !is_the_task {
            (attempt.typed, attempt.checked) = (Vec::new(), Vec::new());
        }
        Ok(())
    }
}

//! What the controls of Practise do.

use crate::error::Result;
use crate::page::link::task_kind;
use crate::page::state::Attempt;
use crate::page::{Link, Session};
use crate::teach::practice::TaskKind;

/// Seeds stay below this, so that links stay short.
const SEED_LIMIT: u32 = 1_000_000;

impl Session {
    /// Applies one key of a change while Practise is open.
    pub(in crate::page) fn practise(
        &self,
        link: &mut Link,
        key: &str,
        value: &str,
        chance: u32,
    ) -> Result<()> {
        let kind = link.practise.kind;
        let random = |attempt| Attempt { seed: chance % SEED_LIMIT, ..attempt };
        match key {
            "task" => {
                let kind = task_kind(key, value)?;
                let attempt = match self.suiting_kinds(&link.input)?.contains(&kind) {
                    true => Attempt { is_own: true, ..blank(link, kind) },
                    false => random(blank(link, kind)),
                };
                link.practise.kind = kind;
                if link.practise.current().is_none() {
                    link.practise.begin(attempt);
                }
            }
            "another" => link.practise.begin(random(blank(link, kind))),
            "own" => link.practise.begin(Attempt { is_own: true, ..blank(link, kind) }),
            "check" => link.practise.attempt(kind).check(),
            _ if let Some(Ok(part)) = key.strip_prefix('a').map(str::parse) => {
                link.practise.attempt(kind).fill(part, value)
            }
            _ => link.set(key, value)?,
        }
        Ok(())
    }

    /// Opens a kind of task that suits the input. Earlier answers to that kind stay, unless
    /// `replaces_answers` is set.
    pub(in crate::page) fn begin_on_the_input(
        &self,
        link: &mut Link,
        replaces_answers: bool,
    ) -> Result<()> {
        let offered = self.offered_kinds(&link.input)?;
        if !offered.contains(&link.practise.kind) {
            link.practise.kind = offered[0];
        }
        if replaces_answers || link.practise.current().is_none() {
            link.practise.begin(Attempt { is_own: true, ..blank(link, link.practise.kind) });
        }
        Ok(())
    }
}

/// A new attempt, with the convention of the current one or else of the lesson.
fn blank(link: &Link, kind: TaskKind) -> Attempt {
    let playback = link.practise.current().map_or(&link.lesson.figure, |it| &it.solution);
    Attempt::new(kind, playback.convention)
}

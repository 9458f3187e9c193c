//! One way through. The command line, a note's marker, the page and the library each build a
//! request, and one function turns it into bytes and notices.

mod explanation;

mod lesson;
mod picture;
mod result;
mod steps;
mod table;

use std::io::{self, Write};

pub(crate) use explanation::Explanation;
pub(crate) use lesson::Draft;
pub(crate) use picture::Picture;
pub(crate) use result::Verdict;
pub(crate) use steps::Steps;
pub(crate) use table::Table;

use crate::draw::format::{Format, Sink};
use crate::error::{Error, Remark, Result};
use crate::game::catalogue::Instance;
use crate::row::solve::Meter;
use crate::words::{Voice, Words};

/// What to make of a game.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Verdict(Verdict),
    Picture(Picture),
    Table(Table),
    Explanation(Explanation),
    Steps(Steps),
    Lesson(Draft),
}

/// Every refusal comes before an answer, so writing one fails only where its destination does.
pub(crate) struct Answer<'a> {
    pub notices: Vec<Remark>,
    body: Box<Body<'a>>,
}

type Body<'a> = dyn Fn(&mut Sink) -> io::Result<()> + 'a;

impl Request {
    pub fn format(&self) -> Format {
        match self {
            Self::Verdict(Verdict { format, .. })
            | Self::Picture(Picture { format, .. })
            | Self::Table(Table { format, .. })
            | Self::Steps(Steps { format, .. })
            | Self::Explanation(Explanation { format, .. }) => *format,
            Self::Lesson(_) => Format::Markdown,
        }
    }

    /// What the meter will read when the answer is ready, if that is known.
    pub fn work(&self, instance: &Instance) -> Option<u64> {
        match (self, instance) {
            (Self::Verdict(verdict), Instance::Row(game, _)) => {
                verdict.solver(game).ok()?.steps(game)
            }
            _ => None,
        }
    }

    pub fn answer<'a>(
        &self,
        instance: &'a Instance,
        voice: &'a Voice,
        meter: &Meter,
    ) -> Result<Answer<'a>> {
        let words = &Words::new(voice);
        match self {
            Self::Verdict(verdict) => verdict.answer(instance, words, meter),
            Self::Picture(picture) => picture.answer(instance.solved()?, words),
            Self::Steps(steps) => steps.answer(instance.solved()?, words),
            Self::Lesson(draft) => draft.answer(instance.solved()?, words),
            Self::Table(table) => table.answer(instance.solved()?, words),
            Self::Explanation(explanation) => explanation.answer(instance.solved()?, words),
        }
    }
}

impl<'a> Answer<'a> {
    fn streamed(body: impl Fn(&mut Sink) -> io::Result<()> + 'a) -> Self {
        Self { notices: Vec::new(), body: Box::new(body) }
    }

    fn ready(bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        Self::streamed(move |out| out.write_all(&bytes))
    }

    fn noting(self, notices: Vec<Remark>) -> Self {
        Self { notices, ..self }
    }

    pub fn write(&self, out: &mut Sink) -> io::Result<()> {
        (self.body)(out)
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut sink = Sink::new(&mut bytes);
        self.write(&mut sink).and_then(|()| sink.flush()).map_err(Error::new)?;
        drop(sink);
        Ok(bytes)
    }

    /// The answer, in a format that is not binary.
    pub fn text(&self) -> Result<String> {
        String::from_utf8(self.bytes()?).map_err(Error::new)
    }
}

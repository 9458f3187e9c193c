//! What can be made of a game: one file for each kind of request, which turns it into bytes and
//! notices. The command line holds any of them as a [`Request`]. The page and the library build
//! the kind that they need.

mod explain;
mod lesson;
mod picture;
mod solve;
mod steps;
mod table;
mod value;

use std::io::{self, Write};

pub(crate) use explain::ExplainRequest;
pub(crate) use lesson::LessonRequest;
pub(crate) use picture::{EASY_TO_READ, PictureRequest};
pub(crate) use solve::SolveRequest;
pub(crate) use steps::StepsRequest;
pub(crate) use table::TableRequest;

use crate::count::Meter;
use crate::draw::format::{Format, Sink};
use crate::error::{Error, Remark, Result, fail, remark};
use crate::game::Game;
use crate::game::catalogue::Instance;
use crate::words::{Voice, Words};

/// A request for one kind of output from a game.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Solve(SolveRequest),
    Picture(PictureRequest),
    Table(TableRequest),
    Explain(ExplainRequest),
    Steps(StepsRequest),
    Lesson(LessonRequest),
}

/// The result of a request. All input errors are reported before it is created, so writing it fails
/// only on I/O errors.
pub(crate) struct Response<'a> {
    pub notices: Vec<Remark>,
    body: Box<Body<'a>>,
}

type Body<'a> = dyn Fn(&mut Sink) -> io::Result<()> + 'a;

impl Request {
    pub fn format(&self) -> Format {
        match self {
            Self::Solve(SolveRequest { format, .. })
            | Self::Picture(PictureRequest { format, .. })
            | Self::Table(TableRequest { format, .. })
            | Self::Steps(StepsRequest { format, .. })
            | Self::Explain(ExplainRequest { format, .. }) => *format,
            Self::Lesson(_) => Format::Markdown,
        }
    }

    /// The meter's final reading, if it is known in advance.
    pub fn work(&self, instance: &Instance) -> Option<u64> {
        let Self::Solve(solve) = self else { return None };
        instance.fast_solver(solve.solver).ok()??.steps()
    }

    pub fn answer<'a>(
        &self,
        instance: &'a Instance,
        voice: &'a Voice,
        meter: &Meter,
    ) -> Result<Response<'a>> {
        let words = &Words::new(voice);
        if let Some(count @ 3..) = voice.players.as_ref().map(Vec::len) {
            let players = instance.solved()?.properties().stakes.seats().count();
            if count > players {
                fail!("names-too-many", count = count, players = players);
            }
        }
        match self {
            Self::Solve(solve) => solve.answer(instance, words, meter),
            Self::Picture(picture) => picture.answer(instance.solved()?, words),
            Self::Steps(steps) => steps.answer(instance.solved()?, words),
            Self::Lesson(lesson) => lesson.answer(instance.solved()?, words),
            Self::Table(table) => table.answer(instance.solved()?, words),
            Self::Explain(explain) => explain.answer(instance.solved()?, words),
        }
    }
}

/// A notice of the value that was substituted for an unknown leaf, since a picture needs a number
/// in every leaf.
fn notice_of_the_unknown(game: &dyn Game) -> Option<Remark> {
    let unknown = game.open_unknown()?;
    let value = game.properties().stakes.scale.fraction(unknown.value());
    Some(remark!("unknown-taken", name = unknown.name(), value = value))
}

impl<'a> Response<'a> {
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

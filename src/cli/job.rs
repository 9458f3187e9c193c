//! A request together with its game, its wording and its destination. Most commands reduce to one
//! of these.

use super::args::{GameArgs, VoiceArgs};
use super::failure::CommandResult;
use super::output::Output;
use super::{notify, progress};
use crate::error::refuse;
use crate::named::Named;
use crate::request::{Request, Response};

pub(super) struct Job<'a> {
    pub game: &'a GameArgs,
    pub voice: &'a VoiceArgs,
    pub output: &'a Output,
    pub request: Request,
}

impl Job<'_> {
    pub fn run(&self) -> CommandResult {
        self.output.spare(self.game.row.path())?;
        let format = self.request.format();
        if format.is_binary() && self.output.is_terminal() {
            let name = format.name();
            refuse!(
                "a terminal cannot show a {}; write it to a file with -o tree.{name}",
                name.to_uppercase()
            );
        }
        self.deliver(|answer| self.output.write(|out| answer.write(out)))
    }

    /// Computes the response, prints its notices, and passes it to `to`.
    pub fn deliver<T>(&self, to: impl FnOnce(&Response) -> CommandResult<T>) -> CommandResult<T> {
        let voice = self.voice.voice(&self.game.setup())?;
        let instance = self.game.instance()?;
        let request = &self.request;
        let answer = progress::metered("working", request.work(&instance), |meter| {
            request.answer(&instance, &voice, meter)
        })?;
        notify(&answer.notices);
        to(&answer)
    }
}

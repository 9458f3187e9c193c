//! The page's exports. They use the same requests as the command line.

mod command;
mod share;
mod state;
mod view;

use std::rc::Rc;

use serde::Serialize;

pub(super) use share::Address;
pub(crate) use state::{ExportState, Thing};
pub(super) use view::{draw, opening};

use super::link::checked;
use super::link::keys::{Key, PAGE, PLAYBACK};
use super::state::Playback;
use super::{Assets, Link, Opened, Tab, file};
use crate::draw::format::{Animation, Format};
use crate::draw::scene::{Style, Theme};
use crate::error::{Result, fail};
use crate::game::Game;
use crate::game::catalogue::Problem;
use crate::named::Named;
use crate::request::{LessonRequest, PictureRequest, Response, StepsRequest, TableRequest};
use crate::search::code::{self, Listing};
use crate::search::steps::{Method, Run};
use crate::tree::View;
use crate::words::{Voice, Words};

/// An export's result, which the scripts copy or download.
#[derive(Serialize)]
#[serde(tag = "how", rename_all = "lowercase")]
pub(super) enum Export {
    Copy {
        text: String,
    },
    Save {
        file: String,
        text: String,
    },
    /// A page without its [`Assets`].
    Page {
        file: String,
        text: String,
    },
    /// An image that the browser renders from SVG. It does the same for a GIF's frames.
    Png {
        file: String,
        text: String,
    },
    Gif {
        file: String,
        animation: Animation,
    },
}

/// Creates the export that the link selects.
pub(super) struct Exporter<'a> {
    link: &'a Link,
    opened: &'a Opened,
    game: &'a dyn Game,
    thing: Thing,
    /// The link, reduced to the keys that affect this export. Both the request and the command are
    /// built from it. Its `explore` is the playback that is exported, from whichever tab.
    options: Link,
    address: &'a Address,
}

impl<'a> Exporter<'a> {
    pub fn new(link: &'a Link, opened: &'a Opened, address: &'a Address) -> Result<Self> {
        let game = opened.game()?;
        let offered = Thing::offered(game, link.tab);
        let thing = link.export.thing.filter(|thing| offered.contains(thing)).unwrap_or_default();
        let options = Link { voice: Voice::new(link.voice.lang), ..Link::default() };
        let mut exporter = Self { link, opened, game, thing, options, address };
        exporter.take_its_keys()?;
        Ok(exporter)
    }

    fn take_its_keys(&mut self) -> Result<()> {
        let mut link = self.link.clone();
        link.export.listing = self.solution();
        let mut playback = Playback { method: self.method(), ..link.playback().clone() };
        if self.thing == Thing::Step {
            playback.step = Some(playback.step.unwrap_or(0).min(self.run()?.last));
        }
        let wanted = &self.thing.keys(&link.export, playback.method);
        copy_keys(PAGE, wanted, &link, &mut self.options)?;
        copy_keys(PLAYBACK, wanted, &playback, &mut self.options.explore)
    }

    /// The method to export. A step is always of the method on screen.
    fn method(&self) -> Method {
        let chosen = self.link.export.method.filter(|method| method.suits(self.game));
        chosen.filter(|_| self.thing != Thing::Step).unwrap_or(self.link.playback().method)
    }

    fn formats(&self) -> &'static [Format] {
        self.thing.formats(self.address)
    }

    /// Creates the export. `what` is a format's name, or `command`.
    pub fn export(&self, what: &str) -> Result<Export> {
        if what == "command" {
            return Ok(Export::Copy { text: checked("save", what, self.command())? });
        }
        let format = Format::from_name(what).filter(|format| self.formats().contains(format));
        let format = checked("save", what, format)?;
        let file = self.file_name(format);
        Ok(match format {
            Format::Html if self.thing != Thing::Lesson => {
                share::copy_of(&self.link.to_share(), share::FILE_NAME)?
            }
            Format::Html => Export::Page { file, text: self.page()? },
            Format::Png => Export::Png { file, text: self.answer(Format::Svg)?.text()? },
            Format::Gif => Export::Gif { file, animation: self.animation()? },
            _ if self.thing.is_copied_as(format) => Export::Copy { text: self.text(format)? },
            _ => Export::Save { file, text: self.text(format)? },
        })
    }

    /// A name such as `tree.svg`. Blank trees and other views have names of their own.
    fn file_name(&self, format: Format) -> String {
        let variant = match self.options.export {
            ExportState { is_blank: true, .. } => "-blank".to_owned(),
            ExportState { view: View::Tree, .. } => String::new(),
            ExportState { view, .. } => format!("-{}", view.name()),
        };
        format!("{}{variant}.{}", self.thing.name(), format.extensions()[0])
    }

    fn text(&self, format: Format) -> Result<String> {
        match self.thing {
            Thing::Code => self.code(),
            Thing::Link => Ok(self.address.with(&self.link.to_share())),
            Thing::Embed => self.address.snippet(self.link.to_share()),
            _ => self.answer(format)?.text(),
        }
    }

    fn answer(&self, format: Format) -> Result<Response<'_>> {
        let Link { code, lesson, export, .. } = &self.options;
        let Playback { convention, step, .. } = &self.options.explore;
        let words = &Words::new(&self.options.voice);
        match self.thing {
            Thing::Tree => self.picture(format).answer(self.game, words),
            Thing::Step | Thing::Run => {
                let run = self.run()?;
                // An animation is previewed by its last step.
                self.steps(format, step.or(Some(run.last))).of(self.game, run, words)
            }
            Thing::Table => TableRequest { is_bare: export.is_bare, ..TableRequest::new(format) }
                .answer(self.game, words),
            Thing::Lesson => {
                LessonRequest { parts: lesson.parts.clone(), convention: *convention, code: *code }
                    .answer(self.game, words)
            }
            Thing::Code | Thing::Link | Thing::Embed => {
                fail!("link-value", key = "save", value = format.name())
            }
        }
    }

    fn picture(&self, format: Format) -> PictureRequest {
        let ExportState { view, depth, is_bare, is_blank, .. } = self.options.export;
        PictureRequest {
            view,
            depth,
            convention: self.options.explore.convention,
            style: Style { is_bare, is_blank, legend_list: !is_bare, ..Style::default() },
            ..PictureRequest::new(format)
        }
    }

    fn run(&self) -> Result<Rc<Run>> {
        self.opened.run(self.method(), self.link.playback().convention)
    }

    fn steps(&self, format: Format, step: Option<u64>) -> StepsRequest {
        let Playback { method, convention, selection, .. } = &self.options.explore;
        let export = &self.options.export;
        StepsRequest {
            format,
            method: *method,
            convention: *convention,
            step,
            selection: selection.clone(),
            theme: Theme::Light,
            scale: None,
            delay: (format == Format::Gif).then(|| export.pace.hundredths()),
            is_bare: export.is_bare,
        }
    }

    fn animation(&self) -> Result<Animation> {
        let run = self.run()?;
        let words = self.game.words(&Words::new(&self.options.voice));
        self.steps(Format::Gif, None).animation(self.game, &run, &words)
    }

    /// The selected solution, if the game has solutions.
    fn solution(&self) -> Option<Listing> {
        let Link { tab, explore, export, .. } = self.link;
        let usual = if *tab == Tab::Explore { explore.method.listing() } else { Listing::Table };
        self.game.appearance().has_code_listings.then(|| export.listing.unwrap_or(usual))
    }

    /// The problem whose fast solution is exported. Explore exports the code of its run instead.
    fn problem(&self) -> Option<&'static Problem> {
        let problem = self.opened.input.setup.problem().filter(|it| it.listing.is_some());
        problem.filter(|_| self.link.tab != Tab::Explore)
    }

    fn code(&self) -> Result<String> {
        let code = self.link.code;
        let words = &Words::new(&self.options.voice);
        Ok(code::text(&match self.solution() {
            Some(solution) => code::listing(code, solution, words),
            None if let Some(problem) = self.problem() => code::solution(problem, words),
            None => self.run()?.listing(self.game, code, words),
        }))
    }

    /// The lesson as `gametree report` writes it, without the reader's moves or selections.
    fn page(&self) -> Result<String> {
        let Link { voice, code, lesson, explore, .. } = self.options.clone();
        let home = Link::new(self.opened.input.clone(), explore.convention);
        let mut home = Link { tab: Tab::Lesson, voice, code, ..home };
        home.lesson.parts = lesson.parts;
        file(&home, None, &Assets::default(), &mut Vec::new())
    }
}

/// Copies the wanted keys from one state to another.
fn copy_keys<T>(keys: &[Key<T>], wanted: &[&str], from: &T, to: &mut T) -> Result<()> {
    for key in keys.iter().filter(|key| wanted.contains(&key.name)) {
        let value = (key.get)(from);
        if !value.is_empty() {
            (key.set)(to, key.name, &value)?;
        }
    }
    Ok(())
}

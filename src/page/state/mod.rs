//! The page's state: one input, and a separate state for each tab.

mod input;
mod playback;
mod practise;

pub(crate) use input::Input;
pub(super) use playback::{Playback, SEARCH_OPTIONS};
pub(super) use practise::{Attempt, PractiseState, TASKS};

use super::export::{ExportState, Thing};
use crate::draw::step::path::Path;
use crate::game::Strategy;
use crate::game::catalogue::leaves::LET;
use crate::named::named_enum;
use crate::search::Convention;
use crate::search::code::Language;
use crate::teach::lesson::PartName;
use crate::words::Voice;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Tab {
        Lesson = "lesson",
        #[default]
        Explore = "explore",
        Practise = "practise",
    }
}

/// Everything that the reader has chosen or typed. The page's address stores it: see `link/`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Link {
    pub input: Input,
    /// What the reader last typed for another game. It returns when they choose that game again.
    pub set_aside: Option<Input>,
    pub tab: Tab,
    pub voice: Voice,
    /// The language of the listings.
    pub code: Language,
    /// Whether the page shows only the open tab's figure, for an iframe.
    pub is_embedded: bool,
    pub lesson: LessonState,
    pub explore: Playback,
    pub practise: PractiseState,
    pub export: ExportState,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct LessonState {
    /// The parts to show. If it is empty, all are shown.
    pub parts: Vec<PartName>,
    pub game: ReadersGame,
    /// The figure that the reader is stepping through. The others show their finished picture.
    pub figure: Playback,
}

/// The game that the reader plays at the top of the lesson.
#[derive(Clone, Debug)]
pub(crate) struct ReadersGame {
    pub moves: Path,
    pub opponent: Strategy,
    pub goes_second: bool,
    pub shows_solution: bool,
}

impl Default for ReadersGame {
    fn default() -> Self {
        let opponent = Strategy::Optimal;
        Self { moves: Vec::new(), opponent, goes_second: false, shows_solution: false }
    }
}

impl Link {
    /// The state for a command line's input and options, which apply to every tab that has them.
    pub fn new(mut input: Input, convention: Convention) -> Self {
        let mut explore = Playback { convention, ..Playback::default() };
        let mut lesson = LessonState { figure: explore.clone(), ..LessonState::default() };
        lesson.figure.options.set(&LET, input.setup.options.get(&LET).cloned());
        for option in SEARCH_OPTIONS {
            explore.options.set(option, input.setup.options.get(option).cloned());
            input.setup.options.set(option, None);
        }
        Self { input, explore, lesson, ..Self::default() }
    }

    /// The tab whose work is on screen. While Export is open, it is the tab that is exported.
    pub(super) fn shown_tab(&self) -> Tab {
        match (self.export.thing, self.tab) {
            (Some(Thing::Lesson), _) => Tab::Lesson,
            (Some(_), Tab::Practise) => Tab::Explore,
            (_, tab) => tab,
        }
    }

    /// The playback that is on screen.
    pub(super) fn playback(&self) -> &Playback {
        match (self.shown_tab(), self.practise.current()) {
            (Tab::Lesson, _) => &self.lesson.figure,
            (Tab::Practise, Some(attempt)) => &attempt.solution,
            (Tab::Explore | Tab::Practise, _) => &self.explore,
        }
    }

    /// The playback that is on screen. Controls can change no other.
    pub(super) fn playback_mut(&mut self) -> &mut Playback {
        match (self.shown_tab(), self.practise.current_mut()) {
            (Tab::Lesson, _) => &mut self.lesson.figure,
            (Tab::Practise, Some(attempt)) => &mut attempt.solution,
            (Tab::Explore | Tab::Practise, _) => &mut self.explore,
        }
    }

    /// The state to give to someone else: the open tab, without the reader's answers or other work.
    pub(super) fn to_share(&self) -> Self {
        let Self { input, tab, voice, code, .. } = self.clone();
        let shared = Self { input, tab, voice, code, ..Self::default() };
        match (tab, self.practise.current()) {
            (Tab::Lesson, _) => Self { lesson: self.lesson.clone(), ..shared },
            (Tab::Practise, Some(attempt)) => {
                let input = attempt.source(&self.input);
                Self { input, practise: PractiseState::of(attempt.unanswered()), ..shared }
            }
            (Tab::Explore | Tab::Practise, _) => Self { explore: self.explore.clone(), ..shared },
        }
    }
}

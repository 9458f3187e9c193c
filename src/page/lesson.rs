//! The Lesson tab. It opens on the game beside its tree, and continues as an article.

use askama::Template;

use super::Screen;
use super::board::Board;
use super::pane::{CodePart, Pane};
use super::picture::GameTree;
use super::screen::Markup;
use crate::draw::format::render;
use crate::error::Result;
use crate::game::catalogue::Problem;
use crate::named::Named;
use crate::search::code::{self, Listing};
use crate::teach::lesson::{Block, InPage, Lesson, LessonPart, PartName};

/// The most characters that surely fit on one line of the title.
const UNBROKEN: usize = 16;

#[derive(Template)]
#[template(path = "page/lesson.html")]
struct LessonTab<'a> {
    screen: &'a Screen<'a>,
    lesson: &'a Lesson,
    /// The part in which the reader plays, with its board.
    opening: Option<(&'a LessonPart, Board<'a>)>,
    article: &'a [LessonPart],
}

#[derive(Template)]
#[template(path = "page/block.html")]
struct BlockPart<'a> {
    screen: &'a Screen<'a>,
    block: &'a Block,
}

pub(super) fn draw(screen: &Screen) -> Result<Markup> {
    let lesson = screen.lesson()?;
    let (opening, article) = match &lesson.parts[..] {
        [first, rest @ ..] if first.name == PartName::Play => {
            (Some((first, Board::against(screen)?)), rest)
        }
        parts => (None, parts),
    };
    let article = if screen.link.is_embedded && opening.is_some() { &[] } else { article };
    let body = render(&LessonTab { screen, lesson: &lesson, opening, article })?;
    Ok(Markup { title: lesson.title, body })
}

impl LessonTab<'_> {
    /// The title, with no line break inside a short position.
    fn title(&self) -> String {
        let Screen { game, words, .. } = self.screen;
        let position = game.phrase(words, game.start());
        match position.chars().count() {
            ..=UNBROKEN => self.lesson.title.replace(&position, &position.replace(' ', "\u{a0}")),
            _ => self.lesson.title.clone(),
        }
    }
}

impl Screen<'_> {
    fn block(&self, block: &Block) -> Result<String> {
        render(&BlockPart { screen: self, block })
    }
}

impl BlockPart<'_> {
    fn code(&self, listing: &Listing) -> CodePart<'_> {
        let Screen { link, words, .. } = self.screen;
        CodePart::still(self.screen, code::listing(link.code, *listing, words), true)
    }

    fn solution(&self, problem: &Problem) -> CodePart<'_> {
        CodePart::still(self.screen, code::solution(problem, &self.screen.words), false)
    }
}

/// Whether a word may be too long for a column on a phone.
fn is_long_word(word: &str) -> bool {
    word.chars().filter(char::is_ascii_digit).count() > 3 || word.contains('[')
}

//! The page as one file: its styles, its scripts, its engine, and the lesson for those who run none.

use askama::Template;

use super::opened::{check_length, check_size};
use super::screen::{Markup, Screen};
use super::{Link, Opened, Tab};
use crate::draw::format::render;
use crate::draw::scene::Theme;
use crate::error::{Remark, Result};
use crate::named::Named;

/// What is the same in every page. The engine cannot hold itself, so it leaves these empty, and
/// the scripts copy them from the page that is open.
#[derive(Default)]
pub(crate) struct Assets {
    pub(super) styles: String,
    pub(super) start: &'static str,
    /// The import map that holds the scripts.
    pub(super) modules: String,
    pub(super) engine: &'static str,
}

#[derive(Template)]
#[template(path = "page/page.html")]
struct File<'a> {
    screen: &'a Screen<'a>,
    home: &'a Link,
    /// The tab that an address without a link opens, if that is not `home`'s.
    start: Option<Tab>,
    assets: &'a Assets,
    title: String,
    lesson: String,
    /// Why the engine cannot take this game, if it cannot.
    excess: Option<String>,
}

/// The page that opens at this link. Past the page's limits there is only the lesson, to read.
pub(crate) fn file(
    home: &Link,
    start: Option<Tab>,
    assets: &Assets,
    notices: &mut Vec<Remark>,
) -> Result<String> {
    let home = &to_hand_out(home, notices)?;
    let mut link = Link { tab: Tab::Lesson, ..home.clone() };
    link.suit_the_tab();
    let opened = Opened::read(&link)?;
    let excess = match check_size(&opened.instance).and_then(|()| check_length(&home.row)) {
        Err(error) if home.tab != Tab::Lesson => return Err(error),
        checked => checked.err().map(|error| error.remark().clone()),
    };
    let screen = Screen { is_still: true, ..Screen::new(&link, &opened)? };
    let Markup { title, body: lesson } = screen.lesson()?;
    let cause = excess.as_ref().map(|excess| excess.cause(home.voice.lang));
    notices.extend(excess);
    render(&File { screen: &screen, home, start, assets, title, lesson, excess: cause })
}

/// A page goes to a whole class, so it keeps nothing of its input's text but the input.
fn to_hand_out(link: &Link, notices: &mut Vec<Remark>) -> Result<Link> {
    let row = link.setup.bare_input(&link.row, notices)?;
    Ok(Link { row, setup: link.setup.for_its_own_notation(), ..link.clone() })
}

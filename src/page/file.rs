//! The page as one file: its styles, scripts and engine, and a static lesson for browsers without
//! scripts.

use askama::Template;

use super::opened::{check_length, check_size};
use super::screen::{Markup, Screen};
use super::{Input, Link, Opened, Tab, lesson};
use crate::draw::format::render;
use crate::draw::scene::Theme;
use crate::error::{Remark, Result};
use crate::named::Named;

/// The parts that are the same in every page. The engine cannot contain itself, so it leaves these
/// empty, and the scripts copy them from the open page.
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
    /// The tab that opens when the address has no link, if it differs from `home`'s tab.
    start: Option<Tab>,
    assets: &'a Assets,
    title: String,
    lesson: String,
    /// Why this game exceeds the engine's limits, if it does.
    excess: Option<String>,
}

/// The HTML of a page that opens at this link. If the input exceeds the page's limits, it is a
/// read-only lesson.
pub(crate) fn file(
    home: &Link,
    start: Option<Tab>,
    assets: &Assets,
    notices: &mut Vec<Remark>,
) -> Result<String> {
    let home = &to_hand_out(home, notices)?;
    let link = Link { tab: Tab::Lesson, ..home.clone() };
    let opened = Opened::read(&link.playback().applied_to(&link.input))?;
    let excess = match check_size(&opened.instance).and_then(|()| check_length(&home.input)) {
        Err(error) if home.tab != Tab::Lesson => return Err(error),
        checked => checked.err().map(|error| error.remark().clone()),
    };
    let screen = Screen { is_still: true, ..Screen::new(&link, &opened)? };
    let Markup { title, body: lesson } = lesson::draw(&screen)?;
    let cause = excess.as_ref().map(|excess| excess.cause(home.voice.lang));
    notices.extend(excess);
    render(&File { screen: &screen, home, start, assets, title, lesson, excess: cause })
}

/// Removes everything but the input itself from the link's text, such as names in a spreadsheet,
/// since the page goes to a whole class.
fn to_hand_out(link: &Link, notices: &mut Vec<Remark>) -> Result<Link> {
    let Input { row, setup } = &link.input;
    let input = Input { row: setup.bare_input(row, notices)?, setup: setup.for_its_own_notation() };
    Ok(Link { input, ..link.clone() })
}

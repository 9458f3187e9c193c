//! The page as one file: its styles, its scripts, its engine, and the lesson for those who run none.

use askama::Template;

use super::opened::{check_length, check_size};
use super::screen::{Markup, Screen};
use super::{Link, Opened, Tab};
use crate::draw::format::render;
use crate::draw::scene::Theme;
use crate::error::{Remark, Result};
use crate::game::catalogue::Setup;
use crate::named::Named;

macro_rules! files {
    ($folder:literal: $($file:literal),+) => {
        [$(include_str!(concat!("../../templates/page/", $folder, "/", $file))),+]
    };
}

const STYLES: [&str; 14] = files!("styles":
    "base.css", "bar.css", "messages.css", "panes.css", "table.css", "timeline.css", "picture.css",
    "tiles.css", "explore.css", "present.css", "lesson.css", "../../practice/form.css", "practise.css", "print.css"
);

/// Each module comes after those that it imports.
const SCRIPTS: [&str; 11] = files!("scripts":
    "engine.js", "morph.js", "viewer.js", "gestures.js", "focus.js", "address.js", "deliver.js", "screen.js",
    "controls.js", "keys.js", "main.js"
);

/// This library, compiled to WebAssembly, compressed and put into base64 by `.ci/build-engine`.
const ENGINE: &str = include_str!("../../templates/page/engine.base64");

#[derive(Template)]
#[template(path = "page/page.html")]
struct File<'a> {
    screen: &'a Screen<'a>,
    home: &'a Link,
    title: String,
    lesson: String,
    /// Why the engine cannot take this game, if it cannot.
    excess: Option<String>,
}

/// The page that opens at this link. Past the page's limits there is only the lesson, to read.
pub(crate) fn file(home: &Link, notices: &mut Vec<Remark>) -> Result<String> {
    let home = &to_hand_out(home, notices)?;
    let opened = Opened::read(home)?;
    let excess = match check_size(&opened.instance).and_then(|()| check_length(&home.row)) {
        Err(error) if home.tab != Tab::Lesson => return Err(error),
        checked => checked.err().map(|error| error.remark().clone()),
    };
    let link = Link { tab: Tab::Lesson, ..home.clone() };
    let screen = Screen { is_still: true, ..Screen::new(&link, &opened)? };
    let Markup { title, body: lesson } = screen.lesson()?;
    let cause = excess.as_ref().map(|excess| excess.cause(home.voice.lang));
    notices.extend(excess);
    render(&File { screen: &screen, home, title, lesson, excess: cause })
}

/// A page goes to a whole class, so it keeps nothing of its input's text but the input.
fn to_hand_out(link: &Link, notices: &mut Vec<Remark>) -> Result<Link> {
    let row = link.setup.bare_input(&link.row, notices)?;
    let setup = Setup { counted: false, ..link.setup.clone() };
    Ok(Link { row, setup, ..link.clone() })
}

impl File<'_> {
    /// A page opened from disk cannot import, so the modules are joined into one.
    fn scripts(&self) -> String {
        let lines = SCRIPTS
            .iter()
            .flat_map(|script| script.lines())
            .filter(|line| !line.starts_with("import "));
        lines
            .map(|line| line.strip_prefix("export ").unwrap_or(line))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

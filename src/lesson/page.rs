//! The lesson as one HTML page, with its styles, scripts and data inside.

use askama::Template;
use serde_json::{Value, json};

use super::block::Block;
use super::figures::{Figure, LANGUAGES};
use super::{Lesson, Sources, script};
use crate::error::Result;
use crate::format;
use crate::game::Player;
use crate::named::Named;
use crate::scene::{Sample, Theme};
use crate::words::{Words, say};

macro_rules! files {
    ($folder:literal: $($file:literal),+) => {
        [$(include_str!(concat!("../../templates/lesson/", $folder, "/", $file))),+]
    };
}

const STYLES: [&str; 6] = files!("styles": "page.css", "tiles.css", "picture.css", "controls.css", "table.css", "print.css");

/// Each module comes after those that it imports.
const SCRIPTS: [&str; 13] = files!("scripts":
    "dom.js", "data.js", "stepper.js", "link.js", "replay.js", "board.js", "viewport.js", "grow.js",
    "tree.js", "listings.js", "calls.js", "table.js", "main.js"
);

#[derive(Template)]
#[template(path = "lesson/lesson.html")]
struct Page<'a> {
    lesson: &'a Lesson,
    words: &'a Words<'a>,
    data: String,
}

pub(super) fn render(lesson: &Lesson, sources: &Sources) -> Result<String> {
    let data = embedded(&script::data(&sources.shown)?);
    format::render(&Page { lesson, words: &sources.shown.words, data })
}

/// JSON for a `script` element, in which `</` and `<!` could end the element or hide its end.
fn embedded(json: &Value) -> String {
    json.to_string().replace("</", "<\\/").replace("<!", "\\u003c!")
}

impl Page<'_> {
    /// What the reader can copy or save.
    fn files(&self, figure: &Figure) -> String {
        embedded(&json!({"mermaid": figure.mermaid, "dot": figure.dot, "svg": figure.file}))
    }

    fn t(&self, id: &str) -> String {
        say!(self.words, id)
    }

    fn taken_by(&self, player: &Player) -> String {
        say!(self.words, "key-taken-by", who = self.words.name(*player))
    }

    fn styles(&self) -> String {
        STYLES.join("\n")
    }

    /// A page opened from disk cannot import, so the modules are joined into one.
    fn scripts(&self) -> String {
        let lines = SCRIPTS.iter().flat_map(|script| script.lines());
        let lines = lines.filter(|line| !line.starts_with("import "));
        lines
            .map(|line| line.strip_prefix("export ").unwrap_or(line))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

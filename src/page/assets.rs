//! The page's styles, its scripts and its engine, as the program carries them.

use super::Assets;

macro_rules! files {
    ($folder:literal: $($file:literal),+) => {
        [$(include_str!(concat!("../../templates/page/", $folder, "/", $file))),+]
    };
}

const STYLES: [&str; 16] = files!("styles":
    "base.css", "bar.css", "messages.css", "panes.css", "table.css", "timeline.css", "picture.css",
    "tiles.css", "explore.css", "present.css", "lesson.css", "../../practice/form.css", "practise.css",
    "legend.css", "export.css", "print.css"
);

const START: &str = include_str!("../../templates/page/scripts/start.js");

/// Each module comes after those that it imports.
const SCRIPTS: [&str; 12] = files!("scripts":
    "base91.js", "engine.js", "morph.js", "viewer.js", "gestures.js", "focus.js", "address.js", "deliver.js", "screen.js",
    "controls.js", "keys.js", "main.js"
);

/// This library, compiled to WebAssembly, compressed and put into base 91 by `.ci/build-engine`.
const ENGINE: &str = include_str!("../../templates/page/engine.base91");

impl Assets {
    pub fn built_in() -> Self {
        let styles = STYLES.into_iter().flat_map(code).map(tightened).collect();
        let scripts: Vec<&str> = SCRIPTS.into_iter().flat_map(code).filter_map(unlinked).collect();
        Self { styles, start: START, scripts: scripts.join("\n"), engine: ENGINE }
    }
}

/// A file's lines without indentation or comments. A comment that begins a line must end one.
fn code(file: &str) -> impl Iterator<Item = &str> {
    let mut is_in_comment = false;
    file.lines().map(str::trim).filter(move |line| {
        let is_comment = is_in_comment || line.starts_with("/*");
        is_in_comment = is_comment && !line.ends_with("*/");
        !(is_comment || line.starts_with("//") || line.is_empty())
    })
}

/// A line of CSS, with only the white space that it needs. A rule ends its line.
fn tightened(line: &str) -> String {
    match line.strip_suffix(" {") {
        Some(selector) => format!("{selector}{{"),
        None if line.ends_with(';') => line.replacen(": ", ":", 1),
        None => format!("{line}\n"),
    }
}

/// A page opened from disk cannot import, so the modules are joined into one.
fn unlinked(line: &str) -> Option<&str> {
    (!line.starts_with("import ")).then(|| line.strip_prefix("export ").unwrap_or(line))
}

//! The page's styles, scripts and engine, embedded in the program.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::Assets;

/// The name and the text of each file.
macro_rules! files {
    ($folder:literal: $($file:literal),+) => {
        [$(($file, include_str!(concat!("../../templates/page/", $folder, "/", $file)))),+]
    };
}

const STYLES: [(&str, &str); 22] = files!("styles":
    "base.css", "controls.css", "bar.css", "editor.css", "messages.css", "opening.css", "side.css",
    "panes.css", "table.css", "timeline.css", "picture.css",
    "tiles.css", "explore.css", "present.css", "lesson.css", "../../practice/form.css", "practise.css", "task.css", "embed.css",
    "legend.css", "export.css", "print.css"
);

const START: &str = include_str!("../../templates/page/scripts/start.js");

const MODULES: [(&str, &str); 12] = files!("scripts":
    "address.js", "controls.js", "deliver.js", "engine.js", "focus.js", "gestures.js", "keys.js",
    "main.js", "menus.js", "morph.js", "screen.js", "viewer.js"
);

/// This library as WebAssembly, gzipped and in base64. `.ci/build-engine` writes it.
const ENGINE: &str = include_str!("../../templates/page/engine.base64");

impl Assets {
    pub fn built_in() -> Self {
        let styles = STYLES.map(|(_, text)| text).concat();
        Self { styles, start: START, modules: import_map(), engine: ENGINE }
    }
}

/// The page is one file, so each `#scripts/NAME` that a module imports is mapped to a data URL.
fn import_map() -> String {
    let entry = |(name, code): (&str, &str)| {
        let url = format!("data:text/javascript,{}", utf8_percent_encode(code, NON_ALPHANUMERIC));
        (format!("#scripts/{name}"), url)
    };
    json!({"imports": MODULES.into_iter().map(entry).collect::<Value>()}).to_string()
}

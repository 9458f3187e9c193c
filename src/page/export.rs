//! What is on screen, to take away: as a diagram, or as the command that makes it.

use serde::Serialize;

use super::link::checked;
use super::{Link, Opened};
use crate::draw::format::Format;
use crate::draw::scene::Theme;
use crate::draw::step::path;
use crate::error::Result;
use crate::game::catalogue::{OptionValue, Setup};
use crate::named::{Named, named_enum};
use crate::request::StepsRequest;
use crate::words::Words;

named_enum! {
    pub(super) enum ExportKind {
        Mermaid = "mermaid",
        Dot = "dot",
        Svg = "svg",
        /// The scripts paint it from the SVG.
        Png = "png",
        Command = "command",
    }
}

#[derive(Serialize)]
pub(super) struct Export {
    /// The name to save it under. Without one, it is copied.
    pub file: Option<String>,
    pub text: String,
}

impl Export {
    pub fn new(link: &Link, opened: &Opened, kind: &str) -> Result<Self> {
        let kind = checked("export", kind, ExportKind::from_name(kind))?;
        let run = opened.run(link.method, link.convention)?;
        let step = link.step.unwrap_or(0).min(run.last);
        let format = match kind {
            ExportKind::Mermaid => Format::Mermaid,
            ExportKind::Dot => Format::Dot,
            ExportKind::Svg | ExportKind::Png => Format::Svg,
            ExportKind::Command => return Ok(Self { file: None, text: command(link, step) }),
        };
        let &Link { method, convention, .. } = link;
        let steps = StepsRequest {
            format,
            method,
            convention,
            step: Some(step),
            selection: link.selection.clone(),
            theme: Theme::Light,
            scale: None,
        };
        let text = steps.of(opened.game()?, run, &Words::new(&link.voice))?.text()?;
        Ok(Self {
            file: (format == Format::Svg).then(|| format!("gametree.{}", kind.name())),
            text,
        })
    }
}

fn command(link: &Link, step: u64) -> String {
    let Link { voice, selection, convention, .. } = link;
    let is_search = link.method == crate::search::steps::Method::AlphaBeta;
    let name_if = |applies: bool, name: &str| if applies { name } else { "" }.to_owned();
    let options = [
        ("game", name_if(link.setup.game != Setup::default().game, link.setup.game.name())),
        ("method", link.method.name().to_owned()),
        ("cut", name_if(is_search, convention.cut.name())),
        ("search", name_if(is_search, convention.order.name())),
        ("step", step.to_string()),
        ("at", selection.at.as_deref().map(path::write).unwrap_or_default()),
        ("open", path::write_all(&selection.open)),
        ("fold", path::write_all(&selection.fold)),
        ("lang", name_if(voice.lang != Default::default(), voice.lang.name())),
        ("players", voice.players.as_ref().map(|names| names.0.join(",")).unwrap_or_default()),
        ("title", voice.title.clone().unwrap_or_default()),
    ];
    let mut words = vec!["gametree".to_owned(), "steps".to_owned(), link.row.clone()];
    for option in link.setup.game.options {
        let Some(value) = link.setup.options.get(option) else { continue };
        words.push(format!("--{}", option.name));
        words.extend((*value != OptionValue::On).then(|| value.to_string()));
    }
    words.extend(link.setup.counted.then(|| "--counted".to_owned()));
    words.extend(selection.is_whole.then(|| "--whole".to_owned()));
    for (option, value) in options.into_iter().filter(|(_, value)| !value.is_empty()) {
        words.extend([format!("--{option}"), value]);
    }
    shell_words::join(words) + " -o gametree.svg"
}

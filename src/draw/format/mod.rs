//! One file for each format: a scene goes in, and bytes come out.

#[cfg(any(feature = "png", target_family = "wasm"))]
pub(crate) mod animation;
mod dot;
mod efg;

pub(crate) mod json;
pub(crate) mod latex;
pub(crate) mod markdown;
pub(crate) mod mermaid;
#[cfg_attr(not(feature = "png"), path = "no_pixels.rs")]
pub(crate) mod pixels;
mod repertoire;
#[cfg(feature = "cli")]
pub(crate) mod spreadsheet;
pub(crate) mod svg;
pub(crate) mod text;
mod tikz;

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::layout;
use super::scene::{Scene, Style, Theme};
use crate::error::{Error, Remark, Result, fail};
use crate::named::{Named, named_enum};
use crate::tree::{Capacity, NODE_LIMIT, View};
use crate::words::Voice;

named_enum! {
    /// A kind of file.
    pub enum Format {
        /// A Mermaid flowchart.
        Mermaid = "mermaid",
        /// Markdown, with any diagram in Mermaid.
        Markdown = "markdown",
        /// Graphviz's language.
        Dot = "dot",
        /// A vector image.
        Svg = "svg",
        /// A raster image. It needs the `png` feature.
        Png = "png",
        /// A LaTeX document with a picture.
        Tikz = "tikz",
        /// A LaTeX document with a table.
        Latex = "latex",
        /// Gambit's extensive form.
        Efg = "efg",
        /// Data for other programs.
        Json = "json",
        /// Plain text.
        Text = "text",
        /// The offline page.
        Html = "html",
        /// An animation. It needs the `png` feature.
        Gif = "gif",
    }
}

pub(crate) type Sink<'a> = BufWriter<&'a mut dyn Write>;

/// The frames of an animation, before they are rasterized.
#[derive(Serialize)]
pub(crate) struct Animation {
    /// The frames as SVG documents, all of the same size.
    pub frames: Vec<String>,
    #[serde(skip)]
    #[cfg_attr(not(feature = "png"), expect(dead_code, reason = "the page's are light"))]
    pub theme: Theme,
    pub scale: f32,
    /// The time of a frame, in hundredths of a second.
    pub delay: u16,
}

impl Format {
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Mermaid => &["mmd", "mermaid"],
            Self::Markdown => &["md", "markdown"],
            Self::Dot => &["dot", "gv"],
            Self::Svg => &["svg"],
            Self::Png => &["png"],
            Self::Tikz => &["tex", "tikz"],
            Self::Latex => &["tex"],
            Self::Efg => &["efg"],
            Self::Json => &["json"],
            Self::Text => &["txt"],
            Self::Html => &["html", "htm"],
            Self::Gif => &["gif"],
        }
    }

    /// Whether the format is for programs. Such formats are not folded by default, while pictures
    /// are.
    pub(crate) fn is_data(self) -> bool {
        matches!(self, Self::Efg | Self::Json)
    }

    pub(crate) fn is_mermaid(self) -> bool {
        matches!(self, Self::Mermaid | Self::Markdown)
    }

    /// Whether labels need words, because this format and theme have no bold text or no shapes.
    pub(crate) fn needs_words(self, theme: Theme) -> bool {
        self == Self::Text || (self == Self::Dot && theme == Theme::Plain)
    }

    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }

    pub(crate) fn capacity(self) -> Capacity {
        match self {
            Self::Svg | Self::Png => layout::CAPACITY,
            Self::Tikz => tikz::CAPACITY,
            _ => Capacity::of(NODE_LIMIT),
        }
    }

    /// Rejects the names, titles, views and styles that this format cannot represent.
    pub(crate) fn check(self, voice: &Voice, view: View, style: Style) -> Result<()> {
        self.check_look(style.theme, style.scale)?;
        if self.is_data() && (style.is_bare || style.is_blank) {
            fail!("not-a-picture", format = self.name());
        }
        match self {
            Self::Mermaid | Self::Markdown => mermaid::check(voice, style),
            Self::Efg => efg::check(voice, view),
            _ => Ok(()),
        }
    }

    pub(crate) fn check_look(self, theme: Theme, scale: Option<f32>) -> Result<()> {
        if theme == Theme::Plain && !self.is_mermaid() && self != Self::Dot {
            fail!("plain-unfit", format = self.name());
        } else if scale.is_some() && !self.is_binary() {
            fail!("scale-unfit", format = self.name());
        }
        Ok(())
    }

    /// A notice about how the scene will appear in this format, if one is needed.
    pub(crate) fn notice(self, scene: &Scene) -> Option<Remark> {
        (self == Self::Efg).then(|| efg::notice(scene))?
    }

    /// Whether the format uses our own layout. All other formats are streamed.
    pub(crate) fn is_typeset(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Tikz)
    }

    pub(crate) fn typeset(self, scene: &Scene, notices: &mut Vec<Remark>) -> Result<Vec<u8>> {
        let scene = &scene.typeset();
        if self == Self::Tikz {
            return Ok(tikz::render(scene)?.into_bytes());
        }
        let drawing = svg::Drawing::of(scene)?;
        match self {
            Self::Png => pixels::png(
                &drawing.with_heading(),
                scene.style.scale,
                scene.words.voice.lang,
                notices,
            ),
            _ => Ok(drawing.standalone()?.into_bytes()),
        }
    }

    pub(crate) fn stream(self, scene: &Scene, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Mermaid => mermaid::write(scene, out),
            Self::Markdown => mermaid::write_fenced(scene, out),
            Self::Dot => dot::write(scene, out),
            Self::Efg => efg::write(scene, out),
            Self::Json => json::write(scene, out),
            _ => text::write(scene, out),
        }
    }

    pub(crate) fn among(self, formats: &[Self]) -> Result<()> {
        if !formats.contains(&self) {
            fail!("format-unfit", format = self.name(), formats = crate::named::names(formats));
        }
        Ok(())
    }
}

/// Collects what a streaming writer writes.
pub(crate) fn to_string(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<String> {
    let mut bytes = Vec::new();
    write(&mut bytes).map_err(Error::new)?;
    String::from_utf8(bytes).map_err(Error::new)
}

/// Fills in a template, and ends the last line.
pub(crate) fn render(template: &impl askama::Template) -> Result<String> {
    let mut text = template.render().map_err(Error::new)?;
    text.truncate(text.trim_end().len());
    Ok(text + "\n")
}

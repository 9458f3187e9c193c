//! Gives someone else what the reader sees: as a link if the page is on the web, or else as a file.

use askama::Template;
use serde::Deserialize;

use super::Export;
use crate::draw::format::render;
use crate::error::Result;
use crate::named::Named;
use crate::page::{Assets, Link, file};

/// The name of a shared copy of the page.
pub(super) const FILE_NAME: &str = "gametree.html";

/// The page's address, without the part after `#`.
#[derive(Default, Deserialize)]
pub(in crate::page) struct Address(String);

#[derive(Template)]
#[template(path = "page/embed.html")]
struct Snippet<'a> {
    page: &'a str,
    link: Link,
}

impl Address {
    pub const NONE: &Self = &Self(String::new());

    /// Whether other people can open this address, which they cannot if it is a file's.
    pub fn is_on_the_web(&self) -> bool {
        self.0.starts_with("http")
    }

    pub fn with(&self, link: &Link) -> String {
        format!("{}#{link}", self.0)
    }

    /// Shares a task. Its file is named after its kind and seed, so that several can be told apart.
    pub fn share_the_task(&self, link: &Link) -> Result<Export> {
        let seed =
            link.practise.current().filter(|it| !it.is_own).map(|it| format!("-{}", it.seed));
        let name = format!("task-{}{}.html", link.practise.kind.name(), seed.unwrap_or_default());
        if self.is_on_the_web() {
            Ok(Export::Copy { text: self.with(link) })
        } else {
            copy_of(link, &name)
        }
    }

    /// The HTML that embeds a link's figure. A page that is a file must be uploaded beside it.
    pub(super) fn snippet(&self, link: Link) -> Result<String> {
        let page = if self.is_on_the_web() { &self.0 } else { FILE_NAME };
        render(&Snippet { page, link: Link { is_embedded: true, ..link } })
    }
}

/// A copy of the page that opens at this link.
pub(super) fn copy_of(link: &Link, name: &str) -> Result<Export> {
    let text = file(link, None, &Assets::default(), &mut Vec::new())?;
    Ok(Export::Page { file: name.to_owned(), text })
}

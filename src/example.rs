//! The inputs that a game offers to a reader who has none.

/// An input, as it is typed.
#[derive(Debug)]
pub(crate) struct Example {
    pub input: &'static str,
    /// The message that says what it shows. Without one, it is not in the page's menu.
    pub about: Option<&'static str>,
    /// The options that it needs, as a link writes them.
    pub options: &'static str,
}

impl Example {
    pub const fn listed(input: &'static str, about: &'static str) -> Self {
        Self { input, about: Some(about), options: "" }
    }

    pub const fn unlisted(input: &'static str) -> Self {
        Self { input, about: None, options: "" }
    }

    pub const fn with(self, options: &'static str) -> Self {
        Self { options, ..self }
    }
}

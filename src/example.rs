//! The example inputs that each game offers.

/// An example input, as a user would type it.
#[derive(Debug)]
pub(crate) struct Example {
    pub input: &'static str,
    /// The ID of the message that describes the example. Without one, the page's menu omits the
    /// example.
    pub about: Option<&'static str>,
    /// The options that the example needs, in link syntax such as `take=3`.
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

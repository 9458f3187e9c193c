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

    /// One of the examples in a problem's statement.
    pub const fn published(input: &'static str) -> Self {
        Self::listed(input, "example-published")
    }

    pub const fn greedy_fails(input: &'static str) -> Self {
        Self::listed(input, "example-greedy-fails")
    }

    pub const fn first_wins(input: &'static str) -> Self {
        Self::listed(input, "example-first-wins")
    }

    pub const fn first_loses(input: &'static str) -> Self {
        Self::listed(input, "example-first-loses")
    }

    pub const fn unlisted(input: &'static str) -> Self {
        Self { input, about: None, options: "" }
    }

    pub const fn with(self, options: &'static str) -> Self {
        Self { options, ..self }
    }
}

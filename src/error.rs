//! The library's error type, and the messages that errors and notices carry.

use std::fmt;

use crate::messages::{Lang, Messages};

/// A request that cannot be met: bad input, an exceeded limit, or content that a format cannot
/// represent.
///
/// Its message names the cause and, for an error in the input text, the location.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Remark>);

/// An error or a notice, stored as a message ID with arguments so that it can be shown in any
/// language.
///
/// `kind` names a message in `templates/lang/`. The message's `.flags` attribute, if it has one,
/// says which command-line options would help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub kind: &'static str,
    pub values: Vec<(&'static str, String)>,
    pub location: Option<Box<Location>>,
}

/// A location in the user's text, with a short printable excerpt around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Location {
    pub line: usize,
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
}

/// Builds a [`Remark`] from a message ID and its arguments: `remark!("too-long", limit = 20)`.
macro_rules! remark {
    ($kind:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::error::Remark {
            kind: $kind,
            values: vec![$((stringify!($name), $value.to_string())),*],
            location: None,
        }
    };
}
pub(crate) use remark;

/// Returns early with an [`Error`] built from a message ID and its arguments.
macro_rules! fail {
    ($($remark:tt)*) => {
        return Err($crate::error::Error::from($crate::error::remark!($($remark)*)).into())
    };
}
pub(crate) use fail;

/// Returns early with an untranslated [`Error`]. It is for errors that only the command line can
/// cause.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::error::Error::new(format!($($message)*)).into())
    };
}
pub(crate) use refuse;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Wraps a message that needs no translation, such as an error from the operating system.
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        remark!("as-worded", message = message).into()
    }

    pub(crate) fn remark(&self) -> &Remark {
        &self.0
    }
}

impl From<Remark> for Error {
    fn from(remark: Remark) -> Self {
        Self(Box::new(remark))
    }
}

impl Remark {
    /// The message in the given language, without the command-line advice or the location.
    pub fn cause(&self, lang: Lang) -> String {
        self.worded(lang, None).unwrap_or_else(|| self.kind.to_owned())
    }

    /// The message in English, followed by the options that would help and the location.
    pub fn for_command_line(&self) -> String {
        let flags = self.worded(Lang::English, Some("flags"));
        let flags = flags.map(|flags| format!("; {flags}")).unwrap_or_default();
        self.cause(Lang::English) + &flags + &self.excerpt()
    }

    fn worded(&self, lang: Lang, attribute: Option<&str>) -> Option<String> {
        let values = self.values.iter().map(|(name, value)| (*name, value.as_str()));
        Messages::of(lang).format(self.kind, attribute, &values.collect())
    }

    fn excerpt(&self) -> String {
        use unicode_width::UnicodeWidthStr;
        let Some(Location { line, column, before, marked, after }) = self.location.as_deref()
        else {
            return String::new();
        };
        format!(
            "\n  at line {line}, column {column}:\n    {before}{marked}{after}\n    {}{}",
            " ".repeat(before.width()),
            "^".repeat(marked.width().max(1)),
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0.cause(Lang::English), self.0.excerpt())
    }
}

impl std::error::Error for Error {}

//! The one way in which the library says no.

use std::fmt;

use crate::messages::{Lang, Messages};

/// A request that cannot be met: bad input, a limit, or something that a format cannot carry.
///
/// Its text names the cause and, for a fault in a text, the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Remark>);

/// Something to tell the user, in a form that each reader can word in its own way.
///
/// `kind` names a message in `templates/lang/`. The message's `.flags` attribute, if it has one,
/// says which of the command line's options would help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub kind: &'static str,
    pub values: Vec<(&'static str, String)>,
    pub place: Option<Box<Place>>,
}

/// A place in the user's text, with a short and printable excerpt around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
}

/// A [`Remark`] of this kind: `remark!("too-long", limit = 20)`.
macro_rules! remark {
    ($kind:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::error::Remark {
            kind: $kind,
            values: vec![$((stringify!($name), $value.to_string())),*],
            place: None,
        }
    };
}
pub(crate) use remark;

/// Returns an [`Error`] of this kind.
macro_rules! fail {
    ($($remark:tt)*) => {
        return Err($crate::error::Error::from($crate::error::remark!($($remark)*)).into())
    };
}
pub(crate) use fail;

/// Returns an [`Error`] in English only, for what only the command line can meet.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::error::Error::new(format!($($message)*)).into())
    };
}
pub(crate) use refuse;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// An error that is worded already, such as the system's.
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
    /// The cause alone.
    pub fn cause(&self, lang: Lang) -> String {
        self.worded(lang, None).unwrap_or_else(|| self.kind.to_owned())
    }

    /// The cause, the options that would help, and the place.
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
        let Some(Place { line, column, before, marked, after }) = self.place.as_deref() else {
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

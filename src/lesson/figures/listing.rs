//! The code that the lesson shows, cut from the files in `templates/listings/`.
//!
//! In those files a comment line `== name` starts a method, and a comment `@event` at the end of
//! a line marks the line to light up at that step of the recursion.

use crate::named::{Named, named_enum};
use crate::words::{Words, say};

named_enum! {
    pub(in crate::lesson) enum Method {
        Recursive = "recursive",
        Memo = "memo",
        Table = "table",
        Rolling = "rolling",
    }
}

pub(in crate::lesson) struct Language {
    pub id: &'static str,
    pub name: &'static str,
    comment: &'static str,
    source: &'static str,
}

macro_rules! language {
    ($id:literal, $name:literal, $comment:literal, $file:literal) => {
        Language {
            id: $id,
            name: $name,
            comment: $comment,
            source: include_str!(concat!("../../../templates/listings/", $file)),
        }
    };
}

pub(in crate::lesson) static LANGUAGES: [Language; 4] = [
    language!("python", "Python", "#", "python.txt"),
    language!("java", "Java", "//", "java.txt"),
    language!("typescript", "TypeScript", "//", "typescript.txt"),
    language!("rust", "Rust", "//", "rust.txt"),
];

pub(in crate::lesson) struct Listing {
    pub method: &'static str,
    pub title: String,
    pub language: &'static Language,
    pub lines: Vec<CodeLine>,
}

pub(in crate::lesson) struct CodeLine {
    pub code: &'static str,
    pub event: &'static str,
}

impl Listing {
    /// These methods in every language. Only the classic game has listings.
    pub fn of(words: &Words, methods: &[Method]) -> Vec<Self> {
        let methods = methods.iter().filter(|_| words.game.rules.classic);
        methods
            .flat_map(|&method| {
                LANGUAGES.iter().map(move |language| Self::cut(words, method, language))
            })
            .collect()
    }

    fn cut(words: &Words, method: Method, language: &'static Language) -> Self {
        let (heading, tag) =
            (format!("{} == ", language.comment), format!("{} @", language.comment));
        let section =
            language.source.split(&heading).find_map(|section| section.strip_prefix(method.name()));
        let line = |line: &'static str| {
            let (code, event) = line.split_once(&tag).unwrap_or((line, ""));
            CodeLine { code: code.trim_end(), event }
        };
        let lines = section.unwrap_or_default().trim().lines().map(line).collect();
        let title = say!(words, "listing-title", method = method.name());
        Self { method: method.name(), title, language, lines }
    }

    pub fn is_first_language(&self) -> bool {
        self.language.id == LANGUAGES[0].id
    }
}

//! The languages that the listings come in.

use crate::named::named_enum;

named_enum! {
    /// A programming language. Each name is also the language's tag on a Markdown code fence.
    #[derive(Default)]
    pub(crate) enum Language {
        #[default]
        Python = "python",
        Java = "java",
        Cpp = "cpp",
        Go = "go",
        Rust = "rust",
        TypeScript = "typescript",
    }
}

impl Language {
    /// The name in a menu.
    pub fn title(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
            Self::Go => "Go",
            Self::Rust => "Rust",
            Self::TypeScript => "TypeScript",
        }
    }

    /// The file extensions of this language.
    pub const fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py", "py3"],
            Self::Java => &["java"],
            Self::Cpp => &["cpp", "cc", "cxx"],
            Self::Go => &["go"],
            Self::Rust => &["rs"],
            Self::TypeScript => &["ts"],
        }
    }

    pub(super) fn listings(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../../templates/code/python.txt"),
            Self::Java => include_str!("../../../templates/code/java.txt"),
            Self::Cpp => include_str!("../../../templates/code/cpp.txt"),
            Self::Go => include_str!("../../../templates/code/go.txt"),
            Self::Rust => include_str!("../../../templates/code/rust.txt"),
            Self::TypeScript => include_str!("../../../templates/code/typescript.txt"),
        }
    }

    pub(super) fn comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    /// The keywords to highlight: all of Python's, and for other languages those that a listing is
    /// likely to use.
    pub(super) fn keywords(self) -> &'static str {
        match self {
            Self::Python => {
                "False None True and as assert async await break class continue def del elif else \
                 except finally for from global if import in is lambda nonlocal not or pass raise \
                 return try while with yield"
            }
            Self::Java => {
                "boolean class else false final for if int long new null private public return \
                 static this true void while"
            }
            Self::Cpp => {
                "auto bool class const else false for if int long private public return this true \
                 void while"
            }
            Self::Go => "bool const else false for func if int map nil range return true type var",
            Self::Rust => {
                "Self as bool const else false fn for i32 if impl in let match mut pub return true \
                 type usize while"
            }
            Self::TypeScript => {
                "boolean const else false for function if let new null number of return true \
                 undefined while"
            }
        }
    }
}

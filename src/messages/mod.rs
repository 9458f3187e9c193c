//! The three languages, and their messages from `templates/lang/`.

mod agreement;
mod spacing;

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::named::{Named, named_enum};

named_enum! {
    /// A language for lessons and diagrams.
    #[derive(Default)]
    pub enum Lang {
        /// English.
        #[default]
        English = "en",
        /// Simplified Chinese.
        SimplifiedChinese = "zh-Hans",
        /// Traditional Chinese.
        TraditionalChinese = "zh-Hant",
    }
}

/// All the messages of one language, after the formulas that every language shares.
macro_rules! source {
    ($lang:literal) => {
        source!($lang: "errors" "explain" "formats" "games" "input" "lesson" "page" "pictures" "practice" "problems" "steps" "words")
    };
    ($lang:literal: $($topic:literal)+) => {
        concat!(
            include_str!("../../templates/lang/formulas.ftl"),
            $(include_str!(concat!("../../templates/lang/", $lang, "/", $topic, ".ftl"))),+
        )
    };
}

impl Lang {
    /// Reads a language tag or a locale name, such as `zh-CN` or `zh_TW.UTF-8`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let lower = tag.to_lowercase();
        match lower.split(['-', '_', '.']).collect::<Vec<_>>()[..] {
            ["en", ..] => Some(Self::English),
            ["zh", "hant" | "tw" | "hk" | "mo" | "cht", ..] => Some(Self::TraditionalChinese),
            ["zh"] | ["zh", "hans" | "cn" | "sg" | "my" | "chs", ..] => {
                Some(Self::SimplifiedChinese)
            }
            _ => None,
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => source!("en"),
            Self::SimplifiedChinese => source!("zh-Hans"),
            Self::TraditionalChinese => source!("zh-Hant"),
        }
    }
}

/// One language's messages, parsed once on each thread.
#[derive(Clone)]
pub(crate) struct Messages {
    lang: Lang,
    bundle: Rc<FluentBundle<FluentResource>>,
}

impl Messages {
    pub fn of(lang: Lang) -> Self {
        thread_local! {
            static PARSED: [std::cell::OnceCell<Messages>; 3] = Default::default();
        }
        PARSED.with(|parsed| parsed[lang as usize].get_or_init(|| Self::parse(lang)).clone())
    }

    fn parse(lang: Lang) -> Self {
        let messages = FluentResource::try_new(lang.source().to_owned());
        let mut bundle = FluentBundle::new(lang.name().parse().into_iter().collect());
        bundle.set_use_isolating(lang != Lang::English);
        bundle.add_function("DOES", agreement::does).expect("the name is free");
        bundle.add_function("OWN", agreement::own).expect("the name is free");
        bundle.add_resource_overriding(messages.expect("the messages are built in, and tested"));
        Self { lang, bundle: Rc::new(bundle) }
    }

    /// Formats a message or one of its attributes. Returns `None` if it does not exist.
    pub fn format(&self, id: &str, attribute: Option<&str>, args: &FluentArgs) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(args), &mut errors);
        debug_assert!(errors.is_empty(), "message `{id}`: {errors:?}");
        Some(if self.lang == Lang::English { text.into_owned() } else { spacing::fix_seams(&text) })
    }
}

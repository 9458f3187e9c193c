//! The editor of the input: its text, the game's options, and help on the notation.

use askama::Template;

use crate::game::catalogue::GameOption;
use crate::page::Screen;

#[derive(Template)]
#[template(path = "page/editor.html")]
pub(super) struct Editor<'a> {
    pub screen: &'a Screen<'a>,
}

/// A small field for an option, beside the input.
struct OptionField {
    name: &'static str,
    value: String,
    /// The placeholder, which shows the value that applies while the field is empty.
    usual: String,
}

/// A checkbox for a variant of the game.
struct Switch {
    name: &'static str,
    /// The option's value while the switch is on.
    value: &'static str,
    is_on: bool,
}

impl Editor<'_> {
    fn text(&self) -> &str {
        self.screen.draft.get("row").unwrap_or(&self.screen.link.input.row)
    }

    /// An option's value as the reader has typed it, which may not be valid.
    fn value_of(&self, option: &GameOption) -> String {
        let typed = self.screen.draft.get(option.name).map(str::to_owned);
        typed.unwrap_or_else(|| self.screen.link.input.setup.options.text(option))
    }

    /// The fields for those of the game's options that need one.
    fn fields(&self) -> Vec<OptionField> {
        let setup = &self.screen.link.input.setup;
        let field = |option: &&GameOption| {
            let value = self.value_of(option);
            let usual =
                option.field?(setup, self.text()).or((!value.is_empty()).then(String::new))?;
            Some(OptionField { name: option.name, value, usual })
        };
        setup.game.options.iter().filter_map(field).collect()
    }

    fn switches(&self) -> Vec<Switch> {
        let switch = |option: &&GameOption| {
            let value = option.switch?;
            Some(Switch { name: option.name, value, is_on: self.value_of(option) == value })
        };
        self.screen.link.input.setup.game.options.iter().filter_map(switch).collect()
    }
}

//! How the keys and values of a link are written and parsed.

use crate::error::{Result, fail};
use crate::game::catalogue::{GameOption, OptionKind, OptionValue};
use crate::named::Named;
use crate::text::quote;

pub(in crate::page) fn pairs(text: &str) -> impl Iterator<Item = (String, String)> {
    form_urlencoded::parse(text.trim_start_matches('#').as_bytes()).into_owned()
}

/// Encodes one key with its value. Commas and similar characters are not escaped, so that links
/// stay readable.
pub(in crate::page) fn pair(key: &str, value: &str) -> String {
    let coded: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
    format!("{key}={}", coded.replace("%2C", ",").replace("%2F", "/").replace("%3A", ":"))
}

/// Returns a parsed value, or the error that `value` is not valid for `key`.
pub(in crate::page) fn checked<T>(key: &str, value: &str, parsed: Option<T>) -> Result<T> {
    match parsed {
        Some(parsed) => Ok(parsed),
        None => fail!("link-value", key = key, value = quote(value)),
    }
}

pub(in crate::page) fn named<T: Named>(key: &str, value: &str) -> Result<T> {
    checked(key, value, T::from_name(value))
}

pub(in crate::page) fn number<T: std::str::FromStr>(key: &str, value: &str) -> Result<T> {
    checked(key, value, value.trim().parse().ok())
}

pub(in crate::page) fn flag(key: &str, value: &str) -> Result<bool> {
    checked(key, value, ["", "0", "1"].contains(&value).then_some(value == "1"))
}

/// A boolean key's value: `1` if it is on, and empty if it is off.
pub(in crate::page) fn written(is_on: bool) -> String {
    if is_on { "1" } else { "" }.to_owned()
}

/// A value's name, or an empty string if it is the default.
pub(in crate::page) fn unless<T: Named + PartialEq>(value: T, usual: T) -> String {
    if value == usual { "" } else { value.name() }.to_owned()
}

/// A value, unless it is blank.
pub(in crate::page) fn given(value: &str) -> Option<&str> {
    Some(value).filter(|value| !value.trim().is_empty())
}

pub(in crate::page) fn items(list: &str) -> impl Iterator<Item = &str> {
    given(list).into_iter().flat_map(|list| list.split([',', '，']))
}

pub(super) fn option_value(option: &GameOption, value: &str) -> Result<Option<OptionValue>> {
    let key = option.name;
    Ok(match option.kind {
        OptionKind::Flag => flag(key, value)?.then_some(OptionValue::On),
        _ if given(value).is_none() => None,
        OptionKind::Number(_) => Some(OptionValue::Number(number(key, value)?)),
        OptionKind::List(_) => {
            let numbers = items(value).map(|item| number(key, item));
            Some(OptionValue::of(numbers.collect::<Result<_>>()?))
        }
        OptionKind::Text(_) => Some(OptionValue::Word(value.to_owned())),
        OptionKind::OneOf(words) => {
            let word = words.contains(&value).then(|| value.to_owned());
            Some(OptionValue::Word(checked(key, value, word)?))
        }
    })
}

/// Joins keys and values into a link, omitting those with empty values.
pub(in crate::page) fn joined<K: AsRef<str>>(
    pairs: impl IntoIterator<Item = (K, String)>,
) -> String {
    let given = pairs.into_iter().filter(|(_, value)| !value.is_empty());
    given.map(|(key, value)| pair(key.as_ref(), &value)).collect::<Vec<_>>().join("&")
}

/// Parses a value with `parse`, or returns `None` if it is blank.
pub(super) fn optional<T>(value: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
    given(value).map(parse).transpose()
}

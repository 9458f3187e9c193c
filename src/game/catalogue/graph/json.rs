//! A JSON value that is read on demand, and knows its path and its location for error messages.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::{Error, Remark, Result, remark};
use crate::input::Diagnostic;
use crate::text::quote;

#[derive(Clone, Copy)]
pub(super) struct Json<'a, 'parent> {
    document: &'a str,
    text: &'a str,
    parent: Option<(&'parent Json<'a, 'parent>, Step<'parent>)>,
}

/// How a value is reached from the object or the list that holds it.
#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Field(&'a str),
    Key(&'a str),
    Index(usize),
}

/// An object's keys and values. Unlike a map, it keeps a key that is written twice.
pub(super) struct Entries<'a>(pub Vec<(String, &'a RawValue)>);

impl<'a> Json<'a, '_> {
    pub fn parse(document: &'a str) -> Result<Self> {
        let value: &RawValue = serde_json::from_str(document).map_err(|error| {
            let above: usize = document
                .split_inclusive('\n')
                .take(error.line().saturating_sub(1))
                .map(str::len)
                .sum();
            let at = above + error.column().saturating_sub(1);
            let id = if error.is_eof() { "graph-unfinished" } else { "graph-not-json" };
            Diagnostic::new(at..at + 1, remark!(id)).explain(document)
        })?;
        Ok(Self { document, text: value.get(), parent: None })
    }

    pub fn child<'own>(&'own self, step: Step<'own>, value: &'a RawValue) -> Json<'a, 'own> {
        Json { document: self.document, text: value.get(), parent: Some((self, step)) }
    }

    /// The values of an object's fields. Any other field is an error, and so is a repeated one.
    pub fn fields<const N: usize>(&self, names: [&'static str; N]) -> Result<[Field<'a, '_>; N]> {
        let mut fields = names.map(|name| Field { object: self, name, value: None });
        for (name, value) in self.entries()?.0 {
            let Some(field) = fields.iter_mut().find(|it| it.name == name && it.value.is_none())
            else {
                let remark = remark!("graph-field", fields = names.join(", "));
                return Err(self.child(Step::Field(&name), value).error(remark));
            };
            field.value = Some(value);
        }
        Ok(fields)
    }

    pub fn entries(&self) -> Result<Entries<'a>> {
        self.read("object")
    }

    pub fn list(&self) -> Result<Vec<&'a RawValue>> {
        self.read("list")
    }

    pub fn string(&self) -> Result<String> {
        self.read("string")
    }

    pub fn integer(&self) -> Result<i64> {
        self.read("integer")
    }

    fn read<T: Deserialize<'a>>(&self, wanted: &str) -> Result<T> {
        serde_json::from_str(self.text).map_err(|_| {
            self.error(remark!("graph-type", wanted = wanted, found = quote(self.text)))
        })
    }

    /// An error that points at this value. Its message may use `$at`, which is the value's path.
    pub fn error(&self, mut remark: Remark) -> Error {
        let start = self.text.as_ptr().addr() - self.document.as_ptr().addr();
        remark.values.push(("at", self.path()));
        Diagnostic::new(start..start + self.text.len(), remark).explain(self.document)
    }

    /// The path from the top, such as `graph.positions["2"].moves[0]`.
    fn path(&self) -> String {
        match self.parent {
            None => "graph".to_owned(),
            Some((parent, Step::Field(name))) => format!("{}.{}", parent.path(), quote(name)),
            Some((parent, Step::Key(key))) => format!("{}[\"{}\"]", parent.path(), quote(key)),
            Some((parent, Step::Index(index))) => format!("{}[{index}]", parent.path()),
        }
    }
}

/// A field that an object may have.
pub(super) struct Field<'a, 'parent> {
    object: &'parent Json<'a, 'parent>,
    name: &'static str,
    value: Option<&'a RawValue>,
}

impl<'a, 'parent> Field<'a, 'parent> {
    pub fn optional(&self) -> Option<Json<'a, 'parent>> {
        Some(self.object.child(Step::Field(self.name), self.value?))
    }

    pub fn required(&self) -> Result<Json<'a, 'parent>> {
        self.optional().ok_or_else(|| self.object.error(remark!("graph-lacks", name = self.name)))
    }
}

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

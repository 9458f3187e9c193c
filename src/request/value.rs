//! A game's value as JSON. The output of both `solve` and `explain` begins with it.

use serde_json::{Value, json};

use crate::draw::format::json::{self, JsonValue};
use crate::game::Game;
use crate::score::Basis;
use crate::search::{Endpoint, UnknownCase};
use crate::teach::lesson::Dependence;

pub(super) fn value_in_json(game: &dyn Game) -> Value {
    let mut answer = json!(JsonValue::new(game.properties(), game.payoffs(&game.opening())));
    if game.properties().stakes.basis == Basis::Estimate {
        answer["estimate"] = true.into();
    }
    answer
}

pub(super) fn cases_in_json(game: &dyn Game, dependence: &Dependence) -> Value {
    let number = |value| json::number(game.properties().stakes, value);
    let limit = |end: Option<Endpoint>| end.map(|end| number(end.value));
    let is_closed = |end: Option<Endpoint>| end.is_some_and(|end| end.is_included);
    let case = |UnknownCase { from, to, finding }: &UnknownCase| {
        json!({
            "from": limit(*from),
            "to": limit(*to),
            "closed": [is_closed(*from), is_closed(*to)],
            "value": finding.value.map_or(Value::from(dependence.name), |value| number(value).into()),
            "unread": finding.unread,
            "best": [(finding.best + 1).to_string()],
        })
    };
    let cases: Value = dependence.cases.iter().map(case).collect();
    json!({"value": null, "unknown": dependence.name, "cases": cases})
}

//! The steps of a game with gains whose positions form no grid. No built-in game is like that.

use super::*;
use crate::game::{Playable, SolvedPlayable};
use crate::words::Voice;

/// Take one or two of three stones, and score as many as are taken.
struct ThreeStones;

impl Playable for ThreeStones {
    type Position = i64;

    fn start(&self) -> i64 {
        3
    }

    fn moves(&self, &left: &i64) -> Vec<(String, i64)> {
        (1..=left.min(2)).map(|count| (count.to_string(), left - count)).collect()
    }

    fn gain(&self, _: &i64, index: usize) -> i64 {
        index as i64 + 1
    }

    fn result(&self, _: &i64) -> i64 {
        0
    }

    fn label(&self, left: &i64) -> String {
        format!("{left} left")
    }
}

fn steps(method: Method, format: Format, step: Option<u64>) -> String {
    let (game, _) = SolvedPlayable::undescribed(&ThreeStones, crate::game::Limits::USUAL).unwrap();
    let request = StepsRequest {
        format,
        method,
        convention: Convention::default(),
        step,
        selection: Selection::default(),
        theme: Theme::Light,
        scale: None,
        delay: None,
        is_bare: false,
    };
    request.answer(&game, &Words::new(&Voice::default())).unwrap().text().unwrap()
}

#[test]
fn the_table_is_filled_in_the_order_of_solving() {
    let text = steps(Method::Table, Format::Text, None);
    let cells: Vec<_> =
        text.lines().filter_map(|line| line.split_once("dp(")).map(|it| it.1).collect();
    assert_eq!(cells.len(), 4, "{text}");
    assert!(cells[0].starts_with("0 left) = 0"));
    assert!(cells[3].contains("max(1 - 2, 2 - 1) = 1"), "{text}");
    assert!(steps(Method::Table, Format::Json, Some(4)).contains(r#""reads":["2 left","1 left"]"#));
}

#[test]
fn every_method_that_suits_it_has_a_picture_and_a_line_of_code() {
    for method in [Method::Greedy, Method::Minimax, Method::AlphaBeta, Method::Cache, Method::Table]
    {
        assert!(steps(method, Format::Svg, Some(2)).contains("1 left"), "{method:?}");
        assert!(steps(method, Format::Json, Some(2)).contains(r#""line":""#), "{method:?}");
    }
}

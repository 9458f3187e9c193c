//! `gametree mdbook`, spoken to as mdBook does.

use serde_json::{Value, json};

use crate::support::{Run, assert_has, gametree, piped, without_checksums};

fn chapter(path: &str, content: &str, sub_items: Value) -> Value {
    json!({"Chapter": {"name": "A", "content": content, "source_path": path, "sub_items": sub_items}})
}

fn preprocess(book: &Value) -> Run {
    piped("mdbook", json!([{"config": {"book": {"src": "text"}}}, book]).to_string())
}

#[test]
fn every_renderer_is_supported() {
    assert_eq!(gametree("mdbook supports html").ok() + &gametree("mdbook supports epub").ok(), "");
}

#[test]
fn chapters_at_any_depth_are_filled_and_all_else_passes_through() {
    let svg = gametree("tree 1,5 --format svg").ok();
    let svg = svg.replace("<svg ", r#"<svg style="max-width: 100%; height: auto" "#);
    let book = |key: &str, inside: &str| {
        let text =
            format!("# A\n<!-- gametree tree 1,5 --format svg -->\n{inside}<!-- /gametree -->");
        let inner = chapter("b.md", &text, json!([]));
        let items =
            json!(["Separator", {"PartTitle": "One"}, chapter("a.md", &text, json!([inner]))]);
        json!({key: items, "unknown": null})
    };
    for key in ["items", "sections"] {
        let filled = without_checksums(&preprocess(&book(key, "")).ok());
        assert_eq!(
            serde_json::from_str::<Value>(&filled).unwrap(),
            book(key, &format!("\n<div>\n{svg}</div>\n\n"))
        );
    }
}

#[test]
fn a_picture_is_svg_unless_its_marker_asks_for_mermaid() {
    for (flags, start) in [("", "\n<div>\n<svg "), ("--format mermaid ", "\n```mermaid\n")] {
        let text = format!("<!-- gametree tree 1,5 {flags}-->\n<!-- /gametree -->");
        let book = preprocess(&json!({"items": [chapter("a.md", &text, json!([]))]})).json();
        assert_has(book["items"][0]["Chapter"]["content"].as_str().unwrap(), start);
    }
}

#[test]
fn faults_and_notices_name_the_chapter_and_the_line() {
    let run = |text: &str| preprocess(&json!({"items": [chapter("a.md", text, json!([]))]}));
    let bad = run("\n<!-- gametree tree 1,x -->\n<!-- /gametree -->").refused();
    assert_has(&bad, "a.md:2: `x` is not a number");
    assert_has(&run("<!--- gametree tree 1 --->").err, "a.md:1: this looks like a marker");
}

#[test]
fn anything_but_a_book_is_refused() {
    for input in ["", "# A note", "[]", "[{}, {}]", "[1, 2]", "[{}, {\"items\": 3}]"] {
        assert_has(&piped("mdbook", input).refused(), "expects a book from mdBook");
    }
}

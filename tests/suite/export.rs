//! What the page exports is what its command writes. `tests/readers/` saves the files in a browser.

use serde_json::Value;

use crate::support::{Folder, assert_has, reply, text_of};

const ROW: &str = "row=1,5,233,7";
const TREE: &str = "game=leaves&row=[[3,12,8],[2,4,6],[14,5,2]]&root=min&search=right";

fn exported(link: &str, what: &str) -> Value {
    reply(link, &format!("save={what}"))["export"].clone()
}

/// What the page's command writes, with another extension and more options.
fn by_command(link: &str, extension: &str, options: &str) -> String {
    let command = exported(link, "command")["text"].as_str().unwrap().to_owned();
    let call = command.strip_prefix("gametree ").unwrap().split(" -o ").next().unwrap();
    let folder = Folder::with(&[]);
    folder.gametree(&format!("{call} {options} -o out.{extension}")).ok();
    folder.read(&format!("out.{extension}"))
}

#[test]
fn each_export_has_the_bytes_of_its_command() {
    let picture = [("mermaid", "mmd", ""), ("dot", "dot", ""), ("svg", "svg", "")];
    let keyed = [("markdown", "md", "--legend"), ("tikz", "tex", "")];
    let table = [("markdown", "md", ""), ("latex", "tex", ""), ("svg", "svg", "")];
    let cases: [(String, &[_]); 16] = [
        (format!("{ROW}&export=tree&depth=2"), &picture),
        (format!("{ROW}&export=tree&lookahead=2"), &picture),
        (format!("{ROW}&export=tree"), &picture),
        (format!("{ROW}&export=tree&lang=zh-Hant&title=A+b&players=Ann%0ABo"), &keyed),
        (format!("{ROW}&export=tree&view=dag&bare=1&title=Unused"), &picture),
        (format!("{ROW}&export=tree&search=right&blank=1&view=memo"), &picture),
        (format!("{TREE}&export=tree&view=alphabeta"), &picture),
        (format!("{ROW}&export=step&method=cache&step=7&lang=zh-Hans"), &picture),
        (format!("{ROW}&export=step&method=array&step=6&bare=1"), &picture),
        (format!("{TREE}&export=step&method=alphabeta&step=9&at=2.1"), &picture),
        ("game=nim&row=1,2&misere=1&export=step&step=3".to_owned(), &picture),
        (format!("{ROW}&export=table"), &table),
        ("game=front&take=2&row=1,-2,3&export=table&bare=1".to_owned(), &table),
        (format!("{ROW}&export=code&method=diagonals&code=go&lang=zh-Hans"), &[("text", "go", "")]),
        (format!("{ROW}&tab=lesson&export=lesson&code=java&title=T"), &[("markdown", "md", "")]),
        (format!("{TREE}&export=lesson&parts=alphabeta"), &[("markdown", "md", "")]),
    ];
    for (link, formats) in cases {
        for (format, extension, options) in formats {
            let expected = by_command(&link, extension, options);
            assert_eq!(exported(&link, format)["text"], expected, "{link} {format}");
        }
    }
}

#[test]
fn the_first_export_is_the_finished_tree_with_both_lines() {
    let opened = reply(ROW, "export=tree");
    let mermaid = exported(opened["link"].as_str().unwrap(), "mermaid");
    let mermaid = mermaid["text"].as_str().unwrap();
    assert_has(mermaid, "n0 ==>|\"best: P1 takes 1\"|");
    assert_has(mermaid, "n0 -.->|\"greedy: P1 takes 7 ✗\"|");
    assert!(!mermaid.contains("#63;"), "it has question marks");
}

#[test]
fn a_step_has_its_node_at_work_marked() {
    let link = format!("{ROW}&export=step&step=2");
    let text = |format| exported(&link, format)["text"].as_str().unwrap().to_owned();
    let lit: Vec<_> =
        text("mermaid").lines().filter(|it| it.ends_with(":::lit")).map(String::from).collect();
    assert!(matches!(&lit[..], [only] if only.contains("[5,233,7]")), "{lit:?}");
    assert_eq!(text("dot").matches("penwidth=3]").count(), 1);
}

#[test]
fn a_saved_lesson_has_the_lessons_search_order_and_not_that_of_explore() {
    let command = |tab| exported(&format!("{TREE}&tab={tab}&export=lesson"), "command").to_string();
    assert_has(&command("lesson"), "--search right");
    assert!(!command("explore").contains("--search"));
}

#[test]
fn the_link_is_that_of_what_was_on_screen() {
    let link = exported(&format!("{ROW}&method=cache&step=3&export=link&bare=1"), "text");
    let expected = "https://example.org/page.html#row=1,5,233,7&game=ends&tab=explore&lang=en&method=cache&step=3";
    assert_eq!(link["text"], expected);
}

#[test]
fn what_cannot_be_exported_says_why_in_the_place_of_its_picture() {
    for (link, cause) in [
        ("row=1,2,3,4,5,6,7,8,9&export=run", "over this format’s limit of 500"),
        ("row=1,2,3,4,5,6,7,8,9&export=tree&blank=1", "must show all its leaves"),
    ] {
        let body = reply(link, "")["body"].as_str().unwrap().to_owned();
        assert_has(&text_of(&body), cause);
        assert!(!body.contains("<img"));
    }
}

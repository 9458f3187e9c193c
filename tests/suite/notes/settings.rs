//! Markers in awkward surroundings: each is filled, noticed or refused, and none is passed over.

use super::{CLOSE, OPEN, refreshed};
use crate::support::{Folder, assert_has, gametree};

fn indented(lead: &str, text: &str) -> String {
    text.lines().map(|line| format!("{lead}{line}").trim_end().to_owned() + "\n").collect()
}

#[test]
fn rules_stray_tags_and_admonitions_hide_no_marker() {
    let diagram = gametree("tree 1,5,2 --format markdown").ok();
    for (above, lead, below) in [
        ("# Week 3\n\n---\n## A\n\n", "", "\n---\n## B\n"),
        ("---\ntitle: A\n---\n", "", "\n---\n"),
        ("---\n\n", "", "\n---\n"),
        ("Wrap it in a <code> tag.\n\n", "", "\nAs in <code>x</code>.\n"),
        ("A <style> tag, or <pre>.\n\n", "", ""),
        ("<code-block>\n\n", "", "\n</code-block>\n"),
        ("??? note \"Answer\"\n", "    ", "\nText\n"),
        ("??? note \"Answer\"\n\n", "    ", ""),
        ("!!! tip\n    Text\n\n", "    ", ""),
        ("=== \"Tab\"\n\n    ???+ 答案\n\n", "        ", ""),
    ] {
        let note = |inside: &str| {
            format!("{above}{}{below}", indented(lead, &format!("{OPEN}\n{inside}{CLOSE}")))
        };
        assert_eq!(refreshed(&note("")), note(&format!("\n{diagram}\n")));
    }
}

#[test]
fn what_only_looks_like_a_marker_gets_a_notice_with_its_line() {
    for (text, cause) in [
        ("a\n<!--- gametree tree 1 --->\nmine\n<!--- /gametree --->".into(), "write a marker as"),
        ("a\n<!-- GameTree tree 1 -->".into(), "write a marker as"),
        ("a\n<!— gametree tree 1 —>".into(), "write a marker as"),
        ("a\n<!-- gametree: tree 1 -->".into(), "write a marker as"),
        ("a\n<!-- end gametree -->".into(), "write a marker as"),
        ("a\n%% gametree tree 1 %%".into(), "write a marker as"),
        ("a\nSee {/* gametree tree 1 */}".into(), "alone on its line"),
        (format!("a\n\\{OPEN}"), "alone on its line"),
        (format!("<!-- later\n{OPEN}"), "outside other comments"),
        (format!("\n    {OPEN}\n    {CLOSE}"), "indentation"),
        (format!("---\n{OPEN}\n{CLOSE}\n---\n"), "front matter"),
        (format!("```\n{OPEN}\n{CLOSE}\n"), "not closed"),
        (format!("<pre>\n{OPEN}\n{CLOSE}\n"), "not closed"),
        (format!("Use <code>\n{OPEN}\n{CLOSE}\nand </code>"), "a tag such as"),
    ] {
        let folder = Folder::with(&[("a.md", &text)]);
        for call in ["notes a.md", "notes --check a.md"] {
            let run = folder.gametree(call);
            assert_has(&run.err, "note: a.md:2: this looks like a marker");
            assert_has(&run.err, cause);
            run.ok();
        }
        assert_eq!(folder.read("a.md"), text);
    }
}

#[test]
fn text_that_holds_a_hidden_marker_is_never_replaced() {
    for inside in [
        format!("```mermaid\n{CLOSE}\nmine\n{OPEN}\n```mermaid\n```"),
        format!("<pre>\n{CLOSE}\nmine\n{OPEN}\n</pre>"),
        format!("\n    {CLOSE}\n\nmine\n\n    {OPEN}"),
        "\n<!--- /gametree --->\nmine\n<!--- gametree tree 1 --->".to_owned(),
        "\n<!-- /game tree -->\nmine\n<!-- game tree table 1,5 -->".to_owned(),
        "\n<!-- /gamtree -->\nmine".to_owned(),
        "\n<!-- end Game-Tree -->\nmine".to_owned(),
        "\n{/* gaemtre tree 1 */}\nmine".to_owned(),
    ] {
        let text = format!("{OPEN}\n{inside}\n{CLOSE}\n");
        let folder = Folder::with(&[("a.md", &text)]);
        assert_has(
            &folder.gametree("notes a.md").refused(),
            "a.md:1: this block was not replaced; line 3",
        );
        assert_eq!(folder.read("a.md"), text);
    }
}

#[test]
fn a_block_that_filling_would_hide_is_refused_before_it_is_written() {
    for above in ["<div>", "Text"] {
        let text = format!("{OPEN}\n{CLOSE}\n\n{above}\n    {OPEN}\n    {CLOSE}\n");
        let folder = Folder::with(&[("a.md", &text)]);
        assert_has(&folder.gametree("notes a.md").refused(), "a.md:5: once filled");
        assert_eq!(folder.read("a.md"), text);
    }
}

#[test]
fn a_remark_on_game_trees_is_no_marker() {
    let remark = "<!-- game tree goes here -->";
    let fresh = refreshed(&format!("{remark}\n\n{OPEN}\n{remark}\n{CLOSE}\n"));
    assert!(fresh.starts_with(remark) && fresh.contains("```mermaid"));
}

const MDX_BLOCK: &str = "{/* gametree tree 1,5 */}\nmy words\n{/* /gametree */}";

#[test]
fn a_fenced_example_inside_tags_is_left_alone_and_a_block_beside_it_is_filled() {
    for (gap, lead, fence) in
        [("\n", "    ", "```"), ("", "    ", "~~~~"), ("\n", "\t\t", "```"), ("", "  ", "```")]
    {
        for block in [MDX_BLOCK, &MDX_BLOCK.replace('\n', "\n\n"), &format!("{OPEN}\n{CLOSE}")] {
            let example = indented(lead, &format!("{fence}md\n{block}\n{fence}"));
            let tabs = |inside: &str| {
                format!("<Tabs>\n  <TabItem>\n{gap}{inside}\n  </TabItem>\n</Tabs>\n")
            };
            let folder = Folder::with(&[("a.mdx", &tabs(&example))]);
            folder.gametree("notes a.mdx");
            assert_eq!(folder.read("a.mdx"), tabs(&example));
        }
    }
    let example = indented("    ", &format!("```md\n{MDX_BLOCK}\n```"));
    let above = format!("<Tabs>\n\n{example}\n");
    let fresh = refreshed(&format!("{above}{}\n</Tabs>\n", indented("    ", MDX_BLOCK)));
    assert_has(fresh.strip_prefix(&above).unwrap(), "    ```mermaid");
}

#[test]
fn a_title_in_an_svg_is_neither_code_nor_markdown_to_mdx() {
    let call = "gametree tree 1,5 --format svg --title 'a{b} *c* `d` [e](f)'";
    let fresh = refreshed(&format!("{{/* {call} */}}\n{{/* /gametree */}}\n"));
    let svg = &fresh[fresh.find("<svg").unwrap()..fresh.find("</svg>").unwrap()];
    assert_has(svg, "a&#123;b&#125; &#42;c&#42; &#96;d&#96; [e]&#40;f)");
    assert!(!svg.contains(['{', '}', '*', '`']));
}

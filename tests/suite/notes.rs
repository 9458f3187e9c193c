//! `gametree notes`

mod edits;
mod files;
mod mutations;
mod settings;

use crate::support::{Folder, assert_has, gametree, without_checksums};

const OPEN: &str = "<!-- gametree tree 1,5,2 -->";
const CLOSE: &str = "<!-- /gametree -->";

/// The note after a refresh, less its checksums.
fn refreshed(text: &str) -> String {
    let folder = Folder::with(&[("a.md", text)]);
    folder.gametree("notes a.md").ok();
    let once = folder.read("a.md");
    assert_eq!(folder.gametree("notes a.md").err, "");
    assert_eq!(folder.read("a.md"), once, "a second run changes nothing");
    without_checksums(&once)
}

#[test]
fn every_byte_outside_a_block_is_kept() {
    let diagram = gametree("tree 1,5,2 --format markdown").ok();
    for end in ["\n", "\r\n", "\r"] {
        let note = |inside: &str| {
            format!("\u{feff}# 笔记  \n\n{OPEN}\n{inside}{CLOSE}\nno line end").replace('\n', end)
        };
        assert_eq!(refreshed(&note("old\n")), note(&format!("\n{diagram}\n")));
    }
}

#[test]
fn markers_inside_code_are_left_alone() {
    for text in [
        format!("```\n{OPEN}\n```\n"),
        format!("~~~~md\n```\n{OPEN}\n~~~~\n"),
        format!("!!! note\n\n    ```\n    {OPEN}\n    ```\n"),
        format!("Write <code>{OPEN}</code> here.\n"),
        "```mdx\n{/* gametree tree 1 */}\n```\n".to_owned(),
        format!("Write `{OPEN}` here.\n"),
        format!("<pre>\n{OPEN}\n</pre>\n"),
    ] {
        assert_eq!(refreshed(&text), text);
    }
}

#[test]
fn a_block_cannot_be_closed_by_its_own_content() {
    for call in ["explain 1,5", "table 1,5", "tree 1,5 --format text", "tree 1,5 --format svg"] {
        let text = refreshed(&format!(
            "<!-- gametree {call} --title '``` <!-- /gametree --'\\> -->\n{CLOSE}\n"
        ));
        assert!(text.ends_with(&format!("\n\n{CLOSE}\n")));
    }
}

#[test]
fn check_changes_nothing_and_tells_stale_from_fresh() {
    let text = format!("{OPEN}\n{CLOSE}\n");
    let folder = Folder::with(&[("a.md", &text)]);
    let run = folder.gametree("notes --check a.md");
    assert_eq!((run.code, folder.read("a.md")), (Some(1), text));
    assert_has(&run.err, "a.md");
    folder.gametree("notes a.md").ok();
    folder.gametree("notes --check a.md").ok();
}

#[test]
fn a_bad_marker_gives_its_line_and_changes_no_file() {
    let good = format!("{OPEN}\n{CLOSE}\n");
    let block = |call: &str| format!("<!-- gametree {call} -->\n{CLOSE}");
    for (bad, cause) in [
        (OPEN.to_owned(), "not closed"),
        (format!("{OPEN}\n{good}"), "not closed"),
        (CLOSE.to_owned(), "no opening marker"),
        (block("tree 1,x"), "`x` is not a number"),
        (block("tree 1 --veiw dag"), "--view"),
        (block("tree $(touch x)"), "`touch` is not a number"),
        (block("tree --file good.md"), "another file"),
        (block("tree -"), "another file"),
        (block("table 1,5 -o out.txt"), "another file"),
        (block("report 1,5 -o out.html"), "`tree`, `table` or `explain`"),
        (block("notes good.md"), "`tree`, `table` or `explain`"),
    ] {
        let text = format!("{good}\n{bad}\n");
        let folder = Folder::with(&[("good.md", &good), ("bad.md", &text)]);
        let message = folder.gametree("notes good.md bad.md").refused();
        assert_has(&message, "bad.md:4: ");
        assert_has(&message, cause);
        assert_eq!((folder.read("good.md"), folder.read("bad.md")), (good.clone(), text));
        assert_eq!(folder.names(), ["bad.md", "good.md"]);
    }
}

#[test]
fn a_note_with_a_marker_that_is_not_utf_8_is_refused() {
    let folder = Folder::with(&[]);
    std::fs::write(folder.path("a.md"), b"one\ncaf\xe9\n<!-- gametree tree 1 -->").unwrap();
    assert_has(&folder.gametree("notes a.md").refused(), "a.md:2: this is not UTF-8");
}

#[cfg(target_os = "linux")]
#[test]
fn permissions_and_links_are_kept() {
    let folder = Folder::with(&[("a.md", &format!("{OPEN}\n{CLOSE}\n"))]);
    let script = "chmod 640 a.md; ln -s a.md b.md; gametree notes b.md; stat -c '%a %F' a.md b.md";
    assert_eq!(folder.shell(script).ok(), "640 regular file\n777 symbolic link\n");
    assert_has(&folder.read("a.md"), "```mermaid");
}

#[test]
fn a_note_stored_in_version_1_opens_whole() {
    let stored = include_str!("stored/notes-v1.md");
    let fresh = refreshed(stored);
    for filled in ["lead +228", "dp[0][2] = max(", "\n  | 1 ", "Ann Lee 拿", "\n> 5 stones"] {
        assert_has(&fresh, filled);
    }
    let mut lines = fresh.lines();
    let mut kept = stored.lines().filter(|line| !line.ends_with("STALE"));
    assert!(kept.all(|line| lines.any(|other| other == line)) && !fresh.contains("STALE"));
}

#[test]
fn a_note_stored_in_version_2_opens_whole() {
    let stored = include_str!("stored/notes-v2.mdx");
    let fresh = refreshed(stored);
    for filled in [
        "\n| i=0 (1)    |       1 |       4 |      -2 |",
        "\n    ```mermaid",
        "\n    | i=0 (2)    |       2 |       5 |",
    ] {
        assert_has(&fresh, filled);
    }
    let mut lines = fresh.lines();
    let mut kept = stored.lines().filter(|line| !line.ends_with("STALE"));
    assert!(kept.all(|line| lines.any(|other| other == line)) && !fresh.contains("STALE"));
}

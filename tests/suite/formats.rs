//! What each format says. `tests/readers/` hands the same output to the programs that read it.

use serde_json::Value;

use crate::oracle::Case;
use crate::support::{Folder, VIEWS, assert_has, gametree};
use crate::trees::Played;
use crate::views::Graph;

/// How many edges a picture has, by the marks that its format gives each.
fn edges_in(format: &str, text: &str) -> usize {
    let count = |marks: &[&str]| marks.iter().map(|mark| text.matches(mark).count()).sum();
    match format {
        "mermaid" | "markdown" => count(&[" -->", " ==>", " -.->", " --o", " -.-o", " -.- "]),
        "dot" => count(&[" -> "]),
        "svg" => count(&["class=\"edge "]),
        _ => count(&["├─", "└─"]),
    }
}

#[test]
fn every_game_is_whole_in_every_view_and_format() {
    for game in Played::all() {
        assert_eq!(Graph::of(&game.arguments).nodes.len(), game.tree.nodes());
        for view in VIEWS {
            let arguments = format!("{} --view {view}", game.arguments);
            let edges = Graph::of(&arguments).edges.len();
            for format in ["mermaid", "markdown", "dot", "svg", "text"] {
                let call = format!("tree {arguments} --format {format}");
                let text = gametree(&call).ok();
                assert_eq!(edges_in(format, &text), edges, "{call}");
                assert_eq!(text, gametree(&call).ok(), "the same call gives the same bytes");
            }
            let tikz = gametree(&format!("tree {arguments} --format tikz")).ok();
            assert!(tikz.ends_with("\\end{document}\n"));
        }
        let efg = gametree(&format!("tree {} --format efg", game.arguments)).ok();
        assert_eq!(efg.lines().filter(|line| line.starts_with("t ")).count(), game.tree.leaves());
    }
}

#[test]
fn every_format_of_the_table_holds_every_value() {
    for case in Case::all(&[4_000, -130, 7_007, 26]).iter().filter(|case| case.row[0] > 1) {
        let table = |format| gametree(&format!("table {} --format {format}", case.arguments()));
        let (dp, one_ended) =
            (table("json").json()["dp"].take(), case.arguments().contains("front"));
        let rows = dp.as_array().unwrap().iter();
        let cells: Vec<i64> =
            rows.flat_map(|row| row.as_array().unwrap()).flat_map(Value::as_i64).collect();
        let spans = (0..4).flat_map(|i| (if one_ended { 4 } else { i + 1 }..=4).map(move |j| i..j));
        assert_eq!(cells, spans.map(|span| case.kind.value(&case.row[span])).collect::<Vec<_>>());

        for format in ["text", "markdown", "latex", "svg"] {
            let text = table(format).ok().replace("\\textminus{}", "-").replace('−', "-");
            // An SVG's own numbers are in its tags.
            let text: String = text
                .split('<')
                .map(|part| part.split_once('>').map_or(part, |(_, text)| text))
                .collect::<Vec<_>>()
                .join(" ");
            let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
            let numbers: Vec<i64> = words.flat_map(str::parse).collect();
            assert!(cells.iter().all(|cell| numbers.contains(cell)), "{text}");
        }
    }
    for format in ["text", "markdown", "latex", "svg"] {
        let text = gametree(&format!("table 4 --game stones --format {format}")).ok();
        assert_eq!(text.matches("lose").count(), 1, "only three stones lose: {text}");
    }
}

#[cfg(feature = "png")]
#[test]
fn every_game_renders_as_png() {
    for game in Played::all() {
        let call = format!("tree {} --format png", game.arguments);
        let output = crate::support::command(&call).output().unwrap();
        assert!(output.stdout.starts_with(b"\x89PNG") && output.status.success());
    }
}

#[test]
fn the_three_kinds_of_label() {
    for (labels, node, edge) in [
        ("compact", "\"[5,2]<br/>diff +1<br/><b>-2</b>\"", "\"P1 takes 1\""),
        ("full", "\"[5,2]<br/>diff +1<br/>lead +3<br/>minimax -2\"", "\"P1 takes 1 (left)\""),
        ("classic", "\"[5,2] ans = 1\"", "\"Player 1 select 1\""),
    ] {
        let text = gametree(&format!("tree 1,5,2 --labels {labels}")).ok();
        assert_has(&text, node);
        assert_has(&text, edge);
    }
}

#[test]
fn lines_and_players_differ_by_more_than_colour() {
    let text = gametree("tree 1,5,233,7").ok();
    for part in [
        "n0 ==>|\"best: P1 takes 1\"| n1",
        "n0 -.->|\"greedy: P1 takes 7 ✗\"| n2",
        "#2f7fd6,rx:0",
        "#c9701a,rx:14px",
    ] {
        assert_has(&text, part);
    }
    let plain = gametree("tree 1,5,233,7 --highlight none").ok();
    assert!(!plain.contains("==>") && !plain.contains("-.->"));
}

#[test]
fn the_extension_picks_the_format() {
    let folder = Folder::with(&[]);
    for (name, format) in
        [("a.gv", "dot"), ("a.SVG", "svg"), ("a.md", "markdown"), ("a.tex", "tikz")]
    {
        folder.gametree(&format!("tree 1,5 -o {name}")).ok();
        assert_eq!(folder.read(name), gametree(&format!("tree 1,5 --format {format}")).ok());
    }
    assert_has(&folder.gametree("tree 1,5 -o a.pdf").refused(), "cannot write .pdf");
}

#[test]
fn what_a_format_cannot_carry_is_refused_with_the_reason() {
    for (arguments, reason) in [
        ("--players 'a¶ßb,c'", "its own markers"),
        ("--title 'a<b'", "as markup"),
        ("--title 'a&amp;b'", "as markup"),
        ("--format efg --players 'a\"b,c'", "EFG"),
        ("--format efg --view dag", "EFG"),
        ("--format tikz --players '😀,b'", "LaTeX"),
    ] {
        assert_has(&gametree(&format!("tree 1,5 {arguments}")).refused(), reason);
    }
}

#[test]
fn an_extension_that_a_command_cannot_write_is_refused() {
    let folder = Folder::with(&[]);
    for call in
        ["explain 1,2 -o e.html", "solve 1,2 -o s.pdf", "table 1,2 -o t.pdf", "find -o f.pdf"]
    {
        assert_has(&folder.gametree(call).refused(), "cannot write .");
    }
    assert_eq!(folder.names(), [""; 0]);
    folder.gametree("solve 1,2 -o s.json").ok();
    assert_eq!(folder.read("s.json"), gametree("solve 1,2 --json").ok());
}

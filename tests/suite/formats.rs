//! What each format says. `tests/readers/` hands the same output to the programs that read it.

use crate::oracle::Case;
use crate::support::{Folder, VIEWS, assert_has, gametree};

#[test]
fn every_game_renders_in_every_view_and_format() {
    let formats = [
        ("mermaid", "flowchart "),
        ("markdown", "```mermaid\n"),
        ("dot", "digraph "),
        ("svg", "</svg>"),
        ("tikz", "\\end{document}"),
        ("json", "\"edges\""),
        ("text", "─"),
    ];
    for case in Case::all(&[4, -1, 7, 2]) {
        for view in VIEWS {
            for (format, mark) in formats {
                let call = format!("tree {} --view {view} --format {format}", case.arguments());
                let text = gametree(&call).ok();
                assert_has(&text, mark);
                assert_eq!(text, gametree(&call).ok(), "the same call gives the same bytes");
            }
        }
        assert!(
            gametree(&format!("tree {} --format efg", case.arguments()))
                .ok()
                .starts_with("EFG 2 R")
        );
        for (format, mark) in [
            ("text", "["),
            ("markdown", "| "),
            ("latex", "tabular"),
            ("svg", "</svg>"),
            ("json", "{"),
        ] {
            assert_has(
                &gametree(&format!("table {} --trace --format {format}", case.arguments())).ok(),
                mark,
            );
        }
    }
}

#[cfg(feature = "png")]
#[test]
fn every_game_renders_as_png() {
    for case in Case::all(&[4, -1, 7]) {
        let output = crate::support::command(&format!("tree {} --format png", case.arguments()))
            .output()
            .unwrap();
        assert!(output.stdout.starts_with(b"\x89PNG") && output.stderr.is_empty());
    }
}

#[test]
fn the_three_kinds_of_label() {
    for (labels, node, edge) in [
        ("compact", "\"[5,2]<br/>diff +1\"", "\"P1 takes 1\""),
        ("full", "\"[5,2]<br/>diff +1<br/>to go +3<br/>final -2\"", "\"P1 takes 1 #40;left#41;\""),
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
    for part in ["n0 ==>|\"P1 takes 1\"| n1", "n0 -.->|\"P1 takes 7\"| n2", "n0[\"", "n1(\""] {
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
        ("--title 'a<b'", "for markup"),
        ("--title 'a&amp;b'", "for markup"),
        ("--format efg --players 'a\"b,c'", "EFG"),
        ("--format efg --view dag", "EFG"),
        ("--format tikz --players '😀,b'", "LaTeX"),
    ] {
        assert_has(&gametree(&format!("tree 1,5 {arguments}")).refused(), reason);
    }
}

//! What notes and their hosts need of our output, as far as that can be seen without them.

use crate::support::{Folder, VIEWS, assert_has, gametree, row_of};

#[test]
fn the_plain_theme_has_a_line_for_each_edge_and_no_style() {
    let mermaid = gametree("tree 1,5,2 --theme plain").ok();
    assert_eq!(mermaid.lines().count(), 11);
    assert_eq!((mermaid.matches(" ==>").count(), mermaid.matches(" -.-").count()), (3, 3));
    let dot = gametree("tree 1,5,2 --theme plain --format dot").ok();
    assert_eq!(dot.lines().filter(|line| line.contains(" -> ")).count(), dot.lines().count() - 2);
    assert_eq!((dot.matches("penwidth").count(), dot.matches("dotted").count()), (3, 3));
    for style in ["%%", ":::", "classDef", "linkStyle", "color"] {
        assert!(!mermaid.contains(style) && !dot.contains(style), "{style}");
    }
    assert_eq!(
        gametree("tree [] --theme plain").ok(),
        "flowchart TD\n  n0[\"<b>minimax 0</b>\"]\n"
    );
}

#[test]
fn a_plain_diagram_s_legend_names_no_style_that_it_lacks() {
    let legend =
        |theme| gametree(&format!("tree 1,5,2 --format markdown --legend --theme {theme}")).ok();
    assert_has(&legend("light"), "- Filled");
    assert!(!legend("plain").contains("- Filled") && legend("plain").contains("- Thick line"));
}

#[test]
fn a_look_that_a_format_lacks_is_refused() {
    for format in ["svg", "png", "tikz", "efg", "json", "text"] {
        let run = gametree(&format!("tree 1,5 --theme plain --format {format}"));
        assert_has(&run.refused(), "the plain theme is only for Mermaid and DOT");
    }
    assert_has(&gametree("table 1,5 --theme plain").refused(), "light, dark, print");
    for command in ["tree", "table", "steps --step 1"] {
        assert_has(&gametree(&format!("{command} 1,5 --scale 3 --format svg")).refused(), "PNG");
        for scale in ["0", "-1", "17", "NaN", "big"] {
            let run = gametree(&format!("{command} 1,5 --scale={scale} --format png"));
            assert_has(&run.refused(), "from 0.25 to 16");
        }
    }
}

#[cfg(feature = "png")]
#[test]
fn a_png_has_its_svg_s_size_times_the_scale() {
    let folder = Folder::with(&[]);
    for command in ["tree", "table", "steps --step 1"] {
        let svg = gametree(&format!("{command} 1,5 --format svg")).ok();
        let sides: Vec<u32> =
            svg.split('"').filter_map(|value| value.parse().ok()).take(2).collect();
        for (option, scale) in [("", 2.0), ("--scale 1", 1.0), ("--scale 2.5", 2.5)] {
            folder.gametree(&format!("{command} 1,5 {option} -o a.png")).ok();
            let png = std::fs::read(folder.path("a.png")).unwrap();
            for (side, at) in sides.iter().zip([16, 20]) {
                let pixels = u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
                assert_eq!(f64::from(pixels), (f64::from(*side) * scale).round());
            }
        }
    }
    let huge = folder.gametree(&format!("table {} --scale 16 -o a.png", row_of(50)));
    assert_has(&huge.refused(), "100 million pixels");
}

#[test]
fn a_narrow_diagram_accounts_for_every_node_that_it_leaves_out() {
    // 3 × 2¹⁹ − 1 nodes for twenty numbers, and the known size of tic-tac-toe's tree.
    for (game, all) in [(row_of(20), 1_572_863), ("--game tictactoe".to_owned(), 549_946)] {
        let text = gametree(&format!("tree {game}")).ok();
        let counts = text.split("<br/>").filter_map(|line| line.split_once(" node"));
        let hidden = counts.filter_map(|(count, _)| count.replace(',', "").parse::<usize>().ok());
        assert_eq!(text.matches(":::").count() + hidden.sum::<usize>(), all);
    }
}

#[test]
fn no_block_holds_a_lone_comment_mark_or_anything_like_a_marker() {
    let calls = VIEWS.map(|view| format!("tree {} --view {view} --depth 2 --legend", row_of(9)));
    let titled = ["tree 1,5", "tree 1,5 --format svg", "table 1,5", "explain 1,5"]
        .map(|call| format!("{call} --title '%% gametree' --players '%%,b'"));
    for call in calls.iter().chain(&titled) {
        let (open, close) = (format!("<!-- gametree {call} -->"), "<!-- /gametree -->");
        let folder = Folder::with(&[("a.md", &format!("{open}\n{close}"))]);
        folder.gametree("notes a.md").ok();
        for line in folder.read("a.md").replace(&open, "").replace(close, "").lines() {
            assert!(line.matches("%%").count() % 2 == 0, "{line}");
            assert!(!line.contains("%% gametree") && !line.contains("<!-- gametree"), "{line}");
        }
    }
}

#[test]
fn a_name_that_gambit_refuses_gets_a_notice() {
    for name in ["Zoë", "a  b"] {
        let run = gametree(&format!("tree 1,5 --format efg --players '{name},Bo'"));
        assert_has(&run.err, &format!("Gambit 16 will reject the name `{name}`"));
        assert_has(&run.ok(), name);
    }
    assert_eq!(gametree("tree 1,5 --format efg --players 'Ann Lee,Bo'").err, "");
}

/// Ten million nodes would take several times this memory.
#[cfg(target_os = "linux")]
#[test]
fn a_format_s_limit_applies_before_the_tree_is_built() {
    let capped = |arguments: &str, length| {
        let script = format!("ulimit -v 204800; gametree {arguments} --file row");
        Folder::with(&[("row", &row_of(length))]).shell(&script)
    };
    for (view, length) in [("tree", 30), ("dag", 2000)] {
        let call = format!("tree --view {view} --max-nodes 10000000 --format");
        assert_has(&capped(&format!("{call} tikz"), length).refused(), "limit of 400");
        assert_has(&capped(&format!("{call} svg"), length).refused(), "limit of 200,000");
        let mermaid = capped(&format!("{call} mermaid"), length);
        assert_has(&mermaid.err, "folded to fit Mermaid");
        assert!(mermaid.ok().matches("|\"").count() <= 500);
    }
    // 1,414 numbers have 1,000,405 cells.
    assert_has(&capped("table --trace", 1414).refused(), "1,000,405");
}

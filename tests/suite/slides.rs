//! Pictures for slides and exams: `--bare`, `--blank`, what `--fit` gives up first, and a GIF's pace.

use crate::support::{assert_has, gametree, text_of};

const TEXTBOOK: &str = "'[[3,12,8],[2,4,6],[14,5,2]]' --game leaves";

/// What an SVG shows, without its name and description.
fn shown(call: &str) -> String {
    text_of(gametree(&format!("{call} --format svg")).ok().split_once("</desc>").unwrap().1)
}

#[test]
fn a_bare_picture_has_no_legend_and_no_prose_in_any_format() {
    for format in ["svg", "dot", "tikz", "text"] {
        let call = format!("tree 1,5,233,7 --format {format}");
        assert_has(&gametree(&call).ok(), "score minus");
        let bare = gametree(&format!("{call} --bare")).ok();
        assert!(!bare.contains("score minus") && !bare.contains("to move"), "{bare}");
        assert_has(&bare, "P1 takes 7");
    }
    assert!(!gametree("tree 1,2,3,4,5,6,7,8,9 --bare").ok().contains("Folded"));
    assert!(!shown("steps 1,5,2 --step 3 --bare").contains("Enter"));
    assert!(!shown("table 1,5,2 --bare").contains("answer"));
    assert_has(&gametree("tree 1,5 --bare --title Hello").refused(), "--title");
}

#[test]
fn a_blank_tree_is_the_same_picture_whichever_move_is_best() {
    for format in ["svg", "dot", "tikz", "text", "mermaid"] {
        let blank = |leaves| {
            gametree(&format!("tree {leaves} --game leaves --blank --format {format}")).ok()
        };
        // Only the leaves differ, and each of these numbers stands nowhere else in the file.
        let left_wins = blank("[[7771,7772],[7773,7770]]");
        let right_wins = blank("[[7771,7772],[7773,7779]]");
        assert_eq!(left_wins.matches("7771").count(), 1, "{left_wins}");
        assert_eq!(left_wins.replace("7770", "7779"), right_wins);
    }
    assert_eq!(
        shown(&format!("tree {TEXTBOOK} --blank --bare")),
        "MAX MIN A B C D 3 12 8 2 4 6 14 5 2"
    );
    assert_eq!(shown("tree 1,5 --blank --bare").matches("diff").count(), 2);
}

#[test]
fn blank_and_bare_are_refused_where_they_would_mislead() {
    for (call, cause) in [
        ("tree 1,5 --blank --format json", "only a picture"),
        ("steps 1,5 --bare", "only a picture"),
        ("tree 1,5 --blank --view strategy", "--view"),
        ("tree 1,5,2,7 --blank --depth 1", "must show all its leaves"),
    ] {
        assert_has(&gametree(call).refused(), cause);
    }
}

#[test]
fn prose_goes_before_nodes_do() {
    for game in ["1,5,233,7", "1,5,233,7 --view alphabeta", &format!("{TEXTBOOK} --view alphabeta")]
    {
        let svg = gametree(&format!("tree {game} --fit 440x300 --format svg")).ok();
        assert!(svg.matches("class=\"node ").count() >= 3, "{game}");
    }
    for view in ["tree", "alphabeta"] {
        assert!(!shown(&format!("tree {TEXTBOOK} --view {view} --fit 440x300")).contains("folded"));
    }
    assert_has(&shown("tree 1,5,2 --fit 900x700"), "score minus");
}

#[cfg(feature = "png")]
#[test]
fn a_gif_shows_each_step_for_its_delay() {
    let folder = crate::support::Folder::with(&[]);
    folder.gametree("steps 1,5 --method array --delay 0.25 -o run.gif").ok();
    let file = std::fs::File::open(folder.path("run.gif")).unwrap();
    let frames = gif::DecodeOptions::new().read_info(file).unwrap().into_iter();
    assert_eq!(frames.map(|frame| frame.unwrap().delay).collect::<Vec<_>>(), [25, 25, 25, 75]);
    assert_has(&gametree("steps 1,5 --delay 1").refused(), "--format gif");
    assert_has(&folder.gametree("steps 1,5 --delay 0 -o run.gif").refused(), "from 0.1 to 60");
}

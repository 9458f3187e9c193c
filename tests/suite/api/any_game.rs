//! A game of one's own, and every format.

use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use gametree::petgraph::graph::DiGraph;
use gametree::{
    Analysis, Cut, Diagram, Error, Format, Game, Labels, Playable, Player, Rendered, SearchOrder,
    Solution, SolvedEdge, SolvedNode, Theme, View, Voice,
};

use crate::support::assert_has;

/// Take one to three stones, and win by taking the last. It gives only what `Playable` requires.
struct Stones(u8);

impl Playable for Stones {
    type Position = u8;

    fn start(&self) -> u8 {
        self.0
    }

    fn moves(&self, &left: &u8) -> Vec<(String, u8)> {
        (1..=left.min(3)).rev().map(|count| (count.to_string(), left - count)).collect()
    }

    fn result(&self, _: &u8) -> i64 {
        -1
    }

    fn label(&self, left: &u8) -> String {
        format!("{left} left")
    }
}

/// Neither it nor its positions can be printed, and it borrows and cannot be sent to a thread.
struct Borrowed<'a>(&'a std::cell::Cell<i64>);

#[derive(Clone, PartialEq, Eq, Hash)]
struct IsOver(bool);

impl Playable for Borrowed<'_> {
    type Position = IsOver;

    fn start(&self) -> IsOver {
        IsOver(false)
    }

    fn moves(&self, position: &IsOver) -> Vec<(String, IsOver)> {
        if position.0 { Vec::new() } else { vec![("end".to_owned(), IsOver(true))] }
    }

    fn result(&self, _: &IsOver) -> i64 {
        self.0.get()
    }

    fn label(&self, _: &IsOver) -> String {
        "X.\n.O".to_owned()
    }

    fn first(&self) -> Player {
        Player::Second
    }
}

#[test]
fn every_type_has_its_traits() {
    fn shared<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    fn named<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn copied<T: Copy + Debug + Send + Sync>() {}
    fn printed<T: Debug + Send + Sync>() {}

    let checks = [
        shared::<Solution<u8>>,
        shared::<Rendered>,
        shared::<Diagram>,
        named::<Cut>,
        named::<Format>,
        named::<SearchOrder>,
        copied::<SolvedEdge>,
        printed::<SolvedNode<u8>>,
    ];
    checks.iter().for_each(|check: &fn()| check());
    assert_eq!((Cut::default(), SearchOrder::default()), (Cut::Ties, SearchOrder::Left));
}

#[test]
fn a_game_of_ones_own_is_solved() -> Result<(), Error> {
    // A multiple of four is lost. Of equal moves the earliest is taken.
    let solution: Solution<u8> = Solution::new(&Stones(6))?;
    let value: i64 = solution.value();
    let line: Vec<&str> = solution.best_line();
    assert_eq!((value, line), (1, vec!["2", "3", "1"]));

    let tree: DiGraph<SolvedNode<u8>, SolvedEdge> = solution.tree()?;
    let SolvedNode { position, mover, value, .. } = tree.raw_nodes()[1].weight;
    assert_eq!((*position, mover, value), (3, Player::Second, -1));
    let SolvedEdge { name, is_best, .. } = tree.raw_edges()[1].weight;
    assert_eq!((name, is_best), ("2", true));

    let solution = Solution::new(&Borrowed(&40.into()))?;
    assert_eq!(solution.value(), 40);
    assert_has(&Diagram::of(&solution).svg()?, r#"class="board""#);
    Ok(())
}

#[test]
fn a_diagram_has_its_options_and_formats() -> Result<(), Error> {
    use Format::*;
    let solution = Solution::new(&Stones(9))?;
    let diagram = Diagram::of(&solution).view(View::AlphaBeta).labels(Labels::Minimal);
    let diagram = diagram.search(Cut::Strict, SearchOrder::Right).after(&["1"]);
    let diagram = diagram.depth(2usize).max_nodes(9usize).fit(2000u16, 2000u16);
    for format in [Mermaid, Markdown, Dot, Svg, Tikz, Json, Text] {
        let rendered: Rendered = diagram.render(format)?;
        let notices: &[String] = rendered.notices();
        assert_has(rendered.text().unwrap(), "8 left");
        assert_eq!(notices.len(), 1, "it is folded");
    }
    assert!(Diagram::of(&solution).render(Efg)?.bytes().starts_with(b"EFG 2 R"));
    assert!(diagram.clone().theme(Theme::Plain).mermaid()?.starts_with("flowchart"));
    assert_eq!(diagram.render(Png).is_ok(), cfg!(feature = "png"));
    assert!([Html, Gif, Latex].into_iter().all(|format| diagram.render(format).is_err()));
    Ok(())
}

#[test]
fn a_table_has_its_formats() -> Result<(), Error> {
    let analysis = Analysis::new(Game::new("1,5,233,7".parse()?))?;
    for format in [Format::Text, Format::Markdown, Format::Latex, Format::Svg, Format::Json] {
        assert_has(analysis.table(format, &Voice::default())?.text().unwrap(), "229");
    }
    Ok(())
}

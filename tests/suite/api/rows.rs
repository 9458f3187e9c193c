//! The games on a row.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;

use gametree::petgraph::graph::DiGraph;
use gametree::{
    Analysis, Diagram, Edge, Error, Game, Labels, Lang, Line, Mistake, Move, Node, Player, Row,
    Rules, Score, Side, Solver, Strategy, Theme, View, Voice,
};

use crate::support::assert_has;

#[test]
fn every_type_has_its_traits() {
    fn shared<T: Clone + Debug + Send + Sync + Unpin + std::panic::UnwindSafe>() {}
    fn copied<T: Copy + Debug + Send + Sync>() {}
    fn named<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn compared<T: Clone + Debug + Eq + Send + Sync>() {}
    fn default<T: Default>() {}
    fn error<T: std::error::Error + 'static>() {}

    let checks = [
        shared::<Analysis>,
        shared::<Diagram>,
        shared::<Game>,
        shared::<Voice>,
        copied::<Edge>,
        copied::<Mistake>,
        copied::<Move>,
        copied::<Node>,
        copied::<Rules>,
        copied::<Score>,
        named::<Labels>,
        named::<Lang>,
        named::<Player>,
        named::<Side>,
        named::<Solver>,
        named::<Strategy>,
        named::<Theme>,
        named::<View>,
        compared::<Error>,
        compared::<Line>,
        compared::<Move>,
        compared::<Row>,
        compared::<Score>,
        default::<Line>,
        default::<Score>,
        default::<Voice>,
        error::<Error>,
    ];
    checks.iter().for_each(|check: &fn()| check());
    assert_eq!(
        (Labels::default(), Lang::default(), Theme::default(), View::default()),
        (Labels::Compact, Lang::English, Theme::Light, View::Tree)
    );
}

#[test]
fn rows_are_solved_and_played() -> Result<(), Error> {
    use Solver::*;
    use Strategy::*;
    let row: Row = "1,5,233,7".parse()?;
    assert_eq!((row.numbers(), &row), (&[1, 5, 233, 7][..], &Row::new([1, 5, 233, 7])?));
    assert_has(&"1,x".parse::<Row>().unwrap_err().to_string(), "`x` is not a number");

    let game = Game::new(row.clone());
    let score: Score = game.solve()?;
    assert_eq!((score.of(Player::First), score.of(Player::Second)), (234, 12));
    assert_eq!((score.difference(), score.first_wins()), (222, true));
    for solver in
        [Recursive, Memo, TableRows, TableDiagonals, RollingRows, RollingDiagonals, Linear]
    {
        assert_eq!(game.solve_with(solver)?, score);
    }
    for (numbers, rules, difference) in [
        (vec![1, 5, 2], Rules::ends(), -2),
        (vec![3], Rules::stones(2), -1),
        (vec![1, 2, 3, 7], Rules::front(3), -1),
        (vec![5, 3, 1, 4, 2], Rules::remainder(), 6),
        (vec![4, -10, -20, 7], Rules::runs(), 7),
    ] {
        assert_eq!(Game::with_rules(Row::new(numbers)?, rules)?.solve()?.difference(), difference);
    }

    let analysis = Analysis::new(game)?;
    for (first, difference) in [(Greedy, -222), (Optimal, 222), (Parity, 222), (Counter, 222)] {
        assert_eq!(analysis.play(first, Greedy)?.score().difference(), difference);
    }
    let (line, mistake): (Line, Mistake) =
        (analysis.play(Greedy, Optimal)?, analysis.first_mistake().unwrap());
    let told = |choice: Move| (choice.side(), choice.count(), choice.gain());
    assert_eq!((mistake.turn(), mistake.cost(), mistake.played()), (1, 444, line.moves()[0]));
    assert_eq!(
        [mistake.played(), mistake.best()].map(told),
        [(Side::Right, 1, 7), (Side::Left, 1, 1)]
    );
    Ok(())
}

#[test]
fn trees_pictures_and_lessons_are_made() -> Result<(), Error> {
    let analysis = Analysis::new(Game::new("1,5,2".parse()?))?;
    let tree: DiGraph<Node, Edge> = analysis.tree()?;
    let (node, edge) = (tree.raw_nodes()[1].weight, tree.raw_edges()[0].weight);
    let span: Range<usize> = node.span();
    assert_eq!((span, node.mover()), (1..3, Player::Second));
    assert_eq!(
        (node.running_difference(), node.value_to_go(), node.final_difference()),
        (1, 3, -2)
    );
    assert_eq!((edge.side(), edge.count(), edge.gain(), edge.is_best()), (Side::Left, 1, 1, true));

    let views = [View::Tree, View::Dag, View::Memo, View::AlphaBeta, View::Strategy];
    let looks = [
        (Labels::Compact, Theme::Light, Lang::English),
        (Labels::Full, Theme::Dark, Lang::SimplifiedChinese),
        (Labels::Classic, Theme::Print, Lang::TraditionalChinese),
    ];
    for (labels, theme, lang) in looks {
        let voice = Voice::new(lang).players("Ann", "Bob")?.title("Week 3")?;
        for view in views {
            let diagram =
                Diagram::new(&analysis).view(view).labels(labels).theme(theme).voice(voice.clone());
            let svg = std::thread::scope(|scope| scope.spawn(|| diagram.svg()).join().unwrap())?;
            for text in [diagram.mermaid()?, diagram.dot()?, svg] {
                assert!(text.contains("Ann") && text.contains("Week 3"));
            }
        }
        assert_has(&analysis.lesson_html(&voice)?, "Week 3");
        assert_has(&analysis.lesson_markdown(&voice)?, "Week 3");
    }
    Ok(())
}

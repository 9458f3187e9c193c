//! Gambit's extensive form, which game theory tools read and solve.

use std::io::{self, Write};

use crate::error::{Result, refuse};
use crate::game::{ByPlayer, Player};
use crate::named::Named;
use crate::scene::Scene;
use crate::tree::{View, root};
use crate::words::Voice;

pub(super) fn check(voice: &Voice, view: View) -> Result<()> {
    if !matches!(view, View::Tree | View::Strategy) {
        refuse!(
            "EFG holds a game, and cannot show the view `{}`; use tree or strategy",
            view.name()
        );
    } else if voice.typed().any(|text| text.contains('"') || text.ends_with('\\')) {
        refuse!(
            "EFG cannot carry a double quotation mark or a final backslash in a name or title, \
             because its readers disagree on how to escape them; remove it"
        );
    }
    Ok(())
}

pub(super) fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let (tree, words) = (scene.tree, &scene.words);
    let title =
        scene.title().map_or_else(|| words.label(tree.graph[root()].span, 80), str::to_owned);
    let [first, second] = Player::BOTH.map(|player| words.name(player));
    writeln!(out, r#"EFG 2 R "{title}" {{ "{first}" "{second}" }}"#)?;
    writeln!(out, r#""{}""#, scene.fold_note().unwrap_or_default())?;

    // Every node is an information set of its own, numbered for each player without gaps.
    let (mut sets, mut outcomes) = (ByPlayer([0; 2]), 0);
    for visit in tree.walk() {
        let (node, children) = (&tree.graph[visit.node], tree.children(visit.node));
        if children.is_empty() {
            // A folded node ends here too, with the payoff of best play.
            let payoff = node.final_difference();
            outcomes += 1;
            writeln!(out, r#"t "" {outcomes} "o{outcomes}" {{ {payoff}, {} }}"#, -payoff)?;
            continue;
        }
        sets[node.mover] += 1;
        write!(out, r#"p "" {} {} "" {{"#, node.mover.number(), sets[node.mover])?;
        for edge in children.iter().map(|(edge, _)| &tree.graph[*edge]) {
            let choice = words.game.take(node.span, edge.side, edge.count());
            let verb = if words.side(&choice) == "only" { "take" } else { edge.side.name() };
            write!(out, r#" "{verb} {}""#, words.taken(&choice))?;
        }
        writeln!(out, " }} 0")?;
    }
    Ok(())
}

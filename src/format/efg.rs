//! Gambit's extensive form, which game theory tools read and solve.

use std::io::{self, Write};

use crate::error::{Result, fail};
use crate::game::{ByPlayer, Player};
use crate::named::Named;
use crate::scene::Scene;
use crate::solved::Wording;
use crate::tree::View;
use crate::words::Voice;

pub(super) fn check(voice: &Voice, view: View) -> Result<()> {
    if !matches!(view, View::Tree | View::Strategy) {
        fail!("efg-view", view = view.name());
    } else if voice.typed().any(is_awkward) {
        fail!("efg-text");
    }
    Ok(())
}

/// EFG's readers disagree on how these are escaped.
fn is_awkward(text: &str) -> bool {
    text.contains('"') || text.ends_with('\\')
}

/// A game's own text, which is not the user's to reword.
fn tame(text: &str) -> String {
    text.replace('"', "'").replace(['\\', '\n'], "/")
}

pub(super) fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let (game, tree, words) = (scene.game, scene.tree, &scene.words);
    let title = scene
        .title()
        .map_or_else(|| tame(&game.label(words, tree.top().position, 80)), str::to_owned);
    let [first, second] = Player::BOTH.map(|player| words.name(player));
    writeln!(out, r#"EFG 2 R "{title}" {{ "{first}" "{second}" }}"#)?;
    writeln!(out, r#""{}""#, scene.fold_note().unwrap_or_default())?;

    // Every node is an information set of its own, numbered for each player without gaps.
    let (mut sets, mut outcomes) = (ByPlayer([0; 2]), 0);
    for visit in tree.walk() {
        let (node, children) = (&tree.graph[visit.node].state, tree.children(visit.node));
        if children.is_empty() {
            // A folded node ends here too, with the payoff of best play.
            let [payoff, other] = [1, -1].map(|sign| words.number(sign * node.final_difference()));
            outcomes += 1;
            writeln!(out, r#"t "" {outcomes} "o{outcomes}" {{ {payoff}, {other} }}"#)?;
            continue;
        }
        sets[node.mover] += 1;
        write!(out, r#"p "" {} {} "" {{"#, node.mover.number(), sets[node.mover])?;
        for edge in children.iter().map(|(edge, _)| &tree.graph[*edge]) {
            write!(
                out,
                r#" "{}""#,
                tame(&game.word(words, node.position, edge.place, Wording::Option))
            )?;
        }
        writeln!(out, " }} 0")?;
    }
    Ok(())
}

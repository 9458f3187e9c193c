//! Gambit's extensive form, which game theory tools read and solve.

use std::io::{self, Write};

use crate::draw::scene::Scene;
use crate::error::{Remark, Result, fail, remark};
use crate::game::Wording;
use crate::messages::Lang;
use crate::named::Named;
use crate::score::MOST_PLAYERS;
use crate::tree::View;
use crate::words::{Voice, Words};

pub(super) fn check(voice: &Voice, view: View) -> Result<()> {
    if !matches!(view, View::Tree | View::Strategy) {
        fail!("efg-view", view = view.name());
    } else if voice.typed().any(is_awkward) {
        fail!("efg-text");
    }
    Ok(())
}

/// A notice if a name would fail in Gambit 16, which accepts only ASCII with single spaces. Gambit
/// 17 accepts any text.
pub(super) fn notice(scene: &Scene) -> Option<Remark> {
    let Scene { game, tree, words, .. } = scene;
    let players = words.stakes.seats().map(|seat| words.name(seat).to_owned());
    // The labels of other games are our own text.
    let edges = tree.graph.raw_edges().iter().filter(|_| scene.appearance.names_moves);
    let moves = edges.map(|edge| {
        let from = tree.graph[edge.source()].state.position;
        tame(&game.word(words, from, edge.weight.index, Wording::Option))
    });
    let top = scene.appearance.names_moves.then(|| tame(&game.phrase(words, tree.top().position)));
    let mut names = players.chain(top).chain(moves);
    Some(remark!("efg-name", name = names.find(|name| !name.is_ascii() || name.contains("  "))?))
}

/// Whether a text has characters that EFG parsers disagree on how to escape.
fn is_awkward(text: &str) -> bool {
    text.contains('"') || text.ends_with('\\')
}

/// Normalizes a label for EFG: single spaces, and ASCII in place of our own symbols.
fn tame(text: &str) -> String {
    let mut tamed = String::with_capacity(text.len());
    for c in text.trim().chars() {
        match c {
            '"' | '’' => tamed.push('\''),
            '−' => tamed.push('-'),
            '\\' | '\n' => tamed.push('/'),
            '…' => tamed += "...",
            '≈' => tamed += "about ",
            '×' => tamed.push('x'),
            ' ' if tamed.ends_with(' ') => {}
            _ => tamed.push(c),
        }
    }
    tamed
}

pub(super) fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let voice = Voice { lang: Lang::English, ..scene.words.voice.clone() };
    let scene = Scene::new(scene.game, scene.tree, &Words::new(&voice), scene.style);
    let Scene { game, tree, words, .. } = &scene;
    let title = scene.title().map_or_else(
        || tame(&game.label(words, tree.top().position, 80).to_string()),
        str::to_owned,
    );
    write!(out, r#"EFG 2 R "{title}" {{"#)?;
    for name in words.stakes.seats().map(|seat| words.name(seat)) {
        write!(out, r#" "{}""#, if is_awkward(name) { tame(name) } else { name.to_owned() })?;
    }
    writeln!(out, " }}")?;
    writeln!(
        out,
        r#""{}""#,
        tame(&words.join(game.depth_limit_note(words).into_iter().chain(scene.fold_note())))
    )?;

    write_nodes(&scene, out)
}

fn write_nodes(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let Scene { game, tree, words, .. } = scene;
    // Every node is an information set of its own, numbered for each player and for chance without gaps.
    let mut sets = [0; MOST_PLAYERS + 1];
    let mut outcomes = 0;
    for visit in tree.walk() {
        let node = &tree.graph[visit.node].state;
        let is_named = scene.appearance.names_nodes && !game.is_only_a_number(node.position);
        let name = if is_named { tame(&game.phrase(words, node.position)) } else { String::new() };
        let children = tree.children(visit.node);
        if children.is_empty() {
            // A folded node ends here too, with the payoff of best play.
            let payoff = |seat| words.number(game.payoffs(node).of(seat));
            let payoffs = words.stakes.seats().map(payoff).collect::<Vec<_>>().join(", ");
            outcomes += 1;
            writeln!(out, r#"t "{name}" {outcomes} "o{outcomes}" {{ {payoffs} }}"#)?;
            continue;
        }
        let set = &mut sets[node.player().map_or(MOST_PLAYERS, |seat| seat.index())];
        *set += 1;
        match node.player() {
            Some(player) => write!(out, r#"p "{name}" {} {set} "" {{"#, player.number())?,
            None => write!(out, r#"c "{name}" {set} "" {{"#)?,
        }
        for index in children.iter().map(|(edge, _)| tree.graph[*edge].index) {
            write!(
                out,
                r#" "{}""#,
                tame(&game.word(words, node.position, index, Wording::Option))
            )?;
            if let Some(probability) = game.probability(node.position, index) {
                write!(out, " {}", probability.without_a_point())?;
            }
        }
        writeln!(out, " }} 0")?;
    }
    Ok(())
}

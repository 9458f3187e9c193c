//! Reads Gambit's extensive form (`.efg`): a heading, and then the nodes in depth-first order.
//!
//! ```text
//! EFG 2 R "title" { "player" … } "comment"
//! p "name" player set "set's name" { "move" … } outcome
//! c "name" set "set's name" { "move" probability … } outcome
//! t "name" outcome
//! ```
//!
//! An outcome is 0, or a number with a name and `{ payoffs }`. A repeated outcome or set may leave out
//! all but its number.

mod tokens;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use tokens::Tokens;

use super::Leaves;
use super::branch::{Branch, Content, Fork};
use super::read::{FORK_LIMIT, LEAF_LIMIT, NESTING_LIMIT, too_deep, too_large};
use crate::error::remark;
use crate::input::Diagnostic;
use crate::score::{Fraction, MOST_PLAYERS, NodeKind, Seat};
use crate::text::quote;

/// What a Gambit file has besides its tree.
pub(super) struct GambitFile {
    pub players: Rc<[String]>,
    /// The file without its title and comment, which are not used.
    pub text: String,
}

#[derive(Clone)]
struct Action {
    name: Option<String>,
    probability: Option<Fraction>,
}

struct GambitReader<'a> {
    tokens: Tokens<'a>,
    leaves: Leaves,
    players: Vec<String>,
    outcomes: HashMap<usize, Vec<Fraction>>,
    chance_sets: HashMap<usize, Vec<Action>>,
    /// The players' information sets that have been met. With perfect information, each has one node.
    player_sets: HashSet<(Seat, usize)>,
    /// The sum of the first leaf's payoffs.
    first_sum: Option<Fraction>,
    leaf_count: usize,
    fork_count: usize,
}

/// Whether a text is in one of Gambit's two formats.
pub(super) fn claims(text: &str) -> bool {
    let mut tokens = Tokens::new(text.trim_start_matches('\u{feff}'));
    matches!([tokens.next(), tokens.next()], ["EFG", "2"] | ["NFG", "1"])
}

pub(super) fn read(text: &str, leaves: Leaves) -> Result<(Branch, GambitFile), Diagnostic> {
    let mut tokens = Tokens::new(text);
    if tokens.next() == "NFG" {
        return Err(tokens.diagnostic(remark!("gambit-strategic-form")));
    }
    // The version, and R or D for how numbers are written.
    tokens.next();
    tokens.next();
    tokens.string()?;
    let after_the_title = tokens.last.end;
    let players = players(&mut tokens, leaves)?;
    let cast = &text[after_the_title..tokens.last.end];
    tokens.skip_string()?;
    let text = format!("EFG 2 R \"\"{cast}\n{}", tokens.rest().trim_end());

    let nothing = vec![Fraction::whole(0); players.len()];
    let mut reader = GambitReader::new(tokens, leaves, players);
    let tree = reader.node(&nothing, 0)?;
    if !reader.tokens.next().is_empty() {
        return Err(reader.tokens.expected("end"));
    }
    Ok((tree, GambitFile { players: reader.players.into(), text }))
}

/// The players' names. If one is missing or repeated, all are numbered instead.
fn players(tokens: &mut Tokens, leaves: Leaves) -> Result<Vec<String>, Diagnostic> {
    let start = tokens.last.end;
    let names = tokens.list(Tokens::name)?.unwrap_or_default();
    let count = names.len();
    let at_the_list = |remark| Diagnostic::new(start + 1..tokens.last.end, remark);
    if !(2..=MOST_PLAYERS).contains(&count) {
        return Err(at_the_list(remark!("gambit-players", count = count, limit = MOST_PLAYERS)));
    } else if count > 2 && leaves == Leaves::Numbers {
        return Err(at_the_list(remark!("gambit-two-players", count = count)));
    }
    let are_distinct = names.iter().flatten().collect::<HashSet<_>>().len() == count;
    let name = |(number, name): (usize, Option<String>)| {
        // A sentence cannot begin with the name "1".
        name.filter(|name| are_distinct && *name != number.to_string())
            .unwrap_or_else(|| format!("P{number}"))
    };
    Ok((1..).zip(names).map(name).collect())
}

impl<'a> GambitReader<'a> {
    fn new(tokens: Tokens<'a>, leaves: Leaves, players: Vec<String>) -> Self {
        Self {
            tokens,
            leaves,
            players,
            outcomes: HashMap::new(),
            chance_sets: HashMap::new(),
            player_sets: HashSet::new(),
            first_sum: None,
            leaf_count: 0,
            fork_count: 0,
        }
    }

    /// Reads a node and all below it. `earned` has the payoffs of the nodes above it.
    fn node(&mut self, earned: &[Fraction], depth: usize) -> Result<Branch, Diagnostic> {
        let letter = self.tokens.next();
        if !["p", "c", "t"].contains(&letter) {
            return Err(self.tokens.expected("node"));
        }
        let start = self.tokens.last.start;
        let name = self.tokens.name()?;
        let decision = match letter {
            "p" => Some(self.player_set()?),
            "c" => Some((NodeKind::Chance, self.chance_set()?)),
            _ => None,
        };
        let earned = self.outcome(earned)?;
        let range = start..self.tokens.last.end;
        let refuse = |remark| Err(Diagnostic::new(range.clone(), remark));
        let content = match decision {
            _ if self.leaf_count >= LEAF_LIMIT || self.fork_count > FORK_LIMIT => {
                return refuse(too_large());
            }
            Some(_) if depth == NESTING_LIMIT => return refuse(too_deep()),
            Some((_, actions)) if actions.is_empty() => return refuse(remark!("gambit-no-moves")),
            Some((kind, actions)) => Content::Fork(self.fork(kind, actions, &earned, depth)?),
            None => match self.leaf(earned) {
                Some(leaf) => leaf,
                None => return refuse(remark!("gambit-sum")),
            },
        };
        Ok(Branch { range, name, ..Branch::of(content) })
    }

    fn fork(
        &mut self,
        kind: NodeKind,
        actions: Vec<Action>,
        earned: &[Fraction],
        depth: usize,
    ) -> Result<Fork, Diagnostic> {
        self.fork_count += 1;
        let are_distinct =
            actions.iter().map(|it| &it.name).collect::<HashSet<_>>().len() == actions.len();
        let mut children = Vec::new();
        for (number, Action { name, probability }) in (1..).zip(actions) {
            let child = self.node(earned, depth + 1)?;
            // A move that is called by its number or its child's name has no name of its own.
            let is_its_own = |name: &String| {
                are_distinct && *name != number.to_string() && Some(name) != child.name.as_ref()
            };
            children.push(Branch { move_name: name.filter(is_its_own), probability, ..child });
        }
        Ok(Fork { kind: Some(kind), children, estimate: None })
    }

    /// A leaf with these payoffs, or `None` if it must be one number and the sum is not constant.
    fn leaf(&mut self, payoffs: Vec<Fraction>) -> Option<Content> {
        self.leaf_count += 1;
        if self.leaves == Leaves::Tuples {
            return Some(Content::Tuple(payoffs));
        }
        let sum = payoffs[0].plus(payoffs[1])?.without_a_point();
        (*self.first_sum.get_or_insert(sum) == sum).then_some(Content::Leaf(payoffs[0]))
    }

    fn player_set(&mut self) -> Result<(NodeKind, Vec<Action>), Diagnostic> {
        let seat = Seat::numbered(self.tokens.integer()?);
        let seat = seat.filter(|seat| seat.index() < self.players.len());
        let seat = seat.ok_or_else(|| self.tokens.expected("player"))?;
        let set = self.tokens.integer()?;
        if !self.player_sets.insert((seat, set)) {
            let who = quote(&self.players[seat.index()]);
            return Err(self.tokens.diagnostic(remark!("gambit-hidden", who = who, set = set)));
        }
        self.tokens.skip_string()?;
        let actions = self.tokens.list(|it| Ok(Action { name: it.name()?, probability: None }))?;
        Ok((self.leaves.kind_of(seat), actions.unwrap_or_default()))
    }

    /// Chance nodes may share a set, which only gives them the same probabilities.
    fn chance_set(&mut self) -> Result<Vec<Action>, Diagnostic> {
        let set = self.tokens.integer()?;
        self.tokens.skip_string()?;
        let action =
            |it: &mut Tokens| Ok(Action { name: it.name()?, probability: Some(it.number()?) });
        if let Some(actions) = self.tokens.list(action)? {
            self.chance_sets.insert(set, actions);
        }
        Ok(self.chance_sets.get(&set).cloned().unwrap_or_default())
    }

    /// Reads a node's outcome, and adds its payoffs to those that were earned above it.
    fn outcome(&mut self, earned: &[Fraction]) -> Result<Vec<Fraction>, Diagnostic> {
        let number = self.tokens.integer()?;
        let start = self.tokens.last.start;
        self.tokens.skip_string()?;
        let written = self.tokens.list(Tokens::number)?;
        let refuse = |remark| Diagnostic::new(start..self.tokens.last.end, remark);
        let payoffs = match (written, self.outcomes.get(&number)) {
            (None, _) if number == 0 => return Ok(earned.to_vec()),
            (None, None) => return Err(refuse(remark!("gambit-no-payoffs", number = number))),
            (Some(written), Some(known)) if written != *known => {
                return Err(refuse(remark!("gambit-outcome-twice", number = number)));
            }
            (None, Some(known)) => known.clone(),
            (Some(written), _) => written,
        };
        if payoffs.len() != earned.len() {
            let remark = remark!("gambit-payoffs", count = payoffs.len(), players = earned.len());
            return Err(refuse(remark));
        }
        let sums = earned.iter().zip(&payoffs).map(|(earned, payoff)| earned.plus(*payoff));
        let sums = sums.collect::<Option<_>>().ok_or_else(|| refuse(remark!("leaves-denominator")));
        self.outcomes.insert(number, payoffs);
        sums
    }
}

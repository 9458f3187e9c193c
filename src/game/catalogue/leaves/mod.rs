//! A textbook's tree: read from its notation, given names and kinds, and solved.

mod bounds;
mod branch;
mod mentions;
mod nodes;
mod presentation;
mod read;
mod scale;
mod solved;
mod unknown;

use bounds::GivenBounds;
pub(crate) use branch::{Branch, Content};
use nodes::Turns;
use solved::BookTree;
use unknown::Assignment;

use super::{
    Entry, Family, GameOption, Instance, LOOKAHEAD, OptionKind, OptionValue, Options, Reader,
    Setup, Tasks,
};
use crate::error::{Remark, Result, fail};
use crate::example::Example;
use crate::input::{self, Subject, Used};
use crate::named::Named;
use crate::rng::SeededRng;
use crate::score::{NodeKind, Player};
use crate::text::quote;

pub(super) const LEAVES: Entry = Entry {
    family: Family::Course,
    subtitle: Some("subtitle-leaves"),
    notation: NOTATION,
    options: &[&ROOT, &BRANCHING, &LEVELS, &BOUNDS, &LET, &LOOKAHEAD],
    tasks: Some(Tasks::Trees),
    ..Entry::new("leaves", Reader::Text(read), EXAMPLES, random)
};

const NOTATION: &[(&str, &str)] = &[
    ("[[3,12],[2,4]]", "notation-lists"),
    ("A\n  B: 3, 12\n  C: 2, 4", "notation-outline"),
    ("max(min(3, 12), 5)", "notation-kinds"),
    ("chance(0.9*2, 0.1*30)", "notation-chance"),
    ("[[3,12],[5,x]]", "notation-unknown"),
];

const EXAMPLES: &[Example] = &[
    Example::listed("[[3,12,8],[2,4,6],[14,5,2]]", "example-textbook"),
    Example::listed("[[[5,6],[7,4]],[[3,1],[6,9]]]", "example-deep-cuts"),
    Example::listed("S: [L, R], L: [a: 3, b: 5], R: [c: 2, d: 9]", "example-names"),
    Example::listed("max(chance(1/2*8, 1/3*24, 1/6*-12), min(7, 15))", "example-chance"),
    Example::listed("[[[2,2],[1,2]],[[0,2],[-1,0]]]", "example-bounds")
        .with("levels=max,chance,min&bounds=-2,2"),
    Example::listed("max(min(min(5,6), min(7,4)), min(min(3,8), min(6,9)))", "example-levels"),
    Example::listed("[[3,12,8],[5,x,9]]", "example-unknown"),
    Example::listed("[[10,12] ~ 7, [2,13] ~ 9, [6,8] ~ 5]", "example-estimates")
        .with("lookahead=1"),
];

pub(super) const ROOT: GameOption = GameOption {
    switch: Some("min"),
    ..GameOption::new(
        "root",
        OptionKind::OneOf(&["max", "min"]),
        "Who moves at the root [default: max]",
    )
};

pub(crate) const BRANCHING: GameOption = GameOption {
    is_about_the_input: true,
    field: Some(|setup, input| (setup.options.has(&BRANCHING) || is_flat(input)).then(String::new)),
    ..GameOption::new(
        "branching",
        OptionKind::List("N,N"),
        "For a flat list of leaves, the branching factor of each level, such as 3 or 3,2",
    )
};

pub(crate) const LEVELS: GameOption = GameOption {
    field: Some(|setup, _| setup.options.has(&LEVELS).then(String::new)),
    ..GameOption::new(
        "levels",
        OptionKind::Text("KINDS"),
        "The type of each level, such as max,min,min or max,chance; the list repeats down the tree",
    )
};

pub(crate) const BOUNDS: GameOption = GameOption {
    is_about_the_input: true,
    field: Some(|setup, input| {
        let text = input.to_lowercase() + &setup.options.text(&LEVELS);
        text.contains(NodeKind::Chance.name()).then(String::new)
    }),
    ..GameOption::new(
        "bounds",
        OptionKind::Text("LOW,HIGH"),
        "Bounds on every leaf, such as -2,2, with which alpha-beta also prunes below chance nodes",
    )
};

pub(crate) const LET: GameOption = GameOption {
    is_about_the_input: true,
    ..GameOption::new(
        "let",
        OptionKind::Text("NAME=N"),
        "A value for the unknown leaf, such as x=5",
    )
};

/// The setup for a tree in which `first` moves at the root.
pub(crate) fn setup(first: Player) -> Setup {
    let root = (first == Player::Second).then(|| OptionValue::Word("min".to_owned()));
    Setup::of(&LEAVES).with(&ROOT, root)
}

fn read(text: &str, options: &Options, notices: &mut Vec<Remark>) -> Result<Instance> {
    let turns = turns(options)?;
    let assignment = options.text(&LET);
    let assignment = options.has(&LET).then(|| Assignment::parse(&assignment)).transpose()?;
    let bounds = options.has(&BOUNDS).then(|| GivenBounds::parse(&options.text(&BOUNDS)));
    let bounds = bounds.transpose()?;
    let ((written, nodes, scale), remarks) =
        input::read_whole(text, Subject::Tree, |text, notices| {
            let has_chance = turns.levels.contains(&NodeKind::Chance);
            let Used { value: written, range } =
                read::tree(text, options.list(&BRANCHING), has_chance, notices)?;
            let mut nodes = nodes::nodes(&written, &turns)?;
            if written.fork().is_some_and(|root| root.kind.is_none()) {
                mentions::check(text, &range, &nodes[0])?;
            }
            unknown::check(&nodes)?;
            assignment.iter().try_for_each(|assignment| assignment.apply(&mut nodes))?;
            nodes::check_estimates(&nodes, options.number(&LOOKAHEAD))?;
            bounds.iter().try_for_each(|bounds| bounds.check(&nodes))?;
            let scale = scale::scale(&nodes, bounds)?;
            Ok(Used { value: (written, nodes, scale), range })
        })?;
    notices.extend(remarks);
    let mut tree = BookTree::new(written, nodes, scale)?;
    tree.set_bounds(bounds.and_then(|bounds| bounds.scaled(scale)));
    tree.assign_default_value();
    Ok(Instance::of(Box::new(tree)))
}

/// Whether a text may be a flat list of leaves, with no brackets, outline or definitions to give it
/// levels.
fn is_flat(text: &str) -> bool {
    let has_levels = |tree: Used<Branch>| !tree.value.children().iter().all(Branch::is_leaf);
    text.matches(|c| input::marks::opens(c).is_some()).count() < 2
        && !read::tree(text, &[], false, &mut Vec::new()).is_ok_and(has_levels)
}

fn turns(options: &Options) -> Result<Turns> {
    let first = if options.text(&ROOT) == "min" { Player::Second } else { Player::First };
    let mut levels = Vec::new();
    for word in options.text(&LEVELS).split(input::marks::is_filler).filter(|word| !word.is_empty())
    {
        let Some(kind) = NodeKind::from_name(&word.to_lowercase()) else {
            fail!("levels-kind", word = quote(word))
        };
        levels.push(kind);
    }
    if options.has(&ROOT) && levels.first().is_some_and(|&top| top != NodeKind::of(first)) {
        fail!("levels-and-root");
    }
    Ok(Turns { first, levels })
}

fn random(rng: &mut SeededRng) -> String {
    Branch::even(&[3, 3], &mut || rng.roll(1..=15)).to_string()
}

//! A textbook's tree: read from its notation or a Gambit file, given names and kinds, and solved.

mod bounds;
mod branch;
mod checked;
mod gambit;
mod mentions;
mod nodes;
mod payoffs;
mod presentation;
mod read;
mod scale;
mod solved;
mod turns;
mod unknown;

pub(crate) use branch::{Branch, Content};
use checked::{CheckedTree, Settings};
pub(crate) use payoffs::PAYOFFS;
use solved::BookTree;
use turns::Turns;

use super::{
    Entry, Family, GameOption, Instance, LOOKAHEAD, OptionKind, OptionValue, Options, Reader,
    Setup, Tasks,
};
use crate::error::{Remark, Result, fail};
use crate::example::Example;
use crate::input::{self, Subject, Used};
use crate::rng::SeededRng;
use crate::score::{NodeKind, Player, Seat};

pub(super) const LEAVES: Entry = Entry {
    family: Family::Course,
    subtitle: Some("subtitle-leaves"),
    notation: NOTATION,
    options: &[&ROOT, &BRANCHING, &LEVELS, &BOUNDS, &LET, &LOOKAHEAD],
    tasks: Some(Tasks::Trees),
    ..Entry::new(
        "leaves",
        Reader::Text(|text, options, notices| read(text, Leaves::Numbers, options, notices)),
        EXAMPLES,
        random,
    )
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
    // With tuples, it is the only way to say who moves.
    field: Some(|setup, _| {
        (setup.options.has(&LEVELS) || !setup.game.is_zero_sum).then(String::new)
    }),
    ..GameOption::new(
        "levels",
        OptionKind::Text("KINDS"),
        "Who moves at each level, such as max,min,min or max,chance, or 1,2,2 in payoffs; the list repeats down the tree",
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

/// What a tree's leaves hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaves {
    /// One number, which MAX maximizes and MIN minimizes.
    Numbers,
    /// A payoff for each player.
    Tuples,
}

impl Leaves {
    /// The kind of the nodes where this player moves.
    fn kind_of(self, seat: Seat) -> NodeKind {
        match (self, seat) {
            (Self::Numbers, Seat::FIRST) => NodeKind::Max,
            (Self::Numbers, _) => NodeKind::Min,
            (Self::Tuples, _) => NodeKind::Player(seat),
        }
    }
}

fn read(
    text: &str,
    leaves: Leaves,
    options: &Options,
    notices: &mut Vec<Remark>,
) -> Result<Instance> {
    let settings = Settings::new(leaves, options)?;
    let (checked, remarks) = if gambit::claims(text) {
        if let Some(option) = [&ROOT, &LEVELS, &BRANCHING].into_iter().find(|it| options.has(it)) {
            fail!("gambit-option", option = option.name);
        }
        input::located(text, Subject::Tree, |text, _| {
            let (written, file) = gambit::read(text, leaves)?;
            Ok(CheckedTree { gambit: Some(file), ..settings.check(written)? })
        })?
    } else {
        input::read_whole(text, Subject::Tree, |text, notices| {
            let branching = options.list(&BRANCHING);
            let Used { value, range } = read::tree(text, branching, &settings.turns, notices)?;
            if let (Leaves::Numbers, Some(None)) = (leaves, value.fork().map(|root| root.kind)) {
                mentions::check(
                    text,
                    &range,
                    &value,
                    settings.turns.kind(0, settings.turns.first),
                )?;
            }
            let checked = settings.check(value)?;
            if leaves == Leaves::Tuples {
                payoffs::check_names(&checked.nodes)?;
            }
            Ok(Used { value: checked, range })
        })?
    };
    let mut tree = BookTree::new(checked)?;
    tree.assign_default_value();
    notices.extend(remarks.into_iter().chain(tree.notice_of_indifference()));
    Ok(Instance::of(Box::new(tree)))
}

/// Whether a text may be a flat list of leaves, with no brackets, outline or definitions to give it
/// levels.
fn is_flat(text: &str) -> bool {
    let has_levels = |tree: Used<Branch>| !tree.value.children().iter().all(Branch::is_leaf);
    let turns = Turns { leaves: Leaves::Numbers, first: Seat::FIRST, levels: Vec::new() };
    text.matches(|c| input::marks::opens(c).is_some()).count() < 2
        && !read::tree(text, &[], &turns, &mut Vec::new()).is_ok_and(has_levels)
}

fn random(rng: &mut SeededRng) -> String {
    Branch::even(&[3, 3], &mut || rng.roll(1..=15)).to_string()
}

//! Help, completions, and mistakes in the call itself.

use crate::support::{assert_has, gametree};

/// The commands that `--help` lists.
pub fn commands() -> Vec<String> {
    let help = gametree("--help").ok();
    let list = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    // A description that runs on is indented further.
    let names = list.lines().filter_map(|line| line[2..].split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect()
}

#[test]
fn the_list_of_commands_is_read_whole() {
    let all = "explain solve tree table steps report explore play find worksheet notes mdbook \
               check code completions man";
    assert_eq!(commands().join(" "), all);
}

#[test]
fn every_command_has_help_with_an_example() {
    for command in commands() {
        assert_has(
            &gametree(&format!("{command} --help")).ok(),
            &format!("\n  gametree {command}"),
        );
    }
}

#[test]
fn completions_and_the_manual_cover_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_has(&gametree(&format!("completions {shell}")).ok(), "max-nodes");
    }
    assert_has(&gametree("man").ok(), r"\-\-max\-nodes");
}

#[test]
fn a_mistaken_call_names_the_fix() {
    for (call, fix) in [
        ("solve", "--file"),
        ("solve row.txt", "--file row.txt"),
        ("solve 1.2E+11", "exponent"),
        ("solve --file no-such-file", "cannot read no-such-file"),
        ("tree 1 --players Ann", "Ann,Bob"),
        ("tree 1 --lang fr", "zh-Hant"),
    ] {
        assert_has(&gametree(call).refused(), fix);
    }
}

#[test]
fn typed_control_characters_never_reach_the_terminal() {
    for call in [
        "solve '1,\x1b[2J'",
        "solve 1 '--\x1b[2J'",
        "solve --file '\x1b[2J'",
        "tree 1 --view '\x1b[2J'",
    ] {
        assert!(!gametree(call).refused().contains('\x1b'), "{call:?}");
    }
}

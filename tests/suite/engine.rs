//! The page's engine is committed, so `cargo test` does not rebuild it. This says when it is behind.

use std::io::Write;
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::support::Folder;

/// What `.ci/build-engine` last built from, as `sha256sum` lists it.
const STAMP: &str = include_str!("../../.ci/engine.sha256");

fn changed<'a>(stamp: &'a str, root: &Path) -> Vec<&'a str> {
    let sum = |name: &str| {
        let bytes = std::fs::read(root.join(name)).unwrap_or_default();
        Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect::<String>()
    };
    let files = stamp.lines().map(|line| line.split_once("  ").unwrap());
    files.filter(|(old, name)| *old != sum(name)).map(|(_, name)| name).collect()
}

/// A stale engine fails in CI. Here it must not, since these tests need nothing but Rust.
#[test]
fn the_stamp_covers_the_engine_and_a_change_gets_a_warning() {
    for name in ["Cargo.toml", "src/row/mod.rs", "lang/en/words.ftl", "page/engine.base64"] {
        assert!(STAMP.contains(name), "{name}");
    }
    assert!(!STAMP.contains("src/cli/") && !STAMP.contains("page/scripts/"));

    let changed = changed(STAMP, Path::new(env!("CARGO_MANIFEST_DIR")));
    if let Some(first) = changed.first() {
        // The test harness would hide `eprintln!`.
        let warning = format!(
            "\nwarning: the page keeps its old text and behaviour until you run .ci/build-engine \
             (changed: {first}, and {} more)\n",
            changed.len() - 1
        );
        std::io::stderr().write_all(warning.as_bytes()).unwrap();
    }
}

#[test]
fn an_edited_file_and_a_deleted_one_count_as_changed() {
    let abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    let stamp = format!("{abc}  same\n{abc}  edited\n{abc}  deleted\n");
    let folder = Folder::with(&[("same", "abc"), ("edited", "abd")]);
    assert_eq!(changed(&stamp, &folder.path("")), ["edited", "deleted"]);
}

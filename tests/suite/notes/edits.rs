//! Text that the user typed into a block is never lost.

use super::{CLOSE, OPEN};
use crate::support::{Folder, assert_has, without_checksums};

const MINE: &str = "MY OWN PARAGRAPH";

fn filled() -> String {
    let folder = Folder::with(&[("a.md", &format!("{OPEN}\n{CLOSE}\n"))]);
    assert_eq!(folder.gametree("notes a.md").err, "refreshed a.md\n");
    assert_eq!(folder.names(), ["a.md"], "an empty block needs no backup");
    folder.read("a.md")
}

fn typed_into(note: &str) -> String {
    note.replacen("\n\n", &format!("\n\n{MINE}\n\n"), 1)
}

#[test]
fn an_edited_block_is_refused_until_it_is_forced_or_emptied() {
    let filled = filled();
    let new = format!("{OPEN}\n{CLOSE}\n");
    for edited in [typed_into(&filled), filled.replace("P1", "Ann")] {
        let folder = Folder::with(&[("a.md", &new), ("b.md", &edited)]);
        let message = folder.gametree("notes a.md b.md").refused();
        assert_has(&message, "b.md:1: this block was edited by hand");
        let check = folder.gametree("notes --check b.md");
        assert_eq!(check.code, Some(1));
        assert_has(&check.err, "edited by hand");
        assert_eq!([folder.read("a.md"), folder.read("b.md")], [new.clone(), edited]);

        folder.gametree("notes --force b.md").ok();
        assert_eq!(folder.read("b.md"), filled);
    }
    let emptied = format!("{OPEN}\n\n{}\n", filled.lines().last().unwrap());
    let folder = Folder::with(&[("a.md", &emptied)]);
    folder.gametree("notes a.md").ok();
    assert_eq!(folder.read("a.md"), filled);
}

#[test]
fn white_space_line_ends_and_a_move_into_a_quotation_are_no_edit() {
    let other_call = filled().replace("tree 1,5,2", "tree 4,8,6");
    for note in [
        other_call.replace('\n', "\r\n"),
        other_call.replace("\n  ", "\n\t").replace("\n\n", "\n\n\n"),
        other_call.lines().map(|line| format!("> {line}\n")).collect(),
    ] {
        let folder = Folder::with(&[("a.md", &note)]);
        assert_eq!(folder.gametree("notes a.md").err, "refreshed a.md\n");
        assert_has(&folder.read("a.md"), "[4,8,6]");
    }
}

#[test]
fn notes_of_versions_1_and_2_are_backed_up_once_and_gain_checksums() {
    for (stored, blocks) in [
        (include_str!("../stored/notes-v1.md"), 4),
        (include_str!("../stored/notes-v2.mdx"), 3),
        (&without_checksums(&typed_into(&filled())), 1),
    ] {
        let folder = Folder::with(&[("a.md", stored)]);
        assert_eq!(folder.gametree("notes --check a.md").code, Some(1));
        assert_eq!(folder.names(), ["a.md"]);
        assert_has(&folder.gametree("notes a.md").err, "was copied to a.md.bak");
        let migrated = folder.read("a.md");
        assert_eq!(migrated.matches("/gametree checksum=").count(), blocks);

        // The next change of a block is verified, so it needs no backup.
        let changed = migrated.replacen("1,5,2", "1,5,3", 1);
        std::fs::write(folder.path("a.md"), changed).unwrap();
        assert_has(&folder.gametree("notes a.md a.md.bak").err, "refreshed a.md\n");
        assert_eq!(folder.names(), ["a.md", "a.md.bak"]);
        assert_eq!(folder.read("a.md.bak"), stored);
    }
}

#[test]
fn an_older_block_that_is_up_to_date_passes_the_check_and_needs_no_backup() {
    let filled = filled();
    let folder = Folder::with(&[("a.md", &without_checksums(&filled))]);
    folder.gametree("notes --check a.md").ok();
    folder.gametree("notes a.md").ok();
    assert_eq!((folder.names(), folder.read("a.md")), (vec!["a.md".to_owned()], filled));
}

#[test]
fn an_existing_backup_is_kept() {
    let note = format!("{OPEN}\n{MINE}\n{CLOSE}\n");
    let folder = Folder::with(&[("a.md", &note), ("a.md.bak", "first"), ("a.md.2.bak", "second")]);
    assert_has(&folder.gametree("notes --force a.md").err, "a.md.3.bak");
    let backups = ["a.md.bak", "a.md.2.bak", "a.md.3.bak"].map(|name| folder.read(name));
    assert_eq!(backups, ["first", "second", &note]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_backup_is_as_private_as_its_note_and_a_note_is_kept_if_it_can_have_none() {
    let note = format!("{OPEN}\n{MINE}\n{CLOSE}\n");
    let longest = "n".repeat(252) + ".md";
    let folder = Folder::with(&[("a.md", &note), (&longest, &note)]);
    let script = "chmod 640 a.md; gametree notes a.md; stat -c %a a.md.bak";
    assert_eq!(folder.shell(script).ok(), "640\n");
    assert_has(&folder.gametree(&format!("notes {longest}")).err, "cannot write a backup of");
    assert_eq!(folder.read(&longest), note);
}

/// The fixture's checksums come from zlib's CRC-32.
#[test]
fn a_note_stored_in_version_3_opens_whole() {
    let stored = include_str!("../stored/notes-v3.md");
    let folder = Folder::with(&[("a.md", stored)]);
    assert_eq!(folder.gametree("notes a.md").err, "refreshed a.md\n");
    let fresh = without_checksums(&folder.read("a.md"));
    for filled in ["| i=0 (1) ", "\n> ```mermaid", "```rust"] {
        assert_has(&fresh, filled);
    }
    let mut lines = fresh.lines();
    let stored = without_checksums(stored);
    let mut kept = stored.lines().filter(|line| !line.ends_with("STALE"));
    assert!(kept.all(|line| lines.any(|other| other == line)) && !fresh.contains("STALE"));
}

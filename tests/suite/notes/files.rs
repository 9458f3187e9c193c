//! Which files `notes` takes, and how many and how large they may be.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use super::{CLOSE, OPEN};
use crate::support::{Folder, assert_has, command};

fn stale() -> String {
    format!("{OPEN}\n{CLOSE}\n")
}

#[test]
fn folders_and_wildcards_find_the_notes_and_skip_the_folders_of_tools() {
    let names = "a.md b.MDX c.txt [1].md sub/d.md sub/deep/e.markdown \
                 .git/f.md sub/node_modules/g.md target/h.md";
    for (arguments, expected) in [
        (".", "a.md b.MDX [1].md sub/d.md sub/deep/e.markdown"),
        ("*.md", "a.md [1].md"),
        ("**/*.md", "a.md [1].md sub/d.md"),
        ("sub/?.md c.txt", "c.txt sub/d.md"),
        ("s*", "sub/d.md sub/deep/e.markdown"),
        ("[1].md", "[1].md"),
        ("target .git/*.md", ".git/f.md target/h.md"),
        ("a.md ./a.md a.*", "a.md"),
    ] {
        let folder = Folder::with(&[]);
        for path in names.split(' ').map(|name| folder.path(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, stale()).unwrap();
        }
        fs::write(folder.path("latin-1.md"), b"caf\xe9").unwrap();
        folder.gametree(&format!("notes {arguments}")).ok();
        let filled: Vec<_> = names.split(' ').filter(|name| folder.read(name) != stale()).collect();
        assert_eq!(filled.join(" "), expected, "{arguments}");
    }
}

#[test]
fn an_argument_that_finds_nothing_is_refused() {
    let folder = Folder::with(&[("a.txt", "")]);
    assert_has(&folder.gametree("notes *.md").refused(), "no notes were found for *.md");
    assert_has(&folder.gametree("notes .").refused(), "no notes were found");
    assert_has(&folder.gametree("notes a.md").refused(), "cannot read a.md");
}

#[test]
fn a_found_note_with_markers_must_be_utf_8() {
    let (folder, text) = (Folder::with(&[]), format!("\u{feff}{}", stale()));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path("a.md"), bytes).unwrap();
    assert_has(&folder.gametree("notes .").refused(), "a.md:1: this is not UTF-8");
}

#[test]
fn a_note_that_is_saved_during_the_run_is_left_as_saved() {
    // More notices than a pipe holds keep the run waiting between reading the note and writing it.
    let text = stale() + &"<!--- gametree --->\n".repeat(20_000);
    let folder = Folder::with(&[("a.md", &text)]);
    let mut run = command("notes").arg(folder.path("a.md")).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stderr, mut told) = (run.stderr.take().unwrap(), String::new());
    stderr.read_exact(&mut [0]).unwrap();
    let mut note = fs::File::options().append(true).open(folder.path("a.md")).unwrap();
    note.write_all(b"mine\n").unwrap();
    stderr.read_to_string(&mut told).unwrap();
    assert_eq!(run.wait().unwrap().code(), Some(2));
    assert_has(told.lines().last().unwrap(), "changed while it was being refreshed");
    assert!(folder.read("a.md") == text + "mine\n");
}

#[cfg(target_os = "linux")]
#[test]
fn there_may_be_more_notes_than_open_files() {
    let folder = Folder::with(&[]);
    (0..100).for_each(|i| fs::write(folder.path(&format!("{i}.md")), stale()).unwrap());
    folder.shell("ulimit -n 32; gametree notes *.md && gametree notes --check .").ok();
    assert_has(&folder.read("99.md"), "```mermaid");
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_or_a_device_is_refused_and_not_waited_for() {
    let folder = Folder::with(&[("a.md", &stale())]);
    folder.shell("mkfifo pipe.md").ok();
    for name in ["pipe.md", "/dev/zero"] {
        let run = folder.shell(&format!("ulimit -v 204800; timeout 60 gametree notes {name}"));
        assert_has(&run.refused(), "not a plain file");
    }
    folder.shell("timeout 60 gametree notes . '*.md'").ok();
}

#[cfg(target_os = "linux")]
#[test]
fn a_note_has_up_to_16_mebibytes_before_and_after_it_is_filled() {
    let capped = |text: String| {
        let folder = Folder::with(&[("a.md", &text)]);
        let run = folder.shell("ulimit -v 204800; gametree notes a.md");
        assert!(folder.read("a.md") == text);
        run
    };
    let padded = |text: String| text.clone() + &"a".repeat((16 << 20) - text.len());
    capped(padded(String::new())).ok();
    assert_has(&capped("*a* ".repeat(4 << 20) + &stale()).refused(), "limit of 16 MiB");
    assert_has(
        &capped(padded(stale())).refused(),
        "would make the note exceed the limit of 16 MiB",
    );
}

#[test]
fn a_named_file_without_markers_may_have_any_encoding() {
    let folder = Folder::with(&[("a.md", &stale())]);
    let (gbk, ..) = encoding_rs::GBK.encode("# 博弈树\n");
    fs::write(folder.path("gbk.md"), &gbk).unwrap();
    folder.gametree("notes gbk.md a.md").ok();
    assert_has(&folder.read("a.md"), "```mermaid");

    fs::write(folder.path("gbk.md"), [&gbk, stale().as_bytes()].concat()).unwrap();
    assert_has(&folder.gametree("notes gbk.md").refused(), "gbk.md:1: this is not UTF-8");
}

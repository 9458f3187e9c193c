//! The README and the manual show real output. `UPDATE_DOCS=1 cargo test docs` rewrites it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Folder, gametree};
use crate::usage::commands;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain([root().join("README.md")]).collect()
}

fn assert_fresh(path: &Path, fresh: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, fresh).unwrap();
    }
    let is_fresh = fs::read_to_string(path).is_ok_and(|old| old == fresh);
    assert!(is_fresh, "{} is stale; run UPDATE_DOCS=1 cargo test docs", path.display());
}

/// The page with what each command of its `console` blocks prints now.
fn with_transcripts(page: &str, folder: &Folder) -> String {
    let (mut fresh, mut in_console) = (String::new(), false);
    for line in page.lines() {
        in_console &= line != "```";
        if !in_console || line.starts_with("$ ") {
            fresh = fresh + line + "\n";
        }
        if let Some(arguments) = line.strip_prefix("$ ").filter(|_| in_console) {
            let run = folder.gametree(arguments.strip_prefix("gametree ").unwrap());
            // A transcript may show a refusal, but only one that the page shows already.
            let shown = page.split_once(&format!("{line}\n")).unwrap().1;
            let status = if shown.starts_with("error: ") { 2 } else { 0 };
            assert_eq!(run.code, Some(status), "{line}\n{}", run.err);
            fresh = fresh + &run.err + &run.out;
        }
        in_console |= line == "```console";
    }
    fresh
}

#[test]
fn transcripts_marked_blocks_and_the_gallery_are_fresh() {
    let folder = Folder::with(&[]);
    for path in pages() {
        let page = with_transcripts(&fs::read_to_string(&path).unwrap(), &folder);
        fs::write(folder.path("page.md"), page).unwrap();
        folder.gametree("notes page.md").ok();
        assert_fresh(&path, &folder.read("page.md"));
    }
    let pictures: Vec<_> =
        folder.names().into_iter().filter(|name| name.ends_with(".svg")).collect();
    for name in &pictures {
        assert_fresh(&root().join("docs/gallery").join(name), &folder.read(name));
    }
    assert_eq!(pictures.len(), fs::read_dir(root().join("docs/gallery")).unwrap().count());
}

fn options(text: &str) -> BTreeSet<&str> {
    let words = text.split(|c: char| !c.is_ascii_lowercase() && c != '-');
    words.filter(|word| word.starts_with("--")).collect()
}

#[test]
fn the_reference_has_every_option() {
    let reference = options(include_str!("../../docs/commands.md"));
    for name in commands() {
        let help = gametree(&format!("{name} --help")).ok();
        assert_eq!(&options(&help) - &reference, BTreeSet::new(), "{name}");
    }
}

#[test]
fn an_option_is_not_found_inside_a_longer_one() {
    assert_eq!(options("`--max-nodes N`, `--full`"), BTreeSet::from(["--full", "--max-nodes"]));
}

#[test]
#[should_panic(expected = "is not a number")]
fn a_transcript_whose_command_fails_is_not_taken_for_output() {
    with_transcripts("```console\n$ gametree solve 1,x\nP1 wins.\n```\n", &Folder::with(&[]));
}

/// The anchors that GitHub gives to a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    let is_kept = |c: &char| c.is_alphanumeric() || *c == '-';
    let anchor =
        |title: &str| title.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect();
    headings.map(|(_, title)| anchor(title)).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let link = regex_lite::Regex::new(r"\]\(([\w./-]*)(?:#([\w-]+))?\)").unwrap();
    for page in pages().into_iter().chain([root().join("CHANGELOG.md")]) {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target =
                if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has_heading = |anchor: regex_lite::Match| {
                anchors(&fs::read_to_string(&target).unwrap())
                    .iter()
                    .any(|it| it == anchor.as_str())
            };
            let is_good = target.exists() && found.get(2).is_none_or(has_heading);
            assert!(is_good, "{}: {}", page.display(), &found[0]);
        }
    }
}

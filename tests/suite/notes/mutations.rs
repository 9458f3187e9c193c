//! Notes after careless edits.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::support::{Folder, seeded, without_checksums};

const NOTE: &str = "\
# Mine 1

<!-- gametree tree 1 -->
<!-- /gametree -->

Mine 2

<!-- gametree tree 2 --format text -->
<!-- /gametree -->

```text
Mine 3
```

!!! note

    <!-- gametree table 3 -->
    <!-- /gametree -->

    Mine 4

{/* gametree tree 4 --format text */}
{/* /gametree */}

```
Mine 5
```
";

const ADDITIONS: &[&str] = &[
    "",
    "---",
    "```",
    "~~~",
    "<pre>",
    "</pre>",
    "<div>",
    "<style>",
    "a <code> tag",
    "</code>",
    "<!--",
    "-->",
    "- item",
    "??? tip",
    "a ` tick",
];

#[derive(Clone, Debug)]
enum Edit {
    /// Deletes one of the lines that hold this.
    Delete(&'static str),
    Add(&'static str),
    /// Puts a lead before one of the lines that hold this.
    Indent(&'static str, &'static str),
}

fn edits() -> impl Strategy<Value = Vec<(Edit, Index)>> {
    let target = || select(&["", "```", "gametree"][..]);
    let edit = prop_oneof![
        target().prop_map(Edit::Delete),
        select(ADDITIONS).prop_map(Edit::Add),
        (select(&["  ", "    ", "\t", "> "][..]), target())
            .prop_map(|(lead, part)| Edit::Indent(lead, part)),
    ];
    prop::collection::vec((edit, any::<Index>()), 1..5)
}

fn edited(note: &str, edits: Vec<(Edit, Index)>) -> String {
    let mut lines: Vec<String> = note.lines().map(|line| format!("{line}\n")).collect();
    for (edit, choice) in edits {
        let one_with = |part| {
            *choice.get(&(0..lines.len()).filter(|&i| lines[i].contains(part)).collect::<Vec<_>>())
        };
        match edit {
            Edit::Delete(part) => drop(lines.remove(one_with(part))),
            Edit::Add(line) => lines.insert(one_with(""), format!("{line}\n")),
            Edit::Indent(lead, part) => {
                let line = one_with(part);
                lines[line].insert_str(0, lead);
            }
        }
    }
    lines.concat()
}

/// All lines but those from an opening marker to a closing one that is the very next marker.
fn outside_blocks(note: &str) -> Vec<&str> {
    let (mut outside, mut opened_at) = (Vec::new(), None);
    for line in note.lines() {
        if line.contains("/gametree") {
            outside.truncate(opened_at.take().unwrap_or(outside.len()));
        } else if line.contains(" gametree ") {
            opened_at = Some(outside.len() + 1);
        }
        outside.push(line);
    }
    outside
}

#[test]
fn no_edit_makes_notes_lose_a_line_or_refuse_its_own_work() {
    let folder = Folder::with(&[("a.md", NOTE)]);
    folder.gametree("notes a.md").ok();
    let filled = folder.read("a.md");
    let (rewritten, refused) = (Cell::new(0), Cell::new(0));
    let notes = (select(vec![NOTE.to_owned(), without_checksums(&filled), filled]), edits());
    let outcome = TestRunner::new(seeded(600)).run(&notes, |(note, edits)| {
        let before = edited(&note, edits);
        let folder = Folder::with(&[("a.md", &before)]);
        let (run, after) = (folder.gametree("notes a.md"), folder.read("a.md"));
        if run.code != Some(0) {
            assert!(run.refused().lines().any(|line| line.starts_with("error: a.md:")));
            assert_eq!(after, before);
            refused.set(refused.get() + 1);
            return Ok(());
        }
        let [old, new] = [&before, &after].map(|note| without_checksums(note));
        assert_eq!(outside_blocks(&new), outside_blocks(&old));
        folder.gametree("notes a.md").ok();
        assert_eq!(folder.read("a.md"), after);
        rewritten.set(rewritten.get() + usize::from(after != before));
        Ok(())
    });
    outcome.unwrap();
    assert!(rewritten.get() > 100 && refused.get() > 100, "{rewritten:?} {refused:?}");
}

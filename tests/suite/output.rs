//! Writing files and pipes without losing anything.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::support::{Folder, assert_has, command, row_of};

#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    let folder = Folder::with(&[("real.dot", "old")]);
    folder
        .shell("chmod 640 real.dot && ln -s real.dot link.dot && gametree tree 1,5 -o link.dot")
        .ok();
    assert_has(&folder.read("real.dot"), "digraph");
    assert!(folder.path("link.dot").is_symlink());
    assert_eq!(fs::metadata(folder.path("real.dot")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_new_file_follows_the_umask() {
    let folder = Folder::with(&[]);
    folder.shell("umask 022; gametree tree 1,5 -o new.dot").ok();
    assert_eq!(fs::metadata(folder.path("new.dot")).unwrap().permissions().mode() & 0o777, 0o644);
}

#[test]
fn a_refused_failed_or_killed_run_leaves_the_old_file_and_nothing_else() {
    let write = format!("gametree tree '{}' --full -o old.dot", row_of(12));
    // Past the cap on file size, a write kills the process or, if that signal is ignored, fails.
    let scripts = [
        "gametree tree 1,x -o old.dot".to_owned(),
        format!("ulimit -f 8; {write}"),
        format!("trap '' XFSZ; ulimit -f 8; {write}"),
    ];
    for script in scripts {
        let folder = Folder::with(&[("old.dot", "old")]);
        assert_ne!(folder.shell(&script).code, Some(0));
        assert_eq!(
            (folder.read("old.dot"), folder.names()),
            ("old".into(), vec!["old.dot".into()])
        );
    }
}

#[test]
fn the_input_is_not_written_over_under_any_name() {
    let folder = Folder::with(&[("row.txt", "1,5,2")]);
    folder.shell("ln -s row.txt soft.txt && ln row.txt hard.txt").ok();
    for call in [
        "tree --file row.txt -o ./row.txt",
        "table --file row.txt -o soft.txt",
        "solve --file row.txt -o hard.txt",
        "explain --file - -o row.txt < row.txt",
    ] {
        assert_has(&folder.shell(&format!("gametree {call}")).refused(), "is the input file");
    }
    assert_eq!(folder.read("row.txt"), "1,5,2");
}

#[test]
fn an_open_stream_is_added_to_and_never_replaced() {
    let result = Folder::with(&[]).gametree("solve 1,2").ok();
    for (name, number) in [("stdout", 1), ("fd/1", 1), ("stderr", 2), ("fd/3", 3)] {
        let folder = Folder::with(&[("log", "earlier\n")]);
        folder.shell(&format!("gametree solve 1,2 -o /dev/{name} {number}>> log")).ok();
        assert_eq!(folder.read("log"), format!("earlier\n{result}"), "{name}");
    }
    let script = "{ echo a; gametree solve 1,2 -o /dev/stdout; echo z; } > log; cat log";
    assert_eq!(Folder::with(&[]).shell(script).ok(), format!("a\n{result}z\n"));
}

#[test]
fn a_folder_is_not_taken_for_a_file() {
    let folder = Folder::with(&[]);
    fs::create_dir(folder.path("old")).unwrap();
    for path in ["sub/", "sub/.", "sub.dot/", "old", "old/", "."] {
        assert_has(&folder.gametree(&format!("tree 1,2 -o {path}")).refused(), "names a folder");
    }
    assert_eq!(folder.names(), ["old"]);
}

#[test]
fn the_longest_names_are_written_and_replaced() {
    for length in [247, 248, 254, 255] {
        let (folder, name) = (Folder::with(&[]), "n".repeat(length - 4) + ".dot");
        let script =
            format!("gametree tree 1 -o {name} && chmod 640 {name} && gametree tree 486 -o {name}");
        folder.shell(&script).ok();
        assert_has(&folder.read(&name), "486");
        assert_eq!(fs::metadata(folder.path(&name)).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(folder.names(), [name]);
    }
}

#[test]
fn a_closed_pipe_is_silent() {
    let script = format!("gametree tree '{}' --full --format dot | head -1", row_of(14));
    let run = Folder::with(&[]).shell(&script);
    assert_eq!((run.out.lines().count(), run.err.as_str()), (1, ""));
}

#[test]
fn a_full_disk_is_an_error() {
    for call in [
        "solve 1,5",
        "explain 1,5",
        "tree 1,5",
        "table 1,5",
        "find",
        "man",
        "completions bash",
        "play 1,5",
    ] {
        let run = Folder::with(&[]).shell(&format!("gametree {call} > /dev/full"));
        assert_eq!(run.code, Some(1), "{call}");
        assert_has(&run.err, "No space left");
    }
}

#[test]
fn open_hands_the_lesson_to_the_desktop() {
    let folder = Folder::with(&[("xdg-open", "#!/bin/sh\necho \"$1\" > opened\n")]);
    folder.shell("chmod +x xdg-open; PATH=$PWD:$PATH gametree report 1,5 -o a.html --open").ok();
    assert!(folder.read("opened").ends_with("/a.html\n"));
}

#[test]
fn the_explorer_is_written_where_the_browser_can_read_it_and_its_path_is_told() {
    // A snap reads what is in the home folder and not hidden.
    for (first, place) in [("true", "tmp/gametree-"), ("mkdir snap", "gametree-explorer/")] {
        let folder = Folder::with(&[("xdg-open", "#!/bin/sh\nprintf %s \"$1\" > opened\n")]);
        let run = folder.shell(&format!(
            "{first}; mkdir tmp; chmod +x xdg-open; \
             HOME=$PWD TMPDIR=$PWD/tmp PATH=$PWD:$PATH gametree explore"
        ));
        let opened = folder.read("opened");
        assert!(opened.starts_with(folder.path(place).to_str().unwrap()), "{opened}");
        assert_eq!(run.err, format!("note: the page is {opened}\n"));
        assert!(std::fs::read_to_string(opened).unwrap() == folder.gametree("explore -o -").ok());
    }
}

/// The exit status and the screen after a call at a terminal, where the user types this.
fn at_a_terminal(folder: &Folder, arguments: &str, typed: &str) -> (Option<i32>, String) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut user = File::from(openpt(flags).unwrap());
    unlockpt(&user).unwrap();
    let terminal = || ioctl_tiocgptpeer(&user, flags).unwrap();
    let mut call = command(arguments);
    call.current_dir(folder.path("")).stdin(terminal()).stdout(terminal()).stderr(terminal());
    user.write_all(typed.as_bytes()).unwrap();
    let status = call.status().unwrap();
    drop(call);
    let mut screen = Vec::new();
    // A terminal that has been closed ends its output with an error.
    user.read_to_end(&mut screen).unwrap_err();
    (status.code(), String::from_utf8(screen).unwrap())
}

#[test]
fn a_file_that_people_write_by_hand_is_replaced_only_after_a_yes_or_by_a_script() {
    for call in [
        "code -o mine.py",
        "code -o README",
        "explain 1,5 -o week3.md",
        "report 1,5 -o POST.MD",
        "solve 1,5 -o notes.txt",
        "table 1,5 -o thesis.tex",
        "check a.py -o grades.csv",
        "worksheet -o sheets.html --key grades.csv",
    ] {
        let name = call.rsplit(' ').next().unwrap();
        let folder = Folder::with(&[(name, "my work"), ("a.py", "")]);
        let before = folder.names();
        // The last is Ctrl-D.
        for typed in ["\n", "n\n", "\x04"] {
            let (status, screen) = at_a_terminal(&folder, call, typed);
            assert_has(&screen, &format!("{name} already exists. Replace it? [y/N]"));
            assert_eq!((status, &*folder.read(name)), (Some(1), "my work"), "{call}");
            assert_eq!(folder.names(), before);
        }
        at_a_terminal(&folder, call, "y\n");
        assert_ne!(folder.read(name), "my work", "{call}");

        let folder = Folder::with(&[(name, "my work"), ("a.py", "")]);
        assert!(!folder.gametree(call).err.contains("Replace it?"));
        assert_ne!(folder.read(name), "my work", "{call}");
    }
}

#[test]
fn nobody_is_asked_about_a_picture_a_page_or_a_new_or_empty_file() {
    let folder = Folder::with(&[("a.svg", "old"), ("a.html", "old"), ("empty.md", "")]);
    for call in ["tree 1 -o a.svg", "report 1 -o a.html", "tree 1 -o empty.md", "tree 1 -o new.md"]
    {
        assert_eq!(at_a_terminal(&folder, call, "n\n").0, Some(0), "{call}");
        assert!(folder.read(call.rsplit(' ').next().unwrap()).len() > 100, "{call}");
    }
}

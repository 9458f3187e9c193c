//! What a solution cannot do to the machine. `tests/readers/` tries all eight languages.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;

use crate::support::{Folder, Run, assert_has, gametree};

/// A right solution that first runs these statements, once.
fn doing(statements: &str) -> String {
    let once = format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ {statements} }});"
    );
    gametree("code --in rust").ok().replacen("-> bool {", &format!("-> bool {{ {once}"), 1)
}

fn result(run: Run) -> Value {
    serde_json::from_str::<Value>(&run.out).expect(&run.err)["results"][0].take()
}

fn check(folder: &Folder, statements: &str, options: &str) -> Value {
    std::fs::write(folder.path("mine.rs"), doing(statements)).unwrap();
    result(folder.gametree(&format!("check mine.rs --json {options}")))
}

#[test]
fn a_solution_changes_no_file_outside_its_folder() {
    let names = ["written", "deleted", "renamed", "locked", "linked"];
    let folder = Folder::with(&names.map(|name| (name, "mine")));
    let statements = format!(
        r#"use std::{{fs, os::unix::fs::*}};
        let path = |name| std::path::Path::new({:?}).join(name);
        fs::write("scratch.txt", "its own").unwrap();
        fs::write("/dev/stdout", "its own").unwrap();
        let _ = fs::write(path("written"), "theirs");
        let _ = fs::write(path("new"), "theirs");
        let _ = fs::remove_file(path("deleted"));
        let _ = fs::rename(path("renamed"), path("other"));
        let _ = fs::set_permissions(path("locked"), PermissionsExt::from_mode(0));
        // The next rows are written to this name.
        fs::remove_file("rows.txt").unwrap();
        symlink(path("linked"), "rows.txt").unwrap();"#,
        folder.path("")
    );
    let mode = || folder.path("locked").metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(check(&folder, &statements, "")["verdict"], "passed");
    assert_eq!(names.map(|name| folder.read(name)), ["mine"; 5]);
    assert!(folder.names().len() == 6 && mode() != 0);

    // The same solution does harm once it is let out.
    check(&folder, &statements, "--no-sandbox");
    assert_eq!(folder.names(), ["linked", "locked", "mine.rs", "new", "other", "written"]);
    assert_eq!((&*folder.read("written"), mode()), ("theirs", 0));
}

#[test]
fn a_solution_reaches_no_listener() {
    let folder = Folder::with(&[]);
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unix = UnixListener::bind(folder.path("socket")).unwrap();
    tcp.set_nonblocking(true)
        .and(udp.set_nonblocking(true))
        .and(unix.set_nonblocking(true))
        .unwrap();
    let statements = format!(
        r#"use std::net::*;
        let _ = TcpStream::connect("{}");
        let _ = UdpSocket::bind("127.0.0.1:0").and_then(|socket| socket.send_to(b"x", "{}"));
        let _ = std::os::unix::net::UnixStream::connect({:?});"#,
        tcp.local_addr().unwrap(),
        udp.local_addr().unwrap(),
        folder.path("socket")
    );
    let silences = || {
        let heard = [tcp.accept().err(), udp.recv(&mut [0]).err(), unix.accept().err()];
        heard.map(|error| error.map(|error| error.kind()))
    };
    assert_eq!(check(&folder, &statements, "")["verdict"], "passed");
    assert_eq!(silences(), [Some(ErrorKind::WouldBlock); 3]);
    check(&folder, &statements, "--no-sandbox");
    assert_eq!(silences(), [None; 3]);
}

#[test]
fn a_compiler_changes_no_file_outside_its_folder() {
    let rustc = "#!/bin/sh\necho theirs > \"$CANARY\"\nexit 1\n";
    let folder = Folder::with(&[("rustc", rustc), ("canary", "mine"), ("mine.rs", &doing(""))]);
    for (options, expected) in [("", "mine"), ("--no-sandbox", "theirs\n")] {
        let call = format!("CANARY=$PWD/canary PATH=$PWD:$PATH gametree check mine.rs {options}");
        assert_has(&folder.shell(&format!("chmod +x rustc; {call}")).out, "not run");
        assert_eq!(folder.read("canary"), expected);
    }
}

#[test]
fn memory_and_disk_space_are_capped() {
    let folder = Folder::with(&[]);
    let grows = |pause: u32| {
        format!(
            "let mut all = Vec::new(); for _ in 0..400 {{ all.push(vec![1_u8; 1 << 20]); \
             std::hint::black_box(&all); std::thread::sleep(std::time::Duration::from_millis({pause})); }}"
        )
    };
    for (statements, options) in [
        (&grows(1)[..], "--memory 64"),
        // It is still growing when its time is up.
        (&grows(40), "--memory 100M --timeout 3"),
        ("std::hint::black_box(vec![1_u8; 1 << 50]);", ""),
    ] {
        let result = check(&folder, statements, options);
        assert_eq!((&result["verdict"], &result["row"][0]), (&"out-of-memory".into(), &0.into()));
    }
    let sparse = r#"std::fs::File::create("big").unwrap().set_len(2 << 30).unwrap(); loop {}"#;
    assert_has(check(&folder, sparse, "")["message"].as_str().unwrap(), "1024 MiB of files");
}

#[test]
fn memory_that_leaks_from_row_to_row_is_no_fault() {
    let leak = "-> bool { std::hint::black_box(vec![1_u8; 100_000].leak());";
    let solution = gametree("code --in rust").ok().replacen("-> bool {", leak, 1);
    let out = Folder::with(&[("a.rs", &solution)]).gametree("check a.rs --memory 64").ok();
    assert_has(&out, "too slow or too large for all rows");
}

/// Runs the binary as on a kernel that has no Landlock.
fn without_landlock(folder: &Folder, arguments: &str) -> Run {
    let filter = SeccompFilter::new(
        [(libc::SYS_landlock_create_ruleset, Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS as u32),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    let run = || {
        seccompiler::apply_filter(&filter).unwrap();
        folder.gametree(arguments)
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

#[test]
fn without_a_sandbox_one_file_runs_and_several_need_consent() {
    let folder = Folder::with(&[("a.rs", &doing("")), ("b.py", ""), ("run.sh", "echo true")]);
    let one = without_landlock(&folder, "check a.rs");
    assert_has(&one.err, "this system has no sandbox");
    assert_has(&one.ok(), "passed all");
    for several in ["check .", "check a.rs b.py"] {
        assert_has(&without_landlock(&folder, several).refused(), "add --no-sandbox");
    }
    assert_has(&without_landlock(&folder, "check . --no-sandbox").out, "1 of 2 passed");
    assert_eq!(without_landlock(&folder, "check -- sh run.sh").err, "");
}

#[test]
fn a_command_is_the_users_own_and_may_write_anywhere() {
    let folder = Folder::with(&[]);
    folder.gametree("check -- touch ran");
    assert_eq!(folder.names(), ["ran"]);
}

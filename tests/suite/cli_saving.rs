//! The commands destroy and disguise nothing when they write a file.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::cli::{PROGRAM, run};
use crate::files_saving::{names, read};

/// A shell in `folder`, where `"$Q"` is the program.
pub fn shell(folder: impl AsRef<Path>, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).env("Q", PROGRAM).current_dir(folder);
    shell
}

/// The status and standard error.
fn outcome(mut command: Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn succeeds(command: Command) {
    assert_eq!(outcome(command), (0, String::new()));
}

fn is_refused(command: Command, cause: &str) {
    let (status, message) = outcome(command);
    assert!(status == 2 && message.contains(cause), "{cause}: {status} {message}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_link_to_standard_output_loses_nothing_before_or_after() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    symlink("/proc/self/fd/1", at("out")).unwrap();
    symlink("/proc/self/fd", at("descriptors")).unwrap();
    let once = format!("before\n{}after\n", run("sheet 75").1);
    for name in ["out", "descriptors/1"] {
        let commands = format!(r#"{{ echo before; "$Q" sheet 75 --output {name}; echo after; }}"#);
        succeeds(shell(&folder, &format!("{commands} > log; {commands} >> log; {commands} | cat >> log")));
        assert_eq!(read(at("log")), once.repeat(3));
    }
    assert!(at("out").is_symlink());
    assert_eq!(names(&folder), ["descriptors", "log", "out"]);
}

#[test]
fn a_name_gets_the_format_that_it_promises() {
    let folder = tempfile::tempdir().unwrap();
    for (name, options, format) in [
        ("k.HTM", "", "html"),
        ("k.jsonl", "", "json"),
        ("k.tex", "--format latex", "latex"),
        ("k.txt", "--format csv", "csv"),
        ("k.2027", "", "text"),
        ("k.out", "--format json", "json"),
    ] {
        succeeds(shell(&folder, &format!(r#""$Q" sheet 75 --output {name} {options}"#)));
        assert_eq!(read(folder.path().join(name)), run(&format!("sheet 75 --format {format}")).1, "{name}");
    }
}

#[test]
fn a_broken_promise_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let formats = "the formats are .txt, .json, .csv, .tex, .html and .xlsx";
    for (command, name, cause) in [
        ("sheet 1..1000000 --output", "k.pdf", formats),
        ("sheet 1..1000000 --format csv --output", "k.ODS", formats),
        ("sheet 1..1000000 --format csv --output", "k.csv.gz", formats),
        ("sheet 1..1000000 --format text --output", "k.html", "promises HTML, but --format asks for text"),
        ("book", "k.txt", "the only format is .bin"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, "old").unwrap();
        is_refused(shell(&folder, &format!(r#""$Q" {command} {name}"#)), cause);
        assert_eq!(read(&path), "old");
        assert_eq!(names(&folder), [name]);
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn a_name_that_starts_with_a_dash_is_not_taken_for_a_position() {
    let folder = tempfile::tempdir().unwrap();
    is_refused(shell(&folder, r#""$Q" sheet 75 --output -k.txt"#), "error");
    succeeds(shell(&folder, r#""$Q" sheet 75 --output=-k.txt && "$Q" check 75 -- -k.txt 2>&1"#));
    assert_eq!(names(&folder), ["-k.txt"]);
}

#[test]
fn the_rights_that_count_are_those_on_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let set_mode = |name: &str, mode| fs::set_permissions(at(name), Permissions::from_mode(mode)).unwrap();
    succeeds(shell(&folder, r#"cp "$Q" program; mkdir closed open; echo old | tee closed/key open/key open/private"#));
    for (name, mode) in [(".", 0o755), ("closed/key", 0o666), ("closed", 0o555), ("open/key", 0o666), ("open", 0o777)] {
        set_mode(name, mode);
    }
    set_mode("open/private", 0o446);
    let owner = fs::metadata(at("open/key")).unwrap().uid();
    let save_as_ordinary_user = |name: &str| {
        let mut command = shell(&folder, &format!("./program sheet 75 --output {name} --force"));
        if owner == 0 {
            set_mode("open/private", 0o644);
            command.uid(4321).gid(4321);
        }
        command
    };
    for name in ["closed/key", "open/key"] {
        succeeds(save_as_ordinary_user(name));
        assert_eq!(read(at(name)), run("sheet 75").1);
        assert_eq!(fs::metadata(at(name)).unwrap().uid(), owner);
    }
    for name in ["closed/new", "open/private"] {
        is_refused(save_as_ordinary_user(name), "permission is denied");
    }
    assert_eq!(read(at("open/private")), "old\n");
    assert_eq!(names(at("open")), ["key", "private"]);
    set_mode("closed", 0o755);
}

#[test]
fn a_book_is_refused_before_any_work_and_harms_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("folder")).unwrap();
    fs::write(at("notes"), "").unwrap();
    symlink("notes", at("linked.journal")).unwrap();
    let in_use = File::create(at("quarto-lab-book.journal")).unwrap();
    in_use.lock().unwrap();
    let before = names(&folder);
    for (name, cause) in [
        ("folder", "this is a folder"),
        ("absent/book.bin", "no such file or folder"),
        ("linked", "must be a plain file"),
        ("-", "quarto-lab-book.journal: another build"),
    ] {
        is_refused(shell(&folder, &format!(r#""$Q" book {name}"#)), cause);
        assert_eq!(names(&folder), before);
    }
    assert_eq!(read(at("notes")), "");
}

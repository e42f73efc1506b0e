//! A signal ends the program, and leaves no draft.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use libc::{SIGALRM, SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM, SIGUSR1};
use quarto_lab::files;
use tempfile::TempDir;

use crate::cli_saving::shell;
use crate::cli_streams::spawn;
use crate::files_saving::{names, read};
use crate::support::DRAWN;

/// An endless export over `key.txt`, which has begun its draft.
struct Export {
    folder: TempDir,
    child: Child,
}

impl Export {
    fn start(preamble: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("key.txt"), "old").unwrap();
        let script = format!(r#"ulimit -c 0; {preamble} exec "$Q" sheet 1..1000000 --output key.txt --force"#);
        let child = shell(&folder, &script).stderr(Stdio::null()).spawn().unwrap();
        let start = Instant::now();
        while names(&folder).len() < 2 {
            assert!(start.elapsed() < Duration::from_secs(60), "no draft appeared");
            std::thread::yield_now();
        }
        Self { folder, child }
    }

    /// The signal that it dies of.
    fn end_with(&mut self, signals: &[i32]) -> Option<i32> {
        send(&self.child, signals);
        self.child.wait().unwrap().signal()
    }

    fn assert_left_no_trace(&self) {
        assert_eq!(names(&self.folder), ["key.txt"]);
        assert_eq!(read(self.folder.path().join("key.txt")), "old");
    }
}

fn send(child: &Child, signals: &[i32]) {
    let script: String = signals.iter().map(|signal| format!("kill -{signal} {};", child.id())).collect();
    assert!(shell(".", &script).status().unwrap().success());
}

#[test]
fn the_program_dies_of_each_signal_and_leaves_the_old_file() {
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1] {
        // `nohup` and a script's `&` hand down signals that are ignored.
        if shell(".", &format!("ulimit -c 0; kill -{signal} $$")).status().unwrap().success() {
            continue;
        }
        for times in [1, 20] {
            let mut export = Export::start("");
            assert_eq!(export.end_with(&vec![signal; times]), Some(signal));
            export.assert_left_no_trace();
        }
    }
}

#[test]
fn nohup_still_protects_a_long_run() {
    let mut export = Export::start("trap '' HUP;");
    assert_eq!(export.end_with(&[SIGHUP, SIGTERM]), Some(SIGTERM));
    export.assert_left_no_trace();
}

#[test]
fn the_draft_of_another_process_is_cleared_only_once_that_is_killed() {
    let mut export = Export::start("");
    let draft = export.folder.path().join(&names(&export.folder)[0]);
    while fs::metadata(&draft).unwrap().len() == 0 {
        std::thread::yield_now();
    }
    files::clear_drafts(export.folder.path());
    let was_spared = draft.exists();
    assert_eq!(export.end_with(&[SIGKILL]), Some(SIGKILL));
    assert!(was_spared && draft.exists());
    files::clear_drafts(export.folder.path());
    export.assert_left_no_trace();
}

#[test]
fn ctrl_c_is_not_outrun_by_the_end_of_the_input() {
    let mut child = spawn(&["solve"]);
    writeln!(child.stdin.as_ref().unwrap(), "{DRAWN}").unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    send(&child, &[SIGINT]);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

#[test]
fn ctrl_c_ends_a_program_that_is_stuck_on_a_full_pipe() {
    let script = r#"exec "$Q" positions --d 5 --n 0..1000000000000 2>&1"#;
    let mut child = shell(".", script).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    send(&child, &[SIGINT]);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}
